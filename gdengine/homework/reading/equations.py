"""The equation of a boundary."""

import math
import re
from collections.abc import Mapping, Sequence

import numpy as np

from gdengine.homework.reading.expressions import ROOT, Parser
from gdengine.homework.reading.numbers import Written, unrestated
from gdengine.homework.reading.polynomials import Polynomial
from gdengine.homework.reading.text import (
    Reason,
    Unreadable,
    plain,
    readings,
    split,
    unwrapped,
    with_decimal_points,
    with_gaps_marked,
)

_NONE = re.compile(r"∅|\(\)|none|no boundary|žádná|neexistuje")
_RELATION = re.compile("[<>]=?|[≤≥]")
_INTERVAL = re.compile(r"^([^<≤=x]+)(?:<=?|≤) *x *(?:<=?|≤)([^<≤=x]+)$")
_ABSOLUTE = re.compile(r"^\|([^|]+)\|(?= *[=<>≤≥])")
_BETWEEN_BRANCHES = r"[,;∨]|\b(?:or|and|nebo|a)\b"
_ARGUMENTS = r"(?: *\([xyz\d,. ]+\))?"
_DISCRIMINANTS = re.compile(rf"^[gdf]\d*{_ARGUMENTS}(?: *[-=] *g\d{_ARGUMENTS})? *[=:]")
# Of an equation that is worked on, the last form counts. Without an equation after it, => is a way to write ≥.
_WORKING = re.compile(r"^.*(?:<?=>|->|[→⇒⇔⟹⟺]|\b(?:so|thus|hence|tedy)\b)(?=.*[=<>≤≥])")
_INDEXED = re.compile(r"x\(([123])\)")
# In "x1 = 2, x2 = 5" and "x1,2 = 1 ± 2" the numbers only count the roots.
_ROOT_NAME = re.compile(r"(?:x(?:1,2|[02*']|\^\*|_?[ab])|\b[tθτ][12]?) *=")
_NEXT_ROOT = re.compile(r"(?<=[\d)])(?: +(?:[^\W\d]+ +)?| */ *)(?=x1? *=)")  # "x = 2 x = 5", or any word between
_SET_OF_ROOTS = re.compile(r"^x *[=∈] *(?=\([^x=]*\)$)")


def read_equation(text: str, variables: Sequence[str]) -> list[Written]:
    """(d + 1, d + 1): the symmetric F of (x, 1)ᵀ F (x, 1) = 0. "None" is read as the equation 1 = 0.

    Branches, such as two roots or two lines, are multiplied. The variables may also be called x, y and z.
    """
    text, size = plain(text), len(variables)
    if _NONE.fullmatch(text):
        return [_form(Polynomial.number(1.0), size)]
    axes = {name: axis for axis, name in enumerate("xyz"[:size])}
    axes |= {plain(name): axis for axis, name in enumerate(variables)}
    text = _WORKING.sub("", text).strip()
    if size > 1:
        text = _INDEXED.sub(r"x\1", text)
    text = _ABSOLUTE.sub(r"±(\1)", _INTERVAL.sub(r"x=\1;x=\2", text))
    text = _DISCRIMINANTS.sub("", _RELATION.sub("=", text))
    if size == 1:
        axes["x1"] = 0
        text = _SET_OF_ROOTS.sub("", _ROOT_NAME.sub("x=", text))
        if re.match("x1? *=", text):
            text = _NEXT_ROOT.sub(";", text)

    def read(spelling: str) -> Written:
        pieces = split(unwrapped(spelling), _BETWEEN_BRANCHES)
        branches = [branch for piece in pieces for branch in _branches(unrestated(piece), axes, size)]
        if not branches:
            raise Unreadable(Reason.INCOMPLETE)
        if len(branches) == 2 and _are_same(*(_form(each, size) for each in branches)):
            del branches[0]
        return _form(math.prod(branches, start=Polynomial.number(1.0)), size)

    spellings = [with_decimal_points(text), text] if size == 1 else [with_decimal_points(text)]
    if size == 1 and not re.search("[a-z]", text):  # a bare list of roots
        spellings.append(with_gaps_marked(spellings[0]))
    spellings += [each.replace("+-", "±") for each in spellings]
    return readings(read, spellings)


def _are_same(first: Written, second: Written) -> bool:
    """Whether one equation is a multiple of the other, as in "2x = 5, x = 2.5"."""
    products = np.outer(first.values, second.values)
    return np.allclose(products, products.T, rtol=1e-12, atol=0)


def _branches(text: str, axes: Mapping[str, int], size: int) -> list[Polynomial]:
    """One polynomial that is zero on the boundary, or two for a ±."""
    parser = Parser(axes)
    first = _difference(parser, text.replace("±", "+"), size)
    if parser.radicand is not None:
        return [_squared(first, parser.radicand, both_signs="±" in text)]
    return [first, _difference(parser, text.replace("±", "-"), size)] if "±" in text else [first]


def _difference(parser: Parser, text: str, size: int) -> Polynomial:
    """Of a chain a = b = c, the ends count. A lone expression equals 0, and in one feature a lone number is a root."""
    first, *others = text.removeprefix("=").split("=")
    difference = parser.parse(first)
    if others:
        difference -= parser.parse(others[-1])
    elif size == 1 and not difference.degree:
        difference -= Polynomial.variable(0)
    if not difference.degree:
        raise Unreadable(Reason.NO_VARIABLE)
    return difference


def _squared(equation: Polynomial, radicand: Polynomial, both_signs: bool) -> Polynomial:
    """a + b√r = 0 becomes a² − b²r = 0, unless that would add a branch which the student has not written."""
    free = Polynomial({term: each for term, each in equation.terms.items() if ROOT not in term})
    factor = Polynomial({term[1:]: each for term, each in equation.terms.items() if ROOT in term})
    has_solutions = both_signs or (not free.degree and free.constant.value * factor.constant.value <= 0)
    if not has_solutions or any(ROOT in term for term in (*factor.terms, *radicand.terms)):
        raise Unreadable(Reason.NOT_QUADRATIC)
    return free * free - factor * factor * radicand


def _form(polynomial: Polynomial, size: int) -> Written:
    if polynomial.degree > 2:
        raise Unreadable(Reason.NOT_QUADRATIC)
    halves = np.zeros((size + 1, size + 1, 2))
    for term, coefficient in polynomial.terms.items():
        if len(term) <= 2:
            row, column = (*term, size, size)[:2]
            halves[row, column] = coefficient
    values, slack = (halves + halves.transpose(1, 0, 2)).transpose(2, 0, 1) / 2
    return Written(values, slack)
