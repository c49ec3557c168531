"""The numbers of a derivation after its boundary: a test point, the regions, the error and its bound.

Whatever can underflow is kept as its logarithm.
"""

import math
from typing import NamedTuple

import numpy as np

from gdengine.classifier import Classifier
from gdengine.core.gaussian import Gaussian
from gdengine.core.ties import TIE
from gdengine.core.types import REJECT, Floats
from gdengine.geometry.lines import intervals
from gdengine.worked.derivation import ClassWorking, PairWorking, Working, cleaned
from gdengine.worked.probe import Reading

_FAR_TAIL = -30.0  # erfc underflows soon after, and three terms of Mills' series are good to eight digits


def log_phi(z: float) -> float:
    """ln Φ(z) of the standard normal distribution. It avoids scipy, which takes longer to load than a derivation."""
    if z > _FAR_TAIL:
        return math.log(math.erfc(-z / math.sqrt(2)) / 2)
    return -z * z / 2 - math.log(-z * math.sqrt(2 * math.pi)) + math.log1p((3 / (z * z) - 1) / (z * z))


def log_weighted_sum(logs: Floats, weights: Floats) -> float:
    """ln Σ weights · exp logs, for weights that are not negative."""
    counted = weights > 0
    return float(np.logaddexp.reduce(logs[counted] + np.log(weights[counted]), initial=-np.inf))


class PointWorking:
    """One test point. Each array has an entry for each member."""

    def __init__(self, working: Working, point: tuple[float | None, ...]) -> None:
        classifier = working.analysis.classifier
        self.reading = Reading(working.analysis, point)
        self.point: Floats = self.reading.point[working.features]
        self.log_densities: Floats = self.reading.log_densities
        self.log_evidence = log_weighted_sum(self.log_densities, classifier.priors)
        log_odds = self.reading.log_odds
        self.log_posteriors: Floats = log_odds - np.logaddexp.reduce(log_odds)
        self.log_risks = np.array([log_weighted_sum(self.log_posteriors, losses) for losses in classifier.losses.T])

    def offset(self, each: ClassWorking) -> Floats:
        """x − μ."""
        return cleaned(self.point - each.mean, each.spread)


class Interval(NamedTuple):
    start: float
    end: float
    decision: int  # a member's position, or REJECT


def regions(working: Working) -> list[Interval]:
    """The decision regions from left to right, for a problem in which a single feature varies."""
    whole = working.analysis.classifier
    gaussians = [each.marginal(tuple(working.features)) for each in whole.gaussians]
    spread = min(each.deviations[0] for each in gaussians)
    found = intervals(Classifier(gaussians, whole.priors, whole.losses, whole.reject))
    ends = cleaned(np.array([(start, end) for start, end, _ in found]), spread).tolist()
    return [Interval(start, end, decision) for (start, end), (*_, decision) in zip(ends, found, strict=True)]


class Mass(NamedTuple):
    """Φ(high) − Φ(low). An interval right of the mean is mirrored, so that no two numbers near 1 are subtracted."""

    low: float
    high: float

    @classmethod
    def between(cls, low: float, high: float) -> "Mass":
        return cls(-high, -low) if low + high > 0 else cls(low, high)

    @property
    def logarithm(self) -> float:
        upper = log_phi(self.high)
        share = -math.expm1(log_phi(self.low) - upper)
        return upper + math.log(share) if share > 0 else -math.inf


def wrong_masses(each: ClassWorking, position: int, found: list[Interval]) -> list[Mass]:
    """A class's probability in each stretch where other classes are decided. Rejecting is no error."""
    stretches: list[tuple[float, float]] = []
    for start, end, decision in found:
        if decision not in (position, REJECT):
            joins = stretches and stretches[-1][1] == start
            stretches.append((stretches.pop()[0] if joins else start, end))
    scores = ((np.array(ends) - each.mean[0]) / each.spread[0] for ends in stretches)
    return [Mass.between(*cleaned(ends, np.array(1.0)).tolist()) for ends in scores]


def log_total(masses: list[Mass]) -> float:
    """ln of the sum of the masses."""
    return float(np.logaddexp.reduce([mass.logarithm for mass in masses], initial=-np.inf))


class LinearError:
    """Two classes with one Σ, Δ > 0 apart. Under each, gᵢ − gⱼ − t is normal with mean b ± Δ²/2 and deviation Δ.

    `scores` holds the z of each class's error Φ(z).
    """

    def __init__(self, pair: PairWorking) -> None:
        self.distance = math.sqrt(pair.squared_distance)
        self.bias = pair.quadric.bias if abs(pair.quadric.bias) > TIE else 0.0
        half, shift = self.distance / 2, self.bias / self.distance
        self.scores: list[float] = cleaned(np.array([-half - shift, -half + shift]), np.array(half)).tolist()


class Bhattacharyya:
    """k(½) = ⅛ (μᵢ − μⱼ)ᵀM⁻¹(μᵢ − μⱼ) + ½ ln(|M| / √(|Σᵢ||Σⱼ|)), with M = (Σᵢ + Σⱼ)/2.

    `squared_distance` is the quadratic form, `spread_term` the second term, and the bound √(PᵢPⱼ) exp(−k).
    """

    def __init__(self, first: ClassWorking, second: ClassWorking) -> None:
        average = Gaussian(second.mean, (first.covariance + second.covariance) / 2)
        self.average, self.log_determinant = average.covariance, average.log_det
        self.squared_distance = float(average.squared_distance(first.mean))
        excess = average.log_det - (first.log_determinant + second.log_determinant) / 2
        self.spread_term = float(cleaned(np.array(excess / 2), np.array(1 + abs(average.log_det))))
        self.exponent = self.squared_distance / 8 + self.spread_term
        self.log_bound = (math.log(first.member.prior) + math.log(second.member.prior)) / 2 - self.exponent


def eigenvalues(each: ClassWorking) -> Floats:
    """The eigenvalues of Σ, largest first. Singular values of its root keep twice the digits of the small ones."""
    return np.asarray(np.linalg.svd(each.member.gaussian.colourer, compute_uv=False) ** 2)
