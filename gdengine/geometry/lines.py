"""Which decision is made where along straight lines, in any number of features."""

import math
from dataclasses import replace

import numpy as np
from numpy.typing import ArrayLike

from gdengine.classifier import Classifier
from gdengine.geometry.risks import RiskLines
from gdengine.geometry.rule import Rule
from gdengine.geometry.stretches import Stretches, quadratic_winners

__all__ = ["Stretches", "intervals", "winners_along"]

_SLIVER = 1e-10  # of the narrowest class's deviation along the line: shorter stretches are rounding


def winners_along(
    classifier: Classifier, origins: ArrayLike, directions: ArrayLike, low: float = -math.inf, high: float = math.inf
) -> Stretches:
    """The decisions at origins + t·directions, both (m, d), for t from `low` to `high`.

    A label is a class's position or REJECT.
    """
    rule = Rule(classifier)
    frames = np.stack([each.T for each in np.broadcast_arrays(origins, directions)], axis=1, dtype=np.float64)
    with np.errstate(all="ignore"):
        forms = rule.forms(frames).T
        a, b, c = forms[:, 1, 1], forms[:, 0, 1] + forms[:, 1, 0], forms[:, 0, 0]
        speeds = np.abs(rule.whiteners @ frames[:, 1]).max(axis=(0, 1), initial=1e-100)
        sliver = _SLIVER * np.minimum(1 / speeds, high - low)[:, None]
        if rule.costs is None:
            size = np.abs(a) + np.abs(b) + np.abs(c) + 1e-300
            found = quadratic_winners(len(rule.labels), a / size, b / size, c / size, low, high, sliver)
        else:
            found = RiskLines(rule.costs, a, b, c).winners(low, high, sliver)
    return replace(found, label=rule.labels[found.label])


def intervals(classifier: Classifier, low: float = -math.inf, high: float = math.inf) -> list[tuple[float, float, int]]:
    """The regions of a classifier of one feature, as (start, end, label) from left to right."""
    origin = float(classifier.means[np.abs(classifier.whiteners).sum(axis=(1, 2)).argmax(), 0])
    found = winners_along(classifier, [[origin]], [[1.0]], low - origin, high - origin)
    cuts = [low, *(found.start[1:] + origin).tolist(), high]
    return list(zip(cuts, cuts[1:], found.label.tolist(), strict=False))
