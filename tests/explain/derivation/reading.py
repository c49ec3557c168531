"""Reads printed LaTeX back into numbers, as a student with a calculator would."""

import re

import numpy as np
from scipy.stats import norm

from gdgui.explain.derivation.steps import RELATIONS, Line, apart

_TOKEN = re.compile(r"\\(?:begin|end)\{pmatrix\}|\\\\|\\[a-zA-Z]+|x(?:_\{\d+\})?|\d+\.?\d*|\S")
_CLOSERS = {"{": "}", "(": ")", "[": "]"}
_FUNCTIONS = {r"\sqrt": np.sqrt, r"\Phi": norm.cdf}
_ENDS = ("+", "-", "&", "\\\\", r"\end{pmatrix}", "}", ")", "]", "")


class Symbolic(Exception):
    """The text holds a symbol that has no value."""


def sides_of(steps):
    """Each chain as [(relation, LaTeX), …], the first relation being empty."""
    for line in (each for step in steps for part in step.parts if isinstance(part, Line) for each in apart(part)):
        sides = []
        for piece in line.pieces:
            if piece.joint in ("", *RELATIONS):
                sides.append((piece.joint, piece.latex))
            else:
                sides[-1] = (sides[-1][0], f"{sides[-1][1]} {piece.joint} {piece.latex}")
        yield sides


class Calculator:
    """With `sizes` nothing cancels, which gives the scale of the error that rounding can make."""

    def __init__(self, latex, variables, sizes=False):
        self.tokens = [*_TOKEN.findall(re.sub(r"\\(left|right|bigg|big|,)", "", latex)), ""]
        self.variables, self.sizes = {"e": np.e, r"\pi": np.pi, **variables}, sizes

    def value(self):
        result = self.sum()
        assert self.tokens == [""]
        return np.squeeze(result)

    def sum(self):
        total = 0
        while True:
            sign = self.tokens.pop(0) if self.tokens[0] in ("+", "-") else "+"
            total = total + self.product() * (1 if sign == "+" or self.sizes else -1)
            if self.tokens[0] not in ("+", "-"):
                return total

    def product(self):
        result = 1.0
        while self.tokens[0] not in _ENDS:
            if self.tokens[0] == r"\cdot":
                self.tokens.pop(0)
            result = np.dot(result, self.power())
        return result

    def power(self):
        base = self.atom()
        if self.tokens[0] != "^":
            return base
        self.tokens.pop(0)
        return base ** self.signed(self.atom)

    def signed(self, read):
        sizes, self.sizes = self.sizes, False
        value, self.sizes = read(), sizes
        return value

    def atom(self):
        token = self.tokens.pop(0)
        if token in _CLOSERS:
            inside = self.sum()
            assert self.tokens.pop(0) == _CLOSERS[token]
            return inside
        if token in (r"\frac", r"\tfrac"):
            return self.atom() / self.atom()
        if token == r"\ln":
            return abs(np.log(self.atom())) + 1 if self.sizes else np.log(self.atom())
        if token in _FUNCTIONS:
            return _FUNCTIONS[token](self.signed(self.atom) if token == r"\Phi" else self.atom())
        if token == r"\begin{pmatrix}":
            rows = [[self.sum()]]
            while (separator := self.tokens.pop(0)) != r"\end{pmatrix}":
                rows[-1].append(self.sum()) if separator == "&" else rows.append([self.sum()])
            return np.array(rows)
        if token in self.variables:
            return abs(self.variables[token]) if self.sizes else self.variables[token]
        if not token[0].isdigit():
            raise Symbolic(token)
        return float(token)
