"""Covariance models: how the classes' matrices are tied together. Each is one object."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass
from typing import ClassVar

import numpy as np

from gdengine.core.gaussian import Gaussian
from gdengine.core.types import Case, Floats, Mask
from gdengine.estimation.matrices import Estimate, Estimation, regularised
from gdengine.estimation.rules import blend, regularising_share, spherical_matrix


@dataclass(frozen=True, eq=False)
class Rates:
    """Leaving out a point at e from its mean takes β·eeᵀ from each estimated matrix. These are the β."""

    own: Floats  # (c,), of each class's own matrix
    pooled: float


@dataclass(frozen=True, eq=False)
class Downdate:
    """What the matrices in use lose with that point: β·eeᵀ, and μ times what the variances over all points lose.

    That loss is then moved toward σ²I by `shrink`, and damped by `diagonal`, as the matrices are.
    """

    rates: Floats  # (c,): the β
    regularising: Floats  # (c,): the μ
    shrink: float = 0.0
    diagonal: float = 0.0


@dataclass(frozen=True)
class CovarianceModel(ABC):
    """A rule that turns the classes' moments, or their given Gaussians, into the Gaussians in use.

    `shrink` moves the matrices toward those of the next simpler case. `diagonal` then multiplies the entries off
    the diagonal by 1 − diagonal. Both run from 0 to 1.
    """

    shrink: float = 0.0
    diagonal: float = 0.0

    case: ClassVar[Case]  # the textbook's case whose form the discriminants take
    shared: ClassVar[bool]  # all classes use one matrix, so the boundaries are flat
    spherical: ClassVar[bool]  # that matrix is σ²I

    @property
    def is_plain(self) -> bool:
        """Whether it is the textbook's case, neither shrunk nor made diagonal."""
        return not (self.shrink or self.diagonal)

    @property
    def has_one_matrix(self) -> bool:
        """Whether all classes get the same matrix, which is also so when they are wholly shrunk to the pooled one."""
        return self.shared or self.shrink == 1

    @property
    def as_shared(self) -> "Shared":
        """Case 2 with the settings that give that one matrix, or else the matrix that regularises singular ones."""
        return Shared(1.0 if self.spherical else self.shrink if self.shared else 0.0, self.diagonal)

    def with_settings(self, shrink: float | None, diagonal: float | None) -> "CovarianceModel":
        """The same case with other settings. None keeps a setting; σ²I has nothing to set."""
        if self.spherical:
            return self
        return type(self)(self.shrink if shrink is None else shrink, self.diagonal if diagonal is None else diagonal)

    @abstractmethod
    def estimate(self, estimation: Estimation) -> tuple[Estimate, ...]:
        """A regular Gaussian for each of the estimation's samples."""

    @abstractmethod
    def constrain(self, gaussians: Sequence[Gaussian], priors: Floats) -> tuple[Gaussian, ...]:
        """The given Gaussians as the model uses them."""

    @abstractmethod
    def parameters(self, classes: int, dimension: int) -> int:
        """How many free numbers the covariance matrices hold."""

    def downdate(self, estimation: Estimation, estimates: Sequence[Estimate], rates: Rates) -> Downdate | None:
        """The shortcut for leave-one-out, given the model's `estimates`. Without one, it refits for each point."""
        return None

    def _entries(self, dimension: int) -> int:
        return dimension if self.diagonal == 1 else dimension * (dimension + 1) // 2

    def _regular(self, mean: Floats, matrix: Floats, simpler: Floats) -> Gaussian:
        """The Gaussian with (1 − S) matrix + S simpler, and then the entries off the diagonal times 1 − G."""
        return Gaussian(mean, blend(matrix, simpler, self.shrink)).damped(self.diagonal)


@dataclass(frozen=True)
class Spherical(CovarianceModel):
    """Case 1, the nearest mean: Σᵢ = σ²I, where σ² is the mean variance of the pooled matrix."""

    case, shared, spherical = 1, True, True

    def estimate(self, estimation: Estimation) -> tuple[Estimate, ...]:
        return _at_each_mean(estimation.spherical, estimation)

    def constrain(self, gaussians: Sequence[Gaussian], priors: Floats) -> tuple[Gaussian, ...]:
        matrix = spherical_matrix(pooled_by_priors(gaussians, priors), gaussians[0].varying)
        return _with_matrix_of(Gaussian(gaussians[0].mean, matrix), gaussians)

    def parameters(self, classes: int, dimension: int) -> int:
        return 1

    def downdate(self, estimation: Estimation, estimates: Sequence[Estimate], rates: Rates) -> Downdate:
        return _pooled_downdate(estimation, estimates[0], rates, shrink=1)


@dataclass(frozen=True)
class Shared(CovarianceModel):
    """Case 2, linear discriminant analysis: Σᵢ = (1 − S) Σ + S σ²I, where Σ is the pooled matrix."""

    case, shared, spherical = 2, True, False

    def estimate(self, estimation: Estimation) -> tuple[Estimate, ...]:
        return _at_each_mean(self.common(estimation), estimation)

    def common(self, estimation: Estimation) -> Estimate:
        """The one matrix, about the first mean. It is regularised only if it is singular after S and G."""
        if self.is_plain:
            return estimation.shared
        mean = estimation.samples[0].mean
        if self.shrink:
            gaussian = self._from_pooled(mean, estimation.pooled, estimation.varying)
        else:
            gaussian = estimation.raw_shared.damped(self.diagonal)
        if estimation.is_singular(gaussian):
            return Estimate(self._from_pooled(mean, estimation.regularised_pooled, estimation.varying), True)
        return Estimate(gaussian, False)

    def constrain(self, gaussians: Sequence[Gaussian], priors: Floats) -> tuple[Gaussian, ...]:
        first = gaussians[0]
        common = self._from_pooled(first.mean, pooled_by_priors(gaussians, priors), first.varying)
        return _with_matrix_of(common, gaussians)

    def parameters(self, classes: int, dimension: int) -> int:
        return 1 if self.shrink == 1 else self._entries(dimension)

    def downdate(self, estimation: Estimation, estimates: Sequence[Estimate], rates: Rates) -> Downdate:
        return _pooled_downdate(estimation, estimates[0], rates, self.shrink, self.diagonal)

    def _from_pooled(self, mean: Floats, pooled: Floats, varying: Mask) -> Gaussian:
        return self._regular(mean, pooled, spherical_matrix(pooled, varying))


@dataclass(frozen=True)
class Separate(CovarianceModel):
    """Case 3, quadratic discriminant analysis: (1 − S) Σᵢ + S Σ. With G = 1 it is naive Bayes."""

    case, shared, spherical = 3, False, False

    def estimate(self, estimation: Estimation) -> tuple[Estimate, ...]:
        if self.is_plain:
            return estimation.separate
        if self.has_one_matrix:
            return self.as_shared.estimate(estimation)
        blends = [each.damped(self.diagonal) for each in estimation.shrunk(self.shrink)]
        pool_is_singular = not self.diagonal and estimation.shared.mended  # Every blend with it is then singular too.
        singular = [pool_is_singular or estimation.is_singular(each) for each in blends]
        if not any(singular):
            return tuple(Estimate(each, False) for each in blends)
        common = self.as_shared.common(estimation).gaussian
        return tuple(
            regularised(each, count, common) if is_flat else Estimate(each, False)
            for each, count, is_flat in zip(blends, estimation.counts, singular, strict=True)
        )

    def constrain(self, gaussians: Sequence[Gaussian], priors: Floats) -> tuple[Gaussian, ...]:
        if self.is_plain:
            return tuple(gaussians)
        pooled = pooled_by_priors(gaussians, priors)
        return tuple(self._regular(each.mean, each.covariance, pooled) for each in gaussians)

    def parameters(self, classes: int, dimension: int) -> int:
        return self._entries(dimension) * (1 if self.has_one_matrix else classes)

    def downdate(self, estimation: Estimation, estimates: Sequence[Estimate], rates: Rates) -> Downdate:
        if self.has_one_matrix:
            return self.as_shared.downdate(estimation, estimates, rates)
        blended = blend(rates.own, rates.pooled, self.shrink)
        shares = np.array([each.mended for each in estimates]) * regularising_share(estimation.counts)
        if not shares.any():
            return Downdate(blended, np.zeros_like(blended), diagonal=self.diagonal)
        common = _pooled_downdate(estimation, self.as_shared.common(estimation), rates)
        return Downdate(blend(blended, common.rates, shares), shares * common.regularising, diagonal=self.diagonal)


MODELS: dict[Case, CovarianceModel] = {1: Spherical(), 2: Shared(), 3: Separate()}


def pooled_by_priors(gaussians: Sequence[Gaussian], priors: Floats) -> Floats:
    """(d, d): Σᵢ P(ωᵢ) Σᵢ."""
    # Pooling the differences returns equal matrices to the last digit; from the likeliest class, nothing cancels.
    likeliest = gaussians[int(priors.argmax())].covariance
    differences = np.array([each.covariance - likeliest for each in gaussians])
    return likeliest + np.tensordot(priors, differences, 1)


def _pooled_downdate(
    estimation: Estimation, common: Estimate, rates: Rates, shrink: float = 0.0, diagonal: float = 0.0
) -> Downdate:
    """The downdate of a pooled matrix. A regularised one is a blend with the variances over all points."""
    regularising = np.full_like(rates.own, common.mended * regularising_share(estimation.total))
    return Downdate(rates.pooled * (1 - regularising), regularising, shrink, diagonal)


def _with_matrix_of(common: Gaussian, gaussians: Sequence[Gaussian]) -> tuple[Gaussian, ...]:
    return tuple(common.moved(each.mean) for each in gaussians)


def _at_each_mean(common: Estimate, estimation: Estimation) -> tuple[Estimate, ...]:
    return tuple(Estimate(common.gaussian.moved(sample.mean), common.mended) for sample in estimation.samples)
