"""Draws an exercise's priors, losses and Gaussians, so that the first two classes can have the boundary asked for."""

from dataclasses import dataclass
from functools import cache
from itertools import product
from math import lcm, log
from random import Random

import numpy as np

from gdengine.core.types import Floats, Indices, Mask
from gdengine.homework.covariances import LARGEST_DENOMINATOR, POOLED_COUNTS, Form, can_be_pooled, catalogue_of
from gdengine.homework.recipe import Recipe, regrets
from gdengine.homework.shapes import SHAPES
from gdengine.problem import Losses

FARTHEST_MEAN = 5  # from 0, along a feature
# Bhattacharyya distances between neighbouring classes: at equal priors they err on about 4 to 17 %.
# No distance of whole means is exactly one of these, so rounding cannot change a set from one machine to another.
SEPARATION = (0.451, 1.551)

_LONGEST_STEP = 6  # between neighbouring means, along a feature
_CLEAR_LEAD = 0.21  # of a class's gᵢ at its own mean
_COMMON_DENOMINATOR = lcm(*range(1, LARGEST_DENOMINATOR + 1))
_ZERO = 1e-9


@dataclass(frozen=True, eq=False)
class Draft:
    weights: tuple[float, ...]  # of the priors
    losses: Losses | None
    means: Indices  # (c, d)
    covariances: Floats  # (c, d, d)


def biases_of(weights: tuple[float, ...], losses: Losses | None) -> Floats:
    """What the priors and the losses add to each gᵢ, but for a constant."""
    return np.asarray(np.log(weights) + np.log(regrets(losses, len(weights))))


def _conditions(recipe: Recipe) -> list[tuple[tuple[float, ...], Losses | None]]:
    """The priors and losses to draw from: of those that the recipe allows, the ones that hide the fewest slips."""
    every = list(product(recipe.prior_choices, recipe.loss_choices))
    counts = [_distinct_shifts(*each) for each in every]
    most = max(counts)
    return [each for each, count in zip(every, counts, strict=True) if count == most]


def _distinct_shifts(weights: tuple[float, ...], losses: Losses | None) -> int:
    """How many different terms the first boundary gets: rightly, with either ratio lost or upturned, and with none."""
    costs = regrets(losses, len(weights))
    prior, loss = weights[0] / weights[1], costs[0] / costs[1]
    return len({round(log(ratio), 6) for ratio in (prior * loss, prior, loss, prior / loss, loss / prior, 1)})


class Drafts:
    """Filters whole arrays of matrices and means. The classifier itself has the last word on what passes.

    The inverses of one draft differ only on their diagonals. So its boundaries have no term x₁x₂: their axes are those
    of the grid, and they can be named and sketched by hand.
    """

    def __init__(self, recipe: Recipe, form: Form) -> None:
        self._recipe, self._shape = recipe, SHAPES[recipe.shape]
        self._catalogue = catalogue_of(recipe.features, form, recipe.source if recipe.case == 3 else "given")
        self._log_dets = np.linalg.slogdet(self._catalogue.matrices).logabsdet
        self._steps = np.array(list(product(range(-_LONGEST_STEP, _LONGEST_STEP + 1), repeat=recipe.features)))
        self._conditions = _conditions(recipe)
        self._precisions = self._catalogue.inverses.diagonal(axis1=1, axis2=2)
        off_diagonals = (np.triu(self._catalogue.inverses, 1) * _COMMON_DENOMINATOR).round().astype(int)
        self._families = np.unique(off_diagonals, axis=0, return_inverse=True)[1].ravel()  # equal for equal ones
        self._pairs = self._matrix_pairs()
        self._first_steps = cache(self._find_first_steps)  # a small recipe asks for the same ones again and again
        self._log_det_gaps = (self._log_dets[self._pairs[:, 1]] - self._log_dets[self._pairs[:, 0]]) / 2

    def _matrix_pairs(self) -> Indices:
        """(k, 2): the places in the catalogue of the matrices that the first two classes may have."""
        catalogue, shape = self._catalogue, self._shape
        if not shape.rank:
            total = sum(POOLED_COUNTS[self._recipe.features][: self._recipe.classes])
            usable = can_be_pooled(catalogue.matrices, total) | (self._recipe.source == "given")
            return np.flatnonzero(usable).repeat(2).reshape(-1, 2)
        pairs = np.argwhere(
            (self._families[:, None] == self._families) & np.outer(catalogue.possible, catalogue.possible)
        )
        pairs = pairs[np.lcm(*catalogue.denominators[pairs].T) <= LARGEST_DENOMINATOR]
        curvatures = self._precisions[pairs[:, 0]] - self._precisions[pairs[:, 1]]
        up, down = (curvatures > _ZERO).sum(axis=1), (curvatures < -_ZERO).sum(axis=1)
        fits = (up + down == shape.rank) & ((up * down > 0) == shape.indefinite)
        if shape.features > 1:
            fits &= (np.ptp(curvatures, axis=1) < _ZERO) == shape.round
        return np.asarray(pairs[fits])

    def draw(self, random: Random) -> Draft | None:
        """None if this try fails."""
        weights, losses = random.choice(self._conditions)
        biases = biases_of(weights, losses)
        pairs = self._pairs
        if self._shape.singular:  # the level at the centre is a fraction plus a logarithm, so both must vanish
            pairs = pairs[np.abs(biases[0] - biases[1] + self._log_det_gaps) < _ZERO]
        if not len(pairs):
            return None
        chosen = pairs[random.randrange(len(pairs))].tolist()
        chosen += [self._further_matrix(chosen, random) for _ in range(self._recipe.classes - 2)]
        if self._shape.rank and len(set(chosen)) < len(chosen):
            return None
        means = self._means(chosen, biases, random)
        return None if means is None else Draft(weights, losses, means, self._catalogue.matrices[chosen])

    def _further_matrix(self, pair: list[int], random: Random) -> int:
        if not self._shape.rank:
            return pair[0]
        denominators = self._catalogue.denominators
        fits = (self._families == self._families[pair[0]]) & (np.lcm(*denominators[pair]) % denominators == 0)
        return int(random.choice(np.flatnonzero(fits & self._catalogue.possible).tolist()))

    def _means(self, chosen: list[int], biases: Floats, random: Random) -> Indices | None:
        """Each further mean is a neighbour of an earlier one, and well apart from all."""
        places = self._first_steps(chosen[0], chosen[1], biases[0] - biases[1])
        if not len(places):
            return None
        means = [np.zeros(self._recipe.features, dtype=np.intp), places[random.randrange(len(places))]]
        for new in range(2, len(chosen)):
            neighbour = random.randrange(new)
            places = means[neighbour] + self._steps
            for old, mean in enumerate(means):
                bias = biases[old] - biases[new]
                places = places[self._are_apart(places - mean, chosen[old], chosen[new], bias, old == neighbour)]
            if not len(places):
                return None
            means.append(places[random.randrange(len(places))])
        least, most = -FARTHEST_MEAN - np.min(means, axis=0), FARTHEST_MEAN - np.max(means, axis=0)
        if (least > most).any():
            return None
        shift = [random.randint(*ends) for ends in zip(least.tolist(), most.tolist(), strict=True)]
        return np.array([mean + shift for mean in means])

    def _find_first_steps(self, first: int, second: int, bias: float) -> Indices:
        """(k, d): what μ₂ − μ₁ may be."""
        steps = self._steps[self._gives_shape(self._steps, first, second)]
        return np.asarray(steps[self._are_apart(steps, first, second, bias, neighbours=True)])

    def _are_apart(self, apart: Indices, first: int, second: int, bias: float, neighbours: bool) -> Mask:
        separation = self._separation(apart, first, second)
        farthest = SEPARATION[1] if neighbours else np.inf
        return (separation > SEPARATION[0]) & (separation < farthest) & self._both_win(apart, first, second, bias)

    def _gives_shape(self, apart: Indices, first: int, second: int) -> Mask:
        """With μ₁ = 0 the boundary is Σ curvatureₖ xₖ² + 2 slopeᵀx − slopeᵀμ₂ = a constant, where slope = Σ₂⁻¹μ₂."""
        curvatures = self._precisions[first] - self._precisions[second]
        slopes, flat = apart @ self._catalogue.inverses[second], np.abs(curvatures) < _ZERO
        fits: Mask = (np.abs(slopes[:, flat]) > _ZERO).any(axis=1) == self._shape.parabolic
        if self._shape.singular:
            fits &= np.abs(slopes[:, ~flat] ** 2 @ (1 / curvatures[~flat]) + (slopes * apart).sum(axis=1)) < _ZERO
        if self._recipe.case == 2:  # along an axis of Σ the boundary would be that of case 1
            lengths = (slopes**2).sum(axis=1) * (apart**2).sum(axis=1)
            fits &= lengths - (slopes * apart).sum(axis=1) ** 2 > _ZERO
        return fits

    def _separation(self, apart: Indices, first: int, second: int) -> Floats:
        """Bhattacharyya's k(½)."""
        average = self._catalogue.matrices[[first, second]].mean(axis=0)
        unlike = np.linalg.slogdet(average).logabsdet - self._log_dets[[first, second]].mean()
        return np.asarray(_squared(apart, np.linalg.inv(average)) / 8 + unlike / 2)

    def _both_win(self, apart: Indices, first: int, second: int, bias: float) -> Mask:
        """Whether each class is decided at its own mean, so that the boundary passes between the two."""
        inverses, peak_gap = self._catalogue.inverses, bias + (self._log_dets[second] - self._log_dets[first]) / 2
        leads = _squared(apart, inverses[second]) / 2 + peak_gap, _squared(apart, inverses[first]) / 2 - peak_gap
        return np.asarray(np.minimum(*leads) > _CLEAR_LEAD)


def _squared(apart: Indices, inverse: Floats) -> Floats:
    return np.asarray((apart @ inverse * apart).sum(axis=1))
