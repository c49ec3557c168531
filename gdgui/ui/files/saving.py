"""Save, Save As, points as CSV, and the question about unsaved changes."""

import re
from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING

from gdgui.base.assets import RESOURCES
from gdgui.base.i18n import tr
from gdgui.io.atomic import write_atomically
from gdgui.io.decks.deck import SUFFIX, write_deck
from gdgui.io.tables import SUFFIXES, csv_text
from gdgui.session.document import Document
from gdgui.session.recent import remember
from gdgui.ui.widgets.job import Job
from gdgui.ui.widgets.messages import Role, ask, cancel, choose_target, tell

if TYPE_CHECKING:
    from gdgui.ui.window import Window

Then = Callable[[], object]


def is_built_in(path: Path) -> bool:
    return RESOURCES.resolve() in path.resolve().parents


def stem_of(document: Document) -> str:
    title = Path(re.sub(r'[\\/:*?"<>|\s]+', " ", document.title).strip()[:80] or tr("Untitled"))
    return title.stem if title.suffix.lower() in (SUFFIX, *SUFFIXES) else title.name


def after_asking(window: "Window", then: Then) -> None:
    """Go on once nothing can be lost: there are no changes, or they have been saved or given up."""
    window.document.commit()
    if not ((lectern := window.lectern) and lectern.holds_work()):
        _ask_to_save(window, then)
        return

    def keep() -> None:
        lectern.keep_edits()
        _ask_to_save(window, then)

    ask(
        window,
        tr("Points or Gaussians were changed while presenting. Keep these edits in the deck?"),
        (tr("&Keep"), Role.AcceptRole, keep),
        (tr("&Discard"), Role.DestructiveRole, lambda: _ask_to_save(window, then)),
        cancel(),
    )


def _ask_to_save(window: "Window", then: Then) -> None:
    if not window.document.modified:
        then()
        return
    ask(
        window,
        tr("Save the changes to “{name}”?", name=window.document.title or tr("Untitled")),
        (tr("&Save"), Role.AcceptRole, lambda: save(window, then)),
        (tr("&Discard"), Role.DestructiveRole, then),
        cancel(),
    )


def save(window: "Window", then: Then | None = None) -> None:
    """Only a deck that the user opened or saved has a path, so a table is never written over."""
    path = window.document.path
    if path is None:
        save_as(window, then)
    elif window.document.changed_on_disk:
        ask(
            window,
            tr("“{name}” has been changed elsewhere since you opened or saved it.", name=path.name),
            (tr("Save &As…"), Role.AcceptRole, lambda: save_as(window, then)),
            (tr("Replace"), Role.DestructiveRole, lambda: _save_to(window, path, then)),
            cancel(),
        )
    else:
        _save_to(window, path, then)


def save_as(window: "Window", then: Then | None = None) -> None:
    suggestion = window.document.path or Path(stem_of(window.document) + SUFFIX)
    choose_target(window, tr("Save As"), tr("Decks"), suggestion, lambda path: _save_to(window, path, then))


def _save_to(window: "Window", path: Path, then: Then | None) -> None:
    deck = window.document.deck

    def saved() -> None:
        window.document.mark_saved(deck, path)
        remember(path)
        if then:
            then()

    _write(window, path, lambda: write_deck(path, deck), saved)


def export_points(window: "Window") -> None:
    problem = window.editing.scene.problem

    def export(path: Path) -> None:
        _write(
            window,
            path,
            # The mark at the start makes Excel read the file as UTF-8.
            lambda: write_atomically(path, csv_text(problem).encode("utf-8-sig", "replace")),
            lambda: window.editing.said.emit(tr("The points are in “{name}”.", name=path.name)),
        )

    suggestion = Path(tr("{name} points", name=stem_of(window.document)) + ".csv")
    choose_target(window, tr("Export Points"), tr("CSV tables"), suggestion, export)


def _write(window: "Window", path: Path, write: Then, written: Then) -> None:
    if is_built_in(path):
        tell(window, tr("That folder holds gdgui’s own files; choose another."))
    else:
        Job(window, tr("Saving “{name}”…", name=path.name), lambda _: write(), lambda _: written(), stoppable=False)
