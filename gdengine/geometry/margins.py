"""By how much each option wins or loses, sampled: for a quick picture, and for finding small regions."""

from typing import Any

import numpy as np

from gdengine.cancellation import check_cancelled
from gdengine.classifier import DecisionRule
from gdengine.core.ties import RiskTable
from gdengine.core.types import Floats, Indices
from gdengine.geometry.outline import OUTSIDE, Edge, Outline
from gdengine.geometry.viewport import Pixels, Polyline, Viewport

_DRAFT_CELLS = 96  # along the view's longer side
_SEARCH_SPACING = 16  # pixels
_MOST_CLIMBS = 200
_CLIMBING_STEPS = _SEARCH_SPACING * 0.6 ** np.arange(15)  # down to a hundredth of a pixel
_PATTERN = np.add.outer([0, -1, 1, -0.5, 0.5], [0, -1j, 1j, -0.5j, 0.5j]).ravel()  # tried at each step
_ON_THE_FRAME = 1e-6  # pixels
_LEAST_LOG_ODDS = -600  # exp stays a normal float
_HEAD_START = 1e-12  # of each option over the next, so that the first has a positive margin where they are equal


class SampledMargins:
    """The margins of the options whose `costs` (c, options) are given, at points in pixels."""

    def __init__(self, rule: DecisionRule, costs: Floats, viewport: Viewport) -> None:
        self.rule, self.viewport = rule, viewport
        self.regrets = RiskTable(costs).regrets

    def at(self, points: Pixels) -> Floats:
        """(options, *points.shape): ln of the best rival's risk over the option's own, positive where it wins."""
        odds = self.rule.log_odds(self.viewport.to_data(points.ravel())).T
        risks = np.log(self.regrets.T @ np.exp(np.maximum(odds, _LEAST_LOG_ODDS)) + 1e-300)
        risks += _HEAD_START * np.arange(len(risks))[:, None]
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
        means = self.viewport.to_pixels(np.reshape([cloud.mean for cloud in self.rule.scores.clouds], (-1, 2)))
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

    def draft(self) -> Outline:
        """The zero contours of the margins on a coarse grid."""
        from contourpy import contour_generator

        right, top = self.viewport.right, self.viewport.top
        across, up = self.viewport.ticks(2 * max(right, top) / _DRAFT_CELLS)
        rings: dict[int, list[Polyline]] = {}
        for option, margins in enumerate(self.at(across + 1j * up[:, None])):
            check_cancelled()
            if margins.max() > 0:
                filled: Any = contour_generator(across, up, margins, fill_type="OuterOffset").filled(0, np.inf)
                for polygon, starts in zip(*filled, strict=True):
                    points = np.asarray(polygon) @ [1, 1j]
                    rings.setdefault(option, []).extend(ring.tolist() for ring in np.split(points, starts[1:-1]))
        return [arc for option, own in rings.items() for ring in own for arc in self._arcs(option, ring)], rings

    def _arcs(self, option: int, ring: Polyline) -> list[Edge]:
        """The parts of a ring that face a later option."""
        points = np.array(ring)
        middles = (points[1:] + points[:-1]) / 2
        margins = self.at(middles)
        margins[option] = -np.inf
        beyond = np.maximum(np.abs(middles.real) - self.viewport.right, np.abs(middles.imag) - self.viewport.top)
        rivals = np.where(beyond > -_ON_THE_FRAME, OUTSIDE, margins.argmax(axis=0))
        cuts = [0, *(np.flatnonzero(np.diff(rivals)) + 1).tolist(), len(rivals)]
        runs = zip(cuts, cuts[1:], rivals[cuts[:-1]].tolist(), strict=False)
        return [Edge(option, rival, ring[start : end + 1]) for start, end, rival in runs if rival > option]
