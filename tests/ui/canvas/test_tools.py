from dataclasses import replace

import numpy as np
import pytest
from PySide6.QtCore import QPoint, QPointF, Qt
from PySide6.QtGui import QNativeGestureEvent, QPointingDevice, QWheelEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from gdgui.model import edits
from gdgui.model.scene import Viewpoint
from gdgui.render.figure.layers import direction
from gdgui.ui.canvas.tools.grabs import handle_pixels
from gdgui.ui.canvas.view_box import resolvable
from tests.scenes import FIRST, SECOND, given_scene, random_scene, worked_example

I2 = np.eye(2)


def wheel(user, at, turn=0, slide=(0, 0), phase=Qt.ScrollPhase.NoScrollPhase):
    place, nothing = QPointF(at), (Qt.MouseButton.NoButton, Qt.KeyboardModifier.NoModifier)
    QApplication.sendEvent(
        user.canvas.viewport(), QWheelEvent(place, place, QPoint(*slide), QPoint(0, turn), *nothing, phase, False)
    )


def test_a_spray_runs_while_held_and_is_one_step(user, window, qtbot):
    user.keys("S")
    user.press((3, 2))
    qtbot.waitUntil(lambda: len(user.points(0)) > 20)
    user.release((3, 2))
    sprayed = user.points(0)
    qtbot.wait(80)
    assert user.points(0) == sprayed
    assert np.mean(sprayed, axis=0) == pytest.approx([3, 2], abs=1.5)
    user.keys("Ctrl+Z")
    assert user.points(0) == []


def test_the_eraser_covers_its_whole_stroke(user):
    user.show(worked_example())
    user.keys("E")
    user.drag((3, 9), (3, -1))
    assert (user.points(0), user.points(1)) == ([FIRST[0], FIRST[3]], [SECOND[0], *SECOND[2:]])


def test_select_nudge_relabel_and_delete(user, window):
    user.show(worked_example())
    user.keys("V")
    user.drag((0, 9), (5, 5))
    assert window.editing.selected_count == 3
    assert window.document.history.undo_name is None
    user.keys("Right", "Up")
    assert user.points(0) == [[3, 7], FIRST[1], [4, 9], [5, 7]]
    user.keys("2")
    assert (user.points(0), user.points(1)) == ([FIRST[1]], [*SECOND, [3, 7], [4, 9], [5, 7]])
    user.keys("Del")
    assert user.points(1) == SECOND


def test_a_selection_is_dragged_together(user):
    user.show(worked_example())
    user.keys("V")
    user.click(SECOND[0])
    user.click(FIRST[0], modifier=Qt.KeyboardModifier.ShiftModifier)
    user.drag(SECOND[0], (-1, -2))
    assert [*user.points(0)[0], *user.points(1)[0]] == pytest.approx([0, 6, -1, -2], abs=0.06)
    assert user.points(1)[1:] == SECOND[1:]


def test_the_probe_reports_the_decision_and_forms_change_no_region(user, window):
    user.show(worked_example())
    user.keys("X")
    user.click((3, 3))
    panel = window.tabs.open("probe")
    assert (user.points(0), user.points(1)) == (FIRST, SECOND)
    assert "Decide ω₁" in panel.bars.text()
    assert "−½r² −2.25 −6.25 −½d ln 2π −1.838 −1.838 −½ln|Σᵢ| 0 −0.6931" in " ".join(panel.details.text().split())
    picture, texts = user.canvas.grab().toImage(), {panel.bars.text()}
    panel.form.setFocus()
    for _ in range(5):
        user.keys("Down")
        texts.add(panel.bars.text())
        assert user.canvas.grab().toImage() == picture
    assert len(texts) == 6


def test_the_wheel_zooms_about_the_pointer_and_undo_leaves_the_view(user, window):
    user.click((1, 1))
    at, analysis = user.pixel((4, 5)), user.scene.analysis
    span = user.pixel((5, 5)).x() - at.x()
    wheel(user, at, turn=480)
    assert (user.pixel((4, 5)) - at).manhattanLength() <= 2
    assert user.pixel((5, 5)).x() - at.x() == pytest.approx(span * 1.2**4, abs=3)
    assert user.scene.analysis is analysis
    viewpoint = user.scene.viewpoint
    user.keys("Ctrl+Z")
    assert (user.points(0), user.scene.viewpoint) == ([], viewpoint)


def test_a_trackpad_pans_and_pinches(user):
    origin = user.pixel((0, 0))
    wheel(user, origin, turn=40, slide=(30, 20), phase=Qt.ScrollPhase.ScrollUpdate)
    assert user.pixel((0, 0)) == origin + QPoint(30, 20)
    width, place = np.ptp(user.scene.viewpoint.view[:2]), QPointF(origin)
    kind, device = Qt.NativeGestureType.ZoomNativeGesture, QPointingDevice.primaryPointingDevice()
    QApplication.sendEvent(
        user.canvas.viewport(), QNativeGestureEvent(kind, device, 2, place, place, place, 1.0, QPointF())
    )
    assert np.ptp(user.scene.viewpoint.view[:2]) == pytest.approx(width / 2)


def test_panning_is_no_edit_and_fit_brings_the_data_back(user, window):
    user.show(worked_example())
    home = user.pixel((3, 6))
    user.drag((8, 0), (-2, 0), button=Qt.MouseButton.RightButton)
    assert user.pixel((3, 6)).x() < home.x() - 200
    assert not window.document.modified
    user.keys("F")
    assert user.pixel((3, 6)) == home


@pytest.mark.parametrize(("case", "other"), [("auto", [1, 1]), (2, [9, 1])])
def test_a_handle_reshapes_its_own_or_the_shared_matrix(user, case, other):
    user.show(given_scene(([0, 0], I2), ([5, 0], I2), case=case))
    handles = handle_pixels(user.canvas.pointer_at(np.zeros(2)).plot, 0)
    user.drag(QPoint(*handles[handles[:, 0].argmax()].astype(int).tolist()), (2, 0), (3, 0))
    matrices = [each.covariance for each in user.scene.analysis.givens.values()]
    assert matrices[0] == pytest.approx(np.diag([9, 1]), abs=0.15)
    assert matrices[1] == pytest.approx(np.diag(other), abs=0.15)


def test_a_click_in_a_given_scene_changes_nothing_and_says_why(user, window):
    scene = given_scene(([0, 0], I2), ([5, 0], I2))
    user.show(scene)
    user.click((2, 2))
    assert user.scene == scene
    assert window.message.isVisible() and "given" in window.message.text()
    user.drag((5, 0), (6, 2))
    assert user.scene.analysis.givens[1].mean.tolist() == [6, 2]


def test_one_feature_takes_clicks_on_its_axis(user, window):
    user.run("dimension_1")
    user.click((-1,), (1,))
    user.keys("2")
    user.click((5,), (7,))
    assert "x = 3" in " ".join(window.tabs.open("model").text().split())
    user.run("dimension_2")
    assert user.points(1) == [[5, 0], [7, 0]]


def test_side_by_side_panes_are_linked_and_live(user):
    user.show(worked_example())
    user.keys("T")
    right = user.canvas.pointer_at(np.array([user.canvas.width() - 30.0, 300])).plot
    assert right.analysis.case == 3
    user.click(QPoint(*right.to_pixels(np.array([5.0, 9.0])).astype(int).tolist()))
    assert user.points(0) == [*FIRST, [5, 9]]
    assert user.canvas.pointer_at(np.zeros(2)).plot.frame.view == right.frame.view


def test_panning_far_never_collapses_a_view():
    low, high = resolvable(2e46 - 5, 2e46 + 10)
    assert low == 2e46 and high > low


def test_space_and_the_axes_pan_with_the_left_button(user):
    user.show(worked_example())
    home, box = user.pixel((3, 6)), user.canvas.plots()[0].frame.box.toRect()
    user.canvas.setFocus()
    QTest.keyPress(user.canvas, Qt.Key.Key_Space)
    user.drag(home, home + QPoint(30, 20))
    QTest.keyRelease(user.canvas, Qt.Key.Key_Space)
    on_axis = QPoint(box.center().x(), box.bottom() + 12)
    user.drag(on_axis, on_axis + QPoint(10, 0))
    assert user.pixel((3, 6)) == home + QPoint(40, 20)
    assert (user.points(0), user.points(1)) == (FIRST, SECOND)


def test_with_free_scales_the_wheel_over_an_axis_stretches_it_alone(user):
    scene = worked_example()
    user.show(replace(scene, viewpoint=Viewpoint((0, 12, 0, 6), equal_scales=False)))
    box = user.canvas.plots()[0].frame.box.toRect()
    wheel(user, QPoint(box.left(), box.bottom() + 12), turn=120)
    assert user.scene.viewpoint.view == pytest.approx((0, 10, 0, 6))
    wheel(user, QPoint(box.left() - 12, box.top()), turn=120)
    assert user.scene.viewpoint.view == pytest.approx((0, 10, 1, 6))


@pytest.mark.parametrize(("centre", "span"), [(0, 1), (1e9, 1), (-1e9, 1), (1e-9, 1e-9)])
@pytest.mark.parametrize("factor", [4, 1 / 4])
def test_zooming_stops_where_floats_end_and_still_pans(user, window, centre, span, factor):
    user.show(replace(worked_example(), viewpoint=Viewpoint((centre - span, centre + span) * 2)))
    for _ in range(100):
        window.stage.view.zoom(factor)
    low, high = user.scene.viewpoint.view[:2]
    limit = 2e47 if factor < 1 else max(1e-11 * abs(centre), 1e-44)
    assert low < centre < high and 1 <= (limit / (high - low) if factor < 1 else (high - low) / limit) < 4
    home = user.pixel((centre, centre))
    user.drag(home, home + QPoint(40, 0), button=Qt.MouseButton.MiddleButton)
    assert (user.pixel((centre, centre)) - home - QPoint(40, 0)).manhattanLength() <= 1


def test_a_drag_in_a_compared_pane_keeps_the_scene_s_case(user):
    user.show(replace(worked_example(), compare=True))
    user.drag(FIRST[0], (0, 8))
    assert user.points(0)[0] == [0, 8] and user.scene.problem.case == "auto"


def test_a_point_dragged_back_is_no_edit(user, window):
    user.show(worked_example())
    user.drag(FIRST[0], (0, 8), FIRST[0])
    assert not window.document.modified and window.document.history.undo_name is None


def test_on_fisher_s_axes_only_the_probe_moves(user, window):
    user.show(edits.show_fisher_axes(random_scene(0, 3, 10, width=4), 2))
    problem, point = user.scene.problem, user.scene.analysis.samples[0].values[0]
    for tool in "PSEV":
        window.message.hide()
        user.keys(tool)
        user.drag(point, point + 1)
        assert window.message.isVisible() and "cannot be edited" in window.message.text()
    user.keys("Left")
    user.click(point, button=Qt.MouseButton.RightButton)
    assert user.scene.problem == problem
    user.keys("X")
    user.click(point)
    user.keys("P")
    user.drag(point, point + 1)
    assert user.scene.probe == pytest.approx(point + 1, abs=0.3) and user.scene.problem == problem


def test_a_handle_under_shrinkage_holds_the_given_matrix(user):
    user.show(given_scene(([0, 0], np.diag([9, 1])), ([9, 0], I2), case=3, shrink=0.5))
    user.drag((3, 0), (4, 0))
    assert user.scene.analysis.givens[0].covariance == pytest.approx(np.diag([16, 1]), abs=0.3)


def test_the_direction_turns_by_hand_in_one_step_and_snaps_to_the_best(user, window):
    def handle():
        return QPoint(*np.round(direction.handle_pixels(user.canvas.plots()[0])[0]).astype(int).tolist())

    user.show(edits.with_layer(worked_example(), "direction", True))
    user.drag(handle(), (5, 5), (6, 5))  # about the centre (3, 2)
    assert user.scene.direction == pytest.approx(45, abs=1) and user.points(0) == FIRST
    user.drag(handle(), (3.1, -3))
    assert user.scene.direction is None
    user.keys("Ctrl+Z")
    assert user.scene.direction == pytest.approx(45, abs=1)
    user.keys("Ctrl+Z")
    assert not window.document.modified
