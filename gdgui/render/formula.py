"""LaTeX mathematics as vector outlines."""

import re
from bisect import bisect_right
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import lru_cache
from xml.etree.ElementTree import Element

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPainterPathStroker, QTransform

from gdgui.base.errors import UserError
from gdgui.base.i18n import tr
from gdgui.render.formula_breaks import cost_of
from gdgui.render.formula_layout import EM, INK, svg_of, too_large
from gdgui.render.formula_source import parts_of

_TALLEST, _BETWEEN_PARTS = 40, 2  # ems
_SEGMENT = re.compile(r"([MLQCZ])([^MLQCZ]*)")


@dataclass(frozen=True, eq=False)
class Formula:
    outlines: dict[str, QPainterPath]  # by colour; together they fill the box from (0, 0) to (width, height)
    width: float
    height: float
    ascent: float  # from the top to the baseline

    @property
    def descent(self) -> float:
        return self.height - self.ascent

    def paint(self, painter: QPainter, x: float, top: float, ink: str, own_colours: bool = True) -> None:
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.translate(x, top)
        painter.setPen(Qt.PenStyle.NoPen)
        for colour, outline in self.outlines.items():
            painter.setBrush(QColor(colour if own_colours and colour != INK else ink))
            painter.drawPath(outline)
        painter.restore()

    def scaled(self, factor: float) -> "Formula":
        transform = QTransform.fromScale(factor, factor)
        outlines = {colour: transform.map(outline) for colour, outline in self.outlines.items()}
        return Formula(outlines, self.width * factor, self.height * factor, self.ascent * factor)


@dataclass(frozen=True)
class Term:
    """A stretch of a formula before which a line may end."""

    formula: Formula
    space: float  # from the term before
    cost: int  # of a break before it; 0 is the most natural


@dataclass(frozen=True)
class _Shape:
    colour: str
    path: QPainterPath  # with the baseline at y = 0


@lru_cache(maxsize=512)
def typeset(latex: str, size: float) -> Formula:
    """Display mathematics on one line, at a font size in the painter's units. Any thread may call this.

    LaTeX that cannot be set rightly, or would take long, raises UserError.
    """
    return _at_nominal_size(r"\qquad ".join(parts_of(latex))).scaled(size / EM)


def typeset_parts(latex: str, size: float) -> list[Formula]:
    r"""As `typeset`, but split at each \qquad where a line may break."""
    return [_at_nominal_size(source).scaled(size / EM) for source in parts_of(latex)]


@lru_cache(maxsize=512)
def typeset_terms(latex: str, size: float, inline: bool = False) -> list[list[Term]]:
    """The terms of each of `typeset_parts` that shows anything. `inline` keeps them low, for a line of text."""
    parts = [terms for source in parts_of(latex) if (terms := _terms(source, inline))]
    scale = size / EM
    return [
        [
            Term(
                term.formula.scaled(scale),
                scale * term.space if place else _BETWEEN_PARTS * size * bool(number),
                term.cost,
            )
            for place, term in enumerate(terms)
        ]
        for number, terms in enumerate(parts)
    ]


def joined(placed: Iterable[tuple[float, float, Formula]]) -> Formula:
    """Formulas, each with the place where its baseline starts, as one. Its baseline is at 0."""
    return _formula_of(
        [
            _Shape(colour, outline.translated(x, baseline - formula.ascent))
            for x, baseline, formula in placed
            for colour, outline in formula.outlines.items()
        ]
    )


@lru_cache(maxsize=512)
def _at_nominal_size(source: str) -> Formula:
    return _formula_of(_shapes(source, False))


@lru_cache(maxsize=512)
def _terms(source: str, inline: bool) -> list[Term]:
    """The formula is set once, whole, and then cut, so that its terms keep their spacing."""
    shapes = _shapes(source, inline)
    marks = {shape.colour for shape in shapes if cost_of(shape.colour) is not None}
    cuts = sorted((_box_of([each for each in shapes if each.colour == mark]).left(), cost_of(mark)) for mark in marks)
    places = [x for x, _ in cuts]
    groups: list[list[_Shape]] = [[] for _ in range(len(cuts) + 1)]
    for shape in shapes:
        groups[bisect_right(places, shape.path.boundingRect().center().x())].append(shape)
    terms, end = [], 0.0
    for group, cost in zip(groups, (0, *(cost for _, cost in cuts)), strict=True):
        if group:
            box = _box_of(group)
            terms.append(Term(_formula_of(group), box.left() - end, cost or 0))
            end = box.right()
    return terms


def _box_of(shapes: Sequence[_Shape]) -> QRectF:
    box = QRectF()
    for shape in shapes:
        box = box.united(shape.path.boundingRect())
    return box


def _formula_of(shapes: Sequence[_Shape]) -> Formula:
    box = _box_of(shapes)
    outlines: dict[str, QPainterPath] = {}
    for shape in shapes:
        outline = outlines.setdefault(shape.colour if cost_of(shape.colour) is None else INK, QPainterPath())
        outline.setFillRule(Qt.FillRule.WindingFill)
        outline.addPath(shape.path.translated(-box.topLeft()))
    return Formula(outlines, box.width(), box.height(), -box.top())


@lru_cache(maxsize=512)
def _shapes(source: str, inline: bool) -> list[_Shape]:
    try:
        traced = [_traced(element) for element in svg_of(source, inline).iter()] if source else []
    except UserError:
        raise
    except Exception as error:  # the parser and the layout fail with errors of every kind
        raise UserError(tr("This formula is not valid LaTeX. Check its braces and commands.")) from error
    shapes = [shape for shape in traced if not shape.path.isEmpty()]
    for shape in shapes:
        if shape.colour != INK and cost_of(shape.colour) is None and not QColor.isValidColorName(shape.colour):
            raise UserError(tr("The formula has an unknown colour, “{colour}”.", colour=shape.colour))
    if _box_of(shapes).height() > _TALLEST * EM:
        raise too_large()
    return shapes


def _traced(element: Element) -> _Shape:
    """What an SVG element inks."""
    path, is_stroked = QPainterPath(), "stroke-width" in element.attrib
    if element.tag == "rect":
        path.addRect(*(float(element.attrib[name] or 0) for name in ("x", "y", "width", "height")))
    pens = {"M": path.moveTo, "L": path.lineTo, "Q": path.quadTo, "C": path.cubicTo, "Z": path.closeSubpath}
    for letter, numbers in _SEGMENT.findall(element.get("d", "")):
        pens[letter](*map(float, numbers.split()))  # type: ignore[operator]
    if is_stroked:
        stroker = QPainterPathStroker()
        stroker.setWidth(float(element.attrib["stroke-width"]))
        path = stroker.createStroke(path)
    return _Shape(element.get("stroke" if is_stroked else "fill", INK), path)
