"""Draw on the figure, rub strokes out, or point with a spotlight. None of them touches the problem."""

from typing import Literal

import numpy as np
from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QPainter

from gdengine.core.types import Floats
from gdgui.base.i18n import tr
from gdgui.model import ink
from gdgui.model.scene import Scene, Stroke
from gdgui.model.validity import MAX_STROKE_POINTS, MAX_STROKES
from gdgui.render import drawing
from gdgui.render.figure.layers.ink import WIDTHS
from gdgui.session.editing import Editing
from gdgui.ui.canvas.tools.base import Drag, Pointer, Tool, paint_brush

LEAST_MOVE = 2.5  # pixels between a stroke's points; closer ones would only record the steps of the screen's grid
_ERASER = 11  # its radius, in the style's units


def _takes_ink(editing: Editing) -> bool:
    if reason := ink.why_no_ink(editing.scene):
        editing.said.emit(reason)
    return reason is None


class PenTool(Tool):
    annotates = True

    def __init__(self, kind: Literal["pen", "highlighter"]) -> None:
        self._kind = kind

    def press(self, editing: Editing, pointer: Pointer) -> Drag | None:
        if not _takes_ink(editing):
            return None
        earlier, points, changed = editing.scene.ink, list[tuple[float, float]](), pointer.plot.frame.box
        if len(earlier) >= MAX_STROKES:
            editing.said.emit(tr("This scene has no room for more ink. Erase some first."))
            return None

        def follow(scene: Scene, pointer: Pointer) -> Scene:
            nonlocal changed
            frame, count = pointer.plot.frame, len(points)
            for point in pointer.rounded(frame.to_data([*pointer.trail, pointer.pixel])):
                is_apart = not points or np.hypot(*((point - points[-1]) * frame.scale)) >= LEAST_MOVE
                if is_apart and len(points) < MAX_STROKE_POINTS:
                    points.append(tuple(point.tolist()))
            if len(points) == count:
                return scene
            if count:  # a new point bends the curve back to the last but one
                reach, tip = WIDTHS[self._kind] * pointer.plot.style.unit, frame.to_pixels(points[max(count - 2, 0) :])
                changed = drawing.polygon(tip).boundingRect().adjusted(-reach, -reach, reach, reach)
            return ink.with_strokes(scene, (*earlier, Stroke(self._kind, ink.COLOURS[self._kind], tuple(points))))

        return Drag(tr("Draw") if self._kind == "pen" else tr("Highlight"), follow, changed=lambda: changed)

    def paint_hover(self, painter: QPainter, editing: Editing, pointer: Pointer) -> None:
        radius = WIDTHS[self._kind] * pointer.plot.style.unit / 2
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(drawing.colour(ink.COLOURS[self._kind], 0.6))
        painter.drawEllipse(QPointF(*pointer.pixel.tolist()), radius, radius)


class InkEraserTool(Tool):
    """Takes whole strokes."""

    annotates = True

    def press(self, editing: Editing, pointer: Pointer) -> Drag | None:
        if not _takes_ink(editing):
            return None
        if not editing.scene.ink or "ink" not in editing.scene.layers:
            editing.said.emit(tr("There is no ink to erase."))
            return None
        last, plot = pointer.pixel, pointer.plot
        eraser = Eraser([(each, plot.frame.to_pixels(each.points)) for each in editing.scene.ink], plot.style.unit)

        def follow(scene: Scene, pointer: Pointer) -> Scene:
            nonlocal last
            way, last = np.array([last, *pointer.trail, pointer.pixel]), pointer.pixel
            return ink.without_strokes(scene, eraser.touched(way))

        return Drag(tr("Erase Ink"), follow, paint=lambda painter, at: self.paint_hover(painter, editing, at))

    def paint_hover(self, painter: QPainter, editing: Editing, pointer: Pointer) -> None:
        paint_brush(painter, pointer, _ERASER * pointer.plot.style.unit, editing.palette.muted)


class Eraser:
    """Finds the strokes that the hand passes over. Each comes with its points in pixels."""

    def __init__(self, lines: list[tuple[Stroke, Floats]], unit: float) -> None:
        self._lines, self._unit = lines, unit
        self._corners = np.reshape([(line.min(axis=0), line.max(axis=0)) for _, line in lines], (-1, 2, 2))

    def touched(self, way: Floats) -> list[Stroke]:
        reach = {kind: (_ERASER + width / 2) * self._unit for kind, width in WIDTHS.items()}
        low, high = way.min(axis=0) - max(reach.values()), way.max(axis=0) + max(reach.values())
        is_near = ((self._corners[:, 0] <= high) & (self._corners[:, 1] >= low)).all(axis=1)
        near = (self._lines[place] for place in np.flatnonzero(is_near))
        return [stroke for stroke, line in near if _come_within(way, line, reach[stroke.kind])]


def _come_within(way: Floats, line: Floats, reach: float) -> bool:
    """Whether two polylines do. The way is followed in short steps, so that a quick hand misses nothing."""
    hand, starts = (each @ (1, 1j) for each in (way, line))
    travelled = np.abs(np.diff(hand, prepend=hand[0])).cumsum()
    hand = np.interp(np.linspace(0, travelled[-1], int(2 * travelled[-1] / reach) + 2), travelled, hand)
    steps, offsets = np.diff(starts, append=starts[-1]), hand[:, None] - starts
    along = ((offsets * steps.conj()).real / np.maximum(np.abs(steps) ** 2, 1e-9)).clip(0, 1)
    return bool(np.abs(offsets - along * steps).min() <= reach)


class SpotlightTool(Tool):
    """A press does nothing: the light follows the hand in every view, by `canvas.spotlight`."""

    cursor = Qt.CursorShape.ArrowCursor
    annotates = True

    def press(self, editing: Editing, pointer: Pointer) -> Drag | None:
        return None
