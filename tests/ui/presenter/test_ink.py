"""Ink and the toolbar that offers it."""

from dataclasses import replace

import numpy as np
import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QColor, QImage
from PySide6.QtTest import QTest

from gdengine.core.projection import Columns
from gdengine.problem.fisher import FisherAxes
from gdgui.export import pages
from gdgui.export.kinds import Slides
from gdgui.export.spec import SLIDE
from gdgui.io.decks.deck import deck_text, read_deck, write_deck
from gdgui.io.decks.reading import deck_of
from gdgui.model import edits
from gdgui.model.ink import COLOURS
from gdgui.model.scene import Step
from tests.scenes import FIRST, worked_example
from tests.ui.presenter.lecturer import Lecturer
from tests.ui.user import LEFT

STROKE = (0, 0), (3, 2), (6, 5)


def write(user, *scenes):
    lecturer = Lecturer(user, *scenes)
    lecturer.keys("I")
    lecturer.write(*STROKE)
    return lecturer


def inks(user):
    return [len(scene.ink) for scene in user.window.document.deck]


def test_ink_is_written_erased_cleared_and_undone_by_keys(user):
    lecturer = write(user, worked_example())
    lecturer.keys("U")
    lecturer.write((0, 8), (6, 8))
    assert [stroke.kind for stroke in lecturer.scene.ink] == ["pen", "highlighter"]
    assert (
        lecturer.scene.ink[0].points[-1] == pytest.approx(STROKE[-1], abs=0.1)
        and not lecturer.presentation.is_model_changed
    )
    lecturer.keys("Shift+E")
    lecturer.write((3, 9), (3, 8), (3, 7))
    for key, count in (("O", 1), ("Shift+Del", 0), ("Ctrl+Z", 1), ("Ctrl+Z", 2)):
        lecturer.keys(key)
        assert len(lecturer.scene.ink) == count
    lecturer.keys("Esc")
    assert lecturer.window.isVisible() and lecturer.window.editing.tool == "probe"


def test_ink_stays_on_its_slide_and_is_saved(user, tmp_path):
    lecturer = write(user, worked_example(), worked_example(case=1))
    lecturer.keys("Right")
    assert not lecturer.scene.ink
    lecturer.keys("Left")
    (stroke,) = lecturer.scene.ink
    write_deck(tmp_path / "inked.gdeck", user.window.document.deck)
    saved = read_deck(tmp_path / "inked.gdeck")[0]
    assert saved.ink == (stroke,) and "ink" in saved.layers


def test_reset_leaves_the_ink_until_it_is_all_that_is_left(user):
    lecturer = write(user, scene := worked_example())
    lecturer.keys("P")
    lecturer.click((7, -3))
    lecturer.keys("Shift+R")
    assert inks(user) == [1] and user.points(0) == FIRST and "ink stays" in lecturer.window.message.text()
    lecturer.keys("Shift+R")
    assert user.scene == scene and not user.window.document.changed_while_presenting


@pytest.mark.parametrize("shown", [Columns((1, 0)), Columns((1,)), FisherAxes((0, 1), 1)])
def test_ink_returns_with_the_features_that_a_step_shows(user, shown):
    lecturer = write(user, replace(worked_example(), steps=(Step(projection=shown),)))
    first = lecturer.scene.ink
    lecturer.step()
    assert not lecturer.scene.ink
    lecturer.write(QPoint(300, 200), QPoint(400, 300))
    second = lecturer.scene.ink
    lecturer.keys("Left")
    assert lecturer.scene.ink == first != second and lecturer.scene.problem.projection == Columns((0, 1))
    lecturer.step()
    assert lecturer.scene.ink == second and len(second) == 1


def red_spots(image):
    """Where the pen's ink is, as rows of x and y."""
    image = image.convertToFormat(QImage.Format.Format_RGB32)
    pixels = np.frombuffer(image.constBits(), np.uint32).reshape(image.height(), -1)
    return np.argwhere(pixels == QColor(COLOURS["pen"]).rgb())[:, ::-1]


def assert_line(image, start, end):
    spots = red_spots(image)
    assert [*spots.min(axis=0), *spots.max(axis=0)] == pytest.approx([*start, *end], abs=4)


SLIDES = {
    "title": (replace(worked_example(), title="Title"), (600, 15), (800, 35)),
    "from the data to the margin": (replace(worked_example(), caption="Words"), (500, 400), (700, 750)),
    "text": (replace(worked_example(), text="Summary"), (300, 300), (600, 400)),
    "three features": (edits.with_dimension(worked_example(), 3), (300, 300), (600, 400)),
    "landscape": (replace(worked_example(), landscape="joint"), (300, 300), (600, 400)),
}


@pytest.mark.parametrize("name", SLIDES)
def test_ink_lies_anywhere_is_saved_and_is_exported_where_it_was_written(user, name):
    scene, start, end = SLIDES[name]
    lecturer = Lecturer(user, scene)
    lecturer.keys("I")
    lecturer.write(QPoint(*start), QPoint(*end))
    assert_line(lecturer.window.grab().toImage(), start, end)
    (saved,) = deck_of(deck_text(user.window.document.deck))
    assert saved.viewpoint.camera == scene.viewpoint.camera
    for page in (pages.slide_page(saved, SLIDE), pages.step_page(saved, 0, SLIDE)):
        image = pages.page_image(page, SLIDE).scaledToHeight(768)
        margin = (image.width() - 1024) / 2  # the page is wider than the projector
        assert_line(image, *((x + margin, y) for x, y in (start, end)))
    lecturer.keys("Shift+E")
    lecturer.write(QPoint(start[0], end[1]), QPoint(end[0], start[1]))
    assert user.scene.slide_ink is None and not len(red_spots(lecturer.window.grab().toImage()))


def test_an_inked_slide_keeps_its_shape_on_another_screen(user):
    lecturer = Lecturer(user, replace(worked_example(), title="Title", formula="g(x)"))
    lecturer.keys("I")
    lecturer.write(QPoint(600, 10), QPoint(800, 30))
    figure = lecturer.window.slide.figure
    lecturer.window.resize(1920, 1152)  # half as high again
    lecturer.settle()
    assert_line(lecturer.window.grab().toImage(), (192 + 900, 15), (192 + 1200, 45))
    assert lecturer.window.slide.figure.getCoords() == pytest.approx(
        np.add(np.multiply(figure.getCoords(), 1.5), (192, 0, 192, 0)), abs=4
    )


def test_ink_on_a_landscape_keeps_its_camera_and_is_away_while_the_picture_is_flat(user):
    lecturer = Lecturer(user, replace(worked_example(), landscape="joint"))
    turned = replace(lecturer.scene.viewpoint, camera=(10.0, 40.0, 1.0))
    lecturer.presentation.editing.document.look_from(turned)
    lecturer.keys("I")
    lecturer.write(QPoint(300, 300), QPoint(600, 400))
    assert user.scene.viewpoint == turned and lecturer.window.glass.strokes
    lecturer.keys("Shift+L")
    assert not lecturer.window.glass.strokes
    lecturer.keys("Shift+L")
    assert lecturer.window.glass.strokes


CHANGING = {
    "caption": replace(worked_example(), caption="First", steps=(Step(caption="Second"),)),
    "formula": replace(worked_example(), formula="a", steps=(Step(formula="b"),)),
    "derivation": replace(worked_example(), aside="derivation"),
}


@pytest.mark.parametrize("part", CHANGING)
def test_ink_goes_and_returns_with_what_it_was_written_over_and_is_exported(user, part):
    lecturer = Lecturer(user, CHANGING[part])
    x, y = getattr(lecturer.window.slide, part).center().toPoint().toTuple()
    lecturer.keys("I")
    lecturer.write(QPoint(x - 40, y), QPoint(x + 40, y + 5))
    lecturer.step()
    assert not len(red_spots(lecturer.window.grab().toImage()))
    lecturer.step("Left")
    assert_line(lecturer.window.grab().toImage(), (x - 40, y), (x + 40, y + 5))
    exported = Slides((user.scene,), SLIDE).build()
    assert [bool(len(red_spots(pages.page_image(page, SLIDE)))) for page in exported] == [True, False]


def test_ink_follows_a_formula_that_makes_room_for_a_stated_change(user):
    lecturer = Lecturer(user, replace(worked_example(), formula="g(x)", compare=True))
    x, y = lecturer.window.slide.formula.center().toPoint().toTuple()
    lecturer.keys("I")
    lecturer.write(QPoint(x - 40, y), QPoint(x + 40, y + 5))
    lecturer.keys("+")
    moved = round(lecturer.window.slide.formula.center().y())
    assert moved < y - 20
    lecturer.window.message.hide()
    assert_line(lecturer.window.grab().toImage(), (x - 40, moved), (x + 40, moved + 5))
    (saved,) = deck_of(deck_text(user.window.document.deck))  # which no longer states the change
    image = pages.page_image(pages.step_page(saved, 0, SLIDE), SLIDE).scaledToHeight(768)
    assert red_spots(image)[:, 1].min() == pytest.approx(y, abs=4)


@pytest.mark.parametrize("button", [Qt.MouseButton.RightButton, Qt.MouseButton.MiddleButton])
def test_another_button_pans_while_the_pen_is_chosen(user, button):
    lecturer = write(user, worked_example())
    before, strokes = lecturer.on_slide((3, 2)), lecturer.scene.ink
    lecturer.write(QPoint(400, 300), QPoint(430, 310), QPoint(460, 340), button=button)
    assert (lecturer.on_slide((3, 2)) - before).toTuple() == pytest.approx((60, 40), abs=1)
    assert lecturer.scene.ink == strokes and lecturer.scene.slide_ink is None
    lecturer.write(*STROKE)
    assert lecturer.scene.ink[1].points[-1] == pytest.approx(STROKE[-1], abs=0.1)


def test_a_right_drag_turns_a_landscape_while_the_pen_is_chosen(user):
    lecturer = Lecturer(user, replace(worked_example(), landscape="joint"))
    camera = lecturer.scene.viewpoint.camera
    lecturer.keys("I")
    lecturer.write(QPoint(400, 300), QPoint(460, 340), button=Qt.MouseButton.RightButton)
    assert lecturer.scene.viewpoint.camera != camera and lecturer.scene.slide_ink is None
    assert "only while presenting" not in lecturer.window.message.text()


def test_a_stroke_is_kept_when_the_slide_is_left_in_the_middle_of_it(user):
    lecturer = Lecturer(user, worked_example(), worked_example(case=1))
    lecturer.keys("I")
    screen = lecturer.window.windowHandle()
    QTest.mousePress(screen, LEFT, pos=QPoint(300, 300))
    QTest.mouseMove(screen, QPoint(600, 400))
    lecturer.keys("Right")
    QTest.mouseRelease(screen, LEFT, pos=QPoint(600, 400))
    assert inks(user) == [1, 0]


def test_esc_abandons_a_stroke(user):
    lecturer = Lecturer(user, replace(worked_example(), text="Summary"))
    lecturer.keys("I")
    screen = lecturer.window.windowHandle()
    QTest.mousePress(screen, LEFT, pos=QPoint(300, 300))
    QTest.mouseMove(screen, QPoint(600, 400))
    assert_line(lecturer.window.grab().toImage(), (300, 300), (600, 400))
    lecturer.keys("Esc")
    QTest.mouseRelease(screen, LEFT, pos=QPoint(600, 400))
    assert not user.window.document.modified and not len(red_spots(lecturer.window.grab().toImage()))


def test_the_toolbar_appears_for_a_finger_covers_no_data_and_hides_again(user, qtbot):
    lecturer = Lecturer(user, worked_example(), worked_example(case=1))
    presenter, toolbar, finger = lecturer.window, lecturer.window.toolbar, QTest.createTouchDevice()

    def tap(at):
        QTest.touchEvent(presenter.windowHandle(), finger).press(0, at).commit()
        QTest.touchEvent(presenter.windowHandle(), finger).release(0, at).commit()
        lecturer.settle()

    assert not toolbar.isVisible()
    tap(QPoint(700, 20))
    assert toolbar.isVisible() and not toolbar.geometry().intersects(presenter.stage.geometry())
    for name in ("tool_pen", "next_step"):
        button = toolbar.buttons[name]
        tap(button.mapTo(presenter, button.rect().center()))
    assert presenter.editing.tool == "pen" and toolbar.buttons["tool_pen"].isChecked() and lecturer.place == (1, 0)
    toolbar.hide()
    tap(QPoint(400, 300))  # with the pen, the canvas keeps a touch to itself
    assert toolbar.isVisible()
    QTest.mousePress(presenter.windowHandle(), LEFT, pos=QPoint(500, 400))
    assert not toolbar.isVisible()
    QTest.mouseRelease(presenter.windowHandle(), LEFT, pos=QPoint(500, 400))
    assert toolbar.isVisible()
    toolbar.idle.setInterval(10)
    qtbot.waitUntil(toolbar.isHidden)
