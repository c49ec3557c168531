"""Tail probabilities of a quadratic function of a normal vector (a generalised χ² variable).

With K(s) = ln E[exp(sQ)], the cumulant generating function, inverting the Laplace transform gives

    P(Q > t) = (1/2πi) ∫ exp(K(s) − ts) ds/s

along any path from −i∞ to i∞ that crosses the real axis between 0 and the first pole of K. Ours crosses at the
integrand's saddle, where the integrand is about as large as the answer, so that a tiny tail keeps its digits. It then
bends into the hyperbola

    s(u) = saddle + width · (side · tan(bend) · (cosh u − 1) + i sinh u),

on which the integrand dies out instead of oscillating, and the trapezoidal rule in u converges geometrically. The two
halves of the path are conjugate, so P(Q > t) = (1/π) ∫₀^∞ Im[exp(K(s) − ts) s′(u)/s] du.

For the path through the saddle see S. O. Rice, "Distribution of quadratic forms in normal random variables:
evaluation by numerical integration" (1980), and for the rule L. N. Trefethen and J. A. C. Weideman, "The exponentially
convergent trapezoidal rule" (2014).
"""

import math
from collections.abc import Sequence
from functools import cache
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from gdengine.cancellation import check_cancelled
from gdengine.core.types import Floats

# The search for the saddle runs over v, where s = 1/(exp(−v) + pole). Far from the pole v is ln s.
_BELOW_SCALE = 6  # it starts at s = exp(−6)/scale; the saddle is above about 1/(Q's deviation)
_ABOVE_SCALE = 36  # and ends at exp(36) = 1/ε times that scale, where t is within rounding of Q's greatest value,
_NEAR_POLE = 14  # or within exp(−14) = 1e-6 of the pole, where the tail has long since underflowed
_GRID = np.linspace(0, 1, 33)
_ZOOM = 16  # each grid spans two steps of the one before
_LAST_SPAN = 3  # steps of 0.1 in v are close enough, since any crossing gives the same integral

_BEND = math.pi / 8  # from the vertical; a normal term decays only within π/4 of it
# Far up the path a term az² + bz has shrunk the integrand by exp(−b²/8a²). Past this b²/a² that is exp(−30).
_NEARLY_NORMAL = 8 * 30
_ATTEMPTS = ((1, 0.07), (-1, 0.07), (1, 0.02), (-1, 0.02))  # (bend to the likelier side or not, step in u)
_ACCURACY = 1e-10  # relative; an attempt that reaches it is the last
_REACH = 70.0  # in u; the slowest integrand falls like exp(−u/2), and exp(−35) is rounding
_NODES = 64  # evaluated at a time, and even
_ROUNDING = 1e-15
_DIVERGED = 1e6  # A term this large shows a path that bends to the wrong side.
_CAUTION = 100  # a factor on the estimated error of the trapezoidal rule
_UNDERFLOW, _OVERFLOW = -745, 700  # of exp


class Tails(NamedTuple):
    """P(Q ≤ t) and P(Q > t), (forms, thresholds) each."""

    below: Floats
    above: Floats


class QuadraticForm(NamedTuple):
    """Q with K(s) = constant·s + Σ [(linear·s + square·s²)/(1 − 2·curvature·s) − ½ ln(1 − 2·curvature·s)].

    The arrays are (k,), for k independent terms in standard normal variables z.
    A term az² + bz has curvature a, linear 0 and square b²/2. `linear` lets a term carry a constant of its own,
    which spares a narrow class the cancellation of huge numbers.
    """

    curvature: Floats
    linear: Floats
    square: Floats
    constant: float

    def negated(self) -> "QuadraticForm":
        """−Q."""
        return QuadraticForm(-self.curvature, -self.linear, self.square, -self.constant)

    def plus(self, other: "QuadraticForm") -> "QuadraticForm":
        """The sum with an independent variable."""
        return QuadraticForm(
            np.concatenate([self.curvature, other.curvature]),
            np.concatenate([self.linear, other.linear]),
            np.concatenate([self.square, other.square]),
            self.constant + other.constant,
        )

    @property
    def is_constant(self) -> bool:
        """Whether Q has no variance."""
        return not (self.curvature.any() or self.square.any())

    @property
    def mean(self) -> float:
        """E[Q] = K′(0)."""
        return self.constant + float((self.curvature + self.linear).sum())

    @property
    def deviation(self) -> float:
        """The standard deviation √K″(0), or infinity where that overflows."""
        with np.errstate(over="ignore"):
            variances = 2 * self.square + 2 * self.curvature * (self.curvature + 2 * self.linear)
        return math.sqrt(np.abs(variances).sum())

    def cumulants(self, s: Floats) -> Floats:
        """K at the arguments (1, n)."""
        return _beyond([self], np.zeros(1), np.ones(1)).cumulants(s)


class _Batch(NamedTuple):
    """m forms whose P(Q > 0) is wanted. They go together, since numpy takes as long for one as for a dozen."""

    curvature: Floats  # (k, m, 1), as are the next two
    linear: Floats
    square: Floats
    constant: Floats  # (m, 1)

    def take(self, rows: NDArray[Any]) -> "_Batch":
        return _Batch(self.curvature[:, rows], self.linear[:, rows], self.square[:, rows], self.constant[rows])

    def cumulants(self, s: NDArray[Any]) -> NDArray[Any]:
        """K at real or complex arguments (m, n)."""
        room = 1 - 2 * self.curvature * s
        logs = np.log(np.abs(room)).sum(axis=0)
        if s.dtype.kind == "c":  # This is several times faster than the complex logarithm.
            logs = logs + 1j * np.arctan2(room.imag, room.real).sum(axis=0)
        pulls = (self.linear + self.square * s) / room
        return s * (self.constant + pulls.sum(axis=0)) - 0.5 * logs


class _Paths(NamedTuple):
    """A hyperbola for each form of a batch. Every field is a column (m, 1)."""

    saddle: Floats
    height: Floats  # K at the saddle
    width: Floats  # of the integrand's peak there
    side: Floats  # 1 to bend right, −1 to bend left


def tails_of(forms: Sequence[QuadraticForm], thresholds: Floats) -> Tails:
    """Both tails of forms with as many terms each, at finite thresholds. The smaller has relative accuracy."""
    excess = thresholds - np.array([[each.mean] for each in forms])
    is_upper, small = excess >= 0, np.zeros(excess.shape)
    curved = []
    for row, form in enumerate(forms):
        if form.curvature.any():
            curved.append(row)
        elif form.square.any():
            # Q is normal. The first picture may show this error, so it takes erfc from math and not from scipy.
            small[row] = [math.erfc(abs(each) / (math.sqrt(2) * form.deviation)) / 2 for each in excess[row]]
    if curved and len(thresholds):
        batch = _beyond([forms[row] for row in curved], thresholds, np.where(is_upper[curved], 1.0, -1.0))
        with np.errstate(all="ignore"):  # Both searches run past where the numbers overflow, and skip that part.
            small[curved] = _upper_tails(batch).reshape(len(curved), -1)
    return Tails(np.where(is_upper, 1 - small, small), np.where(is_upper, small, 1 - small))


def _beyond(forms: Sequence[QuadraticForm], thresholds: Floats, signs: Floats) -> _Batch:
    """±(Q − t) for each form and threshold, with `signs` (forms, thresholds)."""
    terms = np.array([(each.curvature, each.linear, each.square) for each in forms])
    curvature, linear, square = terms.transpose(1, 2, 0).repeat(len(thresholds), axis=2)[..., None]
    constants = np.array([[each.constant] for each in forms]) - thresholds
    sign = signs.reshape(-1, 1)
    return _Batch(sign * curvature, sign * linear, square, sign * constants.reshape(-1, 1))


def _upper_tails(batch: _Batch) -> Floats:
    """(m,): P(Q > 0)."""
    curvature, linear, square, constant = batch
    saddles, heights = _saddles(batch)
    reach = saddles / (1 - 2 * curvature * saddles)
    # Under the distribution tilted to the saddle, s·Q is a sum of terms az² + bz.
    a = curvature * reach
    a_squared, b_squared = a * a, np.abs(2 * square * reach + 4 * a * linear) * reach * (reach / saddles)
    widths = saddles / np.sqrt(1 + (2 * a_squared + b_squared).sum(axis=0))
    # Far out each term drifts linearly, but a nearly normal one has ended the integral before it gets there.
    drifts = np.where(b_squared < _NEARLY_NORMAL * a_squared, a + b_squared / (4 * a), 0).sum(axis=0)
    sides = np.where(drifts > 1, 1.0, -1.0)

    unbounded = np.where((curvature > 0) | (square > 0), np.inf, linear)
    greatest = constant + np.where(curvature < 0, -square / (2 * curvature), unbounded).sum(axis=0)
    pending = np.flatnonzero((heights > _UNDERFLOW) & (greatest > 0))
    integrals, errors = np.zeros(len(saddles)), np.full(len(saddles), np.inf)
    for turn, step in _ATTEMPTS:
        if not len(pending):
            break
        paths = _Paths(saddles[pending], heights[pending], widths[pending], turn * sides[pending])
        integral, error = _along_hyperbola(batch.take(pending), paths, step)
        better = error < errors[pending]
        improved = pending[better]
        integrals[improved], errors[improved] = integral[better], error[better]
        pending = pending[~(errors[pending] < _ACCURACY * integrals[pending])]
    return (np.exp(np.minimum(heights[:, 0], _OVERFLOW)) * integrals).clip(0, 1)


def _saddles(batch: _Batch) -> tuple[Floats, Floats]:
    """(m, 1) each: roughly where exp(K(s))/s is least, and K there, by ever finer grids that stop short of the pole."""
    log_scale = np.log(np.maximum(np.abs(batch.curvature), np.sqrt(batch.square)).max(axis=0))
    pole = 2 * batch.curvature.max(axis=0, initial=0.0)  # K is finite for s < 1/pole.
    low = -log_scale - _BELOW_SCALE
    span = np.minimum(_ABOVE_SCALE - np.minimum(log_scale, 0), _NEAR_POLE - np.log(np.abs(pole))) - low
    rows = np.arange(len(low))
    while True:
        grid = low + span * _GRID
        s = 1 / (np.exp(-grid) + pole)
        heights = batch.cumulants(s)
        best = np.fmin(heights - np.log(s), np.inf).argmin(axis=1)
        if not (span >= _LAST_SPAN).any():
            return s[rows, best, None], heights[rows, best, None]
        span = span / _ZOOM
        low = grid[rows, best, None] - span / 2


@cache
def _hyperbola(first: int, step: float) -> tuple[Floats, Floats]:
    """cosh u and sinh u at the next nodes."""
    parameter = step * np.arange(first, first + _NODES)
    return np.cosh(parameter), np.sinh(parameter)


def _along_hyperbola(batch: _Batch, paths: _Paths, step: float) -> tuple[Floats, Floats]:
    """(m,) each: the integrals in units of exp(height), and an estimate of their errors."""
    live = np.arange(len(paths.saddle))
    sums = np.zeros((3, len(live)))  # of all nodes, of the even ones, and of their sizes
    last = np.full(len(live), np.inf)
    for first in range(0, int(_REACH / step), _NODES):
        check_cancelled()
        saddle, height, width, side = paths
        across, up = side * width * math.tan(_BEND), 1j * width
        cosh, sinh = _hyperbola(first, step)
        s = saddle + across * (cosh - 1) + up * sinh
        terms = np.exp(batch.cumulants(s) - height)
        terms *= (across * sinh + up * cosh) / s
        sizes = np.fmin(np.abs(terms), np.inf)
        ended = (sizes < _ROUNDING * width / saddle) | (sizes > _DIVERGED)
        beyond = np.logical_or.accumulate(ended, axis=1)
        values = np.where(beyond, 0, terms.imag)
        if first == 0:
            values[:, 0] /= 2
        sums[:, live] += values.sum(axis=1), 2 * values[:, ::2].sum(axis=1), np.abs(values).sum(axis=1)
        done = beyond[:, -1]
        last[live] = sizes[np.arange(len(live)), np.where(done, ended.argmax(axis=1), -1)]
        if done.all():
            break
        if done.any():
            live, batch, paths = live[~done], batch.take(~done), _Paths(*(each[~done] for each in paths))
    fine, coarse, size = sums * (step / math.pi)
    # Halving the step squares the error, but only once the coarse rule is itself close.
    gap = np.abs(fine - coarse)
    return fine, gap * np.minimum(_CAUTION * gap / np.abs(fine), 1) + last + _ROUNDING * size
