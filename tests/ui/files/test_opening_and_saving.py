import os
import shutil
import sys
import threading

import pytest
from PySide6.QtCore import QMimeData, QPoint, Qt, QUrl
from PySide6.QtGui import QDragEnterEvent, QDropEvent
from PySide6.QtWidgets import QApplication, QFileDialog, QMessageBox

from gdengine.cancellation import Cancelled
from gdgui.base.assets import RESOURCES
from gdgui.io.decks.deck import read_deck, write_deck
from gdgui.session.recent import recent_files
from gdgui.ui.application import FailureReporter
from gdgui.ui.dialogs.importing import ImportDialog
from gdgui.ui.widgets import job
from tests.scenes import FIRST, worked_example
from tests.ui.asking import answer, awaited, choose, export_table, visible


@pytest.fixture
def deck(tmp_path):
    write_deck(tmp_path / "old.gdeck", (worked_example(),))
    return tmp_path / "old.gdeck"


def saved_points(path):
    return read_deck(path)[0].problem.classes[0].points.values.tolist()


def choose_from(user, menu, position):
    menu = user.window.commands.menus[menu]
    menu.aboutToShow.emit()
    menu.actions()[position].trigger()


def test_work_is_saved_and_opened_again_from_the_recent_files(user, tmp_path):
    user.click((2, 6))
    user.keys("Ctrl+S")
    choose(user, tmp_path / "a&b")
    user.click((3, 4))
    user.keys("Ctrl+S", "Ctrl+N")
    assert user.points(0) == [] and recent_files() == [tmp_path / "a&b.gdeck"]
    choose_from(user, "recent", 0)
    assert user.points(0) == [[2, 6], [3, 4]] and not user.window.isWindowModified()


def test_an_added_suffix_overwrites_nothing_unasked(user, deck):
    user.run("save_as")
    choose(user, deck.with_suffix(""))
    assert "already exists" in answer(user, "Cancel")
    assert saved_points(deck) == FIRST


def test_unsaved_changes_are_asked_about(user, deck):
    user.window.opener.open(deck)
    user.click((2, 2))
    assert not user.window.close()
    answer(user, "Cancel")
    deck.chmod(0o444)
    user.run("new")
    answer(user, "Save")
    assert "read-only" in answer(user, "OK")
    assert len(user.points(0)) == 5 and user.window.isVisible()
    deck.chmod(0o644)
    user.run("quit")
    answer(user, "Save")
    assert len(saved_points(deck)) == 5 and not user.window.isVisible()


def test_an_example_replaces_work_that_is_discarded(user):
    user.click((2, 2))
    choose_from(user, "examples", 0)
    answer(user, "Discard")
    assert user.points(0) == FIRST and user.window.document.path is None


def test_a_bad_file_leaves_the_work(user, tmp_path):
    user.click((2, 2))
    (tmp_path / "bad.gdeck").write_text('{"format": 1, "sce')
    user.keys("Ctrl+O")
    choose(user, tmp_path / "bad.gdeck")
    assert "cut short" in answer(user, "OK")
    assert user.points(0) == [[2, 2]]


def test_a_built_in_deck_is_never_written_over(user, deck, monkeypatch):
    monkeypatch.setattr("gdgui.base.assets.RESOURCES", deck.parent)
    user.window.opener.open(deck)
    user.run("save")
    choose(user, deck.with_name("other.gdeck"))
    assert "own files" in answer(user, "OK")


def test_a_dropped_table_is_previewed_and_save_asks_for_another_file(user, tmp_path):
    table = shutil.copy(RESOURCES / "examples" / "iris.csv", tmp_path)
    data = QMimeData()
    data.setUrls([QUrl.fromLocalFile(table)])
    for kind in (QDragEnterEvent, QDropEvent):
        how = Qt.DropAction.CopyAction, data, Qt.MouseButton.LeftButton, Qt.KeyboardModifier.NoModifier
        QApplication.sendEvent(user.window, kind(QPoint(500, 300), *how))
    dialog = awaited(user, ImportDialog)
    assert "setosa\xa0(50)" in dialog.summary.text()
    dialog.label.activated.emit(1)
    assert "more than 20 classes" in dialog.reason.text() and not dialog.confirm.isEnabled()
    dialog.label.activated.emit(5)
    dialog.features.item(1).setCheckState(Qt.CheckState.Unchecked)
    user.push(dialog.confirm)
    problem = user.scene.problem
    assert problem.features == (
        "sepal length (cm)",
        "petal length (cm)",
        "petal width (cm)",
    ) and problem.projection.columns == (0, 1)
    user.run("save")
    chooser = awaited(user, QFileDialog)
    assert chooser.selectedFiles()[0].endswith("iris.gdeck")
    chooser.reject()


def test_another_sheet_can_be_chosen(user, tmp_path):
    import openpyxl

    book = openpyxl.Workbook()
    book.active.append([1, 2, "a"])
    book.create_sheet("notes").append(["words"])
    second = book.create_sheet("more")
    for line in (["u", "v", "class"], [3, 4, "b"], [5, None, "b"]):
        second.append(line)
    book.save(tmp_path / "book.xlsx")
    user.window.opener.open(tmp_path / "book.xlsx")
    dialog = awaited(user, ImportDialog)
    dialog.sheet.activated.emit(1)
    assert dialog.reason.isVisible() and not dialog.confirm.isEnabled()
    dialog.sheet.activated.emit(2)
    assert "1 row lacks" in dialog.summary.text()
    user.push(dialog.confirm)
    assert user.scene.problem.features == ("u", "v")


def test_points_are_exported(user, tmp_path):
    user.click((2, 6))
    export_table(user, "points", tmp_path / "out")
    assert (tmp_path / "out.csv").read_text("utf-8-sig") == "x1,x2,class\n2.0,6.0,ω1\n"


def test_long_work_can_be_cancelled(user, monkeypatch):
    monkeypatch.setattr(job, "UNNOTICED", 0)
    stopped, results = threading.Event(), []

    def work(progress):
        try:
            while not stopped.wait(0.01):
                progress(0.5)
        except Cancelled:
            stopped.set()

    user.push(job.Job(user.window, "Reading", work, results.append).stop)
    assert stopped.wait(10)
    user.settle()
    assert not results and not visible(job.Job)


def test_a_failure_to_paint_is_reported_once_and_the_work_can_be_saved(user, tmp_path, monkeypatch):
    user.click((2, 6))
    monkeypatch.setattr(sys, "excepthook", sys.excepthook)
    monkeypatch.setattr(threading, "excepthook", threading.excepthook)
    monkeypatch.setattr("gdgui.ui.application._QUIET", 0)
    monkeypatch.setattr("gdgui.ui.canvas.widget.paint_overlay", lambda *arguments, **more: 1 / 0)
    # In a real event loop, since older PySides raise the failure from processEvents.
    monkeypatch.setattr(user, "settle", lambda: user.qtbot.wait(5))
    FailureReporter(user.window).install()
    for _ in range(3):
        user.canvas.redraw()
        user.qtbot.wait(5)
    answer(user, "Copy Details")
    assert "ZeroDivisionError" in QApplication.clipboard().text()
    answer(user, "Save As…")
    choose(user, tmp_path / "rescued")
    user.canvas.redraw()
    user.qtbot.wait(20)
    assert saved_points(tmp_path / "rescued.gdeck") == [[2, 6]] and not visible(QMessageBox)
    threading.Thread(target=lambda: [].pop()).start()
    assert "IndexError" in awaited(user, QMessageBox).detailedText()
    answer(user, "Close")
    user.window.hide()


def test_save_asks_before_replacing_what_was_written_elsewhere(user, deck):
    user.window.opener.open(deck)
    user.click((0, 0))
    os.utime(deck, (0, 0))
    user.keys("Ctrl+S")
    assert "changed elsewhere" in answer(user, "Cancel")
    assert saved_points(deck) == FIRST
    user.keys("Ctrl+S")
    answer(user, "Replace")
    assert saved_points(deck) == [*FIRST, [0, 0]]


def test_the_question_names_a_file_only_if_save_would_write_it(user, deck):
    for path, question in ((None, "Save your work as a new deck?"), (deck, "Save the changes to “old.gdeck”?")):
        user.window.document.reset((worked_example(),), path=path, title=path.name if path else "iris.csv")
        user.click((2, 2))
        user.run("new")
        assert answer(user, "Cancel") == question
