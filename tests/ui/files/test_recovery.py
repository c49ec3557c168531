import subprocess
import sys
import threading
from pathlib import Path

import pytest
from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QMessageBox

from gdgui.io.decks.deck import read_deck, write_deck
from gdgui.session.recovery import Recovery, recovery_folder
from gdgui.ui.window import Window
from tests.scenes import worked_example
from tests.ui.asking import answer, awaited, visible

ROOT = Path(__file__).parents[3]
# The real app, with a hand that drags a point and, if asked to, saves to a disk that hangs.
DOOMED = """
import os, pathlib, sys, time
from PySide6.QtCore import QTimer
from gdgui import cli
from gdgui.session import recovery
from gdgui.cli import startup
from tests.ui.user import User

def hang(descriptor=None):
    print("ready", flush=True)
    time.sleep(600)

def start(window, options):
    real_start(window, options)
    watch, saves = QTimer(window, interval=20), sys.argv[2] == "save"
    user = User(window, None)
    user.settle = lambda: None

    def step():
        if window.document.path and not window.document.modified and not window.document.in_gesture:
            user.press((3, 8))
            user.move((1, 9))
            saves and user.release((1, 9))
        elif list(recovery.recovery_folder().glob("*/*.gdeck")):
            watch.stop()
            assert window.document.in_gesture != saves
            os.fsync = hang
            user.run("save") if saves else hang()

    watch.timeout.connect(step)
    watch.start()

recovery.recovery_folder = lambda: pathlib.Path(sys.argv[3])
real_start, startup.open_first_work = startup.open_first_work, start
cli.main(sys.argv[1:2])
"""


def copies():
    return list(recovery_folder().glob("*/*.gdeck"))


def start(user):
    user.window.opener.offer_recovery()
    user.settle()


@pytest.mark.parametrize("moment", ["edit", "save"])
def test_a_killed_app_loses_nothing(user, tmp_path, moment):
    path = tmp_path / "work.gdeck"
    write_deck(path, (worked_example(),))
    before = path.read_bytes()
    command = [sys.executable, "-c", DOOMED, path, moment, recovery_folder()]
    with subprocess.Popen(command, stdout=subprocess.PIPE, cwd=ROOT) as app:
        try:
            assert _first_line(app).strip() == b"ready"
            start(user)
            assert not visible(QMessageBox)  # its owner is still running
        finally:
            app.kill()
    assert path.read_bytes() == before
    start(user)
    awaited(user, QMessageBox).close()
    start(user)
    assert "work.gdeck" in answer(user, "Recover")
    user.qtbot.waitUntil(lambda: user.points(0) == [[2, 6], [3, 4], [1, 9], [4, 6]])
    assert user.window.isWindowModified() and len(copies()) == 1
    user.window.close()
    answer(user, "Discard")
    assert not list(recovery_folder().iterdir())


def _first_line(app):
    watchdog = threading.Timer(40, app.kill)
    watchdog.start()
    line = app.stdout.readline()
    watchdog.cancel()
    return line


def test_the_copy_follows_the_work_and_no_timer_runs_afterwards(user):
    user.click((2, 6))
    user.qtbot.waitUntil(lambda: len(copies()) == 1)
    assert read_deck(copies()[0])[0].problem.classes[0].points.values.tolist() == [[2, 6]]
    user.qtbot.waitUntil(lambda: not any(timer.isActive() for timer in user.window.document.findChildren(QTimer)))
    user.run("undo")
    user.qtbot.waitUntil(lambda: not copies())


def test_a_rebuilt_window_keeps_the_copy_and_asks_nothing(user):
    user.click((2, 6))
    user.qtbot.waitUntil(lambda: len(copies()) == 1)
    successor = Window(user.window.document)
    user.window.saver.release()
    assert user.window.close() and len(copies()) == 1
    assert len(successor.document.findChildren(Recovery)) == 1
    successor.deleteLater()


def test_a_failed_autosave_is_mentioned(user):
    recovery_folder().parent.mkdir(parents=True)
    recovery_folder().write_text("in the way")
    user.click((2, 6))
    user.qtbot.waitUntil(lambda: "Autosave has failed" in user.window.message.text())


def test_a_mistake_on_the_command_line_ends_with_one_line(tmp_path, monkeypatch):
    monkeypatch.setenv("QT_LOGGING_RULES", "*.warning=false")  # about being offscreen
    command = [sys.executable, "-c", "import sys, gdgui.cli; sys.exit(gdgui.cli.main())", tmp_path / "none.csv"]
    result = subprocess.run(command, capture_output=True, text=True, timeout=60)
    assert (result.returncode, result.stderr) == (2, "gdgui: none.csv: There is no such file.\n")
