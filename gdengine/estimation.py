"""Points, or given Gaussians, become the Gaussians in use under a covariance case."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from gdengine.basics import SMALLEST_SPREAD, Estimator, Floats, Mask, lazy
from gdengine.gaussian import SINGULAR, Gaussian
from gdengine.points import Sample


class Estimate(NamedTuple):
    """A class's regular Gaussian."""

    gaussian: Gaussian
    mended: bool  # the points alone gave a singular matrix


class Estimation:
    """The estimates from one or more non-empty samples."""

    def __init__(self, samples: Sequence[Sample], estimator: Estimator) -> None:
        self.samples = tuple(samples)
        self.estimator = estimator
        self.counts = np.array([sample.count for sample in samples])
        self.total = int(self.counts.sum())
        self.lost = int(estimator == "unbiased")  # degrees of freedom that each mean takes
        low = np.array([sample.low for sample in samples]).min(axis=0)
        high = np.array([sample.high for sample in samples]).max(axis=0)
        self.varying: Mask = high - low >= SMALLEST_SPREAD
        self.rank = int(self.varying.sum())

    def with_sample(self, position: int, sample: Sample) -> "Estimation":
        """The estimation with one sample replaced."""
        return Estimation([*self.samples[:position], sample, *self.samples[position + 1 :]], self.estimator)

    def is_singular(self, gaussian: Gaussian) -> bool:
        """Whether the Gaussian is flat in a direction in which the points vary."""
        return gaussian.rank < self.rank or gaussian.thinness <= SINGULAR

    @lazy
    def own(self) -> tuple[Gaussian, ...]:
        """Each class's estimate from its points alone, singular or not."""
        return tuple(sample.gaussian(sample.count - self.lost) for sample in self.samples)

    @lazy
    def scatter(self) -> Floats:
        """(d, d): S₁ + … + S_c."""
        return np.array([sample.scatter for sample in self.samples]).sum(axis=0)

    @lazy
    def pooled(self) -> Floats:
        """(d, d): the scatter divided by N, or by N − c. It may be singular."""
        return self.scatter / max(self.total - self.lost * len(self.samples), 1)

    @lazy
    def overall_scatter(self) -> Floats:
        """Each feature's sum of squares about the mean of all points."""
        offsets = np.array([sample.mean for sample in self.samples]) - self.samples[0].mean
        offsets -= self.counts @ offsets / self.total
        return (self.scatter.diagonal() + self.counts @ offsets**2) * self.varying

    @lazy
    def unmended_shared(self) -> Gaussian:
        """The pooled matrix as it is, about the first mean."""
        return Gaussian(self.samples[0].mean, self.pooled)

    @lazy
    def shared(self) -> Estimate:
        """Case 2's matrix, about the first mean."""
        if self.total - len(self.samples) >= self.rank and not self.is_singular(self.unmended_shared):
            return Estimate(self.unmended_shared, False)
        return Estimate(Gaussian(self.samples[0].mean, self._mended_pooled), True)

    @lazy
    def spherical(self) -> Estimate:
        """Case 1's matrix, about the first mean."""
        mended = bool(self.rank > 0 and self.pooled.trace() == 0)
        variance = (self._mended_pooled if mended else self.pooled).trace() / max(self.rank, 1)
        return Estimate(Gaussian(self.samples[0].mean, np.diag(variance * self.varying)), mended)

    @lazy
    def _mended_pooled(self) -> Floats:
        variances = self.overall_scatter / (self.total - self.lost)
        return ((self.total - 1) * self.pooled + np.diag(variances)) / self.total

    @lazy
    def separate(self) -> tuple[Estimate, ...]:
        """Case 3's Gaussians."""
        return tuple(self._general(own, sample.count) for own, sample in zip(self.own, self.samples, strict=True))

    def _general(self, own: Gaussian, count: int) -> Estimate:
        if count > self.rank and not self.is_singular(own):
            return Estimate(own, False)
        return Estimate(Gaussian(own.mean, ((count - 1) * own.covariance + self.shared[0].covariance) / count), True)
