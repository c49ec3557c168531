"""How a reader reports its progress."""

from collections.abc import Callable

Progress = Callable[[float], None]  # It is told the fraction done, and may raise `Cancelled`.
