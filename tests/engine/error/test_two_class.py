"""Two classes: the exact error, its bounds and the ROC curve."""

import numpy as np
import pytest
from scipy import integrate, optimize, stats

from gdengine.core.gaussian import Gaussian
from gdengine.error import errors_of
from gdengine.error.rays import ray_confusion
from tests.engine.builders import WORKED, fitted, given, random_gaussians, rotation

PHI = stats.norm.cdf


def test_the_worked_example():
    errors = errors_of(fitted(WORKED))
    assert errors.bayes == pytest.approx(0.002073162281, abs=1e-12)
    assert errors.bhattacharyya == pytest.approx(0.008191, abs=1e-6)
    assert (errors.method, errors.uncertainty, errors.training, errors.rejected) == ("exact", 0, 0, 0)
    assert errors.rule_error == errors.bayes == pytest.approx(errors.expected_loss)


@pytest.mark.parametrize("apart", [1e-7, 1, 20, 70, 1e6])
@pytest.mark.parametrize("bend", [0, 1e-9])
def test_equal_and_nearly_equal_matrices_have_the_normal_tail(apart, bend):
    errors = errors_of(given([([0, 0], [1, 1]), ([apart, 0], [1, 1 + bend])], case=3))
    assert errors.bayes == pytest.approx(PHI(-apart / 2), rel=1e-8, abs=0)


@pytest.mark.parametrize("dimension", [1, 2, 3, 10, 200])
@pytest.mark.parametrize("ratio", [1.001, 1.5, 1e3, 1e30])
def test_concentric_spheres_have_chi_square_tails(dimension, ratio):
    errors = errors_of(given([(np.zeros(dimension), np.full(dimension, each)) for each in (1, ratio)]))
    edge, chi2 = dimension * np.log(ratio) / (1 - 1 / ratio), stats.chi2(dimension)
    expected = [chi2.sf(edge), chi2.cdf(edge / ratio)]
    assert [errors.confusion[0, 1], errors.confusion[1, 0]] == pytest.approx(expected, rel=1e-7, abs=1e-300)


@pytest.mark.parametrize("ratio", [2, 100, 1e5])
def test_crossed_classes_and_needles_err_by_an_arctangent(ratio):
    turn = rotation(np.random.default_rng(0), 2)
    pair = [([0, 0], turn * variances @ turn.T) for variances in ([ratio**2, 1], [1, ratio**2])]
    assert errors_of(given(pair)).bayes == pytest.approx(2 / np.pi * np.arctan(1 / ratio), rel=1e-7, abs=1e-10)


@pytest.mark.parametrize(("dimension", "tolerance"), [(1, 1e-10), (2, 1e-8), (3, 1e-5)])
def test_the_two_exact_methods_agree(dimension, tolerance):
    for seed in range(60 // dimension**2):
        gaussians = random_gaussians(seed, 2, dimension, variety=(0.1, 1, 4)[seed % 3])
        analysis = given(gaussians, (1, 1 + seed % 7))
        expected = ray_confusion(analysis.classifier, gaussians)
        assert errors_of(analysis).confusion == pytest.approx(expected, abs=tolerance)


@pytest.mark.parametrize("dimension", [4, 8, 30])
def test_agreement_with_gx2(dimension):
    import gx2

    first, second = random_gaussians(dimension, 2, dimension, apart=0.3, variety=0.4)
    moments = first.mean, first.covariance, second.mean, second.covariance
    expected = gx2.norm_err(*moments, gx2.norm_class_opt_bd(*moments))
    assert errors_of(given([first, second])).bayes == pytest.approx(expected, abs=1e-7)


def test_rejecting_takes_a_band_about_the_threshold():
    errors = errors_of(given([([-1], [1]), ([1], [1])], reject=0.2))
    edge = np.log(4) / 2
    right, wrong = PHI(1 - edge), PHI(-1 - edge)
    rejected = 1 - right - wrong
    assert errors.confusion == pytest.approx(np.array([[right, wrong, rejected], [wrong, right, rejected]]))
    assert (errors.bayes, errors.rule_error, errors.rejected) == pytest.approx((PHI(-1), wrong, rejected))
    assert errors.expected_loss == pytest.approx(wrong + 0.2 * rejected)


@pytest.mark.parametrize("reject", [None, 0, 0.4, 9])
@pytest.mark.parametrize("losses", [[[0, 5], [1, 0]], [[1, 0], [0, 2]], [[0, 1], [0, 3]], [[1, 1], [1, 1]]])
def test_the_expected_loss_is_the_integral_of_the_least_risk(losses, reject):
    x = np.linspace(-20, 20, 100_001)
    joint = np.array([0.3 * stats.norm(0, 1).pdf(x), 0.7 * stats.norm(1, 2).pdf(x)])
    least = np.minimum(
        (np.transpose(losses) @ joint).min(axis=0), joint.sum(axis=0) * (99 if reject is None else reject)
    )
    errors = errors_of(given([([0], [1]), ([1], [4])], (0.3, 0.7), losses=losses, reject=reject))
    assert errors.expected_loss == pytest.approx(np.trapezoid(least, x), abs=1e-7)


@pytest.mark.parametrize(("weights", "winner", "error"), [((1, 1), 0, 0.5), ((1, 3), 1, 0.25)])
def test_the_priors_decide_between_identical_classes(weights, winner, error):
    twin = ([1, 2], [[2, 1], [1, 3]])
    for analysis in (given([twin, twin], weights, case=3), fitted([[(1, 1)], [(1, 1)]], weights)):
        errors = errors_of(analysis)
        assert errors.confusion[:, winner].tolist() == [1, 1]
        assert (errors.bayes, errors.chernoff, errors.roc.area) == pytest.approx((error, error, 0.5))


def test_the_bounds_are_chernoffs_integral_with_the_priors():
    def bound(beta):
        def integrand(x):
            return np.exp(beta * (np.log(0.3) - x * x / 2) + (1 - beta) * (np.log(0.7 / 3) - (x - 4) ** 2 / 18))

        return integrate.quad(integrand, -40, 40)[0] / np.sqrt(2 * np.pi)

    best = optimize.minimize_scalar(bound, bounds=(0, 1), options={"xatol": 1e-8})
    errors = errors_of(given([([0], [1]), ([4], [9])], (0.3, 0.7)))
    assert (errors.bhattacharyya, errors.chernoff) == pytest.approx((bound(0.5), best.fun), rel=1e-9)
    assert errors.chernoff_beta == pytest.approx(best.x, abs=1e-5)


@pytest.mark.parametrize("seed", range(12))
def test_the_bounds_lie_above_the_error(seed):
    errors = errors_of(given(random_gaussians(seed, 2, 2 + seed % 5, apart=seed, variety=2), (1, 1 + seed)))
    assert errors.bayes < errors.chernoff <= errors.bhattacharyya or errors.chernoff == 0


def test_the_roc_of_equal_variances_is_the_binormal_curve():
    roc = errors_of(given([([1.5], [1]), ([0], [1])], (1, 2), losses=[[0, 6], [1, 0]])).roc
    threshold = 0.75 - np.log(3) / 1.5
    between = np.linspace(0.001, 0.999, 500)
    assert np.interp(between, roc.false_alarm, roc.hit) == pytest.approx(PHI(stats.norm.ppf(between) + 1.5), abs=3e-3)
    assert roc.operating_point == pytest.approx((PHI(-threshold), PHI(1.5 - threshold)))
    assert roc.area == pytest.approx(PHI(1.5 / np.sqrt(2)))


@pytest.mark.parametrize("dimension", [1, 2, 6])
def test_the_roc_rises_through_its_operating_point_and_encloses_its_area(dimension):
    roc = errors_of(given(random_gaussians(3, 2, dimension, apart=0.4), (2, 3))).roc
    assert (roc.false_alarm[0], roc.hit[0], roc.false_alarm[-1], roc.hit[-1]) == (0, 0, 1, 1)
    assert np.interp(roc.operating_point[0], roc.false_alarm, roc.hit) == pytest.approx(roc.operating_point[1])
    assert np.trapezoid(roc.hit, roc.false_alarm) == pytest.approx(roc.area, abs=2e-4)


@pytest.mark.parametrize("case", [1, 2, 3])
def test_the_true_error_is_that_of_the_estimated_rule_on_the_truth(case):
    truths, rng = random_gaussians(2, 2, 2), np.random.default_rng(0)
    analysis = fitted([truth.sample(8, rng) for truth in truths], truths=truths, case=case)
    errors, confusion = errors_of(analysis), ray_confusion(analysis.classifier, truths)
    assert errors.true_error == pytest.approx((confusion[0, 1] + confusion[1, 0]) / 2, abs=1e-8)
    assert errors.true_error > errors.true_bayes == pytest.approx(errors_of(given(truths)).bayes)


def test_a_left_out_feature_does_not_count_in_the_true_error():
    truths = [Gaussian([mean, 3 * mean], [[1, 0.5], [0.5, 1]]) for mean in (0, 2)]
    errors = errors_of(fitted([[(-1, 5), (1, 5)], [(1, 5), (3, 5)]], truths=truths))
    assert errors.true_error == pytest.approx(PHI(-1))
