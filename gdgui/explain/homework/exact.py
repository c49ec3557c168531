"""Exact forms in plain text, for the marking key: fractions, logarithms and roots."""

from collections.abc import Iterable

from gdengine.problem import Problem
from gdengine.worked.constant import Constant
from gdengine.worked.derivation import long_fraction
from gdengine.worked.equation import Term
from gdengine.worked.solving import Solving
from gdgui.base.i18n import tr
from gdgui.base.notation import NBSP, axis_symbol, number


def number_text(value: float) -> str:
    """A fraction where the value is one, and otherwise a rounded decimal."""
    fraction = long_fraction(value)
    return number(value) if fraction is None else str(fraction).replace("-", "−")


def sum_text(terms: Iterable[Term], constant: Constant, problem: Problem) -> str:
    """Such as "−(1/2)x₁² + x₂ − 3 + ln(1/4)"."""
    summands = [(term.coefficient, _product(term, problem)) for term in terms]
    summands.append((constant.plain, ""))
    summands += [(each.coefficient, f"ln({each.argument})") for each in constant.logarithms]
    text = ""
    for coefficient, product in summands:
        if coefficient:
            sign = "−" if coefficient < 0 else "+"
            text += f" {sign}{NBSP}" if text else sign.removeprefix("+")
            text += _multiple(number_text(abs(coefficient)), product)
    return text or "0"


def _multiple(size: str, product: str) -> str:
    if not product:
        return size
    if size == "1":
        return product
    return f"({size}){product}" if "/" in size else size + product


def _product(term: Term, problem: Problem) -> str:
    names = [axis_symbol(problem, feature) for feature in term.factors]
    if term.shift:
        names = [f"({name} {'−' if term.shift > 0 else '+'} {number_text(abs(term.shift))})" for name in names]
    return (names[0] + "²" if len(names) == 2 and names[0] == names[1] else "".join(names)).replace(" ", NBSP)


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
