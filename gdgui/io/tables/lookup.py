"""Finds a scene's test rows in the table that they came from, whose other columns the scene does not hold."""

from collections import defaultdict, deque
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, replace

import numpy as np

from gdengine.cancellation import check_cancelled
from gdengine.core.held_out import UNLABELLED, TestSet
from gdengine.core.types import Floats, Indices
from gdengine.problem import Problem
from gdgui.base.errors import UserError
from gdgui.io.tables.reader import read_source
from gdgui.io.tables.table import Table
from gdgui.model.origin import TableLink

NOT_FOUND = -1


@dataclass(frozen=True)
class Lookup:
    table: Table
    link: TableLink
    places: Indices  # each test row's place among the table's rows, or NOT_FOUND
    unlabelled: Indices  # the other rows that have values but no class
    values: Floats  # of all the table's rows, in the problem's features

    @property
    def count(self) -> int:
        return int(np.count_nonzero(self.places != NOT_FOUND))

    @property
    def other_columns(self) -> list[int]:
        return [k for k in range(len(self.table.columns)) if k not in (self.link.label, *self.link.features)]


def look_up(problem: Problem, links: Sequence[TableLink]) -> Lookup | None:
    """The test rows, found in the first of the tables that has most of them. None if no readable table has any.

    Without test rows, only the last link is followed, which leads to the table of the points.
    Rows are found by their values, so that a changed file cannot give a row another's identifier.
    """
    best = None
    for link in links if problem.test else links[-1:]:
        with suppress(UserError):
            found = _look_in(problem, link)
            if found and found.count == len(found.places):
                return found
            if found and found.count > (best.count if best else 0):
                best = found
    return best


def _look_in(problem: Problem, link: TableLink) -> Lookup | None:
    table = read_source(replace(link.source, keeps_text=True))
    if table.columns != link.columns or len(link.features) > len(problem.features):
        return None
    rows, names = table.to_test_set(link.label, link.features)
    # Features that were added on the canvas are 0 in every row.
    values = np.pad(rows.points.values, ((0, 0), (0, len(problem.features) - len(link.features))))
    places = np.empty(0, np.intp)
    if problem.test:
        for candidates in (np.arange(table.rows), np.flatnonzero(table.is_test)):
            if np.array_equal(values[candidates], problem.test.points.values, equal_nan=True):
                places = candidates
                break
        else:
            classes = np.array([*names, ""], object)[rows.labels]  # As an index, UNLABELLED picks the last entry.
            places = _by_value(problem, problem.test, values, classes.tolist())
    is_open = (rows.labels == UNLABELLED) & ~np.isnan(rows.points.values).all(axis=1) & (link.label is not None)
    return Lookup(table, link, places, np.setdiff1d(np.flatnonzero(is_open), places), values)


def _by_value(problem: Problem, test: TestSet, values: Floats, classes: list[str]) -> Indices:
    """Each test row's place. Equal rows of a class are taken in turn; a renamed class finds only unique rows."""
    equals: defaultdict[bytes, defaultdict[str, deque[int]]] = defaultdict(lambda: defaultdict(deque))
    wanted = [row.tobytes() for row in test.points.values]
    keys = set(wanted)
    for place, (row, name) in enumerate(zip(values, classes, strict=True)):
        check_cancelled()
        if (key := row.tobytes()) in keys:
            equals[key][name].append(place)
    names, places = [*(each.name for each in problem.classes), ""], []
    for key, label in zip(wanted, test.labels.tolist(), strict=True):
        by_class = equals[key]
        waiting = next(iter(by_class.values())) if len(by_class) == 1 else by_class.get(names[label])
        places.append(waiting.popleft() if waiting else NOT_FOUND)
    return np.array(places, np.intp)
