"""The shapes of boundary that can be asked for, and what each needs of two Gaussians."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Shape:
    """In terms of D = Σ₂ − Σ₁, which has the rank and the signs of the boundary's quadratic part."""

    features: int
    rank: int = 0  # of D
    indefinite: bool = False  # D has eigenvalues of both signs
    parabolic: bool = False  # μ₁ − μ₂ lies outside the range of D
    singular: bool = False  # the boundary passes through its own centre
    round: bool = False  # the quadratic part is a multiple of I


# By the names that `Quadric.shape` gives.
SHAPES = {
    "point": Shape(1, parabolic=True),
    "two points": Shape(1, 1),
    "line": Shape(2, parabolic=True),
    "parabola": Shape(2, 1, parabolic=True),
    "circle": Shape(2, 2, round=True),
    "ellipse": Shape(2, 2),
    "hyperbola": Shape(2, 2, indefinite=True),
    "parallel lines": Shape(2, 1),
    "crossing lines": Shape(2, 2, indefinite=True, singular=True),
    "plane": Shape(3, parabolic=True),
    "elliptic paraboloid": Shape(3, 2, parabolic=True),
    "hyperbolic paraboloid": Shape(3, 2, indefinite=True, parabolic=True),
    "sphere": Shape(3, 3, round=True),
    "ellipsoid": Shape(3, 3),
    "hyperboloid of one sheet": Shape(3, 3, indefinite=True),
    "hyperboloid of two sheets": Shape(3, 3, indefinite=True),
    "cone": Shape(3, 3, indefinite=True, singular=True),
    "elliptic cylinder": Shape(3, 2),
    "parabolic cylinder": Shape(3, 1, parabolic=True),
    "hyperbolic cylinder": Shape(3, 2, indefinite=True),
    "parallel planes": Shape(3, 1),
    "crossing planes": Shape(3, 2, indefinite=True, singular=True),
}


def shapes_of(features: int, curved: bool) -> list[str]:
    """Those of case 3 if `curved`, else the one of cases 1 and 2. The first is the usual one."""
    return [name for name, shape in SHAPES.items() if shape.features == features and bool(shape.rank) == curved]
