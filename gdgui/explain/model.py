"""The model: which case and why, the boundary, and each class's μ and Σ."""

from functools import lru_cache

from gdengine.core.gaussian import Gaussian
from gdengine.core.quadric import Quadric
from gdengine.core.types import Floats
from gdengine.estimation.covariance import CovarianceModel, pooled_by_priors
from gdengine.problem.analysis import Analysis, Member
from gdengine.worked.constructions import construct
from gdengine.worked.equation import equations
from gdgui.base.i18n import mark, tr, trn
from gdgui.base.notation import NBSP, axes_key, equation_text, number, number_beside, probability, vector
from gdgui.base.symbols import Notation, class_symbol, class_title, notation_of, of_class, phrase
from gdgui.explain import wording
from gdgui.explain.blocks import Block, Heading, Matrices, Matrix, Paragraph, Rows
from gdgui.explain.model_names import name_in_use
from gdgui.explain.notes import note_text
from gdgui.explain.reasons import case_reason
from gdgui.explain.shape_reason import shape_reason
from gdgui.explain.wording import LONGEST_EQUATION
from gdgui.model.scene import Scene


def case_blocks(analysis: Analysis) -> list[Block]:
    return summary_blocks(analysis) + setting_blocks(analysis)


def summary_blocks(analysis: Analysis) -> list[Block]:
    """The case, its usual name, what it means and why it is in use."""
    return [
        Heading(tr("Case {case}", case=analysis.case), name_in_use(analysis)),
        Paragraph(_meaning(analysis.covariance_model, notation_of(analysis.problem))),
        Paragraph(case_reason(analysis), "muted"),
    ]


def _meaning(model: CovarianceModel, notation: Notation) -> str:
    """One short sentence, so that the slider below it does not move while it is dragged."""
    if model.is_plain:
        return wording.case_meaning(model.case, notation)
    if model.shared:
        if model.shrink == 1:
            return tr("The shared matrix Σ is shrunk to σ²I.")
        if model.diagonal == 1:
            return tr("All classes share one diagonal matrix Σ.")
        return tr("All classes share one regularised matrix Σ.")
    if model.shrink == 1:
        return phrase(notation, mark("All Σ{i} are shrunk to one matrix."))
    if model.shrink:
        return phrase(notation, mark("Each Σ{i} is shrunk toward the pooled Σ."))
    if model.diagonal == 1:
        return phrase(notation, mark("Each class has its own diagonal Σ{i}."))
    return phrase(notation, mark("Each Σ{i} has weakened correlations."))


def setting_blocks(analysis: Analysis) -> list[Block]:
    """What S and G do to the matrices, in the order in which they act, and which of them Auto tuned."""
    model, sentences = analysis.covariance_model, []
    if model.shrink:
        shares = {"shrink": number(model.shrink), "rest": number(1 - model.shrink)}
        if model.shared:
            sentences.append(
                tr("Shrinkage S = {shrink} takes {rest} of the pooled matrix and {shrink} of σ²I.", **shares)
            )
        else:
            sentences.append(
                tr(
                    "Shrinkage S = {shrink} takes {rest} of a class’s own matrix and {shrink} of the pooled one.",
                    **shares,
                )
            )
    if model.diagonal == 1:
        sentences.append(tr("G = 1 keeps only the diagonal: within a class the features are independent."))
    elif model.diagonal:
        shares = {"diagonal": number(model.diagonal), "rest": number(1 - model.diagonal)}
        sentences.append(tr("G = {diagonal} multiplies the entries off the diagonal by {rest}.", **shares))
    if tuned := _tuned_settings(analysis):
        sentences.append(tr("Auto tuned {settings}.", settings=", ".join(tuned)))
    return [Paragraph(" ".join(sentences).replace(" = ", f"{NBSP}={NBSP}"), "muted")] if sentences else []


def auto_tunes(analysis: Analysis) -> bool:
    """Whether Auto chooses S and G where the user has not."""
    return analysis.problem.case == "auto" and analysis.criterion == "errors"


def _tuned_settings(analysis: Analysis) -> list[str]:
    """The values that are Auto's, as "S = 0.25". It tries S only in case 3, and G in cases 2 and 3."""
    problem, model, tuned = analysis.problem, analysis.covariance_model, []
    if problem.shrink is None and not model.shared:
        tuned.append(f"S = {number(model.shrink)}")
    if problem.diagonal is None and not model.spherical:
        tuned.append(f"G = {number(model.diagonal)}")
    return tuned if auto_tunes(analysis) else []


def note_blocks(analysis: Analysis) -> list[Block]:
    """The analysis's notes. While there is only one class, those that follow from that are left out."""
    implied = ("empty_class", "priors_decide") if len(analysis.members) == 1 else ()
    notes = [note for note in analysis.notes if note.code not in implied]
    return [Paragraph(note_text(note, analysis.problem), "note") for note in notes]


def pair_title(analysis: Analysis, first: int, second: int) -> str:
    return " | ".join(class_symbol(analysis.problem, analysis.active[position]) for position in (first, second))


def boundary_equation(analysis: Analysis, first: int, second: int) -> str:
    d = analysis.problem.dimension
    found = equations(analysis.boundary(first, second)) if d <= LONGEST_EQUATION else ()
    return f"  {tr('or')}  ".join(equation_text(each, analysis.problem) for each in found)


def boundary_blocks(analysis: Analysis, first: int, second: int, with_key: bool = False) -> list[Block]:
    """A pair's shape and equation. `with_key` also says which features x₁ and x₂ are."""
    quadric = analysis.boundary(first, second)
    title = tr("Boundary {pair}", pair=pair_title(analysis, first, second))
    blocks: list[Block] = [Heading(title, wording.shape_name(quadric.shape))]
    reason = Paragraph(shape_reason(analysis, first, second))
    if quadric.shape == "none":
        return [*blocks, reason]
    if equation := boundary_equation(analysis, first, second):
        blocks.append(Paragraph(equation, "strong"))
        if with_key and (key := axes_key(analysis.problem)):
            blocks.append(Paragraph(key, "muted"))
    elif analysis.problem.dimension > LONGEST_EQUATION:
        blocks += _coefficient_blocks(quadric, class_symbol(analysis.problem, analysis.active[first]))
    blocks.append(reason)
    made, facts = construct(analysis, first, second), []
    if made.vertex is not None:
        facts.append(tr("vertex {point}", point=vector(made.vertex, quadric.spread)))
    if made.x0 is not None and made.w is not None and 1 < analysis.problem.dimension <= LONGEST_EQUATION:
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
    prior = f"{notation_of(scene.problem).prior or 'P'} = {probability(member.prior)}"
    points = trn("{n} point", "{n} points", member.sample.count)
    remark = tr("as given") if analysis.is_given else tr("own estimate")
    model = analysis.covariance_model
    own = member.own if model.shared or member.mended or not model.is_plain else None
    return [
        Heading(
            class_title(scene.problem, index), prior if analysis.is_given else f"{points} · {prior}", scene.looks[index]
        ),
        moments(member.gaussian, own, of_class("", scene.problem, index), model.shared, remark),
    ]


@lru_cache(maxsize=32)
def moments(gaussian: Gaussian, own: Gaussian | None, subscript: str, shared: bool, remark: str) -> Matrices:
    mean = tuple((number_beside(*each),) for each in zip(gaussian.mean, gaussian.deviations, strict=True))
    base = "Σ" if gaussian.dimension > 1 else "σ"
    square = "" if gaussian.dimension > 1 else "²"
    own_symbol = base + subscript + square
    in_use = _covariance(base + square if shared else own_symbol, gaussian)
    items = [Matrix("μ" + subscript, mean), in_use]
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


def pooled_blocks(analysis: Analysis) -> list[Block]:
    """The pooled matrix, where those in use are made from it and differ from it."""
    model, d = analysis.covariance_model, analysis.problem.dimension
    if not (model.shrink or (model.shared and model.diagonal)) or d > LONGEST_EQUATION:
        return []
    if analysis.is_given:
        pooled = pooled_by_priors([member.own for member in analysis.members], analysis.priors)
    else:
        pooled = analysis.estimation.pooled
    matrix = Matrix("Σ" if d > 1 else "σ²", _entries(pooled, (pooled.diagonal() ** 0.5).tolist()))
    return [Heading(tr("Pooled over the classes")), Matrices((matrix,))]


def divisor_blocks(analysis: Analysis) -> list[Block]:
    if analysis.is_given:
        return []
    model = analysis.covariance_model
    text = tr("Covariances are estimated by {divisor}.", divisor=wording.divisor_text(analysis))
    if model.shrink and not model.shared:
        divisor = f"N{NBSP}−{NBSP}c" if analysis.problem.estimator == "unbiased" else "N"
        text += " " + tr("The pooled one divides by {divisor}.", divisor=divisor)
    return [Paragraph(text, "muted")]
