"""Which column names the class, and which only number the rows."""

import re
from collections.abc import Sequence

import numpy as np

from gdgui.base.limits import MAX_CLASSES
from gdgui.base.numbers import is_missing, number
from gdgui.io.tables.column import Column
from gdgui.io.tables.names import LABEL_NAMES

_ID_NAME = re.compile(
    r"|#|no\.?|nr\.?|n|i|(poř\. ?)?(č\.|číslo)|pořadí|index|idx|obs|row ?(names?)?|unnamed: 0"
    r"|(.*[ _.])?(id|number)|id[ _.].*"
)
_AXIS_NAME = re.compile(r"[xyz]|x_?[\d₁₂₃]+")


def is_bookkeeping(place: int, header: Sequence[str], columns: Sequence[Column]) -> bool:
    """Whether a numeric column holds row numbers, or a few notes beside the table."""
    name, named = header[place].lower(), any(header)
    called = named and _ID_NAME.fullmatch(name)
    if place and not called:
        return False
    cells = columns[place].values
    values = cells[~np.isnan(cells)]  # a footer may stand in this column
    if called and not name and 2 * len(values) < len(cells):
        return True
    running = len(values) > 0 and values[0] in (0, 1) and bool((np.diff(values) == 1).all())
    if not called:
        return running and len(values) >= 10 and len(columns) > 3 and not _AXIS_NAME.fullmatch(name)
    if name in ("n", "i") or (place and not name):  # these may as well be measurements
        return running and len(values) > 3
    return bool((values == np.round(values)).all()) and (running or len(np.unique(values[:1000])) == len(values[:1000]))


def _merit(place: int, header: Sequence[str], columns: Sequence[Column], features: int) -> tuple[int, ...] | None:
    """How much a column looks like the label, most telling sign first; None if it cannot be."""
    column, name, last = columns[place], header[place].lower(), place == len(columns) - 1
    called = name in LABEL_NAMES or name.startswith(("class (", "class_", "class "))
    if column.numeric and not features:
        return None
    if not column.coded:
        # Too many classes: choosing it leads to that message, and not to one silent class.
        return (0, called) if called or (last and not column.numeric) else None
    names, codes = column.classes
    count, labelled = len(names), int((codes >= 0).sum())
    repeats = 2 * count <= labelled
    if not count:
        return None
    values = [number(each) for each in names if not is_missing(each)]
    coded_by_numbers = column.numeric and None not in values
    if not called and column.numeric:
        if any(value is not None and not value.is_integer() for value in values) or count > MAX_CLASSES:
            return None
        needs_proof = features == 1 or not (last or place == 0) or (count == 1 and not last)
        if not repeats or (needs_proof and (count == 1 or labelled < 5 * count or _AXIS_NAME.fullmatch(name))):
            return None
    elif not (called or repeats or last) and (count > MAX_CLASSES or (any(header) and _ID_NAME.fullmatch(name))):
        return None
    return (
        1,
        called + (called and not column.numeric),
        1 < count < labelled,
        count <= MAX_CLASSES,
        2 * labelled > len(codes),
        not coded_by_numbers,
        last or place == 0,
        -count if coded_by_numbers else 0,
        last,
        -place,
    )


def guess_label(header: Sequence[str], columns: Sequence[Column], features: Sequence[int]) -> int | None:
    merits = {
        place: merit
        for place, column in enumerate(columns)
        if place in features or not column.numeric
        if (merit := _merit(place, header, columns, len(features) - (place in features)))
    }
    return max(merits, key=merits.__getitem__, default=None)
