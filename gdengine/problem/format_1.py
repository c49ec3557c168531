"""The rule by which Auto chose a case in decks of format 1. Saved scenes depend on it, so its choices must not change.

It uses today's `Estimation`. Decks that the last version of format 1 saved, on either side of each choice, test both.
"""

import math
from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from gdengine.core.gaussian import Gaussian
from gdengine.core.types import CASES, Case
from gdengine.estimation.matrices import Estimation
from gdengine.problem.analysis import Analysis, analyse
from gdengine.problem.definition import Problem

_EQUAL_WITHIN = 1e-9  # the tolerance on given matrices' entries, against the product of their deviations
_SMALL_CLASS = 5  # points
_LOSS_IF_SMALL, _LOSS = 0.03, 0.15  # nats a point that a simpler case may lose against the most general
_SCORE_DECIMALS = 6  # Scores that agree this far tie, and the simpler case wins.


def with_same_case(problem: Problem) -> Problem:
    """The problem, with its case fixed if today's Auto would choose another. It has at most three features in use."""
    if problem.case != "auto":
        return problem
    analysis = analyse(problem)
    case = _auto_case(analysis) if analysis.active else analysis.case
    return problem if case == analysis.case else replace(problem, case=case)


def _auto_case(analysis: Analysis) -> Case:
    if analysis.is_given:
        return _case_of_given(list(analysis.givens.values()))
    return _case_of_points(analysis.estimation)


def _case_of_given(gaussians: Sequence[Gaussian]) -> Case:
    """The simplest case that the matrices satisfy."""
    first = gaussians[0]
    slack = _EQUAL_WITHIN * np.outer(first.deviations, first.deviations)
    if any(np.any(np.abs(each.covariance - first.covariance) > slack) for each in gaussians):
        return 3
    sphere = np.eye(first.dimension) * first.covariance[0, 0]
    return 2 if np.any(np.abs(first.covariance - sphere) > slack) else 1


def _case_of_points(estimation: Estimation) -> Case:
    """The lowest BIC among the cases that lose little likelihood. Case 3 needs two classes of d + 2 points."""
    samples = estimation.samples
    if estimation.rank == 0 or estimation.total < len(samples) + estimation.rank:
        return 1
    large = [sample for sample in samples if sample.count >= estimation.rank + 2]
    cases, judged = (CASES, Estimation(large, "ml")) if len(large) >= 2 else (CASES[:2], Estimation(samples, "ml"))
    likelihoods = {case: _log_likelihood(judged, case) for case in cases}
    scores = {case: _parameters(judged, case) * math.log(judged.total) - 2 * likelihoods[case] for case in cases}
    allowed = _LOSS_IF_SMALL if judged.counts.max() <= _SMALL_CLASS else _LOSS
    close = [case for case in cases if (likelihoods[cases[-1]] - likelihoods[case]) / judged.total <= allowed]
    return min(close, key=lambda case: round(scores[case] - scores[1], _SCORE_DECIMALS))


def _parameters(estimation: Estimation, case: Case) -> int:
    classes, d = len(estimation.samples), estimation.rank
    entries = d * (d + 1) // 2
    return classes * d + {1: 1, 2: entries, 3: classes * entries}[case]


def _log_likelihood(estimation: Estimation, case: Case) -> float:
    """Σᵢ Σₓ ln p(x|ωᵢ), from the moments alone."""
    if case == 3:
        estimates = zip(estimation.separate, estimation.samples, strict=True)
        groups = [(estimate.gaussian, sample.count, sample.scatter) for estimate, sample in estimates]
    else:
        common = estimation.spherical if case == 1 else estimation.shared
        groups = [(common.gaussian, estimation.total, estimation.scatter)]
    return sum(n * each.log_peak - 0.5 * float(np.vdot(each.precision, scatter)) for each, n, scatter in groups)
