"""The state of the pass that places labels: what lies where, and what covering it would cost.

Everything is a box with a cost. A line is a row of small boxes, so that one array operation judges all of a
label's possible places.
"""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

import numpy as np
from PySide6.QtCore import QRectF

from gdengine.basics import Floats
from gdgui.render.figure.shapes import Shape
from gdgui.render.style import Style

# What a label pays for each box that it covers. Moving a text size further off costs a little more than `LINE`.
FAINT, LINE, POINT = 2.0, 8.0, 60.0  # a contour or ghost; any other line; a point
BOUNDARY = 1e4
FORBIDDEN = 1e8  # a mean, another label, or the outside of the frame
MOST_AVOIDED = 400  # among more points than this, a label finds no gap
SPACING = 0.45  # between the boxes along a line, at most, in text sizes

_X, _Y, _HALF_WIDTH, _HALF_HEIGHT, _COST = range(5)  # the rows of an array of boxes


class Line(NamedTuple):
    pixels: Floats  # (n, 2)
    cost: float


class Placed(NamedTuple):
    """A label that the user may move."""

    key: str  # names it in `Scene.label_offsets`
    box: QRectF
    subject: Floats  # the pixel that its offset starts from


def boxes_at(centres: Floats, half_width: float, half_height: float, cost: float | Floats) -> Floats:
    """(5, n), from (n, 2)."""
    boxes = np.empty((5, len(centres)))
    boxes[_X], boxes[_Y] = centres.T
    boxes[_HALF_WIDTH], boxes[_HALF_HEIGHT], boxes[_COST] = half_width, half_height, cost
    return boxes


def boxes_along(lines: Sequence[Line], frame: QRectF, size: float) -> Floats:
    """(5, n): evenly spaced boxes that together cover the lines, as far as those are near the frame."""
    spacing, lasts = SPACING * size, np.cumsum([len(line.pixels) for line in lines]) - 1
    reach = 2 * (frame.right() + frame.bottom())
    path = np.concatenate([line.pixels for line in lines], dtype=float).clip(-reach, reach).view(complex)[:, 0]
    steps = np.abs(np.diff(path, prepend=path[0]))
    steps[lasts[:-1] + 1] = 0  # from one line to the next
    travelled = steps.cumsum()
    marks = np.arange(spacing / 2, travelled[-1], spacing)
    centres = np.interp(marks, travelled, path).view(float).reshape(-1, 2)
    costs = np.array([line.cost for line in lines])[travelled[lasts].searchsorted(marks)]
    return boxes_at(centres, spacing / 2, spacing / 2, costs)


class Placement:
    def __init__(
        self,
        box: QRectF,
        style: Style,
        taken: list[QRectF],
        obstacles: Sequence[Floats],
        offsets: Mapping[str, tuple[float, float]],
        is_plain: bool,
    ) -> None:
        """No label covers `taken`. `obstacles` are arrays of boxes, and `offsets` the user's, by a label's key."""
        self.box, self.style, self.taken, self.offsets = box, style, taken, offsets
        self.is_plain = is_plain  # nothing but the obstacles stands in the way of reading
        self._edges = edges_of(box)
        self.shapes: list[Shape] = []
        self.placed: list[Placed] = []
        self._count = sum(each.shape[1] for each in obstacles)
        self._boxes = np.concatenate([*obstacles, np.empty((5, 64))], axis=1)
        for place in taken:
            self._forbid(place)

    def is_free(self, place: QRectF) -> bool:
        return self.box.contains(place) and not any(place.intersects(other) for other in self.taken)

    def costs(self, centres: Floats, half_width: float | Floats, half_height: float) -> Floats:
        """(k,): of a label at each of the centres (k, 2). It may have a width for each."""
        (x, y), boxes = centres.T, self._boxes[:, : self._count]
        left, right, top, bottom = x - half_width, x + half_width, y - half_height, y + half_height
        x0, x1, y0, y1 = left.min(), right.max(), top.min(), bottom.max()
        near = np.abs(boxes[_X] - (x0 + x1) / 2) - boxes[_HALF_WIDTH] < (x1 - x0) / 2
        near &= np.abs(boxes[_Y] - (y0 + y1) / 2) - boxes[_HALF_HEIGHT] < (y1 - y0) / 2
        across, down, wide, high, cost = boxes.compress(near, axis=1)
        covers = (left[:, None] < across + wide) & (right[:, None] > across - wide)
        covers &= (top[:, None] < down + high) & (bottom[:, None] > down - high)
        costs: Floats = covers @ cost
        frame_left, frame_top, frame_right, frame_bottom = self._edges
        if x0 < frame_left or x1 > frame_right or y0 < frame_top or y1 > frame_bottom:
            costs[(left < frame_left) | (right > frame_right) | (top < frame_top) | (bottom > frame_bottom)] += (
                FORBIDDEN
            )
        return costs

    def chosen_place(self, key: str, subject: Floats, half_width: float, half_height: float) -> QRectF | None:
        """Where the user has put a label, but inside the frame."""
        if key not in self.offsets:
            return None
        (x, y), box = (subject + np.multiply(self.offsets[key], self.style.text)).tolist(), self.box
        x = min(max(x, box.left() + half_width), box.right() - half_width)
        y = min(max(y, box.top() + half_height), box.bottom() - half_height)
        return box_around(x, y, half_width, half_height)

    def put(self, place: QRectF, *shapes: Shape) -> None:
        self.taken.append(place)
        self.shapes += shapes
        self._forbid(place)

    def _forbid(self, place: QRectF) -> None:
        if self._count == self._boxes.shape[1]:
            self._boxes = np.tile(self._boxes, 2)
        centre = place.center()
        self._boxes[:, self._count] = centre.x(), centre.y(), place.width() / 2, place.height() / 2, FORBIDDEN
        self._count += 1


def edges_of(box: QRectF) -> tuple[float, float, float, float]:
    return box.left(), box.top(), box.right(), box.bottom()


def box_around(x: float, y: float, half_width: float, half_height: float) -> QRectF:
    return QRectF(x - half_width, y - half_height, 2 * half_width, 2 * half_height)
