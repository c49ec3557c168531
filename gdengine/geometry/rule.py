"""A classifier's decision, recast as comparisons between pairs of classes."""

from functools import cache
from itertools import combinations
from typing import Any

import numpy as np
from numpy.typing import NDArray

from gdengine.basics import REJECT, Floats, Indices
from gdengine.classifier import Classifier

_TWINS = 1e-9  # classes that agree this closely differ only by rounding


@cache
def subsets(count: int, size: int) -> Indices:
    """All increasing choices of `size` numbers below `count`, a column each."""
    return np.array(list(combinations(range(count), size)), dtype=np.intp).reshape(-1, size).T.copy()


@cache
def pair_numbers(count: int) -> Indices:
    """The position of {i, j} among `subsets(count, 2)`, at [i, j]."""
    numbers = np.zeros((count, count), dtype=np.intp)
    numbers[tuple(subsets(count, 2))] = np.arange(count * (count - 1) // 2)
    return numbers + numbers.T


class Rule:
    """The *options* are the decisions worth considering; `labels` names each, and on a tie the first wins.

    Comparison p is the quadratic g[first[p]] − g[second[p]] + a constant. If `costs` is None there is one for
    each of `subsets(options, 2)`, not negative where the earlier option beats the later. Otherwise there is
    one for every ordered pair of classes, and `costs[k, option]` weighs their posteriors.
    """

    def __init__(self, classifier: Classifier) -> None:
        count = len(classifier)
        self.means, self.whiteners, self.peaks = classifier.means, classifier.whiteners, classifier.peaks
        self.first, self.second = subsets(count, 2)
        self._merge_twins()
        self.labels: Indices = np.arange(count)
        self.costs: Floats | None = None
        if classifier.shifts is None:
            self._weigh(classifier)
        else:
            self.biases: Floats = classifier.shifts[self.first] - classifier.shifts[self.second]

    def forms(self, frames: NDArray[Any]) -> NDArray[Any]:
        """Each comparison as pᵀFp, p = (1, t…), at x = origin + Σ t·axis; F is not symmetric.

        `frames` is (d, 1 + axes, m): m origins, each followed by its axes. The result is (p, 1 + axes, 1 + axes, m).
        """
        centred = frames[None].repeat(len(self.means), axis=0)
        centred[:, :, 0] -= self.means[:, :, None]
        z = np.einsum("ckd,cdam->ckam", self.whiteners, centred)
        one, other = z[self.first], z[self.second]
        # As a product of difference and sum, so that equal matrices cancel exactly.
        forms: NDArray[Any] = np.einsum("pkam,pkbm->pabm", other - one, 0.5 * (other + one))
        peaks = self.peaks.astype(frames.dtype)
        forms[:, 0, 0] += (peaks[self.first] - peaks[self.second] + self.biases)[:, None]
        return forms

    def _merge_twins(self) -> None:
        apart = self.whiteners[self.first] @ (self.means[self.first] - self.means[self.second])[:, :, None]
        for pair in (np.abs(apart).sum(axis=(1, 2)) <= _TWINS).nonzero()[0]:
            kept, twin = self.first[pair], self.second[pair]
            scales = np.abs(self.whiteners[kept]).max(axis=0, initial=0)
            if (np.abs(self.whiteners[kept] - self.whiteners[twin]) <= _TWINS * scales).all():
                self.means, self.whiteners, self.peaks = self.means.copy(), self.whiteners.copy(), self.peaks.copy()
                self.means[twin], self.whiteners[twin] = self.means[kept], self.whiteners[kept]
                if abs(self.peaks[kept] - self.peaks[twin]) <= _TWINS:
                    self.peaks[twin] = self.peaks[kept]

    def _weigh(self, classifier: Classifier) -> None:
        count, costs = len(classifier), classifier.losses
        if classifier.reject is not None and _worth_rejecting(costs, classifier.reject):
            costs = np.column_stack([costs, np.full(count, classifier.reject)])
            self.labels = np.append(self.labels, REJECT)
        no_worse = (costs[:, :, None] <= costs[:, None, :]).all(axis=0)
        order = np.arange(len(self.labels))
        useful = ~(no_worse & (~no_worse.T | (order[:, None] < order))).any(axis=0)
        costs, self.labels = costs[:, useful], self.labels[useful]
        earlier, later = subsets(len(self.labels), 2)
        savings = costs[:, later] - costs[:, earlier]
        if np.count_nonzero(savings) == 2 * len(earlier):
            # One class speaks for each side of every comparison, so logarithms make it a quadratic.
            self.first, self.second = savings.argmax(axis=0), savings.argmin(axis=0)
            self.biases = np.log(savings.max(axis=0)) - np.log(-savings.min(axis=0))
        else:
            self.first, self.second = np.divmod(np.arange(count * count), count)
            self.costs, self.biases = costs, np.zeros(count * count)


def _worth_rejecting(losses: Floats, reject: float) -> bool:
    """False when even a blind guess costs no more, whatever the truth."""
    return bool((losses.sum(axis=1) > reject * len(losses)).any())
