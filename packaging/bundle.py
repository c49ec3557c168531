"""Builds the self-contained app for this system, and what users download, in dist/: `python packaging/bundle.py`."""

import os
import platform
import shutil
import subprocess
import sys
import tarfile
from pathlib import Path

from gdgui import __version__
from gdgui.cli.linux import check_painting

ROOT = Path(__file__).resolve().parent.parent
DIST, WORK = ROOT / "dist", ROOT / "build"
SYSTEM = {"win32": "windows", "darwin": "macos"}.get(sys.platform, sys.platform)
NAME = f"gdgui-{__version__}-{SYSTEM}-{platform.machine().lower()}"
LARGEST_MB = 120


def tar_archive() -> Path:
    result = DIST / f"{NAME}.tar.xz"
    with tarfile.open(result, "w:xz", preset=1) as archive:  # Higher presets take much longer, and save little.
        archive.add(DIST / "gdgui", "gdgui")
    return result


def zip_archive() -> Path:
    return Path(shutil.make_archive(str(DIST / NAME), "zip", DIST, "gdgui"))


def installer() -> Path:
    result = DIST / f"{NAME}-setup.exe"
    # NSIS's own installer does not add it to PATH.
    folders = [os.environ["PATH"], Path(os.environ["PROGRAMFILES(X86)"], "NSIS")]
    compiler = shutil.which("makensis", path=os.pathsep.join(map(str, folders)))
    if not compiler:
        raise SystemExit("The zip is in dist/. The installer needs NSIS: winget install NSIS.NSIS")
    values = {"BUNDLE": DIST / "gdgui", "VERSION": __version__, "ICON": WORK / "gdgui" / "gdgui.ico", "OUTPUT": result}
    defines = [f"-D{name}={value}" for name, value in values.items()]
    script = ROOT / "packaging" / "installer.nsi"
    subprocess.run([compiler, "-V2", "-INPUTCHARSET", "UTF8", *defines, script], check=True)
    return result


def disk_image() -> Path:
    """It shows the app beside a link to Applications, to drag it onto."""
    result, contents = DIST / f"{NAME}.dmg", WORK / "image"
    shutil.rmtree(contents, ignore_errors=True)
    subprocess.run(["ditto", DIST / "gdgui.app", contents / "gdgui.app"], check=True)  # keeps the signature whole
    (contents / "Applications").symlink_to("/Applications")
    options = ["-volname", "gdgui", "-fs", "HFS+", "-format", "ULMO", "-ov"]
    subprocess.run(["hdiutil", "create", "-srcfolder", contents, *options, result], check=True)
    return result


def main() -> None:
    check_painting()
    options = ["--noconfirm", "--clean", "--log-level=WARN", f"--distpath={DIST}", f"--workpath={WORK}"]
    subprocess.run([sys.executable, "-m", "PyInstaller", *options, ROOT / "packaging" / "gdgui.spec"], check=True)
    for pack in {"windows": (zip_archive, installer), "macos": (disk_image,)}.get(SYSTEM, (tar_archive,)):
        result = pack()
        megabytes = result.stat().st_size / 1e6
        print(f"{result} ({megabytes:.0f} MB)")
        if megabytes > LARGEST_MB:
            raise SystemExit(f"It should stay under {LARGEST_MB} MB.")


if __name__ == "__main__":
    main()
