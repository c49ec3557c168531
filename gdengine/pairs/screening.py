"""Leave-one-out errors of many pairs of features at once, from the closed forms of 2 × 2 matrices.

These figures only decide which pairs are worth the ordinary analysis. They equal its figures where the matrices are
regular, and are near them where one is mended.

A symmetric matrix is its entries (xx, xy, yy) along an array's first axis. Points and pairs are the last two axes:
with the few points of a first round last, numpy's loops would be too short to be fast.
"""

from collections.abc import Sequence
from functools import reduce
from typing import NamedTuple

import numpy as np

from gdengine.cancellation import check_cancelled
from gdengine.core.gaussian import SINGULAR
from gdengine.core.types import SMALLEST_SPREAD, Floats, Indices, Mask
from gdengine.estimation.covariance import CovarianceModel
from gdengine.estimation.matrices import blend
from gdengine.pairs.dependence import are_dependent

_BLOCK = 1 << 13  # pairs × points at a time, so that the work stays in the processor's cache
_FEWEST_PAIRS = 64  # at a time, however many the points
_ROUNDING = 1e-12  # a scatter this small, against the squares that it was taken from, is zero
_IDENTITY = np.array([1.0, 0.0, 1.0])[:, None, None]


class _Moments(NamedTuple):
    """Of each class's complete rows in each pair."""

    counts: Floats  # (c, 1, pairs)
    means: Floats  # (2, c, 1, pairs)
    scatters: Floats  # (3, c, 1, pairs)

    def of(self, pairs: Indices) -> "_Moments":
        return _Moments(*(each.take(pairs, axis=-1) for each in self))


class PairScreen:
    """All pairs of the features of `groups`, one (n, D) array a class, with NaN for a missing value.

    pairs       (pairs, 2), in rising order
    counts      (c, pairs): the rows that have both values
    usable      (pairs,): in those rows neither feature is constant, or follows from the other
    separation  (pairs,): trace(W⁻¹B), of the scatter within and between the classes
    """

    def __init__(self, groups: Sequence[Floats], weights: Floats | None, lost: int) -> None:
        """The priors follow `weights` (c,), or the counts if it is None. Each mean takes `lost` degrees of freedom."""
        self._lost = lost
        origin = np.nan_to_num(np.fmin.reduce(np.vstack(groups)))
        self._groups = [np.subtract(group, origin, order="C") for group in groups]
        self.pairs: Indices = np.column_stack(np.triu_indices(len(origin), 1))
        counts, means, scatters = zip(*(_moments(each.T, self.pairs) for each in self._groups), strict=True)
        stacked = np.stack(counts), np.stack(means, axis=1), np.stack(scatters, axis=1)
        self._moments = moments = _Moments(*map(np.ascontiguousarray, stacked))  # or each `take` would copy them
        self.counts = moments.counts[:, 0]
        priors = moments.counts if weights is None else weights[:, None, None] * (moments.counts > 0)
        self._log_priors = np.log(priors, out=np.full_like(priors, -np.inf), where=priors > 0)

        totals = np.maximum(moments.counts.sum(axis=0), 1)
        centre = (moments.counts * moments.means).sum(axis=1) / totals
        between = (moments.counts * _outer(moments.means - centre[:, None])).sum(axis=1)
        within = moments.scatters.sum(axis=1)
        variances = (within + between) / totals * _IDENTITY
        least = np.maximum((_ROUNDING * centre) ** 2, SMALLEST_SPREAD**2)
        varies = (variances[::2] > least).all(axis=0)[0]
        self.usable: Mask = varies.copy()
        self.usable[varies] = ~are_dependent(_full(within[:, 0, varies]), _full(between[:, 0, varies]))
        self._mending = np.where(varies, variances, _IDENTITY) / totals
        xx, xy, yy = within + SINGULAR * self._mending * totals**2
        self.separation: Floats = ((yy * between[0] - 2 * xy * between[1] + xx * between[2]) / (xx * yy - xy**2))[0]

    def mistakes(self, pairs: Indices, models: Sequence[CovarianceModel], share: float = 1.0) -> Floats:
        """(models, pairs): the leave-one-out mistakes, scaled up from the first `share` of each class's rows."""
        mistakes = np.zeros((len(models), len(pairs)))
        judged = [group[: int(np.ceil(share * len(group)))] for group in self._groups]
        step = max(_BLOCK // max(map(len, judged)), _FEWEST_PAIRS)
        for start in range(0, len(pairs), step):
            some = pairs[start : start + step]
            block = _Block(self._moments.of(some), self._mending[..., some], self._log_priors[..., some], self._lost)
            for k, rows in enumerate(judged):
                check_cancelled()
                points = np.array([rows.take(columns, axis=1) for columns in self.pairs[some].T])
                complete = ~np.isnan(points).any(axis=0)
                wrong = (block.wrong(k, points, models) & complete).sum(axis=1)
                mistakes[:, start : start + step] += wrong * self.counts[k, some] / np.maximum(complete.sum(axis=0), 1)
        return mistakes


class _Block:
    """A few pairs, with what stays the same whichever class's points are left out."""

    def __init__(self, moments: _Moments, mending: Floats, log_priors: Floats, lost: int) -> None:
        self._counts, self._means, self._scatters = moments
        self._log_priors, self._lost = log_priors, lost
        self._within = self._scatters.sum(axis=1)
        self._mending = mending * np.where(_is_singular(self._within), 1, SINGULAR)
        self._pooled_divisor = np.maximum(self._counts.sum(axis=0) - 1 - lost * len(self._counts), 1)
        self._singular = _is_singular(self._scatters) | (self._counts <= 2)
        self._unchanged: dict[tuple[int, CovarianceModel], _Density] = {}

    def wrong(self, k: int, points: Floats, models: Sequence[CovarianceModel]) -> Mask:
        """(2, n, pairs) points of class k → (models, n, pairs): those that go to another class when left out."""
        classes = range(len(self._counts))
        offsets = [points - self._means[:, j] for j in classes]
        # Leaving out the point at e from its mean takes ν·eeᵀ from the scatter and puts it at ν·e; ν = n/(n − 1).
        rest = self._counts[k] - 1
        growth = self._counts[k] / np.maximum(rest, 1)
        taken = _outer(offsets[k]) * growth
        offsets[k] *= growth
        pooled = (self._within - taken) / self._pooled_divisor + self._mending
        own = self._own(self._scatters[:, k] - taken, rest, self._singular[k] | (rest <= 2), pooled)
        wrong = np.empty((len(models), *points.shape[1:]), dtype=bool)
        for position, model in enumerate(models):
            if model.shared:
                densities = [_Density.of(_shared_matrix(model, pooled))] * len(classes)
            else:
                left_out = _Density.of(_regularised(model, own, pooled))
                densities = [left_out if j == k else self._rival(j, model, pooled) for j in classes]
            scores = [densities[j].log_at(offsets[j]) + self._log_priors[j] for j in classes]
            wrong[position] = scores.pop(k) <= reduce(np.maximum, scores)
        return wrong

    def _rival(self, j: int, model: CovarianceModel, pooled: Floats) -> "_Density":
        """Of a class that loses no point. It is kept unless it borrows from the `pooled` matrix, which does."""
        if (j, model) in self._unchanged:
            return self._unchanged[j, model]
        own = self._own(self._scatters[:, j], self._counts[j], self._singular[j], pooled)
        density = _Density.of(_regularised(model, own, pooled))
        if not (model.shrink or self._singular[j].any()):
            self._unchanged[j, model] = density
        return density

    def _own(self, scatter: Floats, count: Floats, singular: Mask, pooled: Floats) -> Floats:
        """A class's matrix, mended where it is `singular`."""
        matrix = scatter / np.maximum(count - self._lost, 1)
        return matrix + singular / np.maximum(count, 1) * (pooled - matrix) if singular.any() else matrix


class _Density(NamedTuple):
    """ln p = log_peak + xx·x² + xy·x·y + yy·y², up to a constant."""

    log_peak: Floats
    xx: Floats
    xy: Floats
    yy: Floats

    @classmethod
    def of(cls, covariance: Floats) -> "_Density":
        # Leaving a point out may flatten a matrix.
        (xx, yy), xy = np.maximum(covariance[::2], SMALLEST_SPREAD**2), covariance[1]
        diagonal = xx * yy
        determinant = np.maximum(diagonal - xy * xy, _ROUNDING * diagonal)
        scale = -0.5 / determinant
        return cls(-0.5 * np.log(determinant), yy * scale, -2 * xy * scale, xx * scale)

    def log_at(self, offsets: Floats) -> Floats:
        x, y = offsets
        return np.asarray((self.xx * x + self.xy * y) * x + self.yy * y * y + self.log_peak)


def _shared_matrix(model: CovarianceModel, pooled: Floats) -> Floats:
    spherical: Floats = _IDENTITY * (pooled[0] + pooled[2]) / 2
    return spherical if model.spherical else _regularised(model, pooled, spherical)


def _regularised(model: CovarianceModel, matrix: Floats, simpler: Floats) -> Floats:
    """The matrix under the model's `shrink` and `diagonal`."""
    if model.shrink:
        matrix = blend(matrix, simpler, model.shrink)
    return matrix * (1 - model.diagonal * (1 - _IDENTITY)) if model.diagonal else matrix


def _moments(features: Floats, pairs: Indices) -> tuple[Floats, Floats, Floats]:
    """(D, n) → one class's counts (1, pairs), means (2, 1, pairs) and scatters (3, 1, pairs)."""
    present = (~np.isnan(features)).astype(np.float64)
    centre = np.nansum(features, axis=1) / np.maximum(present.sum(axis=1), 1)
    centred = np.nan_to_num(features - centre[:, None])
    x, y = pairs.T
    counts, sums, squares = (present @ present.T)[x, y], centred @ present.T, centred**2 @ present.T
    shifts = np.array([sums[x, y], sums[y, x]]) / np.maximum(counts, 1)
    products = np.array([squares[x, y], (centred @ centred.T)[x, y], squares[y, x]])
    means, scatters = centre[pairs.T] + shifts, products - counts * _outer(shifts)
    spread = scatters[::2] > _ROUNDING * products[::2] + counts * (_ROUNDING * means) ** 2
    return counts[None], means[:, None], (scatters * _outer(spread))[:, None]


def _outer(vectors: Floats | Mask) -> Floats:
    x, y = vectors
    return np.array([x * x, x * y, y * y], dtype=np.float64)


def _full(matrices: Floats) -> Floats:
    """(3, pairs) → (pairs, 2, 2)."""
    return matrices[[0, 1, 1, 2]].T.reshape(-1, 2, 2)


def _is_singular(matrices: Floats) -> Mask:
    xx, xy, yy = matrices
    return np.asarray(xx * yy - xy * xy <= 2 * SINGULAR * xx * yy)
