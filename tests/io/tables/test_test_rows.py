"""Test rows from a table's own flag or a second file, and their way out as CSV."""

import csv
from dataclasses import replace

import numpy as np
import pytest

from gdgui.base.errors import UserError
from gdgui.io.entry import fit_of, with_test_file
from gdgui.io.tables import Source, csv_text, decisions_csv, read_text
from tests.io.tables.test_text import contents, guessed

FLAGGED = "x,y,kind,set\n0,0,A,train\n9,8,B,test\n1,2,A,train\n5,5,B,train\n1,,,test\n6,7,B,train\n3,3,=C,test\n"
NAMELESS = "".join(f"{1 + k // 5},{k}.5,{k * 3 % 7}.25\n" for k in range(10))
NAMED = "sex,u,v,outcome\n" + "".join(f"{'FM'[k % 2]},{k}.5,{k * 3 % 7}.25,{1 + k // 5}\n" for k in range(10))


def scene_from(text):
    table = read_text(text)
    return table.to_scene(table.label, table.features_for(table.label))


def test_flagged_rows_are_not_learnt_from():
    problem = guessed(read_text(FLAGGED))
    assert contents(problem) == {"A": [[0, 0], [1, 2]], "B": [[5, 5], [6, 7]], "=C": []}
    np.testing.assert_equal(problem.test.points.values, [[9, 8], [1, np.nan], [3, 3]])
    assert (problem.test.labels.tolist(), problem.unlabelled) == ([1, -1, 2], 0)


def test_all_rows_may_be_learnt_from():
    problem = read_text(FLAGGED).to_problem(2, [0, 1], all_rows=True)
    assert (problem.test, [len(each.points) for each in problem.classes], problem.unlabelled) == (None, [2, 3, 1], 1)


def test_flagged_rows_are_not_pasted_as_points():
    assert fit_of(read_text(FLAGGED), guessed(read_text(FLAGGED))) is None


def test_exported_test_rows_read_back():
    problem = guessed(read_text(FLAGGED))
    back = guessed(read_text(csv_text(problem)))
    assert (contents(back), back.test.labels.tolist()) == (contents(problem), [1, -1, 2])
    np.testing.assert_equal(back.test.points.values, problem.test.points.values)


@pytest.mark.parametrize(
    ("training", "test", "labels"),
    [
        (NAMED, "V,outcome,u\n2,2.0,1\n4,3,3\n", [1, 2]),
        (NAMED, "u,v,sex\n1,2,F\n3,4,M\n", [-1, -1]),
        (NAMED, "u,v,outcome\n1,2,?\n3,4,?\n", [-1, -1]),
        (NAMED, "u,v,class\n1,2,2\n3,4,\n", [1, -1]),
        (NAMELESS, "2,1,2\n1,3,4\n", [1, 0]),
        (NAMELESS, "1,2\n3,4\n", [-1, -1]),
    ],
    ids=range(6),
)
def test_a_second_table_is_matched_by_name_or_else_by_position(training, test, labels):
    problem = with_test_file(scene_from(training), Source(text=test)).problem
    assert (problem.test.points.values.tolist(), problem.test.labels.tolist()) == ([[1, 2], [3, 4]], labels)
    assert [len(each.points) for each in problem.classes] == [5, 5, 0][: max(2, max(labels) + 1)]


@pytest.mark.parametrize(
    ("training", "test", "message"),
    [(NAMED, "u,w\n1,2\n", "headings: v"), (NAMED, "1,2\n", "headings: u, v"), (NAMELESS, "1.5\n", "they need 2")],
    ids=range(3),
)
def test_missing_columns_are_refused(training, test, message):
    with pytest.raises(UserError, match=message):
        with_test_file(scene_from(training), Source(text=test))


def test_decisions_keep_every_row_in_its_order():
    training = scene_from("x,class\n-2,=A\n0,=A\n0,B\n2,B\n")  # N(−1, 1) and N(1, 1)
    scene = with_test_file(training, Source(text="x,class\n1,B\nNA,B\n-2,B\n0.01,B\n3,\n"))
    scene = replace(scene, problem=replace(scene.problem, reject=0.4))
    header, *rows = csv.reader(decisions_csv(scene).splitlines())
    assert header == ["x", "class", "decision", "result", "P(=A)", "P(B)"]
    assert [row[:4] for row in rows] == [
        ["1.0", "B", "B", "right"],
        ["", "B", "", "skipped"],
        ["-2.0", "B", "'=A", "wrong"],
        ["0.01", "B", "", "rejected"],
        ["3.0", "", "B", ""],
    ]
    assert float(rows[0][5]) == pytest.approx(1 / (1 + np.exp(-2))) and rows[1][4:] == ["", ""]
