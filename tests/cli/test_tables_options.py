"""The scene that the shared options make of a table."""

import json

import numpy as np
import pytest

from gdengine.core.projection import Columns
from gdengine.pairs import BestColumns
from gdengine.problem.fisher import FisherAxes
from gdgui.cli import main
from gdgui.cli.dispatch import shared_parser
from gdgui.cli.options import load
from gdgui.io.decks.deck import write_deck


@pytest.fixture
def table(tmp_path):
    """Three classes of 20 rows, of which every fourth is flagged. Only c and e tell them apart, and a is constant."""
    values, kinds = np.random.default_rng(0).normal(size=(60, 5)), np.arange(60) // 20
    values[:, 0] = 7.5
    values[:, 2] += 8 * (kinds == 1)
    values[:, 4] += 8 * (kinds == 2)
    rows = [",".join([*map(repr, row), "uvw"[k // 20], str(int(k % 4 > 0))]) for k, row in enumerate(values.tolist())]
    (tmp_path / "t.csv").write_text("\n".join(["a,b,c,d,e,class,is_train", *rows]))
    return tmp_path / "t.csv"


def scene(table, options="", dimension=2):
    return load(shared_parser("report", "").parse_args([str(table), *options.split()]), dimension)[0]


@pytest.mark.parametrize(
    ("options", "dimension", "projection"),
    [
        ("", 2, BestColumns((2, 4))),
        ("", None, Columns.first(5)),
        ("--dimension 2", None, BestColumns((2, 4))),
        ("--features d,b,a", 2, Columns.first(3)),
        ("--features d,b,a,c", 2, Columns.first(2)),
        ("--axes fisher", None, FisherAxes((0, 1, 2, 3, 4), 2)),
        ("--axes fisher --features b,c,e --dimension 3", 2, FisherAxes((0, 1, 2), 3)),
    ],
)
def test_what_is_shown(table, options, dimension, projection):
    assert scene(table, options, dimension).problem.projection == projection


@pytest.mark.parametrize(("first", "columns"), [("{k}.5", (0, 1)), ("1.5", (1, 2))])
def test_three_features_keep_their_order_unless_one_is_constant(tmp_path, first, columns):
    rows = [f"{first.format(k=k % 3)},{k % 5}.5,{k}.25,{'uv'[k // 6]}" for k in range(12)]
    (tmp_path / "t.csv").write_text("\n".join(rows))
    assert scene(tmp_path / "t.csv").problem.projection.columns == columns


@pytest.mark.parametrize(
    ("options", "learnt", "tested"),
    [("", 45, 15), ("--all-rows", 60, 0), ("--hold-out 1/3", 30, 15), ("--all-rows --hold-out 1/2", 30, 30)],
)
def test_which_rows_are_tested(table, options, learnt, tested):
    problem = scene(table, options).problem
    assert (sum(len(each.points) for each in problem.classes), len(problem.test or ())) == (learnt, tested)


@pytest.mark.parametrize(("options", "learnt"), [("", 45), ("--all-rows", 60)])
def test_flagged_rows_are_not_learnt_from_beside_a_test_file_and_repeats_are_told(table, capsys, options, learnt):
    arguments = ["report", str(table), "--test", str(table), *options.split()]
    assert main([*arguments, "--json"]) == 0
    report = json.loads(capsys.readouterr().out)
    assert (sum(each["count"] for each in report["classes"]), report["test"]["repeats"]) == (learnt, learnt)
    assert any(note.startswith(f"{learnt} test rows equal") for note in report["notes"])
    assert main(arguments) == 0
    text = capsys.readouterr().out
    assert f"{learnt} test rows repeat training rows" in text.splitlines()[0]
    assert ("neither learnt from nor judged" in text) == (not options)


def test_flagged_rows_stay_out_when_a_deck_is_split_twice(table):
    flagged = scene(table)
    write_deck(deck := table.with_suffix(".gdeck"), (flagged,))
    write_deck(deck, (scene(deck, "--hold-out 0.2"),))
    problem = scene(deck, "--hold-out 1/3").problem
    used = np.concatenate([each.values[:, 1] for each in problem.all_points])
    assert len(used) == 45 and not np.isin(flagged.problem.test.points.values[:, 1], used).any()


def test_features_and_labels_in_two_files_with_a_missing_code(tmp_path, capsys):
    files = {"X": "1.5 2\n2.5 -999\n2 4\n7 8.5\n9 6\n", "y": "a\na\na\nb\nb\n", "Xt": "1 3\n8 7\n", "yt": "b\nb\n"}
    for name, text in files.items():
        (tmp_path / name).write_text(text)
    x, y, x_test, y_test = (str(tmp_path / name) for name in files)
    assert main(["report", x, y, "--json"]) == 0
    assert "add --missing=-999." in json.loads(capsys.readouterr().out)["notes"][-1]
    assert main(["report", x, y, "--json", "--missing", "-999,-1", "--test", x_test, "--test", y_test]) == 0
    report = json.loads(capsys.readouterr().out)
    assert (report["classes"][0]["mean"], report["skipped_rows"], report["test"]["error"]) == ([1.75, 3], 1, 0.5)


def test_model_options(table):
    made = scene(table, "--shrink 0 --diagonal 1/2 --priors 0,0.5,0.5 --logistic")
    assert (made.problem.shrink, made.problem.diagonal, made.analysis.active) == (0, 0.5, (1, 2))
    assert "logistic" in made.layers


def test_decisions_are_written(table, tmp_path):
    (tmp_path / "new.csv").write_text("e,c\n8,0\n0,8\n")
    options = ["--features", "c,e", "--test", str(tmp_path / "new.csv"), "--decisions"]
    assert main(["report", str(table), *options, str(tmp_path / "out.csv")]) == 0
    assert [line.split(",")[3] for line in (tmp_path / "out.csv").read_text().splitlines()] == ["decision", "w", "v"]
    assert main(["report", str(table), *options, str(tmp_path / "new.csv")]) == 2


@pytest.mark.parametrize(
    ("options", "words"),
    [
        ("--shrink 1.5", "shrink"),
        ("--hold-out 30", "between 0 and 1"),
        ("--dimension 6", "from 1 to 5"),
        ("--all-rows --decisions out.csv", "needs test rows"),
    ],
)
def test_mistakes(table, capsys, options, words):
    assert main(["report", str(table), *options.split()]) == 2
    assert words in capsys.readouterr().err


def test_a_picture_of_a_deck_shows_two_of_many_named_features(table):
    write_deck(deck := table.with_suffix(".gdeck"), (scene(table),))
    assert scene(deck, "--features e,d,c,b").problem.projection == BestColumns((4, 3), ranked=(2, 4))
    assert scene(deck, "--features e,d,c,b", dimension=None).problem.projection.picture == Columns((4, 3, 2, 1))


@pytest.mark.parametrize(
    ("rows", "note"),
    [
        ("3,3,\n4,5,\n", "2 rows name no class and are skipped."),
        ("3,,a\n", "1 row lacks a value and is skipped."),
        ("3,3,\n4,5,\n3,,a\n", "2 rows name no class and are skipped. 1 row lacks a value and is skipped."),
    ],
)
def test_the_report_says_why_rows_are_skipped(tmp_path, capsys, rows, note):
    (tmp_path / "t.csv").write_text("u,v,class\n1,2,a\n2,1,a\n2,3,a\n7,8,b\n9,6,b\n8,9,b\n" + rows)
    assert main(["report", str(tmp_path / "t.csv"), "--json"]) == 0
    assert json.loads(capsys.readouterr().out)["notes"][0] == note
