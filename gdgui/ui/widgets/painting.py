"""Painting that must be done on the window's thread, and may take long."""

import time
from collections.abc import Callable
from typing import TypeVar

from PySide6.QtWidgets import QApplication, QWidget
from shiboken6 import isValid

from gdengine.cancellation import Cancelled
from gdgui.base.errors import UserError
from gdgui.base.i18n import tr
from gdgui.export.pages import Progress
from gdgui.render.waiting import Waiter, waiting
from gdgui.session.task import Task
from gdgui.ui.widgets import job

_INTERVAL = 0.03  # seconds between two turns of the window
T = TypeVar("T")


class Responsive(Waiter):
    """Calls `meanwhile` again and again, once the painting has taken long enough to notice."""

    def __init__(self, meanwhile: Callable[[], object]) -> None:
        self._meanwhile = meanwhile
        self._due = time.monotonic() + job.UNNOTICED / 2  # The part that is then under way may take as long again.

    def pause(self) -> None:
        if time.monotonic() >= self._due:
            self._meanwhile()
            self._due = time.monotonic() + _INTERVAL

    def compute(self, work: Callable[[], T]) -> T:
        application = QApplication.instance()
        assert application
        task = Task(application, work)
        try:
            while not task.wait(_INTERVAL):
                self.pause()
        finally:
            task.cancel()
        task.outcome.raise_if_bug()
        if failure := task.outcome.failure:
            raise UserError(failure)
        return task.outcome.value


def handle_events(is_wanted: Callable[[], bool]) -> None:
    """Give the window a turn, and raise `Cancelled` unless the page under way is still wanted."""
    if is_wanted():
        with waiting():  # What the events paint is no part of that page, so it does not pause.
            QApplication.processEvents()
    if not is_wanted():
        raise Cancelled


def painted(parent: QWidget, paint: Callable[[Progress], T]) -> T:
    """Run `paint` with a progress bar, which appears at its first report or when a page is slow."""
    dialog = job.ProgressDialog(parent, tr("Drawing…"))
    is_open = False

    def give_way() -> None:
        nonlocal is_open
        if not is_open:
            is_open = True
            dialog.open()
        handle_events(lambda: isValid(dialog) and dialog.isVisible())  # The dialog is modal, so nothing is edited.

    def progress(done: int, total: int) -> None:
        dialog.fraction = done / total
        give_way()

    try:
        with waiting(Responsive(give_way)):
            return paint(progress)
    finally:
        if isValid(dialog):  # It goes with its parent, which may have been closed meanwhile.
            dialog.hide()
            dialog.deleteLater()
