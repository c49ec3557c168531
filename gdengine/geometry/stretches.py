"""The winners along lines on which every comparison is a known parabola."""

from dataclasses import dataclass
from functools import cache

import numpy as np
from numpy.typing import NDArray

from gdengine.basics import Floats, Indices
from gdengine.geometry.comparisons import subsets

_CLOSE_ROOTS = 20  # in slivers; close roots of one parabola have only half the digits of the others


@dataclass(frozen=True, eq=False)
class Stretches:
    """On line `line[n]`, `label[n]` wins from `start[n]` to `end[n]`. Sorted by line, then by start."""

    line: Indices
    start: Floats
    end: Floats
    label: Indices

    @classmethod
    def merged(cls, line: Indices, start: Floats, label: Indices, low: float, high: float) -> "Stretches":
        """Each runs up to the next, equal neighbours are one, and every line is covered from `low` to `high`."""
        opens = np.ones(len(line) + 1, dtype=bool)
        np.not_equal(line[1:], line[:-1], out=opens[1:-1])
        kept = opens.copy()
        kept[1:-1] |= label[1:] != label[:-1]
        opens, index = opens[kept], kept[:-1].nonzero()[0]
        start = start[index]
        start[opens[:-1]] = low
        end = np.empty_like(start)
        end[:-1] = start[1:]
        end[opens[1:]] = high
        return cls(line[index], start, end, label[index])


def roots(a: Floats, b: Floats, c: Floats) -> tuple[Floats, Floats]:
    """Where at² + bt + c rises and falls through zero, without cancellation; NaN where it does not.

    A straight line has its other root at infinity. The caller silences numpy's warnings.
    """
    radical = np.sqrt(b * b - 4 * a * c)
    radical[radical == 0] = np.nan
    half = -0.5 * (b + np.copysign(radical, b))
    near, far, climbing = c / half, half / a, half < 0
    return np.where(climbing, near, far), np.where(climbing, far, near)


@cache
def _defeats(options: int) -> tuple[NDArray[np.int16], NDArray[np.float64]]:
    """How each rising root, then each falling root, changes the number of rivals that beat each option."""
    earlier, later = np.eye(options)[subsets(options, 2)]
    return np.vstack([later - earlier, earlier - later]).astype(np.int16), later - earlier


def quadratic_winners(
    options: int, a: Floats, b: Floats, c: Floats, low: float, high: float, sliver: Floats | float
) -> Stretches:
    """The option that no other beats, given (lines, pairs) coefficients. Stretches up to `sliver` are dropped.

    Only the order of the roots is used, so near-ties and infinite ends need no discriminant's value.
    """
    lines, pairs = b.shape
    steps, gains = _defeats(options)
    rising, falling = roots(a, b, c)
    crosses = np.abs(rising - falling) > _CLOSE_ROOTS * sliver
    ahead = np.where(crosses | (a != 0), ~np.signbit(a), c >= 0)
    cuts = np.where(crosses[:, None], np.stack([rising, falling], axis=1), high).reshape(lines, 2 * pairs)
    cuts = np.maximum(np.minimum(cuts, high), low)
    # Count each option's defeats left of all roots, then update the counts at each root in turn.
    defeats = np.empty((2 * pairs + 1, lines, options), dtype=np.int16)
    defeats[0] = ahead @ gains + np.arange(options - 1, -1, -1)
    steps.take(cuts.argsort(axis=1).T, axis=0, out=defeats[1:], mode="clip")
    np.add.accumulate(defeats, axis=0, out=defeats)
    cuts.sort(axis=1)
    ends = np.empty((lines, 2 * pairs + 2))
    ends[:, 0], ends[:, 1:-1], ends[:, -1] = low, cuts, high
    line, place = (ends[:, 1:] - ends[:, :-1] > sliver).nonzero()
    return Stretches.merged(line, ends[line, place], defeats[place, line].argmin(axis=1), low, high)
