"""Small pictures of scenes, each with its features and its error."""

import math
from dataclasses import replace

from pyqtgraph import GraphicsWidget
from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPainter

from gdgui.explain.charts.chart import Tile
from gdgui.render import drawing
from gdgui.render.figure.frame import Frame
from gdgui.render.figure.item import LayerGroup
from gdgui.render.figure.layers import dots, points, regions
from gdgui.render.figure.plot import Plot
from gdgui.render.style import Style

_STACK = (regions.Regions, dots.DensePoints, points.Points, regions.Boundaries)
_PADDING, _NAME_ROW = 0.3, 1.15  # in text sizes
_NAME_ROWS = 2
_MARKER_SCALE = 1 / 22  # the text size that a picture's markers and lines follow, for each pixel of its height
_BEST_ASPECT = 1.1  # a cell's width over its height


class PictureItem(GraphicsWidget):
    """A scene's regions and points, without axes."""

    def __init__(self) -> None:
        super().__init__()
        self.setFlag(self.GraphicsItemFlag.ItemHasNoContents)
        self.layers = LayerGroup(self)

    def show_tile(self, box: QRectF, tile: Tile, style: Style) -> None:
        frame = Frame(box.left(), box.top(), box.width(), box.height(), tile.scene.viewpoint.view)
        small = replace(style, text=min(max(round(_MARKER_SCALE * box.height()), 6), style.text), thinnest=0)
        self.layers.show_plot(Plot(tile.scene, frame, small), _STACK)


def cells_of(box: QRectF, count: int) -> list[QRectF]:
    """A grid in reading order, with as many columns as make the cells largest."""

    def side(columns: int) -> float:
        return min(box.width() / columns / _BEST_ASPECT, box.height() / math.ceil(count / columns))

    columns = max(range(1, count + 1), key=side)
    width, height = box.width() / columns, box.height() / math.ceil(count / columns)
    places = (divmod(place, columns) for place in range(count))
    return [QRectF(box.left() + column * width, box.top() + row * height, width, height) for row, column in places]


def picture_box(cell: QRectF, style: Style) -> QRectF:
    padding = _PADDING * style.text
    inner = cell.adjusted(2 * padding, padding, -2 * padding, -2 * padding - _NAME_ROWS * _NAME_ROW * style.text)
    return QRectF(inner.toRect()) if inner.isValid() else QRectF(cell.left(), cell.top(), 1, 1)


def paint_labels(painter: QPainter, cell: QRectF, tile: Tile, style: Style) -> None:
    """Paint the tile's frame, and under it the names, the count of mistakes and the error."""
    box, size, palette = picture_box(cell, style), style.text, style.palette
    painter.setBrush(Qt.BrushStyle.NoBrush)
    border = drawing.pen(palette.accent, 3 * style.unit) if tile.chosen else drawing.pen(palette.rule, style.unit)
    painter.setPen(border)
    painter.drawRect(box)
    figures = (tile.wrong, palette.muted, False), (tile.error, palette.accent if tile.chosen else palette.ink, True)
    for row, (name, (figure, ink, bold)) in enumerate(zip(tile.names, figures, strict=True)):
        y = box.bottom() + _PADDING * size + (row + 0.5) * _NAME_ROW * size
        room = box.width() - drawing.text_width(figure, size, bold) - _PADDING * size
        fitting = (each for each in drawing.smaller_sizes(size) if drawing.text_width(name, each) <= room)
        name_size = max(next(fitting, 1), round(0.75 * size))
        drawing.draw_text(painter, box.left(), y, drawing.elided(name, name_size, room), name_size, palette.ink)
        drawing.draw_text(painter, box.right(), y, figure, size, ink, align=1, bold=bold)
