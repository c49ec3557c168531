"""A recursive-descent parser of arithmetic in a few variables."""

import math
import re
from collections.abc import Callable, Mapping
from statistics import NormalDist

from gdengine.homework.reading.polynomials import Polynomial, applied
from gdengine.homework.reading.text import DEEPEST, Reason, Unreadable

ROOT = -1  # the variable that stands for the square root of a polynomial

_FUNCTIONS: dict[str, Callable[[float], float]] = {
    "ln": math.log,
    "log": math.log,
    "exp": math.exp,
    "sqrt": math.sqrt,
    "phi": NormalDist().cdf,
}
_CONSTANTS = {"pi": math.pi, "e": math.e}
_OPERATORS = frozenset("+-*/^()%")
_NAMES = (*_FUNCTIONS, "frac", *_CONSTANTS)
_NUMBER = re.compile(r"(?=\.?[0-9])([0-9]*)(?:\.([0-9]*))?(?:e([-+]?[0-9]{1,3}))?")
_TOKEN = re.compile(rf"{_NUMBER.pattern}|{'|'.join(_NAMES)}|[xyz][0-9]*|[^\W\d]+|\S")


class Parser:
    """Reads plain text, given the axis of each variable's name.

    A product without a sign ranks with * and /, so 1/2x is x/2. A function without brackets takes the next number.
    One square root of a polynomial may occur. It is read as the variable ROOT, and kept in `radicand`.
    """

    def __init__(self, variables: Mapping[str, int]) -> None:
        self.radicand: Polynomial | None = None
        self._variables = variables
        self._tokens: list[str] = []  # the next one last
        self._taken = ""  # the token before the next
        self._depth = 0

    def parse(self, text: str) -> Polynomial:
        self._taken = ""
        self._tokens = [found[0] for found in _TOKEN.finditer(text)][::-1]
        for token in reversed(self._tokens):
            if not (token in _OPERATORS or token in _NAMES or token in self._variables or _NUMBER.fullmatch(token)):
                raise Unreadable(Reason.UNEXPECTED if token in ",;=" else Reason.UNKNOWN_SYMBOL, token)
        result = self._sum()
        if self._tokens:
            raise Unreadable(Reason.UNEXPECTED, self._next)
        return result

    @property
    def _next(self) -> str:
        return self._tokens[-1] if self._tokens else ""

    def _pop(self) -> str:
        self._taken = self._tokens.pop()
        return self._taken

    def _takes(self, token: str) -> bool:
        return self._next == token and bool(self._pop())

    def _sum(self) -> Polynomial:
        result = self._product()
        while self._next in ("+", "-"):
            result += self._product()
        return result

    def _product(self) -> Polynomial:
        """Two numbers side by side are no product: 1 000 means something else."""
        bracketed = self._next == "("
        result = self._signed()
        while True:
            if self._takes("*"):
                result *= self._signed()
            elif self._takes("/"):
                result /= self._signed()
            elif self._next in ("(", *_NAMES, *self._variables) or (bracketed and _NUMBER.fullmatch(self._next)):
                result *= self._power()
            else:
                return result
            bracketed = False

    def _signed(self) -> Polynomial:
        negative = False
        while self._next in ("+", "-"):
            negative ^= self._pop() == "-"
        return -self._power() if negative else self._power()

    def _power(self) -> Polynomial:
        base = self._atom()
        return base ** self._deeper(self._signed) if self._takes("^") else base

    def _deeper(self, read: Callable[[], Polynomial]) -> Polynomial:
        self._depth += 1
        if self._depth > DEEPEST:
            raise Unreadable(Reason.TOO_DEEP)
        result = read()
        self._depth -= 1
        return result

    def _atom(self) -> Polynomial:
        if not self._tokens:
            raise Unreadable(Reason.INCOMPLETE)
        is_divisor, token = self._taken == "/", self._pop()
        if found := _NUMBER.fullmatch(token):
            is_in_fraction = token.isdigit() and (is_divisor or self._next == "/")  # and so exact
            return Polynomial.number(float(token)) if is_in_fraction else _number(found, self._takes("%"))
        if token in self._variables:
            return Polynomial.variable(self._variables[token])
        if token in _CONSTANTS:
            return Polynomial.number(_CONSTANTS[token])
        if token in _FUNCTIONS:
            return self._function(token, self._deeper(self._atom))
        if token == "frac":
            return self._deeper(self._atom) / self._deeper(self._atom)
        if token != "(":
            raise Unreadable(Reason.UNEXPECTED, token)
        inner = self._deeper(self._sum)
        if not self._takes(")"):
            raise Unreadable(Reason.UNEXPECTED, self._next) if self._tokens else Unreadable(Reason.BRACKETS)
        return inner

    def _function(self, name: str, argument: Polynomial) -> Polynomial:
        if name == "sqrt" and argument.degree and self.radicand is None:
            self.radicand = argument
            return Polynomial.variable(ROOT)
        return applied(_FUNCTIONS[name], argument)


def _number(found: re.Match[str], is_percentage: bool) -> Polynomial:
    """1.3, 0.08, 153 and 8 % may have been rounded at their last digit. 0.5 and 12 are taken to be exact."""
    whole, decimals, exponent = found[1], found[2] or "", int(found[3] or 0)
    digits, shift = len((whole + decimals).lstrip("0")), 2 * is_percentage
    places = len(decimals) + shift
    may_be_rounded = places >= 2 or digits >= (2 if places else 3)
    slack = float(f"0.5e{exponent - places}") if may_be_rounded else 0.0
    return Polynomial.number(float(found[0]) / 10**shift, slack)
