"""The Tools menu."""

from gdgui.base.i18n import mark, tr
from gdgui.model.ink import without_ink
from gdgui.session.choices import TOOL_CHOICES, why_no_tool
from gdgui.session.editing import SPRAY_WIDTHS
from gdgui.ui.commands.context import Context
from gdgui.ui.commands.table import Command, Menu, editing_with, needs_figure

_SPRAY_STEP = 1.25


def _tool(name: str) -> Command:
    def choose(context: Context) -> None:
        editing = context.editing
        if context.presenter and tool.inks and editing.tool == name:  # The same key switches the tool off again.
            editing.set(tool="probe")
            return
        editing.set(tool=name, selection=editing.selection if name == "select" else {})
        context.stage.setFocus()
        if not tool.inks:
            context.announce(tr("Tool: {name}", name=tr(tool.title)))
        if name == "probe" and not context.presenter:
            context.tabs.open("probe")

    def blocker(context: Context) -> str | None:
        """A presented slide takes ink anywhere."""
        return None if context.presenter and tool.inks else why_no_tool(context.scene, name)

    tool = TOOL_CHOICES[name]
    return Command(
        f"tool_{name}",
        tool.title,
        choose,
        (tool.key,),
        icon=name,
        hint=tool.hint,
        blocker=blocker,
        checked=lambda context: context.editing.tool == name,
    )


def _no_ink(context: Context) -> str | None:
    scene = context.scene
    return None if scene.ink or scene.slide_ink else tr("There is no ink.")


def _switch_snap(context: Context) -> None:
    context.editing.set(snap=not context.editing.snap)
    context.announce(tr("Points snap to the grid.") if context.editing.snap else tr("Points ignore the grid."))


def _scale_spray(name: str, title: str, key: str, factor: float) -> Command:
    def scaled(context: Context) -> int:
        narrowest, widest = SPRAY_WIDTHS
        return min(max(round(context.editing.spray_width * factor), narrowest), widest)

    def blocker(context: Context) -> str | None:
        return tr("The spray’s width is at its limit.") if scaled(context) == context.editing.spray_width else None

    return Command(
        name, title, lambda context: context.editing.set(spray_width=scaled(context)), (key,), blocker=blocker
    )


_INK = Menu(
    "ink",
    mark("&Ink"),
    (
        *(_tool(name) for name, tool in TOOL_CHOICES.items() if tool.inks),
        Command(
            "clear_ink",
            mark("Erase All Ink"),
            editing_with(mark("Erase All Ink"), without_ink),
            ("Shift+Del",),
            icon="delete",
            blocker=_no_ink,
        ),
    ),
    also=mark("annotate, draw, write"),
)
_SPRAY_WIDTH = Menu(
    "spray_width",
    mark("Spray &Width"),
    (
        _scale_spray("narrow_spray", mark("Narrower Spray"), "[", 1 / _SPRAY_STEP),
        _scale_spray("widen_spray", mark("Wider Spray"), "]", _SPRAY_STEP),
    ),
)

MENU = Menu(
    "tools",
    mark("&Tools"),
    (
        *(_tool(name) for name, tool in TOOL_CHOICES.items() if not tool.inks),
        _INK,
        None,
        Command(
            "snap",
            mark("Snap Points to the Grid"),
            _switch_snap,
            ("G",),
            blocker=needs_figure,
            checked=lambda context: context.editing.snap,
        ),
        _SPRAY_WIDTH,
    ),
)
