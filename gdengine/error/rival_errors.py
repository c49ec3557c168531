"""The errors of a rival, measured as those of the Gaussian rule are."""

from weakref import WeakKeyDictionary

import numpy as np

from gdengine.classifier import DecisionRule
from gdengine.core.types import lazy
from gdengine.error.confusion import Confusion, confusion_of
from gdengine.error.counts import Counts, confusion_table, count_decisions, counts_of
from gdengine.error.folds import Folds, worse_of
from gdengine.error.headline import needs_left_out
from gdengine.error.judgement import Judgement
from gdengine.problem.analysis import Analysis
from gdengine.rivals import Fit, Learner

_MOST_POINTS_TO_REFIT = 10_000  # With more, the training count flatters too little to be worth ten more fits.


def needs_folds(analysis: Analysis, learner: Learner[Fit]) -> bool:
    """Whether a rival's error on new data takes a fit in each fold: for learnt features, or for many."""
    if analysis.problem.projection.learnt:
        return True
    return not learner.left_out and needs_left_out(analysis) and analysis.estimation.total <= _MOST_POINTS_TO_REFIT


class RivalErrors:
    """How `fit.rule`, under the priors, losses and reject option in force, fares.

    `test` holds its decisions about the test rows, if there are any.
    """

    def __init__(self, analysis: Analysis, learner: Learner[Fit], fit: Fit) -> None:
        self._learner, self.fit = learner, fit
        self.test = Judgement(analysis, fit.rule) if analysis.problem.test else None
        self._estimation, self._truth = analysis.estimation, analysis.truth
        self.folds = Folds(analysis, always=True) if needs_folds(analysis, learner) else None

    @lazy
    def counts(self) -> Counts:
        """The decisions about the points to which it was fitted."""
        return count_decisions(self.fit.rule, self._estimation.samples)

    @lazy
    def left_out(self) -> Counts | None:
        """The counts in the folds, if there are any, or else the rival's own leave-one-out, if it has one."""
        if self._estimation.counts.min() < 2:
            return None
        if not self.folds:
            return self._left_out_one_by_one()
        confusions = self.folds.confusions(self._rules_of)
        if self.folds.picks_features:
            confusions = worse_of(confusions, self.folds.confusions(self._rules_of, relearn=False))
        return counts_of(confusions[0], self.fit.rule) if confusions else None

    @lazy
    def under_truth(self) -> Confusion | None:
        """How it decides when the classes follow their true Gaussians; None without them."""
        return self._under_truth(rough=False)

    @lazy
    def roughly_under_truth(self) -> Confusion | None:
        """Like `under_truth`, within a part of a frame."""
        return self._under_truth(rough=True)

    def _under_truth(self, rough: bool) -> Confusion | None:
        return confusion_of(self.fit.rule, self._truth.gaussians, self._truth.priors, rough) if self._truth else None

    def _left_out_one_by_one(self) -> Counts | None:
        decisions = self._learner.left_out(self.fit) if self._learner.left_out else None
        if decisions is None:
            return None
        c = len(self.fit.rule)
        truths = np.repeat(np.arange(c), self._estimation.counts)
        return counts_of(confusion_table(truths, decisions, c, c), self.fit.rule)

    def _rules_of(self, fold: Analysis) -> list[DecisionRule]:
        fit = self._learner.fitted(fold)
        return [fit.rule] if fit else []


_known: WeakKeyDictionary[Analysis, dict[Learner[Fit], RivalErrors]] = WeakKeyDictionary()


def rival_errors_of(analysis: Analysis, learner: Learner[Fit]) -> RivalErrors | None:
    """The one `RivalErrors` of an analysis and a learner; None unless `can_learn`. It fits the rival."""
    if (fit := learner.fitted(analysis)) is None:
        return None
    known = _known.setdefault(analysis, {})
    return known.get(learner) or known.setdefault(learner, RivalErrors(analysis, learner, fit))
