from dataclasses import replace

import numpy as np
import pytest
from PySide6.QtWidgets import QApplication

from gdgui.io.decks.limits import MAX_SCENES
from gdgui.model import edits
from gdgui.model.scene import new_key
from gdgui.ui.dialogs.importing import ImportDialog
from gdgui.ui.widgets import job
from tests.scenes import FIRST, SECOND, point_scene, worked_example
from tests.ui.asking import awaited


@pytest.fixture
def paste(user, monkeypatch):
    monkeypatch.setattr(job, "UNNOTICED", 30)

    def paste(text):
        QApplication.clipboard().setText(text)
        user.keys("Ctrl+V")

    return paste


def test_copied_points_are_safe_cells_that_paste_back(user, paste):
    user.show(point_scene(FIRST, SECOND, names=["=1+1", ""]))
    user.window.editing.select({0: np.array([1]), 1: np.array([0])})
    user.keys("Ctrl+C")
    text = QApplication.clipboard().text()
    assert text == "x1\tx2\tclass\n3.0\t4.0\t'=1+1\n1.0\t-2.0\tω2\n"
    paste(text)
    assert (user.points(0), user.points(1)) == ([*FIRST, [3, 4]], [*SECOND, [1, -2]])


def test_bare_coordinates_join_the_current_class_in_view_as_one_edit(user, paste):
    user.show(worked_example())
    user.keys("2")
    paste("1,5\t2\n70\t3\n")
    assert user.points(1) == [*SECOND, [1.5, 2], [70, 3]] and user.scene.viewpoint.view[1] > 70
    user.keys("Ctrl+Z")
    assert user.points(1) == SECOND


def test_labels_find_or_make_their_classes_and_columns_are_matched_by_name(user, paste):
    user.show(edits.with_problem(point_scene(FIRST, SECOND, names=["cat", "dog"]), features=("a", "b")))
    paste("b\ta\tclass\n1\t2\tdog\n3\t4\temu\n")
    assert user.points(1)[-1] == [2, 1] and user.points(2) == [[4, 3]]
    assert user.scene.problem.classes[2].name == "emu"


@pytest.mark.parametrize("empty", [True, False])
def test_other_cells_go_through_the_preview_and_replace_nothing(user, paste, empty):
    if not empty:
        user.show(worked_example())
    before = user.window.document.deck
    paste("u\tv\tw\tclass\n1\t2\t3\ta\n4\t5\t6\tb\n")
    user.push(awaited(user, ImportDialog).confirm)
    assert user.scene.problem.features == ("u", "v", "w")
    assert user.window.document.deck[:-1] == (() if empty else before)
    user.run("undo")
    assert user.window.document.deck == before


def test_a_paste_makes_no_more_scenes_than_can_be_saved(user, paste):
    scene = worked_example()
    user.show(*(replace(scene, key=new_key()) for _ in range(MAX_SCENES)))
    paste("u\tv\tw\tclass\n1\t2\t3\ta\n4\t5\t6\tb\n")
    user.push(awaited(user, ImportDialog).confirm)
    assert len(user.window.document.deck) == MAX_SCENES and "500 scenes" in user.window.message.text()


def test_the_import_dialog_leaves_no_widget_behind(user, paste):
    before = set(QApplication.topLevelWidgets())
    paste("1\t2\ta\n4\t5\tb\n")
    dialog = awaited(user, ImportDialog)
    assert not dialog.sheet.isVisible()
    dialog.reject()
    user.qtbot.waitUntil(lambda: set(QApplication.topLevelWidgets()) <= before)


def test_words_are_refused(user, paste):
    paste("just words")
    assert "numbers" in user.window.message.text() and not user.window.document.modified
