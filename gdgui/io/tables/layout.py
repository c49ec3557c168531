"""The form of a table, found from its first rows: where it starts, its header and its decimal mark."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from gdgui.base.errors import UserError
from gdgui.base.i18n import tr
from gdgui.base.limits import check_size
from gdgui.base.numbers import doubtful_mark, number
from gdgui.io.tables.header import Body, find_header
from gdgui.io.tables.names import cell_name
from gdgui.io.tables.rows import Row, has_number, is_blank, is_comment, used_width, wrong_width


class Chunk(NamedTuple):
    """Some rows, by columns. A column holds the cells' text, or floats where a parser has already read them."""

    lines: NDArray[np.intp]
    columns: list[NDArray]


@dataclass(frozen=True)
class Layout:
    header: tuple[str, ...]  # a name for each column, empty where it has none
    first_line: int
    decimal: str
    text_first: bool  # then a row may begin with a comment mark, as the label "#1" does
    exact_width: bool  # without separators, a short row does not tell which cell it lacks

    def chunk(self, rows: Iterable[Row]) -> Chunk:
        """The rows that hold data, brought to the table's width."""
        width, lines, table = len(self.header), [], []
        for line, cells in rows:
            if line < self.first_line or is_blank(cells):
                continue
            if is_comment(cells) and not (self.text_first and len(cells) >= width and has_number(cells[1:])):
                continue
            if len(cells) != width:
                if self.exact_width or used_width(cells) > width:
                    raise wrong_width(line, used_width(cells), width)
                cells = (cells + [""] * width)[:width]
            lines.append(line)
            table.append(cells)
        return Chunk(np.array(lines, np.intp), list(np.array(table, object).reshape(-1, width).T))


def _decimal_mark(rows: list[Row], separator: str) -> str:
    marks = Counter(
        (doubtful_mark(cell) is None, max(".,", key=cell.rfind))
        for row in rows
        for cell in row.cells
        if cell.count(",") == 1 or cell.count(".") == 1
        if number(cell) is not None
    )
    if marks[True, ","] or marks[True, "."]:
        return "," if marks[True, ","] > marks[True, "."] else "."
    return "," if separator == ";" and marks[False, ","] else "."


def find_layout(head: Iterable[Row], separator: str = "", names: Sequence[str] = ()) -> Layout:
    """`separator` is empty for a sheet, whose numbers come with a point; `names` are known beforehand in ARFF."""
    rows = [row for row in head if not is_blank(row.cells)]
    if not rows:
        raise UserError(tr("The table is empty."))
    body = Body(rows)
    names, first_line = (names, rows[0].line) if names else find_header(rows, body, separator)
    width = max(body.width, used_width(names))
    check_size(columns=width)
    header = tuple(cell_name(names[k]) if k < len(names) else "" for k in range(width))
    decimal = _decimal_mark([row for row in rows if row.line >= first_line], separator) if separator else "."
    return Layout(header, first_line, decimal, 0 in body.words, separator == " ")
