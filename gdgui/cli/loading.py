"""Loads Qt: quickly for the window, and without a display for files."""

import builtins
import gc
import importlib
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache

from gdgui.cli.linux import check_painting


@contextmanager
def quick_imports() -> Iterator[None]:
    """Loads Qt. Imports within the block make no garbage, so the collector rests meanwhile."""
    gc.disable()
    importlib.import_module("PySide6.QtCore")
    # PySide reads the source of every later import, for the sake of `from __feature__`, which nothing here uses.
    builtins.__import__ = getattr(builtins, "__orig_import__", builtins.__import__)
    try:
        yield
    finally:
        gc.freeze()
        gc.enable()


@cache  # which also keeps the application alive
def start_qt() -> object:
    check_painting()
    from PySide6.QtWidgets import QApplication

    from gdgui.render.fonts import load_fonts

    os.environ.pop("QT_QPA_PLATFORMTHEME", None)  # GTK's would look for a display
    # Windows needs no display for its own platform, and only that one finds the system's fonts for other scripts.
    platform = "windows" if sys.platform == "win32" else "offscreen"
    app = QApplication.instance() or QApplication(["gdgui", "-platform", platform])
    load_fonts()
    return app
