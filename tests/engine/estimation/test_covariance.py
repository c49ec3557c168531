"""Shrinking, diagonal models, and the criterion that tunes them."""

import numpy as np
import pytest
from sklearn.datasets import load_wine
from sklearn.discriminant_analysis import LinearDiscriminantAnalysis
from sklearn.naive_bayes import GaussianNB

import gdengine
from gdengine.problem import changes
from gdengine.problem.analysis import Analysis
from tests.engine.builders import fitted, given, random_gaussians, random_groups, stacked

X, Y = load_wine(return_X_y=True)


def matrices(analysis):
    return np.array([member.gaussian.covariance for member in analysis.members])


@pytest.mark.parametrize("rows", [slice(None), slice(None, None, 12)], ids=["all", "fewer points than features"])
def test_diagonal_case_3_is_naive_bayes(rows):
    model, peer = gdengine.fit(X[rows], Y[rows], 3, diagonal=1), GaussianNB(var_smoothing=0).fit(X[rows], Y[rows])
    assert model.posterior(X) == pytest.approx(peer.predict_proba(X))
    assert not any(member.mended for member in model.analysis.members)


def test_shrunk_case_2_is_shrinkage_lda():
    peer = LinearDiscriminantAnalysis(solver="lsqr", shrinkage=0.3).fit(X, Y)
    assert gdengine.fit(X, Y, 2, shrink=0.3).posterior(X) == pytest.approx(peer.predict_proba(X))


@pytest.mark.parametrize("case", [2, 3])
def test_shrinking_ends_at_the_next_simpler_case(case):
    for build, classes in ((fitted, random_groups(0, (9, 14), 2)), (given, random_gaussians(0, 2, 2))):
        start, half, end = (build(classes, case=case, shrink=shrink) for shrink in (0, 0.5, 1))
        assert matrices(end) == pytest.approx(matrices(build(classes, case=case - 1)))
        assert matrices(half) == pytest.approx((matrices(start) + matrices(end)) / 2)
        assert end.boundary(0, 1).shape == "line"


def test_full_shrinking_gives_case_2_where_the_pooled_matrix_is_mended_too():
    groups = [[(0, 0), (1, 1), (2, 2)], [(5, 0), (7, 2)]]
    assert matrices(fitted(groups, case=3, shrink=1)).tolist() == matrices(fitted(groups, case=2)).tolist()


def test_a_variance_of_zero_is_mended_under_naive_bayes():
    analysis = fitted([[(0, 1), (2, 1), (4, 1)], [(5, 0), (7, 2), (6, 4)]], case=3, diagonal=1)
    assert [member.mended for member in analysis.members] == [True, False]
    assert matrices(analysis)[0] == pytest.approx(np.diag([(2 * 8 / 3 + 10 / 6) / 3, 8 / 6 / 3]))


def test_estimates_that_become_given_are_not_shrunk_twice():
    analysis = fitted(random_groups(0, (9, 14), 2), case=3, shrink=0.5, diagonal=0.5)
    assert matrices(Analysis(changes.estimates_as_given(analysis.problem, 1))) == pytest.approx(matrices(analysis))


@pytest.mark.parametrize("value", [-0.1, 1.5, np.nan, "much", True])
@pytest.mark.parametrize("name", ["shrink", "diagonal"])
def test_a_setting_outside_0_to_1_is_refused(name, value):
    with pytest.raises(gdengine.ProblemError, match=name):
        gdengine.fit(X, Y, **{name: value})


def test_many_features_are_judged_by_errors_and_a_users_setting_stays():
    model = gdengine.fit(X, Y, diagonal=0.7)
    selection = model.analysis.selection
    assert (selection.criterion, model.diagonal) == ("errors", 0.7)
    assert selection.evidence[model.case - 1].score == min(each.score for each in selection.evidence) < 0.03
    assert (gdengine.fit(X, Y, 3).shrink, gdengine.fit(X, Y, 3).diagonal) == (0, 0)


def test_the_simplest_model_takes_a_tie_of_errors():
    first, second = random_groups(0, (30, 30), 5)
    assert fitted([first, second + 100]).case == 1


@pytest.mark.parametrize("count", [44, 45, 46, 47, 50])
def test_there_is_no_cliff_where_the_points_are_as_many_as_the_features(count):
    rng = np.random.default_rng(count)
    train, test = (stacked([rng.normal(size=(n, 90)), rng.normal(size=(n, 90)) + 0.55]) for n in (count, 500))
    assert (gdengine.fit(*train).predict(test[0]) != test[1]).mean() < 0.04
