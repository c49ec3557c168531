"""Starts the window, with what the command line names."""

import argparse
import gc
import importlib
import os
import stat
import sys
from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QCoreApplication, Qt, QTimer
from PySide6.QtWidgets import QApplication, QWidget

from gdgui import __version__
from gdgui.base.errors import UserError
from gdgui.cli.linux import tune_heap
from gdgui.cli.options import adjusted, load
from gdgui.io.decks.limits import check_deck
from gdgui.model.scene import Deck, blank_scene
from gdgui.render.figure.space.opengl import import_libraries
from gdgui.render.language import resolved, speak
from gdgui.session.task import Task
from gdgui.ui.application import Application, FailureReporter
from gdgui.ui.commands.language import chosen_language
from gdgui.ui.widgets.job import Progress
from gdgui.ui.widgets.messages import tell
from gdgui.ui.window import Window

_NEED_A_FILE = ("label", "features", "sheet", "scene", "encoding", "header", "missing", "test", "hold_out", "all_rows")
_LOADED_LATER = ("scipy.special", "scipy.linalg", "scipy.optimize", "gdgui.render.formula.layout")
_OBJECTS_BETWEEN_COLLECTIONS = 5000  # more than a frame makes, which would otherwise be searched for cycles
_LOADING_DELAY = 100  # milliseconds


def create_application() -> QApplication:
    tune_heap()
    sys.setswitchinterval(2e-4)  # A frame releases the GIL hundreds of times, and must get it back at once.
    gc.set_threshold(_OBJECTS_BETWEEN_COLLECTIONS)
    app = Application(sys.argv)
    app.setApplicationName("gdgui")
    app.setOrganizationName("gdgui")
    app.setApplicationVersion(__version__)
    app.setDesktopFileName("gdgui")
    app.setStyle("Fusion")
    return app


def run(options: argparse.Namespace) -> int:
    return run_window(lambda window: open_first_work(window, options))


def run_window(open_work: Callable[[Window], None]) -> int:
    app = create_application()
    speak(resolved(chosen_language()))
    window = Window()
    window.appear()
    gc.freeze()  # Later collections skip the long-lived objects, and so never cost a frame.
    FailureReporter(app).install()
    open_work(window)
    window.painting.connect(partial(_load_libraries_soon, app), Qt.ConnectionType.SingleShotConnection)
    return app.exec()


def open_first_work(window: Window, options: argparse.Namespace) -> None:
    """Open what the command line names, and offer work that a crash has left."""
    altered = any(value is not None for name, value in vars(options).items() if name != "files")
    if options.files or altered:
        window.opener.open_at_start(options.files, partial(_read, options), altered, partial(_give_up, window))
    else:
        window.opener.offer_recovery()


def _load_libraries_soon(app: QApplication) -> None:
    """Import after the first paint and ahead of need, so that neither the start nor a first drag waits."""

    def load_all() -> None:
        for name in _LOADED_LATER:
            importlib.import_module(name)
        import_libraries()

    # The task is essential, since an import that the interpreter's exit cuts short can crash it.
    QTimer.singleShot(_LOADING_DELAY, app, lambda: Task(app, load_all, essential=True))


def _read(options: argparse.Namespace, progress: Progress) -> Deck:
    idle = [name for name in _NEED_A_FILE if vars(options).get(name) is not None]
    if idle and not options.files:
        raise UserError(f"--{idle[0].replace('_', '-')} needs a FILE")
    deck = load(options, progress=progress) if options.files else (adjusted(blank_scene(), options),)
    check_deck(deck)
    return deck


def _give_up(window: QWidget, reason: str) -> None:
    def leave() -> None:
        QTimer.singleShot(0, lambda: QCoreApplication.exit(2))  # The event loop may not have begun.

    print("gdgui:", *reason.split(), file=sys.stderr)
    if _is_stderr_read():
        leave()
    else:
        tell(window, reason, leave)


def _is_stderr_read() -> bool:
    """Whether a terminal or a script reads stderr. After a double click nothing does."""
    try:
        return sys.stderr.isatty() or stat.S_ISFIFO(os.fstat(sys.stderr.fileno()).st_mode)
    except (AttributeError, OSError):
        return False
