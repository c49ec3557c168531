"""A boundary's equation solved by hand: completing the square, the quadratic formula, or the principal axes."""

import math
from dataclasses import dataclass, replace
from typing import NamedTuple

import numpy as np

from gdengine.worked.constant import Constant
from gdengine.worked.derivation import PairWorking
from gdengine.worked.equation import Term


class Square(NamedTuple):
    """a x² + b x = a (x − m)² − a m²."""

    quadratic: Term
    linear: Term  # Its coefficient may be 0.

    @property
    def completed(self) -> Term:
        return replace(self.quadratic, shift=-self.linear.coefficient / (2 * self.quadratic.coefficient))

    @property
    def remainder(self) -> float:
        return -self.quadratic.coefficient * self.completed.shift**2


@dataclass(frozen=True)
class Solved:
    """left = constant + right, where gᵢ − gⱼ − t is `divisor` times the left side less the right."""

    left: tuple[Term, ...]
    constant: Constant
    right: tuple[Term, ...]
    divisor: float


class PrincipalAxes(NamedTuple):
    """Σ curvatures · u² + slope · v = level, where the u and v run along eigenvectors of W."""

    curvatures: list[float]
    slope: float
    level: float


class Solving:
    """gᵢ − gⱼ − t = 0 for one pair, as the sum of `terms` and `constant`. `features` are those that vary."""

    def __init__(self, pair: PairWorking, features: list[int]) -> None:
        self.pair, self.constant, form = pair, pair.constant, pair.quadric.canonical
        self._rank = int(np.count_nonzero(form.curvatures))
        # Squares that the quadric counts as 0 are left out.
        self.terms = [term for term in pair.difference.terms(features) if self._rank or len(term.factors) == 1]
        linear = {term.factors[0]: term for term in self.terms if len(term.factors) == 1}
        quadratic = [term for term in self.terms if len(term.factors) == 2]
        self.squares = [
            Square(term, linear.pop(term.factors[0], Term(0.0, term.factors[:1])))
            for term in quadratic
            if term.factors[0] == term.factors[1]
        ]
        self.unsquared = list(linear.values())
        # Otherwise the boundary's axes are turned, and completing each feature's square does not show its shape.
        self.is_upright = len(quadratic) == len(self.squares) == self._rank and (
            bool(self.unsquared) == bool(form.slopes.any())
        )

    @property
    def completed_constant(self) -> Constant:
        """The constant once the squares are completed."""
        form = self.pair.quadric.canonical
        if not (form.level or form.slopes.any()):
            return Constant(0.0)
        return self.constant.plus(sum(each.remainder for each in self.squares))

    @property
    def solved(self) -> Solved:
        """Solved for the last feature that is not squared or, if all are, with the constant on the right.

        There must be some `terms`.
        """
        left: list[Term] = self.terms
        right: list[Term] = []
        constant = self.constant
        if self.is_upright:
            left, constant = [each.completed for each in self.squares], self.completed_constant
            if self.unsquared:
                left, right = self.unsquared[-1:], self.unsquared[:-1] + left
        divisor = left[0].coefficient
        return Solved(_divided(left, divisor), constant.times(-1 / divisor), _divided(right, -divisor), divisor)

    @property
    def discriminant(self) -> Constant:
        """b² − 4ac, for a single feature that is squared."""
        return self.completed_constant.times(-4 * self.squares[0].quadratic.coefficient)

    @property
    def has_roots(self) -> bool:
        """Whether the boundary is where one feature takes either of two values."""
        return self.is_upright and self.pair.quadric.kind == "parallel"

    @property
    def roots(self) -> tuple[float, float]:
        """Those two values, the smaller first."""
        solved = self.solved
        middle, half = solved.left[0].shift, math.sqrt(solved.constant.value)
        return middle - half, middle + half

    @property
    def half_axes(self) -> list[float]:
        """For an upright ellipse or ellipsoid, a half-axis for each square."""
        solved = self.solved
        return [math.sqrt(solved.constant.value / term.coefficient) for term in solved.left]

    @property
    def principal_axes(self) -> PrincipalAxes:
        difference, form = self.pair.difference, self.pair.quadric.canonical
        values, vectors = np.linalg.eigh(difference.W)
        by_size = np.argsort(-np.abs(values))
        curvatures = sorted(values[by_size[: self._rank]].tolist(), reverse=True)
        if not form.slopes.any():
            return PrincipalAxes(curvatures, 0.0, -form.level)
        return PrincipalAxes(curvatures, float(np.linalg.norm(difference.w @ vectors[:, by_size[self._rank :]])), 0.0)


def _divided(terms: list[Term], divisor: float) -> tuple[Term, ...]:
    return tuple(replace(term, coefficient=term.coefficient / divisor) for term in terms)
