"""Calls the functions of `jobs` in a process of its own.

Qt allows one application in a process, on its main thread, and that changes the locale and the fonts. So the caller,
who may have another Qt or want one later, never loads it. Unlike `multiprocessing`, this does not import the caller's
script again.
"""

import atexit
import os
import pickle
import subprocess
import sys
import threading
from contextlib import suppress
from pathlib import Path
from typing import Any

from gdgui.base.errors import UserError

# These choose another Qt, or its plugins and fonts. OpenCV sets some of them as it is imported.
_FOR_ANOTHER_QT = ("QT_PLUGIN_PATH", "QT_QPA_PLATFORM_PLUGIN_PATH", "QT_QPA_FONTDIR", "PYQTGRAPH_QT_LIB")


class Child:
    """A process that answers one call after another. It ends when its input closes, unless it has opened a window."""

    def __init__(self, stderr: int | None = None) -> None:
        environment = {name: value for name, value in os.environ.items() if name not in _FOR_ANOTHER_QT}
        environment["PYTHONPATH"] = os.pathsep.join(str(Path(folder).absolute()) for folder in sys.path)
        environment.setdefault("OPENBLAS_NUM_THREADS", "1")
        self.process = subprocess.Popen(
            [sys.executable, "-P", "-m", "gdgui.notebook.jobs"],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=stderr,
            env=environment,
            start_new_session=True,  # Interrupting or restarting a kernel signals its whole group.
        )

    def call(self, job: str, *arguments: object) -> Any:
        assert self.process.stdin and self.process.stdout
        request = pickle.dumps((job, arguments), pickle.HIGHEST_PROTOCOL)
        try:
            self.process.stdin.write(request)
            self.process.stdin.flush()
            outcome, value = pickle.load(self.process.stdout)
        except (OSError, EOFError, pickle.UnpicklingError):
            self.stop()
            raise RuntimeError(f"gdgui's process ended with status {self.process.returncode}") from None
        except BaseException:  # After an interrupt, the late answer would be taken for the next call's.
            self.stop()
            raise
        if outcome == "refused":
            raise UserError(value)
        if outcome == "failed":
            raise RuntimeError(f"gdgui's process failed:\n{value}")
        return value

    def stop(self) -> None:
        self.process.kill()
        with suppress(OSError), self.process:  # This closes the pipes, and waits.
            pass

    def leave_running(self) -> None:
        """Close its input, and collect its status whenever it ends."""
        threading.Thread(target=self.process.communicate, daemon=True).start()


_lock = threading.Lock()
_drawing: dict[int, Child] = {}  # by the caller's process id, since a fork must not share its parent's pipes


def call(job: str, *arguments: object) -> Any:
    """Run a job in the process that serves all figures, which only the first call waits for."""
    with _lock:
        child = _drawing.get(os.getpid())
        if child is None or child.process.poll() is not None:
            child = _drawing[os.getpid()] = Child()
        return child.call(job, *arguments)


@atexit.register
def _stop() -> None:
    if child := _drawing.pop(os.getpid(), None):
        child.stop()
