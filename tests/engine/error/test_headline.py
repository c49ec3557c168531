from dataclasses import replace

import numpy as np
import pytest
from scipy import stats

from gdengine import fit, given
from gdengine.error import errors_are_quick, errors_of, headline_is_quick, headline_of
from gdengine.problem.analysis import Analysis
from tests.scenes import random_scene

GRID = [(x, y) for x in (-1, 0, 1) for y in (-1, 0, 1)]
FOURTEEN = np.array([*GRID, (2, 0), (3, 1), (9, 0), (11, 3), (10, -2)], dtype=float), [0] * 10 + [1] * 4
PHI = stats.norm.cdf


def two_normals(**options):
    return given([[0.0], [2.0]], [[[1.0]], [[1.0]]], **options)


def test_counts_rank_the_cases_that_the_models_own_error_ranks_backwards():
    simple, general = (fit(*FOURTEEN, case=case, priors="equal").analysis for case in (1, 3))
    assert errors_of(simple).bayes < errors_of(general).bayes
    assert [(headline_of(each).basis, headline_of(each).error) for each in (simple, general)] == [
        ("training", 1 / 14),
        ("training", 0),
    ]
    assert headline_of(simple).counts.confusion.tolist() == [[10, 0, 0], [1, 3, 0]]


def test_given_gaussians_lead_with_the_exact_error_of_the_rule_in_force():
    plain = headline_of(two_normals().analysis)
    assert (plain.basis, plain.error) == ("given", pytest.approx(PHI(-1)))
    found, cut = headline_of(two_normals(losses=[[0, 5], [1, 0]]).analysis), 1 + np.log(5) / 2
    assert found.error == pytest.approx((PHI(-cut) + PHI(cut - 2)) / 2)
    assert found.loss == pytest.approx((5 * PHI(-cut) + PHI(cut - 2)) / 2)


def test_drawn_samples_lead_with_the_true_error_of_the_rule_in_force():
    model = two_normals(losses=[[0, 5], [1, 0]], case=1).sampled(10, seed=3)
    found, boundary, best = headline_of(model.analysis), model.boundary(0, 1), 1 + np.log(5) / 2
    cut = -boundary.w0 / boundary.w[0]
    assert (found.basis, found.loss) == ("truth", pytest.approx((5 * PHI(-cut) + PHI(cut - 2)) / 2))
    assert model.errors.true_least_loss == pytest.approx((5 * PHI(-best) + PHI(best - 2)) / 2)


@pytest.mark.parametrize("reject", [None, 0.3])
@pytest.mark.parametrize("losses", [None, ((0, 9, 1), (1, 0, 4), (2, 1, 0))])
def test_the_count_is_of_the_drawn_rule_and_of_the_ringed_points(losses, reject):
    rng = np.random.default_rng(0)
    truth = np.repeat([0, 1, 2], 40)
    points = rng.normal(size=(120, 2)) + truth[:, None]
    model = fit(points, truth, case=2, losses=losses, reject=reject)
    counts, decided = headline_of(model.analysis).counts, model.predict(points).tolist()
    matrix = 1 - np.eye(3) if losses is None else np.array(losses)
    assert counts.wrong == sum(len(rows) for rows in model.analysis.misclassified) > 0
    assert counts.rejected == decided.count(None)
    paid = [reject if choice is None else matrix[k, choice] for k, choice in zip(truth, decided, strict=True)]
    assert counts.mean_loss == pytest.approx(np.mean(paid))
    plain = fit(points, truth, case=2).errors
    assert (model.errors.training, model.errors.leave_one_out) == (plain.training, plain.leave_one_out)


def test_a_class_that_never_wins_is_found():
    points, labels = np.array([[-2.0], [0], [2], [-1], [0.5], [1]]), [0, 0, 0, 1, 1, 1]
    assert headline_of(fit(points, labels, case=1, priors=[0.99, 0.01]).analysis).never_decided == [1]
    assert headline_of(fit(points, labels, case=1).analysis).never_decided == []
    hidden = given([[0.0], [0.0]], [[[1.0]], [[0.8]]], priors=[0.9, 0.1])
    assert headline_of(hidden.analysis).never_decided == [1]
    assert headline_of(two_normals(priors=[0.9, 0.1]).analysis).never_decided == []


def test_counts_that_contradict_the_model_are_a_misfit():
    rng, labels = np.random.default_rng(0), np.repeat([0, 1], 500)
    model = fit(rng.standard_t(2, (1000, 1)) + 4 * labels[:, None], labels, case=1)
    misfit, wrong = model.errors.misfit, model.errors.counts.wrong
    assert (misfit.counted, misfit.expected) == (wrong / 1000, pytest.approx(model.errors.bayes))
    tails = (stats.binomtest(wrong, 1000, misfit.expected, side).pvalue for side in ("less", "greater"))
    assert misfit.p_value == pytest.approx(2 * min(tails), rel=1e-6, abs=0)


def test_gaussian_points_are_rarely_a_misfit_whatever_the_priors():
    rng, labels = np.random.default_rng(1), np.repeat([0, 1], [150, 50])
    models = [fit(rng.normal(size=(200, 2)) + labels[:, None], labels, 2, [0.1, 0.9]) for _ in range(100)]
    assert sum(model.errors.misfit is not None for model in models) <= 1


def test_a_count_is_quick_for_many_classes_and_waits_for_no_integral(monkeypatch):
    analysis = Analysis(replace(random_scene(1, classes=20).problem, reject=0.2))
    assert headline_is_quick(analysis) and not errors_are_quick(analysis)
    monkeypatch.delattr("gdengine.error.summary.confusion_of")
    assert headline_of(analysis).counts.total == 1000


def test_one_class_has_no_error():
    assert headline_of(fit([[0.0], [1.0]], [0, 0]).analysis) is None
