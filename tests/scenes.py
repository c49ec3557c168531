"""Scenes that many tests start from."""

import numpy as np

from gdengine.core.gaussian import Gaussian
from gdengine.core.points import Points
from gdengine.core.projection import Columns
from gdengine.problem import Category, Problem
from gdgui.model.scene import scene_of

FIRST = [[2.0, 6.0], [3.0, 4.0], [3.0, 8.0], [4.0, 6.0]]
SECOND = [[1.0, -2.0], [3.0, 0.0], [3.0, -4.0], [5.0, -2.0]]


def _scene(classes, width, **settings):
    used = tuple(range(width))
    return scene_of(Problem(tuple(f"x{k + 1}" for k in used), tuple(classes), Columns(used), **settings), min(width, 3))


def point_scene(*clouds, names=None, **settings):
    names = names or [""] * len(clouds)
    classes = [Category(name, Points(cloud)) for name, cloud in zip(names, clouds, strict=True)]
    return _scene(classes, len(clouds[0][0]), **settings)


def given_scene(*moments, **settings):
    """Each argument is (mean, covariance)."""
    width = len(moments[0][0])
    classes = [Category("", Points.none(width), Gaussian.checked(*each)) for each in moments]
    return _scene(classes, width, source="given", **settings)


def worked_example(**settings):
    return point_scene(FIRST, SECOND, **settings)


def random_scene(seed, classes=4, count=50, width=2, **settings):
    rng = np.random.default_rng(seed)
    shapes = rng.normal(0, 0.5, (classes, width, width)) + np.eye(width)
    return point_scene(*(rng.normal(0, 3, width) + rng.normal(size=(count, width)) @ s for s in shapes), **settings)
