"""Place the test point. It changes no class, so it is safe on stage."""

from dataclasses import replace

from gdgui.session.editing import Editing
from gdgui.ui.canvas.tools.base import Drag, Pointer, Tool
from gdgui.ui.canvas.tools.grabs import grab_label, grab_model, probe_drag


class ProbeTool(Tool):
    moves_labels = True

    def press(self, editing: Editing, pointer: Pointer) -> Drag | None:
        held = grab_model(pointer) or grab_label(pointer)
        return replace(held, click=probe_drag()) if held else probe_drag()

    def can_grab(self, editing: Editing, pointer: Pointer) -> bool:
        return grab_model(pointer) is not None
