"""Fields and tables to type in."""

from collections.abc import Callable

from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QFocusEvent, QKeyEvent
from PySide6.QtWidgets import QLineEdit, QTableView

from gdgui.base.numbers import parse_number
from gdgui.model.scene import Scene
from gdgui.session.editing import Editing
from gdgui.ui.widgets.accessible import BY_TAB
from gdgui.ui.widgets.keys import ENTER
from gdgui.ui.widgets.layout import configured


class Field(QLineEdit):
    """Text that is handed over on Enter or on leaving, and only if it was changed. Esc takes the typing back."""

    def __init__(self, name: str, entered: Callable[[str], object]) -> None:
        super().__init__()
        self.setAccessibleName(name)
        self._entered, self._text = entered, ""
        self._is_tabbed_to = False
        self.editingFinished.connect(self._finish)

    def show_text(self, text: str) -> None:
        if text != self._text:
            self._text = text
            self._revert()

    def _revert(self) -> None:
        self.setText(self._text)
        self.setCursorPosition(0)

    def _finish(self) -> None:
        if self.isModified():
            typed = self.text()
            self._revert()
            self._entered(typed)

    def focusInEvent(self, event: QFocusEvent) -> None:
        if event.reason() != Qt.FocusReason.ActiveWindowFocusReason:
            self._is_tabbed_to = event.reason() in BY_TAB
        super().focusInEvent(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape:
            self._revert()
        else:
            super().keyPressEvent(event)
        if event.key() in ENTER and self._is_tabbed_to:
            self.selectAll()  # Without the focus, the next Tab would start again from the top of the window.
            event.accept()
        elif event.key() in (Qt.Key.Key_Escape, *ENTER):
            self.clearFocus()  # The keys for tools and classes work again.
            event.accept()


def number_field(editing: Editing, name: str, undo_name: str, change: Callable[[Scene, float], Scene]) -> Field:
    """A field whose number, with a decimal point or comma, makes an edit."""
    field = Field(name, lambda text: editing.edit(undo_name, lambda scene: change(scene, parse_number(text))))
    return configured(field, alignment=Qt.AlignmentFlag.AlignCenter)


class TypingTable(QTableView):
    """Typing on a cell starts to edit it, although digits and letters are the window's shortcuts."""

    def claims(self, event: QKeyEvent) -> bool:
        """Whether the table takes this key, even if it is a shortcut."""
        chord = event.modifiers() & (Qt.KeyboardModifier.ControlModifier | Qt.KeyboardModifier.AltModifier)
        return bool(event.text()) and event.text().isprintable() and not chord

    def event(self, event: QEvent) -> bool:
        if isinstance(event, QKeyEvent) and event.type() == QEvent.Type.ShortcutOverride and self.claims(event):
            event.accept()
            return True
        return super().event(event)
