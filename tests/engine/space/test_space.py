"""The decision surfaces, against densities from scipy."""

from dataclasses import replace
from itertools import pairwise

import numpy as np
import pytest
from scipy.stats import multivariate_normal

from gdengine.core.gaussian import Gaussian
from gdengine.core.held_out import TestSet
from gdengine.core.points import Points
from gdengine.problem.analysis import analyse
from gdengine.space.box import Box, box_around, eye_axes
from gdengine.space.mesh import chains, in_order
from gdengine.space.sight import angle_mark, name_spots, seen_ellipsoid
from gdengine.space.surface import Surface
from gdgui.model import edits
from tests.scenes import given_scene, point_scene, random_scene, worked_example
from tests.space_scenes import SHAPES, shape_scene

LOSSES = ((0, 1, 4), (2, 0, 1), (1, 3, 0))
SCENES = {
    **{name: shape_scene(name) for name in SHAPES},
    **{f"{count} classes": random_scene(count, count, width=3, case=3) for count in (3, 4, 8)},
    "planes of 5 classes": random_scene(5, 5, width=3, case=2),
    "two with reject": shape_scene("ellipsoid", reject=0.3),
    "three with reject": random_scene(3, 3, width=3, reject=0.2),
    "losses": random_scene(1, 3, width=3, losses=LOSSES),
}


def surface_of(scene):
    return Surface(scene.analysis.classifier, box_around(scene.analysis, True), 45)


def risks(scene, points):
    """A column for each class, and a last one for rejecting."""
    members, problem = scene.analysis.members, scene.problem
    logs = [multivariate_normal(m.gaussian.mean, m.gaussian.covariance).logpdf(points) for m in members]
    logs = np.column_stack(logs) + np.log([m.prior for m in members])
    posterior = np.exp(logs - logs.max(axis=1, keepdims=True))
    posterior /= posterior.sum(axis=1, keepdims=True)
    losses = 1 - np.eye(len(members)) if problem.losses is None else np.array(problem.losses)
    return np.column_stack([posterior @ losses, np.full(len(points), problem.reject or np.inf)])


def crossings(mesh, start, end):
    """How many triangles a segment pierces, by Möller and Trumbore."""
    a, b, c = mesh.points[mesh.triangles].transpose(1, 0, 2)
    along, one, other, offset = end - start, b - a, c - a, start - a
    p, q = np.cross(along, other), np.cross(offset, one)
    with np.errstate(all="ignore"):
        u, v, t = np.array([(offset * p).sum(1), q @ along, (other * q).sum(1)]) / (one * p).sum(1)
        return np.count_nonzero((u >= 0) & (v >= 0) & (u + v <= 1) & (t >= 0) & (t <= 1))


def area(mesh):
    a, b, c = mesh.points[mesh.triangles].transpose(1, 0, 2)
    return np.linalg.norm(np.cross(b - a, c - a), axis=1).sum() / 2


@pytest.mark.parametrize("name", SHAPES)
def test_the_scenes_have_the_shapes_that_name_them(name):
    assert SCENES[name].analysis.boundary(0, 1).shape == name


@pytest.mark.parametrize("name", SCENES)
def test_at_each_vertex_two_decisions_tie_and_none_beats_them(name):
    surface = surface_of(SCENES[name])
    mesh = surface.mesh
    found = risks(SCENES[name], surface.box.to_data(mesh.points))
    tied = np.take_along_axis(found, surface.decisions[mesh.sheets], axis=1)
    excess = tied.max(axis=1) - found.min(axis=1)
    assert (np.abs(mesh.points) <= surface.box.half + 1e-12).all()
    # A sliver of a third region that is thinner than a triangle may go uncut.
    assert np.quantile(excess, {"8 classes": 0.96}.get(name, 1 if name in SHAPES else 0.99)) < 1e-4


@pytest.mark.parametrize("name", SCENES)
def test_a_segment_between_two_regions_crosses_the_mesh(name):
    surface, rng = surface_of(SCENES[name]), np.random.default_rng(0)
    ends = rng.uniform(-1, 1, (2, 1500, 3)) * surface.box.half
    found = risks(SCENES[name], surface.box.to_data(ends.reshape(-1, 3))).reshape(2, 1500, -1)
    clear = (np.diff(np.sort(found)[..., :2])[..., 0] > 0.03).all(axis=0)
    apart = np.flatnonzero(clear & (found[0].argmin(axis=1) != found[1].argmin(axis=1)))[:40]
    assert len(apart) > 20
    assert all(crossings(surface.mesh, *ends[:, k]) for k in apart)


@pytest.mark.parametrize("deviation", [0.5, 1e-4])
def test_a_sphere_is_closed_and_has_its_area_however_small(deviation):
    surface = surface_of(given_scene(((0, 0, 0), deviation**2 * np.eye(3)), ((0, 0, 0), np.eye(3))))
    squared_radius = -6 * np.log(deviation) / (deviation**-2 - 1)
    assert not len(surface.mesh.outline())
    assert area(surface.mesh) * surface.box.scale[0] ** 2 == pytest.approx(4 * np.pi * squared_radius, rel=0.005)


def test_a_tube_ends_in_two_rings_on_the_box():
    surface = surface_of(SCENES["elliptic cylinder"])
    rings = chains(surface.rim)
    assert [ring[0] == ring[-1] for ring in rings] == [True, True]
    assert np.abs(surface.mesh.points[surface.rim, 2]) == pytest.approx(surface.box.half[2])


@pytest.mark.parametrize(("factor", "shift"), [(1e-9, 0), (1, 1e9)])
def test_units_and_origin_do_not_matter(factor, shift):
    clouds = [sample.values for sample in SCENES["3 classes"].analysis.samples]
    box = box_around(SCENES["3 classes"].analysis, True)
    moved = Box(*(tuple(np.multiply(corner, factor) + shift) for corner in (box.low, box.high)))
    scene = point_scene(*(cloud * factor + shift for cloud in clouds), case=3)
    expected = area(surface_of(SCENES["3 classes"]).mesh)
    assert area(Surface(scene.analysis.classifier, moved, 45).mesh) == pytest.approx(expected, rel=1e-4)


def test_identical_classes_have_no_surface_between_them_and_share_one_with_a_third():
    twin, other = ((0, 0, 0), np.eye(3)), ((3, 0, 0), np.eye(3))
    assert not len(surface_of(given_scene(twin, twin)).mesh.triangles)
    surface = surface_of(given_scene(twin, twin, other))
    assert np.unique(surface.decisions[surface.mesh.sheets], axis=0).tolist() == [[0, 2]]


def test_the_box_is_round_and_ignores_priors_and_the_case():
    scene = shape_scene("sphere")
    boxes = {
        box_around(edits.with_prior(edits.with_problem(scene, case=case), 0, prior).analysis, True)
        for case in (1, 2, 3)
        for prior in (0.01, 0.99)
    }
    assert boxes == {Box((-5, -6, -6), (6, 6, 6))}


@pytest.mark.parametrize("equal_scales", [True, False])
def test_a_constant_feature_gives_a_cylinder_over_the_planes_boundary(equal_scales):
    analysis = edits.with_dimension(worked_example(), 3).analysis
    box = box_around(analysis, equal_scales)
    x, y, z = box.to_data(Surface(analysis.classifier, box, 45).mesh.points).T
    assert y == pytest.approx(3.514 - 1.125 * x + 0.1875 * x * x, abs=1e-3)
    assert z.min() < -1 and z.max() > 1


def test_points_behind_a_sheet_are_hidden():
    scene, eye = SCENES["3 classes"], eye_axes(-55, 22)
    surface = surface_of(scene)
    points = np.random.default_rng(1).uniform(-1, 1, (100, 3)) * surface.box.half
    pierced = np.array([crossings(surface.mesh, point, point + 4 * eye[2]) > 0 for point in points])
    assert 10 < pierced.sum() < 90
    assert (surface.hides(points, eye[2]) != pierced).sum() <= 1


def test_an_ellipsoids_outline_is_the_contour_of_the_projected_gaussian():
    covariance, eye = np.array([[2, 1, 0], [1, 1.5, 0.5], [0, 0.5, 1]]), eye_axes(30, 40)
    outline, _ = seen_ellipsoid(Gaussian((0, 0, 0), covariance), 2, Box((-1, -1, -1), (1, 1, 1)), eye)
    assert outline.T @ outline == pytest.approx(4 * eye[:2] @ covariance @ eye[:2].T)


@pytest.mark.parametrize("variances", [(0, 0, 0), (1, 0, 0), (0, 1, 0), (0, 0, 1), (1, 0, 2)])
def test_a_flat_ellipsoid_has_its_outline_too(variances):
    covariance, eye = np.diag(variances).astype(float), np.eye(3)
    outline, rings = seen_ellipsoid(Gaussian((0, 0, 0), covariance), 1, Box((-1, -1, -1), (1, 1, 1)), eye)
    assert outline.T @ outline == pytest.approx(covariance[:2, :2], abs=1e-6) and np.isfinite(rings).all()


@pytest.mark.parametrize("side", [1, -1])
def test_the_rings_of_an_ellipsoid_are_their_near_halves(side):
    covariance, eye = np.diag([4.0, 2, 1]), eye_axes(30 * side, 40 * side)
    gaussian = Gaussian((0, 0, 0), covariance)
    _, rings = seen_ellipsoid(gaussian, 1, Box((-1, -1, -1), (1, 1, 1)), eye)
    for ring, pair in zip(rings, [(0, 1), (1, 2), (2, 0)], strict=True):
        plane = gaussian.axes[list(pair)]
        points = ring @ np.linalg.inv(plane @ eye[:2].T) @ plane
        assert gaussian.squared_distance(points) == pytest.approx(1)
        assert (points @ np.linalg.inv(covariance) @ eye[2]).min() > -1e-9  # The normals face the viewer.


@pytest.mark.parametrize("order", [range(6), (5, 3, 0, 4, 2, 1), (1, 2, 0, 4, 5, 3)])
def test_edges_are_chained_in_whatever_order_they_come(order):
    edges = np.array([(0, 1), (1, 2), (2, 3), (7, 8), (8, 9), (9, 7)])[list(order)]
    line, ring = chains(edges)
    assert line == [0, 1, 2, 3] and ring in ([7, 8, 9, 7], [8, 9, 7, 8], [9, 7, 8, 9])
    assert in_order(edges).tolist() == [[*edge] for chain in (line, ring) for edge in pairwise(chain)]
    assert chains(edges[:0]) == [] and in_order(edges[:0]).shape == (0, 2)


def test_the_angle_is_marked_between_the_line_and_the_plane():
    arm, arc = angle_mark(np.array([0, 0, 1.0]), np.array([3, 0, 3.0]), eye_axes(0, 0))
    assert arm == pytest.approx([1, 0, 0])
    assert arc[0] @ arc[-1] == pytest.approx(np.cos(np.pi / 4))


def test_regions_are_named_on_their_own_side():
    scene = given_scene(((0, 0, -2), np.eye(3)), ((0, 0, 2), np.eye(3)))
    spots = name_spots(scene.analysis.classifier, box_around(scene.analysis, True), eye_axes(10, 0))
    assert spots[0][:, 2].max() < 0 < spots[1][:, 2].min()


def test_the_box_holds_test_rows():
    problem = SCENES["3 classes"].problem
    rows = np.array([[90.0, 0, 0], [0, -70, 55]])
    box = box_around(analyse(replace(problem, test=TestSet(Points(rows), [0, 1]))), True)
    assert (rows >= box.low).all() and (rows <= box.high).all()
