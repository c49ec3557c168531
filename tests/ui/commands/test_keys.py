import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest

from gdgui.model import edits
from tests.scenes import FIRST, SECOND, worked_example


def test_the_key_of_the_next_class_adds_it(user):
    user.show(worked_example())
    user.keys("3")
    user.click((7, 5))
    assert user.points(0) == FIRST and user.points(2) == [[7, 5]]


def test_a_selection_moves_to_the_class_that_a_key_adds(user):
    user.show(worked_example())
    user.keys("Ctrl+A", "3")
    assert user.points(2) == FIRST + SECOND


@pytest.mark.parametrize(
    ("key", "said"),
    [("5", "Press 3 to add ω₃"), ("Del", "No point"), ("Ctrl+Z", "nothing to undo"), ("Ctrl+J", "J does nothing")],
)
def test_a_key_that_does_nothing_says_why(user, key, said):
    user.keys(key)
    assert said in user.window.message.text() and not user.window.document.modified


def test_modifiers_and_typing_are_not_remarked_on(user):
    user.show(worked_example())
    QTest.keyClick(user.canvas, Qt.Key.Key_Shift)
    user.type(user.window.classes.rows[0].prior.field, "0.9")
    assert not user.window.message.isVisible()


def test_the_criterion_is_chosen_in_the_menu(user):
    user.show(worked_example())
    user.run("criterion_bic")
    assert user.scene.problem.criterion == "bic" and user.scene.analysis.case < 3
    user.run("criterion_None")
    assert user.scene.analysis.case == 3


def test_a_message_lies_outside_the_figure_and_goes_with_its_cause(user):
    message, stage = user.window.message, user.window.stage
    user.keys("5")
    assert (
        message.isVisible()
        and message.mapTo(user.window, QPoint()).y() >= stage.mapTo(user.window, QPoint(0, stage.height())).y()
    )
    user.keys("3")
    assert not message.isVisible()


def test_d_draws_samples_of_given_gaussians_and_clicks_then_add_points(user):
    user.show(edits.clear_points(edits.estimates_as_given(worked_example())))
    user.click((7, 5))
    assert "Press D" in user.window.message.text()
    user.keys("D")
    assert not user.window.message.isVisible()
    user.click((9, 9))
    assert len(user.points(0)) == 31 and user.points(0)[-1] == [9, 9]


def test_d_never_replaces_points_that_wait_behind_given_gaussians(user):
    user.show(edits.estimates_as_given(worked_example()))
    user.keys("D")
    assert user.points(0) == FIRST and "own points" in user.window.message.text()


def test_a_new_deck_keeps_the_divisor(user):
    user.show(worked_example(estimator="unbiased"))
    user.run("new")
    assert user.scene.problem.estimator == "unbiased" and not user.points(0)


def test_commands_are_not_refreshed_in_the_frames_of_a_drag_a_pan_or_a_zoom(user, monkeypatch):
    user.show(worked_example())
    refreshes = []
    monkeypatch.setattr(user.window.commands, "refresh", lambda: refreshes.append(user.scene))
    before = user.scene
    user.drag((8, 2), (7, 2), (6, 3), button=Qt.MouseButton.MiddleButton)
    user.window.stage.view.zoom(1.1)
    user.press((2, 6))
    user.move((1, 5))
    assert user.scene != before and user.scene.viewpoint != before.viewpoint and not refreshes
    user.release((1, 5))
    assert refreshes == [user.scene]


def test_the_button_of_case_3_follows_the_notation(user):
    action = user.window.commands.actions["case_3"]
    assert action.iconText() == "3  Σᵢ"
    user.run("notation_bishop")
    assert action.iconText() == "3  Σₖ"
