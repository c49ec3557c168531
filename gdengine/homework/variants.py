"""The variants of a recipe, drawn from a seed."""

from collections.abc import Hashable, Iterator
from dataclasses import dataclass
from itertools import islice
from random import Random

import numpy as np

from gdengine.cancellation import check_cancelled
from gdengine.core.gaussian import Gaussian
from gdengine.core.points import Points
from gdengine.core.projection import Columns
from gdengine.core.quadric import Quadric
from gdengine.core.types import Floats, ProblemError
from gdengine.homework.covariances import POOLED_COUNTS, Form, draw_deviations, draw_pooled_deviations
from gdengine.homework.gaussians import Draft, Drafts, biases_of
from gdengine.homework.recipe import Recipe
from gdengine.homework.telling import Telling, telling_of
from gdengine.problem import Category, Problem

GRID = 10  # all points, and the middle of the boundary, lie within this of 0 along each feature

_PATIENCE = 1000  # fruitless tries in a row after which there is taken to be no further variant
_RIVALS = 40  # candidates, of which the best is taken if none shows every slip
_FIRST_RIVALS = 12  # the least for the first variant, to learn which slips apply
_POINT_TRIES = 4
_GRID_MARGIN = 0.99  # a square, less a little, so that rounding decides nothing
_TEST_MARGIN = 2  # how far a test point may lie outside the box around the means
_TEST_LEAD = (0.29, 2.21)  # of the best gᵢ over the next: no tie even in rounded numbers, and not plain to the eye
_OVERRULED = 0.11  # the least lead of the likeliest class, where the losses decide for another
_TEST_DISTANCE = 6.01  # the largest r² to the nearest class


@dataclass(frozen=True)
class Variant:
    problem: Problem
    test_point: tuple[float, ...] | None  # if its class is asked


class TooFewVariants(ProblemError):
    """The recipe has only `found` variants."""

    def __init__(self, found: int, wanted: int) -> None:
        super().__init__("too_few_variants", f"only {found} different variants were found, not {wanted}")
        self.found = found


def variants_of(recipe: Recipe, count: int, seed: int) -> list[Variant]:
    """No two have the same Gaussians, nor the same boundary while there are others to be had.

    They are chosen so that each usual slip that can change an answer does.

    A larger count with the same seed adds variants and changes none.
    """
    random = Random(seed)
    every = (variant for form in _forms(recipe) for variant in _variants(recipe, form, random))
    variants = list(islice(every, count))
    if len(variants) < count:
        raise TooFewVariants(len(variants), count)
    return variants


def _forms(recipe: Recipe) -> tuple[Form, ...]:
    """In case 3, diagonal matrices serve only where correlated ones run out."""
    if recipe.case == 1 or recipe.features == 1:
        return ("round",)
    return ("correlated",) if recipe.case == 2 else ("correlated", "diagonal")


@dataclass(frozen=True, eq=False)
class _Candidate:
    variant: Variant
    identity: Hashable
    equation: Hashable
    telling: Telling


def _variants(recipe: Recipe, form: Form, random: Random) -> Iterator[Variant]:
    """The slips that apply to a recipe are those that any of its candidates has shown."""
    drafts = Drafts(recipe, form)
    taken: set[Hashable] = set()
    boundaries: set[Hashable] = set()
    wanted: frozenset[tuple[int, bool]] = frozenset()
    for avoided in (boundaries, set()):
        while True:
            rivals = []
            for candidate in islice(_candidates(recipe, drafts, taken, avoided, random), _RIVALS):
                rivals.append(candidate)
                wanted |= candidate.telling.shown
                if (taken or len(rivals) >= _FIRST_RIVALS) and not candidate.telling.flaws(wanted):
                    break
            if not rivals:
                break
            best = min(rivals, key=lambda each: each.telling.flaws(wanted))
            taken.add(best.identity)
            boundaries.add(best.equation)
            yield best.variant
        if not taken:
            return


def _candidates(
    recipe: Recipe, drafts: Drafts, taken: set[Hashable], avoided: set[Hashable], random: Random
) -> Iterator[_Candidate]:
    """Exercises whose Gaussians are not `taken`, and whose boundary is not `avoided`."""
    unfit: set[Hashable] = set()
    fruitless = 0
    while fruitless < _PATIENCE:
        check_cancelled()
        fruitless += 1
        draft = drafts.draw(random)
        if draft is None or _identity(draft) in taken or _contents(draft) in unfit:
            continue
        boundary = _boundary(draft)
        fits = boundary.shape == recipe.shape and _is_on_the_grid(boundary) and _equation(boundary) not in avoided
        if fits and (variant := _variant(recipe, draft, random)):
            fruitless = 0
            telling = telling_of(variant.problem, variant.test_point, recipe.tasks)
            yield _Candidate(variant, _identity(draft), _equation(boundary), telling)
        else:
            unfit.add(_contents(draft))


def _contents(draft: Draft) -> Hashable:
    return draft.weights, draft.losses, draft.means.tobytes(), draft.covariances.tobytes()


def _identity(draft: Draft) -> Hashable:
    """The same Gaussians in another order, or with other priors, are no new exercise."""
    pairs = zip(draft.means, draft.covariances, strict=True)
    return frozenset((mean.tobytes(), covariance.tobytes()) for mean, covariance in pairs)


def _boundary(draft: Draft) -> Quadric:
    first, second = map(Gaussian, draft.means[:2], draft.covariances[:2])
    biases = biases_of(draft.weights, draft.losses)
    return Quadric(first, second, float(biases[0] - biases[1]))


def _is_on_the_grid(boundary: Quadric) -> bool:
    """One branch passes between the means. Its mirror image in the centre must fit on the sheet too."""
    return bool(np.abs(2 * boundary.canonical.centre - boundary.midpoint).max() < GRID - _GRID_MARGIN)


def _equation(boundary: Quadric) -> Hashable:
    """The coefficients, whatever their common factor."""
    coefficients = np.array([*boundary.W.ravel(), *boundary.w, boundary.w0])
    leading = coefficients[np.abs(coefficients) > 1e-9][0]
    return tuple((coefficients / leading).round(6).tolist())


def _variant(recipe: Recipe, draft: Draft, random: Random) -> Variant | None:
    given = recipe.source == "given"
    draw = _samples if recipe.case == 3 else _pooled_samples
    samples = [np.empty((0, recipe.features))] * recipe.classes if given else draw(draft, random)
    if samples is None:
        return None
    classes = tuple(
        Category("", Points(points), Gaussian(mean, covariance) if given else None, float(weight))
        for points, mean, covariance, weight in zip(samples, draft.means, draft.covariances, draft.weights, strict=True)
    )
    problem = Problem(
        tuple(f"x{feature + 1}" for feature in range(recipe.features)),
        classes,
        Columns.first(recipe.features),
        recipe.source,
        recipe.case,
        priors="equal" if recipe.priors == "equal" else "custom",
        losses=draft.losses,
    )
    if "class" not in recipe.tasks:
        return Variant(problem, None)
    test_point = _test_point(problem, draft, random)
    return Variant(problem, test_point) if test_point else None


def _samples(draft: Draft, random: Random) -> list[Floats] | None:
    samples: list[Floats] = []
    for mean, covariance in zip(draft.means, draft.covariances, strict=True):
        for _ in range(_POINT_TRIES):
            if (deviations := draw_deviations(covariance, random)) is None:
                continue
            if _are_distinct([*samples, mean + deviations]):
                samples.append(mean + deviations)
                break
        else:
            return None
    return samples


def _pooled_samples(draft: Draft, random: Random) -> list[Floats] | None:
    classes, features = draft.means.shape
    for _ in range(_POINT_TRIES):
        if deviations := draw_pooled_deviations(draft.covariances[0], POOLED_COUNTS[features][:classes], random):
            samples = [mean + each for mean, each in zip(draft.means, deviations, strict=True)]
            if _are_distinct(samples):
                return samples
    return None


def _are_distinct(samples: list[Floats]) -> bool:
    """No two points coincide, except on a line, which has too few whole numbers for that."""
    every = np.vstack(samples).tolist()
    return len(every[0]) == 1 or len(set(map(tuple, every))) == len(every)


def _test_point(problem: Problem, draft: Draft, random: Random) -> tuple[float, ...] | None:
    """A point near the boundary that is no mean and none of the data. It is whole, or on a line perhaps a half.

    If there is one at which the losses overrule the likeliest class, it is such a one.
    """
    low, high = draft.means.min(axis=0) - _TEST_MARGIN, draft.means.max(axis=0) + _TEST_MARGIN
    fineness = 2 if problem.dimension == 1 else 1
    places = np.indices(fineness * (high - low) + 1).reshape(len(low), -1).T / fineness + low
    gaussians = list(map(Gaussian, draft.means, draft.covariances))
    distances = np.array([each.squared_distance(places) for each in gaussians]).T
    densities = np.array([each.log_peak for each in gaussians]) - distances / 2
    scores, joints = densities + biases_of(draft.weights, draft.losses), densities + np.log(draft.weights)
    lead = np.diff(np.sort(scores))[:, -1]
    fits = (lead > _TEST_LEAD[0]) & (lead < _TEST_LEAD[1]) & (distances.min(axis=1) < _TEST_DISTANCE)
    overruled = joints.max(axis=1) - joints[np.arange(len(places)), scores.argmax(axis=1)] > _OVERRULED
    used = np.vstack([draft.means, *(each.points.values for each in problem.classes)]).tolist()
    for chosen in (fits & overruled, fits):
        if free := [place for place in places[chosen].tolist() if place not in used]:
            return tuple(random.choice(free))
    return None
