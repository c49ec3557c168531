"""Tables in xlsx, xls and ods workbooks, which calamine reads in a child process."""

from collections import defaultdict
from collections.abc import Callable, Generator, Iterator
from contextlib import closing
from dataclasses import replace
from itertools import chain, islice, takewhile
from pathlib import Path
from string import ascii_uppercase
from typing import TYPE_CHECKING, Any, NamedTuple

from gdengine.cancellation import check_cancelled
from gdgui.base.errors import UserError
from gdgui.base.i18n import tr
from gdgui.base.libraries import importing
from gdgui.base.limits import check_size
from gdgui.base.numbers import shown
from gdgui.io.tables.child import cap_memory, messages_from
from gdgui.io.tables.column import number_text
from gdgui.io.tables.formulas import unsaved_formulas
from gdgui.io.tables.grid import Grid, empty_columns, gather
from gdgui.io.tables.layout import find_layout
from gdgui.io.tables.progress import Progress
from gdgui.io.tables.rows import HEAD_ROWS, Row
from gdgui.model.origin import Source

if TYPE_CHECKING:
    from python_calamine import CalamineSheet, CalamineWorkbook

_BATCH_CELLS = 20_000
_FORMULA_TOTALS = 3  # So many rows of formulas under a table are taken for totals, which are not needed.


class _SheetSummary(NamedTuple):
    sheets: tuple[str, ...]
    sheet: str | None = None  # None if the wanted one is not there
    height: int = 0
    width: int = 0
    unsaved_formula: str | None = None  # a cell


def _text(value: object) -> str:
    if isinstance(value, float):
        return number_text(value)
    return str(value).upper() if isinstance(value, bool) else str(value)


def _has_number(row: list[Any]) -> bool:
    return any(isinstance(value, float | int) for value in row)


def _load(book: "CalamineWorkbook", name: str) -> "CalamineSheet":
    from python_calamine import MergedCellsNotSupported

    try:
        return book.get_sheet_by_name(name, load_merged_cells=True)
    except MergedCellsNotSupported:  # In ods, merged class cells are filled down later, as in a text file.
        return book.get_sheet_by_name(name, load_merged_cells=False)


def _merges(sheet: "CalamineSheet") -> list[tuple[tuple[int, int], tuple[int, int]]]:
    from python_calamine import CalamineError

    try:
        return sheet.merged_cell_ranges
    except CalamineError:
        return []


def _rows(sheet: "CalamineSheet") -> Iterator[tuple[int, list[Any]]]:
    """The filled rows with their numbers from 1. A cell that is merged downwards counts in each of its rows."""
    if not sheet.height or sheet.start is None:
        return
    _, margin = sheet.start  # The rows come without the empty columns on their left.
    merges = defaultdict(list)
    for (top, left), (bottom, _) in _merges(sheet):
        if bottom > top and 0 <= left - margin < sheet.width:
            merges[top].append((left - margin, bottom))
    carried: list[tuple[int, int, Any]] = []
    for index, row in enumerate(sheet.iter_rows()):
        carried = [(place, bottom, value) for place, bottom, value in carried if index <= bottom]
        if row.count("") < len(row):
            for place, _, value in carried:
                row[place] = value
            yield index + 1, row
        carried += [(place, bottom, row[place]) for place, bottom in merges.get(index, ())]


def _needed_formula(path: Path, sheet: "CalamineSheet") -> str | None:
    """The first formula without a saved value, unless all such are totals under the table."""
    cells = unsaved_formulas(path, sheet.name)
    if not cells:
        return None
    lines = {int(cell.lstrip(ascii_uppercase)) for cell in cells}
    last_number = max((line for line, row in _rows(sheet) if _has_number(row)), default=max(lines))
    return None if min(lines) > last_number and len(lines) <= _FORMULA_TOTALS else cells[0]


def _parse(path: Path, wanted: str | None) -> Iterator[Any]:
    """Runs in the child process. It yields a summary (None for a locked workbook), batches of rows, and []."""
    with importing():
        from python_calamine import CalamineWorkbook, PasswordError, SheetTypeEnum, SheetVisibleEnum

    cap_memory(path)
    try:
        with path.open("rb") as file:  # The content decides the format, whatever the name ends in.
            book = CalamineWorkbook.from_filelike(file)
    except PasswordError:
        yield None
        return
    tabs = [tab for tab in book.sheets_metadata if tab.typ == SheetTypeEnum.WorkSheet]
    names = tuple(tab.name for tab in tabs)
    if wanted is None:
        choices = [tab.name for tab in sorted(tabs, key=lambda tab: tab.visible != SheetVisibleEnum.Visible)]
    else:
        choices = [name for name in names if name.casefold() == wanted.casefold()]
    if not choices:
        yield _SheetSummary(names)
        return
    for name in choices:  # Cover sheets and notes are skipped.
        sheet = _load(book, name)
        if sum(_has_number(row) for _, row in islice(_rows(sheet), HEAD_ROWS)) > 1:
            break
    else:
        sheet = _load(book, choices[0])
    yield _SheetSummary(names, sheet.name, sheet.height, sheet.width, _needed_formula(path, sheet))
    rows = ((line, list(map(_text, row))) for line, row in _rows(sheet))
    while batch := list(islice(rows, max(HEAD_ROWS, _BATCH_CELLS // max(sheet.width, 1)))):
        yield batch
    yield []


def _check(summary: _SheetSummary | None, wanted: str | None) -> None:
    if summary is None:
        raise UserError(tr("The workbook is protected by a password; save a copy without it."))
    if summary.sheet is None:
        listed = ", ".join(map(shown, summary.sheets))
        raise UserError(
            tr("There is no sheet “{name}”; the sheets are {sheets}.", name=shown(wanted or ""), sheets=listed)
        )
    if summary.unsaved_formula:
        raise UserError(
            tr(
                "Cell {cell} holds a formula without a saved value; "
                "open the workbook in a spreadsheet, recalculate it and save it.",
                cell=summary.unsaved_formula,
            )
        )
    check_size(summary.height - HEAD_ROWS, summary.width)


def _messages(path: Path, sheet: str | None, waiting: Callable[[], None]) -> Generator[Any, None, None]:
    failure = tr("The workbook is damaged, or its cells span too large a range; save the table as CSV.")
    return messages_from(_parse, (path, sheet), waiting, failure)


def sheet_rows(path: Path) -> Iterator[Iterator[Row]]:
    """The rows of each sheet, as text. The likeliest sheet comes first."""
    pending: list[str | None] = [None]
    for wanted in pending:
        with closing(_messages(path, wanted, check_cancelled)) as messages:
            opening = next(messages)
            _check(opening, wanted)
            if wanted is None:
                pending += [name for name in opening.sheets if name != opening.sheet]
            yield (Row(*row) for batch in takewhile(bool, messages) for row in batch)


def read_workbook(path: Path, source: Source, progress: Progress) -> Grid:
    done = 0.0
    with closing(_messages(path, source.sheet, lambda: progress(done))) as messages:
        summary = next(messages)
        _check(summary, source.sheet)

        def batches() -> Iterator[list[Row]]:
            nonlocal done
            while batch := [Row(*row) for row in next(messages)]:
                done = min(batch[-1].line / summary.height, 1.0)
                yield batch

        rest = batches()
        head = next(rest, [])
        layout = find_layout(head[:HEAD_ROWS], has_header=source.header)
        grid = gather(layout, empty_columns(layout, source), map(layout.chunk, chain([head], rest)))
    return replace(grid, sheets=summary.sheets, sheet=summary.sheet)
