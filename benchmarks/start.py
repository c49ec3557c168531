"""The app as `gdgui` starts it, reporting its first painted window."""

import os
import sys

from PySide6.QtCore import QEvent, QObject, QTimer
from PySide6.QtWidgets import QApplication


def start() -> None:
    from gdgui.cli import main

    class Watch(QObject):
        def eventFilter(self, watched: QObject, event: QEvent) -> bool:
            if event.type() == QEvent.Type.Paint:
                QTimer.singleShot(0, report)
            return False

    def report() -> None:
        QApplication.sync()
        print("painted", flush=True)
        os._exit(0)

    def watched_exec(app: QApplication) -> int:
        (window,) = (each for each in app.topLevelWidgets() if each.isVisible())
        window.stage.canvas.viewport().installEventFilter(Watch(app))
        return run()

    run, QApplication.exec = QApplication.exec, watched_exec
    main(sys.argv[1:])


if __name__ == "__main__":
    start()
