"""The ways out of the window: files, the clipboard and the printer."""

import errno
import os
import re
import threading
from dataclasses import replace
from unittest.mock import Mock

import numpy as np
import pytest
from PIL import Image
from PySide6.QtCore import QRectF, Qt, QTimer
from PySide6.QtPrintSupport import QPrintDialog
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QFileDialog, QLineEdit, QMessageBox, QPushButton

from gdgui.export.spec import PRESETS
from gdgui.render.figure.figure import Figure
from gdgui.render.style import LIGHT, Style
from gdgui.ui.dialogs.export.dialogs import ExportDialog
from gdgui.ui.dialogs.export.preview import Preview
from gdgui.ui.widgets import job
from tests.scenes import worked_example
from tests.ui.asking import prints


def visible(user, kind):
    return next((each for each in user.window.findChildren(kind) if each.isVisible()), None)


def opened(user, command="export"):
    user.run(command)
    return visible(user, ExportDialog)


def fill(box, text):
    box.selectAll()
    QTest.keyClicks(box, text)


def name_file(user, path):
    chooser = visible(user, QFileDialog)
    field = chooser.findChild(QLineEdit, "fileNameEdit")
    field.setText(str(path))
    QTest.keyClick(field, Qt.Key.Key_Return)
    user.settle()


def page_count(path):
    return len(re.findall(rb"/Type /Page\b", path.read_bytes()))


@pytest.fixture(autouse=True)
def example(user):
    user.show(worked_example())


def test_a_figure_is_saved_as_set_and_the_settings_return(user, tmp_path):
    dialog = opened(user)
    QTest.keyClick(dialog.form.unit, Qt.Key.Key_Down)
    assert (dialog.form.across.value(), dialog.form.down.value()) == (1890, 1417)
    fill(dialog.form.across, "900")
    fill(dialog.form.down, "700")
    user.push(dialog.form.switches["transparent"])
    spec = dialog.spec
    user.push(dialog.buttons[".png"])
    name_file(user, tmp_path / "figure.v2")
    with Image.open(tmp_path / "figure.v2.png") as image:
        assert image.size == (900, 700) and image.getpixel((0, 0))[3] == 0
    assert not visible(user, ExportDialog)
    again = opened(user)
    assert again.spec == spec
    again.reject()


def test_the_preview_follows_the_form(user, qtbot):
    def colourful():
        image = dialog.preview.grab().toImage()
        return image.pixelColor(image.width() * 3 // 4, image.height() * 2 // 3).saturation() > 15

    dialog = opened(user)
    assert colourful()
    user.push(dialog.form.switches["grey"])
    qtbot.waitUntil(lambda: not colourful())
    QTest.keyClick(dialog.form.preset, Qt.Key.Key_Home)
    assert dialog.spec == replace(PRESETS["16:9"][1], grey=True)
    dialog.reject()


def test_the_preview_follows_the_range(user, qtbot):
    dialog = opened(user)
    qtbot.waitUntil(lambda: not dialog.preview.message.text())
    before = dialog.preview.grab().toImage()
    user.push(dialog.form.more.toggle)
    fill(dialog.range.ends[1], "200")
    qtbot.waitUntil(lambda: not dialog.preview.message.text() and dialog.preview.grab().toImage() != before)
    dialog.reject()


def test_the_preview_paints_a_page_once(qtbot):
    qtbot.addWidget(preview := Preview(LIGHT))
    boxes = []
    preview.show_page(lambda painter, box: boxes.append(box), (400, 300), LIGHT)
    assert preview.grab().toImage() == preview.grab().toImage() and len(boxes) == 1


def test_a_size_too_large_for_pixels_leaves_the_vectors(user, qtbot):
    dialog = opened(user)
    fill(dialog.form.across, "150")
    qtbot.waitUntil(lambda: not dialog.buttons[".png"].isEnabled())
    assert "pixels a side" in dialog.facts.text() and "pixels a side" in dialog.buttons["copy"].toolTip()
    assert dialog.buttons[".pdf"].isEnabled()
    dialog.reject()


@pytest.mark.parametrize("box", [QRectF(0, 0, 900, 300), QRectF(0, 0, 300, 900)])
def test_all_that_the_canvas_shows_is_exported(user, box):
    dialog = opened(user)
    on_screen = np.array(user.canvas.pointer_at(np.zeros(2)).plot.frame.view)
    exported = np.array(Figure().arrange(box, dialog.scene, Style())[0].frame.view)
    assert dialog.scene == user.scene and ((exported - on_screen) * (-1, 1, -1, 1) > -1e-9).all()
    dialog.reject()


def test_an_added_suffix_overwrites_nothing_unasked(user, tmp_path):
    (tmp_path / "old.svg").write_text("precious")
    dialog = opened(user)
    user.push(dialog.buttons[".svg"])
    name_file(user, tmp_path / "old")
    QTest.keyClick(visible(user, QMessageBox), Qt.Key.Key_Escape)
    assert (tmp_path / "old.svg").read_text() == "precious"
    dialog.reject()


def test_a_failed_export_says_why_and_keeps_the_dialog(user, tmp_path, monkeypatch):
    monkeypatch.setattr(os, "fsync", Mock(side_effect=OSError(errno.ENOSPC, "full")))
    dialog = opened(user)
    user.push(dialog.buttons[".pdf"])
    name_file(user, tmp_path / "taken")
    box = visible(user, QMessageBox)
    assert "cannot be written" in box.text() and dialog.isVisible()
    QTest.keyClick(box, Qt.Key.Key_Escape)
    dialog.reject()


def test_the_figure_is_copied_with_the_dialogs_settings(user):
    user.keys("Ctrl+Shift+C")
    assert QApplication.clipboard().image().size().toTuple() == (1890, 1417)
    dialog = opened(user)
    QTest.keyClick(dialog.form.preset, Qt.Key.Key_Home)
    user.push(dialog.buttons["copy"])
    assert QApplication.clipboard().image().size().toTuple() == (1920, 1080)
    QApplication.clipboard().clear()


@prints
def test_the_figure_is_printed(user, tmp_path):
    user.run("print")
    dialog = visible(user, QPrintDialog)
    dialog.printer().setOutputFileName(str(tmp_path / "printed.pdf"))
    dialog.done(1)
    assert page_count(tmp_path / "printed.pdf") == 1 and b"Inter" in (tmp_path / "printed.pdf").read_bytes()


def test_a_deck_and_a_handout_are_saved(user, tmp_path):
    user.show(worked_example(), worked_example(case=1), worked_example(case=2))
    dialog = opened(user, "export_deck")
    user.push(dialog.questions)
    user.push(dialog.buttons[".pdf"])
    name_file(user, tmp_path / "deck")
    assert page_count(tmp_path / "deck.pdf") == 3
    user.run("export_handout")
    name_file(user, tmp_path / "handout")
    assert page_count(tmp_path / "handout.pdf") >= 3


def test_a_deck_is_saved_as_a_web_page_but_not_its_questions(user, tmp_path):
    user.show(worked_example(), worked_example(case=1))
    dialog = opened(user, "export_deck")
    user.push(dialog.questions)
    assert not dialog.buttons[".html"].isEnabled() and "PDF" in dialog.buttons[".html"].toolTip()
    user.push(dialog.questions)
    user.push(dialog.buttons[".html"])
    name_file(user, tmp_path / "deck")
    assert (tmp_path / "deck.html").read_bytes().count(b'"stepCount"') == 2


def test_a_sweep_can_be_cancelled_and_then_saved(user, tmp_path):
    def cancel():
        if bar := visible(user, job.ProgressDialog):
            watch.stop()
            QTest.mouseClick(bar.findChild(QPushButton), Qt.MouseButton.LeftButton)

    dialog = opened(user, "export_sweep")
    dialog.form.dpi.setValue(36)
    watch = QTimer(dialog, interval=0)
    watch.timeout.connect(cancel)
    watch.start()
    user.push(dialog.buttons[".gif"])
    name_file(user, tmp_path / "sweep")
    assert not list(tmp_path.iterdir()) and dialog.isVisible()
    user.push(dialog.buttons[".gif"])
    name_file(user, tmp_path / "sweep")
    with Image.open(tmp_path / "sweep.gif") as gif:
        assert (gif.size, gif.n_frames) == ((360, 270), 60)


@pytest.mark.parametrize(
    ("command", "suffix", "writer", "kind"),
    [
        ("export", "png", "gdgui.export.devices.png_bytes", str.encode),
        ("export", "tex", "gdgui.export.pages.recorded_source", str),
        ("export_sweep", "gif", "gdgui.ui.dialogs.export.dialogs.gif_bytes", str.encode),
    ],
)
def test_slow_formats_are_written_off_the_windows_thread(user, tmp_path, monkeypatch, command, suffix, writer, kind):
    monkeypatch.setattr(writer, lambda *_: kind(threading.current_thread().name))
    dialog = opened(user, command)
    dialog.form.dpi.setValue(36)
    user.push(dialog.buttons[f".{suffix}"])
    name_file(user, tmp_path / "out")
    assert (tmp_path / f"out.{suffix}").read_text() != threading.main_thread().name


def test_tab_walks_the_sweep_form_from_the_top(user, qtbot):
    dialog = opened(user, "export_sweep")
    names = []
    for _ in range(6):
        names.append(dialog.focusWidget().accessibleName())
        QTest.keyClick(dialog.focusWidget(), Qt.Key.Key_Tab)
    assert names == ["Class", "First prior", "Last prior", "Preset", "Width", "Height"]
    dialog.reject()


def test_tikz_has_the_range_and_the_legend_that_were_chosen(user, qtbot, tmp_path):
    dialog = opened(user)
    user.push(dialog.form.more.toggle)
    user.push(dialog.form.switches["remarks"])
    fill(dialog.range.ends[0], "100")
    user.push(dialog.buttons[".tex"])
    assert not visible(user, QFileDialog) and "smaller number" in dialog.facts.text()
    fill(dialog.range.ends[1], "200")
    qtbot.waitUntil(dialog.buttons[".tex"].isEnabled)
    assert dialog.width() <= 1024 and dialog.height() <= 700
    user.push(dialog.buttons[".tex"])
    name_file(user, tmp_path / "figure")
    source = (tmp_path / "figure.tex").read_text(encoding="utf-8")
    assert "$160$" in source and "contours" not in source
    dialog = opened(user)
    user.push(dialog.form.more.toggle)
    user.push(dialog.form.switches["remarks"])
    user.push(dialog.buttons["copy_tikz"])
    qtbot.waitUntil(lambda: "tikzpicture" in QApplication.clipboard().text())
    assert "contours" in QApplication.clipboard().text()
