"""The hills: each region's colour, then light and shade over them all, then their lines."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

import numpy as np
from PySide6.QtGui import QPen

from gdengine.basics import Floats
from gdengine.space.mesh import thinned
from gdgui.base.notation import indexed
from gdgui.explain import wording
from gdgui.model.scene import Scene
from gdgui.render import drawing
from gdgui.render.figure.item import LayerItem, Sketch
from gdgui.render.figure.labels import Label
from gdgui.render.figure.landscape.plot import LandscapePlot
from gdgui.render.figure.layers import probe, regions
from gdgui.render.figure.shapes import Aliased, Area, Bitmap, Circles, Polylines, Shape, path_of
from gdgui.render.figure.space.opengl import renderer
from gdgui.render.figure.ticks import multiples, round_step
from gdgui.render.style import Style, mixed

# Directions to the right, up and towards the viewer.
_LIGHT = np.array([-0.55, 0.62, 0.56])  # from over the left shoulder
_GLINT = np.array([-0.36, 0.42, 0.833])  # the normal that mirrors it into the eye
_PALEST = 0.74  # of the way from a class's colour to the paper's, far from its mean
_PLATEAU = 0.6  # of full colour, where wide areas are high
_SIDE_PALENESS, _SIDE_SHADOW = 0.58, 0.17
_DARKEST, _BRIGHTEST = 0.46, 0.3  # the opacity of the deepest shadow and of a glint
_SHININESS = 10
_COAT, _DRAFT_COAT = 0.025, 0.09  # the opacity that each coat of paint adds
_MOST_PIXELS, _MOST_DRAFT_PIXELS = 5e6, 2e5  # of the bitmap of light and shade
_WIRES = 28  # across the floor's longer side, at most
_OPAQUE_AT = 0.5  # the lift by which the hills have faded in
_SAG = 0.08  # units of the style by which leaving vertices out may move a line


class Wash(NamedTuple):
    """One colour laid thinly over the hills."""

    colour: str
    opacities: Floats  # at each node


class Hills(LayerItem[LandscapePlot]):
    @staticmethod
    def remark(scene: Scene, foreseen: bool) -> str:
        return wording.features_summary(scene.problem)

    def inputs(self, plot: LandscapePlot) -> object:
        return plot.analysis, plot.scene.layers, plot.scene.landscape

    def build(self, plot: LandscapePlot, sketch: Sketch) -> None:
        self.setOpacity(min(plot.lift / _OPAQUE_AT, 1))
        washes = _washes(plot)
        bitmap = _bitmap(plot, washes) if plot.style.opengl else None
        sketch.add(*_colours(plot), *([bitmap] if bitmap else _coats(plot, washes)), *_sides(plot), *_lines(plot))


class ProbeMark(LayerItem[LandscapePlot]):
    """Where the probe's stem comes out on top, unless a hill is in the way."""

    layer = "probe"
    is_on = probe.Probe.is_on

    def build(self, plot: LandscapePlot, sketch: Sketch) -> None:
        point, style = np.array([plot.scene.probe]), plot.style
        if plot.frame.shows(plot.to_pixels(point))[0] and plot.landscape.drape([point])[0].shows[0]:
            pen, fill = drawing.pen(style.palette.paper, style.width(1.4)), drawing.colour(style.palette.ink)
            sketch.add(Circles(plot.pixels_over(point).tolist(), 4.5 * style.unit, pen, fill))


class SummitNames(LayerItem[LandscapePlot]):
    """Over each mean at which its own class is decided, unless a hill is in the way."""

    layer = "regions"

    def inputs(self, plot: LandscapePlot) -> object:
        return plot.analysis, plot.quantity

    def build(self, plot: LandscapePlot, sketch: Sketch) -> None:
        classifier = plot.analysis.classifier
        means = classifier.means
        own = (classifier.decide(means) == np.arange(len(means))) & plot.frame.shows(plot.to_pixels(means))
        if plot.quantity != "joint" or plot.lift < 1:
            return
        for position, summit in zip(
            np.flatnonzero(own).tolist(), plot.landscape.drape(list(means[own, None])), strict=True
        ):
            if summit.shows[0]:
                name = indexed("ω", plot.analysis.active[position])
                at = plot.pixels_of(summit.positions[0])
                sketch.ask(
                    Label(
                        at,
                        name,
                        plot.text_colour(position),
                        gap=8,
                        bold=True,
                        key=f"summit {plot.analysis.active[position]}",
                    )
                )


def _colours(plot: LandscapePlot) -> Iterator[Shape]:
    """Of the decision. The outlines are the floor's own, so the colours meet exactly on the boundary."""
    style, owned = plot.style, plot.partition.regions
    draped = iter(plot.landscape.drape([ring for rings in owned.values() for ring in rings]))
    for position, rings in owned.items():
        path = path_of([_compact(plot.pixels_of(next(draped).positions), style) for _ in rings])
        fill = Area(path, drawing.colour(style.palette.paper if style.grey else plot.colour(position)))
        yield Aliased(fill, smooth=not style.draft)
        if style.grey:
            yield regions.region_fill(plot, path, position)


def _sides(plot: LandscapePlot) -> Iterator[Shape]:
    """The cut faces under the near edges."""
    style, paper = plot.style, plot.style.palette.paper
    pen = drawing.pen(style.palette.ink, style.hairline, alpha=0.6)
    for position, rings in plot.partition.regions.items():
        colour = paper if style.grey else mixed(plot.colour(position), paper, _SIDE_PALENESS)
        for side in (side for ring in rings for side in plot.landscape.sides(ring)):
            outline, shadow = _compact(plot.pixels_of(side.outline), style), (1 - _LIGHT @ side.normal) / 2
            fill = drawing.colour(mixed(colour, "#000000", round(_SIDE_SHADOW * shadow, 2)))
            yield Aliased(Area(path_of([outline]), fill), smooth=not style.draft)
            yield Polylines([outline[[-3, -2, -1, 0]]], pen)


def _washes(plot: LandscapePlot) -> list[Wash]:
    """From the lowest to the uppermost. None depends on the class."""
    landscape, style = plot.landscape, plot.style
    level = landscape.eye[:, 2]  # the normal of level ground, which is left unshaded
    lit, lit_level = _LIGHT @ landscape.normals, _LIGHT @ level
    shade = np.clip((lit_level + 0.1 - lit) / 1.2, 0, 1)
    shadow = Wash("#0b1020" if not style.grey else "#000000", _DARKEST * shade * shade * (3 - 2 * shade))
    if style.grey:
        return [shadow]
    strength = plot.lift * landscape.ground.prominence * (1 if plot.quantity == "joint" else _PLATEAU)
    glint = np.maximum(_GLINT @ landscape.normals, 0) ** _SHININESS
    return [Wash(style.palette.paper, _PALEST * (1 - strength)), shadow, Wash("#ffffff", _BRIGHTEST * glint * strength)]


def _bitmap(plot: LandscapePlot, washes: list[Wash]) -> Bitmap | None:
    if (opengl := renderer()) is None:
        return None
    colours = np.zeros((4, len(washes[0].opacities)))
    for colour, opacities in washes:
        colours += (np.array(drawing.colour(colour).getRgbF())[:, None] - colours) * opacities
    pixels = plot.pixels_of(plot.landscape.positions.reshape(-1, 2))
    ratio, most = (1, _MOST_DRAFT_PIXELS) if plot.style.draft else (2, _MOST_PIXELS)  # twice as fine smooths its edges
    return opengl.paint(plot, pixels, colours.T, plot.landscape.triangles, ratio, most)


def _coats(plot: LandscapePlot, washes: list[Wash]) -> Iterator[Area]:
    """As vectors: coats of paint, each a single outline inside the last, so there are no facets and no seams."""
    import contourpy

    pixels, coat = plot.pixels_of(plot.landscape.positions), _DRAFT_COAT if plot.style.draft else _COAT
    for colour, opacities in washes:
        coats = np.log1p(-opacities).reshape(pixels.shape[:2]) / np.log1p(-coat)
        tracer = contourpy.contour_generator(pixels[..., 0], pixels[..., 1], coats, fill_type="OuterOffset")
        for level in np.arange(0.5, coats.max()).tolist():
            pieces = zip(*tracer.filled(level, np.inf), strict=True)
            rings = (
                _compact(ring, plot.style) for points, offsets in pieces for ring in np.split(points, offsets[1:-1])
            )
            yield Area(path_of(ring for ring in rings if len(ring) > 3), drawing.colour(colour, coat))


def _compact(line: Floats, style: Style) -> Floats:
    """For a file, without needless vertices and digits."""
    return np.round(thinned(line, _SAG * style.unit), 2) if style.export else line


def _wires(plot: LandscapePlot) -> list[Floats]:
    """Lines of the floor at round values of each feature."""
    x0, x1, y0, y1 = plot.frame.view
    across, deep = (round_step(2 * unit / _WIRES) for unit in plot.camera.box.scale[:2].tolist())
    upright = [np.array([(x, y0), (x, y1)]) for x in multiples(across, x0, x1)]
    return upright + [np.array([(x0, y), (x1, y)]) for y in multiples(deep, y0, y1)]


def _lines(plot: LandscapePlot) -> Iterator[Shape]:
    landscape, style, ink = plot.landscape, plot.style, plot.style.palette.ink

    def stroked(lines: Iterable[Floats], pen: QPen) -> Polylines:
        return Polylines((_compact(plot.pixels_of(line), style) for line in lines), pen)

    def draped(curves: list[Floats], pen: QPen) -> Polylines:
        return stroked((part for curve in landscape.drape(curves) for part in curve.visible_parts()), pen)

    if "grid" in plot.scene.layers:
        yield draped(_wires(plot), drawing.pen(ink, 0.6 * style.unit if style.export else 1, alpha=0.13))
    edge = drawing.pen(ink, style.hairline, alpha=0.6)
    yield stroked(landscape.silhouettes(), edge)
    yield draped([plot.frame.rim], edge)
    if "boundaries" in plot.scene.layers:
        yield draped([arc.points for arc in plot.partition.arcs], drawing.pen(ink, style.width(2.2)))
