"""What goes with a slide's figure, in a band below it or a column beside it: formulas, numbers and sliders."""

from dataclasses import replace
from functools import lru_cache

from PySide6.QtCore import QLineF, QPointF, QRectF
from PySide6.QtGui import QPainter

from gdgui.base.errors import UserError
from gdgui.explain.blocks import Block, Matrices, Paragraph, Table
from gdgui.explain.charts import Columns, Slider, columns_of, sliders_of
from gdgui.model.scene import Scene
from gdgui.render import drawing
from gdgui.render.formula.lines import LARGER, set_formulas
from gdgui.render.style import Style
from gdgui.render.text import text_block
from gdgui.render.typesetting import Setting, height_of, paint_stacked, typeset

# All in text sizes.
_GAP, _GAP_IN_COLUMN = 1.6, 0.6
_SOURCE_HEIGHT = {False: 4, True: 10}  # of a formula that fails, in a band and in a column
_SLIDER_ROW, _SLIDER_MARKS, _SLIDER_TEXT = 1.7, 1.2, 10.4
_SLIDER_HEADING, _SLIDER_INSET = 1.5, 1.0  # in a column, where the text stands above the track
_WIDEST_SLIDER, _WIDEST_COLUMN, _WIDEST_IN_COLUMN = 48, 22, 25
_COLUMN_WIDTHS = {"terms": 30, "distances": 30, "model": 19, "weights": 12.5, "error": 25}
_MOST_CELLS_IN_COLUMN = 4  # across a table; one with more is turned on its side
_ENDLESS = 1e4  # a width at which nothing wraps


@lru_cache(maxsize=256)
def formula_band(latex: str, width: float, style: Style, column: bool = False) -> Setting:
    """A formula that cannot be set shows its source and the cause, so that its scene can still be presented."""
    try:
        return set_formulas([latex], LARGER * style.text, width, style, column)
    except UserError as error:
        height, align = _SOURCE_HEIGHT[column] * style.text, 0.0 if column else 0.5
        return text_block(f"{latex}\n{error}", style.text, width, height, style, style.palette.muted, align)


def numbers_band(
    scene: Scene, width: float, style: Style, column: bool, current: int = 0, waiting: bool = False
) -> Setting:
    """The scene's sliders or columns of numbers, or an empty setting if it has neither."""
    if sliders := sliders_of(scene, current):
        return _slider_band(sliders, width, style, column)
    columns, widest = columns_of(scene, waiting), _COLUMN_WIDTHS.get(scene.aside, _WIDEST_COLUMN) * style.text
    if column:
        return _one_below_another(columns, min(width, _WIDEST_IN_COLUMN * style.text), style)
    return _side_by_side(columns, widest, width, style)


def _fitted(block: Block, width: float, style: Style) -> Setting:
    """Matrices and tables whose numbers grow long get smaller type, since the band has no second line for them."""
    if not isinstance(block, Matrices | Table):
        return typeset(block, width, style)
    for size in range(round(style.text), round(style.text / 2) - 1, -1):
        look = replace(style, text=size)
        if typeset(block, width, look).height <= typeset(block, _ENDLESS, look).height:
            break
    return typeset(block, width, look)


def for_column(columns: Columns) -> Columns:
    """Columns of short lines become the rows of a table, and a wide table is transposed."""
    texts = [tuple(block.text for block in blocks if isinstance(block, Paragraph)) for blocks in columns]
    if len(columns) > 1 and all(len(lines) == len(blocks) == 2 for lines, blocks in zip(texts, columns, strict=True)):
        return [[Table((), tuple(texts))]]
    return [[_narrowed(block) for block in blocks] for blocks in columns]


def _narrowed(block: Block) -> Block:
    return block.transposed() if isinstance(block, Table) and len(block.header) > _MOST_CELLS_IN_COLUMN else block


def _one_below_another(columns: Columns, width: float, style: Style) -> Setting:
    band = Setting(style)
    for number, blocks in enumerate(for_column(columns)):
        band.height += _GAP_IN_COLUMN * style.text * bool(number)
        for block in blocks:
            band.append(_fitted(block, width, style))
    return band


def _side_by_side(columns: Columns, widest: float, width: float, style: Style) -> Setting:
    band, gap = Setting(style), _GAP * style.text
    each = min((width + gap) / max(len(columns), 1) - gap, widest)
    settings = [[_fitted(block, each, style) for block in blocks] for blocks in columns]
    band.height = max(map(height_of, settings), default=0)
    x = (width - len(columns) * (each + gap) + gap) / 2
    for some in settings:
        spare = max((part.spare for part in some), default=0)
        band.add(paint_stacked, some, x + spare / 2, (band.height - height_of(some)) / 2)
        x += each + gap
    return band


def track_of(row: int, width: float, size: float, column: bool) -> QRectF:
    """The track of a slider's knob within the band, as high as its row."""
    if column:
        top = row * (_SLIDER_HEADING + _SLIDER_ROW + _GAP_IN_COLUMN) + _SLIDER_HEADING
        return QRectF(_SLIDER_INSET * size, top * size, width - 2 * _SLIDER_INSET * size, _SLIDER_ROW * size)
    inset = max(width - _WIDEST_SLIDER * size, 0) / 2
    left = inset + _SLIDER_TEXT * size
    return QRectF(left, row * _SLIDER_ROW * size, width - inset - left - size, _SLIDER_ROW * size)


def _slider_band(sliders: list[Slider], width: float, style: Style, column: bool) -> Setting:
    band, size = Setting(style), style.text
    for row, slider in enumerate(sliders):
        track = track_of(row, width, size, column)
        y = track.center().y()
        ink = style.text_colour(slider.look) if slider.look else style.palette.ink
        if column:
            band.text(0, track.top() - _SLIDER_HEADING * size / 2, slider.text, ink, bold=True)
        else:
            band.text(track.left() - _SLIDER_TEXT * size, y, slider.text, ink, bold=True)
        band.add(_paint_slider, slider, track, style)
        for place, text in slider.marks:
            band.text(track.left() + place * track.width(), y + _SLIDER_MARKS * size, text, style.palette.muted, 0.5)
        band.height = track.bottom() + _SLIDER_MARKS * size * bool(slider.marks)
    return band


def _paint_slider(painter: QPainter, slider: Slider, track: QRectF, style: Style) -> None:
    size, y = style.text, track.center().y()
    colour = style.colour(slider.look) if slider.look else style.palette.accent
    knob = track.left() + min(max(slider.place, 0), 1) * track.width()
    painter.setPen(drawing.pen(style.palette.muted, style.width(1.5)))
    for place, _ in slider.marks:
        x = track.left() + place * track.width()
        painter.drawLine(QLineF(x, y, x, y + 0.5 * size))
    for end, ink in ((track.right(), style.palette.rule), (knob, colour)):
        groove = QRectF(track.left(), y - 0.18 * size, end - track.left(), 0.36 * size)
        drawing.draw_plate(painter, groove, drawing.colour(ink), 0.18 * size)
    painter.setPen(drawing.pen(colour, style.width(2.5)))
    painter.setBrush(drawing.colour(style.palette.paper))
    painter.drawEllipse(QPointF(knob, y), 0.5 * size, 0.5 * size)
