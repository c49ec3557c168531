"""Thousands of points, drawn as dots."""

import math
from collections.abc import Iterator
from weakref import WeakKeyDictionary

import numpy as np
from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QImage, QPen

from gdengine.core.points import Sample
from gdengine.core.types import Floats, Indices, Mask
from gdgui.render import drawing
from gdgui.render.figure.frame import Frame
from gdgui.render.figure.item import LayerItem, Sketch
from gdgui.render.figure.layers.groups import are_dense, ranks_of, rare_among, training_groups
from gdgui.render.figure.plot import Plot
from gdgui.render.figure.shapes import Aliased, Bitmap, Dots, Shape
from gdgui.render.style import mixed

_DENSE = 30_000  # from this count on, dots are smaller and paler, to let the contours show
_WIDEST_DOT = 8  # device pixels
_RUN = 128  # in an export, the classes alternate after about this many dots each
_OWNER_MASK = 0xFF  # the low bits of a rank, which are replaced by its group's number
# This caches the classes that a drag leaves alone. Weak keys free the old copies of the class that it moves.
_last_cells: WeakKeyDictionary[Sample, tuple[object, Indices]] = WeakKeyDictionary()


def _cells(sample: Sample, frame: Frame, ratio: float, lane: float | None) -> Indices:
    """For each point in view, the number of its pixel in an image of `_shape`."""
    columns, (x0, _, _, y1) = _shape(frame, ratio)[1], frame.view
    across, up = (frame.scale * ratio).tolist()
    if frame.sides:
        x, y = frame.stretch * ((ratio,), (-ratio,)) @ (sample.values - frame.to_data((frame.left, frame.top))).T
    else:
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


def dot_size(count: int) -> int:
    return 3 if count < _DENSE else 2


def point_colours(plot: Plot) -> list[str]:
    kinds = zip(plot.scene.looks, plot.finishes, strict=True)
    return [drawing.marker_colour(look, plot.style, finish) for look, finish in kinds]


def interleaved(plot: Plot, groups: list[Floats]) -> Iterator[tuple[int, Floats]]:
    """The groups' pixels in short alternating runs, so that in an export no group covers another."""
    counts = [len(pixels) for pixels in groups]
    order, rare = np.concatenate(ranks_of(counts)).argsort(), rare_among(counts)
    pixels, owners = np.concatenate(groups)[order], np.repeat(np.arange(len(groups)), counts)[order]
    kept = worth_drawing(plot, pixels)
    pixels, owners, length = pixels[kept], owners[kept], _RUN * len(groups)
    for turn, start in enumerate(range(0, len(owners), length)):
        share = slice(start, start + length)
        for owner in sorted(np.roll(np.unique(owners[share]), turn).tolist(), key=rare.__contains__):
            yield owner, pixels[share][owners[share] == owner]


class DensePoints(LayerItem):
    layer = "points"

    def inputs(self, plot: Plot) -> object:
        return plot.analysis.samples

    def build(self, plot: Plot, sketch: Sketch) -> None:
        if not are_dense(plot, groups := training_groups(plot)):
            return
        style, cells = plot.style, [_class_cells(plot, index) for index in range(len(groups))]
        count = sum(map(len, cells))
        size, side = dot_size(count), _device_side(plot, dot_size(count))
        inks = [mixed(ink, style.palette.paper, 0.4 * (count >= _DENSE)) for ink in point_colours(plot)]
        if style.export:
            pixels = [plot.to_pixels(group.sample.values, group.lane) for group in groups]
            sketch.add(*(dots_at(plot, run, inks[owner], size) for owner, run in interleaved(plot, pixels)))
        else:
            sketch.add(_bitmap(plot, cells, inks, np.ones((side, side), bool)))


def ring_bitmap(plot: Plot, groups: list[Floats], inks: list[str], size: float) -> Bitmap:
    """An image with a tiny ring at each pixel of each group. The pixels must be inside the frame."""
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
    # As in a depth buffer, the highest rank takes a cell.
    ranks = ranks_of([len(cells) for cells in groups])
    for owner, (cells, rank) in enumerate(zip(groups, ranks, strict=True)):
        rank |= _OWNER_MASK
        rank -= owner
        np.maximum.at(pixels, cells, rank)
    won = [cells.compress(pixels.take(cells) == rank) for cells, rank in zip(groups, ranks, strict=True)]
    if not pattern[0, 0]:
        pixels[:] = 0
    # All groups get one pixel of the pattern before any gets the next, so their order does not matter.
    for down, across in np.argwhere(pattern).tolist():
        shifted = pixels[down * columns + across :]
        for cells, ink in zip(won, inks, strict=True):
            shifted[cells] = drawing.colour(ink).rgba()
    for owner in rare_among([len(cells) for cells in groups]):
        pixels[groups[owner][:, None] + np.argwhere(pattern) @ (columns, 1)] = drawing.colour(inks[owner]).rgba()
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
