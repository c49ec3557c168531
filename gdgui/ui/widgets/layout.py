"""Small Qt widgets and layouts that panels, dialogs and menus share. None knows of a scene."""

import html
import re
from collections.abc import Callable, Hashable, Iterable
from typing import Any, TypeVar

from PySide6.QtCore import QRect, QRectF, QSizeF, Qt
from PySide6.QtGui import QAction, QWheelEvent
from PySide6.QtWidgets import (
    QComboBox,
    QFrame,
    QHBoxLayout,
    QLabel,
    QScrollArea,
    QSizePolicy,
    QToolButton,
    QVBoxLayout,
    QWidget,
)

Thing = TypeVar("Thing")


def configured(thing: Thing, **properties: object) -> Thing:
    """Set Qt properties in one expression. PySide's constructors can, but its type stubs do not know it."""
    for name, value in properties.items():
        getattr(thing, f"set{name[0].upper()}{name[1:]}")(value)
    return thing


def column(owner: QWidget, *parts: QWidget, margin: int = 0, spacing: int = 8) -> QVBoxLayout:
    layout = QVBoxLayout(owner)
    layout.setContentsMargins(margin, margin, margin, margin)
    layout.setSpacing(spacing)
    for part in parts:
        layout.addWidget(part)
    return layout


def row(*parts: QWidget | None, spacing: int = 6, owner: QWidget | None = None) -> QWidget:
    """None stretches."""
    owner = owner or QWidget()
    layout = QHBoxLayout(owner)
    layout.setContentsMargins(0, 0, 0, 0)
    layout.setSpacing(spacing)
    for part in parts:
        layout.addWidget(part) if part else layout.addStretch()
    return owner


def scrolling(content: QWidget) -> QScrollArea:
    area = configured(
        QScrollArea(), widgetResizable=True, frameShape=QFrame.Shape.NoFrame, focusPolicy=Qt.FocusPolicy.TabFocus
    )
    area.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
    content.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
    area.setWidget(content)
    return area


def centred(size: tuple[float, float], room: QRectF) -> QRect:
    """The largest box of these proportions in the middle of `room`."""
    box = QRectF(room.topLeft(), QSizeF(*size).scaled(room.size(), Qt.AspectRatioMode.KeepAspectRatio))
    box.moveCenter(room.center())
    return box.toRect()


def label(text: str = "", tone: str = "", wrap: bool = False) -> QLabel:
    """Always plain text, since users' names may look like markup."""
    result = QLabel(text, textFormat=Qt.TextFormat.PlainText, wordWrap=wrap)
    result.setProperty("tone", tone)
    return result


def tip(text: str) -> str:
    """Plain text as a tooltip, which Qt would otherwise read as markup."""
    return f"<qt>{html.escape(text)}</qt>" if text else ""


def menu_text(text: str) -> str:
    """Users' text in a menu or on a button, where & marks a shortcut."""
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


def button(action: QAction, style: Qt.ToolButtonStyle = Qt.ToolButtonStyle.ToolButtonTextOnly) -> QToolButton:
    result = configured(QToolButton(), toolButtonStyle=style, focusPolicy=Qt.FocusPolicy.TabFocus)
    result.setDefaultAction(action)
    result.setAccessibleName(plain_text(action.text()))
    return result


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
