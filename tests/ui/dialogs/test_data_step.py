"""A step that changes the data, made with the mouse in the step editor's preview."""

from dataclasses import replace

import numpy as np
import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest

from gdengine.problem.data_change import ClassChange, Move
from gdgui.explain.slide_steps import concluded
from gdgui.model import edits
from gdgui.model.origin import Origin
from gdgui.model.scene import Step
from gdgui.ui.canvas.tools.grabs import handle_pixels
from tests.scenes import given_scene, worked_example
from tests.ui.dialogs.test_steps import add, close, open_dialog
from tests.ui.user import LEFT

NONE = ClassChange()


def pixel(dialog, *place):
    return QPoint(*dialog.preview.canvas.plots()[0].to_pixels(np.array([place], float))[0].round().astype(int))


def drag(dialog, start, end):
    surface = dialog.preview.canvas.viewport()
    QTest.mousePress(surface, LEFT, pos=start)
    QTest.mouseMove(surface, end)
    QTest.mouseRelease(surface, LEFT, pos=end)


def click(dialog, button, *place):
    QTest.mouseClick(dialog.preview.canvas.viewport(), button, pos=pixel(dialog, *place))


@pytest.mark.parametrize("origin", [None, Origin("class")])
def test_points_are_added_moved_and_removed_in_the_preview(window, user, origin):
    scene = replace(worked_example(), origin=origin)
    dialog = open_dialog(user, scene)
    field = add(dialog, "data")
    assert dialog.steps.list.currentItem().text().endswith("nothing yet")
    drag(dialog, pixel(dialog, 3, 8), pixel(dialog, 6, 8))
    click(dialog, Qt.MouseButton.RightButton, 2, 6)
    QTest.keyClick(field.classes, Qt.Key.Key_Down)
    click(dialog, LEFT, 8, 2)
    assert dialog.steps.list.currentItem().text().endswith("1 point added, 1 point moved, 1 point removed")
    close(user, dialog)
    first = ClassChange(moved=(Move((3, 8), (6, 8)),), removed=((2, 6),))
    assert user.scene.steps == (Step(data=(first, ClassChange(added=((8, 2),)))),)
    assert user.scene.problem == scene.problem


def test_a_mean_and_a_covariance_are_dragged_in_the_preview(window, user):
    dialog = open_dialog(user, given_scene(([0, 0], [[2, 0], [0, 1]]), ([4, 0], np.eye(2))))
    field = add(dialog, "data")
    drag(dialog, pixel(dialog, 4, 0), pixel(dialog, 3, 1))
    assert dialog.scene.steps[0].data == (NONE, ClassChange(mean=(3, 1)))
    user.push(field.again)
    assert dialog.scene.steps[0].data == (NONE, NONE)
    handle = handle_pixels(dialog.preview.canvas.plots()[0], 0)[0]
    drag(dialog, QPoint(*handle.round().astype(int)), pixel(dialog, 1.5, 1.5))
    close(user, dialog)
    assert user.scene.steps[0].data[0].mean == ()
    assert concluded(user.scene).analysis.members[0].own.covariance[0, 1] > 1


def test_on_fishers_axes_the_field_says_why_it_cannot_be_edited(window, user):
    dialog = open_dialog(user, edits.show_fisher_axes(worked_example(), 2))
    assert not add(dialog, "data").is_editable
    assert dialog.preview.currentWidget() is dialog.preview.slide
    close(user, dialog)
