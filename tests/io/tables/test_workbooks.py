import datetime
import multiprocessing
import zipfile
from pathlib import Path

import openpyxl
import pytest

from gdengine.cancellation import Cancelled
from gdgui.base.errors import UserError
from tests.io.tables.test_text import POINTS, contents, guessed, read_table

FIXTURES = Path(__file__).parent / "files"


def workbook(path, **sheets):
    book = openpyxl.Workbook()
    book.remove(book.active)
    for name, cells in sheets.items():
        sheet = book.create_sheet(name)
        for place, row in cells.items():
            corner = sheet[place]
            for k, value in enumerate(row):
                corner.offset(column=k).value = value
    book.save(path)
    return path


def rezipped(source, target, change):
    with zipfile.ZipFile(source) as old, zipfile.ZipFile(target, "w", zipfile.ZIP_DEFLATED) as new:
        for name in old.namelist():
            new.writestr(name, change(old.read(name)))
    return target


@pytest.mark.parametrize("name", ["points.xls", "points.ods"])
def test_numeric_labels_below_a_title(name):
    problem = guessed(read_table(FIXTURES / name))
    assert (problem.features, contents(problem)) == (("výška", "šířka"), dict(zip("12", POINTS, strict=True)))


def test_the_first_sheet_with_numbers_is_read_unless_one_is_named(tmp_path):
    path = workbook(
        tmp_path / "book.xlsx",
        blank={},
        notes={"A1": ["About"]},
        data={"C3": ["x", "kind"], "C4": [0.1, "A"], "C6": ["2,5", True]},
        dates={"B5": ["x", "kind"], "B6": [1.25, "A"], "B7": [datetime.date(2024, 5, 1), "B"]},
    )
    table = read_table(path)
    assert (table.sheets, table.sheet) == (("blank", "notes", "data", "dates"), "data")
    assert contents(guessed(table)) == {"A": [[0.1]], "TRUE": [[2.5]]}
    with pytest.raises(UserError, match=r"book\.xlsx: Line 7, column “x”: “2024-05-01"):
        guessed(read_table(path, "Dates"))
    with pytest.raises(UserError, match=r"no sheet “other”.*blank, notes, data, dates"):
        read_table(path, "other")


def test_tiny_workbooks_with_huge_ranges_are_refused(tmp_path):
    corners = workbook(tmp_path / "corners.xlsx", data={"A1": [1], "XFD1048576": [2]})
    repeats = rezipped(
        FIXTURES / "points.ods",
        tmp_path / "repeats.ods",
        lambda data: data.replace(b"<table:table-row", b'<table:table-row table:number-rows-repeated="999999"').replace(
            b"<table:table-cell", b'<table:table-cell table:number-columns-repeated="5000"'
        ),
    )
    for path in (corners, repeats):
        with pytest.raises(UserError, match="too large a range"):
            read_table(path)


def test_cancel_stops_the_child_process():
    def cancel(fraction):
        raise Cancelled

    with pytest.raises(Cancelled):
        read_table(FIXTURES / "points.ods", progress=cancel)
    assert not multiprocessing.active_children()
