"""The k-nearest-neighbour rule. See Duda, Hart and Stork, section 4.5."""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from gdengine.cancellation import check_cancelled
from gdengine.classifier import DecisionRule
from gdengine.core.ties import TIE
from gdengine.core.types import SMALLEST_SPREAD, Floats, Indices
from gdengine.problem.analysis import Analysis
from gdengine.rivals.learner import Learner, Setting
from gdengine.scores import FunctionScores

K = Setting("k", default=5, most=999, offered=(1, 2, 3, 4, 5, 7, 9, 11, 15, 21, 31, 45, 65, 99))

_UNLIKE_DEVIATIONS = 3  # A table whose features' deviations differ by a larger factor is standardised.
_TIE_BREAK = 1 + 100 * TIE  # This factor on a class's votes wins a tie, and changes no digit that is shown.
_BLOCK = 1 << 19  # points × neighbours × classes at a time
_BLOCK_EFFORT = 4e6  # points × effort at a time, which is about a fifth of a second
_THREADED_EFFORT = 1e6  # From here on a search gains from all processors.
_QUICK_EFFORT = 150_000  # points × effort that take a small part of a frame
_LEAF_POINTS_PER_FEATURE, _LEAST_LEAF, _LARGEST_LEAF = 8, 16, 256


class Neighbourhood(NamedTuple):
    """The m places whose points vote about one point, the nearest first."""

    places: Floats  # (m, d)
    counts: Floats  # (m, c): each class's voters there. Coincident points share the last votes.
    radius: float  # the distance to the last of them, in units of `Neighbours.scale`


class Neighbours:
    """The k nearest training points vote, each with the weight P(ωᵢ) N/nᵢ of its class.

    A tie goes to the class of the nearest of the tied. With fewer than k points, all vote.
    Classes are positions in `analysis.members`.

    rule          under the problem's losses and reject option
    standardised  whether distances are measured in the features' deviations
    scale         (d,): those deviations, or ones
    weights       (c,): of each class's votes

    Examples
    --------
    >>> from gdengine import fit
    >>> points, labels = [[0], [1], [2], [3], [8], [9]], ["A", "A", "A", "B", "B", "B"]
    >>> Neighbours(fit(points, labels).analysis, k=3).rule.posterior([[3]]).round(2).tolist()
    [[0.67, 0.33]]
    """

    def __init__(self, analysis: Analysis, k: int) -> None:
        from scipy.spatial import cKDTree

        estimation, gaussian_rule = analysis.estimation, analysis.classifier
        self.k, self._total = k, estimation.total
        self.weights: Floats = analysis.priors * estimation.total / estimation.counts
        values = np.concatenate([sample.values for sample in estimation.samples])
        self._origin, scale = values[0], _standard_scale(analysis, values)
        self.standardised = scale is not None
        self.scale: Floats = np.ones(values.shape[1]) if scale is None else scale
        # Coincident points are one place in the tree, so that the order of the rows decides nothing.
        self._places, self._place_of = _distinct(values)
        self._labels = np.repeat(np.arange(len(self.weights)), estimation.counts)
        self._counts = np.zeros((len(self._places), len(self.weights)))
        np.add.at(self._counts, (self._place_of, self._labels), 1)
        self._tree = cKDTree(self._scaled(self._places), leafsize=_leaf_size(values.shape[1]))
        self._effort = _effort(analysis, k)
        scores = FunctionScores(self._scores, len(self.weights), values.shape[1], self._effort, self._places)
        self.rule = DecisionRule(scores, gaussian_rule.losses, gaussian_rule.reject)

    def around(self, point: Floats) -> Neighbourhood:
        """The neighbours of a point (d,)."""
        distances, places = self._nearest(point[None], self.k)
        counts = self._voters(self._counts[places])[0]
        voting = counts.any(axis=1)
        return Neighbourhood(self._places[places[0, voting]], counts[voting], float(distances[0, voting][-1]))

    def left_out(self) -> Indices | None:
        """(N,): the decision about each training point by the others, class by class. None if they are under k.

        The weights stay those of all points, or a tie would always go to the class that is one point short.
        """
        if self._total <= self.k:
            return None
        decisions = []
        for rows in self._blocks(self._total):
            _, places = self._nearest(self._places[self._place_of[rows]], self.k + 1)
            counts, is_own = self._counts[places], places == self._place_of[rows, None]
            points, ranks = is_own.nonzero()
            counts[points, ranks, self._labels[rows][points]] -= 1
            scores = self._log_votes(self._voters(counts)).T
            decisions.append(self.rule.decide_by(scores - scores.max(axis=0)))
        return np.concatenate(decisions)

    def _scaled(self, points: Floats) -> Floats:
        return (points - self._origin) / self.scale if self.standardised else points

    def _blocks(self, count: int) -> Iterator[slice]:
        step = max(min(_BLOCK // (self.k * len(self.weights)), int(_BLOCK_EFFORT / self._effort)), 1)
        for start in range(0, max(count, 1), step):
            check_cancelled()
            yield slice(start, start + step)

    def _nearest(self, points: Floats, count: int) -> tuple[Floats, Indices]:
        """The distances to the `count` nearest places, or to all if they are fewer, and their numbers."""
        count = min(count, len(self._places))
        workers = -1 if len(points) * self._effort > _THREADED_EFFORT else 1
        distances, places = self._tree.query(self._scaled(points), count, workers=workers)
        return distances.reshape(-1, count), places.reshape(-1, count)

    def _voters(self, counts: Floats) -> Floats:
        """(n, m, c) points at the nearest places → the k of them that vote."""
        if counts.shape[1] <= self.k and len(self._places) == self._total:
            return counts
        sizes = np.einsum("nmc->nm", counts)
        wanted = np.clip(self.k - (sizes.cumsum(axis=1) - sizes), 0, sizes)
        return np.asarray(counts * (wanted / np.maximum(sizes, 1))[:, :, None])

    def _log_votes(self, voters: Floats) -> Floats:
        """(n, m, c) voters → (n, c): ln of the weighted votes, with ties broken."""
        votes = np.einsum("nmc->cn", voters, order="C") * self.weights[:, None]
        risks = self.rule.losses.T @ votes
        tied = risks <= risks.min(axis=0) * (1 + TIE)
        if len(points := np.flatnonzero(tied.sum(axis=0) > 1)):
            candidates = (voters[points] > 0) & tied.T[points, None]
            nearest = candidates.reshape(len(points), -1).argmax(axis=1) % len(votes)
            votes[nearest, points] *= np.where(candidates.any(axis=(1, 2)), _TIE_BREAK, 1)
        return np.asarray(np.log(votes, out=np.full_like(votes, -np.inf), where=votes > 0).T)

    def _scores(self, points: Floats) -> Floats:
        nearest = (self._nearest(points[rows], self.k)[1] for rows in self._blocks(len(points)))
        return np.concatenate([self._log_votes(self._voters(self._counts.take(each, axis=0))) for each in nearest])


def _standard_scale(analysis: Analysis, values: Floats) -> Floats | None:
    """The features' deviations, if they are unlike in a table. Axes that mix features have one unit already."""
    problem = analysis.problem
    if not problem.from_table or problem.sampled or not problem.projection.editable:
        return None
    deviations = (values - values[0]).std(axis=0)
    varying = deviations > SMALLEST_SPREAD
    if deviations.max() <= _UNLIKE_DEVIATIONS * deviations.min(where=varying, initial=np.inf):
        return None
    return np.where(varying, deviations, 1.0)


def _distinct(values: Floats) -> tuple[Floats, Indices]:
    """The distinct rows in order, and each row's place among them. `np.unique` takes five times as long."""
    order = np.lexsort(values.T)
    ordered = values[order]
    is_new = np.append(True, (ordered[1:] != ordered[:-1]).any(axis=1))
    place_of = np.empty(len(values), dtype=np.intp)
    place_of[order] = is_new.cumsum() - 1
    return ordered[is_new], place_of


def _leaf_size(dimension: int) -> int:
    """With many features a search visits most leaves anyway, and scanning large ones is twice as fast."""
    return min(max(_LEAF_POINTS_PER_FEATURE * dimension, _LEAST_LEAF), _LARGEST_LEAF)


def _effort(analysis: Analysis, k: int) -> float:
    """The `effort` of the scores. With each further feature the tree saves less, until a search visits every point."""
    dimension = analysis.problem.dimension
    visited = min(analysis.estimation.total, (k + 10) * 2 ** min(dimension, 30))
    return 8 + 3 * k + visited * dimension / 40


def _is_small(analysis: Analysis) -> bool:
    return analysis.estimation.total * _effort(analysis, int(K.of(analysis.problem))) <= _QUICK_EFFORT


NEIGHBOURS = Learner(lambda analysis: Neighbours(analysis, int(K.of(analysis.problem))), _is_small, Neighbours.left_out)
