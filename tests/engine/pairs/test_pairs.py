from itertools import combinations

import numpy as np
import pytest
from hypothesis import given as for_all
from hypothesis import settings
from sklearn.datasets import load_wine
from sklearn.discriminant_analysis import LinearDiscriminantAnalysis
from sklearn.model_selection import LeaveOneOut, cross_val_score

from gdengine.cancellation import Cancelled, cancellable
from gdengine.error import errors_of
from gdengine.estimation.covariance import MODELS, Separate, Shared
from gdengine.pairs import best_columns, rank_pairs, with_columns
from gdengine.pairs.screening import PairScreen
from gdengine.problem.analysis import Analysis
from tests.engine.builders import fitted, given, random_gaussians, random_groups, stacked
from tests.engine.estimation.reference import ESTIMATORS, MODELS_WITH_SETTINGS, close_calls, tables


def error_on(problem, columns):
    return errors_of(Analysis(with_columns(problem, columns))).ranking_error


def noise(rows, width, shifts):
    """Two classes that differ only in the features of `shifts`."""
    groups = np.random.default_rng(0).normal(size=(2, rows, width))
    groups[1][:, list(shifts)] += list(shifts.values())
    return groups


@pytest.mark.parametrize("options", [{}, {"case": 1}, {"case": 3, "priors": "counts"}, {"diagonal": 1.0}])
def test_wines_leaders_are_those_of_brute_force(options):
    values, labels = load_wine(return_X_y=True)
    problem = fitted([values[labels == k] for k in range(3)], **options).problem
    errors = {pair: error_on(problem, pair) for pair in combinations(range(13), 2)}
    ranking = rank_pairs(problem)
    assert [each.error for each in ranking.best] == sorted(errors.values())[:12]
    assert all(each.error == errors[each.columns] for each in ranking.best)
    assert sorted(ranking.order) == list(errors)
    assert best_columns(problem) == ranking.order[0] == ranking.best[0].columns


def test_the_figure_is_scikit_learns():
    groups = random_groups(1, (12, 12, 12), 4)
    best = rank_pairs(fitted(groups, case=2).problem).best[0]
    values, labels = stacked(groups)
    model = LinearDiscriminantAnalysis(priors=[1 / 3] * 3)
    assert best.error == pytest.approx(
        1 - cross_val_score(model, values[:, best.columns], labels, cv=LeaveOneOut()).mean()
    )


@pytest.mark.parametrize("model", [*MODELS.values(), Shared(0.3, 0.5), Separate(0.4, 1)])
@pytest.mark.parametrize("estimator", ["ml", "unbiased"])
def test_the_screen_counts_the_ordinary_mistakes(model, estimator):
    rng = np.random.default_rng(0)
    groups = [np.where(rng.random(g.shape) < 0.1, np.nan, g + 1e6) for g in random_groups(2, (15, 25, 20), 5)]
    screen = PairScreen(groups, None, estimator)
    settings = {"case": model.case, "shrink": model.shrink, "diagonal": model.diagonal}
    problem = fitted(groups, priors="counts", estimator=estimator, **settings).problem
    errors = screen.mistakes(np.arange(10), [model])[0] / screen.counts.sum(axis=0)
    assert errors == pytest.approx([error_on(problem, pair) for pair in combinations(range(5), 2)])


@pytest.mark.parametrize("model", MODELS_WITH_SETTINGS, ids=repr)
@settings(derandomize=True, deadline=None, max_examples=20)
@for_all(tables(dimensions=(2,)), ESTIMATORS)
def test_the_screen_follows_the_rules_where_matrices_are_singular(model, groups, estimator):
    for priors, mistakes in close_calls(groups, model, estimator):
        assert PairScreen(groups, priors, estimator).mistakes(np.array([0]), [model]).item() == mistakes


def test_a_constant_feature_is_never_paired():
    groups = noise(20, 4, {2: 9})
    groups[:, :, 0], groups[:, :, 3] = 0.1, np.nan
    problem = fitted(groups).problem
    assert rank_pairs(problem).order == ((1, 2),)
    assert [best_columns(problem, count) for count in (1, 2, 3)] == [(2,), (1, 2), (0, 1, 2)]


def test_a_tie_goes_to_the_better_separated_pair():
    best = rank_pairs(fitted(noise(20, 4, {0: 10, 1: 20, 2: 50, 3: 40})).problem).best
    assert {each.error for each in best} == {0}
    assert (best[0].columns, best[-1].columns) == ((2, 3), (0, 1))


@pytest.mark.parametrize(("missing", "wins"), [(1, True), (45, False)])
def test_a_feature_does_not_win_by_skipping_rows(missing, wins):
    groups = noise(50, 4, {0: 30, 2: 1.5, 3: 1.5})
    groups[:, :missing, 0] = np.nan
    best = rank_pairs(fitted(groups).problem).best[0]
    assert (0 in best.columns, best.skipped) == (wins, 2 * missing * wins)


def test_a_large_table_gets_the_figures_of_all_its_rows():
    problem = fitted(noise(6000, 5, {1: 2, 3: 1.5, 4: 1})).problem
    (best,) = rank_pairs(problem, 1).best
    assert best.error == error_on(problem, (1, 3))
    assert [best_columns(problem, count) for count in (1, 2, 3)] == [(1,), (1, 3), (1, 3, 4)]


def test_a_wide_table_finds_two_features_that_work_only_together():
    groups = noise(200, 120, {5: 1, 9: 1})
    groups[:, :, 77] = groups[:, :, 30] + 0.1 * groups[:, :, 77] + [[0], [0.5]]
    assert best_columns(fitted(groups).problem) == (30, 77)


@pytest.mark.parametrize(("counts", "pairs"), [((1, 1), 0), ((1, 9), 5), ((2, 2, 3), 5)])
def test_few_points_and_copied_features(counts, pairs):
    groups = [group[:, [0, 0, 1, 2]] for group in random_groups(0, counts, 3)]
    problem = fitted(groups).problem
    best = rank_pairs(problem).best
    assert len(best) == pairs and all(each.error == error_on(problem, each.columns) for each in best)


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("unit", [1e-40, 1e40])
def test_extreme_units_and_a_lone_odd_value(unit):
    groups = noise(6, 3, {1: 9, 2: 20})
    groups[:, :, 0] = np.arange(6) == 0
    assert best_columns(fitted(groups * unit).problem) == (1, 2)


def test_a_class_with_the_prior_0_has_no_say():
    groups = noise(30, 4, {2: 3, 3: 3})
    ranked = rank_pairs(fitted([*groups, groups[0] + [9, 9, 0, 0]], (1, 1, 0)).problem).best
    alone = rank_pairs(fitted(groups).problem).best
    assert [(each.columns, each.error) for each in ranked] == [(each.columns, each.error) for each in alone]


def test_without_two_classes_of_points_the_first_varying_features_serve():
    alone = fitted([[(1, 2, 3), (1, 4, 5)]]).problem
    typed = given(random_gaussians(0, 2, 3)).problem
    assert (rank_pairs(alone).best, rank_pairs(typed).best) == ((), ())
    assert (best_columns(alone), best_columns(typed)) == ((1, 2), (0, 1))


def test_a_ranking_can_be_cancelled_and_outlasts_the_choice_of_a_pair():
    problem = fitted(noise(20, 4, {})).problem
    with cancellable(lambda: True), pytest.raises(Cancelled):
        rank_pairs(problem)
    assert rank_pairs(problem) is rank_pairs(with_columns(problem, (1, 3)))


@pytest.mark.parametrize("copy", [lambda x: 2.54 * x, lambda x: 32 - 1.8 * x, lambda x: (2.54 * x).round(1)])
def test_a_feature_is_never_paired_with_its_own_multiple(copy):
    groups = noise(30, 4, {0: 3})
    groups[:, :, 1] = copy(groups[:, :, 0])
    problem = fitted(groups).problem
    assert sorted(rank_pairs(problem).order) == [(0, 2), (0, 3), (1, 2), (1, 3), (2, 3)]
    assert not {0, 1} <= set(best_columns(problem, 3))


def test_the_best_three_are_never_two_and_their_sum():
    groups = noise(30, 4, {0: 9, 1: 9})
    groups[:, :, 2] = groups[:, :, 0] + groups[:, :, 1]
    assert 3 in best_columns(fitted(groups).problem, 3)


def test_a_close_pair_whose_difference_parts_the_classes_is_no_copy():
    groups = noise(30, 4, {1: 8})
    groups[:, :, 1] = groups[:, :, 0] + 0.001 * groups[:, :, 1]
    assert best_columns(fitted(groups).problem) == (0, 1)
