"""The form of a table, found from its first rows: where it starts, its header and its decimal mark."""

from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field

import numpy as np

from gdgui.base.errors import UserError
from gdgui.base.i18n import tr
from gdgui.base.limits import check_size
from gdgui.base.numbers import doubtful_mark, number
from gdgui.io.tables.declared import Declared, DeclaredHeader, orange_header
from gdgui.io.tables.header import Body, find_header
from gdgui.io.tables.names import cell_name, is_escaped
from gdgui.io.tables.rows import Chunk, Row, filled_cells, has_number, is_blank, is_comment, used_width, wrong_width
from gdgui.io.tables.side_by_side import Blocks, find_blocks


@dataclass(frozen=True)
class Layout:
    header: tuple[str, ...]  # a name for each column, empty where it has none
    types: tuple[Declared, ...]
    first_line: int
    decimal: str
    text_first: bool  # If the first column is text, a row may begin with a comment mark, as the label "#1" does.
    separator: str
    blocks: Blocks | None
    declared_values: Mapping[int, tuple[str, ...]] = field(default_factory=dict)

    @property
    def stacked_header(self) -> tuple[str, ...]:
        """The header once classes that stand side by side have been put one under another."""
        if not self.blocks:
            return self.header
        return (*self.blocks.headings, "") if self.blocks.classes else self.blocks.headings

    @property
    def stacked_types(self) -> tuple[Declared, ...]:
        if not self.blocks:
            return self.types
        types = (Declared.NOTHING,) * len(self.blocks.headings)
        return (*types, Declared.LABEL) if self.blocks.classes else types

    def chunk(self, rows: Iterable[Row]) -> Chunk:
        """The rows that hold data, brought to the table's width."""
        width, lines, table = len(self.header), [], []
        for line, cells in rows:
            if line < self.first_line or is_blank(cells):
                continue
            if is_comment(cells) and not (self.text_first and len(cells) >= width and has_number(cells[1:])):
                continue
            lines.append(line)
            table.append(cells if len(cells) == width else self._resized(line, cells))
        return Chunk(np.array(lines, np.intp), list(np.array(table, object).reshape(-1, width).T))

    def _resized(self, line: int, cells: list[str]) -> list[str]:
        width = len(self.header)
        if self.separator == "\t" and len(filled := filled_cells(cells)) == width:  # Doubled tabs only align the cells.
            return filled
        # With spaces for separators, a short row does not tell which cell it lacks.
        if self.separator == " " or used_width(cells) > width:
            raise wrong_width(line, used_width(cells), width)
        return (cells + [""] * width)[:width]


def _decimal_mark(rows: list[Row], separator: str) -> str:
    """The table's decimal mark. Ambiguous numbers such as 1,234 count only if no others have a mark."""
    cells = [cell for row in rows for cell in row.cells if 1 in (cell.count(","), cell.count("."))]
    numbers = [cell for cell in cells if number(cell) is not None]
    if last_marks := Counter(max(".,", key=cell.rfind) for cell in numbers if not doubtful_mark(cell)):
        return "," if last_marks[","] > last_marks["."] else "."
    return "," if separator == ";" and "," in map(doubtful_mark, numbers) else "."


def _without_doubled_tabs(rows: list[Row]) -> list[Row]:
    """Tabs only align the columns if the rows differ in length but not in how many values they have."""
    points = [cells for _, cells in rows if has_number(cells) and not is_comment(cells)]
    counts = {len(filled_cells(cells)) for cells in points}
    if len(counts) != 1:
        return rows
    if len(set(map(used_width, points))) > 1:
        return [Row(line, filled_cells(cells)) for line, cells in rows]
    width = used_width(points[0])  # The header alone may have doubled tabs.
    return [
        Row(line, filled_cells(cells) if used_width(cells) > len(filled_cells(cells)) == width else cells)
        for line, cells in rows
    ]


def find_layout(
    head: Iterable[Row], separator: str = "", declared: DeclaredHeader | None = None, has_header: bool | None = None
) -> Layout:
    """`separator` is empty for a sheet, whose numbers have decimal points; `has_header` is the user's choice."""
    rows = [row for row in head if not is_blank(row.cells)]
    if not rows:
        raise UserError(tr("The table is empty."))
    if not declared and all(used_width(cells) == 1 and not has_number(cells) for _, cells in rows[1:] or rows):
        # One column of words can only be the labels of another file.
        return Layout(("",), (Declared.NOTHING,), rows[0].line, ".", True, separator, None)
    if declared := declared or orange_header(rows):
        rows = [row for row in rows if row.line > declared.last_line]
    body = Body(rows)
    blocks = None if declared or has_header is False else find_blocks(rows, body)
    if declared:
        names, first_line = declared.names, rows[0].line
    elif blocks:
        names, first_line = next(row.cells for row in rows if row.line == blocks.line), blocks.line + 1
    else:
        if separator == "\t":
            rows = _without_doubled_tabs(rows)
            body = Body(rows)
        names, first_line = find_header(rows, body, separator, has_header)
    width = max(body.width, used_width(names))
    check_size(columns=width)
    literal = [Declared.LITERAL if is_escaped(name) else Declared.NOTHING for name in names]
    types = declared.types if declared else literal
    return Layout(
        header=tuple(cell_name(names[k]) if k < len(names) else "" for k in range(width)),
        types=tuple(types[k] if k < len(types) else Declared.NOTHING for k in range(width)),
        first_line=first_line,
        decimal=_decimal_mark([row for row in rows if row.line >= first_line], separator) if separator else ".",
        text_first=0 in body.words,
        separator=separator,
        blocks=blocks,
        declared_values=declared.values if declared else {},
    )
