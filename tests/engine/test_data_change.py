import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from scipy.linalg import fractional_matrix_power, sqrtm

from gdengine.core.gaussian import Gaussian, gaussian_between
from gdengine.core.points import Points
from gdengine.core.projection import Columns
from gdengine.problem import Category, Problem
from gdengine.problem.data_change import ClassChange, Move, changed, data_between, revised

seeded = settings(max_examples=40, derandomize=True, deadline=None)


def random_gaussian(generator, dimension):
    root = generator.normal(size=(dimension, dimension))
    return Gaussian(generator.normal(size=dimension), root @ root.T + np.eye(dimension) / 100)


def problem_of(values):
    return Problem(("x1", "x2"), (Category("", Points(values)),), Columns((0, 1)))


def values_of(problem):
    return problem.classes[0].points.values


@seeded
@given(st.integers(0, 9999), st.integers(1, 4), st.floats(0, 1))
def test_a_covariance_follows_the_geodesic(seed, dimension, fraction):
    generator = np.random.default_rng(seed)
    start, end = random_gaussian(generator, dimension), random_gaussian(generator, dimension)
    root = sqrtm(start.covariance)
    inner = np.linalg.inv(root) @ end.covariance @ np.linalg.inv(root)
    between = gaussian_between(start, end, fraction)
    assert between.covariance == pytest.approx((root @ fractional_matrix_power(inner, fraction) @ root).real, abs=1e-7)
    assert between.mean == pytest.approx((1 - fraction) * start.mean + fraction * end.mean)


def test_a_needle_turns_into_its_mirror_image_in_any_units():
    units = np.outer([1e-6, 1e9], [1e-6, 1e9])
    start, end = (Gaussian.checked([0, 0], units * [[1, r], [r, 1]]) for r in (1 - 1e-9, -1 + 1e-9))
    for fraction in np.linspace(0, 1, 11):
        between = gaussian_between(start, end, fraction)
        assert Gaussian.checked(between.mean, between.covariance).log_det == pytest.approx(start.log_det, abs=1e-4)


@seeded
@given(st.integers(0, 9999), st.lists(st.sampled_from(["add", "move", "shift", "remove"]), min_size=1, max_size=8))
def test_a_change_gives_what_its_edits_gave(seed, gestures):
    """The points coincide and lack cells, and may lie far from the origin."""
    generator = np.random.default_rng(seed)
    values = generator.choice([0.1, 0.7, 2.3, np.nan], (generator.integers(1, 12), 2)) + generator.choice([0, 1e9])
    problem, change = problem_of(values), ClassChange()
    for gesture in gestures:
        values = values_of(changed(problem, [change])).copy()
        place, rows = generator.integers(-9, 9, 2) / 10, generator.permutation(len(values))
        if gesture == "add":
            values = np.vstack([values, place])
        elif gesture == "move":
            values[rows[:1]] = place
        elif gesture == "shift":
            values += place
        else:
            values = np.delete(values, rows[:2], axis=0)
        change = revised(change, problem, 0, Category("", Points(values)))
        result = values_of(changed(problem, [change]))
        in_order = [np.sort(each.round(3), axis=0) for each in (result, values)]  # Coincident points may swap.
        np.testing.assert_allclose(*in_order, rtol=0, atol=1e-9)


def test_a_class_that_moves_is_one_offset_even_if_most_cells_are_missing():
    values = np.random.default_rng(0).normal(size=(5000, 2))
    values[:4000, 0] = np.nan
    edited = Category("", Points(values + np.array([0.3, 0])))
    assert revised(ClassChange(), problem_of(values), 0, edited) == ClassChange(shift=(0.3, 0))


def test_points_glide_in_straight_lines_and_come_and_go_at_the_mean():
    start = problem_of([[0, 0], [2, 0], [4, 6]])
    end = changed(start, [ClassChange(moved=(Move((2, 0), (2, 4)),), removed=((4, 6),), added=((10, 2),))])
    assert values_of(end).tolist() == [[0, 0], [2, 4], [10, 2]]
    assert values_of(data_between(start, end, 0.5)).tolist() == [[0, 0], [2, 2], [6, 2], [4, 4]]
    assert values_of(data_between(start, end, 0)) is values_of(start) and data_between(start, end, 1) is end
