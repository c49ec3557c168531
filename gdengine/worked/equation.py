"""A boundary's equation, arranged as a student writes it."""

import math
from dataclasses import dataclass

import numpy as np

from gdengine.core.quadric import TOLERANCE, Quadric
from gdengine.core.types import Floats

_ROUNDING = 1e-12  # what is left of a sum, relative to its parts, when they cancel
_NEGLIGIBLE_SLOPE = 1e-9  # as a share of the largest term, over the classes' spread
_DIGITS, _MOST_DIGITS = 4, 15  # the digits for data near the origin, and the most that a float holds


@dataclass(frozen=True)
class Term:
    """coefficient · Π (xₖ − shift), over the features k in `factors`."""

    coefficient: float
    factors: tuple[int, ...] = ()
    shift: float = 0.0


@dataclass(frozen=True)
class Equation:
    """The sum of the `left` terms equals the sum of the `right`."""

    left: tuple[Term, ...]
    right: tuple[Term, ...]  # empty for zero
    digits: int  # significant digits that still place the curve among the data
    divisor: float = 1.0  # gᵢ − gⱼ is the product of divisor · (left − right) over a boundary's equations


def equations(quadric: Quadric) -> tuple[Equation, ...]:
    """The equations of gᵢ = gⱼ: none for an empty boundary, two for two lines, planes or points, else one."""
    if quadric.kind == "none":
        return ()
    middle, flat = quadric.midpoint, np.zeros_like(quadric.W)
    if quadric.kind in ("parallel", "crossing"):
        return tuple(_arranged(quadric, flat, gradient, value, middle) for gradient, value in _factors(quadric))
    gradient, value = quadric.expanded_about(middle)
    return (_arranged(quadric, flat if quadric.kind == "flat" else quadric.W, gradient, value, middle),)


def _factors(quadric: Quadric) -> list[tuple[Floats, float]]:
    """The two linear factors, each as its gradient and its value at the midpoint. Their product is gᵢ − gⱼ."""
    form = quadric.canonical
    axes = np.sqrt(np.abs(form.curvatures))[:, None] * form.to_axes
    one, *other = axes[form.curvatures != 0]
    one = one * np.sign(one[np.abs(one * quadric.spread).argmax()])
    offset = quadric.midpoint - form.centre
    if other:  # crossing: a² − b² = (a + b)(a − b)
        gradients, levels = (one + other[0], one - other[0]), (0.0, 0.0)
    else:  # parallel: b is a constant
        gradients, levels = (one, one), (math.sqrt(abs(form.level)), -math.sqrt(abs(form.level)))
    signs = float(np.sign(form.curvatures[form.curvatures != 0][0])), 1.0
    factors = zip(signs, gradients, levels, strict=True)
    return [(sign * gradient, sign * (float(gradient @ offset) + level)) for sign, gradient, level in factors]


def _arranged(quadric: Quadric, square: Floats, gradient: Floats, value: float, middle: Floats) -> Equation:
    """The equation solved for a feature that appears only linearly, or with completed squares, or as a sum = 0."""
    spread = quadric.spread
    middle = middle * (np.abs(middle) > _ROUNDING * (spread + np.abs(quadric.first.mean)))
    square_sizes, gradient_sizes = np.abs(square) * np.outer(spread, spread), np.abs(gradient) * spread
    square = square * (square_sizes > TOLERANCE * square_sizes.max())
    gradient = gradient * (gradient_sizes > _NEGLIGIBLE_SLOPE * max(gradient_sizes.max(), square_sizes.max()))
    linear = _net(gradient, -2 * square @ middle)
    constant = float(_net(value, -gradient @ middle, middle @ square @ middle, floor=1.0))
    remoteness = max((np.abs(middle[spread > 0]) / spread[spread > 0]).max() / 3, 1)
    digits = min(_DIGITS + int(math.log10(remoteness)) * (2 if square.any() else 1), _MOST_DIGITS)

    d = len(middle)
    squares = [Term(square[k, k], (k, k)) for k in range(d)]
    products = [Term(2 * square[a, b], (a, b)) for a in range(d) for b in range(a + 1, d)]
    linears = [Term(linear[k], (k,)) for k in range(d)]
    solvable = [k for k in range(d) if linear[k] and not square[k].any()]
    if solvable:
        k = solvable[-1]
        rest = [Term(constant), *linears[:k], *linears[k + 1 :], *squares, *products]
        return Equation((Term(1.0, (k,)),), _divided(rest, -linear[k]), digits, float(linear[k]))
    if not any(term.coefficient for term in products):
        return _completed(square.diagonal(), gradient, value, middle, digits)
    terms = [term for term in (*squares, *products, *linears, Term(constant)) if term.coefficient]
    return Equation(_divided(terms, terms[0].coefficient), (), digits, float(terms[0].coefficient))


def _completed(squares: Floats, gradient: Floats, value: float, middle: Floats, digits: int) -> Equation:
    """Σ aₖ (xₖ − cₖ)² = r, which shows a circle's centre and radius."""
    kept = np.flatnonzero(squares)
    steps = -gradient[kept] / (2 * squares[kept])
    centre = _net(middle[kept], steps)
    level = float(_net(squares[kept] @ steps**2, -value))
    terms = [Term(squares[k], (int(k), int(k)), float(shift)) for k, shift in zip(kept, centre, strict=True)]
    divisor = float(terms[0].coefficient)
    return Equation(_divided(terms, divisor), _divided([Term(level)], divisor), digits, divisor)


def _net(*parts: Floats | float, floor: float = 0.0) -> Floats:
    """The sum, or exactly zero where only rounding is left."""
    stacked = np.array(parts)
    total = stacked.sum(axis=0)
    return np.asarray(total * (np.abs(total) > _ROUNDING * (np.abs(stacked).sum(axis=0) + floor)))


def _divided(terms: list[Term], divisor: float) -> tuple[Term, ...]:
    return tuple(Term(float(t.coefficient / divisor), t.factors, t.shift) for t in terms if t.coefficient)
