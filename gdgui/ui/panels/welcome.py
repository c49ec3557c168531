"""Three ways to begin, which a new window offers until anything is done in it."""

from collections.abc import Mapping

from PySide6.QtCore import Qt
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QPushButton, QWidget

from gdgui.base.i18n import mark, tr
from gdgui.session.arranging import is_untouched
from gdgui.session.editing import Editing
from gdgui.ui.widgets.layout import column, configured, label

_OFFERS = {
    "open_lecture": (mark("Open the Lecture"), mark("From one Gaussian to the three cases.")),
    "worked_example": (mark("See the Worked Example"), mark("Eight points, and every step to the boundary.")),
    "practise": (mark("Practise"), mark("Exercises that check your answers.")),
}


class Welcome(QWidget):
    def __init__(self, editing: Editing, actions: Mapping[str, QAction]) -> None:
        super().__init__()
        self._editing = editing
        self.buttons: dict[str, QPushButton] = {}
        layout = column(self, label(tr("New here?"), "heading"), margin=12, spacing=0)
        for name, (title, about) in _OFFERS.items():
            button = configured(QPushButton(tr(title)), objectName="link", focusPolicy=Qt.FocusPolicy.TabFocus)
            configured(button, accessibleName=tr(title), cursor=Qt.CursorShape.PointingHandCursor)
            button.clicked.connect(actions[name].trigger)
            layout.addSpacing(8)
            layout.addWidget(button, alignment=Qt.AlignmentFlag.AlignLeft)
            layout.addWidget(label(tr(about), "muted", wrap=True))
            self.buttons[name] = button
        editing.settled.connect(self._follow)
        if not is_untouched(editing.document):
            self.hide()

    def _follow(self) -> None:
        self.setVisible(is_untouched(self._editing.document))
