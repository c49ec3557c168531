import numpy as np
import pytest
from sklearn.discriminant_analysis import LinearDiscriminantAnalysis

from gdengine.direction import directions_of
from tests.engine.builders import WORKED, fitted, given, random_gaussians, random_groups, stacked


def test_two_classes_give_the_textbooks_score():
    groups = random_groups(0, (7, 12), 2)
    found = directions_of(fitted(groups, case=3)).at(0.7)
    one, two = (group @ [np.cos(0.7), np.sin(0.7)] for group in groups)
    textbook = (one.mean() - two.mean()) ** 2 / (7 * one.var() + 12 * two.var())
    assert (found.textbook_score, found.score) == pytest.approx((textbook, textbook * 7 * 12 / 19))
    first = found.classes[0]
    assert first.values == pytest.approx(one)
    assert (first.mean, first.deviation) == pytest.approx((one.mean(), one.std()))


@pytest.mark.parametrize("counts", [(9, 20), (10, 30, 15, 8)])
@pytest.mark.parametrize("units", [(1, 1), (1e4, 1e-3)])
def test_the_best_is_scikit_learns_first_axis_and_the_curves_peak(counts, units):
    groups = [group * units for group in random_groups(3, counts, 2)]
    directions = directions_of(fitted(groups))
    axis = LinearDiscriminantAnalysis().fit(*stacked(groups)).scalings_[:, 0]
    assert directions.best.w[0] / directions.best.w[1] == pytest.approx(axis[0] / axis[1], rel=1e-6)
    scores = directions.curve.scores
    assert scores.max() == pytest.approx(directions.best.score)
    assert np.abs(np.diff(scores)).max() < 0.1 * scores.max()


def test_given_gaussians():
    one, two = random_gaussians(2, 2, 2)
    best = directions_of(given([one, two], (0.3, 0.7))).best
    w = np.linalg.solve(0.3 * one.covariance + 0.7 * two.covariance, one.mean - two.mean)
    assert abs(best.w @ w) == pytest.approx(np.linalg.norm(w))
    assert best.score == pytest.approx(0.21 * w @ (one.mean - two.mean))


@pytest.mark.parametrize(
    ("groups", "angle", "score"),
    [
        (WORKED, np.pi / 2, 8),
        ([np.add(group, 1e9) for group in WORKED], np.pi / 2, 8),
        ([[(0, 0), (1, 0)], [(0, 1), (1, 1)]], np.pi / 2, np.inf),
        ([[(0, 0), (1, 1)], [(2, 2), (3, 3)]], np.pi / 4, 4),
        ([[(0, 5), (1, 5)], [(2, 5), (3, 5)]], 0, 4),
        ([[(1, 1)], [(1, 1)]], 0, 0),
    ],
)
def test_exact_and_degenerate_points(groups, angle, score):
    directions = directions_of(fitted(groups))
    assert (directions.best.angle, directions.best.score) == pytest.approx((angle, score))
    assert not np.isnan(directions.curve.scores).any()


def test_it_needs_two_classes_in_the_plane():
    assert directions_of(fitted(WORKED[:1])) is None
    assert directions_of(given(random_gaussians(0, 2, 3))) is None
