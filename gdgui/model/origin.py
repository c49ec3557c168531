"""How a scene's points were taken from a table, so that the window and every report can say it."""

from dataclasses import dataclass
from typing import Literal

# What tells the classes apart: a column's values, the file that a row is in, its block of columns, or its matrix.
Grouping = Literal["column", "files", "side_by_side", "matrices"]


@dataclass(frozen=True)
class IgnoredColumn:
    column: str
    reason: str  # a code, which `gdgui.explain.origin` words


@dataclass(frozen=True)
class Origin:
    label: str | None = None  # the class column's name
    ignored: tuple[IgnoredColumn, ...] = ()
    other_labels: tuple[str, ...] = ()  # columns that could well be the label instead
    label_number: int | None = None  # the class column's number from 1, if the table gives it no name
    grouping: Grouping = "column"
