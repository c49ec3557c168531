"""The keys that work while presenting. The same table makes the shortcuts and the card that lists them."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial
from typing import TYPE_CHECKING, TypeAlias

from gdgui.base.i18n import mark, tr
from gdgui.base.notation import class_title
from gdgui.explain.blocks import Table
from gdgui.model import edits
from gdgui.model.scene import fitted
from gdgui.ui.commands.tools import TOOL_KEYS

if TYPE_CHECKING:
    from gdgui.ui.presenter.presenter import Presenter

Run: TypeAlias = Callable[["Presenter"], object]
FORWARD = ("Right", "Down", "PgDown", "Space", "Return", "Enter")


@dataclass(frozen=True)
class Row:
    shown: str  # the keys as the card names them
    meaning: str  # marked for translation
    runs: dict[str, Run]


def _choose_tool(name: str, presenter: "Presenter") -> None:
    presenter.editing.set(tool=name, selection={})
    presenter.editing.said.emit(tr("Tool: {name}", name=tr(TOOL_KEYS[name][0])))


def _choose_class(index: int, presenter: "Presenter") -> None:
    editing = presenter.editing
    if index < len(editing.scene.looks):
        editing.set(current=index)
        editing.said.emit(tr("Class: {name}", name=class_title(editing.scene.problem, index)))


def _next_case(presenter: "Presenter") -> None:
    editing = presenter.editing
    case = editing.scene.analysis.case % 3 + 1
    editing.edit(tr("Change Case"), lambda scene: edits.with_problem(scene, case=case))


def _delete(presenter: "Presenter") -> None:
    editing = presenter.editing
    editing.edit(tr("Delete Points"), lambda scene: edits.delete_points(scene, editing.selection))


def _show_all(presenter: "Presenter") -> None:
    scene = presenter.editing.scene
    presenter.editing.document.look_from(replace(fitted(scene).viewpoint, equal_scales=scene.viewpoint.equal_scales))


ROWS = (
    Row(
        "→  ↓  PgDn",
        mark("Next step"),
        dict.fromkeys(FORWARD, lambda p: p.talk.forward()),
    ),
    Row(
        "←  ↑  PgUp", mark("Previous step"), dict.fromkeys(("Left", "Up", "PgUp", "Backspace"), lambda p: p.talk.back())
    ),
    Row(
        "Shift+→  Shift+←",
        mark("Next or previous scene"),
        {
            "Shift+Right": lambda p: p.talk.go_to(p.talk.index + 1),
            "Shift+Left": lambda p: p.talk.go_to(p.talk.index - 1),
        },
    ),
    Row(
        "Home  End",
        mark("First or last scene"),
        {"Home": lambda p: p.talk.go_to(0), "End": lambda p: p.talk.go_to(len(p.talk.deck) - 1)},
    ),
    Row("B   .", mark("Blank the screen"), dict.fromkeys(("B", "."), lambda p: p.blank())),
    Row("F", mark("The formula or the numbers"), {"F": lambda p: p.swap_band()}),
    Row("+  −", mark("Move the slider"), dict.fromkeys("+=", lambda p: p.nudge(1)) | {"-": lambda p: p.nudge(-1)}),
    Row(
        "X  P  S  V  E",
        mark("Probe, Point, Spray, Select, Erase"),
        {key: partial(_choose_tool, name) for name, (_, key) in TOOL_KEYS.items()} | {"Del": _delete},
    ),
    Row("1 … 9", mark("Choose a class"), {str(index + 1): partial(_choose_class, index) for index in range(9)}),
    Row("C", mark("Next case"), {"C": _next_case}),
    Row("A", mark("Fit everything in the view"), {"A": _show_all}),
    Row(
        "Ctrl+Z  Ctrl+Y",
        mark("Undo or redo"),
        {"Ctrl+Z": lambda p: p.talk.undo()} | dict.fromkeys(("Ctrl+Y", "Ctrl+Shift+Z"), lambda p: p.talk.redo()),
    ),
    Row("R", mark("Reset this scene"), {"R": lambda p: p.talk.reset()}),
    Row("?  H", mark("These keys"), dict.fromkeys(("?", "H", "F1"), lambda p: p.show_keys())),
    Row("Esc", mark("Stop presenting"), {"Esc": lambda p: p.close()}),
)
RUNS = {key: run for row in ROWS for key, run in row.runs.items()}


def key_card() -> Table:
    return Table((), tuple((tr(row.meaning), row.shown) for row in ROWS))
