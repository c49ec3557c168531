"""Exact forms in plain text, for the marking key: fractions, logarithms and roots."""

from collections.abc import Iterable

from gdengine.problem import Problem
from gdengine.worked.constant import Constant
from gdengine.worked.derivation import long_fraction
from gdengine.worked.equation import Term
from gdengine.worked.solving import Solving
from gdgui.base.i18n import tr
from gdgui.base.notation import axis_symbol, number, signed_sum, summands_of


def number_text(value: float) -> str:
    """A fraction where the value is one, and otherwise a rounded decimal."""
    fraction = long_fraction(value)
    return number(value) if fraction is None else str(fraction).replace("-", "−")


def sum_text(terms: Iterable[Term], constant: Constant, problem: Problem) -> str:
    """Such as "−(1/2)x₁² + x₂ − 3 + ln(1/4)"."""
    summands = [*summands_of(terms, number_text, problem), (constant.plain, "")]
    summands += [(each.coefficient, f"ln({each.argument})") for each in constant.logarithms]
    return signed_sum(((coefficient, product) for coefficient, product in summands if coefficient), number_text)


def equation_text(solving: Solving, problem: Problem) -> str:
    """The boundary as the solution arranges it. It is empty if there is none."""
    if solving.pair.quadric.kind == "none":
        return ""
    solved = solving.solved
    right = sum_text(solved.right, solved.constant, problem)
    if not solving.has_roots:
        return f"{sum_text(solved.left, Constant(0.0), problem)} = {right}"
    square = solved.left[0]
    return f"{axis_symbol(problem, square.factors[0])} = {number_text(square.shift)} ± √({right})"


def side_text(solving: Solving, problem: Problem) -> str:
    """The inequality under which the pair's first class wins."""
    if solving.pair.quadric.kind == "none":
        return tr("always") if solving.pair.lead > 0 else tr("never")
    solved = solving.solved
    if solving.has_roots:
        x, (low, high) = axis_symbol(problem, solved.left[0].factors[0]), map(number, solving.roots)
        return f"{x} < {low} {tr('or')} {x} > {high}" if solved.divisor > 0 else f"{low} < {x} < {high}"
    left = sum_text(solved.left, Constant(0.0), problem)
    right = sum_text(solved.right, Constant(solved.constant.value), problem)
    return f"{left} {'>' if solved.divisor > 0 else '<'} {right}"
