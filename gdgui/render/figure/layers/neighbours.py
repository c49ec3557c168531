"""The probe's nearest neighbours: a line to each, and the circle that holds them."""

from functools import partial

import numpy as np

from gdengine.core.types import Floats
from gdengine.rivals.neighbours import NEIGHBOURS
from gdgui.explain.neighbours import probed
from gdgui.model.scene import Scene
from gdgui.render import drawing
from gdgui.render.figure.item import LayerItem, Sketch
from gdgui.render.figure.layers.probe import Probe
from gdgui.render.figure.plot import Plot
from gdgui.render.figure.shapes import Circles, Polylines

_RING = 8  # the radius of the ring round a neighbour, in units of the style
_WIDEST_CIRCLE = 4  # in frames
_TURN = np.linspace(0, 2 * np.pi, 181)
_CIRCLE = np.column_stack([np.cos(_TURN), np.sin(_TURN)])


class Neighbours(LayerItem):
    layer = "knn"

    @classmethod
    def is_on(cls, scene: Scene) -> bool:
        return Probe.is_on(scene) and probed(scene) is not None

    def inputs(self, plot: Plot) -> object:
        return plot.analysis, plot.scene.probe

    def build(self, plot: Plot, sketch: Sketch) -> None:
        if not (plot.style.export or NEIGHBOURS.is_quick(plot.analysis)):
            sketch.deferred = partial(NEIGHBOURS.fitted, plot.analysis)
            return
        point, fit, style = probed(plot.scene), NEIGHBOURS.fitted(plot.analysis), plot.style
        assert point is not None and fit
        near, at = fit.around(point), plot.to_pixels(point)
        if plot.dimension == 2:
            _add_circle(plot, sketch, point + _CIRCLE * near.radius * fit.scale)
        for position, index in enumerate(plot.analysis.active):
            pixels = plot.to_pixels(near.places[near.counts[:, position] > 0], index)
            pen = drawing.pen(plot.text_colour(position), style.width(1.5))
            for each in pixels:
                sketch.line(at, each, pen)
            if shown := [each.tolist() for each in pixels if plot.frame.shows(each)]:
                sketch.add(Circles(shown, _RING * style.unit, pen, drawing.colour(style.palette.paper)))


def _add_circle(plot: Plot, sketch: Sketch, points: Floats) -> None:
    pixels, pen = plot.to_pixels(points), drawing.guide_pen(plot.style.palette.ink, plot.style)
    # A circle that is far larger than the frame would be a coarse polygon, and lose its place in Qt's transforms.
    if np.ptp(pixels, axis=0).max() <= _WIDEST_CIRCLE * max(plot.frame.width, plot.frame.height):
        sketch.add(Polylines([pixels], pen))
