"""Lays the blocks of an explanation out as a list of things to paint."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from functools import lru_cache

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QPainter

from gdgui.base.notation import has_right_to_left
from gdgui.explain.blocks import Bar, Block, Heading, Matrices, Matrix, Meters, Paragraph, Rows, Table
from gdgui.render import drawing
from gdgui.render.drawing import text_width
from gdgui.render.style import Style

_LINE = 1.45
_WRAP = Qt.TextFlag.TextWordWrap


@dataclass
class Setting:
    """Text or formulas that have been laid out: a height, and the calls that paint them from the top left corner."""

    style: Style
    height: float = 0.0
    spare: float = 0.0  # width at the right that stays empty
    baseline: float = 0.0  # of running text's first line
    calls: list[tuple[Callable[..., object], tuple[object, ...]]] = field(default_factory=list)

    def add(self, paint: Callable[..., object], *arguments: object) -> None:
        self.calls.append((paint, arguments))

    def text(
        self, x: float, y: float, text: str, ink: str, align: float = 0, bold: bool = False, size: float = 0
    ) -> None:
        self.add(drawing.draw_text, x, y, text, size or self.style.text, ink, align, bold)

    def lines(self, x: float, y: float, lines: list[str], size: float, ink: str, bold: bool = False) -> None:
        """Add lines one below another, centred on `y`."""
        for number, line in enumerate(lines):
            self.text(x, y + (number - (len(lines) - 1) / 2) * drawing.LEADING * size, line, ink, 0, bold, size)

    def plate(self, box: QRectF, fill: str, alpha: float = 1.0) -> None:
        self.add(drawing.draw_plate, box, drawing.colour(fill, alpha), self.style.text / 2.6)

    def append(self, other: "Setting", x: float = 0.0) -> None:
        """Add another setting below this one's content."""
        self.add(other.paint_at, x, self.height)
        self.height, self.spare = self.height + other.height, min(self.spare, other.spare)

    def paint(self, painter: QPainter) -> None:
        for paint, arguments in self.calls:
            paint(painter, *arguments)

    def paint_at(self, painter: QPainter, x: float, y: float, scale: float = 1.0) -> None:
        painter.save()
        painter.translate(x, y)
        painter.scale(scale, scale)
        self.paint(painter)
        painter.restore()


def height_of(settings: Iterable[Setting]) -> float:
    return sum(each.height for each in settings)


def paint_stacked(painter: QPainter, settings: Iterable[Setting], x: float, y: float, scale: float = 1.0) -> None:
    for setting in settings:
        setting.paint_at(painter, x, y, scale)
        y += scale * setting.height


@lru_cache(maxsize=256)
def typeset(block: Block, width: float, style: Style) -> Setting:
    setting = Setting(style)
    match block:
        case Heading():
            _heading(setting, block, width)
        case Paragraph():
            _paragraph(setting, block, width)
        case Matrices():
            _matrices(setting, block, width)
        case Table():
            _table(setting, block, width)
        case Bar():
            _bar(setting, block, width)
        case Meters():
            _meters(setting, block, width)
    return setting


def _heading(setting: Setting, heading: Heading, width: float) -> None:
    style, size = setting.style, setting.style.text
    x, y = (1.35 * size if heading.look else 0), 1.25 * size
    if heading.look:
        setting.add(drawing.Markers([[0.5 * size, y]], heading.look, 5 * style.unit, style).paint)
    trailing = text_width(heading.trailing, size) + size if heading.trailing else 0
    own_line = x + text_width(heading.text, size, True) + trailing > width
    if style.thinnest:  # a slide, whose layout must not depend on the class that is named
        lines, line_size = drawing.fitted(heading.text, size, width - x, 2 * size, bold=True)
        further = 0.0
    else:
        lines, line_size = drawing.wrapped(heading.text, size, width - x, bold=True), size
        further = max(len(lines) - 1, 0) * drawing.LEADING * size
    setting.lines(x, y + further / 2, lines, line_size, style.palette.ink, bold=True)
    y += further
    if heading.trailing:
        y += _LINE * size * own_line
        setting.text(x if own_line else width, y, heading.trailing, style.palette.muted, align=not own_line)
    setting.height = y + 0.9 * size


def _draw_wrapped(painter: QPainter, box: QRectF, text: str, size: float, ink: str) -> None:
    # A typesetter takes single lines, and so does an SVG where it draws outlines.
    if isinstance(painter, drawing.Typesetter) or has_right_to_left(text):
        spacing = drawing.metrics(size).lineSpacing()
        for row, line in enumerate(drawing.wrapped(text, size, box.width())):
            drawing.draw_text(painter, box.left(), box.top() + (row + 0.5) * spacing, line, size, ink)
        return
    painter.setFont(drawing.font(size))
    painter.setPen(drawing.colour(ink))
    painter.drawText(box, _WRAP | Qt.TextFlag.TextDontClip, text)


def _paragraph(setting: Setting, paragraph: Paragraph, width: float) -> None:
    palette, tone = setting.style.palette, paragraph.tone
    size = setting.style.text * (1.08 if tone == "strong" else 1)
    pad = 0.6 * setting.style.text * (tone in ("strong", "note"))
    box = drawing.metrics(size).boundingRect(QRectF(pad, pad, width - 2 * pad, 1e4), _WRAP, paragraph.text)
    box.setWidth(width - 2 * pad)
    if pad:
        fill, alpha = (palette.note, 1.0) if tone == "note" else (palette.accent, 0.1)
        setting.plate(box.adjusted(-pad, -pad, pad, pad), fill, alpha)
    setting.add(_draw_wrapped, box, paragraph.text, size, palette.muted if tone == "muted" else palette.ink)
    setting.height = box.bottom() + pad + 0.4 * size


def _widths(rows: Rows, size: float) -> list[float]:
    return [max(text_width(cell, size) for cell in cells) for cells in zip(*rows, strict=True)]


def _draw_brackets(painter: QPainter, box: QRectF, ink: str, unit: float) -> None:
    painter.setPen(drawing.pen(ink, unit))
    for x, lip in ((round(box.left()) + 0.5, 4 * unit), (round(box.right()) - 0.5, -4 * unit)):
        top, bottom = round(box.top()) + 0.5, round(box.bottom()) - 0.5
        painter.drawPolyline([QPointF(x + lip, top), QPointF(x, top), QPointF(x, bottom), QPointF(x + lip, bottom)])


def _matrices(setting: Setting, matrices: Matrices, width: float) -> None:
    """Set matrices side by side, on as many lines as they need."""
    size, x, top = setting.style.text, 0.0, 0.0
    for matrix in matrices.items:
        needed = _matrix_width(matrix, size)
        if x and x + needed > width:
            x, top = 0.0, setting.height
        height = _matrix(setting, matrix, x, top, size * min(width / needed, 1))
        x, setting.height = x + needed + size, max(setting.height, top + height + 0.4 * size)
    setting.spare = 0.0 if top else max(width - x + size, 0)


def _matrix_width(matrix: Matrix, size: float) -> float:
    entries = sum(_widths(matrix.rows, size)) + 0.75 * size * len(matrix.rows[0])
    return max(text_width(f"{matrix.symbol} = ", size) + entries + 0.1 * size, text_width(matrix.remark, size * 0.9))


def _matrix(setting: Setting, matrix: Matrix, x: float, top: float, size: float) -> float:
    palette, line = setting.style.palette, 1.35 * size
    ink, height = palette.muted if matrix.remark else palette.ink, line * len(matrix.rows)
    if matrix.remark:
        setting.text(x, top + height + 0.7 * size, matrix.remark, ink, size=size * 0.9)
    setting.text(x, top + height / 2, f"{matrix.symbol} =", ink, size=size)
    x = left = x + text_width(f"{matrix.symbol} = ", size)
    for width, cells in zip(_widths(matrix.rows, size), zip(*matrix.rows, strict=True), strict=True):
        for k, cell in enumerate(cells):
            setting.text(x + (width + 0.85 * size) / 2, top + (k + 0.5) * line, cell, ink, 0.5, size=size)
        x += width + 0.75 * size
    if len(matrix.rows) > 1:
        setting.add(_draw_brackets, QRectF(left, top, x - left + 0.1 * size, height), ink, setting.style.unit)
    return height + 1.2 * size * bool(matrix.remark)


def _elided(name: str, room: float, size: float) -> str:
    """A name shortened in the middle, since columns' names often differ only at one end."""
    return drawing.metrics(size).elidedText(name, Qt.TextElideMode.ElideMiddle, max(room, 4 * size))


def _all_rows(table: Table) -> Rows:
    return (table.header, *table.rows) if table.header else table.rows


def table_width(table: Table, size: float, gap: float) -> float:
    """The table's width with `gap` text sizes beside each column."""
    return sum(width + gap * size for width in _widths(_all_rows(table), size))


def _table(setting: Setting, table: Table, width: float) -> None:
    """A table too wide even in slightly smaller type continues below, with its first column repeated."""
    rows, size = _all_rows(table), setting.style.text
    if table.names:
        room = width - sum(_widths(rows, size)[1:]) - 0.8 * size * len(rows[0])
        rows = tuple((_elided(name, room, size), *cells) for name, *cells in rows)
    natural = sum(_widths(rows, size)) + 0.7 * size * len(rows[0])
    if width < natural < width / 0.84 and setting.style.thinnest == 0:
        size = int(size * width / natural)
    widths, columns = _widths(rows, size), [0]
    for k in range(1, len(widths)):
        if len(columns) > 1 and sum(widths[j] + 0.6 * size for j in (*columns, k)) > width:
            _table_part(setting, table, rows, {j: widths[j] for j in columns}, width, size)
            columns = [0]
        columns.append(k)
    _table_part(setting, table, rows, {j: widths[j] for j in columns}, width, size)


def _table_part(
    setting: Setting, table: Table, rows: Rows, widths: dict[int, float], width: float, size: float
) -> None:
    palette, line, pad = setting.style.palette, 1.65 * size, 0.3 * size
    gap = (width - 2 * pad - sum(widths.values())) / max(len(widths) - 1, 1)
    left = pad
    for k, cell_width in widths.items():
        if k in table.highlight_columns:
            column = QRectF(left - pad, setting.height, cell_width + 2 * pad, line * len(rows))
            setting.plate(column, palette.accent, 0.1)
        left += cell_width + gap
    for number, cells in enumerate(rows, -bool(table.header)):
        y, right = setting.height + line / 2, pad - gap
        if number in table.highlight:
            setting.plate(QRectF(0, setting.height, width, line), palette.accent, 0.1)
        ink = palette.muted if number < 0 else palette.ink
        for k, cell_width in widths.items():
            right += gap + cell_width
            room = max(cell_width + gap - pad, size)
            if k == 0 and text_width(cells[k], size) > room:
                setting.lines(pad, y, *drawing.fitted(cells[k], size, room, line), ink)
            else:
                setting.text(right if k else pad, y, cells[k], ink, align=k > 0, size=size)
        setting.height += line
    setting.height += 0.4 * size


def _bar(setting: Setting, bar: Bar, width: float) -> None:
    style, size = setting.style, setting.style.text
    left, room, y = 2.1 * size, width - 8.3 * size, 0.9 * size
    setting.text(0, y, bar.label, style.palette.ink, bold=bar.winner)
    setting.plate(QRectF(left, y - 0.55 * size, room, 1.1 * size), style.palette.ink, 0.06)
    filled = QRectF(left, y - 0.55 * size, max(room * bar.length, 1.5), 1.1 * size)
    setting.plate(filled, style.colour(bar.look), 1 if bar.winner else 0.4)
    setting.text(width, y, bar.value, style.palette.ink, 1, bar.winner)
    setting.height = 1.8 * size


def _meters(setting: Setting, meters: Meters, width: float) -> None:
    """Set a bar for each meter. The bars' ends do not move with the values' widths."""
    palette, size = setting.style.palette, setting.style.text
    widest = max((text_width(meter.label, size, True) for meter in meters.items), default=0.0)
    left = max(3.6 * size, widest + 0.6 * size)
    room, thickness = width - 7.2 * size - left, 0.46 * size
    for meter in meters.items:
        y, ink = setting.height + 0.7 * size, palette.ink if meter.chosen else palette.muted
        setting.text(0, y, meter.label, ink, bold=meter.chosen)
        track = QRectF(left, y - thickness / 2, room, thickness)
        setting.add(drawing.draw_plate, track, drawing.colour(palette.ink, 0.07), thickness / 2)
        if meter.length:
            filled = QRectF(left, track.top(), max(room * meter.length, thickness), thickness)
            fill = drawing.colour(palette.accent) if meter.chosen else drawing.colour(palette.muted, 0.5)
            setting.add(drawing.draw_plate, filled, fill, thickness / 2)
        setting.text(width, y, meter.value, ink, 1)
        setting.height += 1.4 * size
    setting.height += 0.2 * size
