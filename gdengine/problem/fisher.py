"""Fisher's axes: the directions along which the classes' means lie farthest apart, against their spread."""

import math
from collections.abc import Sequence
from functools import lru_cache

import numpy as np

from gdengine.core.gaussian import Gaussian
from gdengine.core.points import Points, Sample
from gdengine.core.projection import Axes, AxisName, LinearMap
from gdengine.core.types import Estimator, Floats, mark
from gdengine.estimation.covariance import pooled_by_priors
from gdengine.estimation.matrices import Estimation
from gdengine.problem.definition import Category, Problem

_NO_SEPARATION = 1e-9  # A singular value under this share of the largest is rounding.


class FisherMap(LinearMap):
    """Fisher's axes in some `columns` of a problem's features.

    Each axis w makes wᵀBw / wᵀΣw as large as the earlier ones allow, where B is the covariance of the means and Σ
    the pooled matrix, with the problem's divisor. It is scaled so that wᵀΣw = 1. The means fix at most c − 1 axes.
    Further ones are the principal directions of what is left of Σ, in features of unit variance, and separate
    nothing.

    axes     (k, len(columns)), the best first; an axis for which no varying feature is left is zero
    standardised   as `axes`, for features of unit deviation within the classes
    shares   (k,): each axis's part of the separation, trace Σ⁻¹B
    centre   (len(columns),): the mean of the classes' means
    """

    def __init__(
        self, columns: tuple[int, ...], count: int, means: Floats, weights: Floats, pooled: Gaussian, scale: float = 1.0
    ) -> None:
        """`means` is (c, len(columns)) and `weights` (c,) sums to 1. `count` is k. Σ is `pooled` over `scale`²."""
        super().__init__(columns, means[0] + weights @ (means - means[0]), np.zeros((count, len(columns))))
        apart = np.sqrt(weights)[:, None] * ((means - self.centre) @ pooled.whitener.T)
        _, lengths, directions = np.linalg.svd(apart, full_matrices=False)
        real = lengths[: len(means) - 1] > _NO_SEPARATION * lengths.max(initial=0)
        separations, leading = lengths[: real.sum()] ** 2, directions[: real.sum()]
        whitened = np.vstack([leading, _principal_directions(pooled, leading)])[:count]
        self.axes[: len(whitened)] = scale * _signed(whitened @ pooled.whitener, pooled.deviations)
        self.standardised: Floats = self.axes * pooled.deviations / scale
        self.shares: Floats = np.pad(separations / (separations.sum() or 1), (0, count))[:count]

    @classmethod
    def of_samples(cls, samples: Sequence[Sample], axes: Axes, estimator: Estimator = "ml") -> "FisherMap":
        """The axes of a non-empty sample of each class in `axes.columns`, weighted by their counts.

        The estimator sets only the axes' length. Their directions stay, even where a singular matrix is regularised.
        """
        estimation = Estimation(samples, "ml")
        weights = estimation.counts / estimation.total
        scale = _unbiased_scale(samples) if estimator == "unbiased" else 1.0
        return cls(axes.columns, axes.dimension, estimation.means, weights, estimation.shared.gaussian, scale)


class FisherAxes(Axes):
    """The first `dimension` of Fisher's axes in some of a problem's features."""

    kind = "fisher"
    title = mark("Fisher’s axes")
    why_not_editable = mark("On Fisher’s axes the classes cannot be edited. Show features to do that.")
    learnt = True

    def coordinates(self, problem: Problem) -> FisherMap:
        """The axes of the classes' points, weighted by their counts, or of given Gaussians, weighted equally.

        They depend neither on the model nor on the priors, so a picture stays still while those change.
        """
        if problem.source == "given":
            return _of_gaussians(tuple(each.given for each in _taking_part(problem) if each.given), self)
        return _of_points(tuple(each.points for each in _taking_part(problem)), self, problem.estimator)

    def axis_name(self, coordinates: FisherMap, axis: int) -> AxisName:
        if share := float(coordinates.shares[axis]):
            return AxisName(mark("Fisher’s axis {number} ({share})"), share)
        return AxisName(mark("within-class direction ({share})"))

    def scale(self, problem: Problem) -> float:
        """The axes have unit variance within the classes, so the divisor sets their length."""
        if problem.source == "given" or problem.estimator == "ml":
            return 1.0
        samples = _samples([each.points for each in _taking_part(problem)], self)
        return _unbiased_scale(samples) if samples else 1.0


def _unbiased_scale(samples: Sequence[Sample]) -> float:
    """√((N − c) / N)."""
    estimation = Estimation(samples, "unbiased")
    return math.sqrt(estimation.pooled_divisor / estimation.total)


def _taking_part(problem: Problem) -> list[Category]:
    return [each for index, each in enumerate(problem.classes) if not problem.is_left_out(index)]


def _samples(classes: Sequence[Points], axes: Axes) -> list[Sample]:
    return [sample for points in classes if (sample := points.sample(axes.columns)).count]


@lru_cache(maxsize=2)
def _of_points(classes: tuple[Points, ...], axes: Axes, estimator: Estimator) -> FisherMap:
    samples = _samples(classes, axes)
    return FisherMap.of_samples(samples, axes, estimator) if samples else _of_gaussians((), axes)


@lru_cache(maxsize=2)
def _of_gaussians(classes: tuple[Gaussian, ...], axes: Axes) -> FisherMap:
    width = len(axes.columns)
    gaussians = [each.marginal(axes.columns) for each in classes] or [Gaussian(np.zeros(width), np.eye(width))]
    means, weights = np.array([each.mean for each in gaussians]), np.full(len(gaussians), 1 / len(gaussians))
    pooled = Gaussian(means[0], pooled_by_priors(gaussians, weights))
    return FisherMap(axes.columns, axes.dimension, means, weights, pooled)


def _principal_directions(pooled: Gaussian, taken: Floats) -> Floats:
    """Unit rows in whitened coordinates, at right angles to the rows `taken`, with the most variance first."""
    standardised = pooled.colourer[pooled.varying] / pooled.deviations[pooled.varying, None]
    left = standardised - standardised @ taken.T @ taken
    return np.linalg.svd(left).Vh[: pooled.rank - len(taken)]


def _signed(axes: Floats, deviations: Floats) -> Floats:
    """The axes, each turned to point the same way as the feature that weighs most in it."""
    heaviest = np.abs(axes * deviations).argmax(axis=1)
    return np.asarray(axes * np.sign(axes[np.arange(len(axes)), heaviest])[:, None])
