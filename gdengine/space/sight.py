"""What a viewer sees of ellipsoids and regions. `eye` is as `eye_axes` gives it, and positions are local."""

import cmath
import math

import numpy as np

from gdengine.classifier import DecisionRule
from gdengine.core.gaussian import Gaussian
from gdengine.core.types import Floats
from gdengine.space.box import Box

_HALF_TURN = np.exp(1j * np.linspace(-np.pi / 2, np.pi / 2, 25))
_RINGS = np.array([(0, 1), (1, 2), (2, 0)])  # the two axes of each principal ellipse
_LIGHT = np.array([-0.4, 0.5, 0.77])  # from over the viewer's left shoulder
_RAYS, _DEPTHS = 25, 8  # lines of sight along each side of the picture, and points on each
_SHORTEST_RAY = 0.2  # Shorter lines of sight only graze the box.
_BLUR = 0.25  # of half the picture: how far a region's surroundings count
_SPOTS = 30  # offered for each region's name
_RAY_STEPS, _DEPTH_STEPS = np.linspace(-1, 1, _RAYS), (np.arange(_DEPTHS) + 0.5) / _DEPTHS
_RAY_GRID = np.array(np.meshgrid(_RAY_STEPS, _RAY_STEPS, indexing="ij")).reshape(2, -1)  # across and up
_BLURRING = np.exp(-(((_RAY_STEPS[:, None] - _RAY_STEPS) / _BLUR) ** 2))


def seen_ellipsoid(gaussian: Gaussian, radius: float, box: Box, eye: Floats) -> tuple[Floats, Floats]:
    """The outline as two conjugate half-diameters (2, 2), and the principal ellipses' near halves (3, n, 2)."""
    axes = radius * (gaussian.axes / box.scale) @ eye.T
    (x0, y0, z0), (x1, y1, z1), (x2, y2, z2) = axes.tolist()  # Plain numbers are far quicker than such small arrays.
    # On the unit sphere that the axes stretch into the ellipsoid, x × y lies along the line of sight.
    sight = x1 * y2 - x2 * y1, x2 * y0 - x0 * y2, x0 * y1 - x1 * y0
    towards = math.copysign(1, sight[0] * z0 + sight[1] * z1 + sight[2] * z2)
    nearest = [cmath.rect(towards, math.atan2(sight[other], sight[one])) for one, other in _RINGS.tolist()]
    cosines_and_sines = (np.array(nearest)[:, None] * _HALF_TURN).view(float).reshape(3, -1, 2)
    if width := math.hypot(x0, x1, x2):  # This is the Cholesky factor of the projected covariance.
        outline = (width, (x0 * y0 + x1 * y1 + x2 * y2) / width), (0.0, math.hypot(*sight) / width)
    else:
        outline = (0.0, 0.0), (0.0, math.hypot(y0, y1, y2))
    return np.array(outline), cosines_and_sines @ axes[_RINGS, :2]


def dimness(normals: Floats, eye: Floats) -> Floats:
    """(n, 3) → (n,): from 0 where a sheet faces the light, with either side, to 1 where the light grazes it."""
    return np.asarray(np.maximum(1 - (normals @ (_LIGHT @ eye)) ** 2, 0))


def name_spots(rule: DecisionRule, box: Box, eye: Floats) -> dict[int, Floats]:
    """For each decision, places (n, 3) at which the viewer looks through its region, the least ambiguous first."""
    origins = eye[:2].T * (np.abs(eye[:2]) @ box.half) @ _RAY_GRID  # Points are columns, which is far quicker.
    near, far = box.passage(origins.T, eye[2])
    rays = np.flatnonzero(far - near > _SHORTEST_RAY)
    depths = near[rays] + _DEPTH_STEPS[:, None] * (far - near)[rays]
    local = origins.take(rays, axis=1)[:, None] + eye[2, :, None, None] * depths
    decided = rule.decide(box.to_data(local.reshape(3, -1).T)).reshape(_DEPTHS, -1)
    labels = np.unique(decided)
    shares = np.zeros((len(labels), _RAYS**2))
    shares[:, rays] = ((decided == labels[:, None, None]).sum(axis=1) / _DEPTHS) ** 2
    scores = shares * (_BLURRING @ shares.reshape(-1, _RAYS, _RAYS) @ _BLURRING).reshape(shares.shape)
    ranked = zip(labels.tolist(), scores, np.argsort(-scores)[:, :_SPOTS], strict=True)
    return {label: origins.T[best[score[best] > 0]] for label, score, best in ranked}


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
