"""The landscape, against scipy's densities and lines of sight that are walked step by step."""

import numpy as np
import pytest
from scipy.special import softmax
from scipy.stats import multivariate_normal

from gdengine.geometry import partition
from gdengine.landscape.horizon import Landscape
from gdengine.landscape.relief import Relief, box_over, floor_of
from gdengine.space.box import eye_axes
from tests.scenes import given_scene, random_scene, worked_example

UNIT = np.eye(2)
SCENES = {
    "worked": worked_example(),
    "one class": given_scene(((0, 0), [[2, 1], [1, 2]])),
    "eight classes": random_scene(4, 8, case=3),
    "reject": random_scene(3, 3, reject=0.2),
    "far": given_scene(((1e9, 1e9), UNIT), ((1e9 + 3, 1e9 + 1), 2 * UNIT)),
}
QUANTITIES = ("joint", "posterior", "log")


def values(classifier, quantity, points):
    logs = [multivariate_normal(each.mean, each.covariance).logpdf(points) for each in classifier.gaussians]
    logs = np.stack(logs, axis=-1) + np.log(classifier.priors)
    return {"joint": np.exp(logs), "posterior": softmax(logs, axis=-1), "log": logs}[quantity].max(axis=-1)


def landscape_of(scene, quantity="joint", azimuth=-55, elevation=22):
    classifier = scene.analysis.classifier
    box = box_over(classifier, quantity, *floor_of(scene.viewpoint.view, True))
    creases = [arc.points for arc in partition(classifier.minimum_error, box.view).arcs]
    return Landscape(Relief(classifier, quantity, box), eye_axes(azimuth, elevation), creases, 300, 140)


def encloses(rings, points):
    """By the even-odd rule."""
    start, end = np.concatenate(rings), np.concatenate([np.roll(ring, -1, axis=0) for ring in rings])
    x, y = points.T[..., None]
    with np.errstate(all="ignore"):
        crossing = start[:, 0] + (y - start[:, 1]) * (end[:, 0] - start[:, 0]) / (end[:, 1] - start[:, 1])
    return (((start[:, 1] > y) != (end[:, 1] > y)) & (crossing > x)).sum(axis=1) % 2 == 1


@pytest.mark.parametrize("quantity", QUANTITIES)
@pytest.mark.parametrize("name", SCENES)
def test_heights_and_slopes_are_the_quantity_and_stay_in_the_box(name, quantity):
    relief = landscape_of(SCENES[name], quantity).relief
    box, places = relief.box, np.random.default_rng(0).uniform(-1, 1, (2, 300)) * relief.box.half[:2, None]
    ground = relief.ground(places)
    points = box.to_data(np.vstack([places, ground.heights]).T)
    assert points[:, 2] == pytest.approx(values(SCENES[name].analysis.classifier, quantity, points[:, :2]), abs=1e-5)
    assert box.base - 1e-9 <= points[:, 2].min() and points[:, 2].max() <= box.high[2] + 1e-9
    for slopes, step in zip(ground.slopes, 1e-7 * UNIT[..., None], strict=True):
        assert slopes == pytest.approx((relief.heights(places + step) - relief.heights(places - step)) / 2e-7, abs=1e-4)


@pytest.mark.parametrize("camera", [(-55, 22), (-90, 8), (130, 50)])
@pytest.mark.parametrize("quantity", QUANTITIES)
@pytest.mark.parametrize("name", ["worked", "eight classes", "reject", "far"])
def test_a_line_of_sight_first_meets_the_region_whose_outline_encloses_it(name, quantity, camera):
    classifier, landscape = SCENES[name].analysis.classifier, landscape_of(SCENES[name], quantity, *camera)
    box, eye = landscape.relief.box, landscape.eye
    aims = np.random.default_rng(1).uniform(-1, 1, (150, 3)) * box.half
    rows, starts = np.arange(len(aims)), aims + 3 * eye[2]
    for length in (6, 0.02):  # the whole way, then finely through the step that met the landscape
        rays = starts[:, None] - np.linspace(0, length, 500)[:, None] * eye[2]
        points, over_floor = box.to_data(rays), (np.abs(rays[..., :2]) <= box.half[:2]).all(axis=-1)
        under = over_floor & (points[..., 2] <= values(classifier, quantity, points[..., :2]))
        first = under.argmax(axis=1)
        starts = rays[rows, first - 1]
    from_above = under.any(axis=1) & over_floor[rows, first - 1]
    met = classifier.decide(points[rows, first, :2])[from_above]
    regions = partition(classifier, box.view).regions
    outlines = {label: landscape.drape(rings).outlines() for label, rings in regions.items()}
    nudges = [(0, 0), *(1e-3 * UNIT), *(-1e-3 * UNIT)]  # half a pixel, for an aim that lies on an outline
    seen = [
        {label for label, rings in outlines.items() if encloses(rings, aim + np.array(nudges)).any()}
        for aim in aims[from_above] @ eye[:2].T
    ]
    assert len(met) > 8 and all(label in labels for label, labels in zip(met.tolist(), seen, strict=True))
    assert sum(map(len, seen)) <= len(met) + 3


@pytest.mark.parametrize("covariance", [1e-6 * UNIT, [[1, 0.99999], [0.99999, 1]]])
def test_a_narrow_hill_reaches_its_full_height(covariance):
    landscape = landscape_of(given_scene(((0.123, 0.456), covariance), ((2, -1), UNIT)))
    assert landscape.ground.heights.max() == pytest.approx(landscape.relief.box.half[2], abs=2e-3)


def test_a_steep_valley_is_sampled_at_its_bottom_in_every_column():
    landscape = landscape_of(given_scene(((0, 0), UNIT), ((0, 30), UNIT)), "posterior", azimuth=-90)
    lowest = landscape.ground.heights.reshape(landscape.away.shape).min(axis=1)
    assert lowest == pytest.approx(landscape.relief.base, abs=5e-3)


def test_a_hill_hides_the_middle_of_a_line_behind_it():
    landscape = landscape_of(given_scene(((0, 0), UNIT)), azimuth=-90)
    behind, before = (landscape.drape([np.array([(-3, y), (3, y)])]) for y in (2.5, -2.5))
    left, right = behind.visible_parts()
    assert before.shows.all() and left[-1, 0] == pytest.approx(-right[0, 0], abs=0.01) and right[0, 0] > 0.2


def test_curves_that_are_draped_together_stay_apart():
    landscape = landscape_of(given_scene(((0, 0), UNIT)), azimuth=-90)
    lines = [np.array([(-3, y), (3, y)]) for y in (2.5, -2.5, 2)] + [np.array([(0, -2), (0, 2)])]
    singly = [part for line in lines for part in landscape.drape([line]).visible_parts()]
    together = landscape.drape(lines).visible_parts()
    assert len(together) == 6 and all(one == pytest.approx(other) for one, other in zip(together, singly, strict=True))
    assert landscape.drape([]).visible_parts() == []


def test_groups_that_are_draped_with_the_edges_are_as_if_draped_alone():
    landscape = landscape_of(given_scene(((0, 0), UNIT)), azimuth=-90)
    groups = [np.array([(-3, y), (3, y)]) for y in (2.5, -2.5)], [], list(np.array([[(0.0, 0)], [(0, 2.5)]]))
    *draped, edges = landscape.drape_with_edges(*groups)
    for together, alone in zip(draped, map(landscape.drape, groups), strict=True):
        assert together.positions == pytest.approx(alone.positions)
        assert together.shows.tolist() == alone.shows.tolist() and together.starts.tolist() == alone.starts.tolist()
    assert draped[2].shows.tolist() == [True, False]
    assert edges.positions == pytest.approx(landscape.drape_with_edges()[0].positions)


def test_the_near_sides_stand_on_the_base_along_the_whole_width():
    scene = SCENES["far"]
    landscape = landscape_of(scene, "log")
    regions = partition(scene.analysis.classifier, landscape.relief.box.view).regions
    sides = landscape.sides([ring for rings in regions.values() for ring in rings])
    assert sum(np.ptp(side.outline[:, 0]) for side in sides) == pytest.approx(np.ptp(landscape.across), abs=1e-5)
    assert all(side.normal[2] > 0 for side in sides)


@pytest.mark.parametrize("size", [1e17, 1e40])
def test_far_from_classes_that_share_a_matrix_the_posterior_is_a_level_one(size):
    classifier = given_scene(((0, 0), UNIT), ((3, 1), UNIT), ((1, 5), UNIT)).analysis.classifier
    box = box_over(classifier, "posterior", *floor_of((-0.1 * size, size, -0.1 * size, size), True))
    relief, places = Relief(classifier, "posterior", box), np.random.default_rng(0).uniform(-1, 1, (2, 500))
    ground = relief.ground(places)
    for heights in (ground.heights, relief.heights(places)):
        assert heights * box.scale[2] + box.centre[2] == pytest.approx(1)
    assert not ground.slopes.any()
