"""Keeps dialogs within the screen, which may be an old projector or scaled to 200 %."""

from PySide6.QtCore import QChildEvent, QEvent, QMargins, QObject, Qt, QTimer
from PySide6.QtWidgets import QDialog, QDialogButtonBox, QFrame, QMessageBox, QScrollArea, QWidget

from gdgui.ui.widgets.layout import column, configured

_FRAME = QMargins(2, 32, 2, 2)  # allowed for the title bar and borders, whose size is unknown before they appear


class ScreenFitter(QObject):
    """Fits a window's dialogs, nested ones too, just before each appears. `restoreGeometry` fits the window."""

    def __init__(self, window: QWidget) -> None:
        super().__init__(window)
        window.installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        kind = event.type()
        if kind == QEvent.Type.ChildPolished and isinstance(event, QChildEvent):
            # A message box sizes itself to the screen.
            if isinstance(child := event.child(), QDialog) and not isinstance(child, QMessageBox):
                child.installEventFilter(self)
        elif kind == QEvent.Type.Show and not event.spontaneous() and isinstance(watched, QDialog):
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
    buttons = content.findChildren(QDialogButtonBox)
    dialog.setMinimumSize(0, 0)
    column(dialog, area, *buttons, margin=6)
    for part in (area, *buttons):
        part.show()
    if focused:
        focused.setFocus()
        QTimer.singleShot(0, focused, lambda: area.ensureWidgetVisible(focused))  # It must be laid out first.
