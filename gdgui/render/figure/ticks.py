"""Round values along an axis, and their labels."""

import math
from functools import lru_cache
from typing import NamedTuple

from gdgui.render import drawing

_SPACING, _CLEARANCE = 3.2, 1.5  # in text sizes, at least: between ticks, and between their labels
_PLAIN_POWERS = range(-4, 6)  # an axis that ends within these powers of ten is labelled without an exponent
_SHORT, _DIGITS = 3, 16  # digits: at most before a power of ten, and in a float
_RAISED = str.maketrans("0123456789-", "⁰¹²³⁴⁵⁶⁷⁸⁹⁻")


class Tick(NamedTuple):
    value: float
    text: str


def round_step(least: float) -> float:
    """The smallest of 1, 2, 5 times a power of ten that is at least `least`."""
    power = math.floor(math.log10(least))
    return next(step for digit in (1, 2, 5, 10) if (step := float(f"{digit}e{power}")) >= least)


def multiples(step: float, low: float, high: float) -> list[float]:
    return [k * step for k in range(math.ceil(low / step), math.floor(high / step) + 1)]


def label_of(value: float, step: float, largest: float = 0.0) -> str:
    """The label of a multiple of `step`, in the format shared by an axis whose values reach `largest`."""
    if value == 0:
        return "0"
    first, last = _power(max(largest, abs(value), step)), _power(step)
    # Far from the origin a power of ten would save no digits.
    is_plain = first in _PLAIN_POWERS or (first - last >= _SHORT and 0 < first < _DIGITS)
    power = 0 if is_plain else last if first - last < _SHORT else first
    decimals = min(max(power - last, 0), _DIGITS - 1 - (first - power))
    digits = f"{value / 10.0**power:.{decimals}f}".replace("-", "−")
    return digits if is_plain else f"{digits}·10{str(power).translate(_RAISED)}"


def _power(value: float) -> int:
    """The power of ten of the first digit, unaffected by rounding errors."""
    return int(f"{value:.14e}".partition("e")[2])


@lru_cache(maxsize=32)
def ticks_of(low: float, high: float, pixels: float, size: float, horizontal: bool = False) -> tuple[Tick, ...]:
    """The ticks of an axis that is `pixels` long. On a horizontal one, the labels must also fit between them."""
    step = round_step((high - low) / pixels * _SPACING * size)
    while True:
        ticks = ticks_every(step, low, high)
        if not horizontal or len(ticks) < 2 or step * pixels / (high - low) > widest(ticks, size) + _CLEARANCE * size:
            return ticks
        step = round_step(step * 1.1)


def ticks_every(step: float, low: float, high: float) -> tuple[Tick, ...]:
    values = multiples(step, low, high)
    largest = max(map(abs, values), default=0.0)
    return tuple(Tick(value, label_of(value, step, largest)) for value in values)


def widest(ticks: tuple[Tick, ...], size: float) -> float:
    return max((drawing.text_width(tick.text, size) for tick in ticks), default=0.0)
