from dataclasses import replace

import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest

from gdgui.model import edits
from tests.render.figure.test_labels import faults_of
from tests.scenes import FIRST, random_scene, worked_example
from tests.ui.user import LEFT

SHIFT = QPoint(-70, 30)


def place_of(user, key):
    view = user.window.stage.view
    view.grab()
    (layers,) = (pane.layers for pane in view.figure._shown)
    return next(label.box.center().toPoint() for label in layers.placed if label.key.startswith(key))


@pytest.mark.parametrize("tool", ["point", "select", "probe"])
@pytest.mark.parametrize("key", ["mean 1", "region 2", "contour 3"])
def test_a_label_follows_the_hand_as_one_step_and_a_right_click_puts_it_back(user, tool, key):
    user.show(scene := worked_example())
    user.window.editing.set(tool=tool)
    start = place_of(user, key)
    user.drag(start, start + SHIFT / 2, start + SHIFT)
    assert (place_of(user, key) - start - SHIFT).manhattanLength() <= 1
    assert replace(user.scene, label_offsets=()) == scene
    user.click(start + SHIFT, button=Qt.MouseButton.RightButton)
    assert user.scene == scene and place_of(user, key) == start
    user.keys("Ctrl+Z")
    assert user.scene.label_offsets
    user.keys("Ctrl+Z")
    assert user.scene == scene


def test_a_moved_label_goes_along_with_its_subject(user):
    user.show(worked_example())
    start = place_of(user, "mean 1")
    user.drag(start, start + SHIFT)
    user.drag((3, 6), (5, 6))
    assert (place_of(user, "mean 1") - start - SHIFT - user.pixel((5, 6)) + user.pixel((3, 6))).manhattanLength() <= 2


def test_a_click_on_a_label_adds_a_point_and_a_point_under_a_label_is_taken_first(user):
    user.show(worked_example())
    user.click(place_of(user, "region 2"))
    assert len(user.points(0)) == 5 and not user.scene.label_offsets
    user.drag(place_of(user, "mean 1"), FIRST[2])
    offsets = user.scene.label_offsets
    user.drag(FIRST[2], (5, 8))
    assert user.points(0)[2] == [5, 8] and user.scene.label_offsets == offsets != ()


@pytest.mark.parametrize("dimension", [2, 3])
def test_dragging_a_label_does_not_turn_the_view(user, dimension):
    scene = edits.with_layer(random_scene(0, 2, width=dimension), "points", False)
    user.show(replace(scene, landscape="joint" if dimension == 2 else None))
    viewport, start = user.window.stage.view.viewport(), place_of(user, "mean 1")
    QTest.mousePress(viewport, LEFT, pos=start)
    QTest.mouseMove(viewport, start + SHIFT)
    QTest.mouseRelease(viewport, LEFT, pos=start + SHIFT)
    assert (place_of(user, "mean 1") - start - SHIFT).manhattanLength() <= 1
    assert user.scene.viewpoint == scene.viewpoint and user.window.document.history.undo_name == "Move Label"


def test_during_a_drag_labels_keep_their_side_but_never_a_place_on_a_boundary(user):
    user.show(random_scene(3, 3, 20))
    user.window.editing.set(snap=False)
    mean = user.pixel(user.scene.analysis.classifier.means[0])
    goal = user.pixel(user.scene.analysis.classifier.means[1])
    offset = place_of(user, "mean 1") - mean
    user.press(mean)
    user.move(mean + QPoint(6, 0))
    assert (place_of(user, "mean 1") - mean - QPoint(6, 0) - offset).manhattanLength() <= 1
    for share in (0.2, 0.4, 0.6, 0.8):
        user.move(mean + (goal - mean) * share)
        assert place_of(user, "mean 1") and not list(faults_of(user.canvas.figure))
    user.release(goal)
