"""Paints a chart on the screen, a file or a printer. Qt's items need the window's thread."""

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPainter

from gdgui.explain.blocks import Paragraph, Table
from gdgui.explain.charts.chart import Blocks, Chart, Gallery, Graph, Tile
from gdgui.render import drawing
from gdgui.render.charts import gallery
from gdgui.render.charts.graph import GraphItem
from gdgui.render.figure.frame import Frame
from gdgui.render.figure.hidden import hidden_item, paint_hidden
from gdgui.render.figure.shapes import paint_all, text_in
from gdgui.render.style import Style
from gdgui.render.typesetting import height_of, paint_stacked, table_width, typeset

# In text sizes.
_MARGIN, _NOTE_ROW = 0.5, 1.5
_USUAL_WIDTH = 22  # of text, unless a table needs more
_CELL_GAP, _ROOMY_CELL_GAP = 0.8, 2.5
_FLAT = 3.5  # width over height; in a box that is less flat, a lone table is turned to be narrow


def render_chart(painter: QPainter, box: QRectF, chart: Chart, style: Style) -> Frame | None:
    """Paint into `box`, over what is there. Returns a graph's frame."""
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    if isinstance(chart, Graph):
        with hidden_item(GraphItem) as (graphics, item):
            frame: Frame = item.show_graph(box, chart, style)
            paint_hidden(painter, graphics, box)
        return frame
    if isinstance(chart, Gallery):
        for cell, tile in zip(tile_cells(box, chart, style), chart.tiles, strict=True):
            render_tile(painter, cell, tile, style)
        note = box.adjusted(0, box.height() - _NOTE_ROW * style.text, 0, 0)
        paint_all(painter, text_in(note, chart.note, style.text, style.palette.muted))
    else:
        _paint_blocks(painter, box, chart, style)
    return None


def tile_cells(box: QRectF, chart: Gallery, style: Style) -> list[QRectF]:
    margin = _MARGIN * style.text
    return gallery.cells_of(box.adjusted(margin, margin, -margin, -_NOTE_ROW * style.text), len(chart.tiles))


def render_tile(painter: QPainter, cell: QRectF, tile: Tile, style: Style) -> None:
    box = gallery.picture_box(cell, style)
    with drawing.restoring(painter), hidden_item(gallery.PictureItem) as (graphics, item):
        try:
            painter.setClipRect(box, Qt.ClipOperation.IntersectClip)
            item.show_tile(box, tile, style)
            paint_hidden(painter, graphics, box)
        finally:
            item.layers.clear()
    drawing.renew_clip(painter)
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    gallery.paint_labels(painter, cell, tile, style)


def _widest_table(chart: Blocks, size: float, gap: float) -> float:
    return max((table_width(each, size, gap) for each in chart.blocks if isinstance(each, Table)), default=0.0)


def _paint_blocks(painter: QPainter, box: QRectF, chart: Blocks, style: Style) -> None:
    """Paint the blocks in the middle of `box`, smaller if they are too wide or too high for it."""
    size = style.text
    room = box.adjusted(_MARGIN * size, 0, -_MARGIN * size, 0)
    if not room.isValid():
        return
    if len(chart.blocks) == 1 and isinstance(only := chart.blocks[0], Paragraph):
        paint_all(painter, text_in(room, only.text, size, style.palette.muted))
        return
    if len(chart.blocks) == 1 and isinstance(only := chart.blocks[0], Table) and room.width() < _FLAT * room.height():
        chart = min(chart, Blocks((only.transposed(),)), key=lambda each: _widest_table(each, size, _CELL_GAP))
    wanted = max(_widest_table(chart, size, _ROOMY_CELL_GAP), _USUAL_WIDTH * size)
    width = max(min(wanted, room.width()), _widest_table(chart, size, _CELL_GAP))
    settings = [typeset(block, width, style) for block in chart.blocks]
    height = height_of(settings)
    scale = min(1, room.width() / width, room.height() / (height or 1))
    x, y = room.center().x() - scale * width / 2, room.center().y() - scale * height / 2
    paint_stacked(painter, settings, x, y, scale)
