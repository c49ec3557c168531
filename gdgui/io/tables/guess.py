"""Which column names the class: a few rules, of which the first that fits a column decides."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from gdengine.core.types import lazy
from gdgui.base.limits import MAX_CLASSES
from gdgui.base.numbers import is_missing, number
from gdgui.io.tables.column import Column
from gdgui.io.tables.declared import Declared
from gdgui.io.tables.identifiers import AXIS_NAME
from gdgui.io.tables.names import GROUP_NAMES, OUTCOME_NAMES, is_class_name, is_label_name

_ATTRIBUTE_NAME = re.compile(r"sex|gender|(is )?(fe)?male|pohlaví")
_CALENDAR_NAME = re.compile(r"(.* )?(year|yr|quarter|month|week|weekday|day|hour)|rok|měsíc|týden|den")
_FIRST_YEAR, _LAST_YEAR = 1900, 2100
_DATE = re.compile(r"\d{1,4}([-./]) ?\d{1,2}\1 ?\d{1,4}\b.*")
_BINARY = ({0, 1}, {-1, 1})
_CONVINCING_ROWS = 5  # rows per class, for whole numbers that could as well be measurements
_OUTCOME_ROWS = 8  # In fewer rows, a measurement may be only 0 and 1 by chance.
_FEW_CLASSES = 5
_SEVERAL_CLASSES = 10
_MOST_ALTERNATIVES = 3


@dataclass(frozen=True)
class Candidate:
    """A column, and what the rules ask about it."""

    place: int
    column: Column
    name: str  # as `words_of` gives it
    declared: Declared
    is_first: bool
    is_last: bool  # or followed only by remarks
    is_last_nominal: bool
    other_features: int  # how many features would be left with this column as the label
    beside_x: bool  # whether a column is called x, which makes y a coordinate

    @lazy
    def classes(self) -> int:
        return len(self.column.classes[0]) if self.column.coded else self.column.rows

    @lazy
    def labelled(self) -> int:
        return int(np.count_nonzero(self.column.classes[1] >= 0)) if self.column.coded else self.column.rows

    @lazy
    def numbers(self) -> set[float | None]:
        names = self.column.classes[0] if self.column.coded else []
        return {number(name) for name in names if not is_missing(name)}

    @property
    def is_text(self) -> bool:
        return not self.column.numeric

    @property
    def is_calendar(self) -> bool:
        if _CALENDAR_NAME.fullmatch(self.name):
            return self.numbers not in _BINARY  # died_in_year is an outcome.
        return bool(self.numbers) and all(value and _FIRST_YEAR <= value <= _LAST_YEAR for value in self.numbers)

    @property
    def is_attribute(self) -> bool:
        """Whether it holds sex or a date, which describe a row more often than they are its class."""
        return bool(_ATTRIBUTE_NAME.fullmatch(self.name)) or self.is_calendar

    @property
    def repeats(self) -> bool:
        return 2 * self.classes <= self.labelled

    @property
    def groups_rows(self) -> bool:
        """Whether its values group the rows as a measurement would not, even if into too many classes."""
        return self.classes <= MAX_CLASSES or self.repeats

    @property
    def divides_rows(self) -> bool:
        """Whether it divides most rows into a number of classes that can be shown."""
        whole = self.is_text or all(value is None or value.is_integer() for value in self.numbers)
        return whole and 1 < self.classes <= min(MAX_CLASSES, self.labelled - 1) and self.is_mostly_filled

    @property
    def is_mostly_filled(self) -> bool:
        return 2 * self.labelled > self.column.rows

    @property
    def is_convincing(self) -> bool:
        return self.labelled >= _CONVINCING_ROWS * self.classes and not AXIS_NAME.fullmatch(self.name)


def _declared_as_class(each: Candidate) -> bool:
    return each.declared is Declared.LABEL


def _called_class(each: Candidate) -> bool:
    return is_class_name(each.name) and each.groups_rows


def _last_nominal(each: Candidate) -> bool:
    return each.is_last_nominal and each.classes > 1


def _called_outcome(each: Candidate) -> bool:
    called = each.name in OUTCOME_NAMES or (each.name == "y" and not each.beside_x)
    return called and each.divides_rows and each.repeats


def _called_group(each: Candidate) -> bool:
    return each.name in GROUP_NAMES and each.groups_rows


def _is_binary_outcome(each: Candidate) -> bool:
    binary = each.numbers in _BINARY and each.labelled >= _OUTCOME_ROWS
    measured = each.declared is Declared.NUMERIC or AXIS_NAME.fullmatch(each.name)
    return binary and not measured and not each.is_attribute


def _last_and_binary(each: Candidate) -> bool:
    return each.is_last and _is_binary_outcome(each)


def _text_other_than_sex(each: Candidate) -> bool:
    return _repeated_text(each) and not each.is_attribute


def _first_and_binary(each: Candidate) -> bool:
    return each.is_first and bool(each.name) and _is_binary_outcome(each)


def _repeated_text(each: Candidate) -> bool:
    dates = each.column.coded and all(map(_DATE.fullmatch, each.column.classes[0]))
    return each.is_text and not dates and each.divides_rows and (each.repeats or each.is_last)


def _repeated_whole_numbers(each: Candidate) -> bool:
    at_an_end = (each.is_first or each.is_last) and each.other_features > 1
    return not each.is_text and each.divides_rows and each.repeats and (at_an_end or each.is_convincing)


def _several_whole_numbers(each: Candidate) -> bool:
    return _repeated_whole_numbers(each) and each.classes <= _SEVERAL_CLASSES and not each.is_calendar


def _too_many_words(each: Candidate) -> bool:
    """Text such as 26 letters, beside features that are small whole numbers. Choosing it reports the limit."""
    return each.is_text and each.classes > MAX_CLASSES and each.is_convincing and (each.is_first or each.is_last)


def _few_words(each: Candidate) -> bool:
    """Text that need not repeat, as in a table of one class or of one point for each class."""
    return each.is_text and each.classes <= MAX_CLASSES and (each.is_mostly_filled or each.is_first or each.is_last)


def _last_and_constant(each: Candidate) -> bool:
    whole = all(value is not None and value.is_integer() for value in each.numbers)
    return each.is_last and each.classes == 1 and whole and each.repeats and each.other_features > 1


def _too_many_classes(each: Candidate) -> bool:
    """Choosing such a column leads to a message that says so, and not silently to one class."""
    return is_class_name(each.name) or each.name in GROUP_NAMES or (each.is_text and (each.is_last or each.repeats))


Rule = Callable[[Candidate], bool]
_BY_NAME: tuple[Rule, ...] = (_called_class, _last_nominal, _called_outcome, _called_group)
_BY_VALUES: tuple[Rule, ...] = (
    _last_and_binary,
    _text_other_than_sex,
    _first_and_binary,
    _repeated_text,
    _several_whole_numbers,
)
_LAST_RESORTS = (_too_many_words, _repeated_whole_numbers, _few_words, _last_and_constant, _too_many_classes)
_RULES = (_declared_as_class, *_BY_NAME, *_BY_VALUES, *_LAST_RESORTS)


class _Preference(NamedTuple):
    """The sort key of the columns that one rule fits. The least is taken."""

    is_numeric: bool
    is_attribute: bool
    is_inside: bool
    numeric_classes: int
    is_not_last: bool
    place: int


def _preference(each: Candidate) -> _Preference:
    return _Preference(
        is_numeric=not each.is_text,
        is_attribute=each.is_attribute,
        is_inside=not (each.is_first or each.is_last),
        numeric_classes=0 if each.is_text else each.classes,
        is_not_last=not each.is_last,
        place=each.place,
    )


class Guess(NamedTuple):
    label: int | None
    alternatives: tuple[int, ...] = ()  # columns that could well be the label instead
    is_last_resort: bool = True


def guess_label(candidates: Sequence[Candidate]) -> Guess:
    usable = sorted((each for each in candidates if each.classes and each.other_features), key=_preference)
    fits = [(rule, each) for rule in _RULES for each in usable if rule(each)]
    if not fits:
        return Guess(None)
    rule, label = fits[0]
    if rule is _declared_as_class:
        rivals = [each for other, each in fits if other is rule]
    elif rule is _called_class:
        rivals = [each for other, each in fits if other in _BY_NAME]
    else:
        rivals = [each for other, each in fits if other in _BY_NAME or _could_well_be(other, each)]
    places = dict.fromkeys(each.place for each in rivals if each is not label)
    return Guess(label.place, tuple(places)[:_MOST_ALTERNATIVES], rule in _LAST_RESORTS)


def _could_well_be(rule: Rule, each: Candidate) -> bool:
    if rule is _several_whole_numbers:
        return each.is_convincing and (each.classes <= _FEW_CLASSES or each.is_first or each.is_last)
    return rule in _BY_VALUES


def repeats_label(each: Candidate, label: Column) -> bool:
    """Whether a numeric column is the label under other names, which as a feature would give the answer away."""
    if not (each.column.coded and label.coded and 1 < each.classes == len(label.classes[0])):
        return False
    if not (is_label_name(each.name) or (each.divides_rows and each.is_convincing and each.other_features > 1)):
        return False
    own, theirs = each.column.classes[1], label.classes[1]
    both = (own >= 0) & (theirs >= 0)
    return np.count_nonzero(np.bincount(own[both].astype(np.intp) * each.classes + theirs[both])) == each.classes
