"""Points out, as CSV that a spreadsheet and the reader both take for what it is."""

import io
import re
from collections import Counter
from collections.abc import Callable, Iterable, Iterator

from gdengine.cancellation import check_cancelled
from gdengine.core.held_out import UNLABELLED
from gdengine.core.types import Floats
from gdengine.problem import Problem
from gdgui.base.spreadsheet import PLAIN_CSV, CellFormat
from gdgui.base.symbols import DEFAULT
from gdgui.io.tables.identifiers import names_no_feature
from gdgui.io.tables.names import escaped, likeness, needs_escape, unique

_ROWS_AT_ONCE = 10_000


def needs_escape_as_heading(name: str) -> bool:
    return needs_escape(name) or names_no_feature(name)


def name_cells(names: Iterable[str], is_unsafe: Callable[[str], bool] = needs_escape) -> list[str]:
    names = unique(names)
    alike = Counter(map(likeness, names))
    cells = (escaped(name) if is_unsafe(name) or alike[likeness(name)] > 1 else name for name in names)
    return list(map(quoted, cells))


def quoted(cell: str) -> str:
    """In quotes if need be. Semicolons and tabs count too: a spreadsheet that splits there could lay a formula bare."""
    return '"' + cell.replace('"', '""') + '"' if re.search(r'[\s",;|]', cell) else cell


def written_names(problem: Problem) -> list[str]:
    return [each.name or f"{DEFAULT.category}{k}" for k, each in enumerate(problem.classes, 1)]


def number_rows(values: Floats, form: CellFormat) -> Iterator[str]:
    """Missing values are empty cells."""
    for start in range(0, len(values), _ROWS_AT_ONCE):
        check_cancelled()
        for row in values[start : start + _ROWS_AT_ONCE].tolist():
            yield form.numbers(form.separator.join(map(repr, row)).replace("nan", ""))


def csv_text(problem: Problem, form: CellFormat = PLAIN_CSV) -> str:
    """Every point with all its features and its class. If there are test rows, a column `set` tells them apart."""
    labels, test, separator = name_cells(written_names(problem)), problem.test, form.separator
    header = [*problem.features, "class", "set"] if test else [*problem.features, "class"]
    text = io.StringIO()
    text.write(separator.join(name_cells(header, needs_escape_as_heading)) + "\n")
    for category, label in zip(problem.classes, labels, strict=True):
        ending = separator.join(["", label, "train"] if test else ["", label]) + "\n"
        text.writelines(row + ending for row in number_rows(category.points.values, form))
    if test:
        cells = {UNLABELLED: "", **dict(enumerate(labels))}
        for row, index in zip(number_rows(test.points.values, form), test.labels.tolist(), strict=True):
            text.write(separator.join([row, cells[index], "test"]) + "\n")
    return text.getvalue()
