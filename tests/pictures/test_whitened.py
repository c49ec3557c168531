"""The whitened plane against closed forms. Σ has the eigenvalues 4 and ¼, with its long axis along (4, 3)."""

from dataclasses import replace
from functools import cache

import numpy as np
import pytest

from gdgui.model.rivals import RIVALS
from gdgui.model.scene import Stroke, fitted
from tests.pictures.figure import (
    BLUE,
    ORANGE,
    PLAIN,
    Figure,
    Pane,
    assert_ticks,
    ellipse,
    graph,
    inside,
    label,
    mark,
    opacity,
    segment,
)
from tests.pictures.picture import TEXT, around
from tests.scenes import point_scene

A = np.array([[0.4, 0.3], [-1.2, 1.6]])
BACK = np.linalg.inv(A).T  # x = y @ BACK
MEANS = np.array([[1.0, 4.0], [4.0, 0.0]])  # in y, as is everything below
CROSS = np.sqrt(2) * np.array([[1, 0], [-1, 0], [0, 1], [0, -1]])  # Its covariance is I.
NARROW = np.diag([0.25, 1])  # the second class's matrix in case 3


def bisector(y1):
    return 2 + 0.75 * (y1 - 2.5)


def parabola(y1):
    """g₁ = g₂ for N(μ₁, I) and N(μ₂, NARROW)."""
    return 2 + ((y1 - 1) ** 2 - 4 * (y1 - 4) ** 2 + np.log(4)) / 8


@cache
def whitened(camera, units, case=2, copies=1):
    """A figure whose pane maps y to pixels. A fitted view is centred as in x, and holds the contours r = 3."""
    spreads = np.array([[1, 1], np.sqrt(NARROW.diagonal()) if case == 3 else [1, 1]])
    angles = np.linspace(0, np.pi / 2, copies, endpoint=False)
    ring = np.concatenate([CROSS @ [[np.cos(a), np.sin(a)], [-np.sin(a), np.cos(a)]] for a in angles])
    scene = point_scene(*(units((m + ring * s) @ BACK) for m, s in zip(MEANS, spreads, strict=True)), case=case)
    view = (np.array(fitted(scene).viewpoint.view) - units.origin) / units.size
    figure = Figure(camera, units, replace(scene, whitened=0), view)
    centre, box = A @ view.reshape(2, 2).mean(axis=1), figure.pane.box
    reach = 1.05 * (np.abs(MEANS - centre) + 3 * spreads).max(axis=0)
    size = np.array(box.size().toTuple())
    half = size * (reach / size).max()
    figure.pane = Pane(box, tuple(np.column_stack([centre - half, centre + half]).ravel()))
    return figure


@pytest.fixture
def figure(camera, units):
    return whitened(camera, units)


@pytest.fixture
def plain(camera):
    return whitened(camera, PLAIN)


def test_the_axes_read_y_and_say_what_it_is(plain):
    box = plain.pane.box
    for axis in (0, 1):
        assert_ticks(plain.blank, plain.pane, axis, 1, PLAIN)
    label(plain.blank, "y₁ = 0.4 x₁ + 0.3 x₂", (box.center().x(), box.bottom() + 2.3 * TEXT), TEXT)


def test_contours_are_circles(figure):
    picture = figure.showing("contours")
    rings = [figure.pane(ellipse(mean, np.eye(2), radius)) for mean in MEANS for radius in (1, 2, 3)]
    third = picture.find("r = 3", figure.pane.box)
    ends = [np.linspace(mean, third.center().toTuple(), 4) for mean in figure.pane(MEANS)]
    figure.assert_ink(picture, rings, labels=[third, *(around(at, 1.5 * TEXT) for each in ends for at in each[1:3])])


@pytest.mark.parametrize("layer", ["boundaries", "conic"])
def test_case_2_has_the_perpendicular_bisector(figure, layer):
    picture, line = figure.showing(layer), figure.pane(graph(bisector, *figure.pane.view[:2]))
    figure.assert_ink(picture, [line])


def test_a_rival_keeps_its_boundary(plain):
    """Logistic regression's penalty is not that of the whitened plane, so its line is found from its own scores."""
    scene = point_scene(*((mean + CROSS) @ BACK for mean in MEANS))
    rule = next(rival for rival in RIVALS if rival.name == "logistic").learner.fitted(scene.analysis).rule
    origin, *units = rule.log_odds(np.array([[0, 0], [1, 0], [0, 1]]) @ BACK) @ (1, -1)
    across, up = units - origin
    line = graph(lambda y1: -(origin + across * y1) / up, *plain.pane.view[:2])
    plain.assert_ink(plain.showing("logistic"), [plain.pane(line)], dashed=True)


def test_case_3_keeps_its_parabola_and_the_other_class_its_own_axes(camera, units):
    figure = whitened(camera, units, case=3)
    figure.assert_ink(figure.showing("boundaries"), [figure.pane(graph(parabola, *figure.pane.view[:2]))])
    halves = zip(MEANS.repeat(2, axis=0), [[3, 0], [0, 3], [1.5, 0], [0, 3]], strict=True)
    figure.assert_ink(figure.showing("axes"), [figure.pane(segment(m - h, m + h)) for m, h in halves])


def test_regions_fill_the_frame_and_hold_their_names(figure):
    picture, pane = figure.showing("regions"), figure.pane
    names = [picture.find(name, pane.box, size=20, bold=True) for name in ("R₁", "R₂")]
    line = pane(graph(bisector, *pane.view[:2]))
    heights = [name.center().y() - np.interp(name.center().x(), *line.T) for name in names]
    assert heights[0] < -TEXT and heights[1] > TEXT
    data = pane.lattice()
    above = data[:, 1] - bisector(data[:, 0])
    for places, shares in zip([pane(data[above > 0.2]), pane(data[above < -0.2])], 0.15 * np.eye(2), strict=True):
        assert np.abs(opacity(picture, places[~inside(places, names, 4)], [BLUE, ORANGE]) - shares).max() < 0.04


def test_points_and_dots_land_at_their_y(camera, figure):
    picture = figure.showing("points")
    clouds = zip(MEANS, (BLUE, ORANGE), strict=True)
    figure.assert_ink(picture, marks=[mark(picture, at, 7, ink) for m, ink in clouds for at in figure.pane(m + CROSS)])
    dense = whitened(camera, figure.units, copies=500)
    dense.assert_ink(dense.showing("points"), [dense.pane(ellipse(mean, np.eye(2), np.sqrt(2))) for mean in MEANS])


def test_ink_is_deformed_with_the_plane(figure):
    ends = np.array([[0.0, 0.0], [5.0, 3.0]])
    stroke = Stroke("pen", "#e0242f", tuple(map(tuple, figure.units(ends @ BACK).tolist())))
    figure.assert_ink(figure.showing("ink", ink=(stroke,)), [figure.pane(segment(*ends))])


def test_the_grid_is_that_of_the_features(plain):
    picture, pane = plain.showing("grid"), plain.pane

    def darkest(offset):
        """Around the middles of the sides of some cells, or beside them."""
        x = np.array([(first, second) for first in (1, 2, 3) for second in (2, 3, 4)]) + offset
        places = pane(x @ A.T)
        places = places[inside(places, [pane.box], -5)].astype(int)
        return [picture.darkness[y - 1 : y + 2, x - 1 : x + 2].max() for x, y in places]

    assert min(darkest((0, 0.25))) > 3 and min(darkest((0.5, 0))) > 3
    assert max(darkest((0.5, 0.25))) == 0


def test_w_runs_along_the_line_of_the_means(figure):
    picture, foot = figure.showing("construction"), figure.pane(MEANS.mean(axis=0))
    label(picture, "90°", foot, 3.5 * TEXT)
    red, green, _ = picture.colours_at(foot + np.outer(np.arange(9, 50), (-0.6, -0.8))).T
    assert (red - green > 80).all()


def test_the_vertex_is_that_of_the_parabola_on_show(camera):
    figure = whitened(camera, PLAIN, case=3)
    picture, vertex = figure.showing("construction"), figure.pane((5, parabola(5)))
    mark(picture, vertex, 5)
    label(picture, "vertex", vertex, bold=True)


def test_a_distance_is_as_long_as_it_is_drawn(plain):
    probe = np.array([1.0, 0.0])
    picture = plain.showing("probe", "distances", probe=tuple(probe @ BACK))
    mark(picture, plain.pane(probe), 4, ORANGE)
    for distance in (3, 4):
        assert picture.find(f"‖A(x − μ)‖ = {distance}", plain.pane.box)


def test_the_shading_follows_the_posterior(figure):
    picture, data = figure.showing(shading="posterior"), figure.pane.lattice(12)
    squares = ((data[:, None] - MEANS) ** 2).sum(axis=2)
    lead = np.tanh((squares[:, 1] - squares[:, 0]) / 4)
    wanted = 0.32 * np.maximum(np.column_stack([lead, -lead]), 0)
    assert np.abs(opacity(picture, figure.pane(data), [BLUE, ORANGE]) - wanted).max() < 0.05
