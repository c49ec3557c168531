"""The frame of the whitened plane, and the frames on the way there. Layers draw through them as through any."""

from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike
from PySide6.QtCore import QRectF

from gdengine.core.types import Floats, View, lazy
from gdengine.geometry.viewport import Sides
from gdgui.model.scene import Viewpoint
from gdgui.model.validity import is_drawable
from gdgui.model.whitening import WhitenedPlane, centre_of
from gdgui.render.figure.frame import Frame

_NARROWEST = 1e-13  # a range of y over its distance from zero, at least; floats must tell its ticks apart
_DOWNWARDS = np.array([1, -1])  # Pixels count from the top.


@dataclass(frozen=True)
class ShearedFrame(Frame):
    """A frame that shows a parallelogram of the data. Its `view` is the smallest range that holds it."""

    rows: tuple[tuple[float, ...], ...]  # of `stretch`
    plane: WhitenedPlane | None  # None on the way back to the features

    @classmethod
    def around(cls, centre: Floats, stretch: Floats, box: QRectF, plane: WhitenedPlane | None) -> "ShearedFrame":
        reach = np.abs(np.linalg.inv(stretch)) @ box.size().toTuple() / 2
        (x0, y0), (x1, y1) = (centre - reach).tolist(), (centre + reach).tolist()
        rows = tuple(map(tuple, stretch.tolist()))
        return cls(box.left(), box.top(), box.width(), box.height(), (x0, x1, y0, y1), rows, plane)

    @lazy
    def stretch(self) -> Floats:
        return np.array(self.rows)

    @lazy
    def scale(self) -> Floats:
        """Pixels per unit of each feature, along its slanted direction."""
        return np.asarray(np.hypot(*self.stretch))

    @lazy
    def grid_scale(self) -> Floats:
        return np.asarray(1 / np.hypot(*self._inverse.T))

    @lazy
    def sides(self) -> Sides | None:
        return tuple(map(tuple, (self._inverse * (self.width, self.height)).T.tolist()))

    @lazy
    def resolution(self) -> tuple[float, float]:
        width, height = (self.scale * np.subtract(self.view[1::2], self.view[::2])).tolist()
        return width, height

    @lazy
    def _inverse(self) -> Floats:
        return np.linalg.inv(self.stretch).astype(float)

    @lazy
    def _mapping(self) -> tuple[Floats, Floats, Floats]:
        return centre_of(self.view), self.stretch.T * _DOWNWARDS, np.array(self.box.center().toTuple())

    def to_pixels(self, points: ArrayLike) -> Floats:
        centre, matrix, middle = self._mapping
        return np.asarray((np.asarray(points) - centre) @ matrix + middle)

    def to_data(self, pixels: ArrayLike) -> Floats:
        centre, _, middle = self._mapping
        return np.asarray((np.asarray(pixels) - middle) @ (self._inverse * _DOWNWARDS).T + centre)

    def step_along(self, w: Floats) -> Floats:
        """In the whitened plane, w stands at right angles to the lines on which wᵀx is constant."""
        normal = w @ self._inverse
        return np.asarray(normal / (normal @ normal) * _DOWNWARDS)

    def direction_to(self, offset: Floats) -> Floats:
        return np.asarray(self.stretch.T @ (self.stretch @ offset))


def whitened_frame(box: QRectF, view: View, plane: WhitenedPlane) -> tuple[ShearedFrame, View]:
    """The frame in `box`, and the ranges of y along its edges. Both axes have one scale."""
    matrix, centre, half = np.array(plane.matrix), centre_of(view), np.array(box.size().toTuple()) / 2
    least_reach = _NARROWEST * (np.abs(matrix) @ np.abs(centre))
    scale = (half / np.maximum(plane.reach_in(view), least_reach)).min()
    (x0, y0), (x1, y1) = ((matrix @ centre + sign * half / scale).tolist() for sign in (-1, 1))
    return ShearedFrame.around(centre, scale * matrix, box, plane), (x0, x1, y0, y1)


def plane_of(frame: Frame) -> WhitenedPlane | None:
    return frame.plane if isinstance(frame, ShearedFrame) else None


class Warp(NamedTuple):
    """The plane to show. While the picture deforms, it has come a `share` of the way from the frame `start`."""

    plane: WhitenedPlane | None = None
    start: Frame | None = None
    share: float = 1.0

    @property
    def hides_axes(self) -> bool:
        """Between the features and the whitened plane, the ticks of neither would be true."""
        return self.start is not None and (self.plane is None or plane_of(self.start) is None)

    def on_the_way_to(self, end: Frame) -> Frame:
        """Every point moves along a straight line, from its pixel in `start` to its pixel in `end`."""
        if self.start is None:
            return end
        centre, rest = centre_of(end.view), 1 - self.share
        stretch = rest * self.start.stretch + self.share * end.stretch
        lag = rest * (self.start.to_pixels(centre) - end.to_pixels(centre)) * _DOWNWARDS
        plane = None if self.hides_axes else self.plane
        between = ShearedFrame.around(centre - np.linalg.solve(stretch, lag), stretch, end.box, plane)
        # Between frames of utterly different scales, floats cannot tell the edges apart.
        return between if is_drawable(Viewpoint(between.view)) else end
