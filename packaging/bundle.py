"""Builds the self-contained app for this system, and its archive, in dist/: `python packaging/bundle.py`."""

import platform
import shutil
import subprocess
import sys
from pathlib import Path

from gdgui import __version__
from gdgui.cli.linux import check_painting

ROOT = Path(__file__).resolve().parent.parent
DIST, WORK = ROOT / "dist", ROOT / "build"
LARGEST_MB = 120


def archive() -> Path:
    system = {"win32": "windows", "darwin": "macos"}.get(sys.platform, sys.platform)
    name = str(DIST / f"gdgui-{__version__}-{system}-{platform.machine().lower()}")
    if sys.platform == "darwin":  # ditto keeps the links and the signature, which Python's zip would break
        subprocess.run(["ditto", "-c", "-k", "--keepParent", DIST / "gdgui.app", f"{name}.zip"], check=True)
        return Path(f"{name}.zip")
    return Path(shutil.make_archive(name, "zip" if sys.platform == "win32" else "gztar", DIST, "gdgui"))


def main() -> None:
    check_painting()
    options = ["--noconfirm", "--clean", "--log-level=WARN", f"--distpath={DIST}", f"--workpath={WORK}"]
    subprocess.run([sys.executable, "-m", "PyInstaller", *options, ROOT / "packaging" / "gdgui.spec"], check=True)
    result = archive()
    megabytes = result.stat().st_size / 1e6
    print(f"{result} ({megabytes:.0f} MB)")
    if megabytes > LARGEST_MB:
        raise SystemExit(f"The archive should stay under {LARGEST_MB} MB.")


if __name__ == "__main__":
    main()
