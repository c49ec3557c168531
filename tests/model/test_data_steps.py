"""What a step that changes the data means once its scene has been edited."""

from dataclasses import replace

import numpy as np
import pytest

from gdengine.problem.data_change import ClassChange, Move
from gdgui.base.errors import UserError
from gdgui.explain.slide_steps import SWEEP_TIME, at_step, between, concluded, glide_time
from gdgui.explain.step_kinds import summary
from gdgui.io.decks.deck import deck_from_text, deck_text
from gdgui.model import edits
from gdgui.model.edits import data_steps
from gdgui.model.scene import Step, blank_scene
from gdgui.session.document import Document
from gdgui.session.presentation import Presentation
from tests.scenes import given_scene, random_scene

NONE = ClassChange()
FIRST = np.array([0])


def sketch():
    """Its first step moves (5, 0) and adds (9, 9). Its second moves that new point on."""
    scene = edits.add_points(blank_scene(), 0, [[0, 0], [1, 0], [0, 2]])
    scene = edits.add_points(scene, 1, [[4, 1], [5, 0], [6, 3], [5, 4]])
    first = ClassChange(moved=(Move((5, 0), (7, -3)),), added=((9, 9),))
    second = ClassChange(moved=(Move((9, 9), (-3, 9)),))
    return replace(scene, steps=(Step(data=(NONE, first)), Step(data=(NONE, second))))


def given():
    scene = given_scene(([0, 0], np.eye(2)), ([3, 0], np.eye(2)))
    return replace(scene, steps=(Step(data=(NONE, ClassChange(mean=(5, 1)))),))


def points(scene, index=1):
    return scene.problem.classes[index].points.values.tolist()


def test_a_step_finds_its_point_whatever_others_come_or_go():
    scene = edits.add_points(edits.delete_points(sketch(), {1: FIRST}), 1, [8, 8])
    assert points(concluded(scene)) == [[7, -3], [6, 3], [5, 4], [8, 8], [-3, 9]]


def test_a_step_follows_its_point_when_the_scene_or_an_earlier_step_moves_it():
    scene = edits.move_points(edits.place_point(sketch(), 1, 1, [2, 2]), {1: np.arange(4)}, np.array([0.1, 0]))
    assert points(concluded(scene)) == [[4.1, 1], [7, -3], [6.1, 3], [5.1, 4], [-3, 9]]
    edited = edits.place_point(at_step(scene, 1), 1, 4, [8, 7]).problem
    scene = replace(scene, steps=data_steps.recording(scene.steps, scene.problem, edited))
    assert (points(at_step(scene, 1))[-1], points(concluded(scene))[4:]) == ([8, 7], [[-3, 9]])


def test_a_move_waits_while_its_point_is_deleted_or_held_out():
    deleted = edits.delete_points(sketch(), {1: np.array([1])})
    assert points(concluded(deleted)) == [[4, 1], [6, 3], [5, 4], [-3, 9]]
    assert summary(deleted.steps[0], deleted) == "Change the data: 1 point added, the rest has no effect now"
    held = next(each for seed in range(9) if [5, 0] not in points(each := edits.hold_out(sketch(), 0.5, seed)))
    assert concluded(held).problem.test is held.problem.test and [7, -3] not in points(concluded(held))
    assert [7, -3] in points(concluded(edits.return_test_rows(held)))


def test_a_change_follows_its_class():
    scene, expected = sketch(), points(concluded(sketch()))
    assert points(concluded(edits.move_class(edits.add_class(scene), 1, 2)), 2) == expected
    assert points(concluded(edits.delete_class(scene, 0)), 0) == expected
    assert points(concluded(edits.delete_class(scene, 1)), 0) == points(scene, 0)


def test_a_change_plays_in_any_features():
    expected = points(concluded(sketch()))
    for scene in (edits.show_features(sketch(), (1,)), edits.show_fisher_axes(sketch(), 1)):
        assert points(concluded(scene)) == expected
    assert points(concluded(edits.with_dimension(sketch(), 3))) == [[*point, 0] for point in expected]
    assert concluded(edits.with_dimension(given(), 3)).analysis.members[1].own.mean.tolist() == [5, 1, 0]


def test_a_change_acts_only_on_what_the_gaussians_come_from():
    as_given, drawn = edits.use_given(sketch()), edits.draw_samples(given(), 5, 1)
    for scene in (as_given, drawn):
        assert concluded(scene).problem == scene.problem
        assert summary(scene.steps[0], scene) == "Change the data: has no effect now"
    assert concluded(edits.use_given(drawn)).analysis.members[1].own.mean.tolist() == [5, 1]
    later = concluded(replace(given(), steps=(*given().steps, Step(samples=4000))))
    assert later.analysis.members[1].own.mean == pytest.approx([5, 1], abs=0.1)


def test_a_mean_and_a_covariance_glide():
    change = ClassChange((5, 2), ((16, 0), (0, 0.25)))
    scene = replace(given(), steps=(Step(data=(NONE, change)),))
    assert glide_time(scene, concluded(scene)) == SWEEP_TIME
    middle = between(scene, concluded(scene), 0.5).analysis.members[1].own
    assert middle.mean.tolist() == [4, 1] and middle.covariance == pytest.approx(np.diag([4, 0.5]))


def test_the_view_widens_only_for_a_change_that_leaves_it():
    scene = sketch()
    assert concluded(scene).viewpoint == scene.viewpoint
    for change in (ClassChange(added=((5, 30),)), ClassChange(shift=(0, 28))):
        x0, x1, y0, y1 = concluded(replace(scene, steps=(Step(data=(NONE, change)),))).viewpoint.view
        assert (x0, x1, y0) == scene.viewpoint.view[:3] and 30 < y1 < 35


def test_steps_add_no_copy_of_a_table_to_the_deck():
    scene = edits.show_features(random_scene(0, classes=2, count=3000, width=4), (3, 1))
    steps = (Step(data=(NONE, NONE)),)
    for rows in (np.arange(3000), FIRST, np.arange(3000)):
        shown = concluded(replace(scene, steps=steps))
        edited = edits.move_points(shown, {1: rows}, np.array([0.1, -7]))
        steps = data_steps.recording(steps, scene.problem, edited.problem)
    text = deck_text((replace(scene, steps=steps),))
    assert len(text) - len(deck_text((scene,))) < 600
    np.testing.assert_allclose(points(concluded(deck_from_text(text)[0])), points(edited), atol=1e-12)


@pytest.mark.parametrize(
    "change",
    [
        ClassChange(covariance=((1, 2), (2, 1))),
        ClassChange(covariance=((1, 0), (0,))),
        ClassChange(mean=(1, 2), shift=(1,)),
        ClassChange(added=((1e300, 0),)),
        ClassChange(added=((),)),
    ],
)
def test_an_impossible_change_is_refused(change):
    with pytest.raises(UserError, match="changes the data"):
        deck_from_text(deck_text((replace(given(), steps=(Step(data=(NONE, change)),)),)))


def talk_at(scene, position):
    document = Document((scene,))
    talk = Presentation.of(document)
    talk.start(0)
    for _ in range(position):
        talk.forward()
        talk.settle()
    return document, talk


def test_an_edit_while_presenting_goes_into_the_step_and_back_undoes_both(qapp):
    document, talk = talk_at(scene := sketch(), 1)
    assert not talk.is_model_changed
    talk.editing.edit("Move", lambda slide: edits.place_point(slide, 1, 4, [1, 8]))
    talk.editing.edit("Add", lambda slide: edits.add_points(slide, 0, [2, 2]))
    talk.editing.edit("Rename", lambda slide: edits.rename_class(slide, 1, "far"))
    assert points(talk.editing.scene)[4:] == [[1, 8]] and points(concluded(document.scene))[4:] == [[-3, 9]]
    talk.back()
    assert points(talk.editing.scene) == points(scene) and points(talk.editing.scene, 0)[-1] == [2, 2]
    talk.reset({scene.key})
    assert document.scene == scene


def test_a_feature_can_be_added_while_presenting(qapp):
    _, talk = talk_at(sketch(), 1)
    talk.editing.edit("Three", lambda slide: edits.with_dimension(slide, 3))
    talk.forward()
    talk.settle()
    assert points(talk.editing.scene)[4:] == [[-3, 9, 0]]


def test_a_mean_dragged_while_presenting_is_the_steps_new_target(qapp):
    document, talk = talk_at(given(), 1)
    moved = talk.editing.scene.problem.classes[1].given.moved([6, 6])
    talk.editing.edit("Move", lambda slide: edits.with_category(slide, 1, given=moved))
    assert document.scene.steps[0].data == (NONE, ClassChange(mean=(6, 6)))
    talk.back()
    assert talk.editing.scene.analysis.members[1].own.mean.tolist() == [3, 0]
