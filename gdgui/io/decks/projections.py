"""How a deck holds a projection: a list of features, the best ones, or axes of some kind."""

from operator import attrgetter
from typing import Any

from gdengine.core.projection import Axes, Columns, Projection
from gdengine.pairs import BestColumns
from gdengine.problem.axes import AXES
from gdgui.io.decks.kinds import NUMBER, WHOLE, Context, Converted, Key, Kind, ListOf, OneOf, OrNull, Record

_COLUMNS = Converted(ListOf(WHOLE), Columns, attrgetter("columns"))

BEST_COLUMNS = Record(
    BestColumns,
    Key("best", ListOf(WHOLE), attribute="columns"),
    Key("case", OneOf("auto", 1, 2, 3), "auto"),
    Key("shrink", OrNull(NUMBER), None),
    Key("diagonal", OrNull(NUMBER), None),
    Key("ranked", OrNull(ListOf(WHOLE)), None),
)

_AXES = Record(
    lambda kind, columns, dimension: AXES[kind](columns, dimension),
    Key("kind", OneOf(*AXES), "fisher"),
    Key("features", ListOf(WHOLE), attribute="columns"),
    Key("axes", WHOLE, attribute="dimension"),
)


class Projections:
    def read(self, value: Any, where: str, context: Context) -> Any:
        kind: Kind = _COLUMNS
        if isinstance(value, dict):
            kind = BEST_COLUMNS if "best" in value else _AXES
        return kind.read(value, where, context)

    def write(self, value: Projection) -> Any:
        """A projection that would come back as another is refused."""
        kinds: dict[type[Columns | Axes], Kind] = {Columns: _COLUMNS, BestColumns: BEST_COLUMNS}
        kind = (kinds | dict.fromkeys(AXES.values(), _AXES)).get(type(value))
        if kind is None or self.read(written := kind.write(value), "", Context()) != value:
            raise TypeError(f"a deck cannot hold {value!r}")
        return written
