"""Keeps windows and dialogs within the screen, which may be an old projector or scaled to 200 %."""

from PySide6.QtCore import QChildEvent, QEvent, QMargins, QObject, Qt, QTimer
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QDialog, QDialogButtonBox, QFrame, QMessageBox, QScrollArea, QWidget

from gdgui.ui.widgets.layout import column, configured, timer

_FRAME = QMargins(2, 32, 2, 2)  # allowed for the title bar and borders, whose size is unknown before they appear


class WindowKeeper(QObject):
    """Brings a window back within its screen after a change of resolution, or when a monitor is unplugged."""

    def __init__(self, window: QWidget) -> None:
        super().__init__(window)
        self._window = window
        self._soon = timer(self, self._fit)  # By then Qt has moved the windows of a lost screen.
        app = QGuiApplication.instance()
        assert isinstance(app, QGuiApplication)
        app.screenAdded.connect(self._watch_screens)
        app.screenRemoved.connect(self._screen_changed)
        self._watch_screens()

    def _watch_screens(self) -> None:
        for screen in QGuiApplication.screens():
            screen.availableGeometryChanged.connect(self._screen_changed, Qt.ConnectionType.UniqueConnection)

    def _screen_changed(self) -> None:
        self._soon.start()

    def _fit(self) -> None:
        window = self._window
        room, frame = window.screen().availableGeometry(), window.frameGeometry()
        if window.isFullScreen() or room.contains(frame):
            return
        borders = frame.size() - window.size()
        size = frame.size().boundedTo(room.size())
        left = max(room.left(), min(frame.left(), room.left() + room.width() - size.width()))
        top = max(room.top(), min(frame.top(), room.top() + room.height() - size.height()))
        window.resize(size - borders)
        window.move(left, top)


class ScreenFitter(QObject):
    """Fits a window's dialogs, nested ones too, just before each appears. `restoreGeometry` fits the window."""

    def __init__(self, window: QWidget) -> None:
        super().__init__(window)
        window.installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if isinstance(event, QChildEvent) and event.polished():
            # A message box sizes itself to the screen.
            if isinstance(child := event.child(), QDialog) and not isinstance(child, QMessageBox):
                child.installEventFilter(self)
        elif isinstance(watched, QDialog) and event.type() == QEvent.Type.Show and not event.spontaneous():
            _fit(watched)
        return False


def _fit(dialog: QDialog) -> None:
    """Shrink the dialog to the screen. Qt then places it there."""
    if dialog.testAttribute(Qt.WidgetAttribute.WA_DontShowOnScreen):  # A native dialog is shown instead.
        return
    room = ((dialog.parentWidget() or dialog).screen().availableGeometry() - _FRAME).size()
    wanted, least = dialog.size().boundedTo(room), dialog.minimumSize()
    if least.boundedTo(room) != least:
        _make_scrollable(dialog)
    dialog.resize(wanted)


def _make_scrollable(dialog: QDialog) -> None:
    """Move the content into a scroll area, and keep the buttons visible below it."""
    content, layout, focused = QWidget(), dialog.layout(), dialog.focusWidget()
    assert layout is not None
    content.setLayout(layout)
    area = configured(QScrollArea(), widgetResizable=True, frameShape=QFrame.Shape.NoFrame, widget=content)
    area.setFocusPolicy(Qt.FocusPolicy.NoFocus)
    buttons = content.findChildren(QDialogButtonBox)
    dialog.setMinimumSize(0, 0)
    column(dialog, area, *buttons, margin=6)
    for part in (area, *buttons):
        part.show()
    if focused:
        focused.setFocus()
        QTimer.singleShot(0, focused, lambda: area.ensureWidgetVisible(focused))  # It must be laid out first.
