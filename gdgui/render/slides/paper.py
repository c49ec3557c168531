"""A scene as one page. Paper has no steps, so it shows the last one, with the formulas of all."""

import re
from contextlib import suppress

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from gdgui.base.errors import UserError
from gdgui.base.i18n import tr, tr_scene
from gdgui.explain.asides import CHARTS, sliders_of
from gdgui.explain.asides.chart import Chart
from gdgui.explain.derivation import derive
from gdgui.explain.derivation.steps import in_brief
from gdgui.explain.slide_steps import concluded, conditions_of, has_plain_conditions, steps_change_conditions
from gdgui.model.scene import Scene
from gdgui.render import drawing
from gdgui.render.charts.rendering import render_chart
from gdgui.render.derivation_page import set_step
from gdgui.render.figure.rendering import render_figure
from gdgui.render.slides import slide
from gdgui.render.slides.band import band_of, fit_one_line, formula_band, formula_parts, parts_band
from gdgui.render.style import Style
from gdgui.render.text import text_block
from gdgui.render.typesetting import Setting, height_of, paint_stacked

_DERIVATION_SHARE = 0.76  # of the width
_CONDITIONS_HEIGHT = 5  # text sizes, at most
_APART = 0.3  # text sizes after each band
_COLUMN, _GUTTER = 21, 1.5  # of the derivation, in text sizes


def formulas_of(scene: Scene) -> list[str]:
    """In order. One that a later step repeats, even with terms struck out, gives way to that."""
    if scene.aside == "derivation":  # which holds its own
        return []
    written = filter(None, (scene.formula, *(step.formula for step in scene.steps)))
    return list({re.sub(r"\\cancel|[{}\s]", "", latex): latex for latex in written}.values())


def conditions_line(scene: Scene) -> str:
    """The priors and losses that the page draws, unless they are the usual ones and nothing draws the eye to them."""
    last = concluded(scene)
    if steps_change_conditions(scene):
        return tr("After the last step: {conditions}", conditions=conditions_of(last))
    has_slider = last.aside != "shrink" and sliders_of(last)
    return conditions_of(last) if has_slider or not has_plain_conditions(last) else ""


def _formula_bands(scene: Scene, width: float, style: Style) -> list[Setting]:
    """The formulas share a line if all of them fit on it."""
    formulas = formulas_of(scene)
    with suppress(UserError):  # a formula's own band gives the cause
        parts = [part for latex in formulas for part in formula_parts(latex, style)]
        if fit_one_line(parts, width, style):
            return [parts_band(parts, width, style)]
    return [formula_band(latex, width, style) for latex in formulas]


def _band(scene: Scene, conditions: str, width: float, style: Style) -> Setting:
    """The formulas, the numbers and the conditions, one below another. Paper has no sliders."""
    last, bands = concluded(scene), _formula_bands(scene, width, style)
    has_columns = last.aside != "formula" and last.aside not in CHARTS and not sliders_of(last)
    if last.aside in ("model", "weights", "error") or (last.probe and has_columns):
        bands.append(band_of(last, width, style))
    bands.append(text_block(conditions, style.text, width, _CONDITIONS_HEIGHT * style.text, style, align=0.5))
    stacked = Setting(style)
    for band in bands:
        stacked.add(band.paint_at, 0, stacked.height)
        stacked.height += band.height + _APART * style.text * bool(band.height)
    return stacked


def paint_page(
    painter: QPainter,
    box: QRectF,
    scene: Scene,
    style: Style,
    corner: str = "",
    conditions: str = "",
    chart: Chart | None = None,
) -> None:
    """`chart` is that of the scene's last step, if its aside is one."""
    shown, band = concluded(scene), _band(scene, conditions, slide.inner_width(box, style), style)
    caption = tr_scene(shown.caption)
    layout = slide.with_chart(slide.layout_of(box, [caption], band.height, style), shown, style)
    painter.save()
    if not style.transparent:
        painter.fillRect(box, drawing.colour(style.palette.paper))
    figure = layout.figure
    if shown.aside == "derivation":
        figure = figure.adjusted(0, 0, -_DERIVATION_SHARE * box.width(), 0)
    render_figure(painter, figure, shown, style)
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    if shown.aside == "derivation":
        _paint_derivation(painter, layout.figure.adjusted(figure.width(), 0, -style.text, 0), shown, style)
    if chart:
        render_chart(painter, layout.chart, chart, slide.chart_style(style, shown.aside))
    slide.paint_top(painter, layout.title, slide.title_of(shown), corner, style.palette.muted, style)
    slide.paint_caption(painter, layout.caption, caption, style)
    slide.paint_band(painter, layout.band, band)
    painter.restore()


def _paint_derivation(painter: QPainter, box: QRectF, scene: Scene, style: Style) -> None:
    """Every step in brief, in columns, as large as the box allows."""
    width, pitch = _COLUMN * style.text, (_COLUMN + _GUTTER) * style.text
    steps = [set_step(in_brief(step), number, width, style) for number, step in enumerate(derive(scene), 1)]
    scale = 1.0
    while True:
        columns = _columns(steps, box.height() / scale)
        tallest = max(map(height_of, columns))
        if scale * tallest <= box.height() and scale * ((len(columns) - 1) * pitch + width) <= box.width():
            break
        scale *= 0.98
    painter.save()
    painter.translate(box.topLeft())
    painter.scale(scale, scale)
    for place, column in enumerate(columns):
        paint_stacked(painter, column, place * pitch, 0)
    painter.restore()


def _columns(steps: list[tuple[Setting, ...]], height: float) -> list[list[Setting]]:
    """No step is split."""
    columns: list[list[Setting]] = [[]]
    for step in steps:
        if columns[-1] and height_of((*columns[-1], *step)) > height:
            columns.append([])
        columns[-1] += step
    return columns
