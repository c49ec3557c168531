"""Judging covariance models by the mistakes that they make on points which they were not estimated from."""

from collections.abc import Iterator, Sequence

import numpy as np

from gdengine.cancellation import check_cancelled
from gdengine.classifier import Classifier
from gdengine.core.points import Sample
from gdengine.core.ties import first_of, tied_for_largest
from gdengine.core.types import Floats, Indices, frozen
from gdengine.estimation.covariance import CovarianceModel
from gdengine.estimation.matrices import Estimation
from gdengine.estimation.wide import WideScores

FOLDS = 5
# A large table is judged on a seeded subset of its rows, in proportion to the classes.
MOST_JUDGED, _MOST_LEARNT = 4_000, 40_000
_FEWEST_LEARNT = 1_000  # A class keeps this many rows if it has them, or a rare class would look rarer than it is.
_NEVER_JUDGED = -1


def cross_validated_mistakes(estimation: Estimation, models: Sequence[CovarianceModel]) -> tuple[Indices, int]:
    """Each model's mistakes in a seeded, stratified cross-validation, and how many points were judged.

    The priors follow the counts, so the result depends on the points alone.
    """
    generator = np.random.default_rng(0)
    classes = [_dealt(sample, estimation.total, generator) for sample in estimation.samples]
    priors, mistakes, judged = estimation.counts / estimation.total, np.zeros(len(models), dtype=np.intp), 0
    for fold in range(FOLDS):
        rest = Estimation([Sample(frozen(values[folds != fold])) for values, folds in classes], estimation.estimator)
        left_out = [values[folds == fold] for values, folds in classes]
        points, labels = np.vstack(left_out), np.repeat(np.arange(len(classes)), list(map(len, left_out)))
        if not len(points):
            continue
        judged += len(points)
        mistakes += [np.count_nonzero(decisions != labels) for decisions in _decisions(rest, models, priors, points)]
    return mistakes, judged


def _decisions(
    estimation: Estimation, models: Sequence[CovarianceModel], priors: Floats, points: Floats
) -> Iterator[Indices]:
    """(n,): each model's decisions about the points (n, d)."""
    wide = WideScores(estimation, points) if estimation.total < estimation.rank else None
    for model in models:
        check_cancelled()
        if wide:
            yield first_of(tied_for_largest(wide.log_densities(model) + np.log(priors)[:, None]))
        else:
            yield Classifier([each.gaussian for each in model.estimate(estimation)], priors).decide(points)


def _dealt(sample: Sample, total: int, generator: np.random.Generator) -> tuple[Floats, Indices]:
    """A class's rows in random order, and the fold in which each is judged. A lone point is never left out."""
    share = sample.count / total
    learnt = min(sample.count, max(round(share * _MOST_LEARNT), _FEWEST_LEARNT))
    folds = np.arange(learnt) % FOLDS
    folds[int(np.ceil(share * MOST_JUDGED)) if learnt > 1 else 0 :] = _NEVER_JUDGED
    return sample.values[generator.choice(sample.count, learnt, replace=False)], folds
