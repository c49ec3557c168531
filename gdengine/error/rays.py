"""Confusion matrices in one to three dimensions, from lines through each class's mean.

Whitened, the mass between two points of such a line has a closed form, so only the directions are integrated.
A standard normal z has a uniform direction and, independently, ‖z‖² ~ χ² on d degrees of freedom. So the mass of a
region is the mean, over the lines through the mean, of the χ² probability of the stretches that lie in it.
"""

from collections.abc import Callable, Sequence
from typing import NamedTuple

import numpy as np

from gdengine.cancellation import check_cancelled
from gdengine.classifier import Classifier
from gdengine.core.gaussian import Gaussian
from gdengine.core.types import Floats, Indices
from gdengine.error.quadrature import integrate_angles
from gdengine.error.tangents import Tangents
from gdengine.geometry.lines import winners_along

_BLOCK = 1 << 16  # lines × classes², at a time
_PLANES = 128  # at a time
_REACH = 38.0  # standard deviations; the mass beyond is below the smallest float
_RELATIVE_TOLERANCE = 1e-3  # of a class's error, in one panel


class _Effort(NamedTuple):
    tolerance: float  # in one panel
    order: int  # nodes in a panel
    panels: int  # to begin with


_LINES_IN_2D = _Effort(1e-9, 16, 16)
_LINES_IN_3D = _Effort(7e-7, 12, 2)
_PLANES_IN_3D = _Effort(1e-6, 12, 2)


class _MostClasses(NamedTuple):
    """The most overlapping classes for which lines are as quick as sampling. The work grows like c³ or more."""

    full: int
    rough: int


# By the number of features, and whether the boundaries are quadrics.
_AFFORDABLE = {
    (2, True): _MostClasses(full=12, rough=4),
    (2, False): _MostClasses(full=4, rough=0),
    (3, True): _MostClasses(full=4, rough=0),
}


def ray_confusion(classifier: Classifier, truths: Sequence[Gaussian]) -> Floats:
    """(c, c + 1): P(decide i | truth k), the last column for rejecting. Every Gaussian must have full rank."""
    rays = _Rays(classifier, truths)
    classes = np.arange(len(truths))
    if classifier.dimension == 1:
        masses = rays.on_lines(classes, rays.axes[:, :, 0])
    else:
        masses = rays.in_planes(classes, rays.axes) if classifier.dimension == 2 else rays.in_space()
    return masses / masses.sum(axis=1, keepdims=True)


def rays_are_affordable(classifier: Classifier, rough: bool) -> bool:
    """Whether `ray_confusion` applies, and is expected to cost about as much as a full or a `rough` sample, or less."""
    most = _AFFORDABLE.get((classifier.dimension, classifier.shifts is not None), _MostClasses(0, 0))
    return classifier.dimension == 1 or len(classifier) <= (most.rough if rough else most.full)


class _Rays:
    """Each method gives (m, c + 1) masses by decision, for m lines, planes or spaces through the means of `classes`."""

    def __init__(self, classifier: Classifier, truths: Sequence[Gaussian]) -> None:
        self.classifier = classifier
        self.means = np.array([truth.mean for truth in truths])
        self.axes = np.array([truth.colourer for truth in truths])

    def on_lines(self, classes: Indices, directions: Floats) -> Floats:
        step = _BLOCK // len(self.classifier) ** 2 + 1
        parts = (slice(start, start + step) for start in range(0, len(classes), step))
        return np.vstack([self._on_few_lines(classes[part], directions[part]) for part in parts])

    def _on_few_lines(self, classes: Indices, directions: Floats) -> Floats:
        check_cancelled()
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

        breaks = Tangents(self.classifier, self.means[classes], axes).touching_lines()
        return _integrate(integrand, breaks, classes, _LINES_IN_2D if flat else _LINES_IN_3D)

    def in_space(self) -> Floats:
        def integrand(which: Indices, angles: Floats) -> Floats:
            axes = self.axes[which]
            second = axes[:, :, 1] * np.cos(angles)[:, None] + axes[:, :, 2] * np.sin(angles)[:, None]
            planes = np.stack([axes[:, :, 0], second], axis=2)
            parts = (slice(start, start + _PLANES) for start in range(0, len(which), _PLANES))
            return np.vstack([self.in_planes(which[part], planes[part]) for part in parts]) / np.pi

        classes = np.arange(len(self.means))
        breaks = Tangents(self.classifier, self.means, self.axes).touching_planes()
        return _integrate(integrand, breaks, classes, _PLANES_IN_3D)


def _integrate(
    integrand: Callable[[Indices, Floats], Floats], breaks: Floats, classes: Indices, effort: _Effort
) -> Floats:
    def tolerances(masses: Floats) -> Floats:
        # Tighter for a class that is seldom mistaken, so that its error keeps a few digits.
        right = np.arange(masses.shape[1]) == classes[:, None]
        mistaken = np.where(right, 0, masses).sum(axis=1, keepdims=True)
        return np.where(right, effort.tolerance, np.clip(_RELATIVE_TOLERANCE * mistaken, 1e-300, effort.tolerance))

    return integrate_angles(integrand, breaks, tolerances, effort.order, effort.panels)


def _beyond(radii: Floats, dimension: int) -> Floats:
    """Half of P(‖z‖ > r) for a standard normal z."""
    from scipy.special import chdtrc

    return np.asarray(0.5 * chdtrc(dimension, radii**2))
