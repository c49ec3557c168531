"""Finds, in the first rows of a file or sheet, where the table starts, its header and its decimal mark."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from gdgui.errors import UserError
from gdgui.files.tables.limits import check_size
from gdgui.files.tables.names import LABEL_NAMES, cell_name
from gdgui.files.tables.numbers import doubtful_mark, is_missing, looks_numeric, number
from gdgui.i18n import tr

HEAD_ROWS = 200
COMMENT_MARKS = ("#", "%", "//", "```")
_RULE = re.compile(r"\s*(?:[-=:+_]{3,}\s*)?")
_UNIT = re.compile(r"\s*(?:[(\[].*[)\]]|[kcmµn]?[mgsl]|%|°C?|-|)\s*")


class Row(NamedTuple):
    line: int
    cells: list[str]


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
            if is_comment(cells) and not (self.text_first and len(cells) >= width and _has_number(cells[1:])):
                continue
            if len(cells) != width:
                if self.exact_width or _used(cells) > width:
                    raise _wrong_width(line, _used(cells), width)
                cells = (cells + [""] * width)[:width]
            lines.append(line)
            table.append(cells)
        return Chunk(np.array(lines, np.intp), list(np.array(table, object).reshape(-1, width).T))


def is_blank(cells: Sequence[str]) -> bool:
    return all(map(_RULE.fullmatch, cells))


def is_comment(cells: Sequence[str]) -> bool:
    return cells[0].lstrip().startswith(COMMENT_MARKS) and not is_missing(cells[0])


def _has_number(cells: Sequence[str]) -> bool:
    return any(number(cell) is not None for cell in cells)


def _used(cells: Sequence[str]) -> int:
    return next((k for k in range(len(cells), 0, -1) if cells[k - 1].strip()), 0)


def _wrong_width(line: int, count: int, width: int) -> UserError:
    return UserError(
        tr(
            "Line {line} has a different number of cells ({count}) from the table ({width}); "
            "write NA for a missing value, and put quotes around a cell that contains the separator.",
            line=line,
            count=count,
            width=width,
        )
    )


class _Body:
    """What the typical rows look like, to tell the rows above them apart."""

    def __init__(self, rows: list[Row]) -> None:
        numeric_rows = [cells for _, cells in rows if _has_number(cells)]
        numeric_rows = [cells for cells in numeric_rows if not is_comment(cells)] or numeric_rows
        if not numeric_rows:
            raise UserError(tr("The table has no numbers; it needs a row for each point, with numeric features."))
        self.length = Counter(map(len, reversed(numeric_rows))).most_common(1)[0][0]
        typical = [cells for cells in numeric_rows if len(cells) == self.length]
        self.width = max(map(_used, typical))
        check_size(columns=self.width)
        self.numeric: list[int] = []
        self.filled: list[int] = []
        self.words: dict[int, Counter[str]] = {}
        for k in range(self.width):
            present = [cells[k].strip() for cells in typical if not is_missing(cells[k])]
            numbers = sum(map(looks_numeric, present))
            if numbers and 2 * numbers >= len(present):
                self.numeric.append(k)
                if 2 * numbers > len(typical):
                    self.filled.append(k)
            elif present:
                self.words[k] = Counter(present)

    def is_point(self, cells: list[str]) -> bool:
        whole = len(cells) >= self.length and all(looks_numeric(cells[k]) for k in self.filled)
        return whole and _has_number(cells) and not (is_comment(cells) and 0 not in self.words)

    def is_header(self, cells: list[str]) -> bool:
        filled, columns = sum(bool(cell.strip()) for cell in cells), len(self.numeric) + len(self.words)
        if filled < min(2, columns) or 2 * filled < columns:
            return False
        numbers = sum(number(cell) is not None for cell in cells)
        labels = [(cells[k].strip(), seen) for k, seen in self.words.items() if k < len(cells)]
        if any(seen[label] > bool(numbers) for label, seen in labels):
            return False
        if any(label.lower() in LABEL_NAMES for label, _ in labels):
            return True
        words = sum(not (is_missing(cell) or looks_numeric(cell)) for cell in cells)
        return words - len(labels) > numbers or (not numbers and words > 0 and len(cells) < self.length)


def _uncommented(row: Row, width: int) -> Row:
    """numpy.savetxt writes its header as a comment."""
    first, *rest = row.cells
    if not is_comment(row.cells):
        return row
    if name := first.lstrip("#%/ ") if first.lstrip()[1:2] in (" ", "/") or first[0] == "#" else first:
        return Row(row.line, [name, *rest])
    return Row(row.line, rest) if len(rest) >= width else row


def _numbered_header(rows: list[Row]) -> bool:
    """pandas calls unnamed columns 0, 1, 2…"""
    names = rows[0].cells[not rows[0].cells[0] :]
    if len(names) < 2 or len(rows) < 3 or names != [str(k) for k in range(len(names))]:
        return False
    return all(any("." in cell for cell in row.cells) for row in rows[1:])


def _header(rows: list[Row], body: _Body, exact_width: bool) -> tuple[list[str], int]:
    """The column names (none for a table without a header), and the first line of data."""
    if _numbered_header(rows):
        return rows[0].cells, rows[1].line
    start = next((k for k, row in enumerate(rows) if body.is_point(row.cells) and not body.is_header(row.cells)), 0)
    above = [
        bare
        for row in rows[: start or 1]
        if body.is_header((bare := _uncommented(row, body.width)).cells)
        and (not is_comment(row.cells) or (row is rows[start - 1] and _used(bare.cells) == body.width))
    ]
    if above:
        # Titles, group names and units name fewer columns than the header does.
        line, names = max(
            above,
            key=lambda row: (
                not all(map(_UNIT.fullmatch, row.cells)),
                not exact_width or len(row.cells) in (body.width - 1, body.width),
                min(len({cell.strip() for cell in row.cells} - {""}), body.width - 1) + (len(row.cells) >= body.width),
                row.line,
            ),
        )
        first_line = next((row.line for row in rows if row.line > above[-1].line), rows[-1].line + 1)
        firsts = [row.cells[0] for row in rows if row.line >= first_line]
        if len(names) == body.width - 1 and len(set(firsts)) == len(firsts) and _are_row_names(firsts, body):
            return ["", *names], first_line  # R's write.table leaves the row names without a heading
        if len(names) == body.width or (len(names) > body.width and not exact_width):
            return names, first_line
        if first_line == line + 1:
            raise _wrong_width(line, len(names), body.width)
    # Damaged rows above the first whole point are data too, and are reported as such.
    while start and len(cells := rows[start - 1].cells) >= body.length and _used(cells) > 1:
        if not (_has_number(cells) or any(cells[k].strip() in seen for k, seen in body.words.items())):
            break
        start -= 1
    return [], rows[start].line


def _are_row_names(firsts: list[str], body: _Body) -> bool:
    return 0 in body.words or all(cell.strip().isdigit() for cell in firsts)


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
    body, exact_width = _Body(rows), separator == " "
    names, first_line = (names, rows[0].line) if names else _header(rows, body, exact_width)
    width = max(body.width, _used(names))
    check_size(columns=width)
    header = tuple(cell_name(names[k]) if k < len(names) else "" for k in range(width))
    decimal = _decimal_mark([row for row in rows if row.line >= first_line], separator) if separator else "."
    return Layout(header, first_line, decimal, 0 in body.words, exact_width)
