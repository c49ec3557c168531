"""The hills: each region's colour, then light and shade over them all, then their lines."""

from collections.abc import Iterator

import numpy as np

from gdengine.classifier import Classifier
from gdengine.core.types import REJECT, Floats, Mask, weakly_cached
from gdengine.landscape.horizon import Draped
from gdgui.base.symbols import class_label
from gdgui.explain import wording
from gdgui.model.scene import Scene
from gdgui.render import drawing
from gdgui.render.figure.item import LayerItem, Sketch
from gdgui.render.figure.labels import Label
from gdgui.render.figure.landscape.light import light_and_shade, side_colour
from gdgui.render.figure.landscape.plot import LandscapePlot, compact
from gdgui.render.figure.layers import missing, probe
from gdgui.render.figure.layers.gaussians import mean_pixels
from gdgui.render.figure.placement import BOUNDARY, POINT
from gdgui.render.figure.shapes import Aliased, Area, Circles, Polylines, Shape, path_of, stroked
from gdgui.render.figure.ticks import multiples, round_step

_GREYS, _REJECT_GREY = ("#f5f5f5", "#c9c9c9", "#e0e0e0", "#b2b2b2"), "#8f8f8f"
_WIRES = 28  # across the floor's longer side, at most
_PROFILE_POINTS = 400
_MOST_NAMED = 6  # classes; with more, the names would cover neighbouring hills
_OPAQUE_AT = 0.5  # the lift by which the hills have faded in


class Hills(LayerItem[LandscapePlot]):
    @staticmethod
    def remark(scene: Scene, foreseen: bool) -> str:
        return wording.features_summary(scene.problem)

    def inputs(self, plot: LandscapePlot) -> object:
        return plot.analysis, plot.scene.layers, plot.scene.landscape, plot.camera

    def build(self, plot: LandscapePlot, sketch: Sketch) -> None:
        self.setOpacity(min(plot.lift / _OPAQUE_AT, 1))
        light = light_and_shade(plot)  # first, so that OpenGL draws it while the rest is computed
        sketch.add(*_valley_fills(plot), *_colours(plot), *light, *_sides(plot), *_lines(plot, sketch))


class ProbeMark(LayerItem[LandscapePlot]):
    """The point at which the probe's stem meets the surface, unless a hill hides it."""

    layer = "probe"
    is_on = probe.Probe.is_on

    def build(self, plot: LandscapePlot, sketch: Sketch) -> None:
        point, style = np.array([plot.scene.probe]), plot.style
        if plot.frame.shows(plot.to_pixels(point))[0] and plot.landscape.drape([point]).shows[0]:
            pen, fill = drawing.pen(style.palette.paper, style.width(1.4)), drawing.colour(style.palette.ink)
            sketch.add(Circles(plot.pixels_over(point).tolist(), 4.5 * style.unit, pen, fill))


class ProbeProfile(LayerItem[LandscapePlot]):
    """The surface along a probe that lacks a feature. On the joint densities, a marginal is the area under a hill."""

    layer = "probe"
    is_on = missing.Line.is_on

    def build(self, plot: LandscapePlot, sketch: Sketch) -> None:
        if not len(ends := missing.outline(plot)):
            return
        points = np.linspace(ends[0], ends[1], _PROFILE_POINTS)
        draped = plot.in_pixels(plot.landscape.drape([points]))
        missing.draw_line(plot, sketch, draped.visible_parts())
        if reading := missing.decided(plot):
            point = reading.filled.point[None]
            if plot.frame.shows(plot.to_pixels(point))[0] and plot.landscape.drape([point]).shows[0]:
                missing.mark_filled(plot, sketch, reading, plot.pixels_over(point)[0])
        missing.name_line(plot, sketch, draped.positions[draped.shows])


class SummitNames(LayerItem[LandscapePlot]):
    """A class's name over its mean, if the class is decided there and no hill hides it."""

    layer = "regions"

    @classmethod
    def is_on(cls, scene: Scene) -> bool:
        return scene.landscape == "joint" and len(scene.looks) <= _MOST_NAMED and super().is_on(scene)

    def inputs(self, plot: LandscapePlot) -> object:
        return plot.analysis, plot.camera

    def build(self, plot: LandscapePlot, sketch: Sketch) -> None:
        if plot.lift < 1:
            return
        summits, is_on_floor = plot.drapery.means, plot.frame.shows(mean_pixels(plot))
        for position in np.flatnonzero(_wins_at_mean(plot.analysis.classifier) & is_on_floor & summits.shows).tolist():
            at, index, ink = summits.positions[position], plot.analysis.active[position], plot.text_colour(position)
            name = class_label(plot.scene.problem, index)
            sketch.reserve(np.add(at, (0, plot.style.text)), plot.style.text)  # keeps the name off the hill
            sketch.ask(Label(at, name, ink, gap=5, bold=True, key=f"summit {index + 1}"))


@weakly_cached
def _wins_at_mean(classifier: Classifier) -> Mask:
    return np.asarray(classifier.decide(classifier.means) == np.arange(len(classifier)))


def _colour(plot: LandscapePlot, position: int) -> str:
    """The class's colour or, in greyscale, a grey, since hatching would make the hills look flat."""
    if not plot.style.grey:
        return plot.colour(position)
    return _REJECT_GREY if position == REJECT else _GREYS[plot.analysis.active[position] % len(_GREYS)]


def _filled(plot: LandscapePlot, rings: list[Floats], colour: str) -> Shape:
    return Aliased(Area(path_of(compact(rings, plot.style)), drawing.colour(colour)), smooth=not plot.style.draft)


def _valley_fills(plot: LandscapePlot) -> Iterator[Shape]:
    """The background that shows in the narrowest valleys, where the sides cut them."""
    for outline in plot.landscape.front():
        yield _filled(plot, [plot.pixels_of(outline)], plot.style.palette.muted)


def _colours(plot: LandscapePlot) -> Iterator[Shape]:
    """The decided class's colour. The outlines are the floor's own, so the colours meet exactly on the boundary."""
    outlines = iter(plot.drapery.rings.outlines())
    for position, rings in plot.partition.regions.items():
        yield _filled(plot, [next(outlines) for _ in rings], _colour(plot, position))


def _sides(plot: LandscapePlot) -> Iterator[Shape]:
    """The cut faces under the near edges."""
    style, owned = plot.style, plot.partition.regions
    owners = [position for position, rings in owned.items() for _ in rings]
    borders = []
    for side in plot.landscape.sides([ring for rings in owned.values() for ring in rings]):
        outline = plot.pixels_of(side.outline)
        yield _filled(plot, [outline], side_colour(_colour(plot, owners[side.ring]), side.normal, style))
        borders.append(outline[[-3, -2, -1, 0]])  # down, along the base and up again
    yield Polylines(borders, drawing.pen(style.palette.ink, style.hairline, alpha=0.6))


def _wires(plot: LandscapePlot) -> list[Floats]:
    """Lines of the floor at round values of each feature."""
    x0, x1, y0, y1 = plot.frame.view
    across, deep = (round_step(2 * unit / _WIRES) for unit in plot.camera.box.scale[:2].tolist())
    at_each_x = [((x, y0), (x, y1)) for x in multiples(across, x0, x1)]
    return list(np.array(at_each_x + [((x0, y), (x1, y)) for y in multiples(deep, y0, y1)]))


def _lines(plot: LandscapePlot, sketch: Sketch) -> list[Shape]:
    style, ink = plot.style, plot.style.palette.ink

    def visible(curves: Draped) -> list[Floats]:
        return compact(curves.visible_parts(), style)

    boundaries, edges = visible(plot.drapery.boundaries), visible(plot.drapery.edges)
    sketch.avoid(*boundaries, cost=BOUNDARY)
    sketch.avoid(*edges, cost=POINT)
    # In a draft, the wires would take a tenth of the frame's time.
    wires = [] if style.draft else visible(plot.in_pixels(plot.landscape.drape(_wires(plot))))
    wire = drawing.pen(ink, 0.6 * style.unit if style.export else 1, alpha=0.26 if style.grey else 0.13)
    return [
        Polylines(wires, wire),
        Polylines(edges, drawing.pen(ink, style.hairline, alpha=0.6)),
        stroked(boundaries, drawing.pen(ink, style.width(2.2)), style),
    ]
