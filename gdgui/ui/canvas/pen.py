"""Writing and erasing ink, on the canvas and on a presented slide."""

import math
from dataclasses import replace
from typing import Literal, Protocol

import numpy as np
from PySide6.QtCore import QObject
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from gdengine.core.types import Floats
from gdgui.base.i18n import mark, tr
from gdgui.model import ink
from gdgui.model.scene import Scene, Stroke
from gdgui.model.validity import MAX_STROKE_POINTS, MAX_STROKES
from gdgui.render import drawing
from gdgui.render.figure.layers.ink import WIDTHS
from gdgui.render.slides.ink import paint_strokes
from gdgui.render.style import Style
from gdgui.session.editing import Editing
from gdgui.ui.canvas.tools.base import paint_brush
from gdgui.ui.canvas.tools.ink import ERASER_RADIUS

_LEAST_MOVE = 2.5  # pixels between a stroke's points; closer ones would only record the steps of the screen's grid
_UNDO_NAMES = {"pen": mark("Draw"), "highlighter": mark("Highlight"), "ink_eraser": mark("Erase Ink")}

Polylines = list[tuple[Stroke, Floats]]  # strokes, each with its points in pixels


class Paper(Protocol):
    """What a pen writes on. It converts between its own pixels and the coordinates in which strokes are saved."""

    def figure_style(self) -> Style: ...
    def with_stroke(self, scene: Scene, stroke: Stroke) -> Scene: ...
    def erasable_strokes(self, pixel: Floats) -> Polylines: ...


class Pen(QObject):
    """Runs a gesture of an ink tool. A stroke is painted over `widget` until its gesture is committed."""

    def __init__(self, widget: QWidget, paper: Paper, editing: Editing) -> None:
        super().__init__(widget)
        self._widget, self._paper, self._editing = widget, paper, editing
        self._tool = ""
        self._path: list[tuple[float, float]] = []  # the pixels that the gesture has passed
        self._eraser: _Eraser | None = None
        editing.document.committing.connect(self._finish)
        editing.changed.connect(self._drop_if_cancelled)

    @property
    def is_down(self) -> bool:
        return bool(self._path)

    def press_at(self, pixel: Floats, tool: str) -> None:
        self._editing.document.commit()
        self._tool, self._eraser = tool, None
        if tool == "ink_eraser":
            if not (lines := self._paper.erasable_strokes(pixel)):
                self._editing.said.emit(tr("There is no ink to erase."))
                return
            self._eraser = _Eraser(lines, self._paper.figure_style().unit)
        elif len(self._editing.scene.ink) >= MAX_STROKES:
            self._editing.said.emit(tr("This scene has no room for more ink. Erase some first."))
            return
        self._editing.document.begin(tr(_UNDO_NAMES[tool]))
        self._extend(pixel)

    def move_to(self, pixel: Floats) -> None:
        if 0 < len(self._path) < MAX_STROKE_POINTS and math.dist(pixel, self._path[-1]) >= _LEAST_MOVE:
            self._extend(pixel)

    def paint(self, painter: QPainter) -> None:
        style = self._paper.figure_style()
        if self._eraser:
            paint_brush(painter, np.array(self._path[-1]), ERASER_RADIUS * style.unit, style.palette.muted)
        else:
            paint_strokes(painter, [self._stroke()], {}, style)

    def _stroke(self) -> Stroke:
        kind: Literal["pen", "highlighter"] = "pen" if self._tool == "pen" else "highlighter"
        return Stroke(kind, ink.COLOURS[kind], tuple(self._path))

    def _extend(self, pixel: Floats) -> None:
        self._path.append(tuple(pixel.tolist()))
        tip = np.array(self._path[-3:])  # A new point bends the curve back to the last but one.
        if eraser := self._eraser:
            self._editing.preview(lambda scene: ink.without_strokes(scene, eraser.touched(tip[-2:])))
        reach = (2 * ERASER_RADIUS if eraser else WIDTHS[self._tool]) * self._paper.figure_style().unit
        self._widget.update(drawing.polygon(tip).boundingRect().adjusted(-reach, -reach, reach, reach).toAlignedRect())

    def _finish(self) -> None:
        if self.is_down and not self._eraser:
            self._editing.preview(lambda scene: self._paper.with_stroke(scene, self._stroke()))
        self._lift()

    def _drop_if_cancelled(self) -> None:
        if not self._editing.document.in_gesture:
            self._lift()

    def _lift(self) -> None:
        if self.is_down:
            self._path = []
            self._widget.update()


def with_points(stroke: Stroke, points: Floats) -> Stroke:
    return replace(stroke, points=tuple(map(tuple, points.tolist())))


class _Eraser:
    """Finds the strokes that the pointer passes over."""

    def __init__(self, lines: Polylines, unit: float) -> None:
        self._lines, self._unit = lines, unit
        self._corners = np.array([(line.min(axis=0), line.max(axis=0)) for _, line in lines])

    def touched(self, path: Floats) -> list[Stroke]:
        reach = {kind: (ERASER_RADIUS + width / 2) * self._unit for kind, width in WIDTHS.items()}
        low, high = path.min(axis=0) - max(reach.values()), path.max(axis=0) + max(reach.values())
        is_near = ((self._corners[:, 0] <= high) & (self._corners[:, 1] >= low)).all(axis=1)
        near = (self._lines[place] for place in np.flatnonzero(is_near))
        return [stroke for stroke, line in near if _come_within(path, line, reach[stroke.kind])]


def _come_within(path: Floats, line: Floats, reach: float) -> bool:
    """Whether two polylines come this close. `path` is sampled in short steps, so a quick move misses nothing."""
    corners, starts = (each @ (1, 1j) for each in (path, line))
    travelled = np.abs(np.diff(corners, prepend=corners[0])).cumsum()
    samples = np.interp(np.linspace(0, travelled[-1], int(2 * travelled[-1] / reach) + 2), travelled, corners)
    steps, offsets = np.diff(starts, append=starts[-1]), samples[:, None] - starts
    along = ((offsets * steps.conj()).real / np.maximum(np.abs(steps) ** 2, 1e-9)).clip(0, 1)
    return bool(np.abs(offsets - along * steps).min() <= reach)
