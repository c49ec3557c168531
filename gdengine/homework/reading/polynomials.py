"""Arithmetic on polynomials whose coefficients know how much of them may be rounding."""

import math
from collections.abc import Callable
from dataclasses import dataclass
from itertools import product
from typing import NamedTuple

from gdengine.homework.reading.text import Overflow, Reason, Unreadable

Term = tuple[int, ...]  # the variables that are multiplied, in rising order; () is the constant

_HIGHEST_DEGREE = 4  # on the way to a quadratic
_LARGEST = 1e120
_DUST = 1e-13  # what is left, relatively, when equal terms cancel


class Coefficient(NamedTuple):
    value: float
    slack: float = 0.0  # by how much the rounding of the written numbers may have changed it


_ZERO = Coefficient(0.0)


@dataclass(frozen=True)
class Polynomial:
    terms: dict[Term, Coefficient]

    def __post_init__(self) -> None:
        if not all(abs(value) + slack < _LARGEST for value, slack in self.terms.values()):
            raise Overflow(Reason.UNDEFINED)

    @classmethod
    def number(cls, value: float, slack: float = 0.0) -> "Polynomial":
        return cls({(): Coefficient(value, slack)})

    @classmethod
    def variable(cls, axis: int) -> "Polynomial":
        return cls({(axis,): Coefficient(1.0)})

    @property
    def degree(self) -> int:
        return max((len(term) for term, each in self.terms.items() if each.value), default=0)

    @property
    def constant(self) -> Coefficient:
        """The value of a polynomial that must have no variable."""
        if self.degree:
            raise Unreadable(Reason.NOT_QUADRATIC)
        return self.terms.get((), _ZERO)

    def __neg__(self) -> "Polynomial":
        return Polynomial({term: Coefficient(-value, slack) for term, (value, slack) in self.terms.items()})

    def __add__(self, other: "Polynomial") -> "Polynomial":
        terms = dict(self.terms)
        for term, each in other.terms.items():
            _add_to(terms, term, each)
        return Polynomial(terms)

    def __sub__(self, other: "Polynomial") -> "Polynomial":
        return self + -other

    def __mul__(self, other: "Polynomial") -> "Polynomial":
        terms: dict[Term, Coefficient] = {}
        for (left, a), (right, b) in product(self.terms.items(), other.terms.items()):
            if len(left + right) > _HIGHEST_DEGREE:
                raise Unreadable(Reason.NOT_QUADRATIC)
            slack = abs(a.value) * b.slack + abs(b.value) * a.slack + a.slack * b.slack
            _add_to(terms, tuple(sorted(left + right)), Coefficient(a.value * b.value, slack))
        return Polynomial(terms)

    def __truediv__(self, other: "Polynomial") -> "Polynomial":
        """The reciprocal gives only the slack, since 3 · (1/10) is not the float 0.3."""
        scaled, divisor = (self * applied(lambda value: 1 / value, other)).terms, other.constant.value
        terms = {term: Coefficient(each.value / divisor, scaled[term].slack) for term, each in self.terms.items()}
        return Polynomial(terms)

    def __pow__(self, exponent: "Polynomial") -> "Polynomial":
        if not self.degree:
            return applied(math.pow, self, exponent)
        count = exponent.constant.value
        if count not in range(_HIGHEST_DEGREE + 1):
            raise Unreadable(Reason.NOT_QUADRATIC)
        return math.prod([self] * int(count), start=Polynomial.number(1.0))


def _add_to(terms: dict[Term, Coefficient], term: Term, added: Coefficient) -> None:
    old = terms.get(term, _ZERO)
    total = old.value + added.value
    terms[term] = Coefficient(0.0 if abs(total) < _DUST * abs(added.value) else total, old.slack + added.slack)


def applied(function: Callable[..., float], *arguments: Polynomial) -> Polynomial:
    """A function of constants. Its slack is the most by which their slacks change it."""
    constants = [each.constant for each in arguments]
    try:
        result = function(*(each.value for each in constants))
    except OverflowError:
        raise Overflow(Reason.UNDEFINED) from None
    except (ArithmeticError, ValueError):
        raise Unreadable(Reason.UNDEFINED) from None
    try:
        corners = product(*({value - slack, value + slack} for value, slack in constants))
        return Polynomial.number(result, max(abs(function(*corner) - result) for corner in corners))
    except (ArithmeticError, ValueError):  # at the edge of the function's domain, as in (−1.5)^2.0
        return Polynomial.number(result)
