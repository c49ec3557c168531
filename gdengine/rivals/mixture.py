"""The Bayes rule for a mixture of Gaussians in each class."""

import math
from dataclasses import dataclass
from weakref import WeakKeyDictionary

import numpy as np

from gdengine.classifier import Classifier, DecisionRule
from gdengine.core.points import Sample
from gdengine.core.types import Floats
from gdengine.problem.analysis import Analysis
from gdengine.problem.definition import EmStage
from gdengine.rivals.class_mixture import MOST_BY_BIC, ClassMixture, Density, fit_class, refit_class
from gdengine.rivals.learner import Learner, Setting
from gdengine.scores import FunctionScores

COMPONENTS = Setting("M", default="auto", most=4, offered=(1, 2, 3, 4, "auto"))

# These limit points × components × features: of a fit that follows a drag, and of one that may follow a click.
_QUICK_WARM_WORK, _QUICK_COLD_WORK = 20_000, 6_000
_LEAST_POINTS = 150  # A class costs as much as so many points, however few it has.

# An edit changes one class, and the others keep their fits. Those of a gesture's frames are never kept here.
_settled: WeakKeyDictionary[Sample, dict[int | str, ClassMixture]] = WeakKeyDictionary()


@dataclass(frozen=True, eq=False)
class Mixture:
    """gᵢ(x) = ln Σₘ πᵢₘ N(x; μᵢₘ, Σᵢₘ) + ln P(ωᵢ). Classes are positions in `analysis.members`.

    While EM is played, `densities` and `rule` are those after `iteration` iterations. Otherwise that is None.
    """

    rule: DecisionRule  # under the problem's losses and reject option
    densities: tuple[Density, ...]
    classes: tuple[ClassMixture, ...]
    iteration: float | None

    @property
    def components(self) -> list[int]:
        """The size of each class's mixture."""
        return [len(density) for density in self.densities]

    @property
    def means(self) -> Floats:
        """(components of all classes, d): the components' means."""
        return _means_of(self.densities)

    @property
    def log_likelihoods(self) -> list[float]:
        """Σ ln p(x|ωᵢ) over each class's points."""
        pairs = zip(self.densities, self.classes, strict=True)
        return [float(density.log_density(fit.values).sum()) for density, fit in pairs]


def mixture_of(analysis: Analysis) -> Mixture | None:
    """The mixtures of an analysis's classes, fitted once; None without the points of two classes.

    Their size is the problem's setting "M". See Duda, Hart and Stork, section 10.4.

    Examples
    --------
    >>> from gdengine import fit
    >>> points = [[-9], [-8], [-7], [7], [8], [9], [-1], [0], [1]]
    >>> found = mixture_of(fit(points, list("AAAAAABBB")).analysis)
    >>> found.components, found.rule.decide([[-5], [3]]).tolist()
    ([2, 1], [0, 1])
    """
    return MIXTURE.fitted(analysis)


def _fitted(analysis: Analysis) -> Mixture:
    classes = tuple(_class_fit(analysis, position) for position in range(len(analysis.active)))
    iteration = _iteration_at(analysis.problem.em, classes) if analysis.problem.em else None
    densities = tuple(each.density if iteration is None else each.after(iteration) for each in classes)
    return Mixture(_rule(analysis, densities), densities, classes, iteration)


def _class_fit(analysis: Analysis, position: int) -> ClassMixture:
    size, sample = COMPONENTS.of(analysis.problem), analysis.estimation.samples[position]
    estimate, rank = analysis.estimation.separate[position], analysis.estimation.rank
    if estimate.mended or not rank:
        return ClassMixture.single(estimate.gaussian, sample, "few_points" if sample.count <= rank else "flat")
    known = _settled.setdefault(sample, {})
    fit = known.get(size)
    if fit is None and (last := _warm_start(analysis, sample)):
        fit = last if last.values is sample.values else refit_class(sample, last)
    if fit is None:
        fit = known[size] = fit_class(sample, size)
    sample.last_fits[COMPONENTS, size] = fit
    return fit


def _warm_start(analysis: Analysis, sample: Sample) -> ClassMixture | None:
    """During a gesture, the class's last fit, unless a feature has begun or ceased to vary since."""
    last: ClassMixture | None = sample.last_fits.get((COMPONENTS, COMPONENTS.of(analysis.problem)))
    if last is None or not analysis.problem.held:
        return None
    return last if np.array_equal(last.density.gaussians[0].varying, analysis.estimation.varying) else None


def _iteration_at(stage: EmStage, classes: tuple[ClassMixture, ...]) -> float | None:
    """None at the end. The first iterations move most, so they get most of the time."""
    if stage.last is None and stage.share == 1:
        return None
    total = max(each.iterations for each in classes)
    first, last = min(stage.first, total), total if stage.last is None else min(stage.last, total)
    if stage.share == 1:
        return last
    return first + math.expm1(stage.share * math.log1p(last - first))


def _means_of(densities: tuple[Density, ...]) -> Floats:
    return np.array([each.mean for density in densities for each in density.gaussians])


def _rule(analysis: Analysis, densities: tuple[Density, ...]) -> DecisionRule:
    losses, reject, priors = analysis.classifier.losses, analysis.classifier.reject, analysis.priors
    if all(len(each) == 1 for each in densities):  # The boundaries and the true error are then exact.
        gaussians = [each.gaussians[0] for each in densities]
        return Classifier(gaussians, priors, losses, reject, analysis.estimation.mean_roundings)

    def scores(points: Floats) -> Floats:
        return (np.array([each.log_density(points) for each in densities]) + np.log(priors)[:, None]).T

    means = _means_of(densities)
    sampled = FunctionScores(scores, len(densities), analysis.problem.dimension, effort=len(means) / 2, landmarks=means)
    return DecisionRule(sampled, losses, reject)


def _is_small(analysis: Analysis) -> bool:
    size, dimension = COMPONENTS.of(analysis.problem), analysis.problem.dimension
    cold_components = sum(range(2, MOST_BY_BIC + 1)) if isinstance(size, str) else size
    warm = cold = 0
    for sample in analysis.estimation.samples:
        values = max(sample.count, _LEAST_POINTS) * dimension
        if known := _settled.get(sample, {}).get(size):
            warm += values * len(known.density) if analysis.problem.em else 0
        elif last := _warm_start(analysis, sample):
            warm += values * len(last.density)
        else:
            cold += values * cold_components
    return warm <= _QUICK_WARM_WORK and cold <= _QUICK_COLD_WORK


MIXTURE = Learner(_fitted, _is_small)
