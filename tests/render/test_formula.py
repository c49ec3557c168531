import numpy as np
import pytest
from PySide6.QtGui import QImage, QPainter

from gdgui.base.errors import UserError
from gdgui.render.formula import typeset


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
    ("latex", "cause"),
    [
        (r"\frac{", "not valid"),
        ("\0", "not valid"),
        (r"\nosuch x", r"nosuch"),
        ("x+" * 600, "at most"),
        (r"\frac{1}{" * 30 + "x" + "}" * 30, "nested"),
        ("{" * 490 + "x" + "}" * 490, "nested|not valid"),
        (r"\left(\rule{1pt}{99999999pt}\right)", "too large"),
        (r"\def\a{\a\a}\a", "define"),
    ],
)
def test_bad_latex_is_refused_with_its_cause(latex, cause):
    with pytest.raises(UserError, match=cause):
        typeset(latex, 20)
