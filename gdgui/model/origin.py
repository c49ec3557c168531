"""How a scene's points were taken from a table, so that the window and every report can say it."""

from dataclasses import dataclass, replace
from pathlib import Path
from typing import Literal

# What tells the classes apart: a column's values, the file that a row is in, its block of columns, or its matrix.
Grouping = Literal["column", "files", "side_by_side", "matrices"]


# Reasons for ignoring a train/test flag: it gives the test rows; its test rows are dropped; all rows are learnt from.
TESTED, WITHHELD, LEARNT = "test_rows", "withheld_rows", "split"


@dataclass(frozen=True)
class Source:
    """Where a table comes from, and what the user has said about reading it. What is None is guessed."""

    paths: tuple[Path, ...] = ()  # several files hold one class each, or the features and the labels
    text: str = ""  # pasted cells, in place of files
    sheet: str | None = None  # or the matrix of a .mat or .npz file
    encoding: str | None = None
    header: bool | None = None
    missing: tuple[str, ...] = ()  # codes that mean "missing", beside the usual ones
    keeps_text: bool = False  # of every cell, which takes time and memory


@dataclass(frozen=True)
class TableLink:
    """The way back to a table, whose other columns a scene does not hold. Columns are known by their places."""

    source: Source
    columns: tuple[str, ...]  # the names of all, to notice a file that has changed
    label: int | None
    features: tuple[int, ...]


@dataclass(frozen=True)
class SuspectCode:
    """A value such as -999, which is used as a measurement but probably means "missing"."""

    column: str
    code: str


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
    missing: tuple[str, ...] = ()  # the user's codes, which also hold for rows that come later
    suspects: tuple[SuspectCode, ...] = ()

    @property
    def test_flag(self) -> str | None:
        """The column that gave the present test rows, if one did."""
        return next((each.column for each in self.ignored if each.reason == TESTED), None)

    def with_flag(self, reason: str) -> "Origin":
        """The origin once the flagged rows are test rows no more."""
        ignored = (replace(each, reason=reason) if each.reason == TESTED else each for each in self.ignored)
        return replace(self, ignored=tuple(ignored))
