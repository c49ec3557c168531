"""A class's points, and their moments in the features in use."""

from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from gdengine.core.gaussian import Gaussian
from gdengine.core.types import LARGEST_VALUE, SMALLEST_SPREAD, Floats, Indices, ProblemError, frozen, lazy


class Sample:
    """The complete rows of some features: `values` (n, d), and their `mean`, `scatter`, `low` and `high`.

    `mean_rounding` (d,) is the exact mean less the rounded `mean`. Near 1e9 that is enough to hide a tie.
    """

    def __init__(self, columns: Floats) -> None:
        missing = np.isnan(columns)
        self._complete = ~missing.any(axis=1) if missing.any() else np.ones(len(columns), dtype=bool)
        self.values = columns if self._complete.all() else frozen(columns[self._complete])
        self.count, dimension = self.values.shape
        self.skipped = len(columns) - self.count
        self.low = self.values.min(axis=0, initial=np.inf)
        self.high = self.values.max(axis=0, initial=-np.inf)
        self.mean: Floats = np.zeros(dimension)
        self.mean_rounding: Floats = np.zeros(dimension)
        self.scatter: Floats = np.zeros((dimension, dimension))  # Σ (x − μ)(x − μ)ᵀ
        if self.count:
            centred = self.values - self.low
            centred[:, self.high - self.low < SMALLEST_SPREAD] = 0
            offset = centred.sum(axis=0) / self.count
            centred -= offset
            self.scatter = centred.T @ centred
            self.mean, self.mean_rounding = _sum_and_rounding(self.low, offset)
        self._estimates: dict[int, Gaussian] = {}
        # Iterative fits are left here under keys of their own, and the next frame of a gesture starts from them.
        self.last_fits: dict[object, Any] = {}

    @lazy
    def rows(self) -> Indices:
        """Where each row of `values` stands among the class's points."""
        return np.flatnonzero(self._complete)

    def with_moments(self, count: int, scatter: Floats) -> "Sample":
        """A copy with another count and scatter, for estimating. Its values and their range stay this sample's."""
        other = object.__new__(Sample)
        other.__dict__.update(self.__dict__, count=count, scatter=scatter, _estimates={})
        return other

    def without(self, point: Floats) -> "Sample":
        """A copy with the moments of all points but this one (d,). Its values and their range stay this sample's."""
        offset, count = point - self.mean - self.mean_rounding, self.count - 1
        other = self.with_moments(count, self.scatter - self.count / count * np.outer(offset, offset))
        other.mean, other.mean_rounding = _sum_and_rounding(self.mean, self.mean_rounding - offset / count)
        return other

    def gaussian(self, divisor: int) -> Gaussian:
        """The sample's own estimate, which may be singular."""
        if divisor not in self._estimates:
            self._estimates[divisor] = Gaussian(self.mean, self.scatter / divisor)
        return self._estimates[divisor]


def _sum_and_rounding(large: Floats, small: Floats) -> tuple[Floats, Floats]:
    total = large + small
    return total, (large - total) + small


class Points:
    """A read-only (n, D) array in which NaN marks a missing cell. Compared by identity."""

    def __init__(self, values: ArrayLike) -> None:
        self.values = frozen(values)
        if self.values.ndim != 2:
            raise ProblemError("shape", "points must be a table with a row for each point")
        if (np.abs(self.values) > LARGEST_VALUE).any():
            raise ProblemError("too_large", f"numbers must be finite and at most {LARGEST_VALUE:g}")
        self._last: tuple[tuple[int, ...], Sample] | None = None

    @classmethod
    def none(cls, features: int) -> "Points":
        """An empty table with this many features."""
        return cls(np.empty((0, features)))

    def __len__(self) -> int:
        return len(self.values)

    def __reduce__(self) -> tuple[type["Points"], tuple[Floats]]:
        """A pickle leaves the cache out, and its values come back read-only."""
        return Points, (self.values,)

    def sample(self, features: tuple[int, ...]) -> Sample:
        """The rows that have a value in each of these features. The latest result is cached."""
        last = self._last
        if last is None or last[0] != features:
            whole = features == tuple(range(self.values.shape[1]))
            last = self._last = features, Sample(self.values if whole else frozen(self.values[:, list(features)]))
        return last[1]
