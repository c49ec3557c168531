"""Makes this copy of gdgui known to the user's desktop, without root, so that a double click opens a deck."""

import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

from gdgui.base.assets import RESOURCES
from gdgui.base.errors import UserError
from gdgui.base.i18n import tr
from gdgui.io.atomic import write_atomically
from gdgui.io.decks.deck import SUFFIX

MIME_TYPE = "application/x-gdeck"
DECK_KIND = "gdgui deck"

_ENTRY = f"""\
[Desktop Entry]
Type=Application
Name=gdgui
GenericName=Gaussian discriminant functions
GenericName[cs]=Gaussovské diskriminační funkce
Comment=Click points, see the Gaussian classifier
Comment[cs]=Naklikejte body a uvidíte gaussovský klasifikátor
Exec={{command}} %f
Icon=gdgui
Terminal=false
Categories=Education;Math;
MimeType={MIME_TYPE};
StartupWMClass=gdgui
"""
_MIME_PACKAGE = f"""\
<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="{MIME_TYPE}">
    <comment>{DECK_KIND}</comment>
    <sub-class-of type="application/json"/>
    <icon name="gdgui"/>
    <glob pattern="*{SUFFIX}"/>
  </mime-type>
</mime-info>
"""


def set_launcher(wanted: bool) -> str:
    """Add or remove the launcher, and say what happened."""
    if sys.platform == "darwin":
        raise UserError(tr("On macOS, move gdgui.app into Applications to add it, or to the Bin to remove it."))
    try:
        if sys.platform == "win32":
            from gdgui.cli import windows

            if wanted:
                windows.add_launcher(_command(), DECK_KIND)
            else:
                windows.remove_launcher()
        else:
            _set_desktop_entry(wanted)
    except OSError as error:
        raise UserError(tr("The launcher cannot be changed ({reason}).", reason=error)) from None
    return tr("A double click now opens a deck in gdgui.") if wanted else tr("The launcher is removed.")


def _command() -> list[str]:
    program = Path(sys.executable)
    frozen = getattr(sys, "frozen", False)
    if sys.platform == "win32":  # These programs open no console.
        program = program.with_name("gdgui.exe" if frozen else "pythonw.exe")
    if frozen:
        return [str(program)]
    checkout = RESOURCES.with_name("main.py")
    return [str(program), str(checkout)] if checkout.exists() else [str(program), "-P", "-m", "gdgui"]


def _exec_word(word: str) -> str:
    """A desktop entry quotes as a shell does, then escapes backslashes again, and reserves the per cent sign."""
    quoted = re.sub(r'["`$\\]', r"\\\g<0>", word)
    return '"' + quoted.replace("\\", "\\\\").replace("%", "%%") + '"'


def _set_desktop_entry(wanted: bool) -> None:
    share = Path(os.environ.get("XDG_DATA_HOME") or Path.home() / ".local/share")
    files = {
        "applications/gdgui.desktop": os.fsencode(_ENTRY.format(command=" ".join(map(_exec_word, _command())))),
        "mime/packages/gdgui.xml": _MIME_PACKAGE.encode(),
        "icons/hicolor/scalable/apps/gdgui.svg": (RESOURCES / "icons" / "app.svg").read_bytes(),
    }
    for name, content in files.items():
        if wanted:
            (share / name).parent.mkdir(parents=True, exist_ok=True)
            write_atomically(share / name, content)
        else:
            (share / name).unlink(missing_ok=True)
    without_bundled_libraries = {name: value for name, value in os.environ.items() if name != "LD_LIBRARY_PATH"}
    for tool, folder in (("update-mime-database", "mime"), ("update-desktop-database", "applications")):
        if shutil.which(tool):  # A desktop without the tool keeps no such cache.
            subprocess.run([tool, share / folder], env=without_bundled_libraries, capture_output=True, check=False)
