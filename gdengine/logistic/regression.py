"""Multinomial logistic regression: linear scores that are fitted to the labels, with no model of the densities."""

from dataclasses import dataclass
from typing import Literal, NamedTuple

import numpy as np

from gdengine.classifier import DecisionRule
from gdengine.core.gaussian import SINGULAR
from gdengine.core.types import Floats, Indices
from gdengine.estimation.matrices import Estimation
from gdengine.logistic.newton import maximise_likelihood
from gdengine.problem.analysis import Analysis
from gdengine.rivals import Learner
from gdengine.scores import PolynomialScores

Separation = Literal[
    "none",  # the classes overlap, and the likelihood has a maximum
    "partial",  # flat boundaries part some classes, or some points, from the rest without a mistake
    "complete",  # they part all classes
]

_FAR = 20  # median deviations from the median; a point beyond counts less in choosing the coordinates
_MOST_FOR_MEDIANS = 5_000  # points
_START_VARIANCE = (
    0.02  # a share of the total variance, added within the classes so that the starting weights are moderate
)
_QUICK_WORK = 400_000  # points × weights², which are fitted in a small part of a frame
_LEAST_WORK_A_POINT = 100  # in the same units: what a point costs however few the weights are


@dataclass(frozen=True, eq=False)
class Logistic:
    """gᵢ(x) = wᵢᵀx + wᵢ₀, with P(ωᵢ|x) ∝ exp gᵢ. Classes are positions in `analysis.members`.

    The intercepts include ln(P(ωᵢ)/the class's share of the points), so the rule follows the priors in force.
    Unless `separation` is "none" the likelihood grows for ever with the weights. They then stop at a large size,
    near the boundary with the widest margin, and only their ratios mean anything.
    """

    rule: DecisionRule  # under the problem's losses and reject option
    w: Floats  # (c, d); each column sums to 0
    w0: Floats  # (c,)
    separation: Separation

    def difference(self, first: int = 0, second: int = 1) -> tuple[Floats, float]:
        """w (d,) and w₀ of g_first − g_second."""
        return self.w[first] - self.w[second], float(self.w0[first] - self.w0[second])


class _Design(NamedTuple):
    """The points in uncorrelated coordinates of unit variance, z = whitener (x − origin)."""

    origin: Floats  # (d,)
    whitener: Floats  # (k, d), without the directions in which no point differs
    columns: Floats  # (k + 1, n): each point's z, and a 1 for the intercept
    influence: Floats  # (n,): 1, or less for a far point


def logistic_of(analysis: Analysis) -> Logistic | None:
    """The logistic regression on an analysis's points, fitted once; None without the points of two classes.

    Examples
    --------
    >>> from gdengine import fit
    >>> found = logistic_of(fit([[0], [2], [4], [6]], ["A", "A", "B", "B"]).analysis)
    >>> found.separation, found.rule.decide([[2.9], [3.1]]).tolist()
    ('complete', [0, 1])
    """
    return LOGISTIC.fitted(analysis)


def _is_small(analysis: Analysis) -> bool:
    weights = (len(analysis.active) - 1) * (analysis.problem.dimension + 1)
    return analysis.estimation.total * (weights**2 + _LEAST_WORK_A_POINT) <= _QUICK_WORK


def _fitted(analysis: Analysis) -> Logistic:
    estimation, gaussian_rule = analysis.estimation, analysis.classifier
    design = _design(estimation)
    labels = np.repeat(np.arange(len(estimation.counts)), estimation.counts)
    fit = maximise_likelihood(design.columns, labels, _discriminant_weights(design, estimation.counts))
    weights = fit.weights - fit.weights.mean(axis=0)
    w = weights[:, :-1] @ design.whitener
    at_origin = weights[:, -1] + np.log(analysis.priors * estimation.total / estimation.counts)
    c, d = w.shape
    scores = PolynomialScores(np.zeros((c, d, d)), w, at_origin, design.origin)
    rule = DecisionRule(scores, gaussian_rule.losses, gaussian_rule.reject)
    separation: Separation = "complete" if fit.is_perfect else "partial" if fit.is_unbounded else "none"
    return Logistic(rule, w, at_origin - w @ design.origin, separation)


LOGISTIC = Learner(_fitted, _is_small)


def _design(estimation: Estimation) -> _Design:
    """The standardised points. A far point must not set the scale, or the others would need huge weights."""
    varying, corner = estimation.varying, estimation.samples[0].low
    offsets = np.concatenate([sample.values.T for sample in estimation.samples], axis=1)[varying]
    offsets -= corner[varying, None]
    influence = _influence(offsets)
    centre = offsets @ influence / influence.sum()
    offsets -= centre[:, None]
    covariance = (offsets * influence) @ offsets.T / influence.sum()
    deviations = np.sqrt(covariance.diagonal())
    values, vectors = np.linalg.eigh(covariance / np.outer(deviations, deviations))
    spanned = values > SINGULAR
    whitener = (vectors[:, spanned] / np.sqrt(values[spanned])).T / deviations
    columns = np.ones((len(whitener) + 1, estimation.total))
    np.matmul(whitener, offsets, out=columns[:-1])
    among_all = np.eye(len(varying))[varying]
    return _Design(corner + centre @ among_all, whitener @ among_all, columns, influence)


def _influence(offsets: Floats) -> Floats:
    """(d, n) → (n,): weights under which no point adds more to a variance than one at `_FAR` does."""
    distances = np.ones(offsets.shape[1])
    for feature in offsets:
        some = feature[:: len(feature) // _MOST_FOR_MEDIANS + 1]
        median = _median(some)
        if deviation := _median(np.abs(some - median)):
            np.maximum(distances, np.abs(feature - median) / (_FAR * deviation), out=distances)
    return distances**-2


def _median(values: Floats) -> float:
    """The upper median. `np.median` takes five times as long on a few points."""
    return float(np.partition(values, len(values) // 2)[len(values) // 2])


def _discriminant_weights(design: _Design, counts: Indices) -> Floats:
    """(c, k + 1): the weights and intercepts of linear discriminant analysis, from which the fit starts."""
    sums = np.add.reduceat(design.columns * design.influence, counts.cumsum() - counts, axis=1)
    means, shares = sums[:-1] / sums[-1], sums[-1] / sums[-1].sum()
    within = (1 + _START_VARIANCE) * np.eye(len(means)) - (means * shares) @ means.T
    slopes = np.linalg.solve(within, means)
    return np.column_stack([slopes.T, np.log(counts / counts.sum()) - 0.5 * (slopes * means).sum(axis=0)])
