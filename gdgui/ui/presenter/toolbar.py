"""The keys that a hand or a stylus needs, as buttons."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QEvent, QObject, QRect, QSize, Qt, QTimer, Signal
from PySide6.QtGui import QHideEvent, QShowEvent, QSinglePointEvent
from PySide6.QtWidgets import QFrame, QToolButton, QWidget

from gdgui.base.i18n import mark, tr
from gdgui.render.style import Palette
from gdgui.session.choices import TOOL_CHOICES
from gdgui.session.editing import Editing
from gdgui.ui import theme
from gdgui.ui.widgets.layout import configured, row, tip

_LINGERING = 2500  # milliseconds
_WAKING = (
    *(QEvent.Type.MouseMove, QEvent.Type.MouseButtonRelease),
    *(QEvent.Type.TabletMove, QEvent.Type.TabletRelease, QEvent.Type.TouchEnd),
)
_ICON_SHARE = 0.58  # of a button


class Button(NamedTuple):
    icon: str  # a tool's is its name
    title: str  # marked for translation
    key: str


def _tool(name: str) -> Button:
    return Button(name, TOOL_CHOICES[name].title, TOOL_CHOICES[name].key)


_BUTTONS = (
    Button("previous", mark("Previous step"), "Left"),
    Button("next", mark("Next step"), "Right"),
    *map(_tool, ("probe", "pen", "highlighter", "ink_eraser", "spotlight")),
    Button("undo", mark("Undo"), "Ctrl+Z"),
    Button("delete", mark("Erase all ink"), "Shift+Del"),
    Button("what_if", mark("What if…"), "W"),
    Button("overview", mark("Go to a scene"), "G"),
    Button("stop", mark("Stop presenting"), "Shift+Esc"),
)


class KeyToolbar(QFrame):
    def __init__(self, editing: Editing, press: Callable[[str], None], parent: QWidget) -> None:
        super().__init__(parent)
        self._editing = editing
        self._colours: Palette | None = None
        self.buttons: dict[str, QToolButton] = {}  # by icon
        for icon, title, key in _BUTTONS:
            button = self.buttons[icon] = configured(QToolButton(), focusPolicy=Qt.FocusPolicy.NoFocus)
            configured(button, accessibleName=tr(title), toolTip=tip(f"{tr(title)} ({key})"))
            button.setCheckable(icon in TOOL_CHOICES)
            button.clicked.connect(partial(press, key))
            button.clicked.connect(self._refresh)  # Qt has flipped the tick, even of a tool that was refused
        row(*self.buttons.values(), spacing=0, owner=self)
        self.setObjectName("keyToolbar")
        self.setCursor(Qt.CursorShape.ArrowCursor)
        editing.changed.connect(self._refresh)
        self._refresh()

    def set_button_size(self, side: int) -> None:
        for button in self.buttons.values():
            button.setFixedSize(side, side)
            button.setIconSize(QSize(side, side) * _ICON_SHARE)
        self.setFixedSize(self.sizeHint())

    def _refresh(self) -> None:
        recoloured, self._colours = self._colours != self._editing.palette, self._editing.palette
        for icon, button in self.buttons.items():
            button.setChecked(icon == self._editing.tool)
            if recoloured:
                button.setIcon(theme.icon(icon, self._colours))


class FloatingToolbar(KeyToolbar):
    """Appears when a pointer moves freely or a finger lifts, and hides once it has been left alone."""

    toggled = Signal()

    def __init__(self, editing: Editing, press: Callable[[str], None], parent: QWidget) -> None:
        super().__init__(editing, press, parent)
        self.idle = QTimer(self, singleShot=True, interval=_LINGERING)
        self.idle.timeout.connect(self.hide)
        self.hide()

    def appear_for(self, window: QWidget) -> None:
        """The native window sees the pointer whichever widget is under it."""
        window.windowHandle().installEventFilter(self)

    def fit(self, room: QRect) -> None:
        self.set_button_size(room.height() - 2 * self.frameWidth())
        self.move(room.topLeft())

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() in _WAKING and not (isinstance(event, QSinglePointEvent) and event.buttons()):
            self.show()
            self.idle.start()
        return False

    def showEvent(self, event: QShowEvent) -> None:
        self.toggled.emit()

    def hideEvent(self, event: QHideEvent) -> None:
        self.toggled.emit()
