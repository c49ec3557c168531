"""A value that takes longer than a frame: computed after a pause in editing, and abandoned if it goes stale."""

from collections.abc import Callable, Hashable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Any

from PySide6.QtCore import QObject, QTimer, Signal

from gdgui.session.task import Outcome, Task

_DEBOUNCE = 60  # milliseconds; a thread that runs during a drag would compete with it for the GIL


@dataclass(frozen=True)
class _Request:
    key: Hashable
    work: Callable[[], Any]


class Background(QObject):
    """Holds the result for the latest key asked for. One task runs at a time, and quitting cancels it."""

    ready = Signal()  # the result is there, or the work has failed

    def __init__(self, parent: QObject, when_ready: Callable[[], object], debounce: int = _DEBOUNCE) -> None:
        super().__init__(parent)
        self.ready.connect(when_ready)
        self.failure: str | None = None  # why the latest `get` has no result and will have none
        self._wanted: _Request | None = None
        self._asked = False
        self._task: Task[Any] | None = None
        self._known_key: Hashable = None
        self._known: Outcome[Any] | None = None
        self._debounce = QTimer(self, singleShot=True, interval=debounce)
        self._debounce.timeout.connect(self._start)

    @contextmanager
    def renewing(self) -> Iterator[None]:
        """Work that is not asked for again within the block is cancelled."""
        self._asked = False
        yield
        if not self._asked:
            self.cancel()

    @property
    def busy(self) -> bool:
        return self._wanted is not None

    def get(self, key: Hashable, work: Callable[[], Any]) -> Any | None:
        """The result of `work` for `key`, or None. With None, either `failure` says why or `ready` will fire."""
        self._asked = True
        if self._known and self._known_key == key:
            self.cancel()
            self.failure = self._known.failure
            return None if self.failure else self._known.value
        self.failure = None
        if not self._wanted or self._wanted.key != key:
            self.cancel()
            self._wanted = _Request(key, work)
            self._debounce.start()
        return None

    def hurry(self, seconds: float) -> None:
        """Start the wanted work at once, and block this long at most. If that is enough, `ready` has fired."""
        self._start()
        if self._task:
            self._task.collect(seconds)

    def cancel(self) -> None:
        """Stop the work. None starts until the next `get`."""
        self._wanted = None
        if self._task:
            self._task.cancel()

    def _start(self) -> None:
        if self._wanted and not self._task:
            self._task = Task(self, self._wanted.work)
            self._task.finished.connect(self._receive)

    def _receive(self) -> None:
        task, self._task = self._task, None
        assert task
        if task.cancelled or not self._wanted:
            self._debounce.start()
            return
        self._known_key, self._known, self._wanted = self._wanted.key, task.outcome, None
        self.ready.emit()
        task.outcome.raise_if_bug()
