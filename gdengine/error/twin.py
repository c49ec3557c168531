"""A Gaussian classifier that decides as a linear rule does, so that the exact integrals apply to that rule."""

from collections.abc import Sequence

import numpy as np

from gdengine.classifier import Classifier, DecisionRule
from gdengine.core.gaussian import Gaussian
from gdengine.core.types import Floats
from gdengine.scores import PolynomialScores

_WIDEST_LOG_ODDS = 600.0  # between two priors, so that the smaller is still a float


def gaussian_twin(rule: DecisionRule, truths: Sequence[Gaussian]) -> Classifier | None:
    """The equivalent classifier. None unless the scores are linear, and not too steep for rejecting or general losses.

    Gaussians with one matrix Σ and the means m + Σwᵢ have the linear terms wᵢ, and priors supply any constants.
    Σ is the truths' average matrix, narrowed until those means lie within a standard deviation of their centre m.
    """
    if not isinstance(rule.scores, PolynomialScores) or rule.scores.W.any():
        return None
    average = Gaussian(np.mean([each.mean for each in truths], 0), np.mean([each.covariance for each in truths], 0))
    w, at_centre = rule.scores.w, rule.discriminants(average.mean[None])[0]
    if rule.shifts is not None:
        # Only the order of the shifted scores decides, and scaling them all keeps it.
        at_centre = at_centre + rule.shifts
        scale = max(float(np.ptp(at_centre)) / _WIDEST_LOG_ODDS, 1)
        return Classifier(*_gaussians_and_priors(w / scale, at_centre / scale, average))
    if np.ptp(at_centre) > _WIDEST_LOG_ODDS:
        return None
    return Classifier(*_gaussians_and_priors(w, at_centre, average), rule.losses, rule.reject)


def _gaussians_and_priors(w: Floats, at_centre: Floats, average: Gaussian) -> tuple[list[Gaussian], Floats]:
    """The Gaussians and priors that have the scores wᵢᵀ(x − m) + at_centreᵢ."""
    variances = ((w @ average.covariance) * w).sum(axis=1)
    narrowing = 1 / max(variances.max(), 1)
    common = Gaussian(average.mean, narrowing * average.covariance)
    log_priors = at_centre + 0.5 * narrowing * variances
    priors = np.exp(log_priors - log_priors.max())
    return [common.moved(average.mean + common.covariance @ each) for each in w], priors / priors.sum()
