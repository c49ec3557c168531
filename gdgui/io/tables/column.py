"""One column, gathered chunk by chunk, ready to serve as a feature or as the label."""

import math
import re
from collections import defaultdict
from contextlib import suppress
from itertools import count
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from gdengine.core.types import LARGEST_VALUE, Floats, lazy
from gdgui.base.numbers import MISSING, NO_VALUE, cell_value, is_missing, looks_numeric, number
from gdgui.io.tables.names import cell_name, escaped, is_escaped

_MAX_SPELLINGS = 255  # far more than the classes allowed, however untidily they are written
_MANY_WORDS = 10
_INEXACT = 2**53  # from here on, different whole numbers may be the same float
_MOST_BANDS = 12
_BAND = re.compile(r"[<>≤≥].*\d|\d\D{0,4} ?(-|–|to|\.\.+) ?\D?\d|\d ?(\+|(or |and )?(more|less|over))", re.IGNORECASE)
# numpy.savetxt and printf write labels in this way.
_PADDED_NUMBER = re.compile(r"[+-]?\d+[.,](\d+e[+-]\d+|00+)", re.IGNORECASE)
_AS_NAN = {spelling: "nan" for word in MISSING for spelling in (word, word.upper(), " " + word.upper())}


class Stray(NamedTuple):
    """A cell of a numeric column that has no usable value."""

    row: int
    text: str


class Column:
    """While a column has few different cells it is `coded`: each row is an index to a text. Later it keeps numbers."""

    def __init__(self, decimal: str, missing: frozenset[str] = frozenset(), keeps_text: bool = False) -> None:
        """`missing` holds further words, in lower case, that mean an empty cell."""
        self._decimal, self._missing = decimal, missing
        self.kept: list[NDArray] | None = [] if keeps_text else None  # all cells as written, in parts
        self._spellings: dict[str, int] = defaultdict(count().__next__)
        self._parts: list[NDArray] = []
        self.rows = 0
        self.coded = True
        self.stray: Stray | None = None  # the first one, known once `values` has been read

    @classmethod
    def of_texts(cls, cells: NDArray) -> "Column":
        column = cls(".")
        column.add(cells)
        column.kept = None if column.coded else [cells]
        return column

    @classmethod
    def of_many_texts(cls, rows: int) -> "Column":
        column = cls(".")
        column.coded, column.numeric, column.rows = False, False, rows
        return column

    @classmethod
    def of_numbers(cls, values: Floats) -> "Column":
        if len(np.unique(values[: 2 * _MAX_SPELLINGS])) <= _MAX_SPELLINGS:
            distinct, codes = np.unique(values, return_inverse=True)
            if len(distinct) <= _MAX_SPELLINGS:
                return cls.of_texts(np.array([number_text(value) for value in distinct.tolist()], object)[codes])
        column = cls(".")
        column.coded, column.numeric = False, True
        too_large = np.abs(values) > LARGEST_VALUE
        if too_large.any():
            row = int(np.argmax(too_large))
            column.stray = Stray(row, number_text(float(values[row])))
        column.add(np.where(too_large, np.nan, values))
        return column

    @property
    def wants_floats(self) -> bool:
        return not self.coded and self.numeric and self._decimal == "." and self.kept is None

    def add(self, cells: NDArray) -> None:
        if self.kept is not None:
            self.kept.append(cells)
        if self._missing and cells.dtype == object:
            cells = np.where([cell.strip().casefold() in self._missing for cell in cells.tolist()], "", cells)
        if self.coded:
            self._parts.append(np.fromiter(map(self._spellings.__getitem__, cells.tolist()), np.int32, len(cells)))
            if len(self._spellings) > _MAX_SPELLINGS:
                self._parts = [self._decoded()] if self.numeric else []
                self._spellings, self.coded = {}, False
        elif self.numeric:
            self._parts.append(self._parsed(cells.tolist()) if cells.dtype == object else cells.copy())
        self.rows += len(cells)

    def _joined(self) -> NDArray:
        if len(self._parts) > 1:
            self._parts = [np.concatenate(self._parts)]
        return self._parts[0]

    @lazy
    def numeric(self) -> bool:
        """Whether most cells are numbers. A few words among them are reported when the column is used."""
        numbers: list[int] = []
        words: list[int] = []
        for cell, rows in zip(self._spellings, np.bincount(self._joined()).tolist(), strict=True):
            if len(numbers) + len(words) > _MAX_SPELLINGS:
                break
            if not is_missing(cell):
                (numbers if looks_numeric(cell) else words).append(rows)
        if len(words) >= max(_MANY_WORDS, len(numbers) // 4):  # So many are codes such as ticket numbers, not typos.
            return False
        is_mostly_numbers = bool(numbers) and (sum(numbers) >= sum(words) or len(numbers) > len(words))
        return is_mostly_numbers and not self._holds_bands() and not self._holds_dates()

    def _holds_dates(self) -> bool:
        """Whether all cells are like 11. 3. 2026. Among plain numbers, such a cell is a spreadsheet's mistake."""
        return all(is_missing(cell) or (cell.count(".") > 1 and number(cell) is None) for cell in self._spellings)

    def _holds_bands(self) -> bool:
        """A few repeated answers such as "< 50", "51 - 300" or "3+" are categories."""
        if len(self._spellings) > min(_MOST_BANDS, self.rows / 2):
            return False
        bands = [code for cell, code in self._spellings.items() if number(cell) is None and _BAND.search(cell)]
        return bool(bands) and int(np.count_nonzero(np.isin(self._joined(), bands))) > 1

    @lazy
    def values(self) -> Floats:
        """The cells' values, with NaN for missing and stray cells."""
        return self._decoded() if self.coded else self._joined()

    def _decoded(self) -> Floats:
        values, stray = self._floats(list(self._spellings))
        if stray is not None:
            self.stray = Stray(int(np.argmax(self._joined() == stray)), list(self._spellings)[stray])
        return values[self._joined()]

    def _parsed(self, cells: list[str]) -> Floats:
        values, stray = self._floats(cells)
        if stray is not None and self.stray is None:
            self.stray = Stray(self.rows + stray, cells[stray])
        return values

    def _floats(self, cells: list[str]) -> tuple[Floats, int | None]:
        """The cells' values, and the place of the first that has none."""
        text = "\n".join(cells)
        if "_" not in text and (self._decimal == "." or "." not in text):  # float() would accept 1_0 and 1.000.
            plain = cells if self._decimal == "." else text.replace(",", ".").split("\n")
            with suppress(ValueError):
                quick = np.fromiter(map(float, map(_AS_NAN.get, plain, plain)), np.float64, len(plain))
                if len(plain) == len(cells) and in_range(quick):
                    return quick, None
        values = [cell_value(cell, self._decimal) for cell in cells]
        return np.array(values, np.float64), values.index(None) if None in values else None

    @lazy
    def classes(self) -> tuple[list[str], NDArray[np.int16]]:
        """A `coded` column's names in order of appearance, and each row's index among them (-1 for none)."""
        found: dict[str | float, tuple[int, str]] = {}
        places = []
        for cell in self._spellings:
            name, value = cell_name(cell), number(cell)
            if name.lower() in NO_VALUE and not is_escaped(cell):
                places.append(-1)
            else:
                key = name if value is None or not math.isfinite(value) or abs(value) >= _INEXACT else value
                if isinstance(key, float) and _PADDED_NUMBER.fullmatch(name):
                    name = number_text(key)
                places.append(found.setdefault(key, (len(found), name))[0])
        return [name for _, name in found.values()], np.array(places, np.int16)[self._joined()]

    def texts(self) -> NDArray:
        """Each row's cell as text. The cells of a text column that is neither coded nor kept are empty."""
        if self.coded:
            return np.array(list(self._spellings), object)[self._joined()]
        if self.kept:
            return np.concatenate(self.kept)
        values = self.values if self.numeric else np.full(self.rows, np.nan)
        return np.array(["" if math.isnan(value) else number_text(value) for value in values.tolist()], object)

    def value_of(self, cell: str) -> float | None:
        """The cell's value if it is a plain number with this column's decimal mark, or else None."""
        value = cell_value(cell, self._decimal)
        return None if value is None or math.isnan(value) else value

    def cleared(self, rows: list[int]) -> "Column":
        """The column without a value in these rows."""
        if self.coded:
            column, texts = Column(self._decimal), self.texts()
            texts[rows] = ""
            column.add(texts)
            return column
        if not self.numeric:
            return self
        values = self.values.copy()
        values[rows] = np.nan
        column = Column.of_numbers(values)
        column.stray = None if self.stray and self.stray.row in rows else self.stray
        column.kept = self.kept
        return column

    def is_literal(self, name: str) -> bool:
        """Whether the name was written after an apostrophe, which marks it as plain text."""
        return escaped(name) in self._spellings


def number_text(value: float) -> str:
    return repr(value).removesuffix(".0")


def in_range(values: Floats) -> bool:
    return not (np.abs(values) > LARGEST_VALUE).any()
