"""Tables in xlsx, xls and ods workbooks.

calamine runs in a child process: a damaged or crafted file can make it ask for more memory than there is,
which ends the process that asked. That also lets Cancel stop it at once.
The child imports the main script, which therefore needs a `__main__` guard and `multiprocessing.freeze_support()`.
"""

import multiprocessing
import os
import sys
from collections.abc import Callable, Generator, Iterator
from contextlib import closing
from itertools import chain, islice
from multiprocessing.connection import Connection
from pathlib import Path
from typing import Any

from gdgui.base.errors import UserError
from gdgui.base.i18n import tr
from gdgui.base.limits import check_size
from gdgui.base.numbers import shown
from gdgui.io.tables.column import Column
from gdgui.io.tables.layout import find_layout
from gdgui.io.tables.rows import HEAD_ROWS, Row
from gdgui.io.tables.table import Table


def _cap_memory(file_size: int) -> None:
    """Linux grants any amount of memory and fails later, so a small file is given only what it can need."""
    if sys.platform == "linux":
        import resource

        in_use = int(Path("/proc/self/statm").read_text().split()[0]) * resource.getpagesize()
        wanted, hard = in_use + (400 << 20) + 200 * file_size, resource.getrlimit(resource.RLIMIT_AS)[1]
        resource.setrlimit(resource.RLIMIT_AS, (wanted if hard < 0 else min(wanted, hard), hard))
        resource.setrlimit(resource.RLIMIT_CORE, (0, 0))


def _text(value: object) -> str:
    if isinstance(value, float):
        return repr(value).removesuffix(".0")
    return str(value).upper() if isinstance(value, bool) else str(value)


def _send_sheet(path: Path, wanted: str | None, pipe: Connection) -> None:
    """In the child: send (sheets, sheet, height, width), batches of rows, and an empty batch; or just stop."""
    from python_calamine import CalamineWorkbook, PasswordError, SheetTypeEnum, SheetVisibleEnum

    os.dup2(os.open(os.devnull, os.O_WRONLY), 2)  # the parent words any failure
    _cap_memory(path.stat().st_size)
    try:
        with path.open("rb") as file:  # by content, whatever the name ends in
            book = CalamineWorkbook.from_filelike(file)
    except PasswordError:
        return pipe.send(None)
    tabs = [tab for tab in book.sheets_metadata if tab.typ == SheetTypeEnum.WorkSheet]
    names = tuple(tab.name for tab in tabs)
    if wanted is None:
        choices = [tab.name for tab in sorted(tabs, key=lambda tab: tab.visible != SheetVisibleEnum.Visible)]
    else:
        choices = [name for name in names if name.casefold() == wanted.casefold()]
    if not choices:
        return pipe.send((names, None, 0, 0))
    for name in choices:  # pass over cover sheets and notes
        sheet = book.get_sheet_by_name(name)
        top = islice(filter(any, sheet.iter_rows() if sheet.height else ()), HEAD_ROWS)
        if sum(any(isinstance(value, float | int) for value in row) for row in top) > 1:
            break
    else:
        sheet = book.get_sheet_by_name(choices[0])
    pipe.send((names, sheet.name, sheet.height, sheet.width))
    lines = enumerate(sheet.iter_rows() if sheet.height else (), 1)
    rows = ((line, list(map(_text, row))) for line, row in lines if row.count("") < len(row))
    while batch := list(islice(rows, max(HEAD_ROWS, 20_000 // max(sheet.width, 1)))):
        pipe.send(batch)
    pipe.send([])


def _messages(path: Path, sheet: str | None, waiting: Callable[[], None]) -> Generator[Any, None, None]:
    context = multiprocessing.get_context("spawn")
    ours, theirs = context.Pipe(duplex=False)
    child = context.Process(target=_send_sheet, args=(path, sheet, theirs), daemon=True)
    child.start()
    theirs.close()
    try:
        while True:
            waiting()
            if ours.poll(0.05):
                yield ours.recv()
    except (EOFError, OSError):
        raise UserError(
            tr("The workbook is damaged, or its cells span too large a range; save the table as CSV.")
        ) from None
    finally:
        child.kill()
        child.join()
        ours.close()


def read_workbook(path: Path, wanted: str | None, progress: Callable[[float], None]) -> Table:
    done = 0.0
    with closing(_messages(path, wanted, lambda: progress(done))) as messages:
        if (opening := next(messages)) is None:
            raise UserError(tr("The workbook is protected by a password; save a copy without it."))
        sheets, sheet, height, width = opening
        if sheet is None:
            listed = ", ".join(map(shown, sheets))
            raise UserError(
                tr("There is no sheet “{name}”; the sheets are {sheets}.", name=shown(wanted or ""), sheets=listed)
            )
        check_size(height - HEAD_ROWS, width)

        def batches() -> Iterator[list[Row]]:
            nonlocal done
            while batch := next(messages):
                done = min(batch[-1][0] / height, 1.0)
                yield [Row(*row) for row in batch]

        rest = batches()
        head = next(rest, [])
        layout = find_layout(head[:HEAD_ROWS])
        table = Table(layout, [Column(layout.decimal) for _ in layout.header], map(layout.chunk, chain([head], rest)))
    table.sheets, table.sheet = sheets, sheet
    return table
