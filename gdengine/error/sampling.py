"""Confusion matrices by seeded quasi-Monte Carlo, where there are too many features or classes to integrate."""

import math
from collections.abc import Sequence

import numpy as np

from gdengine.basics import Floats
from gdengine.classifier import Classifier
from gdengine.gaussian import Gaussian

_WORK = 6e7  # points × classes × features, with an allowance for wide matrices


def sampled_confusions(classifier: Classifier, truths: Sequence[Gaussian], replicates: int) -> tuple[Floats, int]:
    """Independent estimates (replicates, c, c + 1) of the confusion matrix, and the points spent on them."""
    c, d = len(truths), truths[0].rank
    effort = 8 if d <= 3 else 1  # here sampling stands in for an exact method, and should come close to it
    count = effort * int(np.clip(_WORK / (replicates * c * c * d * (1 + d / 100)), 64, 1 << 14))
    # Each point counts for every class, by its share of their densities: far less noise than counting labels.
    shares = Classifier(truths, np.full(c, 1 / c))
    generator = np.random.default_rng(0)
    lattice = np.outer(np.sqrt(_primes(d + d % 2)), np.arange(count))
    estimates = np.tile(
        1e-300 * np.eye(c, c + 1), (replicates, 1, 1)
    )  # no row is empty, even if rounding hides a class
    for estimate in estimates:
        for truth in truths:
            points = truth.mean + (truth.colourer @ _normal(lattice + generator.random((len(lattice), 1)))[:d]).T
            decisions = classifier.decide(points) % (c + 1)
            estimate += [np.bincount(decisions, share, c + 1) for share in shares.posterior(points).T]
    return estimates / estimates.sum(axis=2, keepdims=True), replicates * c * count


def _normal(lattice: Floats) -> Floats:
    """Box and Muller's map of the fractional parts, two rows at a time."""
    uniform = lattice - np.floor(lattice)
    radii = np.sqrt(-2 * np.log(1 - uniform[::2]))
    angles = (2 * np.pi * uniform[1::2]).astype(np.float32)  # single precision is ample, and its sine much faster
    return np.vstack([radii * np.cos(angles), radii * np.sin(angles)])


def _primes(count: int) -> list[int]:
    candidates = range(2, count * (count.bit_length() + 2))
    return [n for n in candidates if all(n % factor for factor in range(2, math.isqrt(n) + 1))][:count]
