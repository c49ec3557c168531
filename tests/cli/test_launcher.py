import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from gdgui.cli import main

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="desktop entries are Linux's")


def needs(program):
    return pytest.mark.skipif(not shutil.which(program), reason=f"{program} is not installed")


@pytest.fixture
def share(private_home):
    return Path(os.environ["XDG_DATA_HOME"])


@needs("desktop-file-validate")
@pytest.mark.parametrize("program", [sys.executable, '/a b/100%/$x/"y"/`z`/\\/č/python'])
def test_the_entry_is_valid(share, monkeypatch, program):
    monkeypatch.setattr(sys, "executable", program)
    assert main(["--install-launcher"]) == 0
    done = subprocess.run(["desktop-file-validate", share / "applications/gdgui.desktop"], capture_output=True)
    assert (done.returncode, done.stdout + done.stderr) == (0, b"")


@needs("update-mime-database")
@needs("update-desktop-database")
def test_decks_belong_to_gdgui_until_it_is_removed(share):
    main(["--install-launcher"])
    assert "application/x-gdeck:*.gdeck" in (share / "mime/globs2").read_text()
    assert "application/x-gdeck=gdgui.desktop" in (share / "applications/mimeinfo.cache").read_text()
    assert main(["--remove-launcher"]) == 0
    assert [each for each in share.rglob("*") if "gdgui" in each.name or "gdeck" in each.name] == []
    assert "gdeck" not in (share / "mime/globs2").read_text() + (share / "applications/mimeinfo.cache").read_text()


def test_a_folder_that_cannot_be_made_is_a_clear_error(share, capsys):
    share.touch()
    assert main(["--install-launcher"]) == 2
    assert "The launcher cannot be changed" in capsys.readouterr().err
