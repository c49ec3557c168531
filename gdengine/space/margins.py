"""By how much one decision beats another inside a box, and grids on which to look for their ties."""

from dataclasses import dataclass

import numpy as np

from gdengine.cancellation import check_cancelled
from gdengine.classifier import DecisionRule
from gdengine.core.ties import RiskTable, log_sum
from gdengine.core.types import Floats, Indices, Mask
from gdengine.geometry.comparisons import Comparisons, subsets
from gdengine.scores import QuadraticScores
from gdengine.space.box import Box

_GRADING = 1.35  # the power by which nodes gather near a quadric's planes of symmetry, where waists and tips are
_NEVER = -1e200  # stands for ln 0
_FLAT = 1e-9  # A quadratic term this small against its form's largest is rounding.
_OVERHANG = 1.001  # Grids reach a little past the box, so that its sides cut every sheet.
_CLEARANCE = 1.02  # Grids reach a little past a closed sheet.
_LEAST_LOG_ODDS = -700  # Its exponential is still a normal float.
_STEP = 1e-5  # of a finite difference, in local units
_CLASS_RADIUS = 4  # deviations on each side of a mean that get extra nodes


@dataclass(frozen=True, eq=False)
class Grids:
    """A grid for each pair of options. Node (a, b, c) is at (ticks[0, a], ticks[1, b], ticks[2, c]) @ axes."""

    axes: Floats  # (pairs, 3, 3)
    ticks: Floats  # (pairs, 3, n)
    ahead: Mask  # (pairs, n, n, n): the earlier option is the better
    wanted: Mask | None = None  # the cells worth meshing

    def nodes(self, flat: Indices) -> tuple[Indices, Floats]:
        """(n,) flat indices into `ahead` → the pair (n,) and the local position (n, 3) of each node."""
        pair, *steps = np.unravel_index(flat, self.ahead.shape)
        along = np.column_stack([self.ticks[pair, axis, step] for axis, step in enumerate(steps)])
        return pair, np.einsum("na,nab->nb", along, self.axes.take(pair, axis=0))


class QuadricMargins:
    """Every margin is a quadratic, pᵀFp with p = (1, x) in local coordinates.

    `pairs` (2, p) lists the pairs of the `count` options, `forms` (p, 4, 4) their F; `flat` if all are planes.
    """

    def __init__(self, comparisons: Comparisons, box: Box) -> None:
        self.count, self.box = len(comparisons.labels), box
        self.pairs = subsets(self.count, 2)
        forms = comparisons.forms(np.column_stack([box.centre, np.diag(box.scale)])[:, :, None])[..., 0]
        forms = forms + forms.transpose(0, 2, 1)
        forms[~forms.any(axis=(1, 2)), 0, 0] = 1  # The first of two identical classes wins.
        self.forms: Floats = forms / np.abs(forms).max(axis=(1, 2), keepdims=True, initial=0)
        self.flat = bool(np.abs(self.forms[:, 1:, 1:]).max(initial=0) < _FLAT)
        table = np.zeros((self.count, self.count, 4, 4))
        table[tuple(self.pairs)] = self.forms
        self._table = (table - table.transpose(1, 0, 2, 3)).reshape(-1, 4, 4)

    def at(self, first: Indices, second: Indices | int, points: Floats) -> tuple[Floats, Floats]:
        """(n, 3) points → the lead (n,) of option `first` over `second` at each, and its gradient (n, 3)."""
        check_cancelled()
        forms = self._table.take(first * self.count + second, axis=0)
        pulled = np.einsum("nab,nb->na", forms[:, :, 1:], points) + forms[:, 0]
        return pulled[:, 0] + np.einsum("na,na->n", pulled[:, 1:], points), 2 * pulled[:, 1:]

    def grids(self, n: int) -> Grids:
        """Grids of n³ nodes along each quadric's own axes, with nodes on its planes of symmetry.

        The margin then only rises or only falls along each edge, so no piece is too small or thin to be found.
        """
        curvatures, vectors = np.linalg.eigh(self.forms[:, 1:, 1:])
        axes = vectors.transpose(0, 2, 1)
        a, b, c = curvatures[..., None], 2 * axes @ self.forms[:, 1:, :1], self.forms[:, :1, :1]
        reach = _OVERHANG * (np.abs(axes) @ self.box.half)[..., None]
        bent = np.abs(b) < 2 * np.abs(a) * reach
        turn = np.where(bent, -b / np.where(bent, 2 * a, 1), 0)
        # Where the margin turns, the surface reaches only as far as the other two axes can make up for.
        ends = np.concatenate([-reach, turn, reach], axis=2)
        terms = (a * ends + b) * ends
        least, most = terms.min(axis=2, keepdims=True), terms.max(axis=2, keepdims=True)
        others = np.where(a > 0, least.sum(axis=1, keepdims=True) - least, most.sum(axis=1, keepdims=True) - most)
        squares = -(c + others + terms[..., 1:2]) / np.where(bent, a, 1)
        radius = np.where(bent, _CLEARANCE * np.sqrt(np.maximum(squares, 0)), np.inf)
        below, above = np.minimum(turn + reach, radius), np.minimum(reach - turn, radius)
        middle = np.clip(np.round((n - 1) * below / (below + above + 1e-300)), 1, n - 2)
        steps = np.arange(n) - middle
        shares = np.abs(steps) / np.where(steps < 0, middle, n - 1 - middle)
        ticks = turn + np.where(steps < 0, -below, above) * shares ** np.where(bent, _GRADING, 1)
        x, y, z = ((a * ticks + b) * ticks).transpose(1, 0, 2)
        return Grids(axes, ticks, (x[:, :, None] + y[:, None, :] + c)[..., None] > -z[:, None, None, :])


class RiskMargins:
    """Margins for general losses or any scores: ln of what the first option saves, less ln of what the second does."""

    flat = False

    def __init__(self, rule: DecisionRule, costs: Floats, box: Box) -> None:
        self.count, self.box = costs.shape[1], box
        self.pairs = subsets(self.count, 2)
        self._rule, self._scores_at = rule, self._by_differences
        if isinstance(rule.scores, QuadraticScores):
            self._scores_at = rule.scores.rescaled(box.centre, box.scale).values_and_gradients
        table = RiskTable(costs)
        self._regrets, self._log_savings = table.regrets, np.maximum(table.log_savings, _NEVER)

    def at(self, first: Indices, second: Indices | int, points: Floats) -> tuple[Floats, Floats]:
        """(n, 3) points → the lead (n,) of option `first` over `second` at each, and its gradient (n, 3)."""
        check_cancelled()
        scores, gradients = self._scores_at(np.ascontiguousarray(points.T))
        sides = np.stack([self._log_savings[:, first, second], self._log_savings[:, second, first]], axis=1)
        (saved, spent), shares = log_sum(scores[:, None] + sides)
        return saved - spent, np.einsum("cn,cdn->dn", shares[:, 0] - shares[:, 1], gradients).T

    def _by_differences(self, points: Floats) -> tuple[Floats, Floats]:
        """The values and gradients of any scores, as `QuadraticScores.values_and_gradients`, by finite differences."""
        steps = _STEP * np.eye(4, 3, k=-1)
        here, *beside = (self._rule.discriminants(self.box.to_data(points.T + step)).T for step in steps)
        return here, np.stack([each - here for each in beside], axis=1) / _STEP

    def grids(self, n: int) -> Grids:
        """One grid for all pairs, with more nodes across each class, so that narrow ones are not missed."""
        half, gaussians = _OVERHANG * self.box.half, self._rule.scores.gaussians
        steps = np.linspace(-_CLASS_RADIUS, _CLASS_RADIUS, 4 * n)[:, None]
        across = [self.box.to_local(each.mean + steps * each.deviations) for each in gaussians]
        # Even marks outnumber those across the classes two to one, and the ticks are quantiles of them all.
        even = np.linspace(-half, half, 2 * len(steps) * max(len(gaussians), 1))
        marks = np.vstack([even, *(np.clip(each, -0.99 * half, 0.99 * half) for each in across)])
        ticks = np.quantile(marks, np.linspace(0, 1, n), axis=0).T
        nodes = self.box.to_data(np.stack(np.meshgrid(*ticks, indexing="ij"), axis=-1).reshape(-1, 3))
        odds = np.exp(np.maximum(self._rule.log_odds(nodes).T, _LEAST_LOG_ODDS))
        risks = (self._regrets.T @ odds).reshape(-1, n, n, n)
        # A cell is skipped for an option that one rival beats at all eight corners.
        beaten = risks[:, None] > risks
        beaten = beaten[:, :, 1:] & beaten[:, :, :-1]
        beaten = beaten[:, :, :, 1:] & beaten[:, :, :, :-1]
        possible = ~np.asarray((beaten[..., 1:] & beaten[..., :-1]).any(axis=1))
        first, second = self.pairs
        axes, all_ticks = np.tile(np.eye(3), (len(first), 1, 1)), np.tile(ticks, (len(first), 1, 1))
        return Grids(axes, all_ticks, risks[first] <= risks[second], possible[first] & possible[second])


Margins = QuadricMargins | RiskMargins
