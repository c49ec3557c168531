"""The one way in for files and pasted cells."""

import io
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

from gdgui.base.errors import UserError
from gdgui.base.i18n import tr
from gdgui.io.tables.delimited import BLOCK, read_delimited
from gdgui.io.tables.table import Table, naming

Progress = Callable[[float], None]

SUFFIXES = (".csv", ".tsv", ".txt", ".tab", ".dat", ".data", ".arff", ".xlsx", ".xlsm", ".xls", ".ods")
_WORKBOOK_SIGNATURES = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")


def _unwatched(fraction: float) -> None:
    """Stands in when nobody follows the progress."""


@contextmanager
def reading(path: Path) -> Iterator[None]:
    """Turn what can go wrong with a file into a message that names it."""
    with naming(path.name):
        try:
            yield
        except FileNotFoundError:
            raise UserError(tr("There is no such file.")) from None
        except OSError as error:
            raise UserError(tr("The file cannot be read ({reason}).", reason=error.strerror or error)) from None
        except UnicodeError:
            raise UserError(tr("The text's encoding is not recognised; save the file as UTF-8.")) from None
        except MemoryError:
            raise UserError(tr("There is not enough memory for this file.")) from None


def read_table(path: Path, sheet: str | None = None, progress: Progress | None = None) -> Table:
    """`progress` is told the fraction done, and may raise `Cancelled`."""
    progress = progress or _unwatched
    with reading(path):
        table = _read_file(path, sheet, progress)
    table.file = path.name
    progress(1.0)
    return table


def _read_file(path: Path, sheet: str | None, progress: Progress) -> Table:
    with io.BufferedReader(io.FileIO(path), BLOCK) as file:
        start, size = file.peek(), path.stat().st_size
        if start.startswith(_WORKBOOK_SIGNATURES):
            from gdgui.io.tables.workbook import read_workbook

            return read_workbook(path, sheet, progress)
        import chardet

        encoding = chardet.detect(start, encoding_era=chardet.EncodingEra.MODERN_WEB)["encoding"]
        if encoding is None:
            raise UserError(tr("This is neither a text table nor a workbook."))
        with io.TextIOWrapper(file, encoding.replace("ascii", "utf-8")) as stream:  # accents may come later
            return read_delimited(stream, lambda: progress(min(file.tell() / size, 1.0) if size else 0.0))


def read_text(text: str, progress: Progress | None = None) -> Table:
    """Cells pasted from a spreadsheet or an editor."""
    report, data = progress or _unwatched, io.BytesIO(text.encode(errors="replace"))
    size = len(data.getvalue())
    table = read_delimited(io.TextIOWrapper(data, "utf-8-sig"), lambda: report(data.tell() / size))
    report(1.0)
    return table
