import numpy as np
import pytest
from sklearn.datasets import load_wine
from sklearn.model_selection import GridSearchCV
from sklearn.naive_bayes import GaussianNB
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler
from sklearn.utils.estimator_checks import parametrize_with_checks

from gdengine.sklearn import GaussianDiscriminant

X, Y = load_wine(return_X_y=True)


@parametrize_with_checks([GaussianDiscriminant()])
def test_scikit_learns_own_checks(estimator, check):
    check(estimator)


def test_priors_and_posteriors_follow_the_sorted_classes():
    names, priors = np.array(["c", "a", "b"])[Y], [0.7, 0.2, 0.1]
    ours = GaussianDiscriminant(3, priors, diagonal=1).fit(X, names)
    peer = GaussianNB(priors=priors, var_smoothing=0).fit(X, names)
    assert ours.classes_.tolist() == ["a", "b", "c"]
    assert ours.predict_proba(X) == pytest.approx(peer.predict_proba(X))


def test_a_class_with_the_prior_0_keeps_its_column():
    model = GaussianDiscriminant(2, [0.5, 0, 0.5]).fit(X, Y)
    assert set(model.predict(X)) == {0, 2}
    assert model.predict_proba(X[:1])[0] == pytest.approx([1, 0, 0])


def test_it_is_tuned_inside_a_pipeline():
    grid = {"gaussiandiscriminant__case": [1, 2, 3], "gaussiandiscriminant__shrink": np.linspace(0, 1, 2)}
    search = GridSearchCV(make_pipeline(StandardScaler(), GaussianDiscriminant()), grid, cv=3, error_score="raise")
    assert search.fit(X, Y).best_score_ > 0.95
