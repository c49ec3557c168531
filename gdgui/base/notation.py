"""Numbers, features and equations as plain text."""

import math
import re
import unicodedata
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import lru_cache, partial
from itertools import count
from typing import NamedTuple

from gdengine.core.projection import Axes, Projection
from gdengine.problem import Problem
from gdengine.problem.analysis import analyse
from gdengine.worked.equation import Equation, Term
from gdgui.base.i18n import tr
from gdgui.base.limits import MAX_SHOWN

_LOWERED = str.maketrans("0123456789+−", "₀₁₂₃₄₅₆₇₈₉₊₋")
_RAISED = str.maketrans("0123456789-", "⁰¹²³⁴⁵⁶⁷⁸⁹⁻")
_LIKE_A_VARIABLE = re.compile(r"x[ _.]?([0-9]{1,6})", re.IGNORECASE)
NBSP = "\N{NO-BREAK SPACE}"


def lowered(digits: str) -> str:
    return digits.translate(_LOWERED)


def indexed(symbol: str, index: int) -> str:
    """The symbol with a subscript that counts from 1: μ₁ for the index 0."""
    return symbol + lowered(str(index + 1))


def numbering(claims: Sequence[str], reserved: Iterable[str] = ()) -> tuple[str, ...]:
    """A distinct number for each item. `claims` are the numbers that the items' names suggest, or empty.

    An item gets its claim if no other shares it, and otherwise the first free number from its own position on.
    """
    taken, numbers = {*claims, *reserved}, []
    for place, claim in enumerate(claims, 1):
        is_own = claim and claims.count(claim) == 1
        numbers.append(claim if is_own else next(each for each in map(str, count(place)) if each not in taken))
        taken.add(numbers[-1])
    return tuple(numbers)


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
    """A value with enough digits to be told apart at the scale of `spread`. Rounding error is shown as 0."""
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


def vector(values: Iterable[float | None], spreads: Iterable[float]) -> str:
    """None is a missing entry."""
    pairs = zip(values, spreads, strict=True)
    return "(" + ", ".join("?" if value is None else number_beside(value, spread) for value, spread in pairs) + ")"


def probability(value: float, digits: int = 3) -> str:
    """A probability with enough digits to tell 0.9997 from 1."""
    nines = int(-math.log10(1 - value)) if 0.99 < value < 1 else 0
    return number(value, min(max(digits, nines + 2), 12))


def percent(fraction: float, digits: int = 3) -> str:
    return f"{number(100 * fraction, digits)}{NBSP}%"


def share_text(share: float) -> str:
    """A share to a tenth of a per cent. It reads 0 % or 100 % only if it is exactly so."""
    tenths = round(1000 * share)
    if 0 < share < 1 and tenths in (0, 1000):
        return f"{'>' if tenths else '<'}{NBSP}{percent(0.999 if tenths else 0.001)}"
    return percent(tenths / 1000)


def one_line(text: str) -> str:
    return " ".join(text.split())


def has_right_to_left(text: str) -> bool:
    return not text.isascii() and any(unicodedata.bidirectional(letter) in ("R", "AL") for letter in text)


def isolated(name: str) -> str:
    """A name within Unicode's bidirectional isolates, without which two Hebrew names swap sides in P(a | b)."""
    return f"\N{FIRST STRONG ISOLATE}{name}\N{POP DIRECTIONAL ISOLATE}" if has_right_to_left(name) else name


def is_default_feature(name: str) -> bool:
    return re.fullmatch(r"x\d+", name) is not None


def axis_name(problem: Problem, axis: int) -> str:
    """The name of the axis's feature or, for axes that mix features, the name that the projection gives it."""
    projection = problem.projection
    if isinstance(projection, Axes):
        name = projection.axis_name(analyse(problem).coordinates, axis)
        return tr(name.text, number=axis + 1, share=share_text(name.share))
    feature = projection.columns[axis]
    return one_line(problem.features[feature]) or f"x{feature + 1}"


def _is_named(problem: Problem, axis: int) -> bool:
    """Whether the axis's name says more than its symbol. A single x stands for x1."""
    letter, subscript = variables(problem)[axis]
    return axis_name(problem, axis) != letter + (subscript or "1")


def axis_title(problem: Problem, axis: int) -> str:
    """A coordinate's name, or else the symbol that equations use for it."""
    return axis_name(problem, axis) if _is_named(problem, axis) else axis_symbol(problem, axis)


def axis_key(problem: Problem, axis: int) -> str:
    """An axis's symbol and what it stands for, as in "x₁ = petal length"."""
    symbol = axis_symbol(problem, axis)
    return f"{symbol}{NBSP}={NBSP}{axis_name(problem, axis)}" if _is_named(problem, axis) else symbol


def axes_key(problem: Problem) -> str:
    """The key to an equation's symbols. It is empty if no axis has a name and the symbols are in their order."""
    keys = [axis_key(problem, axis) for axis in range(problem.dimension) if _is_named(problem, axis)]
    return ", ".join(filter(None, [vector_key(problem), *keys]))


def vector_key(problem: Problem) -> str:
    """The entries of x, as in "x = (x₇, x₂)". It is empty if they are x₁, x₂ and so on, as a reader expects."""
    symbols = [axis_symbol(problem, axis) for axis in range(problem.dimension)]
    is_expected = all(symbol == indexed("x", axis) for axis, symbol in enumerate(symbols))
    if is_expected or not 1 < len(symbols) <= MAX_SHOWN or not problem.projection.editable:
        return ""
    return f"x = ({', '.join(symbols)})".replace(" ", NBSP)


class Variable(NamedTuple):
    letter: str
    subscript: str


def variables(problem: Problem) -> tuple[Variable, ...]:
    """What equations call each coordinate. No coordinate takes the symbol that another feature's name suggests.

    So a column called x7 is x₇ on any axis, and Fisher's axes of such columns are z₁ and z₂. So are the axes
    that show a column called x0, since x₀ is a point of the boundary.
    """
    return _variables(problem.features, problem.projection)


@lru_cache(maxsize=64)
def _variables(features: tuple[str, ...], projection: Projection) -> tuple[Variable, ...]:
    names = [unicodedata.normalize("NFKC", name).strip() for name in features]
    claims = [str(int(found[1])) if (found := _LIKE_A_VARIABLE.fullmatch(name)) else "" for name in names]
    shown = projection.columns if projection.editable else ()
    others = [name for column, name in enumerate(names) if column not in shown]
    own = [claims[column] for column in shown]
    if shown and "0" not in own:
        letter, numbers = "x", numbering(own, claims)
    else:
        letter, numbers = "z" if any(claims) else "x", numbering([""] * projection.dimension)
    if projection.dimension == 1 and letter not in map(str.lower, others):
        return (Variable(letter, ""),)
    return tuple(Variable(letter, each) for each in numbers)


def axis_symbol(problem: Problem, axis: int) -> str:
    letter, subscript = variables(problem)[axis]
    return letter + lowered(subscript)


def variable(axis: int, dimension: int) -> str:
    """The symbol of a coordinate where no feature has a name."""
    return "x" if dimension == 1 else indexed("x", axis)


def equation_text(equation: Equation, problem: Problem) -> str:
    """The equation with no-break spaces, so that a line may break before a sign and never after it."""
    write = partial(number, digits=equation.digits)
    sides = (signed_sum(summands_of(side, write, problem), write) for side in (equation.left, equation.right))
    return f"{NBSP}={NBSP}".join(sides)


def signed_sum(summands: Iterable[tuple[float, str]], write: Callable[[float], str]) -> str:
    """A sum of coefficients times products. `write` gives the text of a coefficient's size."""
    text = ""
    for coefficient, product in summands:
        sign = "−" if coefficient < 0 else "+"
        text += f" {sign}{NBSP}" if text else sign.removeprefix("+")
        text += _multiple(write(abs(coefficient)), product)
    return text or "0"


def _multiple(size: str, product: str) -> str:
    if not product:
        return size
    if size == "1":
        return product
    if "/" in size:
        return f"({size}){product}"
    return size + NBSP + product if "·" in size else size + product


def summands_of(terms: Iterable[Term], write: Callable[[float], str], problem: Problem) -> Iterator[tuple[float, str]]:
    """Each term's coefficient, and its product such as x₁x₂ or (x₁ − 3)². `write` gives the text of a shift."""
    for term in terms:
        names = [axis_symbol(problem, k) for k in term.factors]
        if term.shift:
            sign = "−" if term.shift > 0 else "+"
            names = [f"({name}{NBSP}{sign}{NBSP}{write(abs(term.shift))})" for name in names]
        yield term.coefficient, names[0] + "²" if len(names) == 2 and names[0] == names[1] else "".join(names)
