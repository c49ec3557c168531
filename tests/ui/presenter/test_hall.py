"""What a lecture hall brings: remotes, screen savers, other resolutions, and macOS's slow full screen."""

from dataclasses import replace

import pytest
from PySide6.QtCore import QEvent, QObject, QRect, Qt
from PySide6.QtGui import QKeyEvent, QScreen
from PySide6.QtWidgets import QApplication

from gdgui.model.scene import Step
from gdgui.render import drawing
from gdgui.ui.widgets import full_screen
from gdgui.ui.widgets.number_row import FULL_STOP_CODE
from tests.scenes import worked_example
from tests.ui.presenter.lecturer import Lecturer

DECK = [replace(worked_example(), title=title, steps=(Step(caption="Then."),)) for title in ("A", "B", "C")]


def test_a_remotes_play_button_never_loses_the_place(user):
    lecturer = Lecturer(user, *DECK)
    lecturer.keys("PgDown", "PgDown", "PgDown", "F5")
    assert lecturer.place == (1, 1) and lecturer.window.isVisible() and not lecturer.window.message.isVisible()
    lecturer.leave()
    assert user.window.commands.actions["present_all"].text() == "Go On &Presenting"
    assert Lecturer(user).place == (1, 1)


@pytest.mark.parametrize(("during", "after"), [(("End", "PgDown"), ()), (("Shift+Right",), ("PgDown",))])
def test_f5_starts_afresh_after_the_end_or_on_another_scene(user, during, after):
    lecturer = Lecturer(user, *DECK)
    lecturer.keys(*during)
    lecturer.leave()
    user.keys(*after)
    assert Lecturer(user).place == (0, 0)


@pytest.mark.parametrize("letter", [":", "ю", "ç"])
def test_the_blank_button_works_in_any_layout(user, letter):
    presenter = Lecturer(user, *DECK).window
    plain, key = Qt.KeyboardModifier.NoModifier, ord(letter.upper())
    for is_blank in (True, False):
        press = QKeyEvent(QEvent.Type.KeyPress, key, plain, FULL_STOP_CODE, FULL_STOP_CODE, 0, letter)
        QApplication.sendEvent(presenter, press)
        assert presenter.cover.isVisible() == is_blank and not presenter.message.isVisible()


class Hidings(QObject):
    """Notes whether a window was in full screen each time that it was hidden."""

    def __init__(self, window):
        super().__init__(window)
        self.in_full_screen = []
        window.installEventFilter(self)

    def eventFilter(self, watched, event):
        if event.type() == QEvent.Type.Hide:
            self.in_full_screen.append(watched.isFullScreen())
        return False


def test_on_macos_the_slide_leaves_full_screen_and_waits_before_it_hides(user, monkeypatch):
    monkeypatch.setattr(full_screen, "TRANSITION", 50)
    user.show(*DECK)
    control = user.window.presenting
    control.present(0)
    presenter, hidings = control.presenter, Hidings(control.presenter)
    control.presentation.stop()
    assert presenter.isVisible() and presenter.isFullScreen() and not presenter.isEnabled()  # It is still entering.
    user.qtbot.waitUntil(presenter.isHidden)
    assert hidings.in_full_screen == [False]

    control.present(0)
    control.presentation.stop()
    control.present(1)  # before the window has gone
    user.qtbot.wait(200)
    assert presenter.isVisible() and presenter.isFullScreen() and presenter.isEnabled()
    control.presentation.stop()
    user.qtbot.waitUntil(presenter.isHidden)
    assert hidings.in_full_screen == [False, False]


def test_the_window_follows_a_change_of_resolution(user, monkeypatch):
    window, room = user.window, QRect(0, 0, 700, 450)  # 1400 × 900 at 200 %
    user.show(worked_example())
    window.move(200, 100)
    monkeypatch.setattr(QScreen, "availableGeometry", lambda _: QRect(room))
    window.screen().availableGeometryChanged.emit(room)
    user.qtbot.waitUntil(lambda: room.contains(window.frameGeometry()))
    user.settle()
    assert window.status.visibleRegion().boundingRect() == window.status.rect()
    assert drawing.text_width(window.bar.verdict.text(), 12) < window.bar.verdict.width()


def test_a_cramped_window_shows_one_panel_at_a_time(user):
    window = user.window
    user.show(worked_example())

    def shown():
        user.settle()
        return window.classes.isVisible(), window.tabs.isVisible()

    window.resize(700, 450)
    assert shown() == (True, False)
    user.keys("Alt+2")
    assert shown() == (False, True) and window.width() == 700
    user.run("side_panels")
    assert shown() == (False, False)
    user.run("side_panels")
    assert shown() == (True, False)
    window.resize(1024, 768)
    assert shown() == (True, True)


def test_the_display_is_kept_awake_while_presenting_and_only_then(screen_saver, user):
    user.show(*DECK)
    for _ in range(2):
        assert not screen_saver
        lecturer = Lecturer(user)
        user.qtbot.waitUntil(lambda: len(screen_saver) == 1, timeout=20_000)
        lecturer.keys("PgDown", "F5")
        user.qtbot.wait(300)
        assert len(screen_saver) == 1
        lecturer.leave()
        user.qtbot.waitUntil(lambda: not screen_saver, timeout=20_000)
