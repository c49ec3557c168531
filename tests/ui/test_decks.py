from dataclasses import replace

import pytest
from PySide6.QtCore import QPoint, QSize, Qt
from PySide6.QtTest import QTest

from gdgui.base.assets import RESOURCES
from gdgui.explain.slide_steps import concluded
from gdgui.io.decks.deck import read_deck
from gdgui.io.decks.limits import MAX_SCENES
from gdgui.model import edits
from gdgui.model.scene import blank_scene, new_key
from gdgui.render.style import LIGHT
from gdgui.session import arranging
from gdgui.ui.widgets.thumbnails import thumbnail
from tests.scenes import FIRST, worked_example
from tests.ui.user import LEFT, PLAIN

SHIFT, CONTROL = Qt.KeyboardModifier.ShiftModifier, Qt.KeyboardModifier.ControlModifier


def titled(*titles):
    return [replace(worked_example(), title=title, key=new_key()) for title in titles]


def titles(window):
    return "".join(scene.title for scene in window.document.deck)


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


def click(window, row, modifier=Qt.KeyboardModifier.NoModifier):
    scenes = window.strip.scenes
    QTest.mouseClick(scenes.viewport(), LEFT, modifier, scenes.visualItemRect(scenes.item(row)).center())


def selected(window):
    return "".join(scene.title for scene in arranging.selected(window.editing))


def test_scenes_are_selected_by_mouse_and_by_keys(window, user):
    user.show(*titled(*"ABCDE"))
    seen = []
    for row, modifier in ((1, PLAIN), (3, SHIFT), (0, SHIFT), (4, CONTROL), (4, CONTROL), (0, PLAIN)):
        click(window, row, modifier)
        seen.append(selected(window))
    window.strip.scenes.setFocus()
    for keys in ("Right", "Shift+Right", "Shift+End", "PgUp", "Home"):
        user.keys(keys)
        seen.append(selected(window))
    assert seen == ["B", "BCD", "AB", "ABE", "AB", "A", "B", "BC", "BCDE", "BCDE", "A"]
    assert not window.document.modified


@pytest.mark.parametrize(
    ("keys", "order"),
    [("Del", "ACE"), ("Ctrl+D", "ABCDBDE"), ("Ctrl+Shift+PgUp", "BDACE"), ("Ctrl+Shift+PgDown", "ACEBD")],
)
def test_several_scenes_change_in_one_undo_step(window, user, keys, order):
    user.show(*titled(*"ABCDE"))
    click(window, 1)
    click(window, 3, CONTROL)
    user.keys(keys)
    assert titles(window) == order == "".join({scene.key: scene.title for scene in window.document.deck}.values())
    user.keys("Ctrl+Z")
    assert titles(window) == "ABCDE" and not window.document.history.undo_name


def test_several_scenes_are_dragged_together(window, user):
    user.show(*titled(*"ABCDE"))
    click(window, 2, CONTROL)
    scenes = window.strip.scenes
    start, end = (scenes.visualItemRect(scenes.item(row)).center() for row in (0, 3))
    QTest.mousePress(scenes.viewport(), LEFT, pos=start)
    QTest.mouseMove(scenes.viewport(), end + QPoint(30, 0))
    QTest.mouseRelease(scenes.viewport(), LEFT, pos=end + QPoint(30, 0))
    assert (titles(window), selected(window), user.scene.title) == ("BDACE", "AC", "A")


def test_the_delete_key_takes_neither_the_one_scene_on_show_nor_all(window, user):
    user.show(*titled(*"AB"))
    user.keys("Del")
    click(window, 1, SHIFT)
    user.keys("Del")
    assert titles(window) == "AB"


def test_copied_scenes_are_pasted_into_another_deck_in_its_notation(window, user):
    user.show(*(replace(scene, notes="Ask.", math=False) for scene in titled(*"ABC")))
    click(window, 1, SHIFT)
    user.keys("Ctrl+C")
    user.show(*(edits.with_notation(scene, "bishop") for scene in titled(*"XY")))
    user.keys("Ctrl+V")
    assert (titles(window), selected(window)) == ("XABY", "AB")
    assert (user.scene.notes, user.scene.math, user.points(0)) == ("Ask.", False, FIRST)
    assert user.scene.problem.notation == "bishop"
    user.show(blank_scene())
    user.keys("Ctrl+V")
    assert titles(window) == "AB" and len(window.document.deck) == 2


def test_a_full_deck_takes_no_more(window, user, qtbot):
    user.show(*(blank_scene() for _ in range(MAX_SCENES - 1)))
    click(window, 1, SHIFT)
    with qtbot.waitSignal(window.editing.said) as said:
        user.keys("Ctrl+D")
    assert str(MAX_SCENES) in said.args[0] and not window.document.modified


def test_a_table_never_fills_a_slide_of_text(window, user):
    user.show(replace(blank_scene(), text="Hello"))
    arranging.take_scene(window.editing, "Import", worked_example())
    assert [scene.text for scene in window.document.deck] == ["Hello", ""]


def test_thumbnails_of_three_features_have_no_text_in_their_corner(prepared_app):
    scenes = [each for each in read_deck(RESOURCES / "lecture.gdeck") if each.problem.dimension == 3]
    assert len(scenes) > 5
    for scene in scenes:
        picture = thumbnail(concluded(scene), QSize(252, 162), LIGHT, 1)
        assert {picture.pixelColor(x, y).name() for x in range(40) for y in range(30)} == {LIGHT.paper}, scene.title
