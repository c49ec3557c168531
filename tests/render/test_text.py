"""Text with mathematics: what counts as a formula, and that nothing is cut."""

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from PySide6.QtGui import QImage, QPainter

from gdgui.base.errors import UserError
from gdgui.explain.text_source import Emphasised, Item, Math, items_of, spans_of
from gdgui.model.scene import MATH, PLAIN, Markup
from gdgui.render.style import Style
from gdgui.render.text import check_math, text_block
from tests.render.settings import formulas_in, lines_of

MARGIN = 40


@pytest.mark.parametrize(
    "text",
    ["$", "It costs $5.", "$5 or $10", "$5-$10", "5$ or 10$", "5$/10$", "$ x $", "$$", "$$$", "a $x\ny$", "$5,$6"],
)
def test_lone_dollars_and_prices_are_text(text):
    assert spans_of(text) == [text]


@pytest.mark.parametrize(
    ("text", "spans"),
    [
        ("$x$", [Math("x")]),
        (r"2$\sigma$, $\pm$5", ["2", Math(r"\sigma"), ", ", Math(r"\pm"), "5"]),
        ("$5, if $x$ holds", ["$5, if ", Math("x"), " holds"]),
        (r"\$x\$ and $\$1$", ["$x$ and ", Math(r"\$1")]),
        ("so $$ a\n= b $$.", ["so ", Math("a\n= b", display=True), "."]),
        ("$a$$b$", [Math("a"), Math("b")]),
    ],
)
def test_formulas_are_found(text, spans):
    assert spans_of(text) == spans
    assert spans_of(text, markup=PLAIN) == [text]


def test_paragraphs_and_lists():
    assert items_of("\nFirst\n\n- $a$ b\n  * c\n2. d\n-1 is no entry\n$$x\n- y$$") == [
        Item(("First",)),
        Item(("", Math("a"), " b"), "•", apart=True),
        Item(("c",), "–", 1),
        Item(("d",), "2."),
        Item(("-1 is no entry",)),
        Item((Math("x\n- y", display=True),)),
    ]


def test_only_text_that_allows_it_has_formulas():
    text = r"Choose $\omega_1$, at \$5"
    plain, typeset = (text_block(text, 20, 900, 100, Style(), markup=markup) for markup in (PLAIN, MATH))
    assert (lines_of(plain), formulas_in(plain)) == ([text], [])
    assert lines_of(typeset) == ["Choose ", ", at $5"] and len(formulas_in(typeset)) == 1
    assert typeset.height == pytest.approx(plain.height, rel=0.1)


def test_a_formula_that_fails_shows_its_source_and_is_refused_by_name():
    text = r"Good $x$, bad $\nosuch y$."
    shown = "".join(lines_of(text_block(text, 20, 2000, 100, Style(), markup=MATH)))
    assert shown == r"Good , bad $\nosuch y$ (The formula has an unknown command, \nosuch.)."
    with pytest.raises(UserError, match=r"^\$\\nosuch y\$: .*unknown command"):
        check_math(text)


PIECES = [
    *("word", "W" * 40, " ", " ", "\n", "$x_i$", r"$\frac{a}{b}$", r"$\sum_{k=1}^n x_k$"),
    *("$" + "a + " * 20 + "b$", r"$$\int_0^1 f = \frac{a+b+c+d+e+f+g+h}{2}$$", r"$\nosuch$"),
]


@settings(max_examples=25, deadline=None, derandomize=True)
@given(
    st.lists(st.sampled_from(PIECES), max_size=12),
    st.integers(90, 500),
    st.integers(40, 200),
    st.sampled_from([0, 0.5]),
)
def test_no_ink_leaves_the_box(pieces, width, height, align):
    block = text_block("x " + " ".join(pieces), 20, width, height, Style(), align=align, markup=MATH)
    image = QImage(width + 2 * MARGIN, height + 2 * MARGIN, QImage.Format.Format_RGB32)
    image.fill(0xFFFFFFFF)
    with QPainter(image) as painter:
        block.paint_at(painter, MARGIN, MARGIN)
    inked = np.frombuffer(image.constBits(), np.uint32).reshape(image.height(), -1) != 0xFFFFFFFF
    edge = MARGIN - 2  # for antialiasing
    assert inked.sum() == inked[edge:-edge, edge:-edge].sum() > 0


FULL = Markup(math=True, emphasis=True)


@pytest.mark.parametrize(
    "text",
    [
        "2*3",
        "2*3*4",
        "a * b * c",
        "(a+b)*(c+d)*(e)",
        "x**2 + y**2",
        "x* and y*",
        "_a_ __b__",
        "<b>&amp;</b> `c` [d](e) *",
    ],
)
def test_products_and_other_signs_are_text(text):
    assert spans_of(text, FULL) == [text]


@pytest.mark.parametrize(
    ("text", "spans"),
    [
        ("**a** *b c*", [Emphasised("a", bold=True), " ", Emphasised("b c", italic=True)]),
        ("***a***, 2*3", [Emphasised("a", True, True), ", 2*3"]),
        ("**un**biased", [Emphasised("un", bold=True), "biased"]),
        ("$a^*$ and $b^*$", [Math("a^*"), " and ", Math("b^*")]),
        ("*if $x^*$ 2*3*", [Emphasised("if ", italic=True), Math("x^*"), Emphasised(" 2*3", italic=True)]),
        ("$a$*$b$*$c$", [Math("a"), "*", Math("b"), "*", Math("c")]),
        (r"\*a\*", ["*a*"]),
        ("*a\nb*", ["*a\nb*"]),
    ],
)
def test_emphasis_is_found(text, spans):
    assert spans_of(text, FULL) == spans


def test_an_entry_of_a_list_may_begin_with_emphasis():
    assert items_of("* *a*", FULL) == [Item(("", Emphasised("a", italic=True)), "•")]


@settings(max_examples=200, derandomize=True, deadline=None)
@given(st.text("* a2_$\n\r\0\ue000&<[", max_size=20))
def test_emphasis_takes_only_asterisks_and_only_when_it_is_on(text):
    def letters(spans):
        texts = (span if isinstance(span, str) else getattr(span, "text", None) or span.source for span in spans)
        return "".join(texts).replace("*", "")

    assert letters(spans_of(text, FULL)) == letters(spans_of(text, MATH))
    assert "".join(spans_of(text, PLAIN)) == text
