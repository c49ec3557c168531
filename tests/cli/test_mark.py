"""The deck and its key were written by version 2.0.0, and the right answers here are copied from that key."""

import csv
import datetime
import io
import zipfile
from html import escape
from pathlib import Path

import openpyxl
import pytest

from gdgui.cli import main
from gdgui.io.answers import before_date

DECK = Path(__file__).with_name("homework-2.0.0") / "homework.gdeck"
HEADER = ["variant", "name", "mean1", "mean2", "covariance", "boundary", "posterior1", "decision"]
ZOFIE = ["1", "Žofie Nováková", "4, 1", "(5, -5)", "2, -2; -2, 5", "x2 = 1.15 - 0.7x1", "0,11", "2"]
BOB = ["2", "'=Bob", "1, 0", "5, 4", "4, 4; 4, 20/3", "x1 = 3", "0.73", "1"]  # divides by n − 1, and goes on rightly
ANN = ["3", "Ann Lee", "9, 9", "", "1, 2; 3", "=HYPERLINK(1)", "?", "ω₁"]
MARKS = [
    [*["right"] * 6, "6"],
    ["right", "right", "wrong", "right", "follows", "right", "5"],
    ["wrong", "blank", "unreadable", "unreadable", "blank", "right", "1"],
]


def as_csv(rows, separator=",", encoding="utf-8"):
    text = io.StringIO()
    csv.writer(text, delimiter=separator).writerows(rows)
    return text.getvalue().encode(encoding)


def as_xlsx(rows):
    book, data = openpyxl.Workbook(), io.BytesIO()
    book.active.append(["A cover sheet"])
    sheet = book.create_sheet()
    for row in rows:
        sheet.append([f" {cell}" if str(cell).startswith("=") else cell for cell in row])
    book.save(data)
    return data.getvalue()


def as_ods(rows):
    cell = '<table:table-cell office:value-type="string"><text:p>{}</text:p></table:table-cell>'
    body = "".join(f"<table:table-row>{''.join(cell.format(escape(c)) for c in row)}</table:table-row>" for row in rows)
    spaces = (f'xmlns:{x}="urn:oasis:names:tc:opendocument:xmlns:{x}:1.0"' for x in ("office", "table", "text"))
    with zipfile.ZipFile(data := io.BytesIO(), "w") as archive:
        archive.writestr("mimetype", "application/vnd.oasis.opendocument.spreadsheet")
        archive.writestr("META-INF/manifest.xml", "<manifest/>")
        archive.writestr(
            "content.xml",
            f'<office:document-content {" ".join(spaces)}><office:body><office:spreadsheet><table:table table:name="A">'
            f"{body}</table:table></office:spreadsheet></office:body></office:document-content>",
        )
    return data.getvalue()


@pytest.fixture
def mark(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def run(data, deck=DECK):
        Path("answers").write_bytes(data if isinstance(data, bytes) else as_csv(data))
        assert main(["mark", str(deck), "answers", "-o", "marks.csv"]) == 0
        return list(csv.reader(io.StringIO(Path("marks.csv").read_text("utf-8-sig"))))

    return run


def test_the_marks_have_the_rows_and_columns_of_the_answers(mark, capsys):
    header, *rows = mark([HEADER, ZOFIE, BOB, ANN])
    assert header == [*HEADER, "points", "feedback"]
    assert [row[:-1] for row in rows] == [[*a[:2], *m] for a, m in zip((ZOFIE, BOB, ANN), MARKS, strict=True)]
    assert rows[0][-1] == "All right." and "Σ: Wrong. Likely cause: dividing by n − 1" in rows[1][-1]
    said = capsys.readouterr().out
    assert "3 sheets marked. Mean points: 4 of 6." in said and "1 × dividing by n − 1" in said and "Line " not in said


@pytest.mark.parametrize(
    "saved",
    [as_xlsx, as_ods, lambda rows: as_csv(rows, ";", "cp1250"), lambda rows: as_csv(rows, "\t", "utf-16")],
)
def test_a_form_is_read_however_it_was_saved(mark, saved):
    header = ["Timestamp", "Varianta", " NAME ", "Mean 1", "mean_2", *map(str.title, HEADER[4:])]
    rows = [["4.1.2027 10:00", *row] for row in (ZOFIE, BOB, [*ANN[:-1], "1"])]
    marked = mark(saved([["Week 3, answers"], [""], header, rows[0], [""] * 9, header, *rows[1:]]))
    assert [row[3:-1] for row in marked[1:]] == MARKS
    assert marked[1][:3] == ["4.1.2027 10:00", *ZOFIE[:2]]


def test_no_row_is_dropped_and_each_doubt_is_reported(mark, capsys):
    people = [["", "novakova  ZOFIE"], ["3.0", "Žofie Nováková"], ["9", "Eve"], ["", ""], ["2", "Rob"]]
    rows = [[*who, *ZOFIE[2:]] for who in people]
    _, *marked = mark([HEADER, *rows, [*ANN, "too", "many"]])
    assert [row[-2] for row in marked] == ["6", "6", "", "", "2", ""]  # Only the boundary and the decision follow.
    said = capsys.readouterr().out
    for words in (
        "Line 2: Žofie Nováková (1) is repeated, in lines 2, 3.",
        "Line 3: “Žofie Nováková” has variant 1, not “3.0”",
        "Line 4: Not marked. There is no variant “9”.",
        "Line 5: Not marked. It has no variant and no name.",
        "Line 6: No student is called “Rob”; it is marked as =Bob (2).",
        "Line 7: Not marked. It has more cells",
        "No answers from: Ann Lee (3).",
    ):
        assert words in said


def test_unreadable_answers_are_pointed_out(mark, capsys):
    mark([HEADER, ANN, ZOFIE, [*BOB[:-1], "perhaps"], ["9", "Eve", *ZOFIE[2:]]])
    assert "• Lines with an unreadable answer, which earns no point: 2, 4.\n" in capsys.readouterr().out


def test_an_empty_row_scores_0_only_if_its_student_has_no_other(mark):
    _, *marked = mark([HEADER, ["1"], ["2"], ZOFIE])
    assert [row[-2] for row in marked] == ["", "0", "6"] and "another row" in marked[0][-1]


def test_the_marks_name_the_students_whom_the_form_did_not(mark):
    _, *marked = mark([HEADER, ["1", "", *ZOFIE[2:]], ["2"], ["3", "lee ann"], ["9"]])
    assert [row[1] for row in marked] == ["Žofie Nováková", "'=Bob", "lee ann", ""]


def test_answers_to_another_homework_are_doubted(mark, capsys):
    mark([HEADER, [*ZOFIE[:2], *BOB[2:]], [*BOB[:2], *ZOFIE[2:]], ANN])
    assert "another homework?" in capsys.readouterr().out.splitlines()[0]
    mark([HEADER, ZOFIE, BOB, ANN])
    assert "another homework" not in capsys.readouterr().out


def test_students_text_stays_text(mark):
    evil = ["=1+1", "+A1", "-A1", "@SUM(A1)", "\t=1", "＝1", 'a",=1']
    marked = mark([["variant", "name", "mean1", "=note"], *(["1", each, each, each] for each in evil)])
    assert len(marked) == 1 + len(evil) and marked[1][3] == "'=1+1" and marked[-1][3] == evil[-1]
    assert not any(cell.lstrip().startswith((*"=+-@＝",)) for row in marked for cell in row)


def test_cells_that_a_spreadsheet_changed(mark, capsys):
    rows = [[1, 4.1, datetime.date(2027, 9, 1)], [2, 1, 0.7914], [3, -5.2, datetime.date(2027, 5, 5)]]
    _, *marked = mark(as_xlsx([["variant", "mean1", "posterior1"], *rows]))
    assert [row[1:3] for row in marked] == [["right", "right"], ["unreadable", "right"], ["unreadable", "unreadable"]]
    assert "read as 4, 1" in marked[0][-1] and "read as 1/9" in marked[0][-1] and "into a date" in marked[2][-1]
    assert "Line 2:" in capsys.readouterr().out
    assert mark([["variant", "posterior1"], ["2", "79.00%"]])[1][1] == "right"


@pytest.mark.parametrize(
    "date", ["2027-03-04", "2027-04-03 00:00:00", "4/3/2027", "03.04.27", "4-Mar", "04.bře", "04.III"]
)
def test_a_date_may_have_been_a_fraction(date):
    assert "4/3" in before_date(date)


@pytest.mark.parametrize("text", ["4/3", "1.5", "3, 6", "10.x", "2 exp", "1-2-3", "2x", ""])
def test_an_answer_is_no_date(text):
    assert not before_date(text)


@pytest.mark.parametrize(
    ("rows", "words", "cause"),
    [
        ([HEADER, ZOFIE], "DECK a.csv -o a.csv", "would overwrite"),
        ([HEADER, ZOFIE], "DECK a.csv -o sub/../a.csv", "would overwrite"),
        ([HEADER, ZOFIE], "DECK a.csv -o m.xlsx", "must end in .csv"),
        ([HEADER, ZOFIE], "a.csv DECK -o m.csv", "not a deck"),
        ([HEADER], "DECK absent.csv -o m.csv", "no such file"),
        ([], "DECK a.csv -o m.csv", "empty"),
        ([ZOFIE], "DECK a.csv -o m.csv", "mean1, mean2, covariance"),
        ([[*HEADER, "Mean1"]], "DECK a.csv -o m.csv", "Two columns"),
        ([HEADER, *[["1"]] * 10_001], "DECK a.csv -o m.csv", "more than 10000 rows"),
    ],
)
def test_a_mistake_is_one_line_and_writes_nothing(mark, capsys, rows, words, cause):
    Path("sub").mkdir()
    Path("a.csv").write_bytes(as_csv(rows))
    assert main(["mark", *(str(DECK) if word == "DECK" else word for word in words.split())]) == 2
    (line,) = capsys.readouterr().err.splitlines()
    assert cause in line and Path("a.csv").read_bytes() == as_csv(rows) and len(list(Path().iterdir())) == 2
