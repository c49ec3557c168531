"""A decision rule, recast as comparisons between pairs of classes."""

from functools import cache
from itertools import combinations
from typing import Any

import numpy as np
from numpy.typing import NDArray

from gdengine.classifier import DecisionRule
from gdengine.core.types import REJECT, Floats, Indices
from gdengine.scores import QuadraticScores


@cache
def subsets(count: int, size: int) -> Indices:
    """(size, n): all increasing choices of `size` numbers below `count`, a column each."""
    return np.array(list(combinations(range(count), size)), dtype=np.intp).reshape(-1, size).T.copy()


@cache
def pair_numbers(count: int) -> Indices:
    """(count, count): the position of {i, j} among `subsets(count, 2)`, at [i, j]."""
    numbers = np.zeros((count, count), dtype=np.intp)
    numbers[tuple(subsets(count, 2))] = np.arange(count * (count - 1) // 2)
    return numbers + numbers.T


class Comparisons:
    """The *options* are the decisions worth considering, and `labels` gives each one's class, or REJECT.

    Comparison p is the quadratic g[first[p]] − g[second[p]] + biases[p]. If `costs` is None there is one for
    each of `subsets(options, 2)`, not negative where the earlier option beats the later. Otherwise there is
    one for every ordered pair of classes, and `costs[k, option]` weighs their posteriors.
    Scores that are not quadratic have only `labels` and `costs`.
    """

    def __init__(self, rule: DecisionRule) -> None:
        self.first, self.second = subsets(len(rule), 2)
        self.labels: Indices = np.arange(len(rule))
        self.costs: Floats | None = None
        if not isinstance(rule.scores, QuadraticScores):
            self.labels, self.costs = np.append(self.labels, REJECT)[: rule.costs.shape[1]], rule.costs
            return
        self.scores = rule.scores.with_twins_merged()
        if rule.shifts is None:
            self._compare_risks(rule)
        else:
            self.biases: Floats = rule.shifts[self.first] - rule.shifts[self.second]

    def forms(self, frames: NDArray[Any]) -> NDArray[Any]:
        """Each comparison as a quadratic form, with the shapes of `QuadraticScores.differences`."""
        forms = self.scores.differences(self.first, self.second, frames)
        forms[:, 0, 0] += self.biases[:, None]
        return forms

    def _compare_risks(self, rule: DecisionRule) -> None:
        count, costs = len(rule), rule.losses
        if rule.reject is not None and _worth_rejecting(costs, rule.reject):
            costs, self.labels = rule.costs, np.append(self.labels, REJECT)
        # An option is dropped if another never costs more, and either sometimes costs less or comes first.
        no_worse = (costs[:, :, None] <= costs[:, None, :]).all(axis=0)
        order = np.arange(len(self.labels))
        useful = ~(no_worse & (~no_worse.T | (order[:, None] < order))).any(axis=0)
        costs, self.labels = costs[:, useful], self.labels[useful]
        earlier, later = subsets(len(self.labels), 2)
        savings = costs[:, later] - costs[:, earlier]
        if np.count_nonzero(savings) == 2 * len(earlier):
            # Any two options differ in cost for just two classes, whose log odds, a quadratic, then decide.
            self.first, self.second = savings.argmax(axis=0), savings.argmin(axis=0)
            self.biases = np.log(savings.max(axis=0)) - np.log(-savings.min(axis=0))
        else:
            self.first, self.second = np.divmod(np.arange(count * count), count)
            self.costs, self.biases = costs, np.zeros(count * count)


def _worth_rejecting(losses: Floats, reject: float) -> bool:
    """Whether rejecting can be best. It cannot if a random guess costs no more, whatever the truth."""
    return bool((losses.sum(axis=1) > reject * len(losses)).any())
