import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest

from gdgui.base.notation import NBSP
from gdgui.model import edits
from tests.scenes import random_scene, worked_example
from tests.ui.user import LEFT, PLAIN


@pytest.fixture
def controls(user, window):
    user.show(worked_example())
    panel = window.tabs.open("model")
    assert not panel.regularisation.isVisible()
    user.push(panel.settings.toggle)
    return panel.regularisation


def effects(window):
    return window.tabs.open("model").effects.text().replace(NBSP, " ")


def at(slider, share):
    return QPoint(round(7 + share * (slider.width() - 14)), slider.height() // 2)


def pull(user, slider, *shares):
    """Press on the handle and move it, without letting go."""
    if not slider.isSliderDown():
        QTest.mousePress(slider, LEFT, PLAIN, at(slider, slider.value() / slider.maximum()))
    for share in shares:
        QTest.mouseMove(slider, at(slider, share))
        user.settle()


def let_go(user, slider):
    QTest.mouseRelease(slider, LEFT, PLAIN, at(slider, slider.sliderPosition() / slider.maximum()))
    user.settle()


def test_a_drag_straightens_the_conic_live_and_is_one_undo_step(user, window, controls):
    pull(user, controls.slider, 0.2, 0.5)
    assert user.scene.problem.shrink == pytest.approx(0.5, abs=0.02)
    assert "regularised QDA" in window.tabs.open("model").text()
    pull(user, controls.slider, 1.1)
    let_go(user, controls.slider)
    assert user.scene.analysis.boundary(0, 1).shape == "line"
    user.keys("Ctrl+Z")
    assert (user.scene.problem.shrink, controls.slider.value(), window.document.history.undo_name) == (None, 0, None)


def test_escape_abandons_a_drag(user, controls):
    pull(user, controls.slider, 0.5)
    QTest.keyClick(controls.slider, Qt.Key.Key_Escape)
    pull(user, controls.slider, 0.8)
    let_go(user, controls.slider)
    assert (user.scene.problem.shrink, controls.slider.value()) == (None, 0)


def test_a_typed_value_counts_exactly_and_one_out_of_range_is_refused(user, controls, qtbot):
    user.type(controls.field, "1/3")
    with qtbot.waitSignal(controls.editing.said) as refusal:
        user.type(controls.field, "2")
    assert (user.scene.problem.shrink, controls.slider.value()) == (1 / 3, 33)
    assert "from 0 to 1" in refusal.args[0]


def test_the_switch_shows_a_value_between_and_then_goes_on_and_off(user, window, controls):
    user.show(worked_example(diagonal=0.3))
    assert controls.switch.checkState() == Qt.CheckState.PartiallyChecked and "G = 0.3" in effects(window)
    for diagonal, state in [(1, Qt.CheckState.Checked), (None, Qt.CheckState.Unchecked)] * 2:
        user.push(controls.switch)
        assert (user.scene.problem.diagonal, controls.switch.checkState()) == (diagonal, state)


def test_case_1_says_why_the_controls_do_nothing(user, controls):
    user.run("case_1")
    assert not (controls.slider.isEnabled() or controls.field.isEnabled() or controls.switch.isEnabled())
    assert "already round" in controls.remark.text()


def test_autos_values_are_marked_held_during_a_drag_and_can_be_given_back(user, window, controls):
    scenes = (random_scene(seed, 4, 30, criterion="errors") for seed in range(50))
    user.show(next(scene for scene in scenes if scene.analysis.covariance_model.shrink))
    tuned = user.scene.analysis.covariance_model
    assert f"Auto tuned S = {tuned.shrink}, G" in effects(window) and not controls.reset.isVisible()
    assert controls.slider.value() == 100 * tuned.shrink
    pull(user, controls.slider, 0.5, 1.1)
    assert user.scene.analysis.covariance_model == tuned.with_settings(1, None)
    let_go(user, controls.slider)
    assert user.scene.problem.held is None and "tuned S" not in effects(window)
    user.push(controls.reset)
    assert user.scene.analysis.covariance_model == tuned


def test_the_weights_are_offered_only_on_fishers_axes(user, window):
    scene = random_scene(1, 3, 20, 5)
    user.show(scene)
    panel = window.tabs.open("model")
    assert not panel.axes.isVisible()
    user.show(edits.show_fisher_axes(scene, 2))
    user.push(panel.axes.toggle)
    assert "Fisher’s axis 2" in panel.weights.text()
