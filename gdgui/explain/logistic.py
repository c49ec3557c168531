"""The equation of logistic regression, and why its weights are finite."""

import math

from gdengine.logistic import Logistic
from gdengine.problem.analysis import Analysis
from gdengine.worked.equation import Equation, Term
from gdgui.base.i18n import mark, tr
from gdgui.base.notation import NBSP, equation_text, number
from gdgui.base.symbols import discriminant_symbol
from gdgui.explain.blocks import Block, Matrices, Matrix, Paragraph
from gdgui.explain.wording import LONGEST_EQUATION

_DIGITS, _MOST_DIGITS = 4, 15  # for data near the origin, and what a float holds
_PLAIN_SIZE = 10  # nats: terms up to this size need no more digits
_NEGLIGIBLE = 1e-7  # nats: a smaller term is the solver's rounding error
_SEPARATION = {
    "complete": mark(
        "Flat boundaries separate the points, so the likelihood grows for ever with the weights. "
        "The fit stops at large ones, near the widest margin; only their ratios mean anything."
    ),
    "partial": mark(
        "Flat boundaries separate some of the points from the rest, so the likelihood grows for ever with some "
        "weights. The fit stops at large ones, whose size means nothing."
    ),
}


def equation_blocks(analysis: Analysis, regression: Logistic) -> list[Block]:
    """For two classes the log odds g₁ − g₂; and for any number, what becomes of the fit on separable points."""
    blocks = _log_odds_blocks(analysis, regression) if len(analysis.active) == 2 else []
    if regression.separation in _SEPARATION:
        blocks.append(Paragraph(tr(_SEPARATION[regression.separation]), "muted"))
    return blocks


def _log_odds_blocks(analysis: Analysis, regression: Logistic) -> list[Block]:
    pooled, (w, w0) = analysis.estimation.shared.gaussian, regression.difference()
    # Far from the origin the terms nearly cancel, so they need more digits.
    digits = min(_DIGITS + int(math.log10(max(float(abs(w) @ abs(pooled.mean)) / _PLAIN_SIZE, 1))), _MOST_DIGITS)
    w = w * (abs(w) * pooled.deviations > _NEGLIGIBLE)
    w0 = w0 if abs(w0) > _NEGLIGIBLE else 0.0
    name = f"{NBSP}−{NBSP}".join(discriminant_symbol(analysis.problem, index) for index in analysis.active)
    if len(w) > LONGEST_EQUATION:
        weights = Matrix("w", tuple((number(each, digits),) for each in w.tolist()))
        constant = Matrix("w₀", ((number(w0, digits),),))
        return [Paragraph(f"{name} = wᵀx + w₀", "strong"), Matrices((weights, constant))]
    terms = [*(Term(weight, (axis,)) for axis, weight in enumerate(w.tolist())), Term(w0)]
    equation = Equation((), tuple(term for term in terms if term.coefficient), digits)
    return [Paragraph(name + equation_text(equation, analysis.problem).removeprefix("0"), "strong")]
