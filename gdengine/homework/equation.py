"""A boundary as an equation of at most the second degree."""

import math
from dataclasses import dataclass
from itertools import combinations_with_replacement, pairwise

import numpy as np

from gdengine.classifier import DecisionRule
from gdengine.core.types import Floats, lazy
from gdengine.scores import PolynomialScores

Term = tuple[int, ...]  # the features that are multiplied; () is the constant


@dataclass(frozen=True, eq=False)
class Equation:
    """xᵀWx + wᵀx + w₀ = 0, held as the symmetric `form` (d + 1, d + 1) of (x, 1)."""

    form: Floats

    @property
    def W(self) -> Floats:
        return self.form[:-1, :-1]

    @property
    def w(self) -> Floats:
        return 2 * self.form[-1, :-1]

    @property
    def w0(self) -> float:
        return float(self.form[-1, -1])

    @property
    def coefficients(self) -> dict[Term, float]:
        """Of every term, zero or not: the squares and products, then the features, then the constant."""
        axes = range(len(self.W))
        squares: dict[Term, float] = {
            (a, b): float(self.W[a, b]) * (1 if a == b else 2) for a, b in combinations_with_replacement(axes, 2)
        }
        return {**squares, **{(axis,): float(self.w[axis]) for axis in axes}, (): self.w0}

    @property
    def roots(self) -> tuple[float, ...]:
        """In one feature: the rising points at which the sign changes."""
        (a, half), (_, c) = self.form.tolist()
        if not a:
            return (-c / half / 2,) if half else ()
        if not half * half > a * c:
            return ()
        larger = -half - math.copysign(math.sqrt(half * half - a * c), half)  # in this form nothing cancels
        return tuple(sorted((larger / a, c / larger)))

    @lazy
    def rule(self) -> DecisionRule:
        """A rule that decides 0 where the left side is positive and 1 elsewhere, so that its boundary can be drawn."""
        size = np.abs(self.form).max() or 1.0
        W, w, w0 = self.W / size, self.w / size, self.w0 / size
        return DecisionRule(PolynomialScores([W, np.zeros_like(W)], [w, np.zeros_like(w)], [w0, 0]))

    def at(self, point: Floats) -> float:
        return float(point @ self.W @ point + self.w @ point + self.w0)

    def positive_mass(self, mean: Floats, covariance: Floats, power: float = 1) -> float:
        """The probability that the left side is positive, or NaN for a curve. Φ is taken of z to this `power`."""

        def below(z: float) -> float:
            return math.erfc(-math.copysign(min(abs(z), 1e9) ** power, z) / math.sqrt(2)) / 2

        if not self.W.any():
            deviation = math.sqrt(max(float(self.w @ covariance @ self.w), 0))
            return below(self.at(mean) / deviation) if deviation else float(self.w0 > 0)
        if len(mean) > 1:
            return math.nan
        masses = [0, *(below((root - mean[0]) / math.sqrt(covariance[0, 0])) for root in self.roots), 1]
        stretches = [high - low for low, high in pairwise(masses)]
        return float(sum(stretches[0::2] if self.W[0, 0] > 0 else stretches[1::2]))
