"""The entry point for reading files and pasted cells."""

import io
from collections.abc import Generator, Iterator
from contextlib import contextmanager, suppress
from dataclasses import replace
from itertools import islice
from pathlib import Path

from gdgui.base.errors import UserError
from gdgui.base.i18n import tr
from gdgui.base.libraries import importing
from gdgui.base.limits import MAX_CLASSES
from gdgui.base.numbers import shown
from gdgui.io.tables.arrays import is_npz, read_mat, read_npy, read_npz
from gdgui.io.tables.delimited import BLOCK, Dialect, read_delimited
from gdgui.io.tables.foreign import refuse_archive, refuse_foreign
from gdgui.io.tables.grid import PREVIEW_ROWS, Grid
from gdgui.io.tables.labels import with_label_file
from gdgui.io.tables.progress import Progress
from gdgui.io.tables.rows import Row
from gdgui.io.tables.stacking import class_names, one_class_each
from gdgui.io.tables.table import Table, naming
from gdgui.io.tables.variables import grid_of
from gdgui.io.tables.workbook import read_workbook, sheet_rows
from gdgui.model.origin import Source

SUFFIXES = (
    *(".csv", ".tsv", ".txt", ".tab", ".dat", ".data", ".arff"),
    *(".xlsx", ".xlsm", ".xls", ".ods", ".mat", ".npy", ".npz"),
)
_ZIP, _XLS = b"PK\x03\x04", b"\xd0\xcf\x11\xe0"
# A short table has few accents to judge by, so each further encoding here makes wrong guesses more likely.
_GUESSED_ENCODINGS = (
    *("ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"),
    *("cp1250", "cp1251", "cp1252"),
)
_STEP = 4096  # bytes; a multiple of every encoding's unit


class TextError(UserError):
    """A text file could not be read as a table, but might be with another encoding or header."""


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


def read_source(source: Source, progress: Progress | None = None) -> Table:
    progress = progress or (lambda fraction: None)
    if len(source.paths) > 1:
        grid = _read_several(source, progress)
    elif source.paths:
        grid = _read_file(source.paths[0], source, progress)
        _check_numbers(grid, source.paths[0].name)
    else:
        data = source.text.encode(errors="replace")
        refuse_foreign(data[:_STEP])
        grid = _read_bytes(data, "utf-8-sig", source, progress)
        grid.check_numbers()
    table = Table(grid, source)
    progress(1.0)
    return table


def read_text(text: str) -> Table:
    """The table of cells pasted from a spreadsheet or an editor."""
    return read_source(Source(text=text))


def first_lines(source: Source) -> list[str]:
    """The start of a text file as it stands, to show beside a `TextError`."""
    if len(source.paths) != 1:
        return []
    path = source.paths[0]
    with (
        reading(path),
        path.open(encoding=source.encoding or "utf-8", errors="replace") as file,
        suppress(UnicodeError),
    ):
        return file.read(BLOCK).splitlines()[:PREVIEW_ROWS]
    return []


def text_tables(path: Path, most_rows: int) -> Generator[list[Row], None, None]:
    """The cells of a file as plain text, in each way of reading it: by each sheet, or by each separator.

    The caller takes the first in which it knows the header, since text has no numbers to tell the separator by.
    """
    with path.open("rb") as file:
        start = file.peek()
    refuse_foreign(start, path.suffix)
    if start.startswith((_ZIP, _XLS)):
        refuse_archive(path)
        tables = sheet_rows(path)
    else:
        data = path.read_bytes()
        if not data.strip():
            raise UserError(tr("The table is empty."))
        lines = io.TextIOWrapper(io.BytesIO(data), _detected_encoding(data)).read().split("\n")
        tables = (Dialect(separator).rows(lines[:], 1) for separator in ",;\t|")
    failure = None
    for table in tables:
        try:
            rows = list(islice((row for row in table if any(row.cells)), most_rows + 1))
        except UserError as error:  # Under the wrong separator, quotes need not pair up.
            failure = failure or error
            continue
        if len(rows) > most_rows:
            raise UserError(tr("The table has more than {limit} rows.", limit=most_rows))
        yield rows
    if failure:
        raise failure


def _check_numbers(grid: Grid, file: str) -> None:
    with naming(file):
        try:
            grid.check_numbers()
        except UserError as error:
            raise (TextError(str(error)) if grid.encoding else error) from None


def _read_several(source: Source, progress: Progress) -> Grid:
    paths = source.paths
    if len(paths) > MAX_CLASSES:
        raise UserError(tr("Each file is one class, and the limit is {n} classes.", n=MAX_CLASSES))

    names = class_names(paths)
    grids: dict[Path, Grid] = {}

    def report(fraction: float) -> None:
        progress((len(grids) + fraction) / len(paths))

    for path in paths:
        grids[path] = _read_file(path, source, report)
        if grids[path].grouping != "column":
            raise UserError(tr("“{name}” holds several classes; open it alone.", name=shown(path.name)))
    if labelled := with_label_file(grids):
        labelled.check_numbers()
        return labelled
    for path, grid in grids.items():
        _check_numbers(grid, path.name)
    classes = one_class_each(dict(zip(names, grids.values(), strict=True)), "files")
    return replace(classes, files=tuple(path.name for path in paths))


def _read_file(path: Path, source: Source, progress: Progress) -> Grid:
    with reading(path), path.open("rb") as file:
        start = file.peek()
        refuse_foreign(start, path.suffix)
        if start.startswith(b"\x93NUMPY"):
            return grid_of(read_npy(path), source.sheet)
        if start.startswith(_ZIP) and is_npz(path):
            return grid_of(read_npz(path), source.sheet)
        if start.startswith((_ZIP, _XLS)):
            refuse_archive(path)
            return read_workbook(path, source, progress)
        # The oldest .mat files have no signature, but begin with a small binary number.
        if start.startswith(b"MATLAB 5.0") or (path.suffix.lower() == ".mat" and b"\0" in start[:4]):
            return grid_of(read_mat(path, progress), source.sheet)
        data = file.read()
        encoding = source.encoding or _detected_encoding(data)
        return replace(_read_bytes(data, encoding, source, progress), encoding=encoding)


def _detected_encoding(data: bytes) -> str:
    # chardet's statistics come from the start of its input, so the ASCII before the first accent is left off.
    accented = (start for start in range(0, len(data), _STEP) if not data[start : start + _STEP].isascii())
    telling = data[:_STEP] if data.isascii() else data[next(accented) :]
    with importing():  # chardet loads its models on first use.
        import chardet

        found = chardet.detect(telling, max_bytes=len(telling) or 1, include_encodings=_GUESSED_ENCODINGS)["encoding"]
    if found is None:
        raise UserError(tr("This is neither a text table nor a workbook."))
    return found


def _read_bytes(data: bytes, encoding: str, source: Source, progress: Progress) -> Grid:
    if not data or data.isspace():
        raise UserError(tr("The table is empty."))
    buffer = io.BytesIO(data)
    try:
        stream = io.TextIOWrapper(buffer, encoding)
    except LookupError:
        raise UserError(tr("There is no encoding “{name}”; try utf-8 or cp1250.", name=shown(encoding))) from None
    try:
        return read_delimited(stream, source, lambda: progress(buffer.tell() / len(data)))
    except UnicodeError:
        raise TextError(tr("The text is not in {encoding}; choose its encoding.", encoding=encoding)) from None
    except UserError as error:
        raise TextError(str(error)) from None
