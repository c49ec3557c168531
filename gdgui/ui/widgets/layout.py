"""Small Qt widgets and layouts that panels, dialogs and menus share. None knows of a scene."""

import html
import re
from collections.abc import Callable, Hashable, Iterable
from typing import Any, TypeVar

from PySide6.QtCore import QModelIndex, QObject, QPersistentModelIndex, Qt, QTimer, SignalInstance
from PySide6.QtGui import QAction, QActionEvent, QWheelEvent
from PySide6.QtWidgets import (
    QBoxLayout,
    QCheckBox,
    QComboBox,
    QFormLayout,
    QFrame,
    QHBoxLayout,
    QLabel,
    QMenu,
    QPushButton,
    QScrollArea,
    QSizePolicy,
    QToolButton,
    QVBoxLayout,
    QWidget,
)

from gdgui.ui.widgets.accessible import announce

Thing = TypeVar("Thing")
Index = QModelIndex | QPersistentModelIndex
Margin = int | tuple[int, int, int, int]  # on every side, or left, top, right and bottom


def configured(thing: Thing, **properties: object) -> Thing:
    """Set Qt properties in one expression. PySide's constructors can, but its type stubs do not know it."""
    for name, value in properties.items():
        getattr(thing, f"set{name[0].upper()}{name[1:]}")(value)
    if "toolTip" in properties and isinstance(thing, QWidget):
        _describe_as_tip(thing)
    return thing


def _describe_as_tip(widget: QWidget) -> None:
    """Without a description, a screen reader would be given the tooltip with its markup."""
    widget.setAccessibleDescription(html.unescape(re.sub("</?qt>", "", widget.toolTip())))


def timer(owner: QObject, timeout: Callable[[], object], interval: int = 0, repeats: bool = False) -> QTimer:
    """A timer that has not been started yet. `interval` is in milliseconds."""
    result = QTimer(owner, singleShot=not repeats, interval=interval)
    result.timeout.connect(timeout)
    return result


def _fill(layout: QBoxLayout, parts: Iterable[QWidget | None], grow: QWidget | None) -> None:
    for part in parts:
        if part is None:
            layout.addStretch()
        else:
            layout.addWidget(part, stretch=int(part is grow))


def column(
    owner: QWidget, *parts: QWidget | None, margin: Margin = 0, spacing: int = 8, grow: QWidget | None = None
) -> QVBoxLayout:
    """Lay out `owner` from top to bottom. A part that is None is a stretch, and `grow` takes the spare room."""
    layout = configured(QVBoxLayout(owner), spacing=spacing)
    layout.setContentsMargins(*((margin,) * 4 if isinstance(margin, int) else margin))
    _fill(layout, parts, grow)
    return layout


def row(*parts: QWidget | None, spacing: int = 6, owner: QWidget | None = None, grow: QWidget | None = None) -> QWidget:
    """A widget, new unless `owner` is given, with the parts side by side. None and `grow` are as in `column`."""
    owner = owner or QWidget()
    layout = configured(QHBoxLayout(owner), spacing=spacing)
    layout.setContentsMargins(0, 0, 0, 0)
    _fill(layout, parts, grow)
    return owner


def frameless_form(owner: QWidget) -> QFormLayout:
    """A form without margins, whose fields fill its width."""
    layout = configured(QFormLayout(owner), fieldGrowthPolicy=QFormLayout.FieldGrowthPolicy.AllNonFixedFieldsGrow)
    layout.setContentsMargins(0, 0, 0, 0)
    return layout


def scrolling(content: QWidget) -> QScrollArea:
    """Tab stops at what it holds, and the keys that scroll reach it from there."""
    area = configured(
        QScrollArea(), widgetResizable=True, frameShape=QFrame.Shape.NoFrame, focusPolicy=Qt.FocusPolicy.NoFocus
    )
    area.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
    content.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
    area.setWidget(content)
    return area


class _Complaint(QLabel):
    def setText(self, text: str) -> None:
        if text != self.text():
            announce(self.window(), text)
        super().setText(text)


def label(text: str = "", tone: str = "", wrap: bool = False) -> QLabel:
    """A label that always shows plain text, since users' names may look like markup. Danger is also announced."""
    kind = _Complaint if tone == "danger" else QLabel
    result = kind(text, textFormat=Qt.TextFormat.PlainText, wordWrap=wrap)
    result.setProperty("tone", tone)
    return result


def tip(text: str) -> str:
    """Plain text as a tooltip, which Qt would otherwise read as markup."""
    return f"<qt>{html.escape(text)}</qt>" if text else ""


def menu_text(text: str) -> str:
    """Users' text, escaped for a menu or a button, where & marks a shortcut."""
    return " ".join(text.split()).replace("&", "&&")


def plain_text(title: str) -> str:
    """A menu's title as it reads, without the & that marks its shortcut."""
    return re.sub("&(.)", r"\1", title)


def restyle(widget: QWidget, name: str, value: bool) -> None:
    """Set a property that the style sheet selects on."""
    if bool(widget.property(name)) != value:
        widget.setProperty(name, value)
        widget.style().polish(widget)
        widget.update()


def disable_for(reason: str | None, *controls: QWidget | QAction) -> None:
    """Disable the controls and show the reason as their tooltip. Without a reason, enable them."""
    for control in controls:
        configured(control, enabled=not reason, toolTip=tip(reason or ""))


def push_button(text: str, clicked: Callable[..., object] | SignalInstance, **properties: object) -> QPushButton:
    """A button that Enter in a dialog does not press, unless the `properties` make it the default."""
    result = configured(QPushButton(text), autoDefault=False)
    result.clicked.connect(clicked)
    return configured(result, **properties)


def check_box(text: str, clicked: Callable[..., object] | SignalInstance) -> QCheckBox:
    result = configured(QCheckBox(text), accessibleName=text)
    result.clicked.connect(clicked)
    return result


class _ToolButton(QToolButton):
    def actionEvent(self, event: QActionEvent) -> None:
        super().actionEvent(event)
        _describe_as_tip(self)

    def setDefaultAction(self, action: QAction) -> None:
        super().setDefaultAction(action)
        _describe_as_tip(self)


def tool_button(**properties: object) -> QToolButton:
    """A flat button that takes the focus from Tab but not from a click."""
    return configured(_ToolButton(), focusPolicy=Qt.FocusPolicy.TabFocus, **properties)


def button(action: QAction, style: Qt.ToolButtonStyle = Qt.ToolButtonStyle.ToolButtonTextOnly) -> QToolButton:
    return tool_button(toolButtonStyle=style, defaultAction=action, accessibleName=plain_text(action.text()))


def menu_button(text: str, menu: QMenu, style: Qt.ToolButtonStyle) -> QToolButton:
    instant = QToolButton.ToolButtonPopupMode.InstantPopup
    return tool_button(text=text, accessibleName=text, toolButtonStyle=style, menu=menu, popupMode=instant)


def segments(actions: Iterable[QAction], grow: bool = False) -> QWidget:
    """A switch among a few checkable actions."""
    buttons = [button(action) for action in actions]
    for each in buttons if grow else ():
        each.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)
    frame = row(*buttons, spacing=0, owner=configured(QFrame(), objectName="segments"))
    frame.setContentsMargins(2, 2, 2, 2)
    return frame


class Choice(QComboBox):
    """A drop-down list of values. Scrolling a panel across it changes nothing."""

    def __init__(self, name: str, chosen: Callable[..., object]) -> None:
        super().__init__()
        configured(self, accessibleName=name, focusPolicy=Qt.FocusPolicy.StrongFocus, minimumContentsLength=4)
        self.setAccessibleDescription(name)  # On Linux, Qt gives the current choice in place of the name.
        self.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        self._options: dict[Hashable, str] = {}
        self.activated.connect(lambda position: chosen(list(self._options)[position]))

    def show_options(self, options: dict, current: Hashable) -> None:
        if options != self._options:
            self._options = options
            self.clear()
            self.addItems(list(options.values()))
        self.setCurrentIndex(list(options).index(current) if current in options else -1)

    @property
    def value(self) -> Any:
        return list(self._options)[self.currentIndex()] if self.currentIndex() >= 0 else None

    def wheelEvent(self, event: QWheelEvent) -> None:
        event.ignore()
