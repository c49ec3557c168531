"""An analysis in a few words: its case, the shape of its boundary, its headline error and the features in use."""

from itertools import combinations

from gdengine.error import (
    Counts,
    Headline,
    basis_of,
    errors_of,
    headline_is_quick,
    headline_of,
    needs_left_out,
    rough_headline_of,
)
from gdengine.problem import Problem
from gdengine.problem.analysis import Analysis
from gdgui.base.i18n import mark, tr, trn
from gdgui.base.notation import NBSP, integer, is_default_feature, number, percent
from gdgui.base.symbols import Notation, class_label, phrase
from gdgui.explain.model_names import name_in_use

LONGEST_EQUATION = 4  # features; beyond that only W, w and w₀ are readable
_NOTABLE_REPEATS = 0.05  # of the judged test rows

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
    3: mark("Each class has its own covariance matrix Σ{i}."),
}
_CASE_SYMBOLS = {1: "σ²I", 2: "Σ", 3: "Σ{i}"}


def shape_name(shape: str) -> str:
    return tr(shape) if shape in _SHAPES else tr("no boundary")


def without_boundary(lead: float, first: str, second: str) -> str:
    """Which of two classes wins everywhere. `lead` is positive for the first, and 0 on a tie."""
    if not lead:
        return tr("{first} and {second} tie everywhere.", first=first, second=second)
    winner, loser = (first, second) if lead > 0 else (second, first)
    return tr("{winner} is never worse than {loser}.", winner=winner, loser=loser)


def case_meaning(case: int, notation: Notation) -> str:
    return phrase(notation, _CASES[case])


def case_symbol(case: int, notation: Notation) -> str:
    return phrase(notation, _CASE_SYMBOLS[case])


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
    """The case, the model's name if it is shrunk or diagonal, and last the shape, as the parts of one line."""
    if not analysis.members:
        return []
    automatic = analysis.problem.case == "auto"
    case = tr("Case {case} (auto)", case=analysis.case) if automatic else tr("Case {case}", case=analysis.case)
    names = [] if analysis.covariance_model.is_plain else [name_in_use(analysis)]
    return [case, *names, boundary_summary(analysis)]


def has_costs(problem: Problem) -> bool:
    return problem.losses is not None or problem.reject is not None


def count_summary(analysis: Analysis, ready: bool = True) -> str:
    """The number of mistakes on the training points. Two classes must take part."""
    counts = errors_of(analysis).counts if ready else None
    total = integer(sum(member.sample.count for member in analysis.members))
    text = tr("{wrong} of {total} points wrong", wrong=integer(counts.wrong) if counts else "…", total=total)
    if counts and counts.rejected:
        text += ", " + tr("{count} rejected", count=integer(counts.rejected))
    return text


def left_out_suffix(left_out: Counts | None) -> str:
    """The leave-one-out count, to follow `count_summary`. It is empty if a class has too few points."""
    return _if_left_out(integer(left_out.wrong)) if left_out else ""


def _if_left_out(count: str) -> str:
    return ", " + tr("{count} if left out", count=count)


def error_summary(analysis: Analysis, ready: bool = True) -> str:
    """The headline error in a few words, or nothing with fewer than two classes.

    Unless it is `ready`, nothing slow is computed and dots stand for the numbers that would be.
    """
    if len(analysis.active) < 2:
        return ""
    basis, found = basis_of(analysis), headline_of(analysis) if ready else None
    if basis == "test" and has_costs(analysis.problem):
        return tr("mean test loss {loss}", loss=number(found.loss, 3) if found else "…")
    if basis == "test":
        return tr("test error {error}", error=percent(found.error) if found else "…")
    if basis == "training":
        if not needs_left_out(analysis):
            return count_summary(analysis, ready)
        left_out = left_out_suffix(errors_of(analysis).left_out) if ready else _if_left_out("…")
        return count_summary(analysis, ready or headline_is_quick(analysis)) + left_out
    return _computed_summary(analysis, found)


def rough_error_summary(analysis: Analysis) -> str:
    """A placeholder until `error_summary` is ready: a quick estimate where there is one, or else dots."""
    found = rough_headline_of(analysis)
    return _computed_summary(analysis, found) if found else error_summary(analysis, ready=False)


def _computed_summary(analysis: Analysis, found: Headline | None) -> str:
    if has_costs(analysis.problem):
        loss = _computed_loss(found) if found else "…"
        return (
            tr("expected loss {loss}", loss=loss) if analysis.is_given else tr("true expected loss {loss}", loss=loss)
        )
    error = _computed_error(found) if found else "…"
    return tr("error {error}", error=error) if analysis.is_given else tr("true error {error}", error=error)


def _computed_error(found: Headline) -> str:
    """The error, with the uncertainty of sampling if that reaches the digits shown."""
    digits = 2 if found.error < 0.01 else 3
    if found.uncertainty <= found.error * 10**-digits:
        return percent(found.error, digits)
    return f"{percent(found.error, digits)}{NBSP}±{NBSP}{percent(found.uncertainty, 1)}"


def _computed_loss(found: Headline) -> str:
    return f"≈{NBSP}" * bool(found.uncertainty) + number(found.loss, 3)


def _never_decided_summary(analysis: Analysis) -> str:
    """The classes that never win, which a small error can hide. This is as slow as `error_summary`."""
    found = headline_of(analysis)
    positions = found.never_decided if found else ()
    symbols = [class_label(analysis.problem, analysis.active[position]) for position in positions]
    return tr("never decided: {classes}", classes=", ".join(symbols)) if symbols else ""


def repeats_summary(analysis: Analysis) -> str:
    """The number of test rows that repeat training rows, if it is large enough to matter."""
    test = errors_of(analysis).test if analysis.problem.test else None
    if not (test and test.counts and test.repeats >= _NOTABLE_REPEATS * test.counts.total):
        return ""
    return trn("{n} test row repeats a training row", "{n} test rows repeat training rows", test.repeats)


def error_parts(analysis: Analysis) -> list[str]:
    """What follows the `verdict` on its line: the headline error, and what makes it look better than it is."""
    return list(filter(None, (error_summary(analysis), repeats_summary(analysis), _never_decided_summary(analysis))))


def hides_features(problem: Problem) -> bool:
    """Whether the picture leaves out features, other than a canvas's unused axes."""
    if not problem.projection.editable:
        return problem.dimension < len(problem.features)
    hidden = (k for k in range(len(problem.features)) if k not in problem.projection.columns)
    return not all(
        is_default_feature(problem.features[k]) and not any(c.points.values[:, k].any() for c in problem.classes)
        for k in hidden
    )


def features_summary(problem: Problem) -> str:
    """How many of the features are on show, where some are hidden. Fisher's axes count all that they mix."""
    shown, total = len(problem.projection.columns), len(problem.features)
    return (
        tr("{shown} of {total} features", shown=shown, total=total) if shown < total and hides_features(problem) else ""
    )
