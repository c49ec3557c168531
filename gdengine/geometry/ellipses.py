"""Mahalanobis contours in the plane, as polylines that are true to a fraction of a pixel at any zoom."""

import math
from functools import lru_cache

import numpy as np

from gdengine.core.gaussian import Gaussian
from gdengine.core.types import Floats, View

_SAG = 0.15  # pixels between a chord and its arc
_HUGE = 3  # An ellipse this many times the view's size is cut to the view.
_WIDEST_STEP = 0.5  # radians, so that even a tiny ellipse looks round
_MOST_VERTICES = 2000  # of one arc
_ASLANT = 0.7  # radians from straight ahead, where points and principal axes often lie


@lru_cache(maxsize=64)
def _circle(chords: int) -> Floats:
    return _directions(np.linspace(0, 2 * np.pi, chords + 1))


def _directions(angles: Floats) -> Floats:
    return np.column_stack([np.cos(angles), np.sin(angles)])


def contour(gaussian: Gaussian, radius: float, view: View, size: tuple[float, float]) -> list[Floats]:
    """The pieces (n, 2) of the contour r = `radius` that may show in a view of `size` pixels."""
    x0, x1, y0, y1 = view
    (x, y), (wide, high) = gaussian.mean.tolist(), (radius * gaussian.deviations).tolist()
    if gaussian.rank == 0 or x + wide < x0 or x - wide > x1 or y + high < y0 or y - high > y1:
        return []
    axes = radius * gaussian.colourer.T
    if gaussian.rank == 1:
        return [np.clip(gaussian.mean + np.array([-axes[0], axes[0]]), (x0, y0), (x1, y1))]
    reach = math.hypot(wide * size[0] / (x1 - x0), high * size[1] / (y1 - y0))
    step = min(math.sqrt(8 * _SAG / max(reach, 1e-9)), _WIDEST_STEP)
    if reach < _HUGE * max(size):
        return [gaussian.mean + _circle(8 * math.ceil(math.pi / 4 / step)) @ axes]
    arcs = _visible_angles(gaussian.mean, axes, view)
    angles = [np.linspace(start, end, min(int((end - start) / step) + 2, _MOST_VERTICES)) for start, end in arcs]
    return [gaussian.mean + _directions(each) @ axes for each in angles]


def outer_side(gaussian: Gaussian, others: Floats) -> Floats:
    """(2,): from the mean to a point of the contour r = 1 that faces away from the means `others` (n, 2)."""
    x, y = -gaussian.whiten(others).sum(axis=0)
    angle = math.atan2(y, x) - _ASLANT
    return gaussian.colourer @ (math.cos(angle), math.sin(angle))


def _visible_angles(centre: Floats, axes: Floats, view: View) -> list[tuple[float, float]]:
    """The ranges of t inside the view. Along each feature the ellipse is centre + amplitude · cos(t − phase)."""
    edges = np.reshape(view, (2, 2))
    amplitudes, phases = np.hypot(*axes), np.arctan2(axes[1], axes[0])
    turns = np.arccos(np.clip((edges - centre[:, None]) / amplitudes[:, None], -1, 1))
    cuts = np.unique(np.concatenate([phases[:, None] + turns, phases[:, None] - turns]) % (2 * np.pi))
    cuts = np.append(cuts, cuts[0] + 2 * np.pi)
    middles = centre + _directions((cuts[:-1] + cuts[1:]) / 2) @ axes
    inside = ((middles >= edges[:, 0]) & (middles <= edges[:, 1])).all(axis=1)
    return list(zip(cuts[:-1][inside].tolist(), cuts[1:][inside].tolist(), strict=True))
