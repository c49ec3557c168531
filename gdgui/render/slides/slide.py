"""A scene as a slide: title, figure, chart, band and caption. The presenter and a deck's pages share this layout."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from gdgui.base.i18n import tr_scene
from gdgui.base.notation import one_line
from gdgui.explain import wording
from gdgui.explain.asides import CHARTS
from gdgui.explain.slide_steps import steps_of
from gdgui.model.scene import Aside, Scene
from gdgui.render.slides.band import band_of, formula_band
from gdgui.render.style import Palette, Style
from gdgui.render.text import text_block
from gdgui.render.typesetting import Setting

_MARGIN, _TITLE_ROW, _TITLE = 1.0, 2.2, 1.3  # in text sizes
_TITLE_INSET = 0.2  # above and below a title of several lines, in text sizes
_CAPTION_SHARE, _BAND_SHARE, _LEAST_FIGURE_SHARE = 0.25, 0.45, 0.25  # of the height
_CORNER_SHARE, _CHART_SHARE = 0.5, 0.46  # of the width
_TABLE_ROW, _TABLE_MARGIN = 1.65, 0.6  # in text sizes
_CHART_TEXT = {"pairs": 0.7, **dict.fromkeys(("roc", "learning", "shrink", "direction"), 0.84)}  # of the slide's


@dataclass(frozen=True)
class Layout:
    title: QRectF
    figure: QRectF
    band: QRectF
    caption: QRectF
    chart: QRectF = field(default_factory=QRectF)  # empty without one


def style_for(screen: QRectF, palette: Palette) -> Style:
    """Readable from the back row of a room with a 1024 × 768 projector, and in proportion on larger screens."""
    scale = max(min(screen.width() / 1024, screen.height() / 768), 1)
    return Style(palette, text=round(24 * scale), thinnest=round(3 * scale))


def inner_width(box: QRectF, style: Style) -> float:
    return box.width() - 2 * _MARGIN * style.text


def layout_of(box: QRectF, captions: Sequence[str], band_height: float, style: Style) -> Layout:
    """The words and the band get the height that they need, up to a share; beyond that they shrink."""
    size, width, left = style.text, inner_width(box, style), box.left() + _MARGIN * style.text
    blocks = [text_block(text, size, width, _CAPTION_SHARE * box.height(), style, align=0.5) for text in captions]
    words = max((block.height for block in blocks), default=0)
    title = QRectF(left, box.top() + 0.2 * size, width, _TITLE_ROW * size)
    caption = QRectF(left, box.bottom() - 0.6 * size - words, width, words)
    top, bottom = title.bottom() - 0.3 * size, caption.top() - 0.4 * size * bool(words)
    band_height = min(band_height, _BAND_SHARE * box.height(), bottom - top - _LEAST_FIGURE_SHARE * box.height())
    band = QRectF(left, bottom - band_height, width, band_height)
    return Layout(title, QRectF(box.left(), top, box.width(), band.top() - 0.15 * size - top), band, caption)


def chart_style(style: Style, name: Aside | None) -> Style:
    """A graph has many labels, so they are a little smaller than the slide's words."""
    return replace(style, text=round(_CHART_TEXT.get(name or "", 1) * style.text))


def with_chart(layout: Layout, scene: Scene, style: Style) -> Layout:
    """The figure gives up room for the scene's chart: beside it, or under it for a wide table."""
    if scene.aside not in CHARTS:
        return layout
    figure, chart = QRectF(layout.figure), QRectF(layout.figure)
    if rows := CHARTS[scene.aside].rows:
        height = min((rows(scene) * _TABLE_ROW + _TABLE_MARGIN) * style.text, figure.height() / 2)
        figure.setBottom(round(figure.bottom() - height))
        chart.setTop(figure.bottom())
    else:
        figure.setRight(round(figure.right() - _CHART_SHARE * figure.width()))
        chart.setLeft(figure.right())
    return replace(layout, figure=figure, chart=chart)


def steady_layout(box: QRectF, scene: Scene, style: Style, deriving: bool = False) -> Layout:
    """With room for every step's words and band, so that the figure stands still. A derivation needs no band."""
    steps, width = steps_of(scene), inner_width(box, style)
    formulas = {scene.formula, *(step.formula for step in steps)}
    bands = [] if deriving else [formula_band(formula, width, style) for formula in formulas]
    if scene.aside in CHARTS:
        bands += [band_of(replace(scene, formula=formula), width, style) for formula in formulas]
    elif scene.aside != "formula":
        probed = replace(scene, probe=scene.probe or (0.0,) * scene.problem.dimension)
        bands.append(band_of(probed, width, style, waiting=True))
    captions = [tr_scene(each.caption) for each in steps] + [tr_scene(scene.caption)]
    layout = layout_of(box, captions, max((band.height for band in bands), default=0), style)
    return with_chart(layout, scene, style)


def title_of(scene: Scene) -> str:
    """A scene without a title is headed by its case and shape."""
    return one_line(tr_scene(scene.title)) or " · ".join(wording.verdict(scene.analysis))


def _paint_centred(painter: QPainter, box: QRectF, block: Setting) -> None:
    block.paint_at(painter, box.left(), box.center().y() - block.height / 2)


def paint_title(painter: QPainter, box: QRectF, title: str, style: Style) -> None:
    height = box.height() - 2 * _TITLE_INSET * style.text
    _paint_centred(painter, box, text_block(title, int(_TITLE * style.text), box.width(), height, style, bold=True))


def paint_top(painter: QPainter, box: QRectF, title: str, corner: str, ink: str, style: Style) -> None:
    """The title, and a few words in `ink` in the right corner."""
    width, height = _CORNER_SHARE * box.width(), box.height() - 2 * _TITLE_INSET * style.text
    block = text_block(corner, style.text, width, height, style, ink, align=1)
    _paint_centred(painter, box.adjusted(box.width() - width, 0, 0, 0), block)
    paint_title(painter, box.adjusted(0, 0, block.spare - width - style.text, 0), title, style)


def paint_caption(painter: QPainter, box: QRectF, caption: str, style: Style) -> None:
    _paint_centred(painter, box, text_block(caption, style.text, box.width(), box.height(), style, align=0.5))


def paint_band(painter: QPainter, box: QRectF, band: Setting) -> None:
    """In the middle of `box`, for whose width it was set, and smaller if it is too high."""
    scale = min(box.height() / band.height, 1) if band.height else 1
    painter.save()
    painter.translate(box.center())
    painter.scale(scale, scale)
    band.paint_at(painter, -box.width() / 2, -band.height / 2)
    painter.restore()
