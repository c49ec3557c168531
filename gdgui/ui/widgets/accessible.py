"""What a screen reader is told of the widgets that paint their own content, and the ring that shows their focus."""

import weakref
from collections.abc import Callable
from functools import cache
from typing import NamedTuple

import shiboken6
from PySide6.QtCore import QEvent, QMargins, QObject, QPoint, Qt
from PySide6.QtGui import QAccessible, QAccessibleAnnouncementEvent, QAccessibleEvent, QFocusEvent, QRegion
from PySide6.QtWidgets import QAccessibleWidget, QFrame, QScrollArea, QWidget

from gdgui.explain.speech import spoken

Role = QAccessible.Role
Text = QAccessible.Text
BY_TAB = (Qt.FocusReason.TabFocusReason, Qt.FocusReason.BacktabFocusReason)
_RING, _OUTSET = 2, QMargins(6, 2, 6, 2)  # pixels

# Qt deletes an interface with its widget. PySide does not know that, and would delete it once nothing refers to it.
_interfaces: list[QAccessibleWidget] = []


class _Interface(QAccessibleWidget):
    def __init__(self, widget: QWidget) -> None:
        super().__init__(widget, _readable[widget].role)
        self._describe = _readable[widget].describe

    def text(self, kind: Text) -> str:
        # PySide cannot give Qt a value interface, and without one only Windows reads a value, so it is given twice.
        is_wanted = kind == Text.Description or (kind == Text.Value and self.role() == Role.Slider)
        describe = self._describe()
        return spoken(describe() if is_wanted and describe else super().text(kind))


class _Reading(NamedTuple):
    role: Role
    describe: weakref.WeakMethod[Callable[[], str]]


_readable: weakref.WeakKeyDictionary[QObject, _Reading] = weakref.WeakKeyDictionary()


def _interface_of(class_name: str, widget: QObject) -> QAccessibleWidget | None:
    if not isinstance(widget, QWidget) or widget not in _readable:
        return None
    _interfaces[:] = [*filter(shiboken6.isValid, _interfaces), _Interface(widget)]
    return _interfaces[-1]


@cache
def _install_factory() -> None:
    QAccessible.installFactory(_interface_of)


def describe_with(widget: QWidget, describe: Callable[[], str], role: Role = Role.StaticText) -> None:
    """`describe` is a method of the widget. It runs only when a screen reader asks, so it costs others nothing.

    Call this before the widget gets its name, which may make Qt choose an interface of its own.
    """
    _install_factory()
    _readable[widget] = _Reading(role, weakref.WeakMethod(describe))


def make_readable(widget: QWidget, describe: Callable[[], str], role: Role = Role.StaticText) -> None:
    """Describe the widget as `describe_with` does, and let Tab reach it."""
    describe_with(widget, describe, role)
    widget.setFocusPolicy(Qt.FocusPolicy.TabFocus)
    FocusRing(widget)


def description_changed(widget: QWidget) -> None:
    """Make a screen reader ask again. This is not for each frame of a drag."""
    if QAccessible.isActive() and widget.isVisible():
        QAccessible.updateAccessibility(QAccessibleEvent(widget, QAccessible.Event.DescriptionChanged))


def announce(widget: QWidget, text: str | Callable[[], str]) -> None:
    """Have a screen reader say this, wherever the focus is. A function is called only if one is listening."""
    if QAccessible.isActive() and widget.window().isVisible() and (words := text() if callable(text) else text):
        QAccessible.updateAccessibility(QAccessibleAnnouncementEvent(widget, spoken(words)))


def scroll_area_of(widget: QWidget) -> QScrollArea | None:
    ancestor = widget.parentWidget()
    while ancestor and not isinstance(ancestor, QScrollArea) and not ancestor.isWindow():
        ancestor = ancestor.parentWidget()
    return ancestor if isinstance(ancestor, QScrollArea) else None


class FocusRing(QObject):
    """Outlines a widget that Tab has reached. A click gives no outline."""

    def __init__(self, widget: QWidget) -> None:
        super().__init__(widget)
        self._ring: QFrame | None = None
        widget.installEventFilter(self)

    def eventFilter(self, widget: QObject, event: QEvent) -> bool:
        if not isinstance(widget, QWidget):
            return False
        if isinstance(event, QFocusEvent) and event.type() != QEvent.Type.FocusAboutToChange:
            self._show(widget, event.gotFocus() and event.reason() in BY_TAB)
        elif event.type() in (QEvent.Type.Resize, QEvent.Type.Move) and widget.hasFocus() and self._ring:
            self._show(widget, self._ring.isVisible())
        return False

    def _show(self, widget: QWidget, shown: bool) -> None:
        if shown and not self._ring:
            area = scroll_area_of(widget)  # Its content has margins, where a ring covers no text.
            self._ring = QFrame(area.widget() if area else widget)
            self._ring.setObjectName("focusRing")
            self._ring.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        if self._ring:
            host, box = self._ring.parentWidget(), widget.rect()
            if host and host is not widget:
                box = box.translated(widget.mapTo(host, QPoint())).marginsAdded(_OUTSET) & host.rect()
            self._ring.setGeometry(box)
            box = self._ring.rect()
            self._ring.setMask(QRegion(box) - QRegion(box.adjusted(_RING, _RING, -_RING, -_RING)))
            self._ring.setVisible(shown)
            self._ring.raise_()
