import threading
import time

from PySide6.QtCore import QObject

from gdgui.session.background import Background


def test_stale_work_is_abandoned_for_the_new(qtbot):
    owner, started = QObject(), threading.Event()
    background = Background(owner)

    def endless():
        started.set()
        while True:
            time.sleep(0.001)

    assert background.get("old", endless) is None
    qtbot.waitUntil(started.is_set)
    with qtbot.waitSignal(background.ready):
        assert background.get("new", lambda: 7) is None
    assert background.get("new", lambda: 8) == 7
