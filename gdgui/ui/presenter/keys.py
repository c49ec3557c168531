"""The keys that work while presenting. The same table makes the shortcuts and the card that lists them."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial
from typing import Protocol

from gdgui.base.i18n import mark, tr
from gdgui.base.symbols import class_title
from gdgui.model import edits
from gdgui.model.scene import fitted
from gdgui.session.choices import CLASS_KEYS, TOOL_CHOICES, choose_class, why_no_class, why_no_figure, why_no_tool
from gdgui.session.editing import Editing
from gdgui.session.presentation import Presentation


class Slides(Protocol):
    """What the keys act on."""

    presentation: Presentation
    editing: Editing

    def blank(self) -> None: ...
    def show_keys(self) -> None: ...
    def show_overview(self) -> None: ...
    def show_what_if(self) -> None: ...
    def run(self, command: str) -> str | None: ...
    def swap_band(self) -> str | None: ...
    def nudge(self, way: int) -> str | None: ...


Run = Callable[[Slides], str | None]  # returns what to tell the lecturer, such as why nothing has happened
FORWARD = ("Right", "Down", "PgDown", "Space", "Return", "Enter")
_BACK = ("Left", "Up", "PgUp", "Backspace")


@dataclass(frozen=True)
class KeyGroup:
    shown: str  # the keys as the card names them
    meaning: str  # marked for translation
    runs: dict[str, Run]


def _forward(slides: Slides) -> str | None:
    return None if slides.presentation.forward() else tr("This is the last scene.")


def _back(slides: Slides) -> str | None:
    return None if slides.presentation.back() else tr("This is the first scene.")


def _next_scene(slides: Slides) -> str | None:
    return None if slides.presentation.go_to(slides.presentation.index + 1) else tr("This is the last scene.")


def _previous_scene(slides: Slides) -> str | None:
    return None if slides.presentation.go_to(slides.presentation.index - 1) else tr("This is the first scene.")


def _first_scene(slides: Slides) -> None:
    slides.presentation.go_to(0)


def _last_scene(slides: Slides) -> None:
    slides.presentation.go_to(len(slides.presentation.deck) - 1)


def _choose_tool(name: str, slides: Slides) -> str | None:
    """The key of an ink tool also puts it down again."""
    if reason := why_no_tool(slides.editing.scene, name):
        return reason
    if TOOL_CHOICES[name].inks:
        slides.editing.set(tool="probe" if slides.editing.tool == name else name, selection={})
        return None
    slides.editing.set(tool=name, selection={})
    return tr("Tool: {name}", name=tr(TOOL_CHOICES[name].title))


def _how_to_jump(slides: Slides) -> str:
    return tr("To go to a scene by its number, press G first.")


def _choose_class(index: int, slides: Slides) -> str:
    editing = slides.editing
    if reason := why_no_class(editing.scene, index):
        return f"{reason} {_how_to_jump(slides)}"
    is_new = index == len(editing.scene.looks)
    choose_class(editing, index)
    name = class_title(editing.scene.problem, editing.current)
    return tr("New class: {name}", name=name) if is_new else tr("Class: {name}", name=name)


def _next_case(slides: Slides) -> str | None:
    if reason := why_no_figure(slides.editing.scene):
        return reason
    case = slides.editing.scene.analysis.case % 3 + 1
    slides.editing.edit(tr("Change Case"), lambda scene: edits.with_problem(scene, case=case))
    return None


def _delete(slides: Slides) -> str | None:
    editing = slides.editing
    if not editing.selection:
        return tr("No point is selected.")
    editing.edit(tr("Delete Points"), lambda scene: edits.delete_points(scene, editing.selection))
    return None


def _show_all(slides: Slides) -> None:
    scene = slides.editing.scene
    slides.editing.document.look_from(replace(fitted(scene).viewpoint, equal_scales=scene.viewpoint.equal_scales))


def _undo(slides: Slides) -> str | None:
    if not slides.editing.document.history.undo_name:
        return tr("There is nothing to undo.")
    slides.editing.document.undo()
    return None


def _redo(slides: Slides) -> str | None:
    if not slides.editing.document.history.redo_name:
        return tr("There is nothing to redo.")
    slides.editing.document.redo()
    return None


def _escape(slides: Slides) -> None:
    """An ink tool is put down first."""
    if TOOL_CHOICES[slides.editing.tool].inks:
        slides.editing.set(tool="probe")
    else:
        slides.presentation.stop()


def _tools(meaning: str, *names: str, **more: Run) -> KeyGroup:
    runs: dict[str, Run] = {TOOL_CHOICES[name].key: partial(_choose_tool, name) for name in names}
    return KeyGroup("  ".join(runs), meaning, runs | more)


def _command(name: str, meaning: str) -> KeyGroup:
    key = COMMAND_KEYS[name]
    return KeyGroup(key, meaning, {key: lambda slides: slides.run(name)})


# The keys that the what-if menu shows, by the names of the main window's commands.
COMMAND_KEYS = {
    "draw_again": "D",
    "reset_scene": "R",
    "compare": "T",
    "landscape": "Shift+L",
    "clear_ink": "Shift+Del",
    **{f"tool_{name}": tool.key for name, tool in TOOL_CHOICES.items()},
    **{f"class_{key}": key for key in CLASS_KEYS},
}
_MOVING = (
    KeyGroup("→  ↓  PgDn", mark("Next step"), dict.fromkeys(FORWARD, _forward)),
    KeyGroup("←  ↑  PgUp", mark("Previous step"), dict.fromkeys(_BACK, _back)),
    KeyGroup("Shift+→ ←", mark("Next or previous scene"), {"Shift+Right": _next_scene, "Shift+Left": _previous_scene}),
    KeyGroup("Home  End", mark("First or last scene"), {"Home": _first_scene, "End": _last_scene}),
    KeyGroup(
        "G", mark("Overview, or a scene by number"), {"G": lambda slides: slides.show_overview(), "0": _how_to_jump}
    ),
    KeyGroup("B   .", mark("Blank the screen"), dict.fromkeys(("B", "."), lambda slides: slides.blank())),
    KeyGroup("?  H", mark("These keys"), dict.fromkeys(("?", "H", "F1"), lambda slides: slides.show_keys())),
    KeyGroup("Esc", mark("Stop presenting"), {"Esc": _escape, "Shift+Esc": lambda slides: slides.presentation.stop()}),
)
_INK = (
    _tools(mark("Pen"), "pen"),
    _tools(mark("Highlighter"), "highlighter"),
    _tools(mark("Spotlight"), "spotlight"),
    _tools(mark("Erase strokes"), "ink_eraser"),
    _command("clear_ink", mark("Erase all ink")),
)
_WHAT_IF = (
    KeyGroup(
        "W", mark("Menu of models, layers, views"), dict.fromkeys(("W", "Menu"), lambda slides: slides.show_what_if())
    ),
    _tools(mark("Probe"), "probe"),
    _tools(mark("Point, Spray, Select, Erase"), "point", "spray", "select", "erase", Del=_delete),
    KeyGroup(
        "1 … 9",
        mark("Choose or add a class"),
        {key: partial(_choose_class, index) for index, key in enumerate(CLASS_KEYS)},
    ),
    _command("draw_again", mark("Draw samples, or new ones")),
    KeyGroup("C", mark("Next case"), {"C": _next_case}),
    KeyGroup(
        "+  −  Shift+↑ ↓",  # on a Czech or French keyboard, one of the signs is a class's key
        mark("Move the slider"),
        dict.fromkeys(("+", "=", "Shift+Up"), lambda slides: slides.nudge(1))
        | dict.fromkeys(("-", "Shift+Down"), lambda slides: slides.nudge(-1)),
    ),
    KeyGroup("Ctrl+Z  Ctrl+Y", mark("Undo or redo"), {"Ctrl+Z": _undo, "Ctrl+Y": _redo, "Ctrl+Shift+Z": _redo}),
    _command("reset_scene", mark("Reset this scene")),
)
_VIEW = (
    KeyGroup("F", mark("The formula or the numbers"), {"F": lambda slides: slides.swap_band()}),
    _command("landscape", mark("Landscape, or flat")),
    _command("compare", mark("Three cases side by side")),
    KeyGroup("A", mark("Fit everything in the view"), {"A": _show_all}),
)
KEY_SECTIONS = {mark("Slides"): _MOVING, mark("Ink"): _INK, mark("What if…"): _WHAT_IF, mark("View"): _VIEW}
RUNS = {key: run for groups in KEY_SECTIONS.values() for group in groups for key, run in group.runs.items()}
