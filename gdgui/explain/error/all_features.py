"""The error of the picture beside that of the same model on all features. Computing it is slow."""

from gdengine.error import errors_of
from gdengine.error.all_features import on_all_features
from gdengine.problem.analysis import Analysis
from gdgui.base.i18n import tr, trn
from gdgui.explain.blocks import Block, Heading, Paragraph
from gdgui.explain.error.measures import (
    MEASURES,
    comparison_table,
    fairest_measure,
    left_out_title,
    quantity_name,
    result_of,
    result_text,
)
from gdgui.explain.model_names import name_in_use
from gdgui.explain.wording import has_costs, hides_features

_MOST_FEATURES = 256  # The work grows with their cube, and it starts without being asked for.


def has_other_features(analysis: Analysis) -> bool:
    """Whether there is an error, and features that the picture does not show. This computes no error."""
    return len(analysis.active) > 1 and hides_features(analysis.problem)


def all_features_summary(analysis: Analysis, ready: bool = True) -> str:
    """Both errors by the fairest measure, or nothing. Unless it is `ready`, dots stand for the numbers."""
    if not has_other_features(analysis) or len(analysis.problem.features) > _MOST_FEATURES:
        return ""
    measure, here, there, whole = fairest_measure(analysis), "…", "…", None
    if ready:
        whole = on_all_features(analysis)
        if not (whole and (result := result_of(whole, measure))):
            return ""
        here, there = result_text(analysis, result_of(analysis, measure)), result_text(whole, result)
    count = len(analysis.problem.features)
    text = trn("on all {n} feature {figure}", "on all {n} features {figure}", count, figure=there)
    if measure != "left_out":
        return text  # The picture's own error is already the headline.
    title = left_out_title(analysis).lower()
    return f"{tr('{measure} loss', measure=title) if has_costs(analysis.problem) else title} {here}, {text}"


def all_features_blocks(analysis: Analysis) -> list[Block]:
    if not has_other_features(analysis):
        return []
    heading = Heading(tr("Beside all features"), quantity_name(analysis))
    if len(analysis.problem.features) > _MOST_FEATURES:
        reason = tr("With more than {count} features this would take minutes.", count=_MOST_FEATURES)
        return [heading, Paragraph(reason, "muted")]
    if (whole := on_all_features(analysis)) is None:
        return [heading, Paragraph(tr("A class has no row with a value in every feature."), "muted")]
    rules = {tr("Shown"): analysis, tr("All {count}", count=len(analysis.problem.features)): whole}
    columns = {name: {measure: result_of(each, measure) for measure in MEASURES} for name, each in rules.items()}
    blocks: list[Block] = [heading, comparison_table(analysis, columns, whole)]
    if remarks := _remarks(analysis, whole):
        blocks.append(Paragraph(" ".join(remarks), "muted"))
    return blocks


def _remarks(analysis: Analysis, whole: Analysis) -> list[str]:
    """How the model on all features differs from the picture's in its case and its rows."""
    remarks = []
    if whole.covariance_model != analysis.covariance_model:
        remarks.append(tr("On all features Auto takes case {case} ({name}).", case=whole.case, name=name_in_use(whole)))
    if fewer := _skipped(whole) - _skipped(analysis):
        remarks.append(
            trn(
                "{n} more row lacks a value there and is skipped.",
                "{n} more rows lack a value there and are skipped.",
                fewer,
            )
        )
    return remarks


def _skipped(analysis: Analysis) -> int:
    test = errors_of(analysis).test
    return analysis.skipped_rows + (test.skipped if test else 0)
