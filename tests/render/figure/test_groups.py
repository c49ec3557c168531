from collections import Counter

import numpy as np
from hypothesis import given, settings
from hypothesis import strategies as st

from gdengine.core.points import Sample
from gdgui.render.figure.layers.groups import repeats_of

VALUES = st.sampled_from([0.0, -0.0, 1.0, -1.0, 2.0, 0.1, 1e9, 1e9 + 1e-6, 1e-9])


@settings(derandomize=True, max_examples=60)
@given(st.lists(st.tuples(VALUES, VALUES, VALUES), min_size=1, max_size=40), st.integers(1, 3))
def test_repeats_are_counted_exactly(rows, width):
    rows = [row[:width] for row in rows] * 2
    values, counts = repeats_of(Sample(np.array(rows)))
    assert dict(zip(map(tuple, values.tolist()), counts.tolist(), strict=True)) == Counter(rows)


def test_a_large_grid_of_integers_keeps_every_place():
    grid = np.indices((300, 300), float).reshape(2, -1).T
    values, counts = repeats_of(Sample(np.vstack([grid, np.zeros((9000, 2))])))
    assert len(values) == 90_000 and counts.max() == 9001


def test_measured_points_have_no_repeats():
    assert repeats_of(Sample(np.random.default_rng(0).normal(size=(5000, 2)))) is None
    assert repeats_of(Sample(np.empty((0, 2)))) is None
