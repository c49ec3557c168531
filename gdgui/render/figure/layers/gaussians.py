"""Contours, means and principal axes."""

from functools import lru_cache

import numpy as np
from PySide6.QtCore import QLineF, QRectF
from PySide6.QtGui import QPainter, QPolygonF

from gdengine.basics import Floats
from gdengine.contour import contour, outer_side
from gdengine.gaussian import Gaussian
from gdgui.base.notation import indexed
from gdgui.render import drawing
from gdgui.render.figure.frame import Frame
from gdgui.render.figure.layers import regions
from gdgui.render.figure.layers.points import FEW
from gdgui.render.figure.plot import Plot

RADII = (1, 2, 3)
ELLIPSOID_RADIUS = 2  # the one contour drawn in three dimensions
_STRENGTHS = (0.95, 0.65, 0.4)
PATTERN_OF_TRUTH = (7, 3)


@lru_cache(maxsize=128)
def _outline(gaussian: Gaussian, radius: int, frame: Frame, sharpness: float) -> list[QPolygonF]:
    pieces = contour(gaussian, radius, frame.view, (frame.width * sharpness, frame.height * sharpness))
    return [drawing.polygon(frame.to_pixels(piece)) for piece in pieces]


def _paint_rings(
    painter: QPainter, plot: Plot, gaussian: Gaussian, ink: str, dashes: drawing.Dashes, strength: float, rings: int = 3
) -> None:
    style = plot.style
    for radius, alpha in zip(RADII[:rings], _STRENGTHS, strict=False):
        width = style.width(1.6) if radius == 1 else style.hairline
        painter.setPen(drawing.pen(ink, width, dashes, round(min(alpha * 1.25, 1) * strength, 2)))
        for piece in _outline(gaussian, radius, plot.frame, plot.sharpness):
            painter.drawPolyline(piece)


def paint_contours(painter: QPainter, plot: Plot) -> None:
    for position, member in enumerate(plot.analysis.members):
        _paint_rings(painter, plot, member.gaussian, plot.colour(position), drawing.DASHED if member.mended else (), 1)


def paint_own(painter: QPainter, plot: Plot) -> None:
    if plot.analysis.covariance_model.shared:
        for position, member in enumerate(plot.analysis.members):
            _paint_rings(painter, plot, member.own, plot.colour(position), drawing.DOTTED, 0.7, rings=2)


def paint_truth(painter: QPainter, plot: Plot) -> None:
    analysis, style = plot.analysis, plot.style
    for index, given in analysis.true_gaussians.items():
        _paint_rings(painter, plot, given, style.text_colour(plot.scene.looks[index]), PATTERN_OF_TRUTH, 0.9, rings=2)
    if analysis.truth and "boundaries" in plot.scene.layers:
        painter.setPen(drawing.pen(style.palette.ink, style.width(1.4), PATTERN_OF_TRUTH, 0.7))
        regions.stroke(painter, plot, [arc.points for arc in plot.partition_of(analysis.truth).arcs])


def paint_axes(painter: QPainter, plot: Plot) -> None:
    for position, member in enumerate(plot.analysis.members):
        pen = drawing.pen(plot.style.text_colour(plot.look(position)), plot.style.width(1.4))
        for axis in member.gaussian.axes:
            start, end = plot.to_pixels(member.gaussian.mean + np.outer((-RADII[-1], RADII[-1]), axis))
            plot.line(painter, start, end, pen)


def mean_pixels(plot: Plot) -> Floats:
    return plot.to_pixels(plot.analysis.classifier.means)


def paint_means(painter: QPainter, plot: Plot) -> None:
    style, centres = plot.style, mean_pixels(plot)
    shown = [(position, at) for position, at in enumerate(centres) if plot.frame.shows(at)]
    arm, crowded = 7 * style.unit, plot.dimension == 3 or sum(sample.count for sample in plot.analysis.samples) > FEW
    for position, at in shown:
        if plot.dimension > 1 and not plot.analysis.is_given and plot.analysis.members[position].sample.count == 1:
            continue  # the cross would hide the only point
        x, y = at.tolist()
        for ink, width, reach in (
            (style.palette.paper, 5, arm + style.unit),
            (style.text_colour(plot.look(position)), 2.6, arm),
        ):
            painter.setPen(drawing.pen(ink, style.width(width)))
            painter.drawLines([QLineF(x - reach, y, x + reach, y), QLineF(x, y - reach, x, y + reach)])
        plot.reserve(at, 0.6 * arm)
    for position, at in shown:
        name = indexed("μ", plot.analysis.active[position])
        plot.label(painter, at, name, style.text_colour(plot.look(position)), gap=7, bold=True, plate=crowded)


def paint_radii(painter: QPainter, plot: Plot) -> None:
    """Name the contours of the first class that has room for it."""
    for position, member in enumerate(plot.analysis.members[:3]):
        gaussian = member.gaussian
        if gaussian.rank < 2:
            return
        step = outer_side(gaussian, plot.analysis.classifier.means)
        places = plot.frame.to_pixels(gaussian.mean + np.outer(RADII, step))
        across, up = (np.abs(step) * plot.frame.scale / plot.style.text).tolist()
        size = plot.style.text
        rooms = (QRectF(x - 1.3 * size, y - 0.7 * size, 2.6 * size, 1.4 * size) for x, y in places[1:].tolist())
        if (across > 2.2 or up > 1.4) and all(plot.is_free(room) and plot.frame.box.contains(room) for room in rooms):
            ink = plot.style.text_colour(plot.look(position))
            for radius, at in zip(RADII, places, strict=True):
                plot.label(painter, at, f"r = {radius}" if radius == RADII[-1] else str(radius), ink, gap=0)
            return
