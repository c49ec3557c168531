import numpy as np
import pytest
from scipy.special import ndtr, ndtri

from gdengine.core.types import ProblemError
from gdengine.error import errors_of
from gdengine.error.thresholds import minimax, neyman_pearson
from gdengine.problem.analysis import Analysis
from tests.engine.builders import WORKED, fitted, given, random_gaussians

SHIFTED = [([2], [1]), ([0], [1])]
LOSSES = [[0.1, 4], [1, 0]]


@pytest.mark.parametrize("rate", [1e-12, 0.05, 0.9])
def test_neyman_pearson_for_a_shift(rate):
    found, cut = neyman_pearson(given(SHIFTED), rate), -ndtri(rate)
    expected = rate, ndtr(2 - cut), 2 * cut - 2
    assert (found.false_alarm, found.hit, found.log_ratio) == pytest.approx(expected, rel=1e-10, abs=0)


def test_neyman_pearson_for_a_wider_signal():
    found = neyman_pearson(given([([0], [9]), ([0], [1])]), 0.1)
    assert found.hit == pytest.approx(2 * ndtr(ndtri(0.05) / 3))


@pytest.mark.parametrize(
    "analysis",
    [
        fitted([WORKED[0], np.empty((0, 2)), WORKED[1]]),
        given(random_gaussians(1, 2, 3), (0.2, 0.8), losses=LOSSES),
        given(random_gaussians(2, 2, 2), case=2),
    ],
)
def test_the_priors_give_bayes_rule_that_operating_point(analysis):
    for found in (neyman_pearson(analysis, 0.01), minimax(analysis)):
        roc = errors_of(Analysis(found.applied_to(analysis))).roc
        assert roc.operating_point == pytest.approx((found.false_alarm, found.hit))


def test_minimax_has_the_worst_priors_and_equal_risks():
    gaussians = random_gaussians(4, 2, 2)
    found = minimax(given(gaussians, losses=LOSSES))
    priors = np.linspace(0.01, 0.99, 99)
    losses = [errors_of(given(gaussians, (p, 1 - p), losses=LOSSES)).expected_loss for p in priors]
    assert found.priors[0] == pytest.approx(priors[np.argmax(losses)], abs=0.01)
    assert found.risks == pytest.approx((max(losses),) * 2, rel=1e-3)
    assert found.risks[0] == pytest.approx(found.risks[1])


@pytest.mark.parametrize("apart", [1e-4, 2, 500])
def test_minimax_of_mirrored_classes_is_even(apart):
    assert minimax(given([([apart], [1]), ([0], [1])], (0.1, 0.9))).priors == pytest.approx((0.5, 0.5))


@pytest.mark.parametrize(
    ("ask", "code"),
    [
        (lambda: minimax(given(SHIFTED[:1] * 2)), "threshold_identical"),
        (lambda: minimax(given(random_gaussians(0, 3, 2))), "threshold_classes"),
        (lambda: minimax(given(SHIFTED, reject=0.2)), "threshold_reject"),
        (lambda: minimax(given(SHIFTED, losses=[[0, 0], [1, 0]])), "threshold_losses"),
        (lambda: minimax(given(SHIFTED, losses=[[5, 6], [1, 0]])), "threshold_unreachable"),
        (lambda: neyman_pearson(given([([500], [1]), ([0], [1])]), 0.05), "threshold_unreachable"),
        (lambda: neyman_pearson(given(SHIFTED), 0), "false_alarm"),
        (lambda: neyman_pearson(given(SHIFTED), np.nan), "false_alarm"),
    ],
)
def test_refusals(ask, code):
    with pytest.raises(ProblemError) as refusal:
        ask()
    assert refusal.value.code == code
