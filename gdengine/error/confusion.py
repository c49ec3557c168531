"""The probability of each decision about each true class, by the best method that the problem allows."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from gdengine.classifier import Classifier, DecisionRule
from gdengine.core.gaussian import Gaussian
from gdengine.core.types import Floats, ProblemError
from gdengine.error.qmc import FULL_WORK, ROUGH_WORK, sampled_confusions
from gdengine.error.rays import ray_confusion, rays_are_affordable
from gdengine.error.twin import gaussian_twin
from gdengine.error.two_class import pair_confusion

_REPLICATES = 12  # independent estimates, whose spread gives the uncertainty
_SLOW_RULES_SHARE = 3  # Scores that are not quadratic are slow, so they get this many times the usual work.
_CONFIDENCE = 0.99
_UNSEEN = 3  # By the rule of three, an event that none of n points met may still have a probability of 3/n.
_NO_EXTENT = 1e-10  # Whitened means that spread less than this along a direction do not span it.


class Confusion(NamedTuple):
    """The probabilities of a rule's decisions."""

    matrix: Floats  # (c, c + 1): P(decide i | truth k), the last column for rejecting
    error: float  # the probability of a wrong decision
    uncertainty: float  # half the width of a 99 % interval about `error`; 0 when it is exact


def confusion_of(
    rule: DecisionRule, truths: Sequence[Gaussian] | None = None, priors: Floats | None = None, rough: bool = False
) -> Confusion:
    """The probability of each decision about each true class. See Duda, Hart and Stork, section 2.7.

    Parameters
    ----------
    truths, priors : c Gaussians and (c,) probabilities
        The distribution that the points really follow. A `Classifier` takes its own by default.
    rough : bool
        Whether a larger uncertainty will do, for an answer within a frame or two.

    Examples
    --------
    >>> rule = Classifier([Gaussian([0], [[1]]), Gaussian([2], [[1]])], priors=[0.5, 0.5])
    >>> confusion_of(rule).matrix.round(3).tolist()
    [[0.841, 0.159, 0.0], [0.159, 0.841, 0.0]]
    """
    c, classifier = len(rule), rule if isinstance(rule, Classifier) else None
    if classifier:
        truths, priors = truths or classifier.gaussians, classifier.priors if priors is None else priors
    if not truths or priors is None:
        raise ProblemError("no_truth", "a rule without Gaussians needs the true ones and their priors")
    classifier = classifier or gaussian_twin(rule, truths)
    if classifier is None:
        return _sampled(rule, truths, priors, rough)
    if c == 2:
        return _exact(pair_confusion(classifier, truths), priors)
    classifier, truths = _in_deciding_subspace(classifier, truths)
    if classifier.gaussians[0].rank == 0:
        return _exact(np.eye(c + 1)[classifier.decide(classifier.means)], priors)
    if rays_are_affordable(classifier, rough):
        return _exact(ray_confusion(classifier, truths), priors)
    return _sampled(classifier, truths, priors, rough)


def _sampled(rule: DecisionRule, truths: Sequence[Gaussian], priors: Floats, rough: bool) -> Confusion:
    from scipy.special import stdtrit

    full_work = FULL_WORK if rule.is_quadratic else _SLOW_RULES_SHARE * FULL_WORK
    matrices, points = sampled_confusions(rule, truths, _REPLICATES, ROUGH_WORK if rough else full_work)
    errors = np.array([_error(matrix, priors) for matrix in matrices])
    student = stdtrit(_REPLICATES - 1, (1 + _CONFIDENCE) / 2)
    spread = student * errors.std(ddof=1) / np.sqrt(_REPLICATES)
    return Confusion(matrices.mean(axis=0), float(errors.mean()), float(spread + _UNSEEN / points))


def _exact(matrix: Floats, priors: Floats) -> Confusion:
    return Confusion(matrix, _error(matrix, priors), 0.0)


def _error(matrix: Floats, priors: Floats) -> float:
    return float(priors @ class_errors(matrix))


def class_errors(matrix: Floats) -> Floats:
    """(c, c + 1) → (c,): each true class's probability of a wrong decision. A rejection is not one."""
    # Adding the wrong decisions keeps the digits of a tiny error, which 1 − P(right) would lose.
    return np.asarray((matrix[:, :-1] * (1 - np.eye(len(matrix)))).sum(axis=1))


def _in_deciding_subspace(classifier: Classifier, truths: Sequence[Gaussian]) -> tuple[Classifier, Sequence[Gaussian]]:
    """The same problem without the directions that no decision depends on.

    Those are the features left out and, under a shared Σ, all that the whitened means do not span.
    """
    first = classifier.gaussians[0]
    if first.rank == 0:
        return classifier, truths
    if all(each.whitener is first.whitener for each in classifier.gaussians):
        _, extents, axes = np.linalg.svd(first.whiten(classifier.means), full_matrices=False)
        projection = axes[: max(int((extents > _NO_EXTENT).sum()), 1)] @ first.whitener
        origin, unit = first.mean, Gaussian(np.zeros(len(projection)), np.eye(len(projection)))
        own = [unit.moved(projection @ (mean - origin)) for mean in classifier.means]
    else:
        origin, projection = np.zeros(first.dimension), np.eye(first.dimension)[first.varying]
        kept = tuple(np.flatnonzero(first.varying).tolist())
        own = [each.marginal(kept) for each in classifier.gaussians]
    reduced = Classifier(own, classifier.priors, classifier.losses, classifier.reject)
    if truths is classifier.gaussians:
        return reduced, reduced.gaussians
    return reduced, [
        Gaussian(projection @ (each.mean - origin), projection @ each.covariance @ projection.T) for each in truths
    ]
