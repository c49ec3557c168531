"""Telling points that were made up for an exercise from points that were measured."""

from collections.abc import Sequence

import numpy as np

from gdengine.core.types import Floats
from gdengine.estimation.matrices import Estimation

EXACT = 1e-9  # Matrices that differ by less are equal.

_MOST_FEATURES = 3
_MOST_POINTS = 10  # Nobody works by hand with more points in a class.
# The steps of a coarse grid, from the least value of a feature to the largest. The mean of a few whole numbers is
# always on some finer grid than theirs, so a grid that only the means need must be coarser to prove anything.
_MOST_STEPS, _MOST_STEPS_FOR_MEANS = 100, 20
_ON_THE_GRID = 1e-6  # of a step


def is_exercise(estimation: Estimation) -> bool:
    """Whether the classes' matrices are regular and exactly equal, or a few points and their means lie on a grid."""
    d, counts = estimation.rank, estimation.counts
    if d == 0 or counts.min() <= d:
        return False
    if d <= _MOST_FEATURES and counts.max() <= _MOST_POINTS and _lies_on_a_grid(estimation):
        return True
    first, *others = estimation.own
    if not others or estimation.is_singular(first):
        return False
    return all(difference([each.covariance], first.covariance) <= EXACT for each in others)


def difference(matrices: Sequence[Floats], common: Floats) -> float:
    """The largest difference between an entry of one of the matrices and that of `common`, all (d, d).

    It is free of units: entry (a, b) counts relative to sₐ s_b, where s² is a feature's largest variance.
    """
    stacked = np.array([*matrices, common])
    deviations = np.sqrt(stacked.diagonal(axis1=1, axis2=2).max(axis=0))
    deviations[deviations == 0] = 1
    return float((np.abs(stacked - common) / np.outer(deviations, deviations)).max())


def _lies_on_a_grid(estimation: Estimation) -> bool:
    """Whether the points and their means lie on a coarse grid. Each feature may have its own step and origin."""
    points = np.vstack([sample.values for sample in estimation.samples])
    means = estimation.means
    for feature in np.flatnonzero(estimation.varying):
        of_points = _fewest_steps(points[:, feature])
        with_means = _fewest_steps(np.concatenate([points[:, feature], means[:, feature]]))
        if not (of_points and with_means) or with_means > max(of_points, _MOST_STEPS_FOR_MEANS):
            return False
    return True


def _fewest_steps(values: Floats) -> int | None:
    """Into how many equal steps the values' range must be cut for each value to be on a cut."""
    steps, span = np.arange(1, _MOST_STEPS + 1)[:, None], np.ptp(values)
    places = steps * (values - values.min()) / span
    rounding = 2 * steps * np.spacing(np.abs(values).max()) / span  # This matters far from the origin.
    fits = (np.abs(places - places.round()) <= _ON_THE_GRID + rounding).all(axis=1)
    return int(fits.argmax()) + 1 if fits.any() else None
