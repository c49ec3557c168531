"""The whole boundary of one pair of classes, as if there were no others."""

from gdengine.basics import Floats, View
from gdengine.classifier import Classifier
from gdengine.geometry.plane import partition


def whole_conic(classifier: Classifier, i: int, j: int, view: View, size: tuple[float, float]) -> list[Floats]:
    """The (n, 2) paths on which gᵢ = gⱼ, moved by the classifier's shifts when it has them."""
    losses = None if classifier.shifts is None else classifier.losses[[i, j]][:, [i, j]]
    pair = Classifier([classifier.gaussians[i], classifier.gaussians[j]], classifier.priors[[i, j]], losses)
    return [arc.points for arc in partition(pair, view, size).arcs]
