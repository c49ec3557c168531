"""A rule's decisions about labelled points, counted, and a test of the counts against computed probabilities."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from gdengine.classifier import DecisionRule
from gdengine.core.points import Sample
from gdengine.core.types import Floats, Indices
from gdengine.error.confusion import Confusion, class_errors

SIGNIFICANCE = 0.01  # At most this share of the samples that do follow the Gaussians is taken for a misfit.


@dataclass(frozen=True, eq=False)
class Counts:
    """How one rule decides about some labelled points."""

    # (c, c + 1): the points of class k given to class i at [k, i]; the last column is for rejecting.
    # Test rows of classes that the rule does not know add further rows.
    confusion: Indices
    mean_loss: float  # over the points, under the rule's own losses

    @property
    def total(self) -> int:
        """N, the number of points."""
        return int(self.confusion.sum())

    @property
    def rejected(self) -> int:
        """The points about which the rule does not decide."""
        return int(self.confusion[:, -1].sum())

    @property
    def wrong(self) -> int:
        """The points given to another class. A rejected point is not among them."""
        return self.total - self.rejected - int(self.confusion[:, :-1].trace())

    @property
    def error(self) -> float:
        """The share of the points that is wrong."""
        return self.wrong / self.total


@dataclass(frozen=True)
class Misfit:
    """Counted mistakes that chance cannot reconcile with the Gaussians in use."""

    counted: float  # the share of the points that is wrong
    expected: float  # the share that the Gaussians predict for classes of these sizes
    p_value: float


def confusion_table(truths: Indices, decisions: Indices, rows: int, classes: int) -> Indices:
    """(rows, classes + 1): how often each truth meets each decision. Both are (n,)."""
    options = classes + 1  # REJECT, which is −1, wraps round to the last option.
    return np.bincount(truths * options + decisions % options, minlength=rows * options).reshape(rows, options)


def counts_of(confusion: Indices, rule: DecisionRule) -> Counts:
    """The counts (c, c + 1) of at least one point, with their mean loss under the rule."""
    costs = rule.costs
    return Counts(confusion, float((costs * confusion[:, : costs.shape[1]]).sum() / confusion.sum()))


def count_decisions(rule: DecisionRule, samples: Sequence[Sample]) -> Counts:
    """The rule's decisions about `samples`, one for each of its classes. They hold at least one point in all."""
    c, decisions = len(rule), rule.decide(np.concatenate([sample.values for sample in samples]))
    truths = np.repeat(np.arange(c), [sample.count for sample in samples])
    return counts_of(confusion_table(truths, decisions, c, c), rule)


def misfit_of(counts: Counts, computed: Confusion, priors: Floats) -> Misfit | None:
    """A two-sided binomial test of the mistakes counted against those that `computed` predicts; None if they agree.

    The classes err at different rates. One binomial at their mean rate has the heavier tails (Hoeffding, 1956),
    so the test is conservative.
    """
    from scipy.special import bdtr, bdtrc

    shares = counts.confusion.sum(axis=1) / counts.total
    expected = float(shares @ class_errors(computed.matrix))
    margin = computed.uncertainty * float((shares / priors).max())  # A sampled error is weighted by the priors.
    as_few = bdtr(counts.wrong, counts.total, np.clip(expected - margin, 0, 1))
    as_many = bdtrc(counts.wrong - 1, counts.total, np.clip(expected + margin, 0, 1))
    p_value = 2 * float(min(as_few, as_many))
    return Misfit(counts.error, expected, p_value) if p_value < SIGNIFICANCE else None
