"""The tools, by name."""

from gdgui.ui.canvas.tools.base import Tool
from gdgui.ui.canvas.tools.erase import EraseTool
from gdgui.ui.canvas.tools.ink import InkEraserTool, PenTool, SpotlightTool
from gdgui.ui.canvas.tools.point import PointTool
from gdgui.ui.canvas.tools.probe import ProbeTool
from gdgui.ui.canvas.tools.select import SelectTool
from gdgui.ui.canvas.tools.spray import SprayTool

TOOLS: dict[str, Tool] = {
    "point": PointTool(),
    "spray": SprayTool(),
    "select": SelectTool(),
    "erase": EraseTool(),
    "probe": ProbeTool(),
    "pen": PenTool(),
    "highlighter": PenTool(),
    "ink_eraser": InkEraserTool(),
    "spotlight": SpotlightTool(),
}
