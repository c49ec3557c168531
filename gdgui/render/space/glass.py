"""The decision surfaces as tinted glass: their colours, their lines, and their filling in vectors."""

from collections import defaultdict
from dataclasses import replace

import numpy as np
from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath

from gdengine.basics import Floats, Indices
from gdengine.space.mesh import Mesh, chains
from gdengine.space.sight import dimness
from gdengine.space.surface import Surface
from gdgui.render import drawing
from gdgui.render.space.lines import draw_chains, draw_segments
from gdgui.render.space.plot import SpacePlot
from gdgui.render.style import mixed

_CLEAREST, _DIMMEST = 0.1, 0.42
_COAT, _DRAFT_COAT = 0.02, 0.07  # the opacity that each further coat of paint adds
_LONG_RING = 150  # vertices; away from the rim, a third of them shade as well and keep files small
_MOST_RULED = 15  # sheets; the lines of more would only hide them


def sheet_colours(plot: SpacePlot, surface: Surface) -> list[str]:
    """Glass belongs to neither side. Where there are several sheets, each takes a little from the two that it parts."""
    glass = "#808080" if plot.style.grey else "#93a4d4" if plot.style.palette.dark else "#5b6ca8"
    if len(surface.decisions) == 1 or plot.style.grey:
        return [glass] * len(surface.decisions)
    return [mixed(glass, mixed(plot.colour(a), plot.colour(b), 0.5), 0.35) for a, b in surface.decisions.tolist()]


def opacities(plot: SpacePlot, surface: Surface) -> Floats:
    """At each vertex. The more classes, the more sheets the eye looks through, and the clearer each is."""
    share = (2 / max(len(plot.analysis.members), 2)) ** 0.7
    return share * (_CLEAREST + (_DIMMEST - _CLEAREST) * dimness(surface.normals, plot.camera.eye))


def fill_with_paths(painter: QPainter, plot: SpacePlot, surface: Surface) -> None:
    """Shade by coats of paint, each a single outline inside the last, so there are no facets and no seams.

    A line of sight meets a quadric at most once from each side, so each side is filled on its own.
    """
    mesh, colours, opacity = surface.mesh, sheet_colours(plot, surface), opacities(plot, surface)
    base = np.ones(len(colours))
    np.minimum.at(base, mesh.sheets, opacity)
    coat = _DRAFT_COAT if plot.style.draft else _COAT
    coats = np.log((1 - opacity) / (1 - base[mesh.sheets])) / np.log(1 - coat)
    flat = replace(mesh, points=np.column_stack([plot.camera.pixels(mesh.points), coats]))
    facing = surface.gradients @ plot.camera.towards + 1e-9
    for side in (flat.cut(facing), flat.cut(-facing)):
        _fill(painter, side, [QColor(drawing.colour(*each)) for each in zip(colours, base.tolist(), strict=True)])
        for level in np.arange(0.5, coats.max()):
            side = side.cut(side.points[:, 2] - level)
            _fill(painter, side, [drawing.colour(name, coat) for name in colours])


def _fill(painter: QPainter, mesh: Mesh, colours: list[QColor]) -> None:
    paths: dict[int, QPainterPath] = defaultdict(QPainterPath)
    for ring in chains(mesh.outline()):
        kept = np.array(ring)
        if len(ring) > _LONG_RING:
            kept = kept[(mesh.walls[kept] != 0) | (np.arange(len(ring)) % 3 == 0)]
        paths[mesh.sheets[ring[0]]].addPolygon(drawing.polygon(mesh.points[kept, :2]))
    for sheet, path in paths.items():
        path.setFillRule(Qt.FillRule.WindingFill)
        painter.fillPath(path, colours[sheet])


def paint_lines(painter: QPainter, plot: SpacePlot, surface: Surface) -> None:
    """Grid lines, edges and silhouettes. Those behind a sheet are faint, which tells near from far."""
    style, camera, ink = plot.style, plot.camera, plot.style.palette.ink
    mesh, crowded = surface.mesh, np.count_nonzero(np.bincount(surface.mesh.sheets)) > _MOST_RULED

    def split(points: Floats, sheets: Indices, edges: Indices) -> tuple[Floats, Indices, Indices]:
        middles = (points.take(edges[:, 0], axis=0) + points.take(edges[:, 1], axis=0)) / 2
        behind = surface.veiled(middles, camera.towards, sheets[edges[:, 0]])
        return camera.pixels(points), edges[behind], edges[~behind]

    if not crowded:
        pixels, far, near = split(*surface.ruling)
        for edges, alpha in ((far, 0.12), (near, 0.42)):
            if style.export:
                draw_chains(painter, pixels, edges, drawing.pen(ink, 0.7 * style.unit, alpha=alpha))
            else:
                draw_segments(painter, pixels[edges], drawing.pen(ink, 1 / style.pixel_ratio, alpha=alpha))
    rim = split(mesh.points, mesh.sheets, surface.rim)
    points, sheets, turning = surface.silhouette(camera.towards)
    # A silhouette grazes its own sheet, so only a step towards the viewer tells whether something else hides it.
    behind = surface.veiled(points[turning[:, 0]] + 0.15 * camera.towards, camera.towards, sheets[turning[:, 0]])
    curves = (rim, (camera.pixels(points), turning[behind], turning[~behind]))
    hairline = style.unit if style.export else 1
    for pixels, far, _ in curves:
        draw_chains(painter, pixels, far, drawing.pen(ink, hairline, alpha=0.4))
    for pixels, _, near in curves:
        draw_chains(
            painter,
            pixels,
            near,
            drawing.pen(ink, hairline, alpha=0.35) if crowded else drawing.pen(ink, style.width(1.8)),
        )
