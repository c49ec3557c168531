"""The Chernoff and Bhattacharyya bounds: P(error) ≤ P(ω₁)^β P(ω₂)^(1−β) ∫ p(x|ω₁)^β p(x|ω₂)^(1−β) dx."""

from itertools import combinations
from typing import NamedTuple

import numpy as np

from gdengine.cancellation import check_cancelled
from gdengine.classifier import Classifier
from gdengine.error.pair import ratio_forms

_BETA_TOLERANCE = 1e-7


class Bounds(NamedTuple):
    """Upper bounds on the least probability of error."""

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
    from scipy.optimize import minimize_scalar

    check_cancelled()
    under_first, under_second = ratio_forms(classifier.gaussians[first], classifier.gaussians[second])
    log_first, log_second = np.log(classifier.priors[[first, second]]).tolist()

    def log_bound(beta: float) -> float:
        # The integral is E[exp(βL)] under ω₂, and E[exp((β − 1)L)] under ω₁. Each is accurate on its half of [0, 1].
        form, power = (under_second, beta) if beta <= 0.5 else (under_first, beta - 1)
        return float(form.cumulants(np.array([[power]])).item()) + log_second + beta * (log_first - log_second)

    # The logarithm is convex, so there is one minimum. The search never tries the ends, and ½ takes a tie.
    found = minimize_scalar(log_bound, bounds=(0, 1), method="bounded", options={"xatol": _BETA_TOLERANCE})
    logs = {beta: log_bound(beta) for beta in (0.5, 0.0, 1.0)} | {float(found.x): float(found.fun)}
    best = min(logs, key=logs.__getitem__)
    return Bounds(float(np.exp(logs[0.5])), float(np.exp(logs[best])), best)
