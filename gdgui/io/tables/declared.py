"""Column types that a file states itself: ARFF's attributes and Orange's headers."""

import re
from collections.abc import Mapping
from enum import Enum, auto
from itertools import zip_longest
from typing import NamedTuple

from gdgui.io.tables.rows import Row, has_number


class Declared(Enum):
    NOTHING = auto()
    NUMERIC = auto()
    NOMINAL = auto()
    LITERAL = auto()  # An apostrophe says that the heading is only a name, even if it is `id`.
    LABEL = auto()
    UNUSED = auto()  # free text, dates, weights, and whatever is marked to be ignored


class DeclaredHeader(NamedTuple):
    names: list[str]
    types: list[Declared]
    last_line: int
    values: Mapping[int, tuple[str, ...]]  # the values that nominal columns list, by column


_ORANGE_TYPES = {
    "": Declared.NOTHING,
    **dict.fromkeys(("c", "continuous", "numeric"), Declared.NUMERIC),
    **dict.fromkeys(("d", "discrete", "categorical"), Declared.NOMINAL),
    **dict.fromkeys(("s", "string", "text", "t", "time", "basket"), Declared.UNUSED),
}
_ORANGE_ROLES = {
    **dict.fromkeys(("c", "class"), Declared.LABEL),
    **dict.fromkeys(("i", "ignore", "m", "meta", "w", "weight"), Declared.UNUSED),
}
_ORANGE_PREFIX = re.compile(r"(?=[^#])(?P<role>[cimw]?)(?P<type>[CDST]?)#(?P<name>.+)")


def orange_header(rows: list[Row]) -> DeclaredHeader | None:
    """Orange's header, if there is one: three rows (names, types, roles), or one row of names such as `cD#kind`."""
    names = [cell.strip() for cell in rows[0].cells]
    return _three_rows(names, rows) or _prefixed_row(names, rows[0].line)


def _three_rows(names: list[str], rows: list[Row]) -> DeclaredHeader | None:
    if len(rows) < 3:
        return None
    kinds = [cell.strip() for cell in rows[1].cells]
    # A nominal column may list its values, with spaces between them, in place of its type.
    types = [Declared.NOMINAL if " " in kind else _ORANGE_TYPES.get(kind) for kind in kinds]
    if None in types or Declared.NUMERIC not in types:
        return None
    roles = [cell.split() for cell in rows[2].cells]
    last_line = rows[2].line
    if has_number(rows[2].cells):  # The row of roles was empty, and this is a point.
        roles, last_line = [], rows[1].line
    declared = [
        next((_ORANGE_ROLES[word] for word in words or () if word in _ORANGE_ROLES), kind or Declared.NOTHING)
        for kind, words in zip_longest(types, roles)
    ]
    values = {place: _listed(kind) for place, kind in enumerate(kinds) if " " in kind}
    return DeclaredHeader(names, declared, last_line, values)


def _listed(values: str) -> tuple[str, ...]:
    """The values that a nominal column lists. A space within a value has a backslash before it."""
    return tuple(value.replace("\\ ", " ") for value in re.split(r"(?<!\\) +", values))


def _prefixed_row(names: list[str], line: int) -> DeclaredHeader | None:
    matches = [_ORANGE_PREFIX.fullmatch(name) for name in names]
    if not any(matches):
        return None
    return DeclaredHeader(
        [found["name"] if found else name for found, name in zip(matches, names, strict=True)],
        [
            _ORANGE_ROLES.get(found["role"], _ORANGE_TYPES[found["type"].lower()]) if found else Declared.NOTHING
            for found in matches
        ],
        line,
        {},
    )
