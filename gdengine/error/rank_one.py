"""The shortcut for leave-one-out: updating the matrices by rank one, in place of refitting for each point.

Leaving out the point μₖ + e of a class of n takes ν·eeᵀ from that class's scatter, where ν = n/(n − 1). So each
matrix in use becomes A − β·eeᵀ, with A and β the same for the whole class, and the Sherman–Morrison formula gives
the new distances: uᵀ(A − β·eeᵀ)⁻¹u = uᵀA⁻¹u + β (uᵀA⁻¹e)² / (1 − β·eᵀA⁻¹e). The denominator is also the share of
the determinant that is kept.

Some matrices also have a diagonal part, which does not change by rank one: the variances that mend a pooled matrix,
and those that shrinking or a diagonal model keep. If each entry of that part keeps between `low` and `high` times
its size, so does the whole matrix. That brackets the scores, and only points left in doubt need a refit.
"""

import numpy as np

from gdengine.basics import Floats, Indices, Mask
from gdengine.classifier import Classifier
from gdengine.covariance import CovarianceModel, Rates
from gdengine.estimation import Estimation
from gdengine.gaussian import SINGULAR, Gaussian

_LEAST_KEPT = 0.01  # a point that takes more of a variance with it leaves too few digits behind
_TINY = 1e-12  # keeps logarithms finite for the points that are refitted anyway


class RankOneUpdate:
    """Leaves out each point of class k in turn. Points are columns of `offsets` (d, n), measured from its mean."""

    def __init__(self, whole: Estimation, model: CovarianceModel, rule: Classifier, k: int) -> None:
        self._whole, self._model, self._rule, self._k = whole, model, rule, k
        self._sample = sample = whole.samples[k]
        self._growth = sample.count / (sample.count - 1)  # ν
        # With one point fewer but the whole scatter, the estimates are the matrices A.
        self._base = base = whole.with_sample(k, sample.with_moments(sample.count - 1, sample.mean, sample.scatter))
        self._estimates = model.estimate(base)
        self._pools = model.shared or bool(model.shrink) or any(each.mended for each in self._estimates)
        self._pool_mended = self._pools and (base.spherical if model.spherical else base.shared).mended
        self._own_rate = self._growth / max(sample.count - 1 - whole.lost, 1)
        self._pool_rate = self._growth / max(base.total - whole.lost * len(rule), 1)
        rates = Rates(self._own_rate * (np.arange(len(rule)) == k), self._pool_rate)
        self._downdate = model.downdate(base, self._estimates, rates)

    @classmethod
    def of(cls, whole: Estimation, model: CovarianceModel, rule: Classifier, k: int) -> "RankOneUpdate | None":
        """None for a model whose matrices do not change by rank one."""
        update = cls(whole, model, rule, k)
        return None if update._downdate is None else update

    def decisions(self, offsets: Floats) -> tuple[Indices, Mask]:
        """(n,) each: the decision about each point, and whether it is sure without a refit."""
        peaks, distances = self._downdated(offsets)
        decisions = self._decide(peaks - 0.5 * distances)
        if self._is_exact and not self._pool_mended:
            return decisions, np.ones(len(decisions), dtype=bool)
        if self._rule.shifts is None and len(self._rule) > 2:
            return decisions, np.zeros(len(decisions), dtype=bool)
        low, high = self._variance_ratios(offsets)
        least = peaks - 0.5 * (distances / low + self._base.rank * np.log(high))
        most = peaks - 0.5 * (distances / high + self._base.rank * np.log(low))
        leads = np.arange(len(peaks))[:, None] == np.maximum(decisions, 0)
        at_worst, at_best = self._decide(np.where(leads, least, most)), self._decide(np.where(leads, most, least))
        return decisions, (at_worst == decisions) & (at_best == decisions)

    def fragile(self, offsets: Floats) -> Mask:
        """The points without which a feature may be constant, a regular matrix singular or a singular one regular."""
        base, model = self._base, self._model
        fragile = self._takes_scatter(offsets, base.scatter, _LEAST_KEPT)
        if not model.shared and not model.is_plain:
            fragile |= self._takes_scatter(offsets, self._sample.scatter, _LEAST_KEPT)
        if model.diagonal or (model.shrink and model.shared):
            return fragile  # such a matrix is singular only where a variance is zero
        if not model.shared and self._sample.count - 1 > base.rank:
            fragile |= self._may_change_rank(offsets, base.own[self._k], self._own_rate, self._sample.scatter)
        if self._pools and not model.spherical and base.total - len(self._rule) >= base.rank:
            fragile |= self._may_change_rank(offsets, base.unmended_shared, self._pool_rate, base.scatter)
        return fragile

    @property
    def _is_exact(self) -> bool:
        return self._downdate is not None and self._downdate.exact

    def _decide(self, scores: Floats) -> Indices:
        return self._rule.decide_by(scores - scores.max(axis=0))

    def _downdated(self, offsets: Floats) -> tuple[Floats, Floats]:
        """(c, n) each: gⱼ at the mean, up to a term common to all classes, and r² of the point left out."""
        assert self._downdate
        model = self._model
        peaks, distances = np.empty((2, len(self._rule), offsets.shape[1]))
        for j, ((gaussian, _), rate) in enumerate(zip(self._estimates, self._downdate.rates, strict=True)):
            if j == 0 or not model.shared:
                z = gaussian.whitener @ offsets
                if rate:
                    # σ² is the mean of d variances, so it loses a d-th as much.
                    lost = rate / max(gaussian.rank, 1) if model.spherical else rate
                    kept = np.maximum(1 - lost * _squares(z), _TINY)
            u = self._growth * z if j == self._k else z + gaussian.whiten(self._sample.mean)[:, None]
            peaks[j], distances[j] = gaussian.log_peak + np.log(self._rule.priors[j]), _squares(u)
            if model.spherical:
                distances[j] /= kept
            elif rate:
                distances[j] += rate * np.einsum("kn,kn->n", u, z) ** 2 / kept
                if not model.shared:
                    peaks[j] -= 0.5 * np.log(kept)
        return peaks, distances

    def _variance_ratios(self, offsets: Floats) -> tuple[Floats, Floats]:
        """(c, n) and (n,): bounds on what is kept of the diagonal part of each matrix."""
        low, high = np.ones((len(self._rule), offsets.shape[1])), np.ones(offsets.shape[1])
        if self._pool_mended:
            whole, varying = self._whole, self._whole.varying
            means = np.array([sample.mean for sample in whole.samples]) - self._sample.mean
            from_centre = (offsets - (whole.counts @ means / whole.total)[:, None])[varying]
            left = whole.overall_scatter[varying, None] - whole.total / (whole.total - 1) * from_centre**2
            ratios = left / self._base.overall_scatter[varying, None]
            low[:], high = ratios.min(axis=0, initial=1), ratios.max(axis=0, initial=1)
        if not self._is_exact and self._pools:
            low = np.minimum(low, self._least_kept(offsets, self._base.scatter))
        if not self._is_exact and not self._model.shared:
            low[self._k] = np.minimum(low[self._k], self._least_kept(offsets, self._sample.scatter))
        return np.maximum(low, _TINY), high

    def _least_kept(self, offsets: Floats, scatter: Floats) -> Floats:
        """(n,): the least share of any feature's scatter that is left without each point."""
        spread = scatter.diagonal() > 0
        return 1 - self._growth * (offsets[spread] ** 2 / scatter.diagonal()[spread, None]).max(axis=0, initial=0)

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
