"""Cross-validation in which all that was chosen from the points is chosen again without those left out.

That is the best features, Fisher's axes, and Auto's case, S and G. With the choice kept, 30 points of pure noise in
199 features would seem to be classified almost without a mistake.
"""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import lru_cache

import numpy as np

from gdengine.cancellation import check_cancelled
from gdengine.classifier import DecisionRule
from gdengine.core.points import Points
from gdengine.core.projection import FOLDS
from gdengine.core.types import REJECT, Floats, Indices
from gdengine.error.counts import Counts, confusion_table
from gdengine.problem import Problem
from gdengine.problem.analysis import Analysis

# With more points, keeping the model that Auto picked by its errors hardly changes the error (docs/measurements.md).
MOST_POINTS_TO_TUNE_AGAIN = 1_000
_MOST_VALUES_KEPT = 1_000_000  # of a table whose folds are cached

_Fold = tuple[tuple[Points, ...], tuple[Floats, ...]]  # for each class, the points learnt from and those left out


class Folds:
    """The parts in which the points of an analysis are left out. Making one computes nothing.

    `count` is 0 where nothing needs to be chosen again in folds, so that plain leave-one-out serves.
    A rule that has no quick leave-one-out asks for folds `always`.
    """

    def __init__(self, analysis: Analysis, always: bool = False) -> None:
        problem = analysis.problem
        self._problem, self._active, self._priors = problem, analysis.active, analysis.priors
        total = sum(len(problem.classes[index].points) for index in analysis.active)
        is_tuned = problem.case == "auto" and analysis.criterion == "errors"
        self.tunes_again = is_tuned and total <= MOST_POINTS_TO_TUNE_AGAIN
        self.count = min(total, FOLDS) if self.tunes_again else problem.projection.fold_count(total)
        self.count = self.count or (min(total, FOLDS) if always else 0)
        self.is_one_by_one = self.count in (0, total)
        # The folds pick the best features, which those on show may not be: the user can take any pair of the ranking.
        self.picks_features = self.count > 0 and problem.projection.learnt and problem.projection.editable
        self._kept_model = analysis.covariance_model if is_tuned and not self.tunes_again else None

    def confusions(self, rules_of: Callable[[Analysis], Sequence[DecisionRule]], relearn: bool = True) -> list[Indices]:
        """(c, c + 1) for each of the rules that `rules_of` makes of a fold's analysis. Empty if no point is judged.

        A row is judged if it has a value in each feature on show, and in each that its fold has chosen.
        Without `relearn`, features that were picked are kept.
        """
        tables, c = [], len(self._active)
        shown = list(self._problem.projection.columns)
        for analysis, left_out in self._analyses(relearn):
            values = np.vstack(left_out)
            truths = np.repeat(np.arange(c), [len(each) for each in left_out])
            points = analysis.coordinates.project(values)
            judged = ~np.isnan(points).any(axis=1) & ~np.isnan(values[:, shown]).any(axis=1)
            if len(analysis.active) < 2 or not judged.any():
                continue
            # Missing values may leave a class without a complete row in this fold.
            positions = np.array([*map(self._active.index, analysis.active), REJECT])
            decisions = (positions[rule.decide(points[judged])] for rule in rules_of(analysis))
            tables.append([confusion_table(truths[judged], each, c, c) for each in decisions])
        return list(np.sum(tables, axis=0)) if tables else []

    def _analyses(self, relearn: bool) -> Iterator[tuple[Analysis, tuple[Floats, ...]]]:
        classes = tuple(self._problem.classes[index].points for index in self._active)
        is_small = sum(each.values.size for each in classes) <= _MOST_VALUES_KEPT
        deal = _cached_fold if is_small and self.count <= FOLDS else _fold
        for number in range(self.count):
            check_cancelled()
            kept, left_out = deal(classes, self.count, number)
            yield Analysis(self._learnt_from(kept, relearn)), left_out

    def _learnt_from(self, kept: Sequence[Points], relearn: bool) -> Problem:
        """The problem of these points alone. The priors stay those of all points."""
        classes = list(self._problem.classes)
        for index, points in zip(self._active, kept, strict=True):
            classes[index] = replace(classes[index], points=points)
        problem = replace(self._problem, classes=tuple(classes), test=None, held=None, kept_criterion=None)
        if relearn:
            problem = replace(problem, projection=problem.projection.relearnt(problem))
        if model := self._kept_model:
            problem = replace(problem, case=model.case, shrink=model.shrink, diagonal=model.diagonal)
        priors = np.zeros(len(classes))
        priors[list(self._active)] = self._priors
        return problem.with_priors(tuple(priors))


def worse_of(ones: list[Indices], others: list[Indices]) -> list[Indices]:
    """From each pair of confusion tables, the one with the larger share of mistakes."""
    if not (ones and others):
        return ones
    return [max(pair, key=lambda table: Counts(table, 0.0).error) for pair in zip(ones, others, strict=True)]


def _fold(classes: tuple[Points, ...], count: int, number: int) -> _Fold:
    """One fold of `count`. The rows of all classes are dealt out in one round, so no class is left without points."""
    generator, dealt, kept, left_out = np.random.default_rng(0), 0, [], []
    for points in classes:
        out = (dealt + generator.permutation(len(points))) % count == number
        kept.append(Points(points.values[~out]) if out.any() else points)
        left_out.append(points.values[out])
        dealt += len(points)
    return tuple(kept), tuple(left_out)


# Points compare by identity, so what was chosen in a fold is found in a cache only if the fold itself is the same.
_cached_fold = lru_cache(maxsize=FOLDS)(_fold)
