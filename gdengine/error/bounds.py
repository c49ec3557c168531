"""The Chernoff and Bhattacharyya bounds: P(error) ≤ P(ω₁)^β P(ω₂)^(1−β) ∫ p(x|ω₁)^β p(x|ω₂)^(1−β) dx."""

from itertools import combinations
from typing import NamedTuple

import numpy as np

from gdengine.classifier import Classifier
from gdengine.error.pair import ratio_forms

_SEARCH = np.linspace(-1, 1, 33)


class Bounds(NamedTuple):
    bhattacharyya: float  # β = ½
    chernoff: float  # the best β
    beta: float


def bounds_of(classifier: Classifier) -> Bounds:
    """Sums over all pairs, capped at the error of always choosing the likeliest class; β is the first pair's."""
    pairs = [_pair_bounds(classifier, *pair) for pair in combinations(range(len(classifier)), 2)]
    # For two classes the cap is Chernoff's own value at β = 0 or 1, and the textbook's Bhattacharyya bound has none.
    cap = 1.0 if len(pairs) == 1 else float(np.sort(classifier.priors)[:-1].sum())
    bhattacharyya, chernoff, _ = np.minimum(np.sum(pairs, axis=0), cap).tolist()
    return Bounds(bhattacharyya, chernoff, pairs[0].beta)


def _pair_bounds(classifier: Classifier, first: int, second: int) -> Bounds:
    # The integral is E[exp(βL)] under ω₂, and E[exp((β − 1)L)] under ω₁. Each is accurate on its own half of [0, 1].
    under_first, under_second = ratio_forms(classifier.gaussians[first], classifier.gaussians[second])
    log_first, log_second = np.log(classifier.priors[[first, second]])
    beta, reach, levels = 0.5, 0.5, []
    while reach > 1e-7:
        grid = np.clip(beta + reach * _SEARCH, 0, 1)[None]
        low, high = np.minimum(grid, 0.5), np.maximum(grid, 0.5)
        logs = np.where(grid <= 0.5, under_second.cumulants(low), under_first.cumulants(high - 1))[0]
        logs += log_second + grid[0] * (log_first - log_second)
        middle = len(_SEARCH) // 2
        best = int(logs.argmin()) if logs.min() < logs[middle] else middle
        levels += [logs[middle], logs[best]]
        beta, reach = float(grid[0, best]), reach / 16
    return Bounds(float(np.exp(levels[0])), float(np.exp(min(levels))), beta)
