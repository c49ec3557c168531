"""All scenes as thumbnails, to jump to one by a click, the arrows or its number."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent, QKeySequence
from PySide6.QtWidgets import (
    QWidget,
)

from gdgui.base.i18n import tr
from gdgui.render import drawing
from gdgui.session.presentation import Presentation
from gdgui.ui.presenter.cover import FullWindowWidget
from gdgui.ui.widgets.layout import column, configured, label, push_button, row
from gdgui.ui.widgets.number_row import digit_of
from gdgui.ui.widgets.thumbnails import SceneGallery


class Overview(FullWindowWidget):
    def __init__(self, presentation: Presentation, parent: QWidget) -> None:
        super().__init__(parent)
        self._presentation, self._typed = presentation, ""
        self.heading = configured(label(), font=drawing.font(18, True))
        self.list = configured(SceneGallery(presentation.editing), focusPolicy=Qt.FocusPolicy.NoFocus)
        self.list.itemClicked.connect(self._go)
        close = push_button(tr("Close"), self.hide, focusPolicy=Qt.FocusPolicy.NoFocus)
        column(self, row(self.heading, None, close), self.list, margin=10)
        self.setAutoFillBackground(True)
        self.setAttribute(Qt.WidgetAttribute.WA_NoMousePropagation)

    def open(self, window: QWidget) -> None:
        self.list.show_deck(self._presentation.deck)
        self.lie_over(window)
        self._choose(self._presentation.index)

    def press(self, event: QKeyEvent) -> None:
        key = digit_of(event) or QKeySequence(event.key()).toString()
        here, last = self.list.currentRow(), self.list.count() - 1
        moves = {"Left": here - 1, "Right": here + 1, "PgUp": here - 1, "PgDown": here + 1, "Home": 0, "End": last}
        moves |= {"Up": here - self.list.columns, "Down": here + self.list.columns}
        if key in moves:
            self._choose(min(max(moves[key], 0), last))
        elif key.isdigit() or key == "Backspace":
            typed = self._typed + key if key.isdigit() else self._typed[:-1]
            self._choose(int(typed) - 1 if self._is_scene(typed) else here, typed)
        elif key in ("Return", "Enter", "Space"):
            if self._typed and not self._is_scene(self._typed):
                self._choose(here)
            else:
                self._go()
        elif key in ("Esc", "G"):
            self.hide()

    def _is_scene(self, typed: str) -> bool:
        return 1 <= int(typed or 0) <= self.list.count()

    def _choose(self, index: int, typed: str = "") -> None:
        self._typed = typed[: len(str(self.list.count())) + 1]  # one digit too many already names no scene
        self.list.setCurrentRow(index)
        self.list.scrollToItem(self.list.currentItem())
        if not typed:
            self.heading.setText(tr("Click a scene, or type its number and press Enter."))
        elif self._is_scene(typed):
            self.heading.setText(tr("Enter goes to scene {number}.", number=int(typed)))
        else:
            self.heading.setText(tr("There is no scene {number}.", number=self._typed))

    def _go(self) -> None:
        self.hide()
        self._presentation.go_to(self.list.currentRow())
