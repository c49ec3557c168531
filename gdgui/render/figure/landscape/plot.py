"""A plot of a landscape: its floor as a frame for the plane's layers, and its hills as the camera sees them."""

from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike
from PySide6.QtGui import QPainterPath, QTransform

from gdengine.core.types import Floats, Indices, lazy
from gdengine.geometry.shading import Curves
from gdengine.landscape.horizon import Draped, Landscape
from gdengine.landscape.relief import LandscapeBox, Relief
from gdgui.base.notation import axis_title
from gdgui.render.figure.frame import Frame
from gdgui.render.figure.layers import curves
from gdgui.render.figure.level_sets import compacted
from gdgui.render.figure.plot import Plot
from gdgui.render.figure.shapes import path_of
from gdgui.render.figure.space.plot import Camera, SpacePlot
from gdgui.render.style import Style

_GRID, _COMPARED_GRID, _DRAFT_GRID = (360, 140), (200, 84), (80, 42)  # columns and rows; a compared pane is small
_SAG = 0.05  # units of the style by which leaving a vertex out may move a line

_relief = lru_cache(maxsize=3)(Relief)  # It stays the same while the camera turns.


@dataclass(frozen=True)
class Floor(Frame):
    """A frame whose rectangle is the whole pane, where labels may stand, and whose view is the tilted floor."""

    camera: Camera  # its box has no heights of its own, so that the floor stays the same while the hills change

    @lazy
    def scale(self) -> Floats:
        """Pixels for each unit of each feature, before foreshortening."""
        return np.asarray(self.camera.size / self.camera.box.scale[:2])

    @lazy
    def _middle(self) -> Floats:
        return self.camera.pixels(self.camera.box.half * (0, 0, -1))

    @lazy
    def _from_data(self) -> Floats:
        return np.asarray(self.camera.projection[:2] / self.camera.box.scale[:2, None])

    @lazy
    def _to_local(self) -> Floats:
        (a, b), (c, d) = self.camera.projection[:2].tolist()
        return np.asarray(np.array([[d, -b], [-c, a]]) / (a * d - b * c))

    def to_pixels(self, points: ArrayLike) -> Floats:
        return np.asarray(np.subtract(points, self.camera.box.centre[:2]) @ self._from_data + self._middle)

    def to_data(self, pixels: ArrayLike) -> Floats:
        box = self.camera.box
        return np.asarray(np.subtract(pixels, self._middle) @ self._to_local * box.scale[:2] + box.centre[:2])

    def shows(self, pixels: Floats, margin: float = 0.0) -> np.ndarray:
        """Whether pixels lie on the floor. Nothing cuts a marker off at its edge, so it has no margin."""
        inside = np.abs((pixels - self._middle) @ self._to_local) <= self.camera.box.half[:2]
        return np.asarray(inside[..., 0] & inside[..., 1])

    def is_in_sight(self, pixels: Floats) -> np.ndarray:
        """Whether pixels lie on the floor and not behind the landscape, which hides just what its base does."""
        return np.asarray(self.shows(pixels) & ~self.shows(pixels - self._to_base))

    @lazy
    def part_in_sight(self) -> QPainterPath:
        return self.outline.subtracted(self.outline.translated(*self._to_base.tolist()))

    @lazy
    def _to_base(self) -> Floats:
        """The offset in pixels from the floor straight up to the landscape's base."""
        box = self.camera.box
        return np.asarray((box.span(2)[0] - box.low[2]) / box.scale[2] * self.camera.projection[2])

    @lazy
    def rim(self) -> Floats:
        """(5, 2): the floor's closed outline, in pixels."""
        assert isinstance(self.camera.box, LandscapeBox)
        return self.to_pixels(self.camera.box.rim)

    @lazy
    def outline(self) -> QPainterPath:
        return path_of([self.rim])

    @lazy
    def flat(self) -> Frame:
        """The floor from straight above. It stays the same while the camera turns round."""
        width, height = (2 * self.camera.size * self.camera.box.half[:2]).tolist()
        shrink = min(max(self.width, self.height) / max(width, height), 1)
        return Frame(0, 0, width * shrink, height * shrink, self.view)

    def from_flat(self, pixels: Floats) -> Floats:
        return self.to_pixels(self.flat.to_data(pixels))

    @lazy
    def flat_transform(self) -> QTransform:
        corner, right, _, below, _ = self.rim
        across, down = (right - corner) / self.flat.width, (below - corner) / self.flat.height
        return QTransform(*across.tolist(), *down.tolist(), *corner.tolist())


class Drapery(NamedTuple):
    """What every frame lays on the hills, in pixels."""

    rings: Draped  # of each region in turn
    boundaries: Draped
    means: Draped  # a curve of one point for each member
    edges: Draped


@dataclass(frozen=True, eq=False, kw_only=True)
class LandscapePlot(SpacePlot):
    frame: Floor
    lift: float = 1.0  # how far the hills have risen out of the flat picture

    @lazy
    def presentation(self) -> object:
        """The floor's presentation. A layer that shows heights has the camera among its inputs."""
        return self.frame, self.style, self.scene.looks, self.finishes

    def to_pixels(self, points: Floats, index: int | Indices | None = None) -> Floats:
        """The pixels of points on the floor."""
        return self.frame.to_pixels(points)

    @lazy
    def axis_titles(self) -> list[str]:
        across, deep = (axis_title(self.scene.problem, axis) for axis in range(2))
        return [across, deep, curves.title(self.scene, self.quantity)]

    @property
    def quantity(self) -> Curves:
        assert self.scene.landscape
        return self.scene.landscape

    @lazy
    def flat(self) -> Plot:
        return Plot(self.scene, self.frame.flat, self.style)

    @lazy
    def relief(self) -> Relief:
        assert isinstance(self.camera.box, LandscapeBox)
        return _relief(self.analysis.classifier, self.quantity, self.camera.box)

    @lazy
    def landscape(self) -> Landscape:
        """The hills. A draft follows the creases only for the posterior, whose shape is all in its valleys."""
        is_creased = not self.style.draft or self.quantity == "posterior"
        arcs = self.partition_of(self.analysis.classifier.minimum_error).arcs if is_creased else ()
        creases = [arc.points for arc in arcs]
        grid = _DRAFT_GRID if self.style.draft else _COMPARED_GRID if self.scene.compare else _GRID
        return Landscape(self.relief, self.camera.eye, creases, *grid)

    @lazy
    def drapery(self) -> Drapery:
        rings = [ring for owned in self.partition.regions.values() for ring in owned]
        arcs = [arc.points for arc in self.partition.arcs] if "boundaries" in self.scene.layers else []
        # A mean off the floor is moved to its edge, since the hills are known only over it.
        means = self.analysis.classifier.means.clip(*self.limits)
        return Drapery(*map(self.in_pixels, self.landscape.drape_with_edges(rings, arcs, list(means[:, None]))))

    def pixels_of(self, positions: Floats) -> Floats:
        """The pixels of the landscape's positions (…, 2). Complex arithmetic takes a quarter of the time."""
        numbers = np.ascontiguousarray(positions).view(complex)
        return np.asarray((numbers.conj() * self.camera.size + complex(*self.camera.middle)).view(float))

    def in_pixels(self, draped: Draped) -> Draped:
        return draped._replace(positions=self.pixels_of(draped.positions))

    def pixels_over(self, points: Floats) -> Floats:
        """(n, 2) → (n, 2): where the landscape stands over points of the plane, hidden or not."""
        return self.camera.pixels(self.relief.over(points))


def sag_of(style: Style) -> float | None:
    """How far thinning may move a line, or None on screen, where thinning is not worth its time."""
    return _SAG * style.unit if style.export else None


def compact(lines: list[Floats], style: Style) -> list[Floats]:
    sag = sag_of(style)
    return lines if sag is None else compacted(lines, sag)
