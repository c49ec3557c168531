"""A probe that lacks a feature: its marginal densities, and what filling in the mean would decide."""

import math
from collections.abc import Iterable

from gdengine.worked.probe import Reading
from gdgui.base.i18n import mark, tr
from gdgui.base.notation import axis_symbol, number, number_beside, probability
from gdgui.base.symbols import class_symbol, notation_of, phrase
from gdgui.explain.blocks import Block, Heading, Paragraph, Table
from gdgui.explain.probe import decision_label, place_text
from gdgui.model.scene import Scene

_LARGEST_EXPONENT = 700  # exp overflows soon after


def _symbols(scene: Scene, axes: Iterable[int]) -> str:
    return ", ".join(axis_symbol(scene.problem, axis) for axis in axes)


def known_text(scene: Scene) -> str:
    """Such as x₁ = 4."""
    members = scene.analysis.members
    spreads = members[0].gaussian.deviations.tolist() if members else [0.0] * scene.problem.dimension
    known = ((axis, value) for axis, value in enumerate(scene.probe or ()) if value is not None)
    return ", ".join(f"{_symbols(scene, [axis])} = {number_beside(value, spreads[axis])}" for axis, value in known)


def introduction(scene: Scene, reading: Reading) -> str:
    symbols = {"missing": _symbols(scene, reading.missing), "known": _symbols(scene, reading.known)}
    return tr("Without {missing}, the marginal densities of {known} decide.", **symbols)


def comparison(scene: Scene, reading: Reading) -> str:
    """What filling in the mean would decide."""
    filled = reading.filled
    if (filled.decision, filled.tied) == (reading.decision, reading.tied):
        text = mark("Filling in the mean, {place}, gives the same decision here: {decision}.")
    else:
        text = mark("Filling in the mean, {place}, gives another decision: {decision}.")
    return tr(text, place=place_text(scene, filled), decision=decision_label(scene, filled))


def blocks(scene: Scene, reading: Reading) -> list[Block]:
    """The working of a reading that lacks a feature, beside that of the mean filled in. Others have none."""
    if not reading.missing:
        return []
    problem, known = scene.problem, _symbols(scene, reading.known)
    notation = notation_of(problem)
    density = phrase(notation, "p({known}|{class_i})", known=known)
    differentials = " ".join(f"d{axis_symbol(problem, axis)}" for axis in reading.missing)
    integral = f"{'∫' * len(reading.missing)} {phrase(notation, 'p(x|{class_i})')} {differentials}"
    columns = (scene.analysis.active, reading.log_densities.tolist(), reading.posterior, reading.filled.posterior)
    rows = tuple(
        (class_symbol(problem, index), number(math.exp(min(log, _LARGEST_EXPONENT))), *map(probability, posteriors))
        for index, log, *posteriors in zip(*columns, strict=True)
    )
    header = ("", density, phrase(notation, "P({class_i}|{known})", known=known), tr("Mean filled in"))
    found: list[Block] = [Heading(tr("A missing feature")), Paragraph(introduction(scene, reading))]
    found += [Paragraph(f"{density} = {integral}"), Table(header, rows), Paragraph(comparison(scene, reading))]
    if not problem.projection.editable:
        text = tr("What is missing here is an axis. A point that lacks one of the data’s features has no place on any.")
        found.append(Paragraph(text, "muted"))
    return found
