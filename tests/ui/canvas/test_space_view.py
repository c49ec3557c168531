"""Scenes of three features: turning them, and what both renderers draw."""

import json
import os
import subprocess
import sys
from dataclasses import replace
from pathlib import Path

import numpy as np
import pytest
from PySide6.QtCore import QBuffer, QPoint, QPointF, QRectF, Qt
from PySide6.QtGui import QImage, QKeyEvent, QPainter
from PySide6.QtSvg import QSvgGenerator
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from gdengine.problem.sampling import with_hold_out
from gdgui.model import edits
from gdgui.model.layers import LAYERS
from gdgui.model.rivals import RIVALS
from gdgui.model.scene import blank_scene
from gdgui.render import drawing
from gdgui.render.figure.rendering import render_figure
from gdgui.render.style import Style
from tests.scenes import given_scene, point_scene, random_scene, worked_example
from tests.space_scenes import SHAPES, shape_scene

LEFT = Qt.MouseButton.LeftButton
EXPORT = Style(export=True)


def pixels(image):
    image = image.convertToFormat(QImage.Format.Format_RGBA8888)
    return np.array(image.constBits()).reshape(image.height(), image.width(), 4).astype(int)


def painted(scene, style=EXPORT):
    image = QImage(500, 500, QImage.Format.Format_ARGB32_Premultiplied)
    image.fill(0)
    with QPainter(image) as painter:
        render_figure(painter, QRectF(image.rect()), scene, replace(style, transparent=True))
    return pixels(image)


def svg(scene):
    buffer, generator = QBuffer(), QSvgGenerator()
    generator.setOutputDevice(buffer)
    with QPainter(generator) as painter:
        render_figure(painter, QRectF(0, 0, 700, 600), scene, EXPORT)
    return buffer.data().data().decode()


@pytest.fixture
def view(user):
    user.show(shape_scene("hyperboloid of one sheet"))
    return user.window.stage.space


def test_a_drag_turns_the_picture_and_is_no_edit(user, view):
    before = pixels(view.grab().toImage())
    QTest.mousePress(view.viewport(), LEFT, pos=QPoint(200, 200))
    QTest.mouseMove(view.viewport(), QPoint(250, 225))
    QTest.mouseRelease(view.viewport(), LEFT, pos=QPoint(250, 225))
    QTest.mouseMove(view.viewport(), QPoint(300, 300))
    assert user.scene.viewpoint.camera == pytest.approx((-75, 32, 1))
    assert (pixels(view.grab().toImage()) != before).any(axis=2).mean() > 0.1
    assert not user.window.document.modified


def test_arrows_turn_the_wheel_zooms_and_other_keys_pass(user, view):
    user.window.stage.setFocus()
    user.keys("Left", *["Down"] * 20)
    QTest.wheelEvent(user.window.windowHandle(), QPointF(view.mapTo(user.window, QPoint(99, 99))), QPoint(0, 120))
    assert user.scene.viewpoint.camera == pytest.approx((-50, 90, 1.2))
    event = QKeyEvent(QKeyEvent.Type.KeyPress, Qt.Key.Key_PageDown, Qt.KeyboardModifier.NoModifier)
    view.keyPressEvent(event)
    assert not event.isAccepted()


def test_a_prior_moves_the_surface_on_screen(user, view):
    before = pixels(view.grab().toImage())
    user.window.editing.edit("", lambda scene: edits.with_prior(scene, 0, 0.1))
    QApplication.processEvents()
    assert (pixels(view.grab().toImage()) != before).any(axis=2).mean() > 0.05


@pytest.mark.parametrize("name", SHAPES)
def test_each_shape_exports_as_vectors_with_its_name(name):
    text = svg(shape_scene(name))
    assert f">{name}<" in text and "<image" not in text and "nan" not in text
    assert len(text) < 600_000


def test_a_sphere_is_filled_without_seams():
    scene = given_scene(((0, 0, 0), np.eye(3)), ((0, 0, 0), 1.5 * np.eye(3)))
    scene = replace(scene, layers=frozenset({"boundaries"}))
    opacity = painted(scene)[..., 3]
    rows, columns = np.nonzero(opacity[100:] > 200)  # its silhouette, under the heading
    y, x = round(rows.mean()) + 100, round(columns.mean())
    assert opacity[y - 30 : y + 30, x - 30 : x + 30].min() > 40


# On three features ink lies on the slide and not in the figure, so the presenter's tests cover it.
UNDRAWN = {"ink", *(rival.name for rival in RIVALS if 3 not in rival.dimensions)}


@pytest.mark.parametrize("layer", sorted({name for name, layer in LAYERS.items() if 3 in layer.dimensions} - UNDRAWN))
def test_each_layer_shows(layer):
    scene = given_scene(((0, 0, 0), np.eye(3)), ((1, 1, 0), np.diag([1, 3, 1])), case=2)
    scene = edits.with_probe(edits.draw_samples(scene, 30, 0), (1, 2, 1))
    scene = replace(scene, problem=with_hold_out(scene.problem, 0.2))
    stand_in = {"undecided"} - {layer}  # it would hide what the probe adds
    everything = replace(edits.with_problem(scene, source="points", case=2), layers=frozenset(LAYERS) - stand_in)
    assert (painted(everything) != painted(edits.with_layer(everything, layer, False))).any()


def test_grey_has_no_colour():
    scene = replace(random_scene(1, 3, width=3, case=2), layers=frozenset(LAYERS) - {"legend"})
    picture = painted(scene, replace(EXPORT, grey=True))
    assert np.ptp(picture[picture[..., 3] > 100][:, :3], axis=1).max() < 32  # the ink is slightly blue


@pytest.mark.parametrize("style", [Style(), EXPORT])
def test_thousands_of_points_lie_where_a_few_would_and_near_ones_hide_far_ones(style):
    def picture(count):
        apart = 1e-12 * np.arange(count)[:, None]  # points that coincide would be a pile
        scene = point_scene(*(apart + place for place in np.array([(1, 0, 0), (-1, 0, 0), (0, 1.5, 1.5)])))
        viewpoint = replace(scene.viewpoint, camera=(0, 0, 1))
        return painted(replace(scene, layers=frozenset({"points"}), viewpoint=viewpoint), style)

    few, many = picture(1), picture(2000)
    dots = many[many[..., 3] > 200]
    assert (few[many[..., 3] > 200][:, 3] > 0).all()
    assert len(dots) > 5 and dots[:, 0].max() < 30  # blue and green, but no orange


def test_an_empty_scene_says_where_points_come_from():
    empty = replace(edits.with_dimension(blank_scene(), 3), layers=frozenset())
    assert painted(empty, Style()).any() and not painted(empty).any()


@pytest.mark.parametrize(
    "scene",
    [
        edits.with_dimension(worked_example(), 3),
        point_scene([[1e9, 1e9, 1e9]]),
        point_scene([[0, 0, 0]], [[0, 0, 0]], reject=0.1),
        random_scene(0, 20, 8, width=3),
    ],
)
@pytest.mark.parametrize("camera", [(0, 90, 8), (90, 0, 0.2)])
def test_awkward_scenes_draw_from_awkward_angles(scene, camera):
    scene = replace(scene, layers=frozenset(LAYERS), viewpoint=replace(scene.viewpoint, camera=camera))
    assert painted(scene, Style(draft=True))[..., 3].mean() > 1


ON_A_DISPLAY = """
import json
from dataclasses import replace
import numpy as np
from PySide6.QtGui import QSurface
from PySide6.QtTest import QTest
from gdgui.cli.startup import create_application
from gdgui.render.figure.landscape import hills
from gdgui.render.figure.space import opengl, surfaces
from gdgui.ui.window import Window
from tests.scenes import worked_example
from tests.space_scenes import shape_scene

app, window = create_application(), Window()
window.show()
QTest.qWaitForWindowExposed(window)
native = window.winId()
window.document.reset((shape_scene("hyperboloid of one sheet"),))
view = window.stage.space
renderer, calls = opengl.renderer(), []
render = renderer.render
renderer.render = lambda *arguments: calls.append(1) or render(*arguments)

def picture():
    image = view.grab().toImage()
    return np.array(image.constBits()).astype(int)

with_opengl = picture()
view.opengl = False
vectors = picture()
view.figure.clear()
surfaces.opacities = lambda plot, surface: np.zeros(len(surface.normals))
unfilled = picture()
raster = window.winId() == native and window.windowHandle().surfaceType() == QSurface.SurfaceType.RasterSurface
found = [len(calls), raster, *(np.abs(with_opengl - each).mean() for each in (vectors, unfilled))]

window.document.reset((replace(worked_example(), landscape="joint"),))
view, calls = window.stage.landscape, []
with_opengl = picture()
view.opengl = False
vectors = picture()
view.figure.clear()
hills.light_and_shade = lambda plot: []
print(json.dumps([found, [len(calls), raster, *(np.abs(with_opengl - each).mean() for each in (vectors, picture()))]]))
"""


def test_opengl_draws_what_the_vectors_do_and_leaves_the_window_as_it_was(xvfb):
    environment = {**os.environ, "DISPLAY": xvfb, "QT_QPA_PLATFORM": "xcb"}
    command, root = [sys.executable, "-c", ON_A_DISPLAY], Path(__file__).parents[3]
    done = subprocess.run(command, env=environment, cwd=root, capture_output=True, text=True, timeout=90)
    assert done.returncode == 0, done.stderr
    for calls, raster, from_vectors, from_unfilled in json.loads(done.stdout):  # three features, then a landscape
        assert calls and raster
        assert from_vectors < from_unfilled / 8


@pytest.mark.parametrize(
    "scene", [shape_scene("hyperboloid of one sheet"), replace(random_scene(2, 3), landscape="joint")]
)
def test_nothing_that_is_kept_while_the_view_turns_goes_stale(user, scene):
    user.show(scene)
    view, document = user.window.stage.view, user.window.document
    for change in ({"camera": (20.0, 35.0, 1.2)}, {"equal_scales": not scene.viewpoint.equal_scales}):
        view.grab()
        document.look_from(replace(document.scene.viewpoint, **change))
        following = view.grab().toImage()
        view.figure.clear()
        assert following == view.grab().toImage()


def test_the_panels_hear_of_edits_but_not_of_turning(user):
    user.show(shape_scene("hyperboloid of one sheet"))
    editing, heard = user.window.editing, []
    editing.revised.connect(lambda: heard.append(editing.scene.viewpoint.camera))
    editing.document.look_from(replace(editing.scene.viewpoint, camera=(20.0, 35.0, 1.0)))
    assert not heard
    editing.edit("Change the Case", lambda scene: edits.with_problem(scene, case=1))
    assert heard == [(20.0, 35.0, 1.0)]


def test_lines_from_the_probe_carry_their_distances(user, monkeypatch):
    scene = given_scene(([0, 0, 0], np.eye(3)), ([6, 0, 0], np.eye(3)))
    written, draw = [], drawing.draw_text
    monkeypatch.setattr(drawing, "draw_text", lambda *parts, **more: (written.append(parts[3]), draw(*parts, **more)))
    user.show(replace(scene, probe=(0.0, 2.5, 0.0), layers=frozenset({"probe", "distances"})))
    user.window.stage.grab()
    assert {"2.5", "6.5"} <= set(written)
