"""The three cases in three panes: beside one another in the plane, and stacked over one feature."""

from dataclasses import replace

import numpy as np
import pytest
from PySide6.QtCore import QRectF

from gdgui.model.origin import Origin
from gdgui.model.scene import fitted
from gdgui.render.figure import headings
from tests.pictures.figure import PLAIN, Figure, assert_ticks, graph, inside, segment
from tests.pictures.picture import TEXT
from tests.pictures.worked import COVARIANCES, MEANS, POOLED, VIEW, parabola
from tests.scenes import FIRST, SECOND, point_scene


def compared(camera, units, clouds, view, priors):
    scene = point_scene(*map(units, clouds))
    figure = Figure(
        camera,
        units,
        replace(scene, problem=scene.problem.with_priors(priors), compare=True),
        view,
        scene.problem.dimension == 2,
    )
    assert len(figure.panes) == 3
    return figure


def assert_headings(figure):
    for case, pane in enumerate(figure.panes, 1):
        above = QRectF(pane.box.left(), pane.box.top() - 4.8 * TEXT, pane.box.width(), 4.8 * TEXT)
        assert figure.blank.find(f"Case {case}", above, bold=True)


def test_each_pane_has_the_boundary_of_its_case(camera, units):
    figure = compared(camera, units, (FIRST, SECOND), VIEW, (1, np.exp(8)))
    # Odds of e⁸ move each boundary up by the variance of x₂: 1.625 in case 1, and 2 in the others.
    boundaries = (lambda x: 0 * x + 3.625, lambda x: 0 * x + 4, lambda x: parabola(x) + 2)
    lines = [pane(graph(each, *VIEW[:2])) for pane, each in zip(figure.panes, boundaries, strict=True)]
    figure.assert_ink(figure.showing("boundaries"), lines)
    assert_ticks(figure.blank, figure.pane, 1, 1, units)
    for pane in figure.panes:
        assert_ticks(figure.blank, pane, 0, 1, units, least=1)


def test_each_pane_has_its_heading_and_its_covariances(camera):
    figure = compared(camera, PLAIN, (FIRST, SECOND), VIEW, (1, 1))
    assert_headings(figure)
    assert np.ptp([(pane.box.top(), *pane.box.size().toTuple()) for pane in figure.panes], axis=0).max() <= 2
    cases = ([1.625 * np.eye(2)] * 2, [POOLED] * 2, COVARIANCES)
    lines = [
        pane(segment(mean - 3 * axis, mean + 3 * axis))
        for pane, covariances in zip(figure.panes, cases, strict=True)
        for mean, covariance in zip(MEANS, covariances, strict=True)
        for axis in np.sqrt(covariance)
    ]
    figure.assert_ink(figure.showing("axes"), lines)


def test_stacked_panes_have_the_thresholds_of_their_cases(camera, units):
    figure = compared(camera, units, ([[1], [3]], [[4], [8]]), (-4.4, 12.3, 0, 1), (1, 1))
    assert_headings(figure)
    ink = figure.showing("boundaries").ink_over(figure.blank)
    for pane, thresholds in zip(figure.panes, ([4], [4], [-2.327, 3.660]), strict=True):
        assert_ticks(figure.blank, pane, 0, 1, units, least=2)
        columns = ink[np.abs(ink[:, 1] - (pane.box.bottom() + TEXT)) < 1, 0]  # under the axis, clear of labels
        gaps = np.abs(columns[:, None] - pane([(x, 0) for x in thresholds])[:, 0])
        assert gaps.min(axis=0).max() < 1.5 and gaps.min(axis=1).max() < 3


def wide_table(stretch):
    rng = np.random.default_rng(0)
    scene = point_scene(*(rng.normal((x, 0), 1, (40, 2)) * (stretch, 1) for x in (0, 3)))
    return fitted(replace(scene, origin=Origin("class"), layers=frozenset()))


def test_circles_are_round_though_the_single_view_has_free_scales(camera):
    scene = wide_table(1.7)
    assert not scene.viewpoint.equal_scales
    figure = Figure(camera, PLAIN, replace(scene, compare=True), scene.viewpoint.view)
    ink = figure.showing("axes").ink_over(figure.blank)
    upright, level = (np.unique(each, return_counts=True)[1] for each in ink[inside(ink, [figure.pane.box])].T)
    variance = scene.analysis.estimation.pooled.trace() / 2
    scale = figure.pane.box.width() / np.ptp(scene.viewpoint.view[:2])
    assert upright.max() == pytest.approx(6 * variance**0.5 * scale, abs=3)  # r = 3 both ways, at the level scale
    assert level.max() > upright.max()  # the two classes' level axes join


def test_ranges_too_unlike_for_equal_scales_are_said_to_be_so():
    first, *_ = headings.compared(replace(wide_table(500), compare=True))
    assert not first.viewpoint.equal_scales and "unequal scales" in headings.heading_of(first, "").case
    first, *_ = headings.compared(replace(wide_table(2.5), compare=True))
    assert "unequal" not in headings.heading_of(first, "").case


def test_wide_data_are_compared_in_stacked_panes(camera):
    scene = wide_table(4)
    figure = Figure(camera, PLAIN, replace(scene, compare=True), scene.viewpoint.view)
    assert len(figure.panes) == 3 and np.ptp([pane.box.left() for pane in figure.panes]) <= 1
