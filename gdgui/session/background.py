"""Work longer than a frame: done off the window's thread, once the hand rests, and abandoned if it goes stale."""

import sys
import threading
from collections.abc import Callable, Hashable
from typing import Any

from PySide6.QtCore import QObject, QTimer, Signal

_REST = 60  # milliseconds; a thread that runs during a drag would take the interpreter from it
# Milliseconds between looks at a thread. It sends no signal, since its object may be deleted at that very moment.
POLL = 10
Job = tuple[Hashable, Callable[[], Any]]


class _Stale(BaseException):
    """Not an Exception, so that the work cannot swallow it."""


class Background(QObject):
    """Holds the result for the latest key asked for. One thread runs at a time, and none blocks quitting."""

    ready = Signal()

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._wanted: Job | None = None
        self._result: tuple[Hashable, Any] | None = None
        self._ended: tuple[Job, Any, Exception | None] | None = None
        self._timer = QTimer(self, singleShot=True, interval=_REST)
        self._timer.timeout.connect(self._start)
        self._watch = QTimer(self, interval=POLL)
        self._watch.timeout.connect(self._receive)

    def get(self, key: Hashable, work: Callable[[], Any]) -> Any | None:
        """The result of `work` for `key` if it is there. Otherwise None, and `ready` fires when it is."""
        if self._result and self._result[0] == key:
            self._wanted = None
            return self._result[1]
        if not self._wanted or self._wanted[0] != key:
            self._wanted = key, work
            self._timer.start()
        return None

    def _start(self) -> None:
        if self._wanted and not self._watch.isActive():
            self._watch.start()
            threading.Thread(target=self._run, args=(self._wanted,), daemon=True).start()

    def _run(self, job: Job) -> None:
        outcome: tuple[Any, Exception | None] = None, None
        try:
            outcome = self._while_wanted(job), None
        except _Stale:
            pass
        except Exception as error:
            outcome = None, error
        self._ended = job, *outcome

    def _while_wanted(self, job: Job) -> Any:
        """A profiler's hook runs at every call, so any work can be abandoned without having to know of it."""

        def check(*event: object) -> None:
            if self._wanted is not job:
                raise _Stale  # which also removes the hook

        try:
            sys.setprofile(check)
            return job[1]()
        finally:
            sys.setprofile(None)

    def _receive(self) -> None:
        if self._ended is None:
            return
        (job, value, error), self._ended = self._ended, None
        self._watch.stop()
        if self._wanted is not job:
            self._timer.start()
        elif error:
            raise error
        else:
            self._result, self._wanted = (job[0], value), None
            self.ready.emit()
