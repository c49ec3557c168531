import pytest
from PySide6.QtCore import QPoint, Qt

from tests.scenes import FIRST, SECOND, worked_example


@pytest.mark.parametrize("size", [(1024, 768), (1920, 1080)])
def test_clicking_the_worked_example_gives_the_parabola(user, window, size):
    window.resize(*size)
    user.settle()
    for key, points in (("1", FIRST), ("2", SECOND)):
        user.keys(key)
        user.click(*(user.pixel(point) + QPoint(4, -5) for point in points))  # a hand is not exact
    assert [user.points(0), user.points(1)] == [FIRST, SECOND]
    assert " ".join(window.bar.verdict.text().split()) == "Case 3 (auto) · parabola · 0 of 8 points wrong"
    assert "x₂ = 3.514 − 1.125x₁ + 0.1875x₁²" in " ".join(window.tabs.open("model").text().split())


def test_a_drag_is_one_named_undo_step(user, window):
    user.show(worked_example())
    user.drag((2, 6), (1, 6), (0, 7), (-1, 7))
    assert user.points(0)[0] == [-1, 7]
    assert window.commands.actions["undo"].text() == "&Undo Move Point"
    user.keys("Ctrl+Z")
    assert user.points(0) == FIRST
    assert window.document.history.undo_name is None
    user.keys("Ctrl+Shift+Z")
    assert user.points(0)[0] == [-1, 7]


def test_escape_abandons_a_drag(user, window):
    user.show(worked_example())
    user.press((2, 6))
    user.move((0, 7))
    user.keys("Esc")
    user.move((0, 3))
    user.release((0, 3))
    assert user.points(0) == FIRST
    assert window.document.history.undo_name is None


def test_shift_bypasses_the_grid(user):
    user.click((2.4, 3.3), modifier=Qt.KeyboardModifier.ShiftModifier)
    assert user.points(0) == [pytest.approx([2.4, 3.3], abs=0.03)]


def test_right_click_erases(user):
    user.show(worked_example())
    user.click((3, 0), button=Qt.MouseButton.RightButton)
    assert user.points(1) == [SECOND[0], *SECOND[2:]]


def test_dragging_a_mean_moves_its_class_and_clicking_it_adds_a_point(user):
    user.show(worked_example())
    user.drag((3, 6), (4, 6), (5, 5))
    assert user.points(0) == [[x + 2, y - 1] for x, y in FIRST]
    user.click((5, 5))
    assert user.points(0)[-1] == [5, 5]


def test_a_double_click_adds_one_point_but_two_classes_may_share_a_place(user):
    user.click((1, 1), (1, 1))
    user.keys("2")
    user.click((1, 1))
    assert (user.points(0), user.points(1)) == ([[1, 1]], [[1, 1]])


def test_the_status_line_shows_the_snapped_coordinates(user, window):
    user.press((2.1, -2.9))
    user.release((2.1, -2.9))
    assert window.status.coordinates.split() == ["x₁", "=", "2", "x₂", "=", "−3"]
