"""Decisions out as CSV, beside the other columns of the table that the rows came from."""

from collections.abc import Iterable
from dataclasses import replace
from itertools import chain

import numpy as np

from gdengine.core.held_out import UNLABELLED, TestSet
from gdengine.core.points import Points
from gdengine.core.types import REJECT, Indices
from gdengine.error import errors_of
from gdengine.error.judgement import SKIPPED
from gdengine.problem import Problem
from gdengine.problem.analysis import analyse
from gdgui.base.errors import UserError
from gdgui.base.i18n import tr
from gdgui.base.numbers import number
from gdgui.base.spreadsheet import PLAIN_CSV, CellFormat
from gdgui.io.tables.column import Column, number_text
from gdgui.io.tables.lookup import NOT_FOUND, Lookup, look_up
from gdgui.io.tables.names import escaped, unique
from gdgui.io.tables.writer import name_cells, needs_escape_as_heading, number_rows, quoted, written_names
from gdgui.model.scene import Scene

_FORMULA_MARKS = tuple("=+-@＝＋－＠")


def has_rows_to_decide(scene: Scene) -> bool:
    """Whether the scene has test rows, or rows without a class in a table that can be looked up."""
    return bool(scene.problem.test or (scene.problem.unlabelled and scene.tables))


def decisions_csv(scene: Scene, form: CellFormat = PLAIN_CSV) -> str:
    """Each test row and unlabelled row, with its class, the decision, how that turned out, and the posteriors."""
    problem, places = scene.problem, np.empty(0, np.intp)
    if found := look_up(problem, scene.tables):
        problem, places = _in_table_order(problem, found)
    if not problem.test:
        raise UserError(tr("There are no test rows to decide about, and no rows without a class."))
    analysis = analyse(problem)
    if (judgement := errors_of(analysis).test) is None:
        raise UserError(tr("Deciding needs two classes with points."))
    names = written_names(problem)
    cells = dict(enumerate(name_cells(names)))
    decisions = judgement.decisions
    results = np.select(
        [decisions == SKIPPED, decisions == REJECT, judgement.wrong, judgement.judged],
        ["skipped", "rejected", "wrong", "right"],
        default="",
    )
    own = unique([*problem.features, "class", "decision", "result", *(f"P({names[k]})" for k in analysis.active)])
    header = name_cells(own, needs_escape_as_heading)
    columns: list[Iterable[str]] = [
        number_rows(problem.test.points.values, form),
        (cells.get(index, "") for index in judgement.labels.tolist()),
        (cells.get(index, "") for index in decisions.tolist()),
        results.tolist(),
        number_rows(judgement.posteriors, form),
    ]
    if found:
        others = unique([*own, *(found.table.columns[k] for k in found.other_columns)])[len(own) :]
        header[:0] = map(_text_cell, others)
        columns[:0] = (_copied(found.table.grid.columns[k], places, form) for k in found.other_columns)
    return "".join(form.separator.join(row) + "\n" for row in chain([header], zip(*columns, strict=True)))


def _in_table_order(problem: Problem, found: Lookup) -> tuple[Problem, Indices]:
    """The problem whose test rows are all the rows to decide, and their places in the table."""
    test = problem.test or TestSet(Points.none(len(problem.features)), [])
    places = np.concatenate([found.places, found.unlabelled])
    order = np.argsort(np.where(places == NOT_FOUND, found.table.rows, places), kind="stable")
    if not len(found.unlabelled) and (np.diff(order) == 1).all():
        return problem, places
    values = np.concatenate([test.points.values, found.values[found.unlabelled]])
    labels = np.concatenate([test.labels, np.full(len(found.unlabelled), UNLABELLED)])
    return replace(problem, test=TestSet(Points(values[order]), labels[order])), places[order]


def _copied(column: Column, places: Indices, form: CellFormat) -> list[str]:
    """The cells as they were written, so that identifiers still match. Only decimal marks follow the form."""
    texts = np.where(places == NOT_FOUND, "", column.texts()[places]).tolist()

    def cell(text: str) -> str:
        value = column.value_of(text) if column.numeric and any(mark in text for mark in ".,") else None
        return _text_cell(text) if value is None else form.numbers(number_text(value))

    return list(map(cell, texts))


def _text_cell(text: str) -> str:
    is_formula = text.lstrip().startswith(_FORMULA_MARKS) and number(text) is None
    return quoted(escaped(text) if is_formula else text)
