import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import PySide6
import pytest

from gdgui.cli import linux

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="only Linux has these libraries")
ROOT, QT = Path(__file__).resolve().parents[2], Path(PySide6.__file__).parent / "Qt"


def refusal(folder, *words, broken=(), **variables):
    """The loader gives up at the first file of a library's name, so an empty one stands for a missing library."""
    for library in broken:
        (folder / library).touch()
    (folder / "points.csv").write_text("x,y,class\n0,0,a\n1,1,b\n")
    environment = {name: value for name, value in os.environ.items() if not re.search("DISPLAY|QT_QPA", name)}
    environment["LD_LIBRARY_PATH"] = f"{folder}:{environment.get('LD_LIBRARY_PATH', folder)}"
    command = [sys.executable, ROOT / "main.py", *words]
    done = subprocess.run(command, cwd=folder, env=environment | variables, capture_output=True, text=True, timeout=120)
    assert (done.returncode, len(done.stderr.splitlines())) == (2, 1), done.stderr
    return done.stderr.strip()


def test_the_window_names_every_missing_package(tmp_path, xvfb):
    message = refusal(tmp_path, broken=["libEGL.so.1", "libxcb-cursor.so.0"], DISPLAY=xvfb)
    assert message.endswith("sudo apt install libegl1 libxcb-cursor0")


def test_export_asks_only_for_what_it_needs(tmp_path):
    message = refusal(tmp_path, "export", "points.csv", "-o", "a.png", broken=["libEGL.so.1", "libxcb-cursor.so.0"])
    assert message.endswith("sudo apt install libegl1")


def test_wayland_needs_no_xcb(tmp_path):
    broken = ["libwayland-cursor.so.0", "libxcb-cursor.so.0"]
    message = refusal(tmp_path, broken=broken, WAYLAND_DISPLAY=str(tmp_path / "none"))
    assert message.endswith("sudo apt install libwayland-cursor0")


@pytest.mark.parametrize("variables", [{}, {"DISPLAY": "nonsense"}])
def test_a_missing_display_is_named(tmp_path, variables):
    assert "needs a display" in refusal(tmp_path, **variables)


@pytest.mark.skipif(not shutil.which("objdump"), reason="objdump is not installed")
def test_the_lists_hold_all_that_qt_links_to():
    files = [QT / f"lib/libQt6{name}.so.6" for name in ("Core", "Gui", "Widgets", "DBus", "XcbQpa", "WaylandClient")]
    files += [QT / "plugins/platforms/libqxcb.so", *(QT / "plugins/xcbglintegrations").iterdir()]
    needed = set(re.findall(r"NEEDED\s+(\S+)", subprocess.check_output(["objdump", "-p", *files], text=True)))
    given = re.compile(r"libQt6|libicu|ld-linux|lib(c|m|z|dl|rt|pthread|gcc_s|stdc\+\+|gthread-2\.0)\.so")
    assert "libxcb-cursor.so.0" in needed
    assert {name for name in needed if not given.match(name)} <= set(linux.PAINTING | linux.XCB | linux.WAYLAND)
