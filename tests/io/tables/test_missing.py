"""Codes for missing values, columns of ranges, and files that are no tables."""

import gzip
import io
import pickle
import zipfile

import pytest

from gdgui.base.errors import UserError
from gdgui.io.entry import with_test_file
from gdgui.io.tables import Source, read_source, read_text
from tests.io.tables.test_text import guessed, read_table


def table_with(cells, missing=()):
    rows = "".join(f"{k}.5,{cell},{k % 2}\n" for k, cell in enumerate(cells.split("|")))
    return read_source(Source(text="u,v,class\n" + rows, missing=missing))


def scene_of(table):
    return table.to_scene(table.label, table.features_for(table.label))


@pytest.mark.parametrize(
    ("cells", "missing"),
    [
        ("1|-999|2|-999.0|3|4", ("-999",)),
        ("1|0|2|0|3|4", ("0",)),
        ("Unknown|n.d.|2|1|3|4", ("unknown", "n.d.")),
    ],
)
def test_codes_are_skipped_and_leave_the_classes_alone(cells, missing):
    scene = scene_of(table_with(cells, missing))
    assert ([each.name for each in scene.problem.classes], scene.analysis.skipped_rows) == (["0", "1"], 2)
    assert (scene.origin.missing, scene.origin.suspects) == (missing, ())


def test_a_code_in_a_long_column():
    cells = "|".join("gone" if k % 100 == 0 else f"{k}.25" for k in range(30_000))
    assert scene_of(table_with(cells, ("gone",))).analysis.skipped_rows == 300


def test_a_code_as_the_label_is_no_class_and_never_changes_the_flag():
    text = "u,class,is_train\n1.5,1,1\n2.5,2,1\n3.5,9,1\n4.5,1,0\n"
    problem = guessed(read_source(Source(text=text, missing=("9", "0"))))
    assert ([len(each.points) for each in problem.classes], problem.unlabelled, len(problem.test)) == ([1, 1], 1, 1)


def test_the_codes_hold_for_a_test_file():
    scene = with_test_file(scene_of(table_with("1|2|3|5", ("-999",))), Source(text="u,v\n1,-999\n2,3\n"))
    assert scene.problem.test.points.sample((0, 1)).values.tolist() == [[2, 3]]


def test_a_code_that_only_the_test_file_has_is_suspected():
    scene = with_test_file(scene_of(table_with("1|2|3|5")), Source(text="u,v\n1,-999\n2,3\n"))
    assert [(each.column, each.code) for each in scene.origin.suspects] == [("v", "-999")]


@pytest.mark.parametrize(
    ("cells", "codes"),
    [
        ("1|2|-999|3", ["-999"]),
        ("1|9999|-99.9|3", ["-99.9", "9999"]),
        ("1500|90000|-99|3", ["-99"]),
        ("20|60|99|85", []),
        ("-700|-999|-200|40", []),
        ("1|2|5000|3", []),
    ],
)
def test_a_usual_code_far_from_the_other_values_is_suspected(cells, codes):
    assert [each.code for each in scene_of(table_with(cells)).origin.suspects] == codes


@pytest.mark.parametrize("cells", ["< 50 EUR|< 50 EUR|unknown", "0|1|3+", "2|4|5more", "<5|5-10|>10", "1|2|3 or more"])
def test_ranges_are_categories(cells):
    assert guessed(table_with("|".join([cells] * 3))).features == ("u",)


@pytest.mark.parametrize("cells", ["1|2|1|2|1|2-3", "0.7|<0.05|0.3|<0.05|0.9|0.4", "5 %|6 %|5 %|6 %"])
def test_a_slip_or_a_limit_among_measurements_is_still_reported(cells):
    with pytest.raises(UserError, match="not a plain number"):
        guessed(table_with(cells))


def zipped():
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        archive.writestr("a.csv", "1,2\n")
    return buffer.getvalue()


@pytest.mark.parametrize(
    ("name", "data", "words"),
    [
        ("a.csv", b"\n\n<!DOCTYPE html>\n<p>1, 2", "web page"),
        ("a.xls", b"\xef\xbb\xbf<table><tr><td>1", "web page"),
        ("a.RData", gzip.compress(b"RDX3\nX\n"), "write.csv"),
        ("a.dat", b"RDX2\nX\n", "write.csv"),
        ("a.csv.gz", gzip.compress(b"1,2\n"), "unpack"),
        ("a.zip", zipped(), "unpack"),
        ("a.sav", b"$FL2@(#) SPSS DATA FILE", "SPSS.*CSV"),
        ("a.dta", b"<stata_dta><header>", "Stata"),
        ("a.pkl", pickle.dumps([1, 2]), "Pickle"),
        ("a.json", b'[{"x": 1}]', "JSON"),
        ("a.csv", b"version https://git-lfs.github.com/spec/v1\nsize 12\n", "LFS"),
    ],
    ids=range(11),
)
def test_other_files_are_named_with_the_way_out(tmp_path, name, data, words):
    (tmp_path / name).write_bytes(data)
    with pytest.raises(UserError, match=words):
        read_table(tmp_path / name)


def test_pasted_source_of_a_web_page_is_named():
    with pytest.raises(UserError, match="web page"):
        read_text("<html>\n1,2\n3,4\n")
