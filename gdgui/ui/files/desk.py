"""Looks after a window's work: what it opens, and that nothing unsaved is lost on the way."""

import argparse
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, QTimer
from PySide6.QtGui import QDropEvent
from PySide6.QtWidgets import QApplication

from gdgui.model.scene import Deck
from gdgui.session.recovery import Recovery, take_orphan

if TYPE_CHECKING:
    from gdgui.ui.window import Window


class Desk(QObject):
    """Reading and writing are imported when they are first needed, so that the window appears sooner."""

    def __init__(self, window: "Window") -> None:
        super().__init__(window)
        self._window, self._released = window, False
        self.recovery = Recovery.of(window.document)
        self.recovery.failed.connect(window.editing.said)
        window.setAcceptDrops(True)

    def start(self, path: Path | None, options: argparse.Namespace) -> None:
        """Open what the command line names, and offer work that a crash has left."""
        altered = any(value is not None for name, value in vars(options).items() if name != "files")
        if path or altered:
            from gdgui.ui.files.opening import open_at_start

            open_at_start(self._window, path, options, altered)
        elif slot := take_orphan():
            from gdgui.ui.files.opening import offer_recovery

            offer_recovery(self._window, slot)

    def open(self, path: Path) -> None:
        from gdgui.ui.files.opening import open_file

        open_file(self._window, path)

    def replace_with(self, deck: Deck, title: str) -> None:
        """Show work that has no file, after asking about unsaved changes."""
        from gdgui.ui.files.saving import after_asking

        after_asking(self._window, lambda: self.show(deck, title))

    def show(self, deck: Deck, title: str, path: Path | None = None) -> None:
        """Replace the work, unasked."""
        if self._window.lectern and self._window.lectern.presenter.isVisible():
            self._window.lectern.presenter.close()  # a talk on another monitor is of the old work
        self._window.document.reset(deck, path, title)
        self._window.editing.set(current=0)

    def offer(self, event: QDropEvent) -> None:
        """Accept a drag that carries a file, and open the file if it is dropped."""
        files = [Path(url.toLocalFile()) for url in event.mimeData().urls() if url.isLocalFile()]
        if files and not QApplication.activeModalWidget():
            event.setDropAction(event.dropAction().CopyAction)  # after a move, the source would delete the file
            event.accept()
            if event.type() == event.Type.Drop:
                QTimer.singleShot(0, self, lambda: self.open(files[0]))  # the source waits until the drop returns

    def release(self) -> None:
        """Let the window close unasked, since another takes over its document and the recovery file with it."""
        self._released = True

    def may_close(self) -> bool:
        """With unsaved changes it says no for now, asks, and closes the window again if the answer allows."""
        if self._released:
            return True
        lectern = self._window.lectern
        if not (self._window.document.modified or (lectern and lectern.holds_work())):
            return True
        if not QApplication.activeModalWidget():
            from gdgui.ui.files.saving import after_asking

            after_asking(self._window, self._close)
        return False

    def _close(self) -> None:
        self.recovery.forget()
        self.release()
        self._window.close()
