"""Drives the presenter with real mouse and key events."""

from PySide6.QtCore import QPoint
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from tests.ui.user import LEFT, User


class Lecturer(User):
    """Drives the presenter, on a 1024 × 768 projector."""

    def __init__(self, user, *scenes, key="F5"):
        if scenes:
            user.show(*scenes)
        user.keys(key)
        super().__init__(user.window.presenting.presenter, user.qtbot)
        self.presentation = self.window.presentation
        self.qtbot.waitUntil(self.window.isActiveWindow)
        self.window.resize(1024, 768)
        self.settle()

    @property
    def scene(self):
        return self.window.shown

    @property
    def place(self):
        return self.presentation.index, self.presentation.position

    def step(self, key="PgDown"):
        """A second press hurries a sweep to its end."""
        self.keys(key)
        if self.presentation.gliding:
            self.keys(key)

    def leave(self):
        self.keys("Esc")
        self.qtbot.waitUntil(self.window.parent().isActiveWindow)

    def choose(self, name):
        """Open the what-if menu, and click a command in it or in a submenu."""
        # A menu ignores a click at the place where the pointer was when it opened.
        QTest.mouseMove(self.window.windowHandle(), QPoint(1, 1))
        self.keys("Shift+W")
        action, menu = self.window.commands.actions[name], QApplication.activePopupWidget()
        assert action.isEnabled(), action.toolTip()
        while action not in menu.actions():
            (entry,) = (each for each in menu.actions() if _leads_to(each, action))
            menu.setActiveAction(entry)
            menu = entry.menu()
        QTest.mouseClick(menu, LEFT, pos=menu.actionGeometry(action).center())
        self.window.activateWindow()  # an unseen menu takes the activation, and nothing gives it back
        self.qtbot.waitUntil(self.window.isActiveWindow)


def _leads_to(entry, action):
    return entry is action or (bool(entry.menu()) and any(_leads_to(each, action) for each in entry.menu().actions()))
