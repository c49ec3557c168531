import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from gdengine.core.gaussian import Gaussian
from gdengine.geometry import partition
from gdengine.worked.whitening import whitening
from tests.scenes import random_scene


@given(st.floats(-0.9999, 0.9999), st.integers(-9, 9), st.integers(-9, 9))
def test_the_matrix_whitens_in_any_units_and_turns_the_plane_least(correlation, first, second):
    deviations = 10.0 ** np.array([first, second])
    covariance = np.array([[1, correlation], [correlation, 1]]) * np.outer(deviations, deviations)
    found = whitening(Gaussian([0, 0], covariance))
    assert found.matrix @ covariance @ found.matrix.T == pytest.approx(np.eye(2), abs=1e-9)
    assert found.eigenvectors.T @ found.eigenvectors == pytest.approx(np.eye(2))
    assert found.eigenvectors.diagonal().min() >= np.sqrt(0.5) - 1e-12


@pytest.mark.parametrize("reject", [None, 0.2])
def test_the_regions_of_a_sheared_picture_tile_it_and_hold_their_names(reject):
    rule, sides = random_scene(4, case=3, reject=reject).analysis.classifier, ((14.0, 9.0), (3.0, 8.0))
    found = partition(rule, (-8, 9, -8, 9), (600, 400), sides=sides)
    rings = [ring for own in found.regions.values() for ring in own]
    area = sum((ring[:-1, 0] * ring[1:, 1] - ring[1:, 0] * ring[:-1, 1]).sum() / 2 for ring in rings)
    assert area == pytest.approx(np.linalg.det(sides), rel=1e-3)
    assert np.abs((np.concatenate(rings) - 0.5) @ np.linalg.inv(sides)).max() == pytest.approx(0.5)
    assert rule.decide([each[1:3] for each in found.anchors]).tolist() == [each.label for each in found.anchors]
