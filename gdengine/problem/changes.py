"""Changes to a problem that take some mathematics: priors, moved points and given Gaussians."""

import math
from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from gdengine.core.gaussian import SINGULAR, Gaussian
from gdengine.core.points import Points
from gdengine.core.projection import Columns
from gdengine.core.types import Criterion, Floats, ProblemError
from gdengine.problem.analysis import analyse
from gdengine.problem.definition import SMALLEST_WEIGHT, Problem


def log_odds(prior: float) -> float:
    """ln P/(1 − P). It stays finite for a prior that rounds to 1."""
    from scipy.special import logit

    return float(logit(min(prior, math.nextafter(1, 0))))


def from_log_odds(odds: float) -> float:
    """The prior with these log odds."""
    from scipy.special import expit

    return float(expit(odds))


def prior_between(start: float, end: float, fraction: float) -> float:
    """A prior between two others, by even steps in log odds, which move a flat boundary at a steady pace."""
    return from_log_odds(log_odds(start) + fraction * (log_odds(end) - log_odds(start)))


def priors_between(start: Problem, end: Problem, fraction: float) -> tuple[float, ...]:
    """Each class's weight on the way from one problem's priors to another's.

    A prior of 0 has no log-odds, so a sweep in which a class enters or leaves takes even steps in the priors.
    """
    first, last = (dict(zip(each.active, each.priors.tolist(), strict=True)) for each in map(analyse, (start, end)))
    weights = [each.weight for each in end.classes]
    for index in first.keys() | last.keys():
        if first.keys() == last.keys():
            prior = prior_between(first[index], last[index], fraction)
        else:
            prior = (1 - fraction) * first.get(index, 0.0) + fraction * last.get(index, 0.0)
        weights[index] = prior and max(prior, SMALLEST_WEIGHT)
    return tuple(weights)


def with_prior(problem: Problem, index: int, prior: float, kept: Sequence[int] = ()) -> Problem:
    """Set the prior of one class; 0 leaves it out. The others share the rest as they did.

    The classes `kept` hold their priors, as far as that leaves something for another class; the first give way first.
    """
    if not (prior == 0 or 1e-100 <= prior < 1):
        raise ProblemError("prior", "a prior must lie between 0 and 1")
    analysis = analyse(problem)
    free = {other: float(p) for other, p in zip(analysis.active, analysis.priors, strict=True) if other != index}
    if not (prior or free):
        raise ProblemError("no_prior", "at least one prior must be greater than 0")
    fixed = {index: prior}
    for other in reversed(kept):
        if other in free and len(free) > 1 and sum(fixed.values()) + free[other] < 1 - 1e-12:
            fixed[other] = free.pop(other)
    share = (1 - sum(fixed.values())) / (sum(free.values()) or 1)
    priors = {other: max(share * p, 1e-200) for other, p in free.items()} | fixed
    # An empty class keeps a fair share for when it gets points.
    absent = [0.0 if problem.is_left_out(k) else 1 / len(priors) for k in range(len(problem.classes))]
    return problem.with_priors(tuple(priors.get(k, weight) for k, weight in enumerate(absent)))


def editable_columns(problem: Problem) -> list[int]:
    """The features that a place in the picture sets. Axes that mix features determine no point, and refuse."""
    if not problem.projection.editable:
        raise ProblemError("not_editable", problem.projection.why_not_editable)
    return list(problem.projection.columns)


def with_points_moved(problem: Problem, index: int, values: Floats) -> Problem:
    """Give a class's points the new places `values` (n, D). An exercise stays one, wherever they go."""
    kept: Criterion | None = "exercise" if analyse(problem).is_exercise else None
    moved = problem.with_class(index, replace(problem.classes[index], points=Points(values)))
    return replace(moved, kept_criterion=kept)


def steadied(problem: Problem, before: Problem) -> Problem:
    """The problem as the next frame of a gesture: Auto keeps its criterion, and its case but for a clear lead.

    EM starts from the fit of the frame before.
    """
    if problem == before or problem.source == "given" or not analyse(before).active:
        return problem
    unmoved = [each.points for each in problem.classes] == [each.points for each in before.classes]
    if unmoved and analyse(before).criterion != "errors":  # Cross-validation cannot follow even a slider.
        return problem
    frame = replace(problem, held=analyse(before).selection)
    if frame.projection == before.projection:
        for sample, earlier in zip(analyse(frame).samples, analyse(before).samples, strict=False):
            sample.last_fits = earlier.last_fits | sample.last_fits
    return frame


def with_given(problem: Problem, index: int, gaussian: Gaussian) -> Problem:
    """Give a class a Gaussian in the features in use. In the others it keeps what it had, or N(0, 1)."""
    width, columns = len(problem.features), editable_columns(problem)
    before = problem.classes[index].given or Gaussian(np.zeros(width), np.eye(width))
    mean, covariance = before.mean.copy(), before.covariance.copy()
    mean[columns], covariance[np.ix_(columns, columns)] = gaussian.mean, gaussian.covariance
    if Gaussian(mean, covariance).thinness <= SINGULAR:
        # The hidden features' old covariances with the shown ones no longer fit.
        shown = np.isin(np.arange(width), columns)
        covariance *= shown[:, None] == shown
    category = replace(problem.classes[index], given=Gaussian.checked(mean, covariance))
    return replace(problem.with_class(index, category), sampled=False, draws=())


def with_shaped(problem: Problem, index: int, gaussian: Gaussian, shared: bool) -> Problem:
    """The problem after `with_given`. When Σ is `shared`, every class takes the new matrix."""
    if shared:
        for other, given in analyse(problem).givens.items():
            problem = with_given(problem, other, gaussian.moved(given.mean))
    return with_given(problem, index, gaussian)


def estimates_as_given(problem: Problem, fallback_deviation: float) -> Problem:
    """Turn the Gaussians estimated from the points into given ones, with the priors that they had."""
    analysis = analyse(replace(problem, source="points"))
    # The given Gaussians are those in use, so S and G must not act on them a second time.
    model, columns = analysis.covariance_model, problem.projection.columns
    problem = replace(problem, shrink=None, diagonal=None)
    hidden = tuple(k for k in range(len(problem.features)) if k not in columns)
    settings = replace(analysis.problem, case=model.case, shrink=model.shrink, diagonal=model.diagonal)
    whole = analyse(replace(settings, projection=Columns((*columns, *hidden))))
    # Estimating all features, where that changes nothing on show, keeps the hidden ones meaningful.
    for source in (whole, analysis) if hidden and problem.projection.editable else (whole,):
        narrowed = replace(problem, projection=source.problem.projection)
        for member in source.members:
            covariance = member.gaussian.covariance + np.diag(~member.gaussian.varying * fallback_deviation**2)
            narrowed = with_given(narrowed, member.index, Gaussian(member.gaussian.mean, covariance))
        problem = replace(narrowed, projection=problem.projection)
    return replace(_with_counts_fixed(problem), source="given")


def as_given(problem: Problem, fallback_deviation: float) -> Problem:
    """Switch to the given Gaussians; a class that has none takes its estimate."""
    estimated = estimates_as_given(problem, fallback_deviation)
    pairs = zip(estimated.classes, problem.classes, strict=True)
    classes = tuple(replace(new, given=old.given or new.given) for new, old in pairs)
    return replace(estimated, classes=classes, sampled=problem.sampled and all(each.given for each in problem.classes))


def _with_counts_fixed(problem: Problem) -> Problem:
    """The problem with priors from the counts made explicit, since given Gaussians have no counts."""
    if problem.priors != "counts":
        return problem
    counts = [sample.count for sample in analyse(problem).samples]
    if len(set(counts) - {0}) <= 1:
        return replace(problem, priors="equal")
    return problem.with_priors(tuple(count or sum(counts) / len(counts) for count in counts))


def sprayed(centre: Floats, deviations: Floats, count: int, generator: "np.random.Generator") -> Floats:
    """(count, d) random points about `centre` (d,), with a standard deviation for each feature."""
    return Gaussian(centre, np.diag(deviations**2)).sample(count, generator)
