"""A test point that lacks features, against the integrals of SciPy's densities."""

import numpy as np
import pytest
from scipy.integrate import dblquad, quad
from scipy.stats import multivariate_normal

from gdengine import fit, given
from gdengine.core.types import REJECT, ProblemError
from gdengine.worked.derivation import ClassWorking, Working

PRIORS = np.array([0.2, 0.5, 0.3])


def moments(seed, dimension):
    chance = np.random.default_rng(seed)
    roots = chance.normal(size=(3, dimension, dimension))
    return chance.normal(size=(3, dimension)), roots @ roots.swapaxes(1, 2) + np.eye(dimension)


def integrated(mean, covariance, point):
    density, gaps = multivariate_normal(mean, covariance).pdf, np.isnan(point)

    def at(*values):
        whole = point.copy()
        whole[gaps] = values
        return density(whole)

    return quad(at, -40, 40)[0] if gaps.sum() == 1 else dblquad(at, -20, 20, -20, 20, epsabs=1e-7)[0]


@pytest.mark.parametrize("point", [(0.7, None), (None, -1), (1, None, -2), (None, 0.5, None)])
def test_the_densities_are_the_integrals_and_the_losses_decide(point):
    means, covariances = moments(len(point), len(point))
    losses = np.array([[0, 9, 9], [1, 0, 2], [1, 3, 0]])
    reading = given(means, covariances, priors=PRIORS, losses=losses).probe(point)
    densities = [integrated(*each, np.array(point, dtype=float)) for each in zip(means, covariances, strict=True)]
    posterior = PRIORS * densities / (PRIORS @ densities)
    assert np.exp(reading.log_densities) == pytest.approx(densities, rel=1e-5)
    assert reading.posterior == pytest.approx(posterior, rel=1e-5)
    assert reading.decision == (posterior @ losses).argmin()
    assert reading.filled.point[list(reading.missing)] == pytest.approx((PRIORS @ means)[list(reading.missing)])


def test_a_point_is_rejected_when_what_is_known_does_not_tell():
    model = given([[0, 0], [0, 9]], [np.eye(2)] * 2, reject=0.3)
    assert (model.probe([0, None]).decision, model.probe([None, 9]).decision) == (REJECT, 1)


@pytest.mark.parametrize("case", [1, 2, 3])
def test_every_form_differs_from_the_logarithm_by_a_constant(case):
    points = np.random.default_rng(case).normal(size=(30, 3)) @ moments(0, 3)[1][0]
    reading = fit(points, np.arange(30) % 3, case).probe([1, np.nan, 2])
    assert np.ptp(reading.discriminants("reduced") - reading.discriminants("log")) < 1e-9


def test_the_distance_is_the_least_along_the_line():
    model = given(*moments(5, 2))
    reading, gaussian = model.probe([3, None]), model.analysis.members[1].gaussian
    nearest = reading.nearest_to_means(gaussian.whitener)[1]
    assert nearest[0] == 3 and gaussian.squared_distance(nearest) == pytest.approx(reading.squared_mahalanobis[1])


def test_the_working_inverts_the_known_part_of_the_matrix():
    means, covariances = moments(1, 3)
    working = ClassWorking(Working(given(means, covariances).analysis, missing=(1,)), 0)
    part = covariances[0][::2, ::2]
    assert working.inverse == pytest.approx(np.linalg.inv(part))
    assert working.determinant == pytest.approx(np.linalg.det(part))


def test_a_point_without_any_feature_is_refused():
    with pytest.raises(ProblemError, match="at least one feature"):
        given(*moments(0, 2)).probe([None, None])
