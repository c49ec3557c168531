"""The whitened plane in the window: its key, editing there, navigation, steps and decks."""

from dataclasses import replace
from itertools import combinations

import numpy as np
import pytest
from PySide6.QtCore import QPoint, Qt

from gdgui.cli.dispatch import main
from gdgui.explain.derivation import latex_document
from gdgui.explain.slide_steps import at_step, conditions_of
from gdgui.export.animation import FRAMES, Glide, gliding_steps
from gdgui.export.pages import figure_page, page_image
from gdgui.export.spec import Spec
from gdgui.io.decks.deck import deck_text, read_deck
from gdgui.model import edits
from gdgui.model.layers import LAYERS
from gdgui.model.scene import Step, Viewpoint, blank_scene
from gdgui.model.validity import fault_of
from gdgui.model.whitening import whitened_member, why_not_whitened, with_whitening
from gdgui.ui.canvas.tools.grabs import handle_pixels
from tests.scenes import given_scene, point_scene, random_scene

SIGMA = [[2.65, 1.8], [1.8, 1.6]]  # Its whitening matrix is [[0.4, 0.3], [−1.2, 1.6]].


def slanted(**settings):
    return given_scene(((-2, 0), SIGMA), ((2, 0), SIGMA), **settings)


def frame_of(user):
    return user.canvas.plots()[0].frame


def arrive(user):
    user.canvas.warping.setCurrentTime(user.canvas.warping.duration())
    user.settle()


def flatness(user, position=0):
    """The ratio of the longest and the shortest radius of a class's contour, on screen."""
    gaussian, angles = user.scene.analysis.members[position].gaussian, np.linspace(0, np.pi, 720)
    ring = np.column_stack([np.cos(angles), np.sin(angles)]) @ np.linalg.cholesky(gaussian.covariance).T
    radii = np.hypot(*(frame_of(user).to_pixels(gaussian.mean + ring) - frame_of(user).to_pixels(gaussian.mean)).T)
    return radii.max() / radii.min()


def test_the_key_deforms_the_plane_along_straight_paths_and_changes_no_decision(user):
    user.show(slanted())
    problem, places, warping = user.scene.problem, [(1, 2), (-3, 0)], user.canvas.warping
    start = frame_of(user).to_pixels(places)
    user.keys("Y")
    warping.pause()
    warping.setCurrentTime(warping.duration() // 2)
    halfway = frame_of(user).to_pixels(places)
    assert not user.canvas.figure.panes[0].bottom_axis.ticks()
    warping.resume()
    arrive(user)
    assert halfway == pytest.approx((start + frame_of(user).to_pixels(places)) / 2)
    assert flatness(user) == pytest.approx(1) and user.scene.problem is problem
    user.keys("Ctrl+Z")
    assert warping.is_moving
    arrive(user)
    assert frame_of(user).to_pixels(places) == pytest.approx(start)


def test_zooming_far_out_while_the_plane_deforms_keeps_a_picture(user):
    user.show(slanted())
    user.keys("Y")
    user.canvas.warping.pause()
    user.canvas.warping.setCurrentTime(user.canvas.warping.duration() // 3)
    for _ in range(12):
        user.canvas.figure.panes[0].vb.zoom(1e-3, np.array([120.0, 400.0]))
        x0, x1, y0, y1 = frame_of(user).view
        assert x0 < x1 and y0 < y1
        user.canvas.grab()


def test_in_case_3_the_current_class_becomes_round_and_is_followed(user):
    user.show(random_scene(1, classes=3, case=3))
    user.keys("3", "Y")
    arrive(user)
    assert flatness(user, 2) == pytest.approx(1) and flatness(user, 0) > 1.1
    assert edits.delete_class(user.scene, 0).whitened == 1
    assert whitened_member(edits.with_prior(user.scene, 2, 0)).index == 0


def test_the_plane_stays_still_under_a_drag_and_is_whitened_again_after_it(user):
    user.show(replace(random_scene(2, classes=2, count=6, case=2), whitened=0))
    user.window.editing.set(snap=False)
    before, start = frame_of(user), user.pixel(user.points(0)[0])
    end = start + QPoint(60, -45)
    user.press(start)
    user.move(end)
    assert frame_of(user) == before and flatness(user) > 1.02
    assert before.to_pixels(user.points(0)[0]) == pytest.approx(end.toTuple(), abs=0.2)
    user.release(end)
    arrive(user)
    assert flatness(user) == pytest.approx(1)


def test_a_click_snaps_to_the_features_grid(user):
    user.show(replace(random_scene(2, classes=2, count=6, case=2), whitened=0, layers=frozenset({"points"})))
    place = np.round(frame_of(user).to_data((150, 150)))
    user.click(user.pixel(place) + QPoint(2, 1))
    assert user.points(0)[-1] == place.tolist()


def test_a_dragged_handle_ends_on_the_contour(user):
    user.show(replace(slanted(case=2), whitened=0))
    frame, start = frame_of(user), QPoint(*handle_pixels(user.canvas.plots()[0], 0)[0].round().astype(int).tolist())
    user.press(start)
    user.move(end := start + QPoint(25, -40))
    assert np.abs(handle_pixels(user.canvas.plots()[0], 0) - end.toTuple()).sum(axis=1).min() < 0.5
    user.release(end)
    assert user.scene.analysis.members[0].gaussian.squared_distance(frame.to_data(end.toTuple())) == pytest.approx(
        1, abs=0.01
    )


def test_panning_and_zooming_follow_the_pointer(user):
    user.show(replace(slanted(), whitened=0))
    place, other = frame_of(user).to_data([(200, 150), (250, 170)])
    user.drag(QPoint(200, 150), QPoint(230, 190), button=Qt.MouseButton.MiddleButton)
    assert frame_of(user).to_pixels(place) == pytest.approx((230, 190))
    user.canvas.figure.panes[0].vb.zoom(1.2, np.array([230.0, 190.0]))
    assert frame_of(user).to_pixels([place, other]) == pytest.approx(np.array([(230, 190), (290, 214)]))


def test_whitening_does_not_carry_the_classes_out_of_sight(user):
    thin = [[1, 0.999], [0.999, 1]]
    user.show(replace(given_scene(((0, 0), thin), ((1, 1), thin)), viewpoint=Viewpoint((-2, 12, -12, 2))))
    user.keys("Y")
    arrive(user)
    assert frame_of(user).shows(frame_of(user).to_pixels([(0, 0), (1, 1)])).all()


@pytest.mark.parametrize(
    ("scene", "reason"),
    [
        (random_scene(1, width=1), "one feature"),
        (random_scene(1, width=3), "two features"),
        (replace(slanted(), compare=True), "Side by side"),
        (replace(slanted(), landscape="joint"), "landscape"),
        (blank_scene(), "both features vary"),
        (point_scene([[0, 1], [1, 1]], [[3, 1], [5, 1]]), "both features vary"),
    ],
)
def test_where_it_cannot_apply_the_key_says_why(user, scene, reason):
    said = []
    user.window.editing.said.connect(said.append)
    user.show(scene)
    user.keys("Y")
    assert user.scene.whitened is None and reason in said[-1] and said[-1] == why_not_whitened(scene)
    user.show(replace(scene, whitened=0))
    assert user.window.stage.view.plots()[0].frame.sides is None


def test_steps_whiten_and_are_saved(tmp_path):
    scene = replace(slanted(), whitened=1, steps=(Step(whitened="off"), Step(whitened=0)))
    (path := tmp_path / "deck.gdeck").write_text(deck_text((scene,)), encoding="utf-8")
    (opened,) = read_deck(path)
    assert (opened.whitened, opened.steps) == (1, scene.steps)
    assert [at_step(scene, position).whitened for position in range(3)] == [1, None, 0]
    assert [step.whitened for step in edits.move_class(scene, 0, 1).steps] == ["off", 1]
    assert fault_of(replace(scene, whitened=2)) and fault_of(replace(scene, steps=(Step(whitened="on"),)))


def test_the_derivation_shows_the_matrix():
    matrix = r"\begin{pmatrix} 0.4 & 0.3 \\ -1.2 & 1.6 \end{pmatrix}"
    assert matrix in latex_document(with_whitening(slanted(), 0)) and matrix not in latex_document(slanted())


def test_a_gif_of_a_whitening_step_runs_from_the_features_to_the_whitened_plane():
    scene, spec = replace(slanted(), steps=(Step(whitened=0),)), Spec(300, 240, "px", dpi=72)
    assert gliding_steps(scene) == [1]
    images = [page_image(Glide(1).page(scene, spec, frame), spec) for frame in (0, 10, 20, FRAMES - 1)]
    assert all(one != other for one, other in combinations(images, 2))
    for position, image in enumerate(images[::3]):
        shown = at_step(scene, position)
        assert image == page_image(figure_page(shown, spec, conditions_of(shown, digits=2)), spec)


def test_the_command_line_whitens_a_picture_or_says_why_not(tmp_path, capsys):
    (path := tmp_path / "deck.gdeck").write_text(deck_text((slanted(),)), encoding="utf-8")
    command = ["export", str(path), "-o", str(tmp_path / "round.svg"), "--whiten"]
    assert main(command) == 0 and "whitens" in (tmp_path / "round.svg").read_text("utf-8")
    for other, reason in (("--compare", "Side by side"), ("--view=0,1,0,1", "ranges of the features")):
        assert main([*command, other]) == 2 and reason in capsys.readouterr().err


@pytest.mark.parametrize("zoom", [1e-6, 1, 1e9])
@pytest.mark.parametrize(("correlation", "unit", "origin"), [(1 - 1e-9, 1, 1e9), (-0.999, 1e-12, 0), (0, 1e12, 1e3)])
def test_needles_in_unlike_units_are_drawn_round_at_any_zoom(user, correlation, unit, origin, zoom):
    covariance = np.array([[1, correlation * unit], [correlation * unit, unit**2]])
    scene = given_scene(((origin, 0), covariance), ((origin + 1, unit), covariance))
    ranges = np.reshape(scene.viewpoint.view, (2, 2))
    halves = np.maximum(np.diff(ranges) / zoom, 1e-12 * np.abs(ranges).max(axis=1, keepdims=True))
    view = tuple((ranges.mean(axis=1, keepdims=True) + halves * (-1, 1)).ravel().tolist())
    user.show(replace(scene, layers=frozenset(LAYERS), probe=(origin, unit), viewpoint=Viewpoint(view, False)))
    user.keys("Y")
    user.canvas.warping.setCurrentTime(user.canvas.warping.duration() // 2)
    user.canvas.repaint()
    arrive(user)
    stretch = frame_of(user).stretch @ np.linalg.cholesky(covariance)
    assert np.linalg.cond(stretch) == pytest.approx(1, abs=1e-4)
