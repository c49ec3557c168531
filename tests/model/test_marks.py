from dataclasses import replace

import numpy as np
import pytest

from gdengine.core.projection import Columns
from gdengine.problem.fisher import FisherAxes
from gdgui.explain.slide_steps import at_step
from gdgui.model import edits, ink
from gdgui.model.scene import Step, Stroke
from tests.scenes import point_scene, random_scene

PICTURES = (Columns((1, 0)), Columns((2,)), Columns((0, 1, 2)), FisherAxes((0, 1, 2, 3), 2))


def marked(scene, x):
    scene = ink.with_strokes(scene, (*scene.ink, Stroke("pen", "#000000", ((x, 0.0),))))
    return ink.with_label_at(scene, "mean 1", (x, 1.0))


@pytest.fixture
def scene():
    return marked(edits.show_features(random_scene(0, classes=3, count=8, width=4), (0, 1)), 1.0)


@pytest.mark.parametrize("picture", PICTURES)
def test_marks_leave_with_their_picture_and_return_with_it(scene, picture):
    away = edits.with_projection(scene, picture)
    assert (away.ink, away.label_offsets) == ((), ())
    assert edits.show_features(away, (0, 1)) == scene


def test_each_picture_keeps_its_own_marks_whatever_the_order_of_visits(scene):
    def toured(places):
        shown = scene
        for place in places:
            shown = marked(edits.with_projection(shown, PICTURES[place]), place)
        return edits.show_features(shown, (0, 1))

    assert toured((0, 1, 3)) == toured((3, 0, 1))
    steps = tuple(Step(projection=picture) for picture in PICTURES)
    slides = [at_step(replace(toured((0, 1, 3)), steps=steps), position) for position in range(5)]
    assert [[stroke.points[0][0] for stroke in slide.ink] for slide in slides] == [[1], [0], [1], [], [3]]
    assert [[label.dx for label in slide.label_offsets] for slide in slides] == [[1], [0], [1], [], [3]]


def test_the_best_features_are_picked_again_if_rows_were_held_out_on_fishers_axes():
    noise = np.random.default_rng(0).normal(size=(2, 12, 20))
    best = edits.show_best_features(edits.with_dimension(point_scene(*noise), 2))
    on_axes = edits.show_fisher_axes(best, 2)
    assert edits.leave_fisher_axes(on_axes, best.problem) == best
    left = edits.leave_fisher_axes(edits.hold_out(on_axes, 0.5, 0), best.problem)
    assert left.problem.projection == edits.hold_out(best, 0.5, 0).problem.projection != best.problem.projection


def test_a_picture_whose_marks_were_erased_is_forgotten(scene):
    bare = ink.with_label_at(ink.without_ink(scene), "mean 1", None)
    assert edits.with_dimension(bare, 1).other_marks == ()
