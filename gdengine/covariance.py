"""Covariance models: how the classes' matrices are tied together. Each is one object."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass
from typing import ClassVar

import numpy as np

from gdengine.basics import Case, Floats
from gdengine.estimation import Estimate, Estimation
from gdengine.gaussian import Gaussian


@dataclass(frozen=True, eq=False)
class Rates:
    """Leaving out a point at e from its mean takes β·eeᵀ from each estimated matrix. These are the β."""

    own: Floats  # (c,), of each class's own matrix
    pooled: float


@dataclass(frozen=True)
class CovarianceModel(ABC):
    """A rule that turns the classes' moments, or their given Gaussians, into the Gaussians in use."""

    case: ClassVar[Case]  # the textbook's case whose form the discriminants take
    shared: ClassVar[bool]  # all classes use one matrix, so the boundaries are flat
    spherical: ClassVar[bool]  # that matrix is σ²I

    @abstractmethod
    def estimate(self, estimation: Estimation) -> tuple[Estimate, ...]:
        """A regular Gaussian for each of the estimation's samples."""

    @abstractmethod
    def constrain(self, gaussians: Sequence[Gaussian], priors: Floats) -> tuple[Gaussian, ...]:
        """The given Gaussians as the model uses them."""

    @abstractmethod
    def parameters(self, classes: int, dimension: int) -> int:
        """How many free numbers the covariance matrices hold."""

    def downdate_rates(self, estimation: Estimation, rates: Rates) -> Floats | None:
        """(c,): the β of the matrices in use, if they too change by rank one. Otherwise leave-one-out refits."""
        return None


@dataclass(frozen=True)
class Spherical(CovarianceModel):
    """Case 1: Σᵢ = σ²I, where σ² is the mean variance of the pooled matrix."""

    case, shared, spherical = 1, True, True

    def estimate(self, estimation: Estimation) -> tuple[Estimate, ...]:
        return _at_each_mean(estimation.spherical, estimation)

    def constrain(self, gaussians: Sequence[Gaussian], priors: Floats) -> tuple[Gaussian, ...]:
        pooled = pooled_by_priors(gaussians, priors)
        return _with_one_matrix(gaussians, np.eye(len(pooled)) * pooled.trace() / len(pooled))

    def parameters(self, classes: int, dimension: int) -> int:
        return 1

    def downdate_rates(self, estimation: Estimation, rates: Rates) -> Floats:
        return np.full_like(rates.own, rates.pooled)


@dataclass(frozen=True)
class Shared(CovarianceModel):
    """Case 2: Σᵢ = Σ, the pooled matrix."""

    case, shared, spherical = 2, True, False

    def estimate(self, estimation: Estimation) -> tuple[Estimate, ...]:
        return _at_each_mean(estimation.shared, estimation)

    def constrain(self, gaussians: Sequence[Gaussian], priors: Floats) -> tuple[Gaussian, ...]:
        return _with_one_matrix(gaussians, pooled_by_priors(gaussians, priors))

    def parameters(self, classes: int, dimension: int) -> int:
        return dimension * (dimension + 1) // 2

    def downdate_rates(self, estimation: Estimation, rates: Rates) -> Floats:
        return np.full_like(rates.own, rates.pooled)


@dataclass(frozen=True)
class Separate(CovarianceModel):
    """Case 3: each class has its own Σᵢ."""

    case, shared, spherical = 3, False, False

    def estimate(self, estimation: Estimation) -> tuple[Estimate, ...]:
        return estimation.separate

    def constrain(self, gaussians: Sequence[Gaussian], priors: Floats) -> tuple[Gaussian, ...]:
        return tuple(gaussians)

    def parameters(self, classes: int, dimension: int) -> int:
        return classes * dimension * (dimension + 1) // 2

    def downdate_rates(self, estimation: Estimation, rates: Rates) -> Floats:
        counts, mended = estimation.counts, [each.mended for each in estimation.separate]
        return np.where(mended, ((counts - 1) * rates.own + rates.pooled) / counts, rates.own)


MODELS: dict[Case, CovarianceModel] = {1: Spherical(), 2: Shared(), 3: Separate()}


def pooled_by_priors(gaussians: Sequence[Gaussian], priors: Floats) -> Floats:
    """(d, d): Σᵢ P(ωᵢ) Σᵢ."""
    # Pooling the differences returns equal matrices to the last digit; from the likeliest class, nothing cancels.
    likeliest = gaussians[int(priors.argmax())].covariance
    differences = np.array([each.covariance - likeliest for each in gaussians])
    return likeliest + np.tensordot(priors, differences, 1)


def _with_one_matrix(gaussians: Sequence[Gaussian], covariance: Floats) -> tuple[Gaussian, ...]:
    common = Gaussian(gaussians[0].mean, covariance)
    return tuple(common.moved(each.mean) for each in gaussians)


def _at_each_mean(common: Estimate, estimation: Estimation) -> tuple[Estimate, ...]:
    return tuple(Estimate(common.gaussian.moved(sample.mean), common.mended) for sample in estimation.samples)
