"""Scenes that have charts."""

from dataclasses import replace

import numpy as np

from gdgui.model import edits
from gdgui.model.scene import fitted
from tests.scenes import given_scene, point_scene


def unit_gaussians():
    """Two standard Gaussians whose means are 2 apart."""
    return given_scene(([0, 0], np.eye(2)), ([2, 0], np.eye(2)))


def sampled(**settings):
    truth = given_scene(([0, 0], [[1, 0.5], [0.5, 1]]), ([2, 0.5], [[1.5, 0], [0, 0.8]]))
    return fitted(edits.with_problem(edits.draw_samples(truth, 10, 3), **{"case": 3, **settings}))


def table(width=5):
    """Only the last two features tell the classes apart, and only together."""
    first, second = np.random.default_rng(0).normal(size=(2, 40, width))
    for cloud, shift in ((first, 0), (second, 1)):
        cloud[:, -1] = 3 * cloud[:, -2] + 0.1 * cloud[:, -1] + shift
    return edits.show_features(point_scene(first, second), (0, 1))


def scene_with(chart):
    return replace(table() if chart in ("pairs", "fisher", "all-features") else sampled(), aside=chart)
