"""Leave-one-out: each point is judged by the estimates made without it."""

import numpy as np

from gdengine.basics import Indices, frozen
from gdengine.cancellation import check_cancelled
from gdengine.classifier import Classifier
from gdengine.covariance import CovarianceModel
from gdengine.error.rank_one import RankOneUpdate
from gdengine.estimation import Estimation
from gdengine.points import Sample

_BLOCK = 1 << 15  # numbers handled at a time, so that the work stays in the processor's cache
_FEWEST_ROWS = 1024


def leave_one_out_confusion(estimation: Estimation, model: CovarianceModel, rule: Classifier) -> Indices:
    """(c, c + 1): at [k, i], how many points of class k are given to class i. The last column is for rejecting.

    The model, and the rule's priors and losses, stay. Every class must have at least two points.
    """
    columns = len(rule) + 1
    decisions = (_decisions(estimation, model, rule, k) for k in range(len(rule)))
    return np.array([np.bincount(each % columns, minlength=columns) for each in decisions])


def _decisions(estimation: Estimation, model: CovarianceModel, rule: Classifier, k: int) -> Indices:
    """(nₖ,): the decision about each point of class k. It is refitted for unless the model has a shortcut."""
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
    for row in np.flatnonzero(fragile | ~sure):
        check_cancelled()
        point = sample.values[row]
        rest = Sample(frozen(np.delete(sample.values, row, axis=0))) if fragile[row] else sample.without(point)
        (decisions[row],) = refitted(rule, model, estimation.with_sample(k, rest)).decide(point[None])
    return decisions


def refitted(rule: Classifier, model: CovarianceModel, estimation: Estimation) -> Classifier:
    """The rule's priors and losses, with the model's Gaussians from another estimation."""
    gaussians = [each.gaussian for each in model.estimate(estimation)]
    return Classifier(gaussians, rule.priors, rule.losses, rule.reject, estimation.mean_roundings)
