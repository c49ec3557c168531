"""The boundary gᵢ = gⱼ of one pair of classes: its coefficients and its shape."""

from dataclasses import dataclass

import numpy as np

from gdengine.core.gaussian import Gaussian, common_axes
from gdengine.core.types import Floats, lazy

TOLERANCE = 1e-6  # In whitened coordinates, a ratio of variances this close to 1 counts as 1.
_NEAR_MEANS = 1e-3  # standard deviations
_LARGE_HEIGHT = 1e3  # nats

# What each kind of quadric is called in one, two and three dimensions.
_NAMES = {
    "flat": ("point", "line", "plane"),
    "parallel": ("two points", "parallel lines", "parallel planes"),
    "crossing": ("", "crossing lines", "crossing planes"),
    "parabolic": ("", "parabola", "parabolic cylinder"),
    "elliptic": ("", "ellipse", "elliptic cylinder"),
    "hyperbolic": ("", "hyperbola", "hyperbolic cylinder"),
}


@dataclass(frozen=True, eq=False)
class Canonical:
    """gᵢ − gⱼ = Σ curvatures·z² + slopes·z + level, with z = to_axes (x − centre).

    Each axis has a curvature or a slope, or neither. What is within the tolerance of zero is zero.
    """

    curvatures: Floats
    slopes: Floats
    level: float
    centre: Floats
    to_axes: Floats


class Quadric:
    """gᵢ − gⱼ = xᵀWx + wᵀx + w₀, where `bias` is ln P(ωᵢ)/P(ωⱼ) plus any shift that losses make.

    `W` = ½ (Σⱼ⁻¹ − Σᵢ⁻¹) is (d, d). `midpoint` (d,) lies between the means, and `spread` (d,) is the smaller of
    the two deviations of each feature.
    """

    def __init__(self, first: Gaussian, second: Gaussian, bias: float) -> None:
        self.first, self.second, self.bias = first, second, bias
        self.midpoint: Floats = (first.mean + second.mean) / 2
        self.spread: Floats = np.minimum(first.deviations, second.deviations)
        self.W: Floats = 0.5 * (second.precision - first.precision)
        self._peak_gap = bias + first.log_peak - second.log_peak

    def expanded_about(self, origin: Floats) -> tuple[Floats, float]:
        """The gradient (d,) and the value at `origin`, computed from centred quantities."""
        half = (self.first.mean - self.second.mean) / 2
        offset = origin - self.midpoint
        pull = (self.first.precision + self.second.precision) @ half
        value = self._peak_gap + half @ self.W @ half + offset @ self.W @ offset + pull @ offset
        return pull + 2 * self.W @ offset, float(value)

    @property
    def w(self) -> Floats:
        """(d,): Σᵢ⁻¹μᵢ − Σⱼ⁻¹μⱼ."""
        return self.expanded_about(np.zeros_like(self.midpoint))[0]

    @property
    def w0(self) -> float:
        """½ (μⱼᵀΣⱼ⁻¹μⱼ − μᵢᵀΣᵢ⁻¹μᵢ) + ½ ln(|Σⱼ|/|Σᵢ|) + bias."""
        return self.expanded_about(np.zeros_like(self.midpoint))[1]

    @lazy
    def canonical(self) -> Canonical:
        """The quadric on the axes that make both matrices diagonal."""
        deviation_ratios, axes = common_axes(self.first, self.second)
        ratios = deviation_ratios**2
        to_axes = axes @ self.second.whitener
        apart = to_axes @ (self.first.mean - self.second.mean)
        curved = np.abs(ratios - 1) > TOLERANCE
        # Where the means themselves nearly coincide, the tolerance shrinks with their distance.
        nearness = min(1.0, float(np.abs(apart).max(initial=0)) / _NEAR_MEANS + TOLERANCE)
        apart[np.abs(apart) <= TOLERANCE * nearness] = 0
        centre = apart * np.where(curved, ratios / np.where(curved, ratios - 1, 1), 0.5)
        heights = 0.5 * centre * apart * curved
        level = self._peak_gap + float(heights.sum())
        # A level that is the small remainder of large heights has fewer digits.
        if abs(level) <= TOLERANCE * max(1.0, float(np.abs(heights).sum()) / _LARGE_HEIGHT):
            level = 0.0
        position = self.second.mean + self.second.colourer @ (axes.T @ centre)
        return Canonical(0.5 * (1 - ratios) * curved, apart * ~curved, level, position, to_axes)

    @lazy
    def kind(self) -> str:
        """The shape without regard to the dimension."""
        form = self.canonical
        up, down = int((form.curvatures > 0).sum()), int((form.curvatures < 0).sum())
        rank, definite = up + down, not (up and down)
        if form.slopes.any():
            paraboloid = "elliptic paraboloid" if definite else "hyperbolic paraboloid"
            return ("flat", "parabolic", paraboloid)[min(rank, 2)]
        if definite:
            if rank == 0 or form.level * (up - down) >= 0:
                return "none"
            return ("parallel", "elliptic", "ellipsoid")[min(rank, 3) - 1]
        if rank == 2:
            return "hyperbolic" if form.level else "crossing"
        if not form.level:
            return "cone"
        return "hyperboloid of one sheet" if form.level * (up - down) < 0 else "hyperboloid of two sheets"

    @lazy
    def shape(self) -> str:
        """The name of the boundary; "none" when one class always wins or the two are identical."""
        d, kind = len(self.midpoint), self.kind
        if d > 3:
            return {"none": "none", "flat": "hyperplane"}.get(kind, "hyperquadric")
        name = _NAMES[kind][d - 1] if kind in _NAMES else kind
        if name in ("ellipse", "ellipsoid"):
            size = self.W.trace() / d
            if np.abs(self.W - size * np.eye(d)).max() <= TOLERANCE * abs(size):
                return "circle" if d == 2 else "sphere"
        return name
