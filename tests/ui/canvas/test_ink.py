"""Ink and the spotlight, by mouse, touch and stylus."""

from dataclasses import replace

import numpy as np
import pytest
from PySide6.QtCore import QEvent, QPoint, QPointF, QSizeF, Qt
from PySide6.QtGui import QEventPoint, QInputDevice, QPointingDevice, QTabletEvent, QTouchEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from gdgui.model import ink
from gdgui.model.scene import Stroke
from gdgui.render.figure.layers import ink as ink_layer
from gdgui.render.figure.shapes import Outline
from gdgui.ui.canvas import contacts
from tests.pictures.picture import pixels_of
from tests.scenes import FIRST, random_scene, worked_example
from tests.ui.user import LEFT, PLAIN

WAY = [(0, 4), (3, 5), (6, 4)]
NONE = Qt.MouseButton.NoButton


@pytest.fixture
def pen(user):
    user.show(worked_example())
    user.window.editing.set(tool="pen")
    return user


@pytest.fixture
def said(window):
    messages = []
    window.editing.said.connect(messages.append)
    return messages


def colour_at(widget, pixel):
    return np.array(widget.grab().toImage().pixelColor(pixel).getRgb()[:3])


def assert_strokes(user, *ways):
    assert len(user.scene.ink) == len(ways)
    for stroke, way in zip(user.scene.ink, ways, strict=True):
        assert np.array(stroke.points) == pytest.approx(np.array(way), abs=0.03)


@pytest.fixture
def screen(qapp):
    """A new one for each test, since a device remembers where its fingers went."""
    return QTest.createTouchDevice(QInputDevice.DeviceType.TouchScreen)


def touch(user, screen, **fingers):
    """Each argument is (what a finger does, where)."""
    viewport = user.canvas.viewport()
    sequence = QTest.touchEvent(viewport, screen, False)
    for number, (action, point) in ((ord(name), each) for name, each in fingers.items()):
        getattr(sequence, action)(number, user.pixel(point), viewport)
    sequence.commit()
    user.settle()


def stylus(user, kind, point, end=QPointingDevice.PointerType.Pen):
    device = QPointingDevice("pen", 7, QInputDevice.DeviceType.Stylus, end, QInputDevice.Capability.Position, 1, 3)
    at, button = QPointF(user.pixel(point)), NONE if kind == "Move" else LEFT
    held = NONE if kind == "Release" else LEFT
    event = QTabletEvent(QEvent.Type[f"Tablet{kind}"], device, at, at, 0.5, 0, 0, 0, 0, 0, PLAIN, button, held)
    QApplication.sendEvent(user.canvas.viewport(), event)
    user.settle()
    return event.isAccepted()


def stylus_stroke(user, way, **end):
    for kind, point in zip(["Press", *["Move"] * (len(way) - 2), "Release"], way, strict=True):
        assert stylus(user, kind, point, **end)


def test_a_stroke_is_one_step_and_leaves_the_problem_alone(pen):
    before = pen.scene
    pen.drag(*WAY)
    pen.drag(FIRST[0], (2, 9))  # from a point, which stays
    assert_strokes(pen, WAY, [FIRST[0], (2, 9)])
    assert pen.scene.problem is before.problem and "ink" in pen.scene.layers
    pen.click(FIRST[1], button=Qt.MouseButton.RightButton)
    pen.keys("Ctrl+Z", "Ctrl+Z")
    assert pen.scene == before


def test_moves_that_arrive_together_all_shape_the_stroke(pen):
    pen.press(WAY[0])
    for point in WAY[1:]:
        QTest.mouseMove(pen.canvas.viewport(), pen.pixel(point))
    pen.release(WAY[-1])
    assert_strokes(pen, WAY)


@pytest.mark.parametrize("tool", ["pen", "highlighter"])
def test_repainting_only_the_tip_of_a_stroke_leaves_the_whole_picture_right(pen, tool):
    def on_screen():
        return pen.window.screen().grabWindow(pen.window.winId()).toImage()

    pen.window.editing.set(tool=tool)
    pen.press(WAY[0])
    before = on_screen()
    for point in (*WAY[1:], (2, 0), (6, -3), (0, -1)):
        pen.move(point)
    in_parts = on_screen()
    pen.canvas.redraw()
    pen.settle()
    assert np.abs(pixels_of(in_parts).astype(int) - pixels_of(on_screen())).max() < 40 and in_parts != before
    pen.release((0, -1))


def test_ink_keeps_to_the_data_through_a_zoom_and_a_click_leaves_a_dot(pen):
    pen.drag((-3, 2), (-1, 2))
    pen.click((-2, 0))
    pen.canvas.zoom(1.3)
    for point in ((-2, 2), (-2, 0)):
        near = (pen.pixel(point) - QPoint(left, up) for left in (0, 1) for up in (0, 1))
        red, green, _ = min((colour_at(pen.canvas, at) for at in near), key=lambda colour: colour[1])
        assert red > 200 and green < 130


@pytest.mark.parametrize("dimension", [1, 2])
def test_side_by_side_each_pane_shows_the_stroke(pen, dimension):
    pen.show(replace(random_scene(1, 2, width=dimension), compare=True, layers=frozenset()))
    middle = pen.canvas.plots()[1].frame.box.center().toPoint()
    pen.window.editing.set(tool="highlighter")
    pen.drag(middle - QPoint(20, 0), middle + QPoint(20, 0))
    for plot in pen.canvas.plots():
        at = plot.frame.to_pixels(np.mean(pen.scene.ink[0].points, axis=0))
        red, _, blue = colour_at(pen.canvas, QPointF(*at).toPoint())
        assert red > 240 and 120 < blue < 200  # yellow, and the paper shows through


def test_the_eraser_takes_the_strokes_that_it_crosses_and_no_points(pen, said):
    pen.window.editing.set(tool="ink_eraser")
    pen.click((0, 0))
    assert said == ["There is no ink to erase."]
    lines = [((-4.0, y), (8.0, y)) for y in (7.0, 5.0, -3.0)]
    pen.show(ink.with_strokes(pen.scene, tuple(Stroke("pen", "#000000", line) for line in lines)))
    pen.drag((3, 9), (3, 3))
    assert_strokes(pen, lines[2])
    assert pen.points(0) == FIRST
    pen.keys("Ctrl+Z")
    assert_strokes(pen, *lines)


def test_a_finger_draws_and_a_second_one_does_not(pen, screen):
    touch(pen, screen, a=("press", WAY[0]))
    touch(pen, screen, a=("move", WAY[1]), b=("press", (0, -3)))
    touch(pen, screen, a=("release", WAY[2]), b=("move", (2, -3)))
    touch(pen, screen, b=("move", (4, -3)))
    touch(pen, screen, b=("release", (4, -3)))
    assert_strokes(pen, WAY)
    pen.keys("Ctrl+Z")
    assert_strokes(pen)


def test_a_stroke_is_kept_when_its_fingers_release_is_lost(pen, screen):
    touch(pen, screen, a=("press", WAY[0]))
    touch(pen, screen, a=("move", WAY[1]))
    QApplication.sendEvent(pen.canvas.viewport(), QTouchEvent(QEvent.Type.TouchEnd, screen))
    assert not pen.window.document.in_gesture
    assert_strokes(pen, WAY[:2])
    touch(pen, screen, a=("release", WAY[1]))


def test_with_another_tool_a_finger_is_the_mouse(pen, screen):
    pen.window.editing.set(tool="point")
    touch(pen, screen, a=("press", (0, 3)))
    touch(pen, screen, a=("release", (0, 3)))
    assert pen.points(0) == [*FIRST, [0, 3]] and not pen.scene.ink


def test_a_palm_does_not_draw_even_if_it_lands_small(pen, screen, monkeypatch):
    touch(pen, screen, a=("press", (0, -3)))
    with monkeypatch.context() as patch:  # QTest's touches have no size
        patch.setattr(QEventPoint, "ellipseDiameters", lambda self: QSizeF(120, 90))
        touch(pen, screen, a=("move", (1, -3)))
        touch(pen, screen, a=("move", (2, -3)), b=("press", (4, -3)))
    assert_strokes(pen)
    touch(pen, screen, c=("press", WAY[0]), a=("move", (3, -3)), b=("move", (5, -3)))
    touch(pen, screen, c=("release", WAY[1]), a=("release", (3, -3)), b=("release", (5, -3)))
    assert_strokes(pen, WAY[:2])


def test_a_stylus_draws_and_the_hand_that_holds_it_does_not(pen, screen, monkeypatch):
    monkeypatch.setattr(contacts, "STYLUS_NEAR", 1e3)
    touch(pen, screen, a=("press", (0, -3)))
    touch(pen, screen, a=("move", (1, -3)))
    stylus_stroke(pen, WAY)
    touch(pen, screen, a=("release", (2, -3)))
    touch(pen, screen, a=("press", (0, -3)))
    touch(pen, screen, a=("release", (2, -3)))
    assert_strokes(pen, WAY)
    pen.keys("Ctrl+Z")
    assert pen.window.document.history.undo_name is None


@pytest.mark.parametrize("tool", ["pen", "point"])
def test_the_other_end_of_a_stylus_erases_ink_whatever_the_tool(pen, tool):
    stylus_stroke(pen, WAY)
    pen.window.editing.set(tool=tool)
    stylus_stroke(pen, [(3, 8), (3, 6), (3, 3)], end=QPointingDevice.PointerType.Eraser)
    assert_strokes(pen)
    assert pen.window.editing.tool == tool and pen.points(0) == FIRST


VIEWS = {
    "flat": worked_example,
    "space": lambda: random_scene(0, 2, width=3),
    "landscape": lambda: replace(worked_example(), landscape="joint"),
}


@pytest.mark.parametrize("name", VIEWS)
def test_the_spotlight_dims_all_but_the_pointer_s_place_in_every_view(user, name):
    user.show(scene := VIEWS[name]())
    view, here, there = user.window.stage.view, QPoint(200, 200), QPoint(330, 450)
    plain = [colour_at(view, at) for at in (here, there)]
    user.window.editing.set(tool="spotlight")
    for lit, at in enumerate((here, there)):
        QTest.mouseClick(view.viewport(), LEFT, pos=at)
        assert colour_at(view, at) == pytest.approx(plain[lit], abs=8)
        assert (colour_at(view, (there, here)[lit]) < 0.6 * plain[1 - lit]).all()
    user.window.editing.set(tool="select")
    assert colour_at(view, here) == pytest.approx(plain[0], abs=8) and user.scene == scene


@pytest.mark.parametrize("name", ["space", "landscape"])
def test_where_the_picture_turns_the_pen_says_why_it_does_not_draw(user, said, name):
    user.show(VIEWS[name]())
    user.window.editing.set(tool="pen")
    view = user.window.stage.view
    QTest.mouseClick(view.viewport(), LEFT, pos=view.rect().center() + QPoint(0, 80))
    assert not user.scene.ink and "only while presenting" in said[-1]


def scribbles(count):
    generator = np.random.default_rng(0)
    ways = generator.uniform((-2, -5), (8, 9), (count, 1, 2)) + generator.normal(0, 0.3, (count, 6, 2)).cumsum(axis=1)
    kinds = ["pen", "highlighter"] * (count // 2)
    pairs = zip(kinds, ways.tolist(), strict=True)
    return tuple(Stroke(kind, ink.COLOURS[kind], tuple(map(tuple, way))) for kind, way in pairs)


def test_one_more_stroke_paints_none_of_the_many_before_it(pen, monkeypatch):
    pen.show(ink.with_strokes(worked_example(), scribbles(200)))
    painted, paint = [], Outline.paint
    monkeypatch.setattr(Outline, "paint", lambda outline, painter: painted.append(paint(outline, painter)))
    pen.drag(*WAY)
    assert len(pen.scene.ink) == 201 and 0 < len(painted) < 40


def test_many_strokes_look_as_if_each_were_painted_anew(pen, monkeypatch):
    pen.show(ink.with_strokes(worked_example(), scribbles(200)))
    pen.drag(*WAY)
    pen.window.editing.set(tool="ink_eraser")
    pen.drag((0, 0), (6, 1))
    pen.drag((0, -3), (6, -3))
    pen.keys("Ctrl+Z")
    scene, kept = pen.scene, pixels_of(pen.canvas.grab().toImage()).astype(int)
    assert len(scene.ink) < 200
    monkeypatch.setattr(ink_layer, "_MOST_WITHOUT_IMAGE", 1000)
    pen.show(ink.without_ink(scene))
    pen.show(scene)
    assert np.abs(pixels_of(pen.canvas.grab().toImage()) - kept).max() <= 8


def test_esc_abandons_a_stroke_and_another_command_keeps_it(pen):
    for key, kept in (("Esc", []), ("U", [WAY[:2]])):
        pen.press(WAY[0])
        pen.move(WAY[1])
        pen.keys(key)
        pen.move(WAY[2])
        pen.release(WAY[2])
        assert_strokes(pen, *kept)
