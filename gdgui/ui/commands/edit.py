"""The Edit menu."""

from functools import partial
from typing import TYPE_CHECKING

import numpy as np
from PySide6.QtWidgets import QMenu

from gdgui.base.i18n import mark, tr
from gdgui.base.notation import class_title
from gdgui.model import edits
from gdgui.render.language import retranslated
from gdgui.session.editing import Editing
from gdgui.ui.commands.clipboard import CLIPBOARD, needs_selection
from gdgui.ui.commands.table import Command, Key, Menu, editing_with
from gdgui.ui.widgets.layout import menu_text

if TYPE_CHECKING:
    from gdgui.ui.window import Window


def _undo_title(window: "Window") -> str:
    name = window.document.history.undo_name
    return tr("&Undo {step}", step=retranslated(name)) if name else tr("&Undo")


def _redo_title(window: "Window") -> str:
    name = window.document.history.redo_name
    return tr("&Redo {step}", step=retranslated(name)) if name else tr("&Redo")


def needs_points(window: "Window") -> str | None:
    return (
        None if any(len(each.points) for each in window.editing.scene.problem.classes) else tr("There are no points.")
    )


def _select_all(window: "Window") -> None:
    window.editing.set(tool="select")
    window.editing.select({index: sample.rows for index, sample in enumerate(window.editing.scene.analysis.samples)})


def _delete(window: "Window") -> None:
    selection = window.editing.selection
    window.editing.edit(tr("Delete Points"), lambda scene: edits.delete_points(scene, selection))


def relabel(editing: Editing, target: int) -> None:
    """Move the selection to a class, and keep it selected."""
    selection, size = editing.selection, len(editing.scene.problem.classes[target].points)
    if editing.edit(tr("Relabel Points"), lambda scene: edits.relabel_points(scene, selection, target)):
        arrived = np.arange(size, len(editing.scene.problem.classes[target].points))
        editing.select({target: np.concatenate([selection.get(target, arrived[:0]), arrived])})


def _fill_relabel(window: "Window", menu: QMenu) -> None:
    problem = window.editing.scene.problem
    for index in range(len(problem.classes)):
        action = menu.addAction(menu_text(class_title(problem, index)))
        action.triggered.connect(partial(relabel, window.editing, index))
        action.setEnabled(bool(window.editing.selection))


MENU = Menu(
    "edit",
    mark("&Edit"),
    (
        Command(
            "undo",
            mark("&Undo"),
            lambda window: window.document.undo(),
            (Key.Undo,),
            icon="undo",
            blocker=lambda window: None if window.document.history.undo_name else tr("There is nothing to undo."),
            retitle=_undo_title,
        ),
        Command(
            "redo",
            mark("&Redo"),
            lambda window: window.document.redo(),
            (Key.Redo, "Ctrl+Shift+Z", "Ctrl+Y"),
            icon="redo",
            blocker=lambda window: None if window.document.history.redo_name else tr("There is nothing to redo."),
            retitle=_redo_title,
        ),
        None,
        *CLIPBOARD,
        None,
        Command("select_all", mark("Select &All"), _select_all, (Key.SelectAll,), blocker=needs_points),
        Menu("relabel", mark("&Move Selection To"), fill=_fill_relabel),
        Command(
            "delete",
            mark("&Delete Selection"),
            _delete,
            ("Del", "Backspace"),  # on X11 the standard keys for Delete include Ctrl+D, which duplicates a scene
            icon="delete",
            blocker=needs_selection,
        ),
        Command(
            "clear",
            mark("C&lear All Points"),
            editing_with(mark("Clear Points"), edits.clear_points),
            blocker=needs_points,
        ),
    ),
)
