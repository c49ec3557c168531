"""A table joins the open work, and several files make one table."""

import pytest
from PySide6.QtCore import QMimeData, QPoint, Qt, QUrl
from PySide6.QtGui import QDragEnterEvent, QDropEvent
from PySide6.QtWidgets import QApplication, QFileDialog

from gdgui.cli.dispatch import main
from gdgui.cli.startup import open_first_work
from gdgui.io.decks.deck import write_deck
from gdgui.ui.dialogs.importing import ImportDialog
from tests.scenes import worked_example
from tests.ui.asking import awaited, choose


@pytest.fixture
def paths(tmp_path):
    (tmp_path / "cats.csv").write_text("u,v\n1.5,2.5\n2.5,1.25\n0.5,3.5\n")
    (tmp_path / "dogs.csv").write_text("u,v\n7.5,8.5\n9.5,6.25\n")
    return [tmp_path / "cats.csv", tmp_path / "dogs.csv"]


def confirm(user):
    user.push(awaited(user, ImportDialog).confirm)


def sizes(user):
    return {each.name: len(each.points) for each in user.scene.problem.classes}


def test_a_table_becomes_a_scene_of_the_open_deck(user, paths, tmp_path):
    write_deck(path := tmp_path / "deck.gdeck", (worked_example(), worked_example(case=1)))
    user.window.opener.open(path)
    document = user.window.document
    first, last = document.deck
    user.window.opener.open(paths[0])
    confirm(user)
    assert document.deck == (first, user.scene, last) and user.scene.problem.features == ("u", "v")
    assert document.path == path and document.modified
    user.run("undo")
    assert document.deck == (first, last) and not document.modified


def test_a_table_replaces_an_untouched_canvas(user, paths):
    user.window.opener.open(paths[0])
    confirm(user)
    document = user.window.document
    assert len(document.deck) == 1 and document.title == "cats.csv" and not document.modified


def test_several_chosen_files_are_one_class_each(user, paths):
    user.run("open")
    chooser = awaited(user, QFileDialog)
    chooser.setDirectory(str(paths[0].parent))
    choose(user, '"cats.csv" "dogs.csv"')
    confirm(user)
    assert sizes(user) == {"cats": 3, "dogs": 2} and user.window.document.title == "cats + dogs"


def test_several_dropped_files_are_one_class_each(user, paths):
    data = QMimeData()
    data.setUrls([QUrl.fromLocalFile(path) for path in paths])
    for kind in (QDragEnterEvent, QDropEvent):
        how = Qt.DropAction.CopyAction, data, Qt.MouseButton.LeftButton, Qt.KeyboardModifier.NoModifier
        QApplication.sendEvent(user.window, kind(QPoint(500, 300), *how))
    confirm(user)
    assert sizes(user) == {"cats": 3, "dogs": 2}


def test_several_files_named_at_start_are_one_class_each(user, paths, monkeypatch):
    monkeypatch.setattr("gdgui.cli.linux.check_window", lambda: None)
    monkeypatch.setattr("gdgui.cli.startup.run", lambda options: open_first_work(user.window, options))
    main([str(path) for path in paths])
    assert sizes(user) == {"cats": 3, "dogs": 2} and user.window.document.path is None
