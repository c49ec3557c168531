"""The whole boundary of one pair of classes, as if there were no others."""

from gdengine.classifier import Classifier, DecisionRule
from gdengine.core.types import Floats, View
from gdengine.geometry.plane import partition


def whole_conic(rule: Classifier, i: int, j: int, view: View, size: tuple[float, float]) -> list[Floats]:
    """The (n, 2) paths on which gᵢ = gⱼ, moved by the rule's shifts when it has them."""
    losses = None if rule.shifts is None else rule.losses[[i, j]][:, [i, j]]
    pair = DecisionRule(rule.scores.subset([i, j]), losses)
    return [arc.points for arc in partition(pair, view, size).arcs]
