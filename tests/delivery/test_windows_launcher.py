import ctypes
import sys
from ctypes.wintypes import HANDLE

import pytest

from gdgui.cli import main

winreg = pytest.importorskip("winreg")
from gdgui.cli import windows  # noqa: E402
from tests.delivery.windows import opening_command  # noqa: E402

USER, CLASSES = winreg.HKEY_CURRENT_USER, "gdgui-tests"


@pytest.fixture(autouse=True)
def private_desktop(tmp_path, monkeypatch):
    monkeypatch.setattr(windows, "CLASSES", rf"Software\{CLASSES}")
    monkeypatch.setattr(windows, "start_menu_entry", lambda: tmp_path / "Jiří" / "gdgui.lnk")
    monkeypatch.setattr(sys, "frozen", True, raising=False)
    yield
    with winreg.OpenKey(USER, "Software") as software:
        ctypes.windll.shlwapi.SHDeleteKeyW(HANDLE(int(software)), CLASSES)


def test_it_is_added_and_removed_without_a_trace():
    assert main(["--install-launcher"]) == main(["--install-launcher"]) == 0
    assert opening_command(windows.CLASSES).replace('"', "").endswith("gdgui.exe %1")
    assert windows.start_menu_entry().exists()
    assert main(["--remove-launcher"]) == main(["--remove-launcher"]) == 0
    assert winreg.QueryInfoKey(winreg.OpenKey(USER, windows.CLASSES))[0] == 0
    assert not windows.start_menu_entry().exists()


def test_removing_it_leaves_what_other_programs_have_added():
    main(["--install-launcher"])
    others = rf"{windows.CLASSES}\.gdeck\OpenWithProgids"
    winreg.SetValue(USER, others, winreg.REG_SZ, "editor")
    winreg.SetValue(USER, rf"{windows.CLASSES}\gdgui.deck\shell\edit", winreg.REG_SZ, "Edit")
    assert main(["--remove-launcher"]) == 0
    assert opening_command(windows.CLASSES) is None and winreg.QueryValue(USER, others) == "editor"
