"""The matrices that the classes' points give: their own, pooled and spherical, and regularised where singular."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from gdengine.core.gaussian import SINGULAR, Gaussian
from gdengine.core.points import Sample
from gdengine.core.types import SMALLEST_SPREAD, Estimator, Floats, Mask, lazy
from gdengine.estimation.rules import blend, divisor, regularising_share, spherical_matrix


class Estimate(NamedTuple):
    """A class's regular Gaussian."""

    gaussian: Gaussian
    mended: bool  # whether the points alone gave a singular matrix, which was regularised


class Estimation:
    """The estimates from one or more non-empty samples."""

    def __init__(self, samples: Sequence[Sample], estimator: Estimator) -> None:
        self.samples = tuple(samples)
        self.estimator = estimator
        self.counts = np.array([sample.count for sample in samples])
        self.total = int(self.counts.sum())
        self.divisors: list[int] = [divisor(sample.count, estimator) for sample in samples]  # of each class's scatter
        self.pooled_divisor: int = divisor(self.total, estimator, len(samples))
        low = np.array([sample.low for sample in samples]).min(axis=0)
        high = np.array([sample.high for sample in samples]).max(axis=0)
        self.varying: Mask = high - low >= SMALLEST_SPREAD
        self.rank = int(self.varying.sum())
        self._shrunk: dict[float, tuple[Gaussian, ...]] = {}

    def with_sample(self, position: int, sample: Sample) -> "Estimation":
        """The estimation with one sample replaced."""
        return Estimation([*self.samples[:position], sample, *self.samples[position + 1 :]], self.estimator)

    def is_singular(self, gaussian: Gaussian) -> bool:
        """Whether the Gaussian is flat in a direction in which the points vary."""
        return gaussian.rank < self.rank or gaussian.thinness <= SINGULAR

    @property
    def means(self) -> Floats:
        """(c, d): the classes' means."""
        return np.array([sample.mean for sample in self.samples])

    @property
    def mean_roundings(self) -> Floats:
        """(c, d): the exact means less the rounded `means`."""
        return np.array([sample.mean_rounding for sample in self.samples])

    @lazy
    def own(self) -> tuple[Gaussian, ...]:
        """Each class's estimate from its points alone, singular or not."""
        return tuple(map(Sample.gaussian, self.samples, self.divisors))

    def shrunk(self, share: float) -> tuple[Gaussian, ...]:
        """`own`, with this share of each matrix given to the pooled one. The last ones asked for are kept."""
        if not share:
            return self.own
        known = self._shrunk
        if share not in known:
            pairs = zip(self.samples, self.divisors, strict=True)
            blends = (Gaussian(sample.mean, blend(sample.scatter / n, self.pooled, share)) for sample, n in pairs)
            known = self._shrunk = {share: tuple(blends)}
        return known[share]

    @lazy
    def scatter(self) -> Floats:
        """(d, d): S₁ + … + S_c."""
        return np.array([sample.scatter for sample in self.samples]).sum(axis=0)

    @lazy
    def pooled(self) -> Floats:
        """(d, d): the scatter over `pooled_divisor`. It may be singular."""
        return self.scatter / self.pooled_divisor

    @property
    def centred_means(self) -> Floats:
        """(c, d): the classes' means less the mean of all points."""
        offsets = self.means - self.samples[0].mean + self.mean_roundings
        return np.asarray(offsets - self.counts @ offsets / self.total)

    @lazy
    def overall_scatter(self) -> Floats:
        """Each feature's sum of squares about the mean of all points."""
        return (self.scatter.diagonal() + self.counts @ self.centred_means**2) * self.varying

    @property
    def overall_variances(self) -> Floats:
        """Each feature's variance over all points."""
        return self.overall_scatter / int(divisor(self.total, self.estimator))

    @lazy
    def raw_shared(self) -> Gaussian:
        """The pooled matrix, singular or not, about the first mean."""
        return Gaussian(self.samples[0].mean, self.pooled)

    @lazy
    def shared(self) -> Estimate:
        """Case 2's matrix, about the first mean."""
        if self.total - len(self.samples) >= self.rank and not self.is_singular(self.raw_shared):
            return Estimate(self.raw_shared, False)
        return Estimate(Gaussian(self.samples[0].mean, self.regularised_pooled), True)

    @lazy
    def spherical(self) -> Estimate:
        """Case 1's matrix, about the first mean."""
        is_zero = bool(self.rank > 0 and self.pooled.trace() == 0)
        matrix = spherical_matrix(self.regularised_pooled if is_zero else self.pooled, self.varying)
        return Estimate(Gaussian(self.samples[0].mean, matrix), is_zero)

    @lazy
    def regularised_pooled(self) -> Floats:
        """(d, d): the pooled matrix with the weight of one point given to the variances over all points."""
        return blend(self.pooled, np.diag(self.overall_variances), regularising_share(self.total))

    @lazy
    def separate(self) -> tuple[Estimate, ...]:
        """Case 3's Gaussians."""
        return tuple(self._general(own, sample.count) for own, sample in zip(self.own, self.samples, strict=True))

    def _general(self, own: Gaussian, count: int) -> Estimate:
        if count > self.rank and not self.is_singular(own):
            return Estimate(own, False)
        return regularised(own, count, self.shared.gaussian)


def regularised(own: Gaussian, count: int, common: Gaussian) -> Estimate:
    """A class's singular matrix, with the weight of one of its points given to the `common` one."""
    return Estimate(Gaussian(own.mean, blend(own.covariance, common.covariance, regularising_share(count))), True)
