import shutil
import subprocess
from dataclasses import replace

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QDialog

from gdgui.explain.derivation import derive, latex_document, step_count
from gdgui.export.kinds import Handouts
from gdgui.export.spec import Spec
from gdgui.model.scene import blank_scene
from gdgui.render.derivation_page import _paint_row, set_step
from gdgui.render.formula.outlines import typeset
from gdgui.render.style import Style
from gdgui.ui.panels.derivation import DerivationView
from gdgui.ui.panels.tabs import Tabs
from tests.scenes import point_scene, random_scene, worked_example


@pytest.fixture
def panel(window, user):
    user.show(worked_example())
    return window.findChild(Tabs).open("derivation")


def finish(qtbot, sheet):
    qtbot.waitUntil(lambda: not sheet.busy, timeout=30_000)


def darkest(widget):
    image = widget.grab().toImage()
    return min(image.pixelColor(x, y).lightness() for x in range(10, 130) for y in range(10, 32))


def test_a_drag_fades_the_page_and_typesets_only_afterwards(panel, user, qtbot):
    sheet = panel.view.sheet
    finish(qtbot, sheet)
    assert tuple(sheet.steps) == derive(user.scene)
    assert darkest(sheet) < 80
    before = typeset.cache_info()
    user.press((4, 6))
    user.move((5, 7))
    user.move((6, 7))
    qtbot.wait(120)
    assert darkest(sheet) > 170
    assert typeset.cache_info().misses == before.misses
    user.release((6, 7))
    finish(qtbot, sheet)
    assert tuple(sheet.steps) == derive(user.scene) != derive(worked_example())
    assert darkest(sheet) < 80


def test_work_left_when_the_tab_closed_is_finished_when_it_opens(panel, window, user, qtbot):
    tabs = window.findChild(Tabs)
    tabs.open("model")
    qtbot.wait(20)
    assert panel.view.sheet.busy
    tabs.open("derivation")
    finish(qtbot, panel.view.sheet)
    assert panel.view.sheet.current == len(derive(user.scene))


def test_the_result_stays_in_sight_when_the_derivation_grows(panel, user, qtbot):
    finish(qtbot, panel.view.sheet)
    bar = panel.view.area.verticalScrollBar()
    QTest.keyClick(bar, Qt.Key.Key_End)
    before = bar.value()
    user.show(worked_example(case=1))
    finish(qtbot, panel.view.sheet)
    user.settle()
    assert bar.value() == bar.maximum() > before


def test_the_pair_can_be_chosen(panel, user, qtbot):
    user.show(random_scene(1, 3, case=3))
    QTest.keyClick(panel.pair.choice, Qt.Key.Key_Down)
    finish(qtbot, panel.view.sheet)
    assert [step.title[-2:] for step in panel.view.sheet.steps if "numbers" in step.title] == ["ω₁", "ω₃"]


def test_copying_and_the_empty_scene(panel, user, qtbot):
    user.push(panel.copy)
    assert QApplication.clipboard().text() == latex_document(user.scene)
    user.show(blank_scene())
    finish(qtbot, panel.view.sheet)
    assert panel.hint.isVisible() and not panel.view.sheet.steps
    assert not panel.handout.isEnabled() and panel.handout.toolTip()


def test_the_handout_button_runs_the_windows_command(panel, window, user, qtbot):
    with qtbot.waitSignal(window.commands.actions["export_handout"].triggered):
        user.push(panel.handout)
    for dialog in window.findChildren(QDialog):
        dialog.reject()


def test_the_view_reveals_steps_and_keeps_the_newest_in_sight(window, user, qtbot):
    user.show(worked_example())
    view = DerivationView(window.editing, Style(text=24))
    view.resize(440, 600)
    view.set_shown(2)
    view.show()
    finish(qtbot, view.sheet)
    for count in (2, 7, 10, 1):
        view.set_shown(count)
        user.settle()
        assert len(view.sheet.boxes) == count
        assert 0 <= view.sheet.boxes[-1].top() - view.area.verticalScrollBar().value() < 560
    view.set_shown(None)
    assert len(view.sheet.boxes) == step_count(user.scene)
    view.hide()


@pytest.mark.parametrize(
    "scene",
    [worked_example(), random_scene(2, 2, 5, 3, case=2), point_scene([[1.0], [4.0]], [[7.0]], case=1)],
)
@pytest.mark.parametrize(("width", "text"), [(262, 13), (376, 24)])
def test_formulas_are_broken_to_fit_and_hardly_ever_shrunk(scene, width, text):
    settings = [each for step in derive(scene) for each in set_step(step, 1, width, Style(text=text))]
    scales = [arguments[3] for each in settings for paint, arguments in each.calls if paint is _paint_row]
    assert min(scales) > 0.95


@pytest.mark.skipif(not shutil.which("pdftotext"), reason="poppler is not installed")
def test_the_handout_is_a_vector_a4_with_every_step(tmp_path):
    scene = replace(worked_example(), title="Příklad <b>")
    (tmp_path / "h.pdf").write_bytes(Handouts((scene,), Spec()).content())

    def read(*command):
        return subprocess.run(command, cwd=tmp_path, capture_output=True, encoding="utf-8", check=True).stdout

    text = read("pdftotext", "h.pdf", "-").replace(" / ", "/")
    assert all(words in text for words in ("Příklad <b>", "3/3", *(step.title[:12] for step in derive(scene))))
    assert "(A4)" in read("pdfinfo", "h.pdf")
    assert len(read("pdfimages", "-list", "h.pdf").splitlines()) == 2  # only the header
