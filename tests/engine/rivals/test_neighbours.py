"""The k-nearest-neighbour rule against scikit-learn's, and its ties, duplicates and boundaries."""

from dataclasses import replace

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from scipy.spatial import KDTree
from scipy.special import ndtr
from sklearn.model_selection import LeaveOneOut, cross_val_predict
from sklearn.neighbors import KNeighborsClassifier
from sklearn.preprocessing import scale

import gdengine
from gdengine.core.types import REJECT
from gdengine.error.confusion import confusion_of
from gdengine.geometry import partition
from gdengine.geometry.lines import intervals
from gdengine.problem.analysis import Analysis
from gdengine.rivals.neighbours import Neighbours


def neighbours(X, y, k, **fields):
    problem = gdengine.fit(X, y).analysis.problem
    return Neighbours(Analysis(replace(problem, **{"priors": "counts", **fields})), k)


def clouds(seed, classes=2, count=20, width=2):
    """The classes have unequal sizes, and their rows are in order."""
    y = np.repeat(np.arange(classes), count + 3 * np.arange(classes))
    return np.random.default_rng(seed).normal(size=(len(y), width)) + 0.7 * y[:, None], y


@settings(max_examples=40, derandomize=True, deadline=None)
@given(st.integers(0, 999), st.integers(2, 5), st.integers(1, 6), st.integers(1, 15), st.booleans())
def test_votes_and_decisions_are_scikit_learns(seed, classes, width, k, equal_priors):
    X, y = clouds(seed, classes, width=width)
    probes = np.random.default_rng(seed + 1).normal(size=(200, width)) * 2
    peer = KNeighborsClassifier(k, algorithm="brute").fit(X, y)
    votes = peer.predict_proba(probes) / (np.bincount(y) if equal_priors else 1)
    rule = neighbours(X, y, k, priors="equal" if equal_priors else "counts").rule
    assert rule.posterior(probes) == pytest.approx(votes / votes.sum(axis=1, keepdims=True), abs=1e-6)
    tied = np.isclose(votes, votes.max(axis=1, keepdims=True))
    nearest_first = y[peer.kneighbors(probes, return_distance=False)]
    expected = [
        next(label for label in labels if best[label]) for labels, best in zip(nearest_first, tied, strict=True)
    ]
    assert rule.decide(probes).tolist() == expected


@pytest.mark.parametrize("k", [1, 3, 7])
def test_leave_one_out_is_scikit_learns(k):
    X, y = clouds(k, width=3)
    expected = cross_val_predict(KNeighborsClassifier(k), X, y, cv=LeaveOneOut())
    assert neighbours(X, y, k).left_out().tolist() == expected.tolist()


def test_only_a_table_with_unlike_deviations_is_standardised():
    X, y = clouds(0)
    wide = np.column_stack([X * (1, 50), np.full(len(X), 7.0)])
    assert not neighbours(wide, y, 3).standardised
    assert not neighbours(np.column_stack([X * (1, 2), wide[:, 2]]), y, 3, from_table=True).standardised
    fit = neighbours(wide, y, 3, from_table=True)
    expected = KNeighborsClassifier(3).fit(scale(wide), y).predict(scale(wide))
    assert fit.standardised and fit.rule.decide(wide).tolist() == expected.tolist()


def test_coincident_points_share_the_votes_whatever_their_order():
    X, y = np.array([[0.0]] * 100 + [[9.0]] * 2), np.array([0] * 10 + [1] * 90 + [0] * 2)
    fit = neighbours(X, y, 5)
    assert fit.rule.posterior([[0], [9]])[:, 0] == pytest.approx([0.1, (2 + 0.3) / 5])
    assert fit.around(np.array([8.0])).counts == pytest.approx(np.array([[2, 0], [0.3, 2.7]]))
    assert fit.left_out().tolist() == [1] * 102
    assert neighbours(X, y, 1).left_out()[10:12].tolist() == [0, 0]  # The points at 9 are twins.


def test_all_points_can_vote_but_then_none_can_be_left_out():
    fit = neighbours([[0], [1], [2], [3]], [0, 0, 1, 1], 4)
    assert fit.left_out() is None and intervals(fit.rule, -5, 5)[0][1:] == pytest.approx((1.5, 0))


def test_losses_and_rejecting_apply_and_a_class_wins_its_tie_with_rejecting():
    X, y = np.arange(10.0)[:, None], np.array([0] * 4 + [1, 0] + [1] * 4)
    assert neighbours(X, y, 5, reject=0.2).rule.decide([[2], [3.4], [4], [7]]).tolist() == [0, 0, REJECT, 1]
    assert neighbours(X, y, 5, losses=((0, 1), (5, 0))).rule.decide([[2]]).tolist() == [1]


@pytest.mark.parametrize("classes", [2, 4])
def test_the_boundary_of_one_neighbour_is_the_voronoi_edges_between_classes(classes):
    X, y = clouds(1, classes, count=40)
    view, size, pixel = (-3, 5, -3, 5), (800, 800), 0.01
    rule = neighbours(X, y, 1).rule
    arcs = partition(rule, view, size).arcs
    vertices = np.concatenate([arc.points for arc in arcs])
    distances = np.sort([KDTree(X[y == label]).query(vertices)[0] for label in range(classes)], axis=0)
    assert (distances[1] - distances[0]).max() < 0.2 * pixel
    # No edge is missed: where neighbouring pixels of a row differ, a vertex is near.
    grid = np.stack(np.meshgrid(np.linspace(-3, 5, 801), np.linspace(-3, 5, 101)), axis=-1)
    changes = np.diff(rule.decide(grid.reshape(-1, 2)).reshape(101, 801)) != 0
    gaps = KDTree(vertices).query(grid[:, 1:][changes])[0]
    assert np.mean(gaps < 4 * pixel) > 0.99


def test_the_true_error_of_two_points_is_that_of_their_bisector():
    truths = gdengine.given([[0, 0], [2, 0]], [np.eye(2)] * 2).analysis.classifier
    found = confusion_of(neighbours([[0, 0], [3, 0]], [0, 1], 1).rule, truths.gaussians, truths.priors)
    assert abs(found.error - (ndtr(-1.5) + ndtr(-0.5)) / 2) < found.uncertainty < 1e-3
