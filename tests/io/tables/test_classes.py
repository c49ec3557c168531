"""Which class is which: their order, labels in a file of their own, and matrices for training and testing."""

import numpy as np
import pytest

from gdgui.base.errors import UserError
from gdgui.io.tables import Source, read_source, read_text
from tests.io.tables.test_forms import save
from tests.io.tables.test_text import contents, guessed, read_table

X = np.array([[0.5, 1], [1.5, 3], [2.5, 2], [4.5, 0], [5.5, 2], [6.5, 1]])
FEATURES = "".join(f"{u} {v}\n" for u, v in X)
HALVES = X[:3].tolist(), X[3:].tolist()


def labelled(labels, above="u,v,class\n"):
    return read_text(above + "".join(f"{k}.5,{k % 3}.25,{label}\n" for k, label in enumerate(labels.split("|") * 2)))


@pytest.mark.parametrize(
    ("labels", "above", "names"),
    [
        ("1|0", None, "0|1"),
        ("10|+1|-1|2", None, "-1|+1|2|10"),
        ("2|NA|1", None, "1|2|NA"),
        ("2|none of these|1", None, "2|none of these|1"),
        ("south|north", None, "south|north"),
        ("1.000000000000000000e+00|0.000000000000000000e+00", None, "0|1"),
        ("2.000|007", None, "2|007"),
        (
            "high|'so, so'|low",
            "@attribute u real\n@attribute v real\n@attribute c {low, 'so, so',high} % x\n@data\n",
            "low|so, so|high",
        ),
        ("-1|1", "@attribute u real\n@attribute v real\n@attribute c {1,0,-1}\n@data\n", "1|-1"),
        ("very big|small", "u,v,size\nc,c,small very\\ big\n,,class\n", "small|very big"),
    ],
    ids=range(10),
)
def test_the_order_of_classes(labels, above, names):
    table = labelled(labels, above or "u,v,class\n")
    problem = guessed(table)
    assert "|".join(each.name for each in problem.classes) == names
    assert table.reorders(table.label, problem) == (names not in (labels, "2|007"))


def test_points_move_with_their_class():
    assert contents(guessed(labelled("1|0"))) == {"0": [[1.5, 1.25], [3.5, 0.25]], "1": [[0.5, 0.25], [2.5, 2.25]]}


def test_a_no_break_space_makes_no_other_class():
    assert list(contents(guessed(labelled("big cat|big\N{NO-BREAK SPACE}cat|dog")))) == ["big cat", "dog"]


def read_pair(folder, files):
    for name, content in files.items():
        if isinstance(content, str):
            (folder / name).write_text(content)
        else:
            np.save(folder / name, content)
    return read_source(Source(tuple(folder / name for name in files)))


@pytest.mark.parametrize("reverse", [False, True])
@pytest.mark.parametrize(
    ("name", "labels", "names"),
    [
        ("y.txt", "big cat\n" * 3 + "dog\n" * 3, ["big cat", "dog"]),
        ("y.txt", "kind\n" + "cat\n" * 3 + "dog\n" * 3, ["cat", "dog"]),
        ("y.txt", "1.000000e+00\n" * 3 + "2.000000e+00\n" * 3, ["1", "2"]),
        ("b.csv", "target\n" + "0\n" * 3 + "1\n" * 3, ["0", "1"]),
        ("b.csv", '"","x"\n' + "".join(f'"{k + 1}","{"AB"[k // 3]}"\n' for k in range(6)), ["A", "B"]),
        ("y.npy", np.repeat(["cat", "dog"], 3), ["cat", "dog"]),
    ],
    ids=range(6),
)
def test_a_file_of_one_column_holds_the_labels(tmp_path, name, labels, names, reverse):
    files = [("X.txt", FEATURES), (name, labels)]
    problem = guessed(read_pair(tmp_path, dict(files[::-1] if reverse else files)))
    assert (problem.features, contents(problem)) == (("x1", "x2"), dict(zip(names, HALVES, strict=True)))


def test_labels_as_pandas_writes_them(tmp_path):
    table = read_pair(tmp_path, {"X.csv": "0,1\n" + FEATURES.replace(" ", ","), "y.csv": "0\n0\n0\n0\n1\n1\n1\n"})
    assert contents(guessed(table)) == dict(zip("01", HALVES, strict=True))


@pytest.mark.parametrize(
    ("first", "second", "names"),
    [
        ("0.5 1.5 4.5 5.5", "1 1 2 2", ["1", "2"]),
        ("0.5 1.5 4.5 5.5", "1.5 2 7 8", ["a", "b"]),
        ("1 2 3 4", "5 5 6 6", ["a", "b"]),
    ],
)
def test_two_single_columns_are_two_classes_unless_one_holds_labels(tmp_path, first, second, names):
    table = read_pair(tmp_path, {"a.txt": first.replace(" ", "\n"), "b.txt": second.replace(" ", "\n")})
    assert list(contents(guessed(table))) == names


@pytest.mark.parametrize("labels", ["a\na\nb\nb\n", "a\na\na\na\nb\nb\nb\n", "0\n0\n0\n0\n1\n1\n1\n"])
def test_too_few_or_too_many_labels_are_never_shifted_to_fit(tmp_path, labels):
    with pytest.raises(UserError, match=r"labels in “y.txt” \([47]\).*“X.txt” \(6\)"):
        read_pair(tmp_path, {"X.txt": FEATURES, "y.txt": labels})


Y = np.repeat([1, 2], 3)


@pytest.mark.parametrize(
    ("file", "variables", "labels"),
    [
        ("a.mat", {"a_train": X[:3], "a_test": -X[:3], "b_train": X[3:], "b_test": -X[3:]}, [0, 0, 0, 1, 1, 1]),
        ("a.mat", {"train0": X[:3], "train1": X[3:], "test0": -X[:3], "test1": -X[3:]}, [0, 0, 0, 1, 1, 1]),
        ("a.mat", {"train": {"X": X, "y": Y}, "test": {"X": -X, "y": Y[::-1]}}, [1, 1, 1, 0, 0, 0]),
        ("a.npz", {"Xtr": X, "ytr": Y, "Xte": -X, "yte": Y}, [0, 0, 0, 1, 1, 1]),
        ("a.npz", {"X_train": X, "y_train": Y, "X_test": -X}, [-1] * 6),
        ("a.npz", {"train": np.c_[X, Y], "test": np.c_[-X, Y]}, [0, 0, 0, 1, 1, 1]),
    ],
    ids=range(6),
)
def test_matrices_for_testing_give_the_test_rows(tmp_path, file, variables, labels):
    problem = guessed(read_table(save(tmp_path / file, variables)))
    assert tuple(contents(problem).values()) == HALVES
    assert (problem.test.points.values.tolist(), problem.test.labels.tolist()) == ((-X).tolist(), labels)
