"""Learning curves: the true error of each covariance model against the number of points a class.

One repeat draws the largest sample, and fits every model to its first n points for each n. Sharing the points keeps
the curves smooth and their differences sharp. A fitted rule's error is the least possible, which is integrated, plus
its excess ∫ [maxᵢ P(ωᵢ|x) − P(decision|x)] p(x) dx, which is sampled. The excess is never negative, and has far less
noise than a count of mistakes.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

import numpy as np

from gdengine.cancellation import check_cancelled
from gdengine.classifier import Classifier
from gdengine.core.points import Sample
from gdengine.core.types import Estimator, Floats, ProblemError, frozen
from gdengine.error.confusion import confusion_of
from gdengine.estimation.covariance import MODELS, CovarianceModel
from gdengine.estimation.matrices import Estimation
from gdengine.problem.analysis import Analysis

_SIZES = (3, 5, 7, 10, 15, 25, 50, 100, 200)  # in the plane; they grow with the d + 1 points that a matrix needs
_JUDGED = 1500  # points in one repeat, of all classes together
_FEWEST_JUDGED = 100  # of a class
_MOST_REPEATS, _FEWEST_REPEATS = 100, 12
_WORK = 2_000  # repeats × classes × features, which takes a few seconds
_WIDENING = 2.0  # Half of the judged points spread 1 + this/d times as wide, to reach boundaries in the tails.


@dataclass(frozen=True, eq=False)
class ModelCurve:
    """One model's true error at each size. The arrays are (sizes,)."""

    model: CovarianceModel
    mean: Floats
    lower_quartile: Floats  # half of the samples give an error between the quartiles
    upper_quartile: Floats
    standard_error: Floats  # of `mean`


@dataclass(frozen=True, eq=False)
class LearningCurves:
    """Errors under the priors in force and the 0–1 loss."""

    sizes: tuple[int, ...]  # points a class, rising
    curves: tuple[ModelCurve, ...]  # in the order of the models
    least: float  # the error of the true Gaussians' own rule
    repeats: int


def has_learning_curves(analysis: Analysis) -> bool:
    """Whether there are two classes or more, each with a true Gaussian: given, or the source of its points."""
    return len(analysis.active) >= 2 and (analysis.is_given or analysis.truth is not None)


def learning_curves(
    analysis: Analysis,
    models: Sequence[CovarianceModel] = tuple(MODELS.values()),
    sizes: Sequence[int] | None = None,
    repeats: int | None = None,
    seed: int = 0,
    progress: Callable[[float], None] | None = None,
) -> LearningCurves:
    """The true error of each model against the number of points a class, for an analysis's true Gaussians.

    Parameters
    ----------
    sizes, repeats : optional
        The numbers of points a class, and of samples at each. By default they follow the problem's size.
    progress : callable, optional
        It is called with the share that is done, after each repeat.

    Examples
    --------
    >>> from gdengine import given
    >>> found = learning_curves(given([[0], [2]], [[[1]], [[1]]]).analysis, sizes=[3, 100], repeats=10)
    >>> few, many = found.curves[0].mean.tolist()
    >>> few > many > found.least
    True
    """
    if not has_learning_curves(analysis):
        raise ProblemError("no_truth", "a learning curve needs the true Gaussians of two classes or more")
    truth = Classifier([analysis.givens[index] for index in analysis.active], analysis.priors)
    if sizes is None:
        sizes = [round(size * max((truth.dimension + 1) / _SIZES[0], 1)) for size in _SIZES]
    if repeats is None:
        repeats = int(np.clip(_WORK // (len(truth) * truth.dimension), _FEWEST_REPEATS, _MOST_REPEATS))
    sizes = tuple(sorted(set(sizes)))
    if not sizes or sizes[0] < 1 or repeats < 2:
        raise ProblemError("option", "a learning curve needs sizes of at least 1, and at least 2 repeats")
    least = confusion_of(truth).error
    errors = np.empty((repeats, len(models), len(sizes)))
    for repeat, generator in enumerate(np.random.default_rng(seed).spawn(repeats)):
        errors[repeat] = least + _excess_errors(truth, models, sizes, analysis.problem.estimator, generator)
        if progress:
            progress((repeat + 1) / repeats)
    curves = tuple(_summary(model, errors[:, position]) for position, model in enumerate(models))
    return LearningCurves(sizes, curves, least, repeats)


def _excess_errors(
    truth: Classifier,
    models: Sequence[CovarianceModel],
    sizes: Sequence[int],
    estimator: Estimator,
    generator: np.random.Generator,
) -> Floats:
    """(models, sizes): the errors above the least possible one, in one repeat."""
    points, regrets = _judged_points(truth, generator)
    drawn = [each.sample(sizes[-1], generator) for each in truth.gaussians]
    excess, rows = np.empty((len(models), len(sizes))), np.arange(len(points))
    for column, size in enumerate(sizes):
        estimation = Estimation([Sample(frozen(values[:size])) for values in drawn], estimator)
        for position, model in enumerate(models):
            check_cancelled()
            rule = Classifier([each.gaussian for each in model.estimate(estimation)], truth.priors)
            excess[position, column] = regrets[rows, rule.decide(points)].sum()
    return excess


def _judged_points(truth: Classifier, generator: np.random.Generator) -> tuple[Floats, Floats]:
    """Points (n, d), and what each decision about each adds to the excess error (n, c), by importance sampling."""
    rank = truth.gaussians[0].rank
    half, widening = max(_JUDGED // len(truth), _FEWEST_JUDGED) // 2, 1 + _WIDENING / rank
    normals = generator.standard_normal((len(truth), 2 * half, rank))
    normals[:, half:] *= widening
    points = frozen(
        np.vstack([each.mean + z @ each.colourer.T for each, z in zip(truth.gaussians, normals, strict=True)])
    )
    # The points come from the even mixture of all classes, narrow and wide.
    narrow = np.array([each.log_density(points) for each in truth.gaussians])
    peaks = np.array([[each.log_peak] for each in truth.gaussians])
    wide = peaks - rank * np.log(widening) + (narrow - peaks) / widening**2
    log_mixture = np.logaddexp.reduce(np.vstack([narrow, wide]))
    joint = truth.priors[:, None] * np.exp(narrow - log_mixture) / half
    return points, (joint.max(axis=0) - joint).T


def _summary(model: CovarianceModel, errors: Floats) -> ModelCurve:
    lower, upper = np.quantile(errors, [0.25, 0.75], axis=0)
    return ModelCurve(model, errors.mean(axis=0), lower, upper, errors.std(axis=0, ddof=1) / np.sqrt(len(errors)))
