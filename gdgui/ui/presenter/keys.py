"""The keys that work while presenting. The same table makes the shortcuts and the card that lists them."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial
from typing import Protocol

from gdgui.base.i18n import mark, tr
from gdgui.base.notation import class_title
from gdgui.explain.blocks import Table
from gdgui.model import edits
from gdgui.model.scene import fitted
from gdgui.session.choices import CLASS_KEYS, TOOL_CHOICES, choose_class, why_no_class, why_no_drawing, why_no_tools
from gdgui.session.editing import Editing
from gdgui.session.presentation import Presentation


class Slides(Protocol):
    """What the keys act on."""

    presentation: Presentation
    editing: Editing

    def blank(self) -> None: ...
    def show_keys(self) -> None: ...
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


def _choose_tool(name: str, slides: Slides) -> str:
    if reason := why_no_tools(slides.editing.scene):
        return reason
    slides.editing.set(tool=name, selection={})
    return tr("Tool: {name}", name=tr(TOOL_CHOICES[name].title))


def _choose_class(index: int, slides: Slides) -> str:
    editing = slides.editing
    if reason := why_no_class(editing.scene, index):
        return reason
    is_new = index == len(editing.scene.looks)
    choose_class(editing, index)
    name = class_title(editing.scene.problem, editing.current)
    return tr("New class: {name}", name=name) if is_new else tr("Class: {name}", name=name)


def _next_case(slides: Slides) -> None:
    case = slides.editing.scene.analysis.case % 3 + 1
    slides.editing.edit(tr("Change Case"), lambda scene: edits.with_problem(scene, case=case))


def _draw_again(slides: Slides) -> str | None:
    if reason := why_no_drawing(slides.editing.scene):
        return reason
    slides.editing.edit(tr("Draw Again"), edits.draw_again)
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
    slides.presentation.undo()
    return None


def _redo(slides: Slides) -> str | None:
    if not slides.editing.document.history.redo_name:
        return tr("There is nothing to redo.")
    slides.presentation.redo()
    return None


def _reset(slides: Slides) -> str | None:
    return None if slides.presentation.reset() else tr("The scene is already as it was written.")


KEY_GROUPS = (
    KeyGroup("→  ↓  PgDn", mark("Next step"), dict.fromkeys(FORWARD, _forward)),
    KeyGroup("←  ↑  PgUp", mark("Previous step"), dict.fromkeys(_BACK, _back)),
    KeyGroup(
        "Shift+→  Shift+←", mark("Next or previous scene"), {"Shift+Right": _next_scene, "Shift+Left": _previous_scene}
    ),
    KeyGroup("Home  End", mark("First or last scene"), {"Home": _first_scene, "End": _last_scene}),
    KeyGroup("B   .", mark("Blank the screen"), dict.fromkeys(("B", "."), lambda slides: slides.blank())),
    KeyGroup("F", mark("The formula or the numbers"), {"F": lambda slides: slides.swap_band()}),
    KeyGroup(
        "+  −",
        mark("Move the slider"),
        dict.fromkeys("+=", lambda slides: slides.nudge(1)) | {"-": lambda slides: slides.nudge(-1)},
    ),
    KeyGroup(
        "X  P  S  V  E",
        mark("Probe, Point, Spray, Select, Erase"),
        {tool.key: partial(_choose_tool, name) for name, tool in TOOL_CHOICES.items()} | {"Del": _delete},
    ),
    KeyGroup(
        "1 … 9",
        mark("Choose or add a class"),
        {key: partial(_choose_class, index) for index, key in enumerate(CLASS_KEYS)},
    ),
    KeyGroup("C", mark("Next case"), {"C": _next_case}),
    KeyGroup("D", mark("Draw the samples again"), {"D": _draw_again}),
    KeyGroup("A", mark("Fit everything in the view"), {"A": _show_all}),
    KeyGroup("Ctrl+Z  Ctrl+Y", mark("Undo or redo"), {"Ctrl+Z": _undo, "Ctrl+Y": _redo, "Ctrl+Shift+Z": _redo}),
    KeyGroup("R", mark("Reset this scene"), {"R": _reset}),
    KeyGroup("?  H", mark("These keys"), dict.fromkeys(("?", "H", "F1"), lambda slides: slides.show_keys())),
    KeyGroup("Esc", mark("Stop presenting"), {"Esc": lambda slides: slides.presentation.stop()}),
)
RUNS = {key: run for group in KEY_GROUPS for key, run in group.runs.items()}


def key_card() -> Table:
    return Table((), tuple((tr(group.meaning), group.shown) for group in KEY_GROUPS))
