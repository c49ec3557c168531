"""Analyses for tests, from plain arrays."""

import numpy as np

from gdengine.core.gaussian import Gaussian
from gdengine.core.points import Points
from gdengine.core.projection import Columns
from gdengine.problem import Category, Problem
from gdengine.problem.analysis import Analysis

WORKED = ([(2, 6), (3, 4), (3, 8), (4, 6)], [(1, -2), (3, 0), (3, -4), (5, -2)])


def _analysis(classes, dimension, priors, options):
    features = tuple(f"x{k + 1}" for k in range(dimension))
    if "losses" in options:
        options["losses"] = tuple(map(tuple, options["losses"]))
    problem = Problem(features, tuple(classes), Columns(options.pop("columns", tuple(range(dimension)))), **options)
    return Analysis(problem if priors is None else problem.with_priors(tuple(priors)))


def fitted(groups, weights=None, truths=None, **options):
    """The analysis of one (n, d) array of points a class, with custom priors if there are `weights`."""
    dimension = max(np.shape(group)[-1] for group in groups)
    points = [Points(np.reshape(group, (-1, dimension))) for group in groups]
    classes = [Category("", each, truth) for each, truth in zip(points, truths or [None] * len(points), strict=True)]
    return _analysis(classes, dimension, weights, {"sampled": truths is not None, **options})


def given(gaussians, weights=None, **options):
    """The analysis of Gaussians, or of (μ, Σ) pairs in which a vector Σ is a diagonal."""
    gaussians = [each if isinstance(each, Gaussian) else normal(*each) for each in gaussians]
    dimension = gaussians[0].dimension
    classes = [Category("", Points.none(dimension), each) for each in gaussians]
    return _analysis(classes, dimension, weights, {"source": "given", **options})


def normal(mean, covariance):
    return Gaussian(mean, np.diag(covariance) if np.ndim(covariance) == 1 else covariance)


def rotation(rng, dimension):
    return np.linalg.qr(rng.normal(size=(dimension, dimension))).Q


def random_gaussians(seed, classes, dimension, apart=1.2, variety=0.7):
    rng = np.random.default_rng(seed)
    axes = [rotation(rng, dimension) * np.exp(variety / 2 * rng.normal(size=dimension)) for _ in range(classes)]
    return [Gaussian(apart * rng.normal(size=dimension), each @ each.T) for each in axes]


def random_groups(seed, counts, dimension):
    rng = np.random.default_rng(seed)
    gaussians = random_gaussians(seed, len(counts), dimension)
    return [each.sample(count, rng) for each, count in zip(gaussians, counts, strict=True)]


def stacked(groups):
    """As scikit-learn takes them: X and y."""
    return np.vstack(groups), np.repeat(np.arange(len(groups)), [len(group) for group in groups])
