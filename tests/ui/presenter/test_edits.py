"""An edit made while presenting is an ordinary edit, except that Save asks before it writes it over the file."""

from dataclasses import replace

import pytest

from gdengine.core.projection import Columns
from gdengine.problem.fisher import FisherAxes
from gdgui.explain.slide_steps import at_step
from gdgui.io.decks.deck import deck_text, read_deck, write_deck
from gdgui.io.decks.reading import deck_of
from gdgui.model import edits
from gdgui.model.scene import Step
from scripts.lecture import LECTURE
from tests.scenes import FIRST, worked_example
from tests.ui.asking import answer, choose
from tests.ui.presenter.lecturer import Lecturer

PRESENTED, CLICKED = [7, 5], [0, 0]


def add_point_while_presenting(user, *scenes):
    lecturer = Lecturer(user, *scenes)
    lecturer.keys("P")
    lecturer.click(PRESENTED)
    return lecturer


def first_class(scene):
    return scene.problem.classes[0].points.values.tolist()


@pytest.fixture
def file(user, tmp_path):
    """The open deck's."""
    path = tmp_path / "talk.gdeck"
    write_deck(path, (worked_example(),))
    user.window.document.reset(read_deck(path), path)
    return path


def test_the_slide_and_the_main_window_share_their_edits_and_one_history(user):
    add_point_while_presenting(user, worked_example()).leave()
    user.click(CLICKED)
    lecturer = Lecturer(user)
    assert lecturer.points(0) == user.points(0) == [*FIRST, PRESENTED, CLICKED]
    lecturer.keys("Ctrl+Z")
    assert lecturer.points(0) == [*FIRST, PRESENTED]
    lecturer.leave()
    user.keys("Ctrl+Z")
    assert user.points(0) == FIRST and not user.window.document.modified


def test_undo_turns_to_the_slide_that_it_changes(user):
    lecturer = add_point_while_presenting(user, worked_example(), worked_example(case=1))
    lecturer.keys("Right", "Ctrl+Z")
    assert lecturer.place == (0, 0) and lecturer.points(0) == FIRST


def test_stepping_and_zooming_are_no_edits(user):
    lecturer = Lecturer(user, scene := LECTURE["tight"])
    lecturer.window.stage.view.zoom(2)
    zoomed = lecturer.scene.viewpoint
    lecturer.step()
    assert not user.window.document.modified
    lecturer.keys("Left", "+")
    assert user.scene.viewpoint == scene.viewpoint != zoomed
    lecturer.keys("Shift+R")
    assert lecturer.scene.viewpoint == scene.viewpoint and user.scene == scene


def test_save_offers_another_name_and_leaves_the_prepared_file_alone(user, file):
    before = file.read_bytes()
    add_point_while_presenting(user).leave()
    user.run("save")
    assert "changed while presenting" in answer(user, "Save As…")
    choose(user, copy := file.with_name("talk presented.gdeck"))
    assert file.read_bytes() == before and first_class(read_deck(copy)[0]) == [*FIRST, PRESENTED]
    user.click(CLICKED)
    user.run("save")  # unasked
    assert first_class(read_deck(copy)[0])[-1] == CLICKED


def test_quitting_asks_too_and_the_file_can_be_replaced(user, file):
    add_point_while_presenting(user).leave()
    user.run("new")
    answer(user, "Save")
    answer(user, "Replace")
    assert first_class(read_deck(file)[0]) == [*FIRST, PRESENTED] and not user.scene.analysis.members


def test_words_mended_after_the_talk_outlive_a_reset_and_are_saved_unasked(user, file):
    user.window.document.edit("", replace(user.scene, steps=(Step(caption="Typo"),)))
    add_point_while_presenting(user).leave()
    user.window.document.edit("", replace(user.scene, title="Mended", steps=(Step(caption="Right"),)))
    user.run("reset_scene")
    user.run("save")
    (saved,) = read_deck(file)
    assert (saved.title, saved.steps[0].caption, first_class(saved)) == ("Mended", "Right", FIRST)


def test_a_prior_that_a_step_has_swept_is_changed_in_that_step(user):
    lecturer = Lecturer(user, replace(worked_example(), steps=(Step(priors=(0.9, 0.1)),)))
    lecturer.step()
    lecturer.keys("-")
    nudged = lecturer.scene.analysis.priors[0]
    assert 0.5 < nudged < 0.9 and user.scene.analysis.priors[0] == 0.5
    assert user.scene.steps[0].priors == pytest.approx((nudged, 1 - nudged))


def test_the_priors_on_show_stay_when_an_edit_stops_their_step_from_working(user):
    scene = replace(edits.add_class(worked_example()), steps=(Step(priors=(0.0, 0.1, 0.5)),))
    lecturer = Lecturer(user, scene)
    lecturer.step()
    lecturer.choose("clear")
    assert [each.weight for each in lecturer.scene.problem.classes] == [0.0, 0.1, 0.5]


def test_an_edit_after_a_step_to_other_axes_leaves_the_earlier_steps_in_their_picture(user):
    steps = (Step(probe=(2.0, -3.5), picture=Columns((0, 1))), Step(projection=Columns((0, 1))))
    lecturer = Lecturer(user, replace(edits.show_fisher_axes(worked_example(), 2), steps=steps))
    lecturer.keys("Right", "Right", "Ctrl+1")
    assert user.scene.problem.case == 1 and user.scene.steps == steps


def test_the_key_of_the_next_class_adds_it_and_a_sweep_still_runs(user):
    sweep = Step(priors=(0.9, 0.1), losses=((0.0, 2.0), (1.0, 0.0)))
    lecturer = Lecturer(user, replace(worked_example(), steps=(sweep,)))
    lecturer.keys("P", "3")
    lecturer.click(PRESENTED)
    assert lecturer.points(0) == FIRST and lecturer.points(2) == [PRESENTED]
    lecturer.step()
    priors = lecturer.scene.analysis.priors
    assert priors[0] / priors[1] == pytest.approx(9)
    assert user.points(2) == [PRESENTED] and user.scene.analysis.priors == pytest.approx([1 / 3] * 3)


def test_a_point_among_the_samples_that_a_step_drew_is_kept_with_them(user):
    sampled = edits.draw_samples(edits.estimates_as_given(worked_example()), 4, seed=1)
    lecturer = Lecturer(user, scene := replace(sampled, steps=(Step(draw=True), Step(draw=True))))
    lecturer.keys("Right", "P")
    drawn = lecturer.points(0)
    lecturer.click(CLICKED)
    assert lecturer.points(0) == [*drawn, CLICKED] and drawn != first_class(scene)
    lecturer.keys("Right")
    assert len(lecturer.points(0)) == 4
    lecturer.keys("Left")
    assert lecturer.points(0) == user.points(0) == [*drawn, CLICKED]
    lecturer.keys("Shift+R")
    assert user.scene == scene


@pytest.mark.parametrize(
    ("step", "keys"),
    [(Step(samples=10), ("Right", "3")), (Step(projection=FisherAxes((0, 1), 2)), ("3", "Right", "4"))],
)
def test_a_class_and_a_stroke_added_around_a_step_can_be_saved_and_played(user, step, keys):
    """Given Gaussians cannot be placed on Fisher's axes, so there the fourth class is refused."""
    lecturer = Lecturer(user, replace(edits.estimates_as_given(worked_example()), steps=(step,)))
    lecturer.keys(*keys, "I")
    lecturer.drag((0, 0), (1, 1))
    (saved,) = deck_of(deck_text(user.window.document.deck))
    assert len(saved.looks) == 3 and at_step(saved, 1).ink == lecturer.scene.ink != ()
    lecturer.keys("Left")
    lecturer.step()
    assert lecturer.place == (0, 1) and len(lecturer.scene.looks) == 3 and lecturer.scene.ink


def test_a_key_that_does_nothing_says_so(user):
    lecturer = Lecturer(user, worked_example(), replace(LECTURE["ellipsoid"], steps=()))
    for keys, said in (
        (["5"], "Press 3 to add ω₃"),
        (["Q"], "Q does nothing"),
        (["Left"], "first scene"),
        (["Del"], "No point"),
        (["Ctrl+Z"], "nothing to undo"),
        (["Ctrl+Y"], "nothing to redo"),
        (["Shift+R"], "Nothing was changed"),
        (["Shift+F"], "formula and numbers"),
        (["End", "Right"], "last scene"),
        (["P"], "one or two features"),
    ):
        lecturer.keys(*keys)
        assert said in lecturer.window.message.text()
    assert not user.window.document.modified
