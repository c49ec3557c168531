"""Checking a caller's lists, arrays, masked arrays, mappings and pandas objects, and making plain arrays of them.

pandas is never imported: its objects are known by their attributes.
"""

from collections.abc import Hashable, Sequence, Set
from numbers import Integral
from typing import Any

import numpy as np
from numpy.typing import NDArray

from gdengine.core.types import Floats, Indices, ProblemError

MOST_CLASSES = 1000  # More distinct labels than this are measurements or identifiers.


def numbers(values: Any, name: str) -> Floats:
    """An array of any shape, in which what is masked, None or pandas' NA has become NaN."""
    try:
        if np.ma.isMaskedArray(values):
            return np.where(np.ma.getmaskarray(values), np.nan, numbers(values.filled(0), name))
        array = np.asarray(values)
        if array.dtype.kind in "cmMV":
            raise TypeError(f"its type is {array.dtype}")
        if array.dtype == object and hasattr(values, "isna"):
            array = np.where(values.isna(), np.nan, array)
        return np.asarray(array, dtype=np.float64)
    except (TypeError, ValueError, OverflowError) as error:
        raise ProblemError("type", f"{name} must hold real numbers, in rows of one length ({error})") from None


def number(value: Any, name: str) -> float:
    """The value as a float. True and False are refused."""
    array = numbers(value, name)
    if array.ndim or isinstance(value, bool | np.bool_):
        raise ProblemError("type", f"{name} must be one number, not {value!r}")
    return float(array)


def whole_number(value: Any, name: str, least: int) -> int:
    if not isinstance(value, Integral) or isinstance(value, bool) or int(value) < least:
        raise ProblemError("type", f"{name} must be a whole number of at least {least}, not {value!r}")
    return int(value)


def column_names(table: Any) -> tuple[Hashable, ...] | None:
    """The names of a data frame's columns. None for anything else, and for columns that are merely numbered."""
    names = tuple(getattr(table, "columns", ()))
    if names == tuple(range(len(names))):
        return None
    if len(set(names)) < len(names):
        raise ProblemError("features", "two columns of X have the same name")
    return names


def in_fitted_order(points: Any, names: tuple[Hashable, ...] | None) -> Floats:
    """The points as an array. A data frame's columns, or a named point's entries, follow the fitted `names`."""
    offered = column_names(points) or (tuple(points.keys()) if hasattr(points, "keys") else ())
    if names is None or offered == tuple(range(len(offered))):
        return numbers(points, "X")
    if absent := [name for name in names if name not in offered]:
        raise ProblemError("features", f"X lacks the features {absent}, on which the model was fitted")
    return numbers(points[list(names)] if hasattr(points, "isna") else [points[name] for name in names], "X")


def check_row_order(table: Any, labels: Any) -> None:
    """Refuse pandas objects that hold the same rows in two orders, since rows are paired by position."""
    if hasattr(table, "iloc") and hasattr(labels, "iloc"):
        one, other = table.index, labels.index
        if not one.equals(other) and set(one) == set(other):
            raise ProblemError("label", "X and y hold their rows in different orders; use y.loc[X.index]")


def labels_of(y: Any) -> NDArray[Any]:
    """(n,): a label for each row, none of them missing."""
    try:
        labels = np.asarray(y)
    except ValueError:
        raise ProblemError("shape", "y must be (n,): one label for each row") from None
    # numpy would turn a list's numbers and NaN into text along with its words.
    if labels.dtype.kind == "U" and labels.ndim == 1 and isinstance(y, Sequence) and set(map(type, y)) != {str}:
        labels = np.array(y, dtype=object)
    if np.ma.is_masked(y) or _has_missing(labels):
        raise ProblemError("label", "y lacks a label (it is NaN, None or masked): drop those rows, or label them")
    return labels


def _has_missing(labels: NDArray[Any]) -> bool:
    try:
        return bool((labels != labels).any()) or (labels.dtype == object and any(x is None for x in labels.flat))
    except TypeError:  # pandas' NA is neither equal nor unequal to anything.
        return True


def rows_by_label(labels: NDArray[Any]) -> list[Indices]:
    """The rows of each distinct label, in the order in which the labels first appear."""
    groups: list[Indices] = []
    waiting = np.ones(len(labels), dtype=bool)
    while waiting.any():
        if len(groups) == MOST_CLASSES:
            raise ProblemError("label", f"y has more than {MOST_CLASSES} distinct labels; it must name classes")
        first = int(waiting.argmax())
        groups.append(np.flatnonzero(labels == labels[first : first + 1]))
        waiting[groups[-1]] = False
    return groups


def by_class(values: Any, classes: Sequence[Hashable], name: str) -> Any:
    """A mapping, Series or data frame as lists in the order of the classes. What has no keys is in that order."""
    if isinstance(values, Set):
        raise ProblemError("type", f"{name} is a set, which has no order; use a list, or a dict by label")
    if not hasattr(values, "keys"):
        return values
    rows = values.T if hasattr(values, "columns") else values  # A data frame's keys are its columns.
    keys = list(rows.keys())
    if len(keys) != len(classes) or set(keys) != set(classes):
        raise ProblemError("label", f"{name} must name exactly the classes {list(classes)}, not {keys}")
    return [by_class(dict(rows.items())[label], classes, name) for label in classes]
