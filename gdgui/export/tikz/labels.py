"""A figure's text as LaTeX, in the font of the document around it."""

import re
import unicodedata
from collections.abc import Iterable

from gdgui.base.notation import NBSP
from gdgui.explain.derivation.latex import escaped
from gdgui.render.figure.lettering import LOWERED, RAISED, Run

_SIGNS = {
    "−": "-",
    "·": r"\cdot ",
    "×": r"\times ",
    "±": r"\pm ",
    "→": r"\to ",
    "≤": r"\le ",
    "≥": r"\ge ",
    "≈": r"\approx ",
    "≠": r"\ne ",
    "∞": r"\infty ",
    "√": r"\surd ",
    "▸": r"\triangleright ",
    "←": r"\leftarrow ",
    "↔": r"\leftrightarrow ",
    "∝": r"\propto ",
    "‖": r"\|",
    "°": r"{}^\circ ",
    "′": r"{}^\prime ",
    "⁻": "{}^-",
    **{sign: sign for sign in "<>|"},  # In text, LaTeX's default fonts print other signs for these.
}
_ONLY_IN_T1 = frozenset("«»‚„ÐðÞþĐđŊŋĄąĘęĮįŲų")  # The default encoding, OT1, lacks them.
_SPACED = "=−+→<>≤≥≈·"  # LaTeX puts its own space around these.
_SPARE_SPACE = re.compile(f"(?<=[{_SPACED},])[ {NBSP}]+|[ {NBSP}]+(?=[{_SPACED}])")
_TOKEN = re.compile(f"([{LOWERED}]+)([{RAISED}]*)|([{RAISED}]+)|.")
_INDEXED = re.compile(rf"(?<!\w)([a-zα-ω][{LOWERED}]+)(?!\w)")  # a letter with a subscript, within running text
_ENSURED = re.compile(r"\\ensuremath\{(.*)\}")


def latex_of(runs: Iterable[Run]) -> str | None:
    """The runs as LaTeX, or None if pdflatex has no glyph for one of the characters."""
    parts = [f"${_mathematics(run.text)}$" if run.math else _words(run.text) for run in runs]
    return None if any("{[U+" in part for part in parts) else "".join(parts)


def _words(text: str) -> str:
    parts = _INDEXED.split(unicodedata.normalize("NFC", text))
    return "".join(
        f"${_mathematics(part)}$" if place % 2 else "".join(map(_letter, part)) for place, part in enumerate(parts)
    )


def _letter(letter: str) -> str:
    if letter in _SIGNS:
        return f"${_SIGNS[letter].strip()}$"
    if letter == '"':  # Babel may have made it an active character.
        return r"{\fontencoding{T1}\selectfont\textquotedbl}"
    return rf"{{\fontencoding{{T1}}\selectfont {letter}}}" if letter in _ONLY_IN_T1 else escaped(letter)


def _mathematics(text: str) -> str:
    latex, after_script = "", False
    for token in _TOKEN.finditer(_SPARE_SPACE.sub("", text)):
        below, above = token[1], token[2] or token[3]
        if below or above:
            latex += "{}" * after_script  # A second script of a kind needs a base of its own.
            latex += "".join(f"{mark}{{{_script(part)}}}" for mark, part in (("_", below), ("^", above)) if part)
        else:
            latex += _symbol(token[0])
        after_script = bool(below or above)
    return latex


def _script(text: str) -> str:
    return unicodedata.normalize("NFKC", text).replace("−", "-")


def _symbol(letter: str) -> str:
    if letter.isspace():
        return "\\ "
    if letter in _SIGNS:
        return _SIGNS[letter]
    greek = _ENSURED.fullmatch(latex := escaped(letter))
    return f"{{{greek[1]}}}" if greek else latex
