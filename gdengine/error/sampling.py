"""Confusion matrices by seeded quasi-Monte Carlo, where there are too many features or classes to integrate.

The points are Richtmyer's lattice: the fractional parts of n·√p, with a prime p for each feature. Adding one uniform
shift to all of them makes an unbiased estimate, and independent shifts show its spread (Cranley and Patterson,
"Randomization of number theoretic methods for multiple integration", 1976). `scipy.stats.qmc` would serve too, but
takes most of a second to load.
"""

import math
from collections.abc import Sequence

import numpy as np

from gdengine.basics import Floats
from gdengine.cancellation import check_cancelled
from gdengine.classifier import Classifier
from gdengine.gaussian import Gaussian

_WORK = 6e7  # points × classes × features, which takes about a second
_WIDE = 100  # features at which the matrix products double the cost of a point
_FEWEST_POINTS, _MOST_POINTS = 64, 1 << 14  # for each class in one estimate
_EXTRA_EFFORT = 8  # in up to three features, where sampling stands in for an exact method and should come close
_BLOCK = 1 << 18  # points × classes × features at a time


def sampled_confusions(classifier: Classifier, truths: Sequence[Gaussian], replicates: int) -> tuple[Floats, int]:
    """Independent estimates (replicates, c, c + 1) of the confusion matrix, and the points spent on them."""
    from scipy.special import ndtri

    c, d = len(truths), truths[0].rank
    count = int(np.clip(_WORK / (replicates * c * c * d * (1 + d / _WIDE)), _FEWEST_POINTS, _MOST_POINTS))
    count *= _EXTRA_EFFORT if d <= 3 else 1
    # Each point counts for every class, by its share of their densities: far less noise than counting labels.
    shares = Classifier(truths, np.full(c, 1 / c))
    generator = np.random.default_rng(0)
    lattice = np.outer(np.sqrt(_primes(d)), np.arange(count))
    blocks = np.array_split(lattice, math.ceil(count * c * d / _BLOCK), axis=1)
    # No row is empty, even if rounding hides a class.
    estimates = np.tile(1e-300 * np.eye(c, c + 1), (replicates, 1, 1))
    for estimate in estimates:
        for truth in truths:
            shift = generator.random((d, 1))
            for block in blocks:
                check_cancelled()
                shifted = block + shift
                uniform = np.maximum(shifted - np.floor(shifted), np.finfo(float).tiny)
                points = truth.mean + (truth.colourer @ ndtri(uniform)).T
                decisions = classifier.decide(points) % (c + 1)
                estimate += [np.bincount(decisions, share, c + 1) for share in shares.posterior(points).T]
    return estimates / estimates.sum(axis=2, keepdims=True), replicates * c * count


def _primes(count: int) -> list[int]:
    candidates = range(2, count * (count.bit_length() + 2))  # the n-th prime is about n ln n
    return [n for n in candidates if all(n % factor for factor in range(2, math.isqrt(n) + 1))][:count]
