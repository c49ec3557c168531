"""The Tools menu."""

from typing import TYPE_CHECKING

from gdgui.base.i18n import mark, tr
from gdgui.session.editing import SPRAY_WIDTHS
from gdgui.ui.commands.table import Command, Menu

if TYPE_CHECKING:
    from gdgui.ui.window import Window

TOOL_HINTS = {
    "point": mark("Click to add a point, drag to move it or a mean, right-click to erase. Shift ignores the grid."),
    "spray": mark("Hold the button to scatter Gaussian points. The circle is one σ wide; [ and ] change it."),
    "select": mark("Drag around points. Then drag or nudge them, press a class’s number, or press Delete."),
    "erase": mark("Drag across points to erase them."),
    "probe": mark("Click or drag to place the test point x, and read its scores in the Probe panel."),
}
TOOL_KEYS = {
    "point": (mark("Point"), "P"),
    "spray": (mark("Spray"), "S"),
    "select": (mark("Select"), "V"),
    "erase": (mark("Erase"), "E"),
    "probe": (mark("Probe"), "X"),
}


def _flat_only(window: "Window") -> str | None:
    return tr("Tools work with one or two features.") if window.editing.scene.problem.dimension == 3 else None


def _tool(name: str) -> Command:
    def choose(window: "Window") -> None:
        window.editing.set(tool=name, selection=window.editing.selection if name == "select" else {})
        window.stage.setFocus()
        if name == "probe":
            window.tabs.open("probe")

    title, key = TOOL_KEYS[name]
    return Command(
        f"tool_{name}",
        title,
        choose,
        (key,),
        icon=name,
        hint=TOOL_HINTS[name],
        blocker=_flat_only,
        checked=lambda window: window.editing.tool == name,
    )


def _scale_spray(window: "Window", factor: float) -> None:
    window.editing.set(
        spray_width=min(max(round(window.editing.spray_width * factor), SPRAY_WIDTHS[0]), SPRAY_WIDTHS[1])
    )


MENU = Menu(
    "tools",
    mark("&Tools"),
    (
        *map(_tool, TOOL_KEYS),
        None,
        Command(
            "snap",
            mark("Snap Points to the Grid"),
            lambda window: window.editing.set(snap=not window.editing.snap),
            ("G",),
            checked=lambda window: window.editing.snap,
        ),
        Command("narrow_spray", mark("Narrower Spray"), lambda window: _scale_spray(window, 0.8), ("[",)),
        Command("widen_spray", mark("Wider Spray"), lambda window: _scale_spray(window, 1.25), ("]",)),
    ),
)
