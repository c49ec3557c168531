"""Decision regions, their names and their boundaries, in the plane."""

import math
from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import islice

import numpy as np
from PySide6.QtGui import QPainterPath, QPen

from gdengine.core.types import REJECT, Floats
from gdengine.geometry import Partition, whole_conic
from gdengine.geometry.anchors import Anchor
from gdgui.base.i18n import tr
from gdgui.base.symbols import region_label
from gdgui.model.ink import is_flat
from gdgui.model.scene import Scene
from gdgui.render import drawing
from gdgui.render.figure.item import LayerItem, Sketch
from gdgui.render.figure.labels import RegionName
from gdgui.render.figure.placement import BOUNDARY
from gdgui.render.figure.plot import Plot
from gdgui.render.figure.shapes import Aliased, Area, Clipped, Polylines, Shape, path_of, stroked
from gdgui.render.style import mixed

_TINT = 0.15
# Degrees and spacing of the hatching, by marker. None is horizontal or vertical, like the grid.
_HATCHES = ((45, 9), (135, 9), (20, 7), (110, 12), (45, 5), (135, 5), (70, 7), (160, 12), (160, 5), (110, 5))


def region_fill(plot: Plot, path: QPainterPath, position: int) -> Shape:
    """A tint of the class's colour or, in a figure without colour, its hatching."""
    style = plot.style
    if not style.grey or position == REJECT:
        ink, tint = plot.colour(position), 2 * _TINT if position == REJECT else _TINT
        fill = drawing.colour(ink, tint) if style.transparent else drawing.colour(mixed(style.palette.paper, ink, tint))
        return Area(path, fill)
    degrees, spacing = _HATCHES[plot.look(position).marker]
    reach = math.hypot(plot.frame.width, plot.frame.height) / 2
    along = np.array([math.cos(math.radians(degrees)), -math.sin(math.radians(degrees))])
    offsets = np.outer(np.arange(-reach, reach, spacing * style.unit), (-along[1], along[0]))
    middles = plot.frame.box.center().toTuple() + offsets
    ends = np.stack([middles - reach * along, middles + reach * along], axis=1)
    # The lines are drawn one by one: `Segments` are a single path, which Qt would take seconds to smooth.
    return Clipped([Polylines(ends, drawing.pen("#b4b4b4", 0.7 * style.unit))], path)


def region_name(plot: Plot, position: int, spots: Sequence[Sequence[float]], room: float, piece: int = 1) -> RegionName:
    """The label of a region. `piece` numbers the region's named parts."""
    text = tr("reject") if position == REJECT else region_label(plot.scene.problem, plot.analysis.active[position])
    plate = 1.0 if plot.style.grey else 0.8 if plot.dimension == 3 else 0.0
    key = "reject" if position == REJECT else f"region {plot.analysis.active[position] + 1}"
    return RegionName(spots, room, text, plot.text_colour(position), plate, f"{key}.{piece}")


def add_curves(plot: Plot, sketch: Sketch, curves: Iterable[Floats], pen: QPen) -> None:
    """Add boundaries in the plane, which labels keep off."""
    lines = plot.frame.paths_to_pixels(list(curves))
    sketch.add(stroked(lines, pen, plot.style))
    sketch.avoid(*lines, cost=BOUNDARY)


class Regions(LayerItem):
    layer = "regions"

    @classmethod
    def is_on(cls, scene: Scene) -> bool:
        """A shading replaces the regions' colours, except the error's, which is read against them."""
        return scene.shading in (None, "error") and super().is_on(scene)

    def inputs(self, plot: Plot) -> object:
        return plot.analysis, Boundaries.is_on(plot.scene)

    def build(self, plot: Plot, sketch: Sketch) -> None:
        # Smoothing an edge that a boundary will cover would triple the cost of the fill.
        smooth = plot.style.export or not Boundaries.is_on(plot.scene)
        regions = plot.partition.regions
        pixels = iter(plot.frame.paths_to_pixels([ring for rings in regions.values() for ring in rings]))
        for position, rings in regions.items():
            sketch.add(Aliased(region_fill(plot, path_of(islice(pixels, len(rings))), position), smooth))


def cover_the_frame(plot: Plot) -> bool:
    """Whether a draft's regions and boundaries cover all of the frame, so that nothing need be painted under them."""
    scene, style = plot.scene, plot.style
    if not (style.draft and plot.dimension == 2 and is_flat(scene) and plot.analysis.members):
        return False
    is_opaque = not (style.grey or style.transparent)
    return is_opaque and Regions.is_on(scene) and Boundaries.is_on(scene) and plot.partition.exact


class RegionNames(LayerItem):
    layer = "regions"
    _searched: Partition | None = None  # the partition whose anchors were last computed

    def inputs(self, plot: Plot) -> object:
        return plot.analysis

    def anchors(self, plot: Plot) -> Sequence[Anchor]:
        """During a gesture the names stay where they are for as long as they have room."""
        found, searched = plot.partition, self._searched
        may_keep = plot.style.draft and searched is not found
        if searched and may_keep and (kept := found.kept_anchors(searched.anchors)) is not None:
            return kept
        self._searched = found
        return found.anchors

    def build(self, plot: Plot, sketch: Sketch) -> None:
        pieces, anchors = Counter[int](), self.anchors(plot)
        spots = plot.frame.to_pixels(np.array([(each.x, each.y) for each in anchors]).reshape(-1, 2))
        for (position, _, _, room), spot in zip(anchors, spots.tolist(), strict=True):
            pieces[position] += 1
            sketch.ask(region_name(plot, position, [spot], room / plot.style.sharpness, pieces[position]))


class Boundaries(LayerItem):
    layer = "boundaries"

    def inputs(self, plot: Plot) -> object:
        return plot.analysis

    def build(self, plot: Plot, sketch: Sketch) -> None:
        pen = drawing.pen(plot.style.palette.ink, plot.style.width(2.2))
        add_curves(plot, sketch, (arc.points for arc in plot.partition.arcs), pen)


class Conic(LayerItem):
    layer = "conic"

    def inputs(self, plot: Plot) -> object:
        return plot.analysis, plot.scene.member_pair

    def build(self, plot: Plot, sketch: Sketch) -> None:
        if pair := plot.scene.member_pair:
            frame, pen = plot.frame, drawing.pen(plot.style.palette.ink, plot.style.width(2.2), alpha=0.3)
            curves = whole_conic(plot.analysis.classifier, *pair, frame.view, (frame.width, frame.height), frame.sides)
            add_curves(plot, sketch, curves, pen)
