"""Covariance matrices that are easy to invert by hand, and whole points that have exactly such a matrix."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache
from itertools import combinations, product
from random import Random
from typing import Literal

import numpy as np

from gdengine.core.types import Floats, Indices, Mask
from gdengine.problem import Source

Form = Literal["round", "diagonal", "correlated"]  # a correlated matrix has one pair of such features

LARGEST_DENOMINATOR = 6
POINT_COUNTS = {1: 6, 2: 4, 3: 6}  # of a class, by the number of features
# Where the classes share a matrix their sizes differ, or else an average without weights would be right.
POOLED_COUNTS = {1: (3, 5, 4, 4), 2: (3, 5, 4, 4), 3: (4, 6, 6, 4)}
REACH = 4  # of a point from its mean, along a feature

# Halves come of four points and thirds of six. Each variance has a reciprocal with a denominator up to 6.
_HALVES = (1 / 2, 1, 3 / 2, 2, 5 / 2, 3, 4, 5, 6)
_THIRDS = (1 / 3, 2 / 3, 1, 4 / 3, 2, 3, 4, 5, 6)
_COVARIANCES = (1 / 2, 2 / 3, 1, 3 / 2, 2, 3, 4)
_WHOLE = 1e-9
_COLUMN_TRIES = 12


@dataclass(frozen=True, eq=False)
class Catalogue:
    matrices: Floats  # (m, d, d)
    inverses: Floats  # (m, d, d)
    denominators: Indices  # (m,): the least common one of an inverse's entries
    possible: Mask  # (m,): False where the source is points, and no whole points have this matrix


@cache
def catalogue_of(features: int, form: Form, source: Source) -> Catalogue:
    variances = _THIRDS if source == "points" and POINT_COUNTS[features] % 3 == 0 else _HALVES
    matrices = np.array(list(_candidates(features, form, variances)), dtype=float)
    matrices = matrices[np.linalg.det(matrices) > _WHOLE]
    inverses = np.linalg.inv(matrices)
    denominators = _denominators(inverses)
    kept = np.flatnonzero((denominators > 0) & (_denominators(matrices) > 0))
    possible = np.array([source == "given" or _may_have_points(matrix) for matrix in matrices[kept]])
    return Catalogue(matrices[kept], inverses[kept], denominators[kept], possible)


def _candidates(features: int, form: Form, variances: tuple[float, ...]) -> Iterator[Floats]:
    if form == "round":
        yield from (variance * np.eye(features) for variance in variances)
        return
    for diagonal in map(np.diag, product(variances, repeat=features)):
        if form == "diagonal":
            yield diagonal
            continue
        for (a, b), size, sign in product(combinations(range(features), 2), _COVARIANCES, (1, -1)):
            matrix = diagonal.astype(float)
            matrix[a, b] = matrix[b, a] = sign * size
            yield matrix


def _is_whole(matrices: Floats) -> Indices:
    return np.asarray((np.abs(matrices - matrices.round()) < _WHOLE).all(axis=(-2, -1)))


def _denominators(matrices: Floats) -> Indices:
    """The least common denominator of each matrix's entries, or 0 where it is too large."""
    found = np.zeros(len(matrices), dtype=np.intp)
    for denominator in range(LARGEST_DENOMINATOR, 0, -1):
        found[_is_whole(denominator * matrices)] = denominator
    return found


@cache
def _columns(count: int) -> dict[int, Indices]:
    """All lists of `count` whole deviations that sum to 0, by their sum of squares."""
    free = np.indices((2 * REACH + 1,) * (count - 1)).reshape(count - 1, -1).T - REACH
    columns = np.column_stack([free, -free.sum(axis=1)])
    columns = columns[np.abs(columns[:, -1]) <= REACH]
    squares = (columns**2).sum(axis=1)
    return {total: columns[squares == total] for total in set(squares.tolist())}


def _columns_with(count: int, squares: int) -> Indices:
    return _columns(count).get(squares, np.empty((0, count), dtype=np.intp))


@cache
def _products(count: int, first_squares: int, second_squares: int) -> set[int]:
    """Those that two columns with these sums of squares can have."""
    ascending = np.unique(np.sort(_columns_with(count, first_squares)), axis=0)  # the points' order does not matter
    return set((ascending @ _columns_with(count, second_squares).T).ravel().tolist())


def _may_have_points(covariance: Floats) -> bool:
    """Judged by each two features."""
    count = POINT_COUNTS[len(covariance)]
    scatter = (count * covariance).round().astype(int).tolist()
    return bool(_is_whole(count * covariance)) and all(
        scatter[a][b] in _products(count, scatter[a][a], scatter[b][b]) for a, b in combinations(range(len(scatter)), 2)
    )


def can_be_pooled(matrices: Floats, total: int) -> Mask:
    """(m, d, d) → (m,): whole deviations that sum to 0 have whole products, and an even sum of squares."""
    return np.asarray(_is_whole(total * matrices / (1 + np.eye(matrices.shape[-1]))), dtype=bool)


def draw_pooled_deviations(covariance: Floats, counts: Sequence[int], random: Random) -> list[Indices] | None:
    """(nᵢ, d) for each class: whole points with the mean 0, whose pooled matrix is exactly this one.

    The others' columns are drawn at random, and the largest class makes up the rest. None if this try fails.
    """
    scatter = (sum(counts) * covariance).round().astype(int)
    largest = counts.index(max(counts))
    others = [count for each, count in enumerate(counts) if each != largest]
    drawn, rest = np.empty((sum(others), 0), dtype=np.intp), np.empty((counts[largest], 0), dtype=np.intp)
    for feature in range(len(covariance)):
        for _ in range(_COLUMN_TRIES):
            column = np.concatenate([_draw_column(count, covariance[feature, feature], random) for count in others])
            columns = _columns_with(len(rest), scatter[feature, feature] - column @ column)
            fitting = columns[(columns @ rest == scatter[feature, :feature] - column @ drawn).all(axis=1)]
            if len(fitting):
                break
        else:
            return None
        drawn = np.column_stack([drawn, column])
        rest = np.column_stack([rest, fitting[random.randrange(len(fitting))]])
    samples = np.split(drawn, np.cumsum(others)[:-1])
    samples.insert(largest, rest)
    if any(np.linalg.det(each.T @ each) < 1 / 2 for each in samples):  # a whole determinant, which must not be 0
        return None
    return [np.array(sorted(each.tolist())) for each in samples]


def _draw_column(count: int, variance: float, random: Random) -> Indices:
    """Deviations whose variance is at most twice this one."""
    totals = [total for total in sorted(_columns(count)) if 0 < total <= 2 * count * variance + _WHOLE]
    columns = _columns_with(count, random.choice(totals))
    return np.asarray(columns[random.randrange(len(columns))])


def draw_deviations(covariance: Floats, random: Random) -> Indices | None:
    """(n, d): whole points with the mean 0 and, dividing by n, exactly this covariance. None if this try fails.

    Each feature's column is drawn from those that have the right products with the columns before it.
    """
    features = len(covariance)
    count = POINT_COUNTS[features]
    if not _is_whole(count * covariance):
        return None
    scatter = (count * covariance).round().astype(int)
    points = np.empty((count, 0), dtype=np.intp)
    for feature in range(features):
        columns = _columns_with(count, scatter[feature, feature])
        fitting = columns[(columns @ points == scatter[feature, :feature]).all(axis=1)]
        if not len(fitting):
            return None
        points = np.column_stack([points, fitting[random.randrange(len(fitting))]])
    return np.array(sorted(points.tolist()))
