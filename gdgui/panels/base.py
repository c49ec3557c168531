"""What panels share: refreshing only when seen and changed, and a few small controls."""

import html
from collections.abc import Callable, Hashable, Iterable
from typing import TypeVar

from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QAction, QKeyEvent, QShowEvent, QWheelEvent
from PySide6.QtWidgets import (
    QComboBox,
    QFrame,
    QHBoxLayout,
    QLabel,
    QLineEdit,
    QScrollArea,
    QSizePolicy,
    QTableView,
    QToolButton,
    QVBoxLayout,
    QWidget,
)

from gdgui import theme
from gdgui.editing import Editing
from gdgui.files.numbers import parse_number
from gdgui.scene import Scene

Thing = TypeVar("Thing")


class Panel(QWidget):
    """Calls `refresh` when it is visible and its `inputs` have changed, so a hidden panel costs nothing."""

    def __init__(self, editing: Editing) -> None:
        super().__init__()
        self.editing = editing
        self._shown: object = None
        editing.changed.connect(self.sync)

    def inputs(self, scene: Scene) -> object:
        return scene, self.editing.current

    def refresh(self, scene: Scene) -> None:
        raise NotImplementedError

    def sync(self) -> None:
        if self.isVisible() and (inputs := (self.inputs(self.editing.scene), self.editing.palette)) != self._shown:
            self._shown = inputs
            self.refresh(self.editing.scene)

    def redo(self) -> None:
        """Refresh although the inputs are the same."""
        self._shown = None
        self.sync()

    def showEvent(self, event: QShowEvent) -> None:
        self.sync()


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


def restyle(widget: QWidget, name: str, value: bool) -> None:
    """Set a property that the style sheet selects on."""
    if bool(widget.property(name)) != value:
        widget.setProperty(name, value)
        widget.style().polish(widget)
        widget.update()


def button(action: QAction, style: Qt.ToolButtonStyle = Qt.ToolButtonStyle.ToolButtonTextOnly) -> QToolButton:
    result = configured(QToolButton(), toolButtonStyle=style, focusPolicy=Qt.FocusPolicy.TabFocus)
    result.setDefaultAction(action)
    result.setAccessibleName(action.text().replace("&", ""))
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

    def wheelEvent(self, event: QWheelEvent) -> None:
        event.ignore()


class Field(QLineEdit):
    """Text that is handed over on Enter or on leaving, and only if it was changed. Esc takes the typing back."""

    def __init__(self, name: str, entered: Callable[[str], object]) -> None:
        super().__init__()
        configured(self, accessibleName=name)
        self._entered, self._text = entered, ""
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

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape:
            self._revert()
        else:
            super().keyPressEvent(event)
        if event.key() in (Qt.Key.Key_Escape, Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self.clearFocus()  # so that the keys for tools and classes work again
            event.accept()


def number_field(editing: Editing, name: str, undo_name: str, change: Callable[[Scene, float], Scene]) -> Field:
    """A field whose number, with a decimal point or comma, makes an edit."""
    field = Field(name, lambda text: editing.edit(undo_name, lambda scene: change(scene, parse_number(text))))
    field.setAlignment(Qt.AlignmentFlag.AlignCenter)
    return field


class TypingTable(QTableView):
    """Typing on a cell starts to edit it, although digits and letters are the window's shortcuts."""

    def event(self, event: QEvent) -> bool:
        if isinstance(event, QKeyEvent) and event.type() == QEvent.Type.ShortcutOverride:
            chord = event.modifiers() & (Qt.KeyboardModifier.ControlModifier | Qt.KeyboardModifier.AltModifier)
            if event.text() and event.text().isprintable() and not chord:
                event.accept()
                return True
        return super().event(event)


class Disclosure(Panel):
    """A heading that opens to show what is rarely needed."""

    def __init__(self, editing: Editing, title: str, content: QWidget) -> None:
        super().__init__(editing)
        self.toggle = configured(
            QToolButton(), text=title, checkable=True, objectName="disclosure", accessibleName=title
        )
        self.toggle.setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonTextBesideIcon)
        self.toggle.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        column(self, self.toggle, content, spacing=4)
        content.hide()
        self.toggle.toggled.connect(content.setVisible)
        self.toggle.toggled.connect(self.redo)

    def inputs(self, scene: Scene) -> object:
        return None

    def refresh(self, scene: Scene) -> None:
        self.toggle.setIcon(theme.icon("open" if self.toggle.isChecked() else "closed", self.editing.palette))
