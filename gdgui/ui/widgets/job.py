"""Reading and writing off the window's thread, with progress and Cancel once it takes long enough to notice."""

import threading
from collections.abc import Callable
from typing import Any

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QDialog, QProgressBar, QPushButton, QWidget

from gdengine.basics import ProblemError
from gdengine.cancellation import Cancelled
from gdgui.base.errors import UserError
from gdgui.base.i18n import tr
from gdgui.base.messages import refusal
from gdgui.io.tables.reader import Progress
from gdgui.session.background import POLL
from gdgui.ui.widgets.layout import column, configured, label, row
from gdgui.ui.widgets.messages import tell

UNNOTICED = 0.2  # seconds


class Job(QDialog):
    """Either `done` gets the result of `work`, or `failed` the reason (by default it is shown), or the user cancels."""

    def __init__(
        self,
        parent: QWidget,
        text: str,
        work: Callable[[Progress], Any],
        done: Callable[[Any], object],
        failed: Callable[[str], object] | None = None,
        stoppable: bool = True,
    ) -> None:
        super().__init__(parent)
        self._done, self._failed = done, failed or (lambda reason: tell(parent, reason))
        self._stoppable, self._over = stoppable, False
        self._outcome: tuple[Any, Exception | None] = None, None
        self._bar = configured(QProgressBar(), maximum=0, textVisible=False, accessibleName=text)
        self.stop = configured(QPushButton(tr("Cancel")), autoDefault=False)
        self.stop.clicked.connect(self.reject)
        column(self, label(text, wrap=True), self._bar, row(None, self.stop), margin=16, spacing=12)
        self.stop.setVisible(stoppable)
        configured(self, windowTitle="gdgui", minimumWidth=380)
        self._fraction = 0.0
        self._watch = QTimer(self, interval=POLL)
        self._watch.timeout.connect(self._look)
        # A write is finished even if the app quits; a read is not waited for.
        self._thread = threading.Thread(target=self._run, args=[work], daemon=stoppable)
        self._thread.start()
        self._thread.join(UNNOTICED)
        if self._thread.is_alive():
            self._watch.start()
            self.open()
        else:
            self._finish()

    def _run(self, work: Callable[[Progress], Any]) -> None:
        try:
            self._outcome = work(self._report), None
        except Exception as error:
            self._outcome = None, error

    def _report(self, fraction: float) -> None:
        if self._over:
            raise Cancelled
        self._fraction = fraction

    def _look(self) -> None:
        if not self._thread.is_alive():
            self._finish()
        elif self._fraction:
            configured(self._bar, maximum=1000, value=round(1000 * self._fraction))

    def _finish(self) -> None:
        self._leave()
        (value, error), self._outcome = self._outcome, (None, None)
        if isinstance(error, UserError | ProblemError):
            self._failed(refusal(error))
        elif error:
            raise error
        else:
            self._done(value)

    def reject(self) -> None:
        if self._stoppable:
            self._leave()

    def _leave(self) -> None:
        self._over = True
        self._watch.stop()
        self.hide()
        self.deleteLater()
