"""Where test rows, the logistic boundary, ghosts and the direction land."""

from dataclasses import replace

import numpy as np
from sklearn.linear_model import LogisticRegression

from gdengine.core.held_out import UNLABELLED, TestSet
from gdengine.core.points import Points
from gdengine.problem.sampling import drawn_again, with_samples
from tests.pictures.figure import BLUE, ORANGE, PLAIN, Figure, graph, label, segment
from tests.pictures.picture import TEXT, around
from tests.pictures.worked import VIEW
from tests.scenes import FIRST, SECOND, given_scene, point_scene

WHITE = (255, 255, 255)
ROWS, LABELS = np.array([[5, 7], [1, 5], [6, -1]]), [0, 1, UNLABELLED]  # the second is misclassified


def with_test_rows(camera, units, repeats=1):
    apart = np.repeat(np.arange(repeats), len(ROWS))[:, None] * 1e-6  # rows that coincide would be a pile
    test = TestSet(Points(units(np.tile(ROWS, (repeats, 1)) + apart)), LABELS * repeats)
    return Figure(camera, units, point_scene(units(FIRST), units(SECOND), test=test), VIEW)


def test_test_rows_are_hollow_and_the_wrong_one_is_ringed(camera, units):
    figure = with_test_rows(camera, units)
    picture, places = figure.showing("test"), figure.pane(ROWS)
    figure.assert_ink(picture, marks=[around(place, 4) for place in places])
    assert (picture.darkness[*places.astype(int).T[::-1]] < 60).all()
    for place, colour in zip(places, (BLUE, ORANGE, (0x5D, 0x66, 0x75)), strict=True):
        near = picture.colours_at(place + np.mgrid[-6:7, -6:7].reshape(2, -1).T)
        assert np.abs(near - colour).max(axis=1).min() < 45
    circle = places[1] + 9.2 * np.column_stack([f(np.linspace(0, 7, 200)) for f in (np.cos, np.sin)])
    figure.assert_ink(figure.showing("test", "misclassified"), [circle], over=picture)


def test_thousands_of_test_rows_lie_where_a_few_would(camera):
    figure = with_test_rows(camera, PLAIN, repeats=1100)
    picture, places = figure.showing("test"), figure.pane(ROWS)
    figure.assert_ink(picture, marks=[around(place, 1) for place in places])
    ink = picture.ink_over(figure.blank)
    assert all((np.linalg.norm(ink - place, axis=1) < 4).sum() >= 8 for place in places)


def test_a_class_that_is_left_out_is_faded(camera):
    scene = point_scene(FIRST, SECOND)
    figure = Figure(camera, PLAIN, replace(scene, problem=scene.problem.with_priors((1, 0))), VIEW)
    kept, faded = figure.showing("points").colours_at(figure.pane([FIRST[0], SECOND[0]]))
    assert np.abs(kept - BLUE).max() < 12
    assert np.abs(faded - (0.38 * np.array(ORANGE) + 0.62 * np.array(WHITE))).max() < 12


def test_the_logistic_boundary_is_scikit_learn_s(camera, units):
    points = np.random.default_rng(0).normal(0, 2.5, (2, 30, 2)) + np.array([[[2, 4]], [[4, 0]]])
    peer = LogisticRegression(C=1e9, tol=1e-10).fit(points.reshape(-1, 2), np.repeat([0, 1], 30))
    (a, b), c = peer.coef_[0], peer.intercept_[0]
    figure = Figure(camera, units, point_scene(*units(points)), VIEW)
    line = figure.pane(graph(lambda x: -(a * x + c) / b, *VIEW[:2]))
    figure.assert_ink(figure.showing("logistic"), [line], dashed=True)


def test_with_one_feature_it_is_a_threshold(camera):
    figure = Figure(camera, PLAIN, point_scene([[0], [1], [4]], [[2], [5], [6]]), (-1, 7, 0, 1))
    ink = figure.showing("logistic").ink_over(figure.blank)
    assert len(ink) > 200 and np.abs(ink[:, 0] - figure.pane((3, 0))[0]).max() <= 2.5


def test_ghosts_are_the_boundaries_of_the_earlier_draws(camera):
    scene = given_scene(([3, 6], np.eye(2)), ([3, -2], np.eye(2)), case=1)
    problem = drawn_again(drawn_again(with_samples(scene.problem, 3, 0)))
    figure, lines = Figure(camera, PLAIN, replace(scene, problem=problem), VIEW), []
    for earlier in (with_samples(problem, draw.count, draw.seed) for draw in problem.draws[:-1]):
        first, second = (each.points.values.mean(axis=0) for each in earlier.classes)
        along = (first - second)[::-1] * (2, -2)
        lines.append(figure.pane(segment((first + second) / 2 - along, (first + second) / 2 + along)))
    assert len(lines) == 2
    figure.assert_ink(figure.showing("ghosts"), lines)


def test_the_direction_passes_through_the_centre_and_carries_the_densities(camera, units):
    figure = Figure(camera, units, point_scene(units(FIRST), units(SECOND)), VIEW)
    picture, pane = figure.showing("direction"), figure.pane
    # The best w is upright, and the classes project to N(6, 2) and N(−2, 2): J = 4² / 2.
    handle = pane((3, 2)) - (0, 0.42 * min(pane.box.width(), pane.box.height()))
    label(picture, "J(w) = 8, the best", handle, 3 * TEXT, bold=True)
    red = picture.colours_at(pane([(3, y) for y in (1, 2, 3)]))
    assert (red[:, 0] - red[:, 1] > 60).all()
    for mean in (6, -2):
        ink = picture.ink_over(figure.blank) - pane((3, mean))
        level = ink[np.abs(ink[:, 1]) < 1, 0]
        assert 58 <= np.abs(level).max() <= 63
