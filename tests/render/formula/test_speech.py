import re

import pytest

from gdgui.explain.blocks import Table
from gdgui.explain.derivation import derive
from gdgui.explain.speech import blocks_in_words, spoken
from gdgui.io.decks.deck import read_deck
from gdgui.io.lectures import LECTURES
from gdgui.render.formula.speech import formula_in_words, step_in_words
from tests.scenes import random_scene, worked_example

UNSPOKEN = re.compile(r"[^\w .,;:%()’“”/-]|[_α-ωΑ-Ω₀-₉²³ᵢᵀ]")


@pytest.mark.parametrize(
    ("latex", "words"),
    [
        (r"P(\omega_1 | x)", "P of omega sub 1 given x"),
        (r"p(x \mid \omega_i)", "p of x given omega sub i"),
        (r"2 \cdot 3 - |a|", "2 times 3 minus the absolute value of a"),
        (r"\ln |\Sigma|", "the natural log of the determinant of capital sigma"),
        (r"\mathbf{x}^\top \Sigma^{-1}", "x transposed capital sigma inverse"),
        (r"w (a + b)^2", "w open bracket, a plus b, close bracket squared"),
        (r"\frac{a + 1}{b} c", "the fraction a plus 1, over b, end of fraction, c"),
        (r"\sqrt{2} x", "the square root of 2, end of root, x"),
        (r"\sum_{k=1}^n \hat\mu_k", "the sum from k equals 1 to n of mu hat sub k"),
        (r"\operatorname{diag}(1, 2)", "diag of 1, 2"),
        (r"\begin{pmatrix} 1 & -2 \\ 3 & 4 \end{pmatrix}", "the matrix with row 1: 1, minus 2; row 2: 3, 4"),
        (r"\frac{1}{", r"\frac{1}{"),
    ],
)
def test_formulas(latex, words):
    assert formula_in_words(latex) == words


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("(x₁ + 2.5)² = 7", "open bracket, x sub 1 plus 2.5, close bracket squared equals 7"),
        ("P(ω₂|x) ≈ 3·10⁻⁵", "P of omega sub 2 given x, is about 3 times 10 to the power minus 5"),
        ("σκύλος (auto) · 5 %", "σκύλος (auto), 5 %"),
    ],
)
def test_plain_text(text, words):
    assert spoken(text) == words
    assert spoken(words) == words


def test_each_cell_of_a_table_is_read_with_its_title():
    table = Table(("", "LDA", "QDA"), (("Test", "5 %", "4 %"),))
    assert blocks_in_words([table]) == "Test; LDA: 5 %; QDA: 4 %."


def test_no_sign_of_the_lectures_or_a_derivation_is_left_unspoken(language):
    scenes = [scene for lecture in LECTURES for scene in read_deck(lecture.path)]
    texts = [formula_in_words(each.formula) for scene in scenes for each in (scene, *scene.steps)]
    for scene in (worked_example(), worked_example(case=1), worked_example(case=2), random_scene(1, 2, 4, width=1)):
        texts += [spoken(step_in_words(step, 1)) for step in derive(scene)]
    assert not {sign for text in texts for sign in UNSPOKEN.findall(text)}
