import math
from dataclasses import replace

import numpy as np
import pytest

from gdengine.classifier import Classifier
from gdengine.core.gaussian import Gaussian
from gdengine.core.types import REJECT, ProblemError
from gdengine.geometry import partition, stretches, whole_conic
from gdengine.geometry.lines import intervals, winners_along
from scripts import check_geometry

VIEW, SIZE = (-8, 8, -8, 8), (800, 800)
WORKED = [Gaussian([3, 6], np.diag([0.5, 2])), Gaussian([3, -2], np.diag([2, 2]))]
THREE = [*WORKED, Gaussian([-2, 1], np.eye(2))]


def area(rings):
    return sum(ring[:-1, 0] @ ring[1:, 1] - ring[1:, 0] @ ring[:-1, 1] for ring in rings) / 2


@pytest.mark.parametrize("family", check_geometry.FAMILIES)
def test_scenes_agree_with_pixels(family):
    for seed in range(5):
        assert check_geometry.faults(check_geometry.make_scene(seed, family)) == [], seed


@pytest.mark.parametrize("family", ["overlapping", "symmetric", "grid", "near-identical", "case 1"])
@pytest.mark.parametrize("reach", [9, math.inf])
def test_following_the_winner_along_lines_agrees_with_counting_defeats(monkeypatch, family, reach):
    # Lines through the origin meet the points where many symmetric regions touch.
    origins, directions = np.random.default_rng(0).normal(size=(2, 60, 2))
    origins[:20] = 0
    for seed in range(6):
        rule, found = check_geometry.make_scene(seed, family).classifier, []
        for most in (1, math.inf):
            monkeypatch.setattr(stretches, "_MOST_COUNTED", most)
            found.append(winners_along(rule, origins, directions, -reach, reach))
        followed, counted = found
        assert followed.label.tolist() == counted.label.tolist()
        assert followed.start == pytest.approx(counted.start, abs=1e-9)


@pytest.mark.parametrize(
    ("seed", "family"),
    [
        (161, "needles"),
        (915, "needles"),
        (203117, "needles"),
        (208252, "needles"),
        (209227, "needles"),
        (209578, "needles"),
    ],
)
def test_crossing_needles_and_fine_tips(seed, family):
    assert check_geometry.faults(check_geometry.make_scene(seed, family)) == []


def test_the_checker_sees_a_shift_of_half_a_pixel(monkeypatch):
    scene = check_geometry.Scene("case 3", Classifier(WORKED, [0.5, 0.5]), VIEW, SIZE)
    moved = Classifier([each.moved(each.mean + np.array([0, 0.01])) for each in WORKED], [0.5, 0.5])
    assert check_geometry.faults(replace(scene, classifier=moved)) == []
    monkeypatch.setattr(check_geometry, "partition", lambda *_: partition(moved, VIEW, SIZE))
    assert check_geometry.faults(scene)


def test_the_whole_conic_of_the_worked_example_ignores_a_third_class():
    (path,) = whole_conic(Classifier(THREE, np.ones(3) / 3), 0, 1, VIEW, SIZE)
    x, y = path.T
    assert y == pytest.approx(59 / 16 - math.log(2) / 4 - 1.125 * x + 0.1875 * x**2, abs=1e-3)
    assert (x.max(), y.max()) == pytest.approx((8, 8), abs=1e-3)


@pytest.mark.parametrize("covariance", [np.eye(2), np.diag([1, 0]), np.zeros((2, 2))])
@pytest.mark.parametrize(("priors", "winner"), [([1], 0), ([0.5, 0.5], 0), ([0.4, 0.6], 1)])
def test_identical_classes_leave_one_region(covariance, priors, winner):
    found = partition(Classifier([Gaussian([1, 1], covariance)] * len(priors), priors), VIEW, SIZE)
    assert (found.arcs, list(found.regions), len(found.anchors)) == ([], [winner], 1)
    assert area(found.regions[winner]) == pytest.approx(256)


def test_crossing_lines_have_four_anchors():
    crossed = [Gaussian([0, 0], np.diag(variances)) for variances in ([1, 2], [2, 1])]
    assert [each[0] for each in partition(Classifier(crossed, [0.5, 0.5]), VIEW, SIZE).anchors] == [0, 0, 1, 1]


def test_a_draft_is_close_and_only_given_where_needed():
    model = Classifier(THREE, np.ones(3) / 3, reject=0.1)
    rough, exact = partition(model, VIEW, SIZE, draft=True), partition(model, VIEW, SIZE)
    assert (rough.exact, exact.exact) == (False, True)
    for label in (0, 1, 2, REJECT):
        assert area(rough.regions[label]) == pytest.approx(area(exact.regions[label]), abs=1)
    assert partition(Classifier(WORKED, [0.5, 0.5], reject=0.1), VIEW, SIZE, draft=True).exact


def test_an_empty_view_is_refused():
    with pytest.raises(ProblemError, match="view"):
        partition(Classifier(WORKED, [0.5, 0.5]), (0, 0, 0, 1), SIZE)


def test_intervals_with_a_reject_option():
    model = Classifier([Gaussian([-1], [[1]]), Gaussian([1], [[1]])], [0.5, 0.5], reject=0.1)
    edge = math.log(9) / 2
    expected = [(-math.inf, -edge, 0), (-edge, edge, REJECT), (edge, math.inf, 1)]
    assert np.array(intervals(model)) == pytest.approx(np.array(expected))


@pytest.mark.parametrize("reject", [None, 0.2])
@pytest.mark.parametrize("d", [1, 2, 4])
def test_winners_along_lines_are_the_decisions(d, reject):
    rng = np.random.default_rng(d)
    gaussians = [Gaussian(rng.normal(size=d), root @ root.T) for root in rng.normal(size=(4, d, d + 2))]
    model = Classifier(gaussians, np.ones(4) / 4, reject=reject)
    origins, directions = rng.normal(size=(2, 30, d))
    found = winners_along(model, origins, directions)
    for t in np.linspace(-9, 9, 200):
        here = (found.start <= t) & (t < found.end)
        assert found.label[here].tolist() == model.decide(origins + t * directions).tolist()


def test_anchors_stay_while_they_have_room():
    def halves(*means):
        gaussians = [Gaussian(mean, np.eye(2)) for mean in means]
        return partition(Classifier(gaussians, np.ones(len(means)) / len(means)), VIEW, SIZE)

    earlier = halves([-4, 0], [4, 0]).anchors
    kept = halves([-4, 0], [4.4, 0]).kept_anchors(earlier)
    assert [each[:3] for each in kept] == [each[:3] for each in earlier]
    for _, x, y, room in kept:
        assert room == pytest.approx(50 * min(abs(x - 0.2), 8 - abs(x), 8 - abs(y)), abs=0.01)
    assert halves([-4, 0], [14, 0]).kept_anchors(earlier) is None  # the boundary has come too near
    assert halves([-4, 0], [40, 0]).kept_anchors(earlier) is None  # a region has gone
    assert halves([-4, 0], [4, 0], [0, -15]).kept_anchors(earlier) is None  # one has come
    assert halves([-4, 0], [4, 0]).kept_anchors([]) is None
