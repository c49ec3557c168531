"""Starts the window."""

import argparse
import sys

from PySide6.QtWidgets import QApplication

from gdgui import __version__
from gdgui.filing.application import Application, Mishaps
from gdgui.window import Window


def create_application() -> QApplication:
    app = Application(sys.argv[:1])
    app.setApplicationName("gdgui")
    app.setOrganizationName("gdgui")
    app.setApplicationVersion(__version__)
    app.setDesktopFileName("gdgui")
    app.setStyle("Fusion")
    return app


def run(options: argparse.Namespace) -> int:
    app = create_application()
    window = Window()
    window.show()
    Mishaps(app).install()
    window.desk.start(options.file, options)
    return app.exec()
