from dataclasses import replace

import pytest
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QDialog, QFrame

from gdgui.model.scene import blank_scene
from gdgui.ui.canvas import figure_view
from gdgui.ui.panels.slider import EditSlider
from gdgui.ui.panels.tabs import PANELS
from gdgui.ui.widgets.panel import Disclosure
from tests.scenes import FIRST, SECOND, given_scene, random_scene, worked_example
from tests.ui.listener import Text, heard, press_tab, tab_to, unnamed_controls

PARABOLA = "x sub 2 equals 3.514 minus 1.125 x sub 1 plus 0.1875 x sub 1 squared"
GIVEN = given_scene(([0, 0], [[1, 0], [0, 1]]), ([2, 0], [[1, 0], [0, 1]]))


def has_ring(widget):
    rings = [ring for ring in widget.window().findChildren(QFrame, "focusRing") if ring.isVisible()]
    corners = [widget.mapToGlobal(corner) for corner in (widget.rect().topLeft(), widget.rect().bottomRight())]
    return len(rings) == 1 and all(rings[0].rect().contains(rings[0].mapFromGlobal(each)) for each in corners)


def test_the_worked_example_is_entered_and_read_by_keyboard_alone(user, window, qtbot, announced):
    user.keys("Alt+5")
    for number, points in enumerate((FIRST, SECOND), 1):
        for point in points:
            for cell, leaving in zip((*point, number), ("Tab", "Tab", "Return"), strict=True):
                for letter in f"{cell:g}":
                    QTest.keyClicks(QApplication.focusWidget(), letter)
                user.keys(leaving)
    assert [user.points(0), user.points(1)] == [FIRST, SECOND]

    user.keys("Esc", "Alt+1")
    verdict = tab_to(window.bar.verdict)
    assert heard(verdict) == "Case 3 (auto). parabola. 0 of 8 points wrong." and has_ring(verdict)
    canvas = tab_to(user.canvas)
    assert PARABOLA in heard(canvas) and has_ring(canvas) and not has_ring(verdict)
    results = tab_to(window.tabs.open("model").numbers)
    assert "capital sigma sub 1 equals the matrix with row 1: 0.5, 0; row 2: 0, 2." in heard(results)
    assert has_ring(results)

    user.keys("Alt+3")
    steps = QApplication.focusWidget()
    qtbot.waitUntil(lambda: not steps.busy, timeout=60_000)
    user.keys(*["Down"] * 9)
    assert announced[-1].startswith("Step 10: Equation and shape.")
    assert "x sub 2, is about 3.514, minus 1.125 x sub 1, plus 0.1875 x sub 1 squared." in announced[-1]
    assert steps.visibleRegion().contains(steps.boxes[9].center())
    assert "is about 0.008191." in heard(steps)


def test_tab_follows_the_window_from_left_to_right_and_back(user, window):
    user.show(worked_example())
    user.keys("N")
    stops = []
    while (stop := press_tab()) not in stops:
        stops.append(stop)
    start = next(place for place, stop in enumerate(stops) if window.toolbar.isAncestorOf(stop))
    stops = stops[start:] + stops[:start]
    first, _, third = window.classes.rows
    landmarks = [
        first.prior.slider,
        first.prior.field,
        third.more,
        window.bar.verdict,
        user.canvas,
        window.tabs.tabBar(),
    ]
    assert [stop for stop in stops if stop in landmarks] == landmarks
    stops[-1].setFocus()
    assert [press_tab(back=True) for _ in stops[1:]] == stops[-2::-1]


def test_sliders_read_as_their_values(user, window, announced):
    user.show(GIVEN)
    prior = window.classes.rows[0].prior
    assert (heard(prior.slider, Text.Name), heard(prior.slider, Text.Value)) == ("P of omega sub 1", "0.5")
    tab_to(prior.slider)
    user.keys("Right")
    assert announced == ["0.562"]  # a quarter of a nat
    QTest.keyClicks(press_tab(), "0.9997")
    user.keys("Return")
    assert heard(prior.slider, Text.Value) == "0.9997" and prior.field.hasFocus()
    model = window.tabs.open("model")
    model.settings.toggle.click()
    user.keys("Esc", "Ctrl+3")
    user.type(model.regularisation.field, "0.25")
    assert heard(model.regularisation.slider, Text.Value) == "0.25"


def test_a_rivals_slider_reads_as_its_setting_and_not_as_its_stop(user, window):
    scene = random_scene(1, classes=2)
    user.show(replace(scene, layers=scene.layers | {"knn"}))
    (slider,) = (each for each in window.findChildren(EditSlider) if each.isVisible() and each.pageStep() == 1)
    tab_to(slider)
    user.keys("Home", "Right")
    assert (slider.value(), heard(slider, Text.Value)) == (1, "2") and "k equals 2" in heard(
        window.bar.verdict.comparison
    )
    assert not unnamed_controls(window)


def test_a_refusal_is_announced(user, window, announced):
    user.show(GIVEN)
    user.type(window.classes.rows[0].prior.field, "2")
    assert announced == ["A prior must be at least 0 and less than 1."]


def test_the_figure_is_described_only_on_demand(user, monkeypatch):
    described = []
    monkeypatch.setattr(figure_view, "describe_scene", lambda scene: described.append(scene) or "")
    user.show(worked_example())
    user.drag((2, 6), (1, 5), (0, 5))
    assert not described
    heard(user.canvas)
    assert described == [user.scene]


def test_a_slow_error_joins_the_description_later(user, qtbot):
    user.show(replace(worked_example(), compare=True))
    assert "parabola" in heard(user.canvas) and "wrong" not in heard(user.canvas)
    qtbot.waitUntil(lambda: heard(user.canvas).count("0 of 8 points wrong") == 3)


def test_a_slide_is_read_with_its_formulas(user, window, announced):
    written = replace(worked_example(), title="When $a<b$", caption=r"Look at $\mu_1$.", formula=r"\frac{x}{3}")
    user.show(GIVEN, written)
    user.keys("F5")
    window.presenting.presenter.commands.actions["next_step"].trigger()
    words = "When a is less than b. Look at mu sub 1. x over 3."
    slide = window.presenting.presenter
    assert heard(slide).startswith(words) and PARABOLA in heard(slide)
    assert announced == [words] and not unnamed_controls(slide)
    window.presenting.presentation.stop()


@pytest.mark.parametrize(
    "scene", [blank_scene(), replace(GIVEN, probe=(1.0, 0.0)), random_scene(1, width=4), random_scene(1, width=3)]
)
def test_every_control_of_the_window_has_a_name(user, window, scene):
    user.show(scene, replace(scene, text="Words", key=-1))
    for name in PANELS:
        for section in window.show_panel(name).findChildren(Disclosure):
            section.toggle.setChecked(True)
        user.settle()
        assert not unnamed_controls(window)


DIALOGS = (
    *("export", "homework", "mark_homework", "find", "manual", "about", "caption", "insert_scenes", "best_pairs"),
    *("hold_out", "rename_axes", "rename_class"),
)


@pytest.mark.parametrize("command", DIALOGS)
def test_every_control_of_a_dialog_has_a_name(user, window, command):
    user.show(random_scene(1, width=4))
    user.run(command)
    (dialog,) = (each for each in window.findChildren(QDialog) if each.isVisible())
    try:
        assert not unnamed_controls(dialog)
    finally:
        dialog.reject()
