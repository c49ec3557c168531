"""The view box of a canvas on screen: it pans and zooms, and hands other drags to the tool.

Navigation changes the viewpoint only, so it is no edit and recomputes no analysis.
"""

from dataclasses import replace

import numpy as np
from PySide6.QtCore import Qt
from PySide6.QtGui import QWheelEvent

from gdengine.core.types import DEEPEST_ZOOM, LARGEST_VALUE, SMALLEST_SPREAD, Floats, View
from gdgui.model.comparing import has_equal_scales
from gdgui.render.figure.axes import FramedViewBox
from gdgui.session.editing import Editing
from gdgui.ui.canvas.tool_driver import ToolDriver
from gdgui.ui.canvas.tools.base import pixel_of

PER_NOTCH = 1.2  # the zoom for each notch of a wheel
NOTCH = 120  # in the units of a wheel event
_WIDEST, _NARROWEST = LARGEST_VALUE / 1e3, SMALLEST_SPREAD * 1e6


class CanvasViewBox(FramedViewBox):
    """Its target range is the scene's view. Pixels are the canvas's, so gestures may begin on the axes too."""

    def __init__(self, editing: Editing, tools: ToolDriver) -> None:
        super().__init__()
        self._editing, self._tools = editing, tools
        self.pan_from: Floats | None = None  # the pixel that a pan under way has reached
        self.sigRangeChangedManually.connect(self._tell_scene)

    def press(self, pixel: Floats, button: Qt.MouseButton, pan_only: bool) -> None:
        """Offer a press inside the frame to the tool. Any press that it does not take begins a pan."""
        if pan_only or not self.frame().shows(pixel) or not self._tools.press(button):
            self.pan_from = pixel

    def drag(self, pixel: Floats) -> None:
        if self.pan_from is None:
            self._tools.follow()
        else:
            pixels, self.pan_from = pixel - self.pan_from, pixel
            self.pan(pixels)

    def release(self) -> None:
        self.pan_from = None
        self._tools.release()

    def scroll(self, event: QWheelEvent) -> None:
        """A wheel zooms. Two fingers on a trackpad pan, or zoom with Ctrl, which is how Windows reports a pinch."""
        turn, slide = event.angleDelta(), event.pixelDelta()
        may_pan = not event.modifiers() & Qt.KeyboardModifier.ControlModifier
        if may_pan and event.phase() != Qt.ScrollPhase.NoScrollPhase and not slide.isNull():
            self.pan(np.array(slide.toTuple(), dtype=float))
        elif may_pan and abs(turn.x()) > abs(turn.y()):
            self.pan(np.array([turn.x() / 2, 0]))
        else:
            self.zoom(PER_NOTCH ** (turn.y() / NOTCH), pixel_of(event))

    def pan(self, pixels: Floats) -> None:
        """Move the picture by `pixels`."""
        left, down = np.linalg.solve(self.frame().stretch, pixels * (-1, 1)).tolist()
        self.translateBy((left, down * self._is_plane))
        self.sigRangeChangedManually.emit([True, self._is_plane])

    def zoom(self, factor: float, pixel: Floats | None = None) -> None:
        """Zoom about a pixel or the centre, as far as floats allow. A factor over 1 moves closer.

        With free scales, zooming over an axis's labels stretches that axis alone.
        """
        frame, axes = self.frame(), [True, self._is_plane]
        if pixel is not None and self._is_plane and not has_equal_scales(self._editing.scene):
            axes = [bool(pixel[0] >= frame.left), bool(pixel[1] <= frame.top + frame.height)]
        centre = self.targetRect().center().toTuple() if pixel is None else frame.to_data(pixel).tolist()
        ranges = zip(self.targetRange(), centre, axes, strict=True)
        if all(_can_zoom(low, high, about, factor) for (low, high), about, zoomed in ranges if zoomed):
            self.scaleBy([1 / factor if zoomed else 1.0 for zoomed in axes], centre)
            self.sigRangeChangedManually.emit(axes)

    @property
    def _is_plane(self) -> bool:
        return self._editing.scene.problem.dimension == 2

    def _tell_scene(self) -> None:
        viewpoint, (across, up) = self._editing.scene.viewpoint, self.targetRange()
        view: View = (*resolvable(*across), *(resolvable(*up) if self._is_plane else viewpoint.view[2:]))
        self._editing.document.look_from(replace(viewpoint, view=view))


def _can_zoom(low: float, high: float, about: float, factor: float) -> bool:
    farthest = max(abs(about + (end - about) / factor) for end in (low, high))
    if factor < 1:
        return farthest <= _WIDEST
    return (high - low) / factor >= max(farthest * DEEPEST_ZOOM, _NARROWEST)


def resolvable(low: float, high: float) -> tuple[float, float]:
    """The range, widened as much as floats need to tell its ends apart far from the origin."""
    return float(low), float(max(high, low + DEEPEST_ZOOM * abs(low)))
