import numpy as np
import pytest
from scipy import stats

from gdengine.gaussian import Gaussian
from tests.engine.builders import WORKED, fitted, given, random_groups


def test_the_worked_example_is_case_3_although_bic_prefers_case_1():
    selection = fitted(WORKED).selection
    assert (selection.case, selection.reason, selection.tolerance) == (3, "visible_difference", 0.03)
    assert min(selection.evidence, key=lambda each: each.bic).case == 1


@pytest.mark.parametrize("estimator", ["ml", "unbiased"])
def test_the_evidence_is_the_labelled_likelihood_at_the_ml_estimates(estimator):
    groups = random_groups(0, (10, 15, 25), 2)
    for evidence, parameters in zip(fitted(groups, estimator=estimator).selection.evidence, (7, 9, 15), strict=True):
        gaussians = fitted(groups, case=evidence.case).classifier.gaussians
        likelihood = sum(
            stats.multivariate_normal(each.mean, each.covariance).logpdf(group).sum()
            for each, group in zip(gaussians, groups, strict=True)
        )
        assert (evidence.parameters, evidence.log_likelihood) == (parameters, pytest.approx(likelihood))
        assert evidence.bic == pytest.approx(parameters * np.log(50) - 2 * likelihood)


@pytest.mark.parametrize(("dimension", "case"), [(2, 1), (3, 1), (4, 2)])
def test_too_few_points_take_a_simple_case(dimension, case):
    selection = fitted(random_groups(0, (1, dimension), dimension)).selection
    assert (selection.case, selection.reason, selection.needed) == (case, "few_points", dimension + 2)


def test_case_3_needs_two_voters_and_small_classes_do_not_vote():
    selection = fitted(random_groups(1, (30, 3), 2)).selection
    assert (selection.reason, [each.case for each in selection.evidence]) == ("few_voters", [1, 2])
    square = np.array([(0, 0), (2, 0), (0, 2), (2, 2)])
    selection = fitted([square, square + 5, [(0, 0), (90, 1), (40, 3)]]).selection
    assert (selection.case, selection.points) == (1, 8)


@pytest.mark.parametrize(
    ("case", "first", "second"),
    [
        (1, [[2, 0], [0, 2]], [[2, 0], [0, 2]]),
        (2, [[2, 1.2], [1.2, 1.3]], [[2, 1.2], [1.2, 1.3]]),
        (3, [[2, 1.2], [1.2, 1.3]], [[1, -0.6], [-0.6, 2]]),
    ],
)
def test_the_true_case_is_nearly_always_found(case, first, second):
    rng = np.random.default_rng(case)
    truths = Gaussian([0, 0], first), Gaussian([3, 1], second)
    found = [fitted([truth.sample(30, rng) for truth in truths]).case for _ in range(300)]
    assert found.count(case) >= 0.95 * 300
    assert given(truths).case == case


def test_a_forced_case_leaves_the_automatic_choice_on_show():
    analysis = fitted(WORKED, case=1)
    assert (analysis.case, analysis.selection.case) == (1, 3)
