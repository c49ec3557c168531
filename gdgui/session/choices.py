"""Keys and their rules that the main window and the presenter share: tools, classes and drawing again."""

from typing import NamedTuple

from gdgui.base.i18n import mark, tr
from gdgui.base.notation import indexed
from gdgui.model import edits
from gdgui.model.scene import Scene
from gdgui.session.editing import Editing


class ToolChoice(NamedTuple):
    title: str  # marked for translation, as is `hint`
    key: str
    hint: str


TOOL_CHOICES = {
    "point": ToolChoice(
        mark("Point"),
        "P",
        mark("Click to add a point, drag to move it or a mean, right-click to erase. Shift ignores the grid."),
    ),
    "spray": ToolChoice(
        mark("Spray"),
        "S",
        mark("Hold the button to scatter Gaussian points. The circle is one σ wide; [ and ] change it."),
    ),
    "select": ToolChoice(
        mark("Select"),
        "V",
        mark("Drag around points. Then drag or nudge them, press a class’s number, or press Delete."),
    ),
    "erase": ToolChoice(mark("Erase"), "E", mark("Drag across points to erase them.")),
    "probe": ToolChoice(
        mark("Probe"), "X", mark("Click or drag to place the test point x, and read its scores in the Probe panel.")
    ),
}
CLASS_KEYS = "123456789"


def why_no_tools(scene: Scene) -> str | None:
    return tr("Tools work with one or two features.") if scene.problem.dimension == 3 else None


def why_no_drawing(scene: Scene) -> str | None:
    drawn = scene.problem.sampled and scene.problem.source == "points"
    return None if drawn else tr("Only samples of given Gaussians can be drawn again.")


def why_no_class(scene: Scene, index: int) -> str | None:
    """The class after the last can be chosen, which adds it."""
    count = len(scene.looks)
    if index <= count:
        return None
    names = {"name": indexed("ω", index), "key": count + 1, "next": indexed("ω", count)}
    return tr("There is no {name} yet. Press {key} to add {next}.", **names)


def choose_class(editing: Editing, index: int) -> None:
    """Have a class take new points. The one after the last is added first."""
    if index < len(editing.scene.looks) or editing.edit(tr("Add Class"), edits.add_class):
        editing.set(current=index)
