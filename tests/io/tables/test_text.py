import csv
import io
from pathlib import Path

import numpy as np
import pytest
from PIL import Image

from gdengine.cancellation import Cancelled
from gdgui.base import limits
from gdgui.base.errors import UserError
from gdgui.base.numbers import parse_number
from gdgui.io.tables import Source, TextError, read_source, read_text
from gdgui.io.tables.delimited import Dialect

CLEAN = "x,y,kind\n0.5,1,A\n1.5,-3.5,A\n4.5,0,B\n5.5,2.5,B\n"
BODY = CLEAN.partition("\n")[2]
POINTS = [[[0.5, 1], [1.5, -3.5]], [[4.5, 0], [5.5, 2.5]]]


def read_table(path, sheet=None, progress=None):
    return read_source(Source((path,), sheet=sheet), progress)


def guessed(table):
    return table.to_problem(table.label, table.features_for(table.label))


def contents(problem):
    return {each.name: each.points.values.tolist() for each in problem.classes}


def numbered(rows, form):
    return "".join(form.format(k) + row + "\n" for k, row in enumerate(rows.splitlines(), 1))


FORMS = {
    "clean": CLEAN,
    "windows line ends": CLEAN.replace("\n", "\r\n"),
    "old mac line ends": CLEAN.replace("\n", "\r"),
    "tabs": CLEAN.replace(",", "\t"),
    "decimal commas": CLEAN.replace(",", ";").replace(".", ","),
    "decimal commas and spaces": CLEAN.replace(",", " ").replace(".", ","),
    "quoted decimal commas": 'x,y,kind\n"0,5",1,A\n"1,5","-3,5",A\n"4,5",0,B\n"5,5","2,5",B',
    "aligned": "   x     y  kind\n 0.5     1  A\n 1.5  -3.5  A\n 4.5     0  B \n 5.5   2.5  B\n",
    "aligned by tabs": "x\t\ty\tkind\n0.5\t\t1\tA\n1.500000\t-3.5\tA\n4.5\t\t0\tB\n5.5\t\t2.5\tB\n",
    "spaces after commas": CLEAN.replace(",", ", ").replace("A", '"A"'),
    "markdown": "|x|y|kind|\n|---|---|---|\n" + "".join(f"|{row}|\n" for row in BODY.replace(",", "|").split()),
    "title": "Measurements, week 3\nExported,2024\n\n" + CLEAN,
    "separator line": "sep=,\n" + CLEAN,
    "comments": '# 5" long\n' + CLEAN.replace("4.5", "# 9,9,B\n4.5") + "% end",
    "header as a comment": "# " + CLEAN,
    "units": "x,y,kind\n[cm],[kg],\n" + BODY,
    "empty rows": CLEAN.replace("A\n", "A\n\n,,\n  \n"),
    "trailing separators": CLEAN.replace("\n", ",\n"),
    "label first": "kind,x,y\nA,0.5,1\nA,1.5,-3.5\nB,4.5,0\nB,5.5,2.5",
    "write.csv": '"","x","y","kind"\n' + numbered(BODY, '"{}",'),
    "write.table": ("x,y,kind\n" + numbered(BODY, '"row{}",')).replace(",", " "),
    "ids": "ID,x,y,kind\n" + numbered(BODY, "{}7,"),
    "typographic minus": CLEAN.replace("-", "−"),
    "padded labels": CLEAN.replace("1,A", "1, A "),
}


@pytest.mark.parametrize("form", FORMS)
def test_each_form_reads_as_the_clean_file(form):
    problem = guessed(read_text(FORMS[form]))
    assert (problem.features, problem.projection.columns, problem.unlabelled, problem.priors) == (
        ("x", "y"),
        (0, 1),
        0,
        "counts",
    )
    assert contents(problem) == dict(zip("AB", POINTS, strict=True))


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1250"])
def test_encodings(tmp_path, encoding):
    path = tmp_path / "points.unknown"
    path.write_bytes("výška;šířka;třída\r\n0,5;1;muž\r\n2;3;žena\r\n".encode(encoding))
    problem = guessed(read_table(path))
    assert (problem.features, contents(problem)) == (("výška", "šířka"), {"muž": [[0.5, 1]], "žena": [[2, 3]]})


def test_without_a_header_columns_get_names():
    table = read_text("2,0.5,1\n2,1.5,-3.5\n-1,4.5,0\n-1.0,5.5,2.5")
    assert (table.columns, table.label, table.numeric, table.rows) == (("class", "x1", "x2"), 0, (0, 1, 2), 4)
    assert table.preview[3] == ["-1.0", "5.5", "2.5"]
    assert contents(guessed(table)) == dict(zip(["2", "-1"], POINTS, strict=True))


def test_two_pasted_columns_are_coordinates():
    assert contents(guessed(read_text("2\t6\n3\t4\n3\t4\n4\t6"))) == {"": [[2, 6], [3, 4], [3, 4], [4, 6]]}


def test_missing_cells_stay_and_unlabelled_rows_are_counted():
    problem = guessed(read_text("x,y,kind\n,2,A\n1,NA,A\n3,4,\nNA,5,NA\n6,7,?\n8,9,A"))
    assert problem.unlabelled == 3
    np.testing.assert_equal(contents(problem), {"A": [[np.nan, 2], [1, np.nan], [8, 9]]})


def test_na_in_a_complete_row_is_a_label():
    assert list(contents(guessed(read_text(CLEAN.replace("A", "NA"))))) == ["NA", "B"]


def test_arff():
    problem = guessed(read_table(Path(__file__).parent / "files" / "points.arff"))
    assert (problem.features, problem.unlabelled) == (("body height", "width"), 1)
    np.testing.assert_equal(contents(problem), {"big cat": [*POINTS[0], [np.nan, 2]], "o'clock": [[4.5, 0]]})


def test_columns_by_name_or_number():
    table = read_text("a,a,1,Kind\n1,2,3,A")
    assert [table.column(name) for name in ("A", "a (2)", "1", "2", "KIND")] == [0, 1, 2, 1, 3]
    with pytest.raises(UserError, match=r"“height”.*a, a \(2\), 1, Kind"):
        table.column("height")
    with pytest.raises(UserError, match="“Kind” does not hold numbers"):
        table.to_problem(None, [3])
    with pytest.raises(UserError, match="chosen twice"):
        table.to_problem(0, [0, 1])


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("\n\n", "empty"),
        ("name,kind\nfoo,A", "no numbers"),
        (CLEAN.replace("4.5", "four"), "Line 4, column “x”: “four”"),
        (BODY.replace("0.5", "half"), "Line 1, column “x1”: “half”"),
        ("x,y,kind\n5%,1,A\n6%,2,B", "Line 2, column “x”: “5%”"),
        (CLEAN.replace("4.5", "1e51"), "Line 4.*too large"),
        ('x,kind\n"1,234",A\n0.5,B', "Line 2.*“1,234”.*thousands"),
        ("x;kind\n1.234;A\n0,5;B", "Line 2.*“1.234”.*thousands"),
        ("x\n1,5\n2,5", "Line 2.*one number or two"),
        ("x,y,kind\n0,5,1,5,A\n1,5,2,5,B", "Line 1.*number of cells"),
        ("x y kind\n1 2 A\n3 B\n4 5 B", "Line 3.*number of cells"),
        (CLEAN.replace("1,A", '1,"A'), "Line 2.*unclosed quote"),
        (CLEAN + "1,1,a", "Line 6.*“a” is almost “A”"),
        ("@relation r\n@attribute x real\n@data\n{0 1}", "Sparse"),
        ("".join(f"{k}.5,c{k}\n" for k in range(21)), "more than 20 classes"),
        ("".join(f"{k}.5,c{k}\n" for k in range(999)), "more than 20 classes"),
        ("".join(f"{chr(65 + k % 26)},{k % 16},{k % 13}\n" for k in range(260)), "more than 20 classes"),
        ("1," * 200 + "1", "201 columns"),
    ],
    ids=range(18),
)
def test_refusals_name_the_cause(text, message):
    with pytest.raises(UserError, match=message):
        guessed(read_text(text))


def test_unreadable_files_are_named(tmp_path):
    (tmp_path / "picture.csv").write_bytes(bytes(range(256)) * 9)
    for path in (tmp_path / "absent.csv", tmp_path / "picture.csv", tmp_path):
        with pytest.raises(UserError, match=path.name):
            read_table(path)


def test_a_picture_is_not_offered_as_text(tmp_path):
    Image.new("RGB", (40, 30)).save(tmp_path / "a.png")
    with pytest.raises(UserError, match="neither a text table") as refusal:
        read_table(tmp_path / "a.png")
    assert not isinstance(refusal.value, TextError)


def test_too_many_rows(monkeypatch):
    monkeypatch.setattr(limits, "MAX_ROWS", 4)
    assert read_text(CLEAN).rows == 4
    with pytest.raises(UserError, match="more rows than the limit"):
        read_text(CLEAN + "1,1,A")


@pytest.mark.parametrize(("separator", "decimal", "odd"), [(",", ".", "B"), (";", ",", "B"), (",", ".", 'b\n"c",\nd')])
def test_a_table_of_many_blocks_is_read_exactly(separator, decimal, odd):
    values = np.random.default_rng(0).normal(size=(30_000, 2))
    values[20_000, 1] = np.nan
    text = io.StringIO()
    csv.writer(text, delimiter=separator).writerows(
        [*(repr(x).replace(".", decimal).replace("nan", "") for x in row), odd if k % 2 else "A"]
        for k, row in enumerate(values.tolist())
    )
    fractions = []
    table = read_source(Source(text=text.getvalue()), fractions.append)
    np.testing.assert_equal(
        {each.name: each.points.values for each in guessed(table).classes},
        {"A": values[::2], odd: values[1::2]},
    )
    assert len(fractions) > 4 and fractions == sorted(fractions) and fractions[-1] == 1
    line = text.getvalue().count("\n") + 1
    with pytest.raises(UserError, match=f"Line {line}, column “x2”: “1_0”"):
        guessed(read_text(text.getvalue() + separator.join(["1", "1_0", "A"])))


@pytest.mark.parametrize("cell", ["²", "Ⅳ", "0x10", "1e400"])
def test_a_late_cell_that_only_resembles_a_number_is_named(cell):
    rows = "".join(f"{row / 7},{row / 3},{'AB'[row % 2]}\n" for row in range(20_000))
    with pytest.raises(UserError, match=f"Line 20002, column “x2”: “{cell}”"):
        guessed(read_text(f"x1,x2,class\n{rows}1,{cell},A\n"))


@pytest.mark.parametrize("lines", [["1,2", "3,4,5,6"], ["1,2,3,4,5,6,7"], ["1,2,3", "4,5"]])
def test_rows_of_other_widths_are_left_to_the_careful_reader(lines):
    assert Dialect(",").quick_chunk(lines, 1, [True] * 3) is None


def test_progress_can_cancel():
    def cancel(fraction):
        raise Cancelled

    with pytest.raises(Cancelled):
        read_source(Source(text=CLEAN), cancel)


@pytest.mark.parametrize(
    ("text", "value"), [("1,5", 1.5), (" −2.5 ", -2.5), ("-1/2", -0.5), ("1,234", 1.234), ("1 000,5", 1000.5)]
)
def test_typed_numbers(text, value):
    assert parse_number(text) == value


@pytest.mark.parametrize(
    "text", ["", "abc", "nan", "inf", "1e51", "1/0", "1/inf", "1_0", "1,2,3", "1/2/3", "2020-11-15"]
)
def test_typed_mistakes(text):
    with pytest.raises(UserError):
        parse_number(text)


def test_the_first_accent_may_come_late(tmp_path):
    path = tmp_path / "late.csv"
    path.write_text(CLEAN + BODY * 10_000 + "1,2,žena", encoding="utf-8")
    assert list(contents(guessed(read_table(path)))) == ["A", "B", "žena"]


def test_closing_totals_and_averages_are_no_points():
    table = read_text("kind,x,y\nA,1,2\nA,2,1\nB,5,5\nB,6,7\nTotal:,14,15\nAverage,3.5,3.75\n")
    problem = table.to_problem(table.label, table.features_for(table.label))
    assert ([each.name for each in problem.classes], problem.unlabelled) == (["A", "B"], 2)


@pytest.mark.parametrize("name", ["ID studenta", "Poř. č.", "UČO", "Číslo"])
def test_row_numbers_are_no_feature_even_above_a_footer(name):
    rows = [f"{k};{150 + k * 7 % 40},5;{50 + k * 3 % 25};{'AB'[k % 2]}" for k in range(1, 21)]
    table = read_text("\n".join([f"{name};výška;váha;třída", *rows, "Průměr;170,1;62;"]))
    problem = table.to_problem(table.label, table.features_for(table.label))
    assert (problem.features, [len(each.points) for each in problem.classes]) == (("výška", "váha"), [10, 10])
