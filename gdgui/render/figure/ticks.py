"""Round values along an axis, and their labels."""

import math
from functools import lru_cache
from typing import NamedTuple

from gdgui.base.notation import number
from gdgui.render import drawing

_SPACING, _CLEARANCE = 3.2, 1.5  # in text sizes, at least: between ticks, and between their labels


class Tick(NamedTuple):
    value: float
    text: str


def round_step(least: float) -> float:
    """The smallest of 1, 2, 5 times a power of ten that is at least `least`."""
    power = math.floor(math.log10(least))
    return next(step for digit in (1, 2, 5, 10) if (step := float(f"{digit}e{power}")) >= least)


def multiples(step: float, low: float, high: float) -> list[float]:
    return [k * step for k in range(math.ceil(low / step), math.floor(high / step) + 1)]


def label_of(value: float, step: float) -> str:
    """A multiple of `step`, with just the digits that it needs."""
    digits = math.floor(math.log10(abs(value))) - math.floor(math.log10(step)) + 1 if value else 1
    # Far from the origin all digits are written out, so that neighbouring labels look alike.
    whole = math.floor(math.log10(abs(value))) + 1 if digits > 3 else 1
    return number(value, min(max(digits, whole if whole <= 16 else 1, 1), 16))


@lru_cache(maxsize=32)
def ticks_of(low: float, high: float, pixels: float, size: float, level: bool = False) -> tuple[Tick, ...]:
    """The ticks of an axis that is `pixels` long. On a `level` one, the labels' widths must fit between them too."""
    step = round_step((high - low) / pixels * _SPACING * size)
    while True:
        ticks = ticks_every(step, low, high)
        if not level or len(ticks) < 2 or step * pixels / (high - low) > widest(ticks, size) + _CLEARANCE * size:
            return ticks
        step = round_step(step * 1.1)


def ticks_every(step: float, low: float, high: float) -> tuple[Tick, ...]:
    return tuple(Tick(value, label_of(value, step)) for value in multiples(step, low, high))


def widest(ticks: tuple[Tick, ...], size: float) -> float:
    return max((drawing.text_width(tick.text, size) for tick in ticks), default=0.0)
