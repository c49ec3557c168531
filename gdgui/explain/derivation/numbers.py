"""Numbers, matrices and sums as LaTeX. Each rounded number carries the mark ROUNDED."""

import math
from collections.abc import Callable, Iterable, Sequence
from fractions import Fraction
from functools import partial

from gdengine.core.types import Floats
from gdengine.worked.constant import Constant
from gdengine.worked.derivation import is_same, long_fraction, simple_fraction
from gdgui.base import notation
from gdgui.explain.derivation.steps import ROUNDED

WIDEST = 5  # rows and columns of a matrix that are shown
_EXACT_DIGITS = 6  # A number that ends within these digits is not rounded.
_DECIMAL_DENOMINATORS = (1, 5, 10, 20, 25, 40, 50, 80)
_LARGEST_LOG = 600  # Beyond this a number is written as a power of e.


def decimal(value: float, spread: float = 0.0, digits: int = 4) -> str:
    """The value as a decimal. `spread` is the scale at which it must be told from its neighbours."""
    for attempt in (max(digits, _EXACT_DIGITS), digits):
        text = notation.typed_number(value, spread, attempt).replace("−", "-")
        if is_exact := is_same(value, float(text)):
            break
    mantissa, _, exponent = text.partition("e")
    return ("" if is_exact else ROUNDED) + mantissa + (rf"\cdot 10^{{{exponent}}}" if exponent else "")


def number(value: float, spread: float = 0.0, digits: int = 4) -> str:
    """A fraction if the value is a simple one, unless it is a number of tenths or hundredths such as 0.35."""
    fraction = simple_fraction(value)
    if fraction is None or fraction.denominator in _DECIMAL_DENOMINATORS:
        return decimal(value, spread, digits)
    return _fraction(fraction)


def _fraction(value: Fraction) -> str:
    if value.denominator == 1:
        return str(value)
    return "-" * (value < 0) + rf"\frac{{{abs(value.numerator)}}}{{{value.denominator}}}"


def exact(value: float, digits: int = 4) -> str:
    """Like `number`, but it takes a long fraction rather than round."""
    text, fraction = number(value, digits=digits), long_fraction(value)
    return _fraction(fraction) if fraction and ROUNDED in text else text


def constant_terms(constant: Constant, digits: int = 4) -> list[str]:
    """The terms of a constant in exact form or, if one would have to be rounded, its value. 0 has none."""
    terms = [exact(constant.plain, digits)] if constant.plain else []
    terms += [times(exact(each.coefficient), rf"\ln {_fraction(each.argument)}") for each in constant.logarithms]
    return [number(constant.value, digits=digits)] if ROUNDED in "".join(terms) else terms


def prior(value: float) -> str:
    """A probability with the digits that tell 0.99997 from 1."""
    return number(value, digits=max(len(notation.probability(value)) - 2, 4) if value > 0.99 else 4)


def exponential(log: float, digits: int = 4) -> str:
    """The number with this logarithm, however small or large."""
    if log == -math.inf or abs(log) < _LARGEST_LOG:
        return number(math.exp(log), digits=digits)
    return f"{ROUNDED}e^{{{decimal(log, spread=0.01)}}}"


def chance(log: float, digits: int = 4, certain: bool = False) -> str:
    """The probability with this logarithm. It is exactly 1 only if it is `certain`."""
    text = prior(math.exp(log)) if log > math.log(0.99) else exponential(log, digits)
    return ROUNDED + text if text == "1" and not certain else text


def plain(value: float, digits: int = 4) -> str:
    """A number for a sentence, such as −3/4, 0.35 or ≈0.1235."""
    fraction = simple_fraction(value)
    if fraction and "frac" in number(value):
        return str(fraction).replace("-", "−")
    rounded = ROUNDED in decimal(value, digits=digits)
    return ROUNDED + notation.number(value, digits) if rounded else notation.number(value, max(digits, _EXACT_DIGITS))


def summed(terms: Sequence[str]) -> str:
    """A sum as one piece."""
    return terms[0] + "".join(f" {term}" if term.lstrip(ROUNDED)[0] == "-" else f" + {term}" for term in terms[1:])


def factor(latex: str) -> str:
    """The number in brackets, if it needs them to be multiplied or squared."""
    return rf"\left({latex}\right)" if any(sign in latex for sign in ("-", "frac", "cdot")) else latex


def over(divisor: int) -> str:
    """The factor 1/divisor, or nothing for 1."""
    return rf"\frac{{1}}{{{divisor}}}" if divisor > 1 else ""


def divided(latex: str, divisor: int) -> str:
    """A matrix or a number with the factor 1/divisor written before it."""
    if divisor < 2:
        return latex
    return over(divisor) + (latex if "pmatrix" in latex else rf"\cdot {factor(latex) if '-' in latex else latex}")


def weighted(weight: float, latex: str) -> str:
    """A matrix or a number with its weight written before it."""
    return decimal(weight) + (" " if "pmatrix" in latex else r" \cdot ") + latex


def _table(rows: Iterable[Sequence[str]]) -> str:
    body = r" \\ ".join(" & ".join(cells) for cells in rows).replace(r"\frac", r"\tfrac")
    return rf"\begin{{pmatrix}} {body} \end{{pmatrix}}"


def writer(values: Iterable[float], digits: int = 4) -> Callable[..., str]:
    """The function that writes numbers that stand together. All are decimals if any has to be rounded."""
    return partial(decimal if any(ROUNDED in number(value) for value in values) else number, digits=digits)


def _shown(values: Floats) -> Floats:
    return values if len(values) <= WIDEST else values[: WIDEST - 1]


def _entries(values: Floats, dots: str, write: Callable[..., str], spread: Floats | None = None) -> list[str]:
    spreads = [0.0] * len(values) if spread is None else spread.tolist()
    entries = [write(value, each) for value, each in zip(_shown(values).tolist(), spreads, strict=False)]
    return entries + [dots] * (len(values) > WIDEST)


def column(values: Floats, spread: Floats | None = None) -> str:
    """A vector. With one entry it is a plain number."""
    entries = _entries(values, r"\vdots", writer(_shown(values).tolist()), spread)
    return _table([entry] for entry in entries) if len(entries) > 1 else entries[0]


def row(values: Floats) -> str:
    return "{" + _table([_entries(values, r"\cdots", number)]) + "}"  # The braces keep its brackets low.


def matrix(values: Floats) -> str:
    """A matrix, or the top left corner of a large one."""
    if len(values) == 1:
        return number(float(values[0, 0]))
    write = writer(_shown(values)[:, :WIDEST].ravel().tolist())
    rows = [_entries(each, r"\cdots", write) for each in _shown(values)]
    return _table(rows + [[r"\vdots"] * (WIDEST - 1) + [r"\ddots"]] * (len(values) > WIDEST))


def logarithm(latex: str) -> str:
    return rf"\ln ({latex})" if "cdot" in latex else rf"\ln {latex}"


def times(coefficient: str, product: str) -> str:
    """A term of a sum, without a coefficient of 1. One that is 1 only when rounded keeps its mark."""
    if not product:
        return coefficient
    if coefficient.lstrip(ROUNDED + "-") == "1":
        return coefficient[:-1] + product
    return coefficient + (r"\," if "cdot" in coefficient else " ") + product


def bracketed(before: str, terms: Sequence[str]) -> list[str]:
    """A sum in square brackets, as terms between which a line may break."""
    size = r"\bigg" if any("pmatrix" in term or "frac" in term for term in terms) else r"\big"
    opened = [f"{before}{size}[ {terms[0]}", *terms[1:]]
    return [*opened[:-1], f"{opened[-1]} {size}]"]
