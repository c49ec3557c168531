"""The components of each class's mixture: curves over one feature, and ellipses in two and three."""

from functools import partial

import numpy as np
from PySide6.QtCore import QRectF

from gdengine.classifier import Classifier
from gdengine.geometry.shading import curve_positions, curve_values
from gdengine.rivals import can_learn
from gdengine.rivals.mixture import MIXTURE, Mixture
from gdgui.base.i18n import tr
from gdgui.explain.mixture import stage_text
from gdgui.model.rivals import MIXTURE_DASHES
from gdgui.model.scene import Scene
from gdgui.render import drawing
from gdgui.render.figure.item import LayerItem, P, Sketch
from gdgui.render.figure.labels import Label
from gdgui.render.figure.layers.curves import pixels_of_curves
from gdgui.render.figure.layers.gaussians import CROSS, ContourStyle, add_contours
from gdgui.render.figure.layers.radii import RADII
from gdgui.render.figure.plot import Plot
from gdgui.render.figure.shapes import Area, Clipped, Polylines, Segments, Shape, path_of

_CURVE_STEP = 4  # pixels
_FILL = 0.16  # the opacity of the area under a component's curve


class MixtureItem(LayerItem[P]):
    """A part of the mixture's layer. A fit that is too slow for a frame is made in the background."""

    layer = "mixture"

    def inputs(self, plot: P) -> object:
        return plot.analysis, plot.scene.curves

    def build(self, plot: P, sketch: Sketch) -> None:
        if not (plot.style.export or MIXTURE.is_quick(plot.analysis)):
            sketch.deferred = partial(MIXTURE.fitted, plot.analysis)
        elif mixture := MIXTURE.fitted(plot.analysis):
            self.add_mixture(plot, sketch, mixture)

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
    @staticmethod
    def remark(scene: Scene, foreseen: bool) -> str:
        shown = not scene.analysis.is_given if foreseen else can_learn(scene.analysis)
        return tr("its components at r = 1, 2") if shown else ""

    def add_mixture(self, plot: Plot, sketch: Sketch, mixture: Mixture) -> None:
        for position, density in enumerate(mixture.densities):
            look = ContourStyle(plot.text_colour(position), MIXTURE_DASHES, radii=RADII[:2])
            for component in density.gaussians:
                add_contours(plot, sketch, component, look)
            centres = plot.to_pixels(np.array([each.mean for each in density.gaussians]))
            arms = centres[plot.frame.shows(centres), None] + 4.5 * plot.style.unit * CROSS
            sketch.add(Segments(arms.reshape(-1, 2), drawing.pen(look.ink, plot.style.width(1.8))))


class Iteration(MixtureItem):
    """How far EM has been played, in a corner of the pane."""

    @classmethod
    def is_on(cls, scene: Scene) -> bool:
        return super().is_on(scene) and scene.problem.em is not None

    def add_mixture(self, plot: Plot, sketch: Sketch, mixture: Mixture) -> None:
        if text := stage_text(mixture):
            corner = np.array([plot.frame.box.left() + 1, plot.frame.box.top() + 1])
            sketch.ask(Label(corner, text, plot.style.palette.ink, bold=True))
