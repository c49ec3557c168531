import numpy as np
import pytest

from gdengine.core.types import ProblemError
from gdengine.homework import Recipe, TooFewVariants, variants_of
from gdengine.homework.shapes import SHAPES
from gdengine.problem.analysis import analyse


def data_of(variant):
    problem = variant.problem
    return [(each.points.values.tolist(), each.weight) for each in problem.classes], problem.losses, variant.test_point


@pytest.mark.parametrize("shape", SHAPES)
def test_every_shape_can_be_had(shape):
    for variant in variants_of(Recipe.of(shape=shape), 4, seed=2):
        assert analyse(variant.problem).boundary(0, 1).shape == shape


def test_a_seed_gives_one_set_and_a_larger_count_only_adds_to_it():
    recipe = Recipe.of(priors="varied", losses="varied")
    few, more, other = (list(map(data_of, variants_of(recipe, *each))) for each in ((4, 7), (8, 7), (4, 8)))
    assert few == more[:4] and not any(each in few for each in other)


def test_boundaries_differ_while_they_can():
    quadrics = [analyse(each.problem).boundary(0, 1) for each in variants_of(Recipe.of(shape="line", case=1), 30, 1)]
    assert len({tuple((np.append(each.w, each.w0) / each.w[each.w.nonzero()][0]).round(6)) for each in quadrics}) == 30


def test_a_shortage_names_a_count_that_can_be_had():
    recipe = Recipe.of(shape="point")
    with pytest.raises(TooFewVariants) as caught:
        variants_of(recipe, 500, 1)
    assert len(variants_of(recipe, caught.value.found, 1)) == caught.value.found > 30
    with pytest.raises(TooFewVariants, match="only 0"):
        variants_of(Recipe.of(shape="crossing lines", priors=(0.37, 0.63)), 1, 1)


@pytest.mark.parametrize(
    ("choices", "cause"),
    [
        ({"shape": "circle", "case": 2}, "can be: line"),
        ({"shape": "cone", "features": 2}, "can be: parabola"),
        ({"source": "given", "tasks": ("estimates",)}, "nothing to estimate"),
        ({"classes": 3, "tasks": ("error",)}, "two classes"),
        ({"tasks": ()}, "at least one"),
        ({"priors": (1.0, 0.0)}, "greater than 0"),
        ({"losses": ((1, 1), (1, 0))}, "cost more"),
        ({"classes": 3, "losses": ((0, 1, 2), (1, 0, 1), (1, 1, 0))}, "cost the same"),
    ],
)
def test_choices_that_do_not_go_together_are_refused(choices, cause):
    with pytest.raises(ProblemError, match=cause):
        Recipe.of(**choices)


@pytest.mark.parametrize("choices", [{}, {"shape": "hyperbola", "classes": 3}, {"shape": "cone", "source": "given"}])
def test_case_3_has_correlated_features_and_boundaries_along_the_grid(choices):
    for variant in variants_of(Recipe.of(**choices), 5, seed=3):
        covariances = [member.gaussian.covariance for member in analyse(variant.problem).members]
        assert all(np.abs(np.triu(each, 1)).max() >= 0.5 - 1e-9 for each in covariances)
        assert np.ptp([np.triu(np.linalg.inv(each), 1) for each in covariances], axis=0).max() < 1e-9
