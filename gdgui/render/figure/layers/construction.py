"""The line between two means, its midpoint, x₀, w, the angle, and a parabola's vertex."""

import math

import numpy as np
from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QPainter

from gdengine.basics import Floats
from gdengine.constructions import Construction, construct
from gdgui.base.i18n import tr
from gdgui.base.notation import vector
from gdgui.render import drawing
from gdgui.render.figure.plot import Plot

_ARROW, _ARC = 62, 22
_RIGHT = 89.995  # degrees


def paint(painter: QPainter, plot: Plot) -> None:
    if (pair := plot.scene.member_pair) is None:
        return
    made, style, ink = construct(plot.analysis, *pair), plot.style, plot.style.palette.ink
    first, second = plot.frame.to_pixels(made.means)
    middle = plot.frame.to_pixels(made.midpoint)
    plot.line(painter, first, second, drawing.pen(ink, style.width(1.4), alpha=0.75))
    merged = False
    if made.x0 is not None:
        foot = plot.frame.to_pixels(made.x0)
        plot.line(painter, middle, foot, drawing.pen(ink, style.width(1.4), drawing.DOTTED, 0.75))
        merged = bool(np.linalg.norm(foot - middle) < 3)
        if plot.frame.shows(foot):
            _paint_normal(painter, plot, made, foot, second - first)
        mark_point(painter, plot, foot, "x₀", filled=True)
    spread = plot.analysis.boundary(*pair).spread
    if made.vertex is not None:
        label = tr("vertex {point}", point=vector(made.vertex, spread))
        mark_point(painter, plot, plot.frame.to_pixels(made.vertex), label, filled=True)
    if not merged:
        label = tr("midpoint") + (f" {vector(made.midpoint, spread)}" if made.vertex is not None else "")
        mark_point(painter, plot, middle, label, filled=False)


def mark_point(painter: QPainter, plot: Plot, at: Floats, label: str, filled: bool) -> None:
    if plot.frame.shows(at):
        palette, radius = plot.style.palette, 4.2 * plot.style.unit
        painter.setPen(drawing.pen(palette.ink, plot.style.width(1.5)))
        painter.setBrush(drawing.colour(palette.ink if filled else palette.paper))
        painter.drawEllipse(QPointF(*at.tolist()), radius, radius)
        plot.reserve(at, radius)
        plot.label(painter, at, label, palette.ink, gap=11, bold=filled)


def _unit(direction: Floats) -> Floats:
    return direction / (np.linalg.norm(direction) or 1)


def _paint_normal(painter: QPainter, plot: Plot, made: Construction, foot: Floats, between: Floats) -> None:
    assert made.w is not None and made.angle is not None
    heading = _unit(made.w * plot.frame.scale * (1, -1))
    paint_arrow(painter, plot, foot, foot + heading * _ARROW * plot.style.unit)
    if plot.scene.viewpoint.equal_scales:  # free scales distort angles
        onward, side = _unit(between), np.array([-heading[1], heading[0]])
        _paint_angle(painter, plot, foot, onward, side if side @ onward >= -1e-9 else -side, made.angle)


def paint_arrow(painter: QPainter, plot: Plot, foot: Floats, tip: Floats) -> None:
    """The vector w."""
    style, heading = plot.style, _unit(tip - foot)
    accent = style.palette.ink if style.grey else style.palette.danger
    side, neck = np.array([-heading[1], heading[0]]), tip - heading * 11 * style.unit
    plot.line(painter, foot, neck, drawing.pen(accent, style.width(2.4)))
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(drawing.colour(accent))
    painter.drawPolygon(drawing.polygon(np.array([tip, neck + 5 * style.unit * side, neck - 5 * style.unit * side])))
    plot.label(painter, tip, "w", accent, bold=True)


def angle_text(degrees: float) -> str:
    return "90°" if degrees > _RIGHT else f"{min(degrees, 89.9):.1f}°"


def _paint_angle(painter: QPainter, plot: Plot, corner: Floats, one: Floats, other: Floats, degrees: float) -> None:
    style, radius = plot.style, _ARC * plot.style.unit
    painter.setPen(drawing.pen(style.palette.ink, style.width(1.3)))
    painter.setBrush(Qt.BrushStyle.NoBrush)
    if degrees > _RIGHT:
        painter.drawPolyline(drawing.polygon(corner + 0.65 * radius * np.array([one, one + other, other])))
    else:
        start = math.degrees(math.atan2(-one[1], one[0]))
        sweep = -degrees if one[0] * other[1] - one[1] * other[0] > 0 else degrees
        box = QRectF(corner[0] - radius, corner[1] - radius, 2 * radius, 2 * radius)
        painter.drawArc(box, round(start * 16), round(sweep * 16))
    plot.label(painter, corner + _unit(one + other) * 2.1 * radius, angle_text(degrees), style.palette.ink, gap=0)
