"""Polylines lose vertices, and keep their shape."""

import numpy as np
import pytest

from gdengine.geometry.thinning import thinned


def test_thinning_keeps_a_circle_round_and_a_hairpin_long():
    angles = np.linspace(0, 2 * np.pi, 2001)
    there_and_back = np.column_stack([10 - np.abs(np.arange(-10.0, 11)), np.zeros(21)])
    onward = np.column_stack([-np.arange(5.0), np.zeros(5)])  # in line with the hairpin's end
    kept, hairpin, straight = thinned(
        [100 * np.column_stack([np.cos(angles), np.sin(angles)]), there_and_back, onward], 0.05
    )
    assert len(kept) < 300 and np.hypot(*((kept[1:] + kept[:-1]) / 2).T).min() >= 99.95
    assert hairpin.tolist() == [[0, 0], [10, 0], [0, 0]] and straight.tolist() == [[0, 0], [-4, 0]]


@pytest.mark.parametrize("tolerance", [0.1, 1, 5])
def test_no_vertex_is_farther_from_its_thinned_line_than_the_tolerance(tolerance):
    random = np.random.default_rng(0)
    walks = [random.normal(size=(count, 2)).cumsum(axis=0) for count in (300, 2, 40)]
    for walk, line in zip(walks, thinned(walks, tolerance), strict=True):
        steps, offsets = np.diff(line, axis=0), walk[:, None] - line[:-1]
        along = np.clip((offsets * steps).sum(axis=2) / (steps**2).sum(axis=1), 0, 1)
        assert np.linalg.norm(offsets - along[..., None] * steps, axis=2).min(axis=1).max() <= tolerance
        assert np.array_equal(line[[0, -1]], walk[[0, -1]])


def test_lines_without_a_length_stay_in_their_places():
    lines = thinned([np.empty((0, 2)), np.ones((1, 2)), np.ones((5, 2)), np.empty((0, 2))], 0.1)
    assert list(map(len, lines)) == [0, 1, 2, 0] and thinned([], 0.1) == []
