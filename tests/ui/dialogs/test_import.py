import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QWidget

from gdgui.ui.dialogs.importing import ImportDialog, import_files
from tests.ui.listener import unnamed_controls


@pytest.fixture
def preview(qtbot, tmp_path):
    """Opens files in the preview; gives the dialog and the list that receives its scene."""
    parent = QWidget()
    qtbot.addWidget(parent)
    parent.show()

    def opened(files):
        for name, data in files.items():
            (tmp_path / name).write_bytes(data)
        scenes = []
        import_files(parent, [tmp_path / name for name in files], scenes.append)
        qtbot.waitUntil(lambda: parent.findChild(ImportDialog) is not None, timeout=30_000)
        return parent.findChild(ImportDialog), scenes

    return opened


def choose(qtbot, choice, start):
    """As a user does from the keyboard: open the list, go to the item, press Enter."""
    index = choice.findText(start, Qt.MatchFlag.MatchStartsWith)
    choice.showPopup()
    for key in (Qt.Key.Key_Home, *[Qt.Key.Key_Down] * index, Qt.Key.Key_Return):
        qtbot.keyClick(choice.view(), key)
    qtbot.waitUntil(lambda: choice.currentIndex() == index, timeout=30_000)


def test_the_preview_tells_the_roles_and_the_scene_keeps_them(qtbot, preview):
    rows = [f"{k},{'FM'[k % 2]},{k * 7 % 5}.5,{k * 3 % 7},{int(k > 6)}" for k in range(1, 13)]
    dialog, scenes = preview({"a.csv": "\n".join(["id,sex,age,pay,bought", *rows]).encode()})
    assert "column “bought”" in dialog.summary.text() and "“sex”" in dialog.doubt.text()
    assert dialog.ignored.text() == "Ignored (identifier): “id”. Ignored (text): “sex”."
    assert not unnamed_controls(dialog)
    choose(qtbot, dialog.label, "sex")
    assert not dialog.doubt.isVisible()
    qtbot.mouseClick(dialog.confirm, Qt.MouseButton.LeftButton)
    assert (scenes[0].origin.label, scenes[0].problem.features) == ("sex", ("age", "pay", "bought"))


def test_the_header_switch_applies_to_each_file(qtbot, preview):
    dialog, scenes = preview({"well.csv": b"1,2\n0.5,1\n1.5,3\n", "ill.csv": b"1,2\n5,6.5\n6,8\n"})
    assert dialog.header.currentText() == "Guessed: no"
    choose(qtbot, dialog.header, "Yes")
    qtbot.mouseClick(dialog.confirm, Qt.MouseButton.LeftButton)
    problem = scenes[0].problem
    assert (problem.features, scenes[0].origin.grouping) == (("1", "2"), "files")
    assert [(each.name, len(each.points)) for each in problem.classes] == [("well", 2), ("ill", 2)]


def test_a_wrong_encoding_can_be_tried_and_mended(qtbot, preview):
    dialog, _ = preview({"a.csv": "x,kind\n0.5,γάτα\n2,σκύλος\n".encode("cp1253")})
    choose(qtbot, dialog.encoding, "UTF-8")
    assert "not in UTF-8" in dialog.reason.text() and not dialog.confirm.isEnabled()
    choose(qtbot, dialog.encoding, "Windows-1253")
    assert "γάτα" in dialog.summary.text() and dialog.confirm.isEnabled()


def test_the_preview_opens_on_a_file_that_a_wrong_guess_spoils(qtbot, preview):
    dialog, _ = preview({"a.csv": b"a,b\n0.5,1,A\n1.5,2,A\n3,4,B\n"})
    assert "Line 1" in dialog.reason.text() and dialog.preview.item(0, 0).text() == "a,b"
    choose(qtbot, dialog.header, "No")
    assert dialog.preview.columnCount() == 3


def test_flagged_rows_are_test_rows_until_the_box_is_unticked(qtbot, preview):
    rows = [f"{k}.5,{k * 3 % 7},{'uv'[k // 6]},{int(k % 3 > 0)}" for k in range(12)]
    dialog, scenes = preview({"a.csv": "\n".join(["a,b,class,is_train", *rows]).encode()})
    assert "4 rows are test rows" in dialog.summary.text()
    qtbot.keyClick(dialog.keep_test_rows, Qt.Key.Key_Space)
    qtbot.mouseClick(dialog.confirm, Qt.MouseButton.LeftButton)
    assert (scenes[0].problem.test, [len(each.points) for each in scenes[0].problem.classes]) == (None, [6, 6])
