"""`gdgui export`, with its files read back by other programs."""

import os
import re
import shutil
import subprocess
import sys
from dataclasses import replace
from xml.etree import ElementTree

import numpy as np
import pytest
from PIL import Image, ImageFilter, ImageSequence

from gdgui.base.assets import RESOURCES
from gdgui.cli import main
from gdgui.io.decks.deck import write_deck
from gdgui.model.scene import Step
from tests.scenes import FIRST, SECOND, given_scene, point_scene, random_scene, worked_example

needs_readers = pytest.mark.skipif(
    not all(map(shutil.which, ("rsvg-convert", "pdftoppm"))), reason="librsvg or poppler is not installed"
)
BARE = "--hide=points,contours,means,grid,legend"


@pytest.fixture
def table(tmp_path):
    rows = [f"{x},{y},{name}" for name, cloud in (("a", FIRST), ("b", SECOND)) for x, y in cloud]
    path = tmp_path / "worked.csv"
    path.write_text("\n".join(["x1,x2,class", *rows]))
    return path


@pytest.fixture
def export(qapp, tmp_path, table):
    def run(name, *options, scenes=()):
        source = tmp_path / "scenes.gdeck" if scenes else table
        if scenes:
            write_deck(source, scenes)
        assert main(["export", str(source), "-o", str(tmp_path / name), *options]) == 0
        return tmp_path / name

    return run


def output_of(*command):
    return subprocess.run(command, check=True, capture_output=True, text=True).stdout


def svg_texts(path):
    return [each.text for each in ElementTree.parse(path).iterfind(".//{*}text")]


def frame_of(pixels):
    """Left, right, top and bottom of the tinted rectangle."""
    tinted = np.ptp(pixels[..., :3].astype(int), axis=2) > 15
    columns, rows = (np.flatnonzero(tinted.mean(axis=axis) > 0.5) for axis in (0, 1))
    return columns[0], columns[-1] + 1, rows[0], rows[-1] + 1


def boundary_height(image, view, x):
    pixels = np.array(image.convert("RGB"))
    left, right, top, bottom = frame_of(pixels)
    column = pixels[top:bottom, int(left + (x - view[0]) / (view[1] - view[0]) * (right - left))]
    row = np.flatnonzero(column.max(axis=1) < 110).mean() + 0.5
    return view[3] - row / (bottom - top) * (view[3] - view[2])


def test_the_view_is_shown_exactly(export):
    with Image.open(export("a.png", "--size=900x500", "--view=-2,9,0,8", BARE)) as image:
        assert image.size == (900, 500)
        for x in (-1, 3, 6):
            assert boundary_height(image, (-2, 9, 0, 8), x) == pytest.approx(
                3.514 - 1.125 * x + 0.1875 * x**2, abs=0.05
            )


@pytest.mark.parametrize(
    ("options", "size", "dpi"),
    [
        ((), (1890, 1417), 300),
        (("--preset=16:9",), (1920, 1080), 144),
        (("--preset=4:3", "--dpi=72"), (720, 540), 72),
        (("--size=10.16x5.08cm", "--dpi=100"), (400, 200), 100),
        (("--size=301x203", "--dpi=600"), (301, 203), 600),
    ],
)
def test_a_png_has_its_size_and_resolution(export, options, size, dpi):
    with Image.open(export("a.png", *options)) as image:
        assert image.size == size
        assert image.info["dpi"] == pytest.approx((dpi, dpi), abs=0.05)


def test_colours_follow_the_switches(export):
    def pixels(*options):
        return np.array(Image.open(export("a.png", "--size=400x300", *options)).convert("RGBA"))

    assert pixels()[0, 0].tolist() == [255] * 4
    assert pixels("--transparent", "--verdict")[0, 0, 3] == 0
    assert pixels("--dark", "--verdict")[0, 0, :3].max() < 40
    assert not np.ptp(pixels("--greyscale", "--show=misclassified,construction")[..., :3], axis=2).any()


@pytest.mark.parametrize("options", [("--preset=a4-column",), ("--size=1200x300", "--compare"), ("--size=300x900",)])
def test_nothing_reaches_the_edge(export, options):
    pixels = np.array(Image.open(export("a.png", "--transparent", "--verdict", *options)))[..., 3]
    assert not pixels[[0, -1]].any() and not pixels[:, [0, -1]].any()


def test_everything_scales_with_the_text(export):
    small = Image.open(export("a.png", "--size=8x6cm", "--text-size=6.5", "--dpi=254"))
    large = Image.open(export("b.png", "--size=16x12cm", "--text-size=13", "--dpi=127"))
    assert np.abs(np.array(small, int) - np.array(large)).mean() < 0.05


SCENES = {
    "plain": (worked_example(), "--verdict"),
    "hatched": (random_scene(1), "--greyscale"),
    "hatched ring": (given_scene(([0, 0], np.eye(2)), ([0.5, 0], 6 * np.eye(2))), "--greyscale"),
    "shaded": (random_scene(2), "--shading=posterior"),
    "compared": (random_scene(3), "--compare"),
    "one feature": (random_scene(4, width=1), "--dark"),
    "three features": (random_scene(5, classes=2, width=3),),
    "thousands": (random_scene(6, count=1500),),
    "far away": (point_scene(np.add(FIRST, 1e9), np.add(SECOND, 1e9)),),
}


@needs_readers
@pytest.mark.parametrize("name", SCENES)
def test_svg_and_pdf_are_vectors_that_match_the_png(export, tmp_path, monkeypatch, name):
    scene, *options = SCENES[name]
    png, svg, pdf = (
        export(f"a.{kind}", "--size=1200x900", *options, scenes=(scene,)) for kind in ("png", "svg", "pdf")
    )
    assert "<image" not in svg.read_text(encoding="utf-8") and b"/Subtype /Image" not in pdf.read_bytes()
    fonts = tmp_path / "fonts.conf"  # an SVG names its font, so the reader must have it to draw the same letters
    fonts.write_text(f"<fontconfig><dir>{RESOURCES / 'fonts'}</dir><cachedir>{tmp_path}</cachedir></fontconfig>")
    monkeypatch.setenv("FONTCONFIG_FILE", str(fonts))
    output_of("rsvg-convert", svg, "-o", tmp_path / "svg.png")
    output_of("pdftoppm", "-r", "96", "-png", "-singlefile", pdf, tmp_path / "pdf")
    ours, *others = (
        np.array(Image.open(path).convert("RGB").filter(ImageFilter.GaussianBlur(4)), int)
        for path in (png, tmp_path / "svg.png", tmp_path / "pdf.png")
    )
    for other in others:
        difference = np.abs(other - ours).max(axis=2)
        assert difference.mean() < 5 and (difference > 30).mean() < 0.004


def test_an_svg_has_its_physical_size_and_keeps_names_as_text(export):
    names = ["=1+1", "<b>", "a_1 & $", "bell\x07", 'font-family="Inter"']
    scene = point_scene(*(np.add(FIRST, 5 * k) for k in range(len(names))), names=names)
    path = export("a.svg", "--size=17x11cm", scenes=(replace(scene, title="<i>\x01"),))
    root = ElementTree.parse(path).getroot()
    sides = [float(root.get(side).removesuffix("pt")) * 2.54 / 72 for side in ("width", "height")]
    assert sides == pytest.approx([17, 11], abs=1e-3)
    assert {"=1+1", "<b>", "a_1 & $", "bell\ufffd", 'font-family="Inter"'} <= set(svg_texts(path))
    assert {each.get("font-family") for each in root.iterfind(".//{*}text")} == {"Inter, Helvetica, Arial, sans-serif"}


def test_the_verdict_and_the_equation_can_stand_above(export):
    texts = [" ".join(text.split()) for text in svg_texts(export("a.svg", "--verdict"))]
    assert "x₂ = 3.514 − 1.125x₁ + 0.1875x₁²" in texts
    assert any(text.startswith("Case 3 (auto) · parabola") for text in texts)


@needs_readers
def test_a_deck_is_a_page_a_scene_with_its_fonts_embedded(export):
    scenes = tuple(replace(worked_example(), title=f"Title {k}", caption=f"Task {k}") for k in (1, 2, 3))
    path = export("a.pdf", scenes=scenes)
    pages = output_of("pdftotext", path, "-").split("\f")[:-1]
    assert [re.findall(r"(?:Title|Task) (\d)", page) for page in pages] == [[k, k] for k in "123"]
    assert "960 x 540 pts" in output_of("pdfinfo", path)
    fonts = output_of("pdffonts", path).splitlines()[2:]
    assert fonts and all("Inter" in font and font.split()[-5] == "yes" for font in fonts)
    assert "Task 3" in output_of("pdftotext", export("q.pdf", "--questions", scenes=scenes), "-")
    assert re.findall(r"Title \d", output_of("pdftotext", export("b.pdf", "--scene=2", scenes=scenes), "-")) == [
        "Title 2"
    ]
    assert "Title" not in output_of("pdftotext", export("c.pdf", "--scene=2", "--no-slide", scenes=scenes), "-")


@needs_readers
def test_slides_have_their_text_and_on_request_their_steps_and_notes(export):
    def words(*options):
        pages = output_of("pdftotext", export("a.pdf", *options, scenes=scenes), "-").split("\f")[:-1]
        return [" ".join(re.findall("Prose|Early|Late|Secret", page)) for page in pages]

    stepped = replace(worked_example(), caption="Early", steps=(Step(caption="Late"),))
    scenes = (replace(worked_example(), text="Prose", notes="Secret"), stepped)
    assert words() == ["Prose", "Early Late"]
    assert words("--steps") == ["Prose", "Early", "Late"]
    assert words("--notes") == ["Prose Secret", "Early Late"]


@pytest.mark.skipif(not shutil.which("pdflatex"), reason="needs LaTeX")
@pytest.mark.parametrize("theme", ["default", "Madrid", "Warsaw"])
def test_the_beamer_preset_fits_under_a_frame_s_title(export, tmp_path, theme):
    for name, preset in (("a.tex", "beamer"), ("b.pdf", "beamer"), ("large.pdf", "16:9")):
        export(name, f"--preset={preset}")
    bodies = r"\input{a}", r"\includegraphics{b}", r"\typeout{Too large:}\includegraphics{large}"
    frames = "\n".join(rf"\begin{{frame}}{{Regions, $g(x)$}}{body}\end{{frame}}" for body in bodies)
    preamble = rf"\documentclass[aspectratio=169]{{beamer}}\usetheme{{{theme}}}\usepackage{{tikz}}"
    (tmp_path / "talk.tex").write_text(rf"{preamble}\begin{{document}}{frames}\end{{document}}")
    command = "pdflatex", "-halt-on-error", "-interaction=nonstopmode", "-no-shell-escape", "talk.tex"
    log = subprocess.run(command, cwd=tmp_path, check=True, capture_output=True, encoding="latin-1").stdout
    fitting, too_large = log.split("Too large:")
    assert "Overfull" not in fitting and "Overfull" in too_large


@needs_readers
def test_a_handout_is_on_a4(export):
    assert "(A4)" in output_of("pdfinfo", export("a.pdf", "--handout"))


def test_a_gif_sweeps_the_prior_there_and_back(export):
    view = (0, 6, -1, 5)
    with Image.open(export("a.gif", "--size=400x400", "--view=0,6,-1,5", "--sweep=B,0.1,0.9", "--case=1", BARE)) as gif:
        frames = [frame.convert("RGB") for frame in ImageSequence.Iterator(gif)]
        assert gif.info["loop"] == 0
    # Case 1 with σ² = 13/8 and the means 8 apart: the line is at 2 + σ²/8 · ln(P₂/P₁).
    there = 2 + 13 / 64 * np.linspace(-np.log(9), np.log(9), 31)
    heights = [boundary_height(frame, view, 3.1) for frame in frames]
    assert heights == pytest.approx([*there, *there[-2:0:-1]], abs=0.025)
    assert {frame.getpixel((0, 0)) for frame in frames} == {(255, 255, 255)}
    assert len({frame.getpixel((370, 320)) for frame in frames}) == 1


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ("-o a.jpg", ".png, .svg"),
        ("-o missing/a.png", "folder does not exist"),
        ("-o a.png --size big", "--size needs"),
        ("-o a.png --size 0x0", "at least 32 pixels"),
        ("-o a.png --size 15000x15000", "64 million"),
        ("-o a.pdf --size 999999x999999", "500 cm"),
        ("-o a.png --dpi 0", "--dpi"),
        ("-o a.svg --text-size 200", "no room"),
        ("-o a.svg --text-size 0", "too small"),
        ("-o a.svg --view=1,0,0,1", "X0 < X1"),
        ("-o a.svg --view=0,1,2", "needs 4"),
        ("-o a.svg --view=0,1e300,0,1", "--view"),
        ("-o a.svg --view=1,1.000000000000001,0,1", "too narrow"),
        ("-o a.svg --hide lines", "no layer"),
        ("-o a.svg --dimension 1 --landscape joint", "two features"),
        ("-o a.svg --handout", ".pdf"),
        ("-o a.svg --sweep 1,0.1,0.9", ".gif"),
        ("-o a.svg --glide 1", ".gif"),
        ("-o a.gif --glide 1", "no step 1"),
        ("-o a.gif --sweep c,0.1,0.9", "no class"),
        ("-o a.gif --sweep 0.1,0.9", "a class and two priors"),
        ("-o a.gif --sweep 1,0,0.9", "greater than 0"),
        ("-o a.gif --size 3000x3000", "4 million"),
        ("-o a.gif --transparent", "GIF"),
        ("-o a.html --chart roc", "web page"),
        ("-o a.html --notes", "slides in a PDF"),
        ("-o a.pdf --notes --questions", "slides in a PDF"),
        ("-o a.pdf --steps --handout", "slides in a PDF"),
    ],
)
def test_a_mistake_is_one_line_and_writes_nothing(qapp, table, monkeypatch, capsys, options, cause):
    monkeypatch.chdir(table.parent)
    assert main(["export", str(table), *options.split()]) == 2
    (line,) = capsys.readouterr().err.splitlines()
    assert cause in line
    assert list(table.parent.iterdir()) == [table]


def test_several_scenes_need_a_choice_for_an_image(tmp_path, capsys):
    write_deck(tmp_path / "two.gdeck", (worked_example(), worked_example()))
    assert main(["export", str(tmp_path / "two.gdeck"), "-o", str(tmp_path / "a.png")]) == 2
    assert "--scene" in capsys.readouterr().err


def test_the_input_is_never_overwritten(table, capsys):
    before, link = table.read_bytes(), table.with_suffix(".svg")
    link.hardlink_to(table)
    assert main(["export", str(table), "-o", str(link)]) == 2
    assert "is the input" in capsys.readouterr().err and table.read_bytes() == before


def test_no_display_is_needed_and_little_is_loaded(table):
    script = "import sys; from gdgui.cli import main; status = main(); print(*sys.modules); sys.exit(status)"
    hostile = {"DISPLAY": "broken", "QT_QPA_PLATFORM": "xcb", "QT_QPA_PLATFORMTHEME": "gtk3"}
    command = [sys.executable, "-c", script, "export", table, "-o", table.with_suffix(".pdf")]
    done = subprocess.run(command, env=os.environ | hostile, capture_output=True, text=True)
    assert (done.returncode, done.stderr) == (0, "")
    assert table.with_suffix(".pdf").read_bytes().startswith(b"%PDF")
    assert not {"scipy.stats", "PIL", "ziamath", "gdgui.ui"} & set(done.stdout.split())


def test_a_chart_alone_and_on_a_slide(export, tmp_path):
    export("alone.svg", "--chart", "roc")
    export("slide.svg", "--aside", "roc")
    alone, slide = ((tmp_path / name).read_text("utf-8") for name in ("alone.svg", "slide.svg"))
    assert "Minimax" in alone and "Minimax" in slide
    assert "parabola" in slide and "parabola" not in alone


@pytest.mark.parametrize("option", ["--chart", "--aside"])
def test_a_chart_that_the_scene_lacks_is_refused(qapp, table, tmp_path, capsys, option):
    assert main(["export", str(table), "-o", str(tmp_path / "none.pdf"), option, "learning"]) != 0
    assert "needs the truth" in capsys.readouterr().err and not (tmp_path / "none.pdf").exists()


def test_a_web_page_holds_the_whole_deck_or_one_scene(export):
    scenes = (replace(worked_example(), title="One"), replace(worked_example(), title="Two"))
    whole = export("whole.html", scenes=scenes).read_bytes()
    second = export("second.html", "--scene=2", scenes=scenes).read_bytes()
    assert b">One<" in whole and b">Two<" in whole and b'<html lang="en">' in whole
    assert b">One<" not in second and b">Two<" in second


def test_a_web_page_of_questions_hides_the_answers(export):
    scenes = (replace(worked_example(), title="One"), replace(worked_example(), title="Two"))
    answers = export("answers.html", scenes=scenes).read_text(encoding="utf-8")
    questions = export("questions.html", "--questions", scenes=scenes).read_text(encoding="utf-8")
    assert "parabola" in answers and "parabola" not in questions
    assert "Sketch the regions" in questions and "Scene 2" in questions and ": questions</title>" in questions
    assert "(Scene 2)" in questions[: questions.index("</nav>")]


def test_the_legend_s_place_its_remarks_and_serif_letters_reach_the_file(export):
    def legend_height(*options):
        picture = export("f.tex", *options).read_text("utf-8")
        return float(re.search(r",([\d.]+)\) \{\\sbox0\{.*: b\}", picture)[1])

    assert legend_height("--legend=lower-left") < 100 < legend_height("--legend=upper-left") < legend_height()
    assert b"contours" in export("f.svg").read_bytes()
    plain = export("f.svg", "--no-remarks", "--serif").read_text("utf-8")
    assert "contours" not in plain and "STIX" in plain and "𝑥" in plain


def test_a_step_does_not_undo_the_landscape_that_is_asked_for(export):
    def slide(step):
        scene = replace(worked_example(), steps=(step,))
        return export("a.png", "--slide", "--size=480x270", "--landscape=joint", scenes=(scene,)).read_bytes()

    assert slide(Step(landscape="flat")) == slide(Step())
