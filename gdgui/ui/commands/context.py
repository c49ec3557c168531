"""All that a command may act on."""

from dataclasses import dataclass
from typing import Literal, Protocol

from PySide6.QtWidgets import QWidget

from gdgui.model.scene import Scene
from gdgui.session.document import Document
from gdgui.session.editing import Editing
from gdgui.ui.canvas.stage import Stage
from gdgui.ui.files.opening import Opener
from gdgui.ui.files.saving import Saver
from gdgui.ui.panels.sides import Sides
from gdgui.ui.panels.tabs import Tabs
from gdgui.ui.presenter.control import PresenterControl
from gdgui.ui.presenter.presenter import Presenter

Place = Literal["window", "slide"]  # the main window, or a slide that is being presented


class Shell(Protocol):
    """The few things that only the main window can do."""

    sides: Sides

    def show_panel(self, name: str) -> QWidget: ...
    def set_dark(self, dark: bool) -> None: ...
    def reopen(self) -> None: ...


@dataclass(frozen=True)
class Context:
    parent: QWidget  # of dialogs
    editing: Editing
    stage: Stage
    tabs: Tabs
    opener: Opener
    saver: Saver
    presenting: PresenterControl
    shell: Shell
    presenter: Presenter | None = None  # set on a slide, where `editing` and `stage` are the slide's

    @property
    def place(self) -> Place:
        return "slide" if self.presenter else "window"

    @property
    def document(self) -> Document:
        return self.editing.document

    @property
    def scene(self) -> Scene:
        return self.editing.scene

    def announce(self, text: str) -> None:
        """Tell of a choice that the main window shows by its buttons, which a slide lacks."""
        if self.presenter:
            self.editing.said.emit(text)
