"""Confusion matrices by seeded quasi-Monte Carlo, where there are too many features or classes to integrate.

The points are Richtmyer's lattice: the fractional parts of n·√p, with a prime p for each feature. Adding one uniform
shift to all of them makes an unbiased estimate, and independent shifts show its spread (Cranley and Patterson,
"Randomization of number theoretic methods for multiple integration", 1976). `scipy.stats.qmc` would serve too, but
takes most of a second to load.
"""

import math
from collections.abc import Sequence

import numpy as np

from gdengine.classifier import Classifier, DecisionRule
from gdengine.core.gaussian import Gaussian
from gdengine.core.ties import log_sum
from gdengine.core.types import Floats, Indices
from gdengine.scores import FunctionScores

# A point costs (classes + _DRAWING) × (features + _SHARING) units of work, and twice that at _WIDE features.
_DRAWING, _SHARING, _WIDE = 4, 3, 100
_EFFORT = 30  # the work for each unit of the `effort` of scores that are not quadratic
FULL_WORK = 6e7  # about a tenth of a second
ROUGH_WORK = FULL_WORK / 25
_FEWEST_POINTS = 16  # for each class in one estimate
_BLOCK = 1 << 17  # points × classes × features at a time


def sampled_confusions(
    rule: DecisionRule, truths: Sequence[Gaussian], replicates: int, work: float = FULL_WORK
) -> tuple[Floats, int]:
    """Independent estimates (replicates, c, c + 1) of the confusion matrix, and the points spent on them."""
    from scipy.special import ndtri

    c, d = len(truths), truths[0].rank
    cost = (c + _DRAWING) * (d + _SHARING) * (1 + d / _WIDE)
    cost += _EFFORT * rule.scores.effort if isinstance(rule.scores, FunctionScores) else 0
    count = max(int(work / (replicates * c * cost)), _FEWEST_POINTS)
    lattice = np.outer(np.sqrt(_primes(d)), np.arange(count))
    step = max(_BLOCK // (replicates * c * d), _FEWEST_POINTS)
    sources = (
        rule if isinstance(rule, Classifier) and truths is rule.gaussians else Classifier(truths, np.full(c, 1 / c))
    )
    generator = np.random.default_rng(0)
    # No row is empty, even if rounding hides a class.
    estimates = np.tile(1e-300 * np.eye(c, c + 1), (replicates, 1, 1))
    row_starts = np.arange(0, estimates.size, c + 1).reshape(replicates, c).T[:, :, None]
    shifts = generator.random((d, replicates, 1))
    for start in range(0, count, step):
        shifted = (lattice[:, None, start : start + step] + shifts).reshape(d, -1)
        # All classes colour the same normal points, since making those takes longer than deciding them.
        normals = ndtri(np.maximum(shifted - np.floor(shifted), np.finfo(float).tiny))
        for truth in truths:
            decisions, shares = _decisions_and_shares(rule, sources, truth.mean + (truth.colourer @ normals).T)
            cells = row_starts + decisions.reshape(replicates, -1) % (c + 1)
            np.add.at(estimates.reshape(-1), cells.ravel(), shares.ravel())
    return estimates / estimates.sum(axis=2, keepdims=True), replicates * c * count


def _decisions_and_shares(rule: DecisionRule, sources: Classifier, points: Floats) -> tuple[Indices, Floats]:
    """The decisions (n,), and each source's share (c, n) of the densities at the points.

    A point counts for every class by that share, which leaves far less noise than counting labels.
    """
    odds = sources.log_odds(points).T
    decisions = rule.decide_by(odds) if rule is sources else rule.decide(points)
    return decisions, log_sum(odds - np.log(sources.priors)[:, None])[1]


def _primes(count: int) -> list[int]:
    candidates = range(2, count * (count.bit_length() + 2))  # the n-th prime is about n ln n
    return [n for n in candidates if all(n % factor for factor in range(2, math.isqrt(n) + 1))][:count]
