"""The engine's codes, as sentences."""

from itertools import combinations

from gdengine.analysis import Analysis
from gdengine.basics import Criterion
from gdengine.error import basis_of, headline_of
from gdengine.notes import Note
from gdengine.problem import Problem
from gdengine.selection import Selection
from gdgui.base.i18n import mark, tr, trn
from gdgui.base.notation import NBSP, class_name, indexed, integer, is_default_feature, number, percent

_SHAPES = (
    mark("point"),
    mark("two points"),
    mark("line"),
    mark("parallel lines"),
    mark("crossing lines"),
    mark("circle"),
    mark("ellipse"),
    mark("parabola"),
    mark("hyperbola"),
    mark("plane"),
    mark("parallel planes"),
    mark("crossing planes"),
    mark("sphere"),
    mark("ellipsoid"),
    mark("elliptic paraboloid"),
    mark("hyperbolic paraboloid"),
    mark("hyperboloid of one sheet"),
    mark("hyperboloid of two sheets"),
    mark("cone"),
    mark("elliptic cylinder"),
    mark("parabolic cylinder"),
    mark("hyperbolic cylinder"),
    mark("hyperplane"),
    mark("hyperquadric"),
)
_CASES = {
    1: mark("Every class has the same round covariance, σ²I."),
    2: mark("All classes share one covariance matrix Σ."),
    3: mark("Each class has its own covariance matrix Σᵢ."),
}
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
_NOTES = {
    "empty_class": mark("{name} is empty and takes no part."),
    "left_out": mark("{name} has the prior 0 and is left out."),
    "one_class": mark("{name} is the only class so far, so there is no boundary."),
    "constant_feature": mark("{name} has the same value at every point, so it decides nothing and is left out."),
    "priors_decide": mark("All points coincide, so the priors alone decide."),
    "mended_few": mark(
        "{name} needs {count} points in general position for a covariance of its own. "
        "Until then it borrows from the pooled one (dashed)."
    ),
    "mended_flat": mark(
        "The points of {name} lie flat, on a line or plane; it needs one off it. "
        "Until then it borrows from the pooled covariance (dashed)."
    ),
    "needle": mark("{name} is needle-thin, so a small change to it moves the boundary a long way."),
    "general_losses": mark(
        "With these losses the regions are those of least risk. Equations show where two posteriors are equal."
    ),
}


def shape_name(shape: str) -> str:
    return tr(shape) if shape in _SHAPES else tr("no boundary")


def case_meaning(case: int) -> str:
    return tr(_CASES[case])


def note_text(note: Note, problem: Problem) -> str:
    if note.code == "skipped_rows":
        return trn("{n} row lacks a value and is skipped.", "{n} rows lack a value and are skipped.", note.count)
    if note.code == "mended_pooled":
        if note.count:
            return tr(
                "The covariance needs {count} points in all. Until then it borrows the overall spread (dashed).",
                count=note.count,
            )
        return tr("Within the classes the points lie flat, so the covariance borrows the overall spread (dashed).")
    if note.code == "general_losses" and problem.losses is None:
        return tr("Points near a boundary may be rejected. Equations show where two posteriors are equal.")
    if note.subject < 0:
        return tr(_NOTES[note.code])
    name = problem.features[note.subject] if note.code == "constant_feature" else class_name(problem, note.subject)
    return tr(_NOTES[note.code], name=name, count=note.count)


def case_reason(analysis: Analysis) -> str:
    """Why this case is in use, and by which criterion Auto chooses."""
    selection, model = analysis.selection, analysis.covariance_model
    if analysis.is_given and model.shared and not selection.model.shared:
        return tr("You chose this case, so the given matrices are averaged, weighted by the priors.")
    if analysis.is_given and model.spherical and not selection.model.spherical:
        return tr("You chose this case, so σ² is the mean of the given variances.")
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


def divisor_text(analysis: Analysis) -> str:
    count, means = ("N", "c") if analysis.covariance_model.shared else ("n", "1")
    divisor = f"{count} − {means}" if analysis.problem.estimator == "unbiased" else count
    return tr("dividing by {divisor}", divisor=divisor.replace(" ", NBSP))


def boundary_summary(analysis: Analysis) -> str:
    count, d = len(analysis.members), analysis.problem.dimension
    if count < 2:
        return tr("one class, no boundary")
    if analysis.classifier.shifts is None:
        return tr("least risk")
    if count == 2:
        return shape_name(analysis.boundary(0, 1).shape)
    if d == 1:
        return tr("thresholds")
    pairs = combinations(range(count), 2)
    if analysis.covariance_model.shared or all(not analysis.boundary(*pair).W.any() for pair in pairs):
        return tr("linear boundaries")
    return tr("quadratic boundaries")


def verdict(analysis: Analysis) -> list[str]:
    """The case and the shape, as the parts of one line."""
    if not analysis.members:
        return []
    automatic = analysis.problem.case == "auto"
    case = tr("Case {case} (auto)", case=analysis.case) if automatic else tr("Case {case}", case=analysis.case)
    return [case, boundary_summary(analysis)]


def has_costs(problem: Problem) -> bool:
    return problem.losses is not None or problem.reject is not None


def error_summary(analysis: Analysis, ready: bool = True) -> str:
    """The first figure in a few words, or nothing with fewer than two classes.

    Unless it is `ready`, nothing is computed and dots stand for the number.
    """
    if len(analysis.active) < 2:
        return ""
    basis, found = basis_of(analysis), headline_of(analysis) if ready else None
    if basis == "test":
        text = tr("test error {error}", error=percent(found.error) if found else "…")
        return text + ", " + tr("{count} rejected", count=percent(found.rejected)) if found and found.rejected else text
    if basis == "training":
        counts = found.counts if found else None
        total = integer(sum(sample.count for sample in analysis.samples))
        text = tr("{wrong} of {total} points wrong", wrong=integer(counts.wrong) if counts else "…", total=total)
        if counts and counts.rejected:
            text += ", " + tr("{count} rejected", count=integer(counts.rejected))
        return text
    if has_costs(analysis.problem):
        loss = number(found.loss, 3) if found else "…"
        return tr("expected loss {loss}", loss=loss) if basis == "given" else tr("true expected loss {loss}", loss=loss)
    error = percent(found.error, 2 if found.error < 0.01 else 3) if found else "…"
    return tr("error {error}", error=error) if basis == "given" else tr("true error {error}", error=error)


def never_decided_summary(analysis: Analysis) -> str:
    """A small error can hide a class that never wins. Empty without one; it takes as long as `error_summary`."""
    found = headline_of(analysis)
    symbols = [indexed("ω", analysis.active[position]) for position in found.never_decided] if found else []
    return tr("never decided: {classes}", classes=", ".join(symbols)) if symbols else ""


def features_summary(problem: Problem) -> str:
    """Empty when every feature is on show, or the hidden ones are a canvas's unused axes."""
    total = len(problem.features)
    hidden = (k for k in range(total) if k not in problem.projection.columns)
    if all(
        is_default_feature(problem.features[k]) and not any(c.points.values[:, k].any() for c in problem.classes)
        for k in hidden
    ):
        return ""
    return tr("{shown} of {total} features", shown=problem.dimension, total=total)
