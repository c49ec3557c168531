"""Numbers, vectors and matrices."""

import re
from contextlib import suppress
from dataclasses import dataclass

import numpy as np

from gdengine.core.types import Floats
from gdengine.homework.reading.expressions import Parser
from gdengine.homework.reading.polynomials import Polynomial
from gdengine.homework.reading.text import (
    Reason,
    Unreadable,
    depths,
    plain,
    readings,
    split,
    unwrapped,
    with_decimal_points,
    with_gaps_marked,
)

_TRANSPOSED = re.compile(r"(?<=\)) *\^?(?:t|⊤|\(t\))$")
_IDENTITY = re.compile(r"(.*?)[ *]*(?<![a-z])i\d?((?: */.*)?)")
_DIAGONAL = re.compile(r"(.*?)diag *(\(.*)")
_ANGLED = re.compile(r"<([^<>]*)>")
_RESTATED = re.compile(r"(.*(?:[\d%]|\)(?= ))) *\( *=?([^()=]+)\)")
_SAME = 0.01  # the share by which two forms of one number may differ, beyond their rounding


@dataclass(frozen=True, eq=False)
class Written:
    """What an answer says, and by how much the rounding of its numbers may have changed each entry."""

    values: Floats
    slack: Floats


def read_vector(text: str, count: int) -> list[Written]:
    """(count,): entries between commas, semicolons or spaces, in any brackets, perhaps with a common factor."""
    return _vectors(unrestated(plain(text)) if count == 1 else plain(text), count)


def _vectors(text: str, count: int) -> list[Written]:
    return readings(lambda each: _written(_counted(_entries(each), count)), _spellings(text))


def unrestated(text: str) -> str:
    """The first form of a number that is written twice. 0.25 (25 %) is no product, but 0.5 (0.5) is one."""
    if found := _RESTATED.fullmatch(text):
        with suppress(Unreadable):
            first, second = (_vectors(form, 1)[0] for form in found.groups())
            allowed = first.slack + second.slack + _SAME * abs(first.values)
            if abs(first.values - second.values) <= allowed and not found[1].endswith(found[2]):
                return found[1]
    return text


def read_probability(text: str) -> list[Written]:
    """(1,): a number above 1 may also be a percentage without its sign."""
    found = read_vector(text, 1)
    return found + [Written(each.values / 100, each.slack / 100) for each in found if 1 < each.values[0] <= 100]


def read_matrix(text: str, size: int, spherical: bool = False) -> list[Written]:
    """(size, size): row by row, or diag(…), or a multiple of I. If `spherical`, one number is also that multiple."""

    def read(spelling: str) -> Written:
        if found := _IDENTITY.fullmatch(spelling):
            diagonal = _counted(_entries((found[1] or "1") + found[2]), 1) * size
        elif found := _DIAGONAL.fullmatch(spelling):
            diagonal = _counted(_entries(found[1] + found[2]), size)
        elif len(entries := _entries(spelling)) == size**2:
            flat = _written(entries)
            return Written(flat.values.reshape(size, size), flat.slack.reshape(size, size))
        else:
            diagonal = _counted(entries, 1 if spherical else size**2) * size
        flat = _written(diagonal)
        return Written(np.diag(flat.values), np.diag(flat.slack))

    return readings(read, _spellings(unrestated(plain(text))))


def _spellings(text: str) -> list[str]:
    """A comma may be decimal, and a space may separate entries. Only what follows the last = is the answer."""
    text = text.rpartition("=")[2].strip()
    if text.count("(") != text.count(")"):
        raise Unreadable(Reason.UNEXPECTED, "=")  # It stood between brackets.
    text = _ANGLED.sub(r"(\1)", text)
    text = _TRANSPOSED.sub("", text).replace("|", ";")
    commas = [with_decimal_points(text), text]
    return [spelling for each in commas for spelling in (each, with_gaps_marked(each))]


def _entries(text: str) -> list[Polynomial]:
    text = unwrapped(text)
    pieces = split(text, "[,;]")
    if not pieces:
        raise Unreadable(Reason.INCOMPLETE)
    if pieces != [text]:
        return [entry for piece in pieces for entry in _entries(piece)]
    if not re.search("[,;]", text):
        return [Parser({}).parse(text)]
    # A list in brackets stands beside another row, or has a factor before it or a divisor after it.
    levels, inside = depths(text), re.split("[,;]", text)[0]
    start = max(place for place in range(len(inside)) if text[place] == "(" and levels[place] == 1)
    end = levels.index(0, start) + 1
    before, entries, after = text[:start].strip(" *"), _entries(text[start:end]), text[end:].strip()
    if after.startswith("("):
        entries, after = entries + _entries(after), ""
    if after and after[0] not in "*/":
        raise Unreadable(Reason.UNEXPECTED, after[0])
    if re.search("[a-z]$", before):  # the argument of a function is no list
        raise Unreadable(Reason.UNEXPECTED, ",")
    factor = Parser({}).parse(f"{before}(1){after}")
    return [factor * entry for entry in entries]


def _counted(entries: list[Polynomial], count: int) -> list[Polynomial]:
    if len(entries) != count:
        raise Unreadable(Reason.COUNT, str(count))
    return entries


def _written(entries: list[Polynomial]) -> Written:
    return Written(*np.array([each.constant for each in entries]).T)
