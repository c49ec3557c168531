"""A scene as one page. Paper has no steps, so it shows the last one, with the formulas of all."""

import re
from dataclasses import replace

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from gdgui.base.i18n import tr_scene
from gdgui.explain.asides import sliders_of
from gdgui.explain.derivation import derive
from gdgui.explain.derivation.steps import in_brief
from gdgui.explain.slide_steps import concluded
from gdgui.model.scene import Scene
from gdgui.render import drawing
from gdgui.render.derivation_page import set_step
from gdgui.render.figure.rendering import render_figure
from gdgui.render.slides import slide
from gdgui.render.slides.band import band_of, formula_band
from gdgui.render.style import Style
from gdgui.render.typesetting import Setting, height_of, paint_stacked

_BAND_SHARE, _DERIVATION_SHARE = 0.45, 0.76  # of the height at most, and of the width
_APART = 0.3  # text sizes after each band
_COLUMN, _GUTTER = 21, 1.5  # of the derivation, in text sizes


def formulas_of(scene: Scene) -> list[str]:
    """In order. One that a later step repeats, even with terms struck out, gives way to that."""
    written = filter(None, (scene.formula, *(step.formula for step in scene.steps)))
    return list({re.sub(r"\\cancel|[{}\s]", "", latex): latex for latex in written}.values())


def _bands(shown: Scene, width: float, style: Style) -> list[Setting]:
    """The formulas share a line if all of them fit on it. A derivation holds its own."""
    formulas = [] if shown.aside == "derivation" else formulas_of(shown)
    bands = [formula_band(latex, width, style) for latex in formulas]
    joined = r"\qquad ".join(formulas)
    if (together := formula_band(joined, width, style)).height == formula_band(joined, 1e5, style).height:
        bands = [together]
    if sliders := sliders_of(shown):
        values = "    ".join(slider.text for slider in sliders)
        line = Setting(style, 1.6 * style.text)
        line.text(width / 2, line.height / 2, values, style.palette.ink, 0.5)
        bands.append(line)
    elif shown.aside != "formula" and (shown.probe or shown.aside in ("model", "weights", "error")):
        bands.append(band_of(shown, width, style))
    return bands


def paint_page(painter: QPainter, box: QRectF, scene: Scene, style: Style, corner: str = "") -> None:
    shown, width = replace(concluded(scene), formula=scene.formula), slide.inner_width(box, style)
    caption, bands = tr_scene(shown.caption), _bands(shown, width, style)
    height = sum(band.height + _APART * style.text for band in bands if band.height)
    scale = min(_BAND_SHARE * box.height() / max(height, 1), 1)
    layout = slide.layout_of(box, [caption], scale * height, style)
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
    slide.paint_top(painter, layout.title, slide.title_of(shown), corner, style.palette.muted, style)
    slide.paint_caption(painter, layout.caption, caption, style)
    painter.translate(layout.band.center().x(), layout.band.top())
    painter.scale(scale, scale)
    for band in bands:
        band.paint_at(painter, -width / 2, 0)
        painter.translate(0, band.height + _APART * style.text * bool(band.height))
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
