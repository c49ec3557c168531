from gdgui.explain.derivation import step_count
from gdgui.io.decks.deck import deck_text
from gdgui.ui.commands.lecture import LECTURE as PATH
from scripts.lecture import LECTURE
from tests.lecture.claims import CLAIMS


def test_the_committed_deck_is_what_the_script_makes():
    assert PATH.read_text(encoding="utf-8") == deck_text(tuple(LECTURE.values())), "run python -m scripts.make_lecture"


def test_every_scene_is_pinned_worded_and_has_a_claim():
    assert len(LECTURE) >= 35
    assert CLAIMS.keys() == LECTURE.keys()
    for scene in LECTURE.values():
        assert scene.problem.case in (1, 2, 3) and scene.problem.priors == "equal"
        assert scene.title and scene.caption and (scene.formula or scene.aside == "model")
        assert all(r"\text" not in each.formula for each in (scene, *scene.steps))


def test_the_derivation_has_a_press_for_each_of_its_steps():
    scene = LECTURE["derivation"]
    assert [step.lines for step in scene.steps] == list(range(2, step_count(scene) + 1))
