"""A landscape as a viewer sees it, by the floating horizon method (Wright, 1973).

The floor is cut into *columns* that run away from the viewer, each of which is an upright line of the picture. Along
one, a point shows if it stands higher in the picture than all before it. Raising each hidden point to that *horizon*
maps the floor onto the picture without overlaps. So the image of a region's outline encloses just what shows of the
region, and nothing needs sorting by depth.

*Places* are (across, away) on the floor, and *positions* (right, up) in the picture, both in local units.
"""

from collections.abc import Sequence
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

import numpy as np

from gdengine.basics import Floats, Indices, Mask, lazy
from gdengine.landscape.grid import Grid
from gdengine.landscape.relief import Relief

_TOUCHING = 1.5e-3  # local units under the horizon at which a point still shows
_ON_EDGE = 1e-9  # local units
_IN_COLUMN = 1e-6  # of the way to the next one
_KEY_STRIDE = 8  # more than any column's length, so that one sorted array holds them all


class Draped(NamedTuple):
    """A curve of the floor, laid on the landscape."""

    positions: Floats  # (n, 2)
    shows: Mask  # (n,)
    raised: Mask  # (n,): hidden points that lie in a column, where the horizon is known, are raised to it

    def outline(self) -> Floats:
        """Of a closed curve: the positions around what shows of its inside."""
        return self.positions[self.shows | self.raised]

    def visible_parts(self) -> list[Floats]:
        """Each runs on to the horizon behind which it vanishes."""
        return [self.positions[max(start - 1, 0) : end + 1] for start, end in _runs(self.shows)]


class Side(NamedTuple):
    """A stretch of an upright face, from the landscape's near edge down to its lowest value."""

    outline: Floats  # (n, 2) positions: along the top, then the two lower corners
    normal: Floats  # (3,), along the eye's axes


class Landscape:
    """A grid of about `columns` × `rows` nodes, with more on narrow hills and along the `creases`.

    Those are the curves (n, 2), in data units, where the likeliest class changes. `eye` is as `eye_axes` gives it,
    from above the floor.
    """

    def __init__(self, relief: Relief, eye: Floats, creases: Sequence[Floats], columns: int, rows: int) -> None:
        self.relief, self.eye = relief, eye
        right = eye[0, :2]
        self._axes = np.array([right, (-right[1], right[0])])  # across and away, by rows
        self._sine, self._cosine = eye[2, 2], eye[1, 2]  # of the elevation
        self._step = 2 / rows
        grid = Grid(relief, self._axes, columns, rows)
        self.across, self.away = grid.across, grid.away([self._places(crease) for crease in creases])
        across = np.broadcast_to(self.across[:, None], self.away.shape)
        self.ground = relief.ground(self._axes.T @ np.array([across.ravel(), self.away.ravel()]))
        ups = self._sine * self.away + self._cosine * self.ground.heights.reshape(self.away.shape)
        self._horizon = np.maximum.accumulate(ups, axis=1)
        self._cover = self._horizon - ups
        self.positions = np.stack([across, self._horizon], axis=-1)  # (columns, rows, 2)

    @property
    def triangles(self) -> Indices:
        """(m, 3): those of the grid that have any area in the picture, as indices of the flattened nodes."""
        rises = np.diff(self._horizon, axis=1) > 0
        return _grid_triangles(*self.away.shape)[np.concatenate([rises[:-1].ravel(), rises[1:].ravel()])]

    @lazy
    def normals(self) -> Floats:
        """(3, n): of unit length, at the flattened nodes, along the eye's axes."""
        x, y = self.ground.slopes
        return np.asarray(self.eye @ np.array([-x, -y, np.ones_like(x)]) / np.sqrt(x * x + y * y + 1))

    @lazy
    def shown_nodes(self) -> Indices:
        """(n,): for each flattened node, the one that shows at its position: itself, or the next out of hiding."""
        nodes = np.arange(self.away.size).reshape(self.away.shape)
        following = np.minimum.accumulate(np.where(self._cover > 0, nodes.size, nodes)[:, ::-1], axis=1)[:, ::-1]
        last = np.where(self._cover > 0, 0, nodes).max(axis=1, keepdims=True)  # on the skyline
        return np.minimum(following, last).ravel()

    def drape(self, curves: Sequence[Floats]) -> list[Draped]:
        """Lay curves (n, 2) of the floor, in data units, on the landscape."""
        return self._drape([self._places(curve) for curve in curves])

    def sides(self, ring: Floats) -> list[Side]:
        """Under those parts of a region's outline (n, 2), in data units, that lie along the floor's near edges.

        They make the landscape a solid, whose underside never shows.
        """
        box, sides = self.relief.box, []
        for axis in range(2) if self._has_sides else ():
            outward = np.sign(self.eye[2, axis])
            edge = box.high[axis] if outward > 0 else box.low[axis]
            on_edge = np.abs(ring[:, axis] - edge) <= _ON_EDGE * box.scale[axis] + 2 * np.spacing(abs(edge))
            for start, end in _runs(on_edge):
                stretch = ring[start:end]
                feet = self._places(stretch[[-1, 0]]) * (1, self._sine) + (0, self._cosine * self.relief.base)
                outline = np.concatenate([self.drape([stretch])[0].positions, feet])
                sides.append(Side(outline, outward * self.eye[:, axis]))
        return sides

    def front(self) -> list[Floats]:
        """The outline (n, 2) of all sides together, if there are any. It spans clefts too narrow for the grid."""
        feet = np.column_stack([self.across, self._sine * self.away[:, 0] + self._cosine * self.relief.base])
        return [np.concatenate([self.positions[:, 0], feet[::-1]])] if self._has_sides else []

    def silhouettes(self) -> list[Floats]:
        """The positions (n, 2) of each visible line along which the landscape turns away from the viewer."""
        import contourpy

        facing = self.normals[2].reshape(self.away.shape)
        tracer = contourpy.contour_generator(self.positions[..., 0], self.away, facing, line_type="Separate")
        lines = [np.asarray(line) for line in tracer.lines(0.0)]
        return [part for draped in self._drape(lines) for part in draped.visible_parts()]

    @lazy
    def _has_sides(self) -> bool:
        return bool(self.ground.heights[:: self.away.shape[1]].max() > self.relief.base + _TOUCHING)

    def _places(self, points: Floats) -> Floats:
        box = self.relief.box
        return np.asarray((points - box.centre[:2]) / box.scale[:2] @ self._axes.T)

    def _drape(self, curves: list[Floats]) -> list[Draped]:
        if not curves:
            return []
        places, starts = self._refined(curves)
        across, away = places.T
        ups = self._sine * away + self._cosine * self.relief.heights(self._axes.T @ places.T)
        column = np.interp(across, self.across, np.arange(len(self.across)))
        left = np.minimum(column.astype(np.intp), len(self.across) - 2)
        share = column - left
        (left_horizon, left_cover), (right_horizon, right_cover) = (self._before(k, away) for k in (left, left + 1))
        horizon = left_horizon + share * (right_horizon - left_horizon)
        # Between columns the horizon is only a chord, which must not hide a slope that shows in both of them.
        shows = (ups >= horizon - _TOUCHING) | (left_cover + share * (right_cover - left_cover) <= 0)
        raised = ~shows & (np.minimum(share, 1 - share) < _IN_COLUMN)
        positions = np.column_stack([across, np.where(raised, horizon, ups)])
        return [Draped(positions[a:b], shows[a:b], raised[a:b]) for a, b in pairwise(starts.tolist())]

    @lazy
    def _keys(self) -> Floats:
        return np.asarray(self.away + _KEY_STRIDE * np.arange(len(self.across))[:, None]).ravel()

    def _before(self, columns: Indices, away: Floats) -> tuple[Floats, Floats]:
        """At places in these columns: the horizon so far, and how far under it the nodes on either side lie."""
        rows = self.away.shape[1]
        nodes = np.clip(self._keys.searchsorted(away + _KEY_STRIDE * columns) - 1, columns * rows, None)
        after = np.minimum(nodes + 1, (columns + 1) * rows - 1)
        return self._horizon.take(nodes), self._cover.take(nodes) + self._cover.take(after)

    def _refined(self, curves: list[Floats]) -> tuple[Floats, Indices]:
        """All curves' places, with one more in every column and row that they cross, and where each curve starts."""
        places, starts = np.concatenate(curves), np.cumsum([0, *map(len, curves)])
        steps = np.diff(places, axis=0, append=places[-1:])
        steps[starts[1:] - 1] = 0  # from one curve to the next
        ends = places[:, 0], places[:, 0] + steps[:, 0]
        first = self.across.searchsorted(np.minimum(*ends), side="right")
        crossed = np.maximum(self.across.searchsorted(np.maximum(*ends)) - first, 0)
        segments, ranks = _counted(crossed)
        on_columns = segments + (self.across[first[segments] + ranks] - places[segments, 0]) / steps[segments, 0]
        parts = (np.abs(steps[:, 1]) / self._step).astype(np.intp) + 1
        parts[crossed >= parts] = 1  # the columns are close enough
        segments, ranks = _counted(parts)
        stations = np.sort(np.concatenate([on_columns, segments + ranks / parts[segments]]))
        vertices = np.arange(len(places))
        refined = np.column_stack([np.interp(stations, vertices, each) for each in places.T])
        return refined, stations.searchsorted(starts)


def _runs(chosen: Mask) -> list[list[int]]:
    """The start and the end of each run of two or more."""
    changes = np.flatnonzero(np.concatenate([[False], chosen]) != np.concatenate([chosen, [False]]))
    return [run for run in changes.reshape(-1, 2).tolist() if run[1] - run[0] > 1]


def _counted(counts: Indices) -> tuple[Indices, Indices]:
    """Each index i repeated counts[i] times, and 0, 1, … alongside each run."""
    owners = np.repeat(np.arange(len(counts)), counts)
    return owners, np.arange(len(owners)) - (np.cumsum(counts) - counts)[owners]


@lru_cache(maxsize=4)
def _grid_triangles(columns: int, rows: int) -> Indices:
    """First those with a side on their cell's left column, then those with one on its right."""
    corners = np.arange(columns * rows).reshape(columns, rows)[:-1, :-1].reshape(-1, 1)
    return np.concatenate([corners + np.array([0, rows, 1]), corners + np.array([1, rows, rows + 1])])
