"""The landscape in the window and in files."""

from dataclasses import replace

import numpy as np
import pytest
from PySide6.QtCore import QPoint, QRectF, Qt
from PySide6.QtGui import QColor
from PySide6.QtTest import QTest

from gdengine.problem.sampling import with_hold_out
from gdgui.explain.slide_steps import concluded
from gdgui.model import edits
from gdgui.model.layers import LAYERS
from gdgui.model.scene import blank_scene
from gdgui.render.figure.figure import Figure
from gdgui.render.style import DARK, Style
from scripts.lecture import LECTURE
from tests.scenes import given_scene, point_scene, random_scene, worked_example
from tests.ui.canvas.test_space_view import painted, pixels, svg

LEFT, UNIT = Qt.MouseButton.LeftButton, np.eye(2)
TWO = replace(given_scene(((0, 0), UNIT), ((4, 0), UNIT)), landscape="joint")
ODD = {
    "blank": blank_scene(),
    "one class": given_scene(((0, 0), UNIT)),
    "twins": given_scene(((0, 0), UNIT), ((0, 0), UNIT)),
    "single points": point_scene([[0, 0]], [[1, 1]]),
    "a constant feature": point_scene([[0, 1], [1, 1], [2, 1]], [[4, 1], [5, 1], [7, 1]]),
    "needle": given_scene(((0, 0), 1e-12 * UNIT), ((1, 1), [[1, 0.999999], [0.999999, 1]])),
    "far": given_scene(((1e9, 1e9), UNIT), ((1e9 + 3, 1e9), 2 * UNIT)),
    "tiny": given_scene(((0, 0), 1e-60 * UNIT), ((3e-30, 0), 2e-60 * UNIT)),
    "reject": random_scene(3, 3, reject=0.2),
    "compared": replace(worked_example(), compare=True),
}


@pytest.fixture
def view(user):
    user.show(TWO)
    return user.window.stage.view


def on_floor(view, *point):
    return QPoint(*np.round(view.plots()[0].to_pixels(np.array(point, dtype=float))).astype(int).tolist())


def drag(user, view, start, end):
    QTest.mousePress(view.viewport(), LEFT, pos=start)
    QTest.mouseMove(view.viewport(), end)
    QTest.mouseRelease(view.viewport(), LEFT, pos=end)
    user.settle()


def hue_over(view, *point):
    x, y = view.plots()[0].pixels_over(np.array([point], dtype=float))[0].tolist()
    return view.grab().toImage().pixelColor(round(x), round(y)).hue()


def test_the_key_tilts_up_from_the_flat_picture_and_back(user):
    user.show(worked_example())
    stage, corners = user.window.stage, np.array([[1.0, -3], [5, 7]])
    flat, places = pixels(stage.grab().toImage()), stage.canvas.plots()[0].to_pixels(corners)
    user.keys("Shift+L")
    view = stage.view
    view.tilting.setCurrentTime(0)
    assert view is stage.landscape is stage.currentWidget() and view.is_tilting
    assert np.abs(pixels(stage.grab().toImage()) - flat).mean() < 0.1
    assert view.plots()[0].to_pixels(corners) == pytest.approx(places, abs=1e-6)
    view.tilting.setCurrentTime(view.tilting.duration() - 1)
    nearly = view.plots()[0].pixels_over(corners)
    view.tilting.setCurrentTime(view.tilting.duration())
    assert not view.is_tilting and view.plots()[0].pixels_over(corners) == pytest.approx(nearly, abs=0.1)
    user.keys("Shift+L")
    assert user.scene.landscape is None and stage.currentWidget() is view
    view.tilting.setCurrentTime(0)
    assert stage.currentWidget() is stage.canvas


def test_a_tilt_turns_back_where_it_is_and_another_scene_ends_it(user):
    user.show(worked_example())
    user.keys("Shift+L")
    stage = user.window.stage
    stage.landscape.tilting.setCurrentTime(300)
    user.window.document.undo()
    assert stage.landscape.is_tilting and stage.landscape.tilting.currentTime() == 300
    user.show(random_scene(1, width=1))
    assert stage.currentWidget() is stage.canvas and not stage.landscape.is_tilting


def test_hills_have_the_colour_of_the_decision_and_follow_the_prior(user, view):
    first, second = (QColor(look.colour).hue() for look in TWO.looks)
    assert hue_over(view, 1.7, -2.3) == pytest.approx(first, abs=12)
    assert hue_over(view, 2.3, -2.3) == pytest.approx(second, abs=12)
    user.window.editing.edit("Prior", lambda scene: edits.with_prior(scene, 0, 0.9))  # the boundary moves to 2.55
    assert hue_over(view, 2.3, -2.3) == pytest.approx(first, abs=12)


def test_a_new_prior_rebuilds_the_heights_and_leaves_the_floors_contours(user, view):
    def shapes():
        view.grab()
        return {kind.__name__: item.shapes for kind, item in view.figure.landscape_panes[0].layers.items.items()}

    before = shapes()
    user.window.editing.edit("Prior", lambda scene: edits.with_prior(scene, 0, 0.55))
    after = shapes()
    assert after["Contours"] is before["Contours"]
    assert {name for name in before if after[name] is not before[name]} >= {"Walls", "Stems", "Hills"}


def test_the_name_of_a_low_summit_keeps_off_the_outlines(user):
    user.show(concluded(LECTURE["case 3 as hills"]))
    view = user.window.stage.view
    view.grab()
    plot, placed = view.plots()[0], view.figure.landscape_panes[0].layers.placed
    names = [each.box for each in placed if each.key.startswith("summit")]
    outlines = np.concatenate(plot.drapery.edges.visible_parts()).tolist()
    assert len(names) == 2 and not any(name.contains(x, y) for name in names for x, y in outlines)


def test_a_drag_on_the_hills_turns_them_but_not_under_the_floor(user, view):
    start = QPoint(view.width() // 2, view.height() // 3)
    drag(user, view, start, start + QPoint(50, -150))
    assert user.scene.viewpoint.camera == (-75, 4, 1) and not user.window.document.modified


def test_a_mean_is_dragged_on_the_floor_in_one_undo_step(user, view):
    drag(user, view, on_floor(view, 4, 0), on_floor(view, 5, -1))
    assert user.scene.analysis.classifier.means.tolist() == [[0, 0], [5, -1]]
    assert user.scene.viewpoint == TWO.viewpoint
    user.window.document.undo()
    assert user.scene == TWO


def test_a_mean_that_the_hills_hide_cannot_be_taken(user, view):
    user.window.document.look_from(replace(TWO.viewpoint, camera=(-90, 80, 1)))
    drag(user, view, on_floor(view, 4, 0), on_floor(view, 5, 0))
    assert user.scene == TWO and user.scene.viewpoint.camera[0] < -90


def test_a_click_on_the_floor_is_the_tools_and_one_beside_it_is_not(user, view):
    user.window.editing.set(tool="probe")
    QTest.mouseClick(view.viewport(), LEFT, pos=QPoint(5, view.height() - 5))
    assert user.scene.probe is None
    QTest.mouseClick(view.viewport(), LEFT, pos=on_floor(view, 3, -2))
    assert user.scene.probe == pytest.approx((3, -2), abs=0.05)


@pytest.mark.parametrize("quantity", ["joint", "posterior", "log"])
@pytest.mark.parametrize("name", ODD)
def test_odd_scenes_export_as_compact_vectors(prepared_app, name, quantity):
    text = svg(replace(ODD[name], landscape=quantity))
    assert "<image" not in text and "nan" not in text and len(text) < 600_000
    assert {"joint": "p(x", "posterior": "|x)", "log": "(x)"}[quantity] in text


@pytest.mark.parametrize("layer", sorted(set(LAYERS) - {"truth", "ghosts", "ink"}))
def test_each_layer_changes_the_picture(prepared_app, layer):
    scene = random_scene(2, 3, count=12, case=2)
    scene = replace(scene, problem=with_hold_out(scene.problem, 0.2), probe=(3.0, -2.0), landscape="joint")
    others = frozenset({"grid", "probe"}) - {layer}
    style = Style(draft=True, export=layer == "mixture")  # Only an export waits for a slow fit.
    with_it, without = (painted(replace(scene, layers=layers), style) for layers in (others | {layer}, others))
    assert (with_it != without).any()


def test_contours_end_at_the_floors_edge(view, user):
    near = replace(TWO, layers=frozenset({"contours"}), viewpoint=replace(TWO.viewpoint, view=(-1.5, 5.5, -2.5, 2.5)))
    pictures = []
    for layers in (near.layers, frozenset()):
        user.show(replace(near, layers=layers))
        pictures.append(view.grab().toImage())
    angles = np.linspace(0, 2 * np.pi, 40)
    circle = 3 * np.column_stack([np.cos(angles), np.sin(angles)])
    spots = [on_floor(view, x, y) for x, y in circle]
    is_drawn = np.array([pictures[0].pixel(spot) != pictures[1].pixel(spot) for spot in spots])
    assert is_drawn.any() and not is_drawn[circle[:, 0] < -1.7].any()


def test_the_axes_stay_without_the_grid(prepared_app):
    assert "p(x" in svg(replace(TWO, layers=frozenset()))


def test_a_grey_figure_has_no_colour_and_a_dark_one_dark_lowlands(prepared_app):
    grey = painted(TWO, Style(export=True, grey=True))
    assert np.ptp(grey[grey[..., 3] == 255][:, :3], axis=1).max() < 30  # the ink is slightly blue
    dark = Style(DARK, export=True)
    plot = Figure().arrange(QRectF(0, 0, 500, 500), TWO, dark)[0]
    x, y = plot.pixels_over(np.array([[-2.3, -2.3]]))[0].round().astype(int)
    assert painted(TWO, dark)[y, x, :3].max() < 100 < painted(TWO, Style(export=True))[y, x, :3].min()
