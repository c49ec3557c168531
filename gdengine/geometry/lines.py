"""Which decision is made where along straight lines, in any number of features."""

import math
from collections.abc import Callable
from dataclasses import replace
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from gdengine.classifier import DecisionRule
from gdengine.core.types import Indices, ProblemError
from gdengine.geometry.comparisons import Comparisons
from gdengine.geometry.risks import RiskLines
from gdengine.geometry.stretches import Stretches, quadratic_winners

_SLIVER = 1e-10  # A stretch under this share of the step that changes a score by 1 is rounding.
_SAMPLING, _DRAFT_SAMPLING = (4096, 40), (1024, 2)  # samples of a line and halvings, for scores that are not quadratic


def winners_along(
    rule: DecisionRule, origins: ArrayLike, directions: ArrayLike, low: float = -math.inf, high: float = math.inf
) -> Stretches:
    """The decisions of quadratic scores at origins + t·directions, both (m, d), for t from `low` to `high`.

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


def intervals(
    rule: DecisionRule, low: float = -math.inf, high: float = math.inf, draft: bool = False
) -> list[tuple[float, float, int]]:
    """The regions of a rule in one feature, as (start, end, label) from left to right.

    Scores that are not quadratic need a finite `low` and `high`, and their `draft` is accurate to about a pixel.

    Examples
    --------
    >>> from gdengine import given
    >>> intervals(given([[0], [2]], [[[1]], [[1]]]).analysis.classifier)
    [(-inf, 1.0, 0), (1.0, inf, 1)]
    """
    if not rule.is_quadratic:
        return _sampled_intervals(rule, low, high, *(_DRAFT_SAMPLING if draft else _SAMPLING))
    # The narrowest class needs the most digits, so positions are measured from it.
    narrowest = min(rule.scores.gaussians, key=lambda each: each.deviations[0], default=None)
    origin = float((narrowest.mean if narrowest else rule.scores.origin)[0])
    found = winners_along(rule, [[origin]], [[1.0]], low - origin, high - origin)
    cuts = [low, *(found.start[1:] + origin).tolist(), high]
    return list(zip(cuts, cuts[1:], found.label.tolist(), strict=False))


def _sampled_intervals(
    rule: DecisionRule, low: float, high: float, samples: int, halvings: int
) -> list[tuple[float, float, int]]:
    if not math.isfinite(high - low):
        raise ProblemError("view", "scores that are not quadratic need finite limits")
    places = np.linspace(low, high, samples)
    labels = rule.decide(places[:, None])
    changes = np.flatnonzero(np.diff(labels))
    found = bisected(lambda x: rule.decide(x[:, None]), labels[changes], places[changes], places[changes + 1], halvings)
    cuts = [low, *found.tolist(), high]
    return list(zip(cuts, cuts[1:], labels[[0, *(changes + 1)]].tolist(), strict=False))


def bisected(
    decide: Callable[[NDArray[Any]], Indices], labels: Indices, starts: NDArray[Any], ends: NDArray[Any], halvings: int
) -> NDArray[Any]:
    """Where the decisions, which are `labels` at `starts`, change on the way to `ends`. All are (n,)."""
    step = (ends - starts) / 2
    for _ in range(halvings if len(starts) else 0):
        starts = starts + step * (decide(starts + step) == labels)
        step = step / 2
    return np.asarray(starts + step)
