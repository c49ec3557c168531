import shutil
import subprocess
import sys

import numpy as np
import pytest
from PySide6.QtGui import QColor, QImage, QPainter
from scipy.ndimage import binary_dilation

from gdgui.base.errors import UserError
from gdgui.export.devices import pdf_bytes
from gdgui.render.formula.outlines import typeset, typeset_terms


def ink(latex, size=30):
    """Which pixels a red formula covers, when it is painted at (10, 10)."""
    image = QImage(400, 200, QImage.Format.Format_RGBA8888)
    image.fill(0)
    with QPainter(image) as painter:
        typeset(latex, size).paint(painter, 10, 10, "#ff0000")
    pixels = np.array(image.constBits()).reshape(200, 400, 4)
    assert not pixels[..., 1:3].any()
    return pixels[..., 3] > 0


@pytest.mark.parametrize("latex", [r"g_i(\mathbf{x})", r"\frac{1}{\sqrt{2\pi}}", r"\boxed{x}", r"\text{ř a<b & c}"])
def test_the_ink_fills_the_stated_box(latex):
    formula, (rows, columns) = typeset(latex, 30), np.nonzero(ink(latex))
    box = (columns.min(), rows.min(), columns.max() + 1, rows.max() + 1)
    assert box == pytest.approx((10, 10, 10 + formula.width, 10 + formula.height), abs=1.1)


def test_the_baseline_is_where_letters_stand():
    capital, hanging = typeset(r"\mathrm{H}", 100), typeset("p", 100)
    assert capital.ascent == pytest.approx(capital.height, abs=0.5)
    assert hanging.height - hanging.ascent > 15
    assert typeset(" ", 20).width == typeset("{}", 20).height == 0


def test_tall_brackets_are_drawn():
    rows = r"1\\2\\3\\4"
    bare, fenced = (typeset(rf"\begin{{{kind}}}{rows}\end{{{kind}}}", 20) for kind in ("matrix", "pmatrix"))
    assert fenced.width > bare.width + 10


def test_a_negative_sign_is_set_closer_than_a_subtraction():
    assert typeset("a=-b", 30).width < typeset("a-b=", 30).width - 2


@pytest.mark.parametrize(
    ("latex", "same"),
    [
        *((wrapped, "x^2") for wrapped in ("$x^2$", "$$x^2$$", r"\[x^2\]", r"\(x^2\)")),
        ("if $y>0$", r"\text{if }y>0"),
        (r"\text{if $y>0$}", r"\text{if }y>0"),
        (r"a \not= b", r"a \neq b"),
        (r"a \not\le b", "a ≰ b"),
        (r"\operatorname*{arg\,max}_i g", r"\underset{i}{\mathrm{arg\,max}}\hspace{0.17em}g"),
        (r"\mathop{E}_x", "{E}_x"),
        (r"\mathop{E}\nolimits_x", "{E}_x"),
        (r"|a||b|", "|a| |b|"),
        (r"\mathbb R", r"\mathbb{R}"),
        (r"\mathbf{xy}", r"\mathbf{x}\mathbf{y}"),
        (r"\big\{ x \big\}", r"\big\lbrace x \big\rbrace"),
        (r"\binom{n_{1}}{k}", r"\binom{n_1}{k}"),
        (r"5% + x", r"5\% + x"),
        (r"a \\[0,1]", r"a \\ [0,1]"),
        (r"\text{a {b} c}", r"\text{a b c}"),
        (r"\begin{align} a &= b \end{align}", r"\begin{aligned} a &= b \end{aligned}"),
        (r"\begin{matrix} a \\[2pt] b \end{matrix}", r"\begin{matrix} a \\ b \end{matrix}"),
    ],
)
def test_everyday_latex_looks_like_its_plain_spelling(latex, same):
    assert ink(same).any() and np.array_equal(ink(latex), ink(same))


@pytest.mark.parametrize("sign", "%_&#$")
def test_an_escaped_sign_in_text_has_no_backslash(sign):
    assert typeset(rf"\text{{\{sign}}}", 30).width == pytest.approx(typeset(rf"\{sign}", 30).width, abs=0.5)


def test_a_determinant_has_bars_as_tall_as_its_matrix():
    rows = r"1\\2\\3\\4"
    assert ink(rf"\begin{{vmatrix}}{rows}\end{{vmatrix}}")[:, 11].sum() > 100


@pytest.mark.parametrize(("own_colours", "expected"), [(True, {"#0000ff", "#111111"}), (False, {"#111111"})])
def test_a_formula_keeps_its_colours_unless_told(own_colours, expected):
    image = QImage(400, 200, QImage.Format.Format_ARGB32)
    image.fill(0)
    with QPainter(image) as painter:
        typeset(r"{\color{blue} \frac12} + y", 60).paint(painter, 10, 10, "#111111", own_colours)
    pixels = np.unique(np.frombuffer(image.constBits(), np.uint32))
    assert {QColor(int(pixel)).name() for pixel in pixels if pixel >> 24 == 255} == expected


@pytest.mark.parametrize(
    ("latex", "count"),
    [
        (r"$a \qquad b$", 2),
        (r"$a$ \qquad $b$", 2),
        (r"\left( a \qquad b \right) \qquad c", 2),
        (r"{a \qquad b}", 1),
        (r"a\ \qquad b", 2),
    ],
)
def test_a_formula_breaks_only_outside_its_groups(latex, count):
    assert len(typeset_terms(latex, 20)) == count


@pytest.mark.parametrize(
    ("latex", "cause"),
    [
        (r"\frac{a}", "not valid"),
        ("\0", "not valid"),
        (r"\nosuch x", r"nosuch"),
        ("x+" * 600, "at most"),
        (r"\frac{1}{" * 30 + "x" + "}" * 30, "nested"),
        ("{" * 490 + "x" + "}" * 490, "nested|not valid"),
        (r"\left(\rule{1pt}{99999999pt}\right)", "too large"),
        (r"\def\a{\a\a}\a", "define"),
        (r"e^{-x + y", "braces"),
        ("a}+{b", "braces"),
        ("costs $5", "without its partner"),
        (r"a \not\perp b", r"cannot use \\not"),
        (r"\colorbox{yellow}{x}", r"cannot use \\colorbox"),
        (r"\color[rgb]{1,0,0} x", r"cannot use \\color\["),
        (r"\color{reddish} x", "reddish"),
        (r"\begin{array}{l|r} a & b \end{array}", r"array}{\|"),
        (r"\begin{matrix} a \\ \hline b \end{matrix}", "hline"),
        (r"\begin{nosuch} a \end{nosuch}", "nosuch"),
        (r"\mathfoo{x}", "mathfoo"),
        (r"\'e", r"cannot use \\'"),
        (r"\text{\alpha}", r"cannot hold \\alpha"),
        (r"\text", "lacks an argument"),
        (r"\text{中}", "no “中”"),
    ],
)
def test_bad_latex_is_refused_with_its_cause(latex, cause):
    with pytest.raises(UserError, match=cause):
        typeset(latex, 20)


@pytest.mark.parametrize("operator", [r"\sum", r"\prod ", r"\max", r"\lim"])
def test_nolimits_puts_the_scripts_at_the_side(operator):
    below, beside = (typeset(operator + rest, 30) for rest in (r"\limits_i", r"\nolimits_i"))
    assert below.width + 3 < beside.width < below.width + 12 and beside.ascent == pytest.approx(below.ascent)
    assert beside.height < below.height - 5


def test_a_broken_installation_is_not_blamed_on_the_formula(monkeypatch):
    monkeypatch.delitem(sys.modules, "gdgui.render.formula.layout", raising=False)
    monkeypatch.setitem(sys.modules, "ziamath", None)
    with pytest.raises(UserError, match=r"does not load \(.*ziamath"):
        typeset(r"\text{set by no other test}", 20)


@pytest.mark.skipif(not shutil.which("pdftoppm") or sys.platform == "darwin", reason="needs poppler, and our own STIX")
def test_a_pdf_holds_a_formula_as_text_that_looks_like_its_outlines(tmp_path):
    latex = r"\sqrt{\frac{\mu_i^2}{7}} + \begin{pmatrix} 1 \\ \mathbf{x} \\ 3 \\ 4 \end{pmatrix} \text{risk}"
    path = tmp_path / "formula.pdf"
    path.write_bytes(pdf_bytes((400, 200), [lambda painter, _: typeset(latex, 30).paint(painter, 10, 10, "#000000")]))
    assert b"risk" in subprocess.check_output(["pdftotext", path, "-"])
    grey = subprocess.check_output(["pdftoppm", "-gray", "-r", "72", path])
    printed, drawn = np.frombuffer(grey[-200 * 400 :], np.uint8).reshape(200, 400) < 255, ink(latex)
    assert not (printed & ~binary_dilation(drawn, iterations=2)).any()
    assert not (drawn & ~binary_dilation(printed, iterations=2)).any()
