"""A page that is slow to paint leaves the window alive, can be cancelled, and comes out the same."""

import threading
from dataclasses import replace

import pytest
from PySide6.QtCore import QSize, QTimer
from PySide6.QtWidgets import QApplication, QProgressBar
from shiboken6 import delete, isValid

from gdengine.cancellation import Cancelled
from gdengine.estimation import auto
from gdgui.export import devices
from gdgui.export.pages import figure_page, page_bytes, slide_page, step_page
from gdgui.export.spec import Spec
from gdgui.io.decks.deck import write_deck
from gdgui.model import edits
from gdgui.render.figure.layers import rivals
from gdgui.render.style import LIGHT
from gdgui.render.waiting import pause
from gdgui.ui.dialogs.export.dialog import ExportDialog
from gdgui.ui.panels.evidence import EvidencePanel
from gdgui.ui.widgets import job, painting
from gdgui.ui.widgets.dialog import Dialog
from gdgui.ui.widgets.preview import Preview
from gdgui.ui.widgets.thumbnails import thumbnail
from tests.scenes import random_scene, worked_example
from tests.ui.asking import awaited, choose, pick, visible

SMALL = Spec(dpi=40)


@pytest.fixture
def all_slow(monkeypatch):
    """Every pause gives way."""
    monkeypatch.setattr(job, "UNNOTICED", 0)
    monkeypatch.setattr(painting, "_INTERVAL", 0)


def threads_of(monkeypatch, module, name):
    """The threads on which the function is called from now on."""
    threads, real = [], getattr(module, name)

    def noting(*arguments, **named):
        threads.append(threading.current_thread())
        return real(*arguments, **named)

    monkeypatch.setattr(module, name, noting)
    return threads


def repeating(owner, act):
    watch = QTimer(owner, interval=0)
    watch.timeout.connect(act)
    watch.start()
    return watch


@pytest.mark.parametrize("look", [{"compare": True}, {"landscape": "joint", "shading": "posterior"}])
def test_a_page_is_the_same_although_other_figures_are_painted_while_it_pauses(window, all_slow, look):
    page, others = figure_page(replace(random_scene(1, classes=3, count=8), **look), SMALL), []

    def paint_another():
        if visible(job.ProgressDialog):
            others.append(thumbnail(worked_example(), QSize(60, 40), LIGHT, 1))

    watch = repeating(window, paint_another)
    content = painting.painted(window, lambda _: page_bytes(page, SMALL, ".png"))
    watch.stop()
    assert content == page_bytes(page, SMALL, ".png")
    assert len(others) > 5 and all(each == others[0] for each in others)


@pytest.mark.qt_log_level_fail("WARNING")
@pytest.mark.qt_log_ignore(".*propagateSizeHints")
@pytest.mark.parametrize("page_of", [figure_page, slide_page, lambda scene, spec: step_page(scene, 0, spec)])
@pytest.mark.parametrize(("turns", "suffix"), [(1, ".png"), (8, ".pdf"), (14, ".svg")])
def test_a_single_page_can_be_cancelled_at_any_point(window, all_slow, page_of, turns, suffix):
    page, left = page_of(worked_example(), SMALL), iter(range(turns))
    before = page_bytes(page, SMALL, ".png")

    def cancel():
        if next(left, None) is None:
            for dialog in visible(job.ProgressDialog):
                dialog.stop.click()

    watch = repeating(window, cancel)
    with pytest.raises(Cancelled):
        painting.painted(window, lambda _: page_bytes(page, SMALL, suffix))
    watch.stop()
    assert page_bytes(page, SMALL, ".png") == before


def endless(painter, box):
    while True:
        pause()


def test_a_page_is_cancelled_when_its_dialog_is_deleted(window, all_slow):
    (dialog := Dialog(window, "")).open()
    QTimer.singleShot(0, window, lambda: delete(dialog))
    with pytest.raises(Cancelled):
        painting.painted(dialog, lambda _: page_bytes(endless, SMALL, ".png"))


def test_a_page_survives_an_edit_and_a_second_export_while_it_pauses(user, all_slow):
    user.show(random_scene(1, classes=3, count=8))
    page, inner = figure_page(user.scene, SMALL), []

    def export():
        return painting.painted(user.window, lambda _: page_bytes(page, SMALL, ".png"))

    def interfere():
        user.window.editing.edit("", lambda scene: edits.with_problem(scene, case=1))
        inner.append(export())

    QTimer.singleShot(0, user.window, interfere)
    assert [export()] == inner == [page_bytes(page, SMALL, ".png")]


def test_the_export_dialog_can_be_closed_while_its_preview_pauses(user, all_slow):
    def close_and_go_on(painter, box):
        pause()
        QTimer.singleShot(0, user.window, dialog.close)
        endless(painter, box)

    user.show(worked_example())
    user.run("export")
    dialog = awaited(user, ExportDialog)
    user.qtbot.waitUntil(lambda: not dialog.preview.image.isNull())
    dialog.preview.show_page(close_and_go_on, (40, 30), LIGHT)
    user.qtbot.waitUntil(lambda: not isValid(dialog))


def test_cancel_while_a_file_is_compressed_writes_nothing(user, monkeypatch, tmp_path):
    def compress(image):
        started.set()
        assert cancelled.wait(30)
        return b""

    def cancel():
        for dialog in visible(job.ProgressDialog) if started.is_set() else ():
            dialog.stop.click()

    started, cancelled, said = threading.Event(), threading.Event(), []
    monkeypatch.setattr(devices, "png_bytes", compress)
    user.window.editing.said.connect(said.append)
    user.show(worked_example())
    user.run("export")
    dialog = awaited(user, ExportDialog)
    user.push(dialog.buttons["save"])
    monkeypatch.setattr(job, "UNNOTICED", 0)
    watch = repeating(dialog, cancel)
    choose(user, tmp_path / "figure.png")
    user.qtbot.waitUntil(lambda: bool(said), timeout=30_000)
    watch.stop()
    cancelled.set()
    dialog.close()
    assert "cancelled" in said[0] and not list(tmp_path.iterdir())


def test_copy_traces_a_rival_off_the_windows_thread(user, monkeypatch):
    user.show(edits.with_layer(random_scene(1, classes=3, count=8), "knn", True))
    user.window.stage.setUpdatesEnabled(False)  # The canvas would draw its draft.
    threads = threads_of(monkeypatch, rivals, "_curves")
    QApplication.clipboard().clear()
    user.run("copy_figure")
    user.qtbot.waitUntil(lambda: not QApplication.clipboard().image().isNull())
    assert threads and threading.main_thread() not in threads


def test_a_slow_preview_shows_a_bar_and_is_abandoned_for_the_next(qtbot, all_slow):
    qtbot.addWidget(preview := Preview(LIGHT))
    bar, seen = preview.findChild(QProgressBar), []

    def filling(colour):
        def page(painter, box):
            pause()
            seen.append((colour, bar.isVisible()))
            if colour == "red":
                QTimer.singleShot(0, preview, lambda: preview.show_page(filling("blue"), (40, 30), LIGHT))
                endless(painter, box)
            painter.fillRect(box, colour)

        return page

    preview.show_page(filling("red"), (40, 30), LIGHT)
    preview.show()
    qtbot.waitUntil(lambda: not preview.image.isNull())
    assert seen == [("red", True), ("blue", True)]
    assert preview.image.pixelColor(5, 5).name() == "#0000ff" and not bar.isVisible()


def test_the_panels_choice_of_a_criterion_cross_validates_off_the_windows_thread(user, monkeypatch):
    user.show(edits.with_problem(random_scene(2, classes=3, count=9), case="auto"))
    threads = threads_of(monkeypatch, auto, "cross_validated_mistakes")
    pick(user.window.findChild(EvidencePanel).criterion, "errors")
    assert user.scene.problem.criterion == "errors" and threads and threading.main_thread() not in threads


def test_opening_a_deck_cross_validates_its_scenes_off_the_windows_thread(user, monkeypatch, tmp_path):
    path = tmp_path / "talk.gdeck"
    write_deck(path, tuple(random_scene(seed, classes=3, count=9, case="auto", criterion="errors") for seed in (1, 2)))
    threads = threads_of(monkeypatch, auto, "cross_validated_mistakes")
    user.window.opener.open(path)
    user.settle()
    user.window.document.go_to(1)
    user.canvas.grab()
    assert threads and threading.main_thread() not in threads
