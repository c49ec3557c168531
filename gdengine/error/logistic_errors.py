"""The errors of logistic regression, measured as those of the Gaussian rule are."""

from weakref import WeakKeyDictionary

import numpy as np

from gdengine.classifier import Classifier, DecisionRule
from gdengine.core.gaussian import Gaussian
from gdengine.core.types import Floats, lazy
from gdengine.error.confusion import Confusion, class_errors, confusion_of
from gdengine.error.counts import Counts, count_decisions, counts_of
from gdengine.error.folds import Folds, worse_of
from gdengine.error.judgement import Judgement
from gdengine.logistic import Logistic, logistic_of
from gdengine.problem.analysis import Analysis

_WIDEST_LOG_ODDS = 600.0  # between two priors, so that the smaller is still a float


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
        """How it decides when the classes follow their true Gaussians; None without them.

        Also None under a reject option or general losses when the weights are too large to be integrated.
        """
        if not (self._truth and (rule := _gaussian_twin(self.regression, self._estimation.shared.gaussian))):
            return None
        computed = confusion_of(rule, self._truth.gaussians)
        return computed._replace(error=float(self._truth.priors @ class_errors(computed.matrix)))


def _rules_of(fold: Analysis) -> list[DecisionRule]:
    regression = logistic_of(fold)
    return [regression.rule] if regression else []


def _gaussian_twin(regression: Logistic, cloud: Gaussian) -> Classifier | None:
    """A Bayes rule that decides as the regression does, so that the exact integrals apply.

    Gaussians with one matrix Σ and the means m + Σwᵢ have the linear terms wᵢ, and priors supply any constants.
    Σ is the matrix of `cloud`, narrowed until those means lie within a standard deviation of its mean m.
    """
    rule, w = regression.rule, regression.w
    at_centre = rule.discriminants(cloud.mean[None])[0]
    if rule.shifts is not None:
        # Only the order of the shifted scores decides, and scaling them all keeps it.
        at_centre = at_centre + rule.shifts
        scale = max(float(np.ptp(at_centre)) / _WIDEST_LOG_ODDS, 1)
        return Classifier(*_gaussians_and_priors(w / scale, at_centre / scale, cloud))
    if np.ptp(at_centre) > _WIDEST_LOG_ODDS:
        return None
    return Classifier(*_gaussians_and_priors(w, at_centre, cloud), rule.losses, rule.reject)


def _gaussians_and_priors(w: Floats, at_centre: Floats, cloud: Gaussian) -> tuple[list[Gaussian], Floats]:
    """For the scores wᵢᵀ(x − m) + at_centreᵢ."""
    variances = ((w @ cloud.covariance) * w).sum(axis=1)
    narrowing = 1 / max(variances.max(), 1)
    common = Gaussian(cloud.mean, narrowing * cloud.covariance)
    log_priors = at_centre + 0.5 * narrowing * variances
    priors = np.exp(log_priors - log_priors.max())
    return [common.moved(cloud.mean + common.covariance @ each) for each in w], priors / priors.sum()


_known: WeakKeyDictionary[Analysis, LogisticErrors] = WeakKeyDictionary()


def logistic_errors_of(analysis: Analysis) -> LogisticErrors | None:
    """The one `LogisticErrors` of an analysis; None unless `has_logistic`. It fits the regression."""
    if (regression := logistic_of(analysis)) is None:
        return None
    return _known.get(analysis) or _known.setdefault(analysis, LogisticErrors(analysis, regression))
