"""A scene's figure and its derivation, on A4 pages of two columns."""

from functools import partial

from PySide6.QtCore import QLineF, QRectF
from PySide6.QtGui import QPainter

from gdgui.explain.derivation.outline import derive, subtitle_of, title_of
from gdgui.export.devices import pdf_bytes
from gdgui.model.scene import Scene
from gdgui.render import drawing
from gdgui.render.derivation_page import set_step
from gdgui.render.figure.rendering import render_figure
from gdgui.render.style import Style
from gdgui.render.typesetting import Setting, height_of, paint_stacked

_A4 = (595.0, 842.0)
_STYLE = Style(export=True)
# Pages are laid out in the units of the screen, where text is 13 high, and scaled so that it is 9.6 points.
_SCALE = 9.6 / _STYLE.text
_WIDTH, _HEIGHT = (side / _SCALE for side in _A4)
_MARGIN, _GUTTER = 58.0, 32.0
_BODY = QRectF(_MARGIN, _MARGIN, _WIDTH - 2 * _MARGIN, _HEIGHT - 2 * _MARGIN - 10)
_COLUMN = (_BODY.width() - _GUTTER) / 2
_FIGURE = QRectF(_BODY.left(), _BODY.top() + 58, _BODY.width(), 470)

Column = list[Setting]


def handout_pdf(scene: Scene) -> bytes:
    columns = _columns(scene)
    spreads = [columns[start : start + 2] for start in range(0, len(columns), 2)]
    pages = [partial(_paint_page, scene, spread, number, len(spreads)) for number, spread in enumerate(spreads)]
    return pdf_bytes(_A4, pages, title_of(scene))


def _top(page: int) -> float:
    return _BODY.top() if page else _FIGURE.bottom() + 8


def _columns(scene: Scene) -> list[Column]:
    """A step starts a new column rather than be split, unless that would leave much of the old one empty.

    The columns of the last page are about equally long.
    """
    columns: list[Column] = [[]]

    def room() -> float:
        return _BODY.bottom() - _top((len(columns) - 1) // 2) - height_of(columns[-1])

    steps = [set_step(step, number, _COLUMN, _STYLE) for number, step in enumerate(derive(scene), 1)]
    for number, settings in enumerate(steps):
        rest = sum(map(height_of, steps[number:]))
        balances = (
            len(columns) % 2 and rest - height_of(settings) / 2 < height_of(columns[-1]) and rest < _BODY.height()
        )
        if (balances and len(columns) > 1) or room() < min(height_of(settings), _BODY.height() / 5):
            columns.append([])
        for setting in settings:
            if setting.height > room():
                columns.append([])
            columns[-1].append(setting)
    return columns


def _paint_page(scene: Scene, columns: list[Column], page: int, pages: int, painter: QPainter, box: QRectF) -> None:
    palette, size = _STYLE.palette, _STYLE.text
    painter.scale(_SCALE, _SCALE)
    if page == 0:
        title = drawing.elided(title_of(scene), 1.8 * size, _BODY.width(), True)
        drawing.draw_text(painter, _BODY.left(), _BODY.top() + 8, title, 1.8 * size, palette.ink, bold=True)
        drawing.draw_text(painter, _BODY.left(), _BODY.top() + 36, subtitle_of(scene), size, palette.muted)
        render_figure(painter, _FIGURE, scene, _STYLE)
    for number, column in enumerate(columns):
        paint_stacked(painter, column, _BODY.left() + number * (_COLUMN + _GUTTER), _top(page))
    middle = _BODY.center().x()
    if len(columns) > 1:
        painter.setPen(drawing.pen(palette.rule, 0.8))
        painter.drawLine(QLineF(middle, _top(page) + size, middle, _BODY.bottom()))
    drawing.draw_text(painter, middle, _BODY.bottom() + 28, f"{page + 1} / {pages}", 0.9 * size, palette.muted, 0.5)
