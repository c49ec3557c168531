"""The whitening transform y = Λ^(−½)Φᵀx of a Gaussian in the plane (Duda, Hart and Stork, section 2.5.2)."""

import math
from typing import NamedTuple

import numpy as np

from gdengine.core.gaussian import Gaussian
from gdengine.core.types import Floats
from gdengine.problem.analysis import Analysis

_ROUNDING = 1e-12  # A correlation, or a relative difference of variances, this small counts as none.
_CONTOUR = 3  # the Mahalanobis radius that `whitened_reach` holds


class Whitening(NamedTuple):
    """Σ = ΦΛΦᵀ, with the diagonal of Λ (2,) and the eigenvectors as the columns of Φ (2, 2)."""

    eigenvalues: Floats
    eigenvectors: Floats

    @property
    def matrix(self) -> Floats:
        """(2, 2): A = Λ^(−½)Φᵀ, for which AΣAᵀ = I."""
        return self.eigenvectors.T / np.sqrt(self.eigenvalues)[:, None]


def whitening(gaussian: Gaussian) -> Whitening:
    """The whitening of a regular Σ in two features. Of the possible Φ, it takes the one that turns the plane least.

    One Jacobi rotation keeps the small eigenvalue's digits, however much the features' units differ.

    Examples
    --------
    >>> whitening(Gaussian([0, 0], [[4, 0], [0, 25]])).matrix.tolist()
    [[0.5, 0.0], [0.0, 0.2]]
    """
    (first, both), (_, second) = gaussian.covariance.tolist()
    if abs(both) <= _ROUNDING * gaussian.deviations.prod():
        return Whitening(np.array([first, second]), np.eye(2))
    gap = 0.0 if math.isclose(first, second, rel_tol=_ROUNDING) else first - second
    tangent = 2 * both / (gap + math.copysign(math.hypot(gap, 2 * both), gap))
    rotation = np.array([[1, -tangent], [tangent, 1]]) / math.hypot(1, tangent)
    return Whitening(np.array([first + tangent * both, second - tangent * both]), rotation)


def whitened(gaussian: Gaussian, matrix: Floats) -> Gaussian:
    """The distribution of y = Ax, N(Aμ, AΣAᵀ). An entry that is only a rounding error is 0."""
    mean, covariance = matrix @ gaussian.mean, matrix @ gaussian.covariance @ matrix.T
    mean[np.abs(mean) <= _ROUNDING * (np.abs(matrix) @ np.abs(gaussian.mean))] = 0
    covariance[np.abs(covariance) <= _ROUNDING * np.sqrt(np.outer(covariance.diagonal(), covariance.diagonal()))] = 0
    return Gaussian(mean, covariance)


def whitened_reach(analysis: Analysis, matrix: Floats, centre: Floats) -> Floats:
    """(2,): how far the points, the test rows and the contours r = 3 lie from `centre` along each axis of y."""
    test = analysis.problem.test
    samples = [*analysis.samples, *([analysis.coordinates.sample(test.points)] if test else [])]
    reaches = [np.abs(matrix @ (each.values - centre).T).max(axis=1) for each in samples if each.count]
    for gaussian in (member.gaussian for member in analysis.members):
        deviations = np.linalg.norm(matrix @ gaussian.colourer, axis=1)
        reaches.append(np.abs(matrix @ (gaussian.mean - centre)) + _CONTOUR * deviations)
    return np.asarray(np.max(reaches, axis=0))
