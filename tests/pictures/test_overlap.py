"""Points that coincide or overlap: no class hides another, and a pile shows its classes and their numbers."""

from dataclasses import replace

import numpy as np
import pytest

from gdengine.core.held_out import TestSet
from gdengine.core.points import Points
from tests.pictures.figure import BLUE, ORANGE, PLAIN, Figure, label
from tests.pictures.picture import TEXT, around, slices_of
from tests.scenes import point_scene

VIEW = (-1, 2, -1, 2)
CORNERS = np.array([(0, 0), (0, 1), (1, 0), (1, 1)], float)
MANY, FEW = np.repeat(CORNERS, (87, 39, 41, 13), axis=0), np.repeat(CORNERS, 2, axis=0)


def areas(picture, box=None):
    """How many pixels are blue, and how many orange."""
    pixels = picture.pixels[slices_of(box or picture.box)]
    return np.array([(np.abs(pixels - colour).max(axis=-1) < 40).sum() for colour in (BLUE, ORANGE)])


def tints(picture, box):
    """The same for pale dots."""
    red, _, blue = picture.pixels[slices_of(box)].T
    return np.array([(blue > red + 30).sum(), (red > blue + 30).sum()])


@pytest.mark.parametrize("order", [1, -1], ids=["many-first", "few-first"])
def test_a_pile_shows_each_class_and_its_number(camera, order):
    figure = Figure(camera, PLAIN, point_scene(*(MANY, FEW)[::order]), VIEW)
    picture = figure.showing("points")
    many, few = np.transpose([areas(picture, around(at, 16))[::order] for at in figure.pane(CORNERS)])
    assert few.min() >= 25 and (many > 2 * few).all()
    assert many[0] > many[1] > many[3]
    for at, count in zip(figure.pane(CORNERS), (87, 39, 41, 13), strict=True):
        label(picture, f"×{count}", at, size=0.85 * TEXT if hasattr(picture, "words") else 11)


def test_a_large_table_of_few_values_is_piles_too(camera):
    figure = Figure(camera, PLAIN, point_scene(np.tile(MANY, (100, 1)), FEW), VIEW)
    picture = figure.showing("points")
    assert all(areas(picture, around(at, 16)).min() >= 25 for at in figure.pane(CORNERS))


def test_a_pile_stands_out_among_dots(camera):
    cloud = np.random.default_rng(0).uniform(1.2, 1.8, (4000, 2))
    figure = Figure(camera, PLAIN, point_scene(np.vstack([cloud, np.zeros((900, 2))]), [(0, 0), (1, 0)]), VIEW)
    blue, orange = areas(figure.showing("points"), around(figure.pane((0, 0)), 7))
    assert blue > orange >= 5


def test_a_test_row_shows_on_a_point_of_another_class(camera):
    scene = point_scene(CORNERS, CORNERS + 0.5, test=TestSet(Points([(0.0, 0.0)]), [1]))
    figure = Figure(camera, PLAIN, scene, VIEW)
    assert areas(figure.showing("points", "test"), around(figure.pane((0, 0)), 8)).min() >= 8


@pytest.mark.parametrize("view", ["one", "three", "landscape"])
def test_piles_show_in_every_view(camera, view):
    def shown(copies):
        width = {"one": 1, "three": 3}.get(view, 2)
        places = np.array([(0, 0, 0), (1, 1, 0), (2, 0, 1)], float)[:, :width]
        scene = point_scene(np.repeat(places, copies, axis=0), places)
        landscape = "joint" if view == "landscape" else None
        return areas(camera(replace(scene, layers=frozenset({"points"}), landscape=landscape)))

    single, piled = shown(1), shown(30)
    assert single.min() >= 30 and piled[1] >= 30
    assert piled[0] > single[0] + 60


@pytest.mark.parametrize(("count", "width"), [(1400, 2), (8000, 2), (8000, 3)])
def test_equal_clouds_show_equally(camera, count, width):
    clouds = np.random.default_rng(0).normal(0.5, 0.07, (2, count, width))
    if width == 2:
        figure = Figure(camera, PLAIN, point_scene(*clouds), VIEW)
        blue, orange = tints(figure.showing("points"), around(figure.pane((0.5, 0.5)), 20))
    else:
        picture = camera(replace(point_scene(*clouds), layers=frozenset({"points"})))
        blue, orange = tints(picture, picture.box)
    assert blue / (blue + orange) == pytest.approx(0.5, abs=0.12)


def test_a_rare_class_is_not_lost_in_a_dense_one(camera):
    rare = np.array([(0.4, 0.4), (0.5, 0.6), (0.6, 0.5)])
    figure = Figure(camera, PLAIN, point_scene(rare, np.random.default_rng(0).uniform(0.3, 0.7, (20_000, 2))), VIEW)
    picture = figure.showing("points")
    assert all(tints(picture, around(at, 3))[0] >= 3 for at in figure.pane(rare))


@pytest.mark.parametrize("order", [1, -1], ids=["blue-wrong", "orange-wrong"])
@pytest.mark.parametrize("row", [0, 2, 4])
def test_a_ringed_point_is_in_front_of_right_ones(camera, order, row):
    stray, left = (1.5, 0.5), [(-0.5, 0), (-0.6, 1), (-0.4, 0.6), (-0.7, 0.3)]
    right = stray + 0.03 * np.array([(1, 0), (0, 1), (-1, 0), (0, -1)])
    classes = np.insert(left, row, stray, axis=0), right
    figure = Figure(camera, PLAIN, point_scene(*classes[::order], case=1), VIEW)
    wrong, covering = areas(figure.showing("points", "misclassified"), around(figure.pane([stray])[0], 2))[::order]
    assert covering == 0 < wrong
