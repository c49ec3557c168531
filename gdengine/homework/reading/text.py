"""The limits of an answer, the reasons for refusing one, and the one spelling that the readers work on."""

import re
import unicodedata
from collections.abc import Callable, Iterable
from enum import StrEnum, auto
from itertools import accumulate
from typing import TypeVar

LONGEST = 500  # characters
DEEPEST = 20  # brackets, functions or powers inside one another

T = TypeVar("T")

_SYMBOLS = {
    **dict.fromkeys("−–—‐‑‒", "-"),
    **dict.fromkeys("·⋅×∙•∗", "*"),
    **dict.fromkeys("÷⁄∕", "/"),
    **dict.fromkeys("[{⟨", "("),
    **dict.fromkeys("]}⟩", ")"),
    **dict.fromkeys("≈≐≃≅~", "="),
    **dict.fromkeys("\n\r&", ";"),
    **dict.fromkeys("$\u200b\ufeff", ""),
    "√": "sqrt",
    "π": "pi",
    "φ": "phi",
}
_ROUGHLY = r"\b(?:approx(?:imately)?|about|cca|asi|přibližně)\b\.?"
_WORDS = (
    (r"\\\\|//", ";"),
    (r"\\(?:left|right|[,;! ])|\\(?:begin|end)\(\w+\)", " "),
    (r"\\(?:cdot|times)", "*"),
    (r"\\pm|\+/-", "±"),
    (r"\\approx|:?=+", "="),
    (r"\\[dt](?=frac)|\\(?=[a-z%])", ""),
    (r"\*\*", "^"),
    (r"_\(([\d,]+)\)|_([\d,]*\d)", r"\1\2"),
    (r"[^\S ]", " "),
    (r"(?<=\d)\.{3}", ""),
    (r"(?<=\d[.,])\((\d{1,3})\)", r"\1" * 12),  # a period, as in 0.(3)
    (rf"\({_ROUGHLY}\)|{_ROUGHLY}", ""),
    (r"\b(?:(?:np\.)?(?:array|matrix)|c)(?=\()", ""),
    # A label, as in "mean 1: 3, 6". After a variable or a function, a colon may be a division.
    (r"^ *(?!ln|log|sqrt|exp|[xyz]\d?:)[^\W\d][\w ()|^]*(?<! ): ", ""),
)
_RAISED = re.compile("[⁺⁻]?[⁰¹²³⁴⁵⁶⁷⁸⁹]+")
_VULGAR = re.compile(r"((?<![\w.,])[0-9]+)?([¼-¾⅐-⅞])")


class Reason(StrEnum):
    """Why an answer cannot be read."""

    TOO_LONG = auto()
    TOO_DEEP = auto()
    BRACKETS = auto()  # they do not pair up
    UNKNOWN_SYMBOL = auto()  # the detail is the symbol
    UNEXPECTED = auto()  # the detail is a known symbol in the wrong place
    INCOMPLETE = auto()
    UNDEFINED = auto()  # such as 1/0, ln(−1), or an overflow
    COUNT = auto()  # the detail is how many numbers are needed
    NOT_QUADRATIC = auto()
    NO_VARIABLE = auto()
    UNKNOWN_CLASS = auto()


class Unreadable(ValueError):
    """`detail` may hold a piece of the student's text."""

    def __init__(self, reason: Reason, detail: str = "") -> None:
        super().__init__(f"{reason} {detail}".strip())
        self.reason, self.detail = reason, detail


class Overflow(Unreadable):
    """A value is undefined only because it is too large."""


def plain(text: str) -> str:
    """In lower case, with round brackets, ASCII operators, x1 for x₁ and ^(2) for ²."""
    if len(text) > LONGEST:
        raise Unreadable(Reason.TOO_LONG)
    text = _RAISED.sub(r"^(\g<0>)", text)
    text = _VULGAR.sub(lambda found: f"({found[1] or 0}+{found[2]})", text)
    text = unicodedata.normalize("NFKC", text).lower().translate(str.maketrans(_SYMBOLS))
    for pattern, replacement in _WORDS:
        text = re.sub(pattern, replacement, text)
    levels = [0, *depths(text)]
    if min(levels) < 0 or levels[-1]:
        raise Unreadable(Reason.BRACKETS)
    if max(levels) > DEEPEST:
        raise Unreadable(Reason.TOO_DEEP)
    return text.strip(" '\"").rstrip(" .;,")


def depths(text: str) -> list[int]:
    """How many brackets are open after each character."""
    return list(accumulate((letter == "(") - (letter == ")") for letter in text))


def split(text: str, separator: str) -> list[str]:
    """At the matches of a pattern outside all brackets, without empty pieces."""
    levels, pieces, start = depths(text), [], 0
    for found in re.finditer(separator, text):
        if not levels[found.start()]:
            pieces.append(text[start : found.start()])
            start = found.end()
    return [piece.strip() for piece in (*pieces, text[start:]) if piece.strip()]


def unwrapped(text: str) -> str:
    """Without brackets that enclose all of it."""
    text = text.strip()
    while text.startswith("(") and depths(text).index(0) == len(text) - 1:
        text = text[1:-1].strip()
    return text


def with_decimal_points(text: str) -> str:
    """Takes each comma between two digits for a decimal one."""
    return re.sub(r"(?<=\d),(?=\d)", ".", text)


def with_gaps_marked(text: str) -> str:
    """Puts a semicolon for each space between two entries, as in "3 -6", but not in "3 - 6", "ln 2" or "2 (1 3)"."""
    return re.sub(r"(?<=[\d.)%]) +(?!\([^()]*[\d.] +-?[\d.])(?=[-+]?[\w.(])", ";", text)


def readings(read: Callable[[str], T], spellings: Iterable[str]) -> list[T]:
    """What `read` makes of each spelling that it can read. If there is none, it raises the plainest failure."""
    found, failures = [], []
    for spelling in dict.fromkeys(each for text in spellings for each in (text, _regrouped(text))):
        try:
            found.append(read(spelling))
        except Unreadable as failure:
            failures.append(failure)
    if not found:
        raise min(failures, key=lambda failure: failure.reason != Reason.COUNT)
    return found


def _regrouped(text: str) -> str:
    """With ln 3/2 as ln(3/2), e^-1/2 as e^(-1/2), and 1 1/2 as a mixed number."""
    text = re.sub(r"(?<![\w./^])(\d+) (\d+/\d+)", r"(\1+\2)", text)
    return re.sub(r"(ln|log|sqrt|e\^) *(-?[\d.]+/[\d.]+)", r"\1(\2)", text)
