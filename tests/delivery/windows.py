"""Asks Windows about other programs' windows and about associations."""

import ctypes
import time
import winreg
from ctypes.wintypes import DWORD, HANDLE, HWND

from tests.delivery.desktop import PATIENCE

_CLOSE, _SYNCHRONIZE = 0x10, 0x100000
_user, _kernel = ctypes.windll.user32, ctypes.windll.kernel32


def until(find):
    deadline = time.monotonic() + PATIENCE
    while not (found := find()):
        assert time.monotonic() < deadline
        time.sleep(0.2)
    return found


def find_window(title):
    return _user.FindWindowW(None, title)


def close_window(window):
    """Returns once its program has ended."""
    number = DWORD()
    _user.GetWindowThreadProcessId(HWND(window), ctypes.byref(number))
    process = HANDLE(_kernel.OpenProcess(_SYNCHRONIZE, False, number))
    _user.PostMessageW(HWND(window), _CLOSE, 0, 0)
    assert _kernel.WaitForSingleObject(process, PATIENCE * 1000) == 0
    _kernel.CloseHandle(process)


def opening_command(classes=r"Software\Classes"):
    """What a double click on a deck runs, if anything."""
    try:
        kind = winreg.QueryValue(winreg.HKEY_CURRENT_USER, rf"{classes}\.gdeck")
        return winreg.QueryValue(winreg.HKEY_CURRENT_USER, rf"{classes}\{kind}\shell\open\command")
    except FileNotFoundError:
        return None
