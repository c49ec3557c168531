"""Auto under the user's hand."""

import numpy as np

from gdgui.model import edits
from tests.scenes import FIRST, SECOND, point_scene, worked_example


def chosen(user):
    return user.scene.analysis.criterion, user.scene.analysis.case


def test_the_worked_example_stays_an_exercise_when_a_point_is_dragged(user):
    user.show(worked_example())
    user.press((2, 6))
    for x in (1, 0, -1):
        user.move((x, 7))
        assert chosen(user) == ("exercise", 3)
    user.release((-1, 7))
    assert chosen(user) == ("exercise", 3)
    user.click((5, 7))
    assert chosen(user)[0] == "bic"


def test_a_stray_click_that_is_dragged_to_its_place_gives_the_parabola(user):
    user.show(point_scene([(1, 7), *FIRST[1:]], SECOND))
    assert chosen(user)[0] == "bic"
    user.drag((1, 7), (2, 7), (2, 6))
    assert user.scene.analysis.boundary(0, 1).shape == "parabola"


def test_a_hand_that_wavers_at_a_near_tie_does_not_flip_the_case(user, window):
    first, second = np.random.default_rng(3).normal(size=(2, 8, 2))
    scene = point_scene(first, second + 4)
    xs = np.linspace(0, 20, 200)
    cases = [edits.place_point(scene, 0, 0, (x, 0)).analysis.case for x in xs]
    turn = next(k for k, case in enumerate(cases) if case != cases[0])
    user.show(edits.place_point(scene, 0, 0, (xs[turn - 1], 0)))
    window.document.begin("Move Point")
    for x in (xs[turn], xs[turn - 1], xs[turn]):
        window.editing.preview(lambda scene, x=x: edits.place_point(scene, 0, 0, (x, 0)))
        assert user.scene.analysis.case == cases[0]
    window.document.commit()
    assert (user.scene.problem.held, user.scene.analysis.case) == (None, cases[turn])
