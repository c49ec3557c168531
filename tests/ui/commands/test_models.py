"""The commands for real tables and few points."""

import csv
from dataclasses import replace
from functools import partial

import numpy as np
import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from gdengine.estimation import auto
from gdgui.io.examples import EXAMPLES
from gdgui.model import edits
from gdgui.session.arranging import is_empty
from gdgui.ui.dialogs.hold_out import HoldOutDialog
from gdgui.ui.dialogs.learning import LearningDialog
from gdgui.ui.dialogs.pairs import PairsDialog
from tests.scenes import random_scene, worked_example
from tests.ui.asking import answer, awaited, choose, export_table
from tests.ui.presenter.lecturer import Lecturer


@pytest.fixture
def iris(user):
    user.show(next(scene for each in EXAMPLES if len((scene := each.scene()).problem.features) == 4))


def sampled():
    return edits.draw_samples(edits.estimates_as_given(worked_example()), 12, seed=1)


def sizes(user):
    return [len(points) for points in user.scene.problem.all_points]


def pick(choice, text):
    choice.activated.emit(choice.findText(text))


def hold_out(user, percent):
    user.run("hold_out")
    dialog = awaited(user, HoldOutDialog)
    dialog.percent.setValue(percent)
    QTest.keyClick(dialog.percent, Qt.Key.Key_Return)
    user.window.activateWindow()
    user.settle()


def test_naive_bayes_drops_the_covariances_and_brings_them_back(user):
    user.show(random_scene(1, case=3))
    for naive in (True, False):
        user.run("naive_bayes")
        assert (user.scene.analysis.members[0].gaussian.covariance[0, 1] == 0) == naive
        assert user.window.commands.actions["naive_bayes"].isChecked() == naive
    assert user.scene.problem.diagonal is None


def test_fishers_axes_are_chosen_beside_the_columns_and_left_again(user, iris):
    first, second, _ = user.window.classes.features.choices
    pick(first, "Fisher’s Axes")
    assert user.scene.analysis.coordinates.shares == pytest.approx([0.9912, 0.0088], abs=1e-4)
    assert second.currentText() == "Fisher’s Axes"
    user.run("dimension_1")
    assert not user.scene.problem.projection.editable and user.scene.problem.dimension == 1
    user.run("dimension_2")
    pick(second, "sepal length (cm)")
    assert user.scene.problem.projection.columns == (1, 0)
    user.run("fisher_axes")
    user.run("fisher_axes")
    assert user.scene.problem.projection.editable and user.scene.problem.projection.columns == (1, 0)
    user.run("fisher_axes")
    user.show(user.scene)  # as if it had been opened on the axes
    user.run("fisher_axes")
    assert user.scene.problem.projection.editable and 3 in user.scene.problem.projection.columns  # petal width


def test_ink_returns_when_fishers_axes_are_switched_off(user, iris):
    user.window.editing.set(tool="pen")
    user.drag((2, 1), (3, 2), (4, 1))
    inked = user.scene
    user.run("fisher_axes")
    assert inked.ink and not user.scene.ink
    user.run("fisher_axes")
    assert user.scene == inked


def test_the_data_panel_shows_fishers_coordinates_and_says_why_they_cannot_be_typed(user, iris):
    table = user.window.show_panel("data").table
    user.run("fisher_axes")
    before, points = user.scene, table.points
    shown = [float(points.index(0, k).data(Qt.ItemDataRole.EditRole)) for k in range(2)]
    assert shown == pytest.approx(before.analysis.samples[0].values[0])
    table.setFocus()
    table.go_to(0, 0)
    QTest.keyClicks(table, "7")
    assert "Fisher’s axes the classes cannot be edited" in user.window.message.text() and user.scene is before
    assert points.enter(0, points.class_column, "2")
    assert sizes(user) == [49, 51, 50]


def test_rows_copied_on_fishers_axes_are_whole_and_paste_back(user, iris):
    hold_out(user, 20)
    user.run("fisher_axes")
    user.window.editing.select({0: np.array([0])})
    user.run("copy")
    assert len(QApplication.clipboard().text().splitlines()) == 2
    user.run("paste")
    assert sizes(user) == [41, 40, 40, 30] and user.points(0)[-1] == user.points(0)[0]
    assert not user.scene.problem.projection.editable
    QApplication.clipboard().clear()


def test_a_share_is_held_out_and_learnt_from_or_removed(user, iris):
    hold_out(user, 30)
    assert sizes(user) == [35, 35, 35, 45]
    hold_out(user, 10)
    assert sizes(user) == [45, 45, 45, 15]
    user.run("learn_from_test")
    assert sizes(user) == [50, 50, 50]
    user.run("undo")
    user.run("remove_test")
    assert sizes(user) == [45, 45, 45]


def test_a_scene_with_only_test_rows_is_not_empty():
    scene = edits.hold_out(worked_example(), 0.5, 0)
    assert not is_empty(edits.clear_class(edits.clear_class(scene, 0), 1))


def test_one_key_draws_again_and_the_test_rows_stay(user):
    user.show(scene := edits.hold_out(sampled(), 0.25, 0))
    user.keys("D", "D")
    problem = user.scene.problem
    assert [draw.seed for draw in problem.draws] == [1, 2, 3] and problem.test is scene.problem.test
    drawn = user.points(0)
    user.run("clear_ghosts")
    assert len(user.scene.problem.draws) == 1 and user.points(0) == drawn


def test_the_same_key_draws_again_while_presenting_or_says_why_not(user):
    lecturer = Lecturer(user, sampled(), worked_example())
    before = lecturer.points(0)
    lecturer.keys("D")
    assert before != lecturer.points(0) == user.points(0) and len(lecturer.scene.problem.draws) == 2
    lecturer.keys("End", "D")
    assert "Only samples" in lecturer.window.message.text()
    lecturer.leave()


def test_a_prior_of_0_leaves_a_class_out_until_it_is_raised(user):
    user.show(worked_example())
    first, second = user.window.classes.rows
    user.type(first.prior.field, "0")
    assert user.scene.analysis.active == (1,) and first.count.text() == "left out"
    assert first.prior.field.text() == "0" and first.prior.isEnabled() and "left out" in second.prior.toolTip()
    user.type(first.prior.field, "0.2")
    assert user.scene.analysis.priors == pytest.approx([0.2, 0.8]) and first.count.text() == "4"


def test_a_slider_does_not_cross_validate_at_every_frame(user, monkeypatch):
    user.show(random_scene(1, criterion="errors"))
    editing, runs = user.window.editing, []
    monkeypatch.setattr(auto, "cross_validated_mistakes", lambda *arguments: runs.append(arguments))
    editing.document.begin("Shrink")
    for shrink in (0.2, 0.4):
        editing.preview(partial(edits.with_problem, shrink=shrink))
        user.settle()
    assert user.scene.problem.shrink == 0.4 and user.scene.analysis.members and not runs
    monkeypatch.undo()
    editing.document.commit()


def test_rows_from_a_file_are_decided_and_replace_others_only_if_the_user_agrees(user, tmp_path):
    user.show(worked_example())
    (tmp_path / "new.csv").write_text("x1,x2\n3.5,6.5\n3.5,-2.5\n")
    user.run("test_file")
    choose(user, tmp_path / "new.csv")
    test = user.scene.problem.test
    assert sizes(user) == [4, 4, 2] and not user.window.commands.actions["learn_from_test"].isEnabled()
    export_table(user, "decisions", tmp_path / "out")
    rows = csv.DictReader((tmp_path / "out.csv").read_text("utf-8-sig").splitlines())
    assert [row["decision"] for row in rows] == ["ω1", "ω2"]
    user.run("test_file")
    choose(user, tmp_path / "new.csv")
    assert "2 test rows" in answer(user, "Cancel") and user.scene.problem.test is test


def test_logistic_regression_is_switched_in_the_model_menu(user, iris):
    user.run("logistic")
    assert "logistic" in user.scene.layers and user.window.commands.actions["logistic"].isChecked()


def test_the_list_of_features_leads_to_the_best_pairs(user, iris):
    choice = user.window.classes.features.choices[0]
    before = choice.currentText()
    choice.setCurrentText("Best Pairs…")
    pick(choice, "Best Pairs…")
    awaited(user, PairsDialog).reject()
    assert choice.currentText() == before


def test_a_learning_curve_needs_a_known_truth(user):
    user.show(worked_example())
    assert not user.window.commands.actions["learning_curve"].isEnabled()
    user.show(sampled())
    user.run("learning_curve")
    awaited(user, LearningDialog).reject()


def test_a_chart_stands_on_its_slide_only(user):
    lecturer = Lecturer(user, replace(worked_example(), aside="roc"), worked_example())
    chart, stage = lecturer.window.chart, lecturer.window.stage
    user.qtbot.waitUntil(lambda: chart.chart is not None)
    assert chart.isVisible() and chart.width() > 300 and not chart.geometry().intersects(stage.geometry())
    lecturer.keys("End")
    assert not chart.isVisible()
    lecturer.leave()
