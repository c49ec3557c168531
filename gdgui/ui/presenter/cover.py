"""Widgets that cover a presented slide."""

from PySide6.QtCore import QCoreApplication, QEvent, QObject, Qt
from PySide6.QtGui import QHideEvent, QKeyEvent, QMouseEvent, QPainter, QPaintEvent, QShowEvent
from PySide6.QtWidgets import QWidget

from gdgui.base.i18n import tr

_MODIFIERS = (Qt.Key.Key_Shift, Qt.Key.Key_Control, Qt.Key.Key_Alt, Qt.Key.Key_Meta, Qt.Key.Key_AltGr)


class FullWindowWidget(QWidget):
    """A cover for a whole window. It takes the keys of every window, so that the talk cannot move on unseen."""

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.hide()

    def lie_over(self, window: QWidget) -> None:
        self.setParent(window)
        self.setGeometry(window.rect())
        self.show()
        self.raise_()

    def press(self, event: QKeyEvent) -> None:
        raise NotImplementedError

    def showEvent(self, event: QShowEvent) -> None:
        if app := QCoreApplication.instance():
            app.installEventFilter(self)

    def hideEvent(self, event: QHideEvent) -> None:
        if app := QCoreApplication.instance():
            app.removeEventFilter(self)
        if not event.spontaneous():
            self.hide()  # Otherwise it would come back with its window.

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if isinstance(event, QKeyEvent):
            event.accept()
            if event.type() == QEvent.Type.KeyPress and event.key() not in _MODIFIERS:
                self.press(event)
            return True
        if event.type() == QEvent.Type.Resize and watched is self.window():
            self.setGeometry(self.window().rect())
        return False


class BlackScreen(FullWindowWidget):
    """A black cover that any key or click removes."""

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        self.setCursor(Qt.CursorShape.BlankCursor)
        self.setAccessibleName(tr("Blank screen"))

    def press(self, event: QKeyEvent) -> None:
        self.hide()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self.hide()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.fillRect(self.rect(), Qt.GlobalColor.black)
