"""Where each layer lands over one feature. The classes are N(2, 1) and N(6, 4), estimated from two points each."""

from dataclasses import replace
from functools import cache

import numpy as np
import pytest
from PySide6.QtCore import QRectF

from gdengine.core.gaussian import Gaussian
from tests.pictures.figure import (
    BLUE,
    DOWN,
    ORANGE,
    PLAIN,
    Figure,
    Pane,
    Units,
    assert_ticks,
    graph,
    in_all_units,
    label,
    mark,
    opacity,
    segment,
)
from tests.pictures.picture import TEXT
from tests.scenes import point_scene

CLOUDS = ([[1], [3]], [[4], [8]])
NORMALS = ((2, 1), (6, 2))  # μ, σ
LOW, HIGH = -4.4, 12.3
THRESHOLDS = np.sort(np.roots([3, -4, -20 - 8 * np.log(2)]))  # 4(x − 2)² − (x − 6)² = 8 ln 2
LANE = 14 * DOWN
PEAK = 0.5 / np.sqrt(2 * np.pi)


def joint(x, mean, deviation):
    return PEAK / deviation * np.exp(-(((x - mean) / deviation) ** 2) / 2)


def line_figure(camera, units, scene):
    return Figure(camera, units, scene, (LOW, HIGH, 0, 1))


def scene_in(units, **settings):
    return point_scene(*map(units, CLOUDS), **settings)


@cache
def figure_in(camera, units):
    return line_figure(camera, units, scene_in(units, case=3))


@pytest.fixture
def figure(camera, units):
    return figure_in(camera, units)


@pytest.fixture
def plain(camera):
    return figure_in(camera, PLAIN)


@cache
def scaled_pane(figure, peak=PEAK):
    """The app chooses the vertical range, so the highest curve gives the scale. The ticks' test holds it true."""
    box, top = figure.pane.box, figure.showing("contours").ink_over(figure.blank)[:, 1].min() + 1.2
    assert box.top() < top < box.center().y()
    return Pane(box, (LOW, HIGH, 0, peak * box.height() / (box.bottom() - top)))


def curves(pane, normals):
    return [pane(graph(lambda x, normal=normal: joint(x, *normal), LOW, HIGH)) for normal in normals]


def assert_curves(figure, picture, lines, **options):
    """Where a curve lies on the axis, the axis may hide it."""
    box = figure.pane.box
    figure.assert_ink(picture, lines, marks=[QRectF(box.left(), box.bottom(), box.width(), 1)], **options)


@in_all_units
def test_curves_are_the_weighted_densities(figure):
    assert_curves(figure, figure.showing("contours"), curves(scaled_pane(figure), NORMALS))


@in_all_units
def test_ticks_read_their_values(figure):
    pane = scaled_pane(figure)
    assert_ticks(figure.blank, pane, 0, 1, figure.units)
    assert_ticks(figure.blank, pane, 1, 0.01, Units(size=1 / figure.units.size))


def test_the_axis_has_its_title_and_the_legend_its_classes(plain):
    box = plain.pane.box
    label(plain.blank, "x", (box.center().x(), plain.blank.box.bottom() - TEXT), TEXT / 2)
    picture = plain.showing("legend")
    band = QRectF(0, 0, box.center().x(), picture.rules[0][1][0] + 1)
    assert picture.find("ω₁", band).right() < picture.find("ω₂", band).left()


def test_posteriors_add_up_to_one(camera):
    figure = line_figure(camera, PLAIN, replace(scene_in(PLAIN, case=3), curves="posterior"))
    pane, xs = scaled_pane(figure, peak=1), np.linspace(LOW, HIGH, 4000)
    densities = np.array([joint(xs, *normal) for normal in NORMALS])
    lines = [pane(np.column_stack([xs, each])) for each in densities / densities.sum(axis=0)]
    assert_curves(figure, figure.showing("contours"), lines)
    assert_ticks(figure.blank, pane, 1, 0.1, PLAIN)


def test_discriminants_are_parabolas(camera):
    figure = line_figure(camera, PLAIN, replace(scene_in(PLAIN, case=3), curves="log"))
    box, side = figure.pane.box, QRectF(0, 0, figure.pane.box.left(), figure.blank.box.height())
    upper, lower = (figure.blank.find(text, side).center().y() for text in ("0", "−10"))
    top, bottom = ((upper - edge) * 10 / (lower - upper) for edge in (box.top(), box.bottom()))
    pane = Pane(box, (LOW, HIGH, bottom, top))
    lines = [pane(graph(lambda x, normal=normal: np.log(joint(x, *normal)), LOW, HIGH)) for normal in NORMALS]
    assert_curves(figure, figure.showing("contours"), lines)


def test_thresholds_stand_where_the_curves_cross(figure):
    picture, pane = figure.showing("boundaries"), figure.pane
    lines = [pane(segment((x, -0.2), (x, 1))) for x in THRESHOLDS]
    # Their labels, a quarter of the way down, have the next test.
    band = QRectF(pane.box.left(), pane((0, 0.75))[1] - 2 * TEXT, pane.box.width(), 4 * TEXT)
    figure.assert_ink(picture, lines, labels=[band])


def test_thresholds_carry_their_values(plain):
    picture = plain.showing("boundaries")
    for x, text in zip(THRESHOLDS, ("x = −2.327", "x = 3.66"), strict=True):
        label(picture, text, plain.pane((x, 0.75)))


def test_regions_are_the_intervals_between_thresholds(figure):
    picture, pane = figure.showing("regions"), figure.pane
    edges = pane([(x, 0) for x in (LOW, *THRESHOLDS, HIGH)])[:, 0]
    for left, right, winner in zip(edges[:-1], edges[1:], (1, 0, 1), strict=True):
        places = np.concatenate([segment((left + 2, y), (right - 2, y)) for y in pane([(0, 0.02), (0, 0.8)])[:, 1]])
        assert np.abs(opacity(picture, places, [BLUE, ORANGE]) - 0.15 * np.eye(2)[winner]).max() < 0.04
        head = QRectF(left, pane.box.top(), right - left, 4 * TEXT)
        assert picture.find(("R₁", "R₂")[winner], head, size=20, bold=True)


def test_points_lie_in_a_lane_for_each_class(figure):
    picture = figure.showing("points")
    lanes = [figure.pane([(x, 0) for [x] in cloud]) + k * LANE for k, cloud in enumerate(CLOUDS, 1)]
    marks = [mark(picture, at, 7, colour) for lane, colour in zip(lanes, (BLUE, ORANGE), strict=True) for at in lane]
    figure.assert_ink(picture, marks=marks)


def test_misclassified_points_are_ringed(camera):
    figure = line_figure(camera, PLAIN, point_scene([[0], [1], [7]], [[6], [8], [9]], case=1))
    picture = figure.showing("misclassified")
    figure.assert_ink(picture, marks=[mark(picture, figure.pane((7, 0)) + LANE, 11)])


def test_means_and_the_midpoint_lie_on_the_axis(figure):
    picture = figure.showing("means", "construction")
    places = figure.pane([(2, 0), (6, 0), (4, 0)])
    texts = ("μ₁", "μ₂", "midpoint")
    labels = [label(picture, text, at, bold=text != "midpoint") for text, at in zip(texts, places, strict=True)]
    figure.assert_ink(picture, marks=[mark(picture, at, 7) for at in places], labels=labels)


def test_x0_moves_toward_the_rarer_class(camera):
    scene = scene_in(PLAIN, case=1)
    figure = line_figure(camera, PLAIN, replace(scene, problem=scene.problem.with_priors((np.exp(4), 1))))
    picture, place = figure.showing("construction"), figure.pane((4 + 2.5 * 4 / 4, 0))  # σ² ln(P₁/P₂) / (μ₂ − μ₁)
    mark(picture, place, 5)
    label(picture, "x₀", place, bold=True)


def test_the_probe_stands_on_the_axis(figure):
    picture, place = figure.showing("probe", probe=tuple(figure.units([9]))), figure.pane((9, 0))
    marks, labels = [mark(picture, place, 10, ORANGE)], [label(picture, "x → ω₂", place, bold=True)]
    figure.assert_ink(picture, [figure.pane(segment((9, 0), (9, 1)))], marks, labels, dashed=True)


def test_deviations_span_the_curves_at_their_inflections(figure):
    picture, pane, lines, labels = figure.showing("axes"), scaled_pane(figure), [], []
    for (mean, deviation), name in zip(NORMALS, ("σ₁", "σ₂"), strict=True):
        height = joint(mean + deviation, mean, deviation)
        lines.append(pane(segment((mean - deviation, height), (mean + deviation, height))))
        lines.append(pane(segment((mean, 0), (mean, height))))
        labels.append(label(picture, name, pane((mean + deviation / 2, height)), bold=True))
    figure.assert_ink(picture, lines, labels=labels, dashed=True)


def test_own_estimates_and_the_truth_are_drawn_to_the_same_scale(camera):
    scene, truths = scene_in(PLAIN, case=2), ((1, 1.5), (7, 1.8))
    given = [Gaussian(np.array([mean], float), np.array([[deviation**2]])) for mean, deviation in truths]
    classes = tuple(replace(each, given=g) for each, g in zip(scene.problem.classes, given, strict=True))
    figure = line_figure(camera, PLAIN, replace(scene, problem=replace(scene.problem, classes=classes, sampled=True)))
    pane = scaled_pane(figure, peak=PEAK / np.sqrt(2.5))
    assert_curves(figure, figure.showing("own"), curves(pane, NORMALS), dashed=True)
    assert_curves(figure, figure.showing("truth"), curves(pane, truths), dashed=True)


def test_the_error_is_the_area_under_the_losing_curve(figure):
    picture, pane = figure.showing(shading="error"), scaled_pane(figure)
    data = pane.lattice(60)
    densities = np.array([joint(data[:, 0], *normal) for normal in NORMALS]).T
    wanted = 0.6 * ((densities < densities[:, ::-1]) & (data[:, 1:] < densities))
    clear = (np.abs(data[:, 1] - densities.min(axis=1)) > 0.004) & (np.abs(data[:, 0] - THRESHOLDS[1]) > 0.08)
    assert wanted[clear].any(axis=0).all()
    assert np.abs(opacity(picture, pane(data), [BLUE, ORANGE]) - wanted)[clear].max() < 0.05


def test_the_grid_runs_through_the_integers(plain):
    ink, pane = plain.showing("grid").ink_over(plain.blank), plain.pane
    columns, counts = np.unique(ink[:, 0], return_counts=True)
    gaps = np.abs(columns[counts > pane.box.height() / 2, None] - pane([(x, 0) for x in range(-4, 13)])[:, 0])
    assert gaps.min(axis=0).max() < 1.5 and gaps.min(axis=1).max() < 2
