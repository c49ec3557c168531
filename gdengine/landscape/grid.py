"""Where to evaluate a landscape: evenly, and closely on narrow hills, along creases and in steep valleys.

*Places* are (across, away) on the floor, in local units.
"""

import math
from functools import lru_cache
from itertools import pairwise

import numpy as np

from gdengine.core.types import Floats, frozen, lazy
from gdengine.landscape.relief import Relief

_CORNERS = np.array([(1.0, 1), (1, -1), (-1, 1), (-1, -1)])
_TINY = float(np.finfo(float).tiny)
_PEAK_REACH = 4  # deviations on each side of a narrow class's mean, over which it has nodes of its own
_NARROW = 5  # A class whose deviation spans fewer even steps than this is narrow.
_PEAK_SHARE, _ALL_PEAKS_SHARE = 0.4, 1.0  # the nodes of one narrow class and of all, as shares of the even ones
_FEWEST_PEAK_NODES, _MOST_PEAK_NODES = 9, 57
_STEEPEST_LINK = 2  # the slope at which a row may pass from the end of one crease to the start of another
_WIDEST_NAT = 0.1  # local units; a gentler valley needs no rows of its own
_CREASE = 2e-5  # local units between a crease and the node on either side of it
_OFF_CREASE = 0.02  # local units; a place that is further from a crease belongs to none
_VALLEY_STEPS = np.array([0.5, 1.1, 1.8, 2.7, 4.0, 6.5])  # in nats of log odds: nodes up each side of a valley
_MOST_VALLEY_ROWS = 240  # If the valleys would need more rows than this, each gets fewer.


class Lattice:
    """About `columns` × `rows` nodes. `axes` holds the directions across and away, by rows."""

    def __init__(self, relief: Relief, axes: Floats, columns: int, rows: int) -> None:
        self._relief, self._axes, self._columns, self._rows = relief, axes, columns, rows
        whiteners = relief.scores.whiteners @ axes.T
        self._means, self._precisions = relief.scores.means @ axes.T, whiteners.swapaxes(1, 2) @ whiteners

    @lazy
    def across(self) -> Floats:
        """(columns,), rising. Every corner of the floor has a column."""
        corners = self._relief.box.half[:2] * _CORNERS @ self._axes[0]
        reach = corners.max()
        parts = [reach * _even_steps(self._columns), corners]
        (a, b), (_, c) = self._precisions.transpose(1, 2, 0)
        marginal = a - b * b / np.maximum(c, _TINY)  # each class's precision across
        parts += [self._means[k, 0] + offsets for k, offsets in _peak_offsets(marginal, 2 * reach, self._columns)]
        return np.unique(np.concatenate(parts).clip(-reach, reach))

    def away(self, creases: list[Floats]) -> Floats:
        """(columns, rows), rising along each column from one edge of the floor to the other.

        Every row is a continuous curve across the columns, so that cells follow ridges and the `creases`.
        """
        starts = np.outer(self.across, (*self._axes[0], 0)) * (1 - 1e-12)  # An outermost column may run along an edge.
        near, far = self._relief.box.passage(starts, np.array([*self._axes[1], 0]))
        far = np.maximum(near, far)
        shares = (_even_steps(self._rows) + 1) / 2
        parts = [np.array([near, far]).T @ np.array([1 - shares, shares])]
        b, c = self._precisions[:, 1].T
        for k, offsets in _peak_offsets(c, 2, self._rows):  # Along a column, a class is a Gaussian of precision c.
            ridge = self._means[k, 1] - b[k] / c[k] * (self.across - self._means[k, 0])
            parts.append(ridge[:, None] + offsets)
        if tracks := _tracks([piece for crease in creases for piece in _rightward_pieces(crease)]):
            parts.append(self._along_creases(np.column_stack([np.interp(self.across, *each.T) for each in tracks])))
        return np.sort(np.clip(np.concatenate(parts, axis=1), near[:, None], far[:, None]), axis=1)

    def _along_creases(self, guides: Floats) -> Floats:
        """Rows on both sides of the guides (columns, k). Those are chords, which a step of Newton's method corrects."""
        places = np.array([np.repeat(self.across, guides.shape[1]), guides.ravel()])
        scores, gradients = self._relief.scores.values_and_gradients(self._axes.T @ places)
        leaders = scores.argsort(axis=0)[-2:]
        second, best = np.take_along_axis(scores, leaders, 0)
        seconds_slope, bests_slope = np.take_along_axis(self._axes[1] @ gradients, leaders, 0)
        lead, slope = best - second, bests_slope - seconds_slope
        is_near = lead < _OFF_CREASE * np.abs(slope)
        exact = places[1] - np.divide(lead, slope, out=np.zeros_like(lead), where=is_near)
        offsets = np.full((len(exact), 1), _CREASE)
        if self._relief.quantity == "posterior":
            stride = math.ceil(2 * len(_VALLEY_STEPS) * guides.shape[1] / _MOST_VALLEY_ROWS)
            nat_length = 1 / np.maximum(np.abs(slope), 1 / _WIDEST_NAT)
            offsets = np.column_stack([offsets, np.outer(nat_length, _VALLEY_STEPS[::-stride])])
        return (exact[:, None] + np.hstack([-offsets, offsets])).reshape(len(self.across), -1)


def _peak_offsets(precisions: Floats, length: float, count: int) -> list[tuple[int, Floats]]:
    """The classes that `count` even nodes over `length` do not serve, each with the offsets of nodes of its own."""
    deviations = [max(precision, _TINY) ** -0.5 for precision in precisions.tolist()]
    steps_a_deviation = [count / length * deviation for deviation in deviations]
    narrow = [k for k, steps in enumerate(steps_a_deviation) if steps < _NARROW]
    share = min(_PEAK_SHARE, _ALL_PEAKS_SHARE / max(len(narrow), 1))
    half = int(min(max(share * count, _FEWEST_PEAK_NODES), _MOST_PEAK_NODES)) // 2
    unserved = [k for k in narrow if steps_a_deviation[k] < half / _PEAK_REACH]
    return [(k, _PEAK_REACH * deviations[k] * _even_steps(2 * half + 1)) for k in unserved]


@lru_cache(maxsize=64)
def _even_steps(count: int) -> Floats:
    """From −1 to 1. Making them anew would cost more than using them."""
    return frozen(np.linspace(-1, 1, count))


def _tracks(pieces: list[Floats]) -> list[Floats]:
    """Rightward pieces (n, 2) strung together where one can follow another, so that few rows serve them all."""
    tracks: list[list[Floats]] = []
    for piece in sorted(pieces, key=lambda piece: piece[0, 0]):
        for track in tracks:
            across, away = (piece[0] - track[-1][-1]).tolist()
            if abs(away) <= _STEEPEST_LINK * across + _CREASE:
                track.append(piece)
                break
        else:
            tracks.append([piece])
    return [np.concatenate(track) for track in tracks]


def _rightward_pieces(curve: Floats) -> list[Floats]:
    """A curve (n, 2) cut where it turns back, with each piece in the order of its first coordinate."""
    rightward = np.diff(curve[:, 0]) > 0
    turns = [0, *(np.flatnonzero(rightward[1:] != rightward[:-1]) + 1).tolist(), len(rightward)]
    return [curve[start : end + 1][:: 1 if rightward[start] else -1] for start, end in pairwise(turns)]
