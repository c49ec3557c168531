"""The one way to work off the window's thread."""

import atexit
import threading
import time
from collections.abc import Callable
from typing import Generic, TypeVar
from weakref import WeakKeyDictionary

from PySide6.QtCore import QObject, QTimer, Signal

from gdengine.cancellation import Cancelled, cancellable
from gdengine.core.types import ProblemError
from gdgui.base.errors import UserError
from gdgui.base.i18n import tr
from gdgui.base.messages import refusal

# Milliseconds between polls. The thread sends no signal, since its task may be deleted at that very moment.
_POLL = 10
_WAIT_AT_EXIT = 1  # second
T = TypeVar("T")

_cancellations: WeakKeyDictionary[threading.Thread, threading.Event] = WeakKeyDictionary()


@atexit.register
def _stop_all() -> None:
    """A thread that is still in a library while the interpreter unloads it can crash the process."""
    threads, deadline = dict(_cancellations), time.monotonic() + _WAIT_AT_EXIT
    for cancelled in threads.values():
        cancelled.set()
    for thread in threads:
        thread.join(max(deadline - time.monotonic(), 0))


class Outcome(Generic[T]):
    """The result of a task: a value, or an error."""

    value: T
    error: Exception | None = None

    @property
    def failure(self) -> str | None:
        """Why there is no value, as a sentence for the user."""
        if isinstance(self.error, UserError | ProblemError):
            return refusal(self.error)
        if isinstance(self.error, MemoryError):
            return tr("There is not enough memory for this.")
        return tr("This could not be computed.") if self.error else None

    def raise_if_bug(self) -> None:
        """Raise an unexpected error, so that the application reports it."""
        if self.error and not isinstance(self.error, UserError | ProblemError | MemoryError | Cancelled):
            raise self.error


def _run(work: Callable[[], T], outcome: Outcome[T], cancelled: threading.Event) -> None:
    try:
        with cancellable(cancelled.is_set):
            outcome.value = work()
    except Exception as error:
        outcome.error = error


class Task(QObject, Generic[T]):
    """Starts `work` on a thread of its own. Once cancelled or deleted, it stops at the next `check_cancelled`.

    An `essential` task, such as a write, is finished even if its owner is deleted or the app quits.
    """

    finished = Signal()  # on the window's thread, also after a failure or a cancellation; the task is then deleted

    def __init__(self, parent: QObject, work: Callable[[], T], essential: bool = False) -> None:
        super().__init__(parent)
        self.outcome: Outcome[T] = Outcome()
        self._cancelled = cancelled = threading.Event()
        if not essential:
            self.destroyed.connect(lambda: cancelled.set())
        self._thread = threading.Thread(target=_run, args=(work, self.outcome, cancelled), daemon=not essential)
        self._poll = QTimer(self, interval=_POLL)
        self._poll.timeout.connect(self.collect)
        self._poll.start()
        self._thread.start()
        _cancellations[self._thread] = cancelled

    @property
    def cancelled(self) -> bool:
        return self._cancelled.is_set()

    def cancel(self) -> None:
        self._cancelled.set()

    def wait(self, seconds: float | None = None) -> bool:
        """Block this long at most, on any thread. Returns whether the work has ended."""
        self._thread.join(seconds)
        return not self._thread.is_alive()

    def collect(self, seconds: float = 0) -> bool:
        """Like `wait`, on the window's thread. If the work has ended, `finished` has been sent on return."""
        ended = self.wait(seconds)
        if ended and self._poll.isActive():
            self._poll.stop()
            self.deleteLater()
            self.finished.emit()
        return ended
