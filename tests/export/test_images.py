"""Pictures, emphasis and title slides in each kind of file, read back by other programs."""

import base64
import io
import subprocess
from dataclasses import replace
from xml.etree import ElementTree

import numpy as np
import pytest
from PIL import Image

from gdgui.export import kinds
from gdgui.export.animation import Sweep
from gdgui.export.spec import Spec
from gdgui.model.scene import blank_scene
from tests.export.test_tikz import compiled, needs_latex
from tests.images import BLUE, FLAG_SVG, RED, flag, picture_slide

pytestmark = pytest.mark.usefixtures("qapp")
SPEC = Spec(640, 360, "px", 72)
FILES = {"png": flag(), "jpeg": flag("jpeg", quality=95), "svg": FLAG_SVG}


@pytest.fixture(scope="module", params=FILES)
def slide(request):
    return picture_slide(FILES[request.param], "A <flag> & 5%", text="Words")


def file_of(scene, suffix, spec=SPEC):
    return kinds.Figures((scene,), spec, suffix).content()


def poppler(*command, pdf):
    return subprocess.run(command, input=pdf, capture_output=True, check=True).stdout


def assert_shows_flag(file):
    """Two squares of one size, the red one on the left."""
    pixels = np.asarray(Image.open(io.BytesIO(file)).convert("RGB"), int)
    red, blue = (np.argwhere(np.abs(pixels - colour).max(axis=2) < 60) for colour in (RED, BLUE))
    side = np.sqrt(len(red))
    assert side > 100
    np.testing.assert_allclose(blue.mean(axis=0) - red.mean(axis=0), (0, side), atol=0.05 * side)


def test_png_and_gif(slide):
    assert_shows_flag(file_of(slide, ".png"))
    assert_shows_flag(kinds.Animation((slide,), SPEC, ".gif", sweep=Sweep(0)).content())


def test_an_svg_holds_the_file_itself_and_its_description(slide):
    (element,) = ElementTree.fromstring(file_of(slide, ".svg")).iterfind(".//{*}image")
    data = base64.b64decode(element.get("{http://www.w3.org/1999/xlink}href").partition(",")[2])
    assert (data, element[0].text) == (slide.image.svg or slide.image.data, "A <flag> & 5%")


@needs_latex
def test_pdf_handout_and_tikz(slide, tmp_path):
    tikz = compiled(file_of(slide, ".tex").decode(), tmp_path).read_bytes()
    for pdf in (file_of(slide, ".pdf"), kinds.Handouts((slide,), SPEC).content(), tikz):
        assert_shows_flag(poppler("pdftoppm", "-png", "-r", "72", "-", pdf=pdf))


@needs_latex
def test_the_most_detailed_photo_fits_latexs_memory(tmp_path):
    noise = np.random.default_rng(0).integers(256, size=(1600, 1600, 3), dtype=np.uint8)
    Image.fromarray(noise).save(file := io.BytesIO(), "jpeg")
    pdf = compiled(file_of(picture_slide(file.getvalue()), ".tex").decode(), tmp_path).read_bytes()
    assert b"jpeg" in poppler("pdfimages", "-list", "-", pdf=pdf)


def test_greyscale_leaves_no_colour():
    pixels = np.asarray(Image.open(io.BytesIO(file_of(picture_slide(), ".png", replace(SPEC, grey=True)))), int)
    assert np.ptp(pixels[..., :3], axis=2).max() == 0 and pixels[..., 0].mean() < 200


def test_emphasis_in_svg_and_tikz():
    scene = replace(blank_scene(), text="aa **bb** *cc*", emphasis=True)
    texts = ElementTree.fromstring(file_of(scene, ".svg")).iterfind(".//{*}text")
    looks = {each.text.strip(): (each.get("font-weight"), each.get("font-style")) for each in texts}
    assert [looks[word] for word in ("aa", "bb", "cc")] == [("400", "normal"), ("600", "normal"), ("400", "italic")]
    assert rb"aa {\bfseries\boldmath{}bb} {\itshape{}cc}" in file_of(scene, ".tex")


def test_a_title_slide_has_its_title_once_and_large():
    def sizes(scene):
        texts = ElementTree.fromstring(file_of(scene, ".svg")).iterfind(".//{*}text")
        return [float(each.get("font-size")) for each in texts if each.text == "Title"]

    plain = replace(blank_scene(), title="Title", text="Author")
    (usual,), (large,) = sizes(plain), sizes(replace(plain, title_slide=True))
    assert large > 1.5 * usual
