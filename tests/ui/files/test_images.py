"""Pasting, dropping, describing and removing a picture, and typing emphasis."""

from dataclasses import replace

import pytest
from PySide6.QtCore import QMimeData, QPoint, Qt, QUrl
from PySide6.QtGui import QDragEnterEvent, QDropEvent, QImage
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from gdgui.model.scene import NO_WORDS, blank_scene
from gdgui.ui.widgets.images import reader_of
from tests.images import FLAG_SVG, flag, picture_slide
from tests.scenes import worked_example
from tests.ui.asking import answer, choose
from tests.ui.dialogs.test_steps import close, open_dialog
from tests.ui.user import LEFT, PLAIN

WORDS = replace(blank_scene(), text="Words")


@pytest.fixture
def photo(tmp_path):
    (path := tmp_path / "photo.JPG").write_bytes(flag("jpeg", (60, 30)))
    return path


def drop(user, target, path):
    content = QMimeData()
    content.setUrls([QUrl.fromLocalFile(path)])
    for kind in (QDragEnterEvent, QDropEvent):
        QApplication.sendEvent(target, kind(QPoint(9, 9), Qt.DropAction.CopyAction, content, LEFT, PLAIN))
    user.settle()


def await_size(user, size):
    user.qtbot.waitUntil(lambda: bool(user.scene.image) and user.scene.image.size == size, timeout=30_000)


def test_paste_replace_and_remove_are_each_undone(user, photo):
    user.show(WORDS)
    QApplication.clipboard().setImage(QImage.fromData(flag()))
    user.keys("Ctrl+V")
    await_size(user, (80, 40))
    pasted = user.scene
    drop(user, user.window, photo)
    await_size(user, (60, 30))
    dropped = user.scene
    user.push(user.window.text_slide.remove)
    assert user.scene == WORDS
    for earlier in (dropped, pasted, WORDS):
        user.run("undo")
        assert user.window.document.deck == (earlier,)


def test_after_a_figure_a_picture_gets_a_slide_of_its_own(user):
    user.show(figure := worked_example())
    QApplication.clipboard().setText(FLAG_SVG.decode())
    user.keys("Ctrl+V")
    await_size(user, (2560, 1280))
    assert user.window.document.deck[0] == figure and user.scene.text == NO_WORDS


def test_a_spreadsheets_cells_are_no_picture(qapp):
    content = QMimeData()
    content.setImageData(QImage.fromData(flag()))
    assert reader_of(content)
    content.setText("1\t2")
    assert not reader_of(content)


def test_a_refused_picture_leaves_the_old_one(user, photo):
    user.show(slide := picture_slide())
    photo.write_bytes(b"no picture")
    user.push(user.window.text_slide.choose)
    choose(user, photo)
    assert "must be a PNG" in answer(user, "OK") and user.scene == slide


def test_a_new_title_slide_with_a_described_picture(user, photo):
    dialog = open_dialog(user, command="add_text")
    drop(user, dialog.words.text.viewport(), photo)
    user.qtbot.waitUntil(dialog.words.description.isEnabled)
    QTest.keyClicks(dialog.words.description, "A flag")
    user.push(dialog.words.title_slide)
    close(user, dialog)
    assert (user.scene.image.description, user.scene.title_slide, user.scene.text) == ("A flag", True, NO_WORDS)


@pytest.mark.parametrize(("old", "typed", "emphasis"), [("a", "*b* ", True), ("*a*", "b ", False), ("a", "2*3", False)])
def test_only_new_asterisks_become_emphasis(user, old, typed, emphasis):
    dialog = open_dialog(user, replace(WORDS, text=old))
    assert dialog.words.emphasis.isVisible() == ("*" in old)
    QTest.keyClicks(dialog.words.text, typed)
    close(user, dialog)
    assert (user.scene.text, user.scene.emphasis) == (typed + old, emphasis)
