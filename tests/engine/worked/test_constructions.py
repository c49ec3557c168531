from dataclasses import replace

import numpy as np
import pytest
from scipy.stats import chi2, multivariate_normal

from gdengine.core.gaussian import Gaussian, mass_within
from gdengine.core.held_out import TestSet
from gdengine.core.points import Points
from gdengine.core.projection import Columns
from gdengine.geometry.ellipses import contour
from gdengine.geometry.shading import curve_values, shade
from gdengine.problem import changes, sampling
from gdengine.problem.analysis import analyse
from gdengine.worked.constructions import construct, extent, half_axes, reshaped
from gdengine.worked.probe import FORMS, Reading
from tests.scenes import given_scene, random_scene, worked_example

SIGMA, FIRST, SECOND = np.array([[2, 0.8], [0.8, 1]]), np.array([0.5, 1]), np.array([4, -1])


def pair(covariance, prior):
    problem = given_scene((FIRST, covariance), (SECOND, covariance)).problem
    return analyse(changes.with_prior(problem, 0, prior))


def test_case_1_follows_its_textbook_formula():
    made, apart = construct(pair(3 * np.eye(2), 0.9), 0, 1), FIRST - SECOND
    assert made.x0 == pytest.approx((FIRST + SECOND) / 2 - 3 * np.log(9) * apart / (apart @ apart))
    assert made.w == pytest.approx(apart)
    assert made.angle == pytest.approx(90)


def test_case_2_follows_its_textbook_formula():
    made, apart = construct(pair(SIGMA, 0.2), 0, 1), FIRST - SECOND
    w = np.linalg.solve(SIGMA, apart)
    assert made.w == pytest.approx(w)
    assert made.x0 == pytest.approx((FIRST + SECOND) / 2 - np.log(0.25) * apart / (apart @ w))
    assert made.angle == pytest.approx(np.degrees(np.arcsin(w @ apart / np.linalg.norm(w) / np.linalg.norm(apart))))


@pytest.mark.parametrize("angle", [0, 0.7])
def test_the_vertex_turns_with_the_worked_example(angle):
    turn = np.array([[np.cos(angle), -np.sin(angle)], [np.sin(angle), np.cos(angle)]])
    moments = [
        (turn @ m.gaussian.mean, turn @ m.gaussian.covariance @ turn.T) for m in worked_example().analysis.members
    ]
    assert construct(given_scene(*moments).analysis, 0, 1).vertex == pytest.approx(turn @ [3, 2 - np.log(2) / 4])


def test_a_dragged_handle_ends_under_the_hand():
    scale, gaussian = np.diag([40.0, 10.0]), Gaussian(FIRST, SIGMA)
    axes = half_axes(reshaped(gaussian, 0, np.array([3.0, 4.0]), scale, spherical=False), scale)
    assert np.abs(axes[0]) == pytest.approx([2.5, 3])
    assert np.linalg.norm(axes[1] @ scale) == pytest.approx(np.linalg.norm(half_axes(gaussian, scale)[1] @ scale))


@pytest.mark.parametrize("zoom", [1, 1e3, 1e6])
def test_contours_are_true_to_a_quarter_pixel_at_any_zoom(zoom):
    gaussian = Gaussian(FIRST, SIGMA)
    x, y = gaussian.mean + 2 * gaussian.colourer @ [0.6, 0.8]
    (line,) = contour(gaussian, 2, (x - 8 / zoom, x + 8 / zoom, y - 8 / zoom, y + 8 / zoom), (1000, 1000))
    offsets = (line[1:] + line[:-1]) / 2 - FIRST
    slopes = np.linalg.solve(SIGMA, offsets.T).T
    radii = np.sqrt((offsets * slopes).sum(axis=1))
    assert (np.abs(radii - 2) * radii / np.linalg.norm(slopes, axis=1) * 1000 * zoom / 16).max() < 0.25
    assert len(line) < 200


@pytest.mark.parametrize("dimension", [1, 2, 3])
def test_the_mass_within_a_contour(dimension):
    assert mass_within(1.7, dimension) == pytest.approx(chi2(dimension).cdf(1.7**2))


@pytest.mark.parametrize("case", [1, 2, 3])
def test_all_forms_rank_the_classes_alike(case):
    analysis = random_scene(4, case=case).analysis
    for point in np.random.default_rng(0).normal(size=(20, 2)):
        reading = Reading(analysis, point)
        assert {int(reading.discriminants(form).argmax()) for form in FORMS if form != "risk"} == {reading.decision}
        assert reading.discriminants("risk").argmax() == reading.decision


def test_the_probe_agrees_with_scipy_and_the_linear_machine():
    x = np.array([1.0, 2.0])
    reading = Reading(pair(SIGMA, 0.3), x)
    joint = np.array([0.3, 0.7]) * [multivariate_normal(mean, SIGMA).pdf(x) for mean in (FIRST, SECOND)]
    assert reading.discriminants("joint") == pytest.approx(joint)
    assert reading.discriminants("risk") == pytest.approx(-joint[::-1])
    assert reading.dichotomizer(0, 1) == pytest.approx((-np.diff(joint)[0] / joint.sum(), np.log(joint[0] / joint[1])))
    w = np.linalg.solve(SIGMA, SECOND)
    assert reading.discriminants("reduced")[1] == pytest.approx(w @ x - w @ SECOND / 2 + np.log(0.7))
    assert reading.squared_mahalanobis[0] == pytest.approx((x - FIRST) @ np.linalg.solve(SIGMA, x - FIRST))


def test_shades_belong_to_the_winner_and_the_error_to_the_loser():
    classifier = pair(SIGMA, 0.5).classifier
    points = np.array([FIRST, (FIRST + SECOND) / 2, SECOND])
    for kind in ("posterior", "dichotomizer"):
        assert np.sign(shade(classifier, kind, points, (0, 1)).round(9)).tolist() == [[1, 0, -1], [-1, 0, 1]]
    assert (shade(classifier, "error", points[::2], (0, 1)) > 0).tolist() == [[False, True], [True, False]]


def test_a_joint_curve_holds_its_prior():
    problem = changes.with_prior(given_scene(([0], [[1]]), ([2], [[4]])).problem, 0, 0.3)
    positions = np.linspace(-20, 20, 4001)
    assert curve_values(analyse(problem).classifier, "joint", positions).sum(axis=1) / 100 == pytest.approx([0.3, 0.7])


def test_setting_one_prior_keeps_the_odds_of_the_others():
    problem = random_scene(1, 3).problem.with_priors((0.5, 0.4, 0.1))
    assert analyse(changes.with_prior(problem, 0, 0.9)).priors == pytest.approx([0.9, 0.08, 0.02])


def test_samples_are_seeded_and_keep_the_truth():
    problem = given_scene((FIRST, SIGMA), (SECOND, np.eye(2))).problem
    one, again, other = (analyse(sampling.with_samples(problem, 20_000, seed)) for seed in (1, 1, 2))
    assert np.array_equal(one.samples[0].values, again.samples[0].values)
    assert not np.array_equal(one.samples[0].values, other.samples[0].values)
    assert one.members[0].own.covariance == pytest.approx(SIGMA, abs=0.06)
    assert one.truth.gaussians[0].covariance == pytest.approx(SIGMA)


def test_estimates_become_given_without_moving_the_boundary():
    problem = replace(random_scene(2, 3, width=4, priors="counts").problem, projection=Columns((3, 1)))
    before, after = analyse(problem), analyse(changes.estimates_as_given(problem, 1.0))
    points = np.random.default_rng(0).normal(size=(30, 2))
    assert after.is_given
    assert after.classifier.discriminants(points) == pytest.approx(before.classifier.discriminants(points))


def test_sampling_under_a_forced_case_keeps_the_given_matrices():
    problem = given_scene((FIRST, SIGMA), (SECOND, np.eye(2)), case=1).problem
    assert sampling.with_samples(problem, 5, 1).classes[0].given.covariance.tolist() == SIGMA.tolist()


def test_the_extent_holds_the_test_rows():
    scene = worked_example(test=TestSet(Points([[40.0, -50.0]]), [0]))
    low, high = extent(scene.analysis)
    assert (high[0], low[1]) == (40, -50)
