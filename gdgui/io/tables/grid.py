"""The columns of a file, gathered but not yet given roles."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field

import numpy as np
from numpy.typing import NDArray

from gdgui.base.errors import UserError
from gdgui.base.i18n import tr
from gdgui.base.limits import check_size
from gdgui.io.tables.column import Column
from gdgui.io.tables.declared import Declared
from gdgui.io.tables.layout import Layout
from gdgui.io.tables.missing import word_codes
from gdgui.io.tables.names import cell_name, is_label_name, names_a_summary, words_of
from gdgui.io.tables.rows import Chunk
from gdgui.model.origin import Grouping, Source

PREVIEW_ROWS = 50
_SUMMARY_ROWS = 4  # Totals and averages are looked for among so many last rows.


@dataclass(frozen=True)
class Grid:
    header: tuple[str, ...]  # a name for each column, empty where it has none
    columns: tuple[Column, ...]
    declared: tuple[Declared, ...]
    lines: NDArray[np.intp]  # where each row is in its file
    preview: list[list[str]]
    grouping: Grouping = "column"  # Any other grouping has added a last, nameless column of classes.
    files: tuple[str, ...] = ()  # each class's file, if there are several
    sheets: tuple[str, ...] = ()
    sheet: str | None = None
    encoding: str | None = None  # of a text file
    header_is_fixed: bool = False  # whether the file's format settles if there is a header
    declared_values: Mapping[int, tuple[str, ...]] = field(default_factory=dict)  # of nominal columns, by their places

    def check_numbers(self) -> None:
        if not len(self.lines) or not any(column.numeric for column in self.columns):
            raise UserError(tr("No column holds numbers, so there are no features."))

    @property
    def has_header(self) -> bool:
        return any(self.header)

    @property
    def declared_without_label(self) -> tuple[Declared, ...]:
        """The declared types for a table whose classes come from elsewhere."""
        return tuple(Declared.NOMINAL if each is Declared.LABEL else each for each in self.declared)


def empty_columns(layout: Layout, source: Source) -> list[Column]:
    return [Column(layout.decimal, word_codes(source.missing), source.keeps_text) for _ in layout.stacked_header]


def gather(layout: Layout, columns: Sequence[Column], chunks: Iterable[Chunk]) -> Grid:
    """Fill the `empty_columns` of a layout. Those with neither a name nor a value are dropped."""
    lines: list[NDArray[np.intp]] = []
    preview: list[tuple[object, ...]] = []
    for chunk in map(layout.blocks.stacked, chunks) if layout.blocks else chunks:
        preview += zip(*(cells[: PREVIEW_ROWS - len(preview)].tolist() for cells in chunk.columns), strict=True)
        check_size(rows=columns[0].rows + len(chunk.lines))
        lines.append(chunk.lines)
        for column, cells in zip(columns, chunk.columns, strict=True):
            column.add(cells)
    header, declared = layout.stacked_header, layout.stacked_types
    kept = [k for k, each in enumerate(columns) if each.rows and (header[k] or not each.coded or each.classes[0])]
    if summaries := [row for k in kept for row in _summary_rows(columns[k])]:
        columns = [column.cleared(summaries) for column in columns]
    return Grid(
        header=tuple(header[k] for k in kept),
        columns=tuple(_with_merged_cells(columns[k], header[k], k == kept[0]) for k in kept),
        declared=tuple(declared[k] for k in kept),
        lines=np.concatenate(lines or [np.empty(0, np.intp)]),
        preview=[[cell_name(str(row[k])) for k in kept] for row in preview],
        grouping="side_by_side" if layout.blocks and layout.blocks.classes else "column",
        header_is_fixed=any(each not in (Declared.NOTHING, Declared.LITERAL) for each in layout.types),
        declared_values={place: layout.declared_values.get(k, ()) for place, k in enumerate(kept)},
    )


def _summary_rows(column: Column) -> Iterator[int]:
    """The closing rows that this column calls total, mean or the like."""
    if not column.coded:
        return
    names, codes = column.classes
    for code, name in enumerate(names):
        if names_a_summary(name) and not column.is_literal(name):
            rows = np.flatnonzero(codes == code)
            if len(rows) == 1 and rows[0] >= column.rows - _SUMMARY_ROWS:
                yield int(rows[0])


def _with_merged_cells(column: Column, heading: str, is_first: bool) -> Column:
    """Fill down class cells that were merged. Saved as text, they name each class only in its first row."""
    if not column.coded or not (is_label_name(words_of(heading)) or (is_first and not column.numeric)):
        return column
    names, codes = column.classes
    starts = np.flatnonzero(codes >= 0)
    each_once = 2 <= len(names) == len(starts) <= column.rows / 2
    if not (each_once and starts[0] == 0 and starts[1] > 1):
        return column
    texts = column.texts()
    if any(cell.strip() for cell in texts[codes < 0]):  # A question mark says that the class is unknown.
        return column
    return Column.of_texts(np.repeat(texts[starts], np.diff(starts, append=column.rows)))
