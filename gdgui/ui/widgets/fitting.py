"""Keeps a window and its dialogs within the screen, which may be an old projector or scaled to 200 %."""

from PySide6.QtCore import QChildEvent, QEvent, QMargins, QObject, QRect, Qt
from PySide6.QtWidgets import QDialog, QFrame, QMessageBox, QScrollArea, QWidget

from gdgui.ui.widgets.layout import column, configured

_FRAME = QMargins(2, 32, 2, 2)  # allowed for the title bar and borders, whose size is unknown before they appear


class ScreenFitter(QObject):
    """Fits the window, its dialogs and theirs, each just before it appears."""

    def __init__(self, window: QWidget) -> None:
        super().__init__(window)
        window.installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        kind = event.type()
        if kind == QEvent.Type.ChildPolished and isinstance(event, QChildEvent):
            # A message box sizes itself to the screen.
            if isinstance(child := event.child(), QDialog) and not isinstance(child, QMessageBox):
                child.installEventFilter(self)
        elif kind == QEvent.Type.Show and not event.spontaneous() and isinstance(watched, QWidget):
            _fit(watched)
        return False


def _fit(window: QWidget) -> None:
    drawn_by_the_system = window.testAttribute(Qt.WidgetAttribute.WA_DontShowOnScreen)
    if drawn_by_the_system or window.isMaximized() or window.isFullScreen():
        return
    room = (window.parentWidget() or window).screen().availableGeometry() - _FRAME
    wanted, least = window.size().boundedTo(room.size()), window.minimumSize()
    if isinstance(window, QDialog) and least.boundedTo(room.size()) != least:
        _make_scrollable(window)
    window.resize(wanted)
    if window.testAttribute(Qt.WidgetAttribute.WA_Moved):  # otherwise Qt or the system is about to place it
        _move_into(window, room)


def _make_scrollable(dialog: QDialog) -> None:
    content, layout = QWidget(), dialog.layout()
    assert layout is not None
    content.setLayout(layout)
    area = configured(QScrollArea(), widgetResizable=True, frameShape=QFrame.Shape.NoFrame, widget=content)
    dialog.setMinimumSize(0, 0)
    column(dialog, area)
    area.show()


def _move_into(window: QWidget, room: QRect) -> None:
    place = window.geometry()
    place.moveLeft(max(room.left(), min(place.left(), room.right() + 1 - place.width())))
    place.moveTop(max(room.top(), min(place.top(), room.bottom() + 1 - place.height())))
    window.setGeometry(place)
