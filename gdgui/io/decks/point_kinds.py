"""The kinds of value that grow with a deck's data: features, rows of numbers and labels."""

from itertools import chain
from types import NoneType
from typing import Any

import numpy as np

from gdengine.core.points import Points
from gdengine.core.types import Floats, ProblemError
from gdgui.base.i18n import tr
from gdgui.base.limits import MAX_COLUMNS
from gdgui.base.messages import refusal
from gdgui.io.decks.kinds import NUMBER, TEXT, WHOLE, Context, ListOf, check_keys, damage
from gdgui.model.validity import MAX_LIST


class Labels:
    """A class's number, or −1, for each of any number of rows."""

    def read(self, value: Any, where: str, context: Context) -> Any:
        if not (isinstance(value, list) and all(type(each) is int and abs(each) <= MAX_LIST for each in value)):
            raise damage(where, tr("It must be a list of whole numbers."))
        return value

    def write(self, value: Any) -> Any:
        return value.tolist()


class FeatureNames:
    """The names of the features, whose number sets the width of the rows that are read after them."""

    def read(self, value: Any, where: str, context: Context) -> Any:
        names = ListOf(TEXT).read(value, where, context)
        if len(names) > MAX_COLUMNS:
            raise damage(where, tr("It has more than {limit} features.", limit=MAX_COLUMNS))
        context.features = len(names)
        return names

    def write(self, value: Any) -> Any:
        return list(value)


class Rows:
    """An (n, D) array, in which null stands for NaN."""

    def read(self, value: Any, where: str, context: Context) -> Floats:
        is_table = isinstance(value, list) and set(map(type, value)) <= {list}
        if not (
            is_table
            and set(map(len, value)) <= {context.features}
            and set(map(type, chain.from_iterable(value))) <= {float, int, NoneType}
        ):
            raise damage(where, tr("It must be rows of numbers, one number for each feature."))
        try:
            return np.array(value, dtype=float).reshape(len(value), context.features)
        except OverflowError:
            raise damage(where, tr(NUMBER.expected)) from None

    def write(self, value: Floats) -> Any:
        return value.tolist()


class Row(Rows):
    """A (D,) array."""

    def read(self, value: Any, where: str, context: Context) -> Floats:
        return super().read([value], where, context).reshape(-1)


class OwnPoints:
    """Points that are written out, a row to a line."""

    def read(self, value: Any, where: str, context: Context) -> Points:
        try:
            return Points(Rows().read(value, where, context))
        except ProblemError as error:
            raise damage(where, refusal(error)) from None

    def write(self, value: Points) -> Points:
        return value


class SharedPoints(OwnPoints):
    """Points that are written out, or a reference to an earlier class that has the same points."""

    def read(self, value: Any, where: str, context: Context) -> Points:
        is_place = isinstance(value, dict)
        points = self._earlier(value, where, context) if is_place else super().read(value, where, context)
        context.points[-1].append(points)
        return points

    def _earlier(self, place: dict[str, Any], where: str, context: Context) -> Points:
        check_keys(place, ("scene", "class"), ("scene", "class"), where)
        scene, index = (WHOLE.read(place[key], f"{where}.{key}", context) for key in ("scene", "class"))
        if not (0 <= scene < len(context.points) and 0 <= index < len(context.points[scene])):
            raise damage(where, tr("It must refer to points that stand earlier in the file."))
        return context.points[scene][index]
