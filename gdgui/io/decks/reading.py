"""JSON text to scenes. The dataclasses' own fields and types say what is allowed where."""

import json
import sys
from collections.abc import Collection
from dataclasses import MISSING, fields
from functools import cache
from itertools import chain
from types import NoneType, UnionType
from typing import Any, Literal, Union, get_args, get_origin, get_type_hints

import numpy as np

from gdengine.basics import Floats, ProblemError
from gdengine.gaussian import Gaussian
from gdengine.points import Points
from gdengine.problem import Problem
from gdengine.projection import Columns
from gdgui.base.errors import UserError
from gdgui.base.i18n import mark, tr
from gdgui.base.limits import MAX_COLUMNS
from gdgui.base.messages import refusal
from gdgui.base.numbers import shown
from gdgui.io.decks.limits import FORMAT, MAX_TEXT, check_deck, check_scene_count, is_drawable
from gdgui.model.scene import Deck, Scene, fitted

_LONGEST_LIST = 1000  # of anything but points
_EXPECTED = {
    bool: mark("It must be true or false."),
    int: mark("It must be a whole number."),
    float: mark("It must be a finite number."),
    str: mark("It must be valid text of at most {limit} characters."),
}
_types = cache(get_type_hints)


def deck_of(text: str) -> Deck:
    content = _parsed(text)
    if not isinstance(content, dict) or type(version := content.get("format")) is not int or version < 1:
        raise UserError(tr("This is not a deck."))
    if version > FORMAT:
        raise UserError(tr("This deck was saved by a newer gdgui; update gdgui to open it."))
    _check_keys(content, ("format", "scenes"), ("scenes",), "scenes")
    if not isinstance(content["scenes"], list):
        raise _damage("scenes", tr("It must be a list."))
    check_scene_count(len(content["scenes"]))
    reader = _Reader()
    deck = tuple(reader.scene(each, f"scenes[{place}]") for place, each in enumerate(content["scenes"]))
    check_deck(deck)
    pairs = zip(deck, content["scenes"], strict=True)
    return tuple(scene if "viewpoint" in written else _framed(scene) for scene, written in pairs)


def _framed(scene: Scene) -> Scene:
    framed = fitted(scene)
    return framed if is_drawable(framed.viewpoint) else scene


def _parsed(text: str) -> Any:
    try:
        # int refuses NaN and Infinity. Calling into Python for each float lets the window's thread run meanwhile.
        return json.loads(text, parse_constant=int, parse_float=lambda digits: float(digits))
    except json.JSONDecodeError as error:
        raise UserError(tr("The deck is damaged or cut short at line {line}.", line=error.lineno)) from None
    except RecursionError:
        raise UserError(tr("The deck is damaged: it is nested too deeply.")) from None
    except ValueError:
        raise UserError(tr("The deck is damaged: it holds a number that is not finite.")) from None


def _damage(where: str, reason: str) -> UserError:
    return UserError(tr("The deck is damaged at {where}. {reason}", where=where, reason=reason))


def _check_keys(value: Any, allowed: Collection[str], needed: Collection[str], where: str) -> None:
    if not isinstance(value, dict):
        raise _damage(where, tr("It must be a JSON object."))
    for key in value:
        if key not in allowed:
            raise _damage(where, tr("“{key}” is unknown.", key=shown(key)))
    for key in needed:
        if key not in value:
            raise _damage(where, tr("“{key}” is missing.", key=key))


def _simple(kind: type, value: Any, where: str) -> Any:
    if kind is float and type(value) in (int, float) and abs(value) <= sys.float_info.max:
        return float(value)
    if kind is str and type(value) is str:
        if len(value) <= MAX_TEXT and value.encode(errors="replace").decode() == value:
            return value
    elif kind is not float and type(value) is kind:
        return value
    raise _damage(where, tr(_EXPECTED[kind], limit=MAX_TEXT))


def _table(rows: Any, width: int, where: str) -> Floats:
    """Null becomes NaN."""
    if isinstance(rows, list) and set(map(type, rows)) <= {list} and set(map(len, rows)) <= {width}:
        kinds = set(map(type, chain.from_iterable(rows)))
        if kinds <= {float, int, NoneType}:
            return np.array(rows, dtype=float).reshape(len(rows), width)
    raise _damage(where, tr("It must be rows of numbers, one number for each feature."))


class _Reader:
    def __init__(self) -> None:
        self._width = 0  # of the problem being read
        self._points: list[list[Points]] = []  # by scene and class

    def scene(self, value: Any, where: str) -> Scene:
        self._points.append([])
        scene: Scene = self._read(Scene, value, where)
        if not is_drawable(scene.viewpoint):
            raise _damage(f"{where}.viewpoint", tr("The view is empty, too small or too far away to be drawn."))
        return scene

    def _read(self, kind: Any, value: Any, where: str) -> Any:
        origin, members = get_origin(kind), get_args(kind)
        if origin in (Union, UnionType):
            others = [each for each in members if each is not NoneType]
            if value is None and NoneType in members:
                return None
            if len(others) == 1:
                return self._read(others[0], value, where)
            origin, members = Literal, tuple(chain.from_iterable(map(get_args, others)))
        if origin is Literal:
            if not any(type(value) is type(each) and value == each for each in members):
                raise _damage(where, tr("It must be one of {options}.", options=", ".join(map(json.dumps, members))))
            return value
        if origin in (tuple, frozenset):
            return origin(self._list(origin, members, value, where))
        try:
            return self._object(kind, value, where) if kind not in _EXPECTED else _simple(kind, value, where)
        except ProblemError as error:
            raise _damage(where, refusal(error)) from None
        except OverflowError:
            raise _damage(where, tr(_EXPECTED[float])) from None

    def _list(self, origin: Any, members: tuple[Any, ...], value: Any, where: str) -> list[Any]:
        if not isinstance(value, list) or len(value) > _LONGEST_LIST:
            raise _damage(where, tr("It must be a list of at most {limit} entries.", limit=_LONGEST_LIST))
        kinds = members[:1] * len(value) if origin is frozenset or members[-1] is ... else members
        if len(kinds) != len(value):
            raise _damage(where, tr("It must be a list of length {count}.", count=len(kinds)))
        return [self._read(kind, value[place], f"{where}[{place}]") for place, kind in enumerate(kinds)]

    def _object(self, kind: Any, value: Any, where: str) -> Any:
        if kind is Points:
            points = (
                self._shared(value, where) if isinstance(value, dict) else Points(_table(value, self._width, where))
            )
            self._points[-1].append(points)
            return points
        if kind is Columns:
            return Columns(self._read(tuple[int, ...], value, where))
        if kind is Problem and isinstance(value, dict):
            value = {key.replace("used", "projection"): each for key, each in value.items()}
        if kind is Gaussian:
            _check_keys(value, ("mean", "covariance"), ("mean", "covariance"), where)
            mean = _table([value["mean"]], self._width, f"{where}.mean")[0]
            return Gaussian.checked(mean, _table(value["covariance"], self._width, f"{where}.covariance"))
        known = [field for field in fields(kind) if (kind, field.name) != (Scene, "key")]
        needed = [field.name for field in known if field.default is MISSING and field.default_factory is MISSING]
        _check_keys(value, [field.name for field in known], needed, where)
        if kind is Problem:
            self._width = len(self._read(tuple[str, ...], value["features"], f"{where}.features"))
            if self._width > MAX_COLUMNS:
                raise _damage(where, tr("It has more than {limit} features.", limit=MAX_COLUMNS))
        return kind(**{key: self._read(_types(kind)[key], each, f"{where}.{key}") for key, each in value.items()})

    def _shared(self, value: dict[str, Any], where: str) -> Points:
        _check_keys(value, ("scene", "class"), ("scene", "class"), where)
        scene, index = (_simple(int, value[key], f"{where}.{key}") for key in ("scene", "class"))
        if not (0 <= scene < len(self._points) and 0 <= index < len(self._points[scene])):
            raise _damage(where, tr("It must refer to points that stand earlier in the file."))
        return self._points[scene][index]
