"""Where the painting of a page gives way, so that a window can show progress and take Cancel meanwhile."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from typing import TypeVar

T = TypeVar("T")


class Waiter:
    """This one never gives way. Either method of a subclass may handle events, and may raise `Cancelled`."""

    def pause(self) -> None:
        pass

    def compute(self, work: Callable[[], T]) -> T:
        return work()


_NOBODY = Waiter()
_waiter: ContextVar[Waiter] = ContextVar("waiter", default=_NOBODY)


@contextmanager
def waiting(waiter: Waiter = _NOBODY) -> Iterator[None]:
    token = _waiter.set(waiter)
    try:
        yield
    finally:
        _waiter.reset(token)


def pause() -> None:
    """Call this between the parts of a page. Never call it within a `lazy` value, which an event could ask for."""
    _waiter.get().pause()


def computed(work: Callable[[], T]) -> T:
    """The result of work that may take long, and that any thread may do. The rule of `pause` applies."""
    return _waiter.get().compute(work)
