import pytest
from PySide6.QtCore import QEvent, QSettings
from PySide6.QtWidgets import QApplication

from gdgui import theme
from gdgui.language import LANGUAGES, speak
from gdgui.window import Window
from tests.gui.user import User


@pytest.fixture(autouse=True)
def prepared_app(qapp, private_home):
    qapp.setOrganizationName("gdgui-tests")
    qapp.setApplicationName("gdgui")
    qapp.setQuitOnLastWindowClosed(False)
    QSettings.setDefaultFormat(QSettings.Format.IniFormat)
    QSettings.setPath(QSettings.Format.IniFormat, QSettings.Scope.UserScope, str(private_home))
    theme.load_fonts()
    yield
    speak("en")


@pytest.fixture(params=LANGUAGES)
def language(request):
    """Runs a test in each language. Name it before `window`, which takes its text when it is made."""
    speak(request.param)
    return request.param


@pytest.fixture
def window(qtbot):
    """The main window as on a 1024 × 768 projector. A test that leaves another window open fails."""
    window = Window()
    window.resize(1024, 768)
    with qtbot.waitActive(window):
        window.show()
        window.activateWindow()
    yield window
    leaked = [each for each in QApplication.topLevelWidgets() if each.isVisible() and each is not window]
    names = [type(each).__name__ for each in leaked]
    for each in leaked:
        each.hide()
    window.document.reset(window.document.deck)  # nothing to ask about
    window.desk.release()
    window.close()
    window.deleteLater()
    QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
    assert not names


@pytest.fixture
def user(window, qtbot):
    return User(window, qtbot)
