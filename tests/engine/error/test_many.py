"""More than two classes, and what holds for any number."""

import gc
import subprocess
import sys
import weakref

import numpy as np
import pytest
from scipy import stats

from gdengine.core.gaussian import Gaussian
from gdengine.error import errors_of
from gdengine.error.confusion import confusion_of
from gdengine.error.qmc import sampled_confusions
from gdengine.error.rays import ray_confusion
from tests.engine.builders import WORKED, fitted, given, random_gaussians, random_groups, rotation

PHI = stats.norm.cdf
NUMBERS = ("bayes", "uncertainty", "method", "confusion", "rule_error", "rule_uncertainty", "rejected", "expected_loss")
EXTRAS = ("bhattacharyya", "chernoff", "chernoff_beta", "training", "leave_one_out", "true_error", "true_bayes", "roc")


def product_scene(dimension):
    """Four classes, each a choice of two in x₁ and two in x₂: the confusion matrix is a Kronecker product."""
    across, up = [([0], [1]), ([1.5], [3])], [([0], [2]), ([1], [0.3])]
    turn, rest = rotation(np.random.default_rng(1), dimension), dimension - 2
    gaussians = [(turn @ (m + n + [0] * rest), turn * (v + w + [1] * rest) @ turn.T) for m, v in across for n, w in up]
    return given(gaussians), np.kron(*(errors_of(given(pair)).confusion[:, :2] for pair in (across, up)))


@pytest.mark.parametrize(("dimension", "tolerance"), [(2, 1e-7), (3, 1e-5)])
def test_the_confusion_matrix_is_exact_up_to_three_features(dimension, tolerance):
    analysis, expected = product_scene(dimension)
    errors = errors_of(analysis)
    assert (errors.method, errors.uncertainty) == ("exact", 0)
    assert errors.confusion[:, :4] == pytest.approx(expected, abs=tolerance)
    assert errors.bayes == pytest.approx(1 - expected.trace() / 4, abs=tolerance)


@pytest.mark.parametrize("dimension", [4, 25])
def test_sampling_is_repeatable_and_within_its_stated_uncertainty(dimension):
    analysis, expected = product_scene(dimension)
    errors = errors_of(analysis)
    assert errors.method == "qmc"
    assert abs(errors.bayes - (1 - expected.trace() / 4)) < errors.uncertainty < 2e-3
    assert errors.confusion[:, :4] == pytest.approx(expected, abs=5e-3)
    assert errors_of(product_scene(dimension)[0]).bayes == errors.bayes


@pytest.mark.parametrize("apart", [1, 30])
@pytest.mark.parametrize("dimension", [2, 7])
def test_a_shared_matrix_is_exact_in_the_span_of_the_means(dimension, apart):
    corners = [np.pad([x, y], (0, dimension - 2)) * apart for x in (0, 1) for y in (0, 1)]
    errors, tail = errors_of(given([(corner, np.ones(dimension)) for corner in corners])), PHI(-apart / 2)
    assert errors.method == "exact"
    assert errors.bayes == pytest.approx(2 * tail - tail**2, rel=1e-7 if apart == 1 else 1e-3, abs=0)


def test_twenty_classes_on_a_line():
    errors = errors_of(given([([2 * k], [1]) for k in range(20)]))
    assert errors.bayes == pytest.approx(2 * 19 / 20 * PHI(-1))


def test_a_tiny_class_inside_a_wide_one_is_not_overlooked():
    pair = [([0, 0], [1, 1]), ([1, 0.7], [1e-6, 2e-6])]
    three = errors_of(given([*pair, ([100, 0], [1, 1])]))
    assert three.confusion[:2, :2] == pytest.approx(errors_of(given(pair)).confusion[:, :2], abs=1e-8)


@pytest.mark.parametrize("seed", range(6))
def test_an_affine_map_changes_no_probability(seed):
    gaussians, matrix = random_gaussians(seed, 5, 2, variety=1 + seed), np.array([[2, 1], [-0.3, 0.5]])
    mapped = [Gaussian(matrix @ each.mean, matrix @ each.covariance @ matrix.T) for each in gaussians]
    assert errors_of(given(mapped)).confusion == pytest.approx(errors_of(given(gaussians)).confusion, abs=1e-7)


@pytest.mark.parametrize(("scale", "offset"), [(1e-9, 0), (1, 1e9)])
@pytest.mark.parametrize("classes", [2, 3])
def test_scaling_moving_and_a_constant_feature_change_no_error(classes, scale, offset):
    groups = [np.round(group * 64) for group in random_groups(1, (8,) * classes, 2)]
    moved = [np.insert(group * scale + offset, 1, 4.2, axis=1) for group in groups]
    plain, other = errors_of(fitted(groups, case=3)), errors_of(fitted(moved, case=3))
    for name in ("bayes", "bhattacharyya", "chernoff", "training", "leave_one_out"):
        assert getattr(other, name) == pytest.approx(getattr(plain, name), abs=1e-7)


def test_general_losses_and_rejecting_agree_with_sampling():
    losses = [[0, 1, 4], [2, 0, 1], [1, 3, 0]]
    analysis = given(random_gaussians(4, 3, 2), (2, 1, 1), losses=losses, reject=0.5)
    errors, classifier = errors_of(analysis), analysis.classifier
    assert errors.confusion == pytest.approx(sampled_confusions(classifier, classifier.gaussians, 1)[0][0], abs=1e-3)
    assert errors.rejected > 0.05
    assert errors.rule_uncertainty == 0
    assert errors.bayes == errors_of(given(classifier.gaussians, (2, 1, 1))).bayes


def test_twins_and_classes_in_which_nothing_varies():
    twin = ([0, 0], [1, 1])
    assert errors_of(given([twin, twin, ([2, 0], [1, 1])], case=3)).bayes == pytest.approx((1 + 2 * PHI(-1)) / 3)
    assert errors_of(fitted([[(1, 1)]] * 3, (1, 2, 1))).confusion.tolist() == [[0, 1, 0, 0]] * 3


def test_a_bound_is_the_sum_over_pairs_up_to_the_error_of_guessing():
    apart = errors_of(given([([6 * k], [1]) for k in range(3)]))
    assert apart.bhattacharyya == apart.chernoff == pytest.approx((2 * np.exp(-36 / 8) + np.exp(-144 / 8)) / 3)
    close = errors_of(given([([0.1 * k], [1]) for k in range(4)]))
    assert (close.bhattacharyya, close.chernoff, close.chernoff_beta, close.roc) == (0.75, 0.75, None, None)


@pytest.mark.parametrize(("dimension", "case"), [(2, 3), (4, 2), (4, 3)])
def test_the_true_error_agrees_with_counting(dimension, case):
    truths, rng = random_gaussians(8, 3, dimension, apart=0.8), np.random.default_rng(0)
    analysis = fitted([truth.sample(12, rng) for truth in truths], truths=truths, case=case)
    wrong = [analysis.classifier.decide(truth.sample(100_000, rng)) != k for k, truth in enumerate(truths)]
    errors = errors_of(analysis)
    assert errors.true_bayes < errors.true_error == pytest.approx(np.mean(wrong), abs=3e-3)


@pytest.mark.parametrize("groups", [[np.empty((0, 2))] * 2, [WORKED[0], []]])
def test_nothing_is_defined_for_fewer_than_two_classes(groups):
    errors = errors_of(fitted(groups))
    assert {getattr(errors, name) for name in NUMBERS + EXTRAS} == {None}


def test_the_errors_are_shared_and_do_not_keep_their_analysis_alive():
    analysis = fitted(WORKED)
    assert errors_of(analysis) is errors_of(analysis)
    references = weakref.ref(analysis), weakref.ref(errors_of(analysis))
    del analysis
    gc.collect()
    assert [reference() for reference in references] == [None, None]


def test_scipy_is_not_loaded_for_a_picture_or_the_error_of_two_classes_and_its_statistics_never(pytestconfig):
    script = """
import sys
from gdengine.error import errors_of
from gdengine.geometry import partition
from tests.engine.builders import fitted, random_groups
for case in (1, 3):
    analysis = fitted(random_groups(0, (9, 9), 2), case=case)
    errors_of(analysis).bayes, errors_of(analysis).roc, analysis.boundary(0, 1).shape
    partition(fitted(random_groups(0, (9, 9, 9), 2), case=case, reject=0.2).classifier, (-5, 5, -5, 5)).anchors
assert "scipy" not in sys.modules
for dimension in (2, 5):
    errors_of(fitted(random_groups(0, (9, 9, 9), dimension), case=3)).bayes
assert "scipy.stats" not in sys.modules
"""
    subprocess.run([sys.executable, "-c", script], cwd=pytestconfig.rootpath, check=True)


def test_a_class_very_far_away_does_not_blur_the_others():
    pair = [([0, 0], [1, 2]), ([1, 1], [3, 1])]
    assert errors_of(given([([1e20, 0], [1, 1]), *pair])).bayes == pytest.approx(errors_of(given(pair)).bayes * 2 / 3)


def test_sampling_far_apart_classes_claims_no_more_doubt_than_the_bound():
    errors = errors_of(given(random_gaussians(0, 3, 5, apart=15)))
    assert errors.method == "qmc"
    assert 0 <= errors.bayes <= errors.uncertainty <= errors.chernoff < 1e-15


@pytest.mark.parametrize(("classes", "reject"), [(5, None), (5, 0.3), (13, None)])
def test_rough_and_full_errors_are_within_their_uncertainty_of_the_integral(classes, reject):
    rule = given(random_gaussians(classes, classes, 2), reject=reject).classifier
    exact = (ray_confusion(rule, rule.gaussians)[:, :-1] * (1 - np.eye(classes))).sum() / classes
    rough, full = confusion_of(rule, rough=True), confusion_of(rule)
    assert abs(rough.error - exact) < rough.uncertainty < 0.005
    assert abs(full.error - exact) < full.uncertainty + 1e-12 < rough.uncertainty / 3
