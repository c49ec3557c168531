import contextlib
import os
import shutil
import subprocess
import sys
import threading

import pytest
from PySide6.QtCore import QLocale, QSettings, QStandardPaths

from gdgui.render.fonts import load_fonts
from gdgui.render.language import LANGUAGES, speak

os.environ["QT_QPA_PLATFORM"] = "offscreen"
os.environ["LANGUAGE"] = "en"
os.environ.pop("DBUS_SESSION_BUS_ADDRESS", None)  # No test talks to the user's desktop.


def pytest_addoption(parser):
    parser.addoption("--first-cases", action="store_true", help="run only the first case of each parametrised test")


def pytest_collection_modifyitems(config, items):
    if config.getoption("--first-cases"):
        first = {}
        for item in items:
            first.setdefault(item.nodeid.partition("[")[0], item)
        items[:] = first.values()


@pytest.fixture(autouse=True)
def private_home(tmp_path_factory, monkeypatch):
    """No test, nor a program that it starts, touches the user's settings or recovery files."""
    home = tmp_path_factory.mktemp("home")
    for name in ("XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_STATE_HOME", "XDG_CACHE_HOME"):
        monkeypatch.setenv(name, str(home / name.lower()))
    if sys.platform != "linux":  # where Qt reads no such variables
        monkeypatch.setattr(QStandardPaths, "writableLocation", lambda place: str(home / place.name))
    return home


@pytest.fixture(scope="session")
def qapp(qapp):
    """Widths of text are cached, so one measured before the fonts are loaded would misplace it in later tests."""
    load_fonts()
    return qapp


@pytest.fixture
def prepared_app(qapp, private_home):
    qapp.setOrganizationName("gdgui-tests")
    qapp.setApplicationName("gdgui")
    qapp.setQuitOnLastWindowClosed(False)
    QSettings.setDefaultFormat(QSettings.Format.IniFormat)
    QSettings.setPath(QSettings.Format.IniFormat, QSettings.Scope.UserScope, str(private_home))
    yield
    speak("en")


@pytest.fixture(params=LANGUAGES)
def language(request, prepared_app):
    """Runs a test in each language. Name it before `window`, which takes its text when it is made."""
    speak(request.param)
    return request.param


@pytest.fixture
def decimal_commas():
    """The system's region is one whose spreadsheets write 1,5."""
    QLocale.setDefault(QLocale("de_DE"))
    yield
    QLocale.setDefault(QLocale.system())


@pytest.fixture(scope="session")
def xvfb():
    """The name of a real X display, for programs that tests start."""
    if not shutil.which("Xvfb"):
        pytest.skip("Xvfb is not installed")
    command = ["Xvfb", "-displayfd", "1", "-screen", "0", "1024x768x24", "-nolisten", "tcp", "-noreset"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as server:
        yield f":{server.stdout.readline().strip()}"
        server.terminate()


@pytest.fixture
def screen_saver(tmp_path, monkeypatch):
    """The cookies of the inhibitions that a screen saver holds, on a bus of our own."""
    if sys.platform != "linux" or not shutil.which("dbus-daemon"):
        pytest.skip("dbus-daemon is not installed")
    import jeepney
    from jeepney.io.blocking import open_dbus_connection

    held, done = set(), threading.Event()

    def serve(connection):
        while not done.is_set():
            with contextlib.suppress(TimeoutError):
                call = connection.receive(timeout=0.05)
                member = call.header.fields.get(jeepney.HeaderFields.member)
                if member == "Inhibit":
                    held.add(call.header.serial)
                    connection.send(jeepney.new_method_return(call, "u", (call.header.serial,)))
                elif member == "UnInhibit":
                    held.remove(*call.body)
                    connection.send(jeepney.new_method_return(call))

    settings = tmp_path / "bus.conf"
    settings.write_text(
        f"<busconfig><listen>unix:abstract=gdgui-test-{os.getpid()}</listen><policy context='default'>"
        "<allow send_destination='*'/><allow receive_sender='*'/><allow own='*'/></policy></busconfig>"
    )
    command = ["dbus-daemon", f"--config-file={settings}", "--print-address"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as bus:
        monkeypatch.setenv("DBUS_SESSION_BUS_ADDRESS", bus.stdout.readline().strip())
        with open_dbus_connection() as connection:
            connection.send_and_get_reply(jeepney.message_bus.RequestName("org.freedesktop.ScreenSaver"))
            server = threading.Thread(target=serve, args=(connection,))
            server.start()
            yield held
            done.set()
            server.join()
        bus.terminate()
