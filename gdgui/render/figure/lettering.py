"""Which parts of a figure's text are mathematics, and how a book sets them: a serif face with italic variables."""

import re
import unicodedata
from collections.abc import Collection
from functools import lru_cache
from typing import NamedTuple

from PySide6.QtCore import QPointF
from PySide6.QtGui import QFontMetricsF, QPainter

from gdgui.base.notation import NBSP
from gdgui.render import drawing
from gdgui.render.fonts import SERIF_PIXELS, serif_font

LOWERED, RAISED = "₀₁₂₃₄₅₆₇₈₉₊₋ᵢⱼₖ", "⁰¹²³⁴⁵⁶⁷⁸⁹⁻ᵀ"
_SCRIPTS = re.compile(f"([{LOWERED}]+|[{RAISED}]+)")
_RELATIONS = frozenset("=−+→<>≤≥≈")
_MATHEMATICS = re.compile(f"[A-Za-zα-ωΑ-Ω0-9{LOWERED}{RAISED}=−+→<>≤≥≈·‖|().,°∞{NBSP}]+")
_WORD = re.compile("[A-Za-z]{2}")
_MOMENT = re.compile(r"([μσ]\()(.+)\)")  # the mean or deviation of a named class
_VARIABLES = frozenset("xwr")  # any other letter that stands alone may be a word, as "a" is
_SCRIPT_SIZE, _DROP, _RISE = 0.72, 0.2, 0.38  # in text sizes
_ENLARGED = 1.12  # a serif's letters are smaller than the usual font's


class Run(NamedTuple):
    text: str
    math: bool


@lru_cache(maxsize=512)
def runs_of(text: str, names: Collection[str] = ()) -> tuple[Run, ...]:
    """A text split into words and mathematics. The user's `names` are words, whatever they look like."""
    if (moment := _MOMENT.fullmatch(text)) and moment[2] in names:
        return Run(moment[1], True), Run(moment[2], False), Run(")", True)
    own = {word for name in names for word in name.split()}
    tokens = re.split("( +)", text)
    words, runs = tokens[::2], list[Run]()
    is_math = [
        word not in own and _is_math(word, words[max(place - 1, 0) : place + 2]) for place, word in enumerate(words)
    ]
    for place, token in enumerate(tokens):
        math = is_math[place // 2] and is_math[(place + 1) // 2]  # a space needs mathematics on both sides
        if runs and runs[-1].math == math:
            runs[-1] = Run(runs[-1].text + token, math)
        elif token:
            runs.append(Run(token, math))
    return tuple(runs)


def _is_math(word: str, context: list[str]) -> bool:
    if len(word) == 1 and word.isascii() and word.isalpha():
        return word in _VARIABLES or len(context) == 1 or not _RELATIONS.isdisjoint(context)
    balanced = word.count("(") == word.count(")") or not re.search("[A-Za-z]", word)
    return bool(_MATHEMATICS.fullmatch(word)) and not _WORD.search(word) and word != "·" and balanced


def _italic(letter: str) -> str:
    """The font has one face, and holds its italics at Unicode's places for them. Capital Greek stays upright."""
    if letter == "h":
        return "ℎ"
    for first, last, italic in (("a", "z", "𝑎"), ("A", "Z", "𝐴"), ("α", "ω", "𝛼")):
        if first <= letter <= last:
            return chr(ord(italic) + ord(letter) - ord(first))
    return letter


class _Piece(NamedTuple):
    """A part of a run in one size. Its lengths are in text sizes."""

    text: str
    size: float
    drop: float
    width: float


@lru_cache(maxsize=512)
def _pieces(runs: tuple[Run, ...]) -> list[_Piece]:
    metrics, pieces = QFontMetricsF(serif_font()), []
    for run in runs:
        for part in filter(None, _SCRIPTS.split(run.text) if run.math else [run.text]):
            size, drop = 1.0, 0.0
            if run.math and _SCRIPTS.match(part):
                size, drop = _SCRIPT_SIZE, _DROP if part[0] in LOWERED else -_RISE
                part = unicodedata.normalize("NFKC", part)
            text = "".join(map(_italic, part)) if run.math else part
            pieces.append(_Piece(text, size, drop, size * metrics.horizontalAdvance(text) / SERIF_PIXELS))
    return pieces


def draw_serif(
    painter: QPainter, x: float, y: float, runs: tuple[Run, ...], size: float, ink: str, align: float, room: float
) -> None:
    """Draw the runs where `drawing.draw_text` would, no wider than `room`."""
    pieces = _pieces(runs)
    width = sum(piece.width for piece in pieces)
    scale = min(_ENLARGED * size, room / width) if width else size
    x, baseline = x - align * width * scale, y + drawing.BASELINE * size
    painter.setFont(serif_font())
    painter.setPen(drawing.colour(ink))
    around = painter.transform()
    for piece in pieces:
        painter.translate(x, baseline + piece.drop * scale)
        painter.scale(piece.size * scale / SERIF_PIXELS, piece.size * scale / SERIF_PIXELS)
        painter.drawText(QPointF(), piece.text)
        painter.setTransform(around)
        x += piece.width * scale
