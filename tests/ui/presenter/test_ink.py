"""Ink and the toolbar that offers it."""

from dataclasses import replace

import pytest
from PySide6.QtCore import QPoint
from PySide6.QtTest import QTest

from gdengine.projection import Columns
from gdgui.io.decks.deck import read_deck, write_deck
from gdgui.model.scene import Step
from tests.scenes import FIRST, worked_example
from tests.ui.asking import answer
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
    assert lecturer.scene.ink[0].points[-1] == pytest.approx(STROKE[-1], abs=0.1) and not lecturer.window.departed
    lecturer.keys("Shift+E")
    lecturer.drag((3, 9), (3, 8), (3, 7))
    for key, count in (("O", 1), ("Shift+Del", 0), ("Ctrl+Z", 1), ("Ctrl+Z", 2)):
        lecturer.keys(key)
        assert len(lecturer.scene.ink) == count
    lecturer.keys("Esc")
    assert lecturer.window.isVisible() and lecturer.window.editing.tool == "probe"


def test_ink_waits_on_its_slide_is_asked_about_and_is_saved_on_request(user, tmp_path):
    lecturer = write(user, worked_example(), worked_example(case=1))
    lecturer.keys("Right")
    assert not lecturer.scene.ink
    lecturer.keys("Left", "Esc")
    (stroke,) = lecturer.scene.ink
    lecturer.leave()
    assert inks(user) == [0, 0]
    user.run("new")
    answer(user, "Keep")
    answer(user, "Cancel")
    write_deck(tmp_path / "inked.gdeck", user.window.document.deck)
    saved = read_deck(tmp_path / "inked.gdeck")[0]
    assert saved.ink == (stroke,) and "ink" in saved.layers


def test_the_ink_can_be_kept_without_the_other_edits(user):
    lecturer = write(user, worked_example())
    lecturer.keys("P")
    lecturer.click((7, -3))
    lecturer.leave()
    user.run("keep_ink")
    assert inks(user) == [1] and user.points(0) == FIRST
    lecturer = Lecturer(user)
    assert len(lecturer.scene.ink) == 1 and lecturer.points(0)[-1] == [7, -3]
    lecturer.leave()
    user.run("keep_edits")
    assert inks(user) == [1] and user.points(0)[-1] == [7, -3]


@pytest.mark.parametrize("by", ["step", "menu"])
def test_ink_outlives_a_change_of_features(user, by):
    lecturer = write(user, replace(worked_example(), steps=(Step(projection=Columns((1,))),)))
    lecturer.step() if by == "step" else lecturer.choose("dimension_1")
    assert not lecturer.scene.ink
    lecturer.keys("Shift+Esc")
    user.run("keep_edits")
    assert [scene.problem.dimension for scene in user.window.document.deck if scene.ink] == [2]


@pytest.mark.parametrize("then", [(), ("Left",), ("Home",)])
def test_ink_on_features_that_a_step_shows_is_kept_on_those(user, then):
    swapped = Columns((1, 0))
    lecturer = Lecturer(user, replace(worked_example(), steps=(Step(projection=swapped),)))
    lecturer.step()
    lecturer.keys("I")
    lecturer.drag(*STROKE)
    lecturer.keys(*then, "Shift+Esc")
    user.run("keep_ink")
    written, inked = user.window.document.deck
    assert written.steps and not written.ink and inked.ink and inked.problem.projection == swapped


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
    for name in ("pen", "next"):
        button = toolbar.buttons[name]
        tap(button.mapTo(presenter, button.rect().center()))
    assert presenter.editing.tool == "pen" and toolbar.buttons["pen"].isChecked() and lecturer.place == (1, 0)
    toolbar.hide()
    tap(QPoint(400, 300))  # with the pen, the canvas keeps a touch to itself
    assert toolbar.isVisible()
    QTest.mousePress(presenter.windowHandle(), LEFT, pos=QPoint(500, 400))
    assert not toolbar.isVisible()
    toolbar.idle.setInterval(10)
    QTest.mouseRelease(presenter.windowHandle(), LEFT, pos=QPoint(500, 400))
    assert toolbar.isVisible()
    qtbot.waitUntil(toolbar.isHidden)


def test_undoing_a_change_of_features_leaves_one_copy_of_the_ink(user):
    lecturer = write(user, worked_example())
    lecturer.choose("dimension_1")
    lecturer.keys("Ctrl+Z", "Shift+Esc")
    user.run("keep_edits")
    assert inks(user) == [1]


def test_the_main_window_mentions_the_ink_on_whichever_scene_the_talk_ends(user):
    write(user, worked_example(), worked_example(case=1)).keys("End", "Shift+Esc")
    assert user.window.message.isVisible() and "your ink" in user.window.message.text()
