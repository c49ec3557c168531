from dataclasses import replace

import numpy as np
import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import (
    QAbstractButton,
    QAbstractItemView,
    QAbstractSlider,
    QApplication,
    QColorDialog,
    QComboBox,
    QDialog,
    QHeaderView,
    QInputDialog,
    QLineEdit,
    QScrollBar,
    QWidget,
)

from gdengine.problem.sampling import drawn_again, with_hold_out
from gdgui.model import edits
from gdgui.model.layers import LAYERS
from gdgui.model.rivals import RIVALS
from gdgui.model.scene import Stroke
from gdgui.ui.panels.tabs import PANELS
from tests.scenes import FIRST, SECOND, given_scene, point_scene, random_scene, worked_example


def words(text):
    return " ".join(text.split())


def test_the_case_switch_changes_the_verdict_and_shows_own_estimates(user, window):
    user.show(worked_example())
    user.run("case_2")
    assert words(window.bar.verdict.text()).startswith("Case 2 · line")
    text = words(window.tabs.open("model").text())
    assert "Σ = [ 1.25 0 ] [ 0 2 ] Σ₁ (own estimate) = [ 0.5 0 ] [ 0 2 ]" in text
    assert "Auto would take case 3" in text


def test_priors_are_typed_slid_and_reset(user, window):
    user.show(worked_example())
    control = window.classes.rows[0].prior
    user.type(control.field, "0,9997")
    assert user.scene.analysis.priors == pytest.approx([0.9997, 0.0003])
    assert window.classes.rows[1].prior.field.text() == "0.0003"
    user.type(control.field, "1.5")
    assert "prior" in window.message.text() and control.field.text() == "0.9997"
    user.run("priors_equal")
    middle = control.slider.rect().center()
    QTest.mousePress(control.slider, Qt.MouseButton.LeftButton, pos=middle)
    for step in (5, 10, 15):
        QTest.mouseMove(control.slider, middle - QPoint(step, 0))
    QTest.mouseRelease(control.slider, Qt.MouseButton.LeftButton, pos=middle - QPoint(15, 0))
    assert user.scene.analysis.priors[0] < 0.1
    user.keys("Ctrl+Z")
    assert user.scene.analysis.priors.tolist() == [0.5, 0.5]


def test_classes_are_added_up_to_twenty_and_deleted(user, window):
    user.keys(*"N" * 19)
    assert len(user.scene.looks) == len(set(user.scene.looks)) == 20
    assert "20 classes" in window.commands.actions["add_class"].toolTip()
    user.run("delete_class")
    assert (len(user.scene.looks), window.editing.current) == (19, 18)


def test_a_class_is_chosen_by_its_row_renamed_recoloured_and_cleared(user, window):
    user.show(worked_example())
    user.push(window.classes.rows[1])
    user.keys("F2")
    dialog = window.findChild(QInputDialog)
    user.type(dialog.findChild(QLineEdit), "<b>a_1 & $")
    user.run("recolour_class")
    picker = window.findChild(QColorDialog)
    picker.setCurrentColor("#123456")
    picker.accept()
    assert (user.scene.problem.classes[1].name, user.scene.looks[1].colour) == ("<b>a_1 & $", "#123456")
    assert "ω₂: <b>a_1 & $" in window.tabs.open("model").text()
    assert window.commands.actions["class_2"].text() == "ω₂: <b>a_1 && $"
    user.run("clear_class")
    assert (user.points(0), user.points(1)) == (FIRST, [])


def test_an_impossible_matrix_is_refused_and_counts_once_it_fits(user, window):
    user.run("source_given")
    editor = window.tabs.open("model").given
    user.type(editor.fields[0, 1], "1,5")
    assert "impossible" in editor.complaint.text()
    assert user.scene.analysis.givens[0].covariance.tolist() == [[1, 0], [0, 1]]
    user.type(editor.fields[0, 0], "4")
    assert user.scene.analysis.givens[0].covariance.tolist() == [[4, 1.5], [1.5, 1]]
    assert not editor.complaint.isVisible()


def test_switching_to_given_and_back_keeps_the_points(user, window):
    user.show(worked_example())
    user.run("source_given")
    assert user.scene.analysis.givens[0].covariance.tolist() == [[0.5, 0], [0, 2]]
    user.run("source_points")
    assert (user.points(0), user.points(1)) == (FIRST, SECOND)


def test_samples_are_compared_with_the_truth(user, window, qtbot):
    user.show(given_scene(([0, 0], np.eye(2)), ([2, 0], np.eye(2))))
    user.push(window.tabs.open("model").given.draw)
    window.findChild(QDialog).accept()
    assert [len(user.points(k)) for k in (0, 1)] == [30, 30]
    assert "Least possible (Bayes) 15.87 %" in words(window.tabs.open("error").text())  # Φ(−1)


def test_a_loss_moves_the_boundary_and_reject_adds_a_region(user, window, qtbot):
    user.show(given_scene(([0, 0], np.eye(2)), ([2, 0], np.eye(2))))
    user.run("losses")
    editor = window.tabs.open("error").losses
    editor.table.setCurrentIndex(editor.table.model().index(0, 1))
    user.keys("5", "Return")
    qtbot.waitUntil(lambda: user.scene.problem.losses == ((0, 5), (1, 0)))
    assert f"x₁ = {1 + np.log(5) / 2:.4g}" in words(window.tabs.open("model").text())
    window.tabs.open("error")
    user.push(editor.reject)
    assert set(user.canvas.pointer_at(np.zeros(2)).plot.partition.regions) == {-1, 0, 1}
    qtbot.waitUntil(lambda: "expected loss 0." in window.bar.verdict.text(), timeout=20_000)


def test_shown_features_are_switched_without_importing_again(user, window):
    scene = random_scene(1, 2, width=4)
    user.show(scene)
    user.run("dimension_2")
    window.classes.features.choices[0].setFocus()
    user.keys("End")
    assert user.scene.problem.projection.columns == (3, 1)
    assert user.scene.problem.classes == scene.problem.classes


@pytest.mark.parametrize("layer", LAYERS)
def test_each_layer_switch_changes_the_picture(user, window, layer):
    scene = edits.draw_samples(given_scene(([0, 0], np.eye(2)), ([2, 0], np.diag([3, 1])), ([1, 2], np.eye(2))), 30, 1)
    scene = replace(scene, problem=with_hold_out(drawn_again(scene.problem), 0.2))
    ink = (Stroke("pen", "#000000", ((0.0, 0.0), (1.0, 1.0))),)
    user.show(replace(edits.with_problem(scene, case=2), probe=(1.0, -2.0), ink=ink))
    before = user.canvas.grab().toImage()
    user.run(layer if layer in {rival.name for rival in RIVALS} else f"layer_{layer}")
    user.qtbot.waitUntil(lambda: user.canvas.grab().toImage() != before)
    user.keys("Ctrl+Z")
    assert user.canvas.grab().toImage() == before


def test_every_point_of_a_crowd_is_drawn(user, window):
    cloud = np.random.default_rng(0).uniform(size=(6000, 2))
    user.show(replace(point_scene(cloud), layers=frozenset({"points"})))
    image, plot = user.canvas.grab().toImage(), user.canvas.pointer_at(np.zeros(2)).plot
    assert {image.pixelColor(*at).name() for at in plot.to_pixels(cloud).astype(int).tolist()} == {"#0072b2"}


def test_controls_have_names_and_fit_a_projector(user, window):
    user.show(random_scene(1))
    for name in PANELS:
        window.tabs.open(name)
        user.settle()
        kinds = (QAbstractButton, QLineEdit, QAbstractSlider, QComboBox, QAbstractItemView)
        shown = [each for each in window.findChildren(QWidget) if isinstance(each, kinds) and each.isVisible()]
        for control in shown:
            if not isinstance(control, QScrollBar | QHeaderView) and "Corner" not in control.metaObject().className():
                assert control.accessibleName() or control.text()
                assert control.mapTo(window, control.rect().topRight()).x() < 1024
        assert window.size().toTuple() == (1024, 768)


def test_no_key_has_two_meanings(window):
    keys = [key.toString() for action in window.commands.actions.values() for key in action.shortcuts()]
    assert len(keys) == len(set(keys))


def test_a_disabled_command_says_why(window):
    disabled = [action for action in window.commands.actions.values() if not action.isEnabled()]
    assert disabled and all(action.toolTip().endswith(".</qt>") for action in disabled)


@pytest.mark.parametrize("order", [(0, 1, 2), (2, 1, 0), (1, 2, 0)])
def test_priors_typed_one_after_another_all_stand(user, window, order):
    user.show(random_scene(1, 3))
    for index in order:
        user.type(window.classes.rows[index].prior.field, ("0,6", "0,1", "0,3")[index])
    assert user.scene.analysis.priors == pytest.approx([0.6, 0.1, 0.3])


def test_only_drawn_samples_have_a_truth(user):
    user.show(worked_example())
    user.run("source_given")
    user.run("source_points")
    assert user.scene.analysis.truth is None
    user.show(edits.draw_samples(user.scene, 10, 1))
    user.run("source_given")
    user.run("source_points")
    assert user.scene.analysis.truth.means.tolist() == [[3, 6], [3, -2]]


def test_a_command_takes_the_cell_that_is_being_typed(user, window):
    user.show(worked_example())
    user.run("panel_data")
    table = window.tabs.open("data").table
    table.setCurrentIndex(table.model().index(0, 0))
    user.keys("9", "Ctrl+2")
    assert (user.points(0)[0], user.scene.problem.case) == ([9, 6], 2)


def test_classes_are_pasted_one_at_a_time_onto_a_blank_canvas(user, qtbot):
    for key, points in (("1", FIRST), ("2", SECOND)):
        QApplication.clipboard().setText("".join(f"{x}\t{y}\n" for x, y in points))
        user.keys(key, "Ctrl+V")
        qtbot.waitUntil(lambda key=key: bool(user.points(int(key) - 1)))
    assert (user.points(0), user.points(1), user.scene.problem.priors) == (FIRST, SECOND, "equal")


def test_the_plot_stays_still_while_the_legend_fills(user):
    frame = user.canvas.pointer_at(np.zeros(2)).plot.frame
    user.click(*FIRST)
    assert user.canvas.pointer_at(np.zeros(2)).plot.frame == frame
