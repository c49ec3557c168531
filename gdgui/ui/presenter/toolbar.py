"""Buttons for the commands that a lecturer without a keyboard needs."""

from collections.abc import Mapping

from PySide6.QtCore import QEvent, QObject, QRect, QSize, Qt, Signal
from PySide6.QtGui import QAction, QHideEvent, QShowEvent, QSinglePointEvent
from PySide6.QtWidgets import QFrame, QToolButton, QWidget

from gdgui.ui.widgets.layout import configured, row, timer

_HIDE_DELAY = 2500  # milliseconds
_SHOWING_EVENTS = (
    *(QEvent.Type.MouseMove, QEvent.Type.MouseButtonRelease),
    *(QEvent.Type.TabletMove, QEvent.Type.TabletRelease, QEvent.Type.TouchEnd),
)
_ICON_SHARE = 0.58  # of a button
_COMMANDS = (
    *("previous_step", "next_step"),
    *("tool_probe", "tool_pen", "tool_highlighter", "tool_ink_eraser", "tool_spotlight"),
    *("undo", "clear_ink", "what_if", "overview", "stop"),
)


class KeyToolbar(QFrame):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.buttons = {name: configured(QToolButton(), focusPolicy=Qt.FocusPolicy.NoFocus) for name in _COMMANDS}
        row(*self.buttons.values(), spacing=0, owner=self)
        self.setObjectName("keyToolbar")
        self.setCursor(Qt.CursorShape.ArrowCursor)

    def offer(self, actions: Mapping[str, QAction]) -> None:
        for name, button in self.buttons.items():
            button.setDefaultAction(actions[name])

    def set_button_size(self, side: int) -> None:
        for button in self.buttons.values():
            button.setFixedSize(side, side)
            button.setIconSize(QSize(side, side) * _ICON_SHARE)
        self.setFixedSize(self.sizeHint())


class FloatingToolbar(KeyToolbar):
    """A toolbar that appears when a pointer moves without a button or a finger lifts, and hides after a pause."""

    toggled = Signal()

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.idle = timer(self, self.hide, _HIDE_DELAY)
        self.hide()

    def appear_for(self, window: QWidget) -> None:
        """The native window sees the pointer whichever widget is under it."""
        window.windowHandle().installEventFilter(self)

    def fit(self, room: QRect) -> None:
        self.set_button_size(room.height() - 2 * self.frameWidth())
        self.move(room.topLeft())

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() in _SHOWING_EVENTS and not (isinstance(event, QSinglePointEvent) and event.buttons()):
            self.show()
            self.idle.start()
        elif event.type() == QEvent.Type.KeyRelease:
            self.hide()
        return False

    def showEvent(self, event: QShowEvent) -> None:
        self.toggled.emit()

    def hideEvent(self, event: QHideEvent) -> None:
        self.toggled.emit()
