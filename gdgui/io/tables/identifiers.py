"""Columns that are neither label nor feature: those that identify rows, and those that mark training and test rows."""

import re
from dataclasses import dataclass

import numpy as np

from gdengine.core.types import Floats
from gdgui.base.numbers import is_missing
from gdgui.io.tables.column import Column
from gdgui.io.tables.names import is_label_name, words_of

_UNIT = "sample|subject|patient|participant|student|case|record|row|obs|observation|specimen|serial|item"
_SURE_NAME = re.compile(
    rf"#|index|idx|row ?names?|unnamed: 0( \d+)?|pořadí|poř č(íslo)?|učo|(.* )?(id|uid|uuid)|id .*"
    rf"|({_UNIT}) ?(id|(code )?(number|no|nr|num)|code|#)"
)
# These may as well head measurements, so the values decide.
_LIKELY_NAME = re.compile(rf"|no|nr|č|číslo( .*)?|(.* )?number|\w{{4,}}id|{_UNIT}")
_COUNTER_NAME = re.compile(r"[nik]")
_DATE_NAME = re.compile(r"(.* )?(date|datum|timestamp)( .*)?|day|den")
AXIS_NAME = re.compile(r"[xyz]|x ?[\d₁₂₃]+")

_SAMPLE_ROWS = 1000  # enough to tell whether values repeat
_ROWS_TO_TELL = 10  # Fewer rows could count up by chance.
_ROWS_TO_TELL_ALONE = 30  # So many are needed where only one feature would be left.
_ROWS_UNDER_COUNTER = 4  # So many suffice under a heading such as n.
_SHORTEST_RUN = 5  # Fewer different values may be labels that take turns, as in 1, 2, 3, 1, 2, 3.
_MOSTLY = 0.8
_SMALLEST_CODE = 100_000  # Whole measurements seldom have six digits.
_EARLIEST_DAY = 10_000  # This is a spreadsheet's number for a day in 1927; 20260311 and Unix times are greater.

_TRAINING = frozenset({"train", "training", "learn", "learning", "trn", "trénovací", "trénink"})
# These are in order of preference.
_TEST = ("test", "testing", "tst", "testovací", "holdout", "hold-out", "validation", "valid", "val", "dev")
_FLAG_NAME = re.compile(
    r"((is|in|for) ?)?((?P<training>train(ing)?|trénovací)|test(ing)?|testovací|h[oe]ld[ -]?out|validation)"
    r"( ?(set|flag|row|sample|data|split|mask))?\??"
)
_SPLIT_NAME = re.compile(r"(data ?|sub)?set|split|partition")
FOLD_NAME = re.compile(r"(k ?|cv )?fold")
_YES = frozenset({"1", "t", "true", "y", "yes", "x", "ano", "pravda"})
_NO = frozenset({"0", "f", "false", "n", "no", "ne", "nepravda"})


@dataclass(frozen=True)
class Split:
    """A column that divides the rows into a training set and a test set."""

    column: int
    test: str | None  # the value that marks a test row, as in `Column.classes`; None if no row has it


def may_name_identifier(name: str) -> bool:
    return any(pattern.fullmatch(words_of(name)) for pattern in (_SURE_NAME, _LIKELY_NAME, _COUNTER_NAME))


def names_no_feature(heading: str) -> bool:
    """Whether a column may be set aside for its heading."""
    words = words_of(heading)
    return may_name_identifier(heading) or bool(_FLAG_NAME.fullmatch(words) or FOLD_NAME.fullmatch(words))


def is_identifier(column: Column, heading: str | None, is_first: bool, width: int) -> bool:
    """Whether a column identifies rows. `heading` is None without a header; `width` counts the table's columns."""
    name = None if heading is None else words_of(heading)
    if name and is_label_name(name):
        return False
    surely = name is not None and bool(_SURE_NAME.fullmatch(name))
    likely = name is not None and bool(_LIKELY_NAME.fullmatch(name)) and bool(name or is_first)
    if not column.numeric:
        return surely
    if not (surely or likely or is_first or name == "" or _COUNTER_NAME.fullmatch(name or "")):
        return False
    values = column.values[~np.isnan(column.values)]  # A footer may stand in this column.
    if not len(values) or (values != np.round(values)).any():
        return False
    if surely:
        return True
    if likely:
        return _distinct_share(values) == 1 or _counts_up(values) or (bool(name) and _numbers_groups(values))
    if name is not None and (not name or _COUNTER_NAME.fullmatch(name)):
        return len(values) >= _ROWS_UNDER_COUNTER and _counts_rows(values)
    features_left = width - 2  # beside this column and a label
    if features_left < 1 or len(values) < (_ROWS_TO_TELL if features_left > 1 else _ROWS_TO_TELL_ALONE):
        return False
    if name is not None:
        return _counts_rows(values) and not AXIS_NAME.fullmatch(name)
    return _counts_up(values) or _are_codes(values) or bool((np.diff(values) > 0).all())


def holds_day_numbers(column: Column, heading: str) -> bool:
    """Whether it holds dates saved as numbers. Small ones, such as the day of an experiment, are measurements."""
    is_called_date = bool(_DATE_NAME.fullmatch(words_of(heading)))
    return is_called_date and column.numeric and bool(np.fmin.reduce(column.values) >= _EARLIEST_DAY)


def _distinct_share(values: Floats) -> float:
    sample = values[:_SAMPLE_ROWS]
    return len(np.unique(sample)) / len(sample)


def _takes_many_values(values: Floats) -> bool:
    return len(np.unique(values[:_SAMPLE_ROWS])) >= _SHORTEST_RUN


def _counts_up(values: Floats) -> bool:
    """Whether values mostly rise by one. Rows may have been deleted or repeated, and each class may start again."""
    return _takes_many_values(values) and np.mean(np.diff(values) == 1) >= _MOSTLY


def _counts_rows(values: Floats) -> bool:
    return values[0] in (0, 1) and (bool((np.diff(values) == 1).all()) or _counts_up(values))


def _numbers_groups(values: Floats) -> bool:
    """Whether the values number groups of rows, as 1, 1, 2, 2, 3, 3… does for subjects."""
    return _takes_many_values(values) and bool((np.diff(values) >= 0).all())


def _are_codes(values: Floats) -> bool:
    """Whether the values are long numbers that, unlike prices and counts, are not round."""
    long = np.median(values) >= _SMALLEST_CODE and np.mean(values % 10 == 0) < 0.5
    return bool(long) and (_distinct_share(values) >= _MOSTLY or _numbers_groups(values))


def split_in(column: Column, heading: str, place: int) -> Split | None:
    """The split that a column marks, by the values train and test or by a heading such as is_train over yes and no."""
    if not column.coded:
        return None
    values = {re.sub(r"[.,]0$", "", name.lower()): name for name in column.classes[0] if not is_missing(name)}
    # Under such a heading, the training rows may be left blank.
    is_called_split = values and _SPLIT_NAME.fullmatch(words_of(heading))
    if (values.keys() & _TRAINING or is_called_split) and values.keys() <= {*_TRAINING, *_TEST}:
        return Split(place, next((values[word] for word in _TEST if word in values), None))
    flag = _FLAG_NAME.fullmatch(words_of(heading))
    if flag and values and values.keys() <= _YES | _NO:
        marks = _NO if flag["training"] else _YES
        return Split(place, next((name for word, name in values.items() if word in marks), None))
    return None
