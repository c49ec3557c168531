"""Fingers and styluses. They draw as the mouse does, but a resting palm or a second finger must not."""

import time
from typing import Protocol

import numpy as np
from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtGui import QEventPoint, QInputDevice, QMouseEvent, QPointingDevice, QTabletEvent, QTouchEvent
from PySide6.QtWidgets import QWidget

from gdengine.core.types import Floats
from gdgui.model.ink import INK_TOOLS
from gdgui.session.editing import Editing
from gdgui.ui.canvas.tools.base import pixel_of

_PALM = 70  # pixels across; a fingertip is at most about 50
STYLUS_NEAR = 0.8  # seconds after a stylus was last seen in which a touch is taken for the hand that holds it
_STYLUS = "stylus"


class Surface(Protocol):
    """The widget that takes the strokes of fingers and styluses."""

    def press_at(self, pixel: Floats, tool: str) -> None: ...
    def move_to(self, pixel: Floats) -> None: ...
    def let_go(self) -> None: ...


class Contacts(QObject):
    """An event filter. Unless an ink tool is chosen, it lets Qt turn a touch or a stylus into mouse events."""

    def __init__(self, viewport: QWidget, surface: Surface, editing: Editing) -> None:
        super().__init__(viewport)
        self._surface, self._editing = surface, editing
        self._drawing: int | str | None = None  # a finger's id, or the stylus
        self._stylus_seen = -STYLUS_NEAR
        viewport.setAttribute(Qt.WidgetAttribute.WA_AcceptTouchEvents)
        viewport.setAttribute(Qt.WidgetAttribute.WA_TabletTracking)
        viewport.installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if isinstance(event, QTabletEvent):
            taken = self._take_stylus(event)
        elif isinstance(event, QTouchEvent | QMouseEvent) and event.deviceType() == QInputDevice.DeviceType.TouchScreen:
            taken = self._editing.tool in INK_TOOLS or self._drawing is not None
            if taken and isinstance(event, QTouchEvent):  # Windows sends each touch as the mouse too
                self._take_touch(event)
        else:
            return False
        if taken:
            event.accept()
        return taken

    def _take_stylus(self, event: QTabletEvent) -> bool:
        self._stylus_seen, pixel = time.monotonic(), pixel_of(event)
        erases = event.pointerType() == QPointingDevice.PointerType.Eraser
        is_tip = event.button() == Qt.MouseButton.LeftButton
        if event.type() == QEvent.Type.TabletPress and is_tip and (erases or self._editing.tool in INK_TOOLS):
            self._discard()  # Any stroke under way is that of a palm that landed first.
            self._drawing = _STYLUS
            self._surface.press_at(pixel, "ink_eraser" if erases else self._editing.tool)
        elif self._drawing != _STYLUS:
            return False
        elif event.type() == QEvent.Type.TabletRelease and is_tip:
            self._finish(pixel)
        else:
            self._surface.move_to(pixel)
        return True

    def _take_touch(self, event: QTouchEvent) -> None:
        if self._drawing == _STYLUS:
            return
        if event.type() in (QEvent.Type.TouchCancel, QEvent.Type.TouchBegin):
            self._discard()
        for point in event.points():
            pixel, spot = np.array(point.position().toTuple()), point.ellipseDiameters()
            is_palm = max(spot.width(), spot.height()) > _PALM
            if point.id() != self._drawing:
                is_free = self._drawing is None and time.monotonic() - self._stylus_seen >= STYLUS_NEAR
                if is_free and point.state() == QEventPoint.State.Pressed and not is_palm:
                    self._drawing = point.id()
                    self._surface.press_at(pixel, self._editing.tool)
            elif is_palm:  # A palm lands as a small spot, and then spreads.
                self._discard()
            elif point.state() == QEventPoint.State.Released:
                self._finish(pixel)
            else:
                self._surface.move_to(pixel)
        if event.type() == QEvent.Type.TouchEnd and self._drawing is not None:  # Qt can lose one finger's release
            self._drawing = None
            self._surface.let_go()

    def _finish(self, pixel: Floats) -> None:
        self._drawing = None
        self._surface.move_to(pixel)
        self._surface.let_go()

    def _discard(self) -> None:
        if self._drawing is not None:
            self._drawing = None
            self._editing.document.cancel()
            self._surface.let_go()
