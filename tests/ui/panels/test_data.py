import random

import numpy as np
import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QComboBox

from gdgui.model import edits
from gdgui.model.scene import blank_scene
from tests.scenes import FIRST, SECOND, point_scene, worked_example

KEYS = {"\t": Qt.Key.Key_Tab, "\n": Qt.Key.Key_Return}


@pytest.fixture
def table(user):
    user.keys("Alt+5")
    return user.window.show_panel("data").table


def type_in(user, text):
    for letter in text:
        QTest.keyClick(QApplication.focusWidget(), KEYS.get(letter, letter))
    user.settle()


def cells(table):
    model = table.model()
    return [" ".join(model.index(r, c).data() for c in range(model.columnCount())) for r in range(model.rowCount() - 1)]


def click(table, row, column=0, modifier=Qt.KeyboardModifier.NoModifier):
    centre = table.visualRect(table.model().index(row, column)).center()
    QTest.mouseClick(table.viewport(), Qt.MouseButton.LeftButton, modifier, centre)


def test_an_exercise_is_typed_row_after_row_and_rows_stay_where_they_were_typed(user, table):
    type_in(user, "2\t6\n1,5\t-2\t2\n3\t0\n1/2\t8\t1\t40\t")
    assert cells(table) == ["2 6 ω₁", "1.5 −2 ω₂", "3 0 ω₂", "0.5 8 ω₁"]
    assert user.points(0) == [[2, 6], [0.5, 8]]
    type_in(user, "1\tcats\n")
    assert cells(table)[4:] == ["40 1 cats"] and user.scene.viewpoint.view[1] > 40


@pytest.mark.parametrize("dimension", [1, 3])
def test_one_and_three_features(user, table, dimension):
    user.show(edits.with_dimension(blank_scene(), dimension))
    table.setFocus()
    type_in(user, "7\n" * 2 * dimension)
    assert [row[:dimension] for row in user.points(0)] == [[7] * dimension] * 2


def test_a_refused_cell_stays_open(user, table):
    type_in(user, "abc\t")
    assert "not a number" in user.window.message.text() and not user.window.document.modified
    type_in(user, "1\t2\n")
    assert user.points(0) == [[1, 2]]


def test_cells_are_edited_and_a_relabelled_row_keeps_its_place_through_undo(user, table):
    user.show(worked_example())
    before = cells(table)
    click(table, 1)
    type_in(user, "3,25\t\t2\n")
    assert cells(table) == [before[0], "3.25 4 ω₂", *before[2:]] and [3.25, 4] in user.points(1)
    user.keys("Ctrl+Z", "Ctrl+Z")
    assert cells(table) == before and user.points(0) == FIRST


def test_the_class_is_chosen_from_a_list(user, table):
    user.show(worked_example())
    click(table, 0, 2)
    user.keys("F2")
    assert isinstance(QApplication.focusWidget(), QComboBox)
    user.keys("Down")
    assert user.points(1) == [FIRST[0], *SECOND] and table.state() != table.State.EditingState


def test_selection_goes_both_ways_and_delete_removes_rows(user, table):
    user.show(worked_example())
    user.keys("Ctrl+A")
    assert table.points.selected.all()
    click(table, 3)
    click(table, 5, modifier=Qt.KeyboardModifier.ShiftModifier)
    assert {k: rows.tolist() for k, rows in user.window.editing.selection.items()} == {0: [3], 1: [0, 1]}
    user.keys("Del")
    assert (user.points(0), user.points(1)) == (FIRST[:3], SECOND[2:])
    user.click(FIRST[2])
    assert np.flatnonzero(table.points.selected).tolist() == [2]


def test_a_missing_cell_is_shown_and_can_be_filled(user, table):
    user.show(point_scene([*FIRST, [1, np.nan]], SECOND))
    assert cells(table)[4] == "1 ? ω₁"
    click(table, 4, 1)
    user.canvas.viewport().repaint()
    type_in(user, "5\n")
    assert user.points(0)[4] == [1, 5]


def test_a_drag_announces_only_the_cells_that_change(user, table):
    user.show(worked_example())
    user.press((3, 8))
    user.move((3, 9))
    changed = []
    table.model().dataChanged.connect(lambda first, last: changed.append((first.row(), first.column(), first == last)))
    user.move((3, 10))
    user.release((3, 10))
    assert changed == [(2, 1, True)] and cells(table)[2] == "3 10 ω₁"


def test_undo_abandons_a_half_typed_cell(user, table):
    type_in(user, "1\t2\n3")
    user.run("undo")
    type_in(user, "5\t6\n")
    assert user.points(0) == [[5, 6]]


def test_the_table_shows_the_scenes_points_whatever_is_done(user, table):
    chance, model = random.Random(0), table.points
    for _ in range(300):
        if table.state() != table.State.EditingState:
            table.setFocus()
        action = chance.choice(["type"] * 6 + ["key", "key", "click", "undo", "redo", "add_class", "delete_class"])
        if action == "type":
            type_in(user, chance.choice(["1", "2", "3", "a"]) + chance.choice(["\t", "\n", ""]))
        elif action == "key":
            user.keys(chance.choice(["Up", "Shift+Up", "Del", "Left"]))
        elif action == "click":
            click(table, chance.randrange(model.rowCount()), chance.randrange(3))
        else:
            user.window.commands.actions[action].trigger()
        assert model.scene.problem == user.scene.problem
        assert model.rows.counts == [len(each.points) for each in user.scene.problem.classes]
        assert len(cells(table)) == sum(model.rows.counts)


def test_leaving_a_class_cell_closes_its_editor_once(user, table, qtlog):
    user.show(worked_example())
    table.go_to(0, 2)
    table.edit(table.currentIndex())
    editor = QApplication.focusWidget()
    editor.setCurrentIndex(1)
    editor.setEditText("ω₁")
    type_in(user, "\t")
    assert user.points(0) == FIRST
    assert not [record.message for record in qtlog.records if "closeEditor" in record.message]
