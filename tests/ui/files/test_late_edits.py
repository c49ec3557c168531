"""Edits and files that arrive later replace no work that they were not meant for."""

import subprocess
import sys
import threading
from dataclasses import replace

from gdgui.io.decks.deck import write_deck
from gdgui.model import edits
from gdgui.model.scene import Stroke, blank_scene
from gdgui.session import arranging
from gdgui.ui.widgets import job
from gdgui.ui.widgets.slow_edit import edit_in_background
from tests.scenes import worked_example

HANDS_OVER = """
import sys
from PySide6.QtGui import QFileOpenEvent
from PySide6.QtTest import QTest
from gdgui.cli.startup import Window, create_application

app, window = create_application(), Window()
window.show()
window.commands.actions["caption"].trigger()
app.sendEvent(app, QFileOpenEvent(sys.argv[1]))
QTest.qWait(400)
print(window.document.path)
app.activeModalWidget().reject()
while not window.document.path:
    QTest.qWait(10)
print(window.document.path.name)
"""


def test_a_slow_edit_does_not_replace_the_scene_that_has_come_on_show(user, monkeypatch):
    def change(scene):
        turned.wait()
        return edits.with_problem(scene, case=1)

    monkeypatch.setattr(job, "UNNOTICED", 0)
    first, second, turned = worked_example(case=3), replace(worked_example(case=2), title="Second"), threading.Event()
    user.show(first, second)
    document = user.window.document
    edit_in_background(user.window, user.window.editing, "Change Case", change)
    document.go_to(1)  # as the end of a presentation does
    turned.set()
    user.qtbot.waitUntil(lambda: document.modified)
    assert document.deck == (edits.with_problem(first, case=1), second)


def test_a_table_does_not_replace_the_ink_on_a_scene_without_points(user):
    inked = replace(blank_scene(), ink=(Stroke("pen", "#000000", ((0, 0), (1, 1))),))
    user.show(inked)
    arranging.take_scene(user.window.editing, "Import Table", table := worked_example())
    assert user.window.document.deck == (inked, table)


def test_files_that_the_system_hands_over_wait_for_an_open_dialog(tmp_path):
    write_deck(path := tmp_path / "handed.gdeck", (worked_example(),))
    run = subprocess.run([sys.executable, "-c", HANDS_OVER, path], capture_output=True, text=True, check=True)
    assert run.stdout.split() == ["None", "handed.gdeck"]
