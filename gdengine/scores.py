"""Scores gᵢ(x), which are all that decisions and their geometry need to know. Quadratic ones have exact boundaries.

Expanded coefficients lose the digits of data far from the origin and of narrow classes. So each kind of quadratic
score keeps its own accurate form, and is asked for values and differences rather than for coefficients.

Points are columns here: `offsets` is (d, n), measured from the scores' `origin`.
"""

from abc import ABC, abstractmethod
from collections.abc import Callable
from itertools import combinations
from typing import Any, Self

import numpy as np
from numpy.typing import ArrayLike, NDArray

from gdengine.core.gaussian import Gaussian
from gdengine.core.ties import TIE
from gdengine.core.types import Floats, Indices, ProblemError, lazy

_LARGE_SCORE = 1e5  # Past this size, subtracting two scores would leave more rounding than a tie allows.
_LARGEST_ROOT = 1e150  # Points are moved in until their scores' square roots are this large, so that all stays finite.
_IMPOSSIBLE = -1e100  # This stands for ln 0, so that differences of scores stay finite.


class FunctionScores:
    """Any scores: `function` maps (n, d) points to (n, c) log posteriors, up to a term common to all.

    They may jump, and may be −∞. Their boundaries and errors are found by sampling. `effort` is about how many times as
    long a point takes as under two Gaussians, and `landmarks` (m, d) are points at which small regions may lie.

    Examples
    --------
    >>> from gdengine.classifier import DecisionRule
    >>> wave = FunctionScores(lambda x: np.column_stack([x[:, 1], np.sin(x[:, 0])]), classes=2, dimension=2)
    >>> DecisionRule(wave).decide([[1, 2], [1, 0]]).tolist()
    [0, 1]
    """

    def __init__(
        self,
        function: Callable[[Floats], Floats],
        classes: int,
        dimension: int,
        effort: float = 1.0,
        landmarks: Floats | None = None,
    ) -> None:
        self._function, self._classes, self.effort = function, classes, effort
        self.landmarks: Floats = np.empty((0, dimension)) if landmarks is None else landmarks
        self.origin: Floats = np.zeros(dimension)
        self.gaussians: tuple[Gaussian, ...] = ()

    def __len__(self) -> int:
        return self._classes

    def values(self, offsets: Floats) -> Floats:
        """(d, n) → (c, n): gᵢ."""
        return np.maximum(self._function(offsets.T).T, _IMPOSSIBLE)

    def log_odds(self, offsets: Floats) -> Floats:
        """(d, n) → (c, n): gᵢ less the largest of them."""
        scores = self.values(offsets)
        return np.asarray(scores - scores.max(axis=0))


class QuadraticScores(ABC):
    """c scores xᵀWᵢx + wᵢᵀx + wᵢ₀ of d features, each the log posterior of its class up to a term common to all."""

    origin: Floats  # (d,): a point near the data, from which offsets are measured
    gaussians: tuple[Gaussian, ...] = ()  # the classes' distributions, if they are known

    @abstractmethod
    def __len__(self) -> int: ...

    def values(self, offsets: Floats) -> Floats:
        """(d, n) → (c, n): gᵢ."""
        return self._values(self._within_reach(offsets))

    def log_odds(self, offsets: Floats) -> Floats:
        """(d, n) → (c, n): gᵢ less the largest of them, accurate at any distance."""
        offsets = self._within_reach(offsets)
        scores = self._values(offsets)
        best = scores.max(axis=0)
        if np.abs(best).max(initial=0) > _LARGE_SCORE:
            large = np.abs(best) > _LARGE_SCORE
            leaders = np.where(large, scores.argmax(axis=0), -1)
            for leader in np.unique(leaders[large]):
                scores[:, leaders == leader] = self._against(leader, offsets[:, leaders == leader])
            best = scores.max(axis=0)
        scores -= best
        return scores

    @abstractmethod
    def values_and_gradients(self, points: Floats) -> tuple[Floats, Floats]:
        """(d, n) points, not offsets → gᵢ (c, n) and its gradient (c, d, n)."""

    @abstractmethod
    def differences(self, first: Indices, second: Indices, frames: NDArray[Any]) -> NDArray[Any]:
        """g[first] − g[second] as pᵀFp with p = (1, t₁ … tₐ), at x = start + Σ t·axis. F need not be symmetric.

        `frames` is (d, 1 + a, m): m starting points, each followed by its a axes. The result is
        (pairs, 1 + a, 1 + a, m), in the precision of `frames`.
        """

    @abstractmethod
    def rates(self, directions: Floats) -> Floats:
        """(d, m) → (m,): roughly the inverse of the shortest step along each direction that changes a score by 1."""

    @abstractmethod
    def rescaled(self, centre: Floats, scale: Floats) -> Self:
        """The same scores as functions of y, where x = centre + scale · y, both (d,). `gaussians` is left empty."""

    @abstractmethod
    def subset(self, classes: list[int]) -> Self:
        """The scores of these classes alone. `gaussians` is left empty."""

    def with_twins_merged(self) -> Self:
        """The scores in which those that differ only by rounding are equal, so that they tie everywhere."""
        return self

    @abstractmethod
    def _values(self, offsets: Floats) -> Floats: ...

    @abstractmethod
    def _against(self, leader: int, offsets: Floats) -> Floats:
        """(c, n): gᵢ − g_leader, in a form in which equal quadratic terms cancel exactly."""

    @lazy
    def _reach(self) -> float:
        return _LARGEST_ROOT / float(self.rates(np.eye(len(self.origin))).max(initial=1.0))

    def _within_reach(self, offsets: Floats) -> Floats:
        if -self._reach <= offsets.min(initial=0) and offsets.max(initial=0) <= self._reach:
            return offsets
        if not np.isfinite(offsets).all():
            raise ProblemError("too_large", "points must hold finite numbers")
        return offsets * (self._reach / np.maximum(np.abs(offsets).max(axis=0), self._reach))


class GaussianScores(QuadraticScores):
    """gᵢ(x) = peaksᵢ − ½ ‖zᵢ‖², where zᵢ = whitenersᵢ (x − meansᵢ). The origin is the first mean."""

    def __init__(
        self,
        means: Floats,  # (c, d)
        whiteners: Floats,  # (c, k, d)
        peaks: Floats,  # (c,)
        gaussians: tuple[Gaussian, ...] = (),
        mean_roundings: Floats | float = 0.0,  # (c, d), as in `Sample`; only ties need them
    ) -> None:
        self.means, self.whiteners, self.peaks, self.origin = means, whiteners, peaks, means[0]
        self.gaussians, self.mean_roundings = gaussians, mean_roundings

    def __len__(self) -> int:
        return len(self.means)

    def values_and_gradients(self, points: Floats) -> tuple[Floats, Floats]:
        z = self.whiteners @ (points - self.means[:, :, None])
        return self.peaks[:, None] - 0.5 * np.einsum("ckn,ckn->cn", z, z), -self.whiteners.swapaxes(1, 2) @ z

    def differences(self, first: Indices, second: Indices, frames: NDArray[Any]) -> NDArray[Any]:
        """The differences use ‖zⱼ‖² − ‖zᵢ‖² = (zⱼ − zᵢ)·(zⱼ + zᵢ), in which equal matrices cancel exactly."""
        centred = frames[None].repeat(len(self), axis=0)
        centred[:, :, 0] -= self.means[:, :, None]
        z = np.einsum("ckd,cdam->ckam", self.whiteners, centred)
        one, other = z[first], z[second]
        forms: NDArray[Any] = np.einsum("pkam,pkbm->pabm", other - one, 0.5 * (other + one))
        peaks = self.peaks.astype(frames.dtype)
        forms[:, 0, 0] += (peaks[first] - peaks[second])[:, None]
        return forms

    def rates(self, directions: Floats) -> Floats:
        """The fastest change of any whitened coordinate."""
        return np.asarray(np.abs(self.whiteners @ directions).max(axis=(0, 1), initial=0))

    def rescaled(self, centre: Floats, scale: Floats) -> Self:
        return type(self)((self.means - centre) / scale, self.whiteners * scale, self.peaks)

    def subset(self, classes: list[int]) -> Self:
        return type(self)(self.means[classes], self.whiteners[classes], self.peaks[classes])

    def with_twins_merged(self) -> Self:
        """A class whose mean and whitener are within `TIE` of an earlier one's takes those."""
        apart = self.whiteners @ (self.means[:, :, None] - self.means.T)
        same_mean = np.abs(apart).sum(axis=1) <= TIE
        if np.count_nonzero(same_mean) == len(self):
            return self
        means, whiteners, peaks = self.means.copy(), self.whiteners.copy(), self.peaks.copy()
        for kept, twin in combinations(range(len(self)), 2):
            scales = np.abs(whiteners[kept]).max(axis=0, initial=0)
            if same_mean[kept, twin] and (np.abs(whiteners[kept] - whiteners[twin]) <= TIE * scales).all():
                means[twin], whiteners[twin] = means[kept], whiteners[kept]
                if abs(peaks[kept] - peaks[twin]) <= TIE:
                    peaks[twin] = peaks[kept]
        return type(self)(means, whiteners, peaks, self.gaussians)

    @lazy
    def _is_shared(self) -> bool:
        return bool((self.whiteners == self.whiteners[0]).all())

    @lazy
    def _whitened_means(self) -> Floats:
        return self.whiteners @ (self.means - self.origin + self.mean_roundings)[:, :, None]

    def _values(self, offsets: Floats) -> Floats:
        if self._is_shared:
            z = self.whiteners[0] @ offsets - self._whitened_means
        else:
            z = self.whiteners @ offsets
            z -= self._whitened_means
        scores: Floats = np.einsum("ckn,ckn->cn", z, z)
        scores *= -0.5
        scores += self.peaks[:, None]
        return scores

    def _against(self, leader: int, offsets: Floats) -> Floats:
        # zᵢ² − z² = (zᵢ − z)(zᵢ + z)
        whiteners, centres = self.whiteners, self._whitened_means
        minus = (whiteners - whiteners[leader]) @ offsets - (centres - centres[leader])
        plus = (whiteners + whiteners[leader]) @ offsets - (centres + centres[leader])
        return (self.peaks - self.peaks[leader])[:, None] - 0.5 * (minus * plus).sum(axis=1)


class PolynomialScores(QuadraticScores):
    """gᵢ(x) = uᵀWᵢu + wᵢᵀu + wᵢ₀ with u = x − origin, for any `W` (c, d, d), `w` (c, d) and `w0` (c,).

    For data far from zero, give the coefficients about an `origin` (d,) among the data.

    Examples
    --------
    >>> circle = PolynomialScores(W=[-np.eye(2), np.zeros((2, 2))], w=np.zeros((2, 2)), w0=[1, 0])
    >>> circle.values(np.array([[2.0], [0.0]])).ravel().tolist()  # 1 − ‖x‖² and 0, at the column (2, 0)
    [-3.0, 0.0]
    """

    def __init__(self, W: ArrayLike, w: ArrayLike, w0: ArrayLike, origin: ArrayLike | None = None) -> None:
        matrices = np.asarray(W, dtype=np.float64)
        self.w: Floats = np.asarray(w, dtype=np.float64)
        self.w0: Floats = np.asarray(w0, dtype=np.float64)
        self.origin = np.zeros(self.w.shape[1:]) if origin is None else np.asarray(origin, dtype=np.float64)
        c, d = self.w0.size, self.origin.size
        if (matrices.shape, self.w.shape, self.w0.shape, self.origin.shape) != ((c, d, d), (c, d), (c,), (d,)):
            raise ProblemError("shape", "W must be (c, d, d), w (c, d), w0 (c,) and the origin (d,)")
        if not all(np.isfinite(each).all() for each in (matrices, self.w, self.w0, self.origin)):
            raise ProblemError("too_large", "the coefficients and the origin must be finite")
        self.W: Floats = (matrices + matrices.swapaxes(1, 2)) / 2

    def __len__(self) -> int:
        return len(self.w0)

    def values_and_gradients(self, points: Floats) -> tuple[Floats, Floats]:
        offsets = points - self.origin[:, None]
        return self._values(offsets), 2 * self.W @ offsets + self.w[:, :, None]

    def differences(self, first: Indices, second: Indices, frames: NDArray[Any]) -> NDArray[Any]:
        """The coefficients are subtracted first, so that equal ones cancel exactly."""
        centred = frames.copy()
        centred[:, 0] -= self.origin[:, None]
        W, w, w0 = (each[first].astype(frames.dtype) - each[second] for each in (self.W, self.w, self.w0))
        forms: NDArray[Any] = np.einsum("dam,pdbm->pabm", centred, np.einsum("pde,ebm->pdbm", W, centred))
        forms[:, 0] += np.einsum("pd,dbm->pbm", w, centred)
        forms[:, 0, 0] += w0[:, None]
        return forms

    def rates(self, directions: Floats) -> Floats:
        """For a direction v, the largest of √|vᵀWᵢv| and |wᵢᵀv|."""
        bends = np.einsum("dm,cdm->cm", directions, self.W @ directions)
        return np.asarray(np.maximum(np.sqrt(np.abs(bends)), np.abs(self.w @ directions)).max(axis=0))

    def rescaled(self, centre: Floats, scale: Floats) -> Self:
        return type(self)(self.W * np.outer(scale, scale), self.w * scale, self.w0, (self.origin - centre) / scale)

    def subset(self, classes: list[int]) -> Self:
        return type(self)(self.W[classes], self.w[classes], self.w0[classes], self.origin)

    def _values(self, offsets: Floats) -> Floats:
        return _polynomials(self.W, self.w, self.w0, offsets)

    def _against(self, leader: int, offsets: Floats) -> Floats:
        return _polynomials(self.W - self.W[leader], self.w - self.w[leader], self.w0 - self.w0[leader], offsets)


def _polynomials(W: Floats, w: Floats, w0: Floats, offsets: Floats) -> Floats:
    return np.asarray(np.einsum("cdn,dn->cn", W @ offsets + w[:, :, None], offsets) + w0[:, None])
