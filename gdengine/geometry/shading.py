"""Quantities to plot over feature space: shadings for any view, and curves for one feature."""

from typing import Literal

import numpy as np

from gdengine.classifier import Classifier, DecisionRule
from gdengine.core.types import Floats

ShadingKind = Literal["posterior", "density", "dichotomizer", "error"]
Curves = Literal["joint", "posterior", "log"]

_LOG_ODDS_SCALE = 12  # The dichotomizer's shade is three quarters full at this many nats.
_DENSITY_POWER, _ERROR_POWER = 0.7, 0.5  # Shades follow these powers of a density, so that its tails show.
_NARROW = 12  # A peak whose deviation spans fewer even steps than this gets steps of its own.
_PEAK_STEPS = np.linspace(-5, 5, 81)  # in deviations
_LOG_DEPTH = 12  # nats shown below the lowest peak


def shade(classifier: Classifier, shading: ShadingKind, points: Floats, pair: tuple[int, int]) -> Floats:
    """(n, d) → (c, n): how strongly each class colours each point, at most 1. Values under 0 mean not at all.

    posterior: the winner's lead over the runner-up. density: p(x|ωᵢ) P(ωᵢ), against the highest peak.
    dichotomizer: g₁ − g₂ of the pair, squashed. error: the density of each class where it loses.
    """
    if shading == "posterior":
        posterior = classifier.posterior(points).T
        best, second = posterior[0].copy(), np.zeros(len(points))
        for row in posterior[1:]:
            np.maximum(second, np.minimum(best, row), out=second)
            np.maximum(best, row, out=best)
        return np.asarray(2 * posterior - (best + second))
    if shading == "dichotomizer":
        odds = classifier.log_odds(points).T
        strengths = np.zeros_like(odds)
        strengths[pair[0]] = np.tanh((odds[pair[0]] - odds[pair[1]]) / _LOG_ODDS_SCALE)
        strengths[pair[1]] = -strengths[pair[0]]
        return strengths
    logs = classifier.discriminants(points).T
    if shading == "density":
        return np.asarray(np.exp(_DENSITY_POWER * (logs - classifier.peaks.max())))
    losing = classifier.decide(points) != np.arange(len(classifier))[:, None]
    return np.asarray(np.exp(_ERROR_POWER * np.minimum(logs - logs.max(where=losing, initial=-1e300), 0)) * losing)


def curve_positions(classifier: Classifier, low: float, high: float, count: int) -> Floats:
    """(n,): where to evaluate curves of one feature: at `count` even steps, and closely around each narrow peak."""
    parts = [np.linspace(low, high, count)]
    for each in classifier.gaussians:
        if each.deviations[0] * count < _NARROW * (high - low):
            parts.append(each.mean[0] + each.deviations[0] * _PEAK_STEPS)
    return np.unique(np.clip(np.concatenate(parts), low, high))


def curve_values(classifier: DecisionRule, curves: Curves, positions: Floats) -> Floats:
    """(n,) → (c, n): p(x|ωᵢ) P(ωᵢ), P(ωᵢ|x) or gᵢ."""
    if curves == "posterior":
        return classifier.posterior(positions[:, None]).T
    logs = classifier.discriminants(positions[:, None]).T
    return np.exp(logs) if curves == "joint" else logs


def curve_range(classifier: Classifier, curves: Curves) -> tuple[float, float]:
    """The lowest and highest values of the curves that are worth showing."""
    if curves == "log":
        return float(classifier.peaks.min()) - _LOG_DEPTH, float(classifier.peaks.max())
    return 0.0, float(np.exp(classifier.peaks.max())) if curves == "joint" else 1.0
