from dataclasses import replace

import pytest

from gdgui.explain.description import describe_scene
from gdgui.explain.questions import question_of
from gdgui.explain.slide_steps import at_step
from gdgui.io.decks.deck import read_deck
from gdgui.io.lectures import LECTURES
from gdgui.model.scene import Step, blank_scene
from tests.scenes import given_scene, random_scene, worked_example


def test_the_worked_example_is_described_whole():
    assert describe_scene(worked_example()) == (
        "A plot in the plane of x₁, x₂. Class ω₁, 4 points, mean (3, 6). Class ω₂, 4 points, mean (3, −2). "
        "Case 3 (auto), parabola. Boundary ω₁ | ω₂: x₂ = 3.514 − 1.125x₁ + 0.1875x₁². 0 of 8 points wrong."
    )


def test_an_empty_scene_and_a_slide_of_text():
    assert describe_scene(blank_scene()) == "A plot in the plane of x₁, x₂. There are no points yet."
    assert describe_scene(replace(blank_scene(), text="Words")) == ""


def test_one_feature_has_its_threshold_and_its_error_once_that_is_ready():
    scene = given_scene(([-1], [[1]]), ([1], [[1]]))
    assert describe_scene(scene).endswith("mean 1. Case 1 (auto), point. Boundary ω₁ | ω₂: x = 0. Error 15.9 %.")
    assert describe_scene(scene, ready=False).endswith("x = 0.")


def test_each_view_is_named():
    scene = worked_example()
    assert describe_scene(replace(scene, landscape="posterior")).startswith("A landscape of P(ωᵢ|x) over x₁, x₂.")
    assert describe_scene(random_scene(1, width=3)).startswith("A plot in the space of x₁, x₂, x₃.")
    compared = describe_scene(replace(scene, compare=True))
    assert all(part in compared for part in ("Case 1, line", "Case 2, line", "Case 3, parabola"))


def test_what_the_picture_withholds_is_not_told():
    scene = replace(worked_example(), probe=(3.0, 5.0), caption="Decide.")
    assert describe_scene(scene).endswith("Test point x = (3, 5): ω₁.")
    assert describe_scene(question_of(scene)) == (
        "A plot in the plane of x₁, x₂. Class ω₁, 4 points. Class ω₂, 4 points. Test point x = (3, 5)."
    )
    revealing = replace(scene, steps=(Step(reveal=("boundaries",)),))
    assert "parabola" not in describe_scene(at_step(revealing, 0))
    assert "parabola" in describe_scene(at_step(revealing, 1))


@pytest.mark.parametrize("lecture", LECTURES)
def test_every_figure_of_the_lectures_is_described(lecture):
    for scene in read_deck(lecture.path):
        assert scene.text or "Class " in describe_scene(scene, ready=False)
