"""A snapshot of a view box: data ↔ pixels, and the grid that clicks snap to.

Items map their points with this and paint in pixels. Qt's own transforms lose data near 1e9 in SVG and PDF.
"""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import accumulate, pairwise

import numpy as np
from numpy.typing import ArrayLike
from PySide6.QtCore import QRectF

from gdengine.core.types import Floats, View, lazy
from gdengine.geometry.viewport import Sides
from gdgui.render.figure.ticks import round_step

_GRID_PIXELS = 30
_CLIP_MARGIN = 50  # pixels
_TIGHTEST_INTEGERS = 12  # pixels; the grid keeps every integer until they are this close


@dataclass(frozen=True)
class Frame:
    left: float
    top: float
    width: float
    height: float
    view: View  # exactly what the rectangle shows; a `ShearedFrame` shows a part of it

    @lazy
    def box(self) -> QRectF:
        return QRectF(self.left, self.top, self.width, self.height)

    @lazy
    def scale(self) -> Floats:
        """Pixels per unit, horizontally and vertically."""
        x0, x1, y0, y1 = self.view
        return np.array([self.width / (x1 - x0), self.height / (y1 - y0)])

    @lazy
    def stretch(self) -> Floats:
        """(2, 2): the matrix that takes an offset in the data to pixels, rightwards and upwards."""
        return np.diag(self.scale)

    @lazy
    def grid_scale(self) -> Floats:
        """For each feature, the pixels between two lines on which it differs by 1."""
        return self.scale

    @lazy
    def sides(self) -> Sides | None:
        """The frame's sides in the data, if they are not those of `view`."""
        return None

    @lazy
    def resolution(self) -> tuple[float, float]:
        """The width and the height of `view` in pixels."""
        return self.width, self.height

    @lazy
    def _mapping(self) -> tuple[Floats, Floats, Floats]:
        return np.array([self.view[0], self.view[3]]), self.scale * (1, -1), np.array([self.left, self.top])

    def to_pixels(self, points: ArrayLike) -> Floats:
        corner, factors, origin = self._mapping
        return np.asarray((np.asarray(points) - corner) * factors + origin)

    def paths_to_pixels(self, paths: Sequence[Floats]) -> list[Floats]:
        """Each (n, 2) path in pixels. Mapping them together is far quicker than one by one."""
        pixels = self.to_pixels(np.concatenate([np.empty((0, 2)), *paths]))
        return [pixels[start:end] for start, end in pairwise(accumulate(map(len, paths), initial=0))]

    def to_data(self, pixels: ArrayLike) -> Floats:
        corner, factors, origin = self._mapping
        return np.asarray((np.asarray(pixels) - origin) / factors + corner)

    def step_along(self, w: Floats) -> Floats:
        """The pixels that a unit of wᵀx takes on the line along the unit vector w."""
        return np.asarray(w * self.scale * (1, -1))

    def direction_to(self, offset: Floats) -> Floats:
        """A vector w whose line runs along this offset in the data."""
        return offset

    def x_pixel(self, x: float) -> float:
        return self.left + (x - self.view[0]) * self.width / (self.view[1] - self.view[0])

    def y_pixel(self, y: float) -> float:
        return self.top + (self.view[3] - y) * self.height / (self.view[3] - self.view[2])

    def shows(self, pixels: Floats, margin: float = 0.0) -> np.ndarray:
        x, y = pixels[..., 0], pixels[..., 1]
        across = np.abs(x - (self.left + self.width / 2)) <= self.width / 2 + margin
        return np.asarray(across & (np.abs(y - (self.top + self.height / 2)) <= self.height / 2 + margin))

    def grid_steps(self, unit: float) -> list[float]:
        def step(scale: float) -> float:
            wide = round_step(_GRID_PIXELS * unit / scale)
            return 1.0 if wide > 1 and scale >= _TIGHTEST_INTEGERS * unit else wide

        return [step(scale) for scale in self.grid_scale.tolist()]

    def snapped(self, point: Floats, unit: float) -> Floats:
        """The nearest grid point, as the decimal that a user would type."""
        pairs = zip(point.tolist(), self.grid_steps(unit), strict=False)
        nearest = [round(round(value / step) * step, -math.floor(math.log10(step))) for value, step in pairs]
        return np.array(nearest) + 0.0  # the sum turns −0 into 0

    def clipped(self, start: Floats, end: Floats) -> Floats | None:
        """The part of a segment, in pixels, that is near the frame. Qt would walk every dash of a far longer one."""
        corner = np.array([self.left, self.top])
        low, high = corner - _CLIP_MARGIN, np.add(corner, (self.width, self.height)) + _CLIP_MARGIN
        step = np.where(end == start, 1e-12, end - start)
        crossings = np.sort([(low - start) / step, (high - start) / step], axis=0)
        first, last = max(crossings[0].max(), 0), min(crossings[1].min(), 1)
        return start + np.outer((first, last), step) if first < last else None
