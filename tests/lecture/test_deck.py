import pytest

from gdgui.base.assets import RESOURCES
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


@pytest.mark.parametrize("name", FROM_DATA)
def test_the_second_lectures_claims_hold(name):
    scene = FROM_DATA[name]
    claims_from_data.CLAIMS[name]([at_step(scene, position) for position in range(len(steps_of(scene)) + 1)])


def test_the_derivation_has_a_press_for_each_of_its_steps():
    scene = LECTURE["derivation"]
    assert [step.lines for step in scene.steps] == list(range(2, step_count(scene) + 1))
