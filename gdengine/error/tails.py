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
    """P(Q ≤ t) and P(Q > t), (n,) each."""

    below: Floats
    above: Floats


class _Paths(NamedTuple):
    """A hyperbola for each threshold. Every field is a column (n, 1)."""

    threshold: Floats
    saddle: Floats
    height: Floats  # K(s) − ts at the saddle
    width: Floats  # of the integrand's peak there
    side: Floats  # 1 to bend right, −1 to bend left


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

    def cumulants(self, s: NDArray[Any]) -> NDArray[Any]:
        """K at a 2-D array of real or complex arguments."""
        room = 1 - 2 * self.curvature[:, None, None] * s
        logs = np.log(np.abs(room)).sum(axis=0)
        if np.iscomplexobj(s):  # several times faster than the complex logarithm
            logs = logs + 1j * np.arctan2(room.imag, room.real).sum(axis=0)
        pulls = (self.linear[:, None, None] + self.square[:, None, None] * s) / room
        return s * (self.constant + pulls.sum(axis=0)) - 0.5 * logs

    def tails(self, thresholds: Floats) -> Tails:
        """Both tails at finite thresholds (n,), the smaller of them with relative accuracy."""
        mean = self.constant + float((self.curvature + self.linear).sum())
        upper = thresholds >= mean
        small = np.zeros(len(thresholds))
        if self.curvature.any():
            with np.errstate(all="ignore"):  # Both searches run past where the numbers overflow, and skip that part.
                for side, form, sign in ((upper, self, 1), (~upper, self.negated(), -1)):
                    if side.any():
                        small[side] = _upper_tail(form, sign * thresholds[side])
        elif self.square.any():
            # Q is normal. The first picture may show this error, so it takes erfc from math and not from scipy.
            distances = np.abs(thresholds - mean) / (2 * math.sqrt(self.square.sum()))
            small = np.array([math.erfc(each) / 2 for each in distances])
        return Tails(np.where(upper, 1 - small, small), np.where(upper, small, 1 - small))


def _upper_tail(form: QuadraticForm, thresholds: Floats) -> Floats:
    saddles, heights = _saddles(form, thresholds)
    room = 1 - 2 * form.curvature * saddles[:, None]
    # Under the distribution tilted to the saddle, s·Q is a sum of terms az² + bz.
    a = form.curvature * saddles[:, None] / room
    b_squared = np.abs(2 * form.square * saddles[:, None] / room + 4 * a * form.linear) * saddles[:, None] / room**2
    widths = saddles / np.sqrt(1 + (2 * a * a + b_squared).sum(axis=1))
    # Far out each term drifts linearly, but a nearly normal one has ended the integral before it gets there.
    drifts = np.where(b_squared < _NEARLY_NORMAL * a * a, a + b_squared / (4 * a), 0).sum(axis=1)
    sides = np.where(drifts > 1, 1.0, -1.0)

    integrals, errors = np.zeros(len(thresholds)), np.full(len(thresholds), np.inf)
    bounded = form.curvature.max() <= 0 and not form.square[form.curvature == 0].any()
    top = form.constant + np.where(form.curvature < 0, -form.square / (2 * form.curvature), form.linear).sum()
    pending = np.flatnonzero((heights > _UNDERFLOW) & (thresholds < (top if bounded else np.inf)))
    for turn, step in _ATTEMPTS:
        if not len(pending):
            break
        paths = _Paths(*(each[pending, None] for each in (thresholds, saddles, heights, widths, turn * sides)))
        integral, error = _along_hyperbola(form, paths, step)
        better = error < errors[pending]
        integrals[pending[better]], errors[pending[better]] = integral[better], error[better]
        pending = pending[~(errors[pending] < _ACCURACY * integrals[pending])]
    return np.clip(np.exp(np.minimum(heights, _OVERFLOW)) * integrals, 0, 1)


def _saddles(form: QuadraticForm, thresholds: Floats) -> tuple[Floats, Floats]:
    """Roughly where exp(K(s) − ts)/s is least, and K(s) − ts there, by ever finer grids that stop short of the pole."""
    scale = max(float(np.abs(form.curvature).max()), math.sqrt(form.square.max()))
    pole = 2 * max(float(form.curvature.max()), 0.0)  # K is finite for s < 1/pole
    lowest = -math.log(scale) - _BELOW_SCALE
    highest = min(_ABOVE_SCALE - math.log(min(scale, 1.0)), _NEAR_POLE - math.log(pole) if pole else math.inf)
    low, span, rows = np.full((len(thresholds), 1), lowest), highest - lowest, np.arange(len(thresholds))
    while True:
        grid = low + span * _GRID
        s = 1 / (np.exp(-grid) + pole)
        heights = form.cumulants(s) - thresholds[:, None] * s
        best = np.fmin(heights - np.log(s), np.inf).argmin(axis=1)
        if span < _LAST_SPAN:
            return s[rows, best], heights[rows, best]
        span /= _ZOOM
        low = grid[rows, best, None] - span / 2


def _along_hyperbola(form: QuadraticForm, paths: _Paths, step: float) -> tuple[Floats, Floats]:
    """(n,) each: the integrals in units of exp(height), and an estimate of their errors."""
    threshold, saddle, height, width, side = paths
    across, up = side * width * math.tan(_BEND), 1j * width
    sums = np.zeros((3, len(saddle)))  # of all nodes, of the even ones, and of their sizes
    last = np.full(len(saddle), np.inf)
    live = np.arange(len(saddle))
    for first in range(0, int(_REACH / step), _NODES):
        check_cancelled()
        parameter = step * np.arange(first, first + _NODES)
        cosh, sinh = np.cosh(parameter), np.sinh(parameter)
        s = saddle[live] + across[live] * (cosh - 1) + up[live] * sinh
        terms = np.exp(form.cumulants(s) - threshold[live] * s - height[live])
        terms *= (across[live] * sinh + up[live] * cosh) / s
        sizes = np.fmin(np.abs(terms), np.inf)
        ended = (sizes < _ROUNDING * width[live] / saddle[live]) | (sizes > _DIVERGED)
        beyond = np.logical_or.accumulate(ended, axis=1)
        values = np.where(beyond, 0, terms.imag)
        if first == 0:
            values[:, 0] /= 2
        sums[:, live] += values.sum(axis=1), 2 * values[:, ::2].sum(axis=1), np.abs(values).sum(axis=1)
        done = beyond[:, -1]
        last[live] = sizes[np.arange(len(live)), np.where(done, ended.argmax(axis=1), -1)]
        live = live[~done]
        if not len(live):
            break
    fine, coarse, size = sums * (step / math.pi)
    # Halving the step squares the error, but only once the coarse rule is itself close.
    gap = np.abs(fine - coarse)
    return fine, gap * np.clip(_CAUTION * gap / np.abs(fine), 0, 1) + last + _ROUNDING * size
