"""The base of the tools. A tool turns a press into a `Drag`, which turns pointers into scenes."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass

import numpy as np
from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QMouseEvent, QPainter, QSinglePointEvent

from gdengine.core.types import Floats
from gdgui.base.i18n import tr
from gdgui.model.scene import Scene
from gdgui.render import drawing
from gdgui.render.figure.placement import Placed
from gdgui.render.figure.plot import Plot
from gdgui.session.choices import why_no_points
from gdgui.session.editing import Editing

_ATTRACTION = 5  # pixels
_FARTHEST_SNAP = 40  # units of the style; the cells of a sheared grid can be far longer
_SLACK = 4  # pixels that a click may wander


def has_moved(pressed: Floats, pixel: Floats) -> bool:
    """Whether a press has become a drag."""
    return bool(np.abs(pixel - pressed).max() > _SLACK)


def holds_shift(event: QMouseEvent) -> bool:
    """Whether Shift is held. Alt counts as Shift."""
    return bool(event.modifiers() & (Qt.KeyboardModifier.ShiftModifier | Qt.KeyboardModifier.AltModifier))


def pixel_of(event: QSinglePointEvent) -> Floats:
    return np.array(event.position().toTuple())


@dataclass(frozen=True, eq=False)
class Pointer:
    plot: Plot
    pixel: Floats
    shift: bool = False
    grid: bool = False  # whether snapping is switched on
    snapping: bool = False  # whether it is on and the tool uses it
    labels: Sequence[Placed] = ()  # of its pane

    @property
    def exact(self) -> Floats:
        """The position in the features in use."""
        return self.plot.frame.to_data(self.pixel)[: self.plot.dimension]

    @property
    def position(self) -> Floats:
        return self.snapped(self.exact)

    @property
    def attracted(self) -> Floats:
        """The position, snapped only when close to a grid point, so that a click is exact and a drag smooth."""
        frame, unit = self.plot.frame, self.plot.style.unit
        nearest = frame.snapped(self.exact, unit)
        near = np.abs((nearest - self.exact) * frame.scale[: len(nearest)]).max() <= _ATTRACTION
        return nearest if self.grid and near else self.rounded(self.exact)

    def snapped(self, point: Floats) -> Floats:
        """The point on the grid when snapping, and otherwise rounded to the precision of a pixel."""
        if not self.snapping:
            return self.rounded(point)
        frame, unit = self.plot.frame, self.plot.style.unit
        nearest = frame.snapped(point, unit)
        is_far = frame.sides and math.hypot(*frame.stretch @ (nearest - point)) > _FARTHEST_SNAP * unit
        return self.rounded(point) if is_far else nearest

    def rounded(self, points: Floats) -> Floats:
        features = zip(points.T, self.plot.frame.scale.tolist(), strict=False)
        return np.array([values.round(math.ceil(math.log10(scale)) + 1) for values, scale in features]).T


@dataclass(frozen=True)
class Drag:
    """One gesture, and so one undo step."""

    name: str
    follow: Callable[[Scene, Pointer], Scene]  # takes the scene as the last move left it
    waits: bool = False  # Nothing happens until `has_moved`.
    click: "Drag | None" = None  # what a waiting drag does instead when it never moves
    repeats: bool = False  # It goes on while the pointer is still.
    paint: Callable[[QPainter, Pointer], None] | None = None


class Tool:
    cursor = Qt.CursorShape.CrossCursor
    snaps = False
    moves_labels = False
    annotates = False  # It marks the picture and leaves the data alone.
    erases = True  # A right click erases the point under the pointer.

    def press(self, editing: Editing, pointer: Pointer) -> Drag | None:
        return None

    def can_grab(self, editing: Editing, pointer: Pointer) -> bool:
        return False

    def paint_hover(self, painter: QPainter, editing: Editing, pointer: Pointer) -> None:
        """Show what a press would do."""


def takes_points(editing: Editing) -> bool:
    """Whether points can be added. If not, as while the Gaussians are given, the user is told why."""
    if not can_edit_points(editing):
        return False
    if editing.scene.problem.source == "given":
        editing.said.emit(why_no_points(editing.scene))
    return editing.scene.problem.source == "points"


def can_edit_points(editing: Editing) -> bool:
    """Whether a place in the picture determines a point's features. If not, the user is told why."""
    if not editing.scene.problem.projection.editable:
        editing.said.emit(tr(editing.scene.problem.projection.why_not_editable))
    return editing.scene.problem.projection.editable


def paint_brush(painter: QPainter, pixel: Floats, radius: float, ink: str) -> None:
    painter.setPen(drawing.pen(ink, 1.2))
    painter.setBrush(drawing.colour(ink, 0.08))
    painter.drawEllipse(QPointF(*pixel.tolist()), radius, radius)
