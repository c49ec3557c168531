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
from PySide6.QtGui import QKeySequence
from PySide6.QtPrintSupport import QPrintDialog
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QFileDialog, QLineEdit, QMessageBox, QPushButton, QScrollArea, QToolButton

from gdgui.export.spec import PRESETS
from gdgui.model.scene import Step, blank_scene
from gdgui.render.figure.figure import Figure
from gdgui.render.style import LIGHT, Style
from gdgui.ui.dialogs.export.dialog import ExportDialog
from gdgui.ui.widgets import job
from gdgui.ui.widgets.preview import Preview
from tests.scenes import worked_example
from tests.ui.asking import pick, prints


def visible(user, kind):
    return next((each for each in user.window.findChildren(kind) if each.isVisible()), None)


def opened(user, command="export"):
    user.run(command)
    return visible(user, ExportDialog)


def fill(box, text):
    box.selectAll()
    QTest.keyClicks(box, text)


def save(user, dialog, suffix):
    pick(dialog.choices.format, suffix)
    user.push(dialog.buttons["save"])


def switch_to(user, dialog, kind):
    (button,) = (each for each in dialog.findChildren(QToolButton) if each.defaultAction() is dialog.kinds[kind])
    user.push(button)


def turn(user, dialog, key):
    QTest.keySequence(dialog, QKeySequence(key))
    user.settle()
    return dialog.part.value(), dialog.facts.text()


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
    QTest.keyClick(dialog.choices.unit, Qt.Key.Key_Down)
    assert (dialog.choices.across.value(), dialog.choices.down.value()) == (1890, 1417)
    fill(dialog.choices.across, "900")
    fill(dialog.choices.down, "700")
    user.push(dialog.choices.switches["transparent"])
    spec = dialog.choices.spec
    save(user, dialog, ".png")
    name_file(user, tmp_path / "figure.v2")
    with Image.open(tmp_path / "figure.v2.png") as image:
        assert image.size == (900, 700) and image.getpixel((0, 0))[3] == 0
    assert not visible(user, ExportDialog)
    again = opened(user)
    assert again.choices.spec == spec
    again.reject()


def test_the_preview_follows_the_form(user, qtbot):
    def colourful():
        image = dialog.preview.grab().toImage()
        return image.pixelColor(image.width() * 3 // 4, image.height() * 2 // 3).saturation() > 15

    dialog = opened(user)
    assert colourful()
    user.push(dialog.choices.switches["grey"])
    qtbot.waitUntil(lambda: not colourful())
    QTest.keyClick(dialog.choices.preset, Qt.Key.Key_Home)
    assert dialog.choices.spec == replace(PRESETS["16:9"][1], grey=True)
    dialog.reject()


def test_the_preview_follows_the_range(user, qtbot):
    dialog = opened(user)
    qtbot.waitUntil(lambda: not dialog.preview.message.text())
    before = dialog.preview.grab().toImage()
    user.push(dialog.choices.more.toggle)
    fill(dialog.choices.range.ends[1], "200")
    qtbot.waitUntil(lambda: not dialog.preview.message.text() and dialog.preview.grab().toImage() != before)
    dialog.reject()


def test_the_preview_paints_a_page_once(qtbot):
    qtbot.addWidget(preview := Preview(LIGHT))
    boxes = []
    preview.show_page(lambda painter, box: boxes.append(box), (400, 300), LIGHT)
    assert preview.grab().toImage() == preview.grab().toImage() and len(boxes) == 1


def test_a_size_too_large_for_pixels_leaves_the_vectors(user, qtbot):
    dialog = opened(user)
    fill(dialog.choices.across, "150")
    qtbot.waitUntil(lambda: not dialog.buttons["save"].isEnabled())
    assert "pixels a side" in dialog.preview.message.text()
    pick(dialog.choices.format, ".pdf")
    qtbot.waitUntil(dialog.buttons["save"].isEnabled)
    assert not dialog.buttons["copy"].isEnabled() and "pixels a side" in dialog.buttons["copy"].toolTip()
    dialog.reject()


@pytest.mark.parametrize("box", [QRectF(0, 0, 900, 300), QRectF(0, 0, 300, 900)])
def test_all_that_the_canvas_shows_is_exported(user, box):
    dialog = opened(user)
    on_screen = np.array(user.canvas.pointer_at(np.zeros(2)).plot.frame.view)
    exported = np.array(Figure().arrange(box, dialog.choices.scene, Style())[0].frame.view)
    assert dialog.choices.scene == user.scene and ((exported - on_screen) * (-1, 1, -1, 1) > -1e-9).all()
    dialog.reject()


def test_an_added_suffix_overwrites_nothing_unasked(user, tmp_path):
    (tmp_path / "old.svg").write_text("precious")
    dialog = opened(user)
    save(user, dialog, ".svg")
    name_file(user, tmp_path / "old")
    QTest.keyClick(visible(user, QMessageBox), Qt.Key.Key_Escape)
    assert (tmp_path / "old.svg").read_text() == "precious"
    dialog.reject()


def test_a_failed_export_says_why_and_keeps_the_dialog(user, tmp_path, monkeypatch):
    monkeypatch.setattr(os, "fsync", Mock(side_effect=OSError(errno.ENOSPC, "full")))
    dialog = opened(user)
    save(user, dialog, ".pdf")
    name_file(user, tmp_path / "taken")
    box = visible(user, QMessageBox)
    assert "cannot be written" in box.text() and dialog.isVisible()
    QTest.keyClick(box, Qt.Key.Key_Escape)
    dialog.reject()


def test_the_figure_is_copied_with_the_dialogs_settings(user):
    user.keys("Ctrl+Shift+C")
    assert QApplication.clipboard().image().size().toTuple() == (1890, 1417)
    dialog = opened(user)
    QTest.keyClick(dialog.choices.preset, Qt.Key.Key_Home)
    user.push(dialog.buttons["copy"])
    assert QApplication.clipboard().image().size().toTuple() == (1920, 1080)
    QApplication.clipboard().clear()


@prints
@pytest.mark.parametrize(("kind", "count"), [("figure", 1), ("slides", 2)])
def test_every_page_is_printed(user, tmp_path, kind, count):
    user.show(worked_example(), worked_example(case=1))
    dialog = opened(user, "print")
    switch_to(user, dialog, kind)
    QTest.keyClick(dialog, Qt.Key.Key_Return)
    chooser = visible(user, QPrintDialog)
    chooser.printer().setOutputFileName(str(tmp_path / "printed.pdf"))
    chooser.done(1)
    user.qtbot.waitUntil(lambda: not visible(user, ExportDialog))
    assert page_count(tmp_path / "printed.pdf") == count and b"Inter" in (tmp_path / "printed.pdf").read_bytes()


def test_the_file_menu_has_one_export(user):
    titles = [action.text().replace("&", "") for action in user.window.commands.menus["file"].actions()]
    assert [title for title in titles if re.search("Export|Print|Copy", title)] == ["Export…"]


def small_deck():
    stepped = replace(worked_example(case=1), steps=(Step(caption="One"), Step(caption="Two")), notes="Ask them.")
    return worked_example(), replace(worked_example(), text="Only words"), stepped


@pytest.mark.parametrize(
    ("kind", "switches", "count"),
    [("slides", (), 3), ("slides", ("steps",), 5), ("slides", ("notes",), 3), ("questions", (), 2)],
)
def test_the_preview_has_the_pages_of_the_file(user, tmp_path, kind, switches, count):
    user.show(*small_deck())
    dialog = opened(user)
    switch_to(user, dialog, kind)
    for name in switches:
        user.push(getattr(dialog.choices, name))
    dialog.refresh()
    seen = [dialog.preview.grab().toImage()]
    while dialog.on.isEnabled():
        turn(user, dialog, "PgDown")
        assert dialog.preview.grab().toImage() not in seen
        seen.append(dialog.preview.grab().toImage())
    save(user, dialog, ".pdf")
    name_file(user, tmp_path / "out")
    assert page_count(tmp_path / "out.pdf") == len(seen) == count


def test_a_handout_is_turned_page_by_page_both_ways(user, tmp_path):
    user.show(*small_deck())
    dialog = opened(user, "export_handout")
    seen = [(dialog.part.value(), dialog.facts.text())]
    while dialog.on.isEnabled():
        seen.append(turn(user, dialog, "PgDown"))
    assert [turn(user, dialog, "PgUp") for _ in seen[1:]] == seen[-2::-1] and not dialog.back.isEnabled()
    save(user, dialog, ".pdf")
    name_file(user, tmp_path / "out")
    assert page_count(tmp_path / "out.pdf") == len(set(seen)) > 2


def test_turning_pages_by_keys_neither_changes_a_setting_nor_saves(user):
    user.show(*small_deck())
    dialog = opened(user, "export_slides")
    dialog.activateWindow()
    user.qtbot.waitUntil(dialog.choices.format.hasFocus)
    user.keys(*["PgDown"] * 4)
    assert (dialog.part.value(), dialog.choices.suffix) == (3, ".pdf")
    user.type(dialog.part, "2")
    assert dialog.part.value() == 2 and not visible(user, QFileDialog)
    dialog.reject()


def test_the_page_on_show_is_copied(user):
    user.show(*small_deck())
    dialog = opened(user, "export_slides")
    turn(user, dialog, "PgDown")
    user.push(dialog.buttons["copy"])
    image = QApplication.clipboard().image()
    assert image.size().toTuple() == (1920, 1080) and image.pixelColor(900, 800).name() == "#ffffff"
    QApplication.clipboard().clear()


def test_slides_are_saved_as_a_web_page_without_their_notes(user, tmp_path):
    user.show(*small_deck())
    dialog = opened(user, "export_slides")
    user.push(dialog.choices.notes)
    pick(dialog.choices.format, ".html")
    dialog.refresh()
    assert not dialog.choices.notes.isVisible() and "only be saved" in dialog.buttons["print"].toolTip()
    save(user, dialog, ".html")
    name_file(user, tmp_path / "deck")
    assert (tmp_path / "deck.html").read_bytes().count(b'"stepCount"') == 3


def test_a_chart_is_exported_in_place_of_the_figure(user, tmp_path):
    dialog = opened(user, "export_chart")
    pick(dialog.choices.chart, "roc")
    save(user, dialog, ".svg")
    name_file(user, tmp_path / "roc")
    assert "false alarm" in (tmp_path / "roc.svg").read_text("utf-8")


def test_a_table_is_copied_as_cells(user):
    user.push(opened(user, "export_table").buttons["copy"])
    assert QApplication.clipboard().text().splitlines()[0] == "x1\tx2\tclass"


@pytest.mark.parametrize(
    ("kind", "reason"), [("handout", "nothing to derive"), ("animation", "two classes"), ("table", "no points")]
)
def test_what_cannot_be_exported_says_why(user, kind, reason):
    user.show(blank_scene())
    dialog = opened(user, f"export_{kind}")
    assert reason in dialog.preview.message.text() and reason in dialog.buttons["save"].toolTip()
    assert all(not button.isEnabled() and button.toolTip() for button in dialog.buttons.values())
    dialog.reject()


def test_each_kind_keeps_its_settings_and_fits_a_projector(language, user):
    dialog = opened(user)
    pick(dialog.choices.preset, "beamer")
    pick(dialog.choices.format, ".tex")
    user.push(dialog.choices.more.toggle)
    for kind in [*dialog.kinds, "figure"]:
        switch_to(user, dialog, kind)
        assert dialog.width() <= 1024 and dialog.height() <= 700
        assert dialog.choices.minimumSizeHint().width() <= dialog.choices.width()
        assert not dialog.findChild(QScrollArea).verticalScrollBar().isVisible()
        assert (dialog.choices.spec == PRESETS["beamer"][1]) == (kind in ("figure", "chart"))
    assert dialog.choices.suffix == ".tex"
    dialog.reject()


def test_a_sweep_can_be_cancelled_and_then_saved(user, tmp_path):
    def cancel():
        if bar := visible(user, job.ProgressDialog):
            watch.stop()
            QTest.mouseClick(bar.findChild(QPushButton), Qt.MouseButton.LeftButton)

    dialog = opened(user, "export_animation")
    dialog.choices.dpi.setValue(36)
    watch = QTimer(dialog, interval=0)
    watch.timeout.connect(cancel)
    watch.start()
    save(user, dialog, ".gif")
    name_file(user, tmp_path / "sweep")
    assert not list(tmp_path.iterdir()) and dialog.isVisible()
    save(user, dialog, ".gif")
    name_file(user, tmp_path / "sweep")
    with Image.open(tmp_path / "sweep.gif") as gif:
        assert (gif.size, gif.n_frames) == ((360, 270), 60)


@pytest.mark.parametrize(
    ("command", "suffix", "writer", "kind"),
    [
        ("export", "png", "gdgui.export.devices.png_bytes", str.encode),
        ("export", "tex", "gdgui.export.tikz.picture.recorded_source", str),
        ("export_animation", "gif", "gdgui.export.animation.gif_bytes", str.encode),
    ],
)
def test_slow_formats_are_written_off_the_windows_thread(user, tmp_path, monkeypatch, command, suffix, writer, kind):
    monkeypatch.setattr(writer, lambda *_: kind(threading.current_thread().name))
    dialog = opened(user, command)
    dialog.choices.dpi.setValue(36)
    save(user, dialog, f".{suffix}")
    name_file(user, tmp_path / "out")
    assert (tmp_path / f"out.{suffix}").read_text() != threading.main_thread().name


def test_tab_walks_the_sweep_form_from_the_top(user, qtbot):
    dialog = opened(user, "export_animation")
    names = []
    for _ in range(7):
        names.append(dialog.focusWidget().accessibleName())
        QTest.keyClick(dialog.focusWidget(), Qt.Key.Key_Tab)
    assert names == ["Format", "Class", "First prior", "Last prior", "Preset", "Width", "Height"]
    dialog.reject()


def test_tikz_has_the_range_and_the_legend_that_were_chosen(user, qtbot, tmp_path):
    dialog = opened(user)
    user.push(dialog.choices.more.toggle)
    user.push(dialog.choices.switches["remarks"])
    fill(dialog.choices.range.ends[0], "100")
    save(user, dialog, ".tex")
    assert not visible(user, QFileDialog) and "smaller number" in dialog.preview.message.text()
    fill(dialog.choices.range.ends[1], "200")
    qtbot.waitUntil(dialog.buttons["save"].isEnabled)
    assert dialog.width() <= 1024 and dialog.height() <= 700
    save(user, dialog, ".tex")
    name_file(user, tmp_path / "figure")
    source = (tmp_path / "figure.tex").read_text(encoding="utf-8")
    assert "$160$" in source and "contours" not in source
    dialog = opened(user)
    user.push(dialog.choices.more.toggle)
    user.push(dialog.choices.switches["remarks"])
    user.push(dialog.buttons["copy"])
    qtbot.waitUntil(lambda: "tikzpicture" in QApplication.clipboard().text())
    assert "contours" in QApplication.clipboard().text()
