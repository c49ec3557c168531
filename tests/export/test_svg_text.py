"""Right-to-left and serif text stands where the figure put it, whatever fonts a viewer has."""

import base64
import shutil
import subprocess
from xml.etree import ElementTree

import numpy as np
import pytest
from PySide6.QtGui import QImage, QTextLayout
from scipy import ndimage

from gdgui.base.symbols import class_symbol
from gdgui.export.devices import image_of, svg_bytes
from gdgui.render import drawing
from gdgui.render.figure.shapes import Text
from tests.export.browser import chromium
from tests.pictures.picture import pixels_of
from tests.scenes import FIRST, SECOND, point_scene

HEBREW, ARABIC = "חולים מאוד", "وزن الجسم"
SIZE, SCALE = (300, 120), 4 / 3  # points, and a browser's pixels for each
LINES = [(HEBREW, False), (f"x₁ = {HEBREW} (12), x₂ = {ARABIC}", False), ("contours r = 1, 2, 3 hold 39 % of μ₁", True)]

pytestmark = pytest.mark.usefixtures("prepared_app")


def page(painter, box):
    painter.fillRect(box, drawing.colour("#ffffff"))
    for row, (text, serif) in enumerate(LINES):
        Text(20, 20 + 35 * row, text, 13, "#000000", serif=serif).paint(painter)


def seen_by_librsvg(path):
    return QImage.fromData(subprocess.run(["rsvg-convert", path], capture_output=True, check=True).stdout)


def seen_by_chromium(path):
    with chromium(path.parent / "profile") as browser:
        browser.call("Page.navigate", url=path.as_uri())
        browser.wait_for("document.querySelector('text')")
        return QImage.fromData(base64.b64decode(browser.call("Page.captureScreenshot")["data"]))


@pytest.mark.parametrize(("viewer", "seen"), [("rsvg-convert", seen_by_librsvg), ("chromium", seen_by_chromium)])
def test_a_viewer_inks_what_the_window_does(viewer, seen, tmp_path):
    if not shutil.which(viewer):
        pytest.skip(f"{viewer} is not installed")
    (path := tmp_path / "text.svg").write_bytes(svg_bytes(SIZE, page))
    expected = image_of(SIZE, page, 72 * SCALE)
    ours, theirs = (pixels_of(image.copy(expected.rect())).min(axis=2) for image in (expected, seen(path)))
    for one, other in ((ours, theirs), (theirs, ours)):
        inked, near = one < 100, ndimage.binary_dilation(other < 220, np.ones((3, 3)))
        assert inked.sum() > 500 and (inked & ~near).sum() < 0.005 * inked.sum()


def test_outlined_text_can_be_searched():
    assert HEBREW in [each.text for each in ElementTree.fromstring(svg_bytes(SIZE, page)).iterfind(".//{*}text")]


def test_right_to_left_names_keep_their_sides_in_a_formula():
    problem = point_scene(FIRST, SECOND, names=[HEBREW, ARABIC], notation="names").problem
    text = f"P({class_symbol(problem, 0)} | {class_symbol(problem, 1)})"
    layout = QTextLayout(text, drawing.font(13))
    layout.beginLayout()
    line = layout.createLine()
    layout.endLayout()
    first, second = (line.cursorToX(text.index(name) + 1)[0] for name in (HEBREW, ARABIC))
    assert first < second
