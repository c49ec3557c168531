"""The covariance models, and their batched forms, follow the stated rules. The screen of pairs is in test_pairs.py."""

import numpy as np
import pytest
from hypothesis import given as for_all
from hypothesis import settings

from gdengine.classifier import Classifier
from gdengine.core.points import Sample
from gdengine.core.types import frozen
from gdengine.error.leave_one_out import leave_one_out_confusion
from gdengine.estimation.matrices import Estimation
from tests.engine.estimation.reference import ESTIMATORS, MODELS_WITH_SETTINGS, close_calls, matrices, tables

pytestmark = pytest.mark.parametrize("model", MODELS_WITH_SETTINGS, ids=repr)
quickly = settings(derandomize=True, deadline=None, max_examples=20)


def estimation_of(groups, estimator):
    return Estimation([Sample(frozen(group)) for group in groups], estimator)


@quickly
@for_all(tables(), ESTIMATORS)
def test_a_model_gives_the_stated_matrices(model, groups, estimator):
    found = [each.gaussian.covariance for each in model.estimate(estimation_of(groups, estimator))]
    assert np.array(found) == pytest.approx(np.array(matrices(groups, model, estimator)))


@quickly
@for_all(tables(most=12), ESTIMATORS)
def test_updates_of_rank_one_decide_close_calls_as_refitting_does(model, groups, estimator):
    estimation = estimation_of(groups, estimator)
    gaussians = [each.gaussian for each in model.estimate(estimation)]
    for priors, mistakes in close_calls(groups, model, estimator):
        confusion = leave_one_out_confusion(estimation, model, Classifier(gaussians, priors))
        assert confusion.sum() - confusion.trace() == mistakes
