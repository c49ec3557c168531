"""The part of feature space on show, and the direction from which it is seen."""

import math
from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike

from gdengine.core.types import Floats, lazy
from gdengine.problem.analysis import Analysis

Triple = tuple[float, float, float]

_REACH = 3  # deviations on each side of a mean
_POOLED_REACH = 1.5  # deviations of the widest class, since a pooled matrix may widen the others
_FLATTEST = 0.6  # With equal scales, no side is shorter than this share of the longest.


@dataclass(frozen=True)
class Box:
    """The part of three features' space on show.

    *Local* coordinates are 0 at its centre, and run from −1 to 1 along the side that looks longest.
    """

    low: Triple
    high: Triple
    equal_scales: bool = True

    @lazy
    def centre(self) -> Floats:
        """(3,), in data units."""
        return np.add(self.low, self.high) / 2

    @lazy
    def scale(self) -> Floats:
        """(3,): one local unit, in each feature's own units."""
        halves: Floats = np.subtract(self.high, self.low) / 2
        return np.full(3, halves.max()) if self.equal_scales else halves

    @lazy
    def half(self) -> Floats:
        """(3,): the upper corner, in local coordinates."""
        return np.subtract(self.high, self.low) / 2 / self.scale

    def span(self, axis: int) -> tuple[float, float]:
        """The lowest and the highest value that an axis shows."""
        return self.low[axis], self.high[axis]

    def to_local(self, points: ArrayLike) -> Floats:
        """(…, 3) → (…, 3): (x − centre) / scale."""
        return np.asarray((np.asarray(points) - self.centre) / self.scale)

    def to_data(self, local: Floats) -> Floats:
        """(…, 3) → (…, 3): centre + local · scale."""
        return self.centre + local * self.scale

    def passage(self, local: Floats, direction: Floats) -> tuple[Floats, Floats]:
        """The t at which each line local + t·direction enters and leaves. It misses if it leaves first."""
        step = np.where(np.abs(direction) < 1e-12, 1e-12, direction)[:, None]
        middle, reach = np.divide(local.T, -step, order="C"), self.half[:, None] / np.abs(step)
        return (middle - reach).max(axis=0), (middle + reach).min(axis=0)


def box_around(analysis: Analysis, equal_scales: bool, overshoot: float = math.inf) -> Box:
    """A box whose limits are round numbers, around every class and test row. The priors and the case do not move it.

    The Gaussians take it at most `overshoot` times the range of the points beyond those.
    """
    gaussians = [*analysis.true_gaussians.values(), *(member.own for member in analysis.members)]
    if not gaussians:
        return Box((-4, -4, -4), (4, 4, 4))
    means, deviations = np.array([(each.mean, each.deviations) for each in gaussians]).transpose(1, 0, 2)
    reaches = np.maximum(_REACH * deviations, _POOLED_REACH * deviations.max(axis=0))
    ends = analysis.point_bounds()
    corners = np.vstack([means - reaches, means + reaches, *ends])
    if ends and overshoot < math.inf:
        margin = overshoot * np.ptp(ends, axis=0)
        corners = corners.clip(np.min(ends, axis=0) - margin, np.max(ends, axis=0) + margin)
    middles, spans = (corners.max(axis=0) + corners.min(axis=0)) / 2, np.ptp(corners, axis=0)
    longest = spans.max() or 8.0
    spans = np.maximum(spans, _FLATTEST * longest) if equal_scales else np.where(spans > 0, spans, longest)
    low, high = zip(*map(_rounded, middles.tolist(), np.maximum(spans, 1e-12 * np.abs(middles)).tolist()), strict=True)
    return Box(low, high, equal_scales)


def _rounded(middle: float, span: float) -> tuple[float, float]:
    power = 10.0 ** math.floor(math.log10(span / 6))
    step = max(digit * power for digit in (1, 2, 5) if digit == 1 or digit * power <= span / 6)
    return step * math.floor((middle - span / 2) / step + 1e-6), step * math.ceil((middle + span / 2) / step - 1e-6)


def eye_axes(azimuth: float, elevation: float) -> Floats:
    """(3, 3), by rows: to the right, up and towards the viewer, in local coordinates. The angles are in degrees."""
    a, e = math.radians(azimuth), math.radians(elevation)
    right, towards = (-math.sin(a), math.cos(a), 0), (math.cos(e) * math.cos(a), math.cos(e) * math.sin(a), math.sin(e))
    return np.array([right, (-math.sin(e) * math.cos(a), -math.sin(e) * math.sin(a), math.cos(e)), towards])
