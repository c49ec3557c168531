"""The landscape on screen. It turns like the view of three features, and the tools work on its floor."""

from collections.abc import Callable
from dataclasses import dataclass, replace

import numpy as np
from PySide6.QtCore import QEasingCurve, QEvent, QRectF, Qt, QVariantAnimation, Signal
from PySide6.QtGui import QFocusEvent, QImage, QKeyEvent, QMouseEvent, QPainter

from gdengine.core.types import Floats
from gdengine.geometry.shading import Curves
from gdgui.base.i18n import tr
from gdgui.render.figure.failures import holding_failures
from gdgui.render.figure.frame import Frame
from gdgui.render.figure.landscape.pane import LOWEST_ELEVATION, Tilt
from gdgui.render.figure.landscape.plot import LandscapePlot
from gdgui.render.figure.layers.direction import Projection
from gdgui.render.figure.plot import Plot
from gdgui.render.figure.rendering import render_figure
from gdgui.render.figure.stack import is_landscape
from gdgui.render.style import Style
from gdgui.session.editing import Editing
from gdgui.ui.canvas.overlay import paint_overlay
from gdgui.ui.canvas.space_view import SpaceView
from gdgui.ui.canvas.tool_driver import ToolDriver
from gdgui.ui.canvas.tools import TOOLS
from gdgui.ui.canvas.tools.base import Pointer, has_moved, holds_shift, pixel_of

_TILT_TIME = 900  # milliseconds
_FADE = 0.12  # the share of that time in which the flat picture's axes and labels fade out
_EASING = QEasingCurve(QEasingCurve.Type.InOutSine)


@dataclass(frozen=True)
class _FlatPicture:
    """The picture at which a tilt starts or ends."""

    image: QImage
    frames: list[Frame]  # of its panes
    quantity: Curves  # of the landscape at the other end


class LandscapeView(SpaceView):
    flattened = Signal()  # The tilt back to the flat picture has ended.
    lowest_elevation = LOWEST_ELEVATION

    def __init__(self, editing: Editing, canvas_style: Callable[[], Style]) -> None:
        super().__init__(editing, canvas_style)
        self.tools = ToolDriver(self, editing, self._pointer)
        self.label_mover.is_covered = self._can_grab
        self.tilting = QVariantAnimation(self, startValue=0.0, endValue=1.0, duration=_TILT_TIME)
        self.tilting.valueChanged.connect(self.redraw)
        self.tilting.finished.connect(self.stop_tilting)
        self._flat: _FlatPicture | None = None
        self._pixel, self._shift, self._pane = np.zeros(2), False, 0
        self._clicked: Floats | None = None  # the pixel of a press that has not moved yet
        self._is_pointed_at = False  # Handles show only while the pointer is over the view.
        self.setAccessibleName(tr("Landscape"))

    @property
    def is_tilting(self) -> bool:
        return self._flat is not None

    def tilt(self, quantity: Curves, up: bool) -> None:
        """Raise the landscape out of the flat picture, or lower it. A tilt that is under way is reversed."""
        style, flat = self._canvas_style(), replace(self.editing.scene, landscape=None, whitened=None)
        image = QImage(self.size() * style.pixel_ratio, QImage.Format.Format_RGB32)
        image.setDevicePixelRatio(style.pixel_ratio)
        with QPainter(image) as painter:
            render_figure(painter, QRectF(self.rect()), flat, style)
        frames = [plot.frame for plot in self.figure.arrange(QRectF(self.rect()), flat, style)]
        self._flat = _FlatPicture(image, frames, quantity)
        self.tilting.setDirection(self.tilting.Direction.Forward if up else self.tilting.Direction.Backward)
        self.tilting.start()

    def stop_tilting(self) -> None:
        self.tilting.stop()
        self._flat = None
        self.redraw()
        if not is_landscape(self.editing.scene):
            self.flattened.emit()

    def figure_style(self) -> Style:
        style = super().figure_style()
        return replace(style, draft=style.draft or self.is_tilting)

    def plots(self, style: Style | None = None) -> list[Plot]:
        if self._flat is None:
            return super().plots(style)
        scene = replace(self.editing.scene, landscape=self._flat.quantity)
        share = _EASING.valueForProgress(self.tilting.currentValue())
        tilts = [Tilt(share, frame) for frame in self._flat.frames]
        return self.figure.arrange(QRectF(self.rect()), scene, style or self.figure_style(), tilts)

    @holding_failures
    def drawForeground(self, painter: QPainter, exposed: QRectF) -> None:
        if self._flat and (opacity := 1 - self.tilting.currentValue() / _FADE) > 0:
            painter.setOpacity(opacity)
            painter.drawImage(0, 0, self._flat.image)
        elif not self._flat and self._is_pointed_at and not self.is_turning:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            for plot in self.figure.plots:
                if plot.analysis.members and isinstance(plot, LandscapePlot):
                    painter.setClipPath(plot.frame.part_in_sight)
                paint_overlay(painter, plot, self.editing, handles=True)

    def _pointer(self) -> Pointer:
        """The pointer, in the pane under it or in the one where the gesture began."""
        plots = self.plots()
        if not self.tools.drag:
            self._pane = next((k for k, plot in enumerate(plots) if plot.frame.box.contains(*self._pixel)), 0)
        plot, pixel, grid = plots[self._pane], self._pixel, self.editing.snap and not self._shift
        if Projection.is_on(plot.scene) and isinstance(plot, LandscapePlot):  # Its handles are in flat pixels.
            pixel, plot = plot.frame.flat.to_pixels(plot.frame.to_data(pixel)), plot.flat
        return Pointer(plot, pixel, self._shift, grid, grid and TOOLS[self.editing.tool].snaps)

    @property
    def _is_on_floor(self) -> bool:
        floors = (plot.frame for plot in self.plots() if isinstance(plot, LandscapePlot))
        return not self.is_tilting and any(floor.is_in_sight(self._pixel) for floor in floors)

    def _can_grab(self) -> bool:
        return self._is_on_floor and TOOLS[self.editing.tool].can_grab(self.editing, self._pointer())

    def _note(self, event: QMouseEvent) -> None:
        self._pixel = pixel_of(event)
        self._shift = holds_shift(event)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        """A drag that starts on a point, a mean or a handle moves it. Any other turns the landscape."""
        if self.tools.drag or self.is_tilting:
            return
        self._note(event)
        left = event.button() == Qt.MouseButton.LeftButton
        if left and self._can_grab():
            self.tools.press(event.button())
        else:
            self._clicked = self._pixel if left else None
            super().mousePressEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        self._note(event)
        if not self._is_pointed_at:
            self._is_pointed_at = True
            self.redraw()
        if self._clicked is not None and not has_moved(self._clicked, self._pixel):
            return
        self._clicked = None
        if self.is_turning:
            super().mouseMoveEvent(event)
        elif self.tools.drag:
            self.tools.follow()
        else:
            cursors = Qt.CursorShape
            self.viewport().setCursor(cursors.SizeAllCursor if self._can_grab() else cursors.OpenHandCursor)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        """A click on the floor goes to the tool, as in the flat picture."""
        super().mouseReleaseEvent(event)
        if event.buttons():
            return
        clicked, self._clicked = self._clicked is not None, None
        if clicked and self._is_on_floor:
            self.tools.press(Qt.MouseButton.LeftButton)
        if self.tools.drag:
            self.tools.release()

    def leaveEvent(self, event: QEvent) -> None:
        self._is_pointed_at = False
        self.redraw()

    def focusOutEvent(self, event: QFocusEvent) -> None:
        if self.tools.drag:  # The release may never come.
            self.tools.release()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape and self.tools.drag:
            self.editing.document.cancel()
        else:
            super().keyPressEvent(event)
