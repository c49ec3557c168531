"""Where to evaluate a landscape: evenly, and closely on narrow hills, along creases and in steep valleys.

*Places* are (across, away) on the floor, in local units.
"""

from itertools import pairwise

import numpy as np

from gdengine.basics import Floats, lazy
from gdengine.landscape.relief import Relief

_PEAK_REACH = 4  # deviations on each side of a narrow class's mean, over which it has nodes of its own
_PEAK_SHARE = 0.2  # of the number of even rows, on each of those sides
_NARROW, _NARROW_STEPS = 0.08, 2.5  # a class is narrow if its deviation is under so many local units, or even steps
_CREASE = 2e-5  # local units between a crease and the node on either side of it
_OFF_CREASE = 0.02  # local units; a place that is further from a crease belongs to none
_VALLEY_STEPS = np.array([0.5, 1.1, 1.8, 2.7, 4.0, 6.5])  # in nats of log odds: nodes up each side of a valley
_MOST_VALLEY_ROWS = 240  # more valleys than these rows serve get fewer each


class Grid:
    """About `columns` × `rows` nodes. `axes` holds the directions across and away, by rows."""

    def __init__(self, relief: Relief, axes: Floats, columns: int, rows: int) -> None:
        self._relief, self._axes, self._columns, self._rows = relief, axes, columns, rows
        whiteners = relief.scores.whiteners @ axes.T
        self._means, self._precisions = relief.scores.means @ axes.T, whiteners.swapaxes(1, 2) @ whiteners
        self._peak_steps = np.linspace(-_PEAK_REACH, _PEAK_REACH, 2 * int(_PEAK_SHARE * rows) + 1)
        self._narrow = max(_NARROW, _NARROW_STEPS * 2 / rows)

    @lazy
    def across(self) -> Floats:
        """(columns,), rising. Every corner of the floor has a column."""
        corners = self._relief.box.half[:2] * np.array([(1, 1), (1, -1), (-1, 1), (-1, -1)]) @ self._axes[0]
        reach = corners.max()
        parts = [np.linspace(-reach, reach, self._columns), corners]
        for mean, ((a, b), (_, c)) in zip(self._means, self._precisions, strict=True):
            precision = a - b * b / c if c > 0 else a  # of the marginal across
            if precision * (self._narrow / 2) ** 2 > 1:  # columns are closer than rows
                parts.append(mean[0] + self._peak_steps / np.sqrt(precision))
        return np.unique(np.clip(np.concatenate(parts), -reach, reach))

    def away(self, creases: list[Floats]) -> Floats:
        """(columns, rows), rising along each column from one edge of the floor to the other.

        Every row is a continuous curve across the columns, so that cells follow ridges and the `creases`.
        """
        starts = np.outer(self.across, (*self._axes[0], 0)) * (1 - 1e-12)  # an outermost column may run along an edge
        near, far = self._relief.box.passage(starts, np.array([*self._axes[1], 0]))
        far = np.maximum(near, far)
        parts = [np.linspace(near, far, self._rows, axis=1)]
        for mean, (_, (b, c)) in zip(self._means, self._precisions, strict=True):
            if c * self._narrow**2 > 1:  # along a column, the class is a Gaussian of precision c
                ridge = mean[1] - b / c * (self.across - mean[0])
                parts.append(ridge[:, None] + self._peak_steps / np.sqrt(c))
        if guides := [np.interp(self.across, *piece.T) for crease in creases for piece in _rightward_pieces(crease)]:
            parts.append(self._along_creases(np.column_stack(guides)))
        return np.sort(np.clip(np.concatenate(parts, axis=1), near[:, None], far[:, None]), axis=1)

    def _along_creases(self, guides: Floats) -> Floats:
        """Rows on both sides of the guides (columns, k). Those are chords, which a step of Newton's method corrects."""
        places = np.array([np.repeat(self.across, guides.shape[1]), guides.ravel()])
        scores, gradients = self._relief.scores.values_and_gradients(self._axes.T @ places)
        leaders = scores.argsort(axis=0)[-2:]
        lead, slope = (
            np.diff(np.take_along_axis(each, leaders, 0), axis=0)[0] for each in (scores, self._axes[1] @ gradients)
        )
        is_near = lead < _OFF_CREASE * np.abs(slope)
        exact = places[1] - np.divide(lead, slope, out=np.zeros_like(lead), where=is_near)
        offsets = np.full((len(exact), 1), _CREASE)
        if self._relief.quantity == "posterior":
            stride = -(-2 * len(_VALLEY_STEPS) * guides.shape[1] // _MOST_VALLEY_ROWS)
            nat_length = 1 / np.maximum(np.abs(slope), 1 / self._narrow)
            offsets = np.column_stack([offsets, np.outer(nat_length, _VALLEY_STEPS[::-stride])])
        return (exact[:, None] + np.hstack([-offsets, offsets])).reshape(len(self.across), -1)


def _rightward_pieces(curve: Floats) -> list[Floats]:
    """A curve (n, 2) cut where it turns back, with each piece in the order of its first coordinate."""
    rightward = np.diff(curve[:, 0]) > 0
    turns = [0, *(np.flatnonzero(rightward[1:] != rightward[:-1]) + 1).tolist(), len(rightward)]
    return [curve[start : end + 1][:: 1 if rightward[start] else -1] for start, end in pairwise(turns)]
