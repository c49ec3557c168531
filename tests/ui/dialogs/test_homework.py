import re
import shutil

import pytest
from PySide6.QtCore import Qt, QTimer
from PySide6.QtTest import QTest

from gdgui.export.homework.folder import FILE_NAMES
from gdgui.io.decks.deck import read_deck
from gdgui.ui.dialogs.homework import HomeworkDialog
from gdgui.ui.dialogs.homework_form import HomeworkForm
from gdgui.ui.widgets.job import ProgressDialog
from tests.cli.test_mark import DECK
from tests.ui.asking import answer, awaited, choose, pick, visible


@pytest.fixture
def dialog(user):
    user.run("homework")
    dialog = awaited(user, HomeworkDialog)
    dialog.form.names.setPlainText("Ada\nBen")
    yield dialog
    for left in visible(HomeworkDialog):
        left.close()


def ready(user, dialog):
    user.qtbot.waitUntil(dialog.save.isEnabled, timeout=30_000)


def test_the_choices_follow_each_other_and_the_preview_follows_them(user, dialog):
    form = dialog.form
    QTest.keyClick(form.choices["features"], Qt.Key.Key_Up)
    QTest.keyClick(form.choices["source"], Qt.Key.Key_Down)
    ready(user, dialog)
    assert form.choices["boundary"].currentText() == "Case 3: two points"
    assert not form.tasks["estimates"].isEnabled() and "nothing to estimate" in form.tasks["estimates"].toolTip()
    assert [(sheet.name, sheet.scene.problem.dimension) for sheet in dialog.sheets] == [("Ada", 1), ("Ben", 1)]
    question = dialog.preview.grab().toImage()
    QTest.keyClick(dialog.solution, Qt.Key.Key_Space)
    user.qtbot.waitUntil(lambda: not dialog.preview.message.text(), timeout=30_000)
    assert dialog.preview.grab().toImage() != question
    for task in ("boundary", "class"):
        QTest.keyClick(form.tasks[task], Qt.Key.Key_Space)
    assert not dialog.save.isEnabled() and "at least one" in dialog.preview.message.text()


def test_saving_asks_before_it_replaces(user, dialog, tmp_path):
    (key := tmp_path / "key.csv").write_text("mine")
    for button in ("Cancel", "Replace"):
        assert key.read_text() == "mine"
        ready(user, dialog)
        user.push(dialog.save)
        choose(user, tmp_path)
        assert "key.csv" in answer(user, button)
    user.qtbot.waitUntil(lambda: not visible(HomeworkDialog), timeout=30_000)
    assert {path.name for path in tmp_path.iterdir()} == set(FILE_NAMES)
    assert len(read_deck(tmp_path / "homework.gdeck")) == 2


def test_cancel_writes_nothing(user, dialog, tmp_path):
    cancelled = []

    def cancel():
        for bar in visible(ProgressDialog):
            QTest.mouseClick(bar.stop, Qt.MouseButton.LeftButton)
            cancelled.append(bar)

    ready(user, dialog)
    watch = QTimer(dialog, interval=0, timeout=cancel)
    watch.start()
    user.push(dialog.save)
    choose(user, tmp_path)
    user.qtbot.waitUntil(lambda: bool(cancelled))
    watch.stop()
    assert dialog.isVisible() and not list(tmp_path.iterdir())


def test_typed_priors_and_losses_reach_every_sheet(user, dialog):
    def enter(name, *texts):
        QTest.keyClick(dialog.form.choices[name], Qt.Key.Key_End)
        for field, text in zip(dialog.form.fixed[name].fields, texts, strict=False):
            assert field.isVisible()
            field.selectAll()
            QTest.keyClicks(field, text)

    for texts, cause in ((["80%"], "sum to 1"), (["0", "1"], "greater than 0"), (["half"], "not a number")):
        enter("priors", *texts)
        assert not dialog.save.isEnabled() and cause in dialog.preview.message.text()
    enter("priors", "75%", "1/4")
    enter("losses", "1", "0")
    assert "more than 0" in dialog.preview.message.text()
    enter("losses", "1", "5")
    ready(user, dialog)
    assert len(dialog.sheets) == 2
    for sheet in dialog.sheets:
        assert sheet.scene.analysis.priors == pytest.approx([0.75, 0.25])
        assert sheet.scene.problem.losses == ((0, 1), (5, 0))


def test_the_seed_is_random_can_be_typed_and_is_saved_with_a_key_for_the_local_spreadsheet(
    user, dialog, tmp_path, decimal_commas
):
    drawn = dialog.form.assignment().seed
    assert drawn > 2**76 and drawn != HomeworkForm("omega").assignment().seed
    QTest.keyClicks(dialog.form.seed, "x")
    assert not dialog.save.isEnabled() and "whole number" in dialog.preview.message.text()
    dialog.form.seed.selectAll()
    QTest.keyClicks(dialog.form.seed, "7")
    ready(user, dialog)
    user.push(dialog.save)
    choose(user, tmp_path)
    user.qtbot.waitUntil(lambda: not visible(HomeworkDialog), timeout=30_000)
    assert (tmp_path / "seed.txt").read_text() == "7\n"
    assert re.search(r";0,\d+;0,\d+;ω.$", (tmp_path / "key.csv").read_text("utf-8"))


def test_saving_over_a_folder_without_a_seed_keeps_its_exercises(user, dialog, tmp_path):
    shutil.copy(DECK, tmp_path)
    dialog.form.names.setPlainText("Ada\nAnn Lee")
    pick(dialog.form.choices["boundary"], (2, "line"))
    ready(user, dialog)
    user.push(dialog.save)
    choose(user, tmp_path)
    assert "keeps their exercise" in answer(user, "Replace")
    user.qtbot.waitUntil(lambda: not visible(HomeworkDialog), timeout=30_000)
    ann = read_deck(tmp_path / "homework.gdeck")[1]
    assert (ann.title, ann.probe) == ("Variant 3 · Ann Lee", (-5, 0))
