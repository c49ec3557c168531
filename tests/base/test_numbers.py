import math

import pytest

from gdgui.base.errors import UserError
from gdgui.base.numbers import parse_number


@pytest.mark.parametrize(
    ("text", "value"),
    [
        ("80%", 0.8),
        ("2,5 %", 0.025),
        ("1 − 20%", 0.8),
        ("sqrt(3)", math.sqrt(3)),
        ("1/√2", 1 / math.sqrt(2)),
        ("2√3", 2 * math.sqrt(3)),
        ("10^6", 1e6),
        ("10^-3", 1e-3),
        ("-2^2", -4),
        ("1,5·10^2", 150),
        ("3²", 9),
        ("(1+2)/4", 0.75),
        ("Ln(2)", math.log(2)),
        ("1e-3/2", 5e-4),
    ],
)
def test_a_field_takes_small_sums(text, value):
    assert parse_number(text) == pytest.approx(value, rel=1e-15)


@pytest.mark.parametrize(
    "text",
    [
        "sqrt(-1)",
        "(-8)^0.5",
        "1/0",
        "2 3",
        "1if 1else 2",
        "abs(1)",
        "__import__('os')",
        "'1'",
        "1j",
        "0x10",
        "5%2",
        "2e",
        "pie",
        "2026-03-11",
        "(" * 500,
    ],
)
def test_anything_else_is_no_number(text):
    with pytest.raises(UserError, match="not a number"):
        parse_number(text)


def test_a_fraction_is_the_nearest_float():
    assert [parse_number(f"{tenths}/10") for tenths in (3, 6, 7)] == [0.3, 0.6, 0.7]


@pytest.mark.parametrize("text", ["9^9^9^9", "10^60", "exp(1000)", "1e999-1e999"])
def test_a_huge_result_is_refused(text):
    with pytest.raises(UserError, match="too large"):
        parse_number(text)
