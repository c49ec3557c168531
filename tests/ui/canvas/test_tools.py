import numpy as np
import pytest
from PySide6.QtCore import QPoint, QPointF, Qt
from PySide6.QtGui import QNativeGestureEvent, QPointingDevice, QWheelEvent
from PySide6.QtWidgets import QApplication

from gdgui.render.figure.frame import shifted
from gdgui.ui.canvas.tools.grabs import handle_pixels
from tests.scenes import FIRST, SECOND, given_scene, worked_example

I2 = np.eye(2)


def wheel(user, at, turn=0, slide=(0, 0), phase=Qt.ScrollPhase.NoScrollPhase):
    place, nothing = QPointF(at), (Qt.MouseButton.NoButton, Qt.KeyboardModifier.NoModifier)
    QApplication.sendEvent(
        user.canvas, QWheelEvent(place, place, QPoint(*slide), QPoint(0, turn), *nothing, phase, False)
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
    panel.form.choice.setFocus()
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
    QApplication.sendEvent(user.canvas, QNativeGestureEvent(kind, device, 2, place, place, place, 1.0, QPointF()))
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
    assert window.stage.toast.isVisible() and "given" in window.stage.toast.text()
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
    x0, x1, y0, y1 = shifted((-5, 10, 0, 1e49), np.array([2e46, 0]))
    assert (x0, y0, y1) == (2e46, 0, 1e49) and x1 > x0
