"""What a viewer sees of ellipsoids and regions. `eye` is as `eye_axes` gives it, and positions are local."""

import numpy as np

from gdengine.classifier import DecisionRule
from gdengine.core.gaussian import Gaussian
from gdengine.core.types import Floats
from gdengine.space.box import Box

_HALF_TURN = np.linspace(-np.pi / 2, np.pi / 2, 25)
_LIGHT = np.array([-0.4, 0.5, 0.77])  # from over the viewer's left shoulder
_RAYS, _DEPTHS = 25, 8  # lines of sight along each side of the picture, and points on each
_SHORTEST_RAY = 0.2  # Shorter lines of sight only graze the box.
_BLUR = 0.25  # of half the picture: how far a region's surroundings count
_SPOTS = 30  # offered for each region's name


def seen_ellipsoid(gaussian: Gaussian, radius: float, box: Box, eye: Floats) -> tuple[Floats, Floats]:
    """The contour's outline as two half-axes (2, 2), and the near halves (3, n, 2) of its principal ellipses."""
    axes = radius * (gaussian.axes / box.scale) @ eye.T
    _, lengths, directions = np.linalg.svd(axes[:, :2])
    # On the unit sphere that the axes stretch into the ellipsoid, this points along the line of sight.
    sight = np.cross(axes[:, 0], axes[:, 1])
    sight *= np.sign(sight @ axes[:, 2]) or 1
    one, other = [0, 1, 2], [1, 2, 0]
    angles = (np.arctan2(sight[other], sight[one])[:, None] + _HALF_TURN)[..., None]
    return lengths[:, None] * directions, np.cos(angles) * axes[one, None, :2] + np.sin(angles) * axes[other, None, :2]


def dimness(normals: Floats, eye: Floats) -> Floats:
    """(n, 3) → (n,): from 0 where a sheet faces the light, with either side, to 1 where the light grazes it."""
    return np.asarray(np.maximum(1 - (normals @ (_LIGHT @ eye)) ** 2, 0))


def name_spots(rule: DecisionRule, box: Box, eye: Floats) -> dict[int, Floats]:
    """For each decision, places (n, 3) at which the viewer looks through its region, the least ambiguous first."""
    steps = np.linspace(-1, 1, _RAYS)
    across, up = (np.abs(eye[:2]) @ box.half)[:, None] * steps
    origins = (across[:, None, None] * eye[0] + up[:, None] * eye[1]).reshape(-1, 3)
    near, far = box.passage(origins, eye[2])
    rays = np.flatnonzero(far - near > _SHORTEST_RAY)
    depths = near[rays] + np.outer((np.arange(_DEPTHS) + 0.5) / _DEPTHS, (far - near)[rays])
    decided = rule.decide(box.to_data((origins[rays] + depths[..., None] * eye[2]).reshape(-1, 3)))
    blur = np.exp(-(((steps[:, None] - steps) / _BLUR) ** 2))
    spots = {}
    for label in np.unique(decided).tolist():
        shares = np.zeros(_RAYS**2)
        shares[rays] = (decided.reshape(_DEPTHS, -1) == label).mean(axis=0) ** 2
        scores = shares * (blur @ shares.reshape(_RAYS, _RAYS) @ blur).ravel()
        best = np.argsort(-scores)[:_SPOTS]
        spots[label] = origins[best[scores[best] > 0]]
    return spots


def angle_mark(normal: Floats, line: Floats, eye: Floats) -> tuple[Floats, Floats]:
    """The direction (3,) in a plane nearest to a line, and an arc (n, 3) between them, or a square if upright."""
    line = line / np.linalg.norm(line)
    arm = line - (line @ normal) * normal
    if upright := np.linalg.norm(arm) < 1e-4:  # Any direction will do, so take one that is seen at full length.
        arm = np.cross(normal, eye[2] + 1e-6 * eye[0])
        arm *= np.sign(arm @ eye[1]) or 1
    arm /= np.linalg.norm(arm)
    if upright:
        return arm, 0.7 * np.array([line, line + arm, arm])
    arc = np.linspace(line, arm, 13)
    return arm, arc / np.linalg.norm(arc, axis=1, keepdims=True)
