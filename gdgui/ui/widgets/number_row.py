"""Keys by their place: on Czech and French keyboards the number row gives ě š č or & é ", and no digits."""

import sys

from PySide6.QtCore import QEvent, QKeyCombination, QObject, Qt
from PySide6.QtGui import QAction, QKeyEvent, QKeySequence
from PySide6.QtWidgets import QApplication, QWidget

# The system's codes for the keys 1 to 9 and 0, which are the same in every layout.
CODES = {
    "win32": tuple(range(2, 12)),
    "darwin": (18, 19, 20, 21, 23, 22, 26, 28, 25, 29),
}.get(sys.platform, tuple(range(10, 20)))
_DIGITS = dict(zip(CODES, "1234567890", strict=True))
FULL_STOP_CODE = {"win32": 52, "darwin": 47}.get(sys.platform, 60)


def _code_of(event: QKeyEvent) -> int:
    return event.nativeVirtualKey() if sys.platform == "darwin" else event.nativeScanCode()


def digit_of(event: QKeyEvent) -> str | None:
    """The digit on the key, if that is in the number row."""
    return _DIGITS.get(_code_of(event))


def is_full_stop_key(event: QKeyEvent) -> bool:
    """Whether this is the key, pressed alone, that has the full stop on an English keyboard."""
    return _code_of(event) == FULL_STOP_CODE and event.modifiers() == Qt.KeyboardModifier.NoModifier


class NumberRow(QObject):
    """Turns a key of the number row into its digit, where the window has a shortcut with that digit."""

    def __init__(self, window: QWidget) -> None:
        super().__init__(window)
        self._window = window
        self._claimed = False  # whether the next key press is to become a digit
        window.installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if not isinstance(event, QKeyEvent) or not (digit := self._digit(event)):
            return False
        focused = self._window.focusWidget() or self._window
        if event.type() == QEvent.Type.ShortcutOverride and watched is self._window:
            # No text field has taken the key. Keep it from other shortcuts, and from a list that searches as one types.
            event.accept()
            focused.installEventFilter(self)
            self._claimed = True
            return True
        if event.type() == QEvent.Type.KeyPress and self._claimed:
            self._claimed = False
            if watched is not self._window:
                watched.removeEventFilter(self)
            press = QKeyEvent(QEvent.Type.KeyPress, ord(digit), event.modifiers(), digit, event.isAutoRepeat())
            QApplication.sendEvent(focused, press)
            return True
        return False

    def _digit(self, event: QKeyEvent) -> str | None:
        digit = digit_of(event)
        if not digit or event.key() == ord(digit) or event.modifiers() & Qt.KeyboardModifier.ShiftModifier:
            return None
        keys = QKeySequence(QKeyCombination(event.modifiers(), Qt.Key(ord(digit))))
        bound = [each.shortcuts() for each in self._window.findChildren(QAction)]
        return digit if any(keys in some for some in bound) else None
