"""The pieces that an explanation is made of. All text in them is plain, never markup."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Literal

from gdgui.base.notation import NBSP, one_line, typeable
from gdgui.base.spreadsheet import CellFormat
from gdgui.io.tables.names import escaped
from gdgui.model.scene import Look

Tone = Literal["normal", "muted", "strong", "note"]
Rows = tuple[tuple[str, ...], ...]

_NUMBER = re.compile(r"-?\d+(\.\d+)?(e-?\d+)?%?")
_FORMULA_STARTS = ("=", "+", "-", "@", '"')  # A spreadsheet drops quotes, which could expose a formula.


@dataclass(frozen=True)
class Heading:
    text: str
    trailing: str = ""
    look: Look | None = None


@dataclass(frozen=True)
class Paragraph:
    text: str
    tone: Tone = "normal"


@dataclass(frozen=True)
class Matrix:
    symbol: str
    rows: Rows
    remark: str = ""  # A matrix with a remark is shown as secondary.


@dataclass(frozen=True)
class Matrices:
    items: tuple[Matrix, ...]


@dataclass(frozen=True)
class Table:
    header: tuple[str, ...]  # may be empty
    rows: Rows
    highlight: tuple[int, ...] = ()  # rows
    names: bool = False  # The first column holds users' names, which are cut to fit beside the others.
    highlight_columns: tuple[int, ...] = ()

    def transposed(self) -> "Table":
        """The table with its first column as the header. It must have a header."""
        header, *rows = zip(self.header, *self.rows, strict=True)
        return Table(header, tuple(rows), highlight_columns=tuple(row + 1 for row in self.highlight))


@dataclass(frozen=True)
class Bar:
    label: str
    look: Look
    length: float  # 0 to 1
    value: str
    winner: bool


@dataclass(frozen=True)
class Meter:
    label: str
    length: float  # 0 to 1
    value: str
    chosen: bool


@dataclass(frozen=True)
class Meters:
    """Thin bars, one below another, that belong to no class."""

    items: tuple[Meter, ...]


Block = Heading | Paragraph | Matrices | Table | Bar | Meters


def plain_text(blocks: Iterable[Block]) -> str:
    return "\n".join(line.rstrip() for block in blocks for line in _lines(block)).strip("\n")


def _lines(block: Block) -> list[str]:
    match block:
        case Heading(text, trailing):
            return ["", f"{text}  ({trailing})" if trailing else text]
        case Paragraph(text):
            return [f"  {text}"]
        case Bar(label, _, _, value, winner):
            return [f"  {label}  {value}{'  ← max' if winner else ''}"]
        case Table() | Meters():
            return _aligned(_cell_rows(block))
        case Matrices(items):
            return [line for matrix in items for line in _matrix_lines(matrix)]


def _name(matrix: Matrix) -> str:
    return f"{matrix.symbol} ({matrix.remark})" if matrix.remark else matrix.symbol


def _matrix_lines(matrix: Matrix) -> list[str]:
    name = f"{_name(matrix)} ="
    if len(matrix.rows[0]) == 1:
        entries = ", ".join(row[0] for row in matrix.rows)
        return [f"  {name} ({entries})" if len(matrix.rows) > 1 else f"  {name} {entries}"]
    return _aligned(tuple((name if k == 0 else "", "[", *row, "]") for k, row in enumerate(matrix.rows)))


def _aligned(rows: Rows) -> list[str]:
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    return ["  " + "  ".join([row[0].ljust(widths[0]), *map(str.rjust, row[1:], widths[1:])]) for row in rows]


def cells_text(blocks: Iterable[Block], form: CellFormat) -> str:
    """The blocks for the clipboard. Each number of a table, a matrix or a bar is a cell for a spreadsheet."""
    rows = (row for block in blocks for row in _cell_rows(block))
    return "\n".join(form.separator.join(_cell(each, form) for each in row) for row in rows).strip("\n")


def _cell_rows(block: Block) -> Rows:
    match block:
        case Heading(text, trailing):
            return (), (text, trailing) if trailing else (text,)
        case Paragraph(text):
            return ((text,),)
        case Bar(label, _, _, value, winner):
            return ((label, value, "← max") if winner else (label, value),)
        case Table(header, rows):
            return (header, *rows) if header else rows
        case Meters(meters):
            return tuple((meter.label, meter.value) for meter in meters)
        case Matrices(items):
            return tuple((_name(each) if k == 0 else "", *row) for each in items for k, row in enumerate(each.rows))


def _cell(text: str, form: CellFormat) -> str:
    plain = typeable(text).replace("−", "-").replace(NBSP, "")
    if _NUMBER.fullmatch(plain):
        return form.numbers(plain)
    text = one_line(text)
    return escaped(text) if text.startswith(_FORMULA_STARTS) else text
