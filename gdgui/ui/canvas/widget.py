"""The canvas on screen: paints the figure, and hands the mouse to the current tool."""

from dataclasses import replace

import numpy as np
from PySide6.QtCore import QEvent, QRectF, Qt, QTimer, Signal
from PySide6.QtGui import QFocusEvent, QKeyEvent, QMouseEvent, QNativeGestureEvent, QPainter, QPaintEvent, QWheelEvent
from PySide6.QtWidgets import QWidget

from gdengine.basics import Floats, View
from gdgui.base.i18n import tr
from gdgui.base.notation import number_beside, variable
from gdgui.model import edits
from gdgui.render.figure.figure import paint_figure, plots_of
from gdgui.render.figure.frame import Frame
from gdgui.render.style import Style
from gdgui.session.background import Background
from gdgui.session.editing import Editing
from gdgui.ui.canvas import navigation
from gdgui.ui.canvas.nudging import nudge
from gdgui.ui.canvas.overlay import paint_overlay
from gdgui.ui.canvas.tools import TOOLS
from gdgui.ui.canvas.tools.base import Drag, Pointer
from gdgui.ui.canvas.tools.grabs import point_at

_SLACK = 4  # pixels that a click may wander
_REPEAT = 16  # milliseconds between a resting spray's points
SETTLE = 150  # milliseconds after the last turn of the wheel until the picture is refined
ARROWS: dict[int, tuple[int, int]] = {
    Qt.Key.Key_Left: (-1, 0),
    Qt.Key.Key_Right: (1, 0),
    Qt.Key.Key_Up: (0, 1),
    Qt.Key.Key_Down: (0, -1),
}


class Canvas(QWidget):
    pointed = Signal(str)  # the coordinates under the pointer

    def __init__(self, editing: Editing, look: Style | None = None) -> None:
        """`look` sets the sizes; without one they follow the canvas's own."""
        super().__init__()
        self.editing, self.look = editing, look
        self._pixel: Floats | None = None  # where the pointer last was
        self._shift = self._space = self._grabbable = False
        self._pane = 0
        self._steady: tuple[Frame, tuple[int, ...]] | None = None
        self._drag: Drag | None = None
        self._pressed = np.zeros(2)
        self._pan_from: Floats | None = None
        # Moves that arrive together are handled once, so the picture never lags behind the hand.
        self._moved = QTimer(self, singleShot=True, interval=0)
        self._moved.timeout.connect(self._follow)
        self._repeat = QTimer(self, interval=_REPEAT)
        self._repeat.timeout.connect(self._follow)
        self._settling = QTimer(self, singleShot=True, interval=SETTLE)
        self._settling.timeout.connect(self.update)
        self._tracing = Background(self)
        self._tracing.ready.connect(self.update)
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        self.setMouseTracking(True)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.PreventContextMenu)
        self.setMinimumSize(240, 200)
        self.setAccessibleName(tr("Canvas"))
        editing.changed.connect(self._changed)

    def figure_style(self) -> Style:
        look = self.look or Style(text=13 if min(self.width(), self.height()) < 800 else 15)
        busy = self.editing.document.in_gesture or self._pan_from is not None or self._settling.isActive()
        return replace(look, palette=self.editing.palette, pixel_ratio=self.devicePixelRatioF(), draft=busy)

    def visible_view(self) -> View:
        """All that shows. With equal scales that is more than the scene's view."""
        return plots_of(QRectF(self.rect()), self.editing.scene, self.figure_style())[0].frame.view

    def pointer_at(self, pixel: Floats) -> Pointer:
        """In the pane under the pixel, or in the one where the gesture began."""
        plots = plots_of(QRectF(self.rect()), self.editing.scene, self.figure_style())
        if not self._drag and self._pan_from is None:
            gaps = [np.abs(pixel - plot.frame.box.center().toTuple()).sum() for plot in plots]
            self._pane = gaps.index(min(gaps))
        grid = self.editing.snap and not self._shift
        return Pointer(
            plots[self._pane % len(plots)], pixel, self._shift, grid, grid and TOOLS[self.editing.tool].snaps
        )

    def _style_to_paint(self) -> Style:
        """Boundaries that losses bend out of shape take long to trace, so the draft stays until they are ready."""
        style, scene = self.figure_style(), self.editing.scene
        analysis = scene.analysis
        if (
            style.draft
            or scene.problem.dimension != 2
            or len(analysis.members) < 3
            or analysis.classifier.shifts is not None
        ):
            return style
        plots = plots_of(QRectF(self.rect()), scene, style)
        key = scene.problem, *(plot.frame for plot in plots)
        return replace(style, draft=not self._tracing.get(key, lambda: [plot.partition for plot in plots]))

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            inside = self._steady is not None and self._steady[0].box.contains(QRectF(event.rect()))
            plots = paint_figure(painter, QRectF(self.rect()), self.editing.scene, self._style_to_paint(), inside)
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            for plot in plots:
                # On stage, handles would clutter a picture that nobody is about to touch.
                paint_overlay(painter, plot, self.editing, handles=self.look is None or self._pixel is not None)
            if self._pixel is None or not plots or (self._drag and not self._drag.paint):
                return
            pointer = self.pointer_at(self._pixel)
            painter.setClipRect(pointer.plot.frame.box)
            if self._drag and self._drag.paint:
                self._drag.paint(painter, pointer)
            elif not self._grabbable and self._pan_from is None:
                TOOLS[self.editing.tool].paint_hover(painter, self.editing, pointer)

    def _changed(self) -> None:
        if self._drag and not self.editing.document.in_gesture:  # another command took over
            self._end_drag()
        self._invalidate()

    def _invalidate(self) -> None:
        """While a gesture changes neither the frame nor the classes in it, the axes and the legend stay as they are."""
        scene, before, self._steady = self.editing.scene, self._steady, None
        if self.editing.document.in_gesture and scene.problem.dimension < 3 and not scene.compare:
            self._steady = plots_of(QRectF(self.rect()), scene, self.figure_style())[0].frame, scene.analysis.active
        self.update(self._steady[0].box.toRect() if self._steady and self._steady == before else self.rect())

    def _note(self, event: QMouseEvent) -> Floats:
        self._pixel = np.array(event.position().toTuple())
        self._shift = bool(event.modifiers() & (Qt.KeyboardModifier.ShiftModifier | Qt.KeyboardModifier.AltModifier))
        return self._pixel

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if self._drag or self._pan_from is not None:
            return
        pointer = self.pointer_at(self._note(event))
        button, inside = event.button(), pointer.plot.frame.shows(pointer.pixel)
        if button == Qt.MouseButton.RightButton and inside and (hit := point_at(pointer, self.editing.current)):
            self.editing.edit(tr("Erase Point"), lambda scene: edits.delete_points(scene, {hit[1]: np.array([hit[2]])}))
        elif button != Qt.MouseButton.LeftButton or self._space or not inside:
            self._pan_from = pointer.pixel
            self.setCursor(Qt.CursorShape.ClosedHandCursor)
        elif drag := TOOLS[self.editing.tool].press(self.editing, pointer):
            self._begin_drag(drag)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        self._note(event)
        if not self._repeat.isActive():
            self._moved.start()

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        if event.buttons():
            return
        if self._moved.isActive():
            self._moved.stop()
            self._follow()
        if self._drag and self._drag.waits and self._drag.click:
            self._begin_drag(self._drag.click)
        self._end_drag()
        self.editing.document.commit()
        self._follow()

    def leaveEvent(self, event: QEvent) -> None:
        if not self._drag and self._pan_from is None:
            self._pixel = None
            self.pointed.emit("")
            self.update()

    def focusOutEvent(self, event: QFocusEvent) -> None:
        """The release may never come, and a spray must not run on."""
        self._space = False
        if self._drag:
            self.editing.document.commit()

    def _begin_drag(self, drag: Drag) -> None:
        assert self._pixel is not None
        self._drag = None
        self.editing.document.begin(drag.name)
        self._drag, self._pressed = drag, self._pixel
        if drag.repeats:
            self._repeat.start()
        self._follow()

    def _end_drag(self) -> None:
        self._drag = self._pan_from = None
        self._repeat.stop()

    def _follow(self) -> None:
        if self._pixel is None or self.editing.scene.problem.dimension > 2:
            return
        pointer, drag, tool = self.pointer_at(self._pixel), self._drag, TOOLS[self.editing.tool]
        if self._pan_from is not None:
            self.editing.document.look_from(navigation.panned(pointer.plot, self._pixel - self._pan_from))
            self._pan_from = self._pixel
        elif drag is None:
            self._grabbable = tool.can_grab(self.editing, pointer)
            movable = self._grabbable or self._space or not pointer.plot.frame.shows(self._pixel)
            self.setCursor(Qt.CursorShape.OpenHandCursor if movable else tool.cursor)
        elif not drag.waits or np.abs(self._pixel - self._pressed).max() > _SLACK:
            self._drag = replace(drag, waits=False)
            self.editing.preview(lambda scene: drag.follow(scene, pointer))
        self.pointed.emit(_coordinates(pointer))
        if self._steady:
            self.update(self._steady[0].box.toRect())
        else:
            self.update()

    def wheelEvent(self, event: QWheelEvent) -> None:
        self._settling.start()
        plot = self.pointer_at(np.array(event.position().toTuple())).plot
        self.editing.document.look_from(navigation.wheeled(plot, event))

    def event(self, event: QEvent) -> bool:
        if isinstance(event, QNativeGestureEvent) and event.gestureType() == Qt.NativeGestureType.ZoomNativeGesture:
            self._settling.start()
            pointer = self.pointer_at(np.array(event.position().toTuple()))
            self.editing.document.look_from(navigation.zoomed_at(pointer.plot, pointer.pixel, 2 ** event.value()))
            return True
        return super().event(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape and self._drag:
            self.editing.document.cancel()
        elif event.key() == Qt.Key.Key_Escape and self.editing.selection:
            self.editing.select({})
        elif event.key() == Qt.Key.Key_Space:
            self._space = True
            self.setCursor(Qt.CursorShape.OpenHandCursor)
        elif event.key() in ARROWS and not self._drag:
            fine = bool(event.modifiers() & Qt.KeyboardModifier.ShiftModifier)
            nudge(self.editing, self.pointer_at(np.zeros(2)).plot, np.array(ARROWS[event.key()]), fine)
        else:
            event.ignore()

    def keyReleaseEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Space and not event.isAutoRepeat():
            self._space = False
            self._follow()


def _coordinates(pointer: Pointer) -> str:
    d, spans = pointer.plot.dimension, (100 / pointer.plot.frame.scale).tolist()
    values = enumerate(pointer.position.tolist())
    return "    ".join(f"{variable(k, d)} = {number_beside(value, spans[k], 5)}" for k, value in values)
