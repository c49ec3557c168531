"""All that a command may act on."""

from dataclasses import dataclass
from typing import Protocol

from PySide6.QtWidgets import QWidget

from gdgui.session.document import Document
from gdgui.session.editing import Editing
from gdgui.ui.canvas.stage import Stage
from gdgui.ui.files.opening import Opener
from gdgui.ui.files.saving import Saver
from gdgui.ui.panels.tabs import Tabs
from gdgui.ui.presenter.control import PresenterControl


class Shell(Protocol):
    """The few things that only the main window can do."""

    def show_sides(self, shown: bool) -> None: ...
    def show_panel(self, name: str) -> QWidget: ...
    def set_dark(self, dark: bool) -> None: ...
    def reopen(self) -> None: ...
    def show_shortcuts(self) -> None: ...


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

    @property
    def document(self) -> Document:
        return self.editing.document
