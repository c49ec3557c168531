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

    def on_slide(self, point):
        """Where a point of feature space is in the window. A pixel of the window stays as it is."""
        return point if isinstance(point, QPoint) else self.canvas.viewport().mapTo(self.window, self.pixel(point))

    def write(self, *points, button=LEFT):
        """A drag that Qt itself hands to the widget under the pointer."""
        screen, (first, *rest) = self.window.windowHandle(), map(self.on_slide, points)
        self.window.toolbar.hide()
        QTest.mousePress(screen, button, pos=first)
        for pixel in rest:
            QTest.mouseMove(screen, pixel)
        QTest.mouseRelease(screen, button, pos=rest[-1])
        self.window.toolbar.hide()
        self.settle()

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
