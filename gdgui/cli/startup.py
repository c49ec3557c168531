"""Starts the window."""

import argparse
import gc
import sys

from PySide6.QtCore import QSettings
from PySide6.QtWidgets import QApplication

from gdgui import __version__
from gdgui.cli.linux import share_one_heap
from gdgui.render.language import resolved, speak
from gdgui.ui.application import Application, Mishaps
from gdgui.ui.commands.language import chosen
from gdgui.ui.window import Window


def create_application() -> QApplication:
    share_one_heap()
    sys.setswitchinterval(2e-4)  # a frame gives up the interpreter hundreds of times, and must get it back at once
    app = Application(sys.argv[:1])
    app.setApplicationName("gdgui")
    app.setOrganizationName("gdgui")
    app.setApplicationVersion(__version__)
    app.setDesktopFileName("gdgui")
    app.setStyle("Fusion")
    return app


def run(options: argparse.Namespace) -> int:
    app = create_application()
    speak(resolved(chosen(QSettings())))
    window = Window()
    window.appear()
    gc.freeze()  # later collections skip all that lives as long as the app, and so never cost a frame
    Mishaps(app).install()
    window.desk.start(options.files[0] if options.files else None, options)
    return app.exec()
