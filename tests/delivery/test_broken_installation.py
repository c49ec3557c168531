"""A library that does not load is named as the cause, and the user's file is not."""

import io
import os
import subprocess
import sys
from dataclasses import replace
from pathlib import Path

import openpyxl
import pytest
import scipy.io
from PIL import Image

from gdgui.io.decks.deck import write_deck
from gdgui.io.images import image_from
from tests.scenes import worked_example

ROOT = Path(__file__).parents[2]
# Child processes read this too, since it is on their PYTHONPATH.
BREAKS = """
import sys

class Broken:
    def find_spec(self, name, *_):
        if name == {library!r}:
            raise {error}("libbroken.so is missing")

sys.meta_path.insert(0, Broken())
"""
READS_A_PICTURE = "import pathlib, gdgui.io.images as images; images.read_image(pathlib.Path('picture.svg'))"
OPENS_THE_WINDOW = """
from pathlib import Path
from PySide6.QtCore import QTimer
from PySide6.QtTest import QTest
from gdgui.cli.startup import FailureReporter, Window, create_application

app, window = create_application(), Window()
FailureReporter(app).install()
window.show()
QTimer.singleShot(0, lambda: window.opener.open(Path("book.xlsx")))
while not hasattr(app.activeModalWidget(), "detailedText"):
    QTest.qWait(10)
print(app.activeModalWidget().text())
"""


@pytest.fixture
def without(tmp_path):
    openpyxl.Workbook().save(tmp_path / "book.xlsx")
    scipy.io.savemat(tmp_path / "data.mat", {"X": [[1, 2]]})
    (tmp_path / "old.csv").write_text("x,třída\n1,žlutá\n", encoding="cp1250")
    (tmp_path / "picture.svg").write_text('<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 1 1"/>')
    Image.new("RGB", (2, 2)).save(picture := io.BytesIO(), "png")
    write_deck(tmp_path / "a.gdeck", (replace(worked_example(), text="Words", image=image_from(picture.getvalue())),))

    def run(library, error, *words):
        (tmp_path / "sitecustomize.py").write_text(BREAKS.format(library=library, error=error))
        environment = os.environ | {"PYTHONPATH": f"{tmp_path}{os.pathsep}{ROOT}"}
        return subprocess.run(
            [sys.executable, *words], cwd=tmp_path, env=environment, capture_output=True, encoding="utf-8", timeout=120
        )

    return run


@pytest.mark.parametrize(
    ("library", "error", "name"),
    [
        ("python_calamine", "ImportError", "book.xlsx"),
        ("scipy.io", "ValueError", "data.mat"),
        ("chardet", "FileNotFoundError", "old.csv"),
        ("PIL", "OSError", "a.gdeck"),
    ],
)
def test_the_command_line_says_so_in_one_line(without, library, error, name):
    done = without(library, error, ROOT / "main.py", "report", name)
    expected = "gdgui: A library that gdgui needs does not load (libbroken.so is missing). Install gdgui again.\n"
    assert (done.returncode, done.stderr) == (1, expected)


def test_an_svg_is_not_blamed(without):
    done = without("resvg_py", "OSError", "-c", READS_A_PICTURE)
    assert done.stderr.splitlines()[-1] == "ImportError: libbroken.so is missing"


def test_the_window_says_so(without):
    assert (
        "does not load (libbroken.so is missing)"
        in without("python_calamine", "OSError", "-c", OPENS_THE_WINDOW).stdout
    )
