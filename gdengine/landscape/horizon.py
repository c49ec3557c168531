"""A landscape as a viewer sees it, by the floating horizon method (Wright, 1973).

The floor is cut into *columns* that run away from the viewer, each of which is an upright line of the picture. Along
one, a point shows if it stands higher in the picture than all before it. Raising each hidden point to that *horizon*
maps the floor onto the picture without overlaps. So the image of a region's outline encloses just what shows of the
region, and nothing needs sorting by depth.

*Places* are (across, away) on the floor, and *positions* (right, up) in the picture, both in local units.
"""

from collections.abc import Sequence
from functools import lru_cache
from itertools import accumulate, chain, pairwise
from typing import NamedTuple

import numpy as np

from gdengine.core.types import Floats, Indices, Mask, lazy
from gdengine.landscape.grid import Lattice
from gdengine.landscape.relief import Relief

_TOUCHING = 1.5e-3  # local units under the horizon at which a point still shows
_ON_EDGE = 1e-9  # local units
_IN_COLUMN = 1e-6  # A place within this share of the way to the next column lies in its column.
_KEY_STRIDE = 8  # more than any column's length, so that one sorted array holds them all


class Draped(NamedTuple):
    """Curves of the floor, laid on the landscape. They lie end to end in each array, so that one pass serves all."""

    positions: Floats  # (n, 2)
    shows: Mask  # (n,)
    raised: Mask  # (n,): hidden points that lie in a column, where the horizon is known, are raised to it
    starts: Indices  # (curves + 1,): where each curve starts, and where the last one ends

    def curves(self) -> list[Floats]:
        """The positions of each curve, hidden or not."""
        return [self.positions[start:end] for start, end in pairwise(self.starts.tolist())]

    def part(self, first: int, end: int) -> "Draped":
        """The curves from `first` up to, but not including, `end`."""
        starts = self.starts[first : end + 1]
        rows = slice(starts[0], starts[-1])
        return Draped(self.positions[rows], self.shows[rows], self.raised[rows], starts - starts[0])

    def outlines(self) -> list[Floats]:
        """For each closed curve, the positions around what shows of its inside."""
        kept = np.flatnonzero(self.shows | self.raised)
        positions = self.positions.take(kept, axis=0)
        return [positions[start:end] for start, end in pairwise(kept.searchsorted(self.starts).tolist())]

    def visible_parts(self) -> list[Floats]:
        """The parts of the curves that show, each extended to the horizon behind which it vanishes."""
        linked = np.ones(len(self.shows) + 1, dtype=bool)  # whether a point is on one curve with the one before it
        linked[self.starts] = False
        drawn = linked[1:-1] & self.shows[:-1] & self.shows[1:]
        firsts, lasts = _runs(drawn).T
        starts, ends = firsts - linked[firsts], lasts + 1 + linked[lasts + 1]
        return [self.positions[start:end] for start, end in zip(starts.tolist(), ends.tolist(), strict=True)]


class Side(NamedTuple):
    """A stretch of an upright face, from the landscape's near edge down to its lowest value."""

    ring: int  # which of the outlines it stands under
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
        grid = Lattice(relief, self._axes, columns, rows)
        self.across, self.away = grid.across, grid.away([self._places(crease).T for crease in creases])
        across = self.across.repeat(self.away.shape[1])
        self.ground = relief.ground(self._axes.T @ np.array([across, self.away.ravel()]))
        ups = self._sine * self.away + self._cosine * self.ground.heights.reshape(self.away.shape)
        self._horizon = np.maximum.accumulate(ups, axis=1)
        self._cover = self._horizon - ups
        self.positions = np.stack([across.reshape(ups.shape), self._horizon], axis=-1)  # (columns, rows, 2)

    @property
    def triangles(self) -> Indices:
        """(m, 3): the grid's triangles that have any area in the picture, as indices of the flattened nodes."""
        rises = np.diff(self._horizon, axis=1) > 0
        return _grid_triangles(*self.away.shape).compress(np.concatenate([rises[:-1], rises[1:]], axis=None), axis=0)

    @lazy
    def normals(self) -> Floats:
        """(3, n): the unit normals at the flattened nodes, along the eye's axes."""
        x, y = self.ground.slopes
        return np.asarray(self.eye @ np.array([-x, -y, np.ones_like(x)]) / np.sqrt(x * x + y * y + 1))

    @lazy
    def shown_nodes(self) -> Indices:
        """(n,): for each flattened node, the one that shows at its position: itself, or the next out of hiding."""
        nodes = np.arange(self.away.size).reshape(self.away.shape)
        following = np.minimum.accumulate(np.where(self._cover > 0, nodes.size, nodes)[:, ::-1], axis=1)[:, ::-1]
        last = np.where(self._cover > 0, 0, nodes).max(axis=1, keepdims=True)  # on the skyline
        return np.minimum(following, last).ravel()

    def drape(self, curves: Sequence[Floats]) -> Draped:
        """Lay curves (n, 2) of the floor, in data units, on the landscape."""
        points, starts = _end_to_end(curves)
        return self._drape(self._places(points), starts)

    def sides(self, rings: Sequence[Floats]) -> list[Side]:
        """The faces under the parts of the regions' outlines (n, 2), in data units, along the floor's near edges.

        They make the landscape a solid, whose underside never shows.
        """
        if not self._has_sides:
            return []
        box, (points, starts) = self.relief.box, _end_to_end(rings)
        stretches, owners, normals = [], [], []
        for axis in range(2):
            outward = np.sign(self.eye[2, axis])
            edge = box.high[axis] if outward > 0 else box.low[axis]
            on_edge = np.abs(points[:, axis] - edge) <= _ON_EDGE * box.scale[axis] + 2 * np.spacing(abs(edge))
            along_edge = on_edge[:-1] & on_edge[1:]
            along_edge[starts[1:-1] - 1] = False  # from one ring to the next
            for first, last in _runs(along_edge).tolist():
                stretches.append(points[first : last + 1])
                owners.append(int(starts.searchsorted(first, side="right")) - 1)
                normals.append(outward * self.eye[:, axis])
        sides = []
        for ring, stretch, top, normal in zip(owners, stretches, self.drape(stretches).curves(), normals, strict=True):
            feet = self._at_base(*self._places(stretch[[-1, 0]]))
            sides.append(Side(ring, np.concatenate([top, feet]), normal))
        return sides

    def front(self) -> list[Floats]:
        """The outline (n, 2) of all sides together, if there are any. It spans clefts too narrow for the grid."""
        feet = self._at_base(self.across, self.away[:, 0])
        return [np.concatenate([self.positions[:, 0], feet[::-1]])] if self._has_sides else []

    def drape_with_edges(self, *groups: Sequence[Floats]) -> list[Draped]:
        """Each group of curves as `drape` gives it, and last the edges. One pass takes half the time of several."""
        points, starts = _end_to_end([*chain(*groups)])
        edges, edge_starts = _end_to_end(self._edges())
        starts = np.concatenate([starts[:-1], edge_starts + len(points)])
        draped = self._drape(np.concatenate([self._places(points), edges.T], axis=1), starts)
        firsts = accumulate(map(len, groups), initial=0)
        return [draped.part(first, end) for first, end in pairwise([*firsts, len(starts) - 1])]

    def _edges(self) -> list[Floats]:
        """The places (n, 2) of the landscape's rim, and of the lines along which it turns away from the viewer."""
        import contourpy

        facing = self.normals[2].reshape(self.away.shape)
        tracer = contourpy.contour_generator(self.positions[..., 0], self.away, facing, line_type="Separate")
        return [self._places(self.relief.box.rim).T, *map(np.asarray, tracer.lines(0.0))]

    @lazy
    def _has_sides(self) -> bool:
        return bool(self.ground.heights[:: self.away.shape[1]].max() > self.relief.base + _TOUCHING)

    def _at_base(self, across: Floats, away: Floats) -> Floats:
        """(n, 2): the positions of places at the height of the lowest value."""
        return np.column_stack([across, self._sine * away + self._cosine * self.relief.base])

    def _places(self, points: Floats) -> Floats:
        """(n, 2) in data units → (2, n)."""
        box = self.relief.box
        return np.asarray(self._axes / box.scale[:2] @ np.subtract(points.T, box.centre[:2, None], order="C"))

    def _drape(self, places: Floats, starts: Indices) -> Draped:
        """The curves through `places` (2, n), laid on the landscape."""
        if not places.size:
            return Draped(places.T, np.zeros(0, dtype=bool), np.zeros(0, dtype=bool), starts)
        places, starts = self._refined(places, starts)
        across, away = places
        ups = self._sine * away + self._cosine * self.relief.heights(self._axes.T @ places)
        column = np.interp(across, self.across, np.arange(len(self.across)))
        nearest = column.round().astype(np.intp)
        horizon, cover = self._before(nearest, away)
        # Between columns the horizon is only a chord, which must not hide a slope that shows in both of them.
        offsets = column - nearest
        in_column = np.abs(offsets) < _IN_COLUMN
        between = np.flatnonzero(~in_column)
        offsets = offsets[between]
        other_horizon, other_cover = self._before(nearest[between] + np.where(offsets > 0, 1, -1), away[between])
        horizon[between] += np.abs(offsets) * (other_horizon - horizon[between])
        cover[between] += other_cover
        shows = (ups >= horizon - _TOUCHING) | (cover <= 0)
        raised = in_column & ~shows
        return Draped(np.column_stack([across, np.where(raised, horizon, ups)]), shows, raised, starts)

    @lazy
    def _keys(self) -> Floats:
        return np.asarray(self.away + _KEY_STRIDE * np.arange(len(self.across))[:, None]).ravel()

    def _before(self, columns: Indices, away: Floats) -> tuple[Floats, Floats]:
        """At places in these columns: the horizon so far, and how far under it the nodes on either side lie."""
        rows = self.away.shape[1]
        first = columns * rows
        nodes = np.maximum(self._keys.searchsorted(away + _KEY_STRIDE * columns) - 1, first)
        after = np.minimum(nodes + 1, first + (rows - 1))
        return self._horizon.take(nodes), self._cover.take(nodes) + self._cover.take(after)

    def _refined(self, places: Floats, starts: Indices) -> tuple[Floats, Indices]:
        """The places (2, n), with one more in every column and row that a curve crosses, and the curves' new starts."""
        across = places[0]
        steps = np.zeros_like(places)
        steps[:, :-1] = places[:, 1:] - places[:, :-1]
        steps[:, starts[1:] - 1] = 0  # from one curve to the next
        ends = across, across + steps[0]
        first = self.across.searchsorted(np.minimum(*ends), side="right")
        crossed = np.maximum(self.across.searchsorted(np.maximum(*ends)) - first, 0)
        segments, ranks = _counted(crossed)
        on_columns = segments + (self.across[first[segments] + ranks] - across[segments]) / steps[0][segments]
        parts = (np.abs(steps[1]) / self._step).astype(np.intp) + 1
        parts[crossed >= parts] = 1  # The columns are close enough.
        segments, ranks = _counted(parts)
        stations = np.sort(np.concatenate([on_columns, segments + ranks / parts[segments]]))
        vertices = np.arange(len(across))
        return np.array([np.interp(stations, vertices, each) for each in places]), stations.searchsorted(starts)


def _end_to_end(curves: Sequence[Floats]) -> tuple[Floats, Indices]:
    """All their points (n, 2), and where each curve starts and the last one ends."""
    return np.concatenate([np.empty((0, 2)), *curves]), np.cumsum([0, *map(len, curves)])


def _runs(chosen: Mask) -> Indices:
    """(k, 2): the first and the last point of each run of chosen steps from one point to the next."""
    changes = np.flatnonzero(np.concatenate([[False], chosen]) != np.concatenate([chosen, [False]]))
    return changes.reshape(-1, 2)


def _counted(counts: Indices) -> tuple[Indices, Indices]:
    """Each index i repeated counts[i] times, and 0, 1, … alongside each run."""
    owners = np.repeat(np.arange(len(counts)), counts)
    return owners, np.arange(len(owners)) - (np.cumsum(counts) - counts)[owners]


@lru_cache(maxsize=4)
def _grid_triangles(columns: int, rows: int) -> Indices:
    """All triangles: first those with a side on their cell's left column, then those with one on its right."""
    corners = np.arange(columns * rows).reshape(columns, rows)[:-1, :-1].reshape(-1, 1)
    return np.concatenate([corners + np.array([0, rows, 1]), corners + np.array([1, rows, rows + 1])])
