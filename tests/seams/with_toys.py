"""Run by `test_seams.py`, in a process that has imported `toys` before the app."""

import json
from dataclasses import replace

import numpy as np
import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from scipy.special import ndtr

from gdengine.problem import sampling
from gdgui.base.errors import UserError
from gdgui.cli import main
from gdgui.explain.charts import with_aside
from gdgui.explain.report import as_json, as_text
from gdgui.io.decks.deck import deck_from_text, deck_text
from gdgui.model import edits
from gdgui.ui.panels.features import FeaturePicker
from tests.pictures.figure import PLAIN, Figure, graph
from tests.render.figure.test_meanings import layers_of
from tests.scenes import given_scene, point_scene, random_scene
from tests.seams.toys import RunningSums

# The means are (0, 0) and (4, 2), and one point of the second class is nearer to the first mean.
CLOUDS = np.array([[(-1, -1), (1, -1), (1, 1), (-1, 1)], [(0, 1), (6, 1), (6, 3), (4, 3)]], dtype=float)
VIEW = (-3, 7, -3, 5)


@pytest.fixture
def table(tmp_path):
    rows = [f"{x},{y},{name}" for name, cloud in zip("uv", CLOUDS, strict=True) for x, y in cloud]
    (tmp_path / "t.csv").write_text("\n".join(["a,b,class", *rows]))
    return str(tmp_path / "t.csv")


def on_sums():
    return edits.with_projection(point_scene(*CLOUDS, case=1), RunningSums((0, 1), 2))


def test_the_projection_in_a_report(table, capsys):
    assert main(["report", table, "--axes", "sums", "--dimension", "2", "--json"]) == 0
    assert [each["mean"] for each in json.loads(capsys.readouterr().out)["classes"]] == [[0, 0], [4, 6]]
    text = as_text(on_sums())
    assert "sum 1" in text and "sum 2" in text and "Fisher" not in text


def test_the_projection_is_drawn(camera):
    figure = Figure(camera, PLAIN, on_sums(), VIEW)
    figure.assert_ink(figure.showing("boundaries"), [figure.pane(graph(lambda x: (26 - 4 * x) / 6, *VIEW[:2]))])


def test_the_projection_in_the_window(user, window):
    user.show(scene := on_sums())
    assert window.findChild(FeaturePicker).choices[0].currentText() == "running sums"
    assert not window.commands.actions["fisher_axes"].isChecked()
    user.click((2, 2))
    assert window.message.text() == "A sum cannot be edited." and user.scene.problem == scene.problem


def test_the_projection_is_saved():
    (reopened,) = deck_from_text(deck_text((on_sums(),)))
    assert reopened.problem.projection == RunningSums((0, 1), 2)


def test_the_rival_on_the_command_line(table, capsys, tmp_path):
    assert main(["report", table, "--nearest", "max", "--json"]) == 0
    report = json.loads(capsys.readouterr().out)
    expected = {"p": "max", "training": 1 / 8, "means": [[0, 0], [4, 2]]}
    assert expected.items() <= report["nearest"].items() and report["logistic"] is None
    assert main(["report", table, "--nearest", "3"]) == 0 and "Nearest mean, p = 3" in capsys.readouterr().out
    assert main(["report", table, "--nearest", "10"]) == 2 and "from 1 to 9, or max" in capsys.readouterr().err
    assert main(["export", table, "--show", "nearest", "-o", str(tmp_path / "figure.svg")]) == 0
    assert "short dashes: nearest mean" in (tmp_path / "figure.svg").read_text("utf-8")
    assert main(["export", table, "--chart", "nearest", "-o", str(tmp_path / "chart.svg")]) == 0
    assert "12.5" in (tmp_path / "chart.svg").read_text("utf-8")


def test_the_rival_has_a_true_error():
    scene = given_scene(([0, 0], np.eye(2)), ([2, 1], np.eye(2)))
    scene = edits.with_layer(replace(scene, problem=sampling.with_samples(scene.problem, 20, 1)), "nearest", True)
    first, second = scene.analysis.estimation.means
    z = (np.array([[0, 0], [2, 1]]) - (first + second) / 2) @ (second - first) / np.linalg.norm(second - first)
    assert json.loads(as_json(scene))["nearest"]["true_error"] == pytest.approx(ndtr(z * (1, -1)).mean(), abs=1e-3)


def test_the_rival_is_drawn(camera):
    figure = Figure(camera, PLAIN, point_scene(*CLOUDS), VIEW)
    figure.assert_ink(figure.showing("nearest"), [figure.pane(graph(lambda x: 5 - 2 * x, *VIEW[:2]))], dashed=True)


@pytest.mark.parametrize(("width", "landscape"), [(1, None), (2, "joint"), (3, None)])
def test_the_rival_is_drawn_in_every_view(width, landscape):
    scene = replace(edits.with_layer(random_scene(0, 3, 10, width), "nearest", True), landscape=landscape)
    ((_, layers),) = layers_of(scene)
    assert dict(layers)["nearest"]


def test_the_rival_in_the_window(user, window):
    user.show(point_scene(*CLOUDS))
    user.run("nearest")
    QTest.keyClick(window.rival.slider, Qt.Key.Key_Left)
    user.show(edits.with_layer(user.scene, "logistic", True))
    assert window.commands.actions["nearest"].isChecked() and window.rival.field.text() == "1"
    line = " ".join(window.bar.verdict.comparison.text().split())
    assert line.startswith("logistic regression: ") and line.endswith("nearest mean, p = 1: 1 wrong")
    assert "Nearest mean" in window.tabs.open("error").text()


def test_the_rival_is_saved(user):
    user.show(with_aside(point_scene(*CLOUDS), "nearest"))
    QTest.keyClick(user.window.rival.slider, Qt.Key.Key_End)
    text = deck_text((user.scene,))
    (reopened,) = deck_from_text(text)
    assert reopened.aside == "nearest" and json.loads(as_json(reopened))["nearest"]["p"] == "max"
    with pytest.raises(UserError, match="p = 0"):
        deck_from_text(text.replace('"max"', "0"))
