"""Panning and zooming. They change the viewpoint only, so they are no edits and recompute no analysis."""

from dataclasses import replace

import numpy as np
from PySide6.QtCore import Qt
from PySide6.QtGui import QWheelEvent

from gdengine.basics import Floats
from gdgui.model.scene import Scene, Viewpoint
from gdgui.render.figure.frame import shifted, zoomed
from gdgui.render.figure.plot import Plot

PER_NOTCH = 1.2
_CAMERA_ZOOMS = (0.2, 8.0)


def panned(plot: Plot, pixels: Floats) -> Viewpoint:
    """The picture follows the hand by `pixels`."""
    viewpoint = plot.scene.viewpoint
    return replace(viewpoint, view=shifted(viewpoint.view, pixels / plot.frame.scale * (-1, plot.dimension > 1)))


def zoomed_at(plot: Plot, pixel: Floats, factor: float) -> Viewpoint:
    """A factor over 1 moves closer. With free scales, zooming over an axis's labels stretches that axis alone."""
    viewpoint, frame = plot.scene.viewpoint, plot.frame
    across, up = True, plot.dimension > 1
    if up and not viewpoint.equal_scales:
        across, up = pixel[0] >= frame.left, pixel[1] <= frame.top + frame.height
    factors = (1 / factor if across else 1.0, 1 / factor if up else 1.0)
    return replace(viewpoint, view=zoomed(viewpoint.view, frame.to_data(pixel), factors))


def zoomed_centrally(scene: Scene, factor: float) -> Viewpoint:
    viewpoint, d = scene.viewpoint, scene.problem.dimension
    if d == 3:
        zoom = min(max(viewpoint.camera[2] * factor, _CAMERA_ZOOMS[0]), _CAMERA_ZOOMS[1])
        return replace(viewpoint, camera=(*viewpoint.camera[:2], zoom))
    centre = np.reshape(viewpoint.view, (2, 2)).mean(axis=1)
    return replace(viewpoint, view=zoomed(viewpoint.view, centre, (1 / factor, 1 / factor if d > 1 else 1.0)))


def wheeled(plot: Plot, event: QWheelEvent) -> Viewpoint:
    """A wheel zooms. Two fingers on a trackpad pan, or zoom with Ctrl, which is how Windows reports a pinch."""
    turn, slide = event.angleDelta(), event.pixelDelta()
    if not event.modifiers() & Qt.KeyboardModifier.ControlModifier:
        if event.phase() != Qt.ScrollPhase.NoScrollPhase and not slide.isNull():
            return panned(plot, np.array(slide.toTuple(), dtype=float))
        if abs(turn.x()) > abs(turn.y()):
            return panned(plot, np.array([turn.x() / 2, 0]))
    return zoomed_at(plot, np.array(event.position().toTuple()), PER_NOTCH ** (turn.y() / 120))
