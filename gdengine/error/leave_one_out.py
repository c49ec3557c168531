"""Leave-one-out mistakes, without refitting for each point.

Leaving out the point μₖ + e of a class of n takes ν·eeᵀ from that class's scatter, where ν = n/(n − 1). So every
matrix in use becomes A − β·eeᵀ, with A and β the same for the whole class, and Sherman and Morrison's formula gives
the new distances. The few points whose absence may change what is singular or constant are refitted.
"""

import numpy as np

from gdengine.basics import Case, Floats, Mask, frozen
from gdengine.classifier import Classifier
from gdengine.covariance import MODELS
from gdengine.estimation import Estimation
from gdengine.gaussian import SINGULAR, Gaussian
from gdengine.points import Sample

_BLOCK = 1 << 15  # numbers handled at a time, so that the work stays in the processor's cache
_FEW = 30  # so few points, clicked on a grid, often tie; a refit breaks the tie just as erasing the point would
_LEAST_KEPT = 0.01  # a point that takes more of a variance with it leaves too few digits behind


def leave_one_out_mistakes(estimation: Estimation, case: Case, priors: Floats) -> int:
    """Every class must have at least two points."""
    return sum(_Omission(estimation, case, priors, k).mistakes() for k in range(len(priors)))


class _Omission:
    """Leaving out each point of class k in turn. Points are columns, measured from the class's mean."""

    def __init__(self, whole: Estimation, case: Case, priors: Floats, k: int) -> None:
        self.whole, self.case, self.priors, self.k = whole, case, priors, k
        self.sample = sample = whole.samples[k]
        self.growth = sample.count / (sample.count - 1)  # ν
        self.base = self._with(sample.with_moments(sample.count - 1, sample.mean, sample.scatter))  # its matrices are A
        self.estimates = MODELS[case].estimate(self.base)
        self.pools = case < 3 or any(each.mended for each in self.estimates)
        self.pool_mended = self.pools and (self.base.spherical if case == 1 else self.base.shared).mended

        self.own_rate = self.growth / max(sample.count - 1 - whole.lost, 1)
        self.pool_rate = self.growth / max(self.base.total - whole.lost * len(priors), 1)
        self.rates = np.full(len(priors), self.pool_rate * (1 - self.pool_mended / self.base.total))  # β
        if case == 3:
            own, counts = self.own_rate * (np.arange(len(priors)) == k), self.base.counts
            mended = [each.mended for each in self.estimates]
            self.rates = np.where(mended, ((counts - 1) * own + self.rates) / counts, own)

    def _with(self, sample: Sample) -> Estimation:
        samples = self.whole.samples
        return Estimation([*samples[: self.k], sample, *samples[self.k + 1 :]], self.whole.estimator)

    def mistakes(self) -> int:
        values, count = self.sample.values, 0
        step = max(_BLOCK // values.shape[1], 1024)
        for start in range(0, len(values), step):
            offsets = np.subtract(values[start : start + step].T, self.sample.mean[:, None], order="C")
            right, wrong, tied = self._verdicts(offsets)
            fragile = self._fragile(offsets) | tied
            count += int((wrong & ~fragile).sum())
            for row in np.flatnonzero(fragile | ~(right | wrong)):
                count += self._errs_when_refitted(start + int(row), bool(fragile[row]))
        return count

    def _verdicts(self, offsets: Floats) -> tuple[Mask, Mask, Mask]:
        """Which points are surely right, which surely wrong, and which of a small class tie with another."""
        peaks, distances = self._downdated(offsets)
        least = most = peaks - 0.5 * distances
        if self.pool_mended:
            # The overall variances that mend the pooled matrix change too, and not by rank one: bracket their effect.
            low, high = self._variance_ratios(offsets)
            least = peaks - 0.5 * (distances / low + self.base.rank * np.log(high))
            most = peaks - 0.5 * (distances / high + self.base.rank * np.log(low))
        right = self._wins(least[self.k], most)
        wrong = ~self._wins(most[self.k], least) if self.pool_mended else ~right
        if self.sample.count > _FEW:
            return right, wrong, np.zeros_like(right)
        slack = 1e-9 * (1 + distances[self.k])
        return right, wrong, self._wins(most[self.k] + slack, least) & ~self._wins(least[self.k] - slack, most)

    def _wins(self, own: Floats, scores: Floats) -> Mask:
        before, after = scores[: self.k], scores[self.k + 1 :]
        return (own > before.max(axis=0, initial=-np.inf)) & (own >= after.max(axis=0, initial=-np.inf))

    def _downdated(self, offsets: Floats) -> tuple[Floats, Floats]:
        """(c, n) each: gⱼ at the mean, up to a term common to all classes, and r² of the point left out."""
        peaks, distances = np.empty((2, len(self.priors), offsets.shape[1]))
        for j, ((gaussian, _), rate) in enumerate(zip(self.estimates, self.rates, strict=True)):
            if j == 0 or self.case == 3:
                z = gaussian.whitener @ offsets
                if rate:
                    lengths = _squares(z)
                    kept = np.maximum(1 - rate / (max(gaussian.rank, 1) if self.case == 1 else 1) * lengths, 1e-12)
            u = self.growth * z if j == self.k else z + gaussian.whiten(self.sample.mean)[:, None]
            peaks[j], distances[j] = gaussian.log_peak + np.log(self.priors[j]), _squares(u)
            if self.case == 1:
                distances[j] /= kept
            elif rate:
                distances[j] += rate * np.einsum("kn,kn->n", u, z) ** 2 / kept
                if self.case == 3:
                    peaks[j] -= 0.5 * np.log(kept)
        return peaks, distances

    def _variance_ratios(self, offsets: Floats) -> tuple[Floats, Floats]:
        """For each point, bounds on the overall variances without it, relative to those in A."""
        whole, varying = self.whole, self.whole.varying
        means = np.array([sample.mean for sample in whole.samples]) - self.sample.mean
        from_centre = (offsets - (whole.counts @ means / whole.total)[:, None])[varying]
        left = whole.overall_scatter[varying, None] - whole.total / (whole.total - 1) * from_centre**2
        ratios = left / self.base.overall_scatter[varying, None]
        return np.maximum(ratios.min(axis=0, initial=1), 1e-12), ratios.max(axis=0, initial=1)

    def _fragile(self, offsets: Floats) -> Mask:
        """The points without which a feature may be constant, a regular matrix singular or a singular one regular."""
        base = self.base
        fragile = self._drains(offsets, base.scatter, _LEAST_KEPT)
        if self.case == 3 and self.sample.count - 1 > base.rank:
            fragile |= self._tips(offsets, base.own[self.k], self.own_rate, self.sample.scatter)
        if self.pools and self.case > 1 and base.total - len(self.priors) >= base.rank:
            fragile |= self._tips(offsets, base.unmended_shared, self.pool_rate, base.scatter)
        return fragile

    def _tips(self, offsets: Floats, gaussian: Gaussian, rate: float, scatter: Floats) -> Mask:
        if gaussian.rank < self.base.rank:
            return np.zeros(offsets.shape[1], dtype=bool)
        if self.base.is_singular(gaussian):
            return self._drains(offsets, scatter, max(_LEAST_KEPT, gaussian.thinness / SINGULAR))
        return 1 - rate * _squares(gaussian.whitener @ offsets) <= max(_LEAST_KEPT, SINGULAR / gaussian.thinness)

    def _drains(self, offsets: Floats, scatter: Floats, share: float) -> Mask:
        """The points that leave less than this share of some feature's scatter."""
        limits = np.sqrt((1 - share) * scatter.diagonal() / self.growth)
        at_risk = (limits > 0) & (self.sample.high - self.sample.low > limits)
        return (np.abs(offsets[at_risk]) > limits[at_risk, None]).any(axis=0)

    def _errs_when_refitted(self, row: int, from_points: bool) -> bool:
        sample, point = self.sample, self.sample.values[row]
        if from_points:
            rest = Sample(frozen(np.delete(sample.values, row, axis=0)))
        else:
            e, count = point - sample.mean, sample.count - 1
            rest = sample.with_moments(count, sample.mean - e / count, sample.scatter - self.growth * np.outer(e, e))
        gaussians = [estimate.gaussian for estimate in MODELS[self.case].estimate(self._with(rest))]
        return bool(Classifier(gaussians, self.priors).decide(point[None])[0] != self.k)


def _squares(columns: Floats) -> Floats:
    return np.einsum("kn,kn->n", columns, columns)
