"""PySide crashes if Python raises while Qt paints a scene, so such an exception is held until Qt has finished."""

import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import wraps
from typing import ParamSpec

Arguments = ParamSpec("Arguments")

_held: list[list[Exception]] = []  # a list for each open `raising_failures`


def holding_failures(paint: Callable[Arguments, None]) -> Callable[Arguments, None]:
    """Decorate a method that Qt calls while it paints a scene."""

    @wraps(paint)
    def guarded(*arguments: Arguments.args, **named: Arguments.kwargs) -> None:
        try:
            paint(*arguments, **named)
        except Exception as error:
            if _held:
                _held[-1].append(error)
            else:
                sys.excepthook(type(error), error, error.__traceback__)

    return guarded


@contextmanager
def raising_failures() -> Iterator[None]:
    """Wrap the call that paints a scene, and then raise the first failure that was held."""
    failures: list[Exception] = []
    _held.append(failures)
    try:
        yield
    finally:
        _held.pop()
    if failures:
        raise failures[0]
