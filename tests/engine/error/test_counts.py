"""Training and leave-one-out errors."""

from dataclasses import replace

import numpy as np
import pytest
from sklearn.datasets import load_iris, load_wine
from sklearn.metrics import confusion_matrix
from sklearn.model_selection import LeaveOneOut, cross_val_predict
from sklearn.naive_bayes import GaussianNB

from gdengine.core.points import Sample
from gdengine.error import errors_of
from gdengine.error.leave_one_out import leave_one_out_confusion
from gdengine.error.rank_one import RankOneUpdate
from gdengine.estimation.covariance import CovarianceModel
from gdengine.estimation.matrices import Estimate
from gdengine.problem.analysis import Analysis
from tests.engine.builders import WORKED, fitted, given, normal, random_groups, stacked


def by_class(data):
    return [data.data[data.target == k] for k in range(3)]


def refitting_error(groups, **options):
    mistakes = 0
    for k, group in enumerate(groups):
        for row, point in enumerate(group):
            rest = [*groups[:k], np.delete(group, row, axis=0), *groups[k + 1 :]]
            mistakes += fitted(rest, **options).classifier.decide([point])[0] != k
    return mistakes / sum(map(len, groups))


def awkward_groups(kind, seed):
    rng = np.random.default_rng(seed)
    counts = {"pairs": (2, 2), "just regular": (4, 4, 3), "pool just regular": (2, 3)}.get(kind, (7, 6, 2 + seed))
    points, labels = stacked(random_groups(seed, counts, 3))
    first = labels == 0
    if kind == "constant in a class":
        points[first, 0] = 0.3
    elif kind == "constant in each class":
        points[:, 0] = 0.1 * labels
    elif kind == "varies by one point":
        points[:, 0] = np.arange(len(points)) == 1
    elif kind == "dependent features":
        points[:, 0] = 2 * points[:, 1] + 1
    elif kind == "flat but for one point":
        points[first, 0] = points[first, 1] + (np.arange(first.sum()) == 0)
    elif kind == "on the edge of singular":
        points[:, 0] = points[:, 1] + 2e-5 * rng.normal(size=len(points))
    elif kind == "outlier":
        points[0] *= 1e7
    elif kind == "repeated points":
        points = points[:3][labels]
        points[0] += seed % 2
    return [points[labels == k] for k in range(len(counts))]


@pytest.mark.parametrize(
    "kind",
    [
        "plain",
        "pairs",
        "just regular",
        "pool just regular",
        "constant in a class",
        "constant in each class",
        "varies by one point",
        "dependent features",
        "flat but for one point",
        "on the edge of singular",
        "outlier",
        "repeated points",
    ],
)
@pytest.mark.parametrize(
    ("case", "shrink", "diagonal"),
    [(1, 0, 0), (2, 0, 0), (3, 0, 0), (2, 0.3, 0), (2, 0, 1), (3, 0.4, 0), (3, 0, 1), (3, 0.5, 0.2)],
)
def test_leave_one_out_equals_refitting(case, shrink, diagonal, kind):
    for seed, estimator in enumerate(("ml", "unbiased") * 2):
        groups = awkward_groups(kind, seed)
        options = {"case": case, "estimator": estimator, "weights": (3, 2, 4)[: len(groups)]}
        options |= {"shrink": shrink, "diagonal": diagonal}
        assert errors_of(fitted(groups, **options)).leave_one_out == refitting_error(groups, **options)


@pytest.mark.parametrize("costs", [{"reject": 0.2}, {"losses": [[0, 9, 1], [1, 0, 4], [2, 1, 0]]}])
@pytest.mark.parametrize("kind", ["plain", "dependent features"])
@pytest.mark.parametrize("case", [1, 2, 3])
def test_leave_one_out_follows_the_losses_of_the_rule(case, kind, costs):
    groups, expected = awkward_groups(kind, 3), np.zeros((3, 4), dtype=int)
    for k, group in enumerate(groups):
        for row, point in enumerate(group):
            rest = [*groups[:k], np.delete(group, row, axis=0), *groups[k + 1 :]]
            expected[k, fitted(rest, case=case, **costs).classifier.decide([point])[0]] += 1
    analysis = fitted(groups, case=case, **costs)
    found = leave_one_out_confusion(analysis.estimation, analysis.covariance_model, analysis.classifier)
    assert found.tolist() == expected.tolist()


@pytest.mark.parametrize("costs", [{}, {"reject": 0.4}])
@pytest.mark.parametrize(
    ("case", "shrink", "diagonal"), [(2, 0, 0), (3, 0, 0), (2, 0.3, 0.2), (2, 0, 1), (3, 0.5, 0.3)]
)
def test_few_points_of_a_wide_table_with_a_dependent_column_are_refitted(monkeypatch, case, shrink, diagonal, costs):
    groups = np.random.default_rng(0).normal(size=(3, 60, 12)) + 0.2 * np.arange(3)[:, None, None]
    groups[:, :, -1] = groups[:, :, :3].sum(axis=2)
    analysis = fitted(list(groups), case=case, shrink=shrink, diagonal=diagonal, **costs)
    arguments, refits, without = (
        (analysis.estimation, analysis.covariance_model, analysis.classifier),
        [],
        Sample.without,
    )
    monkeypatch.setattr(Sample, "without", lambda sample, point: refits.append(point) or without(sample, point))
    found = leave_one_out_confusion(*arguments)
    assert len(refits) < 18
    monkeypatch.setattr(RankOneUpdate, "of", lambda *arguments: None)
    assert found.tolist() == leave_one_out_confusion(*arguments).tolist()


def test_a_model_without_a_shortcut_is_refitted():
    class Upright(CovarianceModel):
        case, shared, spherical = 3, False, False
        constrain = parameters = None

        def estimate(self, estimation):
            return [Estimate(normal(each.mean, each.covariance.diagonal()), False) for each in estimation.own]

    groups = random_groups(5, (25, 25), 3)
    analysis, (points, labels) = fitted(groups), stacked(groups)
    peer = cross_val_predict(GaussianNB(priors=[0.5, 0.5], var_smoothing=0), points, labels, cv=LeaveOneOut())
    found = leave_one_out_confusion(analysis.estimation, Upright(), analysis.classifier)
    assert found[:, :2].tolist() == confusion_matrix(labels, peer).tolist()


@pytest.mark.parametrize(("case", "shrink", "diagonal"), [(2, 0.3, 0.5), (3, 0, 1), (3, 0.25, 0.3)])
def test_the_bracket_of_a_diagonal_part_never_decides_wrongly(case, shrink, diagonal):
    groups, options = random_groups(7, (60, 50, 40), 2), {"case": case, "shrink": shrink, "diagonal": diagonal}
    assert errors_of(fitted(groups, **options)).leave_one_out == refitting_error(groups, **options)


def test_the_published_errors_on_iris_and_wine():
    iris = errors_of(fitted(by_class(load_iris()), case=2))
    assert (iris.training, iris.leave_one_out) == (3 / 150, 3 / 150)
    wine = [errors_of(fitted(by_class(load_wine()), case=case, priors="counts")).leave_one_out for case in (2, 3)]
    assert wine == [2 / 178, 1 / 178]


@pytest.mark.parametrize("case", [1, 2, 3])
def test_on_many_points_leaving_one_out_adds_only_a_few_mistakes(case):
    errors = errors_of(fitted(random_groups(0, (40_000, 25_000), 2), case=case))
    assert 0 <= errors.leave_one_out - errors.training < 3e-4 < errors.training


def test_the_counts_ignore_losses_and_rejecting():
    groups = random_groups(2, (30, 30), 2)
    plain, costly = errors_of(fitted(groups)), errors_of(fitted(groups, losses=[[0, 50], [1, 0]], reject=0.1))
    assert (costly.training, costly.leave_one_out) == (plain.training, plain.leave_one_out)


def test_leave_one_out_needs_two_points_in_every_class():
    errors = errors_of(fitted([WORKED[0], WORKED[1][:1]]))
    assert (errors.training, errors.leave_one_out) == (0, None)


def test_given_gaussians_are_tried_on_any_points_that_the_problem_holds():
    truths = [normal([3, 7], [1, 1]), normal([3, 3], [1, 1])]
    errors = errors_of(Analysis(replace(fitted(WORKED, truths=truths).problem, source="given")))
    assert (errors.training, errors.leave_one_out, errors.true_error) == (1 / 8, None, None)
    assert errors_of(given(truths)).training is None


@pytest.mark.parametrize("case", [1, 2, 3])
def test_ties_on_a_grid_fall_as_they_do_when_the_point_is_erased(case):
    for seed in range(40):
        groups = list(np.random.default_rng(seed).integers(0, 3, (2, 4, 1 + seed % 2)))
        assert errors_of(fitted(groups, case=case)).leave_one_out == refitting_error(groups, case=case)
