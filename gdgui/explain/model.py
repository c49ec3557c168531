"""The model: which case and why, the boundary, and each class's μ and Σ."""

from functools import lru_cache

from gdengine.analysis import Analysis, Member
from gdengine.box_m import box_m
from gdengine.constructions import construct
from gdengine.equation import equations
from gdengine.gaussian import Gaussian
from gdgui.base.i18n import tr, trn
from gdgui.base.notation import (
    CASE_SYMBOLS,
    NBSP,
    class_title,
    equation_text,
    indexed,
    number,
    number_beside,
    probability,
    vector,
)
from gdgui.explain import wording
from gdgui.explain.blocks import Block, Heading, Matrices, Matrix, Paragraph, Table
from gdgui.model.scene import Scene

_LONGEST_EQUATION = 4  # features; beyond that only W, w and w₀ are readable


def case_blocks(analysis: Analysis) -> list[Block]:
    case = analysis.case
    return [
        Heading(tr("Case {case}", case=case), "" if case == 3 else f"Σᵢ = {CASE_SYMBOLS[case]}"),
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
    made, facts = construct(analysis, first, second), []
    if made.vertex is not None:
        facts.append(tr("vertex {point}", point=vector(made.vertex, quadric.spread)))
    if made.x0 is not None and made.w is not None and 1 < analysis.problem.dimension <= _LONGEST_EQUATION:
        size = [float(abs(made.w).max())] * len(made.w)
        facts += [f"x₀ = {vector(made.x0, quadric.spread)}", f"w = {vector(made.w, size)}"]
    if facts:
        blocks.append(Paragraph("   ".join(fact.replace(" ", NBSP) for fact in facts), "muted"))
    return blocks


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
        moments(member.gaussian, own, index, analysis.case, remark),
    ]


@lru_cache(maxsize=32)
def moments(gaussian: Gaussian, own: Gaussian | None, index: int, case: int, remark: str) -> Matrices:
    mean = tuple((number_beside(*each),) for each in zip(gaussian.mean, gaussian.deviations, strict=True))
    base = "Σ" if gaussian.dimension > 1 else "σ"
    square = "" if gaussian.dimension > 1 else "²"
    own_symbol = indexed(base, index) + square
    in_use = _covariance(own_symbol if case == 3 else base + square, gaussian)
    items = [Matrix(indexed("μ", index), mean), in_use]
    if own and (alone := _covariance(own_symbol, own, remark)).rows != in_use.rows:
        items.append(alone)
    return Matrices(tuple(items))


def _covariance(symbol: str, gaussian: Gaussian, remark: str = "") -> Matrix:
    deviations = gaussian.deviations.tolist()
    rows = tuple(
        tuple(number_beside(value, one * other) for value, other in zip(row, deviations, strict=True))
        for row, one in zip(gaussian.covariance.tolist(), deviations, strict=True)
    )
    return Matrix(symbol, rows, remark)


def divisor_blocks(analysis: Analysis) -> list[Block]:
    if analysis.is_given:
        return []
    return [Paragraph(tr("Covariances are estimated by {divisor}.", divisor=wording.divisor_text(analysis)), "muted")]


def evidence_blocks(analysis: Analysis) -> list[Block]:
    """The numbers behind Auto's choice."""
    selection = analysis.selection
    if not selection.evidence:
        reason = (
            tr("Given matrices are compared as they are.") if analysis.is_given else tr("There are too few points.")
        )
        return [Paragraph(reason, "muted")]
    rows = tuple(
        (
            f"{each.case}  {CASE_SYMBOLS[each.case]}",
            number(each.log_likelihood),
            str(each.parameters),
            number(each.bic),
            number(round(each.loss_per_point, 3)) + ("" if each.qualifies else " *"),
        )
        for each in selection.evidence
    )
    header = (tr("Case"), "ln L", "k", "BIC", tr("Loss"))
    blocks: list[Block] = [
        Table(header, rows, selection.case - 1),
        Paragraph(
            tr(
                "Auto takes the lowest BIC = {formula}, for k parameters and N = {count} points. Loss is the "
                "log-likelihood given up for each point, against the most general case.",
                formula="k ln N − 2 ln L".replace(" ", NBSP),
                count=selection.points,
            ),
            "muted",
        ),
    ]
    if not all(each.qualifies for each in selection.evidence):
        blocks.append(Paragraph(tr("* Ruled out: it loses more than {limit}.", limit=selection.tolerance), "muted"))
    if test := box_m(analysis):
        values = {"chi": number(test.chi_square, 6), "df": test.degrees, "p": number(test.p_value, 2)}
        blocks.append(
            Paragraph(tr("Box’s M test of equal Σᵢ: χ² = {chi}, degrees of freedom {df}, p = {p}.", **values))
        )
    return blocks
