"""A table that has been read, and the problem that a choice of its columns makes."""

from collections.abc import Collection, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace

import numpy as np

from gdengine.core.held_out import UNLABELLED, TestSet
from gdengine.core.points import Points
from gdengine.core.projection import Columns
from gdengine.core.types import LARGEST_VALUE, Floats, Indices, Mask, lazy
from gdengine.problem import Category, Problem
from gdgui.base.errors import UserError
from gdgui.base.i18n import mark, tr
from gdgui.base.limits import MAX_CLASSES
from gdgui.base.numbers import doubtful_mark, is_missing, number, shown
from gdgui.io.tables.column import Column
from gdgui.io.tables.grid import Grid
from gdgui.io.tables.missing import number_codes, suspect_codes
from gdgui.io.tables.names import class_key, likeness, place_named, unique
from gdgui.io.tables.roles import Roles
from gdgui.model.origin import TESTED, IgnoredColumn, Origin, Source, SuspectCode, TableLink
from gdgui.model.scene import Scene, scene_of


@contextmanager
def naming(file: str) -> Iterator[None]:
    """Put the file's name, if there is one, before any message."""
    try:
        yield
    except UserError as error:
        raise (type(error)(f"{' '.join(file.splitlines())}: {error}") if file else error) from None


class Table:
    """A grid with the guessed roles of its columns, which are given by their places from 0."""

    def __init__(self, grid: Grid, source: Source) -> None:
        self.grid, self.source = grid, source
        self.file = source.paths[0].name if len(source.paths) == 1 else ""
        self.rows, self.preview = len(grid.lines), grid.preview
        self.sheets, self.sheet = grid.sheets, grid.sheet
        self.numeric = tuple(k for k, column in enumerate(grid.columns) if column.numeric)
        self._roles = Roles(grid)
        self.label, self.split = self._roles.label, self._roles.split
        self._codes = number_codes(source.missing)
        self.columns = self._names(grid.header)

    def _names(self, header: Sequence[str]) -> tuple[str, ...]:
        axes = {place: f"x{k}" for k, place in enumerate(self.features_for(self.label), 1)}
        return unique(
            name or ("class" if place == self.label else axes.get(place) or tr("column {n}", n=place + 1))
            for place, name in enumerate(header)
        )

    def features_for(self, label: int | None) -> tuple[int, ...]:
        return self._roles.features_for(label)

    def column(self, name_or_number: str) -> int:
        """The place of a column, given its name or its number from 1. A name wins over a number."""
        if (place := place_named(name_or_number, self.columns)) is not None:
            return place
        with naming(self.file):
            raise UserError(
                tr(
                    "There is no column “{name}”; the columns are {columns}.",
                    name=shown(name_or_number),
                    columns=", ".join(map(shown, self.columns)),
                )
            )

    def origin(self, label: int | None, features: Sequence[int], all_rows: bool = False) -> Origin:
        """What a choice of columns leaves out, and why."""
        added = None if self.grid.grouping == "column" else len(self.columns) - 1
        flag = None if all_rows else self.test_flag(label, features)
        ignored = tuple(
            IgnoredColumn(name, TESTED if place == flag else self._roles.why_ignored(place, label))
            for place, name in enumerate(self.columns)
            if place not in (label, added, *features)
        )
        suspects = tuple(
            SuspectCode(self.columns[place], code) for place in features for code in suspect_codes(self._values(place))
        )
        origin = Origin(ignored=ignored, missing=self.source.missing, suspects=suspects)
        if label is None:
            return origin
        if label == added:
            return replace(origin, grouping=self.grid.grouping)
        others = self._roles.other_labels if label == self.label else ()  # A user who chose the label needs no advice.
        return replace(
            origin,
            label=self.columns[label],
            other_labels=tuple(self.columns[place] for place in others),
            label_number=None if self.grid.header[label] else label + 1,
        )

    def test_flag(self, label: int | None, features: Sequence[int]) -> int | None:
        """The column that sets some rows aside for testing, unless it is chosen for something else."""
        if self.split is None or self.split.column in (label, *features):
            return None
        return self.split.column if 0 < np.count_nonzero(self.is_test) < self.rows else None

    @lazy
    def is_test(self) -> Mask:
        if self.split is None or self.split.test is None:
            return np.zeros(self.rows, bool)
        names, codes = self.grid.columns[self.split.column].classes
        return np.isin(codes, [k for k, name in enumerate(names) if likeness(name) == likeness(self.split.test)])

    def to_scene(self, label: int | None, features: Sequence[int], all_rows: bool = False) -> Scene:
        """A scene that shows the first two of the features."""
        problem = self.to_problem(label, features, all_rows)
        scene = scene_of(problem, origin=self.origin(label, features, all_rows))
        return replace(scene, tables=(self.link(label, features),))

    def link(self, label: int | None, features: Sequence[int]) -> TableLink:
        return TableLink(self.source, self.columns, label, tuple(features))

    def to_problem(self, label: int | None, features: Sequence[int], all_rows: bool = False) -> Problem:
        """Rows that the table flags for testing become test rows, unless `all_rows` are to be learnt from."""
        values, members = self._chosen(label, features)
        test = None
        if not all_rows and self.test_flag(label, features) is not None:
            test = TestSet(_points(values, self.is_test), self._labels(members)[self.is_test])
            members = {name: rows[~self.is_test[rows]] for name, rows in members.items()}
        return Problem(
            features=tuple(self.columns[place] for place in features),
            classes=tuple(Category(name, _points(values, rows)) for name, rows in members.items()),
            projection=Columns.first(len(features)),
            priors="counts",
            unlabelled=self.rows - sum(map(len, members.values())) - len(test or ()),
            test=test,
        )

    def to_test_set(self, label: int | None, features: Sequence[int]) -> tuple[TestSet, list[str]]:
        """All rows in their order, and the names of the classes that their labels index."""
        values, members = self._chosen(label, features)
        members = {} if label is None else members
        return TestSet(_points(values, slice(None)), self._labels(members)), list(members)

    def _labels(self, members: dict[str, Indices]) -> Indices:
        labels = np.full(self.rows, UNLABELLED, np.intp)
        for index, rows in enumerate(members.values()):
            labels[rows] = index
        return labels

    def _chosen(self, label: int | None, features: Sequence[int]) -> tuple[list[Floats], dict[str, Indices]]:
        """Each feature's values, and each class's rows."""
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
            return values, {"": np.arange(self.rows)} if label is None else self._classes(label, values)

    def _values(self, place: int) -> Floats:
        values = self.grid.columns[place].values
        return np.where(np.isin(values, self._codes), np.nan, values) if self._codes else values

    def _feature(self, place: int) -> Floats:
        column, name = self.grid.columns[place], shown(self.columns[place])
        if not column.numeric:
            raise UserError(tr("Column “{name}” does not hold numbers, so it cannot be a feature.", name=name))
        values = self._values(place)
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
        with naming(self._file_of(row)):
            raise UserError(tr(message, line=self.grid.lines[row], name=name, value=shown(cell), limit=LARGEST_VALUE))

    def _file_of(self, row: int) -> str:
        """Which of several files holds a row."""
        return self.grid.files[self.grid.columns[-1].classes[1][row]] if self.grid.files else ""

    def _classes(self, label: int, values: list[Floats]) -> dict[str, Indices]:
        column, title = self.grid.columns[label], shown(self.columns[label])
        too_many = UserError(
            tr("Column “{name}” has more than {n} classes, the limit; is it the label?", name=title, n=MAX_CLASSES)
        )
        if not column.coded:
            raise too_many
        names, codes = column.classes
        members = {}
        for code, name in enumerate(names):
            rows = np.flatnonzero(codes == code)
            # NA is a class only if some complete row says so; a footnote in the label's column has no values at all.
            complete = is_missing(name) and not column.is_literal(name)
            if _has_point(values, rows[:1], complete) or _has_point(values, rows, complete):  # One row often does.
                members[name] = rows
            if len(members) > MAX_CLASSES:
                raise too_many
        if not members:
            raise UserError(tr("Column “{name}” is empty, so it cannot be the label.", name=title))
        self._check_spelling(column, members)
        # With labels 0 and 1, the code 0 is meant for the features alone.
        known = [name for name in members if number(name) not in self._codes]
        names = _in_order(known if len(known) > 1 else members, column, self.grid.declared_values.get(label, ()))
        return {name: members[name] for name in names}

    def reorders(self, label: int | None, problem: Problem) -> bool:
        """Whether the classes of the problem that this label made are in another order than they first appear in."""
        appearing = [] if label is None else self.grid.columns[label].classes[0]
        places = [appearing.index(each.name) for each in problem.classes if each.name in appearing]
        return places != sorted(places)

    def _check_spelling(self, column: Column, members: dict[str, np.ndarray]) -> None:
        """Refuse a rare “Setosa” among many “setosa”, since only the user knows whether it is a typo or a class."""
        for name, rows in members.items():
            for usual, others in members.items():
                if likeness(name) == likeness(usual) and 2 * len(rows) <= len(others) and not column.is_literal(name):
                    raise UserError(
                        tr(
                            "Line {line}: the label “{name}” is almost “{usual}”; "
                            "spell them alike, or write '{name} to keep it as a class of its own.",
                            line=self.grid.lines[rows[0]],
                            name=shown(name),
                            usual=shown(usual),
                        )
                    )


def _in_order(names: Collection[str], column: Column, declared: Sequence[str]) -> list[str]:
    """The classes in their declared order, or else by value if they are numbers, or else as they appear.

    A number after an apostrophe is text, so exported points and the names of files keep their order.
    """
    if declared:
        places = {class_key(name): place for place, name in enumerate(declared)}
        return sorted(names, key=lambda name: places.get(class_key(name), len(declared)))
    values = {name: value for name in names if (value := number(name)) is not None and not column.is_literal(name)}
    if all(name in values or is_missing(name) for name in names):
        return sorted(names, key=lambda name: values.get(name, np.inf))
    return list(names)


def _has_point(values: list[Floats], rows: Indices, complete: bool) -> bool:
    """Whether one of the rows has a value or, if it is to be `complete`, all values."""
    present = np.array([~np.isnan(column[rows]) for column in values])
    return bool(present.all(axis=0).any() if complete else present.any())


def _points(values: list[Floats], rows: np.ndarray | slice) -> Points:
    return Points(np.array([column[rows] for column in values]).T)
