"""The results that a sheet asks for: in a line above its solution, and in the marking key."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import combinations

import numpy as np

from gdengine.core.types import REJECT
from gdengine.error import errors_of
from gdengine.homework import Kind
from gdengine.worked.derivation import ClassWorking, PairWorking, Working
from gdengine.worked.probe import Reading
from gdengine.worked.solving import Solving
from gdgui.base.i18n import tr
from gdgui.base.notation import NBSP, indexed, number, one_line
from gdgui.base.spreadsheet import PLAIN_CSV, CellFormat
from gdgui.base.symbols import class_symbol, discriminant_symbol
from gdgui.explain import wording
from gdgui.explain.homework import exact
from gdgui.explain.homework.definitions import asks_for_bound
from gdgui.explain.homework.feedback import checker_of
from gdgui.explain.homework.sheets import Sheet
from gdgui.explain.model import boundary_equation, pair_title
from gdgui.explain.questions import point_text
from gdgui.io.tables.names import escaped, needs_escape
from gdgui.io.tables.writer import quoted
from gdgui.model.scene import Scene

Answer = tuple[str, str | float]  # what is asked, and the result


def answers_of(sheet: Sheet, in_full: bool = False) -> Iterator[Answer]:
    """`in_full` adds what a marker needs beside the results: inverses, the gᵢ, exact equations and sides."""
    analysis, tasks = sheet.scene.analysis, sheet.recipe.tasks
    if "estimates" in tasks:
        yield from _estimates(sheet)
    if in_full and tasks != ("estimates",):
        yield from _inverses(sheet)
    if "boundary" in tasks:
        yield from _boundaries(sheet, in_full)
    if point := sheet.scene.full_probe:
        reading = Reading(analysis, point)
        yield tr("Test point"), point_text(point) if sheet.recipe.features > 1 else point[0]
        symbols = [class_symbol(analysis.problem, index) for index in analysis.active]
        yield from zip((f"P({symbol}|x)" for symbol in symbols), reading.posterior.tolist(), strict=True)
        if sheet.recipe.losses:
            yield from zip((f"R({symbol}|x)" for symbol in symbols), reading.risks.tolist(), strict=True)
        yield tr("Decision"), symbols[reading.decision]
    if "error" in tasks and asks_for_bound(sheet.recipe):
        yield tr("Bhattacharyya bound"), errors_of(analysis).bhattacharyya or 0.0
    elif "error" in tasks:
        yield tr("Probability of error"), errors_of(analysis).rule_error or 0.0


def _estimates(sheet: Sheet) -> Iterator[Answer]:
    """Always in brackets: a spreadsheet would take a bare 4/3 for a date."""
    members, case = sheet.scene.analysis.members, sheet.recipe.case
    for member in members:
        yield indexed("μ", member.index), f"[{_fractions(member.gaussian.mean.tolist())}]"
    for member in members if case == 3 else members[:1]:
        rows = member.gaussian.covariance.tolist()
        scalar = case == 1 or len(rows) == 1
        letter = "σ" if scalar else "Σ"
        symbol = (indexed(letter, member.index) if case == 3 else letter) + "²" * scalar
        yield symbol, f"[{_fractions(rows[0][:1]) if scalar else '; '.join(map(_fractions, rows))}]"


def _inverses(sheet: Sheet) -> Iterator[Answer]:
    """In one feature there is nothing to invert."""
    working, is_shared = Working(sheet.scene.analysis), sheet.recipe.case != 3
    for position in range(1 if is_shared else sheet.recipe.classes) if sheet.recipe.features > 1 else ():
        each, symbol = ClassWorking(working, position), "Σ" if is_shared else indexed("Σ", position)
        yield f"{symbol}⁻¹", f"[{'; '.join(map(_fractions, each.inverse.tolist()))}]"
        yield f"|{symbol}|", f"[{_fractions([each.determinant or 0.0])}]"


def _boundaries(sheet: Sheet, in_full: bool) -> Iterator[Answer]:
    analysis, problem = sheet.scene.analysis, sheet.scene.problem
    working = Working(analysis)
    classes = [ClassWorking(working, position) for position in analysis.active]
    for each in classes if in_full else ():
        terms = each.discriminant.terms(working.features)
        yield f"{discriminant_symbol(problem, each.member.index)}(x)", exact.sum_text(terms, each.constant, problem)
    for first, second in combinations(analysis.active, 2):
        pair = PairWorking(working, classes[first], classes[second], (first, second))
        solving = Solving(pair, working.features)
        names = {"first": class_symbol(problem, first), "second": class_symbol(problem, second)}
        between = f" {pair_title(analysis, first, second)}" * (len(classes) > 2)
        yield tr("Boundary") + between, boundary_equation(analysis, first, second)
        if in_full:
            yield tr("Exact equation") + between, exact.equation_text(solving, problem)
        yield tr("Shape") + between, wording.shape_name(pair.quadric.shape)
        if in_full:
            side = tr("Prefer {first} to {second} if", **names) if between else tr("Decide {first} if", **names)
            yield side, exact.side_text(solving, problem)


def _fractions(values: Iterable[float]) -> str:
    return ", ".join(map(exact.number_text, values))


def answers_line(sheet: Sheet) -> str:
    """Lines break only between answers, and within equations."""
    answers = ((asked, _as_printed(result)) for asked, result in answers_of(sheet))
    return " · ".join(
        f"{asked}: ".replace(" ", NBSP) + result.replace(", ", f",{NBSP}").replace("; ", f";{NBSP}")
        for asked, result in answers
    )


def _as_printed(result: str | float) -> str:
    """Only a spreadsheet needs brackets around a lone number."""
    if not isinstance(result, str):
        return number(result)
    return result if "," in result else result.strip("[]")


def right_answer(scene: Scene, column: str) -> str:
    """To a column of the answer form, as a student might write it."""
    checker = checker_of(scene.problem, scene.full_probe)
    part, analysis = checker.parts[column], checker.analysis
    if part.kind == Kind.BOUNDARY:
        return boundary_equation(analysis, *part.positions)
    value = np.atleast_2d(np.asarray(checker.key(column).value))
    if part.kind == Kind.DECISION:
        position = int(value.item())
        return tr("reject") if position == REJECT else class_symbol(scene.problem, analysis.active[position])
    return "; ".join(", ".join(map(number, row)) for row in value.tolist())


def key_csv(sheets: Sequence[Sheet], form: CellFormat = PLAIN_CSV) -> str:
    """A row for each sheet. It starts with a byte order mark, by which spreadsheets know UTF-8."""
    rows = [dict(_key_row(sheet)) for sheet in sheets]
    lines: list[Iterable[str | float]] = [rows[0].keys(), *(row.values() for row in rows)]
    return "\ufeff" + "".join(form.separator.join(_cell(each, form) for each in cells) + "\n" for cells in lines)


def _key_row(sheet: Sheet) -> Iterator[Answer]:
    """Only a name could be read as a formula: no answer in words starts with =, +, @ or a hyphen."""
    yield tr("Variant"), sheet.number
    if sheet.name:
        yield tr("Name"), escaped(sheet.name) if needs_escape(sheet.name) else sheet.name
    yield from answers_of(sheet, in_full=True)


def _cell(value: str | float, form: CellFormat) -> str:
    return quoted(one_line(value)) if isinstance(value, str) else form.numbers(f"{value:.4g}")
