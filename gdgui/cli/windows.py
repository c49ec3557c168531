"""The launcher on Windows: a Start menu entry and the association of decks, for this user only."""

import sys

assert sys.platform == "win32"  # This also tells mypy to skip the file on other systems.

import ctypes
import subprocess
import winreg
from contextlib import suppress
from ctypes.wintypes import HKEY
from importlib import metadata
from pathlib import Path

from PySide6.QtCore import QFile, QStandardPaths

from gdgui.io.decks.deck import SUFFIX

CLASSES = r"Software\Classes"
_PROGRAM_ID = "gdgui.deck"
_ASSOCIATIONS_CHANGED = 0x08000000


def start_menu_entry() -> Path:
    return Path(QStandardPaths.writableLocation(QStandardPaths.StandardLocation.ApplicationsLocation), "gdgui.lnk")


def add_launcher(command: list[str], kind: str) -> None:
    """Register the command for decks, which Explorer then calls `kind`, and add the Start menu entry."""
    values = {SUFFIX: _PROGRAM_ID, _PROGRAM_ID: kind}
    values[rf"{_PROGRAM_ID}\shell\open\command"] = subprocess.list2cmdline(command) + ' "%1"'
    with winreg.CreateKey(winreg.HKEY_CURRENT_USER, CLASSES) as classes:
        for key, value in values.items():
            winreg.SetValue(classes, key, winreg.REG_SZ, value)
    _tell_explorer()
    if program := _windowed_program():
        entry, source = start_menu_entry(), QFile(program)
        entry.parent.mkdir(parents=True, exist_ok=True)
        entry.unlink(missing_ok=True)
        if not source.link(str(entry)):
            raise OSError(source.errorString())


def remove_launcher() -> None:
    """What Explorer and other programs have put under the suffix's key stays."""
    start_menu_entry().unlink(missing_ok=True)
    with winreg.CreateKey(winreg.HKEY_CURRENT_USER, CLASSES) as classes:
        with suppress(FileNotFoundError), winreg.OpenKey(classes, SUFFIX, access=winreg.KEY_ALL_ACCESS) as suffix:
            if winreg.QueryValue(suffix, None) == _PROGRAM_ID:
                winreg.DeleteValue(suffix, "")
            subkeys, values, _ = winreg.QueryInfoKey(suffix)
            if not (subkeys or values):
                winreg.DeleteKey(classes, SUFFIX)
        ctypes.windll.shlwapi.SHDeleteKeyW(HKEY(int(classes)), _PROGRAM_ID)  # Unlike winreg, it deletes subkeys too.
    _tell_explorer()


def _windowed_program() -> Path | None:
    """The bundle's program without a console, or pip's. A checkout that was never installed has none."""
    if getattr(sys, "frozen", False):
        return Path(sys.executable).with_name("gdgui.exe")
    files = (file for package in metadata.distributions(name="gdgui") for file in package.files or ())
    return next((Path(file.locate()).resolve() for file in files if file.name == "gdguiw.exe"), None)


def _tell_explorer() -> None:
    ctypes.windll.shell32.SHChangeNotify(_ASSOCIATIONS_CHANGED, 0, None, None)
