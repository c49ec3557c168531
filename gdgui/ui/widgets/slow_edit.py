"""Edits that take long on a large table: Fisher's axes, cross-validation, holding rows out."""

from PySide6.QtWidgets import QWidget

from gdengine.problem.analysis import Analysis
from gdgui.base.i18n import tr
from gdgui.model.scene import Scene
from gdgui.session.editing import Change, Editing
from gdgui.ui.widgets.job import Job


def edit_in_background(parent: QWidget, editing: Editing, name: str, change: Change) -> None:
    """Make an edit and fit its model in a worker, with Cancel if that takes long."""
    editing.document.commit()
    before = editing.scene

    def work(_: object) -> tuple[Scene, Analysis]:
        scene = change(before)
        analysis = scene.analysis  # It is returned too, which keeps its cached results alive.
        _ = analysis.selection, analysis.members
        return scene, analysis

    def take(made: tuple[Scene, Analysis]) -> None:
        editing.document.edit_by_key(name, before.key, made[0])

    Job(parent, tr("Computing the numbers…"), work, take, editing.said.emit)
