"""Two classes: the Neyman–Pearson and minimax thresholds on L = ln p(x|ω₁)/p(x|ω₂).

Each is Bayes' rule under some priors, so the search runs over ln P(ω₁)/P(ω₂). As on the ROC curve, ω₁ is the signal
and the Gaussians in use are taken as true.
"""

import math
from collections.abc import Callable
from dataclasses import dataclass
from functools import cache
from statistics import NormalDist

import numpy as np

from gdengine.core.types import Floats, ProblemError
from gdengine.error.tails import tails_of
from gdengine.error.two_class import ratio_forms
from gdengine.problem import Problem
from gdengine.problem.analysis import Analysis

_LARGEST_LOG_ODDS = 680.0  # A prior of exp(−680) is near the least that a problem holds.
_TOLERANCE = 1e-13  # in log odds, and in probits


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
    check_thresholds(analysis)
    noise, wanted = ratio_forms(*analysis.classifier.gaussians)[1], _probit(false_alarm)
    spread = min(noise.deviation, _LARGEST_LOG_ODDS)

    def excess(threshold: Threshold) -> float:
        gap = _probit(threshold.false_alarm) - wanted
        return gap if abs(gap) > _TOLERANCE else 0.0

    return _solve(analysis, excess, start=noise.mean - wanted * spread, slope=1 / spread)


def minimax(analysis: Analysis) -> Threshold:
    """The rule whose expected loss is the same under all priors. See Duda, Hart and Stork, section 2.3.1.

    Examples
    --------
    >>> from gdengine import given
    >>> np.round(minimax(given([[0], [3]], [[[1]], [[1]]], priors=[9, 1]).analysis).risks, 4).tolist()
    [0.0668, 0.0668]
    """
    check_thresholds(analysis)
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


def _solve(analysis: Analysis, excess: Callable[[Threshold], float], start: float = 0, slope: float = 0) -> Threshold:
    """The threshold at which `excess`, which rises with the prior of ω₁, is zero.

    The search begins at L = `start`. `slope` is about how fast `excess` rises with the log odds, if that is known.
    """
    from scipy.optimize import brentq

    threshold_at = _bayes_thresholds(analysis)

    def excess_at(log_odds: float) -> float:
        return excess(threshold_at(log_odds))

    near = _within_range(_cut_at_even_odds(analysis) - start)
    direction = -float(np.sign(excess_at(near)))
    if direction == 0:
        return threshold_at(near)
    step = max(abs(excess_at(near)) / slope, _TOLERANCE) if slope else 1.0
    while direction * excess_at(far := _within_range(near + direction * step)) < 0:
        if direction * far == _LARGEST_LOG_ODDS:
            raise ProblemError("threshold_unreachable", "that threshold needs a prior too close to 0 or 1")
        near, step = far, 2 * step
    return threshold_at(brentq(excess_at, near, far, xtol=_TOLERANCE, disp=False))


def _probit(probability: float) -> float:
    """On this scale a tail is nearly linear in its threshold, so the search takes few steps."""
    return NormalDist().inv_cdf(min(max(probability, math.ulp(0)), math.nextafter(1, 0)))


def _within_range(log_odds: float) -> float:
    return min(max(log_odds, -_LARGEST_LOG_ODDS), _LARGEST_LOG_ODDS)


def _cut_at_even_odds(analysis: Analysis) -> float:
    shifts = analysis.classifier.shifts
    assert shifts is not None
    return float(shifts[1] - shifts[0])


def _bayes_thresholds(analysis: Analysis) -> Callable[[float], Threshold]:
    """Bayes' rule as a function of the priors' log odds. It keeps its results, since the search asks again."""
    rule = analysis.classifier
    estimated = None if analysis.is_given else ratio_forms(*rule.gaussians)
    own = [member.own for member in analysis.members]

    @cache
    def threshold_at(log_odds: float) -> Threshold:
        priors: Floats = 1 / (1 + np.exp([-log_odds, log_odds]))
        # Given matrices are pooled by the priors, so a shared one moves with them.
        forms = estimated or ratio_forms(*analysis.covariance_model.constrain(own, priors))
        cut = _cut_at_even_odds(analysis) - log_odds
        tails = tails_of(forms, np.array([cut]))
        confusion = np.hstack([tails.above, tails.below])
        (hit, miss), (false_alarm, _) = confusion.tolist()
        risks = tuple((rule.losses * confusion).sum(axis=1).tolist())
        return Threshold(cut, false_alarm, hit, miss, risks, tuple(priors.tolist()))

    return threshold_at
