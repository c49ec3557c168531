"""How the ink tools and the spotlight look under the pointer. `Pen` and `Spotlight` do their work."""

from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QPainter

from gdgui.model import ink
from gdgui.render import drawing
from gdgui.render.figure.layers.ink import WIDTHS
from gdgui.session.editing import Editing
from gdgui.ui.canvas.tools.base import Pointer, Tool, paint_brush

ERASER_RADIUS = 11  # in the style's units


class PenTool(Tool):
    annotates = True

    def paint_hover(self, painter: QPainter, editing: Editing, pointer: Pointer) -> None:
        radius = WIDTHS[editing.tool] * pointer.plot.style.unit / 2
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(drawing.colour(ink.COLOURS[editing.tool], 0.6))
        painter.drawEllipse(QPointF(*pointer.pixel.tolist()), radius, radius)


class InkEraserTool(Tool):
    annotates = True

    def paint_hover(self, painter: QPainter, editing: Editing, pointer: Pointer) -> None:
        paint_brush(painter, pointer.pixel, ERASER_RADIUS * pointer.plot.style.unit, editing.palette.muted)


class SpotlightTool(Tool):
    cursor = Qt.CursorShape.ArrowCursor
    annotates = True
