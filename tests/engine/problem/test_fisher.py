from dataclasses import replace

import numpy as np
import pytest
from scipy.linalg import eigh
from sklearn.datasets import load_wine
from sklearn.discriminant_analysis import LinearDiscriminantAnalysis

from gdengine import ProblemError
from gdengine.problem import changes
from gdengine.problem.analysis import Analysis
from gdengine.problem.fisher import FisherAxes
from tests.engine.builders import fitted, given, normal, random_groups

X, Y = load_wine(return_X_y=True)


def on_axes(analysis, count):
    return Analysis(replace(analysis.problem, projection=FisherAxes(analysis.problem.projection.columns, count)))


@pytest.mark.parametrize(("scale", "shift"), [(1, 0), (1e-9, 0), (1, 1e6)])
def test_the_axes_are_scikit_learns_in_any_units(scale, shift):
    values, peer = X * scale + shift, LinearDiscriminantAnalysis().fit(X, Y)
    axes = on_axes(fitted([values[k == Y] for k in range(3)]), 2).coordinates
    ours, theirs = axes.project(values), peer.transform(X)
    # Older versions give unit variance within the classes when dividing by N − c, and newer ones by N.
    theirs /= np.concatenate([theirs[k == Y] - theirs[k == Y].mean(axis=0) for k in range(3)]).std(axis=0)
    assert ours * np.sign(ours[0] * theirs[0]) == pytest.approx(theirs, abs=1e-6)
    assert axes.shares == pytest.approx(peer.explained_variance_ratio_)


def test_case_2_decides_on_the_axes_as_it_does_on_all_features():
    whole = fitted([X[k == Y] for k in range(3)], case=2)
    picture = on_axes(whole, 2)
    assert picture.classifier.posterior(picture.coordinates.project(X)) == pytest.approx(whole.classifier.posterior(X))


def test_axes_beyond_the_means_are_uncorrelated_and_separate_nothing():
    analysis = on_axes(fitted(random_groups(1, (40, 30), 5), case=2), 3)
    assert analysis.coordinates.shares.tolist() == [1, 0, 0]
    assert analysis.members[0].gaussian.covariance == pytest.approx(np.eye(3), abs=1e-9)
    assert analysis.classifier.means[:, 1:] == pytest.approx(np.zeros((2, 2)), abs=1e-9)


def test_given_gaussians_have_the_textbooks_direction_and_cannot_be_edited_there():
    covariance = np.array([[3, 2], [2, 2.0]])
    analysis = on_axes(given([normal([0, 0], covariance), normal([1, 0], covariance)]), 1)
    assert analysis.coordinates.axes[0] == pytest.approx([1, -1])  # Σ⁻¹(μ₂ − μ₁), whose wᵀΣw is 1
    with pytest.raises(ProblemError, match="Fisher"):
        changes.with_given(analysis.problem, 0, normal([0], [1]))


@pytest.mark.parametrize("groups", [[[(1, 1)], [(1, 1)]], [[(0, 5), (1, 5)], [(3, 5)]], [np.empty((0, 2))] * 2])
def test_too_few_points_still_give_finite_axes(groups):
    analysis = on_axes(fitted(groups), 2)
    assert np.isfinite(analysis.coordinates.axes).all()
    assert len(analysis.members) == sum(len(group) > 0 for group in groups)


@pytest.mark.parametrize(("estimator", "divisor"), [("ml", 178), ("unbiased", 178 - 3)])
def test_the_axes_have_unit_pooled_variance_under_the_divisor_in_force(estimator, divisor):
    groups = [X[k == Y] for k in range(3)]
    within = sum((len(group) - 1) * np.cov(group.T) for group in groups) / divisor
    between = np.cov([group.mean(axis=0) for group in groups], rowvar=False, aweights=np.bincount(Y))
    expected = eigh(between, within)[1][:, :-3:-1].T  # scaled so that wᵀΣw = 1
    analysis = on_axes(fitted(groups, case=2, estimator=estimator), 2)
    axes = analysis.coordinates.axes
    assert axes * np.sign(axes[:, :1] * expected[:, :1]) == pytest.approx(expected, rel=1e-7)
    assert analysis.members[0].gaussian.covariance == pytest.approx(np.eye(2), abs=1e-9)


@pytest.mark.parametrize("counts", [(20, 9), (3, 2), (1, 1)])
def test_the_divisor_changes_only_the_axes_length_even_if_the_pooled_matrix_is_singular(counts):
    ml, unbiased = (on_axes(fitted(random_groups(2, counts, 5), estimator=each), 3) for each in ("ml", "unbiased"))
    scale = unbiased.problem.projection.scale(unbiased.problem)
    assert scale == pytest.approx(np.sqrt(max(sum(counts) - 2, 1) / sum(counts)))
    assert unbiased.coordinates.axes == pytest.approx(scale * ml.coordinates.axes, abs=1e-9)
