import re
from dataclasses import replace

import numpy as np
import pytest
from PySide6.QtCore import QPoint
from PySide6.QtGui import QColor, QImage
from PySide6.QtTest import QTest

from gdgui.explain.charts import TITLES, sliders_of
from gdgui.model.scene import Step, blank_scene
from gdgui.render import drawing
from gdgui.render.figure.space.opengl import renderer
from scripts.lecture import LECTURE
from tests.scenes import random_scene, worked_example
from tests.ui.presenter.lecturer import Lecturer
from tests.ui.user import LEFT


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
    lecturer.push(presenter.stage.space.viewport())
    for key, index in (("Right", 3), ("Home", 0), ("End", 3), ("Left", 2)):
        lecturer.keys(key)
        assert lecturer.presentation.index == index


def test_a_sweep_passes_through_the_priors_between_and_then_rests(user, qtbot):
    lecturer = Lecturer(user, LECTURE["tight"])
    priors = []
    lecturer.presentation.editing.changed.connect(lambda: priors.append(float(lecturer.scene.analysis.priors[0])))
    lecturer.keys("Right")
    qtbot.waitUntil(lambda: not lecturer.presentation.gliding)
    assert len(set(priors)) > 3 and np.all(np.diff(priors) > -1e-12) and priors[-1] == pytest.approx(0.9997)
    assert not user.window.document.modified


def test_blanking_hides_the_slide_and_the_next_key_only_brings_it_back(user):
    lecturer = Lecturer(user, LECTURE["circle"])
    for key in ("B", "."):
        lecturer.keys(key)
        image = lecturer.window.grab().toImage()
        assert {image.pixelColor(x, y).name() for x, y in ((5, 5), (500, 300), (500, 740))} == {"#000000"}
        lecturer.keys("PgDown")
        assert lecturer.place == (0, 0) and lecturer.window.grab().toImage().pixelColor(5, 5) == QColor("white")


def test_reset_restores_the_step_and_undo_takes_back_no_reveal(user):
    lecturer = Lecturer(user, LECTURE["circle"])
    lecturer.drag((2, 0), (2.5, 0.5), (3, 1))
    moved = lecturer.scene.problem
    assert moved != LECTURE["circle"].problem
    lecturer.keys("Right", "Shift+R")
    assert lecturer.scene == LECTURE["circle"]
    lecturer.keys("Ctrl+Z")
    assert lecturer.scene.problem == moved and "regions" in lecturer.scene.layers
    lecturer.leave()
    user.run("reset_scene")
    assert user.scene == LECTURE["circle"]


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
    presentation = user.window.presenting.presentation
    user.run("next_scene")
    assert (presentation.index, presentation.position) == (1, 1)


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
    assert [action.isChecked() for action in menu.actions()] == [
        True,
        False,
        False,
        True,
    ]  # …, a separator, the console
    assert Lecturer(user, worked_example()).window.screen() is user.window.screen()


def test_every_aside_survives_scenes_it_was_not_made_for(user):
    misfits = (Step(priors=(0.9, 0.05, 0.05), losses=((0.0, 1.0),), probe=(1.0,) * 5),)
    odd = (blank_scene(), LECTURE["density 1"], replace(random_scene(1, classes=7, count=8), probe=(0.0, 0.0)))
    deck = [replace(s, aside=aside, steps=misfits, formula=r"\frac{") for aside in TITLES for s in odd]
    deck = [replace(scene, key=-1 - k) for k, scene in enumerate(deck)]
    lecturer = Lecturer(user, *deck)
    for scene in deck:
        lecturer.keys("Right")
        assert lecturer.scene.problem == scene.problem and lecturer.window.stage.height() > 350
        lecturer.keys("Shift+F", "Shift+Right")


def darkest(presenter, box):
    image = presenter.grab(box.toRect()).toImage().convertToFormat(QImage.Format.Format_RGB32)
    return (np.frombuffer(image.constBits(), np.uint32) & 0xFF).min()


def test_written_words_fade_after_a_what_if_and_live_numbers_do_not(user):
    lecturer = Lecturer(user, LECTURE["vertex"], LECTURE["circle"])
    presenter = lecturer.window
    for keys, formula_faded, caption_faded in (
        ("X", 0, 0),
        ("Ctrl+1", 1, 1),
        ("Shift+R", 0, 0),
        ("End", 0, 0),
        ("Ctrl+1", 0, 1),
    ):
        lecturer.keys(keys)
        assert (darkest(presenter, presenter.slide.band) > 150) == formula_faded
        assert (darkest(presenter, presenter.slide.caption) > 150) == caption_faded


def test_each_step_of_the_derivation_shows_whole(language, user, qtbot):
    lecturer = Lecturer(user, LECTURE["derivation"])
    view = lecturer.window.derivation
    qtbot.waitUntil(lambda: view.sheet.steps and not view.sheet.busy, timeout=30_000)
    for _ in range(10):
        lecturer.settle()
        top, boxes = view.area.verticalScrollBar().value(), view.sheet.boxes
        assert top in [box.top() for box in boxes] and boxes[-1].bottom() < top + view.area.viewport().height()
        lecturer.step()


def test_presenting_this_scene_resumes_at_its_step_and_f5_starts_afresh(user):
    lecturer = Lecturer(user, LECTURE["priors 3"])
    lecturer.step()
    for key, place in (("Shift+F5", (0, 1)), ("F5", (0, 0))):
        lecturer.leave()
        assert Lecturer(user, key=key).place == place


def test_the_view_of_three_features_is_made_ready_before_its_scene(user, qtbot):
    renderer.cache_clear()
    Lecturer(user, LECTURE["circle"], LECTURE["ellipse"], LECTURE["ellipsoid"])
    qtbot.waitUntil(lambda: renderer.cache_info().currsize == 1, timeout=30_000)


def test_plus_moves_the_prior_without_a_slider_or_says_why_not(user):
    lecturer = Lecturer(user, LECTURE["circle"], LECTURE["density 2"])
    toast = lecturer.window.message
    lecturer.keys("+")
    assert lecturer.scene.analysis.priors[0] == pytest.approx(1 / (1 + np.exp(-0.5))) and "0.622" in toast.text()
    lecturer.keys("End", "+")
    assert toast.isVisible() and "two classes" in toast.text()


def test_the_sliders_track_stands_still_and_clear_of_its_label(user):
    lecturer = Lecturer(user, replace(LECTURE["tight"], formula=""))
    presenter, track = lecturer.window, lecturer.window.track(0)
    for x in (track.left(), track.right()):
        QTest.mouseClick(presenter, LEFT, pos=QPoint(round(x), round(track.center().y())))
        label = drawing.text_width(sliders_of(lecturer.scene)[0].text, presenter.look.text, True)
        assert presenter.track(0) == track and presenter.slide.band.left() + label < track.left() - 16


def test_a_sweep_shows_its_prior_where_no_slider_does(user, monkeypatch):
    written, glyphs_of = [], drawing.glyphs_of
    monkeypatch.setattr(drawing, "glyphs_of", lambda text, *font: written.append(text) or glyphs_of(text, *font))
    lecturer = Lecturer(user, replace(worked_example(), steps=(Step(priors=(0.9, 0.1)),)))
    lecturer.keys("Right")
    user.qtbot.waitUntil(lambda: not lecturer.presentation.gliding)
    lecturer.settle()
    priors = [float(found[1]) for text in written if (found := re.search(r"P\(ω₁\)\s=\s([\d.]+)", text))]
    assert priors[-1] == 0.9 and any(0.5 < prior < 0.9 for prior in priors)
