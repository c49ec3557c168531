"""The keyboard, as a window sees it: half-typed text, Tab, and key presses that no widget has taken."""

from collections.abc import Iterator

from PySide6.QtCore import QKeyCombination, Qt
from PySide6.QtGui import QKeyEvent, QKeySequence
from PySide6.QtWidgets import QApplication, QLineEdit, QScrollArea, QWidget

from gdgui.base.i18n import tr
from gdgui.ui.widgets.accessible import scroll_area_of

_Key, _Modifier = Qt.Key, Qt.KeyboardModifier
ENTER = (_Key.Key_Return, _Key.Key_Enter)


def spellings(event: QKeyEvent) -> list[QKeySequence]:
    """The shortcuts that a key press may stand for: on some keyboards a digit or a sign needs Shift."""
    modifiers = event.modifiers() & ~(_Modifier.KeypadModifier | _Modifier.GroupSwitchModifier)
    choices = [modifiers]
    if _is_character(event) and not event.text().isalpha():
        choices.insert(0, modifiers & ~_Modifier.ShiftModifier)
    return [QKeySequence(QKeyCombination(each, _Key(event.key()))) for each in choices]


def unknown_key(event: QKeyEvent) -> str | None:
    """A sentence about a key without a meaning. Modifiers, media keys and those that move the focus need none."""
    if not (_is_character(event) or _Key.Key_F1 <= event.key() <= _Key.Key_F35):
        return None
    name = spellings(event)[0].toString(QKeySequence.SequenceFormat.NativeText)
    return tr("The key {key} does nothing here. F1 lists the keys.", key=name)


def is_typing() -> bool:
    """Whether a text field has the focus. A field passes on some keys that it has used, such as Enter."""
    focused = QApplication.focusWidget()
    return focused is not None and focused.testAttribute(Qt.WidgetAttribute.WA_InputMethodEnabled)


def finish_typing(window: QWidget) -> None:
    """Commit the half-typed text, so that a command acts on what the user sees."""
    if isinstance(typing := window.focusWidget(), QLineEdit):
        typing.clearFocus()


def move_focus(window: QWidget, forwards: bool) -> bool:
    """Tab in the order of the layouts. Qt's order is that of creation, and panels and classes are made late."""
    widgets = list(_in_layout_order(window))[:: 1 if forwards else -1]
    start = next((place for place, widget in enumerate(widgets, 1) if widget is window.focusWidget()), 0)
    for widget in widgets[start:] + widgets[:start]:
        is_stop = widget.focusPolicy() & Qt.FocusPolicy.TabFocus and not widget.focusProxy()
        if is_stop and widget.isVisible() and widget.isEnabled():
            widget.setFocus(Qt.FocusReason.TabFocusReason if forwards else Qt.FocusReason.BacktabFocusReason)
            if area := scroll_area_of(widget):
                _bring_into_view(area, widget)
            return True
    return False


def _bring_into_view(area: QScrollArea, widget: QWidget) -> None:
    """Qt does this only when Tab moves within the area. A long text that is partly in view stays put."""
    if widget.height() <= area.viewport().height() or widget.visibleRegion().isEmpty():
        area.ensureWidgetVisible(widget)


def _in_layout_order(widget: QWidget) -> Iterator[QWidget]:
    """Hidden widgets are listed too, since Qt moves the focus on from one that has just been hidden."""
    layout = widget.layout()
    children = [each for each in widget.children() if isinstance(each, QWidget) and not each.isWindow()]
    yield widget
    for child in sorted(children, key=lambda each: (layout.indexOf(each) if layout else 0, each.y(), each.x())):
        yield from _in_layout_order(child)


def _is_character(event: QKeyEvent) -> bool:
    return _Key.Key_Space < event.key() < _Key.Key_Escape  # Qt numbers all other keys from Esc on.
