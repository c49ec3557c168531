"""One class's mixture: the best of EM's seeded runs, its size by BIC, and the way that EM took to it."""

import math
from collections import deque
from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Literal

import numpy as np

from gdengine.core.gaussian import Gaussian
from gdengine.core.points import Sample
from gdengine.core.types import Floats, lazy
from gdengine.rivals.em import LEAST_LOG_SHARE, Components, Iterate, has_collapsed, iterates, seeded_starts

Shortfall = Literal[
    "few_points",  # each component needs k + 1 points in k features
    "flat",  # the class's own matrix is singular, so its one Gaussian is regularised
    "collapsed",  # a component collapsed in every run
]

MOST_BY_BIC = 4  # components
MOST_ITERATIONS = 300
_TOLERANCE = 1e-5  # nats for each point; a run ends at the first iteration that gains less
_STARTS, _FINALISTS = 12, 3  # All starts get a short trial, and the best are run in turn until one does not collapse.
_TRIAL_ITERATIONS, _TRIAL_POINTS = 25, 1000
_TIE = 0.001  # nats; the earlier of two trials that are so close is taken, so that rounding does not choose
_FARTHEST = 1e300  # This stands for a squared distance that overflows.
_WARM_ITERATIONS = 8  # in one frame of a gesture


@dataclass(frozen=True, eq=False)
class Density:
    """p(x) = Σₘ πₘ N(x; μₘ, Σₘ), with the πₘ in `weights` (m,)."""

    weights: Floats
    gaussians: tuple[Gaussian, ...]

    def __len__(self) -> int:
        return len(self.gaussians)

    def log_density(self, points: Floats) -> Floats:
        """(n, d) → (n,): ln p(x)."""
        origin, whiteners, centres, peaks = self._stacked
        z = whiteners @ np.subtract(points.T, origin[:, None], order="C")
        z -= centres
        logs = peaks - 0.5 * np.minimum(np.einsum("mkn,mkn->mn", z, z), _FARTHEST)
        if len(logs) == 1:
            return np.asarray(logs[0])
        largest = logs.max(axis=0)
        shares = np.exp(np.maximum(logs - largest, LEAST_LOG_SHARE))
        return np.asarray(largest + np.log(shares.sum(axis=0)))

    @lazy
    def _stacked(self) -> tuple[Floats, Floats, Floats, Floats]:
        origin = self.gaussians[0].mean
        whiteners = np.array([each.whitener for each in self.gaussians])
        centres = whiteners @ np.array([each.mean - origin for each in self.gaussians])[:, :, None]
        peaks = np.log(self.weights) + [each.log_peak for each in self.gaussians]
        return origin, whiteners, centres, peaks[:, None]

    def towards(self, other: "Density", share: float) -> "Density":
        """The mixture whose weights, means and matrices are `share` of the way to the other's."""

        def mixed(first: Floats, last: Floats) -> Floats:
            return first + share * (last - first)

        pairs = zip(self.gaussians, other.gaussians, strict=True)
        gaussians = (Gaussian(mixed(a.mean, b.mean), mixed(a.covariance, b.covariance)) for a, b in pairs)
        return Density(mixed(self.weights, other.weights), tuple(gaussians))


class _Whitened:
    """A class's points as `em` takes them, and the way between its coordinates and the features."""

    def __init__(self, sample: Sample) -> None:
        self.own, self.count = sample.gaussian(sample.count), sample.count
        self.z = np.ascontiguousarray(self.own.whiten(sample.values).T)

    def density(self, components: Components) -> Density:
        colourer = self.own.colourer
        means = self.own.mean + components.means @ colourer.T
        return Density(components.weights, tuple(map(Gaussian, means, colourer @ components.covariances @ colourer.T)))

    def components(self, density: Density) -> Components:
        roots = np.array([self.own.whitener @ each.colourer for each in density.gaussians])
        means = self.own.whiten([each.mean for each in density.gaussians])
        return Components(density.weights, means, roots @ roots.swapaxes(1, 2))


@dataclass(frozen=True, eq=False)
class ClassMixture:
    """The `density` that EM reached from `start`. `shortfall` says why it has fewer components than were asked for."""

    density: Density
    start: Density
    values: Floats  # (n, d): the class's points
    shortfall: Shortfall | None = None

    @classmethod
    def single(cls, gaussian: Gaussian, sample: Sample, shortfall: Shortfall | None = None) -> "ClassMixture":
        """A mixture of one Gaussian, which needs no EM."""
        density = Density(np.ones(1), (gaussian,))
        return cls(density, density, sample.values, shortfall)

    @lazy
    def bic(self) -> float:
        """−2 ln L + p ln n, for p free parameters. The least is best."""
        k = self.density.gaussians[0].rank
        parameters = len(self.density) * (1 + k + k * (k + 1) // 2) - 1
        return -2 * float(self.density.log_density(self.values).sum()) + parameters * math.log(len(self.values))

    @property
    def corrected_bic(self) -> float:
        """BIC with a correction for components of few points, which plain BIC finds in any tiny sample.

        A Gaussian that is fitted to m points in k features flatters −2 ln L by k(k + 3) m/(m − k − 2) on average.
        The correction is the term of that in 1/m, for each component.
        """
        k, counts = self.density.gaussians[0].rank, self.density.weights * len(self.values)
        return self.bic + k * (k + 2) * (k + 3) * float((1 / counts).sum())

    @property
    def iterations(self) -> int:
        """How many iterations EM takes from the start."""
        return len(self._replay[1]) - 1 if len(self.density) > 1 else 0

    def after(self, iterations: float) -> Density:
        """The mixture after so many iterations. A fraction is on the way to the next."""
        if iterations >= self.iterations:
            return self.density
        (whitened, path), (done, share) = self._replay, divmod(iterations, 1)
        first, second = (whitened.density(path[int(done) + ahead]) for ahead in (0, 1))
        return first.towards(second, share)

    @lazy
    def _replay(self) -> tuple[_Whitened, list[Components]]:
        whitened = _Whitened(Sample(self.values))
        run = iterates(whitened.z, whitened.components(self.start), _TOLERANCE, MOST_ITERATIONS)
        return whitened, [each.components for each in run]


def fit_class(sample: Sample, size: int | str) -> ClassMixture:
    """The mixture of `size` components, or of as many as the points allow; for "auto", by `corrected_bic`.

    The sample's own covariance must be regular. The result depends on the points alone.
    """
    whitened = _Whitened(sample)
    single, most = ClassMixture.single(whitened.own, sample), sample.count // (whitened.own.rank + 1)
    if isinstance(size, str):
        fits = (_best_run(sample, whitened, each) for each in range(2, min(MOST_BY_BIC, most) + 1))
        return min([single, *filter(None, fits)], key=lambda fit: fit.corrected_bic)
    fits = (_best_run(sample, whitened, each) for each in range(min(size, most), 1, -1))
    fit = next(filter(None, fits), single)
    if len(fit.density) == size:
        return fit
    return replace(fit, shortfall="few_points" if len(fit.density) == most else "collapsed")


def refit_class(sample: Sample, last: ClassMixture) -> ClassMixture | None:
    """A few iterations from the `last` fit, for points that have changed a little. None if a component collapses."""
    whitened = _Whitened(sample)
    if len(last.density) == 1:
        return ClassMixture.single(whitened.own, sample, last.shortfall)
    end = _last(iterates(whitened.z, whitened.components(last.density), _TOLERANCE, _WARM_ITERATIONS)).components
    if has_collapsed(end, sample.count):
        return None
    return replace(last, density=whitened.density(end), values=sample.values)


def _best_run(sample: Sample, whitened: _Whitened, size: int) -> ClassMixture | None:
    """The run from the start that does best in a short trial, or None if no run keeps `size` sound components."""
    own, tried = whitened.own, whitened.z
    most_tried = max(_TRIAL_POINTS, 10 * size * own.rank)
    if sample.count > most_tried:
        tried = tried.take(np.random.default_rng(0).choice(sample.count, most_tried, replace=False), axis=1)
    starts = seeded_starts(tried, own.colourer[own.varying] / own.deviations[own.varying, None], size, _STARTS)
    trial = _last(iterates(tried, starts, _TOLERANCE, _TRIAL_ITERATIONS, rough=True))
    sound = np.flatnonzero(~has_collapsed(trial.components, tried.shape[1]))
    behind = trial.log_likelihood[sound].max(initial=-np.inf) - trial.log_likelihood[sound]
    for run in sound[np.argsort(behind // _TIE, kind="stable")][:_FINALISTS]:
        start = starts.of_run(run)
        end = _last(iterates(whitened.z, start, _TOLERANCE, MOST_ITERATIONS)).components
        if not has_collapsed(end, sample.count):
            return ClassMixture(whitened.density(end), whitened.density(start), sample.values)
    return None


def _last(run: Iterator[Iterate]) -> Iterate:
    return deque(run, maxlen=1)[0]
