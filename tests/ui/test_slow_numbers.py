"""An error that takes long is computed once, off the window's thread, and can be cancelled."""

import re
import threading
from dataclasses import replace

import pytest
from PySide6.QtPrintSupport import QPrintDialog
from PySide6.QtWidgets import QApplication

from gdengine.cancellation import check_cancelled
from gdengine.error import summary
from gdgui.base.errors import UserError
from gdgui.export.spec import Spec
from gdgui.model import edits
from gdgui.ui.dialogs.export.dialog import ExportDialog
from gdgui.ui.dialogs.export.form import remember
from gdgui.ui.widgets import job
from tests.scenes import random_scene
from tests.ui.asking import awaited, choose, prints, visible
from tests.ui.presenter.lecturer import Lecturer


class Integral:
    """Stands before the real one, and holds it up until it is let go."""

    def __init__(self, real):
        self.real, self.go, self.threads, self.error = real, threading.Event(), [], None

    def __call__(self, *arguments):
        self.threads.append(threading.current_thread())
        assert threading.current_thread() is not threading.main_thread()
        while not self.go.wait(0.005):
            check_cancelled()
        if self.error:
            raise self.error
        return self.real(*arguments)


@pytest.fixture
def integral(user, monkeypatch):
    """Has started for the verdict of three given classes."""
    monkeypatch.setattr(job, "UNNOTICED", 0)
    monkeypatch.setattr(summary, "confusion_of", integral := Integral(summary.confusion_of))
    user.show(replace(edits.estimates_as_given(random_scene(1, classes=3, count=8)), aside="error"))
    user.qtbot.waitUntil(lambda: len(integral.threads) == 1)
    yield integral
    integral.go.set()
    user.window.presenting.presentation.stop()
    assert threading.main_thread() not in integral.threads


def test_the_verdict_the_error_tab_and_the_preview_share_one_computation(user, integral):
    user.run("panel_error")
    user.run("export")
    dialog = awaited(user, ExportDialog)
    user.push(dialog.choices.switches["verdict"])
    user.qtbot.waitUntil(lambda: "Computing" in dialog.preview.message.text())
    user.qtbot.wait(150)
    integral.go.set()
    user.qtbot.waitUntil(lambda: not dialog.preview.message.text() and "%" in user.window.bar.verdict.text())
    assert len(integral.threads) == 1
    dialog.reject()


@pytest.mark.parametrize(
    "command",
    [
        "export",
        "export_slides",
        "export_handout",
        "export_animation",
        "copy_figure",
        pytest.param("print", marks=prints),
    ],
)
def test_every_way_out_waits_with_cancel(user, integral, tmp_path, command):
    for key in ("figure", "sweep"):
        remember(key, Spec(verdict=True, dpi=36))
    QApplication.clipboard().clear()
    user.run(command)
    if command == "print":
        user.push(awaited(user, ExportDialog).buttons["print"])
        awaited(user, QPrintDialog).printer().setOutputFileName(str(tmp_path / "out.pdf"))
        awaited(user, QPrintDialog).done(1)
    elif command != "copy_figure":
        user.push(awaited(user, ExportDialog).buttons["save"])
        choose(user, tmp_path / "out")
    user.push(awaited(user, job.Job).stop)
    integral.go.set()
    user.qtbot.waitUntil(lambda: "%" in user.window.bar.verdict.text())
    assert not list(tmp_path.iterdir()) and QApplication.clipboard().image().isNull()
    for dialog in visible(ExportDialog):
        dialog.reject()


def test_a_slide_waits_for_the_same_computation(user, integral):
    presenter = Lecturer(user).window
    waiting = presenter.grab(presenter.slide.band.toRect()).toImage()
    integral.go.set()
    user.qtbot.waitUntil(lambda: presenter.grab(presenter.slide.band.toRect()).toImage() != waiting)
    assert len(integral.threads) == 1


def test_a_failure_takes_the_place_of_the_preview(user, integral):
    integral.error = UserError("Too hard.")
    integral.go.set()
    remember("figure", Spec(verdict=True))
    user.run("export")
    dialog = awaited(user, ExportDialog)
    user.qtbot.waitUntil(lambda: dialog.preview.message.text() == "Too hard.")
    user.qtbot.waitUntil(lambda: "Too hard." in user.window.bar.verdict.text())
    dialog.reject()


def test_a_rough_error_stands_in_the_verdict_until_the_integral_is_there(user, integral):
    verdict = user.window.bar.verdict
    user.show(edits.estimates_as_given(random_scene(1, classes=9, count=8)))
    user.qtbot.waitUntil(lambda: "±" in verdict.text())
    rough, doubt = map(float, re.findall(r"([\d.]+)\s%", verdict.text()))
    integral.go.set()
    user.qtbot.waitUntil(lambda: "±" not in verdict.text())
    (final,) = map(float, re.findall(r"([\d.]+)\s%", verdict.text()))
    assert rough == pytest.approx(final, abs=doubt + 0.1)
