"""The kinds of value that a deck holds. Each kind reads itself from JSON, with checks, and writes itself back."""

import json
import sys
from collections.abc import Callable, Collection
from dataclasses import dataclass, field
from typing import Any, Protocol

from gdengine.core.points import Points
from gdengine.core.types import ProblemError
from gdgui.base.errors import UserError
from gdgui.base.i18n import mark, tr
from gdgui.base.messages import refusal
from gdgui.base.numbers import shown
from gdgui.model.validity import MAX_LIST, MAX_TEXT

REQUIRED: Any = object()  # in place of a key's default


@dataclass
class Context:
    """What has been read so far, as far as later values depend on it."""

    features: int = 0  # of the problem being read
    points: list[list[Points]] = field(default_factory=list)  # by scene and class


class Kind(Protocol):
    def read(self, value: Any, where: str, context: Context) -> Any:
        """Convert from JSON's types. A wrong value raises `UserError` with its place in the file, `where`."""

    def write(self, value: Any) -> Any:
        """Convert to JSON's types, except that points stay `Points`."""


def damage(where: str, reason: str) -> UserError:
    return UserError(tr("The deck is damaged at {where}. {reason}", where=where, reason=reason))


def check_keys(value: Any, allowed: Collection[str], required: Collection[str], where: str) -> None:
    if not isinstance(value, dict):
        raise damage(where, tr("It must be a JSON object."))
    for key in value:
        if key not in allowed:
            raise damage(where, tr("“{key}” is unknown: it is misspelt, or needs a newer gdgui.", key=shown(key)))
    for key in required:
        if key not in value:
            raise damage(where, tr("“{key}” is missing.", key=key))


@dataclass(frozen=True)
class Scalar:
    convert: Callable[[Any], Any]
    accepts: Callable[[Any], bool]
    expected: str  # marked for translation

    def read(self, value: Any, where: str, context: Context) -> Any:
        if not self.accepts(value):
            raise damage(where, tr(self.expected, limit=MAX_TEXT))
        return self.convert(value)

    def write(self, value: Any) -> Any:
        return self.convert(value)  # This turns numpy's scalars into Python's.


def _is_number(value: Any) -> bool:
    return type(value) in (int, float) and abs(value) <= sys.float_info.max


def _is_text(value: Any) -> bool:
    return type(value) is str and len(value) <= MAX_TEXT and value.encode(errors="replace").decode() == value


FLAG = Scalar(bool, lambda value: type(value) is bool, mark("It must be true or false."))
WHOLE = Scalar(int, lambda value: type(value) is int, mark("It must be a whole number."))
NUMBER = Scalar(float, _is_number, mark("It must be a finite number."))
RATE = Scalar(float, lambda value: _is_number(value) and 0 < value < 1, mark("It must lie between 0 and 1."))
TEXT = Scalar(str, _is_text, mark("It must be valid text of at most {limit} characters."))
WHOLE_OR_WORD = Scalar(
    lambda value: value,
    lambda value: type(value) is int or _is_text(value),
    mark("It must be a whole number or a word."),
)


class OneOf:
    def __init__(self, *options: str | int | None) -> None:
        self.options = options

    def read(self, value: Any, where: str, context: Context) -> Any:
        if not any(type(value) is type(option) and value == option for option in self.options):
            raise damage(where, tr("It must be one of {options}.", options=", ".join(map(json.dumps, self.options))))
        return value

    def write(self, value: Any) -> Any:
        return self.options[self.options.index(value)]


@dataclass(frozen=True)
class OrNull:
    inner: Kind

    def read(self, value: Any, where: str, context: Context) -> Any:
        return None if value is None else self.inner.read(value, where, context)

    def write(self, value: Any) -> Any:
        return None if value is None else self.inner.write(value)


@dataclass(frozen=True)
class ListOf:
    """A JSON list, which is a tuple in memory."""

    inner: Kind
    length: int | None = None
    limit: int = MAX_LIST

    def read(self, value: Any, where: str, context: Context) -> Any:
        if not isinstance(value, list) or len(value) > self.limit:
            raise damage(where, tr("It must be a list of at most {limit} entries.", limit=self.limit))
        if self.length not in (None, len(value)):
            raise damage(where, tr("It must be a list of length {count}.", count=self.length))
        return tuple(self.inner.read(each, f"{where}[{place}]", context) for place, each in enumerate(value))

    def write(self, value: Any) -> Any:
        return [self.inner.write(each) for each in value]


@dataclass(frozen=True)
class Converted:
    """A value that has another form in memory than in the file."""

    inner: Kind
    from_file: Callable[[Any], Any]
    to_file: Callable[[Any], Any]

    def read(self, value: Any, where: str, context: Context) -> Any:
        return self.from_file(self.inner.read(value, where, context))

    def write(self, value: Any) -> Any:
        return self.inner.write(self.to_file(value))


class Key:
    """A key of a JSON object. `default` is what its absence means, as JSON."""

    def __init__(self, name: str, kind: Kind, default: Any = REQUIRED, attribute: str = "") -> None:
        self.name, self.kind, self.default = name, kind, default
        self.attribute = attribute or name  # its name in memory


class Record:
    """A JSON object. `build` is given every attribute, so that its own defaults never count."""

    def __init__(self, build: Callable[..., Any], *keys: Key) -> None:
        self.build, self.keys = build, keys
        self._names = {key.name for key in keys}
        self._required = [key.name for key in keys if key.default is REQUIRED]

    def read(self, value: Any, where: str, context: Context) -> Any:
        check_keys(value, self._names, self._required, where)
        attributes = {
            key.attribute: key.kind.read(value.get(key.name, key.default), f"{where}.{key.name}", context)
            for key in self.keys
        }
        try:
            return self.build(**attributes)
        except ProblemError as error:
            raise damage(where, refusal(error)) from None

    def write(self, value: Any) -> Any:
        written = ((key, key.kind.write(getattr(value, key.attribute))) for key in self.keys)
        return {key.name: each for key, each in written if each != key.default}
