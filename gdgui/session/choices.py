"""The tools, and the rules for choosing a tool or a class and for drawing samples."""

from typing import NamedTuple

from gdengine.problem import Draw
from gdgui.base.i18n import mark, tr
from gdgui.base.symbols import class_symbol
from gdgui.model import edits
from gdgui.model.ink import INK_TOOLS, why_no_ink
from gdgui.model.scene import Scene
from gdgui.session.editing import Editing


class ToolChoice(NamedTuple):
    title: str  # marked for translation, as is `hint`
    key: str
    hint: str
    inks: bool = False  # It marks the picture and leaves the data alone.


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
    "pen": ToolChoice(mark("Pen"), "I", mark("Drag to write on the picture. The ink stays with the data."), True),
    "highlighter": ToolChoice(mark("Highlighter"), "U", mark("Drag to highlight a part of the picture."), True),
    "ink_eraser": ToolChoice(mark("Ink Eraser"), "Shift+E", mark("Drag across strokes of ink to erase them."), True),
    "spotlight": ToolChoice(mark("Spotlight"), "O", mark("Point at something to dim all around it."), True),
}
CLASS_KEYS = "123456789"
FIRST_DRAW = Draw(count=30, seed=1)


def why_no_figure(scene: Scene) -> str | None:
    return tr("A slide of text has no figure.") if scene.text else None


def why_no_tool(scene: Scene, name: str) -> str | None:
    if scene.text:
        return why_no_figure(scene)
    if TOOL_CHOICES[name].inks:
        return why_no_ink(scene) if name in INK_TOOLS else None
    return tr("Tools work with one or two features.") if scene.problem.dimension == 3 else None


def why_no_points(scene: Scene) -> str:
    """What to do instead of clicking points while the Gaussians are given."""
    if why_no_drawing(scene):
        return tr("These Gaussians are given: drag a mean or a handle. To click points, switch to Points.")
    return tr("These Gaussians are given. Press D to draw samples from them, then click to add points.")


def why_no_drawing(scene: Scene) -> str | None:
    problem = scene.problem
    if problem.source == "points":
        return None if problem.sampled else tr("Only samples of given Gaussians can be drawn again.")
    if not problem.sampled and any(map(len, problem.all_points)):
        return tr("Samples would replace this scene’s own points. Choose Estimate from Points to use those.")
    return None if scene.analysis.givens else tr("Samples are drawn from given Gaussians.")


def with_new_samples(scene: Scene) -> Scene:
    """The scene with its first samples of the given Gaussians, or with the next draw."""
    if scene.problem.source == "given":
        return edits.draw_samples(scene, FIRST_DRAW.count, FIRST_DRAW.seed)
    return edits.draw_again(scene)


def why_no_class(scene: Scene, index: int) -> str | None:
    """Why a class cannot be chosen. The one after the last can, which adds it."""
    count = len(scene.looks)
    if index <= count or scene.text:
        return why_no_figure(scene)
    names = {"name": class_symbol(scene.problem, index), "key": count + 1, "next": class_symbol(scene.problem, count)}
    return tr("There is no {name} yet. Press {key} to add {next}.", **names)


def choose_class(editing: Editing, index: int) -> None:
    """Make a class current, adding it if need be. For an empty class the probe gives way to the point tool."""
    if index < len(editing.scene.looks) or editing.edit(tr("Add Class"), edits.add_class):
        editing.set(current=index)
    scene = editing.scene
    is_empty = scene.problem.source == "points" and not len(scene.problem.classes[editing.current].points)
    if is_empty and editing.tool == "probe" and not why_no_tool(scene, "point"):
        editing.set(tool="point")
