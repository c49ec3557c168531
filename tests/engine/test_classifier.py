import numpy as np
import pytest
from scipy import stats

from gdengine.classifier import Classifier
from gdengine.core.types import REJECT, ProblemError
from tests.engine.builders import given, normal, random_gaussians

GAUSSIANS = random_gaussians(0, 3, 2)
PRIORS = np.array([0.2, 0.5, 0.3])
POINTS = np.random.default_rng(1).normal(size=(30_000, 2)) * 2  # more than one block
JOINT = PRIORS * np.column_stack([stats.multivariate_normal(g.mean, g.covariance).pdf(POINTS) for g in GAUSSIANS])
POSTERIOR = JOINT / JOINT.sum(axis=1, keepdims=True)


def test_the_equivalent_forms_are_bayes_formula_and_decide_alike():
    classifier = Classifier(GAUSSIANS, PRIORS)
    np.testing.assert_allclose(classifier.discriminants(POINTS), np.log(JOINT))
    np.testing.assert_allclose(classifier.posterior(POINTS), POSTERIOR)
    np.testing.assert_allclose(np.exp(classifier.log_odds(POINTS)), JOINT / JOINT.max(axis=1, keepdims=True))
    assert (classifier.decide(POINTS) == JOINT.argmax(axis=1)).all()


@pytest.mark.parametrize("reject", [None, 0.3])
@pytest.mark.parametrize(
    "losses", [[[0, 1, 1], [1, 0, 1], [1, 1, 0]], [[1, 6, 6], [1, 0, 1], [2, 2, 0]], [[0, 1, 7], [2, 0, 1], [1, 4, 0]]]
)
def test_the_decision_has_the_least_risk(losses, reject):
    classifier = Classifier(GAUSSIANS, PRIORS, losses, reject)
    risks = POSTERIOR @ np.array(losses)
    expected = np.where(risks.min(axis=1) > (reject or np.inf), REJECT, risks.argmin(axis=1))
    np.testing.assert_allclose(classifier.risks(POINTS), risks)
    assert (classifier.decide(POINTS) == expected).all()
    assert (classifier.minimum_error.decide(POINTS) == JOINT.argmax(axis=1)).all()


def test_raising_a_loss_moves_the_threshold_by_its_logarithm():
    analysis = given([([0], [1]), ([2], [1])], losses=[[0, 5], [1, 0]])
    threshold = 1 + np.log(5) / 2
    assert analysis.classifier.decide([[threshold - 1e-9], [threshold + 1e-9]]).tolist() == [0, 1]
    assert -analysis.boundary(0, 1).w0 / analysis.boundary(0, 1).w[0] == pytest.approx(threshold)


def test_equal_priors_make_a_minimum_distance_classifier():
    offsets = POINTS[:, None] - np.array([each.mean for each in GAUSSIANS])
    assert (given(GAUSSIANS, case=1).classifier.decide(POINTS) == (offsets**2).sum(axis=2).argmin(axis=1)).all()
    inverse = np.linalg.inv(np.mean([each.covariance for each in GAUSSIANS], axis=0))
    mahalanobis = (offsets @ inverse * offsets).sum(axis=2)
    assert (given(GAUSSIANS, case=2).classifier.decide(POINTS) == mahalanobis.argmin(axis=1)).all()


@pytest.mark.parametrize("far", [1e4, 1e9, 1e20, 1e150, 1e308])
def test_far_from_the_data_all_is_finite_and_right(far):
    points = [(far, 0), (-far, 0), (far / 3, far)]
    linear = given([([0, 0], [1, 1]), ([2, 0], [1, 1])]).classifier
    crossed = given([([0, 0], [4, 1]), ([2, 0], [1, 4])]).classifier
    for classifier, expected in ((linear, [1, 0, 1]), (crossed, [0, 0, 1])):
        assert np.isfinite(classifier.discriminants(points)).all()
        assert classifier.decide(points).tolist() == expected
        assert classifier.posterior(points) == pytest.approx(np.eye(2)[expected])


def test_the_posterior_keeps_its_digits_far_along_a_straight_boundary():
    classifier = given([([0, 0], [1, 1]), ([2, 0], [1, 1])]).classifier
    assert classifier.posterior([(1.5, 1e12)])[0, 1] == pytest.approx(1 / (1 + np.exp(-1)))


def test_the_first_of_identical_classes_wins():
    twin = normal([0, 0], [1, 2])
    assert not Classifier([twin, twin], [0.5, 0.5]).decide(POINTS).any()


def test_no_points_give_no_decisions():
    assert Classifier(GAUSSIANS, PRIORS).decide(np.empty((0, 2))).shape == (0,)


@pytest.mark.parametrize("points", [[1, 2], [[1, 2, 3]], [[np.nan, 0]], [[0, np.inf]]])
def test_unusable_points_are_refused(points):
    with pytest.raises(ProblemError):
        Classifier(GAUSSIANS, PRIORS).decide(points)
