"""Starts the window."""

import argparse
import sys

from gdgui import __version__


def run(options: argparse.Namespace) -> int:
    from PySide6.QtWidgets import QApplication

    from gdgui.panels.base import configured
    from gdgui.window import Window

    app = configured(
        QApplication(sys.argv[:1]), applicationName="gdgui", organizationName="gdgui", applicationVersion=__version__
    )
    app.setDesktopFileName("gdgui")
    app.setStyle("Fusion")
    window = Window()
    window.show()
    window.desk.start(options.file, options)
    return app.exec()
