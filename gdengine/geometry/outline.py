"""From rows of winners to edges, and from edges to arcs and closed rings."""

from bisect import bisect_left, bisect_right
from collections import defaultdict
from itertools import pairwise
from typing import NamedTuple

from gdengine.cancellation import check_cancelled
from gdengine.geometry.sweep import Scanline
from gdengine.geometry.viewport import Polyline, Viewport

OUTSIDE = -2  # The outside of the view counts as a region, so that rings close along the frame.
_SPECK = 0.05  # pixels: an arc no longer than this only joins the ends of others


class Edge(NamedTuple):
    """A directed line, and the regions on its left and on its right."""

    left: int
    right: int
    points: Polyline


Outline = tuple[list[Edge], dict[int, list[Polyline]]]  # arcs, and each region's rings, which keep it on their left
Crossing = tuple[float, int, int]  # x, and the regions before and after it


def edges(rows: list[Scanline], viewport: Viewport) -> tuple[list[Edge], list[Edge]]:
    """The curves that rise through the rows, and the level edges that join their ends.

    Where two rows differ, a curve goes on if the upper row has the same two regions with no crossing in between.
    The others stop half-way, so a curve's first and last points are not on a row.
    """
    curves: list[Edge] = []
    levels: list[Edge] = []
    growing: list[Edge] = []
    below = Scanline(-viewport.top, [], [])
    for row in [*rows, Scanline(viewport.top, [], [])]:
        check_cancelled()
        xs = [*row.starts, viewport.right]
        if row.labels != below.labels:
            # Beyond the first and the last row there is only the frame.
            y = below.y if not below.labels else row.y if not row.labels else (below.y + row.y) / 2
            ended, growing = growing, []
            loose: list[Crossing] = []
            sides = pairwise([OUTSIDE, *row.labels, OUTSIDE] if row.labels else [])
            for x, (left, right) in zip(xs, sides, strict=False):
                for place, (its_left, its_right, path) in enumerate(ended):
                    if its_left == left and its_right == right and _is_clear(path[-1].real, x, below, row):
                        growing.append(ended.pop(place))
                        break
                else:
                    growing.append(Edge(left, right, [complex(x, y)]))
                    curves.append(growing[-1])
                    loose.append((x, left, right))
            for left, right, path in ended:
                path.append(complex(path[-1].real, y))
                loose.append((path[-1].real, right, left))
            levels += _joins(sorted(loose), y)
        height = 1j * row.y
        for curve, x in zip(growing, xs, strict=False):
            curve.points.append(x + height)
        below = row
    return curves, levels


def _is_clear(one: float, other: float, below: Scanline, above: Scanline) -> bool:
    """Whether no boundary on either row lies between two values of x."""
    if -_SPECK < one - other < _SPECK:
        return True
    low, high = (one, other) if one < other else (other, one)
    is_clear_below = bisect_right(below.starts, low) == bisect_left(below.starts, high)
    return is_clear_below and bisect_right(above.starts, low) == bisect_left(above.starts, high)


def _joins(loose: list[Crossing], y: float) -> list[Edge]:
    """Level edges that give every region as many arrivals as departures at each end, whatever the rounding."""
    joins: list[Edge] = []
    above: list[int] = []
    below: list[int] = []
    for (x, lost, gained), (following, _, _) in pairwise(loose):
        for region, balanced, unbalanced in (gained, below, above), (lost, above, below):
            if region in balanced:
                balanced.remove(region)
            else:
                unbalanced.append(region)
        if following > x:
            for upper, lower in zip(above, below, strict=True):
                joins.append(Edge(upper, lower, [complex(x, y), complex(following, y)]))
    return joins


def outline(pieces: list[Edge]) -> Outline:
    """The pieces chained into arcs and rings. Each arc has the lower-numbered region on its left."""
    by_pair: dict[tuple[int, int], list[Polyline]] = defaultdict(list)
    for left, right, path in pieces:
        if left < right:
            by_pair[left, right].append(path)
        else:
            by_pair[right, left].append(path[::-1])
    arcs: list[Edge] = []
    borders: dict[int, list[Polyline]] = defaultdict(list)
    for (left, right), paths in sorted(by_pair.items()):
        for path in _chained(paths):
            borders[right].append(path[::-1])
            if left != OUTSIDE:
                borders[left].append(path)
                if len(path) > 2 or abs(path[0] - path[1]) > _SPECK:
                    arcs.append(Edge(left, right, path))
    return arcs, {region: _chained(paths) for region, paths in sorted(borders.items())}


def _chained(paths: list[Polyline]) -> list[Polyline]:
    """Paths joined wherever one ends exactly at the start of another."""
    if len(paths) == 1:
        return paths
    leaving: dict[complex, list[Polyline]] = defaultdict(list)
    for path in paths:
        leaving[path[0]].append(path)
    ends = {path[-1] for path in paths}
    chains = []
    for start in sorted(leaving, key=ends.__contains__):
        while leaving[start]:
            chain = [start]
            while onward := leaving.get(chain[-1]):
                chain += onward.pop()[1:]
            chains.append(chain)
    return chains
