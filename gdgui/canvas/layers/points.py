"""The points: markers while they can be told apart, dots when there are thousands."""

import math
from functools import lru_cache

import numpy as np
from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QImage, QPainter, QPen

from gdengine.basics import Floats, Indices
from gdengine.points import Sample
from gdgui import drawing
from gdgui.canvas.frame import Frame
from gdgui.canvas.plot import Plot

MOST_MARKERS = 3000
_MOST_RINGS = 1500


def marker_radius(plot: Plot, count: int) -> float:
    return plot.style.unit * (5.2 if count <= 60 else 4.4 if count <= 300 else 3.4 if count <= 1000 else 2.6)


def pixels_of(plot: Plot, index: int) -> Floats:
    """Where the complete rows of a class are drawn."""
    return plot.to_pixels(plot.analysis.samples[index].values, index)


@lru_cache(maxsize=24)
def _cells(sample: Sample, frame: Frame, ratio: float, lane: float | None) -> tuple[Indices, int]:
    """The cell of `_dot_shape` under each point, and how many are in view. The rest land in its unseen rim."""
    rows, columns = _dot_shape(frame, ratio)
    x0, _, _, y1 = frame.view
    across, up = (frame.scale * ratio).tolist()
    x = np.clip((sample.values[:, 0] - x0) * across + 1, 0, columns - 1).astype(np.intp)
    heights = (y1 - sample.values[:, 1]) * up if lane is None else np.full(sample.count, (lane - frame.top) * ratio)
    y = np.clip(heights + 1, 0, rows - 1).astype(np.intp)
    return y * columns + x, int(np.count_nonzero((x > 0) & (x < columns - 1) & (y > 0) & (y < rows - 1)))


def _dot_shape(frame: Frame, ratio: float) -> tuple[int, int]:
    return math.ceil(frame.height * ratio) + 2, math.ceil(frame.width * ratio) + 2


def _class_cells(plot: Plot, index: int) -> tuple[Indices, int]:
    lane = None if plot.dimension > 1 else float(plot.to_pixels(np.zeros(1), index)[1])
    return _cells(plot.analysis.samples[index], plot.frame, plot.sharpness, lane)


def paint(painter: QPainter, plot: Plot) -> None:
    samples, style = plot.analysis.samples, plot.style
    filled = [index for index, sample in enumerate(samples) if sample.count]
    count = sum(samples[index].count for index in filled)
    if count > MOST_MARKERS:
        count = sum(_class_cells(plot, index)[1] for index in filled)
    if count > MOST_MARKERS:
        (_paint_vector_dots if style.export else _paint_dot_image)(painter, plot, filled, 3 if count < 30_000 else 2)
        return
    radius = marker_radius(plot, count)
    for index in filled:
        pixels, look = pixels_of(plot, index), plot.scene.looks[index]
        pixels = pixels[plot.frame.shows(pixels, 2 * radius)]
        if style.export:
            drawing.draw_markers(painter, pixels.tolist(), look, radius, style)
        else:
            image = drawing.marker_image(look, radius, style, style.pixel_ratio)
            for x, y in (pixels - math.ceil(radius * 1.6)).astype(int).tolist():
                painter.drawImage(x, y, image)


def _paint_dot_image(painter: QPainter, plot: Plot, filled: list[int], size: int) -> None:
    """Every point is stamped into one image: many times faster than asking Qt for each."""
    frame, ratio = plot.frame, plot.sharpness
    rows, columns = _dot_shape(frame, ratio)
    owners = np.zeros((rows, columns), np.uint8)
    for index in filled:
        owners.ravel()[_class_cells(plot, index)[0]] = index + 1
    owners[[0, -1]] = owners[:, [0, -1]] = 0
    side, flat = max(round(size * plot.style.unit * ratio), 1), owners.ravel()
    for stride in (1, columns):
        for growth in range(1, side):
            ahead, behind = slice(stride, None), slice(None, -stride)
            into, source = (behind, ahead) if growth % 2 else (ahead, behind)
            np.maximum(flat[into], flat[source].copy(), out=flat[into])
    image = QImage(owners.data, columns, rows, columns, QImage.Format.Format_Indexed8)
    image.setColorTable([0, *(drawing.colour(plot.style.colour(look)).rgba() for look in plot.scene.looks)])
    image.setDevicePixelRatio(ratio)
    painter.drawImage(QPointF(frame.left - 1 / ratio, frame.top - 1 / ratio), image)


def _paint_vector_dots(painter: QPainter, plot: Plot, filled: list[int], size: int) -> None:
    for index in filled:
        _paint_dots(painter, plot, pixels_of(plot, index), plot.style.colour(plot.scene.looks[index]), size)


def _paint_dots(painter: QPainter, plot: Plot, pixels: Floats, ink: str, size: float) -> None:
    pixels = pixels[plot.frame.shows(pixels)]
    if plot.style.export:  # dots that would cover each other only make the file larger
        cells = np.round(pixels * 2 / plot.style.unit)
        pixels = pixels[np.unique(cells[:, 0] + 1j * cells[:, 1], return_index=True)[1]]
    cap = Qt.PenCapStyle.RoundCap if plot.style.export else Qt.PenCapStyle.SquareCap
    painter.setRenderHint(QPainter.RenderHint.Antialiasing, plot.style.export)
    painter.setPen(QPen(drawing.colour(ink), size * plot.style.unit, c=cap))
    painter.drawPoints(drawing.polygon(pixels))
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)


def paint_rings(painter: QPainter, plot: Plot, pixels: Floats, ink: str) -> None:
    """Single some points out."""
    pixels = pixels[plot.frame.shows(pixels)]
    if len(pixels) > _MOST_RINGS:
        _paint_dots(painter, plot, pixels, ink, 2)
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
