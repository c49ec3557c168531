"""Times gdengine as a script would call it."""

from unittest import mock

import numpy as np

import gdengine
from benchmarks.data import CURVE_REPEATS, clouds, curve_sizes, on_tables
from benchmarks.measure import repeat
from gdengine.error import errors_of
from gdengine.error.learning_curve import learning_curves
from gdengine.error.thresholds import neyman_pearson
from gdengine.estimation.covariance import MODELS
from gdengine.pairs import rank_pairs
from gdengine.problem.analysis import Analysis
from gdengine.problem.sampling import with_hold_out


def fit_and_partition(seed: int) -> list[float]:
    inputs = [clouds(seed + number) for number in range(201)]
    return repeat(lambda number: gdengine.fit(*inputs[number], case=3).partition((-8, 8, -8, 8), (1920, 1080)), 200)


def classify(seed: int, method: str, points: int, features: int = 2) -> list[float]:
    model = gdengine.fit(*clouds(seed, 400, features=features), case=3)
    X = clouds(seed, points, features=features)[0]
    return repeat(lambda _: getattr(model, method)(X), 9 if points > 10_000 else 200)


def fit(seed: int, points: int) -> list[float]:
    X, y = clouds(seed, points)
    return repeat(lambda _: gdengine.fit(X, y, case=3), 9)


def auto(seed: int, points: int, features: int) -> list[float]:
    return on_tables(gdengine.fit, seed, points, features)


def auto_on_full_matrices(seed: int, points: int, features: int) -> list[float]:
    """Auto without its shortcut for fewer points than features."""
    with mock.patch("gdengine.estimation.cross_validation.WideScores", return_value=None):
        return auto(seed, points, features)


def shrinkage(seed: int, points: int, features: int) -> list[float]:
    return on_tables(lambda X, y: gdengine.fit(X, y, case=2, shrink=0.3).predict(X), seed, points, features)


def naive_bayes(seed: int, points: int, features: int) -> list[float]:
    return on_tables(lambda X, y: gdengine.fit(X, y, case=3, diagonal=1).predict(X), seed, points, features)


def logistic(seed: int, points: int, features: int) -> list[float]:
    return on_tables(lambda X, y: gdengine.fit(X, y, case=1).logistic, seed, points, features)


def fisher(seed: int, points: int, features: int) -> list[float]:
    return on_tables(lambda X, y: gdengine.fit(X, y, case=2).fisher.project(X), seed, points, features)


def hold_out(seed: int, points: int, features: int) -> list[float]:
    def test_error(X: np.ndarray, y: np.ndarray) -> float | None:
        problem = with_hold_out(gdengine.fit(X, y, case=3).analysis.problem, 0.3)
        return errors_of(Analysis(problem)).test.error

    return on_tables(test_error, seed, points, features)


def wrapper(seed: int, points: int, features: int) -> list[float]:
    from gdengine.sklearn import GaussianDiscriminant

    return on_tables(lambda X, y: GaussianDiscriminant(case=3).fit(X, y).predict_proba(X), seed, points, features)


def threshold(seed: int, points: int, features: int) -> list[float]:
    """The exact ROC curve, and the threshold for 5 % of false alarms."""

    def curve_and_threshold(X: np.ndarray, y: np.ndarray) -> object:
        model = gdengine.fit(X, y, case=3)
        return model.errors.roc, neyman_pearson(model.analysis, 0.05)

    return on_tables(curve_and_threshold, seed, points, features, classes=2)


def learning_curve(seed: int, points: int, features: int) -> list[float]:
    """The curve of case 3 at three sizes, up to `points` a class."""
    truths = gdengine.fit(*clouds(seed, features=features), case=3).analysis.classifier.gaussians
    given = gdengine.given([each.mean for each in truths], [each.covariance for each in truths]).analysis
    return repeat(lambda number: learning_curves(given, [MODELS[3]], curve_sizes(points), CURVE_REPEATS, number), 2)


def pairs(seed: int, points: int, features: int) -> list[float]:
    problems = [gdengine.fit(*clouds(seed + k, points, features=features), case=2).analysis.problem for k in range(4)]
    return repeat(lambda number: rank_pairs(problems[number]), 3)


def gaussian_pairs(seed: int) -> list[Analysis]:
    seeds = np.random.default_rng(seed).integers(2**31, size=101).tolist()
    return [gdengine.fit(*clouds(each, 40, classes=2), case=3).analysis for each in seeds]


def error(seed: int) -> list[float]:
    analyses = gaussian_pairs(seed)
    return repeat(lambda number: errors_of(analyses[number]).bayes, len(analyses) - 1)
