"""The canvas of one and two features. It passes the mouse and the keys to the pane under the pointer."""

from dataclasses import replace
from functools import lru_cache

import numpy as np
from PySide6.QtCore import QEvent, QRectF, Qt, Signal
from PySide6.QtGui import QFocusEvent, QKeyEvent, QMouseEvent, QNativeGestureEvent, QPainter, QPaintEvent, QWheelEvent

from gdengine.core.types import Floats, View
from gdgui.base.i18n import tr
from gdgui.base.notation import axis_symbol, number_beside
from gdgui.explain.whitening import WHITENED_SYMBOLS
from gdgui.model import ink
from gdgui.model.scene import Scene, Stroke
from gdgui.render.figure.failures import holding_failures
from gdgui.render.figure.plot import Plot
from gdgui.render.figure.whitened import plane_of
from gdgui.render.style import Style
from gdgui.session.editing import Editing
from gdgui.ui.canvas.contacts import Contacts
from gdgui.ui.canvas.figure_view import ARROWS, FigureView
from gdgui.ui.canvas.overlay import paint_overlay
from gdgui.ui.canvas.pen import Pen, Polylines, with_points
from gdgui.ui.canvas.tool_driver import ToolDriver
from gdgui.ui.canvas.tools import TOOLS
from gdgui.ui.canvas.tools.base import Pointer, holds_shift, pixel_of
from gdgui.ui.canvas.view_box import CanvasViewBox
from gdgui.ui.canvas.warping import Warping
from gdgui.ui.widgets.layout import timer

_KEY_PIXELS, _FINE_KEY_PIXELS = 60, 6  # how far an arrow key pans
_SMALL_LOOK, _LARGE_LOOK = Style(text=13, notes=False), Style(text=15, notes=False)
# Every layer compares its style in each frame, which is quickest if it is the same object.
_restyled = lru_cache(maxsize=8)(replace)


class Canvas(FigureView):
    pointed = Signal(str)  # the coordinates under the pointer

    def __init__(self, editing: Editing, look: Style | None = None) -> None:
        """`look` sets the sizes; without one they follow the canvas's own."""
        super().__init__(editing, lambda: CanvasViewBox(editing, self.tools))
        self.look = look
        self.tools = ToolDriver(self, editing, self._pointer)
        self.tools.repeat.timeout.connect(self._follow)
        self._pen = Pen(self.viewport(), self, editing)
        self._pixel: Floats | None = None  # where the pointer last was
        self._shift = self._space = False
        self._pane = 0
        self._painted: object = None  # the figure's surroundings as they are on screen
        # Moves that arrive together are handled once, so the picture never lags behind the pointer.
        self._moved = timer(self, self._follow)
        self.warping = Warping(self, editing, lambda: next((plot.frame for plot in self.figure.plots), None))
        self.warping.valueChanged.connect(self.redraw)
        self.warping.finished.connect(self.redraw)
        Contacts(self.viewport(), self, editing)
        self.setMinimumSize(240, 200)
        self.setAccessibleName(tr("Canvas"))
        editing.changed.connect(self._refresh)

    def figure_style(self) -> Style:
        look = self.look or (_SMALL_LOOK if min(self.width(), self.height()) < 800 else _LARGE_LOOK)
        busy = (
            self.editing.document.in_gesture or self._is_panning or self.settling.isActive() or self.warping.is_moving
        )
        return _restyled(look, palette=self.editing.palette, pixel_ratio=self.devicePixelRatioF(), draft=busy)

    def plots(self, style: Style | None = None) -> list[Plot]:
        box, scene = QRectF(self.rect()), self.editing.scene
        return self.figure.arrange(box, scene, style or self.figure_style(), warp=self.warping.warp)

    def visible_view(self) -> View:
        """The ranges that are on screen. With equal scales they are wider than the scene's view."""
        frame = self.plots()[0].frame
        return self.editing.scene.viewpoint.view if frame.sides else frame.view

    def pointer_at(self, pixel: Floats) -> Pointer:
        """A pointer at this pixel, in the pane under it or in the one where the gesture began."""
        plots = self.plots()
        if not self._is_held:
            gaps = [np.abs(pixel - plot.frame.box.center().toTuple()).sum() for plot in plots]
            self._pane = gaps.index(min(gaps))
        grid = self.editing.snap and not self._shift
        snapping = grid and TOOLS[self.editing.tool].snaps
        pane = self._pane % len(plots)
        labels = self.figure.panes[pane].layers.placed if self._has_scene else ()
        return Pointer(plots[pane], pixel, self._shift, grid, snapping, labels)

    def with_stroke(self, scene: Scene, stroke: Stroke) -> Scene:
        """The scene with one more stroke, whose points are converted from the canvas's pixels to the data."""
        pixels = np.array(stroke.points)
        pointer = self.pointer_at(pixels[0])
        points = pointer.rounded(pointer.plot.frame.to_data(pixels))
        return ink.with_strokes(scene, (*scene.ink, with_points(stroke, points)))

    def erasable_strokes(self, pixel: Floats) -> Polylines:
        scene, frame = self.editing.scene, self.pointer_at(pixel).plot.frame
        return [(each, frame.to_pixels(each.points)) for each in scene.ink] if "ink" in scene.layers else []

    def zoom(self, factor: float) -> None:
        self._view_box_at(np.zeros(2)).zoom(factor)

    def _pointer(self) -> Pointer:
        assert self._pixel is not None
        return self.pointer_at(self._pixel)

    def _view_box_at(self, pixel: Floats) -> CanvasViewBox:
        plot = self.pointer_at(pixel).plot
        view_box: CanvasViewBox = self.figure.panes[self.figure.plots.index(plot)].vb
        return view_box

    @property
    def _is_panning(self) -> bool:
        return any(pane.vb.pan_from is not None for pane in self.figure.panes)

    @property
    def _is_editing(self) -> bool:
        return self.tools.drag is not None or self._pen.is_down

    @property
    def _is_held(self) -> bool:
        return self._is_editing or self._is_panning

    @property
    def _has_scene(self) -> bool:
        """Whether the canvas can show the scene. Three features have a view of their own."""
        return self.editing.scene.problem.dimension < 3

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        if event.rect() == self.viewport().rect():
            self._painted = self.figure.surroundings

    @holding_failures
    def drawForeground(self, painter: QPainter, exposed: QRectF) -> None:
        if not self._has_scene:
            return
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        for plot in self.figure.plots:
            # On a slide, handles would clutter a picture that nobody is about to touch.
            paint_overlay(painter, plot, self.editing, handles=self.look is None or self._pixel is not None)
        if self._pen.is_down:
            painter.setClipRect(self._pointer().plot.frame.box, Qt.ClipOperation.IntersectClip)
            self._pen.paint(painter)
        elif self._pixel is not None and not self._is_panning:
            self.tools.paint(painter)

    def _refresh(self) -> None:
        """While a gesture changes nothing around the frames, the axes and the legend are not painted again."""
        if self.editing.document.in_gesture and self._has_scene and self.isVisible():
            self.plots()
            if self.figure.surroundings == self._painted:
                self.viewport().update(self.figure.live_box.toAlignedRect())
                return
        self.redraw()

    def _note(self, event: QMouseEvent) -> Floats:
        self._shift = holds_shift(event)
        return pixel_of(event)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if not self._is_held:
            self._press(self._note(event), event.button(), self.editing.tool)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        self.move_to(self._note(event))

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        if not event.buttons():
            self.let_go()

    def press_at(self, pixel: Floats, tool: str) -> None:
        if not self._is_held:
            self.touched.emit()
            self._press(pixel, Qt.MouseButton.LeftButton, tool)

    def _press(self, pixel: Floats, button: Qt.MouseButton, tool: str) -> None:
        self._pixel, view_box = pixel, self._view_box_at(pixel)
        writes = tool in ink.INK_TOOLS and button == Qt.MouseButton.LeftButton and not self._space
        if writes and view_box.frame().shows(pixel):
            self._pen.press_at(pixel, tool)
            self._refresh()
        else:
            view_box.press(pixel, button, self._space)
        self._show_pointer()

    def move_to(self, pixel: Floats) -> None:
        self._pixel = pixel
        self._pen.move_to(pixel)
        if not self.tools.repeat.isActive():
            self._moved.start()

    def let_go(self) -> None:
        if self._moved.isActive():
            self._moved.stop()
            self._follow()
        for pane in self.figure.panes:  # The pane that was pressed may be hidden by now.
            pane.vb.release()
        self._follow()

    def leaveEvent(self, event: QEvent) -> None:
        if not self._is_held:
            self._pixel = None
            self.pointed.emit("")
            self.redraw()

    def focusOutEvent(self, event: QFocusEvent) -> None:
        """End the gesture, since the release may never come and a spray must not run on."""
        self._space = False
        if self._is_editing:
            self.editing.document.commit()

    def _follow(self) -> None:
        if self._pixel is not None and self._has_scene:
            self._view_box_at(self._pixel).drag(self._pixel)
            self._show_pointer()

    def _show_pointer(self) -> None:
        pointer = self._pointer()
        if self._is_panning:
            self.viewport().setCursor(Qt.CursorShape.ClosedHandCursor)
        elif not self._is_editing:
            movable = self.tools.can_grab or self._space or not pointer.plot.frame.shows(pointer.pixel)
            self.viewport().setCursor(Qt.CursorShape.OpenHandCursor if movable else TOOLS[self.editing.tool].cursor)
        self.pointed.emit(_coordinates(pointer))
        if not self._pen.is_down:  # The pen repaints only its tip.
            self._refresh()

    def wheelEvent(self, event: QWheelEvent) -> None:
        self.settling.start()
        self._view_box_at(pixel_of(event)).scroll(event)

    def pinch(self, factor: float, event: QNativeGestureEvent) -> None:
        self.settling.start()
        pixel = pixel_of(event)
        self._view_box_at(pixel).zoom(factor, pixel)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape and self._is_editing:
            self.editing.document.cancel()
        elif event.key() == Qt.Key.Key_Escape and self.editing.selection:
            self.editing.select({})
        elif event.key() == Qt.Key.Key_Space:
            self._space = True
            self.viewport().setCursor(Qt.CursorShape.OpenHandCursor)
        elif event.key() in ARROWS and not self._is_editing:
            direction, fine = ARROWS[event.key()], bool(event.modifiers() & Qt.KeyboardModifier.ShiftModifier)
            if not self.tools.nudge(self.plots()[0], direction, fine):
                pixels = np.multiply(direction, (-1, 1)) * (_FINE_KEY_PIXELS if fine else _KEY_PIXELS)
                self._view_box_at(np.zeros(2)).pan(pixels)
        else:
            event.ignore()

    def keyReleaseEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Space and not event.isAutoRepeat():
            self._space = False
            self._follow()


def _coordinates(pointer: Pointer) -> str:
    problem, spans = pointer.plot.scene.problem, (100 / pointer.plot.frame.scale).tolist()
    values = enumerate(pointer.position.tolist())
    texts = [f"{axis_symbol(problem, k)} = {number_beside(value, spans[k], 5)}" for k, value in values]
    if plane := plane_of(pointer.plot.frame):
        whitened = zip(WHITENED_SYMBOLS, (plane.matrix @ pointer.position).tolist(), strict=True)
        texts += [f"{symbol} = {number_beside(value, 1, 3)}" for symbol, value in whitened]
    return "    ".join(texts)
