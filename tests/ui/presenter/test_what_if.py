"""No question from the room is a dead end."""

from dataclasses import replace

from PySide6.QtCore import QRectF
from PySide6.QtTest import QTest

from gdgui.base.i18n import tr
from gdgui.model import edits
from gdgui.model.scene import Step
from gdgui.render import drawing
from gdgui.render.slides.slide import style_for
from gdgui.render.style import LIGHT
from gdgui.ui.presenter import cover
from gdgui.ui.presenter.keys import KEY_SECTIONS, RUNS
from tests.scenes import worked_example
from tests.ui.presenter.lecturer import Lecturer
from tests.ui.user import LEFT


def test_the_menu_changes_the_model_and_the_view_of_the_slide(user):
    lecturer = Lecturer(user, scene := worked_example())
    for name in ("case_2", "shrink_0.5", "naive_bayes", "logistic", "shading_posterior", "layer_grid", "add_class"):
        lecturer.choose(name)
    shown, problem = lecturer.scene, lecturer.scene.problem
    assert (problem.case, problem.shrink, problem.diagonal, len(problem.classes)) == (2, 0.5, 1, 3)
    assert shown.layers ^ scene.layers == {"logistic", "grid"} and shown.shading == "posterior"
    lecturer.click((7, 5))  # the new class has brought the Point tool
    assert lecturer.points(2) == [[7, 5]]
    lecturer.keys("Shift+L")
    assert lecturer.scene.landscape == "joint"
    lecturer.keys("Shift+L", "T")
    assert lecturer.scene.compare and user.scene == lecturer.scene


def test_the_menu_shows_only_keys_that_work_on_the_slide(user):
    actions = Lecturer(user, worked_example()).window.commands.actions
    assert {keys.toString() for action in actions.values() for keys in action.shortcuts()} <= set(RUNS)
    assert set(actions) < set(user.window.commands.actions)


def test_undo_takes_back_a_switched_layer_but_no_reveal(user):
    lecturer = Lecturer(user, scene := replace(worked_example(), steps=(Step(reveal=("contours",)),)))
    lecturer.choose("layer_means")
    lecturer.choose("shading_density")
    lecturer.keys("Right", "Ctrl+Z")
    assert lecturer.scene.layers == scene.layers - {"means"} and lecturer.scene.shading is None
    lecturer.keys("Ctrl+Z")
    assert lecturer.scene.layers == scene.layers
    lecturer.keys("Ctrl+Y")
    assert lecturer.scene.layers == scene.layers - {"means"}


def test_one_key_draws_samples_of_given_gaussians_and_carries_on(user):
    lecturer = Lecturer(user, edits.clear_points(edits.estimates_as_given(worked_example())))
    presenter = lecturer.window
    lecturer.keys("P")
    lecturer.click((7, 5))
    assert "Press D" in presenter.message.text()
    assert presenter.message.isVisible() and not presenter.message.geometry().intersects(presenter.stage.geometry())
    lecturer.keys("D")
    assert not presenter.message.isVisible()
    lecturer.click((9, 9))
    assert len(lecturer.points(0)) == 31 and lecturer.points(0)[-1] == [9, 9]


def test_a_slide_of_text_says_why_it_takes_no_edits(user):
    lecturer = Lecturer(user, replace(worked_example(), text="Summary"))
    for key in ("C", "3", "I", "T", "D", "Shift+L", "+"):
        lecturer.window.message.clear()
        lecturer.keys(key)
        assert "no figure" in lecturer.window.message.text()
    assert not user.window.document.modified


def test_a_scene_is_reached_by_its_number_the_arrows_or_a_click(user, qtbot):
    lecturer = Lecturer(user, *(worked_example() for _ in range(12)))
    for keys, index in (
        (("1", "2", "Return"), 11),
        (("1", "3", "Return", "Esc"), 11),
        (("1", "9", "Backspace", "0", "Return"), 9),
        (("Up", "Left", "Return"), 3),
    ):
        lecturer.keys("G", *keys)
        assert lecturer.place == (index, 0) and not lecturer.window.overview.isVisible()
    assert not user.window.document.modified and lecturer.window.isVisible()
    lecturer.keys("G")
    scenes = lecturer.window.overview.list
    qtbot.waitUntil(lambda: scenes.item(6).icon().pixmap(40).toImage().pixelColor(9, 9).alpha() > 0)
    QTest.mouseClick(scenes.viewport(), LEFT, pos=scenes.visualItemRect(scenes.item(6)).center())
    assert lecturer.place == (6, 0)


def test_the_card_of_keys_fits_a_small_projector(language):
    look = style_for(QRectF(0, 0, 1024, 768), LIGHT)
    size = round(cover._CARD_TEXT * look.text)
    assert size >= 19 and cover.key_card(replace(look, text=size)).height <= 768 - size
    for group in (group for groups in KEY_SECTIONS.values() for group in groups):
        assert drawing.text_width(group.shown, size, True) < cover._KEYS_WIDTH * size, group.shown
        assert drawing.text_width(tr(group.meaning), size) < (cover._COLUMN - cover._KEYS_WIDTH) * size, group.meaning
