"""A scene of three features for each shape of boundary."""

import numpy as np

from tests.scenes import given_scene

# Against a standard normal at the origin: the other class's mean and variances.
SHAPES = {
    "plane": ((3, 2, 1), (1, 1, 1)),
    "parallel planes": ((0, 0, 0), (1, 1, 5)),
    "crossing planes": ((0, 0, 0), (2, 0.5, 1)),
    "sphere": ((0.5, 0, 0), (3, 3, 3)),
    "ellipsoid": ((1, 0, 0), (1.6, 3, 5)),
    "elliptic paraboloid": ((0, 0, 2), (0.3, 0.3, 1)),
    "hyperbolic paraboloid": ((0, 0, 3), (2, 0.5, 1)),
    "hyperboloid of one sheet": ((0, 0, 0), (3, 3, 0.5)),
    "hyperboloid of two sheets": ((0, 0, 0), (0.7, 0.7, 5)),
    "cone": ((0, 0, 0), (2, 2, 0.25)),
    "elliptic cylinder": ((1, 0, 0), (3, 4, 1)),
    "hyperbolic cylinder": ((0, 0, 0), (3, 0.5, 1)),
    "parabolic cylinder": ((0, 0, 3), (1, 3, 1)),
}


def shape_scene(name, **settings):
    mean, variances = SHAPES[name]
    return given_scene(((0, 0, 0), np.eye(3)), (mean, np.diag(variances)), **settings)
