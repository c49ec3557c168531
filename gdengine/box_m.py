"""Box's M test of whether the classes share one covariance matrix."""

import math
from dataclasses import dataclass

import numpy as np

from gdengine.analysis import Analysis
from gdengine.estimation import Estimation


@dataclass(frozen=True)
class BoxM:
    statistic: float  # M = (N − c) ln|S| − Σ (nᵢ − 1) ln|Sᵢ|, with the unbiased matrices
    chi_square: float  # M with Box's correction for small samples
    degrees: int
    p_value: float


def box_m(analysis: Analysis) -> BoxM | None:
    """None unless two or more classes are estimated from points and every class's own matrix is regular."""
    if analysis.is_given or len(analysis.active) < 2:
        return None
    estimation = Estimation(analysis.estimation.samples, "unbiased")
    c, d, freedoms = len(estimation.samples), estimation.rank, estimation.counts - 1
    if d == 0 or any(estimate.mended for estimate in estimation.separate):
        return None
    gaps = estimation.unmended_shared.log_det - np.array([own.log_det for own in estimation.own])
    statistic = max(float(freedoms @ gaps), 0.0)
    correction = ((1 / freedoms).sum() - 1 / freedoms.sum()) * (2 * d * d + 3 * d - 1) / (6 * (d + 1) * (c - 1))
    chi_square, degrees = statistic * float(1 - correction), (c - 1) * d * (d + 1) // 2
    return BoxM(statistic, chi_square, degrees, _chi_square_tail(chi_square, degrees))


def _chi_square_tail(value: float, degrees: int) -> float:
    """The finite series for whole degrees of freedom, which spares a panel the import of scipy."""
    if value <= 0:
        return 1.0
    half, odd = value / 2, degrees % 2
    powers = (k + odd / 2 for k in range(degrees // 2))
    series = sum(math.exp(power * math.log(half) - half - math.lgamma(power + 1)) for power in powers)
    return min(series + odd * math.erfc(math.sqrt(half)), 1.0)
