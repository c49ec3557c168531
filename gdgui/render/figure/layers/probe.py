"""The test point, and its distances to the means."""

import numpy as np
from PySide6.QtCore import QPointF
from PySide6.QtGui import QPainter

from gdengine.basics import REJECT
from gdgui.base.i18n import tr
from gdgui.base.notation import indexed, number
from gdgui.explain.probe import reading_of
from gdgui.render import drawing
from gdgui.render.figure.layers.gaussians import mean_pixels
from gdgui.render.figure.plot import Plot


def paint(painter: QPainter, plot: Plot) -> None:
    if plot.scene.probe is None:
        return
    style, at = plot.style, plot.to_pixels(np.array(plot.scene.probe))
    if not plot.frame.shows(at):
        return
    reading, ink, text = reading_of(plot.scene), style.palette.ink, "x"
    fill = plot.colour(reading.decision) if reading else style.palette.muted
    if reading and len(plot.analysis.members) > 1:
        decided = tr("reject") if reading.decision == REJECT else indexed("ω", plot.analysis.active[reading.decision])
        text = f"x → {decided}"
    if plot.dimension == 1:
        plot.line(painter, at, np.array([at[0], plot.frame.top]), drawing.pen(ink, style.width(1.3), drawing.DOTTED))
    for radius, inside in ((9, style.palette.paper), (5, fill)):
        painter.setPen(drawing.pen(ink if radius > 5 else fill, style.width(2 if radius > 5 else 0.5)))
        painter.setBrush(drawing.colour(inside))
        painter.drawEllipse(QPointF(*at.tolist()), radius * style.unit, radius * style.unit)
    plot.reserve(at, 8 * style.unit)
    plot.label(painter, at, text, ink, gap=15, bold=True)


def paint_distances(painter: QPainter, plot: Plot) -> None:
    if "probe" not in plot.scene.layers or (reading := reading_of(plot.scene)) is None:
        return
    style, at, means = plot.style, plot.to_pixels(reading.point), mean_pixels(plot)
    for position, mean in enumerate(means):
        won = position == reading.decision
        pen = drawing.pen(
            style.text_colour(plot.look(position)), style.width(2.4 if won else 1.4), () if won else drawing.DASHED
        )
        plot.line(painter, at, mean, pen)


def paint_distance_labels(painter: QPainter, plot: Plot) -> None:
    """Only of the nearest means; the Probe panel lists all."""
    if "probe" not in plot.scene.layers or (reading := reading_of(plot.scene)) is None:
        return
    style, at, means = plot.style, plot.to_pixels(reading.point), mean_pixels(plot)
    brief = plot.analysis.covariance_model.spherical  # there r is only the same distance in other units
    nearest = np.argsort(reading.mahalanobis)[: 4 if brief else 2].tolist()
    for position in dict.fromkeys([*nearest, int(reading.euclidean.argmin())]):
        text = number(reading.euclidean[position], 3)
        if not brief:
            text = f"‖x − μ‖ = {text},  r = {number(reading.mahalanobis[position], 3)}"
        plot.label(painter, (at + means[position]) / 2, text, style.text_colour(plot.look(position)), gap=5)
