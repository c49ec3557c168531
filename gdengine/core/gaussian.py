"""One normal distribution, factorised once."""

import math

import numpy as np
from numpy.typing import ArrayLike

from gdengine.core.types import LARGEST_VALUE, SMALLEST_SPREAD, Floats, Mask, ProblemError, frozen, lazy

LOG_2PI = math.log(2 * math.pi)
SINGULAR = 1e-10  # the largest eigenvalue of a correlation matrix that counts as zero
_LEAST_EIGENVALUE = 1e-17  # This is below rounding, and only keeps a singular matrix's factors finite.
_ASYMMETRY = 1e-9  # the largest asymmetry of a typed Σ, as a correlation, that passes for rounding


class Gaussian:
    """N(μ, Σ) in d features, compared by identity.

    A feature with zero variance is left out: it adds nothing to a distance or a density. With k features
    remaining, `whitener` is (k, d), and z = whitener (x − μ) is standard normal.
    `varying` (d,) marks those k features, `log_det` is ln|Σ| over them, and `thinness` is the least eigenvalue
    of their correlation matrix: 1 if they are uncorrelated, 0 if Σ is singular. `deviations` (d,) are the σ.
    """

    def __init__(self, mean: ArrayLike, covariance: ArrayLike) -> None:
        self.mean = frozen(mean)
        self.covariance = frozen(covariance)
        self.deviations: Floats = np.sqrt(np.maximum(self.covariance.diagonal(), 0))
        self.varying: Mask = self.deviations > 0
        # Factorising the correlations keeps the features' units out of the rounding.
        scales = self._scales = self.deviations[self.varying]
        kept = self.covariance if len(scales) == self.dimension else self.covariance[self.varying][:, self.varying]
        self._factorise(*np.linalg.eigh(kept / scales / scales[:, None]))

    def _factorise(self, values: Floats, vectors: Floats) -> None:
        """Set the factors from the rising eigenvalues of the correlation matrix, and its eigenvectors."""
        self._values, self._vectors = values, vectors
        self._roots: Floats = np.sqrt(np.maximum(values, _LEAST_EIGENVALUE))
        self.thinness = float(values[0]) if len(values) else 1.0
        self.log_det = 2 * float(np.log(self._roots * self._scales).sum())
        halves = vectors / np.sqrt(self._roots)  # A matrix times its own transpose takes half the work.
        self.whitener: Floats = halves @ halves.T / self._scales
        if len(values) < self.dimension:
            self.whitener = self.whitener @ np.eye(self.dimension)[self.varying]

    @classmethod
    def checked(cls, mean: ArrayLike, covariance: ArrayLike) -> "Gaussian":
        """Build from typed numbers, refusing an impossible Σ with the reason."""
        mu, sigma = frozen(mean), frozen(covariance)
        if mu.ndim != 1 or sigma.shape != mu.shape * 2:
            raise ProblemError("shape", "Σ must be a square matrix with a row for each entry of μ")
        if not (np.all(np.abs(mu) <= LARGEST_VALUE) and np.all(np.abs(sigma) <= LARGEST_VALUE**2)):
            raise ProblemError("too_large", f"numbers must be finite and at most {LARGEST_VALUE:g}")
        if np.any(sigma.diagonal() < SMALLEST_SPREAD**2):
            raise ProblemError("variance", "every variance on the diagonal of Σ must be positive")
        scales = np.sqrt(np.outer(sigma.diagonal(), sigma.diagonal()))
        if np.any(np.abs(sigma - sigma.T) > _ASYMMETRY * scales):
            raise ProblemError("asymmetric", "Σ must be symmetric")
        gaussian = cls(mu, (sigma + sigma.T) / 2)
        if gaussian.thinness <= SINGULAR:
            raise ProblemError("indefinite", "Σ must be positive definite: its covariances are too large")
        return gaussian

    def moved(self, mean: ArrayLike) -> "Gaussian":
        """The same Σ about another mean, sharing its factorisation."""
        other = object.__new__(Gaussian)
        other.__dict__.update(self.__dict__, mean=frozen(mean))
        return other

    def damped(self, share: float) -> "Gaussian":
        """The Gaussian with Σ times 1 − share off its diagonal. The correlations keep their eigenvectors."""
        if not share:
            return self
        other = object.__new__(Gaussian)
        other.mean, other.deviations = self.mean, self.deviations
        other.varying, other._scales = self.varying, self._scales
        other.covariance = (1 - share) * self.covariance + 0.0  # Adding 0 turns −0 into 0.
        np.fill_diagonal(other.covariance, self.covariance.diagonal())
        other.covariance.flags.writeable = False
        other._factorise((1 - share) * self._values + share, np.eye(self.rank) if share == 1 else self._vectors)
        return other

    def marginal(self, features: tuple[int, ...]) -> "Gaussian":
        """The distribution of these features alone, in this order."""
        if features == tuple(range(self.dimension)):
            return self
        return Gaussian(self.mean[list(features)], self.covariance[np.ix_(features, features)])

    @property
    def dimension(self) -> int:
        """d, the number of features."""
        return len(self.mean)

    @property
    def rank(self) -> int:
        """k, the number of features that vary."""
        return len(self.whitener)

    @property
    def key(self) -> tuple[bytes, bytes]:
        """A hashable value that is equal for equal Gaussians."""
        return self.mean.tobytes(), self.covariance.tobytes()

    @property
    def log_peak(self) -> float:
        """ln p(μ) = −(k/2) ln 2π − ½ ln|Σ|."""
        return -0.5 * (self.rank * LOG_2PI + self.log_det)

    @lazy
    def precision(self) -> Floats:
        """(d, d): Σ⁻¹."""
        return self.whitener.T @ self.whitener

    @lazy
    def colourer(self) -> Floats:
        """(d, k): x = μ + colourer · z."""
        colourer = np.zeros((self.dimension, self.rank))
        colourer[self.varying] = (self._vectors * self._roots) @ self._vectors.T
        return colourer * self.deviations[:, None]

    @lazy
    def axes(self) -> Floats:
        """(d, d): the principal half-axes at r = 1, a row each, the longest first."""
        values, vectors = np.linalg.eigh(self.covariance)
        return (vectors * np.sqrt(np.maximum(values, 0))).T[::-1]

    def whiten(self, points: ArrayLike) -> Floats:
        """(n, d) → (n, k): z = whitener (x − μ)."""
        return (np.asarray(points, dtype=np.float64) - self.mean) @ self.whitener.T

    def squared_distance(self, points: ArrayLike) -> Floats:
        """(n, d) → (n,): r² = (x − μ)ᵀ Σ⁻¹ (x − μ)."""
        z = self.whiten(points)
        return np.einsum("...k,...k->...", z, z)

    def log_density(self, points: ArrayLike) -> Floats:
        """(n, d) → (n,): ln p(x) = ln p(μ) − ½ r²."""
        return self.log_peak - 0.5 * self.squared_distance(points)

    def sample(self, count: int, generator: "np.random.Generator") -> Floats:
        """(count, d) random points."""
        return self.mean + generator.standard_normal((count, self.rank)) @ self.colourer.T


def common_axes(first: Gaussian, second: Gaussian) -> tuple[Floats, Floats]:
    """The ratios σ₂/σ₁ (k,) along the axes that make both matrices diagonal, and those axes (k, k), a row each.

    The axes are in the second's whitened coordinates. This solves Σ₂v = λΣ₁v, with λ the squared ratio, by the
    singular values of whitener₁ · colourer₂: they keep twice the digits of a small λ that an eigensolver would.
    """
    _, ratios, axes = np.linalg.svd(first.whitener @ second.colourer)
    return np.maximum(ratios, 1e-100), axes


def gaussian_between(start: Gaussian, end: Gaussian, fraction: float) -> Gaussian:
    """The Gaussian a `fraction` of the way from one to another. Both matrices must be positive definite.

    The mean moves in a straight line, and Σ along the geodesic Σ₀^½ (Σ₀^−½ Σ₁ Σ₀^−½)ᵗ Σ₀^½. That stays positive
    definite, grows by even factors, and does not depend on the features' units.
    """
    mean = start.mean + fraction * (end.mean - start.mean)
    if fraction == 0 or np.array_equal(start.covariance, end.covariance):
        return start.moved(mean)
    ratios, axes = common_axes(end, start)
    root = start.colourer @ axes.T * ratios**-fraction
    return Gaussian(mean, root @ root.T)


def mass_within(radius: float, dimension: int) -> float:
    """P(χ² ≤ r²), the probability inside the Mahalanobis contour r, for one to three features."""
    # Closed forms are used because the first picture's legend needs it before scipy is loaded.
    tail, line = math.exp(-radius * radius / 2), math.erf(radius / math.sqrt(2))
    return (line, 1 - tail, line - math.sqrt(2 / math.pi) * radius * tail)[dimension - 1]
