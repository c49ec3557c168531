"""Which covariance case fits, and the evidence."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

import numpy as np

from gdengine.basics import CASES, Case
from gdengine.estimation import Estimation
from gdengine.gaussian import Gaussian

Reason = Literal[
    "few_points",  # fewer than c + d points
    "few_voters",  # cases 1 and 2 were compared, as fewer than two classes have d + 2 points
    "lowest_bic",
    "visible_difference",  # a simpler case has the lowest BIC but loses too much likelihood
    "given",  # the simplest case that the given matrices satisfy
]


@dataclass(frozen=True)
class Evidence:
    case: Case
    log_likelihood: float
    parameters: int
    bic: float
    loss_per_point: float  # in nats, against the most general candidate
    qualifies: bool


@dataclass(frozen=True)
class Selection:
    case: Case
    reason: Reason
    evidence: tuple[Evidence, ...] = ()
    points: int = 0  # how many points the evidence rests on
    needed: int = 0  # the points missed: in all for "few_points", in each of two classes for "few_voters"
    tolerance: float | None = None  # the largest loss per point that qualifies


def select_from_points(estimation: Estimation) -> Selection:
    """The teaching heuristic of docs/mathematics.md."""
    d, samples = estimation.rank, estimation.samples
    if estimation.total < len(samples) + d or d == 0:
        return Selection(1 if d <= 3 else 2, "few_points", needed=len(samples) + max(d, 1))
    voters = [sample for sample in samples if sample.count >= d + 2]
    contested = len(voters) >= 2
    judged = voters if contested else samples
    if estimation.lost or len(judged) < len(samples):
        estimation = Estimation(judged, "ml")
    tolerance = None if d > 3 else 0.03 if estimation.counts.max() <= 5 else 0.15
    evidence = _weigh(estimation, CASES if contested else CASES[:2], tolerance)
    best = min((each for each in evidence if each.qualifies), key=lambda each: round(each.bic - evidence[0].bic, 6))
    overruled = any(each.bic < best.bic and not each.qualifies for each in evidence)
    reason: Reason = "few_voters" if not contested else "visible_difference" if overruled else "lowest_bic"
    return Selection(best.case, reason, evidence, estimation.total, d + 2, tolerance)


def _weigh(estimation: Estimation, cases: Sequence[Case], tolerance: float | None) -> tuple[Evidence, ...]:
    c, d, total = len(estimation.samples), estimation.rank, estimation.total
    entries = d * (d + 1) // 2
    likelihoods = [_log_likelihood(estimation, case) for case in cases]
    evidence = []
    for case, likelihood in zip(cases, likelihoods, strict=True):
        parameters = c * d + (1, entries, c * entries)[case - 1]
        loss = (likelihoods[-1] - likelihood) / total
        bic = parameters * math.log(total) - 2 * likelihood
        evidence.append(Evidence(case, likelihood, parameters, bic, loss, tolerance is None or loss <= tolerance))
    return tuple(evidence)


def _log_likelihood(estimation: Estimation, case: Case) -> float:
    """Σᵢ Σₓ ln p(x|ωᵢ), from the moments alone."""
    if case == 3:
        estimates = zip(estimation.separate, estimation.samples, strict=True)
        groups = [(estimate.gaussian, sample.count, sample.scatter) for estimate, sample in estimates]
    else:
        common = estimation.spherical if case == 1 else estimation.shared
        groups = [(common.gaussian, estimation.total, estimation.scatter)]
    return sum(n * each.log_peak - 0.5 * float(np.vdot(each.precision, scatter)) for each, n, scatter in groups)


def select_from_given(gaussians: Sequence[Gaussian]) -> Selection:
    first = gaussians[0]
    slack = 1e-9 * np.outer(first.deviations, first.deviations)
    if any(np.any(np.abs(each.covariance - first.covariance) > slack) for each in gaussians):
        return Selection(3, "given")
    sphere = np.eye(first.dimension) * first.covariance[0, 0]
    return Selection(2 if np.any(np.abs(first.covariance - sphere) > slack) else 1, "given")
