"""Logistic regression beside the Gaussian rule: its errors, its equation and why its weights are finite.

All of it waits for the fit; `errors_are_quick` says when that is no time.
"""

import math

from gdengine.error import basis_of, headline_is_quick
from gdengine.error.logistic_errors import LogisticErrors, logistic_errors_of
from gdengine.logistic import Logistic, has_logistic, logistic_is_quick, logistic_of
from gdengine.problem.analysis import Analysis
from gdengine.worked.equation import Equation, Term
from gdgui.base.i18n import mark, tr
from gdgui.base.notation import NBSP, equation_text, integer, number
from gdgui.base.symbols import discriminant_symbol
from gdgui.explain.blocks import Block, Heading, Matrices, Matrix, Paragraph
from gdgui.explain.error.figures import Measure, Result, comparison_table, figure_name, figure_text, result_of
from gdgui.explain.wording import LONGEST_EQUATION, has_costs, left_out_suffix
from gdgui.model.scene import Scene

_DIGITS, _MOST_DIGITS = 4, 15  # for data near the origin, and what a float holds
_PLAIN_SIZE = 10  # nats: terms up to this size need no more digits
_NEGLIGIBLE = 1e-7  # nats: a term that adds less is left over from the fit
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


def is_shown(scene: Scene) -> bool:
    return "logistic" in scene.layers and has_logistic(scene.analysis)


def errors_are_quick(analysis: Analysis) -> bool:
    return logistic_is_quick(analysis) and headline_is_quick(analysis) and not analysis.problem.projection.learnt


def _results(errors: LogisticErrors) -> dict[Measure, Result | None]:
    results: dict[Measure, Result | None] = {"truth": errors.under_truth, "training": errors.counts}
    results["test"] = errors.test.counts if errors.test else None
    if errors.left_out:
        results["left_out"] = errors.left_out
    return results


def summary(analysis: Analysis, ready: bool = True) -> str:
    """Its counterpart of the first figure, in a few words. Unless it is `ready`, dots stand for the number."""
    basis, figure = basis_of(analysis), "…"
    if ready and (errors := logistic_errors_of(analysis)):
        if basis == "training":
            figure = tr("{count} wrong", count=integer(errors.counts.wrong))
            if errors.counts.rejected:
                figure += ", " + tr("{count} rejected", count=integer(errors.counts.rejected))
            figure += left_out_suffix(errors.left_out)
        else:
            figure = figure_text(analysis, _results(errors)[basis])
            figure = tr("loss {loss}", loss=figure) if has_costs(analysis.problem) else figure
    return tr("logistic regression: {figure}", figure=figure)


def error_blocks(analysis: Analysis) -> list[Block]:
    """The errors of both rules, side by side."""
    if (errors := logistic_errors_of(analysis)) is None:
        return []
    own = _results(errors)
    columns = {tr("Gaussian"): {measure: result_of(analysis, measure) for measure in own}, tr("Logistic"): own}
    return [Heading(tr("Logistic regression"), figure_name(analysis)), comparison_table(analysis, columns)]


def equation_blocks(analysis: Analysis) -> list[Block]:
    """For two classes the log odds g₁ − g₂; and for any number, what becomes of the fit on separable points."""
    if (regression := logistic_of(analysis)) is None:
        return []
    blocks = _log_odds_blocks(analysis, regression) if len(analysis.active) == 2 else []
    if regression.separation in _SEPARATION:
        blocks.append(Paragraph(tr(_SEPARATION[regression.separation]), "muted"))
    return blocks


def all_blocks(analysis: Analysis) -> list[Block]:
    return error_blocks(analysis) + equation_blocks(analysis)


def _log_odds_blocks(analysis: Analysis, regression: Logistic) -> list[Block]:
    cloud, (w, w0) = analysis.estimation.shared.gaussian, regression.difference()
    # Far from the origin the terms nearly cancel, so they need more digits.
    digits = min(_DIGITS + int(math.log10(max(float(abs(w) @ abs(cloud.mean)) / _PLAIN_SIZE, 1))), _MOST_DIGITS)
    w = w * (abs(w) * cloud.deviations > _NEGLIGIBLE)
    w0 = w0 if abs(w0) > _NEGLIGIBLE else 0.0
    name = f"{NBSP}−{NBSP}".join(discriminant_symbol(analysis.problem, index) for index in analysis.active)
    if len(w) > LONGEST_EQUATION:
        weights = Matrix("w", tuple((number(each, digits),) for each in w.tolist()))
        constant = Matrix("w₀", ((number(w0, digits),),))
        return [Paragraph(f"{name} = wᵀx + w₀", "strong"), Matrices((weights, constant))]
    terms = [*(Term(weight, (axis,)) for axis, weight in enumerate(w.tolist())), Term(w0)]
    equation = Equation((), tuple(term for term in terms if term.coefficient), digits)
    return [Paragraph(name + equation_text(equation, analysis.problem).removeprefix("0"), "strong")]
