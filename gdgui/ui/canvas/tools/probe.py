"""Place the test point. It adds and erases no point, and moves none of a table's."""

from dataclasses import replace

from gdgui.model.scene import is_from_table
from gdgui.session.editing import Editing
from gdgui.ui.canvas.tools.base import Drag, Pointer, Tool
from gdgui.ui.canvas.tools.grabs import grab_label, grab_model, probe_drag


class ProbeTool(Tool):
    moves_labels = True
    erases = False

    def press(self, editing: Editing, pointer: Pointer) -> Drag | None:
        held = _grab(pointer) or grab_label(pointer)
        return replace(held, click=probe_drag()) if held else probe_drag()

    def can_grab(self, editing: Editing, pointer: Pointer) -> bool:
        return _grab(pointer) is not None


def _grab(pointer: Pointer) -> Drag | None:
    return grab_model(pointer, moves_points=not is_from_table(pointer.plot.scene))
