"""Where a long formula breaks."""

import pytest

from gdgui.render.formula.lines import broken
from gdgui.render.formula.outlines import typeset, typeset_terms

SIZE = 30


def terms_of(latex):
    (terms,) = typeset_terms(latex, SIZE)
    return terms


def marks(drawn):
    return sum(outline.elementCount() for outline in drawn.outlines.values())


@pytest.mark.parametrize(
    ("latex", "count"),
    [
        ("a = b + c - d", 4),
        ("a = -b", 2),
        ("(a + b)^2 + [c - d]", 2),
        (r"\|a - b\|^2 + |c + d|", 2),
        (r"\left(a + b\right)", 1),
        (r"\frac{a + b}{c} = e^{x + y}", 2),
        (r"\begin{pmatrix} a + b & c \end{pmatrix}", 1),
        (r"a \quad b", 2),
        (r"a = \ln b + \ln c", 3),
        (r"a \text{ if } b", 3),
    ],
)
def test_breaks_are_outside_brackets_and_keep_the_spacing(latex, count):
    terms = terms_of(latex)
    assert len(terms) == count
    assert sum(term.space + term.formula.width for term in terms) == pytest.approx(typeset(latex, SIZE).width)


@pytest.mark.parametrize("share", [0.7, 0.5, 0.35])
def test_a_long_formula_breaks_whole_and_stays_large(share):
    latex = r"g_i(x) = -\frac12 (x-\mu)^t (x-\mu) - \frac{d}{2}\ln 2\pi - \frac12 \ln|\Sigma| + \ln P(\omega_i) + c + d"
    whole = typeset(latex, SIZE)
    lines = broken(terms_of(latex), SIZE, share * whole.width)
    assert lines.width <= share * whole.width + 1e-6
    assert marks(lines) == marks(whole)
    assert lines.height > 1.5 * whole.height


def test_a_formula_that_nearly_fits_shrinks_instead():
    whole = typeset("aaaa = bbbb + cccc", SIZE)
    assert broken(terms_of("aaaa = bbbb + cccc"), SIZE, 0.9 * whole.width).height == pytest.approx(0.9 * whole.height)


def test_marking_breaks_leaves_colours_alone():
    assert set(typeset(r"a + \textcolor{red}{b = c} \quad \textcolor{blue}{d}", SIZE).outlines) == {
        "currentColor",
        "red",
        "blue",
    }


def test_a_space_does_not_recolour_what_stands_before_it():
    assert "red" in typeset(r"\textcolor{red}{a} \ln b \text{ c}", SIZE).outlines


@pytest.mark.parametrize("relation", [r"\sim", r"\perp"])
def test_relations_have_space_around_them(relation):
    spaced, *parts = (typeset(latex, SIZE).width for latex in (f"a {relation} b", "a", relation, "b"))
    assert spaced - sum(parts) > 0.55 * SIZE
