"""Leave-one-out on Fisher's axes finds the axes without the points that it judges."""

from dataclasses import replace

import numpy as np
import pytest
from sklearn.discriminant_analysis import LinearDiscriminantAnalysis
from sklearn.model_selection import LeaveOneOut, cross_val_score
from sklearn.pipeline import make_pipeline

import gdengine
from gdengine.analysis import Analysis
from gdengine.error import errors_of
from gdengine.projection import FisherAxes


def on_axes(X, y, dimension, **options):
    problem = gdengine.fit(X, y, priors="equal", **options).analysis.problem
    return errors_of(Analysis(replace(problem, projection=FisherAxes(tuple(range(X.shape[1])), dimension))))


@pytest.mark.parametrize(("points", "features", "folds"), [(60, 50, None), (120, 100, 10)])
def test_pure_noise_is_a_toss_up(points, features, folds):
    errors = on_axes(np.random.default_rng(0).normal(size=(points, features)), np.arange(points) % 2, 2)
    assert errors.training < 0.1
    assert (errors.left_out.total, errors.folds) == (points, folds)
    assert errors.leave_one_out == pytest.approx(0.5, abs=0.17)


def test_it_is_that_of_a_scikit_learn_pipeline():
    y = np.arange(60) % 3
    X = np.random.default_rng(1).normal(0.5 * y[:, None], 1, (60, 8))
    peer = make_pipeline(LinearDiscriminantAnalysis(n_components=2), LinearDiscriminantAnalysis(priors=[1 / 3] * 3))
    assert on_axes(X, y, 2, case=1).leave_one_out == pytest.approx(
        1 - cross_val_score(peer, X, y, cv=LeaveOneOut()).mean()
    )


def test_a_class_of_two_points_keeps_one_in_every_fold():
    y = np.repeat([0, 1, 2], [300, 2, 300])
    errors = on_axes(np.random.default_rng(2).normal(20 * y[:, None], 1, (602, 3)), y, 2, case=2)
    assert errors.left_out.confusion[:, :-1].tolist() == np.diag([300, 2, 300]).tolist()
