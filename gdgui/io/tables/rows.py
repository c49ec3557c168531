"""Rows of cells, as every kind of file yields them."""

import re
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from gdgui.base.errors import UserError
from gdgui.base.i18n import tr
from gdgui.base.numbers import is_missing, number

HEAD_ROWS = 200  # how many are examined to find the table's form
COMMENT_MARKS = ("#", "%", "//", "```")
_FILLER = re.compile(r"[-=:+_\x1a]*")  # ruled lines, and the end-of-file mark of DOS


class Row(NamedTuple):
    line: int
    cells: list[str]


class Chunk(NamedTuple):
    """Some rows, by columns. A column holds the cells' text, or floats where a parser has already read them."""

    lines: NDArray[np.intp]
    columns: list[NDArray]


def is_blank(cells: Sequence[str]) -> bool:
    return all(_FILLER.fullmatch(cell.strip()) for cell in cells)


def is_comment(cells: Sequence[str]) -> bool:
    return cells[0].lstrip().startswith(COMMENT_MARKS) and not is_missing(cells[0])


def has_number(cells: Sequence[str]) -> bool:
    return any(number(cell) is not None for cell in cells)


def filled_cells(cells: Sequence[str]) -> list[str]:
    return [cell for cell in cells if cell.strip()]


def used_width(cells: Sequence[str]) -> int:
    return next((k for k in range(len(cells), 0, -1) if cells[k - 1].strip()), 0)


def wrong_width(line: int, count: int, width: int) -> UserError:
    return UserError(
        tr(
            "Line {line} has a different number of cells ({count}) from the table ({width}); "
            "write NA for a missing value, and put quotes around a cell that contains the separator.",
            line=line,
            count=count,
            width=width,
        )
    )
