"""The learning curves in a window of their own, with progress and Cancel while they are computed."""

from PySide6.QtCore import QSize
from PySide6.QtWidgets import QProgressBar, QWidget

from gdgui.base.i18n import tr
from gdgui.session.editing import Editing
from gdgui.ui.widgets.chart import ChartView
from gdgui.ui.widgets.dialog import Dialog
from gdgui.ui.widgets.layout import column, configured, push_button, row

_TEXT, _BAR_STEPS = 15, 100


class LearningDialog(Dialog):
    def __init__(self, parent: QWidget, editing: Editing) -> None:
        super().__init__(parent, tr("Learning Curve"))
        self.view = ChartView(editing, "learning", max(_TEXT, self.text_size))
        self.view.setMinimumSize(420, 360)
        self.bar = configured(QProgressBar(), maximum=_BAR_STEPS, textVisible=False, accessibleName=tr("Computing…"))
        self.button = push_button(tr("Cancel"), self.reject, autoDefault=True)
        column(self, self.view, row(self.bar, None, self.button), margin=12, grow=self.view)
        self.view.progressed.connect(self._show_progress)
        self.finished.connect(self.view.background.cancel)
        self.resize(QSize(720, 600) * max(self.text_size / _TEXT, 1))

    def _show_progress(self) -> None:
        waiting = self.view.waiting
        configured(self.bar, visible=waiting, value=round(_BAR_STEPS * self.view.share_done))
        self.button.setText(tr("Cancel") if waiting else tr("Close"))
