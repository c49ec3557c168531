"""Two files as one table, where one holds the features and the other only the labels."""

from collections.abc import Mapping
from dataclasses import replace
from pathlib import Path

from gdgui.base.errors import UserError
from gdgui.base.i18n import tr
from gdgui.base.limits import MAX_CLASSES
from gdgui.base.numbers import number, shown
from gdgui.io.tables.column import Column
from gdgui.io.tables.declared import Declared
from gdgui.io.tables.grid import Grid
from gdgui.io.tables.identifiers import is_identifier
from gdgui.io.tables.names import cell_name, is_label_name, words_of


def with_label_file(grids: Mapping[Path, Grid]) -> Grid | None:
    """The joined table, or None unless there are two files and either holds the labels of the other."""
    if len(grids) != 2:
        return None
    single = [path for path, grid in grids.items() if _has_one_column(grid)]
    if len(single) == 2:  # These may as well be two classes in one feature.
        called = [path for path in single if _is_called_labels(path, grids[path])]
        single = [path for path in called or single if _holds_classes(grids[path].columns[-1])]
        others = [grid.columns[-1] for path, grid in grids.items() if path not in single]
        if single and not called and grids[single[0]].columns[-1].numeric and not any(map(_has_fractions, others)):
            return None
    if len(single) != 1:
        return None
    (label_path,) = single
    (path,) = grids.keys() - {label_path}
    features, labels = grids[path], grids[label_path]
    heading, column = _without_heading(labels, features)
    if column.rows == len(features.lines):
        return _beside(features, column, (heading or label_path.stem) if features.has_header else "")
    if _holds_classes(column) and not (column.numeric and _has_one_column(features)):
        raise UserError(
            tr(
                "The number of labels in “{labels}” ({count}) is not that of the rows in “{table}” ({rows}).",
                labels=shown(label_path.name),
                count=column.rows,
                table=shown(path.name),
                rows=len(features.lines),
            )
        )
    return None


def _has_one_column(grid: Grid) -> bool:
    """Whether it has one column, apart from the row numbers that pandas and R write."""
    if len(grid.columns) == 2 and not grid.header[0] and (grid.has_header or not grid.columns[1].numeric):
        return is_identifier(grid.columns[0], "", is_first=True, width=2)
    return len(grid.columns) == 1


def _is_called_labels(path: Path, grid: Grid) -> bool:
    """Whether the file's name (y_train.csv) or its heading (class) names labels. class_1.csv holds points."""
    names = words_of(path.stem).removesuffix(" train").removesuffix(" test"), words_of(grid.header[-1])
    return any(name == "y" or (is_label_name(name) and " " not in name) for name in names)


def _has_fractions(column: Column) -> bool:
    return column.numeric and bool((column.values % 1 > 0).any())


def _holds_classes(column: Column) -> bool:
    if not column.numeric:
        return True
    return column.coded and not _has_fractions(column) and len(column.classes[0]) <= min(MAX_CLASSES, column.rows / 2)


def _without_heading(labels: Grid, features: Grid) -> tuple[str, Column]:
    """The labels' heading and column. Only the number of rows shows whether a first word is a heading."""
    heading, column = labels.header[-1], labels.columns[-1]
    if heading or not column.coded or column.rows != len(features.lines) + 1:
        return heading, column
    first, *rest = cells = column.texts()
    is_from_pandas = first == features.header[0] == "0"  # pandas calls a nameless column 0.
    if is_from_pandas or (first not in rest and number(first) is None):
        return "" if is_from_pandas else cell_name(first), Column.of_texts(cells[1:])
    return heading, column


def _beside(features: Grid, labels: Column, heading: str) -> Grid:
    cells = labels.texts()[: len(features.preview)]
    return replace(
        features,
        header=(*features.header, heading),
        columns=(*features.columns, labels),
        declared=(*features.declared_without_label, Declared.LABEL),
        preview=[[*row, cell_name(cell)] for row, cell in zip(features.preview, cells, strict=True)],
    )
