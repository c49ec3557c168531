"""Click to add a point, drag to move one."""

from dataclasses import replace

from PySide6.QtGui import QPainter

from gdgui.base.i18n import tr
from gdgui.model import edits
from gdgui.model.scene import Scene
from gdgui.render import drawing
from gdgui.session.editing import Editing
from gdgui.ui.canvas.tools.base import Drag, Pointer, Tool, takes_points
from gdgui.ui.canvas.tools.grabs import grab_label, grab_model, point_at, point_drag


class PointTool(Tool):
    snaps = moves_labels = True

    def press(self, editing: Editing, pointer: Pointer) -> Drag | None:
        held, adding = grab_model(pointer) or grab_label(pointer), _adding(editing)
        if held and not _has_editable_points(editing):
            return held
        if not takes_points(editing):
            return None
        if held:
            return replace(held, click=adding)
        if hit := point_at(pointer, editing.current):
            # A double click must not add a point twice, but two classes may share a place.
            _, index, row = hit
            values = editing.scene.problem.classes[index].points.values[row]
            taken = (editing.scene.analysis.coordinates.project(values) == pointer.position).all()
            again = index == editing.current and (taken or not pointer.snapping)
            return replace(point_drag(pointer, index, row), click=None if again else adding)
        return adding

    def can_grab(self, editing: Editing, pointer: Pointer) -> bool:
        return bool(grab_model(pointer) or (_has_editable_points(editing) and point_at(pointer)))

    def paint_hover(self, painter: QPainter, editing: Editing, pointer: Pointer) -> None:
        if editing.scene.problem.source == "points":
            plot = pointer.plot
            at = plot.to_pixels(pointer.position, editing.current).tolist()
            painter.setOpacity(0.45)
            marker = drawing.Markers([at], editing.scene.looks[editing.current], 5.2 * plot.style.unit, plot.style)
            marker.paint(painter)


def _has_editable_points(editing: Editing) -> bool:
    return editing.scene.problem.source == "points" and editing.scene.problem.projection.editable


def _adding(editing: Editing) -> Drag:
    index = editing.current
    row = len(editing.scene.problem.classes[index].points)

    def follow(scene: Scene, pointer: Pointer) -> Scene:
        if len(scene.problem.classes[index].points) == row:
            return edits.add_points(edits.with_layer(scene, "points", True), index, pointer.position)
        return edits.place_point(scene, index, row, pointer.position)

    return Drag(tr("Add Point"), follow)
