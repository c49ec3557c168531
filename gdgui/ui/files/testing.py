"""Test rows from a file of their own."""

from pathlib import Path

from PySide6.QtWidgets import QWidget

from gdgui.base.i18n import tr, trn
from gdgui.io.entry import with_test_file
from gdgui.io.tables import SUFFIXES, Source
from gdgui.model import edits
from gdgui.model.scene import Scene
from gdgui.session.editing import Editing
from gdgui.ui.widgets.job import Job
from gdgui.ui.widgets.messages import Role, ask, cancel, choose_existing, name_filters


def choose_test_file(parent: QWidget, editing: Editing) -> None:
    before = editing.scene

    def read(paths: list[Path]) -> None:
        text = tr("Opening “{name}”…", name=paths[0].name)
        Job(parent, text, lambda progress: with_test_file(before, Source(tuple(paths)), progress), arrive)

    def arrive(scene: Scene) -> None:
        def take() -> None:
            editing.document.edit_by_key(tr("Add Test Rows"), before.key, edits.with_layer(scene, "test", True))

        if present := before.problem.test:
            question = trn("Replace the {n} test row?", "Replace the {n} test rows?", len(present))
            ask(parent, question, (tr("Replace"), Role.AcceptRole, take), cancel())
        else:
            take()

    choose_existing(parent, tr("Test Rows from a File"), name_filters(tr("Tables"), SUFFIXES), read)
