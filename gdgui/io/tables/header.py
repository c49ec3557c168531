"""Tells the header from the titles and comments above it and the points below it."""

import re
from collections import Counter
from enum import IntEnum
from itertools import pairwise
from typing import NamedTuple

from gdgui.base.errors import UserError
from gdgui.base.i18n import tr
from gdgui.base.limits import check_size
from gdgui.base.numbers import is_missing, looks_numeric, number, shown
from gdgui.io.tables.names import is_label_name, words_of
from gdgui.io.tables.rows import Row, has_number, is_comment, used_width, wrong_width

_UNIT = re.compile(r"[(\[].*[)\]]|[kcmµn]?[mgsl]|%|°C?|-|")
_HEADING_OF_LABELS = re.compile(r"kind|type|typ|y|sample|name")
_ROWS_UNDER_NUMBERS = 4  # Fewer rows do not show what is usual in a column.


class Rank(IntEnum):
    """How much a row reads as a header."""

    NONE = 0
    MAY_BE_A_POINT = 1
    CLEAR = 2


class _Merit(NamedTuple):
    """The sort key of possible headers. The greatest is taken: titles, group names and units name fewer columns."""

    is_not_units: bool
    fits: bool
    named_columns: int
    line: int


def _heads_labels(cell: str) -> bool:
    """Whether it is a label column's heading, and not a label such as "class A"."""
    return is_label_name(words_of(cell)) and not words_of(cell).startswith("class ")


class Body:
    """What the typical rows look like, to tell the rows above them apart."""

    def __init__(self, rows: list[Row]) -> None:
        numeric_rows = [cells for _, cells in rows if has_number(cells)]
        numeric_rows = [cells for cells in numeric_rows if not is_comment(cells)] or numeric_rows
        if not numeric_rows:
            raise UserError(tr("The table has no numbers; it needs a row for each point, with numeric features."))
        self.length = Counter(map(len, reversed(numeric_rows))).most_common(1)[0][0]
        typical = [cells for cells in numeric_rows if len(cells) == self.length]
        self.width, self.height = max(map(used_width, typical)), len(typical)
        check_size(columns=self.width)
        self.numeric: list[int] = []  # the columns of numbers
        self.filled: list[int] = []  # those of them in which most rows have one
        self.words: dict[int, Counter[str]] = {}  # the cells of each column of text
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
        return whole and has_number(cells) and not (is_comment(cells) and 0 not in self.words)

    def header_rank(self, cells: list[str]) -> Rank:
        filled, columns = sum(bool(cell.strip()) for cell in cells), len(self.numeric) + len(self.words)
        if filled < min(2, columns) or 2 * filled < columns:
            return Rank.NONE
        numbers = sum(number(cell) is not None for cell in cells)
        labels = [(cells[k].strip(), seen) for k, seen in self.words.items() if k < len(cells)]
        called = any(_heads_labels(label) for label, _ in labels)
        words = sum(not (is_missing(cell) or looks_numeric(cell)) for cell in cells)
        own = 1 if numbers else 0  # A row with numbers may itself be among the typical ones.
        if any(seen[label] > own for label, seen in labels):  # It names a class that the points have.
            called = not numbers and (called or words - len(labels) > 1)
        elif words - len(labels) > numbers or (words and not numbers and len(cells) < self.length):
            return Rank.CLEAR
        return Rank.MAY_BE_A_POINT if called else Rank.NONE

    def is_damaged_point(self, cells: list[str]) -> bool:
        labelled = any(cells[k].strip() in seen for k, seen in self.words.items() if k < len(cells))
        return len(cells) >= self.length and used_width(cells) > 1 and (labelled or has_number(cells))

    def has_row_names(self, rows: list[Row], separator: str) -> bool:
        firsts = [row.cells[0].strip() for row in rows]
        running = all(cell == str(k) for k, cell in enumerate(firsts, 0 if firsts[:1] == ["0"] else 1))
        split_label = separator == " " and {self.width - 2, self.width - 1} <= self.words.keys()
        distinct = len(set(firsts)) == len(firsts) and (0 in self.words or all(map(str.isdigit, firsts)))
        return running or (distinct and not split_label)


def _uncommented(row: Row, width: int) -> Row:
    """numpy.savetxt writes its header as a comment. A lone mark may also head a column of row numbers."""
    first, *rest = row.cells
    if not first.startswith(("#", "% ")) and first != "%":
        return row
    if name := first.lstrip("#% "):
        return Row(row.line, [name, *rest])
    return Row(row.line, rest) if len(rest) >= width else row


def _numbered_header(rows: list[Row]) -> bool:
    """Whether the first row is 0, 1, 2…, as pandas calls unnamed columns."""
    names = rows[0].cells if rows[0].cells[0] else rows[0].cells[1:]  # pandas gives its index no heading.
    if len(names) < 2 or len(rows) < 3 or names != [str(k) for k in range(len(names))]:
        return False
    return all(any("." in cell for cell in row.cells) for row in rows[1:])


def _header_of_numbers(rows: list[Row], body: Body) -> bool:
    """Whether the first row holds wavelengths or years: numbers in order that are unlike those below them."""
    first, rest = rows[0].cells, [row.cells for row in rows[1:] if len(row.cells) == body.length]
    if len(rest) < _ROWS_UNDER_NUMBERS or len(first) != body.length:
        return False
    headings, far = [], True
    for place in body.filled:
        heading = number(first[place])
        below = [value for cells in rest if (value := number(cells[place])) is not None]
        if heading is None or not below:
            return False
        headings.append(heading)
        distance = max(min(below) - heading, heading - max(below))
        far = far and distance > max(below) - min(below)
    steps = [b - a for a, b in pairwise(headings)]
    if not steps or min(steps) <= 0 <= max(steps):
        return False
    words = [first[place].strip() for place, seen in body.words.items() if len(seen) < len(rest)]
    if not words:
        return far and len(headings) > 2 and all(value.is_integer() for value in headings)
    if any(seen[first[place].strip()] > 1 for place, seen in body.words.items()):
        return False
    return far or any(_HEADING_OF_LABELS.fullmatch(word.lower()) for word in words)


def _candidates(rows: list[Row], start: int, body: Body) -> list[Row]:
    """The rows, down to the first point, that read most like a header."""
    ranked = []
    for k, row in enumerate(rows[: start + 1]):
        bare = _uncommented(row, body.width)
        if not is_comment(row.cells) or (k == start - 1 and used_width(bare.cells) == body.width):
            ranked.append((body.header_rank(bare.cells), bare))
    best = max((rank for rank, _ in ranked), default=Rank.NONE)
    found = [row for rank, row in ranked if rank == best]
    return {Rank.CLEAR: found, Rank.MAY_BE_A_POINT: found[:1], Rank.NONE: []}[best]


def find_header(rows: list[Row], body: Body, separator: str, has_header: bool | None) -> tuple[list[str], int]:
    """The column names (none for a table without a header), and the first line of data."""
    if has_header is False:
        full = (row for row in rows if len(row.cells) >= body.length and used_width(row.cells) >= min(2, body.width))
        return [], next((row for row in full if body.is_point(row.cells) or not is_comment(row.cells)), rows[0]).line
    names, first_line = _guessed_header(rows, body, separator)
    if has_header and not names:
        return next(row.cells for row in rows if row.line >= first_line), first_line + 1
    return names, first_line


def _guessed_header(rows: list[Row], body: Body, separator: str) -> tuple[list[str], int]:
    if _numbered_header(rows):
        return rows[0].cells, rows[1].line
    start = next((k for k, row in enumerate(rows) if body.is_point(row.cells)), 0)

    def merit(row: Row) -> _Merit:
        cells = [cell.strip() for cell in row.cells]
        fits = separator != " " or len(cells) in (body.width - 1, body.width)
        named = min(len(set(cells) - {""}), body.width - 1) + (len(cells) >= body.width)
        return _Merit(not all(map(_UNIT.fullmatch, cells)), fits, named, row.line)

    if candidates := _candidates(rows, start, body):
        line, names = max(candidates, key=merit)
        data = [row for row in rows if row.line > candidates[-1].line]
        first_line = data[0].line if data else rows[-1].line + 1
        if len(names) == body.width - 1 and body.has_row_names(data, separator):
            return ["", *names], first_line  # R's write.table leaves the row names without a heading.
        if len(names) == body.width or (len(names) > body.width and separator != " "):
            return names, first_line
        if first_line == line + 1:
            raise wrong_width(line, len(names), body.width)
    if _header_of_numbers(rows[start:], body):
        return rows[start].cells, rows[start + 1].line
    while start and body.is_damaged_point(rows[start - 1].cells):
        start -= 1
    if separator == "," and start and _one_heading_over_pairs(rows[start - 1], rows[start:]):
        raise UserError(
            tr(
                "Line {line}: “{value}” may be one number or two; use a decimal point, or name both columns.",
                line=rows[start].line,
                value=shown(",".join(rows[start].cells)),
            )
        )
    return [], rows[start].line


def _one_heading_over_pairs(above: Row, rows: list[Row]) -> bool:
    heading = len(above.cells) == 1 and above.line == rows[0].line - 1 and not is_comment(above.cells)
    return heading and all(re.fullmatch(r"-?\d+(,\d+)?", ",".join(row.cells)) for row in rows)
