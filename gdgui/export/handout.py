"""A scene's figure and its derivation, on A4 pages of two columns."""

from functools import partial

from PySide6.QtCore import QLineF, QRectF
from PySide6.QtGui import QPainter

from gdgui.base.i18n import tr
from gdgui.explain.derivation.outline import derive, subtitle_of, title_of
from gdgui.explain.slide_steps import conditions_of, steps_change_conditions
from gdgui.export.devices import pdf_bytes
from gdgui.export.pages import Progress, no_progress
from gdgui.model.scene import Scene
from gdgui.render import drawing
from gdgui.render.derivation_page import set_step
from gdgui.render.figure.rendering import render_figure
from gdgui.render.style import Style
from gdgui.render.text import text_block
from gdgui.render.typesetting import Setting, height_of, paint_stacked

_A4 = (595.0, 842.0)
_STYLE = Style(export=True)
# Pages are laid out in the units of the screen, where text is 13 high, and scaled so that it is 9.6 points.
_SCALE = 9.6 / _STYLE.text
_WIDTH, _HEIGHT = (side / _SCALE for side in _A4)
_MARGIN, _GUTTER = 58.0, 32.0
_BODY = QRectF(_MARGIN, _MARGIN, _WIDTH - 2 * _MARGIN, _HEIGHT - 2 * _MARGIN - 10)
_COLUMN = (_BODY.width() - _GUTTER) / 2
_HEAD = QRectF(_BODY.left(), _BODY.top() - 6, _BODY.width(), 534)  # the title, the lines below it and the figure
_TITLE, _MOST_TEXT, _GAP = 1.8, 4.5, 0.5  # in text sizes; no text above the figure is higher than `_MOST_TEXT`

Column = list[Setting]


def handout_pdf(scene: Scene, progress: Progress = no_progress) -> bytes:
    """Of the scene before its steps."""
    steps, settings = derive(scene), []
    for done, step in enumerate(steps):
        progress(done, len(steps))
        settings.append(set_step(step, done + 1, _COLUMN, _STYLE))
    columns = _columns(settings)
    spreads = [columns[start : start + 2] for start in range(0, len(columns), 2)]
    pages = [partial(_paint_page, scene, spread, number, len(spreads)) for number, spread in enumerate(spreads)]
    return pdf_bytes(_A4, pages, title_of(scene))


def _top(page: int) -> float:
    return _BODY.top() if page else _HEAD.bottom() + 8


def _columns(steps: list[tuple[Setting, ...]]) -> list[Column]:
    """A step starts a new column rather than be split, unless that would leave much of the old one empty.

    The columns of the last page are about equally long.
    """
    columns: list[Column] = [[]]

    def room() -> float:
        return _BODY.bottom() - _top((len(columns) - 1) // 2) - height_of(columns[-1])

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


def _paint_head(painter: QPainter, scene: Scene) -> None:
    size, width, conditions = _STYLE.text, _HEAD.width(), conditions_of(scene)
    if steps_change_conditions(scene):
        conditions = tr("Before the first step: {conditions}", conditions=conditions)
    blocks = [text_block(title_of(scene), _TITLE * size, width, _MOST_TEXT * size, _STYLE, bold=True)]
    for line in filter(None, (subtitle_of(scene), conditions)):
        blocks.append(text_block(line, size, width, _MOST_TEXT * size, _STYLE, _STYLE.palette.muted))
    figure = QRectF(_HEAD)
    for block in blocks:
        block.paint_at(painter, figure.left(), figure.top())
        figure.setTop(round(figure.top() + block.height + _GAP * size))
    render_figure(painter, figure, scene, _STYLE)


def _paint_page(scene: Scene, columns: list[Column], page: int, pages: int, painter: QPainter, box: QRectF) -> None:
    palette, size = _STYLE.palette, _STYLE.text
    painter.scale(_SCALE, _SCALE)
    if page == 0:
        _paint_head(painter, scene)
    for number, column in enumerate(columns):
        paint_stacked(painter, column, _BODY.left() + number * (_COLUMN + _GUTTER), _top(page))
    middle = _BODY.center().x()
    if len(columns) > 1:
        painter.setPen(drawing.pen(palette.rule, 0.8))
        painter.drawLine(QLineF(middle, _top(page) + size, middle, _BODY.bottom()))
    drawing.draw_text(painter, middle, _BODY.bottom() + 28, f"{page + 1} / {pages}", 0.9 * size, palette.muted, 0.5)
