"""Which features of a table to show: its pairs, ranked by leave-one-out error.

A closed form screens all pairs. The leaders then get the ordinary analysis, so that their figures are the very ones
that an app reports once the pair is chosen.
"""

import math
from dataclasses import dataclass, replace
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from gdengine.analysis import Analysis
from gdengine.basics import SMALLEST_SPREAD, Floats, Indices
from gdengine.cancellation import check_cancelled
from gdengine.covariance import MODELS
from gdengine.error import errors_of
from gdengine.pairs_screen import PairScreen
from gdengine.points import Points
from gdengine.problem import Problem
from gdengine.projection import Columns

_MOST_ROWS = 4_000  # a larger table is ranked on a seeded subset, in proportion to the classes
_FEWEST_OF_A_CLASS = 10  # in that subset, if it has them
_ROUND_WORK = 1_500_000  # pairs × rows × classes in one round of screening
_FEWEST_JUDGED = 24  # rows in a round
_SURVIVING = 0.2  # the share of the pairs that goes on to the next round, in which more rows are judged
_MOST_ANALYSED = 48  # choices beyond those that are asked for
_DIGITS = 9  # figures that agree to so many decimals tie


@dataclass(frozen=True)
class RankedPair:
    """Two of a problem's features."""

    columns: tuple[int, ...]
    error: float | None  # leave-one-out, as `errors_of` gives it for `problem`; None if a class has a single point
    skipped: int  # rows that lack one of the two values
    problem: Problem  # with this pair chosen


@dataclass(frozen=True, eq=False)
class Ranking:
    """The pairs without a constant feature, the best first."""

    best: tuple[RankedPair, ...]
    order: tuple[tuple[int, ...], ...]  # all of them: those of `best`, then the rest as they were screened


class _Standing(NamedTuple):
    """Of some features. The least sorts first."""

    cost: float  # the share of all rows that is wrong, with skipped rows charged by `_skipping_cost`
    overlap: float  # minus the separation
    columns: tuple[int, ...]


def with_columns(problem: Problem, columns: tuple[int, ...]) -> Problem:
    """The problem on these features, with nothing kept of what Auto chose on others."""
    return replace(problem, projection=Columns(columns), held=None, kept_criterion=None)


def rank_pairs(problem: Problem, count: int = 12) -> Ranking:
    """The pairs of a problem's features under its settings, with figures for the best `count`.

    It is empty unless two classes have points. The last result is kept, whichever features are in use.
    """
    return _ranking(with_columns(problem, (0,)), count)


def best_columns(problem: Problem, count: int = 2) -> tuple[int, ...]:
    """The best single feature, the best pair, or that pair and the best further features, in rising order.

    A constant feature is taken only when too few others are left. A large table is judged on the subset alone.
    """
    width = len(problem.features)
    if count >= width or problem.source == "given":
        return tuple(range(min(count, width)))
    table = _Table(_subset(problem))
    screened = table.screened()
    chosen = table.leaders(screened, 1)[0].columns if screened and count >= 2 else ()
    promising = list(dict.fromkeys(column for each in screened for column in each.columns))
    while len(chosen) < min(count, len(promising)):
        further = [column for column in promising if column not in chosen][: _MOST_ANALYSED // 2]
        candidates = [_Standing(0, place, tuple(sorted((*chosen, column)))) for place, column in enumerate(further)]
        chosen = min(map(table.analysed, candidates)).columns
    varying = table.varying()
    spare = sorted(set(range(width)) - set(chosen), key=lambda column: (column not in varying, column))
    return tuple(sorted([*chosen, *spare][:count]))


@lru_cache(maxsize=1)
def _ranking(problem: Problem, count: int) -> Ranking:
    if problem.source == "given":
        return Ranking((), ())
    subset, whole = _Table(_subset(problem)), _Table(problem)
    screened = subset.screened()
    leaders = subset.leaders(screened, count)
    if subset.problem is problem:
        whole = subset
    else:
        leaders = sorted(map(whole.analysed, leaders))
    order = dict.fromkeys(each.columns for each in (*leaders, *screened))
    return Ranking(tuple(whole.figures[each.columns] for each in leaders), tuple(order))


class _Table:
    """Judges choices of a problem's features."""

    def __init__(self, problem: Problem) -> None:
        self.problem = problem
        self.figures: dict[tuple[int, ...], RankedPair] = {}  # of each choice that was analysed
        self._classes = _taking_part(problem)
        self._groups = [problem.classes[index].points.values for index in self._classes]
        self._sizes = np.array([len(group) for group in self._groups])

    def varying(self) -> set[int]:
        """The features that are not constant."""
        if not self._groups:
            return set()
        values = np.vstack(self._groups)
        return set(np.flatnonzero(np.fmax.reduce(values) - np.fmin.reduce(values) >= SMALLEST_SPREAD).tolist())

    def screened(self) -> list[_Standing]:
        """All pairs, the best first. Under Auto a pair stands by its best case, so its true cost is no lower."""
        problem, c, total = self.problem, len(self._classes), int(self._sizes.sum())
        if c < 2 or len(problem.features) < 2:
            return []
        weights = np.array([problem.classes[i].weight if problem.priors == "custom" else 1.0 for i in self._classes])
        generator = np.random.default_rng(0)
        shuffled = [generator.permutation(group) for group in self._groups]
        screen = PairScreen(shuffled, None if problem.priors == "counts" else weights, problem.estimator == "unbiased")
        cases = [model for case, model in MODELS.items() if problem.case in ("auto", case)]
        models = [model.regularised(problem.shrink, problem.diagonal) for model in cases]
        skipping, overlaps = self._skipping_cost(screen.counts), -np.log1p(screen.separation.clip(0)).round(_DIGITS)
        order, costs = np.flatnonzero(screen.varies), np.zeros(len(screen.pairs))
        running, share = len(order), 0.0
        while running and share < 1:
            rows = max(_ROUND_WORK / (running * c), _FEWEST_JUDGED)
            share = min(rows / total, 1.0) if running > _MOST_ANALYSED else 1.0
            pairs = order[:running]
            mistakes = screen.mistakes(pairs, models, share).min(axis=0)
            costs[pairs] = (mistakes / total + skipping[pairs]).round(_DIGITS)
            # A few rows are a noisy judge, so a pair also goes on if it is well separated.
            ranked = pairs[np.lexsort((pairs, overlaps[pairs], costs[pairs]))]
            order[:running] = ranked if share == 1 else _interleaved(ranked, pairs[overlaps[pairs].argsort()])
            running = max(math.ceil(running * _SURVIVING), min(running, _MOST_ANALYSED))
        columns = map(tuple, screen.pairs[order].tolist())
        return list(map(_Standing, costs[order].tolist(), overlaps[order].tolist(), columns))

    def leaders(self, screened: list[_Standing], count: int) -> list[_Standing]:
        """The best by the ordinary analysis, which stops once no screened pair can catch up."""
        leaders: list[_Standing] = []
        for candidate in screened[: count + _MOST_ANALYSED]:
            if leaders and len(leaders) == count and candidate > leaders[-1]:
                break
            leaders = sorted([*leaders, self.analysed(candidate)])[:count]
        return leaders

    def analysed(self, candidate: _Standing) -> _Standing:
        """The candidate with its cost from the ordinary analysis."""
        check_cancelled()
        analysis = Analysis(with_columns(self.problem, candidate.columns))
        errors, counts = errors_of(analysis), np.array([analysis.samples[index].count for index in self._classes])
        skipped = int((self._sizes - counts).sum())
        self.figures[candidate.columns] = RankedPair(candidate.columns, errors.leave_one_out, skipped, analysis.problem)
        error = errors.leave_one_out
        if error is None:  # a lone point cannot be right once it is left out
            error = (errors.training or 0.0) + np.count_nonzero(counts == 1) / max(counts.sum(), 1)
        cost = error * counts.sum() / self._sizes.sum() + self._skipping_cost(counts[:, None])[0]
        return candidate._replace(cost=float(np.round(cost, _DIGITS)))

    def _skipping_cost(self, counts: Floats) -> Floats:
        """(c, m) complete rows → (m,): the share of all rows that is skipped and wrong.

        A skipped row counts as a blind guess, and as a mistake if its whole class is skipped. Otherwise two features
        that only a few easy rows have would win.
        """
        chances = np.where(counts > 0, 1 - 1 / len(counts), 1.0)
        return np.asarray((chances * (self._sizes[:, None] - counts)).sum(axis=0) / self._sizes.sum())


def _interleaved(one: Indices, other: Indices) -> Indices:
    """Two orders of the same numbers, merged by turns."""
    turns = np.column_stack([one, other]).ravel()
    return turns[np.sort(np.unique(turns, return_index=True)[1])]


def _taking_part(problem: Problem) -> list[int]:
    classes = enumerate(problem.classes)
    return [index for index, each in classes if len(each.points) and not problem.is_left_out(index)]


def _subset(problem: Problem) -> Problem:
    """The problem itself, unless it has too many rows."""
    total = sum(len(problem.classes[index].points) for index in _taking_part(problem))
    if total <= _MOST_ROWS:
        return problem
    generator, classes = np.random.default_rng(0), []
    for each in problem.classes:
        size = len(each.points)
        kept = min(size, max(round(size * _MOST_ROWS / total), _FEWEST_OF_A_CLASS))
        classes.append(replace(each, points=Points(each.points.values[generator.choice(size, kept, replace=False)])))
    return replace(problem, classes=tuple(classes))
