"""Whatever was chosen from the points is chosen again without those that are judged."""

from dataclasses import replace

import numpy as np
import pytest
from sklearn.discriminant_analysis import LinearDiscriminantAnalysis
from sklearn.model_selection import LeaveOneOut, cross_val_score
from sklearn.pipeline import make_pipeline

import gdengine
from gdengine.error import errors_of
from gdengine.error.folds import _fold
from gdengine.pairs import best_columns, best_projection, rank_pairs
from gdengine.problem.analysis import Analysis
from gdengine.problem.fisher import FisherAxes
from gdengine.problem.sampling import with_hold_out
from tests.engine.builders import fitted, stacked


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


def on_best_pair(problem):
    return Analysis(replace(problem, projection=best_projection(problem)))


def mistakes_in_ten_folds(problem, decide):
    """`decide` is given the training rows, their labels and the rows to judge."""
    classes, wrong = tuple(each.points for each in problem.classes), 0
    for number in range(10):
        kept, left_out = _fold(classes, 10, number)
        rows, truths = stacked(left_out)
        wrong += (decide(*stacked([each.values for each in kept]), rows) != truths).sum()
    return wrong


def test_the_best_pair_is_picked_again_in_each_fold():
    def decide(X, y, rows):
        pair = list(best_columns(gdengine.fit(X, y, case=2, priors="equal").analysis.problem))
        return LinearDiscriminantAnalysis(priors=[0.5, 0.5]).fit(X[:, pair], y).predict(rows[:, pair])

    analysis = on_best_pair(fitted(np.random.default_rng(3).normal(size=(2, 15, 40)), case=2).problem)
    errors = errors_of(analysis)
    assert (errors.folds, errors.left_out.wrong) == (10, mistakes_in_ten_folds(analysis.problem, decide))
    assert errors.leave_one_out > errors.ranking_error


def test_auto_is_tuned_again_in_each_fold():
    def decide(X, y, rows):
        return gdengine.fit(X, y, priors="equal").predict(rows)

    analysis = fitted(np.random.default_rng(4).normal(size=(2, 20, 8)))
    errors = errors_of(analysis)
    assert (errors.folds, errors.left_out.wrong) == (10, mistakes_in_ten_folds(analysis.problem, decide))


def test_bic_chooses_again_without_each_point():
    changed = 0
    for seed in range(12):
        y = np.arange(12) % 2
        X = np.random.default_rng(seed).normal(y[:, None], 1, (12, 2))
        without = (gdengine.fit(np.delete(X, k, 0), np.delete(y, k), priors="equal") for k in range(12))
        decisions = np.array([model.predict(X[k : k + 1])[0] for k, model in enumerate(without)])
        errors = gdengine.fit(X, y, priors="equal").errors
        assert errors.leave_one_out == pytest.approx((decisions != y).mean())
        changed += errors.leave_one_out != errors.ranking_error
    assert changed


def test_another_model_is_judged_on_the_pair_as_it_was_picked():
    """Case 1 fails on the pair that case 2 picks. Picking under case 1 in the folds would hide that."""
    groups = np.random.default_rng(5).normal(size=(2, 40, 4))
    groups[:, :, 1] += 50 * groups[:, :, 0]
    groups[1] += [0, 8, 2, 2]
    picked = on_best_pair(fitted(groups, case=2).problem).problem
    assert picked.projection.columns == (0, 1)
    assert errors_of(Analysis(replace(picked, case=1))).leave_one_out > 0.35


def test_a_pair_further_down_is_judged_as_such():
    groups = np.random.default_rng(6).normal(size=(2, 40, 4))
    groups[1] += [6, 6, 0, 0]
    best, *_, worst = rank_pairs(fitted(groups).problem).best
    assert errors_of(Analysis(best.problem)).leave_one_out == 0
    assert worst.columns == (2, 3) and errors_of(Analysis(worst.problem)).leave_one_out > 0.35


def test_a_pair_that_is_no_longer_the_best_is_not_judged_as_the_best():
    groups = np.random.default_rng(6).normal(size=(4, 30, 6))
    groups[:, :, :3] += 9 * np.array([(0, 0, 0), (0, 0, 0.4), (1, 0, 0), (0, 1, 0)])[:, None]
    picked = on_best_pair(fitted(groups).problem).problem
    assert picked.projection.columns == (0, 1)
    two_left = Analysis(picked.with_priors((1, 1, 0, 0)))
    assert errors_of(two_left).leave_one_out > 0.3


def test_folds_cope_with_missing_values_rejecting_and_a_prior_of_0():
    rng = np.random.default_rng(7)
    groups = np.where(rng.random((3, 6, 5)) < 0.3, np.nan, rng.normal(size=(3, 6, 5)))
    analysis = on_best_pair(fitted(groups, (1, 0, 2), reject=0.2).problem)
    counts = errors_of(analysis).left_out
    assert counts.confusion.shape == (2, 3) and 0 < counts.total <= analysis.estimation.total


def test_on_a_large_table_the_choice_is_kept():
    analysis = on_best_pair(fitted(np.random.default_rng(8).normal(size=(2, 2001, 4))).problem)
    errors = errors_of(analysis)
    assert (errors.folds, errors.leave_one_out) == (None, errors.ranking_error)


def test_a_pair_keeps_its_place_when_rows_are_held_out():
    groups = np.random.default_rng(6).normal(size=(2, 40, 4))
    groups[1] += [6, 6, 0, 0]
    worst = rank_pairs(fitted(groups).problem).best[-1]
    assert with_hold_out(worst.problem, 0.3).projection.columns == (2, 3)
