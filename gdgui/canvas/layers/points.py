"""The points: markers while they can be told apart, dots when there are thousands."""

import math
from weakref import WeakKeyDictionary

import numpy as np
from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QImage, QPainter, QPen

from gdengine.basics import Floats, Indices
from gdengine.points import Sample
from gdgui import drawing
from gdgui.canvas.frame import Frame
from gdgui.canvas.plot import Plot

MOST_MARKERS = 3000
FEW = 30  # so few points that labels keep off each of them
_MOST_RINGS = 1500
_WIDEST_DOT = 8  # device pixels
# A drag finds its other classes here. The keys are weak, or it would pile up copies of the class that it moves.
_last_cells: WeakKeyDictionary[Sample, tuple[object, Indices]] = WeakKeyDictionary()


def marker_radius(plot: Plot, count: int) -> float:
    return plot.style.unit * (5.2 if count <= 60 else 4.4 if count <= 300 else 3.4 if count <= 1000 else 2.6)


def pixels_of(plot: Plot, index: int) -> Floats:
    """Where the complete rows of a class are drawn."""
    return plot.to_pixels(plot.analysis.samples[index].values, index)


def _cells(sample: Sample, frame: Frame, ratio: float, lane: float | None) -> Indices:
    """For each point in view, the number of its pixel in an image of `_dot_shape`."""
    columns, (x0, _, _, y1) = _dot_shape(frame, ratio)[1], frame.view
    across, up = (frame.scale * ratio).tolist()
    x = (sample.values[:, 0] - x0) * across
    y = (y1 - sample.values[:, 1]) * up if lane is None else np.full(sample.count, (lane - frame.top) * ratio)
    inside = (x >= 0) & (x < frame.width * ratio) & (y >= 0) & (y < frame.height * ratio)
    return y[inside].astype(np.intp) * columns + x[inside].astype(np.intp)


def _dot_shape(frame: Frame, ratio: float) -> tuple[int, int]:
    return math.ceil(frame.height * ratio) + _WIDEST_DOT, math.ceil(frame.width * ratio) + _WIDEST_DOT


def _class_cells(plot: Plot, index: int) -> Indices:
    lane = None if plot.dimension > 1 else float(plot.to_pixels(np.zeros(1), index)[1])
    sample, place = plot.analysis.samples[index], (plot.frame, plot.sharpness, lane)
    if sample not in _last_cells or _last_cells[sample][0] != place:
        _last_cells[sample] = place, _cells(sample, *place)
    return _last_cells[sample][1]


def paint(painter: QPainter, plot: Plot) -> None:
    samples, style = plot.analysis.samples, plot.style
    filled = [index for index, sample in enumerate(samples) if sample.count]
    count = sum(samples[index].count for index in filled)
    if count > MOST_MARKERS:
        count = sum(len(_class_cells(plot, index)) for index in filled)
    if count > MOST_MARKERS:
        (_paint_vector_dots if style.export else _paint_dot_image)(painter, plot, filled, 3 if count < 30_000 else 2)
        return
    radius = marker_radius(plot, count)
    for index in filled:
        pixels, look = pixels_of(plot, index), plot.scene.looks[index]
        pixels = pixels[plot.frame.shows(pixels, 2 * radius)]
        if count <= FEW:
            for at in pixels:
                plot.avoid(at + radius * np.array([[-1, -1], [1, 1], [1, -1], [-1, 1]]))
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
    side, pixels = min(max(round(size * plot.style.unit * ratio), 1), _WIDEST_DOT), np.zeros(rows * columns, np.uint32)
    for index in filled:
        cells, ink = _class_cells(plot, index), drawing.colour(plot.style.colour(plot.scene.looks[index])).rgba()
        for offset in (down * columns + across for down in range(side) for across in range(side)):
            pixels[offset:][cells] = ink
    image = QImage(pixels.data, columns, rows, QImage.Format.Format_ARGB32_Premultiplied)
    image.setDevicePixelRatio(ratio)
    painter.drawImage(QPointF(frame.left - side // 2 / ratio, frame.top - side // 2 / ratio), image)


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
