"""Moves a window into and out of full screen, at the pace that the system allows."""

import sys

from PySide6.QtCore import QObject, Qt
from PySide6.QtGui import QScreen
from PySide6.QtWidgets import QWidget

from gdgui.ui.widgets.layout import timer

# The milliseconds for which the system animates a change. Meanwhile macOS ignores the next one, and a window
# that is hidden before it has left full screen leaves a black Space behind.
TRANSITION = 1000 if sys.platform == "darwin" else 0


class FullScreen(QObject):
    """A request that comes during a transition waits for its end, and replaces any that is waiting."""

    def __init__(self, window: QWidget) -> None:
        super().__init__(window)
        self._window = window
        self._screen: QScreen | None = None  # The window is to fill this screen, or to be hidden without one.
        self._is_done = True
        self._transition = timer(self, self._go_on, TRANSITION)

    def fill(self, screen: QScreen) -> None:
        window = self._window
        self._screen = screen
        self._is_done = window.isVisible() and window.isFullScreen() and window.geometry() == screen.geometry()
        self._go_on()

    def hide(self) -> None:
        self._screen, self._is_done = None, False
        self._go_on()

    def cancel(self) -> None:
        self._is_done = True
        self._go_on()

    def _go_on(self) -> None:
        window, screen = self._window, self._screen
        # A window that only waits to be hidden must not take commands.
        window.setEnabled(self._is_done or screen is not None)
        if self._is_done or self._transition.isActive():
            return
        if TRANSITION and window.isVisible() and window.isFullScreen():
            window.showNormal()
            self._transition.start()
            return
        self._is_done = True
        window.setEnabled(True)
        if screen is None:
            window.hide()
            return
        window.setWindowState(Qt.WindowState.WindowNoState)  # A full-screen window cannot be moved.
        window.setScreen(screen)
        window.setGeometry(screen.geometry())
        window.showFullScreen()
        if TRANSITION:
            self._transition.start()
