"""Answers to an exercise, drawn over its figure: the right ones solid, and the student's dotted."""

from collections.abc import Sequence

import numpy as np
from PySide6.QtCore import QRectF
from PySide6.QtGui import QPen

from gdengine.classifier import Classifier, DecisionRule
from gdengine.core.gaussian import Gaussian
from gdengine.core.types import Floats
from gdengine.geometry.ellipses import contour
from gdengine.geometry.lines import intervals
from gdgui.base.symbols import moment_label
from gdgui.explain.practice.picture import Drawn, Picture
from gdgui.render import drawing
from gdgui.render.figure.item import LayerGroup, Sketch, place_labels
from gdgui.render.figure.labels import Label
from gdgui.render.figure.layers.curves import add_thresholds, traces_of
from gdgui.render.figure.layers.gaussians import CROSS
from gdgui.render.figure.layers.regions import add_curves
from gdgui.render.figure.plot import Plot
from gdgui.render.figure.shapes import Clipped, Outline, Polylines, Segments, Shape
from gdgui.render.figure.space.classes import ellipsoid_of
from gdgui.render.figure.space.plot import SpacePlot
from gdgui.render.figure.space.surfaces import joined_edges

_CONTOURS = ((1, 1.8), (2, 1.1))  # the radius of each, and the width of its line
_DOTS_WIDER = 1.6  # A thin line of dots would be too faint.
_FARTHEST = 1e4  # pixels across; Qt would walk every dash of a larger ellipsoid


def answer_shapes(plot: Plot, layers: LayerGroup, picture: Picture) -> Shape:
    """Their labels keep off what the figure's `layers` have drawn."""
    sketch = Sketch(plot.frame)
    for item in layers.items.values():
        sketch.markers += item.sketch.markers if item.sketch else []
    _add(plot, sketch, picture.right, ())
    _add(plot, sketch, picture.typed, drawing.DOTTED)
    taken: Sequence[QRectF] = [label.box for label in layers.placed]
    return Clipped([*sketch.shapes, *place_labels(plot, [sketch], taken).shapes], plot.frame.box)


def _add(plot: Plot, sketch: Sketch, drawn: Drawn, dashes: drawing.Dashes) -> None:
    for position, gaussian in drawn.gaussians.items():
        _add_gaussian(plot, sketch, position, gaussian, dashes)
    for equation in drawn.boundaries:
        _add_boundary(plot, sketch, equation.rule, drawing.pen(plot.style.palette.ink, plot.style.width(2.2), dashes))
    for position, mean in drawn.means.items():
        _add_mean(plot, sketch, position, mean, is_typed=bool(dashes))


def _add_gaussian(plot: Plot, sketch: Sketch, position: int, gaussian: Gaussian, dashes: drawing.Dashes) -> None:
    frame, style, ink = plot.frame, plot.style, plot.line_colour(position)
    if isinstance(plot, SpacePlot):
        outline = ellipsoid_of(gaussian, plot.camera)[1]
        if outline.length() < _FARTHEST:
            sketch.add(Outline(outline, drawing.pen(ink, style.width(1.8), dashes)))
    elif plot.dimension == 1:
        priors = plot.analysis.priors
        trace = traces_of(plot, Classifier([gaussian] * len(priors), priors), *frame.view[:2])[position]
        sketch.add(Polylines([trace], drawing.pen(ink, style.width(2.2), dashes)))
    else:
        heavier = _DOTS_WIDER if dashes else 1
        for radius, width in _CONTOURS:
            pieces = contour(
                gaussian, radius, frame.view, (frame.width * style.sharpness, frame.height * style.sharpness)
            )
            lines = [frame.to_pixels(piece) for piece in pieces]
            sketch.add(Polylines(lines, drawing.pen(ink, style.width(width * heavier), dashes)))
            for line in lines:
                sketch.avoid(line)


def _add_boundary(plot: Plot, sketch: Sketch, rule: DecisionRule, pen: QPen) -> None:
    if isinstance(plot, SpacePlot):
        if surface := plot.surface_of(rule):
            ruling, _, edges = surface.ruling
            # A closed surface has no rim to show dots, so a typed one is ruled in another colour.
            ink = plot.style.palette.accent if pen.dashPattern() else plot.style.palette.ink
            sketch.add(Segments(plot.camera.pixels(ruling)[edges], drawing.pen(ink, 1, alpha=0.5)))
            sketch.add(joined_edges(plot.camera.pixels(surface.mesh.points), surface.rim, pen))
    elif plot.dimension == 1:
        add_thresholds(plot, sketch, [start for start, _, _ in intervals(rule, *plot.frame.view[:2])[1:]], pen)
    else:
        add_curves(plot, sketch, [arc.points for arc in plot.partition_of(rule).arcs], pen)


def _add_mean(plot: Plot, sketch: Sketch, position: int, mean: Floats, is_typed: bool) -> None:
    """A typed mean has a lighter cross, and a question mark."""
    style, ink, at = plot.style, plot.text_colour(position), plot.to_pixels(mean[np.newaxis])[0]
    if not plot.frame.shows(at):
        return
    ends = at + 7 * style.unit * CROSS
    sketch.add(Segments(ends, drawing.pen(style.palette.paper, style.width(4.5))))
    sketch.add(Segments(ends, drawing.pen(ink, style.width(1.5 if is_typed else 2.6))))
    sketch.reserve(at, 6 * style.unit)
    text = moment_label("μ", plot.scene.problem, position) + "?" * is_typed
    sketch.ask(Label(at, text, ink, gap=10, bold=not is_typed))
