"""The set-up that scripts/run, test, lowest and bundle share, on every system. Run it to set up for all of them.

Nothing is installed yet when this runs, and the `python3` that starts it may be older than gdgui needs.
"""

from __future__ import annotations

import os
import shutil
import signal
import subprocess
import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from importlib.util import find_spec
from pathlib import Path
from typing import NamedTuple, NoReturn

ROOT = Path(__file__).resolve().parent.parent
OLDEST_PYTHON = (3, 11)
_PYTHON_NAMES = ("python3.14", "python3.13", "python3.12", "python3.11", "python")
_VERSION = f"{sys.version_info.major}.{sys.version_info.minor}"
_ON_WINDOWS = sys.platform == "win32"


class Job(NamedTuple):
    name: str
    extras: str = ""
    system_packages: Sequence[str] = ()


RUN = Job("run")
TEST = Job(
    "test", "[dev]", ("xvfb", "xdotool", "x11-xkb-utils", "x11-xserver-utils", "libgl1-mesa-dri", "fonts-dejavu-core")
)
# PyInstaller needs objdump, and Python as a shared library, which Debian's own Python keeps in another package.
BUNDLE = Job("bundle", "[bundle]", ("binutils", f"libpython{_VERSION}") if sys.base_prefix == "/usr" else ("binutils",))


def _say(text: str) -> None:
    print(f"gdgui: {text}", file=sys.stderr, flush=True)


def _run(*command: str | Path) -> None:
    """Its output goes to stderr, so that a report can be piped even on the first run."""
    subprocess.run(command, cwd=ROOT, stdout=sys.stderr, check=True)


def _succeeds(*command: str | Path) -> bool:
    return bool(shutil.which(str(command[0]))) and subprocess.run(command, capture_output=True).returncode == 0


def hand_over(*command: str | Path) -> NoReturn:
    """Run the command in place of this program."""
    if not _ON_WINDOWS:
        os.execvp(command[0], command)
    with subprocess.Popen(command) as process:  # There, exec would not wait for it.
        signal.signal(signal.SIGINT, signal.SIG_IGN)
        sys.exit(process.wait())


def _require_python() -> None:
    """Start again in a newer Python if this one is too old, as macOS's own is."""
    if sys.version_info >= OLDEST_PYTHON:
        return
    for name in _PYTHON_NAMES:
        if _succeeds(name, "-c", f"import sys; sys.exit(sys.version_info < {OLDEST_PYTHON})"):
            hand_over(name, *sys.argv)
    sys.exit("gdgui: Python 3.11 or newer is needed, and none is on PATH.")


def _is_installed(package: str) -> bool:
    query = ["dpkg-query", "--show", "--showformat=${db:Status-Status}", package]
    return subprocess.run(query, capture_output=True, text=True).stdout == "installed"


def _install_system_packages(packages: Sequence[str]) -> None:
    """Install what is missing of these and of what Qt and Python need, on Debian and Ubuntu."""
    if sys.platform != "linux" or not Path("/etc/debian_version").exists():
        return
    sys.path.insert(0, str(ROOT))
    from gdgui.cli import linux

    wanted = [*linux.missing_packages(linux.PAINTING | linux.XCB | linux.WAYLAND), *packages]
    if not find_spec("ensurepip"):
        wanted.append(f"python{_VERSION}-venv")
    missing = [package for package in wanted if not _is_installed(package)]
    if not missing:
        return
    _say(f"installing missing system packages with apt, as root: {' '.join(missing)}")
    as_root = ["sudo"] if os.geteuid() else []
    patience = ["-o", "Acquire::Retries=3", "-o", "DPkg::Lock::Timeout=300"]
    apt = [*as_root, "env", "DEBIAN_FRONTEND=noninteractive", "apt-get", "-qq", *patience]
    with suppress(subprocess.CalledProcessError):  # One unreachable source need not stop the others.
        _run(*apt, "update")
    _run(*apt, "install", "-y", "--no-install-recommends", *missing)


@contextmanager
def _alone() -> Iterator[None]:
    """A second script waits for the first, where files can be locked."""
    with Path(__file__).open("rb") as file:
        with suppress(ImportError, OSError):
            import fcntl

            fcntl.flock(file, fcntl.LOCK_EX)
        yield


class _Environment:
    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.python = folder / ("Scripts/python.exe" if _ON_WINDOWS else "bin/python")
        self._unfinished = folder / "unfinished"
        # A finished set-up leaves a stamp that holds what it was made from.
        self._recipe = os.fsencode(ROOT) + b"\n" + (ROOT / "pyproject.toml").read_bytes()

    def _stamp(self, job: Job) -> Path:
        return self.folder / f"ready-{job.name}"

    def is_ready(self, job: Job) -> bool:
        is_whole = self.python.exists() and not self._unfinished.exists()
        return is_whole and self._stamp(job).exists() and self._stamp(job).read_bytes() == self._recipe

    def install(self, job: Job) -> None:
        try:
            _install_system_packages(job.system_packages)
        except (subprocess.CalledProcessError, FileNotFoundError):
            _say("those packages could not be installed; going on without them.")
        # An interrupted pip can leave half a package that it takes for a whole one, so that case starts afresh.
        if self._unfinished.exists() or not _succeeds(self.python, "-m", "pip", "--version"):
            _say(f"creating a virtual environment in {self.folder}")
            _run(sys.executable, "-m", "venv", "--clear", self.folder)
        _say("installing the Python packages; this is done once")
        self._unfinished.touch()
        options = ["--quiet", "--disable-pip-version-check"]
        if pins := os.environ.get("GDGUI_PINS"):
            options += ["--constraint", pins]
        _run(self.python, "-m", "pip", "install", *options, "--editable", f".{job.extras}")
        for served in (job, RUN):
            self._stamp(served).write_bytes(self._recipe)
        self._unfinished.unlink()


def prepare(job: Job) -> Path:
    """Make the virtual environment fit for the job, unless it is, and give its Python."""
    environment = _Environment(Path(os.environ.get("GDGUI_VENV") or ROOT / ".venv").absolute())
    if not environment.is_ready(job):
        _require_python()
        try:
            with _alone():
                if not environment.is_ready(job):
                    environment.install(job)
        except subprocess.CalledProcessError as error:  # The program has said why.
            sys.exit(error.returncode)
        except KeyboardInterrupt:
            sys.exit(128 + signal.SIGINT)
    return environment.python


if __name__ == "__main__":  # The arguments are further system packages, and here a failure to install one is fatal.
    _require_python()
    _install_system_packages([*TEST.system_packages, *BUNDLE.system_packages, *sys.argv[1:]])
    prepare(TEST)
    print(prepare(BUNDLE).parent)
