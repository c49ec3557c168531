"""Steps that change the samples, the features or the model."""

from dataclasses import replace

import pytest

from gdengine.core.projection import Columns
from gdengine.problem.fisher import FisherAxes
from gdgui.base.errors import UserError
from gdgui.explain.slide_steps import at_step, between, glide_time
from gdgui.io.decks.deck import deck_text
from gdgui.io.decks.reading import deck_of
from gdgui.model.scene import Step, Stroke
from tests.render.charts.scenes import sampled, table
from tests.scenes import worked_example

MODEL_STEPS = (Step(draw=True), Step(case=2), Step(shrink=0.8), Step(samples=30), Step(diagonal=1.0, direction=20.0))
FEATURE_STEPS = (Step(projection=Columns((3, 4))), Step(projection=FisherAxes((0, 1, 2, 3, 4), 1)))


@pytest.mark.parametrize(("scene", "steps"), [(sampled(), MODEL_STEPS), (table(), FEATURE_STEPS)])
def test_each_step_changes_the_model_and_is_saved(scene, steps):
    scene = replace(scene, steps=steps, probe=(0.0, 0.0))
    places = range(len(steps) + 1)
    assert len({at_step(scene, position).problem for position in places}) == len(places)
    assert deck_of(deck_text((scene,)))[0].steps == steps


def test_drawing_again_remembers_the_earlier_draws_and_does_not_glide():
    scene = replace(sampled(), steps=(Step(draw=True),) * 3)
    assert [draw.seed for draw in at_step(scene, 3).problem.draws] == [3, 4, 5, 6]
    assert glide_time(at_step(scene, 0), at_step(scene, 1)) == 0


def test_shrinkage_is_swept():
    scene = replace(sampled(), steps=(Step(shrink=0.8),))
    start, end = at_step(scene, 0), at_step(scene, 1)
    assert glide_time(start, end) and between(start, end, 0.25).problem.shrink == pytest.approx(0.2)


def test_steps_that_do_not_fit_are_passed_over():
    scene = replace(worked_example(), steps=(Step(draw=True), Step(samples=5), *FEATURE_STEPS))
    assert at_step(scene, 4).problem == scene.problem


@pytest.mark.parametrize("step", [Step(shrink=2.0), Step(samples=-1), Step(projection=Columns((0, 1, 2, 3)))])
def test_an_unusable_step_is_refused(step):
    with pytest.raises(UserError, match="A step has"):
        deck_text((replace(table(), steps=(step,)),))


def test_a_step_does_not_bring_back_a_layer_that_is_switched_off():
    scene = replace(worked_example(), steps=(Step(reveal=("means",)), Step(reveal=("contours", "boundaries"))))
    scene = replace(scene, layers=frozenset({"means", "boundaries", "regions"}))
    assert [at_step(scene, position).layers for position in range(3)] == [set(), {"means"}, scene.layers]


def test_ink_is_away_while_a_step_shows_other_features():
    ink = (Stroke("pen", "#000000", ((0.0, 0.0),)),)
    scene = replace(table(), ink=ink, steps=(*FEATURE_STEPS, Step(projection=table().problem.projection)))
    assert [at_step(scene, position).ink for position in range(4)] == [ink, (), (), ink]


def test_new_scenes_show_test_rows_and_ghosts_and_old_ones_stay_as_they_were():
    old = '{"format": 2, "scenes": [{"looks": [{"colour": "#0072b2", "marker": 0}], "problem": {"features": ["x1"], '
    (opened,) = deck_of(old + '"classes": [{"name": "", "points": [[1]]}], "used": [0]}}]}')
    new = worked_example()
    assert deck_of(deck_text((new,)))[0].layers - opened.layers == {"test", "ghosts"}
