"""Triangle meshes: cutting them, slicing them and finding their outlines.

`take` and `compress` pick rows several times as fast as indexing does.
"""

from dataclasses import dataclass, replace
from itertools import pairwise

import numpy as np
from numpy.typing import NDArray

from gdengine.cancellation import check_cancelled
from gdengine.core.types import Floats, Indices

Bits = NDArray[np.int64]

_ALL = 0b111  # A triangle's code has a bit for each corner on the positive side.
# By that code: the corners in order, starting with the one that is alone on its side.
_TURNS = (np.array([0, 0, 1, 2, 2, 1, 0, 0])[:, None] + np.arange(3)) % 3


@dataclass(frozen=True, eq=False)
class Mesh:
    """n vertices and m triangles, which form one or more *sheets*: surfaces that share no vertices."""

    points: Floats  # (n, k): positions, and anything else that varies linearly over a triangle
    sheets: Indices  # (n,): the sheet of each vertex
    cuts: Bits  # (n,): a bit for each cut on which the vertex lies
    triangles: Indices  # (m, 3), all of a sheet wound the same way

    def cut(self, values: Floats, mark: int = 0) -> "Mesh":
        """The part where `values`, one for each vertex, are not negative. New vertices are marked with `mark`."""
        check_cancelled()
        codes = self._codes(values)
        whole, crossed = self.triangles.compress(codes == _ALL, axis=0), np.flatnonzero((codes > 0) & (codes < _ALL))
        if not len(crossed):
            return replace(self, triangles=whole)
        lone, second, third = self.triangles[crossed[:, None], _TURNS[codes[crossed]]].T
        start, end, places = _distinct_edges(lone, second, third, len(values))
        near, far = places + len(values)
        tips = values[lone] >= 0
        bases = np.array([[near, second, third], [near, third, far]])[:, :, ~tips]
        zeros = _zeros(self.points.take(start, 0), self.points.take(end, 0), values[start], values[end])
        return Mesh(
            np.concatenate([self.points, zeros]),
            np.concatenate([self.sheets, self.sheets[start]]),
            np.concatenate([self.cuts, self.cuts[start] & self.cuts[end] | mark]),
            np.concatenate([whole, np.array([lone, near, far]).T[tips], bases[0].T, bases[1].T]),
        )

    def compact(self) -> "Mesh":
        """The mesh without the vertices that no triangle uses."""
        used = np.zeros(len(self.points), dtype=bool)
        used[self.triangles] = True
        triangles = (np.cumsum(used) - 1).take(self.triangles)
        return Mesh(self.points.compress(used, axis=0), self.sheets[used], self.cuts[used], triangles)

    def outline(self) -> Indices:
        """(k, 2): the directed edges that belong to only one triangle."""
        start, end = self.triangles.ravel(), self.triangles[:, [1, 2, 0]].ravel()
        keys = np.minimum(start, end) * len(self.points) + np.maximum(start, end)
        order = np.argsort(keys)
        differs = np.diff(keys[order], prepend=-1, append=-1) != 0
        alone = order[differs[1:] & differs[:-1]]
        return np.column_stack([start[alone], end[alone]])

    def level_curves(self, values: Floats) -> tuple[Floats, Indices, Indices]:
        """Where any column of `values`, (n, k), is zero: points, their sheets, and directed edges between them."""
        count, columns = values.shape
        all_codes = self._codes(values).ravel()
        crossed = np.flatnonzero((all_codes > 0) & (all_codes < _ALL))
        rows, column = np.divmod(crossed, columns)
        lone, second, third = self.triangles[rows[:, None], _TURNS[all_codes[crossed]]].T * columns + column
        start, end, places = _distinct_edges(lone, second, third, count * columns)
        flat, points = values.ravel(), self.points
        found = _zeros(points.take(start // columns, 0), points.take(end // columns, 0), flat[start], flat[end])
        return found, self.sheets[start // columns], np.where(flat[lone] >= 0, places, places[::-1]).T

    def _codes(self, values: Floats) -> NDArray[np.uint8]:
        signs = (values >= 0).view(np.uint8)
        first, middle, last = (signs.take(corner, axis=0) for corner in self.triangles.T)
        return np.asarray(first + 2 * middle + 4 * last)


def _distinct_edges(lone: Indices, second: Indices, third: Indices, count: int) -> tuple[Indices, Indices, Indices]:
    """The ends of the edges from `lone` to the other corners, each edge once, and (2, m) positions among them."""
    others = np.array([second, third])
    keys, places = np.unique(np.minimum(lone, others) * count + np.maximum(lone, others), return_inverse=True)
    return keys // count, keys % count, places.reshape(2, -1)


def _zeros(start: Floats, end: Floats, at_start: Floats, at_end: Floats) -> Floats:
    return start + (end - start) * (at_start / (at_start - at_end))[:, None]


def chains(edges: Indices) -> list[list[int]]:
    """Directed edges (k, 2) joined end to start. A closed chain ends with its first vertex.

    Edges that already follow each other are taken together, which is far quicker.
    """
    starts, ends = edges.T.tolist()
    breaks = (np.flatnonzero(edges[1:, 0] != edges[:-1, 1]) + 1).tolist()
    following = {starts[first]: ends[first:end] for first, end in pairwise([0, *breaks, len(ends)]) if end}
    found = []
    for vertex in [*(following.keys() - {run[-1] for run in following.values()}), *following]:
        chain = [vertex]
        while run := following.pop(chain[-1], None):
            chain += run
        if len(chain) > 1:
            found.append(chain)
    return found


def in_order(edges: Indices) -> Indices:
    """The edges (k, 2) in the order of their chains, so that any selection of them is quick to chain."""
    starts, ends = list[int](), list[int]()
    for chain in chains(edges):
        starts += chain[:-1]
        ends += chain[1:]
    return np.column_stack([starts, ends]).astype(np.intp)
