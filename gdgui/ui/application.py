"""The application: takes the files that macOS hands over, and reports unexpected failures."""

import os
import sys
import threading
import time
import traceback
from pathlib import Path
from types import TracebackType

from PySide6.QtCore import QEvent, QObject, Qt, QTimer, Signal
from PySide6.QtGui import QFileOpenEvent
from PySide6.QtWidgets import QApplication

from gdgui import __version__
from gdgui.base.i18n import tr
from gdgui.base.libraries import broken_installation
from gdgui.ui.widgets.messages import Role, ask
from gdgui.ui.window import Window

_BATCH_TIME = 100  # milliseconds within which files that are handed over one by one are opened together
_QUIET = 5  # seconds without a failure before it counts as a new one


def _main_window() -> Window | None:
    """It is hidden while a student practises."""
    windows = [each for each in QApplication.topLevelWidgets() if isinstance(each, Window)]
    return max(windows, key=Window.isVisible, default=None)


class Application(QApplication):
    _pending: tuple[Path, ...] = ()

    def __init__(self, arguments: list[str]) -> None:
        """macOS sends each argument as a file to open, too. Qt drops those that it has been given.

        PySide crashes on a name that is not valid Unicode.
        """
        super().__init__([os.fsencode(argument).decode(errors="replace") for argument in arguments])

    def event(self, event: QEvent) -> bool:
        if not isinstance(event, QFileOpenEvent):
            return super().event(event)
        if not self._pending:
            QTimer.singleShot(_BATCH_TIME, self, self._open_pending)
        self._pending += (Path(event.file()),)
        return True

    def _open_pending(self) -> None:
        if self.activeModalWidget():  # A dialog may hold typed work for the deck that these files would replace.
            QTimer.singleShot(_BATCH_TIME, self, self._open_pending)
            return
        paths, self._pending = self._pending, ()
        if window := _main_window():
            window.opener.open(*paths)


class FailureReporter(QObject):
    """Shows one message at a time, and none for a failure that merely goes on."""

    _happened = Signal(str, str)  # the message and its details

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._last: dict[object, float] = {}
        self._showing = False
        # The connection is queued, since a dialog cannot open from another thread or in the middle of painting.
        self._happened.connect(self._show, Qt.ConnectionType.QueuedConnection)

    def install(self) -> None:
        sys.excepthook = self._note
        threading.excepthook = lambda failure: self._note(failure.exc_type, failure.exc_value, failure.exc_traceback)

    def _note(self, kind: type[BaseException], error: BaseException | None, trace: TracebackType | None) -> None:
        if issubclass(kind, KeyboardInterrupt):
            QApplication.exit(130)  # The recovery file stays.
            return
        places = tuple((frame.f_code.co_name, line) for frame, line in traceback.walk_tb(trace))
        last, self._last[kind, places] = self._last.get((kind, places)), time.monotonic()
        # Closing the message repaints the window, so a failure to paint would come back for ever.
        if last is not None and (time.monotonic() - last < _QUIET or "paintEvent" in dict(places)):
            return
        details = "".join(traceback.format_exception(kind, error, trace))
        print(details, file=sys.stderr)
        message = tr("Something went wrong inside gdgui. Your work is still here, and it is wise to save a copy now.")
        versions = f"gdgui {__version__}, Python {sys.version.split()[0]}, {sys.platform}"
        if isinstance(error, ImportError):
            message = broken_installation(error)
        self._happened.emit(message, f"{versions}\n{details}")

    def _show(self, message: str, details: str) -> None:
        window = _main_window()
        if self._showing or not window:
            return

        def copy() -> None:
            QApplication.clipboard().setText(details)
            self._happened.emit(message, details)  # Any button closes the message, but Save As may still be wanted.

        self._showing = True
        box = ask(
            QApplication.activeWindow() if not QApplication.activeModalWidget() else window,
            message,
            (tr("Save &As…"), Role.AcceptRole, window.saver.save_as),
            (tr("&Copy Details"), Role.ActionRole, copy),
            (tr("Close"), Role.RejectRole, None),
            details=details,
        )
        box.finished.connect(self._closed)

    def _closed(self) -> None:
        self._showing = False
