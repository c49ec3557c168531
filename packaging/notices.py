"""Gathers the licences of all that the bundle carries."""

import re
import shutil
import subprocess
import sys
import sysconfig
from importlib import metadata
from pathlib import Path

from trimming import Entry, is_from_system

from gdgui.base.assets import RESOURCES

HERE = Path(__file__).resolve().parent
_NOTICE = re.compile(r"\.dist-info/(METADATA$|sboms/|.*(licen[cs]e|copying|notice))", re.IGNORECASE)


def write_notices(folder: Path, modules: list[Entry], binaries: list[Entry]) -> Path:
    shutil.copytree(HERE / "licences", folder)
    shutil.copy(HERE.parent / "LICENSE", folder / "gdgui.txt")
    shutil.copy(RESOURCES / "fonts" / "OFL.txt", folder / "Inter.txt")
    shutil.copy(RESOURCES / "fonts" / "DejaVu.txt", folder)
    python = Path(sys.base_prefix if sys.platform == "win32" else sysconfig.get_path("stdlib"))
    for own in python.glob("LICENSE*.txt"):  # it also covers the libraries of this build; not every Python has one
        shutil.copy(own, folder / "Python.txt")
    for place, source in (_of_packages(modules) | _of_system_libraries(binaries)).items():
        (folder / place).parent.mkdir(parents=True, exist_ok=True)
        shutil.copy(source, folder / place)
    return folder


def _of_packages(modules: list[Entry]) -> dict[str, Path]:
    owners = metadata.packages_distributions()
    names = {owner for module, _, _ in modules for owner in owners.get(module.partition(".")[0], ())}
    return {
        f"packages/{name}/{'-'.join(file.parts[1:])}": Path(file.locate())
        for name in (names - {"gdgui"}) | {"pyinstaller"}  # whose loader starts the app
        for file in metadata.files(name) or ()
        if _NOTICE.search(file.as_posix())
    }


def _of_system_libraries(binaries: list[Entry]) -> dict[str, Path]:
    """Debian and Ubuntu keep a copyright file for each package."""
    if not Path("/etc/debian_version").exists():
        return {}
    patterns = [f"*/{entry[0]}" for entry in binaries if is_from_system(entry)]
    owners = subprocess.run(["dpkg-query", "--search", *patterns], capture_output=True, text=True, check=False).stdout
    files = {name: Path("/usr/share/doc", name, "copyright") for name in re.findall(r"^[^:\s]+", owners, re.MULTILINE)}
    found = {f"system/{name}.txt": file for name, file in files.items() if file.exists()}
    return found | {"system/LGPL-2.1.txt": Path("/usr/share/common-licenses/LGPL-2.1")}  # which GLib's only points to
