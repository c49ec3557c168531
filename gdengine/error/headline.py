"""Which error comes first: the one that rests on the best knowledge of where points really come from.

The exact error of estimated Gaussians is never that one. It takes the estimates for the truth, so it flatters
them and can rank two models backwards.
"""

from dataclasses import dataclass
from typing import Literal

import numpy as np

from gdengine.analysis import Analysis
from gdengine.basics import Floats
from gdengine.classifier import Classifier
from gdengine.error.confusion import Confusion
from gdengine.error.counts import Counts
from gdengine.error.summary import errors_of, expected_loss

Basis = Literal[
    "given",  # computed from the given Gaussians
    "truth",  # computed from the true Gaussians, from which the points were drawn
    "training",  # counted on the points from which the Gaussians were estimated
]

_NEGLIGIBLE = 1e-4  # a decision less probable than this under every class is as good as never made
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
    uncertainty: float = 0.0  # of `error`, where it is computed by sampling
    counts: Counts | None = None  # where it is counted

    @property
    def never_decided(self) -> list[int]:
        """The classes to which no point is given or, if computed, next to no probability."""
        likeliest = self.confusion[:, :-1].max(axis=0)
        return np.flatnonzero(likeliest <= (0 if self.counts else _NEGLIGIBLE)).tolist()


def basis_of(analysis: Analysis) -> Basis:
    """What the first figure rests on. This computes no error."""
    if analysis.is_given:
        return "given"
    return "truth" if analysis.truth else "training"


def headline_of(analysis: Analysis) -> Headline | None:
    """The first figure, or None with fewer than two classes. It computes no other error."""
    errors, basis = errors_of(analysis), basis_of(analysis)
    if basis == "training":
        return _counted(basis, errors.counts) if errors.counts else None
    computed = errors.under_model if basis == "given" else errors.under_truth
    return _computed(basis, computed, analysis.classifier) if computed else None


def _counted(basis: Basis, counts: Counts) -> Headline:
    shares = counts.confusion / np.maximum(counts.confusion.sum(axis=1, keepdims=True), 1)
    error, rejected = counts.wrong / counts.total, counts.rejected / counts.total
    return Headline(basis, error, rejected, counts.mean_loss, shares, counts=counts)


def _computed(basis: Basis, computed: Confusion, rule: Classifier) -> Headline:
    rejected = float(rule.priors @ computed.matrix[:, -1])
    return Headline(
        basis, computed.error, rejected, expected_loss(rule, computed), computed.matrix, computed.uncertainty
    )


def headline_is_quick(analysis: Analysis) -> bool:
    """Whether `headline_of` takes so small a part of a frame that it can follow a drag."""
    if basis_of(analysis) != "training":
        return _integrals_are_quick(analysis)
    return _point_count(analysis) * len(analysis.active) * analysis.problem.dimension <= _QUICK_COUNT


def errors_are_quick(analysis: Analysis) -> bool:
    """The same for everything in `errors_of`."""
    return len(analysis.active) < 2 or (_integrals_are_quick(analysis) and _point_count(analysis) < _QUICK_POINTS)


def _integrals_are_quick(analysis: Analysis) -> bool:
    if len(analysis.active) < 2:
        return True
    return len(analysis.active) == 2 and analysis.problem.dimension < 3 and analysis.classifier.shifts is not None


def _point_count(analysis: Analysis) -> int:
    return sum(sample.count for sample in analysis.samples)
