"""The state of the pass that places labels: what lies where, and what covering it would cost.

Everything is a box with a cost. A line is a row of small boxes, so that one array operation judges all of a
label's possible places.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

import numpy as np
from PySide6.QtCore import QRectF

from gdengine.core.types import Floats, lazy
from gdgui.render.figure.shapes import Shape, segments_of
from gdgui.render.style import Style

# What a label pays for each box that it covers. Moving a text size further off costs a little more than `LINE`.
FAINT, LINE, POINT = 2.0, 8.0, 60.0  # a contour or ghost; any other line; a point
BOUNDARY = 1e4
FORBIDDEN = 1e8  # a mean, another label, or the outside of the frame
MOST_AVOIDED = 400  # labels ignore more points than this, among which they would find no gap
SPACING = 0.45  # between the boxes along a line, at most, in text sizes

_X, _Y, _HALF_WIDTH, _HALF_HEIGHT, _COST = range(5)  # the rows of an array of boxes


class AvoidedLine(NamedTuple):
    pixels: Floats  # (n, 2)
    cost: float


class Placed(NamedTuple):
    """A label that the user may move."""

    key: str  # names it in `Scene.label_offsets`
    box: QRectF
    subject: Floats  # the pixel that its offset starts from
    is_clear: bool = False  # it covers nothing


def boxes_at(centres: Floats, half_width: float | Floats, half_height: float | Floats, cost: float | Floats) -> Floats:
    """An array of boxes (5, n) around the centres (n, 2)."""
    boxes = np.empty((5, len(centres)))
    boxes[_X], boxes[_Y] = centres.T
    boxes[_HALF_WIDTH], boxes[_HALF_HEIGHT], boxes[_COST] = half_width, half_height, cost
    return boxes


def boxes_along(lines: Sequence[AvoidedLine], frame: QRectF, size: float) -> Floats:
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


class _Segments:
    """The segments of some polylines, to be tested against one box after another."""

    def __init__(self, lines: Sequence[Floats]) -> None:
        self._starts, self._ends = segments_of(lines or [np.empty((0, 2))])
        # Each column is a segment's left and top, and then its right and bottom negated, so one comparison serves.
        lows, highs = np.minimum(self._starts, self._ends), np.maximum(self._starts, self._ends)
        self._bounds = np.concatenate([lows, -highs], axis=1).T.copy()

    def meet(self, box: QRectF) -> bool:
        """Whether any segment has bounds that overlap the box, and corners of the box on both sides of it."""
        left, top, right, bottom = edges_of(box)
        overlaps = self._bounds <= np.array([right, bottom, -left, -top])[:, None]
        for row in np.logical_and.reduce(overlaps).nonzero()[0].tolist():
            (x0, y0), (x1, y1) = self._starts[row].tolist(), self._ends[row].tolist()
            sides = [(x1 - x0) * (y - y0) - (y1 - y0) * (x - x0) for x in (left, right) for y in (top, bottom)]
            if min(sides) <= 0 <= max(sides):
                return True
        return False


@dataclass
class Placement:
    box: QRectF
    style: Style
    taken: list[QRectF]  # no label covers these
    lines: Sequence[AvoidedLine]
    markers: Sequence[Floats]  # arrays of boxes
    offsets: Mapping[str, tuple[float, float]]  # the user's, by a label's key
    recent: Mapping[str, Placed]  # during a gesture: where labels stood a moment ago
    is_plain: bool  # a label that covers no line or marker can be read without a plate
    shapes: list[Shape] = field(default_factory=list)
    placed: list[Placed] = field(default_factory=list)

    @lazy
    def _obstacles(self) -> Floats:
        along = [boxes_along(self.lines, self.box, self.style.text)] if self.lines else []
        return np.concatenate([np.empty((5, 0)), *self.markers, *along], axis=1)

    @lazy
    def _boundaries(self) -> _Segments:
        return _Segments([line.pixels for line in self.lines if line.cost >= BOUNDARY])

    def is_free(self, place: QRectF) -> bool:
        return self.box.contains(place) and not any(map(place.intersects, self.taken))

    def is_tolerable(self, place: QRectF) -> bool:
        """Whether the place is free and off every boundary, which is far quicker to tell than its cost."""
        return self.is_free(place) and not self._boundaries.meet(place)

    def kept_place(self, key: str, subject: Floats, half_width: float, half_height: float) -> QRectF | None:
        """The label's last place, moved with its subject, if still tolerable. This keeps labels steady in a gesture."""
        if (before := self.recent.get(key)) is None:
            return None
        (x, y), centre = (subject - before.subject).tolist(), before.box.center()
        place = box_around(centre.x() + x, centre.y() + y, half_width, half_height)
        return place if self.is_tolerable(place) else None

    def costs(self, centres: Floats, half_width: float | Floats, half_height: float) -> Floats:
        """The cost (k,) of a label at each of the centres (k, 2). `half_width` may differ between them."""
        (x, y), boxes = centres.T, self._obstacles
        left, right, top, bottom = x - half_width, x + half_width, y - half_height, y + half_height
        x0, x1, y0, y1 = left.min(), right.max(), top.min(), bottom.max()
        near = np.abs(boxes[_X] - (x0 + x1) / 2) - boxes[_HALF_WIDTH] < (x1 - x0) / 2
        near &= np.abs(boxes[_Y] - (y0 + y1) / 2) - boxes[_HALF_HEIGHT] < (y1 - y0) / 2
        reach = QRectF(x0, y0, x1 - x0, y1 - y0)
        taken = [
            (each.center().x(), each.center().y(), each.width() / 2, each.height() / 2, FORBIDDEN)
            for each in filter(reach.intersects, self.taken)
        ]
        across, down, wide, high, cost = np.hstack([boxes.compress(near, axis=1), np.reshape(taken, (-1, 5)).T])
        covers = (left[:, None] < across + wide) & (right[:, None] > across - wide)
        covers &= (top[:, None] < down + high) & (bottom[:, None] > down - high)
        costs: Floats = covers @ cost
        if not self.box.contains(reach):
            frame_left, frame_top, frame_right, frame_bottom = edges_of(self.box)
            outside = (left < frame_left) | (right > frame_right) | (top < frame_top) | (bottom > frame_bottom)
            costs[outside] += FORBIDDEN
        return costs

    def chosen_place(self, key: str, subject: Floats, half_width: float, half_height: float) -> QRectF | None:
        """The place where the user has put a label, moved into the frame if need be."""
        if key not in self.offsets:
            return None
        (x, y), box = (subject + np.multiply(self.offsets[key], self.style.text)).tolist(), self.box
        x = min(max(x, box.left() + half_width), box.right() - half_width)
        y = min(max(y, box.top() + half_height), box.bottom() - half_height)
        return box_around(x, y, half_width, half_height)

    def put(self, place: QRectF, *shapes: Shape) -> None:
        self.taken.append(place)
        self.shapes += shapes


def edges_of(box: QRectF) -> tuple[float, float, float, float]:
    return box.left(), box.top(), box.right(), box.bottom()


def box_around(x: float, y: float, half_width: float, half_height: float) -> QRectF:
    return QRectF(x - half_width, y - half_height, 2 * half_width, 2 * half_height)
