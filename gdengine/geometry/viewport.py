"""A view measured in pixels from its centre, y upwards. A point there is the complex number x + iy."""

import math
from itertools import accumulate, chain, pairwise

import numpy as np
from numpy.typing import NDArray

from gdengine.core.types import Floats, ProblemError, View
from gdengine.geometry.comparisons import Comparisons

Pixels = NDArray[np.complex128]
Polyline = list[complex]
Sides = tuple[tuple[float, ...], ...]  # of a parallelogram in the data: the vectors along its bottom and up its left

# This matrix sums the entries of a 3 × 3 form in (1, x, y) into the coefficients of x², xy, y², x, y and 1.
_GATHER = np.eye(6)[[5, 3, 4, 3, 0, 1, 4, 1, 2]]


class Viewport:
    """x runs from −`right` to `right` and y from −`top` to `top`.

    In data units, `centre` is (2,), and the rows of `steps` (2, 2) are one pixel to the right and one up.
    """

    def __init__(self, view: View, size: tuple[float, float], sides: Sides | None = None) -> None:
        x0, x1, y0, y1 = map(float, view)
        if not all(map(math.isfinite, (x1 - x0, y1 - y0, *size))) or x0 == x1 or y0 == y1:
            raise ProblemError("view", "a view needs finite limits that differ, and a finite size")
        width, height = (max(float(each), 1.0) for each in size)
        self.right, self.top = width / 2, height / 2
        self.centre = np.array([(x0 + x1) / 2, (y0 + y1) / 2])
        self.steps = np.array(sides or ((x1 - x0, 0), (0, y1 - y0))) / ((width,), (height,))

    def conics(self, comparisons: Comparisons) -> tuple[Floats, Floats]:
        """The coefficients (p, 6) of x², xy, y², x, y and 1 in each comparison, and its size (p,) in the view."""
        # Where two branches cross under a high zoom, the constant term needs more digits than a double has.
        frame = np.array([self.centre, *self.steps], dtype=np.longdouble).T[:, :, None]
        conics = comparisons.forms(frame).reshape(-1, 9).astype(np.float64) @ _GATHER
        return conics, np.abs(conics) @ monomials(self.right, self.top) + 1e-300

    def ticks(self, spacing: float) -> tuple[Floats, Floats]:
        """Evenly spaced values of x and of y from side to side, at most `spacing` apart."""
        x, y = (np.linspace(-half, half, math.ceil(2 * half / spacing) + 1) for half in (self.right, self.top))
        return x, y

    def to_data(self, points: Pixels) -> Floats:
        """(n,) pixels → (n, 2) in data units."""
        return points.view(np.float64).reshape(-1, 2) @ self.steps + self.centre

    def to_pixels(self, points: Floats) -> Pixels:
        """(n, 2) in data units → (n,) pixels."""
        (a, b), (c, d) = self.steps.tolist()
        return np.asarray((points - self.centre) @ (complex(d, -b), complex(-c, a)) / (a * d - b * c))

    def paths_to_data(self, paths: list[Polyline]) -> list[Floats]:
        """Each path as (n, 2) points."""
        points = self.to_data(np.fromiter(chain.from_iterable(paths), np.complex128))
        return [points[start:end] for start, end in pairwise(accumulate(map(len, paths), initial=0))]


def monomials(x: Floats | float, y: Floats | float) -> Floats:
    """(6, …): what a conic's coefficients multiply."""
    return np.array([x * x, x * y, y * y, x, y, x**0])


def along_rows(conics: Floats, y: Floats) -> tuple[Floats, Floats, Floats]:
    """The conics as ax² + bx + c at heights y, which broadcast against them: a, b and c."""
    xx, xy, yy, x1, y1, constant = conics.T
    return xx, xy * y + x1, (yy * y + y1) * y + constant


def are_straight(conics: Floats) -> bool:
    """Whether none of the conics (p, 6) has a quadratic term."""
    return not conics[:, :3].any()


def distances(offsets: Pixels, steps: Pixels) -> Floats:
    """How far points are from the segments that run from 0 to `steps`."""
    return np.abs(offsets - np.fmin(np.fmax((offsets / steps).real, 0), 1) * steps)


def transposed(conics: Floats) -> Floats:
    """The conics (p, 6) with x and y exchanged."""
    return conics.take([2, 1, 0, 4, 3, 5], axis=1)
