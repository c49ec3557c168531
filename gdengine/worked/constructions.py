"""What a lecturer draws around a pair of classes, and the ellipse handles that reshape a Gaussian."""

import math
from dataclasses import dataclass

import numpy as np

from gdengine.core.gaussian import Gaussian
from gdengine.core.quadric import Quadric
from gdengine.core.types import SMALLEST_SPREAD, Floats
from gdengine.problem.analysis import Analysis

_FLATTEST = 1e-3  # the smallest ratio of axes that a dragged ellipse may take
_ABOVE_SMALLEST = 1e6  # A dragged axis stays this many times the smallest spread, to leave room for the other axis.
_EXTENT_RADIUS = 3
_ROUND = 1e-6  # An ellipse this close to a circle is one.


@dataclass(frozen=True, eq=False)
class Construction:
    """The points and directions that explain one boundary. Vectors are (d,); what does not apply is None."""

    means: Floats  # (2, d)
    midpoint: Floats
    x0: Floats | None = None  # where a flat boundary wᵀ(x − x₀) = 0 meets the line between the means
    w: Floats | None = None  # μᵢ − μⱼ in case 1, otherwise Σ⁻¹(μᵢ − μⱼ)
    angle: float | None = None  # degrees between the boundary and the line between the means
    vertex: Floats | None = None  # of a parabola


def construct(analysis: Analysis, first: int, second: int, stretch: Floats | None = None) -> Construction:
    """The construction for two members, with x₀ = ½ (μᵢ + μⱼ) − bias · (μᵢ − μⱼ) / (μᵢ − μⱼ)ᵀΣ⁻¹(μᵢ − μⱼ).

    A boundary that losses bend out of shape has no x₀ and no vertex.
    Given a matrix `stretch`, the angle and the vertex are those that the picture has after that map.
    """
    quadric = analysis.boundary(first, second)
    means = np.array([quadric.first.mean, quadric.second.mean])
    is_quadric = analysis.classifier.shifts is not None
    stretch = np.eye(len(means[0])) if stretch is None else stretch
    inverse = np.linalg.inv(stretch).astype(float)
    if is_quadric and quadric.shape == "parabola":
        return Construction(means, quadric.midpoint, vertex=_vertex(quadric, inverse))
    if not is_quadric or quadric.kind != "flat":
        return Construction(means, quadric.midpoint)
    apart = means[0] - means[1]
    normal = quadric.first.precision @ apart
    x0 = quadric.midpoint - quadric.bias * apart / (apart @ normal)
    onward, seen_normal = stretch @ apart / np.linalg.norm(stretch @ apart), normal @ inverse
    along = seen_normal @ onward
    across = np.linalg.norm(seen_normal - along * onward)
    angle = math.degrees(math.atan2(along, across))
    return Construction(means, quadric.midpoint, x0, apart if analysis.covariance_model.spherical else normal, angle)


def _vertex(quadric: Quadric, inverse: Floats) -> Floats:
    """The vertex in the coordinates y for which x = inverse · y, as a point x."""
    values, vectors = np.linalg.eigh(inverse.T @ quadric.W @ inverse)
    curved = int(np.abs(values).argmax())
    across, axis = inverse @ vectors[:, curved], inverse @ vectors[:, 1 - curved]
    gradient, value = quadric.expanded_about(quadric.midpoint)
    step = -(gradient @ across) / (2 * values[curved])
    height = -(value + step * (gradient @ across) / 2) / (gradient @ axis)
    return np.asarray(quadric.midpoint + step * across + height * axis)


def half_axes(gaussian: Gaussian, stretch: Floats) -> Floats:
    """(d, d): the half-axes at r = 1, a row each, that look perpendicular after the map `stretch` (d, d)."""
    seen = stretch @ gaussian.covariance @ stretch.T
    circle = seen[0, 0] * np.eye(len(seen))
    is_round = np.abs(seen - circle).max() <= _ROUND * seen[0, 0]  # Rounding errors must not choose a circle's axes.
    axes = Gaussian(gaussian.mean, circle if is_round else seen).axes
    return np.linalg.solve(stretch, axes.T).T.astype(float)


def reshaped(gaussian: Gaussian, axis: int, tip: Floats, stretch: Floats, spherical: bool) -> Gaussian:
    """The Gaussian of one or two features whose half-axis `axis` ends at `tip`, the other keeping its length."""
    pulled = stretch @ (tip - gaussian.mean)
    length = float(np.linalg.norm(pulled))
    if length < SMALLEST_SPREAD * np.abs(stretch).max() * _ABOVE_SMALLEST:
        return gaussian
    if spherical or gaussian.dimension == 1:
        return Gaussian(gaussian.mean, np.eye(gaussian.dimension) * np.sum((tip - gaussian.mean) ** 2))
    kept = float(np.linalg.norm(stretch @ half_axes(gaussian, stretch)[1 - axis]))
    ratio = min(max(kept / length, _FLATTEST), 1 / _FLATTEST)
    axes = np.linalg.solve(stretch, np.column_stack([pulled, [-pulled[1] * ratio, pulled[0] * ratio]])).T
    return Gaussian(gaussian.mean, axes.T @ axes)


def extent(analysis: Analysis, overshoot: float = math.inf) -> tuple[Floats, Floats] | None:
    """The lowest and highest corners (d,) of the box that holds all points, test rows and each contour r = 3.

    The contours take it at most `overshoot` times the range of the points and means beyond those.
    """
    true = (each for index, each in analysis.true_gaussians.items() if not analysis.problem.is_left_out(index))
    gaussians = [*(member.gaussian for member in analysis.members), *true]
    reaches = [each.mean + sign * _EXTENT_RADIUS * each.deviations for each in gaussians for sign in (-1, 1)]
    held = [*analysis.point_bounds(), *(each.mean for each in gaussians)]
    if not held:
        return None
    low, high = np.min(held + reaches, axis=0), np.max(held + reaches, axis=0)
    if overshoot == math.inf:
        return low, high
    margin = overshoot * np.ptp(held, axis=0)
    return np.maximum(low, np.min(held, axis=0) - margin), np.minimum(high, np.max(held, axis=0) + margin)
