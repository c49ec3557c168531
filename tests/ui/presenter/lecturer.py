"""Drives the presenter with real mouse and key events."""

from tests.ui.user import User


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
        return self.presentation.index, self.presentation.copy.position

    def step(self, key="PgDown"):
        """A second press hurries a sweep to its end."""
        self.keys(key)
        if self.presentation.gliding:
            self.keys(key)

    def leave(self):
        self.keys("Esc")
        self.qtbot.waitUntil(self.window.parent().isActiveWindow)
