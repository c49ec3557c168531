"""Auto: which covariance model fits, and the evidence. docs/mathematics.md gives the rules."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Literal
from weakref import WeakKeyDictionary, ref

import numpy as np

from gdengine.core.gaussian import Gaussian
from gdengine.core.points import Sample
from gdengine.core.types import CASES, Case, Criterion, Mask
from gdengine.estimation.covariance import MODELS, CovarianceModel, Separate, Shared
from gdengine.estimation.cross_validation import cross_validated_mistakes
from gdengine.estimation.equality_tests import equal_matrices_test, sphericity_chi_square
from gdengine.estimation.exercise import EXACT, difference
from gdengine.estimation.matrices import Estimation
from gdengine.estimation.rules import spherical_matrix

Reason = Literal[
    "simplest_exact",  # the simplest case that the matrices satisfy exactly
    "lowest_score",
    "fewest_errors",
    "few_points",  # c + d points or fewer, so case 1
    "few_large_classes",  # fewer than two classes have d + 2 points and a regular matrix, so case 3 did not compete
    "held",  # a gesture is under way, and no other case leads clearly
]

# These are the models that the criterion `errors` tries, the simplest first.
CANDIDATES: tuple[CovarianceModel, ...] = (
    MODELS[1],
    *(Shared(diagonal=diagonal) for diagonal in (1, 0.5, 0.2, 0.05, 0)),
    *(Separate(shrink, diagonal) for shrink in (0.75, 0.25, 0) for diagonal in (1, 0.3, 0.05, 0)),
)
MOST_FEATURES_FOR_BIC = 3
CLEAR_LEAD = 6  # in BIC: odds of 20 to 1, which Kass and Raftery (1995) call strong evidence


@dataclass(frozen=True)
class Evidence:
    """How well one case fits.

    Under `bic`, `score` is the BIC up to a constant that the cases share, and `support` is exp(−score/2), scaled to
    sum to 1: about the probability of the case. Under `exercise`, `score` is the largest relative difference between
    a class's matrix and the case's, 0 when it is satisfied exactly, and `support` is what that leaves of 1.
    Under `errors`, `score` is the share of cross-validated mistakes at the case's best `shrink` and `diagonal`, and
    `support` is the fewest mistakes of any case divided by this one's, each plus one.
    """

    case: Case
    parameters: int  # of the means and the matrices
    score: float  # the lower the better
    support: float  # from 0 to 1
    shrink: float = 0.0
    diagonal: float = 0.0


@dataclass(frozen=True)
class Selection:
    """Auto's choice."""

    model: CovarianceModel
    criterion: Criterion
    reason: Reason
    evidence: tuple[Evidence, ...] = ()  # of the cases that competed, the simplest first; see `distinct_cases`
    needed: int = 0  # points: in all for "few_points", in each of two classes for "few_large_classes"

    @property
    def case(self) -> Case:
        return self.model.case


_cross_validated: WeakKeyDictionary[Sample, dict[object, Selection]] = WeakKeyDictionary()


def distinct_cases(dimension: int) -> tuple[Case, ...]:
    """The cases that compete in so many varying features. In one, case 2 is the same model as case 1."""
    return CASES if dimension > 1 else (1, 3)


def select_exactly(gaussians: Sequence[Gaussian], varying: Mask) -> Selection:
    """The criterion `exercise`, for the classes' own Gaussians. Features that are not `varying` are left out."""
    matrices, d = [each.covariance for each in gaussians], int(varying.sum())
    shared = np.mean(matrices, axis=0)
    spherical = spherical_matrix(shared, varying)
    scores = difference(matrices, spherical), difference(matrices, shared), 0.0
    evidence = tuple(
        Evidence(case, _parameters(case, len(gaussians), d), score * (score > EXACT), max(1 - score, 0.0))
        for case, score in zip(MODELS, scores, strict=True)
        if case in distinct_cases(d)
    )
    simplest = next(each for each in evidence if each.score == 0)
    return Selection(MODELS[simplest.case], "exercise", "simplest_exact", evidence)


def select_by_bic(estimation: Estimation) -> Selection:
    """The criterion `bic`, with likelihood ratios that are corrected for small samples."""
    c, d = len(estimation.samples), estimation.rank
    if estimation.total <= c + d or d == 0:
        return Selection(MODELS[1], "bic", "few_points", needed=c + max(d, 1) + 1)
    pairs = zip(estimation.samples, estimation.own, strict=True)
    large = [sample for sample, own in pairs if sample.count >= d + 2 and not estimation.is_singular(own)]
    cases = [case for case in distinct_cases(d) if case < 3 or len(large) >= 2]
    if len(cases) == 1:
        return Selection(MODELS[1], "bic", "few_large_classes", needed=d + 2)
    misfits = dict.fromkeys(CASES, 0.0)
    if len(large) >= 2:
        compared = estimation if len(large) == c else Estimation(large, estimation.estimator)
        misfits[1] = misfits[2] = equal_matrices_test(compared).chi_square
    misfits[1] += sphericity_chi_square(estimation)
    penalty = math.log(estimation.total)
    scores = {case: misfits[case] + penalty * MODELS[case].parameters(len(large), d) for case in cases}
    least = min(scores.values())
    odds = {case: math.exp((least - score) / 2) for case, score in scores.items()}
    evidence = tuple(
        Evidence(case, _parameters(case, c, d), scores[case], odds[case] / sum(odds.values())) for case in scores
    )
    best = min(scores, key=scores.__getitem__)
    reason: Reason = "lowest_score" if len(large) >= 2 else "few_large_classes"
    return Selection(MODELS[best], "bic", reason, evidence, d + 2)


def select_by_errors(estimation: Estimation, shrink: float | None, diagonal: float | None) -> Selection:
    """The criterion `errors`. It tunes `shrink` and `diagonal` where they are None.

    The result is kept while the samples live, so that a change of priors or losses does not cross-validate again.
    """
    known = _cross_validated.setdefault(estimation.samples[0], {})
    key = tuple(map(ref, estimation.samples)), estimation.estimator, shrink, diagonal
    if key not in known:
        known[key] = _fewest_errors(estimation, shrink, diagonal)
    return known[key]


def _fewest_errors(estimation: Estimation, shrink: float | None, diagonal: float | None) -> Selection:
    c, d = len(estimation.samples), estimation.rank
    if c < 2 or d == 0 or estimation.counts.max() < 2:
        return Selection(MODELS[1], "errors", "few_points", needed=max(c, 2) + 1)
    cases = distinct_cases(d)
    if d == 1:  # There is no correlation for G to weaken.
        diagonal = diagonal or 0.0
    models = list(dict.fromkeys(each.with_settings(shrink, diagonal) for each in CANDIDATES if each.case in cases))
    counted, judged = cross_validated_mistakes(estimation, models)
    mistakes = dict(zip(models, counted.tolist(), strict=True))
    best = min(models, key=mistakes.__getitem__)
    evidence = []
    for case in cases:
        model = min((each for each in models if each.case == case), key=mistakes.__getitem__)
        support = (mistakes[best] + 1) / (mistakes[model] + 1)
        parameters = c * d + model.parameters(c, d)
        evidence.append(Evidence(case, parameters, mistakes[model] / judged, support, model.shrink, model.diagonal))
    return Selection(best, "errors", "fewest_errors", tuple(evidence))


def held(selection: Selection, before: Selection) -> Selection:
    """The choice in the middle of a gesture: the model of the moment `before`, unless another leads clearly."""
    scores = {each.case: each.score for each in selection.evidence}
    if before.model == selection.model or before.case not in scores:
        return selection
    lead = scores[before.case] - scores[selection.case]
    if lead > (0 if selection.criterion == "exercise" else CLEAR_LEAD):
        return selection
    return replace(selection, model=before.model, reason="held")


def _parameters(case: Case, classes: int, dimension: int) -> int:
    return classes * dimension + MODELS[case].parameters(classes, dimension)
