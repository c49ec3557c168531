"""What panels share: refreshing only when seen and changed."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QWidget

from gdgui.base.symbols import spelling_of
from gdgui.model.scene import Scene
from gdgui.session.background import Background
from gdgui.session.editing import Editing
from gdgui.ui import theme
from gdgui.ui.widgets.layout import column, tool_button


class Panel(QWidget):
    """Calls `refresh` when it is visible and its `inputs` have changed, so a hidden panel costs nothing."""

    def __init__(self, editing: Editing) -> None:
        super().__init__()
        self.editing = editing
        self._shown: object = None
        self.background = Background(self, self.redo)  # `refresh` runs again when a result is ready.
        editing.revised.connect(self.sync)  # No panel shows the viewpoint, so turning and panning cost it nothing.

    def inputs(self, scene: Scene) -> object:
        return scene, self.editing.current

    def refresh(self, scene: Scene) -> None:
        raise NotImplementedError

    def sync(self) -> None:
        if not (self.isVisible() or self.background.busy):
            return
        inputs = self.inputs(self.editing.scene), self.editing.palette, spelling_of(self.editing.scene.problem)
        if inputs == self._shown:
            return
        if self.isVisible():
            self._shown = inputs
            with self.background.renewing():
                self.refresh(self.editing.scene)
        else:
            self._shown = None
            self.background.cancel()

    def redo(self) -> None:
        """Refresh although the inputs are the same."""
        self._shown = None
        self.sync()

    def showEvent(self, event: QShowEvent) -> None:
        self.sync()


class Disclosure(Panel):
    """A heading that opens to show what is rarely needed."""

    def __init__(self, editing: Editing, title: str, content: QWidget) -> None:
        super().__init__(editing)
        self.toggle = tool_button(text=title, checkable=True, objectName="disclosure", accessibleName=title)
        self.toggle.setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonTextBesideIcon)
        column(self, self.toggle, content, spacing=4)
        content.hide()
        self.toggle.toggled.connect(content.setVisible)
        self.toggle.toggled.connect(self.redo)

    def inputs(self, scene: Scene) -> object:
        return None

    def refresh(self, scene: Scene) -> None:
        self.toggle.setIcon(theme.icon("open" if self.toggle.isChecked() else "closed", self.editing.palette))
