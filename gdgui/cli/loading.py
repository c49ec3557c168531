"""Loads libraries quickly, and Qt without a display for files."""

import gc
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache

from gdgui.cli.linux import check_painting


@contextmanager
def quick_imports() -> Iterator[None]:
    """Imports make no garbage, so the garbage collector is paused within the block."""
    gc.disable()
    try:
        yield
    finally:
        gc.freeze()
        gc.enable()


@cache  # The cache also keeps the application alive.
def start_qt() -> object:
    check_painting()
    from PySide6.QtWidgets import QApplication

    from gdgui.render.fonts import load_fonts

    os.environ.pop("QT_QPA_PLATFORMTHEME", None)  # GTK's theme would look for a display.
    # Windows needs no display for its own platform, and only that one finds the system's fonts for other scripts.
    platform = "windows" if sys.platform == "win32" else "offscreen"
    app = QApplication.instance() or QApplication(["gdgui", "-platform", platform])
    load_fonts()
    return app
