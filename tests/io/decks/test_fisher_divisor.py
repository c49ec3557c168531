"""Places on Fisher's axes stay among the points when the divisor stretches the axes."""

import json
from dataclasses import replace

import numpy as np
import pytest

from gdengine.core.projection import Columns
from gdgui.io.decks.deck import deck_from_text, deck_text
from gdgui.model import edits
from gdgui.model.scene import Step, Stroke, fitted
from tests.scenes import worked_example

STRETCH = np.sqrt((8 - 2) / 8)  # the worked example has eight points in two classes


def first_point(scene):
    return tuple(scene.analysis.samples[0].values[0].tolist())


def marked():
    """The ink, the probe and the first step's probe lie on the first point. The second step leaves the axes."""
    scene = edits.show_fisher_axes(worked_example(), 2)
    place = first_point(scene)
    steps = Step(probe=place, view=(-4, 4, -2, 2)), Step(projection=Columns((0, 1)), probe=(1, 2), view=(0, 9, 0, 9))
    return replace(scene, probe=place, ink=(Stroke("pen", "#e0242f", (place,)),), steps=steps)


def saved_without_the_key(scene):
    """As releases wrote it in which the axes' scale was always that of n."""
    content = json.loads(deck_text((scene,)))
    content["scenes"][0]["problem"]["estimator"] = "unbiased"
    assert set(content) == {"format", "scenes"}
    return content


def opened(scene):
    return deck_from_text(json.dumps(saved_without_the_key(scene)))[0]


@pytest.mark.parametrize("unbiased", [opened, lambda scene: edits.with_estimator(scene, "unbiased")])
def test_the_view_ink_probe_and_steps_move_with_the_points(unbiased):
    before = marked()
    scene = unbiased(before)
    place = pytest.approx(first_point(scene))
    assert STRETCH * np.array(first_point(before)) == place
    assert scene.probe == place and scene.ink[0].points[0] == place and scene.steps[0].probe == place
    assert scene.viewpoint.view == pytest.approx(STRETCH * np.array(before.viewpoint.view))
    assert scene.steps[0].view == pytest.approx(STRETCH * np.array([-4, 4, -2, 2]))
    assert scene.steps[1] == before.steps[1]
    (again,) = deck_from_text(deck_text((scene,)))
    assert replace(again, problem=scene.problem) == scene and again.viewpoint == scene.viewpoint


def test_ink_and_steps_move_too_while_other_features_are_on_show():
    scene = edits.with_estimator(edits.show_features(marked(), (0, 1)), "unbiased")
    scene = edits.show_fisher_axes(deck_from_text(deck_text((scene,)))[0], 2)
    assert scene.ink[0].points[0] == pytest.approx(first_point(scene)) == scene.steps[0].probe


def test_a_scene_saved_without_a_view_is_fitted():
    content = saved_without_the_key(marked())
    del content["scenes"][0]["viewpoint"]
    (scene,) = deck_from_text(json.dumps(content))
    assert scene.viewpoint == fitted(scene).viewpoint
