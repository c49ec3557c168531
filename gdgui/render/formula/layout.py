"""Has ziamath place a formula's glyphs and rules. Importing this is slow, so it waits for the first formula."""

import threading
from collections.abc import Iterator
from functools import cache
from typing import Any, NamedTuple
from xml.etree.ElementTree import Element

import ziamath
from ziamath.drawable import Glyph
from ziamath.nodes.mrow import Mrow
from ziamath.operators import get_params
from ziamath.styles import MathVariant, styledstr
from ziamath.tex import tex2mml

from gdgui.base.errors import UserError
from gdgui.base.i18n import tr
from gdgui.render.formula.breaks import mark_breaks
from gdgui.render.formula.mathml import corrected

# MathML's upright alphabets, which ziamath misreads or slants, with its own names for them.
_ALPHABETS = {"bold": "serif", "double-struck": "double", "monospace": "mono", "sans-serif": "sans"}
_FORMS = ("prefix", "infix", "postfix")
_font_lock = threading.Lock()  # ziamath reads glyphs through one shared file position
ziamath.config.svg2 = False  # plain paths, without <use>


class PlacedGlyph(NamedTuple):
    number: int  # in the font
    outline: str  # as SVG's path data, at the size that the formula is set in
    x: float
    y: float
    scale: float
    colour: str


def laid_out(source: str, size: float, ink: str, inline: bool) -> tuple[list[PlacedGlyph], Element]:
    """The glyphs of one of `source.parts_of`, and an SVG of the rest: rules, and brackets built from parts.

    The baseline is at y = 0. `inline` keeps the formula low, for a line of text.
    """
    tree = corrected(tex2mml(source, inline))
    for element in tree.iter():
        _set_alphabet(element)
    mark_breaks(tree)
    tree.set("mathcolor", ink)
    with _font_lock:
        typeset = ziamath.Math(tree, size=size, margin=0)
        if missing := [sign for sign in "".join(tree.itertext()) if sign.strip() and not typeset.font.glyphindex(sign)]:
            raise UserError(tr("The formulas’ font has no “{character}”.", character=missing[0]))
        return list(_take_glyphs(typeset.node, 0, 0, size)), typeset.svgxml()


def _set_alphabet(element: Element) -> None:
    if element.text and (alphabet := element.get("mathvariant")) in _ALPHABETS:
        element.text = styledstr(element.text, MathVariant(style=_ALPHABETS[alphabet], bold=alphabet == "bold"))
        element.set("mathvariant", "normal")


def _take_glyphs(node: Any, x: float, y: float, size: float) -> Iterator[PlacedGlyph]:
    """Yield the font's glyphs and make them phantoms, which ziamath skips. Composed glyphs have negative numbers."""
    if isinstance(node, Glyph) and not node.phantom and (number := node.glyph.index) >= 0:
        node.phantom = True
        yield PlacedGlyph(number, _outline(node.glyph.font, number, size), x, y, node.size / size, node.style.mathcolor)
    for (right, down), child in zip(getattr(node, "nodexy", ()), node.nodes, strict=False):
        yield from _take_glyphs(child, x + right, y + down, size)


@cache
def _outline(font: Any, number: int, size: float) -> str:
    path = font.glyph_fromid(number).place(0, 0, size)
    return "" if path is None else str(path.get("d"))


class _Row(Mrow, tag="mrow"):
    """Takes the place of ziamath's row, which sets its content twice to find how far its brackets must stretch.

    That doubles the time at each level of nesting, though few rows have such a bracket.
    """

    def _get_height_nostretch(self, line: list[Element], **options: object) -> Any:
        return super()._get_height_nostretch(line, **options) if any(map(_stretches, line)) else (0, 0)


def _stretches(element: Element) -> bool:
    """Whether this is or holds a sign that may grow with the row around it."""
    if element.tag in ("mo", "mi"):
        usual = (get_params((element.text or "").strip(), form) for form in _FORMS)
        return any((settings | element.attrib).get("stretchy", "false") != "false" for settings in usual)
    return element.tag not in ("mrow", "mtd") and any(map(_stretches, element))
