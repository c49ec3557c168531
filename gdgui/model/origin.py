"""How a scene's points were taken from a table, so that the window and every report can say it."""

from dataclasses import dataclass, replace
from pathlib import Path
from typing import Literal

# The classes are told apart by a column's values, by files, by blocks of columns, or by matrices.
Grouping = Literal["column", "files", "side_by_side", "matrices"]


# A column that flags training and test rows is ignored for one of these reasons.
TESTED = "test_rows"  # It gives the test rows.
WITHHELD = "withheld_rows"  # Its test rows have been dropped.
LEARNT = "split"  # All rows are learnt from.


@dataclass(frozen=True)
class Source:
    """Where a table comes from, and the user's choices for reading it. A choice that is None is guessed."""

    paths: tuple[Path, ...] = ()  # Several files hold one class each, or the features and the labels.
    text: str = ""  # pasted cells, in place of files
    sheet: str | None = None  # or the matrix of a .mat or .npz file
    encoding: str | None = None
    header: bool | None = None
    missing: tuple[str, ...] = ()  # codes that mean "missing", beside the usual ones
    keeps_text: bool = False  # whether every cell's text is kept, which takes time and memory


@dataclass(frozen=True)
class TableLink:
    """A reference to a table, whose other columns a scene does not hold. Columns are given by their indices."""

    source: Source
    columns: tuple[str, ...]  # all names, by which a changed file is noticed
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
    reason: str  # a code, which `gdgui.explain.origin` puts into words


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
        """The origin with another reason for ignoring the flag, once the flagged rows are no longer test rows."""
        ignored = (replace(each, reason=reason) if each.reason == TESTED else each for each in self.ignored)
        return replace(self, ignored=tuple(ignored))
