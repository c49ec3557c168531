"""A canvas that redraws only what has changed ends with the same picture as a new one."""

from contextlib import closing
from dataclasses import replace

import pytest

from gdgui.model.layers import LAYERS
from gdgui.model.scene import Viewpoint
from tests.pictures.cameras import Screen
from tests.scenes import point_scene

CLOUDS = {
    "one-feature": ([[1], [3], [6]], [[4], [8], [9]]),
    "two-features": ([[2, 6], [3, 4], [3, 8], [6, -3]], [[1, -2], [3, 0], [3, -4], [5, -2]]),
}


def changes(scene):
    """Scenes that each differ from the one before in one thing."""
    first, second = scene.problem.classes
    yield (scene := replace(scene, viewpoint=Viewpoint((-3, 12, -7, 10), equal_scales=False)))
    yield (scene := replace(scene, problem=scene.problem.with_priors((1, 9))))
    yield (scene := replace(scene, problem=replace(scene.problem, classes=(second, first))))
    yield (scene := replace(scene, looks=scene.looks[::-1]))
    yield replace(scene, probe=tuple(value - 5 for value in scene.probe))


@pytest.mark.parametrize("clouds", CLOUDS.values(), ids=list(CLOUDS))
def test_a_change_leaves_nothing_behind(clouds):
    start = point_scene(*clouds, case=2)
    start = replace(start, layers=frozenset(LAYERS), shading="error", probe=(7.0,) * start.problem.dimension)
    with closing(Screen()) as screen:
        before = screen(start)
        for scene in changes(start):
            with closing(Screen()) as new_screen:
                picture, wanted = screen(scene), new_screen(scene)
            assert len(picture.ink_over(before))
            assert not len(picture.ink_over(wanted))
            before = picture
