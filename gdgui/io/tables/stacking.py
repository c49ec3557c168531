"""Several files or matrices as one table: a class each, or the training rows and the test rows."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import replace
from pathlib import Path

import numpy as np

from gdgui.base.errors import UserError
from gdgui.base.i18n import tr
from gdgui.base.limits import check_size
from gdgui.base.numbers import shown
from gdgui.io.tables.column import Column
from gdgui.io.tables.declared import Declared
from gdgui.io.tables.grid import PREVIEW_ROWS, Grid
from gdgui.io.tables.names import escaped, likeness, unique
from gdgui.model.origin import Grouping


def class_names(paths: Sequence[Path]) -> tuple[str, ...]:
    """The files' names without their endings; where those are alike, with their endings or folders."""
    if twice := [path for path, count in Counter(path.resolve() for path in paths).items() if count > 1]:
        raise UserError(tr("“{name}” is given twice; each file is one class.", name=shown(twice[0].name)))
    for names in ([path.stem for path in paths], [path.name for path in paths]):
        if len(set(names)) == len(paths):
            return tuple(names)
    return unique(f"{path.absolute().parent.name}/{path.stem}" for path in paths)


def one_class_each(grids: Mapping[str, Grid], grouping: Grouping) -> Grid:
    """The grids one under another, with their names in a last column."""
    sizes = [len(grid.lines) for grid in grids.values()]
    check_size(rows=sum(sizes))
    model_name = next((name for name, grid in grids.items() if grid.has_header), next(iter(grids)))
    model = grids[model_name]
    orders = {name: _column_order(grid, name, model, model_name) for name, grid in grids.items()}
    columns = [
        _joined({name: grid.columns[orders[name][place]] for name, grid in grids.items()}, place)
        for place in range(len(model.columns))
    ]
    classes = Column.of_texts(np.repeat(np.array([escaped(name) for name in grids], object), sizes))
    preview = [[*(row[k] for k in orders[name]), name] for name, grid in grids.items() for row in grid.preview]
    return Grid(
        header=(*model.header, ""),
        columns=(*columns, classes),
        declared=(*model.declared_without_label, Declared.LABEL),
        lines=np.concatenate([grid.lines for grid in grids.values()]),
        preview=preview[:PREVIEW_ROWS],
        grouping=grouping,
        encoding=next((grid.encoding for grid in grids.values() if grid.encoding), None),
        header_is_fixed=all(grid.header_is_fixed for grid in grids.values()),
    )


def training_and_test(training: Grid, test: Grid) -> Grid | None:
    """The grids one under another, with a first column that says which is which. None if their columns differ."""
    sizes = len(training.lines), len(test.lines)
    if training.declared[-1] is Declared.LABEL and len(test.columns) == len(training.columns) - 1:
        no_labels = Column.of_texts(np.full(sizes[1], "", object))
        test = replace(test, columns=(*test.columns, no_labels), preview=[[*row, ""] for row in test.preview])
    if len(test.columns) != len(training.columns):
        return None
    check_size(rows=sum(sizes))
    grids = {"train": training, "test": test}
    flag = Column.of_texts(np.repeat(np.array(list(grids), object), sizes))
    places = range(len(training.columns))
    columns = [_joined({name: grid.columns[place] for name, grid in grids.items()}, place) for place in places]
    return replace(
        training,
        header=("set" if training.has_header else "", *training.header),
        columns=(flag, *columns),
        declared=(Declared.NOTHING, *training.declared),
        lines=np.concatenate([training.lines, test.lines]),
        preview=[[name, *row] for name, grid in grids.items() for row in grid.preview][:PREVIEW_ROWS],
    )


def _column_order(grid: Grid, name: str, model: Grid, model_name: str) -> list[int]:
    """Where each of the model's columns is in this grid: by name, or by position without a header."""
    own, wanted = (unique(map(likeness, each.header)) for each in (grid, model))
    if len(own) == len(wanted) and not grid.has_header:
        return list(range(len(own)))
    if set(own) == set(wanted):
        return [own.index(heading) for heading in wanted]
    raise UserError(
        tr(
            "Each file is one class, so all need the same columns; “{first}” has {these} and “{second}” has {those}.",
            first=shown(model_name),
            these=_listed(model),
            second=shown(name),
            those=_listed(grid),
        )
    )


def _listed(grid: Grid) -> str:
    return ", ".join(map(shown, grid.header)) if grid.has_header else str(len(grid.header))


def _joined(parts: Mapping[str, Column], place: int) -> Column:
    long_texts = [name for name, part in parts.items() if not (part.coded or part.numeric)]
    if not any(part.numeric for part in parts.values()):
        if not all(part.coded or part.kept for part in parts.values()):
            return Column.of_many_texts(sum(part.rows for part in parts.values()))
        return Column.of_texts(np.concatenate([part.texts() for part in parts.values()]))
    if long_texts:
        raise UserError(
            tr("Column {n} holds text in “{name}” and numbers in another file.", n=place + 1, name=shown(long_texts[0]))
        )
    joined, start = Column.of_numbers(np.concatenate([part.values for part in parts.values()])), 0
    for part in parts.values():
        if part.stray and not joined.stray:
            joined.stray = part.stray._replace(row=start + part.stray.row)
        start += part.rows
    if any(part.kept for part in parts.values()):
        joined.kept = [part.texts() for part in parts.values()]
    return joined
