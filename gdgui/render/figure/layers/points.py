"""The points as markers, while they can be told apart, and rings around some of them."""

import numpy as np
from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPainter

from gdengine.basics import Floats
from gdgui.render import drawing
from gdgui.render.figure.layers import crowd
from gdgui.render.figure.plot import Plot

FEW = 30  # so few points that labels keep off each of them
_MOST_RINGS = 1500


def marker_radius(plot: Plot, count: int) -> float:
    return plot.style.unit * (5.2 if count <= 60 else 4.4 if count <= 300 else 3.4 if count <= 1000 else 2.6)


def pixels_of(plot: Plot, index: int) -> Floats:
    """Where the complete rows of a class are drawn."""
    return plot.to_pixels(plot.analysis.samples[index].values, index)


def paint(painter: QPainter, plot: Plot) -> None:
    count, style = crowd.headcount(plot), plot.style
    if count > crowd.MOST_MARKERS:
        return
    radius = marker_radius(plot, count)
    for index, look in enumerate(plot.scene.looks):
        pixels = pixels_of(plot, index)
        pixels = pixels[plot.frame.shows(pixels, 2 * radius)]
        if count <= FEW:
            for at in pixels:
                plot.avoid(at + radius * np.array([[-1, -1], [1, 1], [1, -1], [-1, 1]]))
        if style.export:
            drawing.draw_markers(painter, pixels.tolist(), look, radius, style)
        else:
            image = drawing.marker_image(look, radius, style, style.pixel_ratio)
            for x, y in (pixels - drawing.marker_reach(radius)).astype(int).tolist():
                painter.drawImage(x, y, image)


def paint_rings(painter: QPainter, plot: Plot, pixels: Floats, ink: str) -> None:
    """Single some points out."""
    pixels = pixels[crowd.worth_drawing(plot, pixels)]
    if len(pixels) > _MOST_RINGS:
        crowd.paint_dots(painter, plot, pixels, ink, 2)
        return
    radius = marker_radius(plot, sum(sample.count for sample in plot.analysis.samples)) + 4 * plot.style.unit
    painter.setBrush(Qt.BrushStyle.NoBrush)
    painter.setPen(drawing.pen(ink, plot.style.width(1.6)))
    for x, y in pixels.tolist():
        painter.drawEllipse(QRectF(x - radius, y - radius, 2 * radius, 2 * radius))


def paint_misclassified(painter: QPainter, plot: Plot) -> None:
    analysis, palette = plot.analysis, plot.style.palette
    wrong = zip(analysis.members, analysis.misclassified, strict=True)
    pixels = np.concatenate([plot.to_pixels(member.sample.values[rows], member.index) for member, rows in wrong])
    paint_rings(painter, plot, pixels, palette.ink if plot.style.grey else palette.danger)
