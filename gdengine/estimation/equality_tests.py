"""Likelihood-ratio statistics on the classes' matrices, each corrected to follow χ² in small samples."""

import math
from dataclasses import dataclass

import numpy as np

from gdengine.estimation.matrices import Estimation


@dataclass(frozen=True)
class BoxM:
    """Box's test of whether c classes share one covariance matrix (Box 1949)."""

    statistic: float  # M = (N − c) ln|Σ| − Σ (nᵢ − 1) ln|Σᵢ|, with the unbiased matrices
    chi_square: float  # M with Box's correction for small samples
    degrees: int  # (c − 1) d(d + 1)/2

    @property
    def p_value(self) -> float:
        """The chance of so large a χ² if the matrices are equal."""
        from scipy.special import chdtrc

        return float(chdtrc(self.degrees, self.chi_square))


def equal_matrices_test(estimation: Estimation) -> BoxM:
    """Box's M for two or more classes whose own matrices are all regular."""
    c, d, freedoms = len(estimation.samples), estimation.rank, estimation.counts - 1
    # An estimate that divides by n has a smaller determinant than the unbiased one, by a known factor.
    divisors = np.array(estimation.divisors)
    own = np.array([each.log_det for each in estimation.own]) + d * np.log(divisors / freedoms)
    pooled = estimation.raw_shared.log_det + d * math.log(divisors.sum() / freedoms.sum())
    statistic = max(float(freedoms @ (pooled - own)), 0.0)
    correction = ((1 / freedoms).sum() - 1 / freedoms.sum()) * (2 * d * d + 3 * d - 1) / (6 * (d + 1) * (c - 1))
    return BoxM(statistic, statistic * float(1 - correction), (c - 1) * d * (d + 1) // 2)


def sphericity_chi_square(estimation: Estimation) -> float:
    """Mauchly's (1940) χ² against Σ = σ²I: (f − (2d² + d + 2)/6d) (d ln(trace Σ/d) − ln|Σ|), with f = N − c.

    Σ is the pooled matrix, regularised if it is singular.
    """
    d, pooled = estimation.rank, estimation.shared.gaussian
    freedom = estimation.total - len(estimation.samples)
    departure = d * math.log(pooled.covariance.trace() / d) - pooled.log_det
    return (freedom - (2 * d * d + d + 2) / (6 * d)) * max(departure, 0.0)
