"""Only the user discards what was edited while presenting."""

from dataclasses import replace

import pytest

from gdgui.model import edits
from gdgui.model.scene import Step
from gdgui.session import arranging
from scripts.lecture import LECTURE
from tests.scenes import FIRST, worked_example
from tests.ui.asking import answer
from tests.ui.presenter.lecturer import Lecturer

PRESENTED, CLICKED = [7, 5], [0, 0]


def add_point_while_presenting(user, *scenes):
    lecturer = Lecturer(user, *scenes)
    lecturer.keys("P")
    lecturer.click(PRESENTED)
    return lecturer


def first_classes(user):
    return [scene.problem.classes[0].points.values.tolist() for scene in user.window.document.deck]


def test_a_click_in_the_main_window_loses_neither_edit(user):
    add_point_while_presenting(user, worked_example()).leave()
    user.click(CLICKED)
    assert "set aside" in user.window.message.text()
    lecturer = Lecturer(user)
    assert lecturer.points(0) == [*FIRST, CLICKED]
    lecturer.leave()
    user.run("keep_edits")
    assert first_classes(user) == [[*FIRST, CLICKED], [*FIRST, PRESENTED]] and user.points(0)[-1] == PRESENTED
    user.keys("Ctrl+Z")
    assert first_classes(user) == [[*FIRST, CLICKED]]


def test_undoing_that_click_brings_the_edits_back_to_their_scene(user):
    add_point_while_presenting(user, worked_example()).leave()
    user.click(CLICKED)
    Lecturer(user).leave()
    user.keys("Ctrl+Z")
    user.run("keep_edits")
    assert first_classes(user) == [[*FIRST, PRESENTED]]


def test_edits_outlive_their_scene_and_are_asked_about(user):
    add_point_while_presenting(user, worked_example(), worked_example(case=1)).leave()
    user.run("delete_scene")
    user.run("new")
    answer(user, "Keep")
    answer(user, "Cancel")
    assert first_classes(user) == [FIRST, [*FIRST, PRESENTED]]


def test_a_full_deck_refuses_the_edits_and_they_stay(user, monkeypatch):
    monkeypatch.setattr(arranging, "MAX_SCENES", 1)
    add_point_while_presenting(user, worked_example()).leave()
    user.click(CLICKED)
    user.run("new")
    answer(user, "Keep")
    assert "at most 1" in answer(user, "OK") and user.window.presenting.presentation.holds_work


def test_the_key_of_the_next_class_adds_it_and_a_sweep_still_runs(user):
    sweep = Step(priors=(0.9, 0.1), losses=((0.0, 2.0), (1.0, 0.0)))
    lecturer = Lecturer(user, replace(worked_example(), steps=(sweep,)))
    lecturer.keys("P", "3")
    lecturer.click(PRESENTED)
    assert lecturer.points(0) == FIRST and lecturer.points(2) == [PRESENTED]
    lecturer.step()
    priors = lecturer.scene.analysis.priors
    assert priors[0] / priors[1] == pytest.approx(9)
    lecturer.leave()
    user.run("keep_edits")
    assert user.points(2) == [PRESENTED] and len(user.scene.looks) == 3
    assert user.scene.analysis.priors == pytest.approx([1 / 3] * 3)


def test_a_key_that_does_nothing_says_so(user):
    lecturer = Lecturer(user, worked_example(), replace(LECTURE["ellipsoid"], steps=()))
    for keys, said in (
        (["5"], "Press 3 to add ω₃"),
        (["Q"], "Q does nothing"),
        (["Left"], "first scene"),
        (["Del"], "No point"),
        (["Ctrl+Z"], "nothing to undo"),
        (["Ctrl+Y"], "nothing to redo"),
        (["R"], "as it was written"),
        (["F"], "formula and numbers"),
        (["End", "Right"], "last scene"),
        (["P"], "one or two features"),
    ):
        lecturer.keys(*keys)
        assert said in lecturer.window.message.text()
    assert not lecturer.presentation.edited_copies


def test_a_step_that_draws_again_is_no_work_and_discards_none(user):
    sampled = edits.draw_samples(edits.estimates_as_given(worked_example()), 4, seed=1)
    lecturer = Lecturer(user, replace(sampled, steps=(Step(draw=True),)))
    lecturer.keys("C", "Right")
    assert lecturer.points(0) != user.points(0) and not lecturer.presentation.holds_work
    lecturer.keys("Left", "P")
    lecturer.click(CLICKED)
    lecturer.keys("Right")
    assert len(lecturer.points(0)) == 4
    lecturer.leave()
    user.run("keep_edits")
    assert first_classes(user)[0] == sampled.problem.classes[0].points.values.tolist()
    assert user.points(0) == [*first_classes(user)[0], CLICKED]
