"""A plot of three features: the camera, and what is computed once for all layers."""

import math
from dataclasses import dataclass
from functools import lru_cache

import numpy as np
from PySide6.QtCore import QRectF

from gdengine.classifier import DecisionRule
from gdengine.core.types import Floats, Indices, Mask, lazy
from gdengine.space.box import Box, eye_axes
from gdengine.space.surface import Surface
from gdgui.base.notation import axis_title
from gdgui.render.figure.layers.piles import marks_of
from gdgui.render.figure.plot import Plot

_NODES, _DRAFT_NODES = 45, 23

_surface = lru_cache(maxsize=6)(Surface)


@dataclass(frozen=True)
class Camera:
    """A parallel projection, so that parallel planes look parallel and equal lengths equal."""

    box: Box
    azimuth: float
    elevation: float
    middle: tuple[float, float]  # the pixel of the box's centre
    size: float  # pixels for each local unit

    @classmethod
    def fitting(cls, box: Box, room: QRectF, azimuth: float, elevation: float, zoom: float) -> "Camera":
        """At zoom 1 the box fits `room` from every azimuth, so that it keeps its size while it turns."""
        radius, tilt = math.hypot(*box.half[:2]), math.radians(elevation)
        height = box.half[2] * abs(math.cos(tilt)) + radius * abs(math.sin(tilt))
        size = max(min(room.width() / radius, room.height() / height) / 2, 4) * zoom
        return cls(box, azimuth, elevation, (room.center().x(), room.center().y()), float(size))

    @lazy
    def eye(self) -> Floats:
        return eye_axes(self.azimuth, self.elevation)

    @property
    def towards(self) -> Floats:
        return np.asarray(self.eye[2])

    @lazy
    def projection(self) -> Floats:
        """(3, 2): from local directions to pixels."""
        return np.asarray(self.eye[:2].T * (self.size, -self.size))

    def pixels(self, local: Floats) -> Floats:
        offsets = (local @ self.projection).view(complex)  # Adding a complex number takes a quarter of the time.
        return np.asarray((offsets + complex(*self.middle)).view(float))


@dataclass(frozen=True, eq=False, kw_only=True)
class SpacePlot(Plot):
    """A plot whose frame is the whole pane, so that the plane's layers can place marks and labels in it."""

    camera: Camera

    @lazy
    def presentation(self) -> object:
        return self.frame, self.style, self.scene.looks, self.finishes, self.camera

    def to_pixels(self, points: Floats, index: int | Indices | None = None) -> Floats:
        return self.camera.pixels(self.camera.box.to_local(points))

    @property
    def limits(self) -> Floats:
        return np.array([self.camera.box.low, self.camera.box.high])[:, : self.dimension]

    @lazy
    def axis_titles(self) -> list[str]:
        return [axis_title(self.scene.problem, axis) for axis in range(3)]

    @lazy
    def surface(self) -> Surface | None:
        """The decision surfaces, if they are on show."""
        if "boundaries" not in self.scene.layers or not self.analysis.members:
            return None
        return self.surface_of(self.analysis.classifier)

    def surface_of(self, rule: DecisionRule) -> Surface | None:
        """The rule's decision surfaces, or None if no boundary passes through the box."""
        surface = _surface(rule, self.camera.box, _DRAFT_NODES if self.style.draft else _NODES)
        return surface if len(surface.mesh.triangles) else None

    @property
    def means_behind(self) -> Mask:
        return self._behind[: len(self.analysis.members)]

    @property
    def marks_behind(self) -> Mask:
        """Which rows of `marks_of` are seen through a surface."""
        return self._behind[len(self.analysis.members) :]

    @lazy
    def _behind(self) -> Mask:
        """Which means, and then which markers, are seen through a surface."""
        means, marks = self.analysis.classifier.means, marks_of(self)
        points = np.concatenate([means, marks.values]) if marks else means
        if self.surface is None:
            return np.zeros(len(points), dtype=bool)
        return self.surface.hides(self.camera.box.to_local(points), self.camera.towards)
