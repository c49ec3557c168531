"""A scene as one page. Paper has no steps, so it shows the last one, with the formulas and captions of all."""

import re
from functools import cache

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from gdgui.base.errors import UserError
from gdgui.base.i18n import tr, tr_scene
from gdgui.base.notation import NBSP
from gdgui.explain.charts import sliders_of
from gdgui.explain.charts.chart import Chart
from gdgui.explain.slide_steps import concluded, conditions_of, has_plain_conditions, steps_change_conditions, steps_of
from gdgui.model.scene import Scene
from gdgui.render import drawing
from gdgui.render.charts.rendering import render_chart
from gdgui.render.figure.rendering import render_figure
from gdgui.render.formula.lines import LARGER, set_formulas
from gdgui.render.slides import slide
from gdgui.render.slides.band import formula_band, numbers_band
from gdgui.render.slides.body import paint_text
from gdgui.render.slides.derivation import paint_all_steps
from gdgui.render.slides.ink import inked_screen
from gdgui.render.slides.layout import CAPTION_SHARE, Heights, caption_block, inner_width, layout_of
from gdgui.render.style import Style
from gdgui.render.text import text_block
from gdgui.render.typesetting import Setting

_BESIDE_DERIVATION = (0.24, 0.24)  # the figure's share of the width
_CONDITIONS_HEIGHT, _APART, _EARLIER_CAPTIONS = 5, 0.25, 0.9  # in text sizes
_CAPTION_SEPARATOR = f"{NBSP}▸ "


def formulas_of(scene: Scene) -> list[str]:
    """The scene's formulas in order. One that a later step repeats, even with terms struck out, is dropped."""
    if scene.aside == "derivation":  # a derivation has formulas of its own
        return []
    written = filter(None, (scene.formula, *(step.formula for step in scene.steps)))
    return list({re.sub(r"\\cancel|[{}\s]", "", latex): latex for latex in written}.values())


def conditions_line(scene: Scene) -> str:
    """The priors and losses that the page draws, unless they are the usual ones and nothing draws the eye to them."""
    if scene.text:
        return ""
    last = concluded(scene)
    if steps_change_conditions(scene):
        return tr("After the last step: {conditions}", conditions=conditions_of(last))
    has_slider = last.aside in ("priors", "losses") and sliders_of(last)
    return conditions_of(last) if has_slider or not has_plain_conditions(last) else ""


def captions_of(scene: Scene) -> list[str]:
    """The scene's captions in order, without repeats. All are printed, as the last often relies on the others."""
    written = [tr_scene(text).strip() for text in (scene.caption, *(step.caption for step in scene.steps))]
    return list(dict.fromkeys(filter(None, reversed(written))))[::-1]


def _captions(scene: Scene, width: float, height: float, style: Style) -> Setting:
    """The earlier steps' captions as one grey paragraph, above the last, which describes the picture."""
    *earlier, last = captions_of(scene) or [""]
    final = caption_block(last, scene.markup, width, height / 2 if earlier else height, style)
    words = Setting(style)
    if earlier:
        story = _CAPTION_SEPARATOR.join(earlier)
        size, room = round(_EARLIER_CAPTIONS * style.text), height - final.height - _APART * style.text
        words.append(text_block(story, size, width, room, style, style.palette.muted, 0.5, markup=scene.markup))
        words.height += _APART * style.text
    words.append(final)
    return words


def _formulas(scene: Scene, width: float, style: Style, column: bool) -> Setting:
    try:
        return set_formulas(formulas_of(scene), LARGER * style.text, width, style, column)
    except UserError:  # a formula's own band gives the cause
        bands = Setting(style)
        for latex in formulas_of(scene):
            bands.append(formula_band(latex, width, style, column))
        return bands


def _numbers(last: Scene, width: float, style: Style, column: bool) -> Setting:
    """The numbers beside the figure. Paper has no sliders, and no prompt to place a probe."""
    has_numbers = last.aside in ("model", "weights", "error") or (last.probe and not sliders_of(last))
    return numbers_band(last, width, style, column) if has_numbers and not last.text else Setting(style)


def _paint_as_presented(
    painter: QPainter, box: QRectF, scene: Scene, style: Style, corner: str, conditions: str, chart: Chart | None
) -> None:
    """Paint the slide as presented, since its ink fits only that layout, with the conditions below it."""
    stated = text_block(conditions, style.text, box.width(), _CONDITIONS_HEIGHT * style.text, style, align=0.5)
    drawing.fill_paper(painter, box, style)
    above = box.adjusted(0, 0, 0, -stated.height - style.text / 2 if conditions else 0)
    slide.paint_slide(painter, above, scene, len(steps_of(scene)), style, corner, chart)
    stated.paint_at(painter, box.left(), above.bottom())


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
    last = concluded(scene)
    if inked_screen(last) and scene.aside != "derivation":
        _paint_as_presented(painter, box, scene, style, corner, conditions, chart)
        return

    @cache
    def bands(width: float, column: bool) -> tuple[Setting, Setting, Setting]:
        room, align = _CONDITIONS_HEIGHT * style.text, 0.0 if column else 0.5
        stated = text_block(conditions, style.text, width, room, style, align=align)
        return _formulas(scene, width, style, column), _numbers(last, width, style, column), stated

    def measure(width: float, column: bool) -> Heights:
        formulas, numbers, stated = bands(width, column)
        return Heights(formulas.height, numbers.height, stated.height, spare=formulas.spare)

    captions = _captions(scene, inner_width(box, style), CAPTION_SHARE * box.height(), style)
    shares = _BESIDE_DERIVATION if last.aside == "derivation" else None
    layout = layout_of(box, last, style, captions.height, measure, shares)
    with drawing.restoring(painter):
        drawing.fill_paper(painter, box, style)
        if not last.text:
            render_figure(painter, layout.figure, last, style)
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        if last.text:
            paint_text(painter, layout.text, last, style)
        elif shares:
            paint_all_steps(painter, layout.derivation, last, style)
        elif chart:
            render_chart(painter, layout.chart, chart, slide.chart_style(style, last.aside))
        slide.Slide(layout, scene, last, len(scene.steps), style).paint_top(painter, corner)
        captions.paint_at(painter, layout.caption.left(), layout.caption.top())
        for number, place in enumerate((layout.formula, layout.numbers, layout.conditions)):
            if not place.isEmpty():
                slide.paint_band(painter, place, bands(place.width(), layout.column)[number], layout.column)
