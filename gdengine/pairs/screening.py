"""Leave-one-out errors of many pairs of features at once, from the closed forms of 2 × 2 matrices.

These errors only decide which pairs are worth the ordinary analysis. A property test holds them to its errors. They
may differ only for a point without which a regular matrix is singular, or a feature constant.

A symmetric matrix is its entries (xx, xy, yy) along an array's first axis. Points and pairs are the last two axes:
with the few points of a first round last, numpy's loops would be too short to be fast.
"""

from collections.abc import Sequence
from functools import reduce
from typing import NamedTuple

import numpy as np

from gdengine.cancellation import check_cancelled
from gdengine.core.gaussian import SINGULAR
from gdengine.core.types import SMALLEST_SPREAD, Estimator, Floats, Indices, Mask
from gdengine.estimation.covariance import CovarianceModel
from gdengine.estimation.rules import blend, divisor, regularising_share
from gdengine.pairs.dependence import are_dependent

_BLOCK = 1 << 13  # pairs × points at a time, so that the work stays in the processor's cache
_FEWEST_PAIRS = 64  # at a time, however many the points
_FEWEST_REGULAR = 3  # points whose matrix in the plane can be regular
_ROUNDING = 1e-12  # A scatter this small, against the squares that it was taken from, is zero.
_IDENTITY = np.array([1.0, 0.0, 1.0])[:, None, None]


class _Moments(NamedTuple):
    """The moments of each class's complete rows in each pair."""

    counts: Floats  # (c, 1, pairs)
    means: Floats  # (2, c, 1, pairs)
    scatters: Floats  # (3, c, 1, pairs)

    def of(self, pairs: Indices) -> "_Moments":
        return _Moments(*(each.take(pairs, axis=-1) for each in self))

    def overall(self) -> tuple[Floats, Floats, Floats, Floats]:
        """The count and the mean of all classes' rows, and the scatter within and between the classes."""
        total = np.maximum(self.counts.sum(axis=0), 1)
        centre = (self.counts * self.means).sum(axis=1) / total
        between = (self.counts * _outer(self.means - centre[:, None])).sum(axis=1)
        return total, centre, self.scatters.sum(axis=1), between


class PairScreen:
    """All pairs of the features of `groups`, one (n, D) array a class, with NaN for a missing value.

    pairs       (pairs, 2), in rising order
    counts      (c, pairs): the rows that have both values
    usable      (pairs,): in those rows neither feature is constant, or follows from the other
    separation  (pairs,): trace(W⁻¹B), of the scatter within and between the classes
    """

    def __init__(self, groups: Sequence[Floats], weights: Floats | None, estimator: Estimator) -> None:
        """The priors follow `weights` (c,), or the counts if it is None."""
        self._estimator = estimator
        origin = np.nan_to_num(np.fmin.reduce(np.vstack(groups)))
        self._groups = [np.subtract(group, origin, order="C") for group in groups]
        self.pairs: Indices = np.column_stack(np.triu_indices(len(origin), 1))
        counts, means, scatters = zip(*(_moments(each.T, self.pairs) for each in self._groups), strict=True)
        stacked = np.stack(counts), np.stack(means, axis=1), np.stack(scatters, axis=1)
        self._moments = moments = _Moments(*map(np.ascontiguousarray, stacked))  # or each `take` would copy them
        self.counts = moments.counts[:, 0]
        priors = moments.counts if weights is None else weights[:, None, None] * (moments.counts > 0)
        self._log_priors = np.log(priors, out=np.full_like(priors, -np.inf), where=priors > 0)

        totals, centre, within, between = moments.overall()
        variances = (within + between) / totals * _IDENTITY
        least = np.maximum((_ROUNDING * centre) ** 2, SMALLEST_SPREAD**2)
        varies = (variances[::2] > least).all(axis=0)[0]
        self.usable: Mask = varies.copy()
        self.usable[varies] = ~are_dependent(_full(within[:, 0, varies]), _full(between[:, 0, varies]))
        xx, xy, yy = within + SINGULAR * np.where(varies, variances, _IDENTITY) * totals
        self.separation: Floats = ((yy * between[0] - 2 * xy * between[1] + xx * between[2]) / (xx * yy - xy**2))[0]

    def mistakes(self, pairs: Indices, models: Sequence[CovarianceModel], share: float = 1.0) -> Floats:
        """(models, pairs): the leave-one-out mistakes, scaled up from the first `share` of each class's rows."""
        mistakes = np.zeros((len(models), len(pairs)))
        judged = [group[: int(np.ceil(share * len(group)))] for group in self._groups]
        step = max(_BLOCK // max(map(len, judged)), _FEWEST_PAIRS)
        for start in range(0, len(pairs), step):
            some = pairs[start : start + step]
            block = _Block(self._moments.of(some), self._log_priors[..., some], self._estimator)
            for k, rows in enumerate(judged):
                check_cancelled()
                points = np.array([rows.take(columns, axis=1) for columns in self.pairs[some].T])
                complete = ~np.isnan(points).any(axis=0)
                wrong = (block.wrong(k, points, models) & complete).sum(axis=1)
                mistakes[:, start : start + step] += wrong * self.counts[k, some] / np.maximum(complete.sum(axis=0), 1)
        return mistakes


class _Block:
    """A few pairs, with what stays the same whichever class's points are left out."""

    def __init__(self, moments: _Moments, log_priors: Floats, estimator: Estimator) -> None:
        self._counts, self._means, self._scatters = moments
        self._total, self._centre, self._within, self._between = moments.overall()
        self._log_priors, self._estimator = log_priors, estimator
        self._pooled_divisor = divisor(self._total - 1, estimator, (self._counts > 0).sum(axis=0))
        # Most blocks have no singular matrix, and are spared the search for one.
        self._may_be_singular = bool((_is_singular(self._scatters) | (self._counts <= _FEWEST_REGULAR)).any())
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
        pooled = regularised = self._less(self._within, taken) / self._pooled_divisor
        own = self._less(self._scatters[:, k], taken) / divisor(rest, self._estimator)
        if self._may_be_singular and _is_singular(pooled).any():
            regularised = blend(pooled, self._variances_without(points), regularising_share(self._total - 1))
        wrong = np.empty((len(models), *points.shape[1:]), dtype=bool)
        for position, model in enumerate(models):
            if model.has_one_matrix:
                densities = [_Density.of(self._common(model, pooled, regularised))] * len(classes)
            else:
                common = self._common(model, pooled, regularised) if self._may_be_singular else pooled
                left_out = _Density.of(self._separate(model, own, rest, pooled, common))
                densities = [left_out if j == k else self._rival(j, model, pooled, common) for j in classes]
            scores = [densities[j].log_at(offsets[j]) + self._log_priors[j] for j in classes]
            wrong[position] = scores.pop(k) <= reduce(np.maximum, scores)
        return wrong

    def _less(self, scatter: Floats, taken: Floats) -> Floats:
        """What is left of a scatter, without the rounding that would hide a singular one."""
        left = scatter - taken
        return left * _outer(left[::2] > _ROUNDING * scatter[::2]) if self._may_be_singular else left

    def _variances_without(self, points: Floats) -> Floats:
        """The diagonal matrix of the variances over all other points."""
        rest = np.maximum(self._total - 1, 1)
        left = self._within + self._between - _outer(points - self._centre) * self._total / rest
        return np.asarray(_IDENTITY * left / divisor(rest, self._estimator))

    def _common(self, model: CovarianceModel, pooled: Floats, regularised: Floats) -> Floats:
        """The matrix of `model.as_shared`."""
        matrix = _shared_matrix(model.as_shared, pooled)
        if regularised is pooled:
            return matrix
        return np.where(_is_singular(matrix), _shared_matrix(model.as_shared, regularised), matrix)

    def _separate(self, model: CovarianceModel, own: Floats, count: Floats, pooled: Floats, common: Floats) -> Floats:
        """A class's matrix under the model's settings. If it is still singular, it is blended with the `common` one."""
        matrix = _with_settings(model, own, pooled)
        if self._may_be_singular and (singular := _is_singular(matrix)).any():
            return blend(matrix, common, singular * regularising_share(count))
        return matrix

    def _rival(self, j: int, model: CovarianceModel, pooled: Floats, common: Floats) -> "_Density":
        """The density of a class that loses no point. It is kept unless it draws on the pooled matrix, which does."""
        if (j, model) in self._unchanged:
            return self._unchanged[j, model]
        own = self._scatters[:, j] / divisor(self._counts[j], self._estimator)
        matrix = self._separate(model, own, self._counts[j], pooled, common)
        density = _Density.of(matrix)
        if not (model.shrink or (self._may_be_singular and _is_singular(own).any())):
            self._unchanged[j, model] = density
        return density


class _Density(NamedTuple):
    """ln p = log_peak + xx·x² + xy·x·y + yy·y², up to a constant."""

    log_peak: Floats
    xx: Floats
    xy: Floats
    yy: Floats

    @classmethod
    def of(cls, covariance: Floats) -> "_Density":
        # Leaving a point out may make a matrix singular.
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
    return spherical if model.shrink == 1 else _with_settings(model, pooled, spherical)


def _with_settings(model: CovarianceModel, matrix: Floats, simpler: Floats) -> Floats:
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
