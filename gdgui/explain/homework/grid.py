"""The empty grid of a question, in squares from its bottom left corner. It is the same for all variants."""

from dataclasses import dataclass

from gdengine.homework.variants import GRID
from gdgui.base.notation import number, variable

_LABEL_EVERY = 2  # squares
_HEIGHTS = {1: 12, 2: 2 * GRID, 3: 2 * GRID}
_BASELINE = 1  # of the only axis of one feature


@dataclass(frozen=True)
class Axis:
    name: str
    horizontal: bool
    place: int  # across the axis
    ticks: tuple[tuple[int, str], ...]  # along it


@dataclass(frozen=True)
class GraphPaper:
    width: int
    height: int
    axes: tuple[Axis, ...]


def grid_of(features: int) -> GraphPaper:
    """Three features get plain squared paper."""
    values = range(_LABEL_EVERY - GRID, GRID, _LABEL_EVERY)
    ticks = tuple((GRID + value, number(value)) for value in values if value or features == 1)
    axes = {
        1: (Axis(variable(0, 1), True, _BASELINE, ticks),),
        2: (Axis(variable(0, 2), True, GRID, ticks), Axis(variable(1, 2), False, GRID, ticks)),
        3: (),
    }
    return GraphPaper(2 * GRID, _HEIGHTS[features], axes[features])
