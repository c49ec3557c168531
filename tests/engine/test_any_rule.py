"""The geometry and the errors of rules that have no Gaussians and are not quadratic."""

import numpy as np
import pytest
from scipy.special import ndtr

from gdengine.classifier import DecisionRule
from gdengine.core.gaussian import Gaussian
from gdengine.core.types import REJECT, ProblemError
from gdengine.error.confusion import confusion_of
from gdengine.geometry import partition
from gdengine.geometry.lines import intervals
from gdengine.scores import FunctionScores, PolynomialScores
from gdengine.space.box import Box
from gdengine.space.surface import Surface

VIEW, SIZE, PIXEL = (-4, 4, -4, 4), (800, 800), 0.01


def wave(dimension, **options):
    """The first class lies above x₂ = sin x₁ or, in one feature, where sin x < 0."""

    def scores(x):
        return np.column_stack([x[:, 1:2].sum(axis=1), np.sin(x[:, 0])])

    return DecisionRule(FunctionScores(scores, 2, dimension), **options)


def nearest(sites):
    """Scores that jump between 0 and −∞, as the votes of one neighbour do."""

    def scores(x):
        distances = np.linalg.norm(x[:, None] - sites, axis=2)
        return np.where(distances == distances.min(axis=1, keepdims=True), 0, -np.inf)

    return DecisionRule(FunctionScores(scores, *sites.shape))


def area(ring):
    x, y = ring.T
    return abs(x[:-1] @ y[1:] - x[1:] @ y[:-1]) / 2


def test_thresholds_are_the_roots():
    starts, _, labels = zip(*intervals(wave(1), -4, 4), strict=True)
    assert starts == pytest.approx([-4, -np.pi, 0, np.pi], abs=1e-8) and labels == (1, 0, 1, 0)
    assert intervals(wave(1), 1, 2) == [(1, 2, 1)]
    with pytest.raises(ProblemError, match="finite limits"):
        intervals(wave(1))


@pytest.mark.parametrize("draft", [False, True])
def test_a_boundary_is_the_curve_and_halves_the_view(draft):
    found = partition(wave(2), VIEW, SIZE, draft)
    x, y = np.vstack([arc.points for arc in found.arcs]).T
    assert {arc.classes for arc in found.arcs} == {(0, 1)} and not found.exact
    assert sum(np.ptp(arc.points[:, 0]) for arc in found.arcs) == pytest.approx(8)
    assert y == pytest.approx(np.sin(x), abs=PIXEL / 4)
    assert [area(ring) for (ring,) in found.regions.values()] == pytest.approx([32, 32], abs=0.02)


@pytest.mark.parametrize(("reject", "draft"), [(0.2, False), (0.495, True)], ids=["wide", "thinner than a cell"])
def test_rejecting_takes_a_band_of_constant_log_odds(reject, draft):
    arcs = {arc.classes: arc.points.T for arc in partition(wave(2, reject=reject), VIEW, SIZE, draft).arcs}
    assert arcs.keys() == {(0, REJECT), (1, REJECT)}
    for label, sign in enumerate((1, -1)):
        x, y = arcs[label, REJECT]
        assert y - np.sin(x) == pytest.approx(sign * np.log(1 / reject - 1), abs=PIXEL / 4)


@pytest.mark.parametrize("seed", range(5))
def test_scores_that_jump_give_the_voronoi_diagram(seed):
    sites = np.random.default_rng(seed).uniform(-3, 3, (5, 2))
    exact = partition(DecisionRule(PolynomialScores(np.zeros((5, 2, 2)), sites, -(sites**2).sum(1) / 2)), VIEW, SIZE)
    found = partition(nearest(sites), VIEW, SIZE)

    def lengths(arcs):
        table = np.zeros((5, 5))
        for arc in arcs:
            table[tuple(sorted(arc.classes))] += np.linalg.norm(np.diff(arc.points, axis=0), axis=1).sum()
        return table

    assert lengths(found.arcs) == pytest.approx(lengths(exact.arcs), abs=15 * PIXEL)
    for label, rings in exact.regions.items():
        assert sum(map(area, found.regions[label])) == pytest.approx(sum(map(area, rings)), abs=0.01)


def test_surfaces_in_three_features():
    box = Box((-4, -4, -4), (4, 4, 4))
    x, y, _ = box.to_data(Surface(wave(3), box, 23).mesh.points).T
    assert np.ptp(x) == pytest.approx(8) and y == pytest.approx(np.sin(x), abs=0.01)
    x, y, z = box.to_data(Surface(nearest(np.eye(3)[:2]), box, 23).mesh.points).T
    assert np.ptp(z) == pytest.approx(8) and x == pytest.approx(y, abs=0.02)


def test_the_error_is_within_its_uncertainty_of_the_closed_form():
    truths, priors = [Gaussian(np.array([mean, 0.0]), np.eye(2)) for mean in (-1, 2)], np.array([0.3, 0.7])
    found = confusion_of(nearest(np.array([[-1.0, 0], [1, 0]])), truths, priors)
    assert abs(found.error - priors @ ndtr([-1, -2])) < found.uncertainty < 1e-3
    linear = DecisionRule(PolynomialScores(np.zeros((2, 2, 2)), [[-1, 0], [1, 0]], [0, 0]))
    assert confusion_of(linear, truths, priors)[1:] == pytest.approx((priors @ ndtr([-1, -2]), 0))
    with pytest.raises(ProblemError, match="true ones"):
        confusion_of(linear)
