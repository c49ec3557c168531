import pytest
from PySide6.QtCore import QEvent
from PySide6.QtGui import QKeySequence
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from gdgui.ui.practice.window import PracticeWindow


class Student:
    """Practises by keyboard."""

    def __init__(self, user):
        self.user, self.qtbot = user, user.qtbot

    @property
    def window(self):
        shown = (each for each in QApplication.topLevelWidgets() if each.isVisible())
        return next((each for each in shown if isinstance(each, PracticeWindow)), None)

    @property
    def view(self):
        return self.window.exercise

    @property
    def picture(self):
        return self.view.picture.picture

    def start(self, scene=None):
        if scene:
            self.user.show(scene)
        self.user.run("practise_scene" if scene else "practise")
        self.qtbot.waitUntil(self.window.isActiveWindow)

    def type(self, *texts):
        """Each in place of what the field with the focus holds, and then Enter."""
        for text in texts:
            self.keys("Ctrl+A")
            QTest.keyClicks(QApplication.focusWidget(), text)
            self.keys("Return")

    def keys(self, *sequences):
        for sequence in sequences:
            QTest.keySequence(QApplication.focusWidget(), QKeySequence(sequence))
            self.user.settle()

    def field(self, name):
        return next(card.fields[name] for card in self.view.cards if name in card.fields)

    def remark(self, name):
        return next(card.remarks[name].text() for card in self.view.cards if name in card.fields)

    def show_all_steps(self):
        for card in self.view.cards:
            card.step_button.click()
        self.qtbot.waitUntil(lambda: not any(card.steps.busy for card in self.view.cards), timeout=60_000)

    def leave(self):
        if self.window:
            self.window.close()
        QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)


@pytest.fixture
def student(user):
    student = Student(user)
    yield student
    student.leave()
