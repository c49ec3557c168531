"""LaTeX mathematics as vector outlines."""

import re
from bisect import bisect_right
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from xml.etree.ElementTree import Element

from PySide6.QtGui import QColor, QPainterPath, QPainterPathStroker

from gdgui.base.errors import UserError
from gdgui.base.i18n import tr
from gdgui.base.libraries import broken_installation, importing
from gdgui.render.formula.breaks import cost_of
from gdgui.render.formula.shapes import EM, INK, Formula, Shape, box_of
from gdgui.render.formula.source import parts_of, too_large

_TALLEST, _BETWEEN_PARTS = 40, 2  # ems
_SEGMENT = re.compile(r"([MLQCZ])([^MLQCZ]*)")


@dataclass(frozen=True)
class Term:
    """A stretch of a formula before which a line may end."""

    formula: Formula
    space: float  # from the term before
    cost: int  # of a break before it; 0 is the most natural


@lru_cache(maxsize=512)
def typeset(latex: str, size: float) -> Formula:
    """Display mathematics on one line, at a font size in the painter's units. Any thread may call this.

    LaTeX that cannot be set rightly, or would take long, raises UserError.
    """
    return _formula_of(_shapes(r"\qquad ".join(parts_of(latex)), False)).scaled(size / EM)


@lru_cache(maxsize=512)
def typeset_terms(latex: str, size: float, inline: bool = False) -> list[list[Term]]:
    r"""The terms of each part between \qquads that shows anything. `inline` keeps them low, for a line of text."""
    scale, parts = size / EM, list[list[Term]]()
    for source in parts_of(latex):
        terms = [Term(each.formula.scaled(scale), scale * each.space, each.cost) for each in _terms(source, inline)]
        if terms:
            terms[0] = replace(terms[0], space=_BETWEEN_PARTS * size if parts else 0.0)
            parts.append(terms)
    return parts


def joined(placed: Iterable[tuple[float, float, Formula]]) -> Formula:
    """Formulas, each with the place where its baseline starts, as one. Its baseline is at 0."""
    return Formula.of([shape.moved(x, y - formula.ascent) for x, y, formula in placed for shape in formula.shapes])


@lru_cache(maxsize=512)
def _terms(source: str, inline: bool) -> list[Term]:
    """The formula is set once, whole, and then cut, so that its terms keep their spacing."""
    shapes = _shapes(source, inline)
    costs = {shape.colour: cost for shape in shapes if (cost := cost_of(shape.colour)) is not None}
    cuts = sorted((box_of(each for each in shapes if each.colour == mark).left(), cost) for mark, cost in costs.items())
    places = [x for x, _ in cuts]
    groups: list[list[Shape]] = [[] for _ in range(len(cuts) + 1)]
    for shape in shapes:
        groups[bisect_right(places, shape.box.center().x())].append(shape)
    terms, end = [], 0.0
    for group, cost in zip(groups, (0, *(cost for _, cost in cuts)), strict=True):
        if group:
            box = box_of(group)
            terms.append(Term(_formula_of(group), box.left() - end, cost))
            end = box.right()
    return terms


def _formula_of(shapes: Sequence[Shape]) -> Formula:
    """The shapes as a formula, without the colours that mark breaks."""
    return Formula.of([shape if cost_of(shape.colour) is None else shape._replace(colour=INK) for shape in shapes])


@lru_cache(maxsize=2048)
def _shapes(source: str, inline: bool) -> list[Shape]:
    """The formula's shapes at the size EM, with the baseline at y = 0."""
    if not source:
        return []
    try:
        with importing():
            from gdgui.render.formula.layout import laid_out
        glyphs, rest = laid_out(source, EM, INK, inline)
        traced = [Shape(each.colour, _path(each.outline), each.x, each.y, each.scale, each.number) for each in glyphs]
        traced += map(_traced, rest.iter())
    except UserError:
        raise
    except ImportError as error:  # A slide says so in the formula's place, and still shows the rest.
        raise UserError(broken_installation(error)) from error
    except Exception as error:  # the parser and the layout fail with errors of every kind
        raise UserError(tr("This formula is not valid LaTeX. Check its braces and commands.")) from error
    shapes = [shape for shape in traced if not shape.path.isEmpty()]
    for shape in shapes:
        if shape.colour != INK and cost_of(shape.colour) is None and not QColor.isValidColorName(shape.colour):
            raise UserError(tr("The formula has an unknown colour, “{colour}”.", colour=shape.colour))
    if box_of(shapes).height() > _TALLEST * EM:
        raise too_large()
    return shapes


@lru_cache(maxsize=1024)
def _path(data: str) -> QPainterPath:
    """The path of SVG's path data. All uses of a glyph share its path, so it must not be changed."""
    path = QPainterPath()
    pens = {"M": path.moveTo, "L": path.lineTo, "Q": path.quadTo, "C": path.cubicTo, "Z": path.closeSubpath}
    for letter, numbers in _SEGMENT.findall(data):
        pens[letter](*map(float, numbers.split()))  # type: ignore[operator]
    return path


def _traced(element: Element) -> Shape:
    """The area that an SVG element fills or strokes."""
    path = QPainterPath(_path(element.get("d", "")))
    if element.tag == "rect":
        path.addRect(*(float(element.attrib[name] or 0) for name in ("x", "y", "width", "height")))
    if "stroke-width" not in element.attrib:
        return Shape(element.get("fill", INK), path)
    stroker = QPainterPathStroker()
    stroker.setWidth(float(element.attrib["stroke-width"]))
    return Shape(element.get("stroke", INK), stroker.createStroke(path))
