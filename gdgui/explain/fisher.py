"""Fisher's axes: each one's share of the separation, and the weights of the features in it."""

import numpy as np

from gdengine.problem.analysis import Analysis
from gdengine.problem.fisher import FisherMap
from gdgui.base.i18n import tr, trn
from gdgui.base.notation import NBSP, axis_key, number, one_line
from gdgui.explain.blocks import Block, Heading, Paragraph, Table

_MOST_WEIGHTS = 8  # for each axis, where room is short
_NEGLIGIBLE = 1e-9  # of an axis's largest weight; a smaller one is a rounding error


def fisher_blocks(analysis: Analysis, most: int | None = _MOST_WEIGHTS) -> list[Block]:
    """The `axis_blocks` under a heading, or nothing unless Fisher's axes are on show."""
    blocks = axis_blocks(analysis, most)
    count = trn("{n} feature", "{n} features", len(analysis.problem.projection.columns))
    return [Heading(tr("Fisher’s axes"), count), *blocks] if blocks else []


def axis_blocks(analysis: Analysis, most: int | None = _MOST_WEIGHTS) -> list[Block]:
    """A table of the `most` largest weights for each axis, or of all for None, and how to read them."""
    fisher = analysis.coordinates
    if not isinstance(fisher, FisherMap) or not analysis.members:
        return []
    blocks = [block for axis in range(len(fisher.axes)) for block in _weights(analysis, fisher, axis, most)]
    text = tr(
        "The percentage is the axis’s share of the separation. A coordinate is the sum of raw weight × "
        "(feature − its overall mean). A standardised weight (std.) is the raw one times the feature’s deviation "
        "within the classes, so these can be compared."
    )
    return [*blocks, *_within_class_note(analysis, fisher), Paragraph(text, "muted")]


def _weights(analysis: Analysis, fisher: FisherMap, axis: int, most: int | None) -> list[Block]:
    problem, sizes = analysis.problem, np.abs(fisher.standardised[axis])
    title = Paragraph(axis_key(problem, axis), "strong")
    if not sizes.any():
        return [title, Paragraph(tr("No feature that varies is left for this axis."), "muted")]
    real = sizes > _NEGLIGIBLE * sizes.max()
    standardised, raw = fisher.standardised[axis] * real, fisher.axes[axis] * real
    order = np.argsort(-sizes, kind="stable").tolist()
    shown = order[:most]
    rows = tuple(
        (one_line(problem.features[fisher.columns[k]]), number(standardised[k], 3), number(raw[k])) for k in shown
    )
    blocks: list[Block] = [title, Table(("", tr("std."), tr("raw")), rows, names=True)]
    if rest := order[len(shown) :]:
        largest = number(abs(standardised[rest[0]]), 3)
        text = trn("{n} more feature, at {size}.", "{n} more features, at {size} or less.", len(rest), size=largest)
        blocks.append(Paragraph(text, "muted"))
    return blocks


def _within_class_note(analysis: Analysis, fisher: FisherMap) -> list[Block]:
    separating, possible = int(np.count_nonzero(fisher.shares)), len(analysis.members) - 1
    if separating == len(fisher.shares):
        return []
    if separating < possible:
        reason = tr("The means differ in fewer directions than there are axes.")
    else:
        reason = tr("The means fix only {count} of the axes.", count=f"c − 1 = {possible}".replace(" ", NBSP))
    rest = tr(
        "The others are within-class principal directions: the means coincide along them, so they separate nothing."
    )
    return [Paragraph(f"{reason} {rest}", "note")]
