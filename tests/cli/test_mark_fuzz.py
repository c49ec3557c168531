"""Whatever a student writes is marked or refused with a reason, and so is a damaged table of answers."""

import random
from collections import Counter
from functools import cache

import numpy as np
import pytest

from gdengine.homework import Mark
from gdengine.homework.reading import DEEPEST, LONGEST
from gdgui.base.errors import UserError
from gdgui.explain.homework.answers import right_answer
from gdgui.explain.homework.marks import marks_csv, marks_of
from gdgui.explain.practice.attempt import Attempt, Work
from gdgui.explain.practice.picture import picture_of, viewpoint_of
from gdgui.explain.practice.topics import TOPICS, new_exercise
from gdgui.render.style import LIGHT
from gdgui.ui.practice.picture_view import PictureView
from tests.cli.test_mark import ANN, BOB, DECK, HEADER, ZOFIE, as_csv
from tests.io.fuzzing import SCALE, mutated

HALF_A_LETTER = "\ud83d"  # A field can hold it, but no file.
NUMBERS = ["0", "-0", "1", "0.5", "1e-17", "1e17", "1e-160", "1e160", "1e308", "1e-323", "1e999", "0e999", "9" * 320]
PIECES = [
    *"0123456789.,;:+-*/^()[]{}= %±√½²⁻₁|<>&\\\n\0٣İßπωΣ",
    HALF_A_LETTER,
    *("x", "x1", "x2", "x3", "y", "ln", "exp", "sqrt", "phi", "diag", "I", " or ", " and ", "none", "reject", "not "),
    *(r"\frac", r"\begin{pmatrix}", r"\\", "0.(3)", "^99", "^-1", "^0", "^T", "/0", "about ", "mean: ", *NUMBERS),
]


@cache
def exercises():
    """One of each recipe, with its right answers."""
    chance = random.Random(0)
    turns = [(topic, number) for topic in TOPICS.values() for number in range(len(topic.recipes))]
    scenes = [new_exercise(topic, number, "omega", (), chance) for topic, number in turns]
    return [(scene, {name: right_answer(scene, name) for name in Attempt(scene, Work()).parts}) for scene in scenes]


def garbled(text, chance):
    """Most stay near enough to the text to be read, and so reach the marking."""
    for _ in range(chance.choice([1, 1, 1, 2, 5])):
        start = chance.randint(0, len(text))
        way = chance.choices(["number", "piece", "repeat", "nest"], [6, 5, 1, 1])[0]
        if way == "number" and (digits := [place for place, letter in enumerate(text) if letter.isdigit()]):
            place = chance.choice(digits)
            text = text[:place] + chance.choice(NUMBERS) + text[place + 1 :]
        elif way == "repeat":  # up to the longest that is read, where a slow pattern would show
            piece = "".join(chance.choices(PIECES, k=chance.randint(1, 3)))
            text = text[:start] + piece * ((LONGEST - len(text)) // len(piece)) + text[start:]
        elif way == "nest":
            depth = chance.randint(1, DEEPEST + 1)
            text = chance.choice(["(", "sqrt(", "2^(", "1/("]) * depth + text + chance.choice([")", ")^2"]) * depth
        else:
            text = text[:start] + chance.choice(["", *PIECES]) + text[start + chance.choice([0, 1, 3]) :]
    return text


def attempt_of(seed):
    chance = random.Random(seed)
    scene, right = chance.choice(exercises())
    attempt = Attempt(scene, Work())
    for name, text in right.items():
        attempt.type(name, garbled(text, chance) if chance.random() < 0.6 else text)
    print("seed", seed, ascii(attempt.work.answers))  # shown on a failure
    attempt.work.checked |= right.keys()
    attempt.check(attempt.kinds[0])
    return attempt


@pytest.mark.parametrize("batch", range(SCALE))
def test_every_answer_gets_a_mark_and_a_remark(batch):
    marks = Counter()
    for attempt in map(attempt_of, range(150 * batch, 150 * (batch + 1))):
        for name, verdict in attempt.verdicts.items():
            marks[verdict.mark] += 1
            assert attempt.remark(name).isprintable() and attempt.remark(name)
            assert (verdict.mark == Mark.UNREADABLE) == (verdict.reason is not None)
            if verdict.value is not None:
                assert np.isfinite(getattr(verdict.value, "form", verdict.value)).all()
    assert min(marks[mark] for mark in (Mark.RIGHT, Mark.WRONG, Mark.UNREADABLE)) > marks.total() / 20


@pytest.mark.parametrize("batch", range(SCALE))
def test_what_is_read_can_be_drawn(prepared_app, batch):
    view = PictureView(LIGHT)
    view.resize(320, 240)
    for attempt in map(attempt_of, range(30 * batch, 30 * (batch + 1))):
        view.show_picture(picture_of(attempt), viewpoint_of(attempt))
        assert not view.grab().isNull()


def damaged_table(seed):
    """As text. Damaged workbooks are among the tables' own trials."""
    chance = random.Random(seed)
    rows = [[garbled(cell, chance) if chance.random() < 0.2 else cell for cell in row] for row in (ZOFIE, BOB, ANN)]
    rows = [[cell.replace(HALF_A_LETTER, "") for cell in row] for row in rows]
    data = as_csv([HEADER, *rows], chance.choice(",;\t"), chance.choice(["utf-8", "utf-8", "utf-8-sig", "utf-16"]))
    return mutated(data, chance) if chance.random() < 0.7 else data


def test_a_damaged_table_is_marked_or_refused_in_one_line(tmp_path):
    outcomes = Counter()
    for seed in range(80 * SCALE):
        (path := tmp_path / "answers.csv").write_bytes(damaged_table(seed))
        print("seed", seed)  # shown on a failure
        try:
            marks = marks_of(DECK, path)
        except UserError as error:
            assert len(str(error).splitlines()) == 1
            outcomes["refused"] += 1
        else:
            assert marks.summary and all(row.remarks for row in marks.rows)
            assert marks_csv(marks).count("\n") > len(marks.rows)
            outcomes["marked"] += 1
    assert min(outcomes["marked"], outcomes["refused"]) > outcomes.total() / 10
