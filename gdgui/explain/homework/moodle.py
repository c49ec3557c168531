"""The sheets as cloze questions in Moodle's XML format. Moodle compares only plain numbers, so each has a field."""

import zlib
from collections.abc import Iterable, Iterator, Sequence
from html import escape
from xml.etree.ElementTree import Element, SubElement, indent, tostring

from gdengine.homework import Checker, Field, Key, Kind, Part
from gdgui.base.i18n import tr
from gdgui.base.notation import variable
from gdgui.explain.blocks import Table
from gdgui.explain.derivation.steps import GAP, Line, Piece
from gdgui.explain.homework.answers import answers_line
from gdgui.explain.homework.feedback import part_title, slips_text
from gdgui.explain.homework.form import checker_for
from gdgui.explain.homework.sheets import Sheet

_CELL = 'style="padding: 2px 8px"'


def moodle_xml(sheets: Sequence[Sheet]) -> bytes:
    """No student is named, since a quiz draws a question from the category at random."""
    quiz = Element("quiz")
    title = "".join(filter(str.isprintable, sheets[0].title))  # XML cannot hold control characters.
    # The code keeps two homeworks of one title apart. One slash would start a subcategory.
    code = zlib.crc32(answers_line(min(sheets, key=lambda sheet: sheet.number)).encode()) % 10_000
    category = f"$course$/top/{title.replace('/', '//')} ({code:04})"
    _add_text(SubElement(quiz, "question", type="category"), "category", category)
    for sheet in sheets:
        question = SubElement(quiz, "question", type="cloze")
        _add_text(question, "name", f"{title}: {sheet.variant}")
        _add_text(question, "questiontext", "\n".join(_question(sheet)), format="html")
        _add_text(question, "generalfeedback", "\n".join(_solution(sheet)), format="html")
    indent(quiz)
    return bytes(tostring(quiz, "UTF-8", xml_declaration=True)) + b"\n"


def _add_text(parent: Element, tag: str, text: str, **attributes: str) -> None:
    SubElement(SubElement(parent, tag, attributes), "text").text = text


def _question(sheet: Sheet) -> Iterator[str]:
    yield _paragraph(sheet.introduction)
    if sheet.table:
        yield _points(sheet.table)
    yield from map(_paragraph, sheet.givens)
    yield from (_paragraph(f"({letter}) {task}") for letter, task in sheet.lettered_tasks)
    yield "<hr>"
    yield from (_paragraph(part) for column in sheet.definitions for part in column)
    yield "<hr>"
    yield _paragraph(tr("Work on paper, and enter these results as decimal numbers, rounded to three decimal places."))
    checker = checker_for(sheet)
    for part in checker.parts.values():
        title = escape(part_title(part, checker.analysis))
        yield f'<div style="margin: 8px 0"><strong>{title}:</strong> {_fields(part, checker, sheet)}</div>'


def _solution(sheet: Sheet) -> Iterator[str]:
    yield _paragraph(answers_line(sheet))
    for step in sheet.working:
        if step.task:
            yield f"<h4>{escape(step.task)}</h4>"
        yield f"<h5>{escape(step.title)}</h5>"
        yield from map(_paragraph, step.parts)


def _paragraph(part: str | Line) -> str:
    if isinstance(part, str):
        return f"<p>{escape(part, quote=False)}</p>"
    # Each piece is a formula of its own, so that a long line can break.
    pieces = " ".join(map(_formula, part.pieces))
    return (
        f'<p style="border: 1px solid; padding: 6px; width: fit-content">{pieces}</p>'
        if part.boxed
        else f"<p>{pieces}</p>"
    )


def _formula(piece: Piece) -> str:
    latex = rf"\require{{cancel}}\cancel{{{piece.latex}}}" if piece.struck else piece.latex
    joint = f"{{}} {piece.joint}" if piece.joint not in ("", GAP) else piece.joint
    return escape(rf"\(\displaystyle {joint} {latex}\)", quote=False)


def _table(rows: Iterable[Iterable[str]]) -> str:
    lines = ("<tr>" + "".join(f"<td {_CELL}>{cell}</td>" for cell in row) + "</tr>" for row in rows)
    return f"<table>{''.join(lines)}</table>"


def _points(table: Table) -> str:
    return _paragraph(f"{table.header[1]}:") + _table(map(escape, row) for row in table.rows)


def _fields(part: Part, checker: Checker, sheet: Sheet) -> str:
    key, size = checker.key(part.name), sheet.recipe.features
    if part.kind == Kind.DECISION:
        return _choice(key.fields[0], checker)
    boxes = {field.place: _number(field, checker) for field in key.fields}
    if part.kind == Kind.COVARIANCE and size > 1:
        return _table((boxes.get((row, column), "") for column in range(size)) for row in range(size))
    if part.kind == Kind.BOUNDARY and size > 1:
        return _equation(key, boxes, size, is_curved=sheet.recipe.case == 3)
    if part.kind == Kind.BOUNDARY:
        return "x = " + f" {tr('and, further right,')} x = ".join(boxes.values())
    return f"( {' , '.join(boxes.values())} )" if len(boxes) > 1 else "".join(boxes.values())


def _equation(key: Key, boxes: dict[tuple[int, ...], str], size: int, is_curved: bool) -> str:
    """All terms of a curve are asked for, zero or not, since leaving some out would give its shape away."""

    def product(term: tuple[int, ...]) -> str:
        factors = [variable(axis, size) for axis in term]
        return f"{factors[0]}²" if len(set(factors)) < len(factors) else "".join(factors)

    terms = (f"{box} {product(term)}".strip() for term, box in boxes.items() if is_curved or len(term) < 2)
    return " + ".join([product(key.unit or ()), *terms]) + " = 0"


def _number(field: Field, checker: Checker) -> str:
    problem, tolerance = checker.analysis.problem, f"{field.tolerance:.4g}"
    slips = (f"~%0%{value:.8g}:{tolerance}#{escape(slips_text([slip], problem))}" for slip, value in field.slips)
    return f"{{1:NUMERICAL:={round(field.value, 12) + 0.0:.8g}:{tolerance}{''.join(slips)}}}"


def _choice(field: Field, checker: Checker) -> str:
    """Classes go by their numbers, since a symbol such as #1 has a meaning in a cloze field."""
    problem, slips = checker.analysis.problem, {value: slip for slip, value in field.slips}
    options = (
        "=" * (position == field.value)
        + f"{tr('Class')} {index + 1}"
        + (f"#{escape(slips_text([slips[position]], problem))}" if position in slips else "")
        for position, index in enumerate(checker.analysis.active)
    )
    return f"{{1:MULTICHOICE:{'~'.join(options)}}}"
