import math
from contextlib import suppress

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from gdengine.core.types import REJECT
from gdengine.homework import Equation, Reason, Unreadable
from gdengine.homework.reading import read_class, read_equation, read_matrix, read_probability, read_vector

LN2 = math.log(2)
PLANE = ("x1", "x2")


@pytest.mark.parametrize(
    ("text", "value"),
    [
        *((text, 0.5) for text in ("1/2", "0,5", ".5", "½", "50 %", "5e-1", "5·10⁻¹", "2^-1", "2**(-1)", "[1/2]")),
        *((text, 0.5) for text in (r"$\frac{1}{2}$", "P(ω1|x) = 1/2", "'1/2", "=1/2", "Φ(0)", "１／２", "1/2.")),
        *((text, LN2 / 2) for text in ("1/2 ln 2", "½ln2", "ln(√2)", "0,5·ln(2)", "LOG(2)/2", "(1/2)(ln 2)")),
        ("−2²", -4),
        ("2^3^2", 512),
        ("1½", 1.5),
        ("-1 1/2", -1.5),
        ("3 - 6", -3),
        ("1/(1+e^-2)", 1 / (1 + math.exp(-2))),
        ("2π", math.tau),
        ("1/3 ≈ 0.33", 0.33),
    ],
)
def test_numbers(text, value):
    assert read_vector(text, 1)[0].values == pytest.approx([value])


def test_what_can_be_meant_in_two_ways_is_read_in_both():
    assert [each.values[0] for each in read_vector("ln 3/2", 1)] == pytest.approx([math.log(3) / 2, math.log(1.5)])
    assert [each.values[0] for each in read_probability("73")] == [73, 0.73]
    assert [Equation(each.values).roots for each in read_equation("1,5", ["x"])] == [(1.5,), (1, 5)]


@pytest.mark.parametrize(
    "text",
    [
        *("1.5, -6", "(1.5,-6)", "1,5; −6", "1,5, -6", "1,5 -6", "[3/2 -6]ᵀ", "μ₁ = (3/2; -6)^T", "[[1.5], [-6]]"),
        *("1/2 (3, -12)", "(3, -12)/2", "[1.5 -6]'", "1.5\n-6", r"\begin{pmatrix} 1.5 \\ -6 \end{pmatrix}"),
    ],
)
def test_vectors(text):
    assert read_vector(text, 2)[0].values.tolist() == [1.5, -6]


@pytest.mark.parametrize(
    "text",
    [
        *("1/2, 0; 0, 2", "0,5 0; 0 2", "0,5; 0; 0; 2", "[[0.5,0],[0,2]]", "[0.5 0][0 2]", "(1/2,0)(0,2)", "½ 0\n0 2"),
        *("diag(1/2, 2)", "1/4 [2 0; 0 8]", "Σ = ½·diag(1; 4)", "1/2,0;0,2", "0,5, 0; 0, 2", "0.5 0 | 0 2"),
    ],
)
def test_matrices(text):
    assert read_matrix(text, 2)[0].values.tolist() == [[0.5, 0], [0, 2]]


@pytest.mark.parametrize("text", ["3/2", "1,5", "1.5 I", "3/2·I₂", "3I/2", "σ² = 1.5", "1.5, 0; 0, 1.5"])
def test_a_variance_may_be_a_number_or_its_matrix(text):
    assert read_matrix(text, 2, spherical=True)[0].values.tolist() == [[1.5, 0], [0, 1.5]]


def scaled(text, variables=PLANE):
    values = np.array(list(Equation(read_equation(text, variables)[0].values).coefficients.values()))
    return values / values[values != 0][0]


@pytest.mark.parametrize(
    ("coefficients", "texts"),
    [
        (
            [0, 0, 0, 1, 2, (LN2 - 7) / 2],
            [
                *("2x1 + 4*x2 = 7 - ln(2)", "y = -x/2 + (7 − ln2)/4", "g(x) = 2 x_1 + 4 x_{2} − 7 + ln 2"),
                *("g1(x) - g2(x) = 2X1+4X2-7+ln2 = 0", "2x₁ + 4x₂ > 7 + ln 0,5", "(x1+1)^2 + 4x2 = x1^2 + 8 - ln 2"),
            ],
        ),
        (
            [1, 0, 1, -2, 4, -4],
            ["(x₁−1)² + (x₂+2)² = 9", "y = -2 ± √(9 − (x−1)²)", "sqrt((x-1)^2+(y+2)^2) = 3", "x x + y y - 2x + 4y = 4"],
        ),
        ([1, 0, -4, -2, 0, 1], ["x1 = 1 ± 2x2", "x1 = 1 + 2x2 or x1 = 1 - 2x2", "(x1-1-2x2)(x1-1+2x2) = 0"]),
        ([0, 1, 0, 0, 0, -3], ["x1x2 = 3", "2 x₂·x₁ = 6", "xy=3"]),
    ],
)
def test_equivalent_equations(coefficients, texts):
    for text in texts:
        assert scaled(text) == pytest.approx(coefficients), text


@pytest.mark.parametrize(
    "text",
    [
        *("-1, 4", "4; −1", "-1,4", "x = -1 or x = 4", "x₁ = -1, x₂ = 4", "x1=-1,x2=4", "x = 4 nebo x = -1", "{-1; 4}"),
        *("x ∈ {-1, 4}", "x₁,₂ = (3 ± √25)/2", "1,5 +/- 2,5", "x^2 - 3x = 4", "x1² = 3x1 + 4", "-1 a 4", "x = -1, 4"),
        *(
            "-1 4",
            "-1 < x < 4",
            "x < -1 or x > 4",
            "|x - 1.5| = 2.5",
            "x = 3/2 - 5/2 = -1; x = 4",
            "x_{1,2} = 1.5 ± 2.5",
        ),
    ],
)
def test_roots(text):
    assert (-1, 4) in [Equation(each.values).roots for each in read_equation(text, ["x"])]


def test_the_variables_are_those_on_show():
    assert scaled("z₁ = 2z₂", ("z₁", "z₂")).tolist() == scaled("x7 = 2x1", ("x₇", "x₁")).tolist() == [0, 0, 0, 1, -2, 0]


@pytest.mark.parametrize("text", ["2", "ω₂", "w2", r"\omega_{2}", "Class 2", "C2", "k = 2", "2. třída", " b ", "2.0"])
def test_classes(text):
    assert read_class(text, ["a", "B"], ["1", "2"]) == 1


def test_a_name_comes_before_a_number():
    assert read_class("1", ["0", "1"], ["1", "2"]) == 1 and read_class("Reject", ["", ""], ["1", "2"]) == REJECT
    with pytest.raises(Unreadable):
        read_class("1 or 2", ["", ""], ["1", "2"])


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("x1+" * 200, Reason.TOO_LONG),
        ("(" * 21 + "x1" + ")" * 21, Reason.TOO_DEEP),
        ("x1 = " + "2^" * 100 + "2", Reason.TOO_DEEP),
        ("x1 = " + "√" * 100 + "2", Reason.TOO_DEEP),
        ("(x1 = 2", Reason.BRACKETS),
        ("x3 = 2", Reason.UNKNOWN_SYMBOL),
        ("__import__('os')", Reason.UNKNOWN_SYMBOL),
        ("x1 = 1 000", Reason.UNEXPECTED),
        ("x1 = 2 +", Reason.INCOMPLETE),
        *((f"x1 = {text}", Reason.UNDEFINED) for text in ("1/0", "ln(-1)", "9^9^9", "1e999", "(-8)^0.5")),
        *((f"x2 = {text}", Reason.NOT_QUADRATIC) for text in ("x1^3", "1/x1", "ln x1", "x1^99", "2^x1", "sqrt(x1)")),
        *((text, Reason.NO_VARIABLE) for text in ("0 = 0", "x1 = x1", "5", "0x1 = 0")),
    ],
)
def test_what_cannot_be_read_has_a_reason(text, reason):
    with pytest.raises(Unreadable) as caught:
        read_equation(text, PLANE)
    assert caught.value.reason == reason


@pytest.mark.parametrize("text", ["(4, 0=; 0, 4)", "1/(1/(4 = 2), (0, 4))", "(x1 = 3, x2 = 6)"])
@pytest.mark.parametrize("read", [read_vector, read_matrix])
def test_an_equals_sign_between_brackets_is_out_of_place(read, text):
    with pytest.raises(Unreadable, match="unexpected ="):
        read(text, 2)


def test_a_wrong_count_says_the_right_one():
    with pytest.raises(Unreadable, match="count 4"):
        read_matrix("1, 2, 3", 2)


PIECES = [*"0123456789.,;+-*/^()[]= %±√½²₁|<e\n", "x", "x1", "x2", "ln", "sqrt", "diag", "I", " or ", r"\frac", "1e99"]
NOISE = st.lists(st.sampled_from(PIECES), max_size=14).map("".join) | st.text(max_size=20)


@settings(max_examples=600, derandomize=True, deadline=None)
@given(NOISE)
def test_any_text_gives_finite_numbers_or_a_reason(text):
    for read, shape in (
        (read_probability, (1,)),
        (lambda text: read_vector(text, 2), (2,)),
        (lambda text: read_matrix(text, 2, spherical=True), (2, 2)),
        (lambda text: read_equation(text, ["x"]), (2, 2)),
        (lambda text: read_equation(text, PLANE), (3, 3)),
    ):
        with suppress(Unreadable):
            assert all(
                each.values.shape == shape and np.isfinite([each.values, each.slack]).all() for each in read(text)
            )
    with suppress(Unreadable):
        assert read_class(text, ["", ""], ["1", "2"]) in (0, 1)


def combined(pairs):
    forms = [
        ("({})+({})", lambda a, b: a + b),
        ("[{}] − [{}]", lambda a, b: a - b),
        ("({})({})", lambda a, b: a * b),
        ("({})/(1+({})²)", lambda a, b: a / (1 + b * b)),
        ("({})·ln(2+({})^2)", lambda a, b: a * math.log(2 + b * b)),
    ]
    join = lambda form, a, b: (form[0].format(a[0], b[0]), form[1](a[1], b[1]))  # noqa: E731
    return st.builds(join, st.sampled_from(forms), pairs, pairs)


LEAVES = st.integers(-999, 999).map(lambda count: (f"{count / 100}".replace(".", ","), count / 100))


@settings(max_examples=200, derandomize=True, deadline=None)
@given(st.recursive(LEAVES, combined, max_leaves=6))
def test_any_expression_has_its_value(expression):
    text, value = expression
    assert read_vector(text, 1)[0].values[0] == pytest.approx(value, abs=1e-9)


@pytest.mark.parametrize(
    "text",
    [
        *("1/3 (33.3 %)", "0,333 (33,3%)", "1/3 (≈ 0.33)", "0.333 (1/3)", "0.333...", "0,333…", "33.3...%", "0.(3)"),
        *("approx. 0.333", "cca 0,333", "0.333 (approx.)", "P(w1|x): 1/3", "error: 1/3", "p := 1/3", "c(1/3)"),
    ],
)
def test_remarks_around_a_number_do_not_change_it(text):
    for found in (read_probability(text), read_vector(text, 1), read_matrix(text, 1)):
        assert found[0].values.item() == pytest.approx(1 / 3, abs=4e-4)


@pytest.mark.parametrize(("text", "value"), [("0.3 (0.7)", 0.21), ("0.5 (0.5)", 0.25), ("1/2 (40 %)", 0.2)])
def test_another_number_in_brackets_is_a_factor_and_no_second_try(text, value):
    assert [each.values[0] for each in read_probability(text)] == pytest.approx([value])


@pytest.mark.parametrize("text", ["ln 2 : 2", "ln2: 2", "x: 2 = 3"])
def test_a_colon_that_may_divide_ends_no_label(text):
    with pytest.raises(Unreadable):
        read_equation(text, ["x"])


def test_a_fraction_after_e_may_be_its_exponent():
    assert read_probability("e^-1/2")[1].values[0] == pytest.approx(math.exp(-0.5))


@pytest.mark.parametrize("text", ["mean 1: 3, -6", "<3, -6>", "np.array([3, -6])", "c(3, -6)", "3 // -6"])
def test_vectors_as_other_courses_write_them(text):
    assert read_vector(text, 2)[0].values.tolist() == [3, -6]


@pytest.mark.parametrize(
    ("text", "roots"),
    [
        *((text, (1, 5)) for text in ("x1 = 1 x2 = 5", "x=1 v x=5", "x=1 / x=5", "x = 3 +- 2", "x_a = 1, x_b = 5")),
        *((text, (2.5,)) for text in ("2x = 5 => x = 2.5", "2x = 5, x = 2.5", "x = 5/2 (2.5)", "t = 2.5", "x^* = 2.5")),
    ],
)
def test_roots_among_working(text, roots):
    assert pytest.approx(roots) in [Equation(each.values).roots for each in read_equation(text, ["x1"])]


@pytest.mark.parametrize(
    "text",
    [
        *("2x[1] + 4x[2] = 6", "2*x(1) + 4*x(2) = 6", "g1 - g2 = 2x + 4y - 6 = 0", "boundary: x + 2y = 3"),
        *("2x + 4y = 6 => y = 1.5 - x/2", "2x + 4y = 6, so y = 1.5 - x/2", "2x + 4y = 6; y = 1.5 - x/2", "x + 2y => 3"),
        *("y := 1.5 - x/2", "x + 2y +-3 = 0"),
    ],
)
def test_a_line_among_working(text):
    form = read_equation(text, PLANE)[0].values
    assert form / form[0, 2] == pytest.approx(np.array([[0, 0, 1], [0, 0, 2], [1, 2, -6]]))


def test_a_decision_may_be_a_sentence_but_not_a_denial_or_both_classes():
    for text in ("x belongs to w2", "x is in class 2", "choose 2", "x patří do třídy 2"):
        assert read_class(text, ["", ""], ["1", "2"]) == 1
    for text in ("x is not in class 2", "x nepatří do třídy 2", "1 or 2"):
        with pytest.raises(Unreadable):
            read_class(text, ["", ""], ["1", "2"])
