"""The band between a slide's figure and its caption: a formula, columns of numbers, or sliders."""

from dataclasses import replace
from functools import lru_cache

from PySide6.QtCore import QLineF, QPointF, QRectF
from PySide6.QtGui import QPainter

from gdgui.base.errors import UserError
from gdgui.explain.asides import CHARTS, Columns, Slider, columns_of, sliders_of
from gdgui.explain.blocks import Block, Matrices
from gdgui.model.scene import Scene
from gdgui.render import drawing, formula
from gdgui.render.style import Style
from gdgui.render.text import text_block
from gdgui.render.typesetting import Setting, height_of, paint_stacked, typeset

# All in text sizes.
_FORMULA = 1.2  # the formulas' font has smaller letters than the text's
_GAP = 1.6
_SOURCE_HEIGHT = 4
_SLIDER_ROW, _SLIDER_MARKS, _SLIDER_TEXT = 1.7, 1.2, 10.4
_WIDEST_SLIDER, _WIDEST_COLUMN = 48, 22
_COLUMN_WIDTHS = {"terms": 30, "distances": 30, "model": 19, "weights": 12.5, "error": 25}


def band_of(scene: Scene, width: float, style: Style, current: int = 0, waiting: bool = False) -> Setting:
    if sliders := sliders_of(scene, current):
        band = _slider_band(sliders, width, style)
        if scene.aside in CHARTS and scene.formula:  # a chart stays for all steps, and so does its slider
            below = formula_band(scene.formula, width, style)
            band.add(below.paint_at, 0, band.height)
            band.height += below.height
        return band
    if scene.aside == "formula" or scene.aside in CHARTS:  # a chart has a place of its own
        return formula_band(scene.formula, width, style)
    return _column_band(columns_of(scene, waiting), _COLUMN_WIDTHS.get(scene.aside, _WIDEST_COLUMN), width, style)


@lru_cache(maxsize=64)
def formula_band(latex: str, width: float, style: Style) -> Setting:
    """A formula that cannot be set shows its source and the cause, so that its scene can still be presented."""
    try:
        return parts_band(formula_parts(latex, style), width, style)
    except UserError as error:
        height = _SOURCE_HEIGHT * style.text
        return text_block(f"{latex}\n{error}", style.text, width, height, style, style.palette.muted, align=0.5)


def formula_parts(latex: str, style: Style) -> list[formula.Formula]:
    return formula.typeset_parts(latex, _FORMULA * style.text)


def fit_one_line(parts: list[formula.Formula], width: float, style: Style) -> bool:
    return sum(part.width for part in parts) + _GAP * style.text * (len(parts) - 1) <= width


def parts_band(parts: list[formula.Formula], width: float, style: Style) -> Setting:
    """Centred, on as many lines as they need. A part that is too wide shrinks."""
    band, size = Setting(style), style.text
    lines: list[list[formula.Formula]] = [[]]
    for part in parts:
        if not fit_one_line([*lines[-1], part], width, style):
            lines.append([])
        lines[-1].append(part.scaled(width / part.width) if part.width > width else part)
    for line in filter(None, lines):
        spare = width - sum(part.width for part in line)
        gap = min(spare / len(line), 2 * _GAP * size)
        x = (spare - gap * (len(line) - 1)) / 2
        baseline = band.height + 0.2 * size + max(part.ascent for part in line)
        for part in line:
            band.add(part.paint, x, baseline - part.ascent, style.palette.ink, not style.grey)
            x += part.width + gap
        band.height = baseline + max(part.height - part.ascent for part in line) + 0.2 * size
    return band


def _fitted(block: Block, width: float, style: Style) -> Setting:
    """Matrices whose numbers grow long during a drag get smaller type, since the band has no second line for them."""
    for size in range(round(style.text), round(style.text / 2), -1):
        look = replace(style, text=size)
        if not isinstance(block, Matrices) or typeset(block, width, look).height <= typeset(block, 1e4, look).height:
            break
    return typeset(block, width, look)


def _column_band(columns: Columns, widest: float, width: float, style: Style) -> Setting:
    band, gap = Setting(style), _GAP * style.text
    each = min((width + gap) / max(len(columns), 1) - gap, widest * style.text)
    settings = [[_fitted(block, each, style) for block in blocks] for blocks in columns]
    band.height = max(map(height_of, settings), default=0)
    x = (width - len(columns) * (each + gap) + gap) / 2
    for some in settings:
        band.add(
            paint_stacked,
            some,
            x + max((part.spare for part in some), default=0) / 2,
            (band.height - height_of(some)) / 2,
        )
        x += each + gap
    return band


def track_of(row: int, width: float, size: float) -> QRectF:
    """Where in the band a slider's knob runs, as high as its row."""
    inset = max(width - _WIDEST_SLIDER * size, 0) / 2
    left = inset + _SLIDER_TEXT * size
    return QRectF(left, row * _SLIDER_ROW * size, width - inset - left - size, _SLIDER_ROW * size)


def _slider_band(sliders: list[Slider], width: float, style: Style) -> Setting:
    band, size = Setting(style), style.text
    for row, slider in enumerate(sliders):
        track = track_of(row, width, size)
        y = track.center().y()
        ink = style.text_colour(slider.look) if slider.look else style.palette.ink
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
