"""The shortcut for leave-one-out: updating the matrices by rank one, in place of refitting for each point.

Leaving out the point μₖ + e of a class of n takes ν·eeᵀ from that class's scatter, where ν = n/(n − 1). So each
matrix in use becomes A − β·eeᵀ, with A and β the same for the whole class, and the Sherman–Morrison formula gives
the new distances: uᵀ(A − β·eeᵀ)⁻¹u = uᵀA⁻¹u + β (uᵀA⁻¹e)² / (1 − β·eᵀA⁻¹e). The denominator is also the share of
the determinant that is kept.

Some matrices M also lose a diagonal Δ: from the variances that regularise a pooled matrix, and from those that
shrinking or a diagonal model keep. To first order, r² then gains vᵀΔv, where v = M⁻¹u, and ln|M| loses tr(M⁻¹Δ).
If |Δ| ≤ τM, what is left out is at most τ/(1 − τ) times as large. That brackets the scores, and only points left in
doubt need a refit.
"""

from typing import NamedTuple

import numpy as np

from gdengine.classifier import Classifier
from gdengine.core.gaussian import SINGULAR, Gaussian
from gdengine.core.ties import TIE
from gdengine.core.types import Floats, Indices, Mask
from gdengine.estimation.covariance import CovarianceModel, Downdate, Rates
from gdengine.estimation.matrices import Estimate, Estimation
from gdengine.estimation.rules import divisor

_LEAST_KEPT = 0.01  # If less of a variance is left without a point, too few of its digits are.
_TINY = 1e-12  # This keeps logarithms finite for the points that get a refit anyway.


class _Start(NamedTuple):
    """What leaving out any point of one class starts from."""

    base: Estimation  # with one point fewer but the whole scatter
    estimates: tuple[Estimate, ...]  # from `base`; their matrices are the A
    growth: float  # ν
    rates: Rates


class RankOneUpdate:
    """Leaves out each point of class k in turn. Points are columns of `offsets` (d, n), measured from its mean."""

    def __init__(
        self, whole: Estimation, model: CovarianceModel, rule: Classifier, k: int, start: _Start, downdate: Downdate
    ) -> None:
        self._whole, self._model, self._rule, self._k, self._downdate = whole, model, rule, k, downdate
        self._sample = whole.samples[k]
        roundings = whole.mean_roundings - self._sample.mean_rounding
        self._means = whole.means - self._sample.mean + roundings  # measured like the offsets
        self._base, self._estimates, self._growth, self._rates = start
        self._pools = model.shared or bool(model.shrink) or any(each.mended for each in self._estimates)
        self._is_regularised = bool(downdate.regularising.any())
        self._loses_diagonal = bool(
            self._is_regularised or downdate.diagonal or (downdate.shrink and not model.spherical)
        )

    @classmethod
    def of(cls, whole: Estimation, model: CovarianceModel, rule: Classifier, k: int) -> "RankOneUpdate | None":
        """The update for class k, or None for a model whose matrices do not change by rank one."""
        sample = whole.samples[k]
        growth = sample.count / (sample.count - 1)
        base = whole.with_sample(k, sample.with_moments(sample.count - 1, sample.scatter))
        own_rate = growth / base.divisors[k]
        rates = Rates(own_rate * (np.arange(len(rule)) == k), growth / base.pooled_divisor)
        start = _Start(base, model.estimate(base), growth, rates)
        downdate = model.downdate(base, start.estimates, rates)
        return cls(whole, model, rule, k, start, downdate) if downdate else None

    def decisions(self, offsets: Floats) -> tuple[Indices, Mask]:
        """(n,) each: the decision about each point, and whether it is sure without a refit."""
        scores, below, above = self._scores(offsets)
        decisions = self._decide(scores)
        if not self._loses_diagonal:
            return decisions, np.ones(len(decisions), dtype=bool)
        shares = self._largest_shares(offsets)
        doubt = shares / np.maximum(1 - shares, _TINY)
        return decisions, self._stand(decisions, scores - doubt * below, scores + doubt * above)

    def fragile(self, offsets: Floats) -> Mask:
        """The points without which a feature may be constant, a regular matrix singular or a singular one regular."""
        base, model = self._base, self._model
        fragile = self._takes_scatter(offsets, base.scatter, _LEAST_KEPT)
        if not model.shared and not model.is_plain:
            fragile |= self._takes_scatter(offsets, self._sample.scatter, _LEAST_KEPT)
        if model.diagonal or (model.shrink and model.shared):
            return fragile  # Such a matrix is singular only where a variance is zero.
        if not model.shared and self._sample.count - 1 > base.rank:
            own, rate = base.own[self._k], self._rates.own[self._k]
            fragile |= self._may_change_rank(offsets, own, rate, self._sample.scatter)
        if self._pools and not model.spherical and base.total - len(self._rule) >= base.rank:
            fragile |= self._may_change_rank(offsets, base.raw_shared, self._rates.pooled, base.scatter)
        return fragile

    def _stand(self, decisions: Indices, least: Floats, most: Floats) -> Mask:
        """(n,): whether each decision is made for all scores between `least` and `most`, which are (c, n)."""
        if self._rule.shifts is not None or len(self._rule) == 2:
            leads = np.arange(len(least))[:, None] == np.maximum(decisions, 0)
            at_worst, at_best = self._decide(np.where(leads, least, most)), self._decide(np.where(leads, most, least))
            return (at_worst == decisions) & (at_best == decisions)
        costs, top, stand = self._rule.costs, most.max(axis=0), np.empty(len(decisions), dtype=bool)
        least, most = np.exp(least - top), np.exp(most - top)
        for decision in np.unique(decisions):
            made = decisions == decision
            savings = (np.delete(costs, decision, axis=1) - costs[:, [decision]]).T  # against each rival
            saved, spent = np.maximum(savings, 0) @ least[:, made], np.maximum(-savings, 0) @ most[:, made]
            stand[made] = (saved > spent * (1 + 2 * TIE)).all(axis=0)
        return stand

    def _decide(self, scores: Floats) -> Indices:
        return self._rule.decide_by(scores - scores.max(axis=0))

    def _scores(self, offsets: Floats) -> Floats:
        """(3, c, n): gⱼ of the point left out, up to a term common to all classes; and its doubt below and above.

        The doubts are still to be multiplied by τ/(1 − τ).
        """
        model, downdate = self._model, self._downdate
        found = scores, below, above = np.zeros((3, len(self._rule), offsets.shape[1]))
        for j, (gaussian, _) in enumerate(self._estimates):
            if j == 0 or not model.shared:
                z = gaussian.whitener @ offsets
                rate = (1 - downdate.shrink) * (1 - downdate.diagonal) * downdate.rates[j]
                # σ² is the mean of d variances, so it loses a d-th as much.
                lost = downdate.rates[j] / max(gaussian.rank, 1) if model.spherical else rate
                kept = np.maximum(1 - lost * _squares(z), _TINY) if lost else np.ones(1)
                delta = self._diagonal_loss(offsets, j) if self._loses_diagonal else None
            u = self._growth * z if j == self._k else z - gaussian.whitener @ self._means[j, :, None]
            solved = u / kept if model.spherical else u  # M⁻¹u, whitened
            if rate:
                solved = u + rate * np.einsum("kn,kn->n", u, z) / kept * z
            scores[j] = gaussian.log_peak + np.log(self._rule.priors[j]) - 0.5 * np.einsum("kn,kn->n", u, solved)
            if not model.shared:  # A shared determinant changes no decision.
                scores[j] -= 0.5 * np.log(kept)
            if delta is None:
                continue
            gains = delta * (gaussian.whitener.T @ solved) ** 2
            scores[j] -= 0.5 * gains.sum(axis=0)
            below[j] = 0.5 * np.abs(gains).sum(axis=0)
            if not model.shared:
                inverse = _squares(gaussian.whitener)[:, None] + rate / kept * (gaussian.whitener.T @ z) ** 2
                scores[j] += 0.5 * (delta * inverse).sum(axis=0)
                above[j] = 0.25 * (np.abs(delta) * inverse).sum(axis=0)
        return found

    def _diagonal_loss(self, offsets: Floats, j: int) -> Floats:
        """(d, n): the Δ of class j's matrix."""
        base, downdate = self._base, self._downdate
        squares, regularising = downdate.rates[j] * offsets**2, np.zeros((1, 1))
        if downdate.regularising[j]:
            regularising = downdate.regularising[j] * self._overall_loss(offsets) / divisor(base.total, base.estimator)
        spherical = (squares + regularising).sum(axis=0) / max(base.rank, 1)
        return np.asarray(
            (1 - downdate.shrink) * (downdate.diagonal * squares + regularising) + downdate.shrink * spherical
        )

    def _overall_loss(self, offsets: Floats) -> Floats:
        """(d, n): what each feature's sum of squares about the mean of all points loses."""
        whole = self._whole
        from_centre = offsets - (whole.counts @ self._means / whole.total)[:, None]
        left = whole.overall_scatter[:, None] - whole.total / (whole.total - 1) * from_centre**2
        return np.asarray((self._base.overall_scatter[:, None] - left) * whole.varying[:, None])

    def _largest_shares(self, offsets: Floats) -> Floats:
        """(c, n): τ, the largest share by which any variance in each matrix changes."""
        base, model = self._base, self._model
        shares = np.zeros((len(self._rule), offsets.shape[1]))
        if self._is_regularised:
            shares[:] = _largest_share(np.abs(self._overall_loss(offsets)), base.overall_scatter)
        if not model.is_plain:
            taken = self._growth * offsets**2
            if self._pools:
                shares = np.maximum(shares, _largest_share(taken, base.scatter.diagonal()))
            if not model.shared:
                shares[self._k] = np.maximum(shares[self._k], _largest_share(taken, self._sample.scatter.diagonal()))
        return shares

    def _may_change_rank(self, offsets: Floats, gaussian: Gaussian, rate: float, scatter: Floats) -> Mask:
        if gaussian.rank < self._base.rank:
            return np.zeros(offsets.shape[1], dtype=bool)
        if self._base.is_singular(gaussian):
            return self._takes_scatter(offsets, scatter, max(_LEAST_KEPT, gaussian.thinness / SINGULAR))
        return 1 - rate * _squares(gaussian.whitener @ offsets) <= max(_LEAST_KEPT, SINGULAR / gaussian.thinness)

    def _takes_scatter(self, offsets: Floats, scatter: Floats, share: float) -> Mask:
        """The points that leave less than this share of some feature's scatter."""
        limits = np.sqrt((1 - share) * scatter.diagonal() / self._growth)
        at_risk = (limits > 0) & (self._sample.high - self._sample.low > limits)
        return (np.abs(offsets[at_risk]) > limits[at_risk, None]).any(axis=0)


def _squares(columns: Floats) -> Floats:
    return np.einsum("kn,kn->n", columns, columns)


def _largest_share(parts: Floats, wholes: Floats) -> Floats:
    """(d, n) and (d,) → (n,): the largest ratio of part to whole, over the features whose whole is not zero."""
    return np.asarray((parts[wholes > 0] / wholes[wholes > 0, None]).max(axis=0, initial=0))
