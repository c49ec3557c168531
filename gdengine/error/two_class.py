"""Two classes: every decision depends on the log likelihood ratio L = ln p(x|ω₁)/p(x|ω₂) alone."""

from collections.abc import Sequence
from itertools import combinations

import numpy as np

from gdengine.classifier import Classifier, DecisionRule
from gdengine.core.gaussian import Gaussian, common_axes
from gdengine.core.types import Floats, Indices
from gdengine.error.tails import QuadraticForm, tails_of
from gdengine.scores import PolynomialScores

_SAME = 1e-10  # Whitened differences this small are rounding.


def ratio_forms(first: Gaussian, second: Gaussian) -> tuple[QuadraticForm, QuadraticForm]:
    """The distribution of L under each of its own two classes, on the axes that make both matrices diagonal."""
    apart = second.whiten(first.mean)
    logs = np.zeros(second.rank)  # ln(σ₂/σ₁) along each axis
    if first.whitener is not second.whitener:
        ratios, axes = common_axes(first, second)
        apart, logs = axes @ apart, np.log(ratios)
        logs[np.abs(logs) < _SAME] = 0
    by_second, by_first = 0.5 * apart**2, 0.5 * (apart * np.exp(logs)) ** 2
    if (by_first + by_second).sum() < _SAME**2:
        by_first = by_second = np.zeros_like(apart)
    constant = float(logs.sum())
    return (
        QuadraticForm(0.5 * np.expm1(-2 * logs), by_second, by_second, constant),
        QuadraticForm(-0.5 * np.expm1(2 * logs), -by_first, by_first, constant),
    )


def _ratio_form_under(truth: Gaussian, first: Gaussian, second: Gaussian) -> QuadraticForm:
    """The distribution of L when x comes from a third Gaussian."""
    one, two = first.whitener @ truth.colourer, second.whitener @ truth.colourer
    from_one, from_two = first.whiten(truth.mean), second.whiten(truth.mean)
    curvature, axes = np.linalg.eigh(0.5 * (two.T @ two - one.T @ one))
    slopes = (from_two @ two - from_one @ one) @ axes
    constant = first.log_peak - second.log_peak + 0.5 * (from_two - from_one) @ (from_two + from_one)
    return QuadraticForm(curvature, np.zeros_like(slopes), 0.5 * slopes**2, float(constant))


def cuts_and_decisions(classifier: Classifier) -> tuple[Floats, Indices]:
    """The rising values of L at which the decision may change, and the decisions below, between and above them."""
    odds = float(np.log(classifier.priors[0]) - np.log(classifier.priors[1]))
    if classifier.shifts is not None:
        return np.array([classifier.shifts[1] - classifier.shifts[0] - odds]), np.array([1, 0])
    gaps = [one - other for one, other in combinations(classifier.costs.T, 2)]
    cuts = np.unique([np.log(abs(b)) - np.log(abs(a)) - odds for a, b in gaps if np.sign(a) * np.sign(b) < 0])
    edges = np.concatenate([cuts[:1] - 2, cuts, cuts[-1:] + 2]) if len(cuts) else np.full(2, -odds)
    return cuts, _decide_at(classifier, (edges[:-1] + edges[1:]) / 2)


def _decide_at(classifier: Classifier, ratios: Floats) -> Indices:
    """(n,) values of L → (n,) decisions, from g₁ = L + ln P(ω₁) and g₂ = ln P(ω₂)."""
    scores = PolynomialScores(np.zeros((2, 1, 1)), [[1], [0]], np.log(classifier.priors))
    return DecisionRule(scores, classifier.losses, classifier.reject).decide(ratios[:, None])


def pair_confusion(classifier: Classifier, truths: Sequence[Gaussian]) -> Floats:
    """(2, 3): P(decide i | truth k), the last column for rejecting."""
    own = classifier.gaussians
    forms = ratio_forms(*own) if truths is own else [_ratio_form_under(truth, *own) for truth in truths]
    cuts, decisions = cuts_and_decisions(classifier)
    confusion = np.zeros((2, 3))
    for row, form, below, above in zip(confusion, forms, *tails_of(forms, cuts), strict=True):
        if form.is_constant:
            row[_decide_at(classifier, np.array([form.constant]))] = 1
            continue
        below, above = np.concatenate([[0], below, [1]]), np.concatenate([[1], above, [0]])
        masses = np.where(below[1:] < 0.5, below[1:] - below[:-1], above[:-1] - above[1:])
        np.add.at(row, decisions, np.maximum(masses, 0))
    return confusion
