"""LaTeX as the MathML that browsers set (MathML Core). No Qt.

Browsers break no formula into lines, so it is given as terms, between which a page may break it.
"""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import pairwise
from xml.etree.ElementTree import Element, tostring

from gdgui.render.formula.breaks import cost_of, mark_breaks
from gdgui.render.formula.mathml import corrected
from gdgui.render.formula.source import parts_of

PART = -1  # the cost of a break at a \qquad, which is lower than any within a part
_THIN_SPACE, _AROUND_RELATION = "0.17em", "0.28em"
_ACCENTS = frozenset("ˆ¯~˙¨")
_ABOVE_LETTER = "padding-bottom: 0.1em"  # Chromium sets an accent right on top of a capital.
_UNSPACED = frozenset("|‖/∞")  # TeX sets these like letters, and browsers like operators.
_SCRIPTED = ("msub", "msup", "msubsup", "munder", "munderover")
_CLOSING = frozenset(")]}|‖")
_UPRIGHT = frozenset("ΓΔΘΛΞΠΣΥΦΨΩ")
_ALPHABETS = {"double-struck": "double", "monospace": "mono", "sans": "sans", "script": "script", "fraktur": "fraktur"}
_STROKE = "linear-gradient(to top left, #0000 calc(50% - 1px), var(--danger, red), #0000 calc(50% + 1px))"
_STRUCK, _BOXED = f"background: {_STROKE}", "border: 1px solid; padding: 0.2em"
# These widths are in ems, but that of a script is a share of its usual width.
_LETTER, _AROUND_SIGN, _BETWEEN_CELLS, _SCRIPT = 0.56, 0.35, 0.8, 0.75


@dataclass(frozen=True)
class Term:
    """A stretch of a formula before which a line may end."""

    mathml: str  # without the <math> around it
    width: float  # an estimate, in ems
    cost: int  # of a break before it; the lowest is the most natural


@lru_cache(maxsize=2048)
def terms_of(latex: str, inline: bool = False) -> tuple[Term, ...]:
    """The terms of a formula that the app can set. `inline` keeps it low, for a line of text."""
    from ziamath.tex import tex2mml

    terms = []
    for source in parts_of(latex):
        row = corrected(tex2mml(source, inline))
        mark_breaks(row)
        while len(row) == 1 and row[0].tag == "mrow" and not row[0].attrib:
            row = row[0]
        for element in list(row.iter()):
            _adapt(element)
        groups: list[tuple[int, list[Element]]] = [(PART, [])]
        for child in row:
            if (cost := cost_of(child.get("mathcolor", ""))) is not None:
                del child.attrib["mathcolor"]
                groups.append((cost, []))
                if child.tag == "mo" and child.text not in tuple("([{⟨∫∑∏"):
                    child.set("form", "infix")  # At the start of a row, a minus would pass for a negative sign.
            groups[-1][1].append(child)
        terms += [Term("".join(map(_written, group)), _total_width(group), cost) for cost, group in groups]
    return tuple(terms)


def joined(terms: Sequence[Term], cost: int, sign: str = "", is_struck: bool = False) -> Term:
    """The terms as one, perhaps after a sign that joins it to what stands before."""
    mathml, width = "".join(term.mathml for term in terms), sum(term.width for term in terms)
    mathml = f'<mrow style="{_STRUCK}">{mathml}</mrow>' if is_struck else f"<mrow>{mathml}</mrow>"
    if not sign:
        return Term(mathml, width, cost)
    operator = Element("mo", form="infix")
    operator.text = sign
    return Term(_written(operator) + mathml, _width(operator) + width, cost)


def _written(element: Element) -> str:
    return tostring(element, encoding="unicode", short_empty_elements=False)


def _adapt(element: Element) -> None:
    """Replace what MathML Core has dropped, and space the rest as TeX does."""
    if element.tag == "menclose":
        is_struck = "strike" in element.attrib.pop("notation", "")
        element.tag, element.attrib["style"] = "mrow", _STRUCK if is_struck else _BOXED
    if element.text and (variant := element.get("mathvariant", "normal")) != "normal":
        element.text = _in_alphabet(element.text, variant)
        element.set("mathvariant", "normal")
    if element.tag == "mi" and element.text in _UPRIGHT:
        element.set("mathvariant", "normal")
    if element.tag == "mi" and element.text == ":":
        element.tag = "mo"
    if element.tag == "mo" and element.text == ":":
        element.attrib.update(lspace=_AROUND_RELATION, rspace=_AROUND_RELATION)
    if element.tag == "mover" and element[-1].text in _ACCENTS:
        element.set("accent", "true")
        element[-1].set("style", _ABOVE_LETTER)
    if element.tag == "mo" and element.text in _UNSPACED:
        element.attrib.update(lspace="0", rspace="0")
    for script in element[1:] if element.tag in _SCRIPTED else ():
        for operator in script.iter("mo"):
            operator.attrib.update(lspace="0", rspace="0")
    if element.tag in ("math", "mrow", "mtd", "mstyle"):
        _space_functions(element)


def _in_alphabet(text: str, variant: str) -> str:
    """Browsers know bold and other alphabets only as characters of their own."""
    from ziamath.styles import MathVariant, styledstr

    style = next((style for name, style in _ALPHABETS.items() if name in variant), "serif")
    return str(styledstr(text, MathVariant(style, italic="italic" in variant, bold="bold" in variant)))


def _space_functions(row: Element) -> None:
    """Put a thin space between a function's name, such as ln, and a letter or a number beside it."""

    def is_function(element: Element) -> bool:
        return element.tag == "mi" and len(element.text or "") > 1

    for before, after in pairwise(list(row)):
        ends_factor = before.tag not in ("mo", "mspace") or before.text in _CLOSING
        starts_factor = after.tag not in ("mo", "mspace") or after.text in _UNSPACED
        if (is_function(after) and ends_factor) or (is_function(before) and starts_factor):
            row.insert(list(row).index(after), Element("mspace", width=_THIN_SPACE))


def _total_width(elements: Iterable[Element]) -> float:
    return sum(map(_width, elements))


def _width(element: Element) -> float:
    match element.tag:
        case "mfrac" | "mtable" | "munder" | "mover" | "munderover":
            return max(map(_width, element), default=0) + _AROUND_SIGN
        case "msub" | "msup" | "msubsup":
            base, *scripts = map(_width, element)
            return base + _SCRIPT * max(scripts)
        case "mtd" | "msqrt":
            return _total_width(element) + _BETWEEN_CELLS
        case "mo" if element.text in tuple("=≈<>≤≥+−"):
            return _LETTER + 2 * _AROUND_SIGN
    return _LETTER * len(element.text or "") + _total_width(element)
