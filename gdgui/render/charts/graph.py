"""A graph as pyqtgraph items: a `StyledPlot`, the lines and spots in it, and a legend under it."""

import numpy as np
from pyqtgraph import GraphicsWidget
from PySide6.QtCore import QRectF

from gdgui.explain.charts.chart import Graph, Scale, Series, Spot
from gdgui.render import drawing
from gdgui.render.figure.axes import StyledPlot
from gdgui.render.figure.frame import Frame
from gdgui.render.figure.item import ShapesItem
from gdgui.render.figure.shapes import Area, Circles, Clipped, Polylines, Shape, Text, path_of, text_in
from gdgui.render.figure.ticks import Tick
from gdgui.render.style import Style

# In text sizes.
_TOP, _RIGHT = 0.8, 1.6  # around the frame
_ROW, _KEY, _GAP = 1.4, 2.2, 1.0  # of the legend: a row's height, the room for its sample, and before its value
_INDENT = 0.4
_MOST_NOTE_LINES = 3

_TALLEST = 1.15  # the frame's height over its width
_BAND_OPACITY = 0.13
_GREY_DASHES: tuple[drawing.Dashes, ...] = ((), (3, 1.5), (1, 1.2), (5, 1.5, 1, 1.5))  # by marker


class GraphItem(GraphicsWidget):
    def __init__(self) -> None:
        super().__init__()
        self.setFlag(self.GraphicsItemFlag.ItemHasNoContents)
        self.plot = StyledPlot()
        self.plot.setParentItem(self)
        self.content = ShapesItem(self)  # outside the view box, since a good ROC curve runs along the frame

    def show_graph(self, box: QRectF, graph: Graph, style: Style) -> Frame:
        plot, size = self.plot, style.text
        plot.set_look(style, overhang=_RIGHT)
        plot.vb.setRange(xRange=(graph.across.low, graph.across.high), yRange=(graph.up.low, graph.up.high), padding=0)
        plot.bottom_axis.set_texts(graph.across.title, ticks=_ticks(graph.across))
        plot.left_axis.set_texts(graph.up.title, ticks=_ticks(graph.up))
        entries: list[Series | Spot] = [*(line for line in graph.lines if line.name), *graph.spots]
        words = box.adjusted(_INDENT * size, 0, -_INDENT * size, 0)
        note_lines = min(len(drawing.wrapped(graph.note, size, words.width())), _MOST_NOTE_LINES)
        note_height = note_lines * drawing.LEADING * size + _INDENT * size * bool(note_lines)
        under = len(entries) * _ROW * size + note_height
        self._place(box, graph, size, under, plot.left_axis.least_thickness(), plot.bottom_axis.least_thickness())
        bottom = plot.bottom_axis.needed_thickness()
        self._place(box, graph, size, under, plot.left_axis.needed_thickness(), bottom)
        frame = plot.vb.frame()
        words.setTop(frame.box.bottom() + bottom)
        note = QRectF(words.left(), words.top() + under - note_height, words.width(), note_height)
        shapes = [
            *_plotted(graph, frame, style),
            *_legend(entries, words, frame.box.center().x(), style),
            *text_in(note, graph.note, size, style.palette.muted),
        ]
        self.content.follow((graph, style), box, lambda: shapes)
        return frame

    def _place(self, box: QRectF, graph: Graph, size: float, under: float, left: int, bottom: int) -> None:
        """The frame and the words `under` it stand together in the middle of `box`."""
        room = box.adjusted(left, _TOP * size, -_RIGHT * size, -bottom - under)
        height = max(min(room.height(), room.width() * (1 if graph.square else _TALLEST)), 0)
        inner = QRectF(0, 0, height if graph.square else room.width(), height)
        inner.moveCenter(room.center())
        self.plot.place(QRectF(inner.toRect()), left, bottom)


def _ticks(scale: Scale) -> tuple[Tick, ...] | None:
    return None if scale.ticks is None else tuple(Tick(*each) for each in scale.ticks)


def _plotted(graph: Graph, frame: Frame, style: Style) -> list[Shape]:
    behind: list[Shape] = []
    for line in graph.lines:
        if line.spread and line.look:
            lower, upper = (frame.to_pixels(np.column_stack([line.x, edge])) for edge in line.spread)
            fill = drawing.colour(style.colour(line.look), _BAND_OPACITY)
            behind.append(Area(path_of([np.concatenate([lower, upper[::-1]])]), fill))
    if graph.cursor is not None:
        ends = frame.to_pixels([[graph.cursor, graph.up.low], [graph.cursor, graph.up.high]])
        behind.append(Polylines([ends], drawing.pen(style.palette.ink, style.width(1.2), alpha=0.45)))
    shapes: list[Shape] = [Clipped(behind, frame.box)]
    for line in graph.lines:
        pixels = frame.to_pixels(np.column_stack([line.x, line.y]))
        shapes += _line(line, pixels, pixels.tolist(), style)
    return shapes + [_spot(spot, frame.to_pixels([spot.x, spot.y]).tolist(), style) for spot in graph.spots]


def _line(line: Series, pixels: np.ndarray, marked: list[list[float]], style: Style) -> list[Shape]:
    if line.reference:
        return [Polylines([pixels], drawing.pen(style.palette.muted, style.width(1.2), drawing.DASHED))]
    if line.look is None:
        return [Polylines([pixels], drawing.pen(style.palette.accent, style.width(2.2)))]
    dashes = _GREY_DASHES[line.look.marker % len(_GREY_DASHES)] if style.grey else ()
    stroke = Polylines([pixels], drawing.pen(style.line_colour(line.look), style.width(2.2), dashes))
    return [stroke, drawing.Markers(marked, line.look, 3.6 * style.unit, style)] if line.marked else [stroke]


def _spot(spot: Spot, pixel: list[float], style: Style) -> Shape:
    if spot.look:
        return drawing.Markers([pixel], spot.look, 4.4 * style.unit, style)
    return Circles([pixel], 7.2 * style.unit, drawing.pen(style.palette.ink, style.width(1.7)))


def _legend(entries: list[Series | Spot], room: QRectF, centre: float, style: Style) -> list[Shape]:
    """A row for each entry, as near `centre` as `room` allows, in smaller type if it must be."""
    pitch, key = _ROW * style.text, _KEY * style.text
    for size in drawing.smaller_sizes(style.text):
        texts = (drawing.text_width(each.name + each.value, size) + _GAP * size * bool(each.value) for each in entries)
        width = key + max(texts, default=0)
        if width <= room.width():
            break
    # The width is rounded up to even ems, so that the rows stand still while their numbers change.
    width = min(2 * size * np.ceil(width / (2 * size)), room.width())
    left = max(min(centre - width / 2, room.right() - width), room.left())
    shapes: list[Shape] = []
    for row, entry in enumerate(entries):
        y, middle = room.top() + (row + 0.5) * pitch, left + 0.38 * key
        if isinstance(entry, Series):
            shapes += _line(entry, np.array([[left, y], [2 * middle - left, y]]), [[middle, y]], style)
        else:
            shapes.append(_spot(entry, [middle, y], style))
        shapes.append(Text(left + key, y, entry.name, size, style.palette.ink))
        shapes.append(Text(left + width, y, entry.value, size, style.palette.ink, align=1))
    return shapes
