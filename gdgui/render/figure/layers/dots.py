"""Points by the thousand, as dots."""

import math
from collections.abc import Iterator
from weakref import WeakKeyDictionary

import numpy as np
from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QImage, QPen

from gdengine.basics import Floats, Indices, Mask
from gdengine.points import Sample
from gdgui.render import drawing
from gdgui.render.figure.frame import Frame
from gdgui.render.figure.item import LayerItem, Sketch
from gdgui.render.figure.plot import Plot
from gdgui.render.figure.shapes import Aliased, Bitmap, Dots, Shape
from gdgui.render.style import mixed

MOST_MARKERS = 3000
_DENSE = 30_000  # so many dots are smaller and paler, to let the contours show
_WIDEST_DOT = 8  # device pixels
_TURN = 4000  # dots of a class drawn before the next class has its turn
# A drag finds its other classes here. The keys are weak, or it would pile up copies of the class that it moves.
_last_cells: WeakKeyDictionary[Sample, tuple[object, Indices]] = WeakKeyDictionary()


def _cells(sample: Sample, frame: Frame, ratio: float, lane: float | None) -> Indices:
    """For each point in view, the number of its pixel in an image of `_shape`."""
    columns, (x0, _, _, y1) = _shape(frame, ratio)[1], frame.view
    across, up = (frame.scale * ratio).tolist()
    x = (sample.values[:, 0] - x0) * across
    y = (y1 - sample.values[:, 1]) * up if lane is None else np.full(sample.count, (lane - frame.top) * ratio)
    inside = (x >= 0) & (x < frame.width * ratio) & (y >= 0) & (y < frame.height * ratio)
    return y[inside].astype(np.intp) * columns + x[inside].astype(np.intp)


def _shape(frame: Frame, ratio: float) -> tuple[int, int]:
    return math.ceil(frame.height * ratio) + _WIDEST_DOT, math.ceil(frame.width * ratio) + _WIDEST_DOT


def _class_cells(plot: Plot, index: int) -> Indices:
    lane = None if plot.dimension > 1 else float(plot.to_pixels(np.zeros(1), index)[1])
    sample, place = plot.analysis.samples[index], (plot.frame, plot.style.sharpness, lane)
    if sample not in _last_cells or _last_cells[sample][0] != place:
        _last_cells[sample] = place, _cells(sample, *place)
    return _last_cells[sample][1]


def count_in_view(plot: Plot) -> int:
    """All points or, if they are too many for markers, those in view: zooming in brings the markers back."""
    if plot.point_count <= MOST_MARKERS:
        return plot.point_count
    return sum(len(_class_cells(plot, index)) for index in range(len(plot.scene.looks)))


def dot_size(count: int) -> int:
    return 3 if count < _DENSE else 2


def point_colours(plot: Plot) -> list[str]:
    kinds = zip(plot.scene.looks, plot.finishes, strict=True)
    return [drawing.marker_colour(look, plot.style, finish) for look, finish in kinds]


def _in_turns(classes: list[np.ndarray]) -> Iterator[tuple[int, np.ndarray]]:
    """A share of each class at a time, so that where they overlap none buries the others."""
    turns = math.ceil(max(map(len, classes)) / _TURN)
    for turn in range(turns):
        for index, rows in enumerate(classes):
            yield index, rows[len(rows) * turn // turns : len(rows) * (turn + 1) // turns]


class DensePoints(LayerItem):
    layer = "points"

    def inputs(self, plot: Plot) -> object:
        return plot.analysis.samples

    def build(self, plot: Plot, sketch: Sketch) -> None:
        if (count := count_in_view(plot)) <= MOST_MARKERS:
            return
        style, size = plot.style, dot_size(count)
        inks = [mixed(ink, style.palette.paper, 0.4 * (count >= _DENSE)) for ink in point_colours(plot)]
        sketch.add(*(_vectors(plot, inks, size) if style.export else [_dot_bitmap(plot, inks, size)]))


def _vectors(plot: Plot, inks: list[str], size: int) -> Iterator[Shape]:
    turns = list(_in_turns([plot.to_pixels(sample.values, k) for k, sample in enumerate(plot.analysis.samples)]))
    shown = worth_drawing(plot, np.concatenate([share for _, share in turns]))
    ends = np.cumsum([len(share) for _, share in turns])
    for (index, share), kept in zip(turns, np.split(shown, ends[:-1]), strict=True):
        if kept.any():
            yield dots_at(plot, share[kept], inks[index], size)


def _dot_bitmap(plot: Plot, inks: list[str], size: int) -> Bitmap:
    side = _device_side(plot, size)
    return _bitmap(plot, [_class_cells(plot, index) for index in range(len(inks))], inks, np.ones((side, side), bool))


def ring_bitmap(plot: Plot, groups: list[Floats], inks: list[str], size: float) -> Bitmap:
    """A tiny ring at each of each group's pixels, which must be inside the frame."""
    side, corner = max(_device_side(plot, size), 3), (plot.frame.left, plot.frame.top)
    offsets = np.arange(side) - (side - 1) / 2
    pattern = np.abs(np.hypot(offsets, offsets[:, None]) - (side - 1) / 2) < 0.5
    strides = 1, _shape(plot.frame, plot.style.sharpness)[1]
    cells = [((pixels - corner) * plot.style.sharpness).astype(np.intp) @ strides for pixels in groups]
    return _bitmap(plot, cells, inks, pattern)


def _device_side(plot: Plot, size: float) -> int:
    return min(max(round(size * plot.style.unit * plot.style.sharpness), 1), _WIDEST_DOT - 1)


def _bitmap(plot: Plot, groups: list[Indices], inks: list[str], pattern: Mask) -> Bitmap:
    """A square pattern is stamped into one image at every cell: many times faster than asking Qt for each."""
    frame, ratio = plot.frame, plot.style.sharpness
    rows, columns = _shape(frame, ratio)
    pixels = np.zeros(rows * columns, np.uint32)
    shifted = [pixels[down * columns + across :] for down, across in np.argwhere(pattern).tolist()]
    for index, cells in _in_turns(groups):
        ink = drawing.colour(inks[index]).rgba()
        for target in shifted:
            target[cells] = ink
    image = QImage(pixels.data, columns, rows, QImage.Format.Format_ARGB32_Premultiplied)
    offset = len(pattern) // 2 / ratio
    return Bitmap(image, QRectF(frame.left - offset, frame.top - offset, columns / ratio, rows / ratio), memory=pixels)


def worth_drawing(plot: Plot, pixels: Floats) -> Mask:
    """Which dots are in view and, in an export, not covered by a later one: those only make the file larger."""
    shown = plot.frame.shows(pixels)
    if plot.style.export:
        rows = np.flatnonzero(shown)[::-1]
        cells = np.round(pixels[rows] * 2 / plot.style.unit)
        shown = np.zeros_like(shown)
        shown[rows[np.unique(cells[:, 0] * 2**20 + cells[:, 1], return_index=True)[1]]] = True
    return shown


def dots_at(plot: Plot, pixels: Floats, ink: str, size: float) -> Shape:
    cap = Qt.PenCapStyle.RoundCap if plot.style.export else Qt.PenCapStyle.SquareCap
    pen = QPen(drawing.colour(ink), size * plot.style.unit, c=cap)
    return Aliased(Dots(drawing.polygon(pixels), pen), smooth=plot.style.export)
