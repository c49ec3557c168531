"""Codes that stand for a missing value, such as -999: those that the user names, and those that look like one."""

import re
from collections.abc import Sequence

import numpy as np

from gdengine.core.types import Floats
from gdgui.base.numbers import number
from gdgui.io.tables.column import number_text

_USUAL_CODE = re.compile(r"-9|-?9{2,}(\.9+)?|-999\.25|-?(7{3,}|8{3,})|-32768")


def codes_in(text: str) -> tuple[str, ...]:
    """The codes in a list such as "-999, unknown". If it has semicolons, a comma is a decimal mark."""
    return tuple(filter(None, map(str.strip, text.split(";" if ";" in text else ","))))


def word_codes(codes: Sequence[str]) -> frozenset[str]:
    """The codes that are words. They are emptied while reading, or a column of numbers would look like text."""
    return frozenset(code.casefold() for code in codes if number(code) is None)


def number_codes(codes: Sequence[str]) -> list[float]:
    """The codes that are numbers. They apply by role, since 0 may be missing in a feature and still mark test rows."""
    return [value for value in map(number, codes) if value is not None]


def suspect_codes(values: Floats) -> list[str]:
    """The least and the greatest value, if it is a usual code and further from the others than they spread."""
    ends = {float(np.fmin.reduce(values)), float(np.fmax.reduce(values))}
    codes = sorted(end for end in ends if _USUAL_CODE.fullmatch(number_text(end)))
    if not codes:
        return []
    others = values[~np.isin(values, codes) & ~np.isnan(values)]
    if not len(others):
        return []
    low, high = others.min(), others.max()

    def stands_apart(code: float) -> bool:
        is_only_negative = code <= -99 and low >= 0
        return bool(is_only_negative or max(low - code, code - high) > high - low > 0)

    return [number_text(code) for code in codes if stands_apart(code)]
