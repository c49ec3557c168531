"""Which error comes first: the one that rests on the best knowledge of where points really come from.

The exact error of estimated Gaussians is never that one. It takes the estimates for the truth, so it is too
low and can rank two models backwards.
"""

from dataclasses import dataclass
from typing import Literal

import numpy as np

from gdengine.classifier import Classifier
from gdengine.core.types import Floats, weakly_cached
from gdengine.error.confusion import Confusion, confusion_of
from gdengine.error.counts import Counts
from gdengine.error.folds import Folds
from gdengine.error.summary import errors_of, expected_loss
from gdengine.problem.analysis import Analysis

Basis = Literal[
    "given",  # computed from the given Gaussians
    "truth",  # computed from the true Gaussians, from which the points were drawn
    "test",  # counted on rows that were not learnt from
    "training",  # counted on the points from which the Gaussians were estimated
]

_NEGLIGIBLE = 1e-4  # A decision less probable than this under every class counts as never made.
_MOST_FEATURES_ALONE = 3  # In more features, a count on the training points says too little by itself.
_QUICK_COUNT = 250_000  # points × classes × features that are decided in a small part of a frame
_QUICK_POINTS = 500  # the same for leaving each point out


@dataclass(frozen=True, eq=False)
class Headline:
    """How the rule in force, with its losses and reject option, fares. Classes are positions in `analysis.members`."""

    basis: Basis
    error: float  # the probability of a wrong decision, or the share of the points. A rejection is not one
    rejected: float
    loss: float  # expected, or the mean over the points
    confusion: Floats  # (c, c + 1): each true class's share for each decision; the last column is for rejecting
    never_decided: list[int]  # the classes to which no point is given or, if computed, next to no probability
    uncertainty: float = 0.0  # of `error`, where it is computed by sampling
    counts: Counts | None = None  # where it is counted


def basis_of(analysis: Analysis) -> Basis:
    """What the headline error rests on. This computes no error."""
    if analysis.is_given:
        return "given"
    if analysis.truth:
        return "truth"
    test = errors_of(analysis).test if analysis.problem.test else None
    return "test" if test and test.judged.any() else "training"


@weakly_cached
def headline_of(analysis: Analysis) -> Headline | None:
    """The headline error, or None with fewer than two classes. It computes no other error."""
    errors, basis = errors_of(analysis), basis_of(analysis)
    if basis == "training":
        return _counted(basis, errors.counts) if errors.counts else None
    if basis == "test":
        assert errors.test and errors.test.counts and errors.counts
        return _counted(basis, errors.test.counts, errors.counts)
    computed = errors.under_model if basis == "given" else errors.under_truth
    return _computed(basis, computed, analysis.classifier) if computed else None


def rough_headline_of(analysis: Analysis) -> Headline | None:
    """A computed headline within a frame or two, with a larger uncertainty. None where the error is counted.

    Examples
    --------
    >>> from gdengine import given
    >>> round(rough_headline_of(given([[0], [2]], [[[1]], [[1]]]).analysis).error, 3)
    0.159
    """
    if len(analysis.active) < 2 or not (analysis.is_given or analysis.truth):
        return None
    rule, truths = analysis.classifier, analysis.truth.gaussians if analysis.truth else None
    return _computed(basis_of(analysis), confusion_of(rule, truths, rough=True), rule)


def _counted(basis: Basis, counts: Counts, *others: Counts) -> Headline:
    """The headline of `counts`. A class with a point in one of the `others` is decided, and may just lack test rows."""
    shares = counts.confusion / np.maximum(counts.confusion.sum(axis=1, keepdims=True), 1)
    decided = np.vstack([each.confusion[:, :-1] for each in (counts, *others)]).any(axis=0)
    never = np.flatnonzero(~decided).tolist()
    return Headline(basis, counts.error, counts.rejected / counts.total, counts.mean_loss, shares, never, counts=counts)


def _computed(basis: Basis, computed: Confusion, rule: Classifier) -> Headline:
    rejected = float(rule.priors @ computed.matrix[:, -1])
    never = np.flatnonzero(computed.matrix[:, :-1].max(axis=0) <= _NEGLIGIBLE).tolist()
    loss = expected_loss(rule, computed)
    return Headline(basis, computed.error, rejected, loss, computed.matrix, never, computed.uncertainty)


def needs_left_out(analysis: Analysis) -> bool:
    """Whether the headline needs the left-out count beside it: learnt features, or many, can part even pure noise."""
    problem = analysis.problem
    can_overfit = problem.projection.learnt or problem.dimension > _MOST_FEATURES_ALONE
    return can_overfit and len(analysis.active) > 1 and basis_of(analysis) == "training"


def first_line_is_quick(analysis: Analysis) -> bool:
    """Whether `headline_of`, and the count if left out where it is needed, are quick enough to follow a drag."""
    return headline_is_quick(analysis) and not needs_left_out(analysis)


def headline_is_quick(analysis: Analysis) -> bool:
    """Whether `headline_of` takes so little of a frame as to follow a drag."""
    if analysis.is_given or analysis.truth:
        return _integrals_are_quick(analysis)
    return _point_count(analysis) * len(analysis.active) * analysis.problem.dimension <= _QUICK_COUNT


def errors_are_quick(analysis: Analysis) -> bool:
    """Whether everything in `errors_of` is quick enough to follow a drag."""
    if len(analysis.active) < 2:
        return True
    return _integrals_are_quick(analysis) and left_out_is_quick(analysis)


def left_out_is_quick(analysis: Analysis) -> bool:
    """Whether the counts on points that are left out are quick enough to follow a drag."""
    has_folds = not analysis.is_given and Folds(analysis).count > 0
    return not has_folds and _point_count(analysis) < _QUICK_POINTS


def _integrals_are_quick(analysis: Analysis) -> bool:
    if len(analysis.active) < 2:
        return True
    return len(analysis.active) == 2 and analysis.problem.dimension < 3 and analysis.classifier.shifts is not None


def _point_count(analysis: Analysis) -> int:
    return sum(sample.count for sample in analysis.samples) + len(analysis.problem.test or ())
