"""What a chart shows, as plain values: a graph, small pictures of scenes, or blocks of text."""

from collections.abc import Callable, Hashable
from dataclasses import dataclass
from operator import attrgetter
from typing import Generic, TypeVar

from gdengine.core.types import Floats
from gdengine.problem.analysis import Analysis
from gdgui.explain.blocks import Block
from gdgui.model.scene import Look, Scene

Numbers = TypeVar("Numbers")
Progress = Callable[[float], None]  # It is called with the share that is done.

# These differ from the first classes' colours, since a chart stands beside the classes.
SERIES = (Look("#44aa99", 2), Look("#7a5fc7", 1), Look("#cc3311", 0), Look("#999933", 3))
HALVES = ((0.0, "0"), (0.5, "0.5"), (1.0, "1"))  # the ticks of an axis from 0 to 1


@dataclass(frozen=True)
class Scale:
    title: str
    low: float
    high: float
    ticks: tuple[tuple[float, str], ...] | None = None  # values and their labels; None for round ones


@dataclass(frozen=True, eq=False)
class Series:
    x: Floats
    y: Floats
    name: str = ""  # in the legend, which leaves out a line without one
    value: str = ""  # after the name
    look: Look | None = None  # None for the accent colour
    reference: bool = False  # thin and dashed: something to compare with
    marked: bool = False  # a marker at each point
    spread: tuple[Floats, Floats] | None = None  # the lower and upper edge of a band around it


@dataclass(frozen=True)
class Spot:
    """A named point."""

    x: float
    y: float
    name: str
    value: str
    look: Look | None = None  # None for a ring around whatever else is there


@dataclass(frozen=True, eq=False)
class Graph:
    across: Scale
    up: Scale
    lines: tuple[Series, ...]
    spots: tuple[Spot, ...] = ()
    cursor: float | None = None  # where a vertical line marks the scene's own setting
    note: str = ""
    square: bool = False


@dataclass(frozen=True, eq=False)
class Tile:
    """A small picture of the scene on one choice of features."""

    scene: Scene
    analysis: Analysis  # the scene's, held so that its numbers are not computed again
    names: tuple[str, ...]  # of the horizontal and the vertical axis
    wrong: str  # how many of its own points are wrong
    error: str  # on new data
    chosen: bool = False


@dataclass(frozen=True, eq=False)
class Gallery:
    tiles: tuple[Tile, ...]
    note: str


@dataclass(frozen=True)
class Blocks:
    blocks: tuple[Block, ...]


Chart = Graph | Gallery | Blocks


@dataclass(frozen=True)
class Drag:
    """What the mouse does on a graph."""

    undo_name: str  # marked for translation
    moved: Callable[[Scene, float], Scene]  # the scene after a drag to this value of the horizontal axis


@dataclass(frozen=True)
class ChartKind(Generic[Numbers]):
    """`compute` may be slow, and any thread may run it. `describe` is quick enough to follow a drag."""

    title: str  # marked for translation
    why_not: Callable[[Scene], str | None]  # The rest is called only if this gives no reason.
    compute: Callable[[Scene, Progress], Numbers]
    describe: Callable[[Scene, Numbers], Chart]
    inputs: Callable[[Scene], Hashable] = attrgetter("problem")  # all that `compute` reads
    is_quick: Callable[[Scene], bool] = lambda scene: False  # whether `compute` can follow a drag too
    drag: Drag | None = None
    rows: Callable[[Scene], int] | None = None  # of a wide table, which may stand under the figure
    draft: Callable[[Scene], Chart | None] = lambda scene: None  # a quick stand-in while `compute` runs
