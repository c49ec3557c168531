"""What the bundle leaves out of all that PyInstaller finds."""

import re
import subprocess
import sys
from pathlib import Path

from PyInstaller.depend.bindepend import get_imports

from gdgui.cli import linux

Entry = tuple[str, str, str]  # its place in the bundle, its source, its kind

# Libraries import these only for features that gdgui does not use.
UNUSED_MODULES = [
    *("matplotlib", "pandas", "scipy.stats", "sklearn", "numba", "cupy", "h5py", "IPython", "yaml"),
    *("pytest", "hypothesis", "mypy", "setuptools", "threadpoolctl", "fontTools", "psutil", "colorcet"),
    *("tkinter", "readline", "curses", "sqlite3", "ssl", "_ssl", "_hashlib", "OpenGL.Tk"),
    *("pydoc_data", "doctest", "pdb", "xmlrpc", "_pydecimal"),
    *(
        f"scipy.{name}"
        for name in ("integrate", "interpolate", "ndimage", "signal", "io._fast_matrix_market._fmm_core")
    ),
    *(f"pyqtgraph.{name}" for name in ("console", "dockarea", "exporters", "flowchart", "jupyter")),
    *(f"PIL.{name}" for name in ("_avif", "_webp", "_imagingft", "_imagingcms", "_imagingtk", "ImageQt")),
    *(f"PySide6.Qt{name}" for name in ("Network", "Test", "DBus", "UiTools")),
]
_UNUSED_QT = re.compile(
    r"""Qt6?(Network|Qml|Quick|Pdf|VirtualKeyboard|EglFS|EglFs)
    | opengl32sw  # Qt's software OpenGL, which PyOpenGL does not draw through
    | /plugins/(egldeviceintegrations|generic|networkinformation|tls)/
    | /plugins/imageformats/(?!(lib)?q(svg|jpeg))
    | /plugins/platforms/(lib)?q(eglfs|linuxfb|minimal|vkkhr|vnc|direct2d)
    | /plugins/.*(gtk3|virtualkeyboard)
    | PySide6/.*translations/(?!qtbase_(cs|en)\.)
    """,
    re.VERBOSE,
)
# The user's graphics driver loads these too, and may need newer ones than the building machine has.
_DRIVERS_LIBRARIES = {"libstdc++.so.6", "libgcc_s.so.1", "libz.so.1"}


def is_from_system(entry: Entry) -> bool:
    place, source, kind = entry
    return kind == "BINARY" and place.startswith("lib") and "/" not in place and "-packages/" not in source


def trimmed(binaries: list[Entry], datas: list[Entry]) -> tuple[list[Entry], list[Entry]]:
    binaries, datas = (
        [entry for entry in entries if not _UNUSED_QT.search(Path(entry[0]).as_posix())]
        for entries in (binaries, datas)
    )
    if sys.platform == "linux":
        carried = _carried_on_linux(binaries)
        binaries = [entry for entry in binaries if not is_from_system(entry) or entry[0] in carried]
    return binaries, datas


def without_debugging_data(binaries: list[Entry], folder: Path) -> list[Entry]:
    """On Linux it is most of Python's own libraries. Those of packages have little, and stripping can break them."""
    if sys.platform != "linux":
        return binaries
    folder.mkdir()
    stripped = []
    for place, source, kind in binaries:
        if place.startswith("libpython") or "/lib-dynload/" in place:
            copy = folder / Path(place).name
            subprocess.run(["strip", "--strip-unneeded", "-o", copy, source], check=True)
            source = str(copy)
        stripped.append((place, source, kind))
    return stripped


def _carried_on_linux(binaries: list[Entry]) -> set[str]:
    """Python's libraries and Qt's xcb ones. Graphics, fonts and printing must be the desktop's own to work with it."""
    carried = {*linux.XCB, "libxkbcommon.so.0"}  # which must match libxkbcommon-x11
    for place, source, kind in binaries:
        # A bundle loads QtCore as it starts, before gdgui can name a missing library.
        if "QtCore" in place or place.startswith("libpython") or (kind == "EXTENSION" and "PySide6" not in place):
            carried |= {place, *(name for name, _ in get_imports(source))}
    return carried - _DRIVERS_LIBRARIES
