"""The shapes that items paint. Each holds pixels, pens and colours, and computes nothing."""

import math
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from typing import Protocol

import numpy as np
from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QBrush, QColor, QImage, QPainter, QPainterPath, QPen, QPolygonF

from gdengine.core.types import Floats
from gdgui.render import drawing
from gdgui.render.figure.lettering import Run, draw_serif, runs_of
from gdgui.render.style import Style

_ANTIALIASING = QPainter.RenderHint.Antialiasing
# Pixels by which a segment reaches into the next, so that no seam shows. With more, translucent ones show beads.
_OPAQUE_OVERLAP, _TRANSLUCENT_OVERLAP = 0.4, 0.1


class Shape(Protocol):
    def paint(self, painter: QPainter) -> None: ...


def paint_all(painter: QPainter, shapes: Iterable[Shape]) -> None:
    drawing.renew_clip(painter)  # the scene has just restored it
    painter.setRenderHint(_ANTIALIASING)
    for shape in shapes:
        shape.paint(painter)


class Polylines:
    def __init__(self, lines: Iterable[Floats], pen: QPen) -> None:
        self.polygons, self.pen = [drawing.polygon(line) for line in lines], pen

    def paint(self, painter: QPainter) -> None:
        painter.setPen(self.pen)
        for polygon in self.polygons:
            painter.drawPolyline(polygon)


class Segments:
    """Separate lines. `ends` holds two pixels for each."""

    def __init__(self, ends: Floats, pen: QPen) -> None:
        self.ends, self.pen = drawing.polygon(ends.reshape(-1, 2)), pen

    def paint(self, painter: QPainter) -> None:
        if self.ends.size():
            painter.setPen(self.pen)
            painter.drawLines(self.ends.data(), self.ends.size() // 2)


def segments_of(lines: Sequence[Floats]) -> tuple[Floats, Floats]:
    """The starts and the ends (n, 2) of the segments of one or more polylines."""
    return np.concatenate([line[:-1] for line in lines]), np.concatenate([line[1:] for line in lines])


def stroked(lines: Sequence[Floats], pen: QPen, style: Style) -> Shape:
    """The lines as a shape. In a draft, wide solid ones become segments, which Qt paints three times as fast."""
    if not (lines and style.draft and pen.widthF() * style.pixel_ratio > 1 and pen.style() == Qt.PenStyle.SolidLine):
        return Polylines(lines, pen)
    starts, ends = segments_of(lines)
    steps = ends - starts
    overlap = _OPAQUE_OVERLAP if pen.color().alpha() == 255 else _TRANSLUCENT_OVERLAP / style.pixel_ratio
    overlaps = steps * (overlap / np.maximum(np.hypot(steps[:, :1], steps[:, 1:]), overlap))
    return Segments(np.concatenate([starts - overlaps, ends + overlaps], axis=1), pen)


@dataclass(frozen=True)
class Area:
    path: QPainterPath
    fill: QColor | QBrush

    def paint(self, painter: QPainter) -> None:
        painter.fillPath(self.path, self.fill)


@dataclass(frozen=True)
class Outline:
    path: QPainterPath
    pen: QPen

    def paint(self, painter: QPainter) -> None:
        painter.strokePath(self.path, self.pen)


def path_of(rings: Iterable[Floats]) -> QPainterPath:
    """The area inside an odd number of the rings."""
    path = QPainterPath()
    for ring in rings:
        path.addPolygon(drawing.polygon(ring))
    return path


@dataclass(frozen=True)
class Circles:
    centres: Sequence[Sequence[float]]
    radius: float
    pen: QPen
    fill: QColor | Qt.BrushStyle = Qt.BrushStyle.NoBrush

    def paint(self, painter: QPainter) -> None:
        painter.setPen(self.pen)
        painter.setBrush(self.fill)
        for x, y in self.centres:
            painter.drawEllipse(QPointF(x, y), self.radius, self.radius)


@dataclass(frozen=True)
class Dots:
    points: QPolygonF
    pen: QPen

    def paint(self, painter: QPainter) -> None:
        if self.points.isEmpty():  # PySide would take it for a polygon of integers
            return
        if self.pen.capStyle() == Qt.PenCapStyle.RoundCap and isinstance(painter.device(), QImage):
            self._stamp(painter)
        else:
            painter.setPen(self.pen)
            painter.drawPoints(self.points)

    def _stamp(self, painter: QPainter) -> None:
        """Copying one round dot to the nearest pixels is many times faster than having Qt smooth each."""
        to_device = painter.transform()
        width = self.pen.widthF() * to_device.m11()
        reach = math.ceil(width / 2)
        dot = QImage(2 * reach, 2 * reach, QImage.Format.Format_ARGB32_Premultiplied)
        dot.fill(0)
        with QPainter(dot) as stamp:
            stamp.setRenderHint(_ANTIALIASING)
            stamp.setPen(QPen(self.pen.color(), width, c=Qt.PenCapStyle.RoundCap))
            stamp.drawPoint(reach, reach)
        painter.resetTransform()
        for corner in to_device.map(self.points).translated(-reach, -reach).toPolygon().toList():
            painter.drawImage(corner, dot)
        painter.setTransform(to_device)


@dataclass(frozen=True)
class Stamps:
    """Small images for the screen, each with its upper left corner at a whole pixel."""

    images: Sequence[QImage]
    lefts: list[int]
    tops: list[int]

    def paint(self, painter: QPainter) -> None:
        draw = painter.drawImage
        for left, top, image in zip(self.lefts, self.tops, self.images, strict=True):
            draw(left, top, image)


@dataclass(frozen=True)
class Bitmap:
    """The `source` part of an image, stretched over `target`. Exports never use one."""

    image: QImage
    target: QRectF
    source: QRectF | None = None
    interpolated: bool = False
    memory: object = None  # the array whose bytes the image borrows

    def paint(self, painter: QPainter) -> None:
        painter.setRenderHint(_ANTIALIASING, False)
        painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform, self.interpolated)
        painter.drawImage(self.target, self.image, self.source or QRectF(self.image.rect()))
        painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform, False)
        painter.setRenderHint(_ANTIALIASING)


@dataclass(frozen=True)
class Plate:
    """A rounded background for text."""

    box: QRectF
    fill: QColor
    radius: float

    def paint(self, painter: QPainter) -> None:
        drawing.draw_plate(painter, self.box, self.fill, self.radius)


@dataclass(frozen=True)
class Text:
    """One line, placed as by `drawing.draw_text`. A `turned` one reads upwards."""

    x: float
    y: float
    text: str
    size: float
    ink: str
    align: float = 0.0
    bold: bool = False
    turned: bool = False
    serif: bool = False
    names: tuple[str, ...] = ()  # the user's names that may occur in the text

    def runs(self) -> tuple[Run, ...]:
        return runs_of(self.text, self.names)

    def paint(self, painter: QPainter) -> None:
        if not self.turned:
            self._paint_at(painter, self.x, self.y)
            return
        painter.save()
        painter.translate(self.x, self.y)
        painter.rotate(-90)
        self._paint_at(painter, 0, 0)
        painter.restore()

    def _paint_at(self, painter: QPainter, x: float, y: float) -> None:
        if isinstance(painter, drawing.Typesetter):
            painter.set_line(x, y, drawing.TextLine(self.text, self.size, self.ink, self.align, self.bold, self.names))
        elif self.serif:  # it keeps within the room that was laid out for the usual font
            room = drawing.text_width(self.text, self.size, self.bold) + 0.3 * self.size
            draw_serif(painter, x, y, self.runs(), self.size, self.ink, self.align, room)
        else:
            drawing.draw_text(painter, x, y, self.text, self.size, self.ink, self.align, self.bold)


def lettered(shapes: Sequence[Shape], style: Style, names: tuple[str, ...] = ()) -> list[Shape]:
    """The shapes, with their texts in the style's face and aware of the user's `names`."""
    if not (style.serif or style.export):
        return list(shapes)
    return [replace(each, serif=style.serif, names=names) if isinstance(each, Text) else each for each in shapes]


def text_in(box: QRectF, text: str, size: float, ink: str, bold: bool = False, turned: bool = False) -> list[Text]:
    """The whole of a text in the middle of `box`, wrapped and shrunk as far as it must be."""
    length, depth = (box.height(), box.width()) if turned else (box.width(), box.height())
    lines, size = drawing.fitted(text, size, length, depth, bold)
    x, y = box.center().x(), box.center().y()
    offsets = ((row - (len(lines) - 1) / 2) * drawing.LEADING * size for row in range(len(lines)))
    return [
        Text(x + offset * turned, y + offset * (not turned), line, size, ink, 0.5, bold, turned)
        for line, offset in zip(lines, offsets, strict=True)
    ]


@dataclass(frozen=True)
class Aliased:
    """A shape without antialiasing unless it is `smooth`. That is faster, and keeps thin horizontal lines crisp."""

    shape: Shape
    smooth: bool = False

    def paint(self, painter: QPainter) -> None:
        painter.setRenderHint(_ANTIALIASING, self.smooth)
        self.shape.paint(painter)
        painter.setRenderHint(_ANTIALIASING)


@dataclass(frozen=True)
class Clipped:
    shapes: Sequence[Shape]
    within: QPainterPath | QRectF

    def paint(self, painter: QPainter) -> None:
        painter.save()
        if isinstance(self.within, QRectF):
            painter.setClipRect(self.within, Qt.ClipOperation.IntersectClip)
        else:
            painter.setClipPath(self.within, Qt.ClipOperation.IntersectClip)
        paint_all(painter, self.shapes)
        painter.restore()
