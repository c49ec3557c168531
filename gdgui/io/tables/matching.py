"""Which columns of a second table are the features and the label of a problem that is already there."""

from collections.abc import Sequence

from gdengine.problem import Problem
from gdgui.base.errors import UserError
from gdgui.base.i18n import tr
from gdgui.base.notation import is_default_feature
from gdgui.base.numbers import shown
from gdgui.io.tables.names import class_key, is_class_name, likeness, words_of
from gdgui.io.tables.table import Table, naming
from gdgui.model.origin import Origin


def matched_columns(table: Table, problem: Problem, origin: Origin) -> tuple[int | None, list[int]]:
    """The label, if the table has one, and a column for each of the problem's features."""
    headings = {likeness(name): place for place, name in enumerate(table.columns) if table.grid.header[place]}
    features = [_place_of(name, table, headings) for name in problem.features]
    found = [place for place in features if place is not None]
    if len(found) == len(features):
        return _label_by_name(table, problem, origin, headings, found), found
    with naming(table.file):
        if not found and all(map(is_default_feature, problem.features)):
            return _by_position(table, problem, origin)
        missing = ", ".join(
            shown(name) for name, place in zip(problem.features, features, strict=True) if place is None
        )
        raise UserError(tr("The test rows need columns with these headings: {names}.", names=missing))


def _place_of(name: str, table: Table, headings: dict[str, int]) -> int | None:
    exact = name in table.columns and table.grid.header[table.columns.index(name)]
    return table.columns.index(name) if exact else headings.get(likeness(name))


def _label_by_name(
    table: Table, problem: Problem, origin: Origin, headings: dict[str, int], features: Sequence[int]
) -> int | None:
    """The label column. Under another heading than before, it must be called a class or name a known class."""
    if origin.label is not None and (place := _place_of(origin.label, table, headings)) is not None:
        return _unless_empty(table, place)
    label = table.label
    if label is None or label in features or table.columns[label] in (each.column for each in origin.ignored):
        return None
    column = table.grid.columns[label]
    known = {class_key(each.name or str(k)) for k, each in enumerate(problem.classes, 1)}
    shares_a_class = column.coded and bool(known & set(map(class_key, column.classes[0])))
    return label if shares_a_class or is_class_name(words_of(table.columns[label])) else None


def _unless_empty(table: Table, place: int | None) -> int | None:
    if place is None:
        return None
    column = table.grid.columns[place]
    return None if column.coded and not column.classes[0] else place


def _by_position(table: Table, problem: Problem, origin: Origin) -> tuple[int | None, list[int]]:
    """Match columns by position. The number of numeric columns tells whether one of them is the label."""
    left_out = [each.column for each in origin.ignored if each.reason == "not_chosen"]
    names = [f"x{k + 1}" for k in range(len(problem.features) + len(left_out))]
    as_before = [origin.label_number - 1] if origin.label_number and origin.label_number <= len(table.columns) else []
    for label in (*as_before, table.label, None):
        for columns in (table.features_for(label), [place for place in table.numeric if place != label]):
            if len(columns) == len(names) and set(problem.features) <= set(names):
                return _unless_empty(table, label), [columns[names.index(name)] for name in problem.features]
    raise UserError(
        tr(
            "The test rows have {count} numeric columns; they need {n}, and may have a label.",
            count=len(table.numeric),
            n=len(names),
        )
    )
