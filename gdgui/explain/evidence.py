"""How close the three cases are, and the numbers behind Auto's choice."""

from gdengine.core.types import Case
from gdengine.estimation.auto import Evidence, Selection, distinct_cases
from gdengine.problem.analysis import Analysis
from gdgui.base.i18n import mark, tr
from gdgui.base.notation import NBSP, number, percent
from gdgui.base.symbols import notation_of, phrase
from gdgui.explain.blocks import Block, Meter, Meters, Paragraph, Table
from gdgui.explain.wording import case_symbol


def _title(analysis: Analysis, case: Case) -> str:
    notation = notation_of(analysis.problem)
    if analysis.problem.dimension == 1:
        return f"3  σ{phrase(notation, '{i}')}²" if case == 3 else "1 = 2  σ²"
    return f"{case}  {case_symbol(case, notation)}"


def _probability(value: float) -> str:
    """A whole percentage, which does not flicker while points move. It never reads 0 or 100."""
    rounded = round(100 * value)
    return f"{'< 1' if rounded < 1 else '> 99' if rounded > 99 else rounded} %".replace(" ", NBSP)


def _closeness(selection: Selection, evidence: Evidence) -> str:
    if selection.criterion == "bic":
        return _probability(evidence.support)
    if selection.criterion == "errors":
        return percent(evidence.score)
    if not evidence.score:
        return tr("exact")
    return tr("{difference} off", difference=percent(evidence.score, 2 if evidence.score >= 0.01 else 1))


def meter_blocks(analysis: Analysis) -> list[Block]:
    """A meter for each case, empty for one that does not compete, so that the display keeps its size."""
    selection = analysis.selection
    cases = distinct_cases(analysis.problem.dimension)
    meters = {case: Meter(_title(analysis, case), 0.0, "–", False) for case in cases}
    for each in selection.evidence:
        chosen = each.case == selection.case
        value = _closeness(selection, each)
        if selection.criterion == "errors":  # A bare share would read as the probability of the case.
            value = tr("{share} wrong", share=percent(each.score, 2))
        meters[each.case] = Meter(_title(analysis, each.case), round(each.support, 2), value, chosen)
    return [Meters(tuple(meters.values()))]


def evidence_blocks(analysis: Analysis) -> list[Block]:
    """The criterion's scores and what they mean."""
    selection = analysis.selection
    if not (cases := selection.evidence):
        return []
    columns = {
        tr("Case"): [_title(analysis, each.case) for each in cases],
        tr("Parameters"): [str(each.parameters) for each in cases],
    }
    closeness = [_closeness(selection, each) for each in cases]
    if selection.criterion == "bic":
        least = min(each.score for each in cases)
        columns["ΔBIC"] = [number(round(each.score - least, 1)) for each in cases]
        columns["P"] = closeness
        meaning = tr(
            "BIC is a case’s misfit, corrected for small samples, plus ln N for each parameter. ΔBIC is measured "
            "from the lowest, and P, in proportion to exp(−ΔBIC/2), is roughly the probability of the case."
        )
    elif selection.criterion == "errors":
        columns[tr("Wrong")] = closeness
        columns["S"] = ["–" if each.case == 1 else number(each.shrink) for each in cases]
        if analysis.problem.dimension == 1:
            meaning = tr(
                "Each point is judged by a model that was fitted without it. Case 3 is shown at its best shrinkage S. "
                "On a tie the simpler model wins."
            )
        else:
            columns["G"] = ["–" if each.case == 1 else number(each.diagonal) for each in cases]
            meaning = tr(
                "Each point is judged by a model that was fitted without it. A case is shown at its best shrinkage S "
                "and G, which weakens correlations. On a tie the simpler model wins."
            )
    else:
        columns[tr("Match")] = closeness
        meaning = tr("A case is off by the largest relative difference between a class’s own matrix and the case’s.")
    chosen = tuple(row for row, each in enumerate(cases) if each.case == selection.case)
    return [Table(tuple(columns), tuple(zip(*columns.values(), strict=True)), chosen), Paragraph(meaning, "muted")]


def box_m_blocks(analysis: Analysis) -> list[Block]:
    test = analysis.box_m
    if test is None:
        return []
    values = {"chi": number(test.chi_square, 6), "df": test.degrees, "p": number(test.p_value, 2)}
    text = mark("Box’s M test of equal Σ{i}: χ² = {chi}, degrees of freedom {df}, p = {p}.")
    return [Paragraph(phrase(notation_of(analysis.problem), text, **values))]
