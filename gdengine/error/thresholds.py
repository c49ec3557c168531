"""Two classes: the Neyman–Pearson and minimax thresholds on L = ln p(x|ω₁)/p(x|ω₂).

Each is Bayes' rule under some priors, so the search runs over ln P(ω₁)/P(ω₂). As on the ROC curve, ω₁ is the signal
and the Gaussians in use are taken as true.
"""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

from gdengine.classifier import Classifier
from gdengine.core.types import Floats, ProblemError
from gdengine.error.two_class import ratio_forms
from gdengine.problem import Problem
from gdengine.problem.analysis import Analysis

_LARGEST_LOG_ODDS = 680.0  # A prior of exp(−680) is near the least that a problem holds.
_TOLERANCE = 1e-13  # in log odds


@dataclass(frozen=True)
class Threshold:
    """Decide ω₁ where L exceeds `log_ratio`."""

    log_ratio: float
    false_alarm: float  # P(decide ω₁ | ω₂)
    hit: float  # P(decide ω₁ | ω₁)
    miss: float  # 1 − hit, with the digits of a tiny one
    risks: tuple[float, float]  # the expected loss when the truth is ω₁, and when it is ω₂
    priors: tuple[float, float]  # of the two members, under which Bayes' rule with the losses in force is this one

    def applied_to(self, analysis: Analysis) -> Problem:
        """The analysis's problem under these priors. A class that takes no part keeps its weight."""
        weights = [each.weight for each in analysis.problem.classes]
        for index, prior in zip(analysis.active, self.priors, strict=True):
            weights[index] = prior
        return analysis.problem.with_priors(tuple(weights))


def neyman_pearson(analysis: Analysis, false_alarm: float) -> Threshold:
    """The rule with the most hits at this rate of false alarms. See Duda, Hart and Stork, section 2.3.2.

    Examples
    --------
    >>> from gdengine import given
    >>> round(neyman_pearson(given([[0], [2]], [[[1]], [[1]]]).analysis, false_alarm=0.05).hit, 3)
    0.639
    """
    if not 0 < false_alarm < 1:
        raise ProblemError("false_alarm", "the rate of false alarms must be greater than 0 and less than 1")
    return _solve(analysis, lambda threshold: threshold.false_alarm - false_alarm)


def minimax(analysis: Analysis) -> Threshold:
    """The rule whose expected loss is the same under all priors. See Duda, Hart and Stork, section 2.3.1.

    Examples
    --------
    >>> from gdengine import given
    >>> np.round(minimax(given([[0], [3]], [[[1]], [[1]]], priors=[9, 1]).analysis).risks, 4).tolist()
    [0.0668, 0.0668]
    """
    return _solve(analysis, lambda threshold: threshold.risks[1] - threshold.risks[0])


def check_thresholds(analysis: Analysis) -> None:
    """Raise `ProblemError` unless the rule in force is one threshold that the priors move. This is quick."""
    if len(analysis.active) != 2:
        raise ProblemError("threshold_classes", "a threshold needs exactly two classes")
    if analysis.classifier.reject is not None:
        raise ProblemError("threshold_reject", "a rule that may reject has two thresholds; turn rejecting off")
    if analysis.classifier.shifts is None:
        raise ProblemError("threshold_losses", "a threshold needs each wrong decision to cost more than the right one")
    if ratio_forms(*analysis.classifier.gaussians)[0].is_constant:
        raise ProblemError("threshold_identical", "the two classes have the same density, so no threshold parts them")


def _solve(analysis: Analysis, excess: Callable[[Threshold], float]) -> Threshold:
    """The threshold at which `excess`, which rises with the prior of ω₁, is zero."""
    from scipy.optimize import brentq

    def excess_at(log_odds: float) -> float:
        return excess(_bayes_threshold(analysis, log_odds))

    check_thresholds(analysis)
    sign = float(np.sign(excess_at(0.0)))
    if sign == 0:
        return _bayes_threshold(analysis, 0.0)
    near, far = 0.0, -sign
    while sign * excess_at(far) > 0:
        if abs(far) == _LARGEST_LOG_ODDS:
            raise ProblemError("threshold_unreachable", "that threshold needs a prior too close to 0 or 1")
        near, far = far, -sign * min(2 * abs(far), _LARGEST_LOG_ODDS)
    return _bayes_threshold(analysis, brentq(excess_at, near, far, xtol=_TOLERANCE, disp=False))


def _bayes_threshold(analysis: Analysis, log_odds: float) -> Threshold:
    priors: Floats = 1 / (1 + np.exp([-log_odds, log_odds]))
    rule = analysis.classifier
    if analysis.is_given:  # A shared matrix is pooled by the priors, so it moves with them.
        own = [member.own for member in analysis.members]
        rule = Classifier(analysis.covariance_model.constrain(own, priors), priors, rule.losses)
    assert rule.shifts is not None
    cut = np.array([rule.shifts[1] - rule.shifts[0] - log_odds])
    signal, noise = (form.tails(cut) for form in ratio_forms(*rule.gaussians))
    confusion = np.array([[signal.above[0], signal.below[0]], [noise.above[0], noise.below[0]]])
    (hit, miss), (false_alarm, _) = confusion.tolist()
    risks = tuple((rule.losses * confusion).sum(axis=1).tolist())
    return Threshold(float(cut[0]), false_alarm, hit, miss, risks, tuple(priors.tolist()))
