import numpy as np
import pytest
from scipy import stats

from gdengine.core.gaussian import Gaussian, mass_within
from gdengine.core.types import ProblemError
from tests.engine.builders import normal, random_gaussians


@pytest.mark.parametrize("dimension", [1, 2, 3, 9])
def test_density_and_distance_agree_with_scipy(dimension):
    (gaussian,) = random_gaussians(1, 1, dimension)
    points = np.random.default_rng(2).normal(size=(20, dimension)) * 3
    offsets = points - gaussian.mean
    expected = stats.multivariate_normal(gaussian.mean, gaussian.covariance).logpdf(points)
    assert gaussian.log_density(points) == pytest.approx(expected)
    assert gaussian.precision == pytest.approx(np.linalg.inv(gaussian.covariance))
    assert gaussian.squared_distance(points) == pytest.approx((offsets @ gaussian.precision * offsets).sum(axis=1))


def test_features_in_very_different_units_keep_their_digits():
    units = np.array([1e-20, 1e20])
    gaussian = Gaussian([0, 0], np.array([[1, 0.6], [0.6, 1]]) * np.outer(units, units))
    assert gaussian.squared_distance([units]) == pytest.approx([2 / 1.6], rel=1e-12)
    assert gaussian.log_det == pytest.approx(np.log(0.64))


def test_a_feature_without_variance_is_left_out():
    gaussian = normal([1, 5], [4, 0])
    assert gaussian.rank == 1
    assert gaussian.log_density([[2, 99]]) == pytest.approx([stats.norm(1, 2).logpdf(2)])


def test_samples_estimate_back_to_the_mean_and_the_matrix():
    gaussian = Gaussian([1, -2], [[2, 1.2], [1.2, 1]])
    points = gaussian.sample(100_000, np.random.default_rng(0))
    assert points.mean(axis=0) == pytest.approx(gaussian.mean, abs=0.02)
    assert np.cov(points.T) == pytest.approx(gaussian.covariance, abs=0.03)


def test_principal_axes_end_on_the_unit_contour_longest_first():
    gaussian = Gaussian([1, 1], [[5, 4], [4, 5]])
    assert np.abs(gaussian.axes) == pytest.approx(np.array([[3, 3], [1, 1]]) / np.sqrt(2))
    assert gaussian.squared_distance(gaussian.mean + gaussian.axes) == pytest.approx([1, 1])


@pytest.mark.parametrize("dimension", [1, 2, 3])
def test_a_contour_holds_the_chi_square_mass(dimension):
    assert mass_within(1.7, dimension) == pytest.approx(stats.chi2(dimension).cdf(1.7**2))


@pytest.mark.parametrize(
    ("covariance", "code"),
    [
        ([[1, 0, 0], [0, 1, 0]], "shape"),
        ([[1, 0], [0, np.nan]], "too_large"),
        ([[1, 0], [0, 0]], "variance"),
        ([[1, 0.5], [0.2, 1]], "asymmetric"),
        ([[1, 1], [1, 1]], "indefinite"),
        ([[1, 3], [3, 1]], "indefinite"),
    ],
)
def test_an_impossible_matrix_is_refused_with_its_reason(covariance, code):
    with pytest.raises(ProblemError) as refusal:
        Gaussian.checked([0, 0], covariance)
    assert refusal.value.code == code


@pytest.mark.parametrize("share", [0.05, 0.5, 1])
def test_damping_the_covariances_equals_factorising_the_damped_matrix(share):
    points = np.random.default_rng(0).normal(size=(4, 6)) * [1, 1e-6, 0, 1e6, 1, 1]  # singular, and one is constant
    matrix = np.cov(points.T)
    damped = Gaussian(points[0], matrix).damped(share)
    expected = Gaussian(points[0], (1 - share) * matrix + share * np.diag(matrix.diagonal()))
    assert damped.covariance == pytest.approx(expected.covariance, rel=1e-12, abs=0)
    assert damped.log_density(points) == pytest.approx(expected.log_density(points))
    assert damped.thinness == pytest.approx(expected.thinness)
    assert damped.whitener @ damped.colourer == pytest.approx(np.eye(5))
