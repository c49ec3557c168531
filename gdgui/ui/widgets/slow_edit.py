"""Edits that may keep a large table busy: Fisher's axes, cross-validation, holding rows out."""

from PySide6.QtWidgets import QWidget

from gdengine.problem.analysis import Analysis
from gdgui.base.i18n import tr
from gdgui.model.scene import Scene
from gdgui.session.editing import Change, Editing
from gdgui.ui.widgets.job import Job


def edit_in_background(parent: QWidget, editing: Editing, name: str, change: Change) -> None:
    """As `Editing.edit`, but a worker makes the change and fits its model, with Cancel if that takes long."""
    editing.document.commit()
    before = editing.scene

    def work(_: object) -> tuple[Scene, Analysis]:
        scene = change(before)
        analysis = scene.analysis  # returned too, so that what it has computed stays
        _ = analysis.selection, analysis.members
        return scene, analysis

    def take(made: tuple[Scene, Analysis]) -> None:
        editing.document.edit_by_key(name, before.key, made[0])

    Job(parent, tr("Computing the numbers…"), work, take, editing.said.emit)
