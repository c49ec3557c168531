"""Which features of a table to show: its pairs, ranked by leave-one-out error.

A closed form screens all pairs, and the leaders then get the ordinary analysis. The best of many pairs looks good even
on noise, so the error that ranks a pair is no estimate of its error on new data. `BestColumns` provides for that.
"""

import math
from dataclasses import dataclass, replace
from functools import lru_cache
from itertools import chain, islice
from typing import Any, Literal, NamedTuple

import numpy as np

from gdengine.cancellation import check_cancelled
from gdengine.core.points import Points, Sample
from gdengine.core.projection import FOLDS, Columns
from gdengine.core.types import Case, Floats, Indices, ProblemError, lazy
from gdengine.error import errors_of
from gdengine.estimation.covariance import MODELS
from gdengine.estimation.matrices import Estimation
from gdengine.pairs.dependence import are_dependent
from gdengine.pairs.screening import PairScreen
from gdengine.problem import Problem
from gdengine.problem.analysis import Analysis

_MOST_ROWS = 4_000  # A larger table is ranked on a seeded subset, in proportion to the classes.
_FEWEST_OF_A_CLASS = 10  # rows of a class in that subset, if it has them
_ROUND_WORK = 1_500_000  # pairs × rows × classes in one round of screening
_FEWEST_JUDGED = 24  # rows in a round
_SURVIVING = 0.2  # the share of the pairs that goes on to the next round, in which more rows are judged
_MOST_ANALYSED = 48  # choices beyond those that are asked for
_DIGITS = 9  # Errors that agree to this many decimals tie.
_MOST_KEPT = 400  # screened pairs, from which the best features are picked
# A pair is looked for among this many leaders, in turn. Further down, screening gives its place.
_EXACT_PLACES = (1, 12, 96)
# With more points, keeping the features that were picked hardly changes the error (docs/measurements.md).
MOST_POINTS_TO_PICK_AGAIN = _MOST_ROWS


@dataclass(frozen=True)
class BestColumns(Columns):
    """Features that were picked from the points, with what it takes to pick again from other points.

    They stay while points are edited. They are picked again when rows are held out, and in each fold. The user may
    name another feature for an axis. That one is never replaced, and the other axes still count as picked.
    """

    # The model under which they were ranked. It may since have changed, and under another, others would be best.
    case: Case | Literal["auto"] = "auto"
    shrink: float | None = None
    diagonal: float | None = None
    ranked: tuple[int, ...] | None = None  # the features that the ranking gave, if they are not just those on show

    @property
    def named(self) -> tuple[int, ...]:
        """The features on show that did not come from the ranking."""
        return tuple(column for column in self.columns if column not in (self.ranked or self.columns))

    @property
    def learnt(self) -> bool:
        return self.named != self.columns

    def with_columns(self, columns: tuple[int, ...]) -> "BestColumns":
        ranked = tuple(sorted(self.ranked or self.columns))
        return replace(self, columns=columns, ranked=None if set(columns) == set(ranked) else ranked)

    def check(self, width: int) -> None:
        super().check(width)
        if self.ranked is not None:
            Columns(self.ranked).check(width)
        if not all(0 <= (share or 0) <= 1 for share in (self.shrink, self.diagonal)):
            raise ProblemError("option", "shrink and diagonal must be from 0 to 1")

    def relearnt(self, problem: Problem, before: Problem | None = None) -> "BestColumns":
        """The best features or, given `before`, the pair that has the place in the ranking that this one had there.

        A feature that is picked again keeps its axis. Named features stay, and get their best partners.
        """
        if not self.learnt:
            return self
        settings: dict[str, Any] = {"case": self.case, "shrink": self.shrink, "diagonal": self.diagonal}
        if before and self.dimension == 2 and not self.named:
            place = _table_of(replace(before, **settings)).place_of(tuple(sorted(self.columns)))
            picked = () if place is None else _table_of(replace(problem, **settings)).pair_at(place)
        else:
            picked = best_columns(replace(problem, **settings), self.dimension, self.named)
        if not picked:
            return self
        new = (column for column in picked if column not in self.columns)
        columns = tuple(column if column in picked else next(new) for column in self.columns)
        if columns == self.columns:
            return self
        ranked = tuple(column for column in picked if column not in self.named)
        return replace(self, columns=columns, ranked=ranked if self.named else None)

    def fold_count(self, points: int) -> int:
        return min(points, FOLDS) if self.learnt and points <= MOST_POINTS_TO_PICK_AGAIN else 0


@dataclass(frozen=True)
class RankedPair:
    """Two of a problem's features."""

    columns: tuple[int, ...]
    error: float | None  # what ranks it: `Errors.ranking_error`, which is None if a class has a single point
    skipped: int  # rows that lack one of the two values
    problem: Problem  # with this pair picked, so that `errors_of` gives its error on new data


@dataclass(frozen=True, eq=False)
class Ranking:
    """The pairs of features that vary and do not follow from each other, the best first."""

    best: tuple[RankedPair, ...]
    order: tuple[tuple[int, ...], ...]  # all of them: those of `best`, then the rest as they were screened


class _Standing(NamedTuple):
    """The place of some features in the ranking. The best sorts first."""

    cost: float  # the share of all rows that is wrong, with skipped rows charged by `_skipping_cost`
    overlap: float  # minus the separation
    columns: tuple[int, ...]


class _Screening(NamedTuple):
    """The fields of `_Standing` for m pairs, the best first. Arrays take a tenth of the memory."""

    costs: Floats  # (m,)
    overlaps: Floats  # (m,)
    pairs: Indices  # (m, 2)


class _Outcome(NamedTuple):
    """What the ordinary analysis says about a choice of features."""

    error: float | None  # as in `RankedPair`
    skipped: int
    cost: float  # as in `_Standing`


def with_columns(problem: Problem, columns: tuple[int, ...]) -> Problem:
    """The problem on these features, with nothing kept of what Auto chose on others."""
    return replace(problem, projection=Columns(columns), held=None, kept_criterion=None)


def rank_pairs(problem: Problem, count: int = 12) -> Ranking:
    """The pairs of a problem's features under its settings, with errors for the best `count`.

    It is empty unless two classes have points. The last result is kept, whichever features are in use.

    Examples
    --------
    >>> from gdengine import fit
    >>> X = np.random.default_rng(0).normal(size=(60, 4)) + np.repeat([[0, 0, 0, 0], [0, 2, 0, 2]], 30, axis=0)
    >>> rank_pairs(fit(X, [0] * 30 + [1] * 30).analysis.problem).best[0].columns
    (1, 3)
    """
    return _ranking(with_columns(problem, (0,)), count)


def best_columns(problem: Problem, count: int = 2, named: tuple[int, ...] = ()) -> tuple[int, ...]:
    """The best single feature, the best pair, or that pair and the best further features, in rising order.

    Given some `named` features, it is they and the best further ones. A feature that is constant, or follows from the
    others, is taken only when too few are left. A large table is judged on the subset alone.

    Examples
    --------
    >>> from gdengine import fit
    >>> best_columns(fit([[1, 0], [5, 1], [2, 8], [4, 9]], ["A", "A", "B", "B"]).analysis.problem, count=1)
    (1,)
    """
    width = len(problem.features)
    if count >= width or problem.source == "given":
        others = (column for column in range(width) if column not in named)
        return tuple(sorted([*named, *others][:count]))
    table = _table_of(problem)
    chosen = table.pair_at(0) if count >= 2 and not named else named
    promising = list(dict.fromkeys(column for each in table.promising for column in each.columns))
    while len(chosen) < count:
        sets = (tuple(sorted((*chosen, column))) for column in promising if column not in chosen)
        further = list(islice(filter(table.is_usable, sets), _MOST_ANALYSED // 2))
        if further:
            chosen = min(table.analysed(_Standing(0, order, each)) for order, each in enumerate(further)).columns
        else:
            chosen = table.with_spare(chosen)
    return chosen


def best_projection(problem: Problem, count: int = 2) -> Columns:
    """`best_columns`, as a projection that knows whether there was anything to pick."""
    columns = best_columns(problem, count)
    had_choice = count < len(problem.features) and problem.source != "given" and len(_taking_part(problem)) > 1
    return _picked(problem, columns) if had_choice else Columns(columns)


def are_usable(problem: Problem, columns: tuple[int, ...]) -> bool:
    """Whether each of these features varies, and none follows from the others."""
    return _Table(problem).is_usable(columns)


def _picked(problem: Problem, columns: tuple[int, ...]) -> BestColumns:
    return BestColumns(columns, problem.case, problem.shrink, problem.diagonal)


def _table_of(problem: Problem) -> "_Table":
    return _shared_table(_subset(replace(with_columns(problem, (0,)), test=None, losses=None, reject=None)))


@lru_cache(maxsize=FOLDS + 2)  # A table and its folds serve every pair, and every model that is judged on it.
def _shared_table(problem: Problem) -> "_Table":
    return _Table(problem)


@lru_cache(maxsize=1)
def _ranking(problem: Problem, count: int) -> Ranking:
    if problem.source == "given":
        return Ranking((), ())
    subset = _Table(_subset(problem))
    whole = subset if subset.problem is problem else _Table(problem)
    screened = subset.screened()
    leaders = sorted(map(whole.analysed, subset.leaders(screened, count)))
    order = dict.fromkeys(each.columns for each in (*leaders, *screened))
    best = []
    for leader in leaders:
        picked = replace(problem, projection=_picked(problem, leader.columns))
        error, skipped, _ = whole.outcome(leader.columns)
        best.append(RankedPair(leader.columns, error, skipped, picked))
    return Ranking(tuple(best), tuple(order))


class _Table:
    """Judges choices of a problem's features."""

    def __init__(self, problem: Problem) -> None:
        self.problem = problem
        self._outcomes: dict[tuple[int, ...], _Outcome] = {}  # of each choice that was analysed
        self._classes = _taking_part(problem)
        self._groups = [problem.classes[index].points.values for index in self._classes]
        self._sizes = np.array([len(group) for group in self._groups])

    def is_usable(self, columns: tuple[int, ...]) -> bool:
        """Whether, in the rows that have them all, each of these features varies and none follows from the others."""
        samples = [sample for group in self._groups if (sample := Sample(group[:, list(columns)])).count]
        if not samples or not (estimation := Estimation(samples, "ml")).varying.all():
            return False
        offsets = estimation.centred_means
        between = (offsets.T * estimation.counts) @ offsets
        return not are_dependent(estimation.scatter[None], between[None])[0]

    def with_spare(self, chosen: tuple[int, ...]) -> tuple[int, ...]:
        """These features and the first other that adds something, or else the first that varies, or else the first."""
        spare = [column for column in range(len(self.problem.features)) if column not in chosen]
        adding = (column for column in spare if self.is_usable((*chosen, column)))
        varying = (column for column in spare if self.is_usable((column,)))
        return tuple(sorted((*chosen, next(chain(adding, varying, spare)))))

    @lazy
    def promising(self) -> list[_Standing]:
        """The first of the screened pairs."""
        return self.screened(_MOST_KEPT)

    def pair_at(self, place: int) -> tuple[int, ...]:
        """The pair so many places below the best, or the last one. Empty if there is none."""
        if not self.promising:
            return ()
        if place < _EXACT_PLACES[-1]:
            return self.leaders(self.promising, place + 1)[-1].columns
        pairs = self._screening.pairs
        return tuple(pairs[min(place, len(pairs) - 1)].tolist())

    def place_of(self, pair: tuple[int, ...]) -> int | None:
        """The inverse of `pair_at`. None for a pair that is not ranked."""
        for count in _EXACT_PLACES:
            leaders = [each.columns for each in self.leaders(self.promising, count)]
            if pair in leaders:
                return leaders.index(pair)
        places = np.flatnonzero((self._screening.pairs == pair).all(axis=1))
        return max(int(places[0]), _EXACT_PLACES[-1]) if len(places) else None

    def screened(self, most: int | None = None) -> list[_Standing]:
        """The pairs, the best first."""
        costs, overlaps, pairs = (each[:most].tolist() for each in self._screening)
        return list(map(_Standing, costs, overlaps, map(tuple, pairs)))

    @lazy
    def _screening(self) -> _Screening:
        """The usable pairs, by the closed form. Under Auto each gets its best case, so its true cost is no lower."""
        problem, c, total = self.problem, len(self._classes), int(self._sizes.sum())
        if c < 2 or len(problem.features) < 2:
            return _Screening(np.empty(0), np.empty(0), np.empty((0, 2), dtype=np.intp))
        weights = np.array([problem.classes[i].weight if problem.priors == "custom" else 1.0 for i in self._classes])
        generator = np.random.default_rng(0)
        shuffled = [generator.permutation(group) for group in self._groups]
        screen = PairScreen(shuffled, None if problem.priors == "counts" else weights, problem.estimator)
        cases = [model for case, model in MODELS.items() if problem.case in ("auto", case)]
        models = [model.with_settings(problem.shrink, problem.diagonal) for model in cases]
        skipping, overlaps = self._skipping_cost(screen.counts), -np.log1p(screen.separation.clip(0)).round(_DIGITS)
        order, costs = np.flatnonzero(screen.usable), np.zeros(len(screen.pairs))
        running, share = len(order), 0.0
        while running and share < 1:
            rows = max(_ROUND_WORK / (running * c), _FEWEST_JUDGED)
            share = min(rows / total, 1.0) if running > _MOST_ANALYSED else 1.0
            pairs = order[:running]
            mistakes = screen.mistakes(pairs, models, share).min(axis=0)
            costs[pairs] = (mistakes / total + skipping[pairs]).round(_DIGITS)
            # Errors on a few rows are noisy, so a pair also goes on if it is well separated.
            ranked = pairs[np.lexsort((pairs, overlaps[pairs], costs[pairs]))]
            order[:running] = ranked if share == 1 else _interleaved(ranked, pairs[overlaps[pairs].argsort()])
            running = max(math.ceil(running * _SURVIVING), min(running, _MOST_ANALYSED))
        return _Screening(costs[order], overlaps[order], screen.pairs[order])

    def leaders(self, screened: list[_Standing], count: int) -> list[_Standing]:
        """The best `count` by the ordinary analysis, which stops once no screened pair can catch up."""
        leaders: list[_Standing] = []
        for candidate in screened[: count + _MOST_ANALYSED]:
            if leaders and len(leaders) == count and candidate > leaders[-1]:
                break
            leaders = sorted([*leaders, self.analysed(candidate)])[:count]
        return leaders

    def analysed(self, candidate: _Standing) -> _Standing:
        """The candidate with its cost from the ordinary analysis."""
        return candidate._replace(cost=self.outcome(candidate.columns).cost)

    def outcome(self, columns: tuple[int, ...]) -> _Outcome:
        """The result of the ordinary analysis on these features, which is computed once."""
        if columns in self._outcomes:
            return self._outcomes[columns]
        check_cancelled()
        analysis = Analysis(with_columns(self.problem, columns))
        errors, counts = errors_of(analysis), np.array([analysis.samples[index].count for index in self._classes])
        error = errors.ranking_error
        if error is None:  # A lone point cannot be right once it is left out.
            error = (errors.training or 0.0) + np.count_nonzero(counts == 1) / max(counts.sum(), 1)
        cost = error * counts.sum() / self._sizes.sum() + self._skipping_cost(counts[:, None])[0]
        skipped = int((self._sizes - counts).sum())
        self._outcomes[columns] = _Outcome(errors.ranking_error, skipped, float(np.round(cost, _DIGITS)))
        return self._outcomes[columns]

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
