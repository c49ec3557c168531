"""The File menu's commands that export, print, and set and mark homework."""

from dataclasses import replace

from gdgui.base.i18n import mark
from gdgui.export.kinds import Figures
from gdgui.export.spec import Spec
from gdgui.model.scene import Scene
from gdgui.ui.commands.context import Context
from gdgui.ui.commands.table import Command, Entry, Key, Menu, Run, opening
from gdgui.ui.dialogs.export import outputs
from gdgui.ui.dialogs.export.dialog import ExportDialog
from gdgui.ui.dialogs.export.form import remembered
from gdgui.ui.dialogs.homework import HomeworkDialog
from gdgui.ui.dialogs.marking import MarkingDialog


def _scene_on_show(context: Context) -> Scene:
    """With equal scales the canvas shows more than the scene's view, and an export must not lose that part."""
    scene = context.scene
    if scene.problem.dimension != 2:
        return scene
    return replace(scene, viewpoint=replace(scene.viewpoint, view=context.stage.canvas.visible_view()))


def _exporting(kind: str, default: str = "save") -> Run:
    return lambda context: ExportDialog(context.parent, context.editing, _scene_on_show(context), kind, default).open()


def _copy_figure(context: Context) -> None:
    outputs.copy(context.parent, context.editing, Figures((_scene_on_show(context),), remembered("figure", Spec())))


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
        _exporting("figure"),
        ("Ctrl+E",),
        icon="export",
        short=mark("Export"),
        also=mark("figure, image, PDF, PNG, SVG, TikZ, LaTeX, beamer"),
    ),
    *(Command(f"export_{kind}", title, _exporting(kind), also=also, listed=False) for kind, title, also in _KINDS),
    Command("print", mark("&Print…"), _exporting("figure", "print"), (Key.Print,), listed=False),
    Command("copy_figure", mark("Copy &Figure"), _copy_figure, ("Ctrl+Shift+C",), listed=False),
    Menu(
        "homework_menu",
        mark("Home&work"),
        (
            Command("homework", mark("&Set Homework…"), opening(HomeworkDialog)),
            Command("mark_homework", mark("&Mark Homework…"), opening(MarkingDialog), also=mark("grade, answers")),
        ),
    ),
)
