"""The errors of logistic regression, measured as those of the Gaussian rule are."""

from weakref import WeakKeyDictionary

from gdengine.classifier import DecisionRule
from gdengine.core.types import lazy
from gdengine.error.confusion import Confusion, confusion_of
from gdengine.error.counts import Counts, count_decisions, counts_of
from gdengine.error.folds import Folds, worse_of
from gdengine.error.judgement import Judgement
from gdengine.logistic import Logistic, logistic_of
from gdengine.problem.analysis import Analysis


class LogisticErrors:
    """How `regression.rule`, under the priors, losses and reject option in force, fares.

    `test` holds its decisions about the test rows, if there are any.
    """

    def __init__(self, analysis: Analysis, regression: Logistic) -> None:
        self.regression = regression
        self.test = Judgement(analysis, regression.rule) if analysis.problem.test else None
        self._estimation, self._truth = analysis.estimation, analysis.truth
        self._folds = Folds(analysis) if analysis.problem.projection.learnt else None

    @lazy
    def counts(self) -> Counts:
        """On the points to which it was fitted."""
        return count_decisions(self.regression.rule, self._estimation.samples)

    @lazy
    def left_out(self) -> Counts | None:
        """In the folds of the Gaussian rule, where those learn the features anew. None elsewhere."""
        if not self._folds or self._estimation.counts.min() < 2:
            return None
        confusions = self._folds.confusions(_rules_of)
        if self._folds.picks_features:
            confusions = worse_of(confusions, self._folds.confusions(_rules_of, relearn=False))
        return counts_of(confusions[0], self.regression.rule) if confusions else None

    @lazy
    def under_truth(self) -> Confusion | None:
        """How it decides when the classes follow their true Gaussians; None without them."""
        return confusion_of(self.regression.rule, self._truth.gaussians, self._truth.priors) if self._truth else None


def _rules_of(fold: Analysis) -> list[DecisionRule]:
    regression = logistic_of(fold)
    return [regression.rule] if regression else []


_known: WeakKeyDictionary[Analysis, LogisticErrors] = WeakKeyDictionary()


def logistic_errors_of(analysis: Analysis) -> LogisticErrors | None:
    """The one `LogisticErrors` of an analysis; None unless `has_logistic`. It fits the regression."""
    if (regression := logistic_of(analysis)) is None:
        return None
    return _known.get(analysis) or _known.setdefault(analysis, LogisticErrors(analysis, regression))
