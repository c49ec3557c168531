"""The rules of estimating a covariance matrix. docs/mathematics.md states them.

They take one matrix or an array of many, so the batched forms in `wide`, `error.rank_one` and `pairs.screening` use
them too. `Gaussian.damped` applies the setting `diagonal`, since it can keep the matrix's eigenvectors.
"""

from typing import Any

import numpy as np

from gdengine.core.types import Estimator, Floats, Indices, Mask

Counts = int | Indices | Floats

_REGULARISING_WEIGHT = 1  # A singular matrix is blended with a regular one that weighs as much as this many points.


def freedom(points: Counts, estimator: Estimator, means: Counts = 1) -> Any:
    """The number of points, less one for each of the `means` under the unbiased estimator. It may be zero."""
    return points - means * (estimator == "unbiased")


def divisor(points: Counts, estimator: Estimator, means: Counts = 1) -> Any:
    """What divides the scatter of some points about so many `means`. With no freedom left, the scatter is zero."""
    return _at_least_one(freedom(points, estimator, means))


def regularising_share(points: Counts) -> Any:
    """The share that a singular matrix of so many points takes from a regular one."""
    return _REGULARISING_WEIGHT / _at_least_one(points)


def blend(matrix: Floats, simpler: Floats | float, share: float | Floats) -> Floats:
    """(1 − S) matrix + S simpler. It shrinks a matrix, or regularises a singular one."""
    return (1 - share) * matrix + share * simpler


def spherical_matrix(matrix: Floats, varying: Mask) -> Floats:
    """(d, d): σ²I over the `varying` features, where σ² is the mean of their variances."""
    return np.diag(varying * matrix.trace() / max(int(varying.sum()), 1))


def _at_least_one(counts: Counts) -> Any:
    # numpy is slow on single numbers, and every fit passes here.
    return max(counts, 1) if isinstance(counts, int) else np.maximum(counts, 1)
