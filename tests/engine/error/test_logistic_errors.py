"""The errors of logistic regression."""

from dataclasses import replace

import numpy as np
import pytest
from scipy.special import ndtr
from sklearn.linear_model import LogisticRegression

import gdengine
from gdengine.error.rival_errors import rival_errors_of
from gdengine.logistic import LOGISTIC
from gdengine.problem.analysis import Analysis
from gdengine.problem.sampling import with_hold_out


def logistic_errors_of(analysis):
    return rival_errors_of(analysis, LOGISTIC)


def drawn(classes, apart, count, features=2, **options):
    rng = np.random.default_rng(classes)
    shapes = rng.normal(size=(classes, features, features))
    covariances = shapes @ shapes.swapaxes(1, 2) / features + 0.3 * np.eye(features)
    means = apart * rng.normal(size=(classes, features))
    return gdengine.given(means, covariances, list(range(1, classes + 1)), **options).sampled(count, 3).analysis


def test_training_and_test_errors_are_scikit_learns():
    y = np.arange(300) % 3
    X = np.random.default_rng(0).normal(y[:, None], 1, (300, 4))
    problem = with_hold_out(gdengine.fit(X, y).analysis.problem, 0.4)
    learnt = np.vstack([each.points.values for each in problem.classes]), np.repeat(range(3), 60)
    peer, errors = LogisticRegression(C=np.inf, tol=1e-10).fit(*learnt), logistic_errors_of(Analysis(problem))
    assert errors.counts.error == pytest.approx(1 - peer.score(*learnt))
    assert errors.test.error == pytest.approx(1 - peer.score(problem.test.points.values, problem.test.labels))
    assert errors.under_truth is None


@pytest.mark.parametrize(("apart", "count"), [(1, 50), (1.5, 2), (30, 5)])
def test_the_true_error_of_two_classes_is_a_normal_tail(apart, count):
    analysis = drawn(2, apart, count)
    errors = logistic_errors_of(analysis)
    w, w0 = errors.fit.difference()
    z = [(w @ each.mean + w0) / np.sqrt(w @ each.covariance @ w) for each in analysis.truth.gaussians]
    assert errors.under_truth.error == pytest.approx(ndtr(-z[0]) / 3 + ndtr(z[1]) * 2 / 3, rel=1e-4, abs=1e-300)


@pytest.mark.parametrize(
    ("classes", "count", "features", "options"),
    [
        (3, 40, 2, {}),
        (4, 2, 3, {}),
        (3, 40, 5, {"reject": 0.3}),
        (2, 40, 1, {"losses": [[0, 5], [1, 0]]}),
        (3, 40, 2, {"losses": [[0, 5, 1], [1, 0, 2], [3, 1, 0]]}),
    ],
)
def test_the_true_confusion_agrees_with_many_draws(classes, count, features, options):
    analysis = drawn(classes, 1.2, count, features, **options)
    errors, rng = logistic_errors_of(analysis), np.random.default_rng(9)
    decisions = [errors.fit.rule.decide(each.sample(100_000, rng)) for each in analysis.truth.gaussians]
    shares = [np.bincount(each % (classes + 1), minlength=classes + 1) / len(each) for each in decisions]
    assert errors.under_truth.matrix == pytest.approx(np.array(shares), abs=0.006)


def test_given_gaussians_have_no_regression():
    assert logistic_errors_of(Analysis(replace(drawn(2, 1, 5).problem, source="given"))) is None
