from pathlib import Path

from PySide6.QtCore import QObject


class Desk(QObject):
    def __init__(self, window) -> None:
        super().__init__(window)

    def start(self, path: Path | None, options) -> None:
        if path:
            from gdgui.options import load

            self.parent().document.reset(load(path, options), title=path.name)

    def may_close(self) -> bool:
        return True
