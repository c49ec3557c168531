"""gdengine from a script."""

import numpy as np

import gdengine
from benchmarks.data import clouds
from benchmarks.measure import repeat
from gdengine.analysis import Analysis
from gdengine.error import errors_of
from gdengine.pairs import rank_pairs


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
    inputs = [clouds(seed + number, points, features=features) for number in range(4)]
    return repeat(lambda number: gdengine.fit(*inputs[number]), 3)


def pairs(seed: int, points: int, features: int) -> list[float]:
    problems = [gdengine.fit(*clouds(seed + k, points, features=features), case=2).analysis.problem for k in range(4)]
    return repeat(lambda number: rank_pairs(problems[number]), 3)


def gaussian_pairs(seed: int) -> list[Analysis]:
    seeds = np.random.default_rng(seed).integers(2**31, size=101).tolist()
    return [gdengine.fit(*clouds(each, 40, classes=2), case=3).analysis for each in seeds]


def error(seed: int) -> list[float]:
    analyses = gaussian_pairs(seed)
    return repeat(lambda number: errors_of(analyses[number]).bayes, len(analyses) - 1)
