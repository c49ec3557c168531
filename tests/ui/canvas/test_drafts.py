"""What a gesture leaves out to be quick must not show."""

from dataclasses import replace

import numpy as np
import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QImage

from gdgui.model import edits
from gdgui.render.figure.layers import regions
from gdgui.render.figure.layers.rivals import RivalBoundaries, for_each_rival
from gdgui.ui.panels import sheet
from tests.scenes import random_scene, worked_example


def picture(canvas, stale):
    """The canvas, painted over pixels of that colour."""
    image = QImage(canvas.viewport().size(), QImage.Format.Format_RGB32)
    image.fill(QColor(stale))
    canvas.viewport().render(image, renderFlags=canvas.RenderFlag(0))
    return image


@pytest.mark.parametrize("settings", [{}, {"reject": 0.2}, {"case": 1}], ids=str)
@pytest.mark.parametrize("classes", [1, 4, 12])
def test_nothing_of_the_frame_before_shows_through(user, classes, settings):
    user.show(random_scene(3, classes, count=12, **settings))
    user.press((0, 0), Qt.MouseButton.MiddleButton)
    for to in ((0.3, 0.1), (1, -2)):
        user.move(to)
        assert picture(user.canvas, "#ff00ff") == picture(user.canvas, "#00ff00")
    assert settings or regions.cover_the_frame(user.canvas.figure.plots[0])
    user.release((1, -2), Qt.MouseButton.MiddleButton)


def test_a_regions_name_stays_in_its_region_while_a_class_is_dragged_across_it(user):
    user.show(random_scene(2, count=12, case=3))
    start = user.scene.analysis.members[0].gaussian.mean
    user.press(start)
    for point in np.linspace(start, -start + (3, 0), 25):
        user.move(point)
        (plot,), pane = user.canvas.figure.plots, user.canvas.figure.panes[0]
        names = [label for label in pane.layers.placed if label.key.startswith("region")]
        centres = plot.frame.to_data([label.box.center().toTuple() for label in names])
        decided = plot.analysis.classifier.decide(centres) + 1
        assert [label.key.partition(".")[0] for label in names] == [f"region {k}" for k in decided]
    assert user.window.document.in_gesture
    user.release(point)


@pytest.mark.parametrize("ending", ["release", "rest"])
def test_a_sheet_that_has_skipped_moves_catches_up(user, window, monkeypatch, ending):
    monkeypatch.setattr(sheet, "READING_INTERVAL", 10**6)
    user.show(worked_example())
    numbers = window.tabs.open("model").numbers
    user.press((2, 6))
    user.move((1, 6))
    first = numbers.text()
    user.move((0, 6))
    assert numbers.text() == first
    if ending == "release":
        user.release((0, 6))
    else:
        numbers.next_refresh.start(0)
        user.qtbot.waitUntil(lambda: numbers.text() != first)
    assert numbers.blocks == numbers.explain(user.scene)
    user.release((0, 6))


def test_the_logistic_boundary_does_not_move_when_the_hand_lets_go(user):
    def ends():
        lines = user.canvas.figure.panes[0].layers.items[for_each_rival(RivalBoundaries)[0]].sketch.lines
        return np.sort(np.concatenate([line.pixels[[0, -1]] for line in lines]), axis=0)

    user.show(edits.with_layer(worked_example(), "logistic", True))
    user.press((2, 6))
    user.move((0, 3))
    dragged = ends()
    user.release((0, 3))
    assert dragged == pytest.approx(ends(), abs=1)


@pytest.mark.parametrize("width", [1, 2], ids=["stacked", "in a row"])
def test_a_drag_side_by_side_leaves_no_heading_or_pane_behind(user, width):
    def on_screen():
        return user.window.screen().grabWindow(user.window.winId()).toImage()

    user.show(replace(random_scene(2, count=12, width=width), compare=True))
    frame, mean = user.canvas.plots()[0].frame, user.scene.analysis.members[0].gaussian.mean
    start = user.canvas.plots()[0].to_pixels(mean, 0)
    user.canvas.press_at(start, "point")
    errors = []
    for pixel in np.linspace(start, (frame.box.center().x(), start[1]), 4):
        user.canvas.move_to(pixel)
        user.settle()
        in_parts = on_screen()
        errors.append([shape.text for shape in user.canvas.figure.headings.shapes])
        user.canvas.viewport().repaint()
        assert in_parts == on_screen()
    assert errors[0] != errors[-1]
    user.canvas.let_go()
