"""Confusion matrices in one to three dimensions, from lines through each class's mean.

Whitened, the mass between two points of such a line has a closed form, so only the directions are integrated.
"""

import math
from collections.abc import Sequence

import numpy as np

from gdengine.basics import Floats, Indices
from gdengine.classifier import Classifier
from gdengine.error.quadrature import integrate_angles
from gdengine.error.tails import normal_tail
from gdengine.error.tangents import Frames
from gdengine.gaussian import Gaussian
from gdengine.geometry.lines import winners_along

_BLOCK = 1 << 16  # lines × classes², at a time
_REACH = 38.0  # standard deviations; the mass beyond is below the smallest float


def ray_confusion(classifier: Classifier, truths: Sequence[Gaussian]) -> Floats:
    """(c, c + 1): P(decide i | truth k), the last column for rejecting. Every Gaussian must have full rank."""
    rays = _Rays(classifier, truths)
    classes = np.arange(len(truths))
    if classifier.dimension == 1:
        masses = rays.on_lines(classes, rays.axes[:, :, 0])
    else:
        masses = rays.in_planes(classes, rays.axes) if classifier.dimension == 2 else rays.in_space()
    return masses / masses.sum(axis=1, keepdims=True)


def rays_are_affordable(classifier: Classifier) -> bool:
    """Whether `ray_confusion` takes seconds at most. Its work grows like c⁴, and general losses make lines dearer."""
    in_plane, in_space = (12, 4) if classifier.shifts is None else (24, 10)
    return classifier.dimension == 1 or len(classifier) <= (in_plane if classifier.dimension == 2 else in_space)


class _Rays:
    """Each method gives (m, c + 1) masses by decision, for m figures through the means of `classes`."""

    def __init__(self, classifier: Classifier, truths: Sequence[Gaussian]) -> None:
        self.classifier = classifier
        self.means = np.array([truth.mean for truth in truths])
        self.axes = np.array([truth.colourer for truth in truths])

    def on_lines(self, classes: Indices, directions: Floats) -> Floats:
        step = _BLOCK // len(self.classifier) ** 2 + 1
        parts = (slice(start, start + step) for start in range(0, len(classes), step))
        return np.vstack([self._on_few_lines(classes[part], directions[part]) for part in parts])

    def _on_few_lines(self, classes: Indices, directions: Floats) -> Floats:
        width = len(self.classifier) + 1
        stretches = winners_along(self.classifier, self.means[classes], directions, -_REACH, _REACH)
        start, end = stretches.start, stretches.end
        before, after = (_beyond(np.abs(each), self.classifier.dimension) for each in (start, end))
        masses = np.where((start < 0) & (end > 0), 1 - before - after, np.abs(before - after))
        cells = stretches.line * width + stretches.label % width
        return np.bincount(cells, masses, len(classes) * width).reshape(-1, width).astype(np.float64, copy=False)

    def in_planes(self, classes: Indices, axes: Floats) -> Floats:
        """`axes` is (m, d, 2). In space the planes share their first axis, and count by the wedge that they sweep."""
        flat = self.classifier.dimension == 2

        def integrand(which: Indices, angles: Floats) -> Floats:
            cos, sin = np.cos(angles)[:, None], np.sin(angles)[:, None]
            masses = self.on_lines(classes[which], axes[which, :, 0] * cos + axes[which, :, 1] * sin)
            return masses / np.pi if flat else masses * sin / 2

        breaks = Frames(self.classifier, self.means[classes], axes).touching_lines()
        tolerance, order, panels = (1e-9, 16, 16) if flat else (7e-7, 12, 2)
        return integrate_angles(integrand, breaks, lambda masses: _allowed(masses, classes, tolerance), order, panels)

    def in_space(self) -> Floats:
        def integrand(which: Indices, angles: Floats) -> Floats:
            axes = self.axes[which]
            second = axes[:, :, 1] * np.cos(angles)[:, None] + axes[:, :, 2] * np.sin(angles)[:, None]
            return self.in_planes(which, np.stack([axes[:, :, 0], second], axis=2)) / np.pi

        classes = np.arange(len(self.means))
        breaks = Frames(self.classifier, self.means, self.axes).touching_planes()
        return integrate_angles(integrand, breaks, lambda masses: _allowed(masses, classes, 1e-6), 12, 2)


def _allowed(masses: Floats, classes: Indices, tolerance: float) -> Floats:
    """The tolerance, tightened for a class that is seldom mistaken so that its error keeps a few digits."""
    right = np.arange(masses.shape[1]) == classes[:, None]
    mistaken = np.where(right, 0, masses).sum(axis=1, keepdims=True)
    return np.where(right, tolerance, np.clip(1e-3 * mistaken, 1e-300, tolerance))


def _beyond(radii: Floats, dimension: int) -> Floats:
    """Half of P(‖z‖ > r) for a standard normal z."""
    if dimension == 2:
        return 0.5 * np.exp(-0.5 * radii**2)
    return normal_tail(radii) + (dimension == 3) * radii * np.exp(-0.5 * radii**2) / math.sqrt(2 * math.pi)
