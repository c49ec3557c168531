"""The learning curves in a window of their own. Closing it stops their computation."""

from PySide6.QtCore import QSize
from PySide6.QtWidgets import QWidget

from gdgui.base.i18n import tr
from gdgui.session.editing import Editing
from gdgui.ui.widgets.chart import ChartView
from gdgui.ui.widgets.dialog import Dialog
from gdgui.ui.widgets.layout import column, push_button, row

_TEXT = 15


class LearningDialog(Dialog):
    def __init__(self, parent: QWidget, editing: Editing) -> None:
        super().__init__(parent, tr("Learning Curve"))
        self.view = ChartView(editing, "learning", max(_TEXT, self.text_size))
        self.view.setMinimumSize(420, 360)
        self.button = push_button(tr("Close"), self.reject, autoDefault=True)
        column(self, self.view, row(None, self.button), margin=12, grow=self.view)
        self.finished.connect(self.view.background.cancel)
        self.resize(QSize(720, 600) * max(self.text_size / _TEXT, 1))
