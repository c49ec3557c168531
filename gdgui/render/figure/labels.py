"""The labels that layers ask for. Each goes where the user has put it, or else where it costs the least."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import Protocol

import numpy as np
from PySide6.QtCore import QRectF

from gdengine.core.types import Floats
from gdgui.render import drawing
from gdgui.render.figure.placement import BOUNDARY, FORBIDDEN, LINE, Placed, Placement, box_around, edges_of
from gdgui.render.figure.shapes import Plate, Segments, Shape, Text

# Degrees anticlockwise from the right, by preference: corners, sides, and then those between.
_ANGLES = np.radians([45, 315, 135, 225, 0, 180, 90, 270, *np.arange(22.5, 360, 45)])
_HEADINGS = np.column_stack([np.cos(_ANGLES), -np.sin(_ANGLES)])
_ANGLE_COSTS = np.linspace(0, LINE / 2, len(_ANGLES))
# In text sizes: how much further than its gap a label may stand. The next group is tried only if the last was poor.
_DISTANCES = (0.0, 0.5), (1.1, 1.9, 2.9), (4.2, 6.0)
_DISTANCE_COST = 1.5 * LINE  # for each text size of that distance
_LEADER_FROM = 0.85  # a label this many text sizes beyond its gap gets a leader line
_LINE_HEIGHT = 1.16  # in text sizes
_NAME_SIZE = 1.5  # of a region's name, in text sizes
_AMPLE_ROOM = 3  # in text sizes; during a gesture, a small name stays small until it has this much
_NAME_SHIFTS = np.concatenate([[[0, 0]], *(share * _HEADINGS[:8] for share in (0.3, 0.6, 0.9))])  # in its spare room
_NAME_SHIFT_COSTS = LINE * np.hypot(*_NAME_SHIFTS.T)


class Request(Protocol):
    def place(self, placement: Placement) -> None: ...


@lru_cache(maxsize=256)
def half_size(text: str, size: float, bold: bool = False) -> tuple[float, float]:
    """Half the width and half the height of a label's box."""
    lines = text.split("\n")
    width = max(drawing.text_width(line, size, bold) for line in lines)
    return width / 2 + 0.15 * size, len(lines) * _LINE_HEIGHT * size / 2


@lru_cache(maxsize=256)
def _candidates(half_width: float, half_height: float, gap: float, size: float, further: tuple[float, ...]) -> Floats:
    """(k, 3): offsets at which a box stands about `gap` and `further` from a point, and the cost of each."""
    with np.errstate(divide="ignore"):
        to_edge = (np.array([half_width, half_height]) / np.abs(_HEADINGS)).min(axis=1)
    corners = np.sign(_HEADINGS[:4]) * (half_width, half_height)
    touching = np.concatenate([corners, (_HEADINGS * to_edge[:, None])[4:]])
    groups = ((touching + _HEADINGS * (gap + more * size), _ANGLE_COSTS + _DISTANCE_COST * more) for more in further)
    return np.concatenate([np.column_stack(group) for group in groups])


@dataclass(frozen=True)
class Label:
    """Text beside a pixel. It is left out only if it would cover a mark or another label wherever it stood."""

    at: Floats
    text: str
    ink: str
    gap: float = 9  # in the style's units
    bold: bool = False
    key: str = ""  # the same in every language; only a label that has one can be dragged
    others: Sequence[Floats] = ()  # other pixels that it may stand beside, such as further points of the same line

    def place(self, placement: Placement) -> None:
        if not placement.box.contains(*self.at.tolist()):
            return
        half = half_size(self.text, placement.style.text, self.bold)
        if place := placement.chosen_place(self.key, self.at, *half):
            self.write(placement, place, is_clear=False)
        elif place := placement.kept_place(self.key, self.at, *half):
            self.write(placement, place, placement.recent[self.key].is_clear)
        elif best := self._best_place(placement, *half):
            self.write(placement, *best)

    def write(self, placement: Placement, place: QRectF, is_clear: bool) -> None:
        """Write the label, on a plate unless it covers nothing and the background is plain."""
        style, x, top = placement.style, place.center().x(), place.top()
        shapes: list[Shape] = [*self._leader(placement, place)]
        if not (is_clear and placement.is_plain):
            shapes.append(Plate(place, drawing.colour(style.palette.paper, 0.72), style.text / 3))
        for row, line in enumerate(self.text.split("\n")):
            y = top + (row + 0.5) * _LINE_HEIGHT * style.text
            shapes.append(Text(x, y, line, style.text, self.ink, 0.5, self.bold))
        placement.put(place, *shapes)
        if self.key:
            placement.placed.append(Placed(self.key, place, self.at, is_clear))

    def overlaps(self, placement: Placement) -> tuple[bool, bool]:
        """Whether at its best place it would cover a boundary, and whether it would cover anything."""
        if not (best := self._best_place(placement, *half_size(self.text, placement.style.text, self.bold))):
            return True, True
        place, is_clear = best
        return not placement.is_tolerable(place), not is_clear

    def _best_place(self, placement: Placement, half_width: float, half_height: float) -> tuple[QRectF, bool] | None:
        """The cheapest place, and whether the label covers nothing there."""
        style, best, least = placement.style, None, FORBIDDEN
        for further in _DISTANCES:
            if least <= _DISTANCE_COST * further[0] + LINE:
                break
            candidates = _candidates(half_width, half_height, self.gap * style.unit, style.text, further)
            for detour, subject in enumerate((self.at, *self.others)):
                if least <= detour + _DISTANCE_COST * further[0]:
                    break
                centres = subject + candidates[:, :2]
                covered = placement.costs(centres, half_width, half_height)
                costs = covered + candidates[:, 2] + detour
                if costs[row := int(costs.argmin())] < least:
                    x, y = centres[row].tolist()
                    best, least = (box_around(x, y, half_width, half_height), not covered[row]), costs[row]
        return best

    def _leader(self, placement: Placement, place: QRectF) -> list[Segments]:
        style, (left, top, right, bottom) = placement.style, edges_of(place)
        subjects = [complex(*each.tolist()) for each in (self.at, *self.others)]
        ways = [(at, complex(min(max(at.real, left), right), min(max(at.imag, top), bottom))) for at in subjects]
        start, end = min(ways, key=lambda way: abs(way[1] - way[0]))
        if abs(end - start) <= self.gap * style.unit + _LEADER_FROM * style.text:
            return []
        start += (end - start) / abs(end - start) * 0.7 * self.gap * style.unit
        return [Segments(np.array([start, end]).view(float), drawing.pen(self.ink, 0.8 * style.unit))]


@dataclass(frozen=True)
class OneOfLabels:
    """The same words, broken into lines in several ways. The first with the fewest overlaps is written."""

    labels: Sequence[Label]

    def place(self, placement: Placement) -> None:
        if before := placement.recent.get(self.labels[0].key):  # During a gesture the lines stay as they were.
            size, half_width = placement.style.text, before.box.width() / 2
            best = min(self.labels, key=lambda label: abs(half_size(label.text, size)[0] - half_width))
        else:
            best = min(self.labels, key=lambda label: label.overlaps(placement))
        best.place(placement)


@dataclass(frozen=True)
class RegionName:
    """A large name within `room` pixels of one of `spots`, of which the earlier are preferred."""

    spots: Sequence[Sequence[float]]
    room: float
    text: str
    ink: str
    plate: float = 0.0  # the opacity of the plate behind it
    key: str = ""

    def place(self, placement: Placement) -> None:
        style = placement.style
        sizes = [_NAME_SIZE * style.text, style.text] if len(self.spots) else []
        was_small = (before := placement.recent.get(self.key)) and before.box.height() < _NAME_SIZE * style.text
        if was_small and self.room < _AMPLE_ROOM * style.text:
            sizes.reverse()
        for size in sizes:
            half, subject = half_size(self.text, size, bold=True), np.array(self.spots[0])
            if place := placement.chosen_place(self.key, subject, *half) or self._best_place(placement, size):
                plate = Plate(place, drawing.colour(style.palette.paper, self.plate), size / 4)
                text = Text(place.center().x(), place.center().y(), self.text, size, self.ink, 0.5, bold=True)
                placement.put(place, *([plate] if self.plate else []), text)
                placement.placed += [Placed(self.key, place, subject)] if self.key else []
                return

    def _best_place(self, placement: Placement, size: float) -> QRectF | None:
        half_width, half_height = half_size(self.text, size, bold=True)
        spare = self.room - half_width
        if spare < -0.4 * size:
            return None
        kept = placement.kept_place(self.key, np.array(self.spots[0]), half_width, half_height)
        if kept and math.dist((kept.center().x(), kept.center().y()), self.spots[0]) <= self.room:
            return kept
        shifts = _NAME_SHIFTS * min(max(spare, 0.3 * size), 3 * size)
        for spot in self.spots:
            centres = shifts + spot
            costs = placement.costs(centres, half_width, half_height) + _NAME_SHIFT_COSTS
            if costs.min() < BOUNDARY:
                x, y = centres[costs.argmin()].tolist()
                return box_around(x, y, half_width, half_height)
        return None
