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
from gdengine.homework.covariances import Form, draw_deviations
from gdengine.homework.gaussians import Draft, Drafts, biases_of
from gdengine.homework.recipe import Recipe
from gdengine.problem import Category, Problem
from gdengine.problem.analysis import Analysis

GRID = 10  # all points, and the middle of the boundary, lie within this of 0 along each feature

_PATIENCE = 1000  # fruitless tries in a row after which there is taken to be no further variant
_POINT_TRIES = 4
_GRID_MARGIN = 0.99  # a square, less a little, so that rounding decides nothing
_TEST_MARGIN = 2  # how far a test point may lie outside the box around the means
_TEST_LEAD = (0.29, 2.21)  # of the best gᵢ over the next: no tie even in rounded numbers, and not plain to the eye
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


def _variants(recipe: Recipe, form: Form, random: Random) -> Iterator[Variant]:
    drafts = Drafts(recipe, form)
    taken: set[Hashable] = set()
    boundaries: set[Hashable] = set()
    for boundaries_may_repeat in (False, True):
        fruitless = 0
        tried: set[Hashable] = set()
        while fruitless < _PATIENCE:
            check_cancelled()
            fruitless += 1
            draft = drafts.draw(random)
            if draft is None or _identity(draft) in taken or _contents(draft) in tried:
                continue
            tried.add(_contents(draft))
            boundary = _boundary(draft)
            if boundary.shape != recipe.shape or not _is_on_the_grid(boundary):
                continue
            if _equation(boundary) in boundaries and not boundaries_may_repeat:
                continue
            if variant := _variant(recipe, draft, random):
                taken.add(_identity(draft))
                boundaries.add(_equation(boundary))
                fruitless = 0
                yield variant
        if not taken:
            return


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
    samples = [np.empty((0, recipe.features))] * recipe.classes if given else _samples(draft, random)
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
    """No two points coincide, except on a line, which has too few whole numbers for that."""
    samples: list[Floats] = []
    for mean, covariance in zip(draft.means, draft.covariances, strict=True):
        for _ in range(_POINT_TRIES):
            if (deviations := draw_deviations(covariance, random)) is None:
                continue
            every = np.vstack([*samples, mean + deviations]).tolist()
            if len(mean) == 1 or len(set(map(tuple, every))) == len(every):
                samples.append(mean + deviations)
                break
        else:
            return None
    return samples


def _test_point(problem: Problem, draft: Draft, random: Random) -> tuple[float, ...] | None:
    """A whole point near the boundary that is no mean and, off a line, none of the data."""
    low, high = draft.means.min(axis=0) - _TEST_MARGIN, draft.means.max(axis=0) + _TEST_MARGIN
    places = np.indices(high - low + 1).reshape(len(low), -1).T + low
    gaussians = [member.gaussian for member in Analysis(problem).members]
    distances = np.array([(((places - each.mean) @ each.whitener.T) ** 2).sum(axis=1) for each in gaussians]).T
    scores = np.sort(biases_of(draft.weights, draft.losses) + [each.log_peak for each in gaussians] - distances / 2)
    lead = scores[:, -1] - scores[:, -2]
    fits = (lead > _TEST_LEAD[0]) & (lead < _TEST_LEAD[1]) & (distances.min(axis=1) < _TEST_DISTANCE)
    used = draft.means.tolist()
    if problem.dimension > 1:
        used += [point for each in problem.classes for point in each.points.values.tolist()]
    free = [place for place in places[fits].tolist() if place not in used]
    return tuple(map(float, random.choice(free))) if free else None
