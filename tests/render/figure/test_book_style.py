"""What an export may choose: the legend's place, the remarks and the serif face. And the format of ticks."""

from dataclasses import replace

import pytest
from PySide6.QtCore import QRectF
from PySide6.QtGui import QImage, QPainter

from gdgui.model import edits
from gdgui.render import drawing
from gdgui.render.figure import shapes
from gdgui.render.figure.figure import Figure
from gdgui.render.figure.lettering import runs_of
from gdgui.render.figure.rendering import render_figure
from gdgui.render.figure.ticks import ticks_every
from gdgui.render.style import LEGEND_PLACES, SERIF, Style
from tests.scenes import FIRST, SECOND, point_scene, random_scene, worked_example

BOX = QRectF(0, 0, 800, 600)


@pytest.fixture
def texts(monkeypatch):
    """Exports a scene, and gives the texts that were painted."""

    def render(scene, **options):
        painted, paint = [], shapes.Text.paint
        with monkeypatch.context() as patch, QPainter(image := QImage(800, 600, QImage.Format.Format_RGB32)) as painter:
            patch.setattr(shapes.Text, "paint", lambda self, painter: painted.append(self) or paint(self, painter))
            render_figure(painter, QRectF(image.rect()), scene, Style(export=True, **options))
        return painted

    return render


@pytest.mark.parametrize(
    ("step", "low", "high", "expected"),
    [
        (2e6, 5e6, 1.2e7, "6·10⁶ 8·10⁶ 10·10⁶ 12·10⁶"),
        (0.5, -1, 1, "−1.0 −0.5 0 0.5 1.0"),
        (5e4, 0, 1e5, "0 50000 100000"),
        (5e-5, 0, 1.6e-4, "0 0.00005 0.00010 0.00015"),
        (5e-9, -5e-9, 1e-8, "−5·10⁻⁹ 0 5·10⁻⁹ 10·10⁻⁹"),
        (1, 1e9 - 1, 1e9 + 1, "999999999 1000000000 1000000001"),
        (1e16, 0.99985e20, 1.00005e20, "0.9999·10²⁰ 1.0000·10²⁰"),
    ],
)
def test_the_ticks_of_an_axis_share_one_format(step, low, high, expected):
    assert " ".join(tick.text for tick in ticks_every(step, low, high)) == expected


@pytest.mark.parametrize(
    ("text", "names", "expected"),
    [
        ("x → ω₁", (), "$x → ω₁$"),
        ("x → A", ("A",), "$x →$ A"),
        ("p(x|ωᵢ) P(ωᵢ)", (), "$p(x|ωᵢ) P(ωᵢ)$"),
        ("contours r = 1, 2, 3 hold 39", (), "contours $r = 1, 2, 3$ hold $39$"),
        ("x₁² +\xa04x₂", (), "$x₁² +\xa04x₂$"),
        ("1 z 14 bodů", (), "$1$ z $14$ bodů"),
        ("x₁ · β 2", ("β 2",), "$x₁$ · β 2"),
        ("ω₂ a_b \\x", (), "$ω₂$ a_b \\x"),
        ("vertex (3, 1.8·10⁻⁵)", (), "vertex $(3, 1.8·10⁻⁵)$"),
    ],
)
def test_a_text_tells_its_mathematics_from_words(text, names, expected):
    assert "".join(f"${run.text}$" if run.math else run.text for run in runs_of(text, names)) == expected


def test_a_user_s_names_are_words_in_the_legend_the_labels_and_the_axes(texts):
    scene = edits.with_probe(point_scene(FIRST, SECOND, names=["α", "β"]), [3, 5])
    runs = [run for text in texts(edits.with_problem(scene, features=("θ", "φ"))) for run in text.runs()]
    assert {letter for run in runs if not run.math for letter in run.text} >= set("αβθφ")
    assert {letter for run in runs if run.math for letter in run.text} & set("αβθφμ") == {"μ"}


@pytest.mark.parametrize("compare", [False, True])
@pytest.mark.parametrize("dimension", [1, 2, 3])
def test_the_serif_style_letters_everything_and_only_that_figure(texts, dimension, compare):
    scene = replace(random_scene(0, 2, width=dimension), compare=compare)
    for serif in (False, True, False):
        assert {text.serif for text in texts(scene, serif=serif)} == {serif}


def test_serif_variables_are_italic_and_their_indices_lowered():
    written = []

    class Recorder(QPainter):
        def drawText(self, at, text):
            written.append((text, self.fontInfo().family(), self.transform().dy()))

    with Recorder(image := QImage(9, 9, QImage.Format.Format_RGB32)) as painter:
        shapes.Text(0, image.height(), "gᵢ(x) of Σ", 13, "#000000", serif=True).paint(painter)
    letters, families, heights = zip(*written, strict=True)
    assert letters == ("𝑔", "𝑖", "(𝑥)", " of ", "Σ") and set(families) == {SERIF}
    assert heights[1] > heights[0] == heights[2]


@pytest.mark.parametrize("compare", [False, True])
@pytest.mark.parametrize("place", [place for place in LEGEND_PLACES if place != "none"])
def test_the_legend_stands_once_in_its_place(texts, place, compare):
    scene = replace(worked_example(), compare=compare)
    plots = Figure().arrange(BOX, scene, Style(export=True, legend=place))
    frames = plots[0].frame.box.united(plots[-1].frame.box)
    (entry,) = (text for text in texts(scene, legend=place) if text.text == "ω₂")
    assert BOX.contains(entry.x + drawing.text_width("ω₂", 13), entry.y)
    if place in ("above", "beside"):
        assert (entry.y < frames.top(), entry.x > frames.right()) == (place == "above", place == "beside")
    else:
        assert frames.contains(entry.x, entry.y)
        sides = "upper" if entry.y < frames.center().y() else "lower", "left" if entry.x < 400 else "right"
        assert "-".join(sides) == place


@pytest.mark.parametrize("dimension", [2, 3])
def test_the_remarks_or_the_whole_legend_can_be_left_out(texts, dimension):
    def legend(**options):
        written = " ".join(text.text for text in texts(random_scene(0, 2, width=dimension), **options))
        return "ω₂" in written, "hold" in written

    assert (legend(), legend(remarks=False), legend(legend="none")) == ((True, True), (True, False), (False, False))
