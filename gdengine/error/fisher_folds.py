"""Leave-one-out on Fisher's axes. They are learnt from the points, so they are found anew without those left out.

With the axes kept, 60 points of pure noise in 50 features would seem to be classified almost without a mistake.
"""

import numpy as np

from gdengine.basics import Floats, Indices, frozen
from gdengine.cancellation import check_cancelled
from gdengine.classifier import Classifier
from gdengine.covariance import CovarianceModel
from gdengine.error.counts import confusion_table
from gdengine.error.leave_one_out import refitted
from gdengine.estimation import Estimation
from gdengine.fisher import FisherMap
from gdengine.points import Sample
from gdengine.projection import FisherAxes

FOLDS = 10  # when finding the axes for each point would take too long
_MOST_POINTS = 500  # that are left out one by one, which takes about a millisecond each in a few features
_MOST_WORK = 30_000_000  # points × features³, likewise


def fold_count(points: int, features: int) -> int:
    """In how many parts the points are left out: one by one where that takes a second or so."""
    return points if points <= _MOST_POINTS and points * features**3 <= _MOST_WORK else min(points, FOLDS)


def refitted_confusion(whole: Estimation, dimension: int, model: CovarianceModel, rule: Classifier) -> Indices:
    """As `leave_one_out_confusion`, for the model on `dimension` axes of the features of `whole`."""
    count, c = fold_count(whole.total, len(whole.varying)), len(rule)
    # Dealing all classes round in one go spreads each over the folds, so none is ever left without points.
    generator = np.random.default_rng(0)
    starts = whole.counts.cumsum() - whole.counts
    folds = [(start + generator.permutation(n)) % count for start, n in zip(starts, whole.counts, strict=True)]
    wanted = FisherAxes(tuple(range(len(whole.varying))), dimension)
    confusion = np.zeros((c, c + 1), dtype=np.intp)
    for fold in range(count):
        check_cancelled()
        classes = [(sample, each == fold) for sample, each in zip(whole.samples, folds, strict=True)]
        kept = [Sample(frozen(sample.values[~out])) if out.any() else sample for sample, out in classes]
        axes = FisherMap.of_samples(kept, wanted)
        projected = Estimation([_projected(sample.values, axes) for sample in kept], whole.estimator)
        left_out = [sample.values[out] for sample, out in classes]
        truths = np.repeat(np.arange(c), [len(values) for values in left_out])
        decisions = refitted(rule, model, projected).decide(axes.project(np.vstack(left_out)))
        confusion += confusion_table(truths, decisions, c, c)
    return confusion


def _projected(values: Floats, axes: FisherMap) -> Sample:
    return Sample(frozen(axes.project(values)))
