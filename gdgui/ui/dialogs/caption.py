"""The scene dialog as the Lecture menu opens it."""

from functools import partial

from PySide6.QtWidgets import QWidget

from gdgui.base.i18n import tr
from gdgui.session.editing import Editing
from gdgui.ui.dialogs.scene import SceneDialog


class CaptionDialog(SceneDialog):
    def __init__(self, editing: Editing, parent: QWidget) -> None:
        done = partial(editing.document.edit, tr("Change Words and Steps"))
        super().__init__(parent, editing, editing.scene, bool(editing.scene.text), done)
