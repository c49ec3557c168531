"""Drag across points to erase them."""

import numpy as np
from PySide6.QtGui import QPainter

from gdgui.base.i18n import tr
from gdgui.model import edits
from gdgui.model.scene import Scene
from gdgui.render.figure.layers.points import pixels_of
from gdgui.session.editing import Editing
from gdgui.ui.canvas.tools.base import Drag, Pointer, Tool, can_edit_points, paint_brush

_RADIUS = 15


class EraseTool(Tool):
    def press(self, editing: Editing, pointer: Pointer) -> Drag | None:
        if "points" not in editing.scene.layers:
            editing.said.emit(tr("The points are hidden. Show them under Layers to erase them."))
            return None
        if not can_edit_points(editing):
            return None
        last = pointer.pixel

        def follow(scene: Scene, pointer: Pointer) -> Scene:
            """Erase along the whole path since the last position, so a quick stroke misses nothing."""
            nonlocal last
            start, stroke, last = last, pointer.pixel - last, pointer.pixel
            touched = {}
            for index, sample in enumerate(pointer.plot.analysis.samples):
                offsets = pixels_of(pointer.plot, index) - start
                along = np.clip(offsets @ stroke / max(float(stroke @ stroke), 1e-9), 0, 1)
                touched[index] = sample.rows[np.hypot(*(offsets - np.outer(along, stroke)).T) <= _RADIUS]
            return edits.delete_points(scene, touched)

        return Drag(tr("Erase"), follow, paint=lambda painter, at: self.paint_hover(painter, editing, at))

    def paint_hover(self, painter: QPainter, editing: Editing, pointer: Pointer) -> None:
        paint_brush(painter, pointer.pixel, _RADIUS, editing.palette.muted)
