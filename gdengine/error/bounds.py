"""The Chernoff and Bhattacharyya bounds: P(error) ≤ P(ω₁)^β P(ω₂)^(1−β) ∫ p(x|ω₁)^β p(x|ω₂)^(1−β) dx."""

from itertools import combinations
from typing import NamedTuple

import numpy as np

from gdengine.cancellation import check_cancelled
from gdengine.classifier import Classifier
from gdengine.core.types import Floats
from gdengine.error.two_class import ratio_forms

_BETA_TOLERANCE = 1e-7
_STEPS = 48  # of the grid, to each side of its middle
_GRID = np.array(sorted(range(-_STEPS, _STEPS + 1), key=abs)) / _STEPS  # the middle first, so that it takes a tie


class Bounds(NamedTuple):
    """Upper bounds on the least probability of error."""

    bhattacharyya: float  # β = ½
    chernoff: float  # the best β
    beta: float


def bounds_of(classifier: Classifier) -> Bounds:
    """The pairs' bounds, summed and capped at the error of always choosing the likeliest class, and the first β."""
    pairs = [_pair_bounds(classifier, *pair) for pair in combinations(range(len(classifier)), 2)]
    # For two classes the cap is Chernoff's own value at β = 0 or 1, and the textbook's Bhattacharyya bound has none.
    cap = 1.0 if len(pairs) == 1 else float(np.sort(classifier.priors)[:-1].sum())
    bhattacharyya, chernoff, _ = np.minimum(np.sum(pairs, axis=0), cap).tolist()
    return Bounds(bhattacharyya, chernoff, pairs[0].beta)


def _pair_bounds(classifier: Classifier, first: int, second: int) -> Bounds:
    check_cancelled()
    under_first, under_second = ratio_forms(classifier.gaussians[first], classifier.gaussians[second])
    log_first, log_second = np.log(classifier.priors[[first, second]]).tolist()

    def log_bounds(betas: Floats) -> Floats:
        # The integral is E[exp(βL)] under ω₂, and E[exp((β − 1)L)] under ω₁. Each is accurate on its half of [0, 1].
        lower = under_second.cumulants(np.minimum(betas, 0.5)[None])
        upper = under_first.cumulants(np.maximum(betas, 0.5)[None] - 1)
        return np.where(betas <= 0.5, lower, upper).ravel() + log_second + betas * (log_first - log_second)

    # The logarithm is convex, so its minimum lies within a step of the best point of a grid, which is then narrowed.
    # A search from `scipy.optimize` would add a quarter of a second of loading to every report.
    beta, reach = 0.5, 0.5
    while reach > _BETA_TOLERANCE:
        betas = np.clip(beta + reach * _GRID, 0, 1)
        beta, reach = float(betas[log_bounds(betas).argmin()]), reach / _STEPS
    at_half, least = np.exp(log_bounds(np.array([0.5, beta]))).tolist()
    return Bounds(at_half, least, beta)
