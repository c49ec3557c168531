"""`--priors` and `--losses`: a value for each class, by name or in the classes' order."""

import re

import numpy as np

from gdengine.problem import Losses, Problem
from gdgui.base.errors import UserError
from gdgui.base.numbers import as_argument, shown
from gdgui.base.symbols import class_name, class_symbol
from gdgui.io.tables.names import class_key

# A name may hold the separator or "=", as "<=50K" does, so an entry ends only after its numbers.
_NAMED_PRIOR = re.compile(r"(?P<name>.+?)=(?P<value>[^=,]+)(?:,|$)")
_NAMED_ROW = re.compile(r"(?P<name>.+?)=(?P<value>[^=;]+)(?:;|$)")


def priors_in_order(problem: Problem, text: str) -> str:
    """The priors as a list without names, in the order of the classes."""
    if "=" not in text:
        return text
    named = _by_index(problem, text, _NAMED_PRIOR, "--priors", named_priors(problem))
    return ",".join(named[index] for index in range(len(named)))


def loss_rows(problem: Problem, text: str) -> dict[int, str]:
    """Each class's row, in the order in which they are written."""
    if "=" not in text:
        return dict(enumerate(text.split(";")))
    return _by_index(problem, text, _NAMED_ROW, "--losses", named_losses(problem))


def losses_in_order(problem: Problem, rows: dict[int, tuple[float, ...]]) -> Losses:
    """The loss matrix in the classes' order. Its columns were written in the order of its rows."""
    written = list(rows)
    if written == sorted(written) or any(len(row) != len(rows) for row in rows.values()):
        return tuple(rows.values())  # The problem refuses a wrong shape.
    matrix, order = np.array(list(rows.values())), np.argsort(written)
    # If right decisions are free only with the columns unmoved, the user wrote them in another order.
    if matrix[order].trace() == 0 < matrix.trace():
        names = ", ".join(shown(class_name(problem, index)) for index in written)
        raise UserError(f"--losses: the columns follow the rows ({names}), so right decisions belong on the diagonal")
    return tuple(map(tuple, matrix[np.ix_(order, order)].tolist()))


def refuse_bare_lists(problem: Problem, priors: str | None, losses: str | None) -> None:
    """Refuse lists without names, which are ambiguous if the classes are not in their order of appearance."""
    why = "the classes are not in the order in which the table first has them, so name them"
    if priors and priors not in ("counts", "equal") and "=" not in priors:
        raise UserError(f"--priors: {why}, as in {named_priors(problem)}")
    if losses and "=" not in losses:
        raise UserError(f"--losses: {why}, as in {named_losses(problem)}")


def named_priors(problem: Problem) -> str:
    return "--priors " + as_argument(",".join(f"{name}=P" for name in names_of(problem)))


def named_losses(problem: Problem) -> str:
    names = names_of(problem)
    rows = (f"{name}=" + ",".join("0" if other == name else "L" for other in names) for name in names)
    return "--losses " + as_argument(";".join(rows))


def names_of(problem: Problem) -> list[str]:
    return [class_name(problem, index) for index in range(len(problem.classes))]


def _by_index(problem: Problem, text: str, entry: re.Pattern[str], option: str, form: str) -> dict[int, str]:
    if entry.sub("", text).strip():
        raise UserError(f"{option}: name every class and use decimal points, as in {form}")
    names, values = names_of(problem), {}
    for found in entry.finditer(text):
        index = index_of(problem, found["name"].strip())
        if index is None:
            raise UserError(f"{option}: no class is called “{shown(found['name'])}”; write {form}")
        if index in values:
            raise UserError(f"{option}: “{shown(names[index])}” is named twice")
        values[index] = found["value"]
    if lacking := [f"“{shown(name)}”" for index, name in enumerate(names) if index not in values]:
        raise UserError(f"{option} lacks {', '.join(lacking)}; write {form}")
    return values


def index_of(problem: Problem, wanted: str) -> int | None:
    """A class's index by its name, another spelling, or its symbol. A nameless class also goes by its number."""
    names = names_of(problem)
    if wanted in names:
        return names.index(wanted)
    symbols = [class_symbol(problem, index) for index in range(len(names))]
    numbers = [each.name or str(number) for number, each in enumerate(problem.classes, 1)]
    for known in (names, symbols, numbers):
        if len(matches := [index for index, name in enumerate(known) if class_key(name) == class_key(wanted)]) == 1:
            return matches[0]
    return None
