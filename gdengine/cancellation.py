"""Stopping long work on request. Every loop that can run for more than a frame calls `check_cancelled`."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar


class Cancelled(Exception):
    """The work is no longer wanted."""


_is_cancelled: ContextVar[Callable[[], bool]] = ContextVar("is_cancelled", default=lambda: False)


@contextmanager
def cancellable(is_cancelled: Callable[[], bool]) -> Iterator[None]:
    """Within the block, on this thread, long computations raise `Cancelled` once `is_cancelled()` is true.

    Examples
    --------
    >>> with cancellable(lambda: True):
    ...     check_cancelled()
    Traceback (most recent call last):
    gdengine.cancellation.Cancelled
    """
    token = _is_cancelled.set(is_cancelled)
    try:
        yield
    finally:
        _is_cancelled.reset(token)


def check_cancelled() -> None:
    """Raise `Cancelled` if the caller has asked to stop. Outside `cancellable` it does nothing."""
    if _is_cancelled.get()():
        raise Cancelled
