import numpy as np
import pytest
from scipy import stats
from sklearn.datasets import load_iris

from tests.engine.builders import WORKED, fitted, given, random_gaussians


def test_fishers_iris():
    iris = load_iris()
    result = fitted([iris.data[iris.target == k] for k in range(3)]).box_m
    assert (result.statistic, result.chi_square) == pytest.approx((146.663, 140.943), abs=5e-4)
    assert result.degrees == 20
    assert result.p_value == pytest.approx(stats.chi2(20).sf(result.chi_square), rel=1e-9, abs=0)


@pytest.mark.parametrize(("classes", "dimension"), [(2, 1), (2, 2), (3, 2), (4, 5), (6, 60)])
def test_the_p_value_is_the_chi_square_tail(classes, dimension):
    result = fitted(np.random.default_rng(0).normal(size=(classes, 300, dimension))).box_m
    assert result.p_value == pytest.approx(stats.chi2(result.degrees).sf(result.chi_square))


def test_equal_matrices_are_no_evidence():
    result = fitted([WORKED[0], np.add(WORKED[0], 5)]).box_m
    assert (result.statistic, result.p_value) == pytest.approx((0, 1))


def test_it_needs_two_regular_estimates():
    for groups in ([WORKED[0], []], [WORKED[0], WORKED[1][:2]], [[(1, 1)] * 4] * 2):
        assert fitted(groups).box_m is None
    assert given(random_gaussians(0, 2, 2)).box_m is None
