"""Types, limits and small helpers that the whole engine shares."""

import threading
import time
from collections.abc import Callable
from functools import wraps
from typing import Any, Generic, Literal, TypeVar, cast
from weakref import WeakKeyDictionary

import numpy as np
from numpy.typing import ArrayLike, NDArray

from gdengine.cancellation import check_cancelled

Floats = NDArray[np.float64]
Indices = NDArray[np.intp]
Mask = NDArray[np.bool_]
Case = Literal[1, 2, 3]
Criterion = Literal["exercise", "bic", "errors"]
Estimator = Literal["ml", "unbiased"]
View = tuple[float, float, float, float]  # x0, x1, y0, y1

CASES: tuple[Case, ...] = (1, 2, 3)
CRITERIA: tuple[Criterion, ...] = ("exercise", "bic", "errors")
REJECT = -1  # the decision not to decide

# Within these limits squares and their ratios neither overflow nor vanish.
LARGEST_VALUE = 1e50
SMALLEST_SPREAD = 1e-50
DEEPEST_ZOOM = 1e-11  # a view's span against its distance from the origin; floats run out soon after

_POLL_INTERVAL = 0.002  # seconds between checks for a value that another thread is computing

T = TypeVar("T")
Key = TypeVar("Key")


class ProblemError(ValueError):
    """Input that has no answer. `code` lets an app word the cause in its user's language."""

    def __init__(self, code: str, message: str) -> None:
        super().__init__(message)
        self.code = code


class lazy(Generic[T]):
    """A property computed once. A thread that wants a value under way waits, and takes over if that is cancelled.

    Unlike `functools.cached_property` on Python 3.11, work on one instance never holds up another.
    """

    def __init__(self, compute: Callable[[Any], T]) -> None:
        self._compute = compute
        self.__doc__ = compute.__doc__
        self._claims: dict[int, int] = {}  # the computing thread, by the instance's id

    def __get__(self, instance: object, owner: type) -> T:
        if instance is None:
            return cast(T, self)
        name, known, thread = self._compute.__name__, instance.__dict__, threading.get_ident()
        while self._claims.setdefault(id(instance), thread) != thread:
            check_cancelled()
            time.sleep(_POLL_INTERVAL)
        try:
            if name not in known:
                known[name] = self._compute(instance)
        finally:
            del self._claims[id(instance)]
        return cast(T, known[name])


def weakly_cached(compute: Callable[[Key], T]) -> Callable[[Key], T]:
    """Keep a function's result for as long as its argument lives. The result must not hold the argument."""
    known: WeakKeyDictionary[Key, T] = WeakKeyDictionary()

    @wraps(compute)
    def cached(key: Key) -> T:
        return known[key] if key in known else known.setdefault(key, compute(key))

    return cached


def frozen(values: ArrayLike) -> Floats:
    """A read-only copy, stored by columns because numpy reduces those fastest."""
    array = np.array(values, dtype=np.float64, order="F")
    array.flags.writeable = False
    return array


def mark(text: str) -> str:
    """English words that an app shows, marked so that it can collect them for translation."""
    return text
