import numpy as np
import pytest
from sklearn.linear_model import LogisticRegression

from gdengine.cancellation import Cancelled, cancellable
from gdengine.core.types import REJECT
from gdengine.geometry import partition
from gdengine.logistic import LOGISTIC, logistic_of
from tests.engine.builders import WORKED, fitted, given, random_gaussians, random_groups, stacked


def reference(groups):
    return LogisticRegression(C=np.inf, solver="newton-cholesky", tol=1e-12).fit(*stacked(groups))


def overlapping(counts=(40, 70), dimension=2):
    rng = np.random.default_rng(1)
    return [rng.normal(size=(count, dimension)) + 0.6 * rng.normal(size=dimension) for count in counts]


def posteriors(groups, **options):
    return logistic_of(fitted(groups, **options)).rule.posterior(np.vstack(groups))


@pytest.mark.parametrize(("counts", "dimension"), [((40, 70), 1), ((30, 50, 80, 40), 2), ((15000, 9000, 300), 5)])
def test_it_is_scikit_learns_under_count_priors(counts, dimension):
    groups = overlapping(counts, dimension)
    found, expected = logistic_of(fitted(groups, priors="counts")), reference(groups)
    points = np.vstack(groups)
    assert found.separation == "none"
    assert found.rule.posterior(points) == pytest.approx(expected.predict_proba(points), abs=1e-6)
    assert found.rule.discriminants(points) == pytest.approx(points @ found.w.T + found.w0)


def test_priors_shift_only_the_intercept():
    groups = overlapping()
    expected = reference(groups)
    w, w0 = logistic_of(fitted(groups, (0.9, 0.1))).difference()
    assert w == pytest.approx(-expected.coef_[0], abs=1e-6)
    assert w0 == pytest.approx(-expected.intercept_[0] + np.log(9 * 70 / 40), abs=1e-6)


def test_it_decides_under_the_losses_and_may_reject():
    groups = overlapping()
    rule = logistic_of(fitted(groups, priors="counts", losses=[[0, 3], [1, 0]], reject=0.5)).rule
    points = np.vstack(groups)
    risks = reference(groups).predict_proba(points) @ [[0, 3, 0.5], [1, 0, 0.5]]
    assert rule.decide(points).tolist() == np.array([0, 1, REJECT])[risks.argmin(axis=1)].tolist()
    assert set(partition(rule, (-9, 9, -9, 9)).regions) == {0, 1, REJECT}


@pytest.mark.parametrize(
    "change",
    [
        lambda x: x + 1e9,
        lambda x: x * 1e-9,
        lambda x: x * [1e20, 1e-20],
        lambda x: np.column_stack([x, np.full(len(x), 0.1)]),
        lambda x: np.column_stack([x, x @ [2, -1] + 5]),
    ],
)
def test_units_and_needless_features_change_nothing(change):
    groups = overlapping((30, 40, 50))
    changed = [change(group) for group in groups]
    assert posteriors(changed) == pytest.approx(posteriors(groups), abs=1e-5)
    assert logistic_of(fitted(changed)).separation == "none"


@pytest.mark.parametrize("distance", [1e2, 1e5, 1e9])
def test_a_far_point_on_its_own_side_changes_nothing(distance):
    groups = overlapping()
    w, _ = logistic_of(fitted(groups)).difference()
    found = logistic_of(fitted([np.vstack([groups[0], distance * w]), groups[1]]))
    assert found.difference()[0] == pytest.approx(w, rel=1e-5)
    assert found.separation == "none"


def test_a_far_point_on_the_wrong_side_is_fitted():
    groups = overlapping()
    groups[1][0] = 1e4 * logistic_of(fitted(groups)).difference()[0]
    expected = reference(groups).predict_proba(np.vstack(groups))
    assert posteriors(groups, priors="counts") == pytest.approx(expected, abs=1e-5)


def test_separable_points_get_the_widest_margin():
    found = logistic_of(fitted(WORKED))
    w, w0 = found.difference()
    assert found.separation == "complete"
    assert (w[0] / w[1], -w0 / w[1]) == pytest.approx((0, 2), abs=1e-3)


def test_partial_separation_leaves_the_overlapping_classes_their_fit():
    groups = overlapping()
    found = logistic_of(fitted([*groups, groups[0] + 30]))
    assert found.separation == "partial"
    assert found.difference()[0] == pytest.approx(-reference(groups).coef_[0], abs=1e-4)


def test_the_boundary_follows_a_point_smoothly_into_the_other_class():
    crossings, separations = [], set()
    for height in np.linspace(1, -1, 101):
        found = logistic_of(fitted([[*WORKED[0], (3, height)], WORKED[1]]))
        w, w0 = found.difference()
        crossings.append(-(w0 + 3 * w[0]) / w[1])
        separations.add(found.separation)
    assert np.abs(np.diff(crossings)).max() < 0.2
    assert {"complete", "none"} <= separations


@pytest.mark.parametrize("seed", range(30))
def test_few_points_reach_a_stationary_likelihood(seed):
    rng = np.random.default_rng(seed)
    groups = random_groups(seed, rng.integers(1, 9, rng.integers(2, 7)), int(rng.integers(1, 6)))
    points, labels = stacked(groups)
    residuals = posteriors(groups, priors="counts") - np.eye(len(groups))[labels]
    assert np.abs(residuals.T @ np.column_stack([points, np.ones(len(points))])).max() < 1e-3


def test_single_and_coincident_points():
    w, w0 = logistic_of(fitted([[(0, 0)], [(2, 2)]])).difference()
    assert w / w0 == pytest.approx([-0.5, -0.5])
    same = logistic_of(fitted([[(1, 1)], [(1, 1)]], (0.2, 0.8)))
    assert same.rule.posterior([(5, 0)])[0] == pytest.approx([0.2, 0.8])
    assert same.separation == "none"


def test_a_class_with_the_prior_0_is_not_fitted():
    groups = overlapping((30, 40, 50))
    assert logistic_of(fitted(groups, (1, 0, 1))).w == pytest.approx(logistic_of(fitted(groups[::2])).w)


def test_it_needs_points_of_two_classes():
    assert logistic_of(given(random_gaussians(0, 2, 2))) is None
    assert logistic_of(fitted(WORKED[:1])) is None


def test_a_large_fit_is_not_quick_can_be_cancelled_and_is_kept():
    large = fitted(overlapping((5000, 5000)))
    assert LOGISTIC.is_quick(fitted(overlapping((50,) * 4))) and not LOGISTIC.is_quick(large)
    with cancellable(lambda: True), pytest.raises(Cancelled):
        logistic_of(large)
    assert logistic_of(large) is logistic_of(large)
