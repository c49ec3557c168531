"""A formula that has been set, and painting it."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import groupby
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QGlyphRun, QPaintEngine, QPainter, QPainterPath, QRawFont, QTransform

from gdgui.render.fonts import formula_glyphs

EM = 24.0  # everything is set at this size
INK = "currentColor"  # the colour of what the formula does not colour itself


class Shape(NamedTuple):
    """A glyph or a rule: its path is scaled, and then moved to (x, y)."""

    colour: str
    path: QPainterPath
    x: float = 0.0
    y: float = 0.0
    scale: float = 1.0
    glyph: int | None = None  # its number in the formulas' font

    @property
    def transform(self) -> QTransform:
        return QTransform(self.scale, 0, 0, self.scale, self.x, self.y)

    @property
    def box(self) -> QRectF:
        return self.transform.mapRect(self.path.boundingRect())

    def moved(self, right: float, down: float) -> "Shape":
        return self._replace(x=self.x + right, y=self.y + down)

    def scaled(self, factor: float) -> "Shape":
        return self._replace(x=self.x * factor, y=self.y * factor, scale=self.scale * factor)


def box_of(shapes: Iterable[Shape]) -> QRectF:
    box = QRectF()
    for shape in shapes:
        box = box.united(shape.box)
    return box


@dataclass(frozen=True, eq=False)
class Formula:
    shapes: Sequence[Shape]  # together they fill the box from (0, 0) to (width, height)
    width: float
    height: float
    ascent: float  # from the top to the baseline

    @classmethod
    def of(cls, shapes: Sequence[Shape]) -> "Formula":
        """The formula made of shapes whose baseline is at y = 0."""
        box = box_of(shapes)
        return cls([shape.moved(-box.left(), -box.top()) for shape in shapes], box.width(), box.height(), -box.top())

    @property
    def descent(self) -> float:
        return self.height - self.ascent

    @cached_property
    def outlines(self) -> dict[str, QPainterPath]:
        """One path for each colour."""
        return _outlines(self.shapes)

    def scaled(self, factor: float) -> "Formula":
        shapes = [shape.scaled(factor) for shape in self.shapes]
        return Formula(shapes, self.width * factor, self.height * factor, self.ascent * factor)

    def paint(self, painter: QPainter, x: float, top: float, ink: str, own_colours: bool = True) -> None:
        """A PDF gets the glyphs as text, which takes a fraction of the room of their outlines."""

        def shown(colour: str) -> QColor:
            return QColor(colour if own_colours and colour != INK else ink)

        painter.save()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.translate(x, top)
        if painter.paintEngine().type() == QPaintEngine.Type.Pdf and (font := formula_glyphs()):
            glyphs = (shape for shape in self.shapes if shape.glyph is not None)
            for (colour, scale), run in groupby(glyphs, lambda shape: (shape.colour, shape.scale)):
                _paint_glyphs(painter, list(run), font, scale * EM, shown(colour))
            outlines = _outlines(shape for shape in self.shapes if shape.glyph is None)
        else:
            outlines = self.outlines
        painter.setPen(Qt.PenStyle.NoPen)
        for colour, outline in outlines.items():
            painter.setBrush(shown(colour))
            painter.drawPath(outline)
        painter.restore()


def _outlines(shapes: Iterable[Shape]) -> dict[str, QPainterPath]:
    outlines: dict[str, QPainterPath] = {}
    for shape in shapes:
        outline = outlines.setdefault(shape.colour, QPainterPath())
        outline.setFillRule(Qt.FillRule.WindingFill)
        outline.addPath(shape.transform.map(shape.path))
    return outlines


def _paint_glyphs(painter: QPainter, shapes: list[Shape], font: QRawFont, size: float, ink: QColor) -> None:
    zoom, run = size / font.pixelSize(), QGlyphRun()
    run.setRawFont(font)
    run.setGlyphIndexes([shape.glyph or 0 for shape in shapes])
    run.setPositions([QPointF(shape.x, shape.y) / zoom for shape in shapes])
    painter.save()
    painter.scale(zoom, zoom)
    painter.setPen(ink)
    painter.drawGlyphRun(QPointF(), run)
    painter.restore()
