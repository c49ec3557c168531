"""LaTeX mathematics, derivations and captions, as words that a screen reader pronounces."""

import unicodedata
from collections.abc import Iterable, Iterator
from functools import lru_cache
from typing import NamedTuple
from xml.etree.ElementTree import Element

from gdgui.base.i18n import mark, tr
from gdgui.explain import speech
from gdgui.explain.derivation.steps import GAP, Line, Step
from gdgui.explain.text_source import Markup, Math, Span, items_of
from gdgui.render.formula.mathml import corrected
from gdgui.render.formula.source import parts_of

_BRACKETS = {"(": ")", "[": "]", "{": "}", "|": "|", "‖": "‖"}
_FUNCTIONS = frozenset("PpgfkJEN") | {"δ", "Φ", "exp", "diag"}  # Before a bracket, any other letter multiplies it.
_LARGE = frozenset({"∑", "∏", "∫", "min", "max"})
_NAMES = {
    "ln": mark("the natural log of"),
    "·": mark("times"),
    **dict.fromkeys("([", speech.OPEN_BRACKET),  # Its partner is in another piece of the line.
    **dict.fromkeys(")]", speech.CLOSE_BRACKET),
    "/": mark("divided by"),
    "∼": mark("is distributed as"),
    "→": mark("tends to"),
    "∣": mark("given"),
    "W": mark("capital W"),  # The weights w stand beside it.
}
_ACCENTS = {"ˆ": mark("hat"), "^": mark("hat"), "¯": mark("bar"), "―": mark("bar"), "~": mark("tilde")}
_OPERATORS = frozenset("+−±·/=")


class _Token(NamedTuple):
    text: str
    is_script: bool = False
    rows: tuple[tuple[str, ...], ...] = ()  # of a table


def formula_in_words(latex: str) -> str:
    """A formula that cannot be read is given as its source, as on a slide."""
    try:
        trees = _trees(latex)
        return speech.spoken("; ".join(_words(tree) for tree in trees))
    except Exception:  # The converter fails with errors of every kind.
        return latex


@lru_cache(maxsize=1024)
def _trees(latex: str) -> tuple[Element, ...]:
    from latex2mathml.converter import convert

    return tuple(corrected(convert(source)) for source in parts_of(latex))


def _words(*elements: Element) -> str:
    return _joined(_bracketed([token for element in elements for token in _tokens(element)]))


def _joined(tokens: Iterable[_Token]) -> str:
    return " ".join(tr(_NAMES[token.text]) if token.text in _NAMES else token.text for token in tokens)


def _tokens(element: Element) -> Iterator[_Token]:
    """Rows are flattened, since the converter hangs a script on a closing bracket and not on its group."""
    match element.tag:
        case "msub" | "msup" | "msubsup" | "munder" | "mover" | "munderover":
            yield from _tokens(element[0])
            yield _Token(_script_words(element), is_script=True)
        case "mfrac":
            yield _Token(_fraction_words(*element))
        case "msqrt":
            yield _Token(tr("the square root of {content}, end of root,", content=_words(*element)))
        case "mroot":
            content, degree = map(_words, element)
            yield _Token(tr("root {degree} of {content}, end of root,", degree=degree, content=content))
        case "menclose" if "strike" in element.get("notation", ""):
            yield _Token(tr("struck out: {content}, end of strike,", content=_words(*element)))
        case "mtable":
            rows = tuple(tuple(_words(cell) for cell in row) for row in element)
            yield _Token("; ".join(" ".join(row) for row in rows), rows=rows)
        case "mrow" if len(element) > 1 and all(child.get("mathvariant") == "normal" for child in element):
            yield _Token("".join(map(_plain, element)))  # Upright letters spell a name.
        case "mphantom":
            return
        case _:
            if text := _plain(element):
                yield _Token(text)
            for child in element:
                yield from _tokens(child)


def _plain(element: Element) -> str:
    """The element's own text, with bold and other styled letters made ordinary."""
    letters = (unicodedata.normalize("NFKC", each) if each.isalnum() else each for each in element.text or "")
    return "".join(letters).strip().replace("⋅", "·").replace("⊤", "T")


def _script_words(element: Element) -> str:
    base, *scripts = element
    lower = _words(scripts[0]) if element.tag not in ("msup", "mover") else ""
    upper = _words(scripts[-1]) if element.tag not in ("msub", "munder") else ""
    if _plain(base) in _LARGE and lower and upper:
        return tr("from {lower} to {upper} of", lower=lower, upper=upper)
    if _plain(base) in _LARGE and lower:
        return tr("over {lower} of", lower=lower)
    if element.tag == "mover":
        return tr(_ACCENTS.get(upper, upper))
    exponent = "−1" if upper == "− 1" else upper
    return f"{speech.subscript_words(lower) if lower else ''} {speech.power_words(exponent) if upper else ''}"


def _fraction_words(top: Element, bottom: Element) -> str:
    parts = {"top": _words(top), "bottom": _words(bottom)}
    if (parts["top"], parts["bottom"]) == ("1", "2"):
        return "½"
    if all(" " not in part for part in parts.values()):
        return tr("{top} over {bottom},", **parts)
    return tr("the fraction {top}, over {bottom}, end of fraction,", **parts)


def _bracketed(tokens: list[_Token]) -> list[_Token]:
    """The tokens with each pair of brackets or bars, and what it holds, made into one."""
    done: list[_Token] = []
    opened: list[int] = []  # the places in `done` of brackets that are still open
    for token in tokens:
        if token.text in (")", "]", "}"):
            while opened and done[opened[-1]].text == "|":  # A bar without a partner marks a condition.
                done[opened.pop()] = _Token("∣")
        if opened and token.text == _BRACKETS[done[opened[-1]].text]:
            start = opened.pop()
            done[start:] = [_Token(_group_words(done[:start], done[start].text, done[start + 1 :]))]
        else:
            opened += [len(done)] if token.text in _BRACKETS else []
            done.append(token)
    return done


def _group_words(before: list[_Token], opening: str, inside: list[_Token]) -> str:
    rows = inside[0].rows if len(inside) == 1 else ()
    content = speech.matrix_words(rows) if rows else _joined(inside)
    if opening == "‖":
        return tr("the norm of {content},", content=content)
    if opening == "|" and (rows or (inside and inside[0].text.isupper())):
        return tr("the determinant of {content},", content=content)
    if opening == "|":
        return tr("the absolute value of {content},", content=content)
    if rows:
        return content
    is_compound = any(token.text in _OPERATORS for token in inside)
    name = next((token.text for token in reversed(before) if not token.is_script), "")
    if name in _FUNCTIONS:
        return speech.argument_words(speech.bracket_words(content) if is_compound else content)
    return speech.bracket_words(content)


def line_in_words(line: Line) -> str:
    def piece_words(joint: str, latex: str, struck: bool) -> str:
        words = formula_in_words(rf"\cancel{{{latex}}}" if struck else latex)
        return f"; {words}" if joint == GAP else f", {formula_in_words(joint)} {words}" if joint else words

    return "".join(piece_words(piece.joint, piece.latex, piece.struck) for piece in line.pieces)


def step_in_words(step: Step, number: int) -> str:
    parts = (line_in_words(part) if isinstance(part, Line) else part for part in step.parts)
    return speech.sentences([step.task, tr("Step {number}: {title}", number=number, title=step.title), *parts])


def prose_in_words(text: str, markup: Markup) -> str:
    """A title, a caption or a slide's text, with the formulas in it."""

    return speech.sentences(spans_in_words(item.spans) for item in items_of(text, markup))


def spans_in_words(spans: Iterable[Span]) -> str:
    def words(span: Span) -> str:
        if isinstance(span, Math):
            return formula_in_words(span.latex)
        return span if isinstance(span, str) else span.text

    return "".join(map(words, spans))
