import csv
import io

import numpy as np
import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from gdengine.core.points import Points
from gdengine.core.projection import Columns
from gdengine.problem import Category, Problem
from gdgui.base.spreadsheet import COMMA_CSV, PLAIN_CSV, CellFormat
from gdgui.io.tables import csv_text, read_text
from tests.io.tables.test_text import guessed

AWKWARD = [
    "=1+1",
    "<b>",
    "a_1 & $",
    "-1",
    "1",
    "1.0",
    "'x",
    "'x'",
    "NA",
    "?",
    "inf",
    "TRUE",
    " a ",
    "@a",
    "#1",
    "A",
    "a",
]
AWKWARD += ['a,"b"\nc', "a;=1;2;3", "a 1 2 3 4", "class", "label", "---", "a\t1\t2"]
names = st.sampled_from(AWKWARD) | st.text(
    st.characters(codec="utf-8", exclude_characters="\r"), min_size=1, max_size=6
)
values = st.floats(-1e50, 1e50) | st.sampled_from([0.0, 1.0, 1.234])


def problem_of(features, classes):
    return Problem(tuple(features), tuple(Category(name, Points(rows)) for name, rows in classes), Columns((0,)))


@pytest.mark.parametrize("form", [PLAIN_CSV, COMMA_CSV, CellFormat("\t", ",")], ids=repr)
@settings(derandomize=True, deadline=None, max_examples=150)
@given(
    st.lists(names, min_size=1, max_size=3, unique=True),
    st.lists(names, min_size=1, max_size=4, unique=True),
    st.lists(values, min_size=9, max_size=9),
)
@example(AWKWARD[:3], AWKWARD[:20], [0.1] * 9)
@example(["1", "2"], AWKWARD[-20:], [1.0] * 9)
@example(["x", "I"], ["\n%"], [0.0] * 9)
@example(["x"], ["a"], [1.234] * 9)
@example(["x", "y"], ["a.b", "c"], [-123.456, 1.234e-7, 1.234] * 3)
def test_names_and_floats_come_back_unchanged(form, features, labels, numbers):
    rows = np.reshape(numbers, (3, 3))[:, : len(features)]
    classes = [(name, rows[: 1 + k % 3]) for k, name in enumerate(labels)]
    back = guessed(read_text(csv_text(problem_of(features, classes), form)))
    assert back.features == tuple(features)
    np.testing.assert_equal([(each.name, each.points.values) for each in back.classes], classes)


def test_a_spreadsheet_sees_only_text_in_names():
    text = csv_text(problem_of(["=x", "2"], [("-1", [[0.1, np.nan]]), ("", [[1, 2]]), ("a,b", [[3, 4]])]))
    assert list(csv.reader(io.StringIO(text))) == [
        ["'=x", "'2", "class"],
        ["0.1", "", "'-1"],
        ["1.0", "2.0", "ω2"],
        ["3.0", "4.0", "a,b"],
    ]


def test_decimal_commas_change_only_numbers_and_cannot_be_taken_for_thousands():
    problem = problem_of(["Sepal.Length", "y"], [("v1.5", [[0.125, np.nan], [-1.234, 2.5e-7]])])
    assert csv_text(problem, COMMA_CSV) == "Sepal.Length;y;class\n0,125;;v1.5\n-1,2340;2,5e-07;v1.5\n"
