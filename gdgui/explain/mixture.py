"""The sizes and likelihoods of the classes' mixtures, and why one is smaller than was asked."""

import math

from gdengine.problem.analysis import Analysis
from gdengine.rivals.class_mixture import MOST_BY_BIC
from gdengine.rivals.mixture import COMPONENTS, Mixture
from gdgui.base.i18n import mark, tr
from gdgui.base.symbols import class_symbol
from gdgui.explain.blocks import Block, Paragraph, Table

_SHORTFALLS = {
    "few_points": mark("{classes}: too few points for more components, as each needs {count}."),
    "flat": mark("{classes}: the points do not spread in every direction, so one regularised Gaussian is used."),
    "collapsed": mark("{classes}: with more components, one always collapsed onto a few points or a line."),
}


def stage_text(mixture: Mixture) -> str:
    """How far EM has been played; empty once it has converged."""
    if mixture.iteration is None:
        return ""
    return tr("EM, iteration {number}", number=math.ceil(mixture.iteration)) if mixture.iteration else tr("EM’s start")


def fit_blocks(analysis: Analysis, mixture: Mixture) -> list[Block]:
    names = [class_symbol(analysis.problem, index) for index in analysis.active]
    likelihoods = (f"{each:z.1f}".replace("-", "−") for each in mixture.log_likelihoods)
    rows = tuple(zip(names, map(str, mixture.components), likelihoods, strict=True))
    blocks: list[Block] = [Table(("", tr("Components"), tr("Log-likelihood")), rows, names=True)]
    size = COMPONENTS.of(analysis.problem)
    if size == "auto":
        blocks.append(Paragraph(tr("BIC chose each size, from 1 to {most}.", most=MOST_BY_BIC), "muted"))
    for shortfall, reason in _SHORTFALLS.items():
        short = [name for name, fit in zip(names, mixture.classes, strict=True) if fit.shortfall == shortfall]
        if short:
            blocks.append(Paragraph(tr(reason, classes=", ".join(short), count=analysis.estimation.rank + 1), "note"))
    return blocks
