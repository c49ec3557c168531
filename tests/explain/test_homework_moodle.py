"""Reads moodle.xml by the rules of Moodle's importer, restated here, and answers it without the engine.

A field is `{weight:TYPE:options}`. Options are parted by `~`, and each is `=` or `%percent%` or neither, an answer, and
perhaps `#feedback`. A numerical answer is `number:tolerance`. The first option that matches a response counts.
"""

import re
from html import unescape
from typing import NamedTuple
from xml.etree import ElementTree

import numpy as np
import pytest

from gdengine.homework import Mark, Recipe, Variant
from gdgui.explain.homework.form import checker_for, instructions_of
from gdgui.explain.homework.moodle import moodle_xml
from gdgui.explain.homework.sheets import Assignment, sheets_of
from tests.engine.homework.student import Work

NUMBER = r"-?(?:\d+\.?\d*|\.\d+)(?:[eE][-+]?\d+)?"
VARIED = {"priors": "varied", "losses": "varied"}
RECIPES = [
    Recipe.of(**choices)
    for choices in (
        {"features": 1, "case": 1, "tasks": ("estimates", "boundary", "class", "error")},
        {"features": 1, **VARIED},
        {"case": 1},
        {"case": 2, "classes": 3, **VARIED},
        {"shape": "hyperbola", "source": "given", "tasks": ("boundary", "class", "error")},
        {"shape": "ellipsoid"},
    )
]


class Option(NamedTuple):
    is_right: bool
    answer: str
    feedback: str


def fields_of(text):
    fields = []
    for kind, body in re.findall(r"\{\d*:([A-Z_]+):([^}]*)\}", text):
        parts = (re.fullmatch(r"(=|%0%|)([^#]+)(?:#(.*))?", each).groups() for each in body.split("~"))
        options = [Option(credit == "=", answer, unescape(feedback or "")) for credit, answer, feedback in parts]
        assert sum(each.is_right for each in options) == 1
        if kind == "NUMERICAL":
            assert all(re.fullmatch(f"{NUMBER}:{NUMBER}", each.answer) for each in options)
        else:
            assert kind == "MULTICHOICE" and len(options) > 1
        fields.append(options)
    return fields


def graded(options, response):
    if isinstance(response, int):
        return options[response]
    bounds = (map(float, each.answer.split(":")) for each in options)
    hits = (each for each, (value, within) in zip(options, bounds, strict=True) if abs(response - value) <= within)
    return next(hits, Option(False, "", ""))


def responses(sheet, slip=None):
    """The student's exact sheet as plain numbers, in the order and the scale that the question asks for."""
    checker, problem = checker_for(sheet), sheet.scene.problem
    written = Work(Variant(problem, sheet.scene.probe), slip).sheet("exact")
    for name in checker.parts:
        value = checker.read(name, written[name])
        if name == "decision":
            yield value
            continue
        if name.startswith("boundary") and problem.dimension == 1:
            value = value.roots
        elif name.startswith("boundary"):
            terms = [each for term, each in value.coefficients.items() if problem.case == 3 or len(term) < 2]
            unit = next(place for place, each in enumerate(terms) if abs(each) > 1e-9)
            value = np.delete(terms, unit) / terms[unit]
        elif "variance" in name:
            value = value[0, 0] if name == "variance" else value[np.triu_indices(len(value))]
        yield from np.ravel(value).round(3).tolist()


def questions_of(sheets):
    category, *questions = ElementTree.fromstring(moodle_xml(sheets))
    assert category.get("type") == "category" and [each.get("type") for each in questions] == ["cloze"] * len(sheets)
    return category.findtext("category/text"), questions


@pytest.mark.parametrize("recipe", RECIPES)
def test_right_answers_earn_every_field_and_a_slip_gets_its_feedback(recipe):
    sheets = sheets_of(Assignment(recipe, 3, 3, notation="names"))
    for sheet, question in zip(sheets, questions_of(sheets)[1], strict=True):
        text, solution = question.findtext("questiontext/text"), question.findtext("generalfeedback/text")
        fields = fields_of(text)
        assert all(graded(*pair).is_right for pair in zip(fields, responses(sheet), strict=True))
        if recipe.source == "points":
            slipped = [graded(*pair) for pair in zip(fields, responses(sheet, "divisor"), strict=False)]
            assert any(not each.is_right and "n − 1" in each.feedback for each in slipped)
        assert solution.count(r"\(") == solution.count(r"\)") > 10 and not fields_of(solution)
        assert all("<" not in formula for formula in re.findall(r"\\\((.*?)\\\)", text + solution))


def test_no_question_speaks_of_the_grid_that_only_paper_has():
    assert b"grid" not in moodle_xml(sheets_of(Assignment(RECIPES[2], 1, 1)))


def test_a_title_stays_text_and_no_student_is_named():
    title = "a/b <i>&]]> {1:SA:=x}"
    sheets = sheets_of(Assignment(RECIPES[2], 1, 1, ("Ada",), title + "\x01"))
    category, (question,) = questions_of(sheets)
    assert category.startswith("$course$/top/" + title.replace("/", "//"))
    assert category != questions_of(sheets_of(Assignment(RECIPES[2], 2, 1, title=title)))[0]
    assert question.findtext("name/text") == f"{title}: Variant 1" and b"Ada" not in moodle_xml(sheets)


@pytest.mark.parametrize("recipe", RECIPES)
def test_the_sheet_names_each_column_with_an_example_that_can_be_read(recipe):
    (sheet,) = sheets_of(Assignment(recipe, 1, 1))
    checker, text = checker_for(sheet), instructions_of(sheet)
    examples = {name: re.search(rf"\b{name}\b[^“]*“(.*?)”", text)[1] for name in checker.parts if name != "decision"}
    _, *listed = instructions_of(sheet, as_list=True).split("\n• ")
    assert len(listed) == len({part.kind for part in checker.parts.values()}) and all(each in text for each in listed)
    assert " or " not in "".join(examples.values())  # An example is not translated.
    assert "decision" in text and len(examples) > 1
    assert all(each.mark != Mark.UNREADABLE for each in checker.check(examples).values())
    assert not any(checker.check({name: text})[name].earns_points for name, text in examples.items() if "." not in text)
