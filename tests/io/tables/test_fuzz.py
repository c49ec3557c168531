"""Damaged tables are read or refused in one line."""

import random
from collections import Counter

import numpy as np
import openpyxl
import pytest
import scipy.io
import scipy.sparse

from gdgui.base.errors import UserError
from gdgui.io.entry import with_test_file
from gdgui.io.tables import Source, read_source
from tests.io.fuzzing import SCALE, mutated
from tests.io.tables.test_forms import LABELLED, SIDE_BY_SIDE, VARIABLES, A, B, X, Y, lines, save
from tests.io.tables.test_test_rows import FLAGGED, NAMED, NAMELESS, scene_from
from tests.io.tables.test_text import FORMS
from tests.io.tables.test_workbooks import FIXTURES, rezipped

TEXTS = {
    "plain": list(FORMS.values()),
    "side by side": [text for text, _ in SIDE_BY_SIDE],
    "arff": [(FIXTURES / "points.arff").read_text("utf-8")],
    "orange": ["x\ty\tkind\nc\tc\td\n\t\tclass\n" + lines(LABELLED, "\t"), "C#x,mS#y,cD#kind\n" + lines(LABELLED)],
    "merged cells": ["kind,x,y\n" + lines([name.strip(), *row] for name, row in zip("A    B  ", A + B, strict=True))],
    "flagged": [FLAGGED],
}
ODD_CELLS = ["", "", "NA", "x", "y", "A", "class", "id", "total", "test", "c", "d", "'", "0", "1", "1,5", "1e60", "#"]
ODD_ARRAYS = [
    *(np.zeros(shape) for shape in [(), (0,), (0, 2), (1,), (1, 1), (8,), (8, 1), (2, 8), (8, 8), (2, 2, 2), (3, 300)]),
    *(X.astype(kind) for kind in (bool, complex, str, bytes, np.float16, np.longdouble, np.uint64, ">i2", "M8[s]")),
    *(np.full(shape, value) for shape in [(8,), (8, 2)] for value in (np.nan, np.inf, 1e300, "", "NA")),
    *(X, X.T, Y, Y / 3, Y[1:], np.eye(2)[Y - 1], np.array(["u", "u"]), np.array([b"\xff"] * 8)),
    np.rec.fromarrays([X[:, 0], Y], names="u,kind"),
    np.zeros(8, [("inner", [("u", float)]), ("row", float, 2)]),
]
ODD_NAMES = ["X", "y", "A", "B", "X_test", "y_train", "feature_names", "mu", "id"]


def damaged_text(text, chance):
    """By its bytes, or by its rows and cells."""
    if chance.random() < 0.5:
        return mutated(text.encode(), chance)
    separator = max(",\t;", key=text.count)
    rows = [line.split(separator) for line in text.splitlines()]
    for _ in range(chance.choice([1, 1, 2, 4])):
        row, cell = chance.choice(rows), chance.choice(ODD_CELLS)
        place, way = chance.randint(0, len(row)), chance.choice(["cell", "cell", "column", "rows"])
        new, gone = [cell] * chance.choice([0, 1, 1]), chance.choice([0, 1, 1])
        if way == "rows":
            rows = [list(each) for each in rows for _ in range(chance.choice([0, 1, 1, 1, 2]))] or rows
        for each in {"cell": [row], "column": rows, "rows": []}[way]:
            each[place : place + gone] = new
    return lines(rows, separator).encode()


def damaged_variables(chance):
    variables = dict(chance.choice([variables for _, variables, _ in VARIABLES]))
    for _ in range(chance.choice([1, 1, 2, 3])):
        variables[chance.choice([*variables, chance.choice(ODD_NAMES)])] = chance.choice(ODD_ARRAYS)
    if chance.random() < 0.3:
        del variables[chance.choice(list(variables))]
    return variables


def read_whole(*paths, **settings):
    table = read_source(Source(paths, **settings))
    problem = table.to_scene(table.label, table.features_for(table.label)).problem
    assert sum(map(len, problem.all_points)) + problem.unlabelled == table.rows
    assert len(set(table.columns)) == len(table.preview[0])


class Outcomes(Counter):
    def attempt(self, read, *arguments, **settings):
        try:
            read(*arguments, **settings)
            self["read"] += 1
        except UserError as error:
            assert len(str(error).splitlines()) == 1
            self["refused"] += 1


@pytest.fixture
def outcomes():
    counted = Outcomes()
    yield counted
    print(dict(counted))


@pytest.fixture
def chance():
    return random.Random(0)


@pytest.mark.parametrize("form", TEXTS)
def test_text(tmp_path, form, chance, outcomes):
    path = tmp_path / "fuzz.csv"
    for _ in range(150 * SCALE):
        path.write_bytes(damaged_text(chance.choice(TEXTS[form]), chance))
        outcomes.attempt(read_whole, path, header=chance.choice([None, None, None, True, False]))
    assert len(outcomes) == 2


def test_one_file_a_class(tmp_path, chance, outcomes):
    paths = [tmp_path / name for name in ("a.csv", "b.csv")]
    for _ in range(100 * SCALE):
        text = chance.choice([lines(A), lines([["x", "y"], *A]), *chance.choices(list(FORMS.values())), FLAGGED])
        for path in paths:
            path.write_bytes(damaged_text(text, chance) if chance.random() < 0.7 else text.encode())
        outcomes.attempt(read_whole, *paths)
    assert len(outcomes) == 2


def test_files_of_test_rows(tmp_path, chance, outcomes):
    path, texts = tmp_path / "test.csv", [NAMED, NAMELESS, FLAGGED, SIDE_BY_SIDE[0][0]]
    scenes = {text: scene_from(text) for text in texts}
    for _ in range(150 * SCALE):
        text = chance.choice(texts)
        path.write_bytes(damaged_text(text, chance))
        outcomes.attempt(with_test_file, scenes[text], Source((path,)))
    assert len(outcomes) == 2


def test_numpy_files(tmp_path, chance, outcomes):
    for _ in range(100 * SCALE):
        np.save(tmp_path / "a.npy", chance.choice(ODD_ARRAYS))
        for path in (tmp_path / "a.npy", save(tmp_path / "a.npz", damaged_variables(chance))):
            if chance.random() < 0.3:
                path.write_bytes(mutated(path.read_bytes(), chance))
            outcomes.attempt(read_whole, path)
    assert len(outcomes) == 2


def test_matlab_files(tmp_path, chance, outcomes):
    path = tmp_path / "a.mat"
    extras = [{}, {}, {"S": scipy.sparse.csc_array(X)}, {"C": np.array([X, "a", Y], object)}]
    for _ in range(2 * SCALE):
        variables = damaged_variables(chance) | chance.choice(extras)
        known = {name: each for name, each in variables.items() if np.asarray(each).dtype.kind not in "MS"}
        scipy.io.savemat(path, known, do_compression=chance.random() < 0.5)
        outcomes.attempt(read_whole, path)
        path.write_bytes(mutated(path.read_bytes(), chance))
        outcomes.attempt(read_whole, path)
    path.write_bytes(path.read_bytes()[:150])
    with pytest.raises(UserError):
        read_whole(path)


def merged_workbook(path, chance):
    book = openpyxl.Workbook()
    for row in [["x", "y", "kind"], *LABELLED]:
        book.active.append(row)
    for column in "ABC":
        top = chance.randint(1, 9)
        book.active.merge_cells(f"{column}{top}:{column}{top + chance.randint(0, 4)}")
    book.save(path)
    return path


def test_workbooks(tmp_path, chance, outcomes):
    path = tmp_path / "fuzz"
    for _ in range(2 * SCALE):
        path.write_bytes(mutated((FIXTURES / "points.xls").read_bytes(), chance))
        outcomes.attempt(read_whole, path)
        for sound in (merged_workbook(tmp_path / "merged.xlsx", chance), FIXTURES / "points.ods"):
            rezipped(sound, path, lambda part: mutated(part, chance) if chance.random() < 0.2 else part)
            outcomes.attempt(read_whole, path)
    path.write_bytes(path.read_bytes()[:150])
    with pytest.raises(UserError):
        read_whole(path)
