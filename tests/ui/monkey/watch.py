"""What must hold whatever the monkey does. A fault is printed once, with the actions that led to it."""

import atexit
import faulthandler
import gc
import re
import sys
import threading
import time
import traceback
import warnings
from collections import Counter
from contextlib import contextmanager
from pathlib import Path
from statistics import median

from PySide6.QtCore import qInstallMessageHandler
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QAbstractButton, QApplication, QLabel, QLineEdit, QTableView

from gdgui.render import drawing
from gdgui.render.formula import outlines
from tests.ui.monkey.reach import Reach

NO_NUMBER = re.compile(r"(?<![A-Za-z])(nan|NaN|inf)(?![A-Za-z])")  # the monkey itself types "nAn" and "iNf"
# From QTest, and when the window is unseen.
_HARMLESS = re.compile("occurs outside target window|This plugin does not support|Cannot find font directory")
_HUNG = 120  # seconds
_MOST_MEGABYTES = 1500
_LONGEST_DETAILS = 20_000  # characters
_SPARE_WIDGETS, _SPARE_MEGABYTES = 5, 60


def _texts(widget):
    yield widget.toolTip()
    if isinstance(widget, QLabel | QLineEdit | QAbstractButton):
        yield widget.text()
    elif isinstance(widget, QTableView) and (model := widget.model()):
        top = max(widget.rowAt(0), 0)
        for row in range(top, min(top + 30, model.rowCount())):
            yield from (str(model.index(row, column).data()) for column in range(model.columnCount()))


def _place_of(error):
    frames = traceback.extract_tb(error.__traceback__)
    return f"{Path(frames[-1].filename).name}:{frames[-1].lineno}" if frames else "no line"


def _megabytes():
    status = Path("/proc/self/status")
    return int(re.search(r"VmRSS:\s*(\d+)", status.read_text())[1]) // 1024 if status.exists() else 0


class Watch:
    def __init__(self, log, patience):
        self.actions, self.faults, self.checks = 0, Counter(), Counter()
        self._log, self._patience, self._slowest, self._footprints = log, patience, [], []
        self._clocks, self._longest = (0, 0), 0
        self.reach = Reach()
        self._lines = log.open("w", buffering=1, encoding="utf-8")

    def install(self):
        faulthandler.enable()
        warnings.simplefilter("error", RuntimeWarning)
        sys.excepthook = lambda kind, error, trace: self.caught(error)
        threading.excepthook = sys.unraisablehook = lambda failure: self.caught(failure.exc_value)
        qInstallMessageHandler(self._heard)
        atexit.register(qInstallMessageHandler, None)  # Qt may still speak when Python has gone
        QPainter.drawText = self._reading(QPainter.drawText)
        drawing.glyphs_of = self._reading(drawing.glyphs_of)
        outlines._shapes = self._reading(outlines._shapes)

    def _heard(self, kind, context, message):
        if not _HARMLESS.search(message):
            self.fault(f"Qt says {message[:50]}", message + "\n" + "".join(traceback.format_stack(limit=5)))

    def _reading(self, draw):
        def read_and_draw(*arguments):
            (text,) = (each for each in arguments if isinstance(each, str))
            self._read(text, sys._getframe(2).f_code.co_name)
            return draw(*arguments)

        return read_and_draw

    def _read(self, text, place):
        if NO_NUMBER.search(text):
            self.fault(f"no number in {place}", text)

    def read_screen(self):
        for widget in QApplication.allWidgets():
            if widget.isVisible():
                self.reach.see(widget)
                for text in _texts(widget):
                    self._read(text, type(widget).__name__)

    def caught(self, error):
        self.fault(f"{type(error).__name__} at {_place_of(error)}", "".join(traceback.format_exception(error)))

    def expect(self, claim, holds, details=""):
        self.checks[claim] += 1
        if not holds:
            self.fault(f"not true: {claim}", details)

    def verify(self, claim, check, *arguments, details=""):
        """Whether `check` returns without raising."""
        self.checks[claim] += 1
        try:
            check(*arguments)
        except Exception as error:
            report = "".join(traceback.format_exception(error)) + details[:_LONGEST_DETAILS]
            self.fault(f"not true: {claim}, at {_place_of(error)}", report)
            return False
        return True

    def fault(self, name, details):
        self.faults[name] += 1
        if self.faults[name] == 1:
            last = self._log.read_text("utf-8").splitlines()[-12:]
            print(f"FAULT {name}", details, *last, "", sep="\n", flush=True)

    def breathe(self):
        """The window has handled events. Time in which other programs had the processor does not count as blocked."""
        (wall, work), self._clocks = self._clocks, (time.perf_counter(), time.process_time())
        self._longest = max(self._longest, min(self._clocks[0] - wall, self._clocks[1] - work))
        if _megabytes() > _MOST_MEGABYTES:
            stacks = ("".join(traceback.format_stack(frame, 12)) for frame in sys._current_frames().values())
            self.fault("too much memory", "\n".join(stacks))

    @contextmanager
    def action(self, description):
        self.actions += 1
        print(line := f"{self.actions:6} {description}", file=self._lines)
        faulthandler.dump_traceback_later(_HUNG, exit=True)
        self.breathe()
        self._longest = 0
        try:
            yield
        except Exception as error:  # PySide hands a failure in an event to whoever sent the event
            self.caught(error)
        self.breathe()
        taken = self._longest
        self._slowest = sorted([*self._slowest, (taken, line)], reverse=True)[:5]
        if taken > self._patience:
            self.fault(f"blocked at action {self.actions}", f"{taken:.1f} s")

    def weigh(self, pooled):
        """To be called with a blank deck, so that footprints compare. `pooled` widgets are kept for reuse."""
        gc.collect()
        self._footprints.append((self.actions, _megabytes(), len(QApplication.allWidgets()) - pooled))
        print("{} actions, {} MB, {} widgets".format(*self._footprints[-1]), flush=True)

    def conclude(self):
        if quarter := len(self._footprints) // 32 * 8:  # caches fill and panels are built in the first half
            third, last = self._footprints[-2 * quarter : -quarter], self._footprints[-quarter:]
            memory, widgets = (median(f[k] for f in last) - median(f[k] for f in third) for k in (1, 2))
            self.expect("memory levels off", memory <= _SPARE_MEGABYTES, f"{memory} MB more")
            self.expect("widgets do not accumulate", widgets <= _SPARE_WIDGETS, f"{widgets} more")
        print("slowest:", *(f"{taken:6.2f} s {line}" for taken, line in self._slowest), sep="\n")
        self.reach.report()
        print("checked:", dict(self.checks))
        print(f"{self.actions / time.process_time():.1f} actions for each second of the processor's time")
        print(f"{self.actions} actions, {self.faults.total()} faults", *self.faults.items(), sep="\n", flush=True)
