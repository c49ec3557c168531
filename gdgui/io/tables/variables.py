"""The table that a file's named arrays make: a matrix with its labels, or one matrix a class."""

import re
from collections.abc import Sequence
from dataclasses import replace

import numpy as np
from numpy.typing import NDArray

from gdengine.cancellation import check_cancelled
from gdgui.base.errors import UserError
from gdgui.base.i18n import tr
from gdgui.base.limits import MAX_COLUMNS, check_size
from gdgui.base.numbers import shown
from gdgui.io.tables.arrays import Variables
from gdgui.io.tables.column import Column, number_text
from gdgui.io.tables.declared import Declared
from gdgui.io.tables.grid import PREVIEW_ROWS, Grid
from gdgui.io.tables.stacking import one_class_each, training_and_test

_NUMBERS, _TEXTS = "biuf", "US"  # numpy's kinds
_FEW_FEATURES = 4  # A matrix of so few rows, and over twice as many columns, has a point in each column.
_PART = re.compile(r"train|trn|test|tst|val|\d+$", re.IGNORECASE)
_TRAINING = re.compile(r"[_.]?(train(ing)?|trn|tr$)", re.IGNORECASE)
_TEST = re.compile(r"[_.]?(test(ing)?|tst|te$|ts$)", re.IGNORECASE)
_NAMES = re.compile(r"(.*\.)?(feature_?names|columns|var_?names)", re.IGNORECASE)


def grid_of(variables: Variables, wanted: str | None) -> Grid:
    """The table of a file's variables. `wanted` names the matrix to read."""
    arrays = _usable(variables)
    if wanted is None and (both := _with_test_rows(arrays)):
        return replace(both, sheets=tuple(name for name, array in arrays.items() if array.ndim == 2), sheet=None)
    return _of_arrays(arrays, wanted)


def _with_test_rows(arrays: Variables) -> Grid | None:
    """One table of training and test rows, if each training matrix has a counterpart, as X_train has X_test."""
    training, test = (
        {part.sub("", name).strip("_."): array for name, array in arrays.items() if part.search(name)}
        for part in (_TRAINING, _TEST)
    )
    matrices = {name for name, array in training.items() if array.ndim == 2}
    if not matrices or matrices != {name for name, array in test.items() if array.ndim == 2}:
        return None
    headings = {name: array for name, array in arrays.items() if _NAMES.fullmatch(name)}
    return training_and_test(_of_arrays(training | headings, None), _of_arrays(test | headings, None))


def _of_arrays(arrays: Variables, wanted: str | None) -> Grid:
    vectors = {name: array for name, array in arrays.items() if array.ndim == 1}
    matrices = {name: array for name, array in arrays.items() if array.ndim == 2}
    if not matrices:
        return _of_vectors(vectors)
    labelled = [name for name, matrix in matrices.items() if _beside(name, matrix, vectors)]
    if wanted is None and not labelled and (classes := _as_classes(matrices)):
        return replace(classes, sheets=tuple(matrices))
    if wanted is None:
        wanted = max(labelled or matrices, key=lambda name: (_part(name) not in ("test", "tst"), matrices[name].size))
    elif wanted not in matrices:
        listed = ", ".join(map(shown, matrices))
        raise UserError(tr("There is no matrix “{name}”; the matrices are {names}.", name=shown(wanted), names=listed))
    return replace(_of_matrix(wanted, matrices[wanted], vectors), sheets=tuple(matrices), sheet=wanted)


def _usable(variables: Variables) -> Variables:
    """Vectors, and matrices of numbers. Beside others, a matrix of one-hot labels becomes a vector."""
    arrays = {}
    for name, array in variables.items():
        fields = {field: array[field] for field in array.dtype.names} if array.dtype.names else {name: array}
        for field, values in fields.items():
            values = values.squeeze()
            kinds = {1: _NUMBERS + _TEXTS, 2: _NUMBERS}.get(values.ndim, "")
            if values.size and values.dtype.kind in kinds:
                arrays[field] = values
    if not arrays:
        raise UserError(tr("The file holds no vector or two-dimensional matrix of real numbers."))
    if len(arrays) == 1:
        return arrays
    return {name: _from_one_hot(array) for name, array in arrays.items() if not _is_covariance(array)} or arrays


def _is_covariance(array: NDArray) -> bool:
    return array.ndim == 2 and np.array_equal(array, array.T)


def _from_one_hot(array: NDArray) -> NDArray:
    if array.ndim == 2 and np.isin(array, (0, 1)).all():
        axis = int(np.argmin(array.shape))
        if (array.sum(axis) == 1).all():
            return array.argmax(axis) + 1
    return array


def _part(name: str) -> str:
    """The part of a name that X_train has in common with y_train, or X1 with y1."""
    found = _PART.search(name)
    return found[0].lower() if found else ""


def _beside(name: str, matrix: NDArray, vectors: Variables) -> Variables:
    """The vectors with a value for each of the matrix's points. A mean has one for each feature, and seldom repeats."""
    for length in sorted(matrix.shape, reverse=True):
        fitting = {
            key: vector
            for key, vector in vectors.items()
            if len(vector) == length and not _NAMES.fullmatch(key)
            if length == max(matrix.shape) or (length > _FEW_FEATURES and 2 * len(np.unique(vector)) <= length)
        }
        if fitting:
            return {key: vector for key, vector in fitting.items() if _part(key) == _part(name)} or fitting
    return {}


def _points_in_rows(matrix: NDArray) -> NDArray:
    height, width = matrix.shape
    return matrix.T if width > MAX_COLUMNS or (height <= _FEW_FEATURES and width > 2 * height) else matrix


def _of_matrix(name: str, matrix: NDArray, vectors: Variables) -> Grid:
    beside = _beside(name, matrix, vectors)
    if beside:
        rows = matrix if len(matrix) == len(next(iter(beside.values()))) else matrix.T
    else:
        rows = _points_in_rows(matrix)
    width = rows.shape[1]
    names = next((each for key, each in vectors.items() if _NAMES.fullmatch(key) and len(each) == width), None)
    if names is not None:
        header = [text.strip() for text in _texts(names)]
    else:
        header = [f"x{k + 1}" if beside else "" for k in range(width)]
    grid = _grid([*header, *(key.rpartition(".")[2] for key in beside)], [*rows.T, *beside.values()])
    if len(beside) == 1:
        return replace(grid, declared=(*[Declared.NUMERIC] * width, Declared.LABEL))
    return grid


def _as_classes(matrices: Variables) -> Grid | None:
    """One class for each matrix, if all have the same features and are not a training set and a test set."""
    if len(matrices) < 2 or any(_part(name).isalpha() for name in matrices):
        return None
    points = {name: _points_in_rows(matrix) for name, matrix in matrices.items()}
    if len({matrix.shape[1] for matrix in points.values()}) > 1:
        points = {name: matrix.T for name, matrix in matrices.items()}
        widths = {matrix.shape[1] for matrix in points.values()}
        if len(widths) > 1 or max(widths) > _FEW_FEATURES:
            return None
    grids = {name: _grid([""] * matrix.shape[1], list(matrix.T)) for name, matrix in points.items()}
    return one_class_each(grids, "matrices")


def _of_vectors(vectors: Variables) -> Grid:
    """Vectors of one length are a table's columns. Otherwise each is a class in one feature."""
    if len({len(vector) for vector in vectors.values()}) == 1:
        return _grid(list(vectors) if len(vectors) > 1 else [""], list(vectors.values()))
    return one_class_each({name: _grid([""], [vector]) for name, vector in vectors.items()}, "matrices")


def _texts(vector: NDArray) -> list[str]:
    if vector.dtype.kind in _NUMBERS:
        return [number_text(value) for value in vector.astype(float).tolist()]
    return [each.decode(errors="replace") if isinstance(each, bytes) else each for each in vector.tolist()]


def _column(vector: NDArray) -> Column:
    check_cancelled()
    if vector.dtype.kind in _NUMBERS:
        return Column.of_numbers(vector.astype(float))
    return Column.of_texts(np.array(_texts(vector), object))


def _grid(header: Sequence[str], vectors: Sequence[NDArray]) -> Grid:
    check_size(len(vectors[0]), len(vectors))
    return Grid(
        header=tuple(header),
        columns=tuple(map(_column, vectors)),
        declared=(Declared.NOTHING,) * len(vectors),
        lines=np.arange(1, len(vectors[0]) + 1),
        preview=[list(row) for row in zip(*(_texts(vector[:PREVIEW_ROWS]) for vector in vectors), strict=True)],
        header_is_fixed=True,
    )
