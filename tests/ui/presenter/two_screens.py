"""Talks on a laptop and a projector. Screens are fixed when Qt starts, so test_console.py runs these as programs."""

import os
import subprocess
import sys
import time
from dataclasses import replace

import numpy as np
from PySide6.QtCore import QPointF, QRect, QRectF, QSettings, Qt, QTime
from PySide6.QtGui import QImage, QKeySequence, QPainter, QPixmap
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from gdgui.cli.startup import Window, create_application
from gdgui.model.scene import Step
from gdgui.render.slides.slide import paint_slide
from scripts.from_data import FROM_DATA
from tests.scenes import worked_example
from tests.ui.user import LEFT

LAPTOP, PROJECTOR = QRect(0, 0, 1440, 900), QRect(1440, 0, 1024, 768)
PLUG_IN = ["xrandr", "--setmonitor", "PROJECTOR", "1024/270x768/203+1440+0", "none"]
UNPLUG = ["xrandr", "--delmonitor", "PROJECTOR"]
DECK = (
    replace(worked_example(), title="First", notes=r"Ask about $\frac{1}{2}$.", steps=(Step(reveal=("regions",)),)),
    replace(worked_example(case=1), title="Second", notes="Pause here."),
)


def until(holds):
    deadline = time.monotonic() + 30
    while not holds():
        assert time.monotonic() < deadline
        QTest.qWait(10)


def press(window, *keys):
    window.activateWindow()
    until(window.isActiveWindow)
    for key in keys:
        QTest.keySequence(window, QKeySequence(key))


def thumb(picture):
    image = picture.toImage().scaled(64, 48, mode=Qt.TransformationMode.SmoothTransformation)
    image = image.convertToFormat(QImage.Format.Format_RGB32)
    return np.frombuffer(image.constBits(), np.uint8).astype(float)


def alike(first, second):
    return bool(first and second) and np.abs(thumb(first) - thumb(second)).mean() < 1.5


def is_on_both(presenter):
    console = presenter.console
    return presenter.geometry() == PROJECTOR and console.isVisible() and console.geometry() == LAPTOP


def talk(window, presenter):
    console, presentation = presenter.console, presenter.presentation
    until(lambda: alike(console.mirror.picture, presenter.grab()) and console.next_slide.picture)
    promised = console.next_slide.picture
    assert not alike(promised, presenter.grab())
    assert console.place.text() == "Scene 1 of 2 · step 1 of 2" and console.next_heading.text() == "Next step"
    assert "Ask about" in console.notes.accessibleDescription() and console.elapsed.text().startswith("0:")
    until(lambda: console.time_of_day.text() == QTime.currentTime().toString("H:mm"))

    press(console, "PgDown")
    until(lambda: alike(console.mirror.picture, presenter.grab()))
    assert alike(promised, presenter.grab()) and console.next_heading.text() == "Next scene"
    press(presenter, "PgDown")
    assert presentation.index == 1 and console.notes.accessibleDescription() == "Pause here."

    press(presenter, "Shift+G")
    assert presenter.overview.isVisible() and presenter.overview.window() is console
    press(presenter, "1", "Return")
    assert presentation.index == 0
    press(console, "F8")
    assert presenter.message.isVisible() and presenter.message.window() is console
    assert console.rect().contains(presenter.message.geometry()) and presenter.message.width() > LAPTOP.width() / 2
    press(console, "B")
    assert presenter.cover.isVisible() and presenter.cover.window() is presenter

    press(console, "B", "I")
    canvas, scale = presenter.stage.canvas, console.mirror.box.width() / presenter.width()
    pixels = canvas.plots()[0].to_pixels(np.array([[0.0, 0.0], [6.0, 5.0]])).tolist()
    start, end = ((canvas.viewport().mapTo(presenter, QPointF(*each)) * scale).toPoint() for each in pixels)
    QTest.mousePress(console.mirror, LEFT, pos=start)
    QTest.mouseMove(console.mirror, end)
    QTest.mouseRelease(console.mirror, LEFT, pos=end)
    (stroke,) = presenter.editing.scene.ink
    assert np.allclose([stroke.points[0], stroke.points[-1]], [(0, 0), (6, 5)], atol=0.1)

    QTest.mouseClick(console.toolbar.buttons["stop"], LEFT)
    assert not (presenter.isVisible() or console.isVisible())
    window.settings.setValue("console", False)
    press(window, "F5")
    assert presenter.geometry() == PROJECTOR and not console.isVisible()


def ask(window, presenter):
    console, presentation = presenter.console, presenter.presentation
    presenter.commands.actions["hold_out"].trigger()
    dialog = QApplication.activeModalWidget()
    assert dialog.parentWidget() is console and LAPTOP.contains(dialog.geometry())
    dialog.reject()

    press(console, "End", "Left")
    scene, position = presentation.upcoming()
    assert scene.aside == "learning"
    whole = QPixmap(presenter.size())
    with QPainter(whole) as painter:
        paint_slide(painter, QRectF(whole.rect()), scene, position, presenter.look)
    until(lambda: alike(console.next_slide.picture, whole))


def unplug(window, presenter):
    press(presenter.console, "PgDown", "Shift+G")
    subprocess.run(UNPLUG, check=True, capture_output=True)
    until(lambda: presenter.geometry() == LAPTOP and not presenter.console.isVisible())
    press(presenter, "PgDown")
    assert presenter.presentation.index == 1
    press(presenter, "F8")
    assert presenter.message.isVisible() and presenter.message.window() is presenter
    subprocess.run(PLUG_IN, check=True, capture_output=True)
    until(lambda: is_on_both(presenter))
    press(presenter.console, "PgUp")
    assert presenter.presentation.index == 0


if __name__ == "__main__":
    QSettings.setDefaultFormat(QSettings.Format.IniFormat)  # Windows would use the user's own registry.
    QSettings.setPath(QSettings.Format.IniFormat, QSettings.Scope.UserScope, os.environ["XDG_CONFIG_HOME"])
    app, window = create_application(), Window()
    window.document.reset((*DECK, FROM_DATA["learning"]) if sys.argv[1] == "ask" else DECK)
    window.show()
    press(window, "F5")
    until(lambda: is_on_both(window.presenting.presenter))
    {"talk": talk, "ask": ask, "unplug": unplug}[sys.argv[1]](window, window.presenting.presenter)
    print("finished", flush=True)
    os._exit(0)  # without the question about the ink
