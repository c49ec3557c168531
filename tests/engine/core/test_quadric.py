import numpy as np
import pytest

from gdengine.core.gaussian import Gaussian
from gdengine.core.quadric import Quadric
from tests.engine.builders import WORKED, fitted, given, normal, random_gaussians, rotation

# Against N(0, I) with equal priors: the other class's mean and variances, and the boundary.
SHAPES = [
    ([2], [1], "point"),
    ([1], [4], "two points"),
    ([0], [1], "none"),
    ([2, 1], [1, 1], "line"),
    ([1, 0], [4, 1], "parallel lines"),
    ([0, 0], [4, 0.25], "crossing lines"),
    ([1, 2], [4, 4], "circle"),
    ([1, 2], [4, 2], "ellipse"),
    ([1, 2], [4, 1], "parabola"),
    ([1, 2], [4, 0.5], "hyperbola"),
    ([0, 0], [1, 1], "none"),
    ([1, 2, 3], [1, 1, 1], "plane"),
    ([1, 0, 0], [4, 1, 1], "parallel planes"),
    ([0, 0, 0], [4, 0.25, 1], "crossing planes"),
    ([1, 2, 3], [4, 1, 1], "parabolic cylinder"),
    ([1, 2, 0], [4, 2, 1], "elliptic cylinder"),
    ([1, 2, 0], [4, 0.5, 1], "hyperbolic cylinder"),
    ([1, 2, 3], [4, 4, 4], "sphere"),
    ([1, 2, 3], [4, 3, 2], "ellipsoid"),
    ([1, 2, 3], [4, 2, 1], "elliptic paraboloid"),
    ([1, 2, 3], [4, 0.5, 1], "hyperbolic paraboloid"),
    ([0, 0, 0], [2, 2, 0.25], "cone"),
    ([0, 0, 0], [4, 4, 0.5], "hyperboloid of one sheet"),
    ([0, 0, 0], [2, 2, 0.1], "hyperboloid of two sheets"),
    ([1, 2, 3, 4], [1, 1, 1, 1], "hyperplane"),
    ([1, 2, 3, 4], [1, 2, 1, 1], "hyperquadric"),
]


@pytest.mark.parametrize(("mean", "variances", "shape"), SHAPES)
def test_every_shape_is_named_however_it_is_turned_scaled_or_moved(mean, variances, shape):
    d = len(mean)
    pair = normal(np.zeros(d), np.ones(d)), normal(mean, variances)
    turn = rotation(np.random.default_rng(d), d)
    for matrix, offset in ((np.eye(d), 0), (turn, 7), (turn * 1e-9, 0), (np.eye(d), 1e9), (turn * 1e9, 0)):
        one, other = (Gaussian(matrix @ g.mean + offset, matrix @ g.covariance @ matrix.T) for g in pair)
        assert Quadric(one, other, 0).shape == Quadric(other, one, 0).shape == shape


def test_a_strong_prior_leaves_no_boundary():
    pair = [([0, 0], [1, 1]), ([0, 0], [4, 4])]
    assert [given(pair, (1, weight)).boundary(0, 1).shape for weight in (3.9, 4, 4.1)] == ["circle", "none", "none"]


def test_the_worked_example_gives_the_textbook_parabola():
    boundary = fitted(WORKED).boundary(0, 1)
    coefficients = np.array([boundary.w0, boundary.w[0], boundary.W[0, 0]]) / -boundary.w[1]
    assert boundary.shape == "parabola"
    assert coefficients == pytest.approx([59 / 16 - np.log(2) / 4, -1.125, 0.1875])


@pytest.mark.parametrize("case", [1, 2, 3])
@pytest.mark.parametrize("dimension", [1, 2, 3])
def test_the_coefficients_follow_the_formulas_of_each_case(case, dimension):
    analysis = given(random_gaussians(5, 2, dimension), (0.3, 0.7), case=case)
    terms = []
    for member in analysis.members:
        mean, covariance = member.gaussian.mean, member.gaussian.covariance
        inverse = np.linalg.inv(covariance)
        threshold = -mean @ inverse @ mean / 2 - np.log(np.linalg.det(covariance)) / 2 + np.log(member.prior)
        terms.append((-inverse / 2, inverse @ mean, threshold))
    boundary = analysis.boundary(0, 1)
    for ours, first, second in zip((boundary.W, boundary.w, boundary.w0), *terms, strict=True):
        assert ours == pytest.approx(first - second)
    assert boundary.W.any() == (case == 3)


@pytest.mark.parametrize("dimension", [1, 2, 3])
def test_both_forms_of_the_quadric_are_the_dichotomizer(dimension):
    analysis = given(random_gaussians(6, 2, dimension), (0.8, 0.2))
    points = np.random.default_rng(0).normal(size=(10, dimension))
    posterior, boundary = analysis.classifier.posterior(points), analysis.boundary(0, 1)
    form, expected = boundary.canonical, np.log(posterior[:, 0] / posterior[:, 1])
    z = (points - form.centre) @ form.to_axes.T
    assert (points @ boundary.W * points).sum(axis=1) + points @ boundary.w + boundary.w0 == pytest.approx(expected)
    assert z**2 @ form.curvatures + z @ form.slopes + form.level == pytest.approx(expected)


@pytest.mark.parametrize("case", [1, 2])
@pytest.mark.parametrize("dimension", [1, 2, 3])
def test_a_linear_boundary_passes_through_x0(case, dimension):
    analysis = given(random_gaussians(7, 2, dimension), (0.9, 0.1), case=case)
    first, second = analysis.classifier.gaussians
    apart, inverse = first.mean - second.mean, np.linalg.inv(first.covariance)
    x0 = (first.mean + second.mean) / 2 - np.log(9) * apart / (apart @ inverse @ apart)
    gradient, value = analysis.boundary(0, 1).expanded_about(x0)
    assert (gradient, value) == (pytest.approx(inverse @ apart), pytest.approx(0, abs=1e-12))


@pytest.mark.parametrize(
    ("deviation", "prior", "passed"), [(1, 0.9996, False), (1, 0.9997, True), (0.3, 0.9999, False)]
)
def test_only_an_extreme_prior_pushes_x0_past_a_mean(deviation, prior, passed):
    boundary = given([([0], [deviation**2]), ([4], [deviation**2])], (prior, 1 - prior)).boundary(0, 1)
    assert (-boundary.w0 / boundary.w[0] > 4) == passed
