"""A scene at one of its steps as a slide: with the presenter's widgets in it, or painted whole."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter, QTransform

from gdengine.error import errors_are_quick
from gdengine.problem.analysis import Analysis
from gdgui.base.errors import UserError
from gdgui.base.i18n import tr_scene
from gdgui.base.notation import one_line
from gdgui.explain import wording
from gdgui.explain.charts import CHARTS, Slider, chart_of, columns_of, sliders_of
from gdgui.explain.charts.chart import Chart
from gdgui.explain.slide_steps import at_step, lines_at, steps_of
from gdgui.model.scene import PLAIN, Aside, Markup, Scene
from gdgui.render import drawing
from gdgui.render.charts.rendering import render_chart
from gdgui.render.figure.rendering import render_figure
from gdgui.render.formula.outlines import typeset_terms
from gdgui.render.slides.band import formula_band, numbers_band, track_of
from gdgui.render.slides.body import paint_text
from gdgui.render.slides.conditions import conditions_line
from gdgui.render.slides.derivation import paint_newest_steps
from gdgui.render.slides.ink import changing_parts, inked_screen, paint_strokes, part_boxes, placing, strokes_on_show
from gdgui.render.slides.layout import Layout, caption_block, steady_layout
from gdgui.render.style import Palette, Style
from gdgui.render.text import check_math, text_block
from gdgui.render.typesetting import Setting

_TITLE, _TITLE_INSET = 1.3, 0.2  # its size, and the room above and below it, in text sizes
_CORNER_SHARE = 0.5  # of the width
_TEXT_PICTURE = 24  # the height, in text sizes, of text that stands in for a figure
_CHART_TEXT = {"pairs": 0.7, **dict.fromkeys(("roc", "learning", "shrink", "direction"), 0.84)}  # of the slide's


def style_for(screen: QRectF, palette: Palette) -> Style:
    """A style that is readable from the back row on a 1024 × 768 projector, and in proportion on larger screens."""
    scale = max(min(screen.width() / 1024, screen.height() / 768), 1)
    return Style(palette, text=round(24 * scale), thinnest=round(3 * scale))


def chart_style(style: Style, name: Aside | None) -> Style:
    """A graph has many labels, so they are a little smaller than the slide's words."""
    return replace(style, text=round(_CHART_TEXT.get(name or "", 1) * style.text))


def title_of(scene: Scene) -> str:
    """A figure without a title is headed by its case and shape."""
    return one_line(tr_scene(scene.title)) or ("" if scene.text else " · ".join(wording.verdict(scene.analysis)))


def _checks(scene: Scene) -> list[Callable[[], object]]:
    """A check for each formula and each text with mathematics, at any step. They fill the typesetter's caches."""
    formulas = (scene.formula, *(step.formula for step in scene.steps)) if scene.aside != "derivation" else ()
    texts = (scene.title, scene.text, scene.caption, *(step.caption for step in scene.steps)) if scene.math else ()
    return [
        *(partial(typeset_terms, latex, 1) for latex in formulas if latex),
        *(partial(check_math, tr_scene(text)) for text in texts if "$" in text),
    ]


def check_formulas(scene: Scene) -> None:
    """Raise UserError if the scene's slide has a formula that cannot be set."""
    for check in _checks(scene):
        check()


def preparing(scene: Scene) -> Iterator[object]:
    """Typeset the slide's formulas one at a time. After that it is quick to lay out."""
    for check in _checks(scene):
        with suppress(UserError):
            check()
        yield check


def _paint_centred(painter: QPainter, box: QRectF, block: Setting) -> None:
    block.paint_at(painter, box.left(), box.center().y() - block.height / 2)


def paint_top(
    painter: QPainter, box: QRectF, title: str, corner: str, ink: str, style: Style, markup: Markup = PLAIN
) -> None:
    """Paint the title, and a few words in `ink` in the right corner. Those are never mathematics."""
    width, height = _CORNER_SHARE * box.width(), box.height() - 2 * _TITLE_INSET * style.text
    block = text_block(corner, style.text, width, height, style, ink, align=1)
    _paint_centred(painter, box.adjusted(box.width() - width, 0, 0, 0), block)
    room, size = box.adjusted(0, 0, block.spare - width - style.text, 0), int(_TITLE * style.text)
    _paint_centred(painter, room, text_block(title, size, room.width(), height, style, bold=True, markup=markup))


def paint_caption(painter: QPainter, box: QRectF, caption: str, style: Style, markup: Markup = PLAIN) -> None:
    _paint_centred(painter, box, caption_block(caption, markup, box.width(), box.height(), style))


def _placing(box: QRectF, band: Setting, column: bool) -> QTransform:
    scale = min(box.height() / band.height, 1) if band.height else 1
    left = box.left() if column else box.center().x() - scale * box.width() / 2
    top = box.top() if column else box.center().y() - scale * band.height / 2
    return QTransform(scale, 0, 0, scale, left, top)


def paint_band(painter: QPainter, box: QRectF, band: Setting, column: bool = False) -> None:
    """Paint a band in the middle of `box`, or at the top of a `column`, and smaller if it is too high."""
    if not box.isEmpty():
        painter.save()
        painter.setTransform(_placing(box, band, column), combine=True)
        band.paint(painter)
        painter.restore()


def paint_picture(painter: QPainter, box: QRectF, scene: Scene, style: Style) -> None:
    """The scene's figure, or its text if it has none: for thumbnails, and for exports without title and caption."""
    if not scene.text:
        render_figure(painter, box, scene, style)
        return
    drawing.fill_paper(painter, box, style)
    # Fonts come in whole sizes, so small text is set large and scaled down.
    scale = min(box.height() / _TEXT_PICTURE / Style().text, 1)
    look = replace(style, text=max(box.height() / scale / _TEXT_PICTURE, Style().text))
    margin = 1.5 * look.text
    painter.save()
    painter.translate(box.topLeft())
    painter.scale(scale, scale)
    inner = QRectF(0, 0, box.width() / scale, box.height() / scale).adjusted(margin, margin, -margin, -margin)
    paint_text(painter, inner, scene, look)
    painter.restore()


@dataclass(frozen=True)
class Slide:
    """All of a slide but its figure, chart and derivation."""

    layout: Layout
    written: Scene  # as in the deck
    shown: Scene  # at this step, with the lecturer's edits
    position: int
    style: Style
    current: int = 0  # the class whose prior can be set
    waiting: bool = False  # slow numbers are on their way

    def paint_top(self, painter: QPainter, corner: str = "", ink: str = "") -> None:
        shown, style = self.shown, self.style
        markup = shown.markup if shown.title else PLAIN
        title = "" if shown.title_slide else title_of(shown)
        paint_top(painter, self.layout.title, title, corner, ink or style.palette.muted, style, markup)

    def paint_words(self, painter: QPainter) -> None:
        """What was written beforehand: the caption, the formula, and the body of a slide of text."""
        layout, shown, style = self.layout, self.shown, self.style
        paint_caption(painter, layout.caption, tr_scene(shown.caption), style, shown.markup)
        if shown.text:
            paint_text(painter, layout.text, shown, style)
        if not layout.formula.isEmpty() and (shown.aside == "formula" or not layout.turns):
            band = formula_band(shown.formula, layout.formula.width(), style, layout.column)
            paint_band(painter, layout.formula, band, layout.column)

    def paint_numbers(self, painter: QPainter) -> None:
        """What follows the model: numbers, sliders, and the conditions that the picture does not show."""
        layout, style, box = self.layout, self.style, self.layout.conditions
        paint_band(painter, layout.numbers, self._numbers(), layout.column)
        if not box.isEmpty():
            line = conditions_line(self.written, self.position, self.shown, layout.turns)
            align = 0.0 if layout.column else 0.5
            block = text_block(line, style.text, box.width(), box.height(), style, align=align, bold=True)
            paint_band(painter, box, block, layout.column)

    @property
    def sliders(self) -> list[Slider]:
        return sliders_of(self._with_numbers, self.current)

    def track(self, row: int) -> QRectF:
        """The track of the knob of one of `sliders`, on the slide."""
        box, column = self.layout.numbers, self.layout.column
        return _placing(box, self._numbers(), column).mapRect(track_of(row, box.width(), self.style.text, column))

    def _numbers(self) -> Setting:
        width, column = self.layout.numbers.width(), self.layout.column
        return numbers_band(self._with_numbers, width, self.style, column, self.current, self.waiting)

    @property
    def _with_numbers(self) -> Scene:
        shown, written = self.shown, self.written
        if self.layout.numbers.isEmpty():
            return replace(shown, aside="formula")
        return shown if self.layout.turns else with_numbers(written, shown, self.position)


def with_numbers(written: Scene, shown: Scene, position: int) -> Scene:
    """With a place of their own, sliders are always in sight, and numbers stay once their step has come."""
    if shown.aside != "formula":
        return shown
    formulas = (written.formula, *(step.formula for step in steps_of(written)[:position]))
    return replace(shown, aside=written.aside) if sliders_of(written) or not all(formulas) else shown


def paint_slide(
    painter: QPainter,
    box: QRectF,
    scene: Scene,
    position: int,
    style: Style,
    corner: str = "",
    chart: Chart | None = None,
    waiting: bool = False,
    shown: Scene | None = None,
) -> None:
    """The whole slide as it is presented after `position` steps, without a widget.

    Slow numbers are computed here unless `chart` is given; while `waiting` they are left out instead.
    `shown` is a frame of the sweep that leads to this step.
    """
    shown = shown or at_step(scene, position)
    with drawing.restoring(painter):
        drawing.fill_paper(painter, box, style)
        if screen := inked_screen(shown):
            painter.setTransform(placing(screen, box), combine=True)
            sizes = style_for(screen, style.palette)
            box, style = screen, replace(style, text=sizes.text, thinnest=sizes.thinnest)
        layout = steady_layout(box, scene, style)
        if not layout.figure.isEmpty():
            render_figure(painter, layout.figure, shown, style)
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        if not layout.derivation.isEmpty():
            paint_newest_steps(painter, layout.derivation, shown, lines_at(scene, position), style)
        if not layout.chart.isEmpty() and (chart or not waiting or _has_quick_chart(shown)):
            render_chart(painter, layout.chart, chart or chart_of(shown, shown.aside), chart_style(style, shown.aside))
        slide = Slide(layout, scene, shown, position, style, waiting=waiting)
        slide.paint_top(painter, corner)
        slide.paint_words(painter)
        slide.paint_numbers(painter)
        parts = changing_parts(scene, position, shown)
        paint_strokes(painter, strokes_on_show(shown, parts), part_boxes(layout, parts), style)


class SlowNumbers(NamedTuple):
    analysis: Analysis  # it keeps the errors that the band will read
    chart: Chart | None


def has_slow_numbers(scene: Scene, shown: Scene) -> bool:
    """Whether the slide of `scene`, at the step where it is `shown`, needs numbers that take longer than a frame."""
    if shown.aside in CHARTS:
        return not _has_quick_chart(shown)
    return scene.aside == "error" and not errors_are_quick(shown.analysis)


def slow_numbers(scene: Scene, shown: Scene) -> SlowNumbers:
    """Compute the slide's slow numbers. Any thread may call this."""
    analysis = shown.analysis
    columns_of(replace(shown, aside=scene.aside))
    return SlowNumbers(analysis, chart_of(shown, shown.aside) if shown.aside in CHARTS else None)


def _has_quick_chart(scene: Scene) -> bool:
    kind = CHARTS[scene.aside]
    return bool(kind.why_not(scene)) or kind.is_quick(scene)
