"""What there is to say about nearest neighbours: how distances are measured, and the vote at the probe."""

import numpy as np

from gdengine.core.types import REJECT, Floats
from gdengine.problem.analysis import Analysis
from gdengine.rivals import can_learn
from gdengine.rivals.neighbours import NEIGHBOURS, K, Neighbours
from gdgui.base.i18n import tr
from gdgui.base.notation import number, probability
from gdgui.base.symbols import class_symbol
from gdgui.explain.blocks import Block, Heading, Paragraph, Table
from gdgui.model.scene import Scene


def scale_blocks(analysis: Analysis, fit: Neighbours) -> list[Block]:
    if not fit.standardised:
        return []
    text = tr("The features’ deviations differ more than threefold, so distances are measured in those deviations.")
    return [Paragraph(text, "muted")]


def probed(scene: Scene) -> Floats | None:
    """The probe, if its neighbours are on show. One that lacks a feature has none."""
    analysis = scene.analysis
    if "knn" not in scene.layers or scene.full_probe is None or not can_learn(analysis):
        return None
    return np.array(scene.full_probe) if int(K.of(scene.problem)) <= analysis.estimation.total else None


def vote_blocks(scene: Scene) -> list[Block]:
    """Each class's neighbours of the probe, its share of the weighted votes, and the decision."""
    if "knn" in scene.layers and scene.probe and not scene.full_probe:
        reason = tr("Distances to the points need every feature, so this probe has no neighbours.")
        return [Heading(tr("Nearest neighbours")), Paragraph(reason, "muted")]
    point = probed(scene)
    if point is None or (fit := NEIGHBOURS.fitted(scene.analysis)) is None:
        return []
    symbols = [class_symbol(scene.problem, index) for index in scene.analysis.active]
    counts, shares = fit.around(point).counts.sum(axis=0), fit.rule.posterior([point])[0]
    decision = int(fit.rule.decide([point])[0])
    columns = zip(symbols, counts.tolist(), fit.weights.tolist(), shares.round(6).tolist(), strict=True)
    rows = tuple(
        (symbol, number(count, 3), number(weight, 3), probability(share)) for symbol, count, weight, share in columns
    )
    verdict = f"k = {fit.k} → {tr('reject') if decision == REJECT else symbols[decision]}"
    table = Table(("", tr("Votes"), tr("Weight"), tr("Share")), rows, () if decision == REJECT else (decision,))
    return [Heading(tr("Nearest neighbours"), verdict), table]
