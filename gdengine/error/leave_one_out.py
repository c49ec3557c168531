"""Leave-one-out: each point is judged by the estimates made without it."""

from collections.abc import Mapping
from functools import lru_cache

import numpy as np

from gdengine.cancellation import check_cancelled
from gdengine.classifier import Classifier
from gdengine.core.points import Sample
from gdengine.core.types import Case, Estimator, Indices, frozen
from gdengine.error.rank_one import RankOneUpdate
from gdengine.estimation.auto import select_by_bic
from gdengine.estimation.covariance import CovarianceModel
from gdengine.estimation.matrices import Estimation

_BLOCK = 1 << 15  # numbers handled at a time, so that the work stays in the processor's cache
_FEWEST_ROWS = 1024
# With more points, keeping the case that BIC chose hardly changes the error (docs/measurements.md).
MOST_POINTS_TO_SELECT_AGAIN = 60

Place = tuple[int, int]  # of a point: its class's position, and its row


def leave_one_out_confusion(
    estimation: Estimation,
    model: CovarianceModel,
    rule: Classifier,
    other_models: Mapping[Place, CovarianceModel] | None = None,
) -> Indices:
    """(c, c + 1): at [k, i], how many points of class k are given to class i. The last column is for rejecting.

    The rule's priors and losses stay, and so does the model, but for the points that have one in `other_models`.
    Every class must have at least two points.
    """
    columns = len(rule) + 1
    decisions = [_decisions(estimation, model, rule, k) for k in range(len(rule))]
    for (k, row), other in (other_models or {}).items():
        point = estimation.samples[k].values[row]
        (decisions[k][row],) = refitted(rule, other, _without(estimation, k, row)).decide(point[None])
    return np.array([np.bincount(each % columns, minlength=columns) for each in decisions])


@lru_cache(maxsize=2)  # A drag of the priors must not select again.
def cases_without_each(samples: tuple[Sample, ...], estimator: Estimator) -> dict[Place, Case]:
    """The case that BIC chooses without each of the points."""
    estimation = Estimation(samples, estimator)
    places = [(k, row) for k, sample in enumerate(samples) for row in range(sample.count)]
    return {place: select_by_bic(_without(estimation, *place)).case for place in places}


def _without(estimation: Estimation, k: int, row: int) -> Estimation:
    return estimation.with_sample(k, Sample(frozen(np.delete(estimation.samples[k].values, row, axis=0))))


def _decisions(estimation: Estimation, model: CovarianceModel, rule: Classifier, k: int) -> Indices:
    """(nₖ,): the decision about each point of class k. Each needs a refit unless the model has a shortcut."""
    sample, shortcut = estimation.samples[k], RankOneUpdate.of(estimation, model, rule, k)
    decisions = np.empty(sample.count, dtype=np.intp)
    sure, fragile = np.zeros(sample.count, dtype=bool), np.ones(sample.count, dtype=bool)
    if shortcut:
        step = max(_BLOCK // len(sample.mean), _FEWEST_ROWS)
        for start in range(0, sample.count, step):
            check_cancelled()
            rows = slice(start, start + step)
            offsets = np.subtract(sample.values[rows].T, sample.mean[:, None], order="C")
            offsets -= sample.mean_rounding[:, None]
            decisions[rows], sure[rows] = shortcut.decisions(offsets)
            fragile[rows] = shortcut.fragile(offsets)
    for row in np.flatnonzero(fragile | ~sure).tolist():
        check_cancelled()
        point = sample.values[row]
        rest = _without(estimation, k, row) if fragile[row] else estimation.with_sample(k, sample.without(point))
        (decisions[row],) = refitted(rule, model, rest).decide(point[None])
    return decisions


def refitted(rule: Classifier, model: CovarianceModel, estimation: Estimation) -> Classifier:
    """The rule's priors and losses, with the model's Gaussians from another estimation."""
    gaussians = [each.gaussian for each in model.estimate(estimation)]
    return Classifier(gaussians, rule.priors, rule.losses, rule.reject, estimation.mean_roundings)
