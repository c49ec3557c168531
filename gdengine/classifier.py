"""Discriminants, posteriors, risks and decisions for known Gaussians."""

from collections.abc import Callable, Sequence
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from gdengine.basics import REJECT, Floats, Indices, ProblemError, lazy
from gdengine.gaussian import Gaussian

_BLOCK = 1 << 16  # numbers handled at a time, so that the work stays in the processor's cache
_FAR = 1e6  # past this −g, subtracting two discriminants would lose too many digits
_HORIZON = 1e150  # whitened distances are capped here, so that their squares stay finite


class Classifier:
    """The Bayes rule for c Gaussians. Classes are numbered from 0; on a tie the first wins.

    `losses[k, i]` is the loss of deciding i when the truth is k, and `reject` the loss of not deciding.
    """

    def __init__(
        self,
        gaussians: Sequence[Gaussian],
        priors: ArrayLike,
        losses: ArrayLike | None = None,
        reject: float | None = None,
    ) -> None:
        self.gaussians = tuple(gaussians)
        self.priors: Floats = np.asarray(priors, dtype=np.float64)
        self.losses: Floats = 1 - np.eye(len(gaussians)) if losses is None else np.asarray(losses, dtype=np.float64)
        self.reject = reject
        self.means: Floats = np.array([each.mean for each in gaussians])  # (c, d)
        self.whiteners: Floats = np.array([each.whitener for each in gaussians])  # (c, k, d)
        self.peaks: Floats = np.array([each.log_peak for each in gaussians]) + np.log(self.priors)  # gᵢ(μᵢ)

    def __len__(self) -> int:
        return len(self.gaussians)

    @property
    def dimension(self) -> int:
        return int(self.means.shape[1])

    @lazy
    def shifts(self) -> Floats | None:
        """Constants sᵢ such that the largest gᵢ + sᵢ has the least risk, or None when there are none.

        They exist without a reject option when every wrong decision about a true class costs the same,
        and more than the right one. Boundaries are then quadrics.
        """
        if self.reject is not None:
            return None
        if len(self) == 1:
            return np.zeros(1)
        regrets = self.losses - self.losses.diagonal()[:, None]
        wrong = regrets[~np.eye(len(self), dtype=bool)].reshape(len(self), -1)
        return np.log(wrong[:, 0]) if (wrong == wrong[:, :1]).all() and (wrong > 0).all() else None

    @lazy
    def minimum_error(self) -> "Classifier":
        """The same classes under the 0–1 loss, with no reject option."""
        return self if self.shifts is not None and not self.shifts.any() else Classifier(self.gaussians, self.priors)

    def discriminants(self, points: ArrayLike) -> Floats:
        """(n, d) → (n, c): gᵢ = −½ rᵢ² − (d/2) ln 2π − ½ ln|Σᵢ| + ln P(ωᵢ)."""
        return self._in_blocks(points, lambda offsets: self._discriminants(self._within_horizon(offsets))).T

    def log_odds(self, points: ArrayLike) -> Floats:
        """(n, d) → (n, c): gᵢ less the largest of them, accurate at any distance."""
        return self._in_blocks(points, self._log_odds).T

    def posterior(self, points: ArrayLike) -> Floats:
        """(n, d) → (n, c): P(ωᵢ|x)."""
        return self._in_blocks(points, self._posterior).T

    def risks(self, points: ArrayLike) -> Floats:
        """(n, d) → (n, c): R(ωᵢ|x) = Σₖ λₖᵢ P(ωₖ|x)."""
        return self.posterior(points) @ self.losses

    def decide(self, points: ArrayLike) -> Indices:
        """(n, d) → (n,): the class of least risk, or REJECT where rejecting costs strictly less."""
        return self._in_blocks(points, self._decide)

    # Below, points are columns: `offsets` is (d, n), measured from the first mean, and results are (c, n).

    def _in_blocks(self, points: ArrayLike, compute: Callable[[Floats], NDArray[Any]]) -> NDArray[Any]:
        rows = np.asarray(points, dtype=np.float64)
        if rows.ndim != 2 or rows.shape[1] != self.dimension:
            raise ProblemError("shape", f"points must be an (n, {self.dimension}) array, not {rows.shape}")
        step = max(_BLOCK // (len(self) * self.dimension), 256)
        origin = self.means[0][:, None]
        first = compute(np.subtract(rows[:step].T, origin, order="C"))
        if len(rows) <= step:
            return first
        result = np.empty((*first.shape[:-1], len(rows)), first.dtype)
        result[..., :step] = first
        for start in range(step, len(rows), step):
            result[..., start : start + step] = compute(np.subtract(rows[start : start + step].T, origin, order="C"))
        return result

    @lazy
    def _whitened_means(self) -> Floats:
        return self.whiteners @ (self.means - self.means[0])[:, :, None]

    @lazy
    def _reach(self) -> float:
        return _HORIZON / max(float(np.abs(self.whiteners).max(initial=0)), 1.0)

    def _within_horizon(self, offsets: Floats) -> Floats:
        if -self._reach <= offsets.min(initial=0) and offsets.max(initial=0) <= self._reach:
            return offsets
        if not np.isfinite(offsets).all():
            raise ProblemError("too_large", "points must hold finite numbers")
        return offsets * (self._reach / np.maximum(np.abs(offsets).max(axis=0), self._reach))

    def _discriminants(self, offsets: Floats) -> Floats:
        z = self.whiteners @ offsets
        z -= self._whitened_means
        scores: Floats = np.einsum("ckn,ckn->cn", z, z)
        scores *= -0.5
        scores += self.peaks[:, None]
        return scores

    def _log_odds(self, offsets: Floats) -> Floats:
        offsets = self._within_horizon(offsets)
        scores = self._discriminants(offsets)
        best = scores.max(axis=0)
        if best.min(initial=0) < -_FAR:
            leaders = np.where(best < -_FAR, scores.argmax(axis=0), -1)
            for leader in np.unique(leaders[leaders >= 0]):
                scores[:, leaders == leader] = self._against(leader, offsets[:, leaders == leader])
            best = scores.max(axis=0)
        scores -= best
        return scores

    def _against(self, leader: int, offsets: Floats) -> Floats:
        """gᵢ − g_leader by zᵢ² − z² = (zᵢ − z)(zᵢ + z), in which equal matrices cancel exactly."""
        scales, centres = self.whiteners, self._whitened_means
        minus = (scales - scales[leader]) @ offsets - (centres - centres[leader])
        plus = (scales + scales[leader]) @ offsets - (centres + centres[leader])
        return (self.peaks - self.peaks[leader])[:, None] - 0.5 * (minus * plus).sum(axis=1)

    def _posterior(self, offsets: Floats) -> Floats:
        odds = self._log_odds(offsets)
        np.exp(odds, out=odds)
        odds /= odds.sum(axis=0)
        return odds

    def _decide(self, offsets: Floats) -> Indices:
        if self.shifts is not None:
            odds = self._log_odds(offsets)
            return _first_largest(odds + self.shifts[:, None] if self.shifts.any() else odds)
        posterior = self._posterior(offsets)
        costs = self.losses if self.reject is None else np.column_stack([self.losses, np.full(len(self), self.reject)])
        risks = costs.T @ posterior
        decisions = _first_largest(-risks)
        # Where two risks round alike, only their difference shows the small posteriors that decide between them.
        close = np.flatnonzero((risks <= risks.min(axis=0) * (1 + 1e-9)).sum(axis=0) > 1)
        if len(close):
            best, weights = np.zeros(len(close), np.intp), posterior[:, close]
            for rival in range(1, costs.shape[1]):
                best[((costs[:, [rival]] - costs[:, best]) * weights).sum(axis=0) < 0] = rival
            decisions[close] = best
        return np.where(decisions == len(self), REJECT, decisions)


def _first_largest(scores: Floats) -> Indices:
    """`argmax(axis=0)`, which numpy does several times slower for a few long rows."""
    ranks = np.arange(len(scores), 0, -1, dtype=np.int16)[:, None]
    return len(scores) - ((scores == scores.max(axis=0)) * ranks).max(axis=0).astype(np.intp)
