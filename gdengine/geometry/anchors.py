"""A place with room for a label in each piece of each region, which moves smoothly as the region changes."""

from collections.abc import Iterator, Sequence
from functools import cache
from itertools import accumulate, chain
from typing import NamedTuple

import numpy as np

from gdengine.core.gaussian import Gaussian
from gdengine.core.types import Floats, Indices
from gdengine.geometry.viewport import Pixels, Polyline, Viewport, distances

_ROWS, _COLUMNS = 10, 10  # places tried in a piece
_BORDER_SAMPLES = 64  # points that stand for a piece's border
_SMALLEST = 4.0  # square pixels
_AMPLE_ROOM = 45.0  # pixels; more room than this matters little
_CLASS_RADIUS = 3.5  # the Mahalanobis distance within which a class's points lie
_ROOM_WEIGHT, _CROWDING_WEIGHT = 4, 6  # weights in a place's score; its distance from the centre has the weight 1
_SHARPNESS = 3  # A place has the weight exp(this × its score).
_MEAN_SHIFTS = 3  # steps from the best place toward the centre of its cluster
_LEAST_CLEARANCE = 0.25  # That centre is given up if it has less than this share of the best place's room.
_UP_LEFT = -0.3 + 0.5j  # a slight pull on the centre, which settles the ties of a symmetric piece
_HOLE_SLACK = 1.05  # The chords of a very thin band can make its hole a little larger than its outside.
_ROOM_FOR_A_NAME = 10.0  # pixels
_ROOM_KEPT = 0.6  # An anchor with room for a name stays while it has this share of its room.
_OFF_GRID = 0.13 + 0.29j  # This keeps round coordinates off the edges of the half-pixel cells in `_loops`.


class Anchor(NamedTuple):
    """Where the name of region `label` goes, in data units, and the free radius there in pixels."""

    label: int
    x: float
    y: float
    room_px: float


class _Loop(NamedTuple):
    """A closed path that does not touch itself, and its signed area."""

    points: Pixels
    area: float


def place_anchors(rings: dict[int, list[Polyline]], gaussians: Sequence[Gaussian], viewport: Viewport) -> list[Anchor]:
    """An anchor for each piece of each region, away from its border and from the classes' `gaussians`.

    `rings` keep their region on the left, so a piece's outer ring has a positive area and a hole a negative.
    """
    labels = [label for label, own in rings.items() for _ in own]
    loops: dict[int, list[_Loop]] = {label: [] for label in rings}
    for label, of_ring in zip(labels, _loops(list(chain.from_iterable(rings.values()))), strict=True):
        loops[label] += of_ring
    pieces = [
        (label, [outer.points, *(hole.points for hole in own if -_HOLE_SLACK * outer.area < hole.area <= _SMALLEST)])
        for label, own in loops.items()
        for outer in own
        if outer.area > _SMALLEST
    ]
    if not pieces:
        return []
    borders = _Borders([paths for _, paths in pieces])
    places = borders.places()
    rooms = borders.rooms(places)
    chosen = _best_places(places, rooms, _crowding(places, gaussians, viewport))
    found = zip(pieces, viewport.to_data(chosen).tolist(), borders.exact_rooms(chosen).tolist(), strict=True)
    return [Anchor(label, x, y, room) for (label, _), (x, y), room in found if room > 0]


def keep_anchors(
    earlier: Sequence[Anchor], rings: dict[int, list[Polyline]], viewport: Viewport
) -> list[Anchor] | None:
    """The `earlier` anchors with their room among these rings, or None if new ones should be placed."""
    paths = {label: [np.array(ring) for ring in own] for label, own in rings.items()}
    named = {anchor.label for anchor in earlier}
    unnamed = (path for label in paths.keys() - named for path in paths[label])
    # A speck never gets an anchor, so it is not missed.
    if not named or not named <= paths.keys() or any(_area(path) > _ROOM_FOR_A_NAME**2 for path in unnamed):
        return None
    places = viewport.to_pixels(np.array([(anchor.x, anchor.y) for anchor in earlier]))
    rooms = _Borders([paths[anchor.label] for anchor in earlier]).exact_rooms(places).tolist()
    kept = list(zip(earlier, rooms, strict=True))
    if any(anchor.room_px > _ROOM_FOR_A_NAME and room < _ROOM_KEPT * anchor.room_px for anchor, room in kept):
        return None
    return [anchor._replace(room_px=room) for anchor, room in kept if room > 0]


def _area(ring: Pixels) -> float:
    return float(np.vdot(ring[:-1], ring[1:]).imag) / 2


def _loops(rings: list[Polyline]) -> Iterator[list[_Loop]]:
    """Each ring, cut wherever it touches itself, as between crossing lines."""
    points = np.fromiter(chain.from_iterable(rings), np.complex128)
    cells = np.rint(points * 2 + _OFF_GRID)
    entered = np.append(0, (cells[:-1] != cells[1:]).cumsum())  # the cells entered up to each point
    for ring, end in zip(rings, accumulate(map(len, rings)), strict=True):
        start = end - len(ring)
        own_cells = cells[start:end].tolist()
        if len(set(own_cells)) == entered[end - 1] - entered[start]:  # The ring enters no cell twice.
            yield [_Loop(points[start:end], _area(points[start:end]))]
        else:
            yield _cut_into_loops(ring, own_cells)


def _cut_into_loops(ring: Polyline, cells: list[complex]) -> list[_Loop]:
    loops = []
    trail, swept = [ring[0]], [0.0]
    seen: dict[complex, int] = {}
    for point, cell in zip(ring, cells, strict=True):
        swept.append(swept[-1] + (trail[-1].conjugate() * point).imag / 2)
        first = seen.get(cell, len(trail))
        if first < len(trail) - 1 and abs(trail[first] - point) < 1:
            area = swept[-1] - swept[first] + (point.conjugate() * trail[first]).imag / 2
            if abs(area) > _SMALLEST:
                loops.append(_Loop(np.array([*trail[first:], point, trail[first]]), area))
                del trail[first + 1 :], swept[first + 1 :]
                continue
        seen[cell] = len(trail)
        trail.append(point)
    closing = (trail[-1].conjugate() * trail[0]).imag / 2
    return [*loops, _Loop(np.array([*trail[1:], trail[0]]), swept[-1] + closing)] if len(trail) > 2 else loops


class _Borders:
    """The segments around all pieces, in one array. Results have a row for each piece."""

    def __init__(self, pieces: list[list[Pixels]]) -> None:
        paths = list(chain.from_iterable(pieces))
        self.starts: Pixels = np.concatenate([path[:-1] for path in paths])
        self.ends: Pixels = np.concatenate([path[1:] for path in paths])
        self.steps = self.ends - self.starts
        counts = np.array([sum(len(path) - 1 for path in piece) for piece in pieces])
        self.firsts: Indices = counts.cumsum() - counts
        self.owner: Indices = np.arange(len(pieces)).repeat(counts)
        self.outer_ends: Indices = self.firsts + [len(outer) - 1 for outer, *_ in pieces]

    def places(self) -> Pixels:
        """Points spread along rows through the inside."""
        # Holes of a region's other pieces come along, so the extent is that of the outer ring alone.
        outer = np.where(np.arange(len(self.owner)) < self.outer_ends[self.owner], self.starts.imag, np.nan)
        low, high = (extreme.reduceat(outer, self.firsts)[:, None] for extreme in (np.fmin, np.fmax))
        heights = low + (high - low) * _middles(_ROWS)
        levels = heights[self.owner]
        segment, row = ((self.starts.imag[:, None] > levels) != (self.ends.imag[:, None] > levels)).nonzero()
        start, step = self.starts[segment], self.steps[segment]
        x = start.real + (levels[segment, row] - start.imag) * step.real / step.imag
        row += self.owner[segment] * _ROWS
        order = np.lexsort((x, row))
        x, row = x[order], row[order]
        inside = np.sign(step.imag[order]).cumsum()[:-1] < 0
        span, share, _ = _spread(np.diff(x) * inside, row.searchsorted(np.arange(heights.size)), _COLUMNS)
        places = x[span] + share * (x[span + 1] - x[span]) + 1j * heights.reshape(-1, 1)
        return np.asarray(places.reshape(len(heights), -1))

    def rooms(self, places: Pixels) -> Floats:
        """Roughly how far each place is from its piece's border."""
        segment, share, spacing = _spread(np.abs(self.steps), self.firsts, _BORDER_SAMPLES)
        samples = self.starts[segment] + share * self.steps[segment]
        # ‖p − s‖² less ‖p‖² is linear in (p, 1), so one product finds the nearest sample s.
        lifted = np.array([-2 * samples.real, -2 * samples.imag, np.abs(samples) ** 2], dtype=np.float32)
        plain = np.array([places.real, places.imag, np.ones(places.shape)], dtype=np.float32)
        nearest = (plain.transpose(1, 2, 0) @ lifted.transpose(1, 0, 2)).argmin(axis=2)
        nearest += _BORDER_SAMPLES * np.arange(len(places))[:, None]
        offsets = (places - samples.take(nearest)) * np.sign(self.steps[segment]).conj().take(nearest)
        # Each sample stands for a straight length of border.
        return np.asarray(np.hypot(offsets.imag, np.maximum(np.abs(offsets.real) - spacing / 2, 0)))

    def exact_rooms(self, places: Pixels) -> Floats:
        """The distance of one place in each piece from that piece's border, or 0 if it is not inside."""
        offsets = places[self.owner] - self.starts
        turns = np.add.reduceat(np.angle((offsets - self.steps) * offsets.conj()), self.firsts)
        return np.asarray(np.minimum.reduceat(distances(offsets, self.steps), self.firsts) * (turns > np.pi))


@cache
def _middles(count: int) -> Floats:
    return np.arange(0.5, count) / count


def _spread(lengths: Floats, firsts: Indices, count: int) -> tuple[Indices, Floats, Floats]:
    """Evenly spaced marks along each group of lengths: the length that each is on, how far along, and the spacing."""
    reached = lengths.cumsum()
    totals = np.add.reduceat(lengths, np.minimum(firsts, len(lengths) - 1))[:, None]
    marks = totals.cumsum(axis=0) - totals * _middles(count)
    index = np.minimum(reached.searchsorted(marks), len(lengths) - 1)
    return index, 1 - (reached[index] - marks) / (lengths[index] + 1e-300), totals / count


def _crowding(places: Pixels, gaussians: Sequence[Gaussian], viewport: Viewport) -> Floats:
    """How near each place is to a class: from 1 at its mean to 0 at `_CLASS_RADIUS` and beyond."""
    if not gaussians:
        return np.zeros(places.shape)
    whiteners, means = np.array([each.whitener for each in gaussians]), np.array([each.mean for each in gaussians])
    at_centre = whiteners @ (viewport.centre - means)[:, :, None]
    # z is linear in (x, y, 1), so one product whitens every place for every class.
    maps = np.concatenate([whiteners @ viewport.steps.T, at_centre], axis=2)
    z = maps @ np.array([places.real, places.imag, np.ones(places.shape)]).reshape(3, -1)
    squares = np.fmin(np.einsum("ckn,ckn->cn", z, z).min(axis=0), _CLASS_RADIUS**2)
    return np.asarray(1 - np.sqrt(squares).reshape(places.shape) / _CLASS_RADIUS)


def _best_places(places: Pixels, rooms: Floats, crowding: Floats) -> Pixels:
    """The centre of the best cluster of places, which moves smoothly where the single best place would jump."""
    rooms = rooms + 1e-9
    scales = rooms.max(axis=1, keepdims=True)
    centres = (places * rooms).sum(axis=1, keepdims=True) / rooms.sum(axis=1, keepdims=True)
    offsets = np.abs(places - centres - _UP_LEFT * scales)
    off_centre = offsets / (offsets.mean(axis=1, keepdims=True) + scales)
    scores = -_ROOM_WEIGHT * np.log1p(_AMPLE_ROOM / rooms) - _CROWDING_WEIGHT * crowding - off_centre
    weights = np.exp(_SHARPNESS * (scores - scores.max(axis=1, keepdims=True)))
    best = np.arange(len(places)), scores.argmax(axis=1)
    chosen = places[best]
    for _ in range(_MEAN_SHIFTS):
        pull = weights / (1 + (np.abs(places - chosen[:, None]) / scales) ** 2) ** 2
        chosen = (places * pull).sum(axis=1) / pull.sum(axis=1)
    clear = (rooms - np.abs(places - chosen[:, None])).max(axis=1)
    return np.where(clear > _LEAST_CLEARANCE * rooms[best], chosen, places[best])
