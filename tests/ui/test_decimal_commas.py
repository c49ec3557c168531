"""Cells that leave the window in a region whose spreadsheets write 1,5."""

import csv
from dataclasses import replace

import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QContextMenuEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QMenu

from gdengine.problem import sampling
from gdgui.explain.blocks import Bar, Matrices, Matrix, Paragraph, Table
from gdgui.model import edits
from gdgui.ui.panels.sheet import Sheet
from tests.scenes import worked_example
from tests.ui.asking import export_table

pytestmark = pytest.mark.usefixtures("decimal_commas")


def test_copied_points_have_commas_and_paste_back_exactly(user):
    user.show(edits.add_points(worked_example(), 0, [(1.234, -0.1)]))
    user.window.editing.select({0: [4]})
    user.run("copy")
    assert QApplication.clipboard().text() == "x1\tx2\tclass\n1,2340\t-0,1\tω1\n"
    user.run("paste")
    assert user.scene.problem.classes[0].points.values[4:].tolist() == [[1.234, -0.1]] * 2


@pytest.mark.parametrize(("table", "numeric"), [("points", ["x1", "x2"]), ("decisions", ["P(ω1)"])])
def test_exported_tables_have_semicolons_and_commas(user, tmp_path, table, numeric):
    scene = worked_example()
    user.show(replace(scene, problem=sampling.with_hold_out(scene.problem, 0.25)))
    export_table(user, table, tmp_path / "out")
    text = (tmp_path / "out.csv").read_text("utf-8-sig")
    rows = list(csv.DictReader(text.splitlines(), delimiter=";"))
    assert rows and "." not in text and all("," in row[name] for row in rows for name in numeric)


def test_a_panels_results_are_copied_as_numbers_and_its_names_as_text(user):
    blocks = [
        Table(("", "v1.5"), (("=1+1", "−2.5·10⁻⁷"), ("error", "12.5\N{NO-BREAK SPACE}%"))),
        Matrices((Matrix("Σ", (("0.5", "−1"), ("−1", "12\N{NO-BREAK SPACE}000"))),)),
        Bar("ω₁", user.scene.looks[0], 0.75, "0.75", winner=False),
        Paragraph("It is 0.75."),
    ]
    sheet = Sheet(user.window.editing, "Results", lambda _: blocks)
    sheet.setParent(user.window)
    sheet.refresh(user.scene)
    QApplication.sendEvent(sheet, QContextMenuEvent(QContextMenuEvent.Reason.Mouse, QPoint(), QPoint()))
    menu = sheet.findChild(QMenu)
    QTest.mouseClick(menu, Qt.MouseButton.LeftButton, pos=menu.actionGeometry(menu.actions()[-1]).center())
    assert [line.split("\t") for line in QApplication.clipboard().text().splitlines()] == [
        ["", "v1.5"],
        ["'=1+1", "-2,5e-7"],
        ["error", "12,5%"],
        ["Σ", "0,5", "-1"],
        ["", "-1", "12000"],
        ["ω₁", "0,75"],
        ["It is 0.75."],
    ]
