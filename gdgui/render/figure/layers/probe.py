"""The test point, and its distances to the means."""

import numpy as np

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


def _is_undecided(scene: Scene) -> bool:
    return "undecided" in scene.layers


class Probe(LayerItem):
    """The test point. The layer "undecided" shows it too, but without its class, to pose a question."""

    layer, needs_classes = "probe", False

    @classmethod
    def is_on(cls, scene: Scene) -> bool:
        return scene.probe is not None and (super().is_on(scene) or _is_undecided(scene))

    def inputs(self, plot: Plot) -> object:
        return plot.analysis, plot.scene.probe, _is_undecided(plot.scene)

    def build(self, plot: Plot, sketch: Sketch) -> None:
        style, at = plot.style, plot.to_pixels(np.array(plot.scene.probe))
        if not plot.frame.shows(at):
            return
        reading = None if _is_undecided(plot.scene) else reading_of(plot.scene)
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


class Distances(LayerItem):
    layer = "distances"

    @classmethod
    def is_on(cls, scene: Scene) -> bool:
        return Probe.is_on(scene) and super().is_on(scene)

    def inputs(self, plot: Plot) -> object:
        return plot.analysis, plot.scene.probe, _is_undecided(plot.scene)

    def build(self, plot: Plot, sketch: Sketch) -> None:
        reading = reading_of(plot.scene)
        assert reading
        at = plot.to_pixels(reading.point)
        for position, mean in enumerate(mean_pixels(plot)):
            wins = position == reading.decision and not _is_undecided(plot.scene)
            width = plot.style.width(3) if wins else plot.style.hairline
            sketch.line(at, mean, drawing.pen(plot.text_colour(position), width))


class DistanceLabels(Distances):
    """The distances to the nearest means. They give way to the labels of the probe and of the means."""

    def build(self, plot: Plot, sketch: Sketch) -> None:
        reading = reading_of(plot.scene)
        assert reading
        at, means = plot.to_pixels(reading.point), mean_pixels(plot)
        plane = plane_of(plot.frame)
        if plot.frame.sides and not plane:  # While the plane deforms, the lines have neither length.
            return
        brief = plot.analysis.covariance_model.spherical and not plane  # there r is the same distance in other units
        length, lengths = "‖x − μ‖", reading.euclidean
        if plane:
            length, lengths = "‖A(x − μ)‖", plane.lengths(reading.point - plot.analysis.classifier.means)
        nearest = np.argsort(reading.mahalanobis)[: 4 if brief else 2].tolist()
        for position in dict.fromkeys([*nearest, int(lengths.argmin())]):
            text = number(lengths[position], 3)
            if not brief:
                text = f"{length} = {text}\nr = {number(reading.mahalanobis[position], 3)}"
            middle, *others = at + np.outer(_ALONG, means[position] - at)
            key = f"distance {plot.analysis.active[position] + 1}"
            sketch.ask(Label(middle, text, plot.text_colour(position), gap=5, key=key, others=others))
