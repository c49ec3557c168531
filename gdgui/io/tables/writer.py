"""Points out, as CSV that a spreadsheet and the reader both take for what it is."""

import re
from collections import Counter
from collections.abc import Callable, Iterable

from gdengine.problem import Problem
from gdgui.io.tables.identifiers import names_no_feature
from gdgui.io.tables.names import escaped, likeness, needs_escape, unique

_ROWS_AT_ONCE = 10_000


def _needs_escape_as_heading(name: str) -> bool:
    return needs_escape(name) or names_no_feature(name)


def _cells(names: Iterable[str], is_unsafe: Callable[[str], bool] = needs_escape) -> list[str]:
    names = unique(names)
    alike = Counter(map(likeness, names))
    cells = (escaped(name) if is_unsafe(name) or alike[likeness(name)] > 1 else name for name in names)
    # Semicolons and tabs are quoted too: some spreadsheets split there, which could lay a formula bare.
    return ['"' + cell.replace('"', '""') + '"' if re.search(r'[\s",;|]', cell) else cell for cell in cells]


def csv_text(problem: Problem, separator: str = ",") -> str:
    """Every point with all its features and its class. Missing values are empty cells."""
    labels = _cells(each.name or f"ω{k}" for k, each in enumerate(problem.classes, 1))
    parts = [separator.join(_cells([*problem.features, "class"], _needs_escape_as_heading)) + "\n"]
    for category, label in zip(problem.classes, labels, strict=True):
        values, ending = category.points.values, f"{separator}{label}\n"
        for start in range(0, len(values), _ROWS_AT_ONCE):
            rows = values[start : start + _ROWS_AT_ONCE].tolist()
            parts.append("".join([separator.join(map(repr, row)).replace("nan", "") + ending for row in rows]))
    return "".join(parts)
