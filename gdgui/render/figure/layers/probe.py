"""The test point, and its distances to the means."""

import numpy as np

from gdengine.core.types import Floats
from gdengine.worked.probe import Reading
from gdgui.base.notation import number
from gdgui.explain.probe import decision_label, reading_of
from gdgui.model.scene import Scene
from gdgui.render import drawing
from gdgui.render.figure.item import LayerItem, Sketch
from gdgui.render.figure.labels import Label
from gdgui.render.figure.layers.gaussians import mean_pixels
from gdgui.render.figure.plot import Plot
from gdgui.render.figure.shapes import Circles
from gdgui.render.figure.whitened import plane_of

_ALONG = (0.5, 0.65, 0.35, 0.8)  # the shares of the way to a mean at which its distance may be written


def is_undecided(scene: Scene) -> bool:
    return "undecided" in scene.layers


def is_shown(scene: Scene) -> bool:
    """Whether the probe shows, as a point or as a line."""
    return scene.probe is not None and ("probe" in scene.layers or is_undecided(scene))


class Probe(LayerItem):
    """The test point. The layer "undecided" shows it too, but without its class, to pose a question."""

    layer, needs_classes = "probe", False

    @classmethod
    def is_on(cls, scene: Scene) -> bool:
        return is_shown(scene) and scene.full_probe is not None

    def inputs(self, plot: Plot) -> object:
        return plot.analysis, plot.scene.probe, is_undecided(plot.scene)

    def build(self, plot: Plot, sketch: Sketch) -> None:
        style, at = plot.style, plot.to_pixels(np.array(plot.scene.probe))
        if not plot.frame.shows(at):
            return
        reading = None if is_undecided(plot.scene) else reading_of(plot.scene)
        ink, text = style.palette.ink, "x"
        fill = plot.colour(reading.decision) if reading and not reading.tied else style.palette.muted
        if reading and len(plot.analysis.members) > 1:
            text = f"x → {decision_label(plot.scene, reading)}"
        if plot.dimension == 1:
            sketch.line(at, np.array([at[0], plot.frame.top]), drawing.guide_pen(ink, style))
        centre, paper = [at.tolist()], drawing.colour(style.palette.paper)
        sketch.add(Circles(centre, 9 * style.unit, drawing.pen(ink, style.width(2)), paper))
        sketch.add(Circles(centre, 5 * style.unit, drawing.pen(fill, style.width(0.5)), drawing.colour(fill)))
        sketch.reserve(at, 9 * style.unit)
        sketch.ask(Label(at, text, ink, gap=14, bold=True, key="probe"))


def _nearest_to_means(plot: Plot, reading: Reading) -> Floats:
    """(c, d): where each distance starts. That is the probe or, if it lacks a feature, the nearest of its points."""
    plane = plane_of(plot.frame)
    return reading.nearest_to_means(plane.matrix if plane else None)


class Distances(LayerItem):
    layer = "distances"

    @classmethod
    def is_on(cls, scene: Scene) -> bool:
        return is_shown(scene) and super().is_on(scene)

    def inputs(self, plot: Plot) -> object:
        return plot.analysis, plot.scene.probe, is_undecided(plot.scene)

    def build(self, plot: Plot, sketch: Sketch) -> None:
        reading = reading_of(plot.scene)
        assert reading
        starts = plot.to_pixels(_nearest_to_means(plot, reading))
        for position, (at, mean) in enumerate(zip(starts, mean_pixels(plot), strict=True)):
            wins = position == reading.decision and not is_undecided(plot.scene)
            width = plot.style.width(3) if wins else plot.style.hairline
            sketch.line(at, mean, drawing.pen(plot.text_colour(position), width))


class DistanceLabels(Distances):
    """The distances to the nearest means. They give way to the labels of the probe and of the means."""

    def build(self, plot: Plot, sketch: Sketch) -> None:
        reading = reading_of(plot.scene)
        assert reading
        nearest_points = _nearest_to_means(plot, reading)
        starts, means = plot.to_pixels(nearest_points), mean_pixels(plot)
        plane = plane_of(plot.frame)
        if plot.frame.sides and not plane:  # While the plane deforms, the lines have neither length.
            return
        brief = plot.analysis.covariance_model.spherical and not plane  # there r is the same distance in other units
        length, lengths = "‖x − μ‖", reading.euclidean
        if plane:
            length, lengths = "‖A(x − μ)‖", plane.lengths(nearest_points - plot.analysis.classifier.means)
        nearest = np.argsort(reading.mahalanobis)[: 4 if brief else 2].tolist()
        for position in dict.fromkeys([*nearest, int(lengths.argmin())]):
            text = number(lengths[position], 3)
            if not brief:
                text = f"{length} = {text}\nr = {number(reading.mahalanobis[position], 3)}"
            middle, *others = starts[position] + np.outer(_ALONG, means[position] - starts[position])
            key = f"distance {plot.analysis.active[position] + 1}"
            sketch.ask(Label(middle, text, plot.text_colour(position), gap=5, key=key, others=others))
