"""The usual slips, each as a way of working an exercise."""

from dataclasses import dataclass
from enum import StrEnum, auto
from typing import Literal


class Slip(StrEnum):
    DIVISOR = auto()  # n − 1 for n, or the reverse where the estimates are unbiased
    NOT_DIVIDED = auto()  # the scatter for the covariance
    NOT_POOLED = auto()
    UNWEIGHTED = auto()  # the classes' matrices are averaged without their sizes
    DEVIATION = auto()  # σ for σ², or the reverse
    NOT_INVERTED = auto()  # Σ for Σ⁻¹
    NO_DETERMINANT = auto()
    NO_PRIOR = auto()
    NO_HALF = auto()
    DISTANCE = auto()  # r for r², or the reverse
    TRANSPOSED_LOSSES = auto()
    NO_LOSSES = auto()
    REVERSED_SIGN = auto()
    ONE_ROOT = auto()  # of two


Matrices = Literal[
    "right", "divisor", "scatter", "own", "first", "last", "total", "unweighted", "roots", "squares", "mirrored"
]


@dataclass(frozen=True)
class Method:
    """gᵢ = −distance · rᵢ² − determinant · ln|Σᵢ| + prior · ln P(ωᵢ). The defaults are the right way."""

    slip: Slip | None = None
    matrices: Matrices = "right"  # see `Facts.matrices`
    inverts: bool = True
    distance: float = 0.5
    determinant: float = 0.5
    prior: float = 1.0
    confuses_squares: bool = False  # r for r² in a density, and r² for r in Φ
    losses: Literal["right", "transposed", "none"] = "right"
    constant: float = 1.0  # the factor of the boundary's constant term
    orientation: float = 1.0  # −1 prefers the worse class


# The right way comes first. Of slips that give the same answer, the earlier one is named first.
METHODS = (
    Method(),
    Method(Slip.DIVISOR, "divisor"),
    Method(Slip.NOT_POOLED, "own"),
    Method(Slip.NOT_POOLED, "first"),
    Method(Slip.NOT_POOLED, "last"),
    Method(Slip.NOT_POOLED, "total"),
    Method(Slip.UNWEIGHTED, "unweighted"),
    Method(Slip.NO_PRIOR, prior=0),
    Method(Slip.NO_DETERMINANT, determinant=0),
    Method(Slip.TRANSPOSED_LOSSES, losses="transposed"),
    Method(Slip.NO_LOSSES, losses="none"),
    Method(Slip.NOT_INVERTED, inverts=False),
    Method(Slip.NO_HALF, distance=1),
    Method(Slip.NO_HALF, determinant=1),
    Method(Slip.NO_HALF, distance=1, determinant=1),
    Method(Slip.DEVIATION, "roots"),
    Method(Slip.DISTANCE, confuses_squares=True),
    Method(Slip.REVERSED_SIGN, prior=-1),
    Method(Slip.REVERSED_SIGN, determinant=-0.5),
    Method(Slip.REVERSED_SIGN, constant=-1),
    Method(Slip.REVERSED_SIGN, orientation=-1),
    Method(Slip.REVERSED_SIGN, distance=-0.5),
    Method(Slip.REVERSED_SIGN, "mirrored"),
    Method(Slip.DEVIATION, "squares"),
    Method(Slip.NOT_DIVIDED, "scatter"),
    Method(),  # with Σ⁻¹ rounded to two decimals
)
RIGHT, ROUNDED = 0, len(METHODS) - 1  # the places of the two that are no slips
