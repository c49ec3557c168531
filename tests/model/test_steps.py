"""What becomes of a step when its scene changes, and sweeps in which a class is left out."""

from dataclasses import replace

import numpy as np
import pytest

from gdengine.core.projection import Columns
from gdengine.pairs import BestColumns
from gdgui.explain.slide_steps import at_step, between, concluded
from gdgui.explain.step_kinds import STEP_KINDS, split, summary
from gdgui.export.animation import FRAMES, Sweep
from gdgui.export.kinds import Animation
from gdgui.export.spec import USUAL_GIF, Spec
from gdgui.export.web.content import SWEEP_FRAMES, web_scenes
from gdgui.export.web.page import web_page
from gdgui.model import edits
from gdgui.model.scene import Step
from tests.scenes import given_scene, random_scene

VIEW = (0.0, 1.0, 2.0, 3.0)


def priors_of(scene):
    priors = np.zeros(len(scene.looks))
    priors[list(scene.analysis.active)] = scene.analysis.priors
    return priors


def left_out(index):
    return edits.with_prior(random_scene(0, classes=3, count=6), index, 0)


@pytest.mark.parametrize(("index", "ending"), [(0, (0, 0.9, 0.1)), (1, (0.9, 0, 0.1)), (2, (0.9, 0.1, 0))])
def test_a_new_sweep_ends_where_it_says_and_a_class_stays_left_out(index, ending):
    scene = left_out(index)
    step = Step(priors=STEP_KINDS["priors"].suggest(scene))
    assert summary(step, scene).endswith(f"P(ω{'₂' if index == 0 else '₁'}) = 0.9")
    assert priors_of(concluded(replace(scene, steps=(step,)))) == pytest.approx(ending)


@pytest.mark.parametrize("ending", [(0.3, 0.3, 0.4), (0, 0.5, 0.5), (1, 0, 0), (0, 0, 1)])
def test_a_class_enters_or_leaves_in_even_steps(ending):
    start = left_out(2)
    end = concluded(replace(start, steps=(Step(priors=ending),)))
    for share in (0, 0.25, 1):
        expected = (1 - share) * np.array([0.5, 0.5, 0]) + share * np.array(ending)
        assert priors_of(between(start, end, share)) == pytest.approx(expected)


def test_a_sweep_in_which_a_class_enters_is_exported_as_a_web_page(prepared_app):
    scene, spec = replace(left_out(2), steps=(Step(priors=(0.3, 0.3, 0.4)),)), Spec()
    scenes = web_scenes((scene,), spec)
    assert [len(step.arrival) for step in scenes[0].steps] == [0, SWEEP_FRAMES]
    assert b'"stepCount"' in web_page(scenes, spec, "Sweep")


def test_a_gif_may_sweep_a_class_that_is_left_out(prepared_app):
    assert len(Animation((left_out(2),), USUAL_GIF, sweep=Sweep(2)).build()) == FRAMES


def test_priors_that_would_leave_nothing_to_show_are_passed_over():
    scene = replace(edits.add_class(random_scene(0, classes=2)), steps=(Step(priors=(0, 0, 1)),))
    assert concluded(scene).problem == scene.problem and "no effect" in summary(scene.steps[0], scene)


def test_a_view_and_a_probe_wait_for_the_features_that_they_are_in():
    steps = (Step(view=VIEW, probe=(1.0, 2.0)), Step(projection=Columns((3, 2))), Step(probe=(5.0, 6.0)))
    scene = replace(edits.with_dimension(random_scene(0, width=4), 2), steps=steps)
    away = edits.show_fisher_axes(edits.show_features(scene, (2, 3)), 2)
    assert (at_step(away, 1).probe, at_step(away, 1).viewpoint) == (None, away.viewpoint)
    assert all("no effect" in summary(part, away) for part in split(away.steps[0]))
    assert concluded(away).probe == (5, 6)
    back = edits.show_features(away, (0, 1))
    assert back == scene and (at_step(back, 1).probe, at_step(back, 1).viewpoint.view) == ((1, 2), VIEW)


def test_a_probe_waits_when_a_hold_out_gives_its_step_other_best_features():
    scene = edits.with_dimension(random_scene(0, width=4), 2)
    scene = replace(scene, steps=(Step(projection=BestColumns((3, 0))), Step(probe=(5.0, 6.0))))
    held = edits.hold_out(scene, 0.25, 0)
    assert held.steps[0].projection.columns != (3, 0)
    assert (concluded(scene).probe, concluded(held).probe) == ((5, 6), None)


def test_samples_are_drawn_in_the_features_that_there_are_now():
    scene = replace(given_scene(([0, 0], np.eye(2)), ([3, 0], np.eye(2))), steps=(Step(samples=7), Step(draw=True)))
    drawn = concluded(edits.with_dimension(scene, 3)).problem
    assert [each.points.values.shape for each in drawn.classes] == [(7, 3)] * 2 and len(drawn.draws) == 2


def test_samples_wait_until_every_class_has_a_gaussian():
    scene = replace(random_scene(0, classes=2), steps=(Step(samples=7), Step(draw=True)))
    assert concluded(scene).problem == scene.problem
    assert [len(each.points) for each in concluded(edits.use_given(scene)).problem.classes] == [7, 7]
