"""The tools, by name."""

from gdgui.canvas.tools.base import Tool
from gdgui.canvas.tools.erase import EraseTool
from gdgui.canvas.tools.point import PointTool
from gdgui.canvas.tools.probe import ProbeTool
from gdgui.canvas.tools.select import SelectTool
from gdgui.canvas.tools.spray import SprayTool

TOOLS: dict[str, Tool] = {
    "point": PointTool(),
    "spray": SprayTool(),
    "select": SelectTool(),
    "erase": EraseTool(),
    "probe": ProbeTool(),
}
