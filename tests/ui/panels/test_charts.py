"""The charts in the window, with real mouse and key events."""

from dataclasses import replace

import pytest
from PySide6.QtCore import QPointF, QSize
from PySide6.QtTest import QTest
from scipy.special import ndtr

from gdengine.error import errors_of
from gdengine.problem.fisher import FisherAxes
from gdgui.explain.charts.chart import Graph
from gdgui.model import edits
from gdgui.model.scene import Step
from gdgui.ui.dialogs.learning import LearningDialog
from gdgui.ui.dialogs.pairs import PairsDialog
from gdgui.ui.panels.direction import DirectionPanel
from gdgui.ui.panels.roc import RocPlot
from tests.render.charts.scenes import sampled, table, unit_gaussians
from tests.ui.presenter.lecturer import Lecturer
from tests.ui.user import LEFT

PATIENCE = 60_000  # milliseconds


@pytest.fixture
def opened(user, qtbot):
    """Shows a widget of the window's scene in a window of its own."""
    widgets = []

    def show(scene, make):
        user.show(scene)
        widgets.append(widget := make(user.window.editing))
        widget.resize(widget.size().expandedTo(QSize(300, 0)))
        with qtbot.waitExposed(widget):
            widget.show()
        return widget

    yield show
    for widget in widgets:
        widget.hide()
        widget.deleteLater()


def painted(view, qtbot):
    qtbot.waitUntil(lambda: not view.waiting, timeout=PATIENCE)
    view.repaint()
    return view


def pixel(view, x):
    return QPointF(view.frame.x_pixel(x), view.frame.box.center().y()).toPoint()


def false_alarm(scene):
    return errors_of(scene.analysis).confusion[1, 0]


def test_a_dragged_threshold_is_one_edit_and_never_waits(opened, user, qtbot):
    view = painted(opened(scene := sampled(), RocPlot).view, qtbot)
    QTest.mousePress(view, LEFT, pos=pixel(view, 0.5))
    QTest.mouseMove(view, pixel(view, 0.3))
    assert not view.waiting
    QTest.mouseRelease(view, LEFT, pos=pixel(view, 0.3))
    assert false_alarm(user.scene) == pytest.approx(user.scene.false_alarm) == pytest.approx(0.3, abs=0.01)
    assert view.chart.spots[0].x == pytest.approx(user.scene.false_alarm)
    user.window.document.undo()
    assert user.scene == scene


def test_a_typed_rate_and_minimax(opened, user):
    panel, said = opened(unit_gaussians(), RocPlot), []
    user.window.editing.said.connect(said.append)
    for text in ("0,01", "7"):
        panel.rate.selectAll()
        QTest.keyClicks(panel.rate, text + "\r")
    assert false_alarm(user.scene) == pytest.approx(0.01)
    assert said == ["The rate of false alarms must be greater than 0 and less than 1."]
    QTest.mouseClick(panel.minimax, LEFT)
    assert false_alarm(user.scene) == pytest.approx(ndtr(-1))


def test_a_rule_that_rejects_says_why_it_has_no_threshold(opened):
    panel = opened(sampled(reject=0.2), RocPlot)
    assert "two thresholds" in panel.refusal.text() and not panel.minimax.isVisible()


def test_three_classes_have_no_roc_curve(opened):
    panel = opened(edits.add_class(unit_gaussians()), RocPlot)
    assert panel.refusal.text() == "An ROC curve needs exactly two classes." and not panel.view.isVisible()


def test_the_direction_is_turned_on_its_graph(opened, user, qtbot):
    panel = opened(edits.with_layer(sampled(), "direction", True), DirectionPanel)
    QTest.mouseClick(panel.view, LEFT, pos=pixel(painted(panel.view, qtbot), 120))
    assert user.scene.direction == pytest.approx(120, abs=1)
    user.show(sampled())
    assert panel.height() == 0


def test_a_click_shows_a_pair_and_only_pictures_in_sight_are_made(opened, user, qtbot):
    chooser = opened(table(12), lambda editing: PairsDialog(user.window, editing)).chooser
    qtbot.waitUntil(lambda: len(chooser.list.tiles) == 13, timeout=PATIENCE)

    def click(place):
        centre = chooser.list.visualItemRect(chooser.list.item(place)).center()
        QTest.mouseClick(chooser.list.viewport(), LEFT, pos=centre)
        return user.scene.problem.projection

    assert click(1).columns == (10, 11) and chooser.list.tiles[1].chosen and not chooser.background.busy
    assert isinstance(click(0), FisherAxes)
    QTest.mouseClick(chooser.more, LEFT)
    qtbot.waitUntil(lambda: len(chooser.list.tiles) == 25, timeout=PATIENCE)
    qtbot.waitUntil(lambda: len(chooser.list.pictures) >= 9)
    assert len(chooser.list.pictures) <= 12


def test_the_learning_curve_shows_progress_and_outlasts_a_new_draw(opened, user, qtbot, monkeypatch):
    monkeypatch.setattr("gdgui.explain.charts.learning._kept", {})  # Another test may have computed these curves.
    dialog = opened(sampled(), lambda editing: LearningDialog(user.window, editing))
    assert dialog.view.waiting and dialog.view.chart is None
    assert isinstance(painted(dialog.view, qtbot).chart, Graph) and dialog.view.share_done > 0
    user.window.editing.edit("Draw", edits.draw_again)
    assert not dialog.view.waiting


def test_closing_stops_the_learning_curve(user):
    user.show(sampled(estimator="unbiased"))
    dialog = LearningDialog(user.window, user.window.editing)
    dialog.open()
    assert dialog.view.waiting
    QTest.mouseClick(dialog.button, LEFT)
    assert not dialog.view.waiting and not dialog.isVisible()


def test_on_stage_a_chart_stays_through_the_steps_and_its_slider_works_over_a_formula(user, qtbot):
    steps = (Step(draw=True), Step(shrink=1.0))
    lecturer = Lecturer(user, replace(sampled(), aside="shrink", formula="S", steps=steps))
    stage = lecturer.window
    for _ in steps:
        assert stage.chart.isVisible() and not stage.chart.geometry().intersects(stage.stage.geometry())
        lecturer.step()
        assert not lecturer.presentation.is_model_changed
    assert painted(stage.chart, qtbot).chart.cursor == 1
    QTest.mouseClick(stage, LEFT, pos=stage.track(0).center().toPoint())
    assert stage.chart.chart.cursor == lecturer.scene.problem.shrink == 0.5
    lecturer.leave()
