"""Edits that may keep a large table busy: Fisher's axes, cross-validation, holding rows out."""

from PySide6.QtWidgets import QWidget

from gdgui.base.i18n import tr
from gdgui.session.editing import Change, Editing
from gdgui.ui.widgets.job import Job


def edit_in_background(parent: QWidget, editing: Editing, name: str, change: Change) -> None:
    """As `Editing.edit`, but a worker makes the change and fits its model, with Cancel if that takes long."""
    editing.document.commit()
    before = editing.scene

    def work(_: object) -> tuple[object, ...]:
        scene = change(before)
        analysis = scene.analysis  # returned too, so that what it has computed stays
        return scene, analysis, analysis.selection, analysis.members

    Job(
        parent,
        tr("Computing the numbers…"),
        work,
        lambda made: editing.edit(name, lambda _: made[0]),
        editing.said.emit,
    )
