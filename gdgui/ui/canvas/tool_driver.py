"""Runs the current tool: a press becomes a drag, each move a preview, and the release one undo step."""

from collections.abc import Callable
from dataclasses import replace

import numpy as np
from PySide6.QtCore import QObject, Qt, QTimer
from PySide6.QtGui import QPainter

from gdgui.base.i18n import tr
from gdgui.model import edits
from gdgui.model.scene import Scene
from gdgui.render.figure.plot import Plot
from gdgui.session.editing import Editing
from gdgui.ui.canvas.tools import TOOLS
from gdgui.ui.canvas.tools.base import Drag, Pointer, can_edit_points, has_moved
from gdgui.ui.canvas.tools.grabs import point_at
from gdgui.ui.canvas.tools.labels import label_at, paint_grip, reset_label

_REPEAT = 16  # milliseconds between the points of a spray


class ToolDriver(QObject):
    def __init__(self, parent: QObject, editing: Editing, pointer: Callable[[], Pointer]) -> None:
        """`pointer` returns the pointer's present state."""
        super().__init__(parent)
        self._editing, self._pointer = editing, pointer
        self.drag: Drag | None = None
        self.can_grab = False  # whether a press at the pointer would drag something
        self._pressed = np.zeros(2)
        self.repeat = QTimer(self, interval=_REPEAT)  # runs during a drag that goes on while the pointer rests
        editing.changed.connect(self._changed)

    def press(self, button: Qt.MouseButton) -> bool:
        """Return whether the tool took the press. A right click erases a point, or resets a moved label."""
        editing, pointer = self._editing, self._pointer()
        tool = TOOLS[editing.tool]
        if button == Qt.MouseButton.LeftButton:
            if drag := tool.press(editing, pointer):
                self._begin(drag)
            return True
        if button != Qt.MouseButton.RightButton:
            return False
        erases = tool.erases and not tool.annotates and editing.scene.problem.projection.editable
        if erases and (hit := point_at(pointer, editing.current)):
            _, index, row = hit
            editing.edit(tr("Erase Point"), lambda scene: edits.delete_points(scene, {index: np.array([row])}))
            return True
        return reset_label(editing, label_at(pointer.labels, pointer.pixel))

    def follow(self) -> None:
        pointer, drag = self._pointer(), self.drag
        if drag is None:
            self.can_grab = TOOLS[self._editing.tool].can_grab(self._editing, pointer)
        elif not drag.waits or has_moved(self._pressed, pointer.pixel):
            self.drag = replace(drag, waits=False)
            self._editing.preview(lambda scene: drag.follow(scene, pointer))

    def release(self) -> None:
        if self.drag and self.drag.waits and self.drag.click:
            self._begin(self.drag.click)
        self._end()
        self._editing.document.commit()

    def paint(self, painter: QPainter) -> None:
        """Show what the drag is doing, or what a press would do."""
        if self.can_grab if self.drag is None else self.drag.paint is None:
            return
        pointer = self._pointer()
        painter.setClipRect(pointer.plot.frame.box)
        if self.drag and self.drag.paint:
            self.drag.paint(painter, pointer)
            return
        tool = TOOLS[self._editing.tool]
        if tool.moves_labels and (label := label_at(pointer.labels, pointer.pixel)):
            paint_grip(painter, label, pointer.plot)
        if self._editing.scene.problem.projection.editable or tool.annotates:
            tool.paint_hover(painter, self._editing, pointer)

    def nudge(self, plot: Plot, direction: tuple[int, int], fine: bool) -> bool:
        """Move the selection, or else the probe if that is the tool, by a grid step. Return whether there was one."""
        editing, frame, unit = self._editing, plot.frame, plot.style.unit
        offset = np.multiply(direction, frame.grid_steps(unit))[: plot.dimension] * (0.1 if fine else 1)

        def move_probe(scene: Scene) -> Scene:
            start = scene.probe or frame.snapped(np.reshape(frame.view, (2, 2)).mean(axis=1), unit)
            return edits.with_probe(scene, np.array(start, dtype=float)[: plot.dimension] + offset)

        if editing.selection:
            if can_edit_points(editing):
                editing.edit(tr("Nudge Points"), lambda scene: edits.move_points(scene, editing.selection, offset))
            return True
        if editing.tool == "probe":
            editing.edit(tr("Move Probe"), move_probe)
        return editing.tool == "probe"

    def _begin(self, drag: Drag) -> None:
        self.drag = None
        self._editing.document.begin(drag.name)
        self.drag, self._pressed = drag, self._pointer().pixel
        if drag.repeats:
            self.repeat.start()
        self.follow()

    def _end(self) -> None:
        self.drag = None
        self.repeat.stop()

    def _changed(self) -> None:
        if self.drag and not self._editing.document.in_gesture:  # Another command has ended the gesture.
            self._end()
