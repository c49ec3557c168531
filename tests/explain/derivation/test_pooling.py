from dataclasses import replace
from itertools import product

import numpy as np
import pytest

from gdgui.explain.derivation import derive
from gdgui.model import edits
from tests.explain.derivation.solving import check_every_number, check_the_equation, check_the_order, printed, sentences
from tests.scenes import FIRST, SECOND, given_scene, point_scene, random_scene, worked_example

SINGULAR = {
    "one flat class": ([[1.0, 1], [2, 3]], [[5.0, 1], [7, 2], [6, 5], [9, 9]]),
    "a flat pool": ([[1.0, 1], [2, 2], [4, 4]], [[5.0, 1], [7, 3]]),
    "no spread in one feature": ([[1.0, 1], [2, 1], [4, 1]], [[5.0, 3], [9, 3]]),
    "single points": ([[1.0, 2]], [[5.0, 1]]),
    "one feature": ([[1.0]], [[4.0], [7.0]]),
}


def titles(scene):
    return [step.title for step in derive(scene)]


@pytest.mark.parametrize("clouds", SINGULAR.values(), ids=SINGULAR)
@pytest.mark.parametrize("case", [1, 2, 3])
def test_mended_matrices_are_derived_under_every_setting(clouds, case):
    for shrink, diagonal, estimator in product([0, 0.4, 1], [0, 0.5, 1], ["ml", "unbiased"]):
        scene = point_scene(*clouds, case=case, shrink=shrink, diagonal=diagonal, estimator=estimator)
        assert check_every_number(scene) >= 12
        check_the_equation(scene)
        check_the_order(scene)


def test_the_blend_is_written_with_the_users_numbers():
    scene, matrix = worked_example(case=3, shrink=0.25), r"\begin{{pmatrix}} {} & 0 \\ 0 & 2 \end{{pmatrix}}".format
    own, pooled, blend = (matrix(rf"\tfrac{{{a}}}{{{b}}}") for a, b in ((1, 2), (5, 4), (11, 16)))
    assert any(line.endswith(f"= 0.75 {own} + 0.25 {pooled} = {blend}") for line in printed(scene))
    assert titles(scene)[2:5] == ["Covariances", "The pooled covariance", "Shrinkage"]


def test_naive_bayes_pools_nothing():
    assert titles(worked_example(case=3, diagonal=1))[2:4] == ["Covariances", "Independent features"]


@pytest.mark.parametrize("clouds", [(FIRST, SECOND), SINGULAR["a flat pool"]])
def test_full_shrinkage_ends_in_the_line_of_case_2(clouds):
    shrunk, shared = point_scene(*clouds, case=3, shrink=1), point_scene(*clouds, case=2)
    assert derive(shrunk, ["boundary"])[-1] == derive(shared, ["boundary"])[-1]
    assert "Shape: line." in sentences(shrunk)


def test_equal_given_matrices_are_shrunk_without_an_average():
    tilted = [[2, 1], [1, 4]]
    for case in (2, 3):
        scene = given_scene(([0, 0], tilted), ([3, 1], tilted), case=case, shrink=0.5, diagonal=0.5)
        assert check_every_number(scene) >= 12 and "averaged" not in sentences(scene)
        check_the_order(scene)


@pytest.mark.parametrize("case", [2, 3])
def test_on_fishers_axes_it_is_the_derivation_of_the_projected_points(case):
    scene = edits.show_fisher_axes(random_scene(1, 3, 12, 5, case=case, shrink=0.5), 2)
    projected = point_scene(*(sample.values for sample in scene.analysis.samples), case=case, shrink=0.5)
    assert [line.replace("z_", "x_") for line in printed(scene)] == printed(projected)
    assert check_every_number(projected) >= 12
    assert "starts from the projected points" in sentences(scene) and "z₂ = Fisher’s axis 2" in sentences(scene)


@pytest.mark.parametrize("given", [False, True])
def test_a_class_with_the_prior_0_enters_no_number(given):
    if given:
        make, classes = given_scene, [([0, 0], np.eye(2)), ([3, 1], [[2, 1], [1, 4]]), ([9, 9], 50 * np.eye(2))]
    else:
        make, classes = point_scene, [FIRST, SECOND, [[9.0, 9], [30, 2], [-7, 40]]]
    scene = make(*classes, case=3, shrink=0.5)
    scene = replace(scene, problem=scene.problem.with_priors((1, 1, 0)))
    assert printed(scene) == printed(make(*classes[:2], case=3, shrink=0.5))
    assert "ω₃ has the prior 0" in sentences(scene)
