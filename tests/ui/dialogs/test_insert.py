from dataclasses import replace

from PySide6.QtTest import QTest

from gdgui.io.decks.deck import read_deck, write_deck
from gdgui.io.lectures import LECTURES
from gdgui.ui.dialogs.insert import InsertDialog
from tests.scenes import worked_example
from tests.ui.asking import answer, awaited, choose
from tests.ui.user import LEFT


def open_dialog(user):
    user.run("insert_scenes")
    return awaited(user, InsertDialog)


def test_clicked_scenes_of_a_lecture_follow_the_one_on_show_in_their_order(window, user, qtbot):
    user.show(replace(worked_example(), title="A"), replace(worked_example(), title="B"))
    dialog, lecture = open_dialog(user), read_deck(LECTURES[0].path)
    gallery = dialog.gallery
    assert not dialog.insert.isEnabled()
    qtbot.waitUntil(lambda: gallery.key(0) in gallery.pictures)
    assert gallery.key(len(lecture) - 1) not in gallery.pictures
    for place in (4, 1):
        QTest.mouseClick(gallery.viewport(), LEFT, pos=gallery.visualItemRect(gallery.item(place)).center())
    user.push(dialog.insert)
    assert [scene.title for scene in window.document.deck] == ["A", lecture[1].title, lecture[4].title, "B"]
    window.document.undo()
    assert not window.document.modified


def test_another_deck_is_offered_and_a_damaged_one_is_named(window, user, tmp_path):
    write_deck(tmp_path / "mine.gdeck", (replace(worked_example(), title="A"), replace(worked_example(), text="B")))
    (tmp_path / "cut.gdeck").write_text("{")
    dialog = open_dialog(user)
    for name in ("mine.gdeck", "cut.gdeck"):
        user.push(dialog.browse)
        choose(user, tmp_path / name)
    assert "cut.gdeck" in answer(user, "OK") and dialog.source.currentText() == "mine.gdeck"
    user.push(dialog.everything)
    user.push(dialog.insert)
    assert [scene.title + scene.text for scene in window.document.deck] == ["A", "B"]
