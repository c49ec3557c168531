import re
import shutil
import subprocess
from dataclasses import replace

import numpy as np
import pytest
from PIL import Image
from PySide6.QtGui import QFontInfo, QImage, QLinearGradient
from scipy.ndimage import uniform_filter

from gdgui.base.errors import UserError
from gdgui.export import pages
from gdgui.export.spec import SLIDE, Spec
from gdgui.export.tikz import picture
from gdgui.export.tikz.labels import latex_of
from gdgui.model.scene import Viewpoint
from gdgui.render import drawing
from gdgui.render.figure.lettering import runs_of
from gdgui.render.style import FONT
from tests.scenes import FIRST, SECOND, point_scene, random_scene, worked_example

pytestmark = pytest.mark.usefixtures("qapp")
needs_latex = pytest.mark.skipif(
    not all(map(shutil.which, ("pdflatex", "pdftoppm", "pdftotext"))), reason="needs LaTeX and poppler"
)
SPEC = Spec(450, 340, "px", 72)  # whole points, as a PDF's page is
# The picture is a macro's argument, as in a beamer frame, and the page is just as large.
DOCUMENT = r"""\documentclass{article}\usepackage{tikz}\hoffset-1in\voffset-1in\begin{document}
\sbox2{PICTURE}\pdfpagewidth\wd2\pdfpageheight\ht2\shipout\box2\end{document}"""


def source_of(scene, spec=SPEC):
    return pages.page_bytes(pages.figure_page(scene, spec), spec, ".tex").decode()


def compiled(source, folder):
    (folder / "d.tex").write_text(DOCUMENT.replace("PICTURE", source), encoding="utf-8")
    command = ["pdflatex", "-halt-on-error", "-interaction=nonstopmode", "-no-shell-escape", "d.tex"]
    run = subprocess.run(command, cwd=folder, capture_output=True, encoding="latin-1", check=False)
    assert run.returncode == 0, run.stdout[-1500:]
    return folder / "d.pdf"


def pixels(pdf):
    subprocess.run(["pdftoppm", "-r", "144", "-png", "-singlefile", pdf, pdf.with_suffix("")], check=True)
    with Image.open(pdf.with_suffix(".png")) as image:
        return np.asarray(image.convert("RGB"), float)[:680, :900]


def test_text_is_measured_in_the_apps_own_font():
    assert QFontInfo(drawing.font(13)).family() == FONT


def test_the_worked_example_is_small_and_names_each_colour_once():
    source = source_of(worked_example(), Spec())
    codes = re.findall(r"\\definecolor\{\w+\}\{HTML\}\{(\w+)\}", source)
    assert len(source.encode()) < 60_000 and len(set(codes)) == len(codes) > 3
    assert "$x_{1}$" in source and r"{\mu}_{2}" in source and "#" not in source


@needs_latex
@pytest.mark.parametrize(
    ("scene", "spec"),
    [
        (worked_example(), SPEC),
        (worked_example(), replace(SPEC, grey=True)),
        (replace(worked_example(), shading="posterior"), replace(SPEC, dark=True, legend="lower-left")),
        (
            replace(worked_example(), viewpoint=Viewpoint((2.99, 3.01, 4.99, 5.01))),
            SPEC,
        ),  # the ellipses outgrow TeX's lengths
        (random_scene(1, 2, 10, 1), SPEC),
        (random_scene(1, 2, 10, 3), SPEC),
    ],
)
def test_it_compiles_to_the_picture_in_the_pdf(scene, spec, tmp_path):
    source, pdf = source_of(scene, spec), tmp_path / "figure.pdf"
    pdf.write_bytes(pages.page_bytes(pages.figure_page(scene, spec), spec, ".pdf"))
    ours = pixels(compiled(source, tmp_path))
    differs = np.abs(uniform_filter(ours - pixels(pdf), (3, 3, 1))).max(axis=2) > 30
    lettered = np.zeros_like(differs)  # the fonts differ
    for room, x, y in re.findall(r"room=([\d.]+)\] at \(([-\d.]+),([-\d.]+)\)", source):
        reach, row, column = 3 * float(room), 680 - 2 * float(y), 2 * float(x)
        rows, columns = np.ogrid[:680, :900]
        lettered |= (abs(rows - row) < 26) & (abs(columns - column) < reach)
    assert lettered.mean() < 0.4 and differs[~lettered].mean() < 0.002 and differs.mean() < 0.03


@pytest.mark.parametrize(
    ("text", "latex"),
    [
        ("x₂ = −3 + 2x₁²", "$x_{2}=-3+2x_{1}^{2}$"),
        ("1·10⁻⁷", r"$1\cdot 10^{-7}$"),
        ("ω₂: a_b & 5%", r"${\omega}_{2}$: a\_b \& 5\%"),
        ("Привет", None),
    ],
)
def test_labels(text, latex):
    assert latex_of(runs_of(text)) == latex


@needs_latex
def test_names_stay_text(tmp_path):
    names = [r"\relax{$x^2$} #1 50% a&b", '„Žluť“ ą "q" <|>', "Привет"]
    source = source_of(point_scene(FIRST, SECOND, np.add(FIRST, 9), names=names))
    text = subprocess.run(["pdftotext", compiled(source, tmp_path), "-"], capture_output=True, check=True).stdout
    assert b"relax{$x" in text and b"#1 50% a&b" in text and "U+" not in source


@needs_latex
def test_a_slide_compiles_with_its_formula_and_numbers(tmp_path):
    scene = replace(worked_example(), title="Where $g_1 = g_2$", caption="A parabola", formula="x^2", aside="confusion")
    pdf = compiled(pages.page_bytes(pages.slide_page(scene, SLIDE), SLIDE, ".tex").decode(), tmp_path)
    assert b"A parabola" in subprocess.run(["pdftotext", pdf, "-"], capture_output=True, check=True).stdout


def test_what_tikz_cannot_hold_is_refused(monkeypatch):
    image = QImage(4, 4, QImage.Format.Format_RGB32)
    image.fill(0)
    for page in (
        lambda painter, box: painter.drawImage(box, image),
        lambda painter, box: painter.fillRect(box, QLinearGradient(0, 0, 9, 9)),
    ):
        with pytest.raises(UserError, match="shading"):
            picture.tikz_source((100, 100), page)
    monkeypatch.setattr(picture, "_MOST_WORDS", 1000)
    with pytest.raises(UserError, match="too many shapes"):
        source_of(worked_example())
