from dataclasses import replace
from itertools import pairwise

import pytest

from gdgui.base.assets import RESOURCES
from gdgui.explain.charts import sliders_of
from gdgui.explain.derivation import step_count
from gdgui.explain.slide_steps import at_step, steps_of
from gdgui.io.decks.deck import deck_text
from scripts.from_data import FROM_DATA
from scripts.lecture import LECTURE
from scripts.make_lecture import SOURCES
from tests.lecture import claims, claims_from_data


@pytest.mark.parametrize("name", SOURCES)
def test_the_committed_deck_is_what_the_script_makes(name):
    committed = (RESOURCES / f"{name}.gdeck").read_text(encoding="utf-8")
    assert committed == deck_text(tuple(SOURCES[name].values())), "run python -m scripts.make_lecture"


def test_every_scene_has_a_title_notes_and_a_claim():
    assert (claims.CLAIMS.keys(), claims_from_data.CLAIMS.keys()) == (LECTURE.keys(), FROM_DATA.keys())
    for scene in (*LECTURE.values(), *FROM_DATA.values()):
        assert scene.title and scene.notes and (scene.caption or scene.text)
        assert all(r"\text" not in each.formula for each in (scene, *scene.steps))


def test_the_first_lectures_scenes_are_pinned():
    for scene in LECTURE.values():
        assert scene.problem.case in (1, 2, 3) and scene.problem.priors == "equal"
        assert scene.formula or scene.aside == "model" or scene.steps[0].landscape


def presses(scene):
    return [at_step(scene, position) for position in range(len(steps_of(scene)) + 1)]


@pytest.mark.parametrize("name", LECTURE | FROM_DATA)
def test_every_step_changes_the_slide_and_no_point_is_out_of_view(name):
    scene = (LECTURE | FROM_DATA)[name]
    seen = presses(scene)
    if sliders_of(scene):  # On a wide screen they are in sight from the start.
        seen = [replace(each, aside=scene.aside) for each in seen]
    assert scene.aside == "derivation" or all(before != after for before, after in pairwise(seen))
    for shown in seen:
        if "points" in shown.layers and shown.problem.dimension == 2:
            x0, x1, y0, y1 = shown.viewpoint.view
            assert all(
                ((x0, y0) < each.values).all() and (each.values < (x1, y1)).all() for each in shown.analysis.samples
            )


@pytest.mark.parametrize("name", LECTURE)
def test_the_first_lectures_claims_hold(name):
    claims.CLAIMS[name](presses(LECTURE[name]))


@pytest.mark.parametrize("name", FROM_DATA)
def test_the_second_lectures_claims_hold(name):
    claims_from_data.CLAIMS[name](presses(FROM_DATA[name]))


def test_the_derivation_has_a_press_for_each_of_its_steps():
    scene = LECTURE["derivation"]
    assert [step.lines for step in scene.steps] == list(range(2, step_count(scene) + 1))
