"""In the window, a table's codes, flags and identifiers count as they do on the command line."""

import csv

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QLabel

from gdgui.ui.dialogs.hold_out import HoldOutDialog
from gdgui.ui.dialogs.importing import ImportDialog
from gdgui.ui.panels.verdict import Verdict
from tests.ui.asking import answer, awaited, choose, export_table
from tests.ui.files.test_tables_in_decks import confirm, sizes

FLAGGED = "id,u,v,class,test\n" + "".join(f"r{k},{k}.5,{k % 5}.25,{1 - k // 12},{int(k % 4 == 0)}\n" for k in range(24))
CODED = "u,v,w,class\n" + "".join(f"{k}.5,{k % 5 if k != 3 else -999},{k % 3}.5,{'ab'[k // 6]}\n" for k in range(12))


@pytest.fixture
def open_table(user, tmp_path):
    def opened(**files):
        for name, text in files.items():
            (tmp_path / f"{name}.csv").write_text(text)
        user.window.opener.open(*(tmp_path / f"{name}.csv" for name in files))
        return awaited(user, ImportDialog)

    return opened


def test_labels_and_features_from_two_files(user, open_table):
    open_table(y="1\n1\n1\n0\n0\n", X="1.5,2\n2,3.5\n3,1\n7.5,8\n9,6.5\n")
    confirm(user)
    assert list(sizes(user).items()) == [("0", 2), ("1", 3)]


def test_a_suspect_code_is_made_missing_in_one_click_and_the_ticks_stay(user, open_table):
    dialog = open_table(t=CODED)
    dialog.features.item(2).setCheckState(Qt.CheckState.Unchecked)
    assert "-999" in dialog.suspects.text()
    user.push(dialog.treat_as_missing)
    user.qtbot.waitUntil(lambda: "1 row lacks a value" in dialog.summary.text())
    assert dialog.missing.text() == "-999" and not dialog.suspects.isVisible()
    confirm(user)
    assert (user.scene.problem.features, user.scene.analysis.skipped_rows) == (("u", "v"), 1)
    user.window.activateWindow()
    QApplication.clipboard().setText("u\tv\tclass\n1.5\t-999\ta\n2.5\t3\ta\n")
    user.run("paste")
    user.qtbot.waitUntil(lambda: user.scene.analysis.skipped_rows == 2)


def test_enter_after_a_typed_code_shows_its_effect_before_importing(user, open_table):
    dialog = open_table(t=CODED)
    dialog.activateWindow()
    user.qtbot.waitUntil(dialog.isActiveWindow)
    user.type(dialog.missing, "-999, 0")
    user.qtbot.waitUntil(lambda: "4 rows lack a value" in dialog.summary.text())
    confirm(user)
    assert user.scene.origin.missing == ("-999", "0")


def test_holding_out_never_learns_from_flagged_rows(user, open_table):
    open_table(t=FLAGGED)
    confirm(user)
    user.run("hold_out")
    dialog = awaited(user, HoldOutDialog)
    assert "The 6 rows that the table marks" in dialog.findChild(QLabel).text()
    QTest.keyClick(dialog.percent, Qt.Key.Key_Return)
    user.qtbot.waitUntil(lambda: sizes(user) == {"0": 6, "1": 6})
    assert all(u // 1 % 4 for each in user.scene.problem.all_points for u in each.values[:, 0])


def test_a_test_file_that_repeats_the_points_is_told_and_exported_with_its_identifiers(user, open_table, tmp_path):
    open_table(t=FLAGGED)
    confirm(user)
    user.run("test_file")
    choose(user, tmp_path / "t.csv")
    answer(user, "Replace")
    user.qtbot.waitUntil(lambda: "18 test rows repeat training rows" in user.window.findChild(Verdict).text())
    assert sizes(user) == {"0": 9, "1": 9}
    user.run("compare")
    assert user.scene.compare and "18 test rows repeat" in user.window.findChild(Verdict).text()
    export_table(user, "decisions", tmp_path / "out")
    rows = csv.DictReader((tmp_path / "out.csv").read_text("utf-8-sig").splitlines())
    assert [(row["id"], row["u"]) for row in rows] == [(f"r{k}", f"{k}.5") for k in range(24)]


def test_unlabelled_rows_of_pasted_cells_are_decided(user, tmp_path):
    QApplication.clipboard().setText("name,u,class\nA,1.5,a\nB,2.5,a\nC,8.5,\nD,7.5,b\nE,9.5,b\n")
    user.run("paste")
    confirm(user)
    export_table(user, "decisions", tmp_path / "out")
    (row,) = csv.DictReader((tmp_path / "out.csv").read_text("utf-8-sig").splitlines())
    assert (row["name"], row["decision"]) == ("C", "b")
