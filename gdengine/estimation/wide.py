"""The covariance models' scores from fewer points than features, without factorising a d × d matrix.

Every matrix is then a diagonal one plus a weighted sum over the N points, M = D + UᵀU, where the rows of U are the
points' weighted offsets from their means. With C = I + UD⁻¹Uᵀ, which is only N × N, Woodbury's identity gives
uᵀM⁻¹u = uᵀD⁻¹u − vᵀC⁻¹v for v = UD⁻¹u, and |M| = |D| |C|. A property test holds each M to the
matrix that the covariance model gives.
"""

from typing import NamedTuple

import numpy as np

from gdengine.core.gaussian import SINGULAR
from gdengine.core.types import Floats
from gdengine.estimation.covariance import CovarianceModel
from gdengine.estimation.matrices import Estimation
from gdengine.estimation.rules import blend, regularising_share


class _Matrix(NamedTuple):
    """Σₖ weightsₖ Sₖ + diag(diagonal), of the classes' scatter matrices Sₖ, in the k features that vary."""

    weights: Floats  # (c,)
    diagonal: Floats  # (k,)

    def blended(self, other: "_Matrix", share: float) -> "_Matrix":
        return _Matrix(*(blend(mine, its, share) for mine, its in zip(self, other, strict=True)))


class WideScores:
    """Scores some `points` (n, d) by the estimates from samples that have fewer points than features that vary."""

    def __init__(self, estimation: Estimation, points: Floats) -> None:
        self._estimation, varying = estimation, estimation.varying
        self._residuals = np.vstack([sample.values - sample.mean for sample in estimation.samples])[:, varying]
        self._scatters = np.array([sample.scatter.diagonal()[varying] for sample in estimation.samples])
        self._points, self._means = points[:, varying], estimation.means[:, varying]
        self._no_weights, self._no_diagonal = np.zeros(len(self._means)), np.zeros(estimation.rank)
        self._pooled = _Matrix(self._no_weights + 1 / estimation.pooled_divisor, self._no_diagonal)
        overall = _Matrix(self._no_weights, estimation.overall_variances[varying])
        self._regularised_pooled = self._pooled.blended(overall, regularising_share(estimation.total))

    def log_densities(self, model: CovarianceModel) -> Floats:
        """(c, n): ln p(x|ωᵢ), up to a constant."""
        common = self._common(model.as_shared)
        if model.has_one_matrix:
            return self._log_densities(common, self._means)
        matrices = (self._separate(k, model, common) for k in range(len(self._means)))
        return np.vstack([self._log_densities(*each) for each in zip(matrices, self._means[:, None], strict=True)])

    def _common(self, model: CovarianceModel) -> _Matrix:
        def regular(pooled: _Matrix) -> _Matrix:
            spherical = _Matrix(self._no_weights, self._no_diagonal + self._variances(pooled).mean())
            return self._damped(pooled.blended(spherical, model.shrink), model.diagonal)

        matrix = regular(self._pooled)
        return regular(self._regularised_pooled) if self._is_singular(matrix) else matrix

    def _separate(self, k: int, model: CovarianceModel, common: _Matrix) -> _Matrix:
        count, weights = int(self._estimation.counts[k]), self._no_weights.copy()
        weights[k] = 1 / self._estimation.divisors[k]
        own = _Matrix(weights, self._no_diagonal)
        matrix = self._damped(own.blended(self._pooled, model.shrink), model.diagonal)
        return matrix.blended(common, regularising_share(count)) if self._is_singular(matrix) else matrix

    def _variances(self, matrix: _Matrix) -> Floats:
        return matrix.weights @ self._scatters + matrix.diagonal

    def _damped(self, matrix: _Matrix, share: float) -> _Matrix:
        return matrix.blended(_Matrix(self._no_weights, self._variances(matrix)), share)

    def _is_singular(self, matrix: _Matrix) -> bool:
        """Whether the matrix is singular. The points are too few to make it regular, so its diagonal part decides."""
        return bool((matrix.diagonal <= SINGULAR * self._variances(matrix)).any())

    def _log_densities(self, matrix: _Matrix, means: Floats) -> Floats:
        """(m, n): the log densities with this matrix about each of the `means` (m, k)."""
        deviations, weights = np.sqrt(matrix.diagonal), matrix.weights.repeat(self._estimation.counts)
        rows = np.sqrt(weights[weights > 0, None]) * self._residuals[weights > 0] / deviations
        offsets = ((self._points - means[:, None]) / deviations).reshape(-1, len(deviations))
        inner, projections = np.eye(len(rows)) + rows @ rows.T, rows @ offsets.T
        squares = (offsets**2).sum(axis=1) - (projections * np.linalg.solve(inner, projections)).sum(axis=0)
        log_det = np.linalg.slogdet(inner).logabsdet + np.log(matrix.diagonal).sum()
        return np.asarray(-0.5 * (squares + log_det)).reshape(len(means), -1)
