"""A widget that lies over a whole window."""

from PySide6.QtCore import QEvent, QObject
from PySide6.QtWidgets import QWidget


class FullWindowWidget(QWidget):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.hide()

    def lie_over(self, window: QWidget) -> None:
        self.window().removeEventFilter(self)
        self.setParent(window)
        window.installEventFilter(self)
        self.setGeometry(window.rect())
        self.show()
        self.raise_()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Resize:
            self.setGeometry(self.window().rect())
        elif event.type() == QEvent.Type.Hide and not event.spontaneous():
            self.hide()
        return False
