"""A constant term in exact form: a number plus multiples of logarithms."""

import math
from dataclasses import dataclass, replace
from fractions import Fraction
from typing import NamedTuple

_ROUNDING = 1e-12  # what is left of a sum, relative to its parts, when they cancel


class Logarithm(NamedTuple):
    """coefficient · ln argument."""

    coefficient: float
    argument: Fraction


@dataclass(frozen=True)
class Constant:
    """`plain` plus the sum of the `logarithms`. Where no exact form is known, `plain` is the whole value."""

    plain: float
    logarithms: tuple[Logarithm, ...] = ()

    @classmethod
    def with_half_logarithm(cls, plain: float, argument: Fraction) -> "Constant":
        """plain + ½ ln argument, written with an argument above 1 that is no square."""
        if argument == 1:
            return cls(plain)
        coefficient, argument = (0.5, argument) if argument > 1 else (-0.5, 1 / argument)
        root = Fraction(math.isqrt(argument.numerator), math.isqrt(argument.denominator))
        is_square = root**2 == argument
        return cls(plain, (Logarithm(2 * coefficient, root) if is_square else Logarithm(coefficient, argument),))

    @property
    def value(self) -> float:
        return self.plain + sum(each.coefficient * math.log(each.argument) for each in self.logarithms)

    def plus(self, number: float) -> "Constant":
        total = self.plain + number
        return replace(self, plain=total if abs(total) > _ROUNDING * abs(number) else 0.0)

    def times(self, factor: float) -> "Constant":
        scaled = tuple(Logarithm(each.coefficient * factor, each.argument) for each in self.logarithms)
        return Constant(self.plain * factor, scaled)
