import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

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
    assert said in user.window.stage.toast.text() and not user.window.document.modified


def test_modifiers_and_typing_are_not_remarked_on(user):
    user.show(worked_example())
    QTest.keyClick(user.canvas, Qt.Key.Key_Shift)
    user.type(user.window.classes.rows[0].prior.field, "0.9")
    assert not user.window.stage.toast.isVisible()


def test_the_criterion_is_chosen_in_the_menu(user):
    user.show(worked_example())
    user.run("criterion_bic")
    assert user.scene.problem.criterion == "bic" and user.scene.analysis.case < 3
    user.run("criterion_None")
    assert user.scene.analysis.case == 3
