"""The receiver operating characteristic of two classes, exact from the model."""

from dataclasses import dataclass

import numpy as np

from gdengine.classifier import Classifier
from gdengine.core.types import Floats
from gdengine.error.tails import tails_of
from gdengine.error.two_class import cuts_and_decisions, ratio_forms

_LARGEST_THRESHOLD = 12.0  # Past a threshold ±t the curve is within exp(−t) of an edge of the square.
_FIRST_THRESHOLDS = np.linspace(-_LARGEST_THRESHOLD, _LARGEST_THRESHOLD, 17)
_SAG = 2e-4  # how far a chord may lie from the curve


@dataclass(frozen=True, eq=False)
class Roc:
    """ω₁ is the signal: a hit is P(decide ω₁ | ω₁) and a false alarm P(decide ω₁ | ω₂).

    The arrays rise from (0, 0) to (1, 1) as the threshold on the likelihood ratio falls.
    """

    false_alarm: Floats
    hit: Floats
    operating_point: tuple[float, float]  # (false alarm, hit) of the rule in force; a rejection is neither
    area: float


def roc_of(classifier: Classifier, confusion: Floats) -> Roc:
    """The curve of a classifier of two classes, whose `confusion` (2, 3) gives the operating point."""
    signal, noise = ratio_forms(*classifier.gaussians)
    operating_point = float(confusion[1, 0]), float(confusion[0, 0])
    if signal.is_constant:
        return Roc(np.array([0.0, 1.0]), np.array([0.0, 1.0]), operating_point, 0.5)

    thresholds = false_alarm = hit = np.empty(0)
    cuts = cuts_and_decisions(classifier)[0].clip(-_LARGEST_THRESHOLD, _LARGEST_THRESHOLD)
    fresh = np.union1d(_FIRST_THRESHOLDS, cuts)
    while len(fresh):
        thresholds = np.concatenate([thresholds, fresh])
        falling = np.argsort(-thresholds)
        thresholds = thresholds[falling]
        fresh_hit, fresh_false_alarm = tails_of((signal, noise), fresh).above
        false_alarm = np.concatenate([false_alarm, fresh_false_alarm])[falling]
        hit = np.concatenate([hit, fresh_hit])[falling]
        # The curve's slope is the likelihood ratio itself, which bounds each chord's distance from it.
        turns = -np.diff(np.arctan(np.exp(thresholds)))
        sags = np.hypot(np.diff(false_alarm), np.diff(hit)) * turns / 4
        parts = np.ceil(np.sqrt(sags / _SAG)).astype(int)
        inner = [np.linspace(thresholds[k], thresholds[k + 1], parts[k] + 1)[1:-1] for k in np.flatnonzero(parts > 1)]
        fresh = np.concatenate([np.empty(0), *inner])
    false_alarm, hit = (np.maximum.accumulate(np.concatenate([[0], each, [1]])) for each in (false_alarm, hit))
    # The area is the chance that a signal scores above noise.
    area = tails_of([signal.plus(noise.negated())], np.zeros(1)).above.item()
    return Roc(false_alarm, hit, operating_point, area)
