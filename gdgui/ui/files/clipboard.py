"""Copying and pasting: points as cells, scenes as a deck, and pictures."""

import re
from collections.abc import Callable
from dataclasses import replace
from functools import partial

from PySide6.QtWidgets import QApplication, QWidget

from gdengine.core.points import Points
from gdgui.base.i18n import tr, trn
from gdgui.io import entry
from gdgui.io.decks.deck import deck_from_text, deck_text
from gdgui.io.tables import Source, Table, csv_text, read_source
from gdgui.model.scene import Deck
from gdgui.session import arranging
from gdgui.session.editing import Editing
from gdgui.session.images import put_image
from gdgui.ui.dialogs.importing import ImportDialog
from gdgui.ui.widgets.images import fetch_image, reader_of
from gdgui.ui.widgets.job import Job
from gdgui.ui.widgets.spreadsheet import clipboard_format

_DECK_START = re.compile(r'\s*\{\s*"format"')


def _copy(parent: QWidget, editing: Editing, make_text: Callable[[], str], message: str) -> None:
    def offer(text: str) -> None:
        QApplication.clipboard().setText(text)
        editing.said.emit(message)

    Job(parent, tr("Copying…"), lambda _: make_text(), offer)


def copy_scenes(parent: QWidget, editing: Editing) -> None:
    scenes = arranging.selected(editing)
    _copy(parent, editing, partial(deck_text, scenes), trn("Copied {n} scene.", "Copied {n} scenes.", len(scenes)))


def paste(parent: QWidget, editing: Editing, deck_editing: Editing) -> None:
    """Points go to the scene of `editing`, which may be a presented slide. All else joins the deck."""

    def take(scenes: Deck) -> None:
        if arranging.bring(deck_editing, tr("Paste"), scenes):
            editing.said.emit(trn("Pasted {n} scene.", "Pasted {n} scenes.", len(scenes)))

    text, say = QApplication.clipboard().text(), editing.said.emit
    if read := reader_of(QApplication.clipboard().mimeData()):
        fetch_image(parent, read, partial(put_image, deck_editing))
    elif _DECK_START.match(text):
        Job(parent, tr("Pasting…"), lambda _: deck_from_text(text), take, say)
    elif text.strip():
        origin = editing.scene.origin
        source = Source(text=text, missing=origin.missing if origin else ())
        Job(parent, tr("Pasting…"), partial(read_source, source), partial(_take, parent, editing, deck_editing), say)
    else:
        say(tr("The clipboard holds no cells; copy some in a spreadsheet first."))


def copy_points(parent: QWidget, editing: Editing) -> None:
    problem, count = editing.scene.problem, editing.selected_count
    classes = tuple(
        replace(each, points=Points(each.points.values[editing.selection.get(index, [])]))
        for index, each in enumerate(problem.classes)
    )
    make_text = partial(csv_text, replace(problem, classes=classes, test=None), clipboard_format())
    _copy(parent, editing, make_text, trn("Copied {n} point.", "Copied {n} points.", count))


def _take(parent: QWidget, editing: Editing, deck_editing: Editing, table: Table) -> None:
    before = editing.scene.problem
    # On an empty canvas a labelled table is an import, while bare coordinates are the current class's points.
    is_import = editing.scene.text or (arranging.is_empty(editing.scene) and table.label is not None)
    fit = None if is_import else entry.fit_of(table, before)
    if fit is None:
        ImportDialog(parent, table, partial(arranging.take_scene, deck_editing, tr("Paste"))).open()
    elif editing.edit(tr("Paste"), lambda scene: entry.with_table(scene, table, fit, editing.current)):
        added = entry.added_rows(before, editing.scene.problem)
        editing.select(added)
        message = trn("Pasted {n} point.", "Pasted {n} points.", editing.selected_count)
        if skipped := table.rows - editing.selected_count:
            message += " " + trn(
                "{n} row names no class and is skipped.", "{n} rows name no class and are skipped.", skipped
            )
        editing.said.emit(message)
