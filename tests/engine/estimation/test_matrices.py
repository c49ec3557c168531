import numpy as np
import pytest
from hypothesis import given as for_all
from hypothesis import settings
from hypothesis import strategies as st
from sklearn.discriminant_analysis import LinearDiscriminantAnalysis, QuadraticDiscriminantAnalysis

from gdengine.error import errors_of
from gdengine.problem.notes import Note
from tests.engine.builders import WORKED, fitted, given, random_groups, stacked

SQUARE = np.array([(0, 0), (2, 0), (0, 2), (2, 2)])


def matrices(analysis):
    return np.array([member.gaussian.covariance for member in analysis.members])


def test_the_worked_example_with_default_settings():
    analysis = fitted(WORKED)
    assert analysis.case == 3
    assert analysis.classifier.means.tolist() == [[3, 6], [3, -2]]
    assert matrices(analysis).tolist() == [[[0.5, 0], [0, 2]], [[2, 0], [0, 2]]]
    assert analysis.notes == ()


@pytest.mark.parametrize(("estimator", "lost"), [("ml", 0), ("unbiased", 1)])
def test_each_case_under_each_divisor(estimator, lost):
    groups = random_groups(0, (7, 12, 30), 3)
    own = [np.cov(group.T, ddof=lost) for group in groups]
    pooled = sum(len(group) * np.cov(group.T, ddof=0) for group in groups) / (49 - 3 * lost)
    for case, expected in ((1, [np.eye(3) * pooled.trace() / 3] * 3), (2, [pooled] * 3), (3, own)):
        analysis = fitted(groups, case=case, estimator=estimator)
        assert matrices(analysis) == pytest.approx(np.array(expected))
        assert analysis.classifier.means == pytest.approx(np.array([group.mean(axis=0) for group in groups]))


@pytest.mark.parametrize("dimension", [1, 2, 6])
@pytest.mark.parametrize("case", [2, 3])
def test_agreement_with_scikit_learn(case, dimension):
    groups = random_groups(dimension, (20, 45, 30), dimension)
    points = np.random.default_rng(1).normal(size=(500, dimension)) * 2
    peer = LinearDiscriminantAnalysis(solver="lsqr") if case == 2 else QuadraticDiscriminantAnalysis()
    peer.fit(*stacked(groups))
    # QDA's divisor depends on the version of scikit-learn.
    unbiased = case == 3 and np.isclose(peer.scalings_[0].sum(), groups[0].var(axis=0, ddof=1).sum())
    ours = fitted(groups, case=case, priors="counts", estimator="unbiased" if unbiased else "ml").classifier
    assert ours.posterior(points) == pytest.approx(peer.predict_proba(points), abs=1e-10)
    assert (ours.decide(points) == peer.predict(points)).all()


def test_priors_are_equal_or_follow_the_counts_or_the_weights():
    groups = [SQUARE, [], SQUARE[:1] + 5]
    assert fitted(groups).priors == pytest.approx([0.5, 0.5])
    assert fitted(groups, priors="counts").priors == pytest.approx([0.8, 0.2])
    assert fitted(groups, weights=(1, 50, 3)).priors == pytest.approx([0.25, 0.75])


@pytest.mark.parametrize(("scale", "offset"), [(1e-9, 0), (1, 1e9), (1e30, -1e33)])
@pytest.mark.parametrize("case", ["auto", 1, 2, 3])
def test_scaling_and_moving_the_data_changes_nothing(case, scale, offset):
    groups = [np.round(group * 64) / 64 for group in random_groups(3, (9, 14, 2), 2)]
    points = np.random.default_rng(0).integers(-256, 256, (200, 2)) / 64
    plain, moved = fitted(groups, case=case), fitted([group * scale + offset for group in groups], case=case)
    assert (moved.case, moved.notes, moved.boundary(0, 1).shape) == (
        plain.case,
        plain.notes,
        plain.boundary(0, 1).shape,
    )
    assert moved.classifier.posterior(points * scale + offset) == pytest.approx(
        plain.classifier.posterior(points), abs=1e-5
    )


def test_an_empty_class_takes_no_part_and_one_class_stands_alone():
    analysis = fitted([[], SQUARE])
    assert analysis.active == (1,)
    assert analysis.notes == (Note("empty_class", 0), Note("one_class", 1))
    assert fitted([np.empty((0, 2))] * 2).members == ()


def test_a_singular_class_borrows_from_the_pooled_matrix():
    line = np.array([(5, 5), (6, 6), (7, 7)])
    analysis = fitted([SQUARE, line, line[:2] + 1], case=3)
    pooled = (4 * np.eye(2) + 2 + 0.5) / 9
    expected = [np.eye(2), (2 * np.cov(line.T, ddof=0) + pooled) / 3, (0.25 + pooled) / 2]
    assert matrices(analysis) == pytest.approx(np.array(expected))
    assert analysis.notes == (Note("mended_flat", 1, 3), Note("mended_few", 2, 3))


def test_a_singular_pooled_matrix_borrows_from_the_overall_variances():
    groups = [[(0, 0), (2, 0)], [(1, 4), (5, 4)]]
    analysis = fitted(groups, case=2)
    expected = (3 * np.diag([2.5, 0]) + np.diag(np.vstack(groups).var(axis=0))) / 4
    assert matrices(analysis)[0] == pytest.approx(expected)
    assert analysis.notes == (Note("mended_pooled", count=0),)
    assert fitted(groups, case=1).notes == ()


def test_one_point_each_gives_the_perpendicular_bisector():
    analysis = fitted([[(0, 0)], [(4, 2)]])
    assert (analysis.case, analysis.notes) == (1, (Note("mended_pooled", count=3),))
    assert analysis.classifier.posterior([(2, 1), (1, 3)]) == pytest.approx(np.full((2, 2), 0.5))


@pytest.mark.parametrize("case", [1, 2, 3])
def test_a_constant_feature_decides_nothing(case):
    groups = random_groups(4, (6, 8), 1)
    padded = fitted([np.insert(group, 0, 0.1, axis=1) for group in groups], case=case)
    assert padded.notes == (Note("constant_feature", 0),)
    assert padded.classifier.posterior([(77, 0.3)]) == pytest.approx(
        fitted(groups, case=case).classifier.posterior([[0.3]])
    )


def test_the_priors_decide_when_nothing_varies():
    analysis = fitted([[(1, 1)], [(1, 1)] * 3], priors="counts")
    assert analysis.notes == (Note("priors_decide"),)
    assert analysis.classifier.posterior([(8, -3)])[0] == pytest.approx([0.25, 0.75])


def test_a_needle_is_noted_and_not_altered():
    needle = np.array([(0, 0), (1, 1.001), (2, 1.999), (3, 3)])
    analysis = fitted([needle, SQUARE], case=3)
    assert analysis.notes == (Note("needle", 0),)
    assert matrices(analysis)[0] == pytest.approx(np.cov(needle.T, ddof=0), rel=1e-12)


def test_only_gaps_in_the_features_in_use_skip_a_row():
    groups = [[(0, 1, np.nan), (np.nan, 2, 3), (2, 5, 1)], [(4, 4, 4)]]
    analysis = fitted(groups, columns=(1, 0))
    assert analysis.skipped_rows == 1
    assert analysis.members[0].sample.rows.tolist() == [0, 2]
    assert analysis.classifier.means[0].tolist() == [3, 1]


def test_a_forced_case_pools_given_matrices_by_the_priors():
    gaussians = [([0, 0], [1, 5]), ([1, 1], [5, 9])]
    assert matrices(given(gaussians, (3, 1), case=2))[1] == pytest.approx(np.diag([2, 6]))
    assert matrices(given(gaussians, (3, 1), case=1))[1] == pytest.approx(4 * np.eye(2))
    assert given(gaussians, case=1).members[1].own.covariance.tolist() == [[5, 0], [0, 9]]


def test_pooling_survives_a_vast_and_very_unlikely_class():
    analysis = given([([0], [1e20]), ([1], [1])], (1e-20, 1), case=2)
    assert matrices(analysis).ravel() == pytest.approx([2, 2])


clicks = st.lists(st.tuples(st.integers(-2, 2), st.integers(-2, 2)), min_size=1, max_size=5)


@settings(derandomize=True, deadline=None, max_examples=120)
@for_all(
    st.lists(clicks, min_size=2, max_size=3), st.sampled_from(["auto", 1, 2, 3]), st.sampled_from(["ml", "unbiased"])
)
def test_every_state_on_the_way_has_an_answer(groups, case, estimator):
    analysis = fitted(groups, case=case, estimator=estimator)
    errors = errors_of(analysis)
    assert analysis.classifier.posterior([(0.3, 0.7), (1e9, -1e9)]).sum(axis=1) == pytest.approx([1, 1])
    assert analysis.boundary(0, 1).shape
    assert 0 <= errors.bayes <= 1 - analysis.priors.max() + 1e-7
    assert errors.leave_one_out is None or 0 <= errors.leave_one_out <= 1
    assert analysis.notes or not any(member.mended for member in analysis.members)
