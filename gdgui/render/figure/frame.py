"""Where a view lands on the page: data ↔ pixels, ticks, and the grid that clicks snap to."""

import math
from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike
from PySide6.QtCore import QRectF

from gdengine.basics import DEEPEST_ZOOM, LARGEST_VALUE, SMALLEST_SPREAD, Floats, View, lazy
from gdgui.base.notation import number

_GRID_PIXELS = 30
_TIGHTEST_INTEGERS = 12  # pixels; the grid keeps every integer until they are this close


def round_step(least: float) -> float:
    """The smallest of 1, 2, 5 times a power of ten that is at least `least`."""
    power = math.floor(math.log10(least))
    return next(step for digit in (1, 2, 5, 10) if (step := float(f"{digit}e{power}")) >= least)


def multiples(step: float, low: float, high: float) -> list[float]:
    return [k * step for k in range(math.ceil(low / step), math.floor(high / step) + 1)]


def label_of(value: float, step: float) -> str:
    """A multiple of `step`, with just the digits that it needs."""
    digits = math.floor(math.log10(abs(value))) - math.floor(math.log10(step)) + 1 if value else 1
    # Far from the origin all digits are written out, so that neighbouring labels look alike.
    whole = math.floor(math.log10(abs(value))) + 1 if digits > 3 else 1
    return number(value, min(max(digits, whole if whole <= 16 else 1, 1), 16))


@dataclass(frozen=True)
class Frame:
    left: float
    top: float
    width: float
    height: float
    view: View  # exactly what the rectangle shows

    @classmethod
    def holding(cls, box: QRectF, view: View, equal_scales: bool) -> "Frame":
        """With equal scales, one direction shows more than asked."""
        width, height = max(box.width(), 8), max(box.height(), 8)
        x0, x1, y0, y1 = view
        if equal_scales:
            per_pixel = max((x1 - x0) / width, (y1 - y0) / height)
            x, y, across, up = (x0 + x1) / 2, (y0 + y1) / 2, per_pixel * width / 2, per_pixel * height / 2
            view = (x - across, x + across, y - up, y + up)
        return cls(box.left(), box.top(), width, height, view)

    @lazy
    def box(self) -> QRectF:
        return QRectF(self.left, self.top, self.width, self.height)

    @lazy
    def scale(self) -> Floats:
        """Pixels for each unit, across and up."""
        x0, x1, y0, y1 = self.view
        return np.array([self.width / (x1 - x0), self.height / (y1 - y0)])

    @lazy
    def _mapping(self) -> tuple[Floats, Floats, Floats]:
        return np.array([self.view[0], self.view[3]]), self.scale * (1, -1), np.array([self.left, self.top])

    def to_pixels(self, points: ArrayLike) -> Floats:
        corner, factors, origin = self._mapping
        return np.asarray((np.asarray(points) - corner) * factors + origin)

    def to_data(self, pixels: ArrayLike) -> Floats:
        corner, factors, origin = self._mapping
        return np.asarray((np.asarray(pixels) - origin) / factors + corner)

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

        return [step(scale) for scale in self.scale.tolist()]

    def snapped(self, point: Floats, unit: float) -> Floats:
        """The nearest grid point, as the decimal that a user would type."""
        pairs = zip(point.tolist(), self.grid_steps(unit), strict=False)
        return np.array(
            [round(round(value / step) * step, -math.floor(math.log10(step))) + 0.0 for value, step in pairs]
        )

    def clipped(self, start: Floats, end: Floats) -> Floats | None:
        """The part of a segment, in pixels, that is near the frame. Qt would walk every dash of a far longer one."""
        low, high = (
            np.array([self.left, self.top]) - 50,
            np.array([self.left + self.width, self.top + self.height]) + 50,
        )
        step = np.where(end == start, 1e-12, end - start)
        crossings = np.sort([(low - start) / step, (high - start) / step], axis=0)
        first, last = max(crossings[0].max(), 0), min(crossings[1].min(), 1)
        return start + np.outer((first, last), step) if first < last else None


def zoomed(view: View, about: Floats, factors: tuple[float, float]) -> View:
    """`factors` under 1 move closer. A zoom that floats cannot hold is not made."""
    x, y = about.tolist()
    across, up = factors
    new = (x + (view[0] - x) * across, x + (view[1] - x) * across, y + (view[2] - y) * up, y + (view[3] - y) * up)
    for low, high, factor in ((*new[:2], across), (*new[2:], up)):
        size = max(abs(low), abs(high))
        if size > LARGEST_VALUE / 1e3 if factor > 1 else high - low < max(size * DEEPEST_ZOOM, SMALLEST_SPREAD * 1e6):
            return view
    return new


def shifted(view: View, offset: Floats) -> View:
    """Far from the origin a side widens as much as floats need to tell its ends apart."""
    edges = []
    for low, high, step in zip(view[::2], view[1::2], offset.tolist(), strict=True):
        edges += [low + step, max(high + step, low + step + DEEPEST_ZOOM * abs(low + step))]
    return edges[0], edges[1], edges[2], edges[3]
