"""A rule's errors by the way they are measured, so that two rules can be compared like for like."""

from typing import Literal

from gdengine.error import Counts, basis_of, errors_of
from gdengine.error.confusion import Confusion
from gdengine.error.summary import expected_loss
from gdengine.problem.analysis import Analysis
from gdgui.base.i18n import tr
from gdgui.base.notation import number, percent
from gdgui.explain.blocks import Table
from gdgui.explain.wording import has_costs

Measure = Literal["given", "truth", "test", "left_out", "training"]
MEASURES: tuple[Measure, ...] = ("given", "truth", "test", "left_out", "training")  # the fairest first
Result = Counts | Confusion


def result_of(analysis: Analysis, measure: Measure) -> Result | None:
    """The Gaussian rule's result by this measure, or None where the measure does not apply."""
    errors = errors_of(analysis)
    match measure:
        case "given":
            return errors.under_model if analysis.is_given else None
        case "truth":
            return errors.under_truth
        case "test":
            return errors.test.counts if errors.test else None
        case "left_out":
            return errors.left_out
        case "training":
            return None if analysis.is_given else errors.counts


def fairest_measure(analysis: Analysis) -> Measure:
    """The headline's measure, but leave-one-out for the training count, which favours the richer model."""
    basis = basis_of(analysis)
    return "left_out" if basis == "training" else basis


def left_out_title(*analyses: Analysis) -> str:
    return tr("Cross-validated") if any(errors_of(each).folds for each in analyses) else tr("Leave-one-out")


def measure_title(measure: Measure, *analyses: Analysis) -> str:
    """The name of a measure that is taken of each of the analyses."""
    if measure == "left_out":
        return left_out_title(*analyses)
    return {"given": tr("Exact"), "truth": tr("True"), "test": tr("Test"), "training": tr("Training")}[measure]


def quantity_name(analysis: Analysis) -> str:
    return tr("mean loss") if has_costs(analysis.problem) else tr("error")


def mean_loss(analysis: Analysis, result: Result) -> float:
    return result.mean_loss if isinstance(result, Counts) else expected_loss(analysis.classifier, result)


def result_text(analysis: Analysis, result: Result | None) -> str:
    """The error or, under losses, the mean loss: a rule's few mistakes may be costly, or hide rejections."""
    if result is None:
        return "–"
    return number(mean_loss(analysis, result), 3) if has_costs(analysis.problem) else percent(result.error)


def comparison_table(
    analysis: Analysis, columns: dict[str, dict[Measure, Result | None]], *others: Analysis, in_folds: bool = False
) -> Table:
    """A column for each named rule, and a row for each measure that applies to one of them.

    `in_folds` says that some rule leaves several points out at a time, whatever the Gaussian rule does.
    """
    rows = tuple(
        (
            tr("Cross-validated") if in_folds and measure == "left_out" else measure_title(measure, analysis, *others),
            *(result_text(analysis, each[measure]) for each in columns.values()),
        )
        for measure in MEASURES
        if any(each.get(measure) for each in columns.values())
    )
    return Table(("", *columns), rows)
