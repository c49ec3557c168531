"""The errors of a rival, measured as those of the Gaussian rule are."""

from weakref import WeakKeyDictionary

from gdengine.classifier import DecisionRule
from gdengine.core.types import lazy
from gdengine.error.confusion import Confusion, confusion_of
from gdengine.error.counts import Counts, count_decisions, counts_of
from gdengine.error.folds import Folds, worse_of
from gdengine.error.judgement import Judgement
from gdengine.problem.analysis import Analysis
from gdengine.rivals import Fit, Learner


class RivalErrors:
    """How `fit.rule`, under the priors, losses and reject option in force, fares.

    `test` holds its decisions about the test rows, if there are any.
    """

    def __init__(self, analysis: Analysis, learner: Learner[Fit], fit: Fit) -> None:
        self._learner, self.fit = learner, fit
        self.test = Judgement(analysis, fit.rule) if analysis.problem.test else None
        self._estimation, self._truth = analysis.estimation, analysis.truth
        self._folds = Folds(analysis) if analysis.problem.projection.learnt else None

    @lazy
    def counts(self) -> Counts:
        """The decisions about the points to which it was fitted."""
        return count_decisions(self.fit.rule, self._estimation.samples)

    @lazy
    def left_out(self) -> Counts | None:
        """The counts in the Gaussian rule's folds, where those learn the features anew. None elsewhere."""
        if not self._folds or self._estimation.counts.min() < 2:
            return None
        confusions = self._folds.confusions(self._rules_of)
        if self._folds.picks_features:
            confusions = worse_of(confusions, self._folds.confusions(self._rules_of, relearn=False))
        return counts_of(confusions[0], self.fit.rule) if confusions else None

    @lazy
    def under_truth(self) -> Confusion | None:
        """How it decides when the classes follow their true Gaussians; None without them."""
        return confusion_of(self.fit.rule, self._truth.gaussians, self._truth.priors) if self._truth else None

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
