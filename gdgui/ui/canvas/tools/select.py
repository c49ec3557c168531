"""Pick points with a click or a rubber band, and move them together."""

from dataclasses import replace

import numpy as np
from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QPainter

from gdgui.base.i18n import tr
from gdgui.model.scene import Scene
from gdgui.render import drawing
from gdgui.render.figure.layers.points import pixels_of
from gdgui.session.editing import Editing
from gdgui.ui.canvas.tools.base import Drag, Pointer, Tool, can_edit_points
from gdgui.ui.canvas.tools.grabs import grab_label, grab_model, point_at, selection_drag

_NO_ROWS = np.empty(0, np.intp)


class SelectTool(Tool):
    cursor = Qt.CursorShape.ArrowCursor
    moves_labels = True

    def press(self, editing: Editing, pointer: Pointer) -> Drag | None:
        if held := grab_model(pointer):
            return held
        if label := grab_label(pointer):
            return replace(label, click=_rubber_band(editing, pointer))
        if (hit := point_at(pointer, editing.current)) is None:
            return _rubber_band(editing, pointer)
        _, index, row = hit
        rows = editing.selection.get(index, _NO_ROWS)
        if pointer.shift:
            editing.select({**editing.selection, index: np.setxor1d(rows, [row])})
            return None
        if row not in rows:
            editing.select({index: np.array([row])})
        return selection_drag(tr("Move Points"), pointer, editing.selection) if can_edit_points(editing) else None

    def can_grab(self, editing: Editing, pointer: Pointer) -> bool:
        return bool(grab_model(pointer) or point_at(pointer))


def _rubber_band(editing: Editing, start: Pointer) -> Drag:
    kept = editing.selection if start.shift else {}
    samples = start.plot.analysis.samples if "points" in editing.scene.layers else ()

    def follow(scene: Scene, pointer: Pointer) -> Scene:
        low, high = np.minimum(start.pixel, pointer.pixel), np.maximum(start.pixel, pointer.pixel)
        selection = {}
        for index, sample in enumerate(samples):
            pixels = pixels_of(pointer.plot, index)
            inside = sample.rows[((pixels >= low) & (pixels <= high)).all(axis=1)]
            selection[index] = np.union1d(kept[index], inside) if index in kept else inside
        editing.select(selection)
        return scene

    def paint(painter: QPainter, pointer: Pointer) -> None:
        painter.setPen(drawing.pen(editing.palette.accent, 1))
        painter.setBrush(drawing.colour(editing.palette.accent, 0.1))
        painter.drawRect(QRectF(QPointF(*start.pixel.tolist()), QPointF(*pointer.pixel.tolist())))

    return Drag(tr("Select"), follow, paint=paint)
