"""Hold to scatter Gaussian points."""

import numpy as np
from PySide6.QtGui import QPainter

from gdengine.problem.changes import sprayed
from gdgui.base.i18n import tr
from gdgui.model import edits
from gdgui.model.scene import Scene
from gdgui.session.editing import Editing
from gdgui.ui.canvas.tools.base import Drag, Pointer, Tool, paint_brush, takes_points

_FIRST_BURST = 8  # so that a mere click already gives a class a shape


class SprayTool(Tool):
    def press(self, editing: Editing, pointer: Pointer) -> Drag | None:
        if not takes_points(editing):
            return None
        generator, index, bursts = np.random.default_rng(), editing.current, iter([_FIRST_BURST])

        def follow(scene: Scene, pointer: Pointer) -> Scene:
            pixels = sprayed(pointer.pixel, np.full(2, editing.spray_width), next(bursts, 1), generator)
            points = pointer.rounded(pointer.plot.frame.to_data(pixels)[:, : pointer.plot.dimension])
            return edits.add_points(edits.with_layer(scene, "points", True), index, points)

        return Drag(tr("Spray"), follow, repeats=True, paint=lambda painter, at: self.paint_hover(painter, editing, at))

    def paint_hover(self, painter: QPainter, editing: Editing, pointer: Pointer) -> None:
        ink = pointer.plot.style.colour(editing.scene.looks[editing.current])
        paint_brush(painter, pointer.pixel, editing.spray_width, ink)
