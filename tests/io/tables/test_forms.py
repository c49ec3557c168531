"""Tables that are not a row for each point under one row of names."""

import io
import re
import zipfile

import numpy as np
import openpyxl
import pytest
import scipy.io
from numpy.lib import format as npy

from gdgui.base.errors import UserError
from gdgui.io.tables import Source, TextError, read_source, read_text
from tests.io.tables.test_text import BODY, CLEAN, contents, guessed, read_table
from tests.io.tables.test_workbooks import FIXTURES, rezipped, workbook

A = [[0.5, 1], [1.5, -3.5], [2.5, 2], [1, 0.25], [0, 0.75]]
B = [[4.5, 0], [5.5, 2.5], [6, 1.5]]
X, Y = np.array(A + B), np.array([1] * 5 + [2] * 3)


def lines(rows, separator=","):
    return "".join(separator.join(map(str, row)) + "\n" for row in rows)


def beside(gap=(), numbered=False):
    padded = [*B, ["", ""], ["", ""]]
    return lines([*[k + 1] * numbered, *a, *gap, *b] for k, (a, b) in enumerate(zip(A, padded, strict=True)))


SIDE_BY_SIDE = [
    ("A,,B,\nx,y,x,y\n" + beside(), "AB"),
    ("Week 3\n\nA,A,B,B\nx,y,x,y\n" + beside(), "AB"),
    ("A,,,B,\nx,y,,x,y\n" + beside([""]), "AB"),
    (",A,,B,\nsample,x,y,x,y\n" + beside(numbered=True), "AB"),
    ("1,,2,\nx,y,x,y\n" + beside(), "12"),
    ("x,y,x,y\n" + beside(), "12"),
    ("xA,yA,xB,yB\n" + beside(), "AB"),
    ("A_x,A_y,B_x,B_y\n" + beside(), "AB"),
]


@pytest.mark.parametrize(("text", "names"), SIDE_BY_SIDE, ids=range(len(SIDE_BY_SIDE)))
def test_classes_side_by_side(text, names):
    table = read_text(text)
    scene = table.to_scene(table.label, table.features_for(table.label))
    assert (scene.problem.features, scene.problem.unlabelled) == (("x", "y"), 0)
    assert contents(scene.problem) == dict(zip(names, (A, B), strict=True))
    assert (scene.origin.label, scene.origin.grouping, scene.origin.ignored) == (None, "side_by_side", ())


@pytest.mark.parametrize(
    ("heading", "remarks"),
    [("Notes", "abcde"), ("why", ["", "redone", "", "", ""]), ("", ["", "", "redone", "", "wet"]), ("note", [""] * 5)],
    ids=range(4),
)
@pytest.mark.parametrize("header", ["A,,B,,\nx,y,x,y,", "xA,yA,xB,yB,"], ids=["repeated", "tagged"])
def test_a_column_of_remarks_beside_the_classes_is_ignored(header, heading, remarks):
    rows = lines(zip(beside().splitlines(), remarks, strict=True))
    table = read_text(f"{header}{heading}\n{rows}")
    scene = table.to_scene(table.label, table.features_for(table.label))
    assert (scene.problem.features, contents(scene.problem)) == (("x", "y"), {"A": A, "B": B})
    assert [each.column for each in scene.origin.ignored] == [heading or "column 3"]


def test_one_axis_under_two_names_makes_classes_of_one_feature():
    problem = guessed(read_text("men,women\nx,x\n180.5,165\n176,171.5\n,158\n"))
    assert contents(problem) == {"men": [[180.5], [176]], "women": [[165], [171.5], [158]]}


def test_blocks_with_labels_of_their_own_continue_each_other():
    problem = guessed(read_text("x,kind,x,kind\n0.5,A,2.5,B\n1.5,B,3.5,A\n"))
    assert contents(problem) == {"A": [[0.5], [3.5]], "B": [[1.5], [2.5]]}


@pytest.mark.parametrize(
    "header",
    [
        "sepal,,petal,,\nlength,width,length,width,kind",
        "a,b,c,d,kind\ncm,cm,cm,cm,",
        "a,b,c,d\ncm,kg,cm,kg",
        "a,b,c,d\nhours,hours,hours,hours",
        "x1,x2,x3,x4",
        "sepal_length,sepal_width,petal_length,petal_width",
    ],
)
def test_groups_of_features_are_not_classes(header):
    label = ["A"] * ("kind" in header)
    problem = guessed(read_text(header + "\n" + lines([*a, *a[::-1], *label] for a in A)))
    assert (len(problem.features), len(problem.classes)) == (4, 1)


def read_files(folder, files, **settings):
    for name, text in files.items():
        (folder / name).parent.mkdir(exist_ok=True)
        (folder / name).write_text(text, "utf-8")
    return read_source(Source(tuple(folder / name for name in files), **settings))


def test_one_file_a_class_with_columns_matched_by_name(tmp_path):
    second = lines([["y", "x"], *(b[::-1] for b in B)], ";").replace(".", ",")
    problem = guessed(read_files(tmp_path, {"NA.csv": lines([["x", "y"], *A]), "total.txt": second}))
    assert (problem.features, contents(problem)) == (("x", "y"), {"NA": A, "total": B})


def test_files_of_one_name_are_told_apart_by_their_folders(tmp_path):
    table = read_files(tmp_path, {"ill/data.txt": lines(A, " "), "well/data.txt": lines(B, " ")})
    assert contents(guessed(table)) == {"ill/data": A, "well/data": B}


def test_a_class_number_in_each_file_is_no_feature(tmp_path):
    files = {"a.csv": lines([*a, 1] for a in A), "b.csv": lines([*b, 2] for b in B * 2)}
    assert contents(guessed(read_files(tmp_path, files))) == {"a": A, "b": B * 2}


@pytest.mark.parametrize(
    ("second", "message"),
    [
        ("x,z\n1,2\n", "“a” has x, y and “b” has x, z"),
        ("1,2,3\n", "same columns"),
        ("x,y\n1,2\n3,4\n5,oops\n", r"^b\.csv: Line 4, column “y”: “oops”"),
        ('{"format": 1}', r"b\.csv: This is a deck"),
    ],
)
def test_files_that_do_not_go_together(tmp_path, second, message):
    with pytest.raises(UserError, match=message):
        guessed(read_files(tmp_path, {"a.csv": lines([["x", "y"], *A]), "b.csv": second}))


def save(path, variables):
    if path.suffix == ".mat":
        scipy.io.savemat(path, variables)
    else:
        np.savez_compressed(path, **variables)
    return path


VARIABLES = [
    ("a.npz", {"X": X, "y": Y}, "12"),
    ("a.npz", {"data": X.T, "labels": np.array(list("AAAAABBB")), "n": 8}, "AB"),
    ("a.npz", {"X": X, "T": np.eye(2)[Y - 1]}, "12"),
    ("a.npz", {"X_test": -X, "y_test": Y[::-1], "X_train": X, "y_train": Y}, "12"),
    ("a.npz", {"A": A, "B": B, "mu": [1, 2], "Sigma": np.eye(2)}, "AB"),
    ("a.npz", {"u": X[:, 0], "v": X[:, 1], "kind": Y}, "12"),
    ("a.mat", {"data": {"X": X.T, "y": Y, "name": "points"}}, "12"),
    ("a.mat", {"meas": X, "species": np.array(list("AAAAABBB"), object)}, "AB"),
    ("a.mat", {"A": np.transpose(A), "B": np.transpose(B)}, "AB"),
]


@pytest.mark.parametrize(("file", "variables", "names"), VARIABLES, ids=range(len(VARIABLES)))
def test_variables(tmp_path, file, variables, names):
    assert contents(guessed(read_table(save(tmp_path / file, variables)))) == dict(zip(names, (A, B), strict=True))


def test_another_matrix_can_be_chosen(tmp_path):
    path = save(tmp_path / "a.npz", {"X_train": -X, "y_train": Y[::-1], "X_test": X, "y_test": Y})
    assert contents(guessed(read_table(path, "X_test"))) == {"1": A, "2": B}
    with pytest.raises(UserError, match=r"no matrix “Z”.*X_train, X_test"):
        read_table(path, "Z")


def test_a_long_array_is_read_exactly(tmp_path):
    values = np.random.default_rng(0).normal(size=(2000, 2))
    np.save(tmp_path / "a.npy", np.column_stack([values, np.arange(2000) % 2]))
    assert contents(guessed(read_table(tmp_path / "a.npy"))) == {"0": values[::2].tolist(), "1": values[1::2].tolist()}
    values[1500, 1] = np.inf
    np.save(tmp_path / "a.npy", values)
    with pytest.raises(UserError, match="Line 1501, column “x2”: “inf” is too large"):
        guessed(read_table(tmp_path / "a.npy"))


def header_only(shape, kind="<f8"):
    file = io.BytesIO()
    npy.write_array_header_1_0(file, {"shape": shape, "fortran_order": False, "descr": kind})
    return file.getvalue()


@pytest.mark.parametrize(
    ("data", "message"),
    [
        (header_only((3,), "|O"), "pickled"),
        (header_only((10**12, 2)), "more rows than the limit"),
        (header_only((10**5, 10**5)), "100000 columns"),
        (header_only((1000,), "<U100000000"), "too large"),
        (header_only((10, 2)), "damaged"),
        (header_only((2, 2, 2)) + bytes(64), "no vector or two-dimensional matrix"),
    ],
    ids=range(6),
)
def test_arrays_are_refused_by_their_headers(tmp_path, data, message):
    (tmp_path / "a.npy").write_bytes(data)
    with zipfile.ZipFile(tmp_path / "a.npz", "w") as archive:
        archive.writestr("X.npy", data)
    for name in ("a.npy", "a.npz"):
        with pytest.raises(UserError, match=message):
            read_table(tmp_path / name)


@pytest.mark.parametrize(
    ("data", "message"),
    [
        (b"MATLAB 7.3 MAT-file" + bytes(600), r"v7\.3"),
        (b"MATLAB 5.0 MAT-file" + bytes(600), "damaged"),
        (b"# name: X\n1 2\n3 4\n# name: Z\n5 6\n", "Octave"),
        (b"+1 1:0.5 3:1e-2\n-1 2:4\n", "libsvm"),
    ],
    ids=range(4),
)
def test_other_formats_are_refused_by_name(tmp_path, data, message):
    (tmp_path / "a.mat").write_bytes(data)
    with pytest.raises(UserError, match=message):
        read_table(tmp_path / "a.mat")


LABELLED = [[*a, "A"] for a in A] + [[*b, "B"] for b in B]


@pytest.mark.parametrize("header", ["450,550,kind", "2020,2019,plant", "1,2,type"])
def test_a_header_of_numbers(header):
    problem = guessed(read_text(header + "\n" + lines(LABELLED)))
    assert (problem.features, contents(problem)) == (tuple(header.split(",")[:2]), {"A": A, "B": B})


@pytest.mark.parametrize("first", ["450,550,A", "1,2,C", "7,-9,C"])
def test_an_odd_first_point_is_no_header(first):
    assert read_text(first + "\n" + lines(LABELLED)).rows == 9


def test_the_user_has_the_last_word_on_the_header():
    table = read_source(Source(text="1,2,C\n" + BODY, header=True))
    assert (table.columns, table.rows) == (("1", "2", "C"), 4)
    assert read_source(Source(text="450,550,kind\n" + lines(LABELLED), header=False)).rows == 9
    assert read_source(Source(text="Title\n" + CLEAN, header=True)).columns == ("x", "y", "kind")


@pytest.mark.parametrize("doubled", [[0], [3], [1, 2, 3, 4, 5, 7], range(9)], ids=str)
def test_doubled_tabs(doubled):
    rows = lines([["x", "y", "kind"], *LABELLED], "\t").replace("A", "big cat").splitlines()
    text = "\n".join(row.replace("\t", "\t\t", 1) if k in doubled else row for k, row in enumerate(rows))
    problem = guessed(read_text(text))
    assert (problem.features, contents(problem)) == (("x", "y"), {"big cat": A, "B": B})


def test_merged_class_cells(tmp_path):
    book = openpyxl.Workbook()
    for row in [[None, "x", "y", "kind"], *([None, *each] for each in LABELLED)]:
        book.active.append(row)
    for cells in ("D2:D3", "D4:D6", "D7:D9"):
        book.active.merge_cells(cells)
    book.save(tmp_path / "merged.xlsx")
    assert contents(guessed(read_table(tmp_path / "merged.xlsx"))) == {"A": A, "B": B}


def test_merged_class_cells_saved_as_text():
    names = ["A", "", "", "", "", "B", "", ""]
    text = "kind,x,y\n" + lines([name, *point] for name, point in zip(names, A + B, strict=True))
    assert contents(guessed(read_text(text))) == {"A": A, "B": B}
    assert guessed(read_text(text.replace("\n,", "\n?,"))).unlabelled == 6


def test_formulas_without_saved_values_are_refused_unless_they_are_totals(tmp_path):
    rows = {"A1": ["x", "y", "kind"], "A2": [0.5, 1, "A"], "A3": [1.5, "=A3*2", "B"]}
    unsaved = workbook(tmp_path / "unsaved.xlsx", notes={"A1": ["=1"]}, data=rows | {"A4": [2, 2, "B"]})
    zeros = rezipped(unsaved, tmp_path / "zeros.xlsx", lambda part: re.sub(rb"<v ?/>|<v></v>", b"<v>0</v>", part))
    for path in (unsaved, zeros):
        with pytest.raises(UserError, match="Cell B3 holds a formula without a saved value"):
            read_table(path)
    saved = rezipped(zeros, tmp_path / "saved.xlsx", lambda part: part.replace(b"</f><v>0<", b"</f><v>3<"))
    assert contents(guessed(read_table(saved)))["B"] == [[1.5, 3], [2, 2]]
    totals = workbook(tmp_path / "totals.xlsx", data=rows | {"A3": [1.5, 3, "B"], "A4": ["=SUM(A2:A3)", None, "Total"]})
    assert contents(guessed(read_table(totals))) == {"A": [[0.5, 1]], "B": [[1.5, 3]]}


def test_four_closing_rows_of_unsaved_formulas_are_too_many_for_totals(tmp_path):
    def ending_in(count):
        rows = {"A1": ["x", "y", "kind"], "A2": [0.5, 1, "A"], "A3": [1.5, 3, "B"]}
        formulas = {f"A{4 + k}": ["=SUM(A2:A3)", "=SUM(B2:B3)"] for k in range(count)}
        return workbook(tmp_path / f"{count}.xlsx", data=rows | formulas)

    assert contents(guessed(read_table(ending_in(3)))) == {"A": [[0.5, 1]], "B": [[1.5, 3]]}
    with pytest.raises(UserError, match="Cell A4 holds a formula without a saved value"):
        read_table(ending_in(4))


def test_formulas_without_saved_values_in_an_ods(tmp_path):
    def with_cell(new):
        old = (
            b'<table:table-cell office:value-type="float" office:value="-3.5"><text:p>-3.5</text:p></table:table-cell>'
        )
        return rezipped(FIXTURES / "points.ods", tmp_path / "a.ods", lambda part: part.replace(old, new))

    formula = b'<table:table-cell table:formula="of:=-7/2"'
    with pytest.raises(UserError, match="Cell B5 holds a formula without a saved value"):
        read_table(with_cell(formula + b"/>"))
    saved = with_cell(formula + b' office:value-type="float" office:value="-3.5"/>')
    assert contents(guessed(read_table(saved)))["1"] == [[0.5, 1], [1.5, -3.5]]
    assert read_table(with_cell(formula + b"><text:p/></table:table-cell>")).rows == 4  # its value is an empty text


def test_the_encoding_is_judged_on_the_whole_file(tmp_path):
    path = tmp_path / "late.csv"
    path.write_text(CLEAN + BODY * 8_000 + "1,2,špatný kůň", "cp1250")
    assert list(contents(guessed(read_table(path)))) == ["A", "B", "špatný kůň"]


def test_the_user_has_the_last_word_on_the_encoding(tmp_path):
    path = tmp_path / "greek.csv"
    path.write_text(CLEAN.replace("A", "γάτα"), "cp1253")
    assert list(contents(guessed(read_source(Source((path,), encoding="cp1253"))))) == ["γάτα", "B"]
    with pytest.raises(TextError, match="not in utf-8"):
        read_source(Source((path,), encoding="utf-8"))
    for name in ("klingon", "hex"):
        with pytest.raises(UserError, match=f"no encoding “{name}”"):
            read_source(Source((path,), encoding=name))
    path.write_text(CLEAN, "utf-8-sig")
    assert read_source(Source((path,), encoding="utf-8")).columns == ("x", "y", "kind")


def test_single_quotes_are_not_part_of_a_name():
    assert list(contents(guessed(read_text(CLEAN.replace("A", "'-1'").replace("B", "'big'"))))) == ["-1", "big"]
