"""The least risk along lines, where boundaries are zeros of sums of exponentials and have no formula."""

import numpy as np

from gdengine.cancellation import check_cancelled
from gdengine.core.ties import RiskTable, first_of, log_sum
from gdengine.core.types import Floats, Indices, Mask
from gdengine.geometry.stretches import Stretches, roots

_NEGLIGIBLE = 60.0  # log-odds past which a class no longer sways a decision
_NOTHING = -1e300  # the logarithm of a zero weight, kept finite so that differences are defined
_BLOCK = 1 << 17  # points × classes × options at a time
_FIRST_CUTS = 5  # points on each line to begin with
_ROUNDS = 64  # of splitting, and of Newton's method
_FULL_ROUNDS = 16  # This bounds the memory of all rounds together.
_CELLS_A_LINE, _SPARE_CELLS = 20, 20_000  # More cells stay unsettled only where risks tie over a whole stretch.


class RiskLines:
    """Lines on which gᵢ − gⱼ = at² + bt + c, given as (lines, classes²) arrays.

    One option beats another where ln Σ savings·eᵍ exceeds ln Σ extra costs·eᵍ. The first sum is above its
    tangent, and the second is convex, so one evaluation proves that a winner holds over a whole step.
    Below, points are the last axis of every array.
    """

    def __init__(self, costs: Floats, a: Floats, b: Floats, c: Floats) -> None:
        classes = len(costs)
        self.lines = len(b)
        self.coefficients = np.stack(np.broadcast_arrays(a, b, c)).reshape(3, -1, classes).transpose(0, 2, 1).copy()
        self.risk_table = RiskTable(costs)
        self.regrets = self.risk_table.regrets
        # savings[k, j, i] is ln of what deciding i rather than j saves when the truth is k.
        self.savings = np.maximum(self.risk_table.log_savings.transpose(0, 2, 1), _NOTHING, order="C")
        self.extras = self.savings.transpose(0, 2, 1).copy()

    def winners(self, low: float, high: float, sliver: Floats | float) -> Stretches:
        """The options of least risk for t from `low` to `high`.

        Crossings are found to well within `sliver`, and shorter stretches may be dropped. A *cell* is an interval
        with known winners at its ends. Each round cuts the unsettled cells in three: closely about the crossing
        if their winners differ, and otherwise evenly.
        """
        slivers = np.broadcast_to(sliver, (self.lines, 1))[:, 0]
        line, t = self._first_cuts(low, high)
        label = self.decide(line, t)
        found = [(line, t, label)]
        cell = (line[1:] == line[:-1]).nonzero()[0]
        line, ends, labels = line[cell], np.stack([t[cell], t[cell + 1]]), np.stack([label[cell], label[cell + 1]])
        for _ in range(_ROUNDS):
            least = slivers[line] + 1e-14 * np.abs(ends[0])
            pending = ends[1] - ends[0] > least
            # More changes of winner than a line can have are rounding noise, and splitting would only add to them.
            changes = np.bincount(line[pending & (labels[0] != labels[1])], minlength=self.lines)
            pending &= changes[line] <= 2 * self.regrets.size
            alike = (pending & (labels[0] == labels[1])).nonzero()[0]
            reach = (ends[1, alike] - ends[0, alike]) / 2
            both = np.tile(line[alike], 2), ends[:, alike].ravel(), labels[:, alike].ravel()
            pending[alike] = ~self._holds(*both, np.concatenate([reach, -reach])).reshape(2, -1).all(axis=0)
            allowed = _CELLS_A_LINE * self.lines + _SPARE_CELLS
            if pending.sum() > allowed or sum(len(part[0]) for part in found) > _FULL_ROUNDS * allowed:
                pending[alike] = False
            if not pending.any():
                break
            line, ends, labels, least = line[pending], ends[:, pending], labels[:, pending], least[pending]
            inner = ends[0] + np.array([[1 / 3], [2 / 3]]) * (ends[1] - ends[0])
            unlike = (labels[0] != labels[1]).nonzero()[0]
            crossing = self._crossing(line[unlike], ends[:, unlike], labels[:, unlike], least[unlike] / 16)
            inner[:, unlike] = np.clip(crossing + np.array([[-0.25], [0.25]]) * least[unlike], *ends[:, unlike])
            decided = self.decide(np.tile(line, 2), inner.ravel()).reshape(2, -1)
            found.append((np.tile(line, 2), inner.ravel(), decided.ravel()))
            line = np.tile(line, 3)
            ends = np.stack([np.concatenate([ends[0], *inner]), np.concatenate([*inner, ends[1]])])
            labels = np.stack([np.concatenate([labels[0], *decided]), np.concatenate([*decided, labels[1]])])
        line, t, label = (np.concatenate(each) for each in zip(*found, strict=True))
        order = np.lexsort((t, line))
        line, t, label = line[order], t[order], label[order]
        rough = Stretches.merged(line, (t + np.roll(t, 1)) / 2, label, low, high)
        kept = rough.end - rough.start > slivers[rough.line]
        return Stretches.merged(rough.line[kept], rough.start[kept], rough.label[kept], low, high)

    def decide(self, line: Indices, t: Floats) -> Indices:
        """(n,) lines and positions on them → (n,): the option of least risk."""
        odds = self._odds(line, t)[0]
        # A boundary is drawn down the middle of the band of ties, which a deep zoom makes wider than a pixel.
        return first_of(self.risk_table.tied_for_least(odds - odds.max(axis=0), tolerance=0))

    def _first_cuts(self, low: float, high: float) -> tuple[Indices, Floats]:
        """Finite ends, past which nothing changes, and a few points between."""
        ends = np.tile([low, high], (self.lines, 1))
        if not np.isfinite(ends).all():
            a, b, c = self.coefficients
            far = np.abs([roots(a, b, c + level) for level in (-_NEGLIGIBLE, _NEGLIGIBLE)])
            far = np.where(far < 1e100, far, 0).max(axis=(0, 1, 2)).reshape(self.lines, -1).max(axis=1)
            far = far[:, None] + np.abs(ends[np.isfinite(ends)]).max(initial=1e-100) * 2
            ends = np.clip(ends, -far, far)
        t = ends[:, :1] + np.linspace(0, 1, _FIRST_CUTS) * (ends[:, 1:] - ends[:, :1])
        return np.arange(self.lines).repeat(_FIRST_CUTS), t.ravel()

    def _odds(self, line: Indices, t: Floats) -> tuple[Floats, Floats, Floats]:
        """The likeliest class's g subtracted from each, as the coefficients of 1, s and s² at t + s."""
        check_cancelled()  # Every round of every loop comes here.
        row = line * len(self.regrets)
        a, b, c = self.coefficients.take(row, axis=2)
        a, b, c = -self.coefficients.take(row + ((a * t + b) * t + c).argmin(axis=0), axis=2)
        slope = a * t + b
        return slope * t + c, slope + a * t, a

    def _holds(self, line: Indices, t: Floats, label: Indices, step: Floats) -> Mask:
        """Whether `label`, which wins at t, provably wins up to t + step."""
        holds, size = np.empty(len(t), dtype=bool), _BLOCK // self.regrets.size + 1
        for start in range(0, len(t), size):
            part = slice(start, start + size)
            holds[part] = self._few_hold(line[part], t[part], label[part], step[part])
        return holds

    def _few_hold(self, line: Indices, t: Floats, label: Indices, step: Floats) -> Mask:
        odds, slope, bend = (each[:, None] for each in self._odds(line, t))
        slope, bend = slope * step, bend * step**2
        saved, weights = log_sum(odds + self.savings.take(label, axis=2))
        growth = slope - (weights * slope).sum(axis=0) + np.maximum(bend - (weights * bend).sum(axis=0), 0)
        exponents = odds + self.extras.take(label, axis=2) - saved + growth
        spent = np.exp(np.maximum(exponents, -50)).sum(axis=0)
        spent[label, np.arange(len(t))] = 0
        return np.asarray(spent.max(axis=0) <= 1 + 1e-14)

    def _crossing(self, line: Indices, ends: Floats, labels: Indices, tolerance: Floats) -> Floats:
        """Where the winners at the two ends tie, by Newton's method kept inside its bracket."""
        sides = np.stack([self.savings[:, labels[1], labels[0]], self.extras[:, labels[1], labels[0]]], axis=1)
        (low, high), t, active = ends, ends.mean(axis=0), np.arange(len(line))
        result = t.copy()
        for _ in range(_ROUNDS):
            odds, slope, _bend = self._odds(line[active], t)
            sums, weights = log_sum(odds[:, None] + sides.take(active, axis=2))
            lead = sums[0] - sums[1]
            low, high = np.where(lead > 0, t, low), np.where(lead > 0, high, t)
            guess = t - lead / ((weights[:, 0] - weights[:, 1]) * slope).sum(axis=0)
            result[active] = guess = np.where((low <= guess) & (guess <= high), guess, (low + high) / 2)
            moving = np.abs(guess - t) > tolerance[active]
            if not moving.any():
                break
            active, t, low, high = active[moving], guess[moving], low[moving], high[moving]
        return result
