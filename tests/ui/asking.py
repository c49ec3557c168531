"""Answers the dialogs that a window opens."""

import sys

import pytest
from PySide6.QtCore import QEvent, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QFileDialog, QLineEdit, QMessageBox

from gdgui.ui.dialogs.export.dialog import ExportDialog

prints = pytest.mark.skipif(sys.platform != "linux", reason="elsewhere the print dialog is the system's own")


def visible(kind):
    return [each for each in QApplication.topLevelWidgets() if isinstance(each, kind) and each.isVisible()]


def awaited(user, kind):
    user.qtbot.waitUntil(lambda: len(visible(kind)) == 1)
    return visible(kind)[0]


def _settle(user):
    user.settle()
    QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
    if not QApplication.activeModalWidget():
        user.window.activateWindow()
        user.settle()


def answer(user, title):
    """Click a message's button, and return the message."""
    box = awaited(user, QMessageBox)
    text = box.text()
    (button,) = (each for each in box.buttons() if each.text().replace("&", "") == title)
    QTest.mouseClick(button, Qt.MouseButton.LeftButton)
    _settle(user)
    return text


def choose(user, path):
    field = awaited(user, QFileDialog).findChild(QLineEdit, "fileNameEdit")
    field.setText(str(path))
    QTest.keyClick(field, Qt.Key.Key_Return)
    _settle(user)


def pick(choice, value):
    """Walk a drop-down list to a value with the keys."""
    QTest.keyClick(choice, Qt.Key.Key_Home)
    for _ in range(choice.count()):
        if choice.value == value:
            return
        QTest.keyClick(choice, Qt.Key.Key_Down)
    raise AssertionError(f"{value} is not offered")


def export_table(user, rows, path):
    user.run("export_table")
    dialog = awaited(user, ExportDialog)
    pick(dialog.choices.table, rows)
    user.push(dialog.buttons["save"])
    choose(user, path)
    user.qtbot.waitUntil(lambda: not visible(ExportDialog))
