"""Copying the selected points as cells, and pasting cells as points."""

from dataclasses import replace
from typing import TYPE_CHECKING

from PySide6.QtWidgets import QApplication

from gdengine.points import Points
from gdgui.base.i18n import tr, trn
from gdgui.io import entry
from gdgui.io.tables import Table, csv_text, read_text
from gdgui.model.scene import Scene
from gdgui.session import arranging
from gdgui.ui.widgets.job import Job

if TYPE_CHECKING:
    from gdgui.ui.window import Window


def copy_points(window: "Window") -> None:
    editing = window.editing
    problem, count = editing.scene.problem, editing.selected_count
    classes = tuple(
        replace(each, points=Points(each.points.values[editing.selection.get(index, [])]))
        for index, each in enumerate(problem.classes)
    )

    def offer(text: str) -> None:
        QApplication.clipboard().setText(text)
        editing.said.emit(trn("Copied {n} point.", "Copied {n} points.", count))

    Job(window, tr("Copying…"), lambda _: csv_text(replace(problem, classes=classes), "\t"), offer)


def paste_cells(window: "Window") -> None:
    text, say = QApplication.clipboard().text(), window.editing.said.emit
    if text.strip():
        Job(window, tr("Pasting…"), lambda progress: read_text(text, progress), lambda table: _take(window, table), say)
    else:
        say(tr("The clipboard holds no cells; copy some in a spreadsheet first."))


def _is_empty(scene: Scene) -> bool:
    return not any(len(each.points) or each.given for each in scene.problem.classes)


def _take(window: "Window", table: Table) -> None:
    editing = window.editing
    before = editing.scene.problem
    # On an empty canvas a labelled table is an import, while bare coordinates are the current class's points.
    fit = None if _is_empty(editing.scene) and table.label is not None else entry.fit_of(table, before)
    if fit is None:
        from gdgui.ui.dialogs.importing import ImportDialog

        ImportDialog(window, table, lambda scene: _add_scene(window, scene), None).open()
    elif editing.edit(tr("Paste"), lambda scene: entry.with_table(scene, table, fit, editing.current)):
        added = entry.added_rows(before, editing.scene.problem)
        editing.select(added)
        message = trn("Pasted {n} point.", "Pasted {n} points.", editing.selected_count)
        if skipped := table.rows - editing.selected_count:
            message += " " + trn(
                "{n} row names no class and is skipped.", "{n} rows name no class and are skipped.", skipped
            )
        editing.said.emit(message)


def _add_scene(window: "Window", scene: Scene) -> None:
    """Other features need a scene of their own, which takes the place only of an empty canvas."""
    document, old = window.document, window.document.scene
    if _is_empty(old):
        scene = replace(scene, title=old.title, caption=old.caption, formula=old.formula)
        document.edit(tr("Paste"), scene)
    elif reason := arranging.why_full(document):
        window.editing.said.emit(reason)
    else:
        arranging.insert(document, tr("Paste"), scene)
        window.editing.said.emit(tr("The cells are in a new scene; your other points are in the one before it."))
