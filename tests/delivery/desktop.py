"""Watches and drives another program's window on an X display, as a user would."""

import os
import subprocess
import sys
import time
from contextlib import contextmanager

import numpy as np
from PIL import ImageGrab

PATIENCE = 120  # seconds; only a failure takes this long
# Parts of the window on a 1024 × 768 screen, as rows and columns, well inside their edges.
CANVAS, PANEL = np.s_[200:640, 260:680], np.s_[160:660, 750:1000]
_HOLDS_TEXT = """
import sys
from PySide6.QtGui import QGuiApplication

app = QGuiApplication(["clipboard", "-platform", "xcb"])
app.clipboard().setText(sys.argv[1])
print(flush=True)
app.exec()
"""


@contextmanager
def copied(display, text):
    """The text is on the clipboard within the block. On X, a running program must hold it."""
    command, environment = [sys.executable, "-c", _HOLDS_TEXT, text], {**os.environ, "DISPLAY": display}
    with subprocess.Popen(command, env=environment, stdout=subprocess.PIPE) as holder:
        try:
            holder.stdout.readline()
            yield
        finally:
            holder.kill()


def share(mask):
    return float(np.mean(mask))


def tinted(picture):
    return np.ptp(picture, axis=-1) > 10


def inked(picture):
    return picture.max(axis=-1) < 128


def differing(one, other):
    return np.abs(one - other).max(axis=-1) > 0


class Desktop:
    def __init__(self, display, process, folder):
        self.display, self.process, self.folder = display, process, folder

    def xdotool(self, *words):
        command, environment = ["xdotool", *map(str, words)], {**os.environ, "DISPLAY": self.display}
        return subprocess.run(command, env=environment, capture_output=True, text=True, timeout=PATIENCE).stdout

    def focus(self):
        """There is no window manager to do it."""
        self.until("window", lambda picture: share(inked(picture)) < 0.2)
        window = self.xdotool("search", "--sync", "--onlyvisible", "--name", "gdgui").split()[-1]
        self.xdotool("windowfocus", "--sync", window)

    def click(self, *pixels):
        for x, y in pixels:
            before = self.picture()
            self.xdotool("mousemove", x, y, "click", 1)
            near = np.s_[y - 25 : y + 25, x - 25 : x + 25]
            self.until("click", lambda now, old=before, near=near: differing(now[near], old[near]).any(), still=0)

    def picture(self):
        return np.asarray(ImageGrab.grab(xdisplay=self.display), dtype=int)

    def until(self, name, holds, still=1.0):
        """The screen, once it passes the check and has stood still for some seconds. It is also saved by name."""
        deadline, before = time.monotonic() + PATIENCE, None
        try:
            while time.monotonic() < deadline and self.process.poll() is None:
                now = self.picture()
                if holds(now) and (not still or (before is not None and share(differing(now, before)) < 1e-3)):
                    return now
                before = now
                time.sleep(still or 0.1)
            raise AssertionError(f"no {name} appeared; see {self.folder}")
        finally:
            ImageGrab.grab(xdisplay=self.display).save(self.folder / f"{name}.png")
