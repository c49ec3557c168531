"""The components of each class's mixture: curves over one feature, and ellipses in two and three."""

from functools import lru_cache

import numpy as np
from PySide6.QtCore import QRectF

from gdengine.classifier import Classifier
from gdengine.geometry.ellipses import contour
from gdengine.geometry.shading import curve_positions, curve_values
from gdengine.rivals.class_mixture import Density
from gdengine.rivals.mixture import MIXTURE, Mixture
from gdgui.explain.mixture import stage_text
from gdgui.model.rivals import MIXTURE_DASHES
from gdgui.model.scene import Scene
from gdgui.render import drawing
from gdgui.render.figure.frame import Frame
from gdgui.render.figure.item import P, Sketch
from gdgui.render.figure.layers.curves import pixels_of_curves
from gdgui.render.figure.layers.gaussians import CROSS
from gdgui.render.figure.layers.rivals import RivalItem
from gdgui.render.figure.placement import FAINT
from gdgui.render.figure.plot import Plot
from gdgui.render.figure.shapes import Aliased, Area, Clipped, Plate, Polylines, Segments, Shape, Text, path_of, stroked
from gdgui.render.style import Style

_CURVE_STEP = 4  # pixels
_FILL = 0.16  # the opacity of the area under a component's curve
_TINT = 0.09  # the opacity inside a component's ellipse
_RADIUS = 2  # of the one contour that is drawn
_ANGLES = np.linspace(0, 2 * np.pi, 96)
_CIRCLE = _RADIUS * np.column_stack([np.cos(_ANGLES), np.sin(_ANGLES)])
_FARTHEST_TINTED = 5000  # pixels; the corners of a larger ellipse's polygon would show
_MOST_DRAFTED_WIDE = 6  # ellipses; during a gesture more are one pixel wide, since Qt strokes wide dashes slowly
_ARM = 5  # of the cross at a mean, in the style's units


class MixtureItem(RivalItem[P]):
    """A part of the mixture's layer."""

    layer = "mixture"

    def inputs(self, plot: P) -> object:
        return plot.analysis, plot.scene.curves

    def build(self, plot: P, sketch: Sketch) -> None:
        self.add_fit(plot, sketch, MIXTURE, self.add_mixture)

    def add_mixture(self, plot: P, sketch: Sketch, mixture: Mixture) -> None:
        raise NotImplementedError


class ComponentCurves(MixtureItem):
    """Each class's curve under its mixture. Where the curves are densities, the components are shaded beneath."""

    def add_mixture(self, plot: Plot, sketch: Sketch, mixture: Mixture) -> None:
        frame, curves = plot.frame, plot.scene.curves
        if not plot.analysis.estimation.rank:
            return
        components = _all_components(plot, mixture)
        positions = curve_positions(components, *frame.view[:2], int(frame.width * plot.style.sharpness / _CURVE_STEP))
        shapes: list[Shape] = []
        if curves == "joint":
            owners = np.repeat(np.arange(len(mixture.densities)), mixture.components).tolist()
            traces = pixels_of_curves(frame, positions, curve_values(components, curves, positions))
            for position, trace in zip(owners, traces, strict=True):
                feet = [[trace[-1, 0], plot.baseline], [trace[0, 0], plot.baseline]]
                shapes.append(Area(path_of([np.vstack([trace, feet])]), drawing.colour(plot.colour(position), _FILL)))
        traces = pixels_of_curves(frame, positions, curve_values(mixture.rule, curves, positions))
        for position, trace in enumerate(traces):
            pen = drawing.pen(plot.line_colour(position), plot.style.width(1.6), MIXTURE_DASHES)
            shapes.append(Polylines([trace], pen))
            sketch.avoid(trace)
        sketch.add(Clipped(shapes, QRectF(frame.left, frame.top, frame.width, plot.baseline - frame.top + 2)))


def _all_components(plot: Plot, mixture: Mixture) -> Classifier:
    """The components as if each were a class, with the prior P(ωᵢ) πᵢₘ."""
    priors = [prior * density.weights for prior, density in zip(plot.analysis.priors, mixture.densities, strict=True)]
    return Classifier([each for density in mixture.densities for each in density.gaussians], np.concatenate(priors))


class ComponentContours(MixtureItem):
    def add_mixture(self, plot: Plot, sketch: Sketch, mixture: Mixture) -> None:
        style = plot.style
        is_thin = style.draft and sum(mixture.components) > _MOST_DRAFTED_WIDE
        width = 1 / style.pixel_ratio if is_thin else style.width(1.5)
        for position, density in enumerate(mixture.densities):
            ellipses = _ellipses(density, plot.colour(position), plot.text_colour(position), width, plot.frame, style)
            sketch.add(*ellipses.shapes)
            sketch.lines += ellipses.lines


@lru_cache(maxsize=32)  # A drag changes one class, and the others stay cached.
def _ellipses(density: Density, tint: str, ink: str, line_width: float, frame: Frame, style: Style) -> Sketch:
    """Each component's contour, tinted inside, and a cross at its mean."""
    sketch, (width, height) = Sketch(frame), frame.resolution
    size, pen = (width * style.sharpness, height * style.sharpness), drawing.pen(ink, line_width, MIXTURE_DASHES)
    for component in density.gaussians:
        ring = frame.to_pixels(component.mean + _CIRCLE @ component.axes)
        if np.abs(ring).max() < _FARTHEST_TINTED:
            sketch.add(Aliased(Area(path_of([ring]), drawing.colour(tint, _TINT)), smooth=style.export))
        pieces = [frame.to_pixels(piece) for piece in contour(component, _RADIUS, frame.view, size)]
        sketch.add(stroked(pieces, pen, style))
        sketch.avoid(*pieces, cost=FAINT)
    centres = frame.to_pixels(np.array([each.mean for each in density.gaussians]))
    arms = (centres[frame.shows(centres), None] + _ARM * style.unit * CROSS).reshape(-1, 2)
    sketch.add(Segments(arms, drawing.pen(style.palette.paper, style.width(4))))
    sketch.add(Segments(arms, drawing.pen(ink, style.width(1.8))))
    return sketch


class Iteration(MixtureItem):
    """How far EM has been played. It keeps to one corner, since a label that avoids lines would jump about."""

    @classmethod
    def is_on(cls, scene: Scene) -> bool:
        return super().is_on(scene) and scene.problem.em is not None

    def add_mixture(self, plot: Plot, sketch: Sketch, mixture: Mixture) -> None:
        if text := stage_text(mixture):
            size, palette, box = plot.style.text, plot.style.palette, plot.frame.box
            width = drawing.text_width(text, size, True) + size
            place = QRectF(box.left() + size / 3, box.top() + size / 3, width, 1.6 * size)
            sketch.taken.append(place)
            sketch.add(Plate(place, drawing.colour(palette.paper, 0.9), size / 3))
            sketch.add(Text(place.center().x(), place.center().y(), text, size, palette.ink, 0.5, bold=True))
