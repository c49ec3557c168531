"""By how much each option wins or loses, sampled: for the regions of any rule, and for finding small ones."""

from collections.abc import Iterator
from typing import Any

import numpy as np
from numpy.typing import NDArray

from gdengine.cancellation import check_cancelled
from gdengine.classifier import DecisionRule
from gdengine.core.ties import RiskTable, first_of
from gdengine.core.types import Floats, Indices, Mask
from gdengine.geometry.lines import bisected
from gdengine.geometry.outline import OUTSIDE, Edge, Outline
from gdengine.geometry.viewport import Pixels, Polyline, Viewport
from gdengine.scores import FunctionScores

_DRAFT_CELLS = 96  # along the view's longer side
_FINE_SPACING = 3  # pixels
_REFINEMENTS = 2  # For scores that are not quadratic, the grid is first sampled at a spacing doubled so many times.
_DRAFT_PASSES = 2  # along a boundary, at each spacing
_MOST_LANDMARKS, _MOST_DRAFT_LANDMARKS = 5000, 500
_HALVINGS = 5  # of a cell's side
_LEVEL = 0.25  # A contour level below a half joins nodes that touch at a corner, and so leaves no hole.
_SEARCH_SPACING = 16  # pixels
_MOST_CLIMBS = 200
_CLIMBING_STEPS = _SEARCH_SPACING * 0.6 ** np.arange(15)  # down to a hundredth of a pixel
_PATTERN = np.add.outer([0, -1, 1, -0.5, 0.5], [0, -1j, 1j, -0.5j, 0.5j]).ravel()  # tried at each step
_LEAST_LOG_ODDS = -600  # Its exponential is still a normal float.
_HEAD_START = 1e-12  # Each option leads the next by this, so that the first of equal ones has a positive margin.


class SampledMargins:
    """The margins of the options whose `costs` (c, options) are given, at points in pixels."""

    def __init__(self, rule: DecisionRule, costs: Floats, viewport: Viewport) -> None:
        self.rule, self.viewport = rule, viewport
        self.regrets = RiskTable(costs).regrets

    def _risks(self, points: Pixels) -> Floats:
        """(n,) → (options, n): ln of each option's risk."""
        odds = self.rule.log_odds(self.viewport.to_data(points)).T
        risks = np.log(self.regrets.T @ np.exp(np.maximum(odds, _LEAST_LOG_ODDS)) + 1e-300)
        return np.asarray(risks + _HEAD_START * np.arange(len(risks))[:, None])

    def _winners(self, points: Pixels) -> Indices:
        risks = self._risks(points)
        return first_of(risks == risks.min(axis=0))

    def at(self, points: Pixels) -> Floats:
        """(options, *points.shape): ln of the best rival's risk over the option's own, positive where it wins."""
        risks = self._risks(points.ravel())
        best = risks.min(axis=0)
        wins = risks == best
        margins = np.where(wins, np.where(wins, np.inf, risks).min(axis=0), best) - risks
        return margins.reshape(len(risks), *points.shape)

    def small_regions(self) -> Pixels:
        """(n,): points in regions that a grid may miss, by hill climbing from near misses and from the means."""
        across, up = self.viewport.ticks(_SEARCH_SPACING)
        grid = across + 1j * up[:, None]
        margins = self.at(grid)
        around = np.pad(margins, ((0, 0), (1, 1), (1, 1)), constant_values=-np.inf)
        around = np.maximum(np.maximum(around[:, 2:], around[:, :-2]), around[:, 1:-1])
        around = np.maximum(np.maximum(around[:, :, 2:], around[:, :, :-2]), around[:, :, 1:-1])
        option, row, column = ((margins == around) & (margins < 0)).nonzero()
        nearest = np.argsort(-margins[option, row, column])[:_MOST_CLIMBS]
        means = self.viewport.to_pixels(np.reshape([each.mean for each in self.rule.scores.gaussians], (-1, 2)))
        options = len(margins)
        points = np.concatenate([grid[row, column][nearest], means.repeat(options)])
        option = np.concatenate([option[nearest], np.tile(np.arange(options), len(means))])
        return np.concatenate([means, self._climbed(points, option)])

    def _climbed(self, points: Pixels, option: Indices) -> Pixels:
        """The places where a climb from each point, in ever shorter steps, finds that its option wins."""
        climbs = np.arange(len(points))
        for step in _CLIMBING_STEPS:
            tried = points[:, None] + step * _PATTERN
            margins = self.at(tried)[option, climbs]
            points = tried[climbs, margins.argmax(axis=1)]
        return np.asarray(points[margins.max(axis=1) > 0])

    def outline(self, draft: bool) -> Outline:
        """The options' regions on a grid, with each vertex found by bisection. It may miss what is under a cell."""
        longer_side = 2 * max(self.viewport.right, self.viewport.top)
        spacing = longer_side / _DRAFT_CELLS if draft else _FINE_SPACING
        if isinstance(self.rule.scores, FunctionScores):
            grid, winners = self._refined_grid(spacing, self.rule.scores.landmarks, draft)
        else:
            across, up = self.viewport.ticks(spacing)
            grid = across + 1j * up[:, None]
            winners = self._winners(grid.ravel()).reshape(grid.shape)
        owners, contours = zip(*_contours(winners), strict=True)
        lengths = [len(each) for each in contours]
        points, rivals = self._vertices(grid, winners, np.concatenate(contours), np.repeat(owners, lengths), draft)
        cuts = np.cumsum(lengths)[:-1]
        arcs, rings = list[Edge](), dict[int, list[Polyline]]()
        for option, ring, facing in zip(owners, np.split(points, cuts), np.split(rivals, cuts), strict=True):
            rings.setdefault(option, []).append(ring.tolist())
            arcs += _arcs(option, rings[option][-1], facing)
        return arcs, rings

    def _refined_grid(self, spacing: float, landmarks: Floats, draft: bool) -> tuple[Pixels, Indices]:
        """A grid and its winners, of which only a coarse part and those along the boundaries are computed.

        Each finer grid inherits the coarser one's winners. Then the corners of every cell in which they disagree,
        with each other or with a landmark, are computed, until none is left. That follows a thin band to its end.
        """
        across, up = self.viewport.ticks(spacing * 2**_REFINEMENTS)
        grid = across + 1j * up[:, None]
        marks = self._in_view(landmarks, _MOST_DRAFT_LANDMARKS if draft else _MOST_LANDMARKS)
        found = self._winners(np.concatenate([grid.ravel(), marks])).astype(np.int16)
        winners, marks_winners = found[: grid.size].reshape(grid.shape), found[grid.size :]
        known: Mask = np.ones(grid.shape, dtype=bool)
        for _ in range(_REFINEMENTS):
            across, up = (np.linspace(ticks[0], ticks[-1], 2 * len(ticks) - 1) for ticks in (across, up))
            grid, winners = across + 1j * up[:, None], winners.repeat(2, axis=0).repeat(2, axis=1)[:-1, :-1]
            known, coarse = np.zeros(grid.shape, dtype=bool), known
            known[::2, ::2] = coarse
            cells = np.searchsorted(up, marks.imag) - 1, np.searchsorted(across, marks.real) - 1
            for _ in range(_DRAFT_PASSES if draft else grid.size):
                mixed = _mixed_cells(winners)
                mixed[tuple(each[winners[cells] != marks_winners] for each in cells)] = True
                doubtful = _corners_of(mixed) & ~known
                if not doubtful.any():
                    break
                winners[doubtful] = self._winners(grid[doubtful])
                known |= doubtful
        return grid, winners.astype(np.intp)

    def _in_view(self, points: Floats, most: int) -> Pixels:
        """(n, 2) in data units → at most `most` of those that are inside the view."""
        pixels = self.viewport.to_pixels(points)
        pixels = pixels[(np.abs(pixels.real) < self.viewport.right) & (np.abs(pixels.imag) < self.viewport.top)]
        return pixels[:: len(pixels) // most + 1]

    def _vertices(
        self, grid: Pixels, winners: Indices, places: Floats, owners: Indices, draft: bool
    ) -> tuple[Pixels, Indices]:
        """Where each owner's region ends, and what lies beyond. Each of `places` is between two nodes, or on the frame.

        Two owners share the edge between them, unless a band that is thinner than a cell lies between the nodes.
        Losses and rejecting make long bands of that kind. Others are short, so a draft does not look for them.
        """
        seeks_bands = self.regrets.shape[1] > 2 and not (draft and self.rule.shifts is not None)
        rows_and_columns = places.round(6)[:, ::-1].T
        corners = (rounded(rows_and_columns).astype(int) for rounded in (np.floor, np.ceil))
        low, high = (rows * grid.shape[1] + columns for rows, columns in corners)
        nodes, winners = grid.ravel(), winners.ravel()
        inner, outer = np.where(winners[low] == owners, (low, high), (high, low))
        points, beyond = nodes[inner], winners[outer]

        def search(vertices: Indices) -> None:
            starts, ends = nodes[inner[vertices]], nodes[outer[vertices]]
            points[vertices] = bisected(self._winners, owners[vertices], starts, ends, _HALVINGS)
            if seeks_bands and len(vertices):
                met = self._winners(points[vertices] + (ends - starts) / 2**_HALVINGS)
                beyond[vertices] = np.where(met == owners[vertices], beyond[vertices], met)

        inside = np.flatnonzero(low != high)
        _, firsts, edge_of = np.unique(low[inside] * grid.size + high[inside], return_index=True, return_inverse=True)
        search(inside[firsts])
        first = inside[firsts][edge_of]
        shares = beyond[first] == owners[inside]
        points[inside[shares]] = points[first[shares]]
        twins = owners[first] == owners[inside]  # A ring ends where it starts.
        points[inside[twins]], beyond[inside[twins]] = points[first[twins]], beyond[first[twins]]
        search(inside[~shares & ~twins])
        return points, beyond


def _mixed_cells(winners: NDArray[Any]) -> Mask:
    """(rows, columns) nodes → (rows − 1, columns − 1): the cells whose corners have several winners."""
    across = winners[:, 1:] != winners[:, :-1]
    return np.asarray(across[1:] | across[:-1] | (winners[1:, 1:] != winners[:-1, 1:]))


def _corners_of(cells: Mask) -> Mask:
    """(rows − 1, columns − 1) cells → (rows, columns): the nodes at their corners."""
    corners = np.zeros((cells.shape[0] + 1, cells.shape[1] + 1), dtype=bool)
    corners[1:, 1:] = cells
    corners[1:, :-1] |= cells
    corners[:-1] |= corners[1:]
    return corners


def _contours(winners: Indices) -> Iterator[tuple[int, Floats]]:
    """Each option in the grid with each ring round it, as (n, 2) fractional columns and rows."""
    from contourpy import contour_generator

    for option in np.flatnonzero(np.bincount(winners.ravel())).tolist():
        check_cancelled()
        filled: Any = contour_generator(z=winners == option, fill_type="OuterOffset").filled(_LEVEL, np.inf)
        for polygon, starts in zip(*filled, strict=True):
            yield from ((option, ring) for ring in np.split(polygon, starts[1:-1]))


def _arcs(option: int, ring: Polyline, facing: Indices) -> list[Edge]:
    """The parts of a ring that face a later option. A vertex on the frame faces its own option."""
    on_frame = (facing[1:] == option) | (facing[:-1] == option)
    rivals = np.where(on_frame, OUTSIDE, np.maximum(facing[1:], facing[:-1]))
    cuts = [0, *(np.flatnonzero(np.diff(rivals)) + 1).tolist(), len(rivals)]
    runs = zip(cuts, cuts[1:], rivals[cuts[:-1]].tolist(), strict=False)
    return [Edge(option, rival, ring[start : end + 1]) for start, end, rival in runs if rival > option]
