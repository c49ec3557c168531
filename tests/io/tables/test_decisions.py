"""Exported decisions stand beside the identifiers and other columns of their rows."""

import csv

import pytest

from gdgui.base.spreadsheet import COMMA_CSV, PLAIN_CSV
from gdgui.io.entry import with_test_file
from gdgui.io.tables import Source, decisions_csv, read_source
from gdgui.model import edits

ROWS = 600  # more different names than a column keeps unasked


def opened(*paths):
    table = read_source(Source(paths))
    return table.to_scene(table.label, table.features_for(table.label))


def decided(scene, form=PLAIN_CSV):
    return list(csv.DictReader(decisions_csv(scene, form).splitlines(keepends=True), delimiter=form.separator))


@pytest.fixture
def path(tmp_path):
    """A row's u tells its number. Every tenth has no class, and the classes lie either side of 300."""
    rows = (f"{10**17 + k},n{k},{k}.5,{'AB'[k >= 300] if k % 10 != 5 else ''}\n" for k in range(ROWS))
    (tmp_path / "t.csv").write_text("id,name,u,class\n" + "".join(rows))
    return tmp_path / "t.csv"


def belong_together(rows):
    return all((row["id"], row["u"]) == (str(10**17 + int(row["name"][1:])), row["name"][1:] + ".5") for row in rows)


def test_unlabelled_rows_are_decided(path):
    rows = decided(opened(path))
    assert [row["name"] for row in rows] == [f"n{k}" for k in range(5, ROWS, 10)] and belong_together(rows)
    assert "".join(row["decision"] for row in rows) == "A" * 30 + "B" * 30


def test_held_out_rows_are_found_again_after_edits(path):
    scene = edits.move_class(edits.rename_class(edits.hold_out(opened(path), 0.5, 0), 0, "low"), 0, 1)
    rows = decided(scene)
    assert (len(rows), sum(bool(row["result"]) for row in rows)) == (270 + 60, 270) and belong_together(rows)
    assert [row["id"] for row in rows] == sorted(row["id"] for row in rows)


def test_equal_rows_of_two_classes_keep_their_own_identifiers(tmp_path):
    rows = (f"{kind}{k},{k % 2}.5,{kind}\n" for k in range(8) for kind in "AB")
    (tmp_path / "t.csv").write_text("id,u,class\n" + "".join(rows))
    rows = decided(edits.hold_out(opened(tmp_path / "t.csv"), 0.5, 0))
    assert len({row["id"] for row in rows}) == 8 and all(row["id"][0] == row["class"] for row in rows)


def test_a_test_files_text_stays_text(path):
    text = 'u;decision;=note;ticket;cost\n1,5;yes;"=1+1; ""x""";007;-2,5\n;no;"@a\nb";1.2.3;3\n'
    scene = with_test_file(opened(path), Source(text=text))
    first, second = decided(scene)
    assert list(first.values())[:7] == ["yes", '\'=1+1; "x"', "007", "-2.5", "1.5", "", "A"]
    assert list(first)[:2] == ["decision (2)", "'=note"]
    assert (second["'=note"], second["ticket"], second["result"]) == ("'@a\nb", "1.2.3", "skipped")
    assert decided(scene, COMMA_CSV)[0]["cost"] == "-2,5"


def test_a_file_that_changed_lends_no_wrong_identifier(path):
    scene = edits.hold_out(opened(path), 0.5, 0)
    header, *lines = path.read_text().splitlines()
    path.write_text("\n".join([header, *lines[:99:-1]]))
    rows = decided(scene)
    assert belong_together(row for row in rows if row["id"])
    assert all(bool(row["id"]) == (float(row["u"]) > 100) for row in rows)
    path.unlink()
    rows = decided(scene)
    assert (len(rows), next(iter(rows[0]))) == (270, "u")
