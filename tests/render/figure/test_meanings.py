"""A figure says why a covariance is borrowed, and each dash pattern has one meaning."""

from dataclasses import replace

import numpy as np
import pytest
from PySide6.QtCore import QRectF

from gdengine.problem import sampling
from gdgui.model.layers import LAYERS
from gdgui.model.rivals import RIVALS
from gdgui.model.scene import fitted
from gdgui.render.figure.figure import Figure
from gdgui.render.figure.shapes import Text
from gdgui.render.style import Style
from tests.scenes import given_scene, point_scene

VIEWS = pytest.mark.parametrize(("width", "landscape"), [(1, None), (2, None), (2, "joint"), (3, None)])


def layers_of(scene, **style):
    """Of each pane."""
    figure = Figure()
    plots = figure.arrange(QRectF(0, 0, 900, 600), scene, Style(export=True, **style))
    figure.prepare()
    panes = figure.panes + figure.space_panes + figure.landscape_panes
    assert len(panes) == len(plots)
    return [
        (list(pane.layers.shapes), [(kind.layer, list(item.shapes)) for kind, item in pane.layers.items.items()])
        for pane in panes
    ]


def words(scene, **style):
    return [" ".join(each.text for each in labels if isinstance(each, Text)) for labels, _ in layers_of(scene, **style)]


def sparse(width, **settings):
    cloud = np.random.default_rng(0).normal(size=(20, width))
    return point_scene(cloud, cloud[: min(width, 2)] + 4, **{"case": 3, **settings})


def patterns(shapes):
    for shape in shapes:
        yield from patterns(getattr(shape, "shapes", ()))
        if hasattr(shape, "shape"):
            yield from patterns([shape.shape])
        if hasattr(shape, "pen") and shape.pen.dashPattern():
            yield tuple(shape.pen.dashPattern())


@VIEWS
def test_a_borrowed_covariance_is_explained_without_a_legend(width, landscape):
    scene = replace(sparse(width), landscape=landscape, layers=frozenset({"contours"}))
    assert "ω₂: too few points, so the covariance is regularised." in words(scene)[0]
    assert "regularised" not in words(scene, remarks=False)[0]


def test_side_by_side_only_the_case_that_borrows_says_so():
    assert ["regularised" in text for text in words(replace(sparse(2), compare=True))] == [False, False, True]


def test_the_reason_is_broken_into_lines_that_fit_beside_the_boundary():
    scene = point_scene([(0, 0), (1, 2), (2, 0.5), (1, -1), (0.3, 1)], [(5, 1), (6, 3)], case=3)
    scene = replace(fitted(scene), compare=True, layers=frozenset({"contours", "boundaries"}))
    figure = Figure()
    plot = figure.arrange(QRectF(0, 0, 900, 600), scene, Style(export=True, text=18))[2]
    figure.prepare()
    (note,) = (each.box for each in figure.panes[2].layers.placed if each.key == "borrowed")
    corners = np.array([note.topLeft().toTuple(), note.bottomRight().toTuple()])
    corners = np.vstack([corners, np.diag(corners), np.diag(corners[::-1])])
    assert len(set(plot.analysis.classifier.decide(plot.frame.to_data(corners)))) == 1


def test_the_reason_is_the_true_one():
    line = np.array([(0, 0), (1, 1), (2, 2), (3, 3)])
    assert "ω₂: the points lie flat" in words(point_scene([(0, 5), (1, 7), (3, 4)], line, case=3))[0]
    assert "Too few points" in words(point_scene([(0, 0)], [(1, 2)], case=2))[0]


@VIEWS
@pytest.mark.parametrize("grey", [False, True])
def test_each_dash_pattern_belongs_to_one_layer(width, landscape, grey):
    truth = given_scene(*((np.full(width, mean), np.eye(width) * (1 + mean)) for mean in (0, 2)), case=2)
    drawn = replace(truth, problem=sampling.with_samples(truth.problem, 20, 1))
    users = {}
    for scene in (drawn, sparse(width)):
        scene = replace(scene, landscape=landscape, layers=frozenset(LAYERS) - {"undecided"}, probe=(0.5,) * width)
        ((_, layers),) = layers_of(scene, grey=grey)
        for layer, shapes in layers:
            for pattern in patterns(shapes):
                users.setdefault(pattern, set()).add(layer)
    rivals = [rival.name for rival in RIVALS if width in rival.dimensions]
    assert sorted(map(sorted, users.values())) == sorted([name] for name in ("own", "truth", *rivals))


def test_grey_curves_are_named():
    text = words(replace(point_scene([[0], [2]], [[4], [7]]), layers=frozenset({"contours"})), grey=True)[0]
    assert text == "ω₁ ω₂"
