"""The decision surfaces as translucent sheets: their colours, their lines, and their filling in vectors."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

import numpy as np
from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QPainterPath, QPen

from gdengine.classifier import DecisionRule
from gdengine.core.types import Floats, Indices
from gdengine.space.mesh import Mesh, chains
from gdengine.space.sight import dimness
from gdengine.space.surface import Surface
from gdgui.render import drawing
from gdgui.render.figure.item import LayerItem, Sketch
from gdgui.render.figure.layers.rivals import RivalBoundaries
from gdgui.render.figure.placement import BOUNDARY, LINE
from gdgui.render.figure.shapes import Area, Polylines, Segments, Shape, stroked
from gdgui.render.figure.space.opengl import renderer
from gdgui.render.figure.space.plot import SpacePlot
from gdgui.render.style import Style, mixed

_CLEAREST, _DIMMEST = 0.1, 0.42
_CLEARING = 0.7  # opacity falls by this power of the number of classes
_TINT = 0.35  # the share of its classes in a sheet's colour
_OFF_SILHOUETTE = 0.15  # local units
_COAT, _DRAFT_COAT = 0.02, 0.07  # the opacity that each further translucent coat adds
_LONG_RING = 150  # vertices; away from the rim, a third of them shade as well and keep files small
_MOST_RULED = 15  # sheets; the lines of more would only hide them
_MOST_PIXELS, _MOST_DRAFT_PIXELS = 2e6, 1.2e5  # OpenGL's bitmap may be enlarged, as lines cover the shading's edges


class Surfaces(LayerItem[SpacePlot]):
    layer = "boundaries"

    def inputs(self, plot: SpacePlot) -> object:
        return plot.analysis

    def build(self, plot: SpacePlot, sketch: Sketch) -> None:
        if (surface := plot.surface) is None:
            return
        colours, opacity = _sheet_colours(plot, surface), opacities(plot, surface)
        bitmap = _bitmap(plot, surface.mesh, colours, opacity) if plot.style.opengl else None
        sketch.add(*([bitmap] if bitmap else _coats(plot, surface, colours, opacity)), *_lines(plot, surface, sketch))


class RivalEdges(RivalBoundaries[SpacePlot]):
    """The edges of a rival's surfaces. Filled, they would hide the Gaussians' surfaces."""

    def add_boundaries(self, plot: SpacePlot, sketch: Sketch, rule: DecisionRule, pen: QPen) -> None:
        if surface := plot.surface_of(rule):
            sketch.add(joined_edges(plot.camera.pixels(surface.mesh.points), surface.rim, pen))


def _sheet_colours(plot: SpacePlot, surface: Surface) -> list[str]:
    """Each sheet's colour: neutral or, where there are several, tinted by the two classes that it separates."""
    neutral = "#808080" if plot.style.grey else "#93a4d4" if plot.style.palette.dark else "#5b6ca8"
    if len(surface.decisions) == 1 or plot.style.grey:
        return [neutral] * len(surface.decisions)
    return [mixed(neutral, mixed(plot.colour(a), plot.colour(b), 0.5), _TINT) for a, b in surface.decisions.tolist()]


def opacities(plot: SpacePlot, surface: Surface) -> Floats:
    """The opacity at each vertex. It falls with the number of classes, since more sheets then overlap."""
    share = (2 / max(len(plot.analysis.members), 2)) ** _CLEARING
    return share * (_CLEAREST + (_DIMMEST - _CLEAREST) * dimness(surface.normals, plot.camera.eye))


def _bitmap(plot: SpacePlot, mesh: Mesh, colours: list[str], opacity: Floats) -> Shape | None:
    if (opengl := renderer()) is None:
        return None
    inks = np.array([drawing.colour(name).getRgbF() for name in colours]).take(mesh.sheets, axis=0) * opacity[:, None]
    most = _MOST_DRAFT_PIXELS if plot.style.draft else _MOST_PIXELS
    return opengl.paint(plot, plot.camera.pixels(mesh.points), inks, mesh.triangles, plot.style.pixel_ratio, most)


def _coats(plot: SpacePlot, surface: Surface, colours: list[str], opacity: Floats) -> Iterator[Area]:
    """The sheets as vectors: translucent coats, each an outline inside the last, so no facets or seams show.

    A line of sight meets a quadric at most once from each side, so each side is filled on its own.
    """
    mesh, base = surface.mesh, np.ones(len(colours))
    np.minimum.at(base, mesh.sheets, opacity)
    coat = _DRAFT_COAT if plot.style.draft else _COAT
    coats = np.log((1 - opacity) / (1 - base[mesh.sheets])) / np.log(1 - coat)
    projected = replace(mesh, points=np.column_stack([plot.camera.pixels(mesh.points), coats]))
    facing = surface.gradients @ plot.camera.towards + 1e-9
    for side in (projected.cut(facing), projected.cut(-facing)):
        yield from _areas(side, [drawing.colour(*each) for each in zip(colours, base.tolist(), strict=True)])
        for level in np.arange(0.5, coats.max()):
            side = side.cut(side.points[:, 2] - level)
            yield from _areas(side, [drawing.colour(name, coat) for name in colours])


def _areas(mesh: Mesh, colours: list[QColor]) -> Iterator[Area]:
    paths: dict[int, QPainterPath] = defaultdict(QPainterPath)
    for ring in chains(mesh.outline()):
        kept = np.array(ring)
        if len(ring) > _LONG_RING:
            kept = kept[(mesh.cuts[kept] != 0) | (np.arange(len(ring)) % 3 == 0)]
        paths[mesh.sheets[ring[0]]].addPolygon(drawing.polygon(mesh.points[kept, :2]))
    for sheet, path in paths.items():
        path.setFillRule(Qt.FillRule.WindingFill)
        yield Area(path, colours[sheet])


def joined_edges(pixels: Floats, edges: Indices, pen: QPen) -> Polylines:
    """Edges joined into polylines, which wide pens need to leave no cracks."""
    return Polylines((pixels.take(chain, axis=0) for chain in chains(edges)), pen)


def _thin_edges(pixels: Floats, edges: Indices, pen: QPen, style: Style) -> Shape:
    """On screen, lines of one pixel leave no cracks, so their edges need not be joined."""
    if style.export or pen.widthF() * style.pixel_ratio > 1 + 1e-9:
        return joined_edges(pixels, edges, pen)
    return Segments(pixels.take(edges, axis=0), pen)


class _Edges(NamedTuple):
    """Edges between pixels, divided into those behind a sheet and the rest."""

    pixels: Floats
    far: Indices
    near: Indices


def _edges_by_depth(plot: SpacePlot, surface: Surface, ruled: bool) -> Iterator[_Edges]:
    """The rim, the silhouettes and, if `ruled`, the grid lines. One test of what is hidden serves them all."""
    mesh, towards = surface.mesh, plot.camera.towards
    curves = [
        (mesh.points, mesh.sheets, surface.rim),
        surface.silhouette(towards),
        *([surface.ruling] if ruled else []),
    ]
    tested = [(points.take(edges[:, 0], 0) + points.take(edges[:, 1], 0)) / 2 for points, _, edges in curves]
    # A silhouette grazes its own sheet, so only a step towards the viewer tells whether something else hides it.
    tested[1] += _OFF_SILHOUETTE * towards
    own_sheets = np.concatenate([sheets.take(edges[:, 0]) for _, sheets, edges in curves])
    hidden = surface.hides(np.concatenate(tested), towards, own_sheets)
    for points, _, edges in curves:
        behind, hidden = hidden[: len(edges)], hidden[len(edges) :]
        yield _Edges(plot.camera.pixels(points), edges.compress(behind, axis=0), edges.compress(~behind, axis=0))


def _lines(plot: SpacePlot, surface: Surface, sketch: Sketch) -> Iterator[Shape]:
    """Grid lines, edges and silhouettes. Those behind a sheet are faint, which tells near from far."""
    style, ink = plot.style, plot.style.palette.ink
    many = np.count_nonzero(np.bincount(surface.mesh.sheets)) > _MOST_RULED
    rim, silhouettes, *rulings = _edges_by_depth(plot, surface, ruled=not many)
    finest = 0.7 * style.unit if style.export else 1 / style.pixel_ratio
    for pixels, far, near in rulings:
        for edges, alpha in ((far, 0.12), (near, 0.42)):
            yield _thin_edges(pixels, edges, drawing.pen(ink, finest, alpha=alpha), style)
    hairline = style.unit if style.export else 1
    bold = drawing.pen(ink, hairline, alpha=0.35) if many else drawing.pen(ink, style.width(1.8))
    for pixels, far, _ in (rim, silhouettes):
        yield _thin_edges(pixels, far, drawing.pen(ink, hairline, alpha=0.4), style)
    lines = [pixels.take(chain, axis=0) for pixels, _, near in (rim, silhouettes) for chain in chains(near)]
    yield stroked(lines, bold, style)
    sketch.avoid(*lines, cost=LINE if many else BOUNDARY)
