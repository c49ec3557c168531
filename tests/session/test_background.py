import subprocess
import sys
import threading
import time

import pytest
from PySide6.QtCore import QObject

from gdengine.cancellation import Cancelled, check_cancelled
from gdgui.base.errors import UserError
from gdgui.session.background import Background

LEAVES_WHILE_BUSY = """
import atexit, threading

atexit.register(lambda: print(threading.active_count()))  # the first to be registered runs last
from PySide6.QtCore import QCoreApplication
from gdengine.cancellation import check_cancelled
from gdgui.session import task

task._PATIENCE_AT_EXIT = 60
task.Task(QCoreApplication(), lambda: any(iter(check_cancelled, True)))
"""


class Endless:
    def __init__(self):
        self.started, self.stopped = threading.Event(), threading.Event()

    def __call__(self):
        self.started.set()
        try:
            while True:
                check_cancelled()
                time.sleep(0.001)
        except Cancelled:
            self.stopped.set()
            raise


@pytest.fixture
def background(qtbot):
    owner = QObject()
    yield Background(owner, lambda: None)


def test_stale_work_is_abandoned_for_the_new(qtbot, background):
    background.get("old", endless := Endless())
    qtbot.waitUntil(endless.started.is_set)
    with qtbot.waitSignal(background.ready):
        assert background.get("new", lambda: 7) is None
    assert endless.stopped.is_set() and background.get("new", lambda: 8) == 7


def test_cancelled_work_that_is_wanted_again_starts_afresh(qtbot, background):
    background.get("key", endless := Endless())
    qtbot.waitUntil(endless.started.is_set)
    background.cancel()
    with qtbot.waitSignal(background.ready):
        background.get("key", lambda: 7)
    assert background.get("key", endless) == 7 and background.failure is None


def test_work_stops_with_its_owner(qtbot, background):
    background.get("key", endless := Endless())
    qtbot.waitUntil(endless.started.is_set)
    background.deleteLater()
    qtbot.waitUntil(endless.stopped.is_set)


def test_no_work_outlives_the_interpreter():
    run = subprocess.run([sys.executable, "-c", LEAVES_WHILE_BUSY], capture_output=True, text=True, check=True)
    assert run.stdout.split() == ["1"]


def test_work_that_is_not_renewed_stops(qtbot, background):
    background.get("key", endless := Endless())
    qtbot.waitUntil(endless.started.is_set)
    with background.renewing():
        background.get("key", endless)
    assert background.busy
    with background.renewing():
        pass
    qtbot.waitUntil(endless.stopped.is_set)


@pytest.mark.parametrize(
    ("error", "said", "bugs"), [(UserError("Too wide."), "Too wide.", 0), (KeyError(), "could not be computed", 1)]
)
def test_a_failure_is_told_and_not_tried_again(qtbot, background, error, said, bugs):
    def fail():
        raise error

    with qtbot.captureExceptions() as raised, qtbot.waitSignal(background.ready):
        background.get("key", fail)
    assert background.get("key", fail) is None and said in background.failure and not background.busy
    assert len(raised) == bugs
    assert background.get("other", lambda: 7) is None and background.failure is None
