"""The EM algorithm for a mixture of Gaussians with full matrices. See Duda, Hart and Stork, section 10.4.

Points are the columns of `z` (k, n), whitened by their own covariance, so no limit here depends on the features' units.
"""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from gdengine.cancellation import check_cancelled
from gdengine.core.gaussian import LOG_2PI
from gdengine.core.types import Floats, Mask

_RIDGE = 1e-10  # This is added to each variance, so that a collapsing run stays finite until it is discarded.
_LEAST_VARIANCE = 1e-8  # of a component in any direction, as a share of its class's
_LEAST_COUNT = 1e-12  # It keeps a component that has lost all its points from dividing by zero.
LEAST_LOG_SHARE = -100.0  # A smaller share counts for nothing, and underflow is slow.
# A few points can line up by chance. A component with fewer than so many for each of k + 1 has collapsed if its
# variance in some direction is under this share of the components' average.
_FEW_POINTS, _THIN = 5, 0.01
_MOST_PRODUCTS = 5_000_000  # that a rough run keeps, which is 40 MB
_CANCELLATION = 1e-13  # of a mean's squared length; so much of a variance may be lost in a rough run, and is added


class Components(NamedTuple):
    """A mixture of m Gaussians. Each array may have a further first axis, over runs that are made together."""

    weights: Floats  # (m,)
    means: Floats  # (m, k)
    covariances: Floats  # (m, k, k)

    def of_run(self, run: int) -> "Components":
        """One of several runs."""
        return Components(self.weights[run], self.means[run], self.covariances[run])


class Iterate(NamedTuple):
    """Where a run stands."""

    components: Components
    log_likelihood: Floats  # of the points under them; one number for each run


class _Points:
    """The two sums over points that an iteration needs, taken about each component's own mean."""

    def __init__(self, z: Floats) -> None:
        self.z = z

    def squared_distances(self, means: Floats, whiteners: Floats) -> Floats:
        """(m, n): Mahalanobis, from each component to each point."""
        white = whiteners @ (self.z - means[..., None])
        return np.asarray(np.einsum("...kn,...kn->...n", white, white))

    def moments(self, shares: Floats) -> tuple[Floats, Floats]:
        """The means and the matrices, for shares (m, n) that sum to 1 in each component."""
        means = shares @ self.z.T
        offsets = self.z - means[..., None]
        return means, (offsets * shares[..., None, :]) @ offsets.swapaxes(-2, -1)


class _Products(_Points):
    """The same sums from the products zᵢzⱼ, as one matrix product for all components of all runs.

    This is several times faster, but loses digits in a thin component far from the origin. It serves to rank starts.
    """

    def __init__(self, z: Floats) -> None:
        super().__init__(z)
        self._rows, self._columns = np.triu_indices(len(z))
        self._terms = np.vstack([z, z[self._rows] * z[self._columns]])

    def squared_distances(self, means: Floats, whiteners: Floats) -> Floats:
        inverses = whiteners.swapaxes(-2, -1) @ whiteners
        pulls = (inverses @ means[..., None])[..., 0]
        quadratic = inverses[..., self._rows, self._columns] * np.where(self._rows == self._columns, 1, 2)
        factors = np.concatenate([-2 * pulls, quadratic], axis=-1)
        return np.asarray(np.tensordot(factors, self._terms, 1) + (pulls * means).sum(axis=-1, keepdims=True))

    def moments(self, shares: Floats) -> tuple[Floats, Floats]:
        k = len(self.z)
        means, products = np.split(np.tensordot(shares, self._terms.T, 1), [k], axis=-1)
        about_origin = np.empty((*means.shape, k))
        about_origin[..., self._rows, self._columns] = about_origin[..., self._columns, self._rows] = products
        rounding = _CANCELLATION * (means**2).sum(axis=-1)[..., None, None] * np.eye(k)
        return means, about_origin - means[..., None] * means[..., None, :] + rounding


def iterates(z: Floats, start: Components, tolerance: float, most: int, rough: bool = False) -> Iterator[Iterate]:
    """The start, and then at most `most` iterations, until no run gains `tolerance` nats for each point.

    A `rough` run is faster, and less exact for thin components.
    """
    components, (k, count) = start, z.shape
    points = _Products(z) if rough and count * k * (k + 1) / 2 <= _MOST_PRODUCTS else _Points(z)
    shares, likelihood = _expectation(points, components)
    yield Iterate(components, likelihood)
    for _ in range(most):
        check_cancelled()
        components, before = _maximisation(points, shares), likelihood
        shares, likelihood = _expectation(points, components)
        yield Iterate(components, likelihood)
        if (likelihood - before).max() < tolerance * count:
            return


def _expectation(points: _Points, components: Components) -> tuple[Floats, Floats]:
    """Each component's share (m, n) of each point, and the log-likelihood."""
    weights, means, covariances = components
    factors, k = np.linalg.cholesky(covariances), means.shape[-1]
    peaks = np.log(weights) - np.log(factors.diagonal(axis1=-2, axis2=-1)).sum(axis=-1) - k * LOG_2PI / 2
    logs = peaks[..., None] - 0.5 * points.squared_distances(means, np.linalg.inv(factors))
    largest = logs.max(axis=-2, keepdims=True)
    shares = np.exp(np.maximum(logs - largest, LEAST_LOG_SHARE))
    totals = shares.sum(axis=-2, keepdims=True)
    return shares / totals, (largest + np.log(totals)).sum(axis=(-2, -1))


def _maximisation(points: _Points, shares: Floats) -> Components:
    counts = shares.sum(axis=-1, keepdims=True) + _LEAST_COUNT
    means, covariances = points.moments(shares / counts)
    k, total = points.z.shape
    # A component that closes in on a few far points is long and flat, so the ridge grows with its length.
    ridges = _RIDGE * np.maximum(np.einsum("...kk->...", covariances), 1)
    return Components(counts[..., 0] / total, means, covariances + ridges[..., None, None] * np.eye(k))


def has_collapsed(components: Components, count: int) -> Mask:
    """Whether a run on `count` points has a component that is flat, or rests on too few points to have a shape.

    The likelihood grows without limit as a component shrinks onto a few points, so such a run may well have the best.
    """
    weights, means, covariances = components
    counts, needed = weights * count, means.shape[-1] + 1
    variances = np.linalg.eigvalsh(covariances)
    is_flat = variances[..., 0] < _LEAST_VARIANCE * np.maximum(variances[..., -1], 1)
    average = (weights[..., None, None] * covariances).sum(axis=-3, keepdims=True)
    whitener = np.linalg.inv(np.linalg.cholesky(average))
    is_thin = np.linalg.eigvalsh(whitener @ covariances @ whitener.swapaxes(-2, -1))[..., 0] < _THIN
    return np.asarray((is_flat | (counts.round() < needed) | (is_thin & (counts < _FEW_POINTS * needed))).any(axis=-1))


def seeded_starts(z: Floats, standardiser: Floats, size: int, runs: int) -> Components:
    """Starts with equal weights, equal upright ellipses, and means at random points.

    `standardiser` (k, k) turns z into features of unit variance. In them every other run spreads its means as
    k-means++ does, which finds small clusters. The rest pick evenly among distinct points, which ignores outliers.
    """
    generator, points = np.random.default_rng(size), standardiser @ z
    picks = np.zeros((runs, size), dtype=np.intp)
    distances = np.full((runs, z.shape[1]), np.inf)  # squared, to the nearest pick so far
    for component in range(size):
        chances = (distances > 0).astype(np.float64)
        if component:
            chances[::2] = distances[::2]
        totals = chances.cumsum(axis=1)
        picks[:, component] = (totals < generator.random((runs, 1)) * totals[:, -1:]).sum(axis=1)
        offsets = points - points.T[picks[:, component], :, None]
        distances = np.minimum(distances, (offsets**2).sum(axis=1))
    root = np.linalg.inv(standardiser) / size
    covariances = np.broadcast_to(root @ root.T, (runs, size, len(z), len(z)))
    return Components(np.full((runs, size), 1 / size), z.T[picks], covariances)
