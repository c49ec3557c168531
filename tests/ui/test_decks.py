from dataclasses import replace

import pytest
from PySide6.QtCore import QPoint
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QDialogButtonBox

from gdgui.explain.slide_steps import concluded
from gdgui.model import edits
from gdgui.model.scene import Step, new_key
from gdgui.ui.dialogs.caption import CaptionDialog
from scripts.lecture import LECTURE
from tests.scenes import worked_example
from tests.ui.user import LEFT


def titled(*titles):
    return [replace(worked_example(), title=title, key=new_key()) for title in titles]


def titles(window):
    return "".join(scene.title for scene in window.document.deck)


def open_dialog(user):
    user.run("caption")
    return user.window.findChild(CaptionDialog)


def accept(user, dialog):
    user.push(dialog.findChild(QDialogButtonBox).button(QDialogButtonBox.StandardButton.Ok))


def test_the_strip_shows_only_what_a_deck_has(window, user):
    assert not window.strip.isVisible()
    user.show(replace(worked_example(), title="<b>A & B</b>", caption="Why?"))
    assert window.strip.title.text() == "<b>A & B</b>" and window.strip.caption.isVisible()
    assert not window.strip.scenes.isVisible()
    user.keys("Ctrl+D")
    assert window.strip.scenes.isVisible() and window.strip.scenes.currentRow() == 1


def test_arranging_scenes_is_undoable_step_by_step(window, user):
    user.show(*titled(*"ABC"))
    states = [titles(window)]
    for name in ("duplicate_scene", "scene_later", "scene_later", "previous_scene", "delete_scene", "scene_earlier"):
        user.run(name)
        states.append(titles(window))
    assert states == ["ABC", "AABC", "ABAC", "ABCA", "ABCA", "ABA", "AAB"]
    assert len({scene.key for scene in window.document.deck}) == 3
    user.run("add_scene")
    assert window.document.index == 2 and not user.scene.analysis.members
    user.keys(*["Ctrl+Z"] * 6)
    assert titles(window) == "ABC" and not window.document.modified


def test_half_typed_text_stays_with_its_scene_when_a_thumbnail_is_clicked(window, user):
    user.show(*titled(*"AB"))
    field, scenes = window.classes.rows[0].prior.field, window.strip.scenes
    field.setFocus()
    field.selectAll()
    QTest.keyClicks(field, "0.9")
    QTest.mouseClick(scenes.viewport(), LEFT, pos=scenes.visualItemRect(scenes.item(1)).center())
    assert user.scene.title == "B" and field.text() == "0.5"
    assert [scene.analysis.priors[0] for scene in window.document.deck] == pytest.approx([0.9, 0.5])


def test_a_thumbnail_is_clicked_to_show_and_dragged_to_move(window, user):
    user.show(*titled(*"ABCD"))
    scenes = window.strip.scenes
    centres = [scenes.visualItemRect(scenes.item(row)).center() for row in range(4)]
    QTest.mouseClick(scenes.viewport(), LEFT, pos=centres[2])
    assert user.scene.title == "C" and not window.document.modified
    QTest.mousePress(scenes.viewport(), LEFT, pos=centres[0])
    QTest.mouseMove(scenes.viewport(), centres[2] + QPoint(30, 0))
    QTest.mouseRelease(scenes.viewport(), LEFT, pos=centres[2] + QPoint(30, 0))
    assert titles(window) == "BCAD" and user.scene.title == "A"


def test_thumbnails_are_made_only_in_sight_and_not_during_a_drag(window, user, qtbot):
    user.show(*titled(*"ABCDEFGHIJKLMNOP"))
    pictures, key = lambda: window.strip.scenes.pictures, user.scene.key
    qtbot.waitUntil(lambda: len(pictures()) > 4)
    before = pictures()[key][1]
    user.press((2, 6))
    user.move((0, 3))
    qtbot.wait(200)
    assert pictures()[key][1] is before and len(pictures()) < 9
    user.release((0, 3))
    qtbot.waitUntil(lambda: pictures()[key][1] != before)


def test_the_dialog_sets_words_reveals_and_a_sweep_in_one_edit(window, user):
    user.show(worked_example())
    dialog = open_dialog(user)
    for field, text in ((dialog.title, "Mine"), (dialog.formula, r"w^T x"), (dialog.sweep, "0,9")):
        QTest.keyClicks(field, text)
    for name in ("boundaries", "means"):
        user.push(dialog.reveals[name])
    QTest.keyClicks(dialog.aside, "A slider")
    accept(user, dialog)
    scene = user.scene
    assert (scene.title, scene.formula, scene.aside) == ("Mine", "w^T x", "priors")
    assert scene.steps[:2] == (Step(reveal=("means",)), Step(reveal=("boundaries",)))
    assert scene.steps[2].priors == pytest.approx((0.9, 0.1))
    window.document.undo()
    assert not window.document.modified


def test_the_sweep_reads_back_as_typed_beside_an_empty_class(user):
    user.show(edits.add_class(worked_example()))
    dialog = open_dialog(user)
    QTest.keyClicks(dialog.sweep, "0.9")
    accept(user, dialog)
    dialog = open_dialog(user)
    shown = dialog.sweep.text()
    user.push(dialog.reveals["means"])
    accept(user, dialog)
    assert shown == "0.9" and concluded(user.scene).analysis.priors == pytest.approx((0.9, 0.1))


@pytest.mark.parametrize(("field", "text", "cause"), [("formula", r"\nosuch", "nosuch"), ("sweep", "2", "between")])
def test_the_dialog_names_a_mistake_and_stays_open(window, user, field, text, cause):
    user.show(worked_example())
    dialog = open_dialog(user)
    QTest.keyClicks(getattr(dialog, field), text)
    accept(user, dialog)
    assert dialog.isVisible() and cause in dialog.fault.text() and not window.document.modified
    dialog.reject()


def test_retitling_a_scene_of_the_lecture_keeps_its_steps(user):
    user.show(LECTURE["boundary 2"])
    dialog = open_dialog(user)
    dialog.title.setText("Slant")
    accept(user, dialog)
    assert user.scene == replace(LECTURE["boundary 2"], title="Slant")
