"""A table that has been read, and the problem that a choice of its columns makes."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager

import numpy as np

from gdengine.basics import LARGEST_VALUE, Floats
from gdengine.points import Points
from gdengine.problem import Category, Problem
from gdengine.projection import Columns
from gdgui.base.errors import UserError
from gdgui.base.i18n import mark, tr
from gdgui.base.limits import MAX_CLASSES, check_size
from gdgui.base.numbers import doubtful_mark, is_missing, number, shown
from gdgui.io.tables.column import Column
from gdgui.io.tables.guess import guess_label, is_bookkeeping
from gdgui.io.tables.layout import Chunk, Layout
from gdgui.io.tables.names import cell_name, likeness, names_a_summary, unique

PREVIEW_ROWS = 50


@contextmanager
def naming(file: str) -> Iterator[None]:
    """Put the file's name, if there is one, before any message."""
    try:
        yield
    except UserError as error:
        raise (UserError(f"{' '.join(file.splitlines())}: {error}") if file else error) from None


class Table:
    file = ""
    sheets: tuple[str, ...] = ()
    sheet: str | None = None

    def __init__(self, layout: Layout, columns: Sequence[Column], chunks: Iterable[Chunk]) -> None:
        self.rows = 0
        lines: list[np.ndarray] = []
        preview: list[tuple[object, ...]] = []
        for chunk in chunks:
            preview += zip(*(cells[: PREVIEW_ROWS - len(preview)].tolist() for cells in chunk.columns), strict=True)
            self.rows += len(chunk.lines)
            check_size(rows=self.rows)
            lines.append(chunk.lines)
            for column, cells in zip(columns, chunk.columns, strict=True):
                column.add(cells)
        if not self.rows or not any(column.numeric for column in columns):
            raise UserError(tr("No column holds numbers, so there are no features."))
        kept = [k for k, column in enumerate(columns) if layout.header[k] or not column.coded or column.classes[0]]
        header = [layout.header[k] for k in kept]
        self._lines = np.concatenate(lines)
        self._data = [columns[k] for k in kept]
        self.preview = [[cell_name(str(row[k])) for k in kept] for row in preview]
        self.numeric = tuple(k for k, column in enumerate(self._data) if column.numeric)
        self._features = [k for k in self.numeric if not is_bookkeeping(k, header, self._data)] or self.numeric
        self.label = guess_label(header, self._data, self._features)
        self.columns = self._names(header)

    def _names(self, header: list[str]) -> tuple[str, ...]:
        axes = {place: f"x{k}" for k, place in enumerate(self.features_for(self.label), 1)}
        return unique(
            name or ("class" if place == self.label else axes.get(place) or tr("column {n}", n=place + 1))
            for place, name in enumerate(header)
        )

    def features_for(self, label: int | None) -> tuple[int, ...]:
        return tuple(k for k in self._features if k != label)

    def column(self, name_or_number: str) -> int:
        """The place of a column, given its name or its number from 1. A name wins over a number."""
        if name_or_number in self.columns:
            return self.columns.index(name_or_number)
        wanted = likeness(name_or_number.strip())
        for known in ([likeness(name) for name in self.columns], [str(k + 1) for k in range(len(self.columns))]):
            if wanted in known:
                return known.index(wanted)
        with naming(self.file):
            raise UserError(
                tr(
                    "There is no column “{name}”; the columns are {columns}.",
                    name=shown(name_or_number),
                    columns=", ".join(map(shown, self.columns)),
                )
            )

    def to_problem(self, label: int | None, features: Sequence[int]) -> Problem:
        with naming(self.file):
            if not features:
                raise UserError(tr("Choose at least one numeric column as a feature."))
            for place in features:
                if [label, *features].count(place) > 1:
                    name = shown(self.columns[place])
                    raise UserError(
                        tr("Column “{name}” is chosen twice; use it as one feature or the label.", name=name)
                    )
            values = [self._feature(place) for place in features]
            classes = [Category("", _points(values, slice(None)))] if label is None else self._classes(label, values)
        return Problem(
            features=tuple(self.columns[place] for place in features),
            classes=tuple(classes),
            projection=Columns.first(len(features)),
            priors="counts",
            unlabelled=self.rows - sum(len(each.points) for each in classes),
        )

    def _feature(self, place: int) -> Floats:
        column, name = self._data[place], shown(self.columns[place])
        if not column.numeric:
            raise UserError(tr("Column “{name}” does not hold numbers, so it cannot be a feature.", name=name))
        values = column.values
        if column.stray is None:
            return values
        row, cell = column.stray
        if doubtful_mark(cell):
            message = mark(
                "Line {line}, column “{name}”: “{value}” may be a decimal or have a thousands separator; "
                "save the numbers without thousands separators, with a decimal point."
            )
        elif number(cell) is not None:
            message = mark("Line {line}, column “{name}”: “{value}” is too large; the limit is {limit}.")
        else:
            message = mark(
                "Line {line}, column “{name}”: “{value}” is not a plain number; correct it or leave it empty."
            )
        raise UserError(tr(message, line=self._lines[row], name=name, value=shown(cell), limit=LARGEST_VALUE))

    def _classes(self, label: int, values: list[Floats]) -> list[Category]:
        column, title = self._data[label], shown(self.columns[label])
        too_many = UserError(
            tr("Column “{name}” has more than {n} classes, the limit; is it the label?", name=title, n=MAX_CLASSES)
        )
        if not column.coded:
            raise too_many
        names, codes = column.classes
        members = {}
        for code, name in enumerate(names):
            rows = np.flatnonzero(codes == code)
            if len(rows) == 1 and rows[0] >= self.rows - 4 and names_a_summary(name) and not column.is_literal(name):
                continue
            # NA is a class only if some complete row says so; a footnote in the label's column has no values at all.
            enough = np.all if is_missing(name) and not column.is_literal(name) else np.any
            if any(enough([~np.isnan(x[part]) for x in values], axis=0).any() for part in (rows[:1], rows)):
                members[name] = rows
            if len(members) > MAX_CLASSES:
                raise too_many
        if not members:
            raise UserError(tr("Column “{name}” is empty, so it cannot be the label.", name=title))
        self._check_spelling(column, members)
        return [Category(name, _points(values, rows)) for name, rows in members.items()]

    def _check_spelling(self, column: Column, members: dict[str, np.ndarray]) -> None:
        """A rare “Setosa” among many “setosa” is a slip or a class; only the user knows."""
        for name, rows in members.items():
            for usual, others in members.items():
                if likeness(name) == likeness(usual) and 2 * len(rows) <= len(others) and not column.is_literal(name):
                    raise UserError(
                        tr(
                            "Line {line}: the label “{name}” is almost “{usual}”; "
                            "spell them alike, or write '{name} to keep it as a class of its own.",
                            line=self._lines[rows[0]],
                            name=shown(name),
                            usual=shown(usual),
                        )
                    )


def _points(values: list[Floats], rows: np.ndarray | slice) -> Points:
    return Points(np.array([column[rows] for column in values]).T)
