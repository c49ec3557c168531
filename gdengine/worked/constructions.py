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


@dataclass(frozen=True, eq=False)
class Construction:
    """The points and directions that explain one boundary. Vectors are (d,); what does not apply is None."""

    means: Floats  # (2, d)
    midpoint: Floats
    x0: Floats | None = None  # where a flat boundary wᵀ(x − x₀) = 0 meets the line between the means
    w: Floats | None = None  # μᵢ − μⱼ in case 1, otherwise Σ⁻¹(μᵢ − μⱼ)
    angle: float | None = None  # degrees between the boundary and the line between the means
    vertex: Floats | None = None  # of a parabola


def construct(analysis: Analysis, first: int, second: int) -> Construction:
    """The construction for two members, with x₀ = ½ (μᵢ + μⱼ) − bias · (μᵢ − μⱼ) / (μᵢ − μⱼ)ᵀΣ⁻¹(μᵢ − μⱼ).

    A boundary that losses bend out of shape has no x₀ and no vertex.
    """
    quadric = analysis.boundary(first, second)
    means = np.array([quadric.first.mean, quadric.second.mean])
    is_quadric = analysis.classifier.shifts is not None
    if is_quadric and quadric.shape == "parabola":
        return Construction(means, quadric.midpoint, vertex=_vertex(quadric))
    if not is_quadric or quadric.kind != "flat":
        return Construction(means, quadric.midpoint)
    apart = means[0] - means[1]
    normal = quadric.first.precision @ apart
    x0 = quadric.midpoint - quadric.bias * apart / (apart @ normal)
    along = normal @ apart / np.linalg.norm(apart)
    across = np.linalg.norm(normal - along * apart / np.linalg.norm(apart))
    angle = math.degrees(math.atan2(along, across))
    return Construction(means, quadric.midpoint, x0, apart if analysis.covariance_model.spherical else normal, angle)


def _vertex(quadric: Quadric) -> Floats:
    values, vectors = np.linalg.eigh(quadric.W)
    curved = int(np.abs(values).argmax())
    across, axis = vectors[:, curved], vectors[:, 1 - curved]
    gradient, value = quadric.expanded_about(quadric.midpoint)
    step = -(gradient @ across) / (2 * values[curved])
    height = -(value + step * (gradient @ across) / 2) / (gradient @ axis)
    return np.asarray(quadric.midpoint + step * across + height * axis)


def half_axes(gaussian: Gaussian, scale: Floats) -> Floats:
    """(d, d): the half-axes at r = 1, a row each, that look perpendicular when feature k is stretched by scale[k]."""
    return Gaussian(gaussian.mean, gaussian.covariance * np.outer(scale, scale)).axes / scale


def reshaped(gaussian: Gaussian, axis: int, tip: Floats, scale: Floats, spherical: bool) -> Gaussian:
    """The Gaussian of one or two features whose half-axis `axis` ends at `tip`, the other keeping its length."""
    pulled = (tip - gaussian.mean) * scale
    length = float(np.linalg.norm(pulled))
    if length < SMALLEST_SPREAD * scale.max() * _ABOVE_SMALLEST:
        return gaussian
    if spherical or gaussian.dimension == 1:
        return Gaussian(gaussian.mean, np.eye(gaussian.dimension) * np.sum((tip - gaussian.mean) ** 2))
    kept = float(np.linalg.norm(half_axes(gaussian, scale)[1 - axis] * scale))
    ratio = min(max(kept / length, _FLATTEST), 1 / _FLATTEST)
    axes = np.array([pulled, [-pulled[1] * ratio, pulled[0] * ratio]]) / scale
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
