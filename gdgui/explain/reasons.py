"""Why a case is in use, and the names of Auto's criteria."""

from gdengine.core.types import Criterion
from gdengine.estimation.auto import Selection
from gdengine.problem.analysis import Analysis
from gdgui.base.i18n import mark, tr

CRITERION_TITLES: dict[Criterion | None, str] = {
    None: mark("As the data suggests"),
    "exercise": mark("Exact match, as in an exercise"),
    "bic": mark("Lowest BIC"),
    "errors": mark("Fewest cross-validated errors"),
}
_AUTO_WOULD_TAKE: dict[Criterion, str] = {
    "exercise": mark("You chose this case. Auto would take case {case}, by exact match."),
    "bic": mark("You chose this case. Auto would take case {case}, by BIC."),
    "errors": mark("You chose this case. Auto would take case {case}, by cross-validation."),
}


def case_reason(analysis: Analysis) -> str:
    """Why this case is in use, and by which criterion Auto chooses."""
    selection, model = analysis.selection, analysis.covariance_model
    if analysis.is_given and model.shared and not selection.model.shared:
        return tr("You chose this case, so the given matrices are averaged, weighted by the priors.")
    if analysis.is_given and model.spherical and not selection.model.spherical:
        return tr("You chose this case, so σ² is the mean of the given variances.")
    if analysis.problem.case == 2 and selection.case == 1 and analysis.problem.dimension == 1:
        return tr("You chose this case. In one feature it is the same model as case 1, which Auto would take.")
    if analysis.problem.case != "auto":
        return tr(_AUTO_WOULD_TAKE[selection.criterion], case=selection.case)
    if analysis.is_given:
        return tr("It is the simplest case that the given matrices match exactly.")
    return _auto_reason(selection)


def _auto_reason(selection: Selection) -> str:
    if selection.reason == "few_points":
        return tr("There are still too few points to compare the cases.")
    if selection.reason == "held":
        return tr("Auto keeps this case while you drag, until another is clearly ahead.")
    if selection.reason == "few_large_classes" and not selection.evidence:
        return tr(
            "Auto takes one variance for all classes. Case 3 needs two classes of {count} points that are not all "
            "in one place.",
            count=selection.needed,
        )
    if selection.reason == "few_large_classes":
        return tr(
            "Auto takes the likelier of cases 1 and 2, by BIC. Case 3 needs two classes of {count} points "
            "that do not lie flat.",
            count=selection.needed,
        )
    if selection.criterion == "errors":
        return tr("Auto takes the model with the fewest errors in cross-validation.")
    if selection.criterion == "exercise":
        return tr("As in an exercise, Auto takes the simplest case that the matrices match exactly.")
    return tr("Auto takes the likeliest case by BIC, which weighs fit against parameters.")
