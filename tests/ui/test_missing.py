"""A probe that lacks a feature, in the window, in words, in steps, in decks and on the command line."""

import json
from dataclasses import replace

import numpy as np
import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from gdengine.core.projection import Columns
from gdgui.cli.dispatch import main
from gdgui.explain.derivation import latex_document
from gdgui.explain.derivation.outline import derive
from gdgui.explain.description import describe_scene
from gdgui.explain.practice.exercises import exercise_of
from gdgui.explain.questions import question_of
from gdgui.explain.report import as_json, as_text
from gdgui.explain.slide_steps import between
from gdgui.io.decks.deck import read_deck, write_deck
from gdgui.model import edits
from gdgui.model.scene import Step
from gdgui.model.validity import fault_of
from gdgui.render import drawing
from tests.scenes import given_scene, point_scene, random_scene, worked_example


def two_classes(probe=(0.5, None), **display):
    """At x₁ = 0.5 the marginals decide ω₁, and the mean filled in ω₂."""
    return replace(given_scene(([0, 0], np.eye(2)), ([2, 6], np.diag([1, 9]))), probe=probe, **display)


def empty(user, field):
    field.setFocus()
    field.selectAll()
    QTest.keyClick(field, Qt.Key.Key_Delete)
    QTest.keyClick(field, Qt.Key.Key_Return)
    user.settle()


@pytest.fixture
def written(monkeypatch):
    texts, draw = [], drawing.draw_text
    monkeypatch.setattr(drawing, "draw_text", lambda *parts, **more: (texts.append(parts[3]), draw(*parts, **more)))
    return texts


def test_an_emptied_field_makes_a_line_and_a_number_a_point_again(user, window):
    user.show(two_classes((0.5, 3.0)))
    panel = window.tabs.open("probe")
    empty(user, panel.fields[1])
    assert user.scene.probe == (0.5, None) and "Decide ω₁" in panel.bars.text()
    assert "ω₁ 0.3521 0.731" in " ".join(panel.details.text().split())
    assert "gives another decision: ω₂" in panel.details.text()
    empty(user, panel.fields[0])
    assert user.scene.probe is None
    window.document.undo()
    user.type(panel.fields[1], "2")
    assert user.scene.probe == (0.5, 2)


@pytest.mark.parametrize("display", [{}, {"whitened": 1}])
def test_the_line_is_dragged_anywhere_along_it_and_stays_a_line(user, display):
    user.show(two_classes(**display))
    problem = user.scene.problem
    user.drag((0.5, 3.7), (1, 4), (1.5, 5))
    assert user.scene.probe == (pytest.approx(1.5, abs=0.1), None) and user.scene.problem == problem
    user.keys("X")
    user.click((-1.5, 3.5))
    user.keys("Up")
    assert user.scene.probe == (pytest.approx(-1.5, abs=0.1), None)


@pytest.mark.parametrize("display", [{}, {"whitened": 1}, {"landscape": "log"}, {"compare": True}])
def test_every_view_names_the_decision(user, written, display):
    user.show(two_classes(**display))
    user.window.stage.grab()
    assert {"x₁ = 0.5 → ω₁", "mean filled in → ω₂"} <= set(written)


def test_a_question_shows_the_line_without_the_answer(user, written):
    question = question_of(two_classes(title="Which class?"))
    user.show(question)
    user.window.stage.grab()
    assert "x₁ = 0.5" in written and not any("→" in text for text in written)
    assert "(0.5, ?)" in describe_scene(question) and "Filling" not in describe_scene(question)


@pytest.mark.parametrize("probe", [(1.0, None, 1.0), (None, None, 1.0)])
def test_three_features_have_a_line_or_a_plane(user, written, probe):
    user.show(replace(given_scene(([0, 0, 0], np.eye(3)), ([3, 1, 4], np.eye(3))), probe=probe))
    user.window.stage.grab()
    assert any(text.endswith("x₃ = 1 → ω₁") for text in written)


def test_the_words_give_the_marginal_decision_and_the_filled_one():
    scene = two_classes()
    assert "Test point x = (0.5, ?): ω₁." in describe_scene(scene) and "another decision: ω₂" in describe_scene(scene)
    assert "p(x₁|ωᵢ) = ∫ p(x|ωᵢ) dx₂" in as_text(scene)
    found = json.loads(as_json(scene))["probe"]
    assert (found["point"], found["filled"]["point"]) == ([0.5, None], [0.5, 3])
    assert found["posterior"][0] == pytest.approx(1 / (1 + np.exp(-1)))
    latex = latex_document(scene)
    assert r"\int p(x_{1}, x_{2} | \omega_{i})\,dx_{2}" in latex and "0.7311" in latex


def test_what_cannot_use_a_line_says_so():
    scene = edits.with_layer(replace(worked_example(), probe=(4.0, None)), "knn", True)
    assert "this probe has no neighbours" in as_text(scene)
    assert exercise_of(scene).probe is None
    axes = edits.with_probe(edits.show_fisher_axes(random_scene(0, 3, 10, width=4), 2), (0, None))
    assert "What is missing here is an axis" in as_text(axes)


def test_a_known_feature_that_is_constant_leaves_the_priors_to_decide():
    scene = point_scene([(1, 0), (1, 1), (1, 3)], [(1, 5), (1, 6), (1, 9)])
    scene = edits.with_probe(replace(scene, problem=scene.problem.with_priors((0.3, 0.7))), (1, None))
    assert json.loads(as_json(scene))["probe"]["posterior"] == pytest.approx([0.3, 0.7])
    assert any("tells nothing" in str(step.parts) for step in derive(scene))


def test_known_features_glide():
    point, line, other = (two_classes(probe) for probe in ((0.0, 4.0), (2.0, None), (None, 6.0)))
    assert between(point, line, 0.25).probe == (0.5, None) and between(line, point, 0.25).probe == (1.5, 4)
    assert between(line, other, 0.5).probe == (None, 6)


def test_the_gap_follows_its_feature_and_is_saved(tmp_path):
    scene = two_classes(steps=(Step(probe=(None, 1.0)),))
    assert edits.with_projection(scene, Columns((1, 0))).probe == (None, 0.5)
    assert edits.with_projection(scene, Columns((1,))).probe is None
    assert fault_of(replace(scene, probe=(None, None))) and not fault_of(scene)
    write_deck(tmp_path / "line.gdeck", (scene,))
    (opened,) = read_deck(tmp_path / "line.gdeck")
    assert (opened.probe, opened.steps) == (scene.probe, scene.steps)


def test_the_command_line_takes_a_question_mark(tmp_path, capsys):
    write_deck(path := tmp_path / "plain.gdeck", (two_classes(None),))
    assert main(["report", str(path), "--json", "--probe", "?,6"]) == 0
    assert json.loads(capsys.readouterr().out)["probe"]["point"] == [None, 6]
    assert main(["report", str(path), "--probe", "?,?"]) != 0
    assert "at least one feature" in capsys.readouterr().err
