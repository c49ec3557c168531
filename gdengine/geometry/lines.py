"""Which decision is made where along straight lines, in any number of features."""

import math
from dataclasses import replace

import numpy as np
from numpy.typing import ArrayLike

from gdengine.classifier import DecisionRule
from gdengine.geometry.comparisons import Comparisons
from gdengine.geometry.risks import RiskLines
from gdengine.geometry.stretches import Stretches, quadratic_winners

__all__ = ["Stretches", "intervals", "winners_along"]

_SLIVER = 1e-10  # of the step along the line that changes a score by 1: shorter stretches are rounding


def winners_along(
    rule: DecisionRule, origins: ArrayLike, directions: ArrayLike, low: float = -math.inf, high: float = math.inf
) -> Stretches:
    """The decisions at origins + t·directions, both (m, d), for t from `low` to `high`.

    A label is a class's position or REJECT.
    """
    comparisons = Comparisons(rule)
    frames = np.stack([each.T for each in np.broadcast_arrays(origins, directions)], axis=1, dtype=np.float64)
    with np.errstate(all="ignore"):
        forms = comparisons.forms(frames).T
        a, b, c = forms[:, 1, 1], forms[:, 0, 1] + forms[:, 1, 0], forms[:, 0, 0]
        rates = np.maximum(comparisons.scores.rates(frames[:, 1]), 1e-100)
        sliver = _SLIVER * np.minimum(1 / rates, high - low)[:, None]
        if comparisons.costs is None:
            size = np.abs(a) + np.abs(b) + np.abs(c) + 1e-300
            found = quadratic_winners(len(comparisons.labels), a / size, b / size, c / size, low, high, sliver)
        else:
            found = RiskLines(comparisons.costs, a, b, c).winners(low, high, sliver)
    return replace(found, label=comparisons.labels[found.label])


def intervals(rule: DecisionRule, low: float = -math.inf, high: float = math.inf) -> list[tuple[float, float, int]]:
    """The regions of a rule in one feature, as (start, end, label) from left to right."""
    # The narrowest class needs the most digits, so positions are measured from it.
    narrowest = min(rule.scores.clouds, key=lambda cloud: cloud.deviations[0], default=None)
    origin = float((narrowest.mean if narrowest else rule.scores.origin)[0])
    found = winners_along(rule, [[origin]], [[1.0]], low - origin, high - origin)
    cuts = [low, *(found.start[1:] + origin).tolist(), high]
    return list(zip(cuts, cuts[1:], found.label.tolist(), strict=False))
