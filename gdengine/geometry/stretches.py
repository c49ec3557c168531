"""The winners along lines on which every comparison is a known parabola."""

from dataclasses import dataclass
from functools import cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from gdengine.core.types import Floats, Indices, Mask
from gdengine.geometry.comparisons import pair_numbers, subsets

_CLOSE_ROOTS = 20  # in slivers; close roots of one parabola have only half the digits of the others
_MOST_COUNTED = 6  # options; counting takes few steps, but its work grows like their cube


@dataclass(frozen=True, eq=False)
class Stretches:
    """On line `line[n]`, `label[n]` wins from `start[n]` to `end[n]`. Sorted by line, then by start."""

    line: Indices
    start: Floats
    end: Floats
    label: Indices

    @classmethod
    def merged(cls, line: Indices, start: Floats, label: Indices, low: float, high: float) -> "Stretches":
        """Stretches from their starts, with equal neighbours joined and every line covered from `low` to `high`."""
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


def roots(a: Floats, b: Floats, c: Floats, apart: Floats | float = 0.0) -> tuple[Floats, Floats]:
    """Where at² + bt + c rises and falls through zero, without cancellation; NaN unless those are further `apart`.

    A straight line has its other root at infinity. The caller silences numpy's warnings.
    """
    radical = np.sqrt(b * b - 4 * a * c)
    radical[radical <= apart * np.abs(a)] = np.nan
    half = -0.5 * (b + np.copysign(radical, b))
    near, far, climbing = c / half, half / a, half < 0
    return np.where(climbing, near, far), np.where(climbing, far, near)


class _Signs(NamedTuple):
    """Where comparisons change sign, (lines, pairs) each. The roots of one that does not are NaN."""

    ahead: Mask  # the earlier option beats the later left of both roots
    rising: Floats
    falling: Floats

    def ahead_at(self, t: Floats | float) -> Mask:
        """Whether the earlier option beats the later just right of t."""
        return self.ahead ^ (self.rising <= t) ^ (self.falling <= t)


class _Starts(NamedTuple):
    """On line `line[n]`, `option[n]` wins from `start[n]` on."""

    line: Indices
    start: Floats
    option: Indices


def quadratic_winners(
    options: int, a: Floats, b: Floats, c: Floats, low: float, high: float, sliver: Floats | float
) -> Stretches:
    """The option that no other beats, given (lines, pairs) coefficients. Stretches up to `sliver` are dropped.

    Only the order of the roots is used, so near-ties and infinite ends need no discriminant's value.
    """
    rising, falling = roots(a, b, c, _CLOSE_ROOTS * sliver)
    constant = np.isnan(rising) & (a == 0)
    signs = _Signs(np.where(constant, c >= 0, ~np.signbit(a)), rising, falling)
    find = _by_counting if options <= _MOST_COUNTED else _by_following
    return Stretches.merged(*find(options, signs, low, high, sliver), low, high)


@cache
def _gains(options: int) -> NDArray[np.float32]:
    """(pairs, options): how the number of rivals that beat each option changes as a comparison turns positive."""
    earlier, later = np.eye(options, dtype=np.float32)[subsets(options, 2)]
    return np.asarray(later - earlier)


def _defeats(options: int, ahead: Mask) -> NDArray[np.float32]:
    """(lines, options): how many rivals beat each option, given where the earlier of each pair is `ahead`."""
    return np.asarray(ahead @ _gains(options) + np.arange(options - 1, -1, -1, dtype=np.float32))


def _by_counting(options: int, signs: _Signs, low: float, high: float, sliver: Floats | float) -> _Starts:
    """Count each option's defeats left of all roots, then update the counts at each root in turn. The fewest win."""
    lines, pairs = signs.ahead.shape
    cuts = np.maximum(np.fmin(np.concatenate([signs.rising, signs.falling], axis=1), high), low)
    steps = np.concatenate([_gains(options), -_gains(options)]).astype(np.int16)
    defeats = np.empty((2 * pairs + 1, lines, options), dtype=np.int16)
    defeats[0] = _defeats(options, signs.ahead)
    steps.take(cuts.argsort(axis=1).T, axis=0, out=defeats[1:], mode="clip")
    np.add.accumulate(defeats, axis=0, out=defeats)
    cuts.sort(axis=1)
    ends = np.empty((lines, 2 * pairs + 2))
    ends[:, 0], ends[:, 1:-1], ends[:, -1] = low, cuts, high
    line, place = (ends[:, 1:] - ends[:, :-1] > sliver).nonzero()
    return _Starts(line, ends[line, place], defeats[place, line].argmin(axis=1))


def _by_following(options: int, signs: _Signs, low: float, high: float, sliver: Floats | float) -> _Starts:
    """Go from each winner to the rival that first overtakes it, which looks at the winners' comparisons alone.

    Where several overtake at once, or rounding leaves no option unbeaten, the line is counted instead.
    """
    lines, pairs = signs.ahead.shape
    slivers = np.broadcast_to(sliver, (lines, 1))
    rivals, comparisons, is_earlier = _rivalries(options)
    # The earlier option of a pair is overtaken where their comparison falls, and the later where it rises.
    all_roots = np.concatenate([signs.rising, signs.falling], axis=1)
    overtakings = comparisons + pairs * is_earlier
    line, start = np.arange(lines), np.full(lines, low)
    winner = _defeats(options, signs.ahead_at(low)).argmin(axis=1)
    steps = []
    while len(line):
        overtaken = all_roots.take(overtakings.take(winner, axis=0) + 2 * pairs * line[:, None])
        overtaken = np.where(overtaken > start[:, None], overtaken, high)
        first = overtaken.argmin(axis=1)
        end = np.minimum(overtaken[np.arange(len(line)), first], high)
        steps.append((line, start, end, winner))
        onward = end < high
        line, start, winner = line[onward], end[onward], rivals[winner, first][onward]
    line, start, end, winner = map(np.concatenate, zip(*steps, strict=True))
    cells = comparisons.take(winner, axis=0) + pairs * line[:, None]
    beaten = _Signs._make(each.take(cells) for each in signs).ahead_at(start[:, None]) != is_earlier[winner]
    doubtful = np.zeros(lines, dtype=bool)
    doubtful[line[beaten.any(axis=1)]] = True
    kept = (end - start > slivers[line, 0]) & ~doubtful[line]
    found = _Starts(line[kept], start[kept], winner[kept])
    if doubtful.any():
        counted = _by_counting(options, _Signs._make(each[doubtful] for each in signs), low, high, slivers[doubtful])
        counted = counted._replace(line=np.flatnonzero(doubtful)[counted.line])
        found = _Starts._make(map(np.concatenate, zip(found, counted, strict=True)))
    order = found.line.argsort(kind="stable")
    return _Starts._make(each[order] for each in found)


@cache
def _rivalries(options: int) -> tuple[Indices, Indices, Mask]:
    """(options, options − 1) each: an option's rivals, its comparisons with them, and whether it is the earlier."""
    option = np.arange(options)[:, None]
    rivals = np.nonzero(~np.eye(options, dtype=bool))[1].reshape(options, -1)
    return rivals, pair_numbers(options)[option, rivals], option < rivals
