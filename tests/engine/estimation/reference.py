"""The covariance rules as docs/mathematics.md states them, in plain numpy, and tables on which each of them applies."""

import numpy as np
from hypothesis import strategies as st

from gdengine.estimation.covariance import MODELS, Separate, Shared
from tests.engine.builders import random_groups

MODELS_WITH_SETTINGS = (
    *MODELS.values(),
    *(kind(*each) for kind in (Shared, Separate) for each in ((0.3, 0), (0, 0.4), (0.6, 0.2), (1, 0.5))),
)
ESTIMATORS = st.sampled_from(["ml", "unbiased"])
_NUDGE = 1e-4  # of a score
_WIDEST_GAP = 100  # between two scores, that priors can still close


@st.composite
def tables(draw, dimensions=(2, 3, 8), most=7):
    """Overlapping classes of few points, whose own or pooled matrices may be singular."""
    counts = draw(st.lists(st.integers(2, most), min_size=2, max_size=3))
    groups = random_groups(draw(st.integers(0, 10**6)), counts, draw(st.sampled_from(dimensions)))
    flaw = draw(st.sampled_from(["none", "constant in one class", "constant in each class", "sloping line in each"]))
    for k, group in enumerate(groups):
        if flaw == "constant in each class" or (flaw == "constant in one class" and k == 0):
            group[:, 0] = k / 2
        elif flaw == "sloping line in each":
            group[:, 0] = 2 * group[:, 1] + k
    return groups


def is_singular(matrix):
    deviations = np.sqrt(matrix.diagonal())
    return deviations.min() < 1e-12 or np.linalg.eigvalsh(matrix / np.outer(deviations, deviations))[0] < 1e-10


def matrices(groups, model, estimator):
    """Each class's matrix."""
    lost, total, identity = int(estimator == "unbiased"), sum(map(len, groups)), np.eye(groups[0].shape[1])
    scatters = [len(group) * np.cov(group.T, ddof=0) if len(group) > 1 else 0 * identity for group in groups]
    pooled = sum(scatters) / max(total - lost * len(groups), 1)

    def regularised(matrix, simpler, shrink):
        matrix = (1 - shrink) * matrix + shrink * simpler
        return np.where(identity, matrix, (1 - model.diagonal) * matrix)

    shrink = {1: 1, 2: model.shrink, 3: 0}[model.case]
    mended = ((total - 1) * pooled + identity * np.vstack(groups).var(axis=0, ddof=lost)) / total
    as_it_is, if_mended = (regularised(each, identity * each.diagonal().mean(), shrink) for each in (pooled, mended))
    common = if_mended if is_singular(as_it_is) else as_it_is
    if model.case < 3 or model.shrink == 1:
        return [common] * len(groups)
    found = []
    for scatter, n in zip(scatters, map(len, groups), strict=True):
        own = regularised(scatter / max(n - lost, 1), pooled, model.shrink)
        found.append(((n - 1) * own + common) / n if is_singular(own) else own)
    return found


def log_densities(groups, model, estimator, point):
    """(c,), up to a constant."""
    offsets = [point - group.mean(axis=0) for group in groups]
    pairs = zip(matrices(groups, model, estimator), offsets, strict=True)
    return np.array([-0.5 * (u @ np.linalg.solve(matrix, u) + np.linalg.slogdet(matrix)[1]) for matrix, u in pairs])


def close_calls(groups, model, estimator):
    """Priors under which a point that is left out is only just right, or only just wrong, and the mistakes under each.

    A count of mistakes then shows an error in the fourth decimal of a score.
    """
    scores, labels = [], []
    for k, group in enumerate(groups):
        for row, point in enumerate(group):
            rest = [*groups[:k], np.delete(group, row, axis=0), *groups[k + 1 :]]
            scores.append(log_densities(rest, model, estimator, point))
            labels.append(k)
    scores, labels = np.array(scores), np.array(labels)
    for k in range(len(groups)):
        tied = min(scores[labels == k], key=np.ptp)
        for nudge in (_NUDGE, -_NUDGE) if np.ptp(tied) < _WIDEST_GAP else ():
            priors = np.exp(tied.min() - tied + nudge * (np.arange(len(groups)) == k))
            yield priors / priors.sum(), np.count_nonzero((scores + np.log(priors)).argmax(axis=1) != labels)
