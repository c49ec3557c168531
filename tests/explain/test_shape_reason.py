"""Each claim of the sentence is checked against the eigenvalues of Σ₁ − Σ₂."""

import re
from dataclasses import replace
from itertools import combinations

import numpy as np
import pytest

from gdengine.homework import Recipe, variants_of
from gdengine.homework.shapes import SHAPES
from gdengine.problem.analysis import analyse
from gdgui.explain import model
from gdgui.explain.shape_reason import shape_reason
from gdgui.model import edits
from tests.scenes import given_scene, point_scene, random_scene, worked_example

ROUND = np.eye(2)


def claims(analysis, first, second):
    """Whether each sentence holds, by its words with A for the first matrix named and B for the other."""
    one, other = (analysis.members[k].gaussian for k in (first, second))
    values, axes = np.linalg.eigh(one.covariance - other.covariance)
    wider, narrower, same = (values > 1e-9).sum(), (values < -1e-9).sum(), np.abs(values) <= 1e-9
    apart = np.abs((one.mean - other.mean) @ axes[:, same]).max(initial=0) > 1e-9
    square = np.linalg.pinv(other.covariance) - np.linalg.pinv(one.covariance)
    pulls = np.linalg.pinv(one.covariance) @ one.mean - np.linalg.pinv(other.covariance) @ other.mean
    scores = analysis.classifier.discriminants([np.linalg.lstsq(square, -pulls, rcond=1e-9)[0]])[0]
    shifts = analysis.classifier.shifts
    tie = abs(np.diff((scores + (0 if shifts is None else shifts))[[first, second]])[0]) < 1e-6
    return {
        "A = B, so the squares cancel.": same.all(),
        "A ≠ B, so the squares do not cancel.": not same.all(),
        "A > B, so the square stays and there are two roots.": wider == len(values) == 1,
        "A and B differ in one direction only, so just one square stays.": wider + narrower == 1 and apart,
        "A and B differ in one direction only, and the means in no other.": wider + narrower == 1 and not apart,
        "A is wider than B in every direction, so the boundary closes.": wider == len(values),
        "A⁻¹ − B⁻¹ is a multiple of I, so the squares have equal coefficients.": np.allclose(
            square, square[0, 0] * np.eye(len(square))
        ),
        "A is wider in two directions, and in the third the classes do not differ.": wider == 2 and not apart,
        "A is wider in two directions, and in the third only the means differ.": wider == 2 and apart,
        "A is wider one way and B another; in a third only the means differ.": wider and narrower and apart,
        "A is wider one way and B another, so the squares differ in sign.": wider and narrower,
        "A is wider one way and B another, and the centre lies on the boundary.": wider and narrower and tie,
    }


def check(analysis):
    for pair in combinations(range(len(analysis.members)), 2):
        sentence = " ".join(shape_reason(analysis, *pair).split())
        assert len(sentence) <= 80
        if sentence.startswith("Both classes use the same"):
            assert np.array_equal(*(analysis.members[k].gaussian.covariance for k in pair))
            continue
        named = [analysis.active.index("₁₂₃₄".index(each)) for each in re.findall("[Σσ](.)", sentence)]
        first, second = named[0], sum(pair) - named[0]
        assert set(named) <= set(pair)
        if "nowhere" in sentence:
            places = np.random.default_rng(0).normal(0, 5, (2000, analysis.problem.dimension))
            assert np.all(np.diff(analysis.classifier.discriminants(places)[:, [second, first]]) > 0)
            continue
        words = re.sub("[Σσ].²?", "B", re.sub("[Σσ].²?", "A", sentence, count=1))
        assert claims(analysis, first, second)[words], sentence


@pytest.mark.parametrize("shape", SHAPES)
def test_the_reason_is_true_of_every_shape(shape):
    for variant in variants_of(Recipe.of(shape=shape, source="given"), 3, 1):
        check(analyse(variant.problem))
        check(analyse(replace(variant.problem, classes=variant.problem.classes[::-1])))


@pytest.mark.parametrize("width", [1, 2, 3, 5])
@pytest.mark.parametrize(
    "settings",
    [
        *({"case": case} for case in (1, 2, 3)),
        *({"case": 3, "shrink": shrink} for shrink in (0.5, 1)),
        *({"case": case, "diagonal": 1} for case in (2, 3)),
        {"case": 3, "reject": 0.2},
        {"case": 3, "losses": ((0, 1, 5), (2, 0, 1), (1, 3, 0))},
    ],
)
def test_the_reason_is_true_under_every_model(width, settings):
    for seed in range(3):
        check(random_scene(seed, 3, 12, width, **settings).analysis)


def reason(scene):
    return " ".join(shape_reason(scene.analysis, 0, 1).split())


def test_equal_matrices_cancel_in_case_3_too():
    assert reason(given_scene(([0, 0], ROUND), ([1, 2], ROUND), case=3)) == "Σ₁ = Σ₂, so the squares cancel."
    assert reason(given_scene(([0], [[2]]), ([1], [[2]]))) == "σ₁² = σ₂², so the squares cancel."


def test_matrices_that_were_pooled_are_not_called_equal():
    assert reason(worked_example(case=2)) == "Both classes use the same Σ, so the squares cancel."


def test_without_a_boundary_it_says_why():
    assert "the same" in reason(given_scene(([1, 2], ROUND), ([1, 2], ROUND)))
    scene = given_scene(([0, 0], ROUND), ([0, 0], 2 * ROUND))
    scene = replace(scene, problem=scene.problem.with_priors((1, 9)))
    assert reason(scene) == "Σ₂ is wider, and ω₁ is nowhere the better of the two."
    assert "nowhere the more probable" in reason(edits.with_problem(scene, losses=((0, 50), (1, 0)), reject=0.3))


def test_it_stands_below_the_equation_with_the_subscripts_of_the_classes_names():
    scene = point_scene([[0], [1], [2]], [[0], [4], [8]], names=["type 7", "type 4"], case=3, notation="names")
    *_, equation, sentence = model.boundary_blocks(scene.analysis, 0, 1)
    assert sentence.text == "σ₄² > σ₇², so the square stays and there are two roots." and equation.text.startswith("x")
