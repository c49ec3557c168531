"""Discriminants, posteriors, risks and decisions, for any scores and for Gaussians."""

from collections.abc import Callable, Sequence
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from gdengine.cancellation import check_cancelled
from gdengine.core.gaussian import Gaussian
from gdengine.core.ties import RiskTable, first_of, tied_for_largest, tied_with
from gdengine.core.types import REJECT, Floats, Indices, Mask, ProblemError, lazy
from gdengine.scores import FunctionScores, GaussianScores, QuadraticScores

_BLOCK = 1 << 16  # numbers handled at a time, so that the work stays in the processor's cache
_ONE_THREAD = 1 << 18  # BLAS shares a product of more multiplications among threads, which wait for a busy core.
_FEWEST_ROWS = 256  # rows in a block, however many classes and features there are


class DecisionRule:
    """The decision of least risk among c classes, numbered from 0, whose scores are their log posteriors.

    `losses[k, i]` is the loss of deciding i when the truth is k, by default 0 or 1, and `reject` the loss of not
    deciding. The first class takes a tie, by the rule of `gdengine.core.ties`; rejecting comes after every class.
    See Duda, Hart and Stork, sections 2.2 and 2.4.

    Examples
    --------
    >>> from gdengine.scores import PolynomialScores
    >>> scores = PolynomialScores(W=np.zeros((2, 1, 1)), w=[[-1], [1]], w0=[0, 0])
    >>> DecisionRule(scores, reject=0.2).decide([[-3], [0], [3]]).tolist()
    [0, -1, 1]
    """

    def __init__(
        self, scores: QuadraticScores | FunctionScores, losses: ArrayLike | None = None, reject: float | None = None
    ) -> None:
        self.scores = scores
        self.losses: Floats = 1 - np.eye(len(scores)) if losses is None else np.asarray(losses, dtype=np.float64)
        self.reject = reject
        self._has_losses = losses is not None

    def __len__(self) -> int:
        return len(self.losses)

    @property
    def dimension(self) -> int:
        """d, the number of features."""
        return len(self.scores.origin)

    @property
    def is_quadratic(self) -> bool:
        """Whether the scores are quadratic, so that boundaries can be solved for instead of sampled."""
        return isinstance(self.scores, QuadraticScores)

    @property
    def costs(self) -> Floats:
        """`losses`, with one more column for rejecting if that is an option: (c, c) or (c, c + 1)."""
        return self.losses if self.reject is None else np.column_stack([self.losses, np.full(len(self), self.reject)])

    @lazy
    def shifts(self) -> Floats | None:
        """(c,): constants sᵢ such that the largest gᵢ + sᵢ has the least risk, or None when there are none.

        They exist without a reject option when every wrong decision about a true class costs the same,
        and more than the right one. Quadratic scores then have quadrics for boundaries.
        """
        if self.reject is not None:
            return None
        if not self._has_losses or len(self) == 1:
            return np.zeros(len(self))
        regrets = self.losses - self.losses.diagonal()[:, None]
        wrong = regrets[~np.eye(len(self), dtype=bool)].reshape(len(self), -1)
        return np.log(wrong[:, 0]) if (wrong == wrong[:, :1]).all() and (wrong > 0).all() else None

    def discriminants(self, points: ArrayLike) -> Floats:
        """(n, d) → (n, c): the scores gᵢ."""
        return self._in_blocks(points, self.scores.values).T

    def log_odds(self, points: ArrayLike) -> Floats:
        """(n, d) → (n, c): gᵢ less the largest of them, accurate at any distance."""
        return self._in_blocks(points, self.scores.log_odds).T

    def posterior(self, points: ArrayLike) -> Floats:
        """(n, d) → (n, c): P(ωᵢ|x) = exp gᵢ / Σₖ exp gₖ."""
        return self._in_blocks(points, self._posterior).T

    def risks(self, points: ArrayLike) -> Floats:
        """(n, d) → (n, c): R(ωᵢ|x) = Σₖ λₖᵢ P(ωₖ|x)."""
        return self.posterior(points) @ self.losses

    def best_decisions(self, points: ArrayLike) -> Mask:
        """(n, d) → (n, columns of `costs`): the decisions of least risk, of which there are several on a tie."""
        return self._in_blocks(points, lambda offsets: self._best_decisions(self.scores.log_odds(offsets))).T

    def decide(self, points: ArrayLike) -> Indices:
        """(n, d) → (n,): the first class of least risk, or REJECT where rejecting beats every class."""
        return self._in_blocks(points, lambda offsets: self.decide_by(self.scores.log_odds(offsets)))

    def decide_by(self, log_odds: Floats) -> Indices:
        """(c, n) scores less their largest, a column for each point → (n,): the decisions, as `decide` makes them."""
        decisions = first_of(self._best_decisions(log_odds))
        if self.reject is not None:
            decisions[decisions == len(self)] = REJECT
        return decisions

    # Below, points are columns: `offsets` is (d, n), measured from the scores' origin, and results are (c, n).

    def _in_blocks(self, points: ArrayLike, compute: Callable[[Floats], NDArray[Any]]) -> NDArray[Any]:
        rows, origin = np.asarray(points, dtype=np.float64), self.scores.origin[:, None]
        if rows.ndim != 2 or rows.shape[1] != len(origin):
            raise ProblemError("shape", f"points must be an (n, {len(origin)}) array, not {rows.shape}")
        step = max(min(_BLOCK // (len(self) * len(origin)), _ONE_THREAD // len(origin) ** 2), _FEWEST_ROWS)

        def block(start: int) -> NDArray[Any]:
            check_cancelled()
            return compute(np.subtract(rows[start : start + step].T, origin, order="C"))

        first = block(0)
        if len(rows) <= step:
            return first
        result = np.empty((*first.shape[:-1], len(rows)), first.dtype)
        result[..., :step] = first
        for start in range(step, len(rows), step):
            result[..., start : start + step] = block(start)
        return result

    def _posterior(self, offsets: Floats) -> Floats:
        odds = self.scores.log_odds(offsets)
        np.exp(odds, out=odds)
        odds /= odds.sum(axis=0)
        return odds

    @lazy
    def _risk_table(self) -> RiskTable:
        return RiskTable(self.costs)

    def _best_decisions(self, log_odds: Floats) -> Mask:
        if self.shifts is None:
            return self._risk_table.tied_for_least(log_odds)
        if np.count_nonzero(self.shifts):
            return tied_for_largest(log_odds + self.shifts[:, None])
        return tied_with(log_odds, 0.0)


class Classifier(DecisionRule):
    """The Bayes rule for c Gaussians: gᵢ = −½ rᵢ² − (d/2) ln 2π − ½ ln|Σᵢ| + ln P(ωᵢ).

    `priors` is (c,), `means` (c, d), and `peaks` (c,) holds each gᵢ(μᵢ). Estimated means come with their
    `mean_roundings` (c, d), as in `Sample`.
    """

    scores: GaussianScores

    def __init__(
        self,
        gaussians: Sequence[Gaussian],
        priors: ArrayLike,
        losses: ArrayLike | None = None,
        reject: float | None = None,
        mean_roundings: Floats | float = 0.0,
    ) -> None:
        self.gaussians = tuple(gaussians)
        self.priors: Floats = np.asarray(priors, dtype=np.float64)
        self.means: Floats = np.array([each.mean for each in gaussians])
        self.whiteners: Floats = np.array([each.whitener for each in gaussians])
        self.peaks: Floats = np.array([each.log_peak for each in gaussians]) + np.log(self.priors)
        scores = GaussianScores(self.means, self.whiteners, self.peaks, self.gaussians, mean_roundings)
        super().__init__(scores, losses, reject)

    def marginal(self, features: tuple[int, ...]) -> "Classifier":
        """The Bayes rule for points of which only these features are known: the others are integrated out."""
        if features == tuple(range(self.dimension)):
            return self
        roundings = np.broadcast_to(self.scores.mean_roundings, self.means.shape)[:, features]
        gaussians = [each.marginal(features) for each in self.gaussians]
        return Classifier(gaussians, self.priors, self.losses if self._has_losses else None, self.reject, roundings)

    @lazy
    def minimum_error(self) -> "Classifier":
        """The same classes under the 0–1 loss, with no reject option."""
        if self.shifts is not None and not self.shifts.any():
            return self
        return Classifier(self.gaussians, self.priors, mean_roundings=self.scores.mean_roundings)
