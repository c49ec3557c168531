import numpy as np
import pytest

from gdengine.cancellation import Cancelled, cancellable
from gdengine.core.types import ProblemError
from gdengine.error import errors_of
from gdengine.error.learning_curve import learning_curves
from gdengine.estimation.covariance import MODELS
from tests.engine.builders import WORKED, fitted, given, random_gaussians

UNLIKE = [([0, 0], [[2, 1], [1, 1]]), ([2, 0], [[1, 0.2], [0.2, 1.5]])]


@pytest.mark.parametrize(("weights", "apart"), [((0.3, 0.7), 1.2), ((0.2, 0.3, 0.5), 3)])
def test_the_mean_is_that_of_exact_errors(weights, apart):
    truths, rng = random_gaussians(5, len(weights), 1, apart), np.random.default_rng(9)
    found = learning_curves(given(truths, weights), [MODELS[2]], [12], repeats=200)
    samples = ([each.sample(12, rng) for each in truths] for _ in range(200))
    exact = np.array([errors_of(fitted(groups, weights, truths, case=2)).true_error for groups in samples])
    (curve,) = found.curves
    assert found.least == errors_of(given(truths, weights)).bayes
    assert curve.mean[0] == pytest.approx(exact.mean(), abs=4 * exact.std() / 10)
    assert curve.lower_quartile[0] < np.median(exact) < curve.upper_quartile[0]


def test_the_simple_model_wins_on_few_points_and_the_true_one_on_many():
    found = learning_curves(given(UNLIKE), sizes=[3, 300], repeats=30)
    _, shared, separate = (each.mean for each in found.curves)
    assert shared[0] < separate[0] and found.least < separate[1] < shared[1]
    assert separate[1] == pytest.approx(found.least, abs=0.003)


def test_it_is_seeded_and_every_model_gets_the_same_samples():
    def last(models, seed):
        return learning_curves(given(UNLIKE), models, repeats=2, seed=seed).curves[-1].mean.tolist()

    assert last([MODELS[1], MODELS[3]], 0) == last([MODELS[3]], 0) != last([MODELS[3]], 1)


def test_progress_and_cancelling():
    shares = []
    with cancellable(lambda: len(shares) == 2), pytest.raises(Cancelled):
        learning_curves(given(UNLIKE), repeats=4, progress=shares.append)
    assert shares == [0.25, 0.5]


def test_it_needs_a_truth():
    with pytest.raises(ProblemError, match="true Gaussians"):
        learning_curves(fitted(WORKED))
    truths = random_gaussians(0, 2, 2)
    assert learning_curves(fitted(WORKED, truths=truths), repeats=2).least == errors_of(given(truths)).bayes
