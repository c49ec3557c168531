"""Ink and the toolbar that offers it."""

from dataclasses import replace

import pytest
from PySide6.QtCore import QPoint
from PySide6.QtTest import QTest

from gdengine.core.projection import Columns, FisherAxes
from gdgui.io.decks.deck import read_deck, write_deck
from gdgui.model.scene import Step
from tests.scenes import FIRST, worked_example
from tests.ui.presenter.lecturer import Lecturer
from tests.ui.user import LEFT

STROKE = (0, 0), (3, 2), (6, 5)


def write(user, *scenes):
    lecturer = Lecturer(user, *scenes)
    lecturer.keys("I")
    lecturer.drag(*STROKE)
    return lecturer


def inks(user):
    return [len(scene.ink) for scene in user.window.document.deck]


def test_ink_is_written_erased_cleared_and_undone_by_keys(user):
    lecturer = write(user, worked_example())
    lecturer.keys("U")
    lecturer.drag((0, 8), (6, 8))
    assert [stroke.kind for stroke in lecturer.scene.ink] == ["pen", "highlighter"]
    assert lecturer.scene.ink[0].points[-1] == pytest.approx(STROKE[-1], abs=0.1) and not lecturer.presentation.departed
    lecturer.keys("Shift+E")
    lecturer.drag((3, 9), (3, 8), (3, 7))
    for key, count in (("O", 1), ("Shift+Del", 0), ("Ctrl+Z", 1), ("Ctrl+Z", 2)):
        lecturer.keys(key)
        assert len(lecturer.scene.ink) == count
    lecturer.keys("Esc")
    assert lecturer.window.isVisible() and lecturer.window.editing.tool == "probe"


def test_ink_stays_on_its_slide_and_is_saved(user, tmp_path):
    lecturer = write(user, worked_example(), worked_example(case=1))
    lecturer.keys("Right")
    assert not lecturer.scene.ink
    lecturer.keys("Left")
    (stroke,) = lecturer.scene.ink
    write_deck(tmp_path / "inked.gdeck", user.window.document.deck)
    saved = read_deck(tmp_path / "inked.gdeck")[0]
    assert saved.ink == (stroke,) and "ink" in saved.layers


def test_reset_leaves_the_ink_until_it_is_all_that_is_left(user):
    lecturer = write(user, scene := worked_example())
    lecturer.keys("P")
    lecturer.click((7, -3))
    lecturer.keys("Shift+R")
    assert inks(user) == [1] and user.points(0) == FIRST and "ink stays" in lecturer.window.message.text()
    lecturer.keys("Shift+R")
    assert user.scene == scene and not user.window.document.changed_while_presenting


@pytest.mark.parametrize("shown", [Columns((1, 0)), Columns((1,)), FisherAxes((0, 1), 1)])
def test_ink_returns_with_the_features_that_a_step_shows(user, shown):
    lecturer = write(user, replace(worked_example(), steps=(Step(projection=shown),)))
    first = lecturer.scene.ink
    lecturer.step()
    assert not lecturer.scene.ink
    lecturer.drag(QPoint(300, 200), QPoint(400, 300))
    second = lecturer.scene.ink
    lecturer.keys("Left")
    assert lecturer.scene.ink == first != second and lecturer.scene.problem.projection == Columns((0, 1))
    lecturer.step()
    assert lecturer.scene.ink == second and len(second) == 1


def test_the_toolbar_appears_for_a_finger_covers_no_data_and_hides_again(user, qtbot):
    lecturer = Lecturer(user, worked_example(), worked_example(case=1))
    presenter, toolbar, finger = lecturer.window, lecturer.window.toolbar, QTest.createTouchDevice()

    def tap(at):
        QTest.touchEvent(presenter.windowHandle(), finger).press(0, at).commit()
        QTest.touchEvent(presenter.windowHandle(), finger).release(0, at).commit()
        lecturer.settle()

    assert not toolbar.isVisible()
    tap(QPoint(700, 20))
    assert toolbar.isVisible() and not toolbar.geometry().intersects(presenter.stage.geometry())
    for name in ("tool_pen", "next_step"):
        button = toolbar.buttons[name]
        tap(button.mapTo(presenter, button.rect().center()))
    assert presenter.editing.tool == "pen" and toolbar.buttons["tool_pen"].isChecked() and lecturer.place == (1, 0)
    toolbar.hide()
    tap(QPoint(400, 300))  # with the pen, the canvas keeps a touch to itself
    assert toolbar.isVisible()
    QTest.mousePress(presenter.windowHandle(), LEFT, pos=QPoint(500, 400))
    assert not toolbar.isVisible()
    QTest.mouseRelease(presenter.windowHandle(), LEFT, pos=QPoint(500, 400))
    assert toolbar.isVisible()
    toolbar.idle.setInterval(10)
    qtbot.waitUntil(toolbar.isHidden)
