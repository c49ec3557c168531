"""What Qt needs from a Linux system. Checking first turns Qt's abort into a sentence that says what to do.

The set-up scripts read these lists before any package is installed, so only the standard library may be imported.
"""

import ctypes
import os
import sys
from collections.abc import Mapping

from gdgui.base.errors import UserError
from gdgui.base.i18n import tr

# Each library has its package on Debian and Ubuntu. The lists come from `ldd` on PySide6's libraries and plugins.
PAINTING = {
    "libEGL.so.1": "libegl1",
    "libGL.so.1": "libgl1",
    "libX11.so.6": "libx11-6",
    "libdbus-1.so.3": "libdbus-1-3",
    "libfontconfig.so.1": "libfontconfig1",
    "libfreetype.so.6": "libfreetype6",
    "libglib-2.0.so.0": "libglib2.0-0",
    "libxkbcommon.so.0": "libxkbcommon0",
    "libzstd.so.1": "libzstd1",
}
XCB = {
    "libX11-xcb.so.1": "libx11-xcb1",
    "libxcb.so.1": "libxcb1",
    "libxcb-cursor.so.0": "libxcb-cursor0",
    "libxcb-glx.so.0": "libxcb-glx0",
    "libxcb-icccm.so.4": "libxcb-icccm4",
    "libxcb-image.so.0": "libxcb-image0",
    "libxcb-keysyms.so.1": "libxcb-keysyms1",
    "libxcb-randr.so.0": "libxcb-randr0",
    "libxcb-render.so.0": "libxcb-render0",
    "libxcb-render-util.so.0": "libxcb-render-util0",
    "libxcb-shape.so.0": "libxcb-shape0",
    "libxcb-shm.so.0": "libxcb-shm0",
    "libxcb-sync.so.1": "libxcb-sync1",
    "libxcb-util.so.1": "libxcb-util1",
    "libxcb-xfixes.so.0": "libxcb-xfixes0",
    "libxcb-xkb.so.1": "libxcb-xkb1",
    "libxkbcommon-x11.so.0": "libxkbcommon-x11-0",
}
WAYLAND = {
    "libwayland-client.so.0": "libwayland-client0",
    "libwayland-cursor.so.0": "libwayland-cursor0",
}
_M_TRIM_THRESHOLD, _M_MMAP_THRESHOLD, _M_ARENA_MAX = -1, -3, -8  # from glibc's malloc.h
_LARGEST_ON_HEAP, _MOST_KEPT_FREE = 8 << 20, 32 << 20  # bytes


def missing_packages(libraries: Mapping[str, str]) -> list[str]:
    """The packages whose libraries do not load. Qt is about to load the same ones, so this adds almost no time."""
    missing = []
    for library, package in libraries.items():
        try:
            ctypes.CDLL(library)
        except OSError:
            missing.append(package)
    return missing


def check_painting() -> None:
    """Call before importing Qt to draw without a window."""
    if sys.platform == "linux":
        _require(PAINTING)


def check_window() -> None:
    """Call before importing Qt to open a window."""
    if sys.platform != "linux":
        return
    platform = os.environ.get("QT_QPA_PLATFORM") or ("wayland" if os.environ.get("WAYLAND_DISPLAY") else "xcb")
    _require(PAINTING | {"xcb": XCB, "wayland": WAYLAND}.get(platform, {}))
    if platform == "xcb" and not _x_server_answers():
        raise UserError(
            tr(
                "The window needs a display, and none answers (DISPLAY is “{name}”). "
                "“gdgui report” and “gdgui export” work without one.",
                name=os.environ.get("DISPLAY", ""),
            )
        )


def tune_heap() -> None:
    """Have glibc use one heap, and keep enough of it for a frame's arrays.

    With a heap for each worker thread, each kept at its peak, memory keeps growing. Arrays that go back to the system
    after each frame cost a page fault for every 4 KB in the next.
    """
    if sys.platform == "linux":
        mallopt = ctypes.CDLL(None).mallopt
        mallopt(_M_ARENA_MAX, 1)
        mallopt(_M_MMAP_THRESHOLD, _LARGEST_ON_HEAP)
        mallopt(_M_TRIM_THRESHOLD, _MOST_KEPT_FREE)


def _require(libraries: Mapping[str, str]) -> None:
    if missing := missing_packages(libraries):
        raise UserError(
            tr(
                "Qt needs system libraries that are missing. On Debian or Ubuntu, install them with: {command}",
                command=" ".join(["sudo apt install", *missing]),
            )
        )


def _x_server_answers() -> bool:
    xcb = ctypes.CDLL("libxcb.so.1")
    xcb.xcb_connect.restype = ctypes.c_void_p
    # The connection stays open: an X server restarts when its last client leaves, and Qt would arrive just then.
    return not xcb.xcb_connection_has_error(ctypes.c_void_p(xcb.xcb_connect(None, None)))
