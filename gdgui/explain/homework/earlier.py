"""Setting a homework again without changing the exercises that were handed out."""

from collections.abc import Hashable, Sequence
from dataclasses import replace

import numpy as np

from gdengine.homework import Recipe, Variant
from gdengine.problem.analysis import analyse
from gdgui.explain.homework.roster import Exercise, Roster

_DECIMALS = 9


def fits(exercise: Exercise, recipe: Recipe) -> bool:
    """Whether the recipe could have given this exercise."""
    analysis, problem = exercise.scene.analysis, exercise.scene.problem
    kind = (problem.dimension, len(problem.classes), len(analysis.active), problem.source, problem.case)
    if kind != (recipe.features, recipe.classes, recipe.classes, recipe.source, recipe.case):
        return False
    priors = [member.prior for member in analysis.members]
    return (
        any(np.allclose(priors, np.divide(weights, sum(weights))) for weights in recipe.prior_choices)
        and problem.losses in recipe.loss_choices
        and analysis.boundary(0, 1).shape == recipe.shape
        and ("class" not in recipe.tasks or exercise.scene.full_probe is not None)
    )


def dealt(
    names: Sequence[str], fresh: Sequence[Variant], earlier: Sequence[Exercise], recipe: Recipe
) -> list[tuple[int, Variant]]:
    """The number and the variant for each name, of which there are as many as `fresh` variants.

    A student keeps their earlier exercise, wherever they now stand in the list. Others take the exercises that are
    left over, as after a name was respelt, and then fresh ones that differ from all the earlier.
    """
    roster, left = Roster(earlier), list(earlier)
    own: dict[int, Exercise] = {}
    # Exact spellings go first, so that a new Novak does not take the exercise of Novák.
    spelt = {each.name for each in earlier}
    for place in sorted(range(len(names)), key=lambda each: names[each] not in spelt):
        if exercise := next((each for each in roster.named(names[place]) if each in left), None):
            own[place] = exercise
            left.remove(exercise)
    own |= zip([place for place in range(len(names)) if place not in own], left, strict=False)

    def variant_of(exercise: Exercise) -> Variant:
        variant = Variant(exercise.scene.problem, exercise.scene.full_probe)
        return variant if "class" in recipe.tasks else replace(variant, test_point=None)

    taken = {_gaussians(variant_of(each)) for each in earlier}
    unused = (each for each in fresh if not taken or _gaussians(each) not in taken)
    others = enumerate(unused, max((each.number for each in earlier), default=0) + 1)
    return [
        (own[place].number, variant_of(own[place])) if place in own else next(others) for place in range(len(names))
    ]


def _gaussians(variant: Variant) -> Hashable:
    gaussians = (member.gaussian for member in analyse(variant.problem).members)
    return frozenset(tuple(np.append(each.mean, each.covariance).round(_DECIMALS).tolist()) for each in gaussians)
