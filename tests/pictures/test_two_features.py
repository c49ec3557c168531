"""Where each layer lands in the plane, mostly for the worked example."""

from dataclasses import replace
from functools import cache

import numpy as np
import pytest
from PySide6.QtCore import QRectF

from gdengine.core.gaussian import Gaussian
from gdgui.model.scene import LabelOffset, Stroke
from tests.pictures.figure import (
    BLUE,
    DOWN,
    HUGE,
    ORANGE,
    PLAIN,
    TINY,
    Figure,
    assert_ticks,
    ellipse,
    graph,
    in_all_units,
    inside,
    label,
    mark,
    opacity,
    segment,
)
from tests.pictures.picture import TEXT, around
from tests.pictures.worked import COVARIANCES, MEANS, POOLED, VIEW, joint, parabola
from tests.scenes import FIRST, SECOND, point_scene


@cache
def worked(camera, units, **settings):
    return Figure(camera, units, point_scene(units(FIRST), units(SECOND), **settings), VIEW)


@pytest.fixture
def figure(camera, units):
    return worked(camera, units)


@pytest.fixture
def plain(camera):
    return worked(camera, PLAIN)


@in_all_units
def test_ticks_read_their_values(figure):
    for axis in (0, 1):
        assert_ticks(figure.blank, figure.pane, axis, 1, figure.units)


def test_the_frame_fills_the_picture_and_has_its_titles(plain):
    box, whole = plain.pane.box, plain.blank.box
    assert box.width() > 0.85 * whole.width() and box.height() > 0.85 * whole.height()
    assert label(plain.blank, "x₁", (box.center().x(), box.bottom() + 2.3 * TEXT), TEXT).top() > box.bottom() + TEXT
    label(plain.blank, "x₂", (box.left() - 3 * TEXT, box.center().y()), TEXT)


@in_all_units
def test_the_boundary_is_the_parabola(figure):
    figure.assert_ink(figure.showing("boundaries"), [figure.pane(graph(parabola, *VIEW[:2]))])


def test_equal_scales_widen_the_view_about_its_centre(camera):
    figure = Figure(camera, PLAIN, point_scene(FIRST, SECOND), VIEW, equal_scales=True)
    figure.assert_ink(figure.showing("boundaries"), [figure.pane(graph(parabola, *figure.pane.view[:2]))])
    assert_ticks(figure.blank, figure.pane, 0, 1, PLAIN)


def test_regions_meet_at_the_parabola_and_hold_their_names(figure):
    picture, pane = figure.showing("regions"), figure.pane
    names = [picture.find(name, pane.box, size=20, bold=True) for name in ("R₁", "R₂")]
    assert all(names)
    curve = pane(graph(parabola, *VIEW[:2]))
    heights = [name.center().y() - np.interp(name.center().x(), *curve.T) for name in names]
    assert heights[0] < -TEXT and heights[1] > TEXT
    middle = pane(graph(parabola, -1, 7))
    data = pane.lattice()
    above = data[:, 1] - parabola(data[:, 0])
    sides = [[middle - 5 * DOWN, pane(data[above > 0.5])], [middle + 5 * DOWN, pane(data[above < -0.5])]]
    for side, shares in zip(sides, 0.15 * np.eye(2), strict=True):
        places = np.concatenate(side)
        assert np.abs(opacity(picture, places[~inside(places, names, 4)], [BLUE, ORANGE]) - shares).max() < 0.04


def test_contours_are_the_ellipses_and_carry_their_radii(figure):
    picture = figure.showing("contours")
    rings = [figure.pane(ellipse(m, c, r)) for m, c in zip(MEANS, COVARIANCES, strict=True) for r in (1, 2, 3)]
    third = picture.find("r = 3", figure.pane.box)
    assert third and min(np.hypot(*(ring - third.center().toTuple()).T).min() for ring in rings[2::3]) < 2 * TEXT
    assert not inside(np.concatenate(rings), [third]).any()
    mean = min(figure.pane(MEANS), key=lambda at: np.hypot(*(at - third.center().toTuple())))
    spoke = np.linspace(mean, third.center().toTuple(), 4)
    radii = [around(spoke[1], 1.5 * TEXT), label(picture, "2", spoke[2], gap=TEXT), third]
    figure.assert_ink(picture, rings, labels=radii)


def test_means_are_crosses_with_their_names(figure):
    picture, places = figure.showing("means"), figure.pane(MEANS)
    names = [label(picture, name, place, bold=True) for name, place in zip(("μ₁", "μ₂"), places, strict=True)]
    figure.assert_ink(picture, marks=[mark(picture, place, 6) for place in places], labels=names)


def test_points_are_marked_in_their_colours(figure):
    picture = figure.showing("points")
    clouds = ((FIRST, BLUE), (SECOND, ORANGE))
    marks = [mark(picture, place, 7, colour) for cloud, colour in clouds for place in figure.pane(cloud)]
    figure.assert_ink(picture, marks=marks)


def test_thousands_of_points_cover_their_shapes(camera, units):
    rings = [ellipse(m, [[2, 1], [1, 1]], r)[::2] for m in MEANS for r in (1, 2, 2.5)]
    clouds = np.concatenate(rings[:3]), np.concatenate(rings[3:])
    figure = Figure(camera, units, point_scene(*map(units, clouds)), VIEW)
    figure.assert_ink(figure.showing("points"), [figure.pane(cloud) for cloud in clouds])


def test_principal_axes_reach_the_third_contour(camera, units):
    half_axes = np.array([[1.0, 1.0], [-0.5, 0.5]])
    cloud = np.sqrt(2) * np.concatenate([half_axes, -half_axes])
    figure = Figure(camera, units, point_scene(*(units(mean + cloud) for mean in MEANS), case=3), VIEW)
    lines = [figure.pane(segment(mean - 3 * axis, mean + 3 * axis)) for mean in MEANS for axis in half_axes]
    figure.assert_ink(figure.showing("axes"), lines)


def test_own_estimates_stay_when_the_covariance_is_shared(camera, units):
    figure = worked(camera, units, case=2)
    rings = [figure.pane(ellipse(m, c, r)) for m, c in zip(MEANS, COVARIANCES, strict=True) for r in (1, 2)]
    figure.assert_ink(figure.showing("own"), rings, dashed=True)


def test_the_truth_has_its_own_contours_and_boundary(camera, units):
    means, covariance = np.array([[4, 5], [2, -1]]), np.array([[1, 0.5], [0.5, 1]])
    scene = point_scene(units(FIRST), units(SECOND), case=3)
    given = [Gaussian(units(mean), covariance * units.size**2) for mean in means]
    classes = tuple(replace(each, given=g) for each, g in zip(scene.problem.classes, given, strict=True))
    figure = Figure(camera, units, replace(scene, problem=replace(scene.problem, classes=classes, sampled=True)), VIEW)
    rings = [figure.pane(ellipse(mean, covariance, radius)) for mean in means for radius in (1, 2)]
    # Σ⁻¹(μ₁ − μ₂) is along (−1, 5), and the line passes through the midpoint (3, 2).
    lines = [figure.pane(graph(line, *VIEW[:2])) for line in (lambda x: 2 + (x - 3) / 5, parabola)]
    figure.assert_ink(figure.showing("truth", "boundaries"), rings + lines, dashed=True)


def test_misclassified_points_are_ringed(camera, units):
    figure = Figure(camera, units, point_scene(units([*FIRST, [6, -3]]), units(SECOND), case=1), VIEW)
    picture = figure.showing("misclassified")
    figure.assert_ink(picture, marks=[mark(picture, figure.pane((6, -3)), 11)])


def test_the_construction_marks_the_vertex_and_the_midpoint(camera):
    figure = Figure(camera, PLAIN, point_scene(FIRST, SECOND), (1.5, 4, 1.2, 2.5))
    picture, (vertex, middle) = figure.showing("construction"), figure.pane([(3, parabola(3)), (3, 2)])
    labels = [label(picture, "vertex (3, 1.827)", vertex, bold=True), label(picture, "midpoint (3, 2)", middle)]
    marks = [mark(picture, place, 5) for place in (vertex, middle)]
    figure.assert_ink(picture, [figure.pane(segment((3, 1.2), (3, 2.5)))], marks, labels)


def test_the_construction_moves_x0_toward_the_rarer_class(camera, units):
    scene = point_scene(units(FIRST), units(SECOND), case=2)
    scene = replace(scene, problem=scene.problem.with_priors((1, np.exp(8))))
    figure = Figure(camera, units, scene, (0, 6, -2.5, 6.5), equal_scales=True)
    picture, pane = figure.showing("construction"), figure.pane
    foot, middle = pane([(3, 2 + POOLED[1, 1] * 8 / 8), (3, 2)])  # σ² ln(P₂/P₁) / ‖μ₁ − μ₂‖ from the midpoint
    tip = foot - 62 * DOWN
    labels = [label(picture, "x₀", foot, bold=True), label(picture, "w", tip, bold=True)]
    labels += [label(picture, "midpoint", middle), label(picture, "90°", foot, 3.5 * TEXT)]
    red, green, _ = picture.colours_at(segment(foot - 8 * DOWN, tip + 6 * DOWN)).T
    assert (red - green > 80).all()
    marks = [
        mark(picture, middle, 5),
        mark(picture, foot, 3),
        QRectF(*foot - (13, 0), 26, 13),
        QRectF(*tip - (3, 0), 6, 12),
    ]
    figure.assert_ink(picture, [pane(segment(*MEANS))], marks, labels)


def test_the_conic_goes_on_through_a_third_region(camera, units):
    third = np.add(SECOND, (5, 7))
    figure = Figure(camera, units, point_scene(units(FIRST), units(SECOND), units(third), case=3), VIEW)
    figure.assert_ink(figure.showing("conic"), [figure.pane(graph(parabola, *VIEW[:2]))], dashed=True)


def test_the_probe_shows_its_class(figure):
    picture, place = figure.showing("probe", probe=tuple(figure.units((7, 1)))), figure.pane((7, 1))
    name = label(picture, "x → ω₂", place, bold=True)
    figure.assert_ink(picture, marks=[mark(picture, place, 10, ORANGE)], labels=[name])


def test_an_undecided_probe_does_not_tell_its_class(plain):
    picture, place = plain.showing("probe", "undecided", probe=(7, 1)), plain.pane((7, 1))
    marks = [mark(picture, place, 10, (0x5D, 0x66, 0x75))]
    plain.assert_ink(picture, marks=marks, labels=[around(place, 2.2 * TEXT)])  # room for "x" and no more


def test_distances_join_the_probe_to_the_means(plain):
    probe, pane = np.array([-1.0, 1.0]), plain.pane
    picture = plain.showing("probe", "distances", probe=tuple(probe))
    texts = ("‖x − μ‖ = 6.4", "r = 6.67"), ("‖x − μ‖ = 5", "r = 3.54")  # √41, √44.5; √25, √12.5
    pairs = zip(texts, pane((probe + MEANS) / 2), strict=True)
    labels = [label(picture, line, middle, gap=5 * TEXT) for text, middle in pairs for line in text]
    labels.append(label(picture, "x → ω₂", pane(probe), bold=True))
    lines = [pane(segment(probe, mean)) for mean in MEANS]
    plain.assert_ink(picture, lines, [mark(picture, pane(probe), 10)], labels, dashed=True)


def test_the_grid_runs_through_the_integers(camera, units):
    x0, x1, y0, y1 = view = (-2.5, 11.3, -3.6, 8.4)
    figure = Figure(camera, units, point_scene(units(FIRST), units(SECOND)), view)
    lines = [segment((x, y0), (x, y1)) for x in np.arange(np.ceil(x0), x1)]
    lines += [segment((x0, y), (x1, y)) for y in np.arange(np.ceil(y0), y1)]
    figure.assert_ink(figure.showing("grid"), [figure.pane(line) for line in lines])


def test_the_legend_stands_above_the_frame(plain):
    picture = plain.showing("legend", "contours")
    xs, ys = picture.rules[0]
    band = QRectF(0, 0, picture.box.width(), ys[0] + 1)
    assert ys[0] < 3 * TEXT
    boxes = [picture.find(text, band) for text in ("ω₁", "ω₂", "contours r = 1, 2, 3 hold 39, 86, 99 %")]
    assert all(boxes)
    assert xs[0] < boxes[0].left() < boxes[1].left() < boxes[2].left() < xs[0] + 10 * TEXT
    for box, colour in zip(boxes, (BLUE, ORANGE), strict=False):
        beside = segment((box.left() - 1.5 * TEXT, box.center().y()), (box.left(), box.center().y()))
        painted = beside[np.abs(picture.colours_at(beside) - colour).max(axis=1) < 30]
        assert 3 < np.ptp(painted[:, 0]) < TEXT


def _error(densities):
    losing = densities * (densities < densities[:, ::-1])
    return 0.85 * np.sqrt(losing / joint(np.array([[3, parabola(3)]])).max())


# Each class's opacity, from p(x|ωᵢ) P(ωᵢ).
SHADES = {
    "posterior": lambda p: 0.32 * np.maximum(p - p[:, ::-1], 0) / p.sum(axis=1, keepdims=True),
    "density": lambda p: 0.62 * (p / joint(MEANS).max()) ** 0.7,
    "dichotomizer": lambda p: 0.55 * np.maximum(np.tanh(np.log(p / p[:, ::-1]) / 12), 0),
    "error": _error,
}


@pytest.mark.parametrize(
    ("shading", "units"),
    [("posterior", HUGE), ("density", TINY), ("dichotomizer", PLAIN), ("error", PLAIN)],
    ids=list(SHADES),
)
def test_shadings_follow_their_formulas(figure, shading):
    data = figure.pane.lattice(40)
    data = data[np.abs(data[:, 1] - parabola(data[:, 0])) > 0.3]  # the error's shade jumps at the boundary
    seen = opacity(figure.showing(shading=shading), figure.pane(data), [BLUE, ORANGE])
    assert np.abs(seen - SHADES[shading](joint(data))).max() < 0.08


def test_ink_is_a_smooth_curve_at_its_place(figure):
    corners = np.array([(0.0, 0), (3, 6), (6, 0), (7, 0)])
    stroke = Stroke("pen", "#000000", tuple(map(tuple, figure.units(corners).tolist())))
    t, middle = np.linspace(0, 1, 1500)[:, None], (corners[1] + corners[2]) / 2
    bends = [(corners[0], corners[1], middle), (middle, corners[2], (corners[2] + corners[3]) / 2)]
    lines = [(1 - t) ** 2 * start + 2 * t * (1 - t) * control + t**2 * end for start, control, end in bends]
    lines.append(np.linspace(bends[1][2], corners[3], 200))
    figure.assert_ink(figure.showing("ink", ink=(stroke,)), [figure.pane(line) for line in lines])


def test_a_moved_label_stands_where_it_was_put(figure):
    picture = figure.showing("means", label_offsets=(LabelOffset("mean 1", -5, 2),))
    place = figure.pane(MEANS[0]) + TEXT * np.array([-5, 2])
    assert np.abs(label(picture, "μ₁", place, bold=True).center().toTuple() - place).max() < 3
