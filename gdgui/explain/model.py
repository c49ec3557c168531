"""The model: which case and why, the boundary, and each class's μ and Σ."""

from functools import lru_cache

from gdengine.analysis import Analysis, Member
from gdengine.basics import Floats
from gdengine.constructions import construct
from gdengine.equation import equations
from gdengine.gaussian import Gaussian
from gdengine.quadric import Quadric
from gdgui.base.i18n import tr, trn
from gdgui.base.notation import (
    CASE_SYMBOLS,
    NBSP,
    class_title,
    equation_text,
    indexed,
    number_beside,
    probability,
    vector,
)
from gdgui.explain import wording
from gdgui.explain.blocks import Block, Heading, Matrices, Matrix, Paragraph, Rows
from gdgui.model.scene import Scene

_LONGEST_EQUATION = 4  # features; beyond that only W, w and w₀ are readable


def case_blocks(analysis: Analysis) -> list[Block]:
    case, shared = analysis.case, analysis.covariance_model.shared
    return [
        Heading(tr("Case {case}", case=case), f"Σᵢ = {CASE_SYMBOLS[case]}" if shared else ""),
        Paragraph(wording.case_meaning(case)),
        Paragraph(wording.case_reason(analysis), "muted"),
    ]


def note_blocks(analysis: Analysis) -> list[Block]:
    """The first class's first clicks need one note, not a pile that looks like a mistake."""
    implied = ("empty_class", "priors_decide") if len(analysis.members) == 1 else ()
    notes = [note for note in analysis.notes if note.code not in implied]
    return [Paragraph(wording.note_text(note, analysis.problem), "note") for note in notes]


def pair_title(analysis: Analysis, first: int, second: int) -> str:
    return " | ".join(indexed("ω", analysis.active[position]) for position in (first, second))


def boundary_equation(analysis: Analysis, first: int, second: int) -> str:
    d = analysis.problem.dimension
    found = equations(analysis.boundary(first, second)) if d <= _LONGEST_EQUATION else ()
    return f"  {tr('or')}  ".join(equation_text(each, d) for each in found)


def boundary_blocks(analysis: Analysis, first: int, second: int) -> list[Block]:
    quadric = analysis.boundary(first, second)
    title = tr("Boundary {pair}", pair=pair_title(analysis, first, second))
    blocks: list[Block] = [Heading(title, wording.shape_name(quadric.shape))]
    if quadric.shape == "none":
        return [*blocks, Paragraph(tr("One of the two always beats the other, or they are identical."), "muted")]
    if equation := boundary_equation(analysis, first, second):
        blocks.append(Paragraph(equation, "strong"))
    elif analysis.problem.dimension > _LONGEST_EQUATION:
        blocks += _coefficient_blocks(quadric, indexed("ω", analysis.active[first]))
    made, facts = construct(analysis, first, second), []
    if made.vertex is not None:
        facts.append(tr("vertex {point}", point=vector(made.vertex, quadric.spread)))
    if made.x0 is not None and made.w is not None and 1 < analysis.problem.dimension <= _LONGEST_EQUATION:
        size = [float(abs(made.w).max())] * len(made.w)
        facts += [f"x₀ = {vector(made.x0, quadric.spread)}", f"w = {vector(made.w, size)}"]
    if facts:
        blocks.append(Paragraph("   ".join(fact.replace(" ", NBSP) for fact in facts), "muted"))
    return blocks


def _coefficient_blocks(quadric: Quadric, first_name: str) -> list[Block]:
    """Each coefficient is written to the digits that matter at the scale of its features."""
    per_unit = [1 / spread if spread else 0.0 for spread in quadric.spread.tolist()]
    weights = tuple((number_beside(*each),) for each in zip(quadric.w.tolist(), per_unit, strict=True))
    items = [Matrix("w", weights), Matrix("w₀", ((number_beside(quadric.w0, 1),),))]
    equation = "wᵀx + w₀ = 0"
    if quadric.W.any():
        items.insert(0, Matrix("W", _entries(quadric.W, per_unit)))
        equation = f"xᵀWx + {equation}"
    side = Paragraph(tr("The expression is positive on the side of {name}.", name=first_name), "muted")
    return [Paragraph(equation, "strong"), side, Matrices(tuple(items))]


def class_blocks(scene: Scene, member: Member) -> list[Block]:
    analysis, index = scene.analysis, member.index
    prior = f"P = {probability(member.prior)}"
    points = trn("{n} point", "{n} points", member.sample.count)
    remark = tr("as given") if analysis.is_given else tr("own estimate")
    own = member.own if analysis.covariance_model.shared or member.mended else None
    return [
        Heading(
            class_title(scene.problem, index), prior if analysis.is_given else f"{points} · {prior}", scene.looks[index]
        ),
        moments(member.gaussian, own, index, analysis.covariance_model.shared, remark),
    ]


@lru_cache(maxsize=32)
def moments(gaussian: Gaussian, own: Gaussian | None, index: int, shared: bool, remark: str) -> Matrices:
    mean = tuple((number_beside(*each),) for each in zip(gaussian.mean, gaussian.deviations, strict=True))
    base = "Σ" if gaussian.dimension > 1 else "σ"
    square = "" if gaussian.dimension > 1 else "²"
    own_symbol = indexed(base, index) + square
    in_use = _covariance(base + square if shared else own_symbol, gaussian)
    items = [Matrix(indexed("μ", index), mean), in_use]
    if own and (alone := _covariance(own_symbol, own, remark)).rows != in_use.rows:
        items.append(alone)
    return Matrices(tuple(items))


def _covariance(symbol: str, gaussian: Gaussian, remark: str = "") -> Matrix:
    return Matrix(symbol, _entries(gaussian.covariance, gaussian.deviations.tolist()), remark)


def _entries(matrix: Floats, scales: list[float]) -> Rows:
    """The natural size of the entry [i, j] is scales[i] · scales[j]."""
    return tuple(
        tuple(number_beside(value, one * other) for value, other in zip(row, scales, strict=True))
        for row, one in zip(matrix.tolist(), scales, strict=True)
    )


def divisor_blocks(analysis: Analysis) -> list[Block]:
    if analysis.is_given:
        return []
    return [Paragraph(tr("Covariances are estimated by {divisor}.", divisor=wording.divisor_text(analysis)), "muted")]
