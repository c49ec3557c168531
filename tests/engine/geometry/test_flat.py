import numpy as np
import pytest

from gdengine.classifier import DecisionRule
from gdengine.geometry import partition
from gdengine.geometry.flat import flat_boundaries
from gdengine.scores import PolynomialScores


def linear(w, w0, origin=None):
    return PolynomialScores(np.zeros((len(w), 2, 2)), w, w0, origin)


def length(lines):
    return sum(np.hypot(*np.diff(line, axis=0).T).sum() for line in lines)


def test_parallel_boundaries_leave_out_the_pair_that_a_third_class_parts():
    found = flat_boundaries(linear([(-1, 0), (0, 0), (1, 0)], [0, 1, 0]), np.zeros(3), (-3, 3, -2, 2))
    assert sorted(sorted(ends) for ends in found.round(6).tolist()) == [[[-1, -2], [-1, 2]], [[1, -2], [1, 2]]]


def test_equal_scores_have_no_boundary():
    assert not len(flat_boundaries(linear([(1, 2), (1, 2)], [0, 0]), np.zeros(2), (-1, 1, -1, 1)))


@pytest.mark.parametrize("offset", [0, 1e9])
@pytest.mark.parametrize("classes", [2, 4, 12])
def test_they_are_the_partitions(classes, offset):
    random, view = np.random.default_rng(classes), tuple(offset + np.array([-8.0, 6, -3, 5]))
    means = random.uniform(-4, 4, (classes, 2))
    scores = linear(means, -(means**2).sum(axis=1) / 2, (offset, offset))
    rule = DecisionRule(scores, random.uniform(1, 3, (classes, 1)) * (1 - np.eye(classes)))
    found = flat_boundaries(scores, rule.shifts, view)
    assert length(found) == pytest.approx(length(arc.points for arc in partition(rule, view).arcs), rel=2e-3)
    leaders = np.sort(rule.discriminants(found.reshape(-1, 2)) + rule.shifts)[:, -2:]
    assert len(found) and np.diff(leaders).max() < 1e-5
