"""However a table arrives, the mouse changes none of its points until the user picks a tool that does."""

from dataclasses import replace

import pytest
from PySide6.QtCore import QMimeData, QPoint, Qt, QUrl
from PySide6.QtGui import QDragEnterEvent, QDropEvent
from PySide6.QtWidgets import QApplication

from gdgui.cli.dispatch import main
from gdgui.cli.startup import open_first_work
from gdgui.io.decks.deck import write_deck
from gdgui.io.examples import EXAMPLES
from gdgui.io.tables import read_text
from gdgui.ui.dialogs.importing import ImportDialog
from tests.scenes import FIRST, SECOND, worked_example
from tests.ui.asking import awaited
from tests.ui.presenter.lecturer import Lecturer
from tests.ui.user import LEFT, PLAIN

CLASSES = {"cat": FIRST, "dog": SECOND}
TABLE = "u,v,class\n" + "".join(f"{u},{v},{name}\n" for name, points in CLASSES.items() for u, v in points)


def table_scene():
    return read_text(TABLE).to_scene(2, (0, 1))


def click_and_drag_everywhere(user):
    """On a point, on a mean and on neither. The right button is tried only where it opens no menu."""
    analysis = user.scene.analysis
    point, (mean, other_mean) = analysis.samples[0].values[0], analysis.classifier.means[:2]
    for place in (mean, point, (mean + other_mean) / 2):
        user.drag(place, user.pixel(place) + QPoint(30, 20))
        user.click(place)
        user.keys("Left", "Del")
    user.drag(point, user.pixel(point) + QPoint(30, 20), button=Qt.MouseButton.RightButton)


@pytest.mark.parametrize("way", ["dialog", "drop", "paste", "command line", "example", "deck"])
@pytest.mark.parametrize("tool", ["P", "E"])
def test_a_stray_click_or_drag_changes_no_point_of_a_table(user, way, tool, tmp_path, monkeypatch):
    (path := tmp_path / "pets.csv").write_text(TABLE)
    user.keys(tool)
    opener = user.window.opener
    if way == "dialog":
        opener.open(path)
    elif way == "drop":
        data = QMimeData()
        data.setUrls([QUrl.fromLocalFile(path)])
        for kind in (QDragEnterEvent, QDropEvent):
            QApplication.sendEvent(user.window, kind(QPoint(500, 300), Qt.DropAction.CopyAction, data, LEFT, PLAIN))
    elif way == "paste":
        QApplication.clipboard().setText(TABLE)
        user.run("paste")
    elif way == "command line":
        monkeypatch.setattr("gdgui.cli.linux.check_window", lambda: None)
        monkeypatch.setattr("gdgui.cli.startup.run", lambda options: open_first_work(user.window, options))
        main([str(path)])
    elif way == "example":
        opener.replace_with((EXAMPLES[1].scene(),), "")
    else:
        write_deck(path := tmp_path / "pets.gdeck", (table_scene(),))
        opener.open(path)
    if way in ("dialog", "drop", "paste"):
        user.push(awaited(user, ImportDialog).confirm)
    user.settle()
    problem = user.scene.problem
    click_and_drag_everywhere(user)
    assert user.scene.problem == problem and user.scene.probe


def test_nor_does_it_on_a_slide(user):
    lecturer = Lecturer(user, table_scene())
    problem = lecturer.scene.problem
    click_and_drag_everywhere(lecturer)
    assert lecturer.scene.problem == problem and lecturer.scene.probe
    lecturer.leave()


def test_a_sketch_with_named_axes_is_no_table(user, tmp_path):
    write_deck(path := tmp_path / "sketch.gdeck", (replace(table_scene(), origin=None),))
    user.window.opener.open(path)
    user.settle()
    user.click((1, 3))
    assert user.points(0) == [*FIRST, [1, 3]]


def test_a_chosen_tool_edits_a_table_and_a_sketch_gets_its_tool_back(user):
    document, editing = user.window.document, user.window.editing
    user.show(worked_example(), table_scene())
    user.keys("S")
    document.go_to(1)
    assert editing.tool == "probe"
    document.go_to(0)
    assert editing.tool == "spray"
    document.go_to(1)
    user.keys("P")
    user.click((1, 3), (5, 3))
    assert user.points(0) == [*FIRST, [1, 3], [5, 3]]
