"""Tables in text: CSV, TSV, space-aligned columns and ARFF."""

import csv
import re
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from itertools import chain, compress
from typing import TYPE_CHECKING, Any, NamedTuple, TextIO

import numpy as np
from numpy.typing import NDArray

from gdgui.base.errors import UserError
from gdgui.base.i18n import tr
from gdgui.base.limits import MAX_COLUMNS
from gdgui.base.numbers import number
from gdgui.io.tables.arff import arff_header, arff_quote, without_comment
from gdgui.io.tables.column import in_range
from gdgui.io.tables.grid import Grid, empty_columns, gather
from gdgui.io.tables.layout import find_layout
from gdgui.io.tables.rows import COMMENT_MARKS, HEAD_ROWS, Chunk, Row
from gdgui.model.origin import Source

if TYPE_CHECKING:
    from _csv import Reader

BLOCK = 1 << 18  # characters parsed in one call: a few milliseconds' worth
_LONGEST_LINE = 1 << 20
_TRIED_ROWS = 40  # Each separator is tried on the last so many of the first rows, since titles come first.
# Commas and spaces also occur inside numbers and names, so they need more evidence.
_SEPARATOR_WEIGHTS = {"\t": 2, ";": 2, "|": 2, ",": 1, " ": 1}
_LIBSVM_ROW = re.compile(r"\s*[-+]?[\d.,]+(\s+qid:\d+)?(\s+\d+:[-+]?[\d.][\d.eE+-]*)+\s*(#.*)?")
_OCTAVE_VARIABLE = "# name: "


@dataclass(frozen=True)
class Dialect:
    separator: str  # A space stands for any run of spaces and tabs.
    quote: str = '"'
    is_arff: bool = False  # In ARFF a backslash escapes, and a comment may end any line.

    def rows(self, lines: list[str], first: int, more: Iterable[str] = ()) -> Iterator[Row]:
        """Split lines numbered from `first`. A quoted cell that is still open at their end continues in `more`."""
        count = len(lines)

        def feed() -> Iterator[str]:
            for k, line in enumerate(chain(lines[:], more)):
                if k >= count:
                    lines.append(line.removesuffix("\n"))
                yield self._prepared(lines[k], k == done)

        done, reader = 0, self._reader(feed())
        try:
            for cells in reader:
                end = reader.line_num
                if end > done + 1 or (cells and cells[-1].endswith("\n")):  # A stray quote would swallow rows.
                    list(self._reader((self._prepared(lines[k], k == done) for k in range(done, end)), strict=True))
                yield Row(first + done, cells)
                if (done := end) >= count:
                    return
        except csv.Error:
            raise UserError(tr("Line {line} has an unclosed quote or an overlong cell.", line=first + done)) from None

    def _prepared(self, line: str, starts_row: bool) -> str:
        if self.is_arff:
            line = without_comment(line)
        if self.separator == " ":
            line = line.replace("\t", " ").replace("\N{NO-BREAK SPACE}", " ").strip()
        if starts_row and line.startswith(COMMENT_MARKS) and line.count(self.quote) % 2:
            line = line.replace(self.quote, "")
        return line + "\n"

    def _reader(self, lines: Iterable[str], strict: bool = False) -> "Reader":
        return csv.reader(
            lines,
            delimiter=self.separator,
            quotechar=self.quote,
            escapechar="\\" if self.is_arff else None,
            skipinitialspace=True,
            strict=strict,
        )

    def quick_chunk(self, lines: list[str], first: int, as_floats: Sequence[bool]) -> Chunk | None:
        """The cells that `rows` would give, parsed faster by numpy. None unless each line is one plain row."""
        text = "\n".join(["", *lines, ""])
        filler = re.escape(self.separator + self.quote)
        comment_or_blank = rf"\n(?![\d.]|-\d)(?:[ \t\"]*[#%/`]|[-=:+_\s{filler}]*?\n)"
        if (
            re.search(comment_or_blank, text)
            or (self.is_arff and ("\\" in text or "%" in text))
            or lines[-1].count(self.quote) % 2
            or (self.separator != " " and self.quote in text and " " + self.quote in text)
        ):
            return None
        cells = self._columns(lines, as_floats) or self._columns(lines, [False] * len(as_floats))
        return Chunk(np.arange(first, first + len(lines)), cells) if cells else None

    def _columns(self, lines: list[str], as_floats: Sequence[bool]) -> list[NDArray[Any]] | None:
        """The columns, or None unless each line has a cell for each and those wanted `as_floats` are plain numbers."""
        fields = np.dtype([("", np.float64 if wanted else object) for wanted in as_floats])
        delimiter = self.separator.strip(" ") or None
        try:
            table = np.loadtxt(lines, fields, comments=None, delimiter=delimiter, quotechar=self.quote, ndmin=1)
        except ValueError:
            return None
        columns = [table[name] for name in fields.names or ()]
        return columns if len(table) == len(lines) and all(map(in_range, compress(columns, as_floats))) else None


def _head(dialect: Dialect, lines: list[str], first: int) -> list[Row]:
    """The first rows. A fault among them is reported when the table itself is read."""
    rows, plain = [], 0
    with suppress(UserError):
        for row in dialect.rows(lines, first):
            rows.append(row)
            plain += any(row.cells) and not row.cells[0].startswith(COMMENT_MARKS)
            if plain == HEAD_ROWS:
                break
    return rows


class _Evidence(NamedTuple):
    """The evidence for a separator. The separator with the greatest is taken."""

    numbers: float  # the weighted count of numbers that it separates in rows of one width
    characters: int  # the total length of those numbers
    lines: int  # the number of lines in which it occurs


def _evidence(dialect: Dialect, lines: list[str]) -> _Evidence:
    found: defaultdict[int, list[list[str]]] = defaultdict(list)
    filled = set()
    for _, cells in _head(dialect, lines, 1)[-_TRIED_ROWS:]:
        numbers = [cell for cell in map(str.strip, cells[: MAX_COLUMNS + 1]) if number(cell) is not None]
        cuts_quoted_cell = any(cell.count(dialect.quote) % 2 for cell in cells)
        if numbers and len(cells) > 1 and not (cuts_quoted_cell and dialect.separator != ","):
            found[len(cells)].append([cell for cell in numbers if dialect.separator != "," or " " not in cell])
            filled.add(sum(map(bool, cells)))
    padding = dialect.separator == "\t" and len(found) > len(filled) == 1  # Such runs of tabs only align columns.
    weight = 1 if padding else _SEPARATOR_WEIGHTS[dialect.separator]
    rows = max(found.values(), key=len, default=[])
    numbers = list(chain.from_iterable(rows))
    regularity = len(rows) / max(sum(map(len, found.values())), 1)
    occurrences = sum(dialect.separator in line for line in lines[:HEAD_ROWS]) if dialect.separator != " " else 0
    return _Evidence(weight * len(numbers) * regularity, sum(map(len, numbers)), occurrences)


def _block(stream: TextIO) -> list[str]:
    text, rest = stream.read(BLOCK), stream.readline(_LONGEST_LINE)
    if len(rest) == _LONGEST_LINE:
        raise UserError(tr("A line is over a million characters long, so this is not a table."))
    return (text + rest).removesuffix("\n").split("\n") if text else []


def _refuse_other_formats(lines: list[str]) -> None:
    """Refuse libsvm and Octave text, which would be misread or refused for a reason that does not help."""
    rows = [line for line in lines[:HEAD_ROWS] if line.strip() and not line.startswith("#")]
    if 2 * sum(_LIBSVM_ROW.fullmatch(row) is not None for row in rows) > len(rows):
        raise UserError(tr("The libsvm format (index:value) cannot be read; save the points as CSV."))
    if sum(line.startswith(_OCTAVE_VARIABLE) for line in lines) > 1:
        raise UserError(tr("Octave's text format cannot be read; save the variables with the option -v7."))


def read_delimited(stream: TextIO, source: Source, step: Callable[[], None]) -> Grid:
    """Read a stream that translates line ends, and call `step` before each block."""
    lines, first, quote = _block(stream), 1, '"'
    if lines:
        lines[0] = lines[0].removeprefix("\N{BYTE ORDER MARK}")  # An encoding that the user names may keep it.
    _refuse_other_formats(lines)
    if arff := arff_header(lines):
        lines, first = lines[arff.last_line :], arff.last_line + 1
        quote = arff_quote(lines)
    dialects = [Dialect(separator, quote, arff is not None) for separator in _SEPARATOR_WEIGHTS]
    dialect = max(dialects, key=lambda each: _evidence(each, lines))
    head = _head(dialect, lines, first)
    try:
        layout = find_layout(head, dialect.separator, arff, source.header)
    except UserError:
        if len(head) < HEAD_ROWS:
            list(dialect.rows(lines, first, stream))  # A stray quote that hid the rows is the better explanation.
        raise
    columns = empty_columns(layout, source)

    def chunks(lines: list[str], first: int) -> Iterator[Chunk]:
        while lines:
            step()
            as_floats = [False] * len(layout.header) if layout.blocks else [each.wants_floats for each in columns]
            yield dialect.quick_chunk(lines, first, as_floats) or layout.chunk(dialect.rows(lines, first, stream))
            lines, first = _block(stream), first + len(lines)

    return gather(layout, columns, chunks(lines[layout.first_line - first :], layout.first_line))
