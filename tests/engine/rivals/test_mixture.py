from dataclasses import replace

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from sklearn.mixture import GaussianMixture

from gdengine.cancellation import Cancelled, cancellable
from gdengine.core.points import Points
from gdengine.core.types import REJECT
from gdengine.error.rival_errors import rival_errors_of
from gdengine.problem.analysis import Analysis, analyse
from gdengine.problem.changes import steadied
from gdengine.problem.definition import EmStage, RivalSetting
from gdengine.problem.fisher import FisherAxes
from gdengine.rivals import em, mixture
from gdengine.rivals.mixture import MIXTURE, mixture_of
from tests.engine.builders import WORKED, fitted, random_gaussians, random_groups


def sized(groups, size, *weights, **options):
    return fitted(groups, *weights, rival_settings=(RivalSetting("M", size),), **options)


def clustered(seed, size, dimension=2, each=60):
    """Points in `size` clusters that overlap a little."""
    rng = np.random.default_rng(seed)
    places = 5.5 * np.outer(np.arange(size), np.ones(dimension)) / np.sqrt(dimension)
    gaussians = random_gaussians(seed, size, dimension, apart=0.3, variety=0.3)
    return np.vstack([place + one.sample(each, rng) for place, one in zip(places, gaussians, strict=True)])


def reference(points, size, **options):
    return GaussianMixture(size, **{"n_init": 4, "tol": 1e-7, "max_iter": 900, "random_state": 0} | options).fit(points)


def means_of(density):
    return np.array([each.mean for each in density.gaussians])


@pytest.mark.parametrize(("seed", "size", "dimension"), [(s, 2 + s % 3, 1 + s % 4) for s in range(8)])
def test_it_is_scikit_learns(seed, size, dimension):
    groups = [clustered(seed, size, dimension), clustered(seed + 50, size, dimension, each=90) + 1]
    found, points = mixture_of(sized(groups, size, (0.3, 0.7))), np.vstack(groups)
    expected = [reference(each, size) for each in groups]
    totals = [model.score_samples(each).sum() for model, each in zip(expected, groups, strict=True)]
    assert found.log_likelihoods == pytest.approx(totals, abs=0.05)
    joint = np.exp([model.score_samples(points) for model in expected]).T * (0.3, 0.7)
    assert found.rule.posterior(points) == pytest.approx(joint / joint.sum(axis=1, keepdims=True), abs=0.03)


@pytest.mark.parametrize("seed", range(3))
def test_auto_takes_each_classs_size_by_bic(seed):
    groups = [clustered(10 * seed + size, size) for size in (1, 2, 3)]
    found = mixture_of(fitted(groups))
    bics = [[reference(each, size, n_init=2, tol=1e-5).bic(each) for size in (1, 2, 3, 4)] for each in groups]
    assert found.components == (np.argmin(bics, axis=1) + 1).tolist() == [1, 2, 3]
    assert [each.bic for each in found.classes] == pytest.approx(np.min(bics, axis=1), abs=0.1)


@pytest.mark.parametrize(("count", "dimension"), [(8, 2), (12, 2), (20, 2), (12, 3)])
def test_auto_rarely_splits_a_tiny_gaussian_class(count, dimension):
    groups = np.random.default_rng(count).normal(size=(30, count, dimension))
    assert mixture_of(fitted(list(groups))).components.count(1) >= 27


@pytest.mark.parametrize("dimension", [1, 2, 7])
def test_rough_runs_follow_the_exact_ones(dimension):
    points = clustered(dimension, 3, dimension)
    z = ((points - points.mean(axis=0)) / points.std(axis=0)).T
    starts = em.seeded_starts(z, np.eye(dimension), size=2, runs=4)
    exact, rough = (list(em.iterates(z, starts, -np.inf, 5, rough=rough))[-1] for rough in (False, True))
    assert rough.log_likelihood == pytest.approx(exact.log_likelihood)
    for found, expected in zip(rough.components, exact.components, strict=True):
        assert found == pytest.approx(expected, abs=1e-8)


def test_a_rough_run_stays_finite_when_it_collapses_onto_far_duplicates():
    z = np.hstack([np.random.default_rng(0).normal(0, 0.01, (3, 200)), np.full((3, 7), 30.1)])
    *_, end = em.iterates(z, em.seeded_starts(z, np.eye(3), size=3, runs=12), -np.inf, 25, rough=True)
    assert np.isfinite(end.log_likelihood).all() and em.has_collapsed(end.components, z.shape[1]).all()


def test_auto_still_splits_a_small_class_of_two_clusters():
    groups = np.random.default_rng(0).normal(size=(10, 20, 2))
    groups[:, ::2, 0] += 10
    assert mixture_of(fitted(list(groups))).components == [2] * 10


@pytest.mark.filterwarnings("ignore::sklearn.exceptions.ConvergenceWarning")
def test_each_iteration_is_scikit_learns_from_the_same_start():
    groups = [clustered(1, 3), clustered(2, 3)]
    start = mixture_of(sized(groups, 3, em=EmStage(0, 0))).densities[0]
    assert all(np.isclose(groups[0], mean).all(axis=1).any() for mean in means_of(start))
    inits = {"weights_init": start.weights, "means_init": means_of(start), "n_init": 1, "reg_covar": 0}
    for count in (1, 2, 4):
        expected = reference(
            groups[0], 3, max_iter=count, precisions_init=[g.precision for g in start.gaussians], **inits
        )
        found = mixture_of(sized(groups, 3, em=EmStage(0, count))).densities[0]
        assert means_of(found) == pytest.approx(expected.means_, abs=1e-6)
        assert np.array([g.covariance for g in found.gaussians]) == pytest.approx(expected.covariances_, abs=1e-6)
        assert found.weights == pytest.approx(expected.weights_, abs=1e-6)


def test_playing_em_climbs_to_the_fit():
    groups = [clustered(1, 2), clustered(2, 2)]
    played = [mixture_of(sized(groups, 2, em=EmStage(0, None, share))) for share in (0, 0.3, 0.6, 0.999, 1)]
    totals = [sum(each.log_likelihoods) for each in played]
    assert totals == sorted(totals) and totals[0] < totals[-1] - 10
    assert totals[-2] == pytest.approx(totals[-1], abs=0.01)
    assert played[-1].log_likelihoods == mixture_of(sized(groups, 2)).log_likelihoods


def test_one_component_is_case_3():
    groups = random_groups(1, (20, 30, 25), 2)
    analysis, points = sized(groups, 1, case=3), np.vstack(groups)
    assert mixture_of(analysis).rule.posterior(points) == pytest.approx(analysis.classifier.posterior(points))


def test_it_decides_under_the_losses_and_the_reject_option():
    groups = [clustered(1, 2), clustered(2, 2) + 1]
    rule, points = mixture_of(sized(groups, 2, losses=[[0, 3], [1, 0]], reject=0.4)).rule, np.vstack(groups)
    risks = np.column_stack([rule.posterior(points) @ [[0, 3], [1, 0]], np.full(len(points), 0.4)])
    assert rule.decide(points).tolist() == np.array([0, 1, REJECT])[risks.argmin(axis=1)].tolist()
    assert set(rule.decide(points)) == {0, 1, REJECT}


@pytest.mark.parametrize(("scale", "shift"), [((1e-9, 1e6), 0), (1, 1e9)])
def test_units_change_nothing(scale, shift):
    groups = [clustered(1, 2), clustered(2, 3)]
    moved = [each * scale + shift for each in groups]
    found, plain = mixture_of(fitted(moved)), mixture_of(fitted(groups))
    assert found.components == [2, 3]
    assert found.rule.posterior(moved[0]) == pytest.approx(plain.rule.posterior(groups[0]), abs=1e-4)
    assert np.isfinite(found.rule.posterior([[1e200, -1e200]])).all()


CORNERS = [(0, 0), (1, 0), (0, 1), (1, 1)]


@pytest.mark.parametrize(
    ("points", "size", "components", "shortfall"),
    [
        ([(1, 2)], 2, 1, "few_points"),
        (WORKED[0], 2, 1, "few_points"),
        ([(k, 2 * k) for k in range(20)], 2, 1, "flat"),
        ([(1, 2)] * 20, 2, 1, "flat"),
        (CORNERS[:3] * 10, 4, 1, "collapsed"),
        ([*CORNERS, *np.add(CORNERS, 9)], 3, 2, "few_points"),
        ([*CORNERS, *np.add(CORNERS, 900)], 2, 2, None),
    ],
)
def test_awkward_points_get_fewer_components_and_the_reason(points, size, components, shortfall):
    found = mixture_of(sized([points, clustered(1, 4)], size))
    assert (found.components, found.classes[0].shortfall) == ([components, size], shortfall)
    assert np.isfinite(found.log_likelihoods).all()


@pytest.mark.parametrize("extra", [[(30, 30)], [(2, 2)] * 8, [(9, 0), (10, 1), (11, 2.001)]])
def test_no_component_shrinks_onto_an_outlier_duplicates_or_a_row(extra):
    for size in (2, 3, "auto"):
        density = mixture_of(sized([np.vstack([clustered(1, 2), extra]), clustered(2, 1)], size)).densities[0]
        assert min(np.linalg.eigvalsh(each.covariance)[0] for each in density.gaussians) > 0.005


@settings(max_examples=40, deadline=None, derandomize=True)
@given(
    st.lists(st.lists(st.tuples(*[st.sampled_from([0, 1, 2, 3, 1e-7, 1e8])] * 2), min_size=1), min_size=2, max_size=2),
    st.sampled_from([2, 4, "auto"]),
    st.sampled_from([None, EmStage(0, None, 0.5)]),
)
def test_any_points_get_an_answer(groups, size, stage):
    found = mixture_of(sized([each * 2 for each in groups], size, em=stage))
    assert found.rule.posterior(np.vstack(groups)).sum(axis=1) == pytest.approx(1)


def with_first_class(problem, points):
    return replace(problem.with_class(0, replace(problem.classes[0], points=Points(points))), held=None)


def test_a_drag_starts_from_the_last_fit_and_ends_on_that_of_the_points_alone(monkeypatch):
    points, other = clustered(1, 3), clustered(2, 2)
    frame = fitted([points, other]).problem
    before, fresh_fits, fit_class = mixture_of(analyse(frame)), [], mixture.fit_class
    monkeypatch.setattr(mixture, "fit_class", lambda *given: fresh_fits.append(given) or fit_class(*given))
    for _ in range(10):
        points = points + 0.02 * (np.arange(len(points)) < 60)[:, None]
        frame = steadied(with_first_class(frame, points), frame)
        dragged, side_by_side = (mixture_of(analyse(each)) for each in (frame, replace(frame, case=1)))
        assert dragged.densities == side_by_side.densities
    assert not fresh_fits and dragged.classes[1] is before.classes[1]
    assert 0.1 < np.abs(means_of(dragged.densities[0]) - means_of(before.densities[0])).max() < 0.3
    released, reopened = mixture_of(analyse(replace(frame, held=None))), mixture_of(fitted([points, other]))
    assert released.log_likelihoods == reopened.log_likelihoods
    assert dragged.log_likelihoods == pytest.approx(released.log_likelihoods, abs=0.05)


def test_each_fold_chooses_its_own_sizes(monkeypatch):
    problem = fitted([clustered(1, 2, 3, each=15), clustered(2, 1, 3, each=30)]).problem
    errors = rival_errors_of(Analysis(replace(problem, projection=FisherAxes((0, 1, 2), 1))), MIXTURE)
    fresh_fits, fit_class = [], mixture.fit_class
    monkeypatch.setattr(mixture, "fit_class", lambda *given: fresh_fits.append(given) or fit_class(*given))
    assert errors.left_out.wrong > 0
    assert len(fresh_fits) >= 20 and all(size == "auto" and sample.count <= 30 for sample, size in fresh_fits)


def test_it_can_be_cancelled():
    with cancellable(lambda: True), pytest.raises(Cancelled):
        mixture_of(fitted([clustered(1, 2), clustered(2, 2)]))
