"""Decisions and geometry of quadratic scores that come from no Gaussian, against a brute-force choice."""

import numpy as np
import pytest
from matplotlib.path import Path
from sklearn.linear_model import LogisticRegression

from gdengine.classifier import Classifier, DecisionRule
from gdengine.core.types import REJECT, ProblemError
from gdengine.geometry import partition, whole_conic
from gdengine.geometry.lines import intervals
from gdengine.scores import PolynomialScores
from gdengine.space.box import Box
from gdengine.space.surface import Surface
from tests.engine.builders import random_gaussians, random_groups, stacked

KINDS = ("linear", "indefinite", "products", "equal")
UNITS = [(1, 0), (1e-9, 0), (1, 1e9), ((1e30, 1e-30, 1), 0)]  # the scale and the offset of the features
VIEW, SIZE = (-4, 4, -4, 4), (800, 800)


class Scene:
    """Random scores of u, and the same as a rule for x = offset + scale · u."""

    def __init__(self, kind, dimension, units, reject, classes=5):
        rng = np.random.default_rng(dimension)
        self.W = rng.normal(size=(classes, dimension, dimension)) / 3 * (kind != "linear")
        if kind == "products":
            self.W *= 1 - np.eye(dimension)
        if kind == "equal":
            self.W[:] = self.W[0]
        self.w, self.w0, self.reject = rng.normal(size=(classes, dimension)), rng.normal(size=classes), reject
        self.scale, self.offset = (np.resize(each, dimension).astype(float) for each in units)
        W, w = self.W / np.outer(self.scale, self.scale), self.w / self.scale
        self.rule = DecisionRule(PolynomialScores(W, w, self.w0, self.offset), reject=reject)

    def to_x(self, u):
        return self.offset + self.scale * u

    def to_u(self, x):
        return (x - self.offset) / self.scale

    def risks(self, u):
        """A column for each class, and a last one for rejecting."""
        odds = np.exp(np.einsum("na,cab,nb->nc", u, self.W, u) + u @ self.w.T + self.w0)
        return np.column_stack([1 - odds / odds.sum(axis=1, keepdims=True), np.full(len(u), self.reject or 2)])

    def decide(self, u):
        best = self.risks(u).argmin(axis=1)
        return np.where(best == len(self.w0), REJECT, best)


def every_scene(test):
    for name, values in (("kind", KINDS), ("units", UNITS), ("reject", (None, 0.4))):
        test = pytest.mark.parametrize(name, values)(test)
    return test


@every_scene
def test_intervals_are_the_decisions(kind, units, reject):
    scene, u = Scene(kind, 1, units, reject), np.linspace(-6, 6, 1001)[:, None]
    starts, _, labels = np.transpose(intervals(scene.rule))
    assert len(starts) > 1
    assert (labels[starts.searchsorted(scene.to_x(u)[:, 0]) - 1] == scene.decide(u)).all()


@every_scene
def test_regions_are_the_decisions(kind, units, reject):
    scene, u = Scene(kind, 2, units, reject), np.random.default_rng(0).uniform(-3.99, 3.99, (2000, 2))
    expected = scene.decide(u)
    assert (scene.rule.decide(scene.to_x(u)) == expected).all()
    found = partition(scene.rule, scene.to_x(np.array([[-4], [4]])).T.ravel(), SIZE)
    quarter_pixel = 0.0025 * np.array([[1, 0], [-1, 0], [0, 1], [0, -1]])
    clear = np.all([scene.decide(u + step) == expected for step in quarter_pixel], axis=0)
    assert set(found.regions) >= set(expected) and len(found.regions) > 2
    for label, rings in found.regions.items():
        inside = np.logical_xor.reduce([Path(scene.to_u(ring)).contains_points(u) for ring in rings])
        assert (inside == (expected == label))[clear].all()
    places = scene.to_u(np.array([(anchor.x, anchor.y) for anchor in found.anchors]))
    assert scene.decide(places).tolist() == [anchor.label for anchor in found.anchors]


@every_scene
def test_surfaces_lie_where_the_two_best_decisions_tie(kind, units, reject):
    scene = Scene(kind, 3, units, reject, classes=3)
    box = Box(tuple(scene.to_x(-2)), tuple(scene.to_x(2)), equal_scales=False)
    surface = Surface(scene.rule, box, 25)
    risks = scene.risks(2 * surface.mesh.points)
    tied = np.take_along_axis(risks, surface.decisions[surface.mesh.sheets], axis=1)
    assert len(tied) > 10
    assert np.quantile(tied.max(axis=1) - risks.min(axis=1), 0.99) < 1e-3
    seen = scene.decide(np.random.default_rng(0).uniform(-2, 2, (500, 3)))
    assert set(surface.decisions[surface.mesh.sheets].ravel()) >= set(seen)


def test_logistic_regression_is_w_equal_to_zero():
    X, y = stacked(random_groups(0, (30, 30, 30), 2))
    peer = LogisticRegression().fit(X, y)
    rule = DecisionRule(PolynomialScores(np.zeros((3, 2, 2)), peer.coef_, peer.intercept_))
    np.testing.assert_allclose(rule.posterior(X), peer.predict_proba(X))
    (line,) = whole_conic(rule, 0, 2, VIEW, SIZE)
    assert peer.decision_function(line) @ [1, 0, -1] == pytest.approx(0, abs=1e-3)


def test_gaussians_written_out_as_coefficients_give_the_same_scores():
    gaussians, points = random_gaussians(0, 3, 2), np.random.default_rng(0).normal(size=(50, 2))
    W = [-each.precision / 2 for each in gaussians]
    w = [each.precision @ each.mean for each in gaussians]
    w0 = [each.log_density([0, 0]) + np.log(1 / 3) for each in gaussians]
    expected = Classifier(gaussians, np.full(3, 1 / 3)).discriminants(points)
    np.testing.assert_allclose(DecisionRule(PolynomialScores(W, w, w0)).discriminants(points), expected)


@pytest.mark.parametrize("far", [1e12, 1e100])
def test_equal_quadratic_terms_cancel_far_away(far):
    rule = DecisionRule(PolynomialScores([np.eye(2)] * 2, [[1, 0], [0, 0]], [0, 0]))
    assert rule.posterior([(1, far)])[0, 0] == pytest.approx(1 / (1 + np.exp(-1)))
    assert np.isfinite(rule.discriminants([(1e308, -1e308)])).all()


@pytest.mark.parametrize("w", [[1, 2], [[1, 2], [3, 4]], [[np.nan], [0]]])
def test_unusable_coefficients_are_refused(w):
    with pytest.raises(ProblemError):
        PolynomialScores(np.zeros((2, 1, 1)), w, [0, 0])
