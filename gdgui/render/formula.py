"""LaTeX mathematics as vector outlines."""

import re
from dataclasses import dataclass
from functools import lru_cache
from xml.etree.ElementTree import Element

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPainterPathStroker, QTransform

from gdgui.base.errors import UserError
from gdgui.base.i18n import tr
from gdgui.render.formula_layout import EM, INK, svg_of, too_large
from gdgui.render.formula_source import parts_of

_TALLEST = 40  # ems
_SEGMENT = re.compile(r"([MLQCZ])([^MLQCZ]*)")


@dataclass(frozen=True, eq=False)
class Formula:
    outlines: dict[str, QPainterPath]  # by colour; together they fill the box from (0, 0) to (width, height)
    width: float
    height: float
    ascent: float  # from the top to the baseline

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
def _at_nominal_size(source: str) -> Formula:
    outlines: dict[str, QPainterPath] = {}
    try:
        for shape in svg_of(source).iter() if source else ():
            _trace(shape, outlines)
    except UserError:
        raise
    except Exception as error:  # the parser and the layout fail with errors of every kind
        raise UserError(tr("This formula is not valid LaTeX. Check its braces and commands.")) from error
    box = QRectF()
    for colour, outline in outlines.items():
        if colour != INK and not QColor.isValidColorName(colour):
            raise UserError(tr("The formula has an unknown colour, “{colour}”.", colour=colour))
        box = box.united(outline.boundingRect())
    if box.height() > _TALLEST * EM:
        raise too_large()
    moved = {colour: outline.translated(-box.topLeft()) for colour, outline in outlines.items()}
    return Formula(moved, box.width(), box.height(), -box.top())


def _trace(shape: Element, outlines: dict[str, QPainterPath]) -> None:
    """Add what an SVG element inks to the outline of its colour."""
    path, is_stroked = QPainterPath(), "stroke-width" in shape.attrib
    if shape.tag == "rect":
        path.addRect(*(float(shape.attrib[name] or 0) for name in ("x", "y", "width", "height")))
    pens = {"M": path.moveTo, "L": path.lineTo, "Q": path.quadTo, "C": path.cubicTo, "Z": path.closeSubpath}
    for letter, numbers in _SEGMENT.findall(shape.get("d", "")):
        pens[letter](*map(float, numbers.split()))  # type: ignore[operator]
    if is_stroked:
        stroker = QPainterPathStroker()
        stroker.setWidth(float(shape.attrib["stroke-width"]))
        path = stroker.createStroke(path)
    if not path.isEmpty():
        outline = outlines.setdefault(shape.get("stroke" if is_stroked else "fill", INK), QPainterPath())
        outline.setFillRule(Qt.FillRule.WindingFill)
        outline.addPath(path)
