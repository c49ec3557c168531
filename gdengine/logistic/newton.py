"""The likelihood of multinomial logistic regression, maximised by Newton's method with a line search.

Separable points have no maximum. So the loss −ln L carries a ridge ½ λ ‖w‖² that is too small to show where the
classes overlap. It makes the answer unique and continuous in the points, and as λ → 0 its boundary tends to the one
with the widest margin (Rosset, Zhu and Hastie, "Margin maximizing loss functions", 2003).

Points are columns. The last class's weights are held at 0, so `free` weights are (c − 1, m).
"""

from typing import NamedTuple

import numpy as np

from gdengine.cancellation import check_cancelled
from gdengine.core.ties import NEGLIGIBLE_EXPONENT
from gdengine.core.types import Floats, Indices

_RIDGE = 1e-7  # λ, for coordinates of unit variance
# Along a separating direction the ridge gives about 1/ln(1/λ) of the loss's curvature, and about λ along any other.
_RIDGE_SHARE = 0.01
_CLEARLY_RIGHT = 0.51  # a posterior that rounding cannot have made out of a tie
_TOLERANCE = 1e-8  # A step that promises less than this share of the loss is the last.
_LEAST_LOSS = 1e-4  # A smaller loss is known only to the digits of this one.
_MOST_STEPS, _MOST_HALVINGS = 200, 100
_EXPONENTIAL_FALL = 0.57  # In a full step a quadratic loss falls by ½ of its slope, an exponential one by 1 − 1/e.
_LONG_STEP = 2.0
_ROUNDING = 1e-14  # The Hessian's diagonal grows by this share, so that rounding leaves it positive definite.
_BLOCK = 1 << 17  # numbers handled at a time, so that the work stays in the processor's cache
_FEWEST_ROWS = 1024
_MANY_POINTS, _THINNING = 20_000, 10  # With more points, the fit starts from the fit to every tenth.


class Fit(NamedTuple):
    """The weights of greatest likelihood."""

    weights: Floats  # (c, m)
    is_unbounded: bool  # whether only the ridge keeps them finite
    is_perfect: bool  # whether each point's own class is likelier than all others together


class _State(NamedTuple):
    free: Floats
    loss: float
    posteriors: Floats  # (c, n)
    falls_exponentially: bool = False  # judging by the step that led here


def maximise_likelihood(columns: Floats, labels: Indices, start: Floats) -> Fit:
    """Fit `labels` (n,) from `columns` (m, n), which are standardised and of full rank. `start` is (c, m)."""
    from scipy.linalg.lapack import dposv, dpotrs

    if len(labels) > _MANY_POINTS:
        start = maximise_likelihood(columns[:, ::_THINNING].copy(), labels[::_THINNING], start).weights
    loss = _Loss(columns, labels, len(start))
    state = loss.at(start[:-1] - start[-1])
    if state.loss > len(labels) * np.log(len(start)):  # The start is worse than zero weights.
        state = loss.at(np.zeros_like(state.free))
    for _ in range(_MOST_STEPS):
        gradient, hessian = loss.derivatives(state)
        factor, solution, _ = dposv(hessian, gradient)
        step, slope = -solution.reshape(state.free.shape), float(gradient @ solution)
        if slope <= _TOLERANCE * max(state.loss, _LEAST_LOSS):
            state = state._replace(free=state.free + step)
            break
        before, state = state, _line_search(loss, state, step, slope)
        if state is before:
            break
    ridge_share = dpotrs(factor, loss.ridge)[0].trace()
    is_perfect = state.posteriors.take(loss.own).min() > _CLEARLY_RIGHT
    return Fit(np.vstack([state.free, np.zeros(len(columns))]), bool(ridge_share > _RIDGE_SHARE), bool(is_perfect))


def _line_search(loss: "_Loss", state: _State, step: Floats, slope: float) -> _State:
    """A state of lower loss along `step`, or the same one if rounding hides every gain.

    Between separable classes a full step adds only 1 to the log odds. So while the loss falls like an exponential,
    a longer one is tried first.
    """
    if state.falls_exponentially:
        trial = loss.at(state.free + _LONG_STEP * step)
        if state.loss - trial.loss > _EXPONENTIAL_FALL * slope:
            return trial._replace(falls_exponentially=True)
    for _ in range(_MOST_HALVINGS):
        trial = loss.at(state.free + step)
        if trial.loss < state.loss:
            return trial._replace(falls_exponentially=state.loss - trial.loss > _EXPONENTIAL_FALL * slope)
        step = step / 2
    return state


class _Loss:
    """−ln L and the ridge."""

    def __init__(self, columns: Floats, labels: Indices, classes: int) -> None:
        width, count = columns.shape
        self._columns, self._classes = columns, classes
        self._targets = labels == np.arange(classes - 1)[:, None]
        self.own = labels * count + np.arange(count)  # where each point's own class stands in a flat (c, n) array
        # The ridge is on the weights less their mean over the classes, so that it favours none of them.
        centring = _RIDGE * (np.eye(classes - 1) - 1 / classes)
        self.ridge = (centring[:, None, :, None] * np.eye(width)[:, None]).reshape(len(centring) * width, -1)
        rows = max(_BLOCK // len(self.ridge), _FEWEST_ROWS)
        self._blocks = [slice(first, first + rows) for first in range(0, count, rows)]

    def at(self, free: Floats) -> _State:
        check_cancelled()
        scores = np.zeros((self._classes, self._columns.shape[1]))
        np.matmul(free, self._columns, out=scores[:-1])
        scores -= scores.max(axis=0)
        own = scores.take(self.own)
        odds = np.exp(np.maximum(scores, NEGLIGIBLE_EXPONENT, out=scores), out=scores)
        totals = odds.sum(axis=0)
        odds /= totals
        flat = free.ravel()
        return _State(free, float((np.log(totals) - own).sum() + 0.5 * (flat @ self.ridge @ flat)), odds)

    def derivatives(self, state: _State) -> tuple[Floats, Floats]:
        """The gradient Σ (pᵢ − yᵢ) z and the Hessian Σ pᵢ (δᵢⱼ − pⱼ) zzᵀ, over the flattened free weights."""
        free, width = state.free.shape
        gradient, hessian = self.ridge @ state.free.ravel(), self.ridge.copy()
        for block in self._blocks:
            check_cancelled()
            z, p = self._columns[:, block], state.posteriors[:-1, block]
            gradient += ((p - self._targets[:, block]) @ z.T).ravel()
            weighted = p[:, None] * z
            stacked = weighted.reshape(free * width, -1)
            part = -(stacked @ stacked.T)
            # Taken as p − p², the blocks on the diagonal would lose their digits where p is near 1.
            np.einsum("iaib->iab", part.reshape(free, width, free, width))[:] = (weighted * (1 - p)[:, None]) @ z.T
            hessian += part
        hessian.ravel()[:: len(hessian) + 1] *= 1 + _ROUNDING
        return gradient, hessian
