"""Tail probabilities of a quadratic function of a normal vector (a generalised χ² variable).

P(Q > t) = (1/2πi) ∫ exp(K(s) − ts) ds/s, where K is the cumulant generating function. The path crosses the real
axis at the integrand's saddle, so that a tiny tail keeps its digits, and bends into a hyperbola, on which the
integrand dies out instead of oscillating and the trapezoidal rule converges geometrically.
"""

import math
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from gdengine.basics import Floats

_BEND = math.pi / 8  # from the vertical; a normal term decays only within π/4 of it
_ATTEMPTS = ((1, 0.07), (-1, 0.07), (1, 0.02), (-1, 0.02))  # (towards the likelier side or not, step)
_REACH = 70.0  # in the path's parameter; the slowest integrand falls like exp(−parameter/2)
_NODES = 64  # evaluated at a time, and even
_SEARCH = np.linspace(0, 1, 33)

_erfc = np.frompyfunc(math.erfc, 1, 1)


def normal_tail(z: Floats) -> Floats:
    """P(Z > z), without the time that importing scipy takes."""
    return 0.5 * np.asarray(_erfc(z * math.sqrt(0.5)), dtype=np.float64)


class QuadraticForm(NamedTuple):
    """Q with K(s) = constant·s + Σ [(linear·s + square·s²)/(1 − 2·curvature·s) − ½ ln(1 − 2·curvature·s)].

    A term az² + bz has curvature a, linear 0 and square b²/2. `linear` lets a term carry a constant of its own,
    which spares a narrow class the cancellation of huge numbers.
    """

    curvature: Floats
    linear: Floats
    square: Floats
    constant: float

    def negated(self) -> "QuadraticForm":
        return QuadraticForm(-self.curvature, -self.linear, self.square, -self.constant)

    def plus(self, other: "QuadraticForm") -> "QuadraticForm":
        """The sum with an independent variable."""
        curvature, linear, square = np.hstack([self[:3], other[:3]])
        return QuadraticForm(curvature, linear, square, self.constant + other.constant)

    @property
    def is_constant(self) -> bool:
        return not (self.curvature.any() or self.square.any())

    def cumulants(self, s: NDArray[Any]) -> NDArray[Any]:
        """K at a 2-D array of real or complex arguments."""
        room = 1 - 2 * self.curvature[:, None, None] * s
        logs = np.log(np.abs(room)).sum(axis=0)
        if np.iscomplexobj(s):  # several times faster than the complex logarithm
            logs = logs + 1j * np.arctan2(room.imag, room.real).sum(axis=0)
        pulls = (self.linear[:, None, None] + self.square[:, None, None] * s) / room
        return s * (self.constant + pulls.sum(axis=0)) - 0.5 * logs

    def tails(self, thresholds: Floats) -> tuple[Floats, Floats]:
        """P(Q ≤ t) and P(Q > t) at finite thresholds, the smaller of them with relative accuracy."""
        mean = self.constant + float((self.curvature + self.linear).sum())
        upper = thresholds >= mean
        small = np.zeros(len(thresholds))
        if self.curvature.any():
            with np.errstate(all="ignore"):  # both searches run past where the numbers overflow, and skip that part
                for side, form, sign in ((upper, self, 1), (~upper, self.negated(), -1)):
                    if side.any():
                        small[side] = _upper_tail(form, sign * thresholds[side])
        elif self.square.any():
            small = normal_tail(np.abs(thresholds - mean) / math.sqrt(2 * self.square.sum()))
        return np.where(upper, 1 - small, small), np.where(upper, small, 1 - small)


def _upper_tail(form: QuadraticForm, thresholds: Floats) -> Floats:
    saddles, heights = _saddles(form, thresholds)
    room = 1 - 2 * form.curvature * saddles[:, None]
    # Under the distribution tilted to the saddle, s·Q is a sum of terms az² + bz.
    a = form.curvature * saddles[:, None] / room
    b_squared = np.abs(2 * form.square * saddles[:, None] / room + 4 * a * form.linear) * saddles[:, None] / room**2
    widths = saddles / np.sqrt(1 + (2 * a * a + b_squared).sum(axis=1))
    # Far out each term drifts linearly, but a nearly normal one has ended the integral before it gets there.
    drifts = np.where(b_squared < 240 * a * a, a + b_squared / (4 * a), 0).sum(axis=1)
    sides = np.where(drifts > 1, 1.0, -1.0)

    integrals, doubts = np.zeros(len(thresholds)), np.full(len(thresholds), np.inf)
    bounded = form.curvature.max() <= 0 and not form.square[form.curvature == 0].any()
    top = form.constant + np.where(form.curvature < 0, -form.square / (2 * form.curvature), form.linear).sum()
    pending = np.flatnonzero((heights > -745) & (thresholds < (top if bounded else np.inf)))
    for turn, step in _ATTEMPTS:
        if not len(pending):
            break
        path = (each[pending, None] for each in (thresholds, saddles, heights, widths, turn * sides))
        integral, doubt = _along_hyperbola(form, step, *path)
        better = doubt < doubts[pending]
        integrals[pending[better]], doubts[pending[better]] = integral[better], doubt[better]
        pending = pending[~(doubts[pending] < 1e-10 * integrals[pending])]
    return np.clip(np.exp(np.minimum(heights, 700)) * integrals, 0, 1)


def _saddles(form: QuadraticForm, thresholds: Floats) -> tuple[Floats, Floats]:
    """Roughly where exp(K(s) − ts)/s is least, and K(s) − ts there, by ever finer grids that stop short of the pole."""
    scale = max(float(np.abs(form.curvature).max()), math.sqrt(form.square.max()))
    pole = 2 * max(float(form.curvature.max()), 0.0)  # K is finite for s < 1/pole
    low = np.full((len(thresholds), 1), -math.log(scale) - 6)
    high = min(36 - math.log(min(scale, 1.0)), 14 - math.log(pole) if pole else math.inf)
    span, rows = high + math.log(scale) + 6, np.arange(len(thresholds))
    while True:
        grid = low + span * _SEARCH
        s = 1 / (np.exp(-grid) + pole)
        heights = form.cumulants(s) - thresholds[:, None] * s
        best = np.fmin(heights - np.log(s), np.inf).argmin(axis=1)
        if span < 3:
            return s[rows, best], heights[rows, best]
        span /= 16
        low = grid[rows, best, None] - span / 2


def _along_hyperbola(
    form: QuadraticForm, step: float, threshold: Floats, saddle: Floats, height: Floats, width: Floats, side: Floats
) -> tuple[Floats, Floats]:
    """The integrals in units of exp(height), and an estimate of their errors. The arguments are columns."""
    across, up = side * width * math.tan(_BEND), 1j * width
    sums = np.zeros((3, len(saddle)))  # of all nodes, of the even ones, and of their sizes
    last = np.full(len(saddle), np.inf)
    live = np.arange(len(saddle))
    for first in range(0, int(_REACH / step), _NODES):
        parameter = step * np.arange(first, first + _NODES)
        cosh, sinh = np.cosh(parameter), np.sinh(parameter)
        s = saddle[live] + across[live] * (cosh - 1) + up[live] * sinh
        terms = np.exp(form.cumulants(s) - threshold[live] * s - height[live])
        terms *= (across[live] * sinh + up[live] * cosh) / s
        sizes = np.fmin(np.abs(terms), np.inf)
        ended = (sizes < 1e-15 * width[live] / saddle[live]) | (sizes > 1e6)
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
    return fine, gap * np.clip(1e2 * gap / np.abs(fine), 0, 1) + last + 1e-15 * size
