"""What differs between desktops: keyboards, screens, printers and macOS's menu bar."""

import json
import os
import shutil
import subprocess
import sys
import time
from pathlib import Path

import pytest
from PySide6.QtCore import QMargins, QRect
from PySide6.QtGui import QAction, QScreen
from PySide6.QtPrintSupport import QPrinterInfo
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QDialog, QDialogButtonBox, QMenuBar, QMessageBox, QScrollArea, QSpinBox

from gdgui.cli.startup import create_application
from gdgui.ui.widgets.number_row import CODES
from gdgui.ui.window import Window
from tests.scenes import given_scene, random_scene, worked_example
from tests.ui.presenter.lecturer import Lecturer

ROOT = Path(__file__).parents[2]
TITLE_BAR = QMargins(0, 30, 0, 0)
GIVEN = ([0, 0], [[1, 0], [0, 1]]), ([3, 0], [[1, 0], [0, 1]])
Role = QAction.MenuRole


@pytest.fixture
def lecturer(user):
    yield Lecturer(user, worked_example())
    user.window.presenting.presentation.stop()


@pytest.mark.skipif(not shutil.which("xdotool"), reason="xdotool is not installed")
@pytest.mark.parametrize(("layout", "letter"), [("cz", "ě"), ("fr", "é")])
def test_the_number_row_on_a_real_keyboard(xvfb, layout, letter):
    environment = os.environ | {"DISPLAY": xvfb, "QT_QPA_PLATFORM": "xcb"}
    subprocess.run(["setxkbmap", layout], env=environment, check=True)
    try:
        printed = subprocess.check_output([sys.executable, "-m", "tests.ui.test_platforms"], env=environment, cwd=ROOT)
    finally:
        subprocess.run(["setxkbmap", "us"], env=environment, check=True)
    numbers = [2, 3, 4, 5, 6, 1]
    assert json.loads(printed) == {"classes": numbers, "cases": [1, 2, 3], "typed": letter, "presenting": numbers}


def test_the_slider_has_keys_outside_the_number_row(lecturer):
    lecturer.keys("Shift+Up")
    assert lecturer.scene.analysis.priors[0] > 0.5
    lecturer.keys("Shift+Down", "Shift+Down")
    assert lecturer.scene.analysis.priors[0] < 0.5


def test_macos_moves_only_about_and_quit_into_the_application_menu(language, window):
    def entries(menu):
        for action in menu.actions():
            if not action.isSeparator():
                yield action
            if inner := next((each for each in window.commands.menus.values() if each.menuAction() is action), None):
                inner.aboutToShow.emit()
                yield from entries(inner)

    actions, found = window.commands.actions, list(entries(window.menuBar()))
    unlisted = {each.name for menu in window.commands.table for each in menu.commands() if not each.listed}
    assert set(found) > {action for name, action in actions.items() if name not in unlisted}
    moved = {each: each.menuRole() for each in found if each.menuRole() != Role.NoRole}
    assert moved == {actions["about"]: Role.AboutRole, actions["quit"]: Role.QuitRole}


def test_the_main_windows_menus_are_out_of_reach_during_a_talk(user, lecturer):
    """macOS gives shortcuts to the active window's menu bar, or to the last one if it has none."""
    assert lecturer.window.findChild(QMenuBar).actions() == []
    before = user.window.document.deck
    lecturer.keys("Ctrl+N", "Ctrl+Shift+N", "Ctrl+D")
    assert user.window.document.deck is before


# 800 × 600, and 1600 × 900 at 200 %, each less a task bar.
@pytest.fixture(params=[(800, 560), (800, 402)], ids=str)
def room(request, monkeypatch):
    room = QRect(0, 0, *request.param)
    monkeypatch.setattr(QScreen, "availableGeometry", lambda _: QRect(room))
    return room


def test_every_dialog_fits_a_small_screen(language, user, room):
    """Qt places a dialog within the screen by itself, if its size allows."""
    actions = user.window.commands.actions
    waiting = {name for name, action in actions.items() if action.text().endswith("…")}
    sizes = {}
    for scene in (worked_example(), given_scene(*GIVEN), random_scene(0, width=4)):
        user.show(scene)
        for name in sorted(name for name in waiting - set(sizes) if actions[name].isEnabled()):
            actions[name].trigger()
            user.settle()
            for dialog in filter(QDialog.isVisible, user.window.findChildren(QDialog)):
                sizes[name] = dialog.size().grownBy(TITLE_BAR)
                dialog.close()
    assert {"export", "caption", "samples", "best_pairs"} <= set(sizes)
    assert {name: size for name, size in sizes.items() if size.boundedTo(room.size()) != size} == {}


@pytest.mark.parametrize("room", [(600, 300)], indirect=True)
def test_a_dialog_that_cannot_shrink_enough_scrolls(user, room):
    user.run("caption")
    dialog = QApplication.activeModalWidget()
    user.settle()
    area = dialog.findChild(QScrollArea)
    assert dialog.height() < 300 and area.isVisible() and area.verticalScrollBar().maximum() > 0
    buttons = dialog.findChild(QDialogButtonBox)
    assert buttons.visibleRegion().boundingRect() == buttons.rect()
    dialog.close()


def test_a_window_from_a_larger_screen_is_restored_within_this_one(window):
    window.setGeometry(300, 200, 1900, 1000)
    window.close()
    again = Window()
    again.appear()
    place = again.geometry()
    place.setTop(again.frameGeometry().top())  # with the title bar
    again.saver.release()
    again.close()
    again.deleteLater()
    assert QApplication.primaryScreen().availableGeometry().contains(place)


def test_typing_replaces_the_number_of_samples(user):
    user.show(given_scene(*GIVEN))
    user.run("samples")
    dialog = user.window.findChild(QDialog)
    user.qtbot.waitUntil(dialog.isActiveWindow)
    QTest.keyClicks(QApplication.focusWidget(), "5")
    assert dialog.findChild(QSpinBox, "count").value() == 5
    dialog.close()


def test_print_says_that_there_is_no_printer(user, monkeypatch):
    user.show(worked_example())
    user.run("print")
    dialog = user.window.findChild(QDialog)
    with monkeypatch.context() as patch:
        patch.setattr(QPrinterInfo, "availablePrinterNames", list)
        patch.setattr(sys, "platform", "win32")
        user.push(dialog.buttons["print"])
    box = user.window.findChild(QMessageBox)
    assert "No printer is installed" in box.text()
    box.close()
    dialog.close()


def wait_until(holds):
    deadline = time.monotonic() + 20
    while not holds() and time.monotonic() < deadline:
        QTest.qWait(10)


def use_the_number_row():
    """Runs in a process of its own, since only a real X server reports which key was pressed."""
    create_application()
    window = Window()
    window.document.reset((worked_example(),))
    window.show()

    def after_pressing(widget, numbers, read, modifier=""):
        widget.activateWindow()
        wait_until(lambda: QApplication.focusWindow() is widget.window().windowHandle())
        widget.setFocus()
        seen = []
        for number in numbers:
            before = read()
            subprocess.run(["xdotool", "key", f"{modifier}{CODES[number - 1]}"], check=True)
            wait_until(lambda old=before: read() != old)
            seen.append(read())
        return seen

    classes, field = (2, 3, 4, 5, 6, 1), window.classes.rows[0].prior.field
    field.clear()
    found = {"typed": after_pressing(field, [2], field.text)[0]}
    found["cases"] = after_pressing(window.stage, (1, 2, 3), lambda: window.document.scene.problem.case, "ctrl+")
    found["classes"] = after_pressing(window.stage, classes, lambda: window.editing.current + 1)
    window.presenting.present(0)
    presenter = window.presenting.presenter
    found["presenting"] = after_pressing(presenter, classes, lambda: presenter.editing.current + 1)
    return found


if __name__ == "__main__":
    print(json.dumps(use_the_number_row()), flush=True)
    os._exit(0)  # without asking about the edits
