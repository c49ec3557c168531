import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from scipy.optimize import brentq

from gdengine.worked.equation import equations
from gdgui.explain.model import boundary_equation
from tests.engine.builders import fitted
from tests.scenes import FIRST, SECOND, given_scene, point_scene, random_scene, worked_example

I2 = np.eye(2)


def written(scene):
    return " ".join(boundary_equation(scene.analysis, 0, 1).split())


@pytest.mark.parametrize(
    ("scene", "text"),
    [
        (worked_example(), "x₂ = 3.514 − 1.125x₁ + 0.1875x₁²"),
        (worked_example(case=1), "x₂ = 2"),
        (given_scene(([0, 0], I2), ([4, 0], I2)), "x₁ = 2"),
        (given_scene(([0, 0], I2), ([2, 2], I2)), "x₂ = 2 − x₁"),
        # r² = (8/3) ln 4
        (given_scene(([1, -2], I2), ([1, -2], 4 * I2)), "(x₁ − 1)² + (x₂ + 2)² = 3.697"),
        (given_scene(([0, 0], np.diag([1, 4])), ([0, 0], np.diag([4, 1]))), "x₂ = −x₁ or x₂ = x₁"),
        # x² = (8/3) ln 2
        (given_scene(([0], [[1]]), ([0], [[4]])), "x = −1.36 or x = 1.36"),
        (given_scene(([0, 0, 0], np.eye(3)), ([2, 2, 2], np.eye(3))), "x₃ = 3 − x₁ − x₂"),
        (given_scene(([0, 0], I2), ([0, 0], I2)), ""),
        (point_scene(np.add(FIRST, 1e9), np.add(SECOND, 1e9), case=1), "x₂ = 1000000002"),
    ],
)
def test_equations_read_as_a_student_writes_them(scene, text):
    assert sorted(written(scene).split(" or ")) == sorted(text.split(" or "))


def residual(equation, x):
    def total(terms):
        return sum(term.coefficient * np.prod(x[list(term.factors)] - term.shift) for term in terms)

    return total(equation.left) - total(equation.right)


@settings(max_examples=80, deadline=None, derandomize=True)
@given(st.integers(0, 10**6), st.integers(1, 3), st.sampled_from([1, 2, 3]))
def test_a_point_of_the_boundary_satisfies_the_equation(seed, width, case):
    analysis = random_scene(seed, 2, 12, width, case=case).analysis
    classifier = analysis.classifier
    start, step = classifier.means[0], classifier.means[1] - classifier.means[0]

    def gap(t):
        return np.subtract(*classifier.discriminants([start + t * step])[0])

    ts = np.linspace(-30, 30, 601)
    for k in np.flatnonzero(np.diff(np.sign([gap(t) for t in ts]))):
        x = start + brentq(gap, ts[k], ts[k + 1], xtol=1e-14) * step
        found = equations(analysis.boundary(0, 1))
        assert min(abs(residual(each, x)) for each in found) < 1e-6 * (1 + x @ x)


@pytest.mark.parametrize("tilt", [0, 0.5])
def test_means_that_are_zero_but_for_rounding_leave_no_term(tilt):
    angles = np.linspace(0, 2 * np.pi, 60, endpoint=False)
    ring = np.column_stack([np.cos(angles) + tilt * np.sin(angles), np.sin(angles)])
    (equation,) = equations(fitted([ring, 2 * ring], case=3).boundary(0, 1))
    assert not any(term.shift or len(term.factors) == 1 for term in equation.left)
