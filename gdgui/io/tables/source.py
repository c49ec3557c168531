"""Where a table comes from, and what the user has said about reading it."""

from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

Progress = Callable[[float], None]  # is told the fraction done, and may raise `Cancelled`


@dataclass(frozen=True)
class Source:
    """What is None is guessed."""

    paths: tuple[Path, ...] = ()  # several files hold one class each
    text: str = ""  # pasted cells, in place of files
    sheet: str | None = None  # or the matrix of a .mat or .npz file
    encoding: str | None = None
    header: bool | None = None
