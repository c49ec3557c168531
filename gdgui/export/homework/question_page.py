"""One student's A4 sheet: the data, the tasks, their definitions, and an empty grid in the room that is left."""

from PySide6.QtCore import QLineF, QRectF
from PySide6.QtGui import QPainter

from gdgui.base.i18n import tr
from gdgui.explain.blocks import Table
from gdgui.explain.derivation.steps import Line
from gdgui.explain.homework.form import instructions_of
from gdgui.explain.homework.grid import GraphPaper, grid_of
from gdgui.explain.homework.sheets import Sheet
from gdgui.export.handout import A4
from gdgui.render import drawing
from gdgui.render.derivation_page import set_line
from gdgui.render.style import Style
from gdgui.render.text import text_block
from gdgui.render.typesetting import Setting, height_of, paint_stacked

_STYLE = Style(export=True)
_SIZE, _PALETTE = _STYLE.text, _STYLE.palette
_SCALE = 10.5 / _SIZE  # text is 10.5 points
_MARGIN = 64.0
_BODY = QRectF(0, 0, A4[0] / _SCALE, A4[1] / _SCALE).adjusted(_MARGIN, _MARGIN, -_MARGIN, -_MARGIN)
_WIDTH = _BODY.width()
# In text sizes.
_TITLE, _MOST_TEXT, _INDENT, _ROW, _CLASS_COLUMN, _NAME_LINE = 1.8, 5, 2.2, 2.0, 5, 20
_SMALL_PRINT = 0.82  # the size of the definitions, against that of the tasks
_SIDE_SHARE = 0.32  # the least share of the width for the instructions
_GRID_INK = "#c4c9d2"  # dark enough to survive a photocopier


def paint_question(sheet: Sheet, painter: QPainter, box: QRectF) -> None:
    painter.fillRect(box, drawing.colour(_PALETTE.paper))
    painter.scale(_SCALE, _SCALE)
    settings = [_head(sheet), _paragraph(sheet.introduction)]
    if sheet.table:
        settings.append(_table(sheet.table))
    settings += [_part(part, _WIDTH, _INDENT) for part in sheet.givens]
    settings.append(Setting(_STYLE, 0.5 * _SIZE))
    settings += [_task(letter, task) for letter, task in sheet.lettered_tasks]
    settings.append(_definitions(sheet))
    paint_stacked(painter, settings, _BODY.left(), _BODY.top())
    room, grid = _BODY.adjusted(0, height_of(settings) + 2 * _SIZE, 0, 0), grid_of(sheet.recipe.features)
    # A square grid leaves room for the instructions beside it, and a wide one above it.
    is_wide = grid.width > grid.height
    width = _WIDTH if is_wide else max(_SIDE_SHARE * _WIDTH, _WIDTH - room.height() - 2 * _INDENT * _SIZE)
    words = instructions_of(sheet, as_list=not is_wide)
    instructions = text_block(words, _SMALL_PRINT * _SIZE, width, room.height(), _STYLE)
    paint_stacked(painter, [instructions], room.left(), room.top() - is_wide * _SIZE)
    _paint_grid(
        painter, room.adjusted(0, instructions.height, 0, 0) if is_wide else room.adjusted(width, 0, 0, 0), grid
    )


def _paint_line(painter: QPainter, line: QLineF, ink: str, width: float = 0.8) -> None:
    painter.setPen(drawing.pen(ink, width))
    painter.drawLine(line)


def _below(block: Setting, indent: float = 0.0, after: float = 0.55) -> Setting:
    """The block with some room around it, in text sizes."""
    setting = Setting(_STYLE, block.height + after * _SIZE)
    setting.add(block.paint_at, indent * _SIZE, 0)
    return setting


def _paragraph(text: str, indent: float = 0.0) -> Setting:
    return _below(text_block(text, _SIZE, _WIDTH - indent * _SIZE, _MOST_TEXT * _SIZE, _STYLE), indent)


def _part(part: str | Line, width: float, indent: float) -> Setting:
    """A sentence, or a formula that is indented by so many text sizes."""
    if isinstance(part, Line):
        return _below(set_line(part, width - indent * _SIZE, _STYLE), indent, after=0.15)
    return _below(text_block(part, _SIZE, width, 2 * _MOST_TEXT * _SIZE, _STYLE))


def _definitions(sheet: Sheet) -> Setting:
    """Two columns in small print, under a rule."""
    pitch, top = _WIDTH / _SMALL_PRINT / 2, 1.2 * _SIZE
    columns = [[_part(part, pitch - _SIZE, indent=1) for part in column] for column in sheet.definitions]

    def paint(painter: QPainter) -> None:
        painter.save()
        painter.scale(_SMALL_PRINT, _SMALL_PRINT)
        for number, column in enumerate(columns):
            paint_stacked(painter, column, number * pitch, top)
        painter.restore()

    setting = Setting(_STYLE, _SMALL_PRINT * (top + max(map(height_of, columns))))
    setting.add(_paint_line, QLineF(0, 0.3 * _SIZE, _WIDTH, 0.3 * _SIZE), _GRID_INK)
    setting.add(paint)
    return setting


def _task(letter: str, text: str) -> Setting:
    setting = _paragraph(text, _INDENT)
    setting.text(0, drawing.LEADING * _SIZE / 2, f"({letter})", _PALETTE.accent, bold=True)
    return setting


def _head(sheet: Sheet) -> Setting:
    setting = _below(text_block(sheet.title, _TITLE * _SIZE, _WIDTH, _MOST_TEXT * _SIZE, _STYLE, bold=True))
    top, taken = setting.height, drawing.text_width(sheet.variant, _SIZE, True) + _INDENT * _SIZE
    middle = top + drawing.LEADING * _SIZE / 2
    setting.text(0, middle, sheet.variant, _PALETTE.accent, bold=True)
    name = text_block(sheet.name, _SIZE, _WIDTH - taken, _MOST_TEXT * _SIZE, _STYLE, align=1, bold=True)
    setting.add(name.paint_at, taken, top)
    if not sheet.name:
        start, baseline = _WIDTH - _NAME_LINE * _SIZE, middle + 0.45 * _SIZE
        setting.text(start - _SIZE / 2, middle, f"{tr('Name')}:", _PALETTE.muted, align=1)
        setting.add(_paint_line, QLineF(start, baseline, _WIDTH, baseline), _GRID_INK)
    rule = top + max(name.height, drawing.LEADING * _SIZE) + 0.7 * _SIZE
    setting.add(_paint_line, QLineF(0, rule, _WIDTH, rule), _PALETTE.ink, 1.2)
    setting.height = rule + 1.2 * _SIZE
    return setting


def _table(table: Table) -> Setting:
    """The second heading spans all the points."""
    setting, top, row, left = Setting(_STYLE), 0.3 * _SIZE, _ROW * _SIZE, _CLASS_COLUMN * _SIZE
    pitch = (_WIDTH - left) / (len(table.rows[0]) - 1)
    setting.add(drawing.draw_plate, QRectF(0, top, _WIDTH, row), drawing.colour(_PALETTE.surface), 0)
    setting.text(left / 2, top + row / 2, table.header[0], _PALETTE.muted, 0.5)
    setting.text((left + _WIDTH) / 2, top + row / 2, table.header[1], _PALETTE.muted, 0.5)
    for number, (name, *points) in enumerate(table.rows, 1):
        middle = top + (number + 0.5) * row
        setting.text(left / 2, middle, name, _PALETTE.ink, 0.5, bold=True)
        for place, point in enumerate(points):
            setting.text(left + (place + 0.5) * pitch, middle, point, _PALETTE.ink, 0.5)
    for number in range(len(table.rows) + 2):
        setting.add(_paint_line, QLineF(0, top + number * row, _WIDTH, top + number * row), _GRID_INK)
    setting.height = top + (len(table.rows) + 1) * row + _SIZE
    return setting


def _paint_grid(painter: QPainter, room: QRectF, grid: GraphPaper) -> None:
    square = min((room.width() - 2 * _INDENT * _SIZE) / grid.width, room.height() / grid.height)
    left, bottom = room.center().x() - grid.width * square / 2, room.top() + grid.height * square
    right, top, small = left + grid.width * square, room.top(), 0.85 * _SIZE

    def horizontal(place: int) -> QLineF:
        return QLineF(left, bottom - place * square, right, bottom - place * square)

    def vertical(place: int) -> QLineF:
        return QLineF(left + place * square, top, left + place * square, bottom)

    for line in (*map(horizontal, range(grid.height + 1)), *map(vertical, range(grid.width + 1))):
        _paint_line(painter, line, _GRID_INK, 0.6)
    for axis in grid.axes:
        line = horizontal(axis.place) if axis.horizontal else vertical(axis.place)
        _paint_line(painter, line, _PALETTE.ink, 1.1)
        x, y = (right + _SIZE, line.y1()) if axis.horizontal else (line.x1(), top - 0.9 * _SIZE)
        drawing.draw_text(painter, x, y, axis.name, _SIZE, _PALETTE.ink, 0.5)
        for at, text in axis.ticks:
            x, y = (
                (left + at * square, line.y1() + small)
                if axis.horizontal
                else (line.x1() - small, bottom - at * square)
            )
            half = drawing.text_width(text, small) / 2 + 1
            painter.fillRect(QRectF(x - half, y - small / 2, 2 * half, small), drawing.colour(_PALETTE.paper))
            drawing.draw_text(painter, x, y, text, small, _PALETTE.muted, 0.5)
