from dataclasses import replace

import numpy as np
import pytest
from PySide6.QtCore import QPoint, QRectF
from PySide6.QtGui import QColor, QImage, QPainter
from PySide6.QtTest import QTest

from gdgui import drawing, edits, formula
from gdgui.i18n import tr_scene
from gdgui.lecture import slide
from gdgui.lecture.asides import TITLES
from gdgui.lecture.steps import steps_of
from gdgui.scene import Step, blank_scene
from gdgui.style import LIGHT
from scripts.lecture import LECTURE
from tests.gui.user import LEFT, User
from tests.lecture.claims import CLAIMS
from tests.scenes import random_scene, worked_example


class Lecturer(User):
    """Drives the presenter, on a 1024 × 768 projector."""

    def __init__(self, user, *scenes, key="F5"):
        if scenes:
            user.show(*scenes)
        user.keys(key)
        super().__init__(user.window.lectern.presenter, user.qtbot)
        self.talk = self.window.talk
        self.qtbot.waitUntil(self.window.isActiveWindow)
        self.window.resize(1024, 768)
        self.settle()

    @property
    def scene(self):
        return self.window.shown

    @property
    def place(self):
        return self.talk.index, self.talk.scratch.position

    def step(self, key="PgDown"):
        """A second press hurries a sweep to its end."""
        self.keys(key)
        if self.talk.gliding:
            self.keys(key)

    def leave(self):
        self.keys("Esc")
        self.qtbot.waitUntil(self.window.parent().isActiveWindow)


@pytest.fixture(autouse=True)
def stop_presenting(window):
    yield
    if window.lectern:
        window.lectern.presenter.close()


def assert_legible(presenter):
    """Nothing was shrunk, cut short or squeezed out."""
    scene, look, layout = presenter.shown, presenter.look, presenter.slide
    assert look.text >= 24 and look.thinnest >= 3 and presenter.stage.canvas.figure_style().text == look.text
    assert drawing.text_width(tr_scene(scene.title), look.text, True) < layout.title.width() - 5 * look.text
    assert layout.caption.height() < 2.6 * look.text and layout.figure.height() >= 480
    for part in scene.formula.split(r"\qquad"):
        assert formula.typeset(part, 1.2 * look.text).width <= layout.band.width()


def test_the_whole_lecture_by_remote(user, language):
    lecturer = Lecturer(user)  # on an empty canvas, F5 opens the built-in lecture
    deck = user.window.document.deck
    assert [scene.title for scene in deck] == [scene.title for scene in LECTURE.values()]
    history = []
    for index, name in enumerate(LECTURE):
        seen = []
        for position in range(len(steps_of(deck[index])) + 1):
            assert lecturer.place == (index, position)
            assert lecturer.window.accessibleName() == tr_scene(deck[index].title)
            assert_legible(lecturer.window)
            seen.append(lecturer.scene)
            lecturer.step()
        CLAIMS[name](seen)
        history += seen
    for scene in history[::-1]:  # the last press above went nowhere
        assert lecturer.scene == scene and lecturer.scene.viewpoint == scene.viewpoint
        lecturer.talk.back()
    assert lecturer.place == (0, 0) and not user.window.document.modified


def test_every_key_of_a_remote_works_after_touching_anything(user):
    lecturer = Lecturer(user, LECTURE["priors 1"], LECTURE["derivation"], LECTURE["ellipsoid"], LECTURE["four"])
    presenter = lecturer.window
    lecturer.step()
    QTest.mouseClick(presenter, LEFT, pos=presenter.track(0).center().toPoint())
    assert lecturer.scene.analysis.priors == pytest.approx([0.5, 0.5], abs=0.01)
    lecturer.step("Right")
    lecturer.click((3.0,))
    assert lecturer.place == (0, 2) and lecturer.scene.probe == pytest.approx((3,), abs=0.02)
    lecturer.step("Down")
    presenter.derivation.area.setFocus()
    for key, position in (("PgDown", 1), ("Space", 2), ("Down", 3), ("Up", 2), ("PgUp", 1), ("Left", 0)):
        lecturer.keys(key)
        assert lecturer.place == (1, position) and presenter.derivation.sheet.revealed == position + 1
    lecturer.keys("Shift+Right")
    lecturer.push(presenter.stage.space)
    for key, index in (("Right", 3), ("Home", 0), ("End", 3), ("Left", 2)):
        lecturer.keys(key)
        assert lecturer.talk.index == index


def test_a_sweep_passes_through_the_priors_between_and_then_rests(user, qtbot):
    lecturer = Lecturer(user, LECTURE["tight"])
    priors = []
    lecturer.talk.editing.changed.connect(lambda: priors.append(float(lecturer.scene.analysis.priors[0])))
    lecturer.keys("Right")
    qtbot.waitUntil(lambda: not lecturer.talk.gliding)
    assert len(set(priors)) > 3 and np.all(np.diff(priors) > -1e-12) and priors[-1] == pytest.approx(0.9997)
    assert not lecturer.talk.scratch.edited


def test_blanking_hides_the_slide_and_the_next_key_only_brings_it_back(user):
    lecturer = Lecturer(user, LECTURE["circle"])
    for key in ("B", "."):
        lecturer.keys(key)
        image = lecturer.window.grab().toImage()
        assert {image.pixelColor(x, y).name() for x, y in ((5, 5), (500, 300), (500, 740))} == {"#000000"}
        lecturer.keys("PgDown")
        assert lecturer.place == (0, 0) and lecturer.window.grab().toImage().pixelColor(5, 5) == QColor("white")
    lecturer.keys("H")
    assert lecturer.window.cover.isVisible()
    lecturer.keys("Esc")
    assert lecturer.window.isVisible() and not lecturer.window.cover.isVisible()


def test_edits_go_to_a_scratch_copy_that_outlives_esc_and_can_be_kept(user):
    scenes = worked_example(), LECTURE["four"]
    lecturer, document = Lecturer(user, *scenes), user.window.document
    lecturer.click((6, 1))
    assert len(lecturer.points(1)) == 4  # a stray tap only places the probe
    lecturer.keys("P", "2")
    lecturer.click((7, -1))
    lecturer.keys("C", "Shift+Right", "Shift+Left")
    assert lecturer.points(1)[-1] == [7, -1] and lecturer.scene.problem.case == 1
    lecturer.keys("Ctrl+Z")
    lecturer.leave()
    assert document.deck == scenes and not document.modified
    lecturer = Lecturer(user)
    assert lecturer.points(1)[-1] == [7, -1] and lecturer.scene.problem.case == "auto"
    assert lecturer.talk.editing.tool == "probe"
    lecturer.leave()
    user.run("keep_edits")
    assert user.points(1)[-1] == [7, -1] and not user.window.commands.actions["keep_edits"].isEnabled()
    user.keys("Ctrl+Z")
    assert document.deck == scenes


def test_keeping_takes_the_lecturers_prior_but_not_a_sweeps(user):
    lecturer = Lecturer(user, LECTURE["priors 1"], LECTURE["tight"])
    lecturer.step()
    lecturer.keys("+")
    nudged = lecturer.scene.analysis.priors[0]
    lecturer.keys("Shift+Right")
    lecturer.step()
    lecturer.keys("C")
    lecturer.leave()
    assert user.window.document.index == 1
    user.run("keep_edits")
    first, second = user.window.document.deck
    assert first.analysis.priors[0] == nudged > 0.65 and first.steps == LECTURE["priors 1"].steps
    assert second == edits.with_problem(LECTURE["tight"], case=2)


def test_reset_restores_the_step_and_undo_takes_back_no_reveal(user):
    lecturer = Lecturer(user, LECTURE["circle"])
    lecturer.drag((2, 0), (2.5, 0.5), (3, 1))
    moved = lecturer.scene.problem
    assert moved != LECTURE["circle"].problem
    lecturer.keys("Right", "R")
    assert lecturer.scene == LECTURE["circle"]
    lecturer.keys("Ctrl+Y")
    assert lecturer.scene.problem == moved and "regions" in lecturer.scene.layers
    lecturer.leave()
    user.run("drop_edits")
    assert Lecturer(user).scene.problem == LECTURE["circle"].problem


def test_esc_abandons_a_drag_before_it_ends_the_talk(user):
    lecturer = Lecturer(user, replace(LECTURE["tight"], formula=""))
    presenter = lecturer.window
    QTest.mousePress(presenter, LEFT, pos=presenter.track(0).center().toPoint() + QPoint(100, 0))
    assert lecturer.scene.analysis.priors[0] > 0.9
    lecturer.keys("Esc")
    QTest.mouseRelease(presenter, LEFT)
    assert presenter.isVisible() and lecturer.scene.analysis.priors[0] == 0.5


def test_the_toolbar_presents_this_scene_and_the_main_window_relays_the_remote(user):
    user.show(LECTURE["circle"], LECTURE["ellipse"])
    user.keys("PgDown")
    user.run("present")
    talk = user.window.lectern.talk
    user.run("next_scene")
    assert (talk.index, talk.scratch.position) == (1, 1)


def test_a_change_of_resolution_keeps_the_place_and_rescales(user):
    lecturer = Lecturer(user, LECTURE["derivation"])
    presenter = lecturer.window
    lecturer.keys("Right", "Right")
    presenter.resize(1920, 1080)
    lecturer.settle()
    assert presenter.look.text == presenter.derivation.sheet.look.text == 34 and presenter.look.thinnest == 4
    screen = presenter.screen()
    screen.geometryChanged.emit(screen.geometry())
    lecturer.qtbot.waitUntil(presenter.isActiveWindow)
    assert presenter.geometry() == screen.geometry() and presenter.look.text == 24
    lecturer.keys("Right")
    assert lecturer.place == (0, 3)


def test_a_monitor_that_is_gone_gives_way_to_one_that_is_there(user):
    user.window.settings.setValue("monitor", "the projector")
    menu = user.window.commands.menus["monitor"]
    menu.aboutToShow.emit()
    assert [action.isChecked() for action in menu.actions()] == [True, False]
    assert Lecturer(user, worked_example()).window.screen() is user.window.screen()


def test_every_aside_survives_scenes_it_was_not_made_for(user):
    misfits = (Step(priors=(0.9, 0.05, 0.05), losses=((0.0, 1.0),), probe=(1.0,) * 5, view=(1.0,)),)
    odd = (blank_scene(), LECTURE["density 1"], replace(random_scene(1, classes=7, count=8), probe=(0.0, 0.0)))
    deck = [replace(s, aside=aside, steps=misfits, formula=r"\frac{") for aside in TITLES for s in odd]
    deck = [replace(scene, key=-1 - k) for k, scene in enumerate(deck)]
    lecturer = Lecturer(user, *deck)
    for scene in deck:
        lecturer.keys("Right")
        assert lecturer.scene.problem == scene.problem and lecturer.window.stage.height() > 350
        lecturer.keys("F", "Shift+Right")


@pytest.mark.parametrize("name", ["parabola", "mahalanobis", "three cases", "priors 1", "example"])
def test_a_question_page_gives_nothing_away(name):
    scene, box = LECTURE[name], QRectF(0, 0, 1024, 768)
    question, tinted = slide.question_of(scene), []
    assert not (question.formula or question.compare or question.layers & {"probe", "boundaries", "construction"})
    assert question.title != scene.title and question.caption != scene.caption
    for hide in (False, True):
        image = QImage(1024, 768, QImage.Format.Format_RGB32)
        with QPainter(image) as painter:
            slide.paint_slide(painter, box, scene, slide.style_for(box, LIGHT), hide_answers=hide)
        pixels = np.frombuffer(image.constBits(), np.uint32)
        tinted.append(np.mean(pixels != 0xFFFFFFFF))
    assert tinted[0] > 0.3 > 0.15 > tinted[1]
