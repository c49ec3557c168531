"""The File menu's ways out for figures."""

from collections.abc import Callable
from dataclasses import replace

from PySide6.QtWidgets import QWidget

from gdgui.base.i18n import mark, tr
from gdgui.model.scene import Scene
from gdgui.session.arranging import is_empty
from gdgui.session.editing import Editing
from gdgui.ui.commands.context import Context
from gdgui.ui.commands.table import Command, Entry, Key, Run
from gdgui.ui.dialogs.export.dialogs import DeckDialog, FigureDialog, SweepDialog
from gdgui.ui.dialogs.export.outputs import copy_figure, export_handout, print_figure
from gdgui.ui.dialogs.homework import HomeworkDialog


def _scene_on_show(context: Context) -> Scene:
    """With equal scales the canvas shows more than the scene's view, and an export must not lose that part."""
    scene = context.editing.scene
    if scene.problem.dimension != 2:
        return scene
    return replace(scene, viewpoint=replace(scene.viewpoint, view=context.stage.canvas.visible_view()))


def _sending(send: Callable[[QWidget, Editing, Scene], object]) -> Run:
    return lambda context: send(context.parent, context.editing, _scene_on_show(context))


def _export_figure(context: Context) -> None:
    FigureDialog(context.parent, context.editing, _scene_on_show(context)).open()


def _export_deck(context: Context) -> None:
    DeckDialog(context.parent, context.editing).open()


def _export_sweep(context: Context) -> None:
    SweepDialog(context.parent, context.editing, _scene_on_show(context)).open()


def _set_homework(context: Context) -> None:
    HomeworkDialog(context.parent, context.editing).open()


def _nothing_to_derive(context: Context) -> str | None:
    scene = context.editing.scene
    others = (each for each in context.document.deck if each is not scene)
    any_figure = scene.analysis.members or any(not (each.text or is_empty(each)) for each in others)
    return None if any_figure else tr("There is nothing to derive yet.")


def _nothing_to_sweep(context: Context) -> str | None:
    enough = len(context.editing.scene.analysis.members) > 1
    return None if enough else tr("A prior sweep needs at least two classes that take part.")


EXPORTS: tuple[Entry, ...] = (
    Command("export", mark("&Export Figure…"), _export_figure, ("Ctrl+E",), icon="export", short=mark("Export")),
    Command("copy_figure", mark("Copy &Figure"), _sending(copy_figure), ("Ctrl+Shift+C",)),
    Command("export_handout", mark("Export &Handout…"), _sending(export_handout), blocker=_nothing_to_derive),
    Command("export_deck", mark("Export &Deck…"), _export_deck),
    Command("export_sweep", mark("Export Prior Sweep as &GIF…"), _export_sweep, blocker=_nothing_to_sweep),
    Command("homework", mark("Set Home&work…"), _set_homework),
    Command("print", mark("&Print…"), _sending(print_figure), (Key.Print,)),
)
