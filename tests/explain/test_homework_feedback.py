from dataclasses import replace

import pytest

from gdengine.homework import Reason, Recipe, Slip
from gdengine.homework.shapes import SHAPES
from gdgui.explain.homework.answers import answers_line, answers_of, right_answer
from gdgui.explain.homework.feedback import checker_of, part_title, reason_text, slip_name, verdict_text
from gdgui.explain.homework.sheets import Assignment, sheets_of
from tests.engine.homework.test_checker import TEXTBOOK


def test_every_slip_and_reason_has_its_own_words():
    assert len({slip_name(slip, TEXTBOOK) for slip in Slip}) == len(Slip)
    assert len({reason_text(reason, "2") for reason in Reason}) == len(Reason)


def test_verdicts_are_worded():
    checker = checker_of(TEXTBOOK, (3, 2))
    verdicts = checker.check({"mean1": "3", "mean2": "3, -2", "covariance2": "8/3 I", "boundary": "x1 = {q}"})
    assert [verdict_text(each, TEXTBOOK) for each in verdicts.values()] == [
        "This cannot be read. It must hold 2 numbers.",
        "Right.",
        "Wrong. Likely cause: dividing by n − 1 instead of n.",
        "This cannot be read. “q” has no meaning here.",
    ]
    titles = [part_title(part, checker.analysis) for part in checker.parts.values()]
    assert titles == ["μ₁", "μ₂", "Σ₁", "Σ₂", "Boundary", "P(ω₁|x)", "Decision", "Bhattacharyya bound"]


def test_answers_use_the_symbols_on_show():
    classes = tuple(replace(each, name=name) for each, name in zip(TEXTBOOK.classes, ("type 5", "type 3"), strict=True))
    checker = checker_of(replace(TEXTBOOK, features=("x7", "x1"), classes=classes), (3, 6))
    verdicts = checker.check({"boundary": "x₁ = 3/16 (x₇ − 3)² + 1.827", "decision": "ω₅"})
    assert [each.mark for each in verdicts.values()] == ["right", "right"]


@pytest.mark.parametrize("shape", SHAPES)
def test_the_printed_key_earns_full_marks(shape):
    recipe = Recipe.of(shape=shape, priors="varied", tasks=("estimates", "boundary", "class", "error"))
    for sheet in sheets_of(Assignment(recipe, 5, 3)):
        checker, key = checker_of(sheet.scene.problem, sheet.scene.probe), dict(answers_of(sheet))
        answers = {name: str(key[part_title(part, checker.analysis)]) for name, part in checker.parts.items()}
        assert {each.mark for each in checker.check(answers).values()} == {"right"}, answers
        shown = {name: right_answer(sheet.scene, name) for name in checker.parts}
        assert {each.mark for each in checker.check(shown).values()} == {"right"}, shown


def test_a_solution_prints_a_lone_number_without_brackets():
    one, two = (sheets_of(Assignment(Recipe.of(features=features), 1, 1))[0] for features in (1, 2))
    assert "[" not in answers_line(one) and answers_line(two).count("[") == answers_line(two).count("]") == 4
