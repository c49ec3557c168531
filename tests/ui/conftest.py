import pytest
from PySide6.QtCore import QEvent
from PySide6.QtGui import QAccessible, QAccessibleAnnouncementEvent, QCursor
from PySide6.QtWidgets import QApplication

from gdgui.ui.panels import sheet
from gdgui.ui.widgets import job
from gdgui.ui.window import Window
from tests.ui.user import User


@pytest.fixture(autouse=True)
def always_prepared(prepared_app):
    """Every test here needs Qt."""


@pytest.fixture(autouse=True)
def patient(monkeypatch):
    """Small jobs end before a command returns, and sheets follow each move, however busy the machine is."""
    monkeypatch.setattr(sheet, "READING_INTERVAL", 0)
    monkeypatch.setattr(job, "UNNOTICED", 30)


@pytest.fixture
def window(qtbot):
    """The main window as on a 1024 × 768 projector. A test that leaves another window open fails."""
    window = Window()
    window.resize(1024, 768)
    with qtbot.waitActive(window):
        window.show()
        window.activateWindow()
    window.resize(1024, 768)  # it has shrunk to the unseen screen
    QCursor.setPos(0, 0)  # not where the test before left it
    QApplication.processEvents()
    yield window
    leaked = [each for each in QApplication.topLevelWidgets() if each.isVisible() and each is not window]
    names = [type(each).__name__ for each in leaked]
    for each in leaked:
        each.hide()
    window.presenting.presentation.stop()
    window.document.reset(window.document.deck)  # nothing to ask about
    window.saver.release()
    window.close()
    window.deleteLater()
    QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
    assert not names


@pytest.fixture
def user(window, qtbot):
    return User(window, qtbot)


@pytest.fixture
def announced(monkeypatch):
    """What a screen reader would be told to say."""
    said = []

    def note(event):
        if isinstance(event, QAccessibleAnnouncementEvent):
            said.append(event.message())

    monkeypatch.setattr(QAccessible, "isActive", lambda: True)
    monkeypatch.setattr(QAccessible, "updateAccessibility", note)
    return said
