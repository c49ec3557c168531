"""Numbers, features and equations as plain text."""

import math
import re
from collections.abc import Iterable

from gdengine.analysis import analyse
from gdengine.equation import Equation, Term
from gdengine.fisher import FisherMap
from gdengine.problem import Problem
from gdgui.base.i18n import tr

_LOWERED = str.maketrans("0123456789", "₀₁₂₃₄₅₆₇₈₉")
_RAISED = str.maketrans("0123456789-", "⁰¹²³⁴⁵⁶⁷⁸⁹⁻")
NBSP = "\N{NO-BREAK SPACE}"


def indexed(symbol: str, index: int) -> str:
    """("μ", 0) → "μ₁"."""
    return symbol + str(index + 1).translate(_LOWERED)


def number(value: float, digits: int = 4) -> str:
    if value == 0:
        return "0"
    if math.isinf(value):
        return "∞" if value > 0 else "−∞"
    if 10**digits <= abs(value) < 1e7:
        return f"{value:.0f}".replace("-", "−")
    mantissa, _, exponent = f"{value:.{digits}g}".partition("e")
    power = "·10" + str(int(exponent)).translate(_RAISED) if exponent else ""
    return mantissa.replace("-", "−") + power


def integer(value: int) -> str:
    """A count, in groups of three digits once it has five."""
    return f"{value:,}".replace(",", NBSP) if value > 9999 else str(value)


def number_beside(value: float, spread: float, digits: int = 4) -> str:
    """A value with enough digits to be told apart at the scale of `spread`, and without rounding dust."""
    if spread <= 0 or value == 0:
        return number(value, digits)
    if abs(value) < 1e-12 * spread:
        return "0"
    return number(value, min(digits + max(int(math.log10(abs(value) / spread)) - 1, 0), 15))


def typeable(text: str) -> str:
    """A number's text in the form that a user can type over: 1e-5 for 1·10⁻⁵."""
    return text.replace("·10", "e").translate({raised: plain for plain, raised in _RAISED.items()})


def typed_number(value: float, spread: float = 0.0, digits: int = 4) -> str:
    return typeable(number_beside(value, spread, digits))


def vector(values: Iterable[float], spreads: Iterable[float]) -> str:
    return "(" + ", ".join(number_beside(value, spread) for value, spread in zip(values, spreads, strict=True)) + ")"


def probability(value: float, digits: int = 3) -> str:
    """Keeps the digits that tell 0.9997 from 1."""
    nines = int(-math.log10(1 - value)) if 0.99 < value < 1 else 0
    return number(value, min(max(digits, nines + 2), 12))


def percent(fraction: float, digits: int = 3) -> str:
    return f"{number(100 * fraction, digits)}{NBSP}%"


def share_text(share: float) -> str:
    """A part of a whole, to a tenth of a per cent. Only nothing is 0 % and only the whole is 100 %."""
    tenths = round(1000 * share)
    if 0 < share < 1 and tenths in (0, 1000):
        return f"{'>' if tenths else '<'}{NBSP}{percent(0.999 if tenths else 0.001)}"
    return percent(tenths / 1000)


def one_line(text: str) -> str:
    return " ".join(text.split())


def is_default_feature(name: str) -> bool:
    return re.fullmatch(r"x\d+", name) is not None


def axis_name(problem: Problem, axis: int) -> str:
    """A column's name, or which of Fisher's axes it is, with its share of the separation."""
    coordinates = analyse(problem).coordinates
    if not isinstance(coordinates, FisherMap):
        feature = coordinates.columns[axis]
        return one_line(problem.features[feature]) or f"x{feature + 1}"
    if share := float(coordinates.shares[axis]):
        return tr("Fisher’s axis {number} ({share})", number=axis + 1, share=share_text(share))
    return tr("within-class direction ({share})", share=share_text(0))


def _is_named(problem: Problem, axis: int) -> bool:
    return axis_name(problem, axis) != f"x{axis + 1}"


def axis_title(problem: Problem, axis: int) -> str:
    """A coordinate's name, or else the symbol that equations use for it."""
    return axis_name(problem, axis) if _is_named(problem, axis) else variable(axis, problem.dimension)


def axis_key(problem: Problem, axis: int) -> str:
    """That symbol and what it stands for: "x₁ = petal length"."""
    symbol = variable(axis, problem.dimension)
    return f"{symbol}{NBSP}={NBSP}{axis_name(problem, axis)}" if _is_named(problem, axis) else symbol


def axes_key(problem: Problem) -> str:
    """To stand beside an equation. It is empty if no axis has a name."""
    return ", ".join(axis_key(problem, axis) for axis in range(problem.dimension) if _is_named(problem, axis))


def variable(axis: int, dimension: int) -> str:
    return "x" if dimension == 1 else indexed("x", axis)


def equation_text(equation: Equation, dimension: int) -> str:
    """Lines may break before a sign, never after it."""
    sides = (_sum_text(side, equation.digits, dimension) for side in (equation.left, equation.right))
    return f"{NBSP}={NBSP}".join(sides)


def _sum_text(terms: tuple[Term, ...], digits: int, dimension: int) -> str:
    text = ""
    for term in terms:
        size, product = number(abs(term.coefficient), digits), _product_text(term, digits, dimension)
        sign = ("−" if term.coefficient < 0 else "") if not text else f" {'−' if term.coefficient < 0 else '+'}{NBSP}"
        text += sign + (product if size == "1" and product else size + (NBSP if "·" in size else "") + product)
    return text.rstrip(NBSP) or "0"


def _product_text(term: Term, digits: int, dimension: int) -> str:
    names = [variable(k, dimension) for k in term.factors]
    if term.shift:
        sign = "−" if term.shift > 0 else "+"
        names = [f"({name}{NBSP}{sign}{NBSP}{number(abs(term.shift), digits)})" for name in names]
    return names[0] + "²" if len(names) == 2 and names[0] == names[1] else "".join(names)
