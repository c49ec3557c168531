from dataclasses import replace

import numpy as np

import gdengine
from gdengine.error import errors_of
from gdengine.pairs import best_columns
from gdengine.problem.sampling import with_hold_out
from gdgui.model.scene import scene_of
from gdgui.ui.dialogs.hold_out import HoldOutDialog
from tests.explain.test_errors_on_new_data import noise
from tests.scenes import given_scene, point_scene, random_scene, worked_example


def words(text):
    return " ".join(text.split())


def test_the_models_own_error_is_one_level_down(user, window):
    user.show(worked_example())
    panel = window.tabs.open("error")
    assert "Wrong 0 of 8" in words(panel.text()) and "0.2073" not in panel.text()
    assert not panel.if_true.isVisible()
    user.push(panel.sections["if_true"].toggle)
    assert "Probability of error 0.2073 %" in words(panel.if_true.text())
    user.run("source_given")
    assert "Probability of error 0.2073 %" in words(panel.text())
    assert not panel.sections["if_true"].isVisible()


def test_the_count_follows_a_drag_among_many_classes(user, window):
    corners = np.array([(0, 0), (1, 0), (0, 1), (1, 1)], dtype=float)
    user.show(point_scene(*(corners + offset for offset in 6 * corners), case=1))
    panel = window.tabs.open("error")
    assert window.bar.verdict.text().endswith("0 of 16 points wrong")
    user.press((0, 0))
    for x in (2, 4, 6.5):
        user.move((x, 0.5))
    assert window.editing.document.in_gesture
    assert window.bar.verdict.text().endswith("1 of 16 points wrong")
    assert "Wrong 1 of 16" in words(panel.first.text())
    user.release((6.5, 0.5))


def test_a_stale_error_is_never_shown(user, window, qtbot):
    user.show(
        given_scene(*((each.gaussian.mean, each.gaussian.covariance) for each in random_scene(1).analysis.members))
    )
    panel = window.tabs.open("error")
    qtbot.waitUntil(lambda: "%" in window.bar.verdict.text() and "%" in panel.first.text(), timeout=20_000)
    window.commands.actions["case_1"].trigger()
    assert window.bar.verdict.text().endswith("error …")
    assert "Probability of error …" in words(panel.text())
    qtbot.waitUntil(lambda: "…" not in panel.text(), timeout=20_000)


def test_a_class_that_is_never_decided_is_pointed_out(user, window, qtbot):
    rng = np.random.default_rng(0)
    user.show(point_scene(rng.normal(size=(200, 2)), rng.normal(size=(5, 2)), case=1, priors="counts"))
    assert window.bar.verdict.text().endswith("never decided: ω₂")
    qtbot.waitUntil(lambda: "ω₂ is never decided" in window.tabs.open("model").text(), timeout=20_000)
    assert "ω₂ is never decided" in window.tabs.open("error").text()


def four_features():
    y = np.arange(40) % 2
    values = np.random.default_rng(0).normal(y[:, None] * [1, 1, 9, 0], 1, (40, 4))
    return scene_of(gdengine.fit(values, y, case=2).analysis.problem)


def test_the_error_on_all_features_arrives_beside_the_pictures(user, window, qtbot):
    user.show(four_features())
    panel, second_line = window.tabs.open("error"), window.bar.verdict.comparison
    qtbot.waitUntil(lambda: words(second_line.text()).endswith("on all 4 features 0 %"))
    qtbot.waitUntil(lambda: "Shown All 4 Leave-one-out" in words(panel.text()))
    user.show(worked_example())
    assert not second_line.isVisible() and "All 4" not in panel.text()


def test_the_test_error_leads_and_training_follows(user, window, qtbot):
    scene = four_features()
    user.show(replace(scene, problem=with_hold_out(scene.problem, 0.25)))
    panel, verdict = window.tabs.open("error"), window.bar.verdict
    assert "test error" in verdict.text() and "of 30 points wrong" in verdict.comparison.text()
    assert words(panel.text()).startswith("On the test rows (counted) Wrong")


def test_the_logistic_count_follows_a_drag(user, window):
    scene = point_scene([(0, 0), (1, 0), (0, 1), (1, 1), (0.5, 2)], [(5, 0), (6, 0), (5, 1), (6, 1), (5.5, 2)], case=1)
    user.show(replace(scene, layers=scene.layers | {"logistic"}))
    panel, second_line = window.tabs.open("error"), window.bar.verdict.comparison
    assert second_line.text() == "logistic regression: 0 wrong" and "grows for ever" in panel.text()
    user.press((0, 0))
    for x in (2, 4, 5.7):
        user.move((x, 0.7))
    assert second_line.text() == "logistic regression: 1 wrong" and "grows for ever" not in panel.text()
    user.release((5.7, 0.7))


def test_the_learning_curve_needs_a_truth_and_closing_it_stops_the_work(user, window):
    user.show(worked_example())
    panel = window.tabs.open("error")
    section = panel.sections["learning"]
    assert not section.isVisible()
    user.show(
        given_scene(*((each.gaussian.mean, each.gaussian.covariance) for each in random_scene(1).analysis.members))
    )
    section.toggle.click()
    assert panel.learning.isVisible() and panel.learning.waiting
    section.toggle.click()
    assert not panel.learning.waiting


def test_a_picked_pair_has_both_counts_and_is_picked_again_for_a_hold_out(user, window, qtbot):
    user.show(scene := noise(1))
    verdict, panel = window.bar.verdict, window.tabs.open("error")
    assert verdict.text().endswith(" of 30 points wrong, … if left out")
    qtbot.waitUntil(lambda: "…" not in verdict.text() and "Cross-validated" in panel.text(), timeout=20_000)
    wrong = errors_of(scene.analysis).left_out.wrong
    assert verdict.text().endswith(f", {wrong} if left out") and f"Cross-validated {wrong} of 30" in words(panel.text())
    user.run("hold_out")
    window.findChild(HoldOutDialog).accept()
    qtbot.waitUntil(lambda: "test error" in verdict.text(), timeout=20_000)
    picked = set(user.scene.problem.projection.columns)
    assert picked == set(best_columns(user.scene.problem)) != set(scene.problem.projection.columns)
