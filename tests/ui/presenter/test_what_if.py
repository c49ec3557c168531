"""No question from the room is a dead end."""

from collections import defaultdict
from dataclasses import replace
from itertools import pairwise

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QDialogButtonBox, QLineEdit, QSpinBox

from gdgui.explain.charts import columns_of
from gdgui.model import edits
from gdgui.model.scene import Step
from gdgui.render.slides.conditions import conditions_line
from gdgui.ui import theme
from gdgui.ui.panels.losses import LossEditor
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


def test_a_slide_has_every_command_that_changes_a_scene(user):
    slide, window = set(Lecturer(user, worked_example()).window.commands.actions), user.window.commands.table
    for menu in window:
        lacking = {command.name for command in menu.commands()} - slide
        assert not lacking or menu.name not in ("edit", "tools", "classes", "model")
    assert {"layer_regions", "rename_axes", "notation_bishop", "caption", "reset_scene"} <= slide


def test_a_key_means_one_thing_in_both_places(user):
    """But for Page Up and Page Down, which turn scenes in the main window and steps on a slide."""
    tables = user.window.commands, Lecturer(user, worked_example()).window.commands
    meanings = defaultdict(set)
    for name, action in (item for table in tables for item in table.actions.items()):
        for keys in action.shortcuts():
            meanings[keys.toString()].add(name)
    presenting = {"present", "present_all", "go_on"}  # Starting and going on are one meaning.
    assert {keys for keys, names in meanings.items() if len(names) > 1 and names - presenting} == {"PgUp", "PgDown"}


def test_a_key_of_the_other_place_says_so(user):
    user.keys("B")
    assert "Only while presenting" in user.window.message.text()
    lecturer = Lecturer(user, worked_example())
    lecturer.keys("Ctrl+O")
    assert "Not while presenting" in lecturer.window.message.text() and lecturer.window.isVisible()


def test_the_layers_have_the_main_windows_keys(user):
    lecturer = Lecturer(user, scene := worked_example())
    lecturer.keys("R", "C", "W", "Shift+B")
    assert lecturer.scene.layers ^ scene.layers == {"regions", "contours", "construction", "boundaries"}


def stated(lecturer):
    presentation, layout = lecturer.presentation, lecturer.window.slide
    line = conditions_line(presentation.scene, presentation.position, lecturer.scene, layout.turns)
    assert layout.conditions.height() >= lecturer.window.look.text * bool(line)
    return line.replace("\N{NO-BREAK SPACE}", " ")


def test_losses_and_reject_are_typed_in_large_type_and_stated_on_the_slide(user):
    lecturer = Lecturer(user, worked_example())
    lecturer.window.commands.actions["losses"].trigger()
    dialog = QApplication.activeModalWidget()
    editor = dialog.findChild(LossEditor)
    assert editor.table.font().pixelSize() >= 20 and editor.reject.font().pixelSize() >= 20
    editor.table.setCurrentIndex(editor.table.model().index(0, 1))
    QTest.keyClicks(editor.table, "5")
    QTest.keyClick(editor.table.findChild(QLineEdit), Qt.Key.Key_Return)
    lecturer.settle()
    assert not editor.transpose.isDefault()
    lecturer.push(editor.reject)
    dialog.reject()
    assert user.scene.problem.losses == ((0, 5), (1, 0))
    assert stated(lecturer) == "λ₁₂ = 5, rejecting costs 0.2"


def test_what_the_picture_does_not_show_is_stated_and_what_it_shows_is_not(user):
    lecturer = Lecturer(user, edits.clear_points(edits.estimates_as_given(worked_example())))
    lecturer.keys("Ctrl+2", "3", "Ctrl+Z", "1")
    assert stated(lecturer) == ""
    lecturer.keys("D", "+")
    lecturer.choose("estimator_unbiased")
    lecturer.choose("shrink_0.5")
    assert stated(lecturer) == "P(ω₁) = 0.622, P(ω₂) = 0.378, 30 samples a class, dividing by n − 1, shrinkage S = 0.50"
    lecturer.choose("aside_priors")
    assert stated(lecturer).startswith("30 samples")
    lecturer.keys("Shift+R")
    assert lecturer.window.slide.band.isEmpty()


@pytest.mark.parametrize(("name", "aside"), [("posteriors", "probe"), ("error", "error"), ("confusion", "confusion")])
def test_numbers_are_put_beside_the_picture_at_once(user, name, aside):
    lecturer = Lecturer(user, replace(worked_example(), formula="g(x)", probe=(3.0, 2.0)))
    lecturer.choose(f"aside_{name}")
    layout = lecturer.window.slide
    assert lecturer.scene.aside == aside and not (layout.numbers.isEmpty() and layout.chart.isEmpty())
    assert (lecturer.scene.form == "posterior") == (name == "posteriors")


def test_posteriors_without_a_probe_bring_one(user):
    lecturer = Lecturer(user, worked_example())
    lecturer.choose("aside_posteriors")
    assert lecturer.scene.probe == pytest.approx((3, 2)) and "probe" in lecturer.scene.layers


@pytest.mark.parametrize("scene", [worked_example(), edits.estimates_as_given(worked_example())])
def test_the_error_of_a_rule_that_rejects_comes_with_the_share_rejected(scene):
    table = columns_of(replace(edits.with_problem(scene, reject=0.01), aside="error"))[-1][0]
    assert [name for name, _ in table.rows[:2]] == ["Error of this rule", "Rejected"]


def test_the_number_of_samples_starts_at_the_slides_own(user):
    lecturer = Lecturer(user, edits.draw_samples(edits.estimates_as_given(worked_example()), 7, 1))
    lecturer.window.commands.actions["samples"].trigger()
    dialog = QApplication.activeModalWidget()
    count = dialog.findChild(QSpinBox, "count")
    assert count.value() == 7 and count.font().pixelSize() >= 20
    QTest.keyClicks(count, "50")
    QTest.keyClick(count, Qt.Key.Key_Return)
    assert stated(lecturer) == "50 samples a class"


def test_a_derivation_asked_for_on_the_slide_is_stepped_through(user):
    lecturer = Lecturer(user, worked_example())
    lecturer.choose("aside_derivation")
    lecturer.keys("Right", "Right")
    assert lecturer.place == (0, 2) and lecturer.window.derivation.sheet.revealed == 3


def test_the_notation_and_the_words_are_the_decks(user):
    lecturer = Lecturer(user, worked_example(), worked_example(case=1))
    lecturer.keys("Right")
    lecturer.choose("notation_bishop")
    assert [scene.problem.notation for scene in (*user.window.document.deck, lecturer.scene)] == ["bishop"] * 3
    assert lecturer.place == (1, 0) and not lecturer.presentation.is_model_changed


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
    for key in ("Ctrl+1", "C", "3", "P", "T", "D", "Shift+L", "+"):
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
        lecturer.keys("Shift+G", *keys)
        assert lecturer.place == (index, 0) and not lecturer.window.overview.isVisible()
    assert not user.window.document.modified and lecturer.window.isVisible()
    lecturer.keys("Shift+G")
    scenes = lecturer.window.overview.list
    qtbot.waitUntil(lambda: scenes.key(6) in scenes.pictures)
    QTest.mouseClick(scenes.viewport(), LEFT, pos=scenes.visualItemRect(scenes.item(6)).center())
    assert lecturer.place == (6, 0)


def test_the_menus_longest_title_keeps_clear_of_its_arrow(user):
    lecturer = Lecturer(user, worked_example())
    lecturer.window.setStyleSheet(theme.large_controls(text := 32))  # as at 1920 × 1080
    lecturer.keys("Shift+W")
    menu = QApplication.activePopupWidget()
    (longest,) = (each for each in menu.actions() if "Beside" in each.text())
    row = menu.grab(menu.actionGeometry(longest)).toImage()
    menu.close()
    inked = [x for x in range(row.width()) if any(row.pixelColor(x, y).lightness() < 200 for y in range(row.height()))]
    gaps = [after - before for before, after in pairwise(inked) if after - before > 1]
    assert gaps[-1] >= text / 2


def test_the_rows_of_the_losses_grow_with_the_type(user):
    lecturer = Lecturer(user, worked_example())
    lecturer.window.setStyleSheet(theme.large_controls(32))
    lecturer.window.commands.actions["losses"].trigger()
    dialog = QApplication.activeModalWidget()
    lecturer.settle()
    table = dialog.findChild(LossEditor).table
    needed = table.fontMetrics().size(0, "truth ω₂")
    assert table.rowHeight(1) > needed.height() >= 32 and table.verticalHeader().width() > needed.width()
    assert table.verticalScrollBar().maximum() == 0
    dialog.reject()


def test_close_stays_in_its_place_when_a_loss_is_typed(user):
    lecturer = Lecturer(user, worked_example())
    lecturer.window.commands.actions["losses"].trigger()
    dialog = QApplication.activeModalWidget()
    editor, close = dialog.findChild(LossEditor), dialog.findChild(QDialogButtonBox).buttons()[0]
    lecturer.settle()
    before = dialog.size(), close.mapTo(dialog, close.rect().center())
    editor.table.model().setData(editor.table.model().index(0, 1), "5")
    lecturer.settle()
    assert editor.reset.isVisible() and editor.reset.isEnabled()
    assert (dialog.size(), close.mapTo(dialog, close.rect().center())) == before
    dialog.reject()
