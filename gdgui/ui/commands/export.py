"""The File menu's commands that export, print, and set and mark homework.

Their dialogs are imported on first use, since they would add a tenth to the start.
"""

from dataclasses import replace
from functools import partial

from gdgui.base.i18n import mark
from gdgui.model.scene import Scene
from gdgui.ui.commands.context import Context
from gdgui.ui.commands.table import Command, Entry, Key, Menu


def _scene_on_show(context: Context) -> Scene:
    """With equal scales the canvas shows more than the scene's view, and an export must not lose that part."""
    scene = context.scene
    if scene.problem.dimension != 2:
        return scene
    return replace(scene, viewpoint=replace(scene.viewpoint, view=context.stage.canvas.visible_view()))


def _export(kind: str, context: Context, default: str = "save") -> None:
    from gdgui.ui.dialogs.export.dialog import ExportDialog

    ExportDialog(context.parent, context.editing, _scene_on_show(context), kind, default).open()


def _copy_figure(context: Context) -> None:
    from gdgui.export.kinds import Figures
    from gdgui.export.spec import Spec
    from gdgui.ui.dialogs.export import form, outputs

    figure = Figures((_scene_on_show(context),), form.remembered("figure", Spec()))
    outputs.copy(context.parent, context.editing, figure)


def _set_homework(context: Context) -> None:
    from gdgui.ui.dialogs.homework import HomeworkDialog

    HomeworkDialog(context.parent, context.editing).open()


def _mark_homework(context: Context) -> None:
    from gdgui.ui.dialogs.marking import MarkingDialog

    MarkingDialog(context.parent, context.editing).open()


_KINDS = (
    ("chart", mark("Export Chart…"), ""),
    ("slides", mark("Export Slides…"), mark("deck, PDF, web page, HTML, notes")),
    ("handout", mark("Export Handout…"), ""),
    ("questions", mark("Export Questions…"), ""),
    ("animation", mark("Export Animation…"), mark("GIF, prior sweep")),
    ("table", mark("Export Table…"), mark("CSV, points, decisions")),
)
EXPORTS: tuple[Entry, ...] = (
    Command(
        "export",
        mark("&Export…"),
        partial(_export, "figure"),
        ("Ctrl+E",),
        icon="export",
        short=mark("Export"),
        also=mark("figure, image, PDF, PNG, SVG, TikZ, LaTeX, beamer"),
    ),
    *(
        Command(f"export_{kind}", title, partial(_export, kind), also=also, listed=False)
        for kind, title, also in _KINDS
    ),
    Command("print", mark("&Print…"), partial(_export, "figure", default="print"), (Key.Print,), listed=False),
    Command("copy_figure", mark("Copy &Figure"), _copy_figure, ("Ctrl+Shift+C",), listed=False),
    Menu(
        "homework_menu",
        mark("Home&work"),
        (
            Command("homework", mark("&Set Homework…"), _set_homework),
            Command("mark_homework", mark("&Mark Homework…"), _mark_homework, also=mark("grade, answers")),
        ),
    ),
)
