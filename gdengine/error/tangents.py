"""The directions from a point in which a line, or a plane, just touches a decision boundary.

There the mass along the line changes like a square root of the angle, so the quadrature starts a new panel.
"""

import numpy as np

from gdengine.classifier import Classifier
from gdengine.core.types import Floats, Mask

_FARTHEST = 8.0  # standard deviations; no mass to speak of lies beyond
_COVERED = 0.1  # nats by which a third class must lead to hide a point of contact
_COVERED_UNDER_GENERAL_LOSSES = 4.0  # The pairs' quadrics then only approximate the boundaries, so more are kept.


class Tangents:
    """The discriminants in f frames x = origin + axes·y, each as yᵀAy + bᵀy + level. `axes` is (f, d, k)."""

    def __init__(self, classifier: Classifier, origins: Floats, axes: Floats) -> None:
        scales = classifier.whiteners @ axes[:, None]
        offsets = np.einsum("ckd,fcd->fck", classifier.whiteners, origins[:, None] - classifier.means)
        shifts = classifier.shifts
        self._a = -0.5 * scales.swapaxes(2, 3) @ scales
        self._b = -np.einsum("fck,fckj->fcj", offsets, scales)
        self._level = classifier.peaks + (0 if shifts is None else shifts) - 0.5 * (offsets**2).sum(axis=2)
        self._margin = _COVERED_UNDER_GENERAL_LOSSES if shifts is None else _COVERED
        self._first, self._second = first, second = np.triu_indices(len(classifier), 1)
        a, slope, gap = (each[:, first] - each[:, second] for each in (self._a, self._b, self._level))
        size = np.abs(a).max(axis=(2, 3)) + np.abs(slope).max(axis=2) + np.abs(gap) + 1e-300
        a, self._slope, self._gap = a / size[..., None, None], slope / size[..., None], gap / size
        # A pair's parabola along the direction u has a double root where uᵀ·cone·u = 0.
        cones = self._slope[..., None] * self._slope[..., None, :] - 4 * self._gap[..., None, None] * a
        self._cones = cones / np.maximum(np.abs(cones).max(axis=(2, 3), keepdims=True), 1e-300)

    def touching_lines(self) -> Floats:
        """For k = 2: (f, b) angles from the first axis, padded with NaN."""
        angles = _zero_angles(self._cones)
        return self._visible(angles, np.stack([np.cos(angles), np.sin(angles)], axis=-1))

    def touching_planes(self) -> Floats:
        """For k = 3: the touching planes through the first axis, by their angles from the second."""
        adjugates = np.cross(np.roll(self._cones, -1, axis=2), np.roll(self._cones, -2, axis=2))
        normals = _zero_angles(adjugates[..., 1:, 1:])
        directions = np.stack([np.cos(normals), np.sin(normals)], axis=-1) @ adjugates[..., 1:, :]
        directions /= np.maximum(np.linalg.norm(directions, axis=-1, keepdims=True), 1e-300)
        return self._visible((normals + np.pi / 2) % np.pi, directions)

    def _visible(self, angles: Floats, directions: Floats) -> Floats:
        """The angles (f, pairs, 2) as (f, b), with NaN where a third class covers the point of contact."""
        slopes = (directions @ self._slope[..., None])[..., 0]
        gaps = self._gap[..., None]
        reach = -2 * gaps * np.copysign(1, slopes) / np.maximum(np.abs(slopes), np.abs(gaps) * 2 / _FARTHEST + 1e-300)
        y = (directions * reach[..., None]).reshape(len(angles), -1, directions.shape[-1])
        squares = (y[..., None] * y[..., None, :]).reshape(*y.shape[:2], -1)
        scores = squares @ self._a.reshape(*self._level.shape, -1).swapaxes(1, 2) + y @ self._b.swapaxes(1, 2)
        scores += self._level[:, None]
        columns = np.arange(y.shape[1])
        weaker = np.minimum(*(scores[:, columns, np.repeat(each, 2)] for each in (self._first, self._second)))
        visible: Mask = weaker >= scores.max(axis=2) - self._margin
        return np.where(visible, angles.reshape(len(angles), -1), np.nan)


def _zero_angles(forms: Floats) -> Floats:
    """(…, 2, 2) → (…, 2): the angles in [0, π) at which a quadratic form vanishes, or else comes nearest to it."""
    mean, half = (forms[..., 0, 0] + forms[..., 1, 1]) / 2, (forms[..., 0, 0] - forms[..., 1, 1]) / 2
    swing = np.maximum(np.hypot(half, forms[..., 0, 1]), np.abs(mean) * (1 + 1e-14)) + 1e-300
    cosines = -mean / swing
    opening = np.arccos(np.where(np.abs(cosines) > 1 - 1e-13, np.sign(cosines), cosines))
    return (np.arctan2(forms[..., 0, 1], half)[..., None] + opening[..., None] * [-1, 1]) / 2 % np.pi
