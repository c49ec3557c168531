"""A rule's decisions about the test rows, and the count of its mistakes."""

import numpy as np
from numpy.typing import NDArray

from gdengine.classifier import DecisionRule
from gdengine.core.held_out import UNLABELLED
from gdengine.core.types import REJECT, Floats, Indices, Mask, lazy
from gdengine.error.counts import Counts, confusion_table
from gdengine.problem.analysis import Analysis

_MIXER = np.uint64(0x9E3779B97F4A7C15)  # an odd multiplier that spreads the bits (Fibonacci hashing)
SKIPPED = -2  # in place of a decision about a row that lacks a value


def _fingerprints(values: Floats) -> NDArray[np.uint64]:
    """A hash of each row, which is much quicker to sort than the row."""
    hashes = np.zeros(len(values), np.uint64)
    for column in values.T:
        hashes = (hashes ^ (column + 0.0).view(np.uint64)) * _MIXER  # Adding 0 turns −0 into 0.
        hashes ^= hashes >> np.uint64(32)
        hashes *= _MIXER
        hashes ^= hashes >> np.uint64(32)
    return hashes


class Judgement:
    """How a rule over an analysis's members decides about its test rows. Making one decides nothing yet.

    Every array has an entry for each of the n test rows, in their order, and names classes by their index in the
    problem. A row is judged when it has its values and a class whose prior is not 0. If that class has no training
    points, no decision can be right.

    labels    (n,): each row's class, or UNLABELLED
    judged    (n,): whether the row counts toward the error
    sample    the rows that lack no value, in the analysis's coordinates; `sample.rows` says which they are
    """

    def __init__(self, analysis: Analysis, rule: DecisionRule) -> None:
        problem = analysis.problem
        assert problem.test
        self._rule, self._active, self._problem = rule, analysis.active, problem
        self.sample = analysis.coordinates.sample(problem.test.points)
        self.labels = problem.test.labels
        left_out = [index for index in range(len(problem.classes)) if problem.is_left_out(index)]
        self.judged: Mask = np.zeros(len(self.labels), dtype=bool)
        self.judged[self.sample.rows] = ~np.isin(self.labels[self.sample.rows], [UNLABELLED, *left_out])

    @property
    def count(self) -> int:
        """The rows that get a decision."""
        return self.sample.count

    @property
    def skipped(self) -> int:
        """The rows that lack a value in a feature in use."""
        return self.sample.skipped

    @lazy
    def decisions(self) -> Indices:
        """(n,): a class, REJECT or SKIPPED."""
        decisions = np.full(len(self.labels), SKIPPED)
        decisions[self.sample.rows] = np.array([*self._active, REJECT])[self._positions]
        return decisions

    @lazy
    def posteriors(self) -> Floats:
        """(n, c): P(ωᵢ|x) for the classes of `analysis.active`; NaN in a skipped row."""
        posteriors = np.full((len(self.labels), len(self._rule)), np.nan)
        posteriors[self.sample.rows] = self._rule.posterior(self.sample.values)
        return posteriors

    @lazy
    def wrong(self) -> Mask:
        """(n,): the judged rows that go to another class. A rejected row is not among them."""
        return np.asarray(self.judged & (self.decisions != self.labels) & (self.decisions != REJECT))

    @lazy
    def repeats(self) -> int:
        """How many judged rows equal a training point of their class in every feature, and so are not new."""
        assert self._problem.test
        rows, count = _fingerprints(self._problem.test.points.values), 0
        for index in self._active:
            learnt = np.sort(_fingerprints(self._problem.classes[index].points.values))
            own = np.sort(rows[self.judged & (self.labels == index)])
            count += int(np.count_nonzero(np.searchsorted(learnt, own, "right") > np.searchsorted(learnt, own)))
        return count

    @lazy
    def unseen(self) -> tuple[int, ...]:
        """The classes that have judged rows but take no part."""
        present = np.flatnonzero(np.bincount(self.labels[self.judged])).tolist()
        return tuple(index for index in present if index not in self._active)

    @property
    def truths(self) -> tuple[int, ...]:
        """The class of each row of `counts.confusion`: those that take part, then the unseen ones."""
        return *self._active, *self.unseen

    @lazy
    def counts(self) -> Counts | None:
        """The counts of the judged rows; None without any."""
        if not self.judged.any():
            return None
        row_of_class = np.zeros(len(self._problem.classes), dtype=np.intp)
        row_of_class[list(self.truths)] = range(len(self.truths))
        decided = self._positions[self.judged[self.sample.rows]]
        table = confusion_table(row_of_class[self.labels[self.judged]], decided, len(self.truths), len(self._rule))
        return Counts(table, float((self._costs() * table).sum() / table.sum()))

    @property
    def error(self) -> float | None:
        """The share of the judged rows that is wrong; None without any."""
        return self.counts.error if self.counts else None

    @lazy
    def _positions(self) -> Indices:
        """The decisions about the complete rows, as the rule numbers them."""
        return self._rule.decide(self.sample.values)

    def _costs(self) -> Floats:
        """The loss in each cell of the confusion table."""
        problem = self._problem
        whole = 1 - np.eye(len(problem.classes)) if problem.losses is None else np.array(problem.losses)
        losses = whole[np.ix_(self.truths, self._active)]
        return np.column_stack([losses, np.full(len(losses), problem.reject or 0.0)])
