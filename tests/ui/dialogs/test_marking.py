import shutil

import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest

from gdgui.ui.dialogs.marking import MarkingDialog
from tests.cli.test_mark import ANN, BOB, DECK, HEADER, ZOFIE, as_csv
from tests.ui.asking import answer, awaited, choose, visible

STRANGER = ["9", "<b>Eve</b>", "<img src=x>", *ZOFIE[3:]]


@pytest.fixture
def dialog(user, tmp_path):
    (tmp_path / "answers.csv").write_bytes(as_csv([HEADER, ZOFIE, BOB, ANN, STRANGER]))
    user.run("mark_homework")
    yield awaited(user, MarkingDialog)
    for left in visible(MarkingDialog):
        left.close()


def pick_file(user, button, path):
    user.push(button)
    choose(user, path)


def click_row(table, row):
    middle = table.visualRect(table.cells.index(row, 6)).center()
    QTest.mouseClick(table.viewport(), Qt.MouseButton.LeftButton, pos=middle)


def test_the_deck_beside_the_answers_is_taken_and_the_table_can_be_reviewed(user, dialog, tmp_path):
    shutil.copy(DECK, tmp_path)
    pick_file(user, dialog.choose_answers, tmp_path / "answers.csv")
    user.qtbot.waitUntil(dialog.save.isEnabled)
    table = dialog.table
    shown = [table.cells.item(1, place).text() for place in range(2, 9)]
    assert shown == ["=Bob", "5", "✓ 1, 0", "✓ 5, 4", "✗ 4, 4; 4, 20/3", "✓ x1 = 3", "→ 0.73"]
    assert table.cells.item(3, 2).text() == "<b>Eve</b>" and "&lt;img" in table.cells.item(3, 4).toolTip()
    assert "1 × dividing by n − 1" in dialog.overview.toPlainText() and "Line 5" in dialog.overview.toPlainText()
    QTest.mouseClick(table.horizontalHeader().viewport(), Qt.MouseButton.LeftButton, pos=QPoint(10, 10))  # last first
    click_row(table, 2)
    written, right, _, remark, *_ = dialog.feedback.toPlainText().splitlines()
    assert (written, right) == ("covariance: 4, 4; 4, 20/3", "Right answer: 3, 3; 3, 5")
    assert remark.startswith("Σ: Wrong. Likely cause: dividing")
    for row in (0, 3):  # a stranger's, and a right one
        click_row(table, row)
        assert "Right answer" not in dialog.feedback.toPlainText()
    assert not table.horizontalHeader().highlightSections()  # A heading in bold would be cut short.


def test_a_failure_is_shown_and_the_marks_never_overwrite_the_answers(user, dialog, tmp_path):
    answers = tmp_path / "answers.csv"
    before = answers.read_bytes()
    pick_file(user, dialog.choose_answers, answers)
    pick_file(user, dialog.choose_deck, answers)
    user.qtbot.waitUntil(lambda: "not a deck" in dialog.status.text())
    assert not dialog.save.isEnabled()
    pick_file(user, dialog.choose_deck, DECK)
    user.qtbot.waitUntil(dialog.save.isEnabled)
    pick_file(user, dialog.save, tmp_path / "answers")
    answer(user, "Replace")
    assert "would overwrite" in answer(user, "OK") and answers.read_bytes() == before
    pick_file(user, dialog.save, tmp_path / "marks.csv")
    assert (tmp_path / "marks.csv").read_text("utf-8").count("\n") == 5 and "marks.csv" in dialog.status.text()
