"""The Edit menu."""

from functools import partial

import numpy as np
from PySide6.QtWidgets import QMenu

from gdgui.base.i18n import mark, tr
from gdgui.base.symbols import class_title
from gdgui.model import edits
from gdgui.render.language import retranslated
from gdgui.session import arranging
from gdgui.session.editing import Editing
from gdgui.ui.commands.context import Context
from gdgui.ui.commands.table import Command, Key, Menu, editing_with
from gdgui.ui.files.clipboard import copy_points, copy_scenes, paste
from gdgui.ui.widgets.layout import configured, menu_text


def _undo_title(context: Context) -> str:
    name = context.document.history.undo_name
    return tr("&Undo {step}", step=retranslated(name)) if name else tr("&Undo")


def _redo_title(context: Context) -> str:
    name = context.document.history.redo_name
    return tr("&Redo {step}", step=retranslated(name)) if name else tr("&Redo")


def _copy(context: Context) -> None:
    copy = copy_points if context.editing.selection else copy_scenes
    copy(context.parent, context.editing)


def _paste(context: Context) -> None:
    paste(context.parent, context.editing, context.presenting.deck_editing())


def _copy_title(context: Context) -> str:
    if context.editing.selection:
        return tr("&Copy Points")
    return tr("&Copy Scenes") if len(context.editing.selected_places) > 1 else tr("&Copy Scene")


def _deletes_scenes(editing: Editing) -> bool:
    """Whether Delete acts on scenes. It needs several, since a stray key must not delete the one on show."""
    return not editing.selection and len(editing.selected_places) > 1


def _why_no_delete(context: Context) -> str | None:
    if _deletes_scenes(context.editing):
        return arranging.why_no_delete(context.editing)
    return None if context.editing.selection else tr("No point is selected.")


def needs_estimates(context: Context) -> str | None:
    given = context.scene.problem.source == "given"
    return tr("The Gaussians are given, not estimated from points.") if given else None


def needs_points(context: Context) -> str | None:
    classes = context.scene.problem.classes
    return None if any(len(each.points) for each in classes) else tr("There are no points.")


def needs_fitted_points(context: Context) -> str | None:
    return needs_estimates(context) or needs_points(context)


def _select_all(context: Context) -> None:
    context.editing.set(tool="select")
    context.editing.select({index: sample.rows for index, sample in enumerate(context.scene.analysis.samples)})


def _delete(context: Context) -> None:
    editing = context.editing
    if _deletes_scenes(editing):
        arranging.delete_selected(editing)
    else:
        editing.edit(tr("Delete Points"), lambda scene: edits.delete_points(scene, editing.selection))


def relabel(editing: Editing, target: int) -> None:
    """Move the selection to a class, and keep it selected."""
    selection, size = editing.selection, len(editing.scene.problem.classes[target].points)
    if editing.edit(tr("Relabel Points"), lambda scene: edits.relabel_points(scene, selection, target)):
        arrived = np.arange(size, len(editing.scene.problem.classes[target].points))
        editing.select({target: np.concatenate([selection.get(target, arrived[:0]), arrived])})


def _fill_relabel(context: Context, menu: QMenu) -> None:
    problem = context.scene.problem
    for index in range(len(problem.classes)):
        action = menu.addAction(menu_text(class_title(problem, index)), partial(relabel, context.editing, index))
        if not context.editing.selection:
            configured(action, enabled=False, data=tr("No point is selected."), toolTip=tr("No point is selected."))


MENU = Menu(
    "edit",
    mark("&Edit"),
    (
        Command(
            "undo",
            mark("&Undo"),
            lambda context: context.document.undo(),
            (Key.Undo,),
            icon="undo",
            blocker=lambda context: None if context.document.history.undo_name else tr("There is nothing to undo."),
            retitle=_undo_title,
        ),
        Command(
            "redo",
            mark("&Redo"),
            lambda context: context.document.redo(),
            (Key.Redo, "Ctrl+Shift+Z", "Ctrl+Y"),
            icon="redo",
            blocker=lambda context: None if context.document.history.redo_name else tr("There is nothing to redo."),
            retitle=_redo_title,
        ),
        None,
        Command("copy", mark("&Copy Points"), _copy, (Key.Copy,), retitle=_copy_title),
        Command("paste", mark("&Paste"), _paste, (Key.Paste,)),
        None,
        Command("select_all", mark("Select &All"), _select_all, (Key.SelectAll,), blocker=needs_points),
        Menu("relabel", mark("&Move Selection To"), fill=_fill_relabel, also=mark("relabel")),
        Command(
            "delete",
            mark("&Delete Selection"),
            _delete,
            ("Del", "Backspace"),  # On X11 the standard keys for Delete include Ctrl+D, which duplicates.
            icon="delete",
            blocker=_why_no_delete,
        ),
        Command(
            "clear",
            mark("C&lear All Points"),
            editing_with(mark("Clear Points"), edits.clear_points),
            blocker=needs_points,
        ),
    ),
)
