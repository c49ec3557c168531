"""Covariance matrices that are easy to invert by hand, and whole points that have exactly such a matrix."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from itertools import combinations, product
from random import Random

import numpy as np

from gdengine.basics import Case, Floats, Indices
from gdengine.problem import Source

LARGEST_DENOMINATOR = 6
POINT_COUNTS = {1: 6, 2: 4, 3: 6}  # of a class, by the number of features
REACH = 4  # of a point from its mean, along a feature

# Halves come of four points and thirds of six. Each variance has a reciprocal with a denominator up to 6.
_HALVES = (1 / 2, 1, 3 / 2, 2, 5 / 2, 3, 4, 5, 6)
_THIRDS = (1 / 3, 2 / 3, 1, 4 / 3, 2, 3, 4, 5, 6)
_COVARIANCES = (1 / 2, 2 / 3, 1, 3 / 2, 2, 3, 4)
_WHOLE = 1e-9


@dataclass(frozen=True, eq=False)
class Catalogue:
    matrices: Floats  # (m, d, d)
    inverses: Floats  # (m, d, d)
    denominators: Indices  # (m,): the least common one of an inverse's entries


@cache
def catalogue_of(features: int, case: Case, source: Source) -> Catalogue:
    """Case 1 has round matrices, case 2 one pair of correlated features, and case 3 diagonal matrices."""
    variances = _THIRDS if source == "points" and POINT_COUNTS[features] % 3 == 0 else _HALVES
    matrices = np.array(list(_candidates(features, case, variances)), dtype=float)
    matrices = matrices[np.linalg.det(matrices) > _WHOLE]
    inverses = np.linalg.inv(matrices)
    denominators = _denominators(inverses)
    kept = np.flatnonzero((denominators > 0) & (_denominators(matrices) > 0))
    return Catalogue(matrices[kept], inverses[kept], denominators[kept])


def _candidates(features: int, case: Case, variances: tuple[float, ...]) -> Iterator[Floats]:
    if case == 1 or features == 1:
        yield from (variance * np.eye(features) for variance in variances)
        return
    for diagonal in map(np.diag, product(variances, repeat=features)):
        if case == 3:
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
        columns = _columns(count).get(scatter[feature, feature], np.empty((0, count), dtype=np.intp))
        fitting = columns[(columns @ points == scatter[feature, :feature]).all(axis=1)]
        if not len(fitting):
            return None
        points = np.column_stack([points, fitting[random.randrange(len(fitting))]])
    return np.array(sorted(points.tolist()))
