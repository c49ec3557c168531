from dataclasses import replace

import numpy as np
import pytest
from hypothesis import given as for_all
from hypothesis import settings
from hypothesis import strategies as st
from scipy.stats import bartlett

from gdengine.core.gaussian import Gaussian
from gdengine.core.points import Points
from gdengine.estimation.auto import CLEAR_LEAD
from gdengine.problem import changes
from gdengine.problem.analysis import Analysis
from tests.engine.builders import WORKED, fitted, given, random_groups

SQUARE = np.array([(0, 0), (2, 0), (0, 2), (2, 2)])
TRIANGLE = np.array([(0, 0), (3, 0), (0, 3)])


def chosen(analysis):
    return analysis.selection.criterion, analysis.selection.case


def test_the_worked_example_is_an_exercise_although_bic_takes_case_1():
    assert chosen(fitted(WORKED)) == ("exercise", 3)
    assert chosen(fitted(WORKED, criterion="bic")) == ("bic", 1)


@settings(deadline=None, derandomize=True, max_examples=40)
@for_all(st.floats(-9, 9), st.floats(-1e6, 1e6), st.sampled_from([1, 0.1, 7]))
def test_an_exercise_may_have_any_step_and_origin(power, origin, stretch):
    step = 10**power * np.array([1, stretch])
    assert chosen(fitted([(np.array(group) + origin) * step for group in WORKED])) == ("exercise", 3)


@pytest.mark.parametrize(
    ("groups", "case"),
    [
        ([SQUARE, SQUARE + 5], 1),
        ([SQUARE * (1, 2), SQUARE * (1, 2) + 5], 2),
        ([SQUARE, 2 * SQUARE + 4], 3),  # the means need a finer grid than the points
        ([TRIANGLE, 2 * TRIANGLE + 6], 3),
        ([[(150, 50), (161, 53), (169, 62)], [(175, 70), (181, 91), (190, 79)]], 3),
    ],
)
def test_an_exercise_takes_the_simplest_case_that_it_satisfies_exactly(groups, case):
    assert chosen(fitted(groups)) == ("exercise", case)


def test_equal_matrices_are_an_exercise_at_any_size():
    (cloud,) = random_groups(0, [200], 5)
    assert chosen(fitted([cloud, cloud + 0.123])) == ("exercise", 2)


@pytest.mark.parametrize(
    "groups",
    [
        random_groups(0, (4, 4), 2),
        [[(2, 6), (3, 4), (3, 8), (5, 7)], WORKED[1]],  # on the grid, but not its mean
        [WORKED[0] * 3, WORKED[1]],
        [WORKED[0], [(1, -2), (5, -2)]],
        [[(0, 0), (1, 1)], [(4, 0), (5, 1)]],  # equal, but singular
    ],
)
def test_other_points_are_judged_by_bic(groups):
    assert fitted(groups).selection.criterion == "bic"


def test_drawn_samples_are_no_exercise_and_given_gaussians_always_are():
    truths = [Gaussian([0, 0], np.eye(2))] * 2
    assert fitted(WORKED, truths=truths).selection.criterion == "bic"
    assert chosen(given(truths, criterion="bic")) == ("exercise", 1)


@pytest.mark.parametrize("estimator", ["ml", "unbiased"])
def test_the_scores_are_those_of_box_and_mauchly(estimator):
    groups, d, c, total = random_groups(0, (10, 15, 25), 3), 3, 3, 50
    freedoms = np.array([9, 14, 24])
    own = np.array([np.cov(group.T) for group in groups])
    pooled = np.tensordot(freedoms, own, 1) / (total - c)
    box = freedoms @ np.log(np.linalg.det(pooled) / np.linalg.det(own))
    box *= 1 - (sum(1 / freedoms) - 1 / (total - c)) * (2 * d * d + 3 * d - 1) / (6 * (d + 1) * (c - 1))
    roots = np.linalg.eigvalsh(pooled)
    mauchly = -(total - c - (2 * d * d + d + 2) / (6 * d)) * np.log(roots.prod() / roots.mean() ** d)
    evidence = fitted(groups, estimator=estimator).selection.evidence
    scores = np.array([box + mauchly, box, 0]) + np.log(total) * np.array([1, 6, 18])
    assert [each.score for each in evidence] == pytest.approx(scores)
    assert [each.support for each in evidence] == pytest.approx(np.exp(-scores / 2) / np.exp(-scores / 2).sum())
    assert [each.parameters for each in evidence] == [10, 15, 27]


@pytest.mark.parametrize("dimension", [1, 2, 3])
def test_too_few_points_take_case_1(dimension):
    selection = fitted(random_groups(0, (1, dimension + 1), dimension), criterion="bic").selection
    assert (selection.case, selection.reason, selection.needed) == (1, "few_points", dimension + 3)


@pytest.mark.parametrize("second", [[(0, 0), (90, 1), (40, 3)], [(k, 2 * k) for k in range(12)]])
def test_case_3_needs_two_large_classes_with_regular_matrices(second):
    selection = fitted([*random_groups(1, [30], 2), second]).selection
    assert (selection.reason, [each.case for each in selection.evidence]) == ("few_large_classes", [1, 2])


@pytest.mark.parametrize(("count", "least"), [(5, 0.55), (30, 0.95)])
@pytest.mark.parametrize(
    ("case", "first", "second"),
    [
        (1, [[1, 0], [0, 1]], [[1, 0], [0, 1]]),
        (2, [[2, 1.7], [1.7, 2]], [[2, 1.7], [1.7, 2]]),
        (3, [[2, 1.85], [1.85, 2]], [[2, -1.85], [-1.85, 2]]),
    ],
)
def test_the_true_case_is_usually_found(case, first, second, count, least):
    rng = np.random.default_rng(case)
    truths = Gaussian([0, 0], first), Gaussian([3, 1], second)
    found = [fitted([truth.sample(count, rng) for truth in truths]).case for _ in range(200)]
    assert found.count(case) >= least * 200
    assert given(truths).case == case


def test_a_forced_case_leaves_the_automatic_choice_on_show():
    analysis = fitted(WORKED, case=1)
    assert (analysis.case, analysis.selection.case) == (1, 3)


def test_an_exercise_stays_one_until_points_come_or_go():
    problem = fitted(WORKED).problem
    moved = changes.with_points_moved(problem, 0, np.array([(2.3, 6.1), *WORKED[0][1:]]))
    moved = changes.with_points_moved(moved, 0, np.array([(2.4, 6.2), *WORKED[0][1:]]))
    assert chosen(Analysis(moved)) == ("exercise", 3)
    grown = moved.with_class(1, replace(moved.classes[1], points=Points([*WORKED[1], (3, -2)])))
    assert Analysis(grown).selection.criterion == "bic"


def test_within_a_gesture_the_case_changes_only_on_a_clear_lead():
    first, second = np.random.default_rng(3).normal(size=(2, 8, 2))
    frame, cases, free_cases = fitted([first, second + 4]).problem, [], []
    for x in np.concatenate([np.linspace(0, 30, 90), np.linspace(30, 0, 90)]):
        free = replace(changes.with_points_moved(frame, 0, np.vstack([(x, 0), first[1:]])), held=None)
        before, frame = Analysis(frame).case, changes.steadied(free, frame)
        scores = {each.case: each.score for each in Analysis(free).selection.evidence}
        cases.append(Analysis(frame).case)
        free_cases.append(Analysis(free).case)
        assert (cases[-1] != before) == (scores[before] - min(scores.values()) > CLEAR_LEAD)
    assert len(set(cases)) > 1 and cases != free_cases


def on_a_line(columns, **settings):
    """Two classes whose deviations are 1 and 1.5. Features after the first are constant."""
    generator = np.random.default_rng(4)
    groups = [generator.normal(mean, deviation, (30, 1)) for mean, deviation in ((0, 1), (2, 1.5))]
    return fitted([np.pad(group, ((0, 0), (0, columns - 1))) for group in groups], **settings)


@pytest.mark.parametrize("columns", [1, 2])
@pytest.mark.parametrize("criterion", ["exercise", "bic", "errors"])
def test_in_one_varying_feature_cases_1_and_2_compete_as_one_model_without_g(criterion, columns):
    evidence = on_a_line(columns, criterion=criterion).selection.evidence
    assert [(each.case, each.parameters, each.diagonal) for each in evidence] == [(1, 3, 0), (3, 4, 0)]


def test_in_one_feature_the_odds_are_those_of_bartletts_test_with_one_more_parameter():
    analysis = on_a_line(1, criterion="bic")
    odds = np.exp((bartlett(*(each.values[:, 0] for each in analysis.samples)).statistic - np.log(60)) / 2)
    supports = [each.support for each in analysis.selection.evidence]
    assert supports == pytest.approx([1 / (1 + odds), odds / (1 + odds)], abs=1e-3)


def test_a_model_without_a_rival_has_no_support_to_show():
    selection = fitted([[(0,), (1.3,), (2.9,), (3.4,)], [(5,), (7.1,)]], criterion="bic").selection
    assert (selection.case, selection.reason, selection.evidence) == (1, "few_large_classes", ())
