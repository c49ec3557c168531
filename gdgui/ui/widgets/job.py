"""Work that the user waits for, with progress and Cancel once it takes long enough to notice."""

from collections.abc import Callable
from typing import Any

from PySide6.QtWidgets import QDialog, QProgressBar, QWidget

from gdengine.cancellation import check_cancelled
from gdgui.base.i18n import tr
from gdgui.session.task import Task
from gdgui.ui.widgets.layout import column, configured, label, push_button, row, timer
from gdgui.ui.widgets.messages import tell

UNNOTICED = 0.2  # seconds for which a job blocks before its dialog appears
_BAR_INTERVAL = 50  # milliseconds
_BAR_STEPS = 1000

Progress = Callable[[float], None]  # It is given the fraction done, and raises `Cancelled` after Cancel.


class ProgressDialog(QDialog):
    """The bar is indeterminate until `fraction` is set, which any thread may do."""

    def __init__(self, parent: QWidget, text: str) -> None:
        super().__init__(parent)
        self.fraction = 0.0
        self._bar = configured(QProgressBar(), maximum=0, textVisible=False, accessibleName=text)
        self.stop = push_button(tr("Cancel"), self.reject)
        column(self, label(text, wrap=True), self._bar, row(None, self.stop), margin=16, spacing=12)
        configured(self, windowTitle="gdgui", minimumWidth=380)
        timer(self, self._show_fraction, _BAR_INTERVAL, repeats=True).start()

    def _show_fraction(self) -> None:
        if self.fraction:
            configured(self._bar, maximum=_BAR_STEPS, value=round(_BAR_STEPS * self.fraction))


class Job(ProgressDialog):
    """Either `done` gets the result of `work`, or `failed` the reason (by default it is shown), or the user cancels.

    Work that is not `stoppable`, such as a write, is finished even if the app quits.
    """

    def __init__(
        self,
        parent: QWidget,
        text: str,
        work: Callable[[Progress], Any],
        done: Callable[[Any], object],
        failed: Callable[[str], object] | None = None,
        stoppable: bool = True,
    ) -> None:
        super().__init__(parent, text)
        self._done, self._failed = done, failed or (lambda reason: tell(parent, reason))
        self._stoppable = stoppable
        self.stop.setVisible(stoppable)
        self._task = Task(self, lambda: work(self._report), essential=not stoppable)
        if self._task.wait(UNNOTICED):
            self._finish()
        else:
            self._task.finished.connect(self._finish)
            self.open()

    def _report(self, fraction: float) -> None:
        check_cancelled()
        self.fraction = fraction

    def _finish(self) -> None:
        if self._task.cancelled:
            return
        outcome = self._task.outcome
        self.hide()
        self.deleteLater()
        outcome.raise_if_bug()
        if outcome.failure:
            self._failed(outcome.failure)
        else:
            self._done(outcome.value)

    def reject(self) -> None:
        if self._stoppable:
            self._task.cancel()
            self.hide()
            self.deleteLater()
