"""A scene as a slide: title, figure, band and caption. The presenter and a deck's pages share this layout."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPainter

from gdgui.base.i18n import tr_scene
from gdgui.base.notation import one_line
from gdgui.explain import wording
from gdgui.explain.slide_steps import steps_of
from gdgui.model.scene import Scene
from gdgui.render import drawing
from gdgui.render.slides.band import band_of, formula_band
from gdgui.render.style import Palette, Style

_MARGIN, _TITLE_ROW, _TITLE = 1.0, 2.2, 1.3  # in text sizes
_CAPTION_LINES = 4
_CENTRED = Qt.AlignmentFlag.AlignHCenter | Qt.TextFlag.TextWordWrap


@dataclass(frozen=True)
class Layout:
    title: QRectF
    figure: QRectF
    band: QRectF
    caption: QRectF


def style_for(screen: QRectF, palette: Palette) -> Style:
    """Readable from the back row of a room with a 1024 × 768 projector, and in proportion on larger screens."""
    scale = max(min(screen.width() / 1024, screen.height() / 768), 1)
    return Style(palette, text=round(24 * scale), thinnest=round(3 * scale))


def inner_width(box: QRectF, style: Style) -> float:
    return box.width() - 2 * _MARGIN * style.text


def layout_of(box: QRectF, captions: Sequence[str], band_height: float, style: Style) -> Layout:
    size, width = style.text, inner_width(box, style)
    left, metrics = box.left() + _MARGIN * size, drawing.metrics(size)
    heights = [metrics.boundingRect(QRectF(0, 0, width, 1e4), _CENTRED, text).height() for text in captions if text]
    words = min(max(heights, default=0), _CAPTION_LINES * metrics.lineSpacing())
    title = QRectF(left, box.top() + 0.2 * size, width, _TITLE_ROW * size)
    caption = QRectF(left, box.bottom() - 0.6 * size - words, width, words)
    band = QRectF(left, caption.top() - 0.4 * size * bool(words) - band_height, width, band_height)
    top = title.bottom() - 0.3 * size
    return Layout(
        title, QRectF(box.left(), top, box.width(), max(band.top() - 0.15 * size - top, 8 * size)), band, caption
    )


def steady_layout(box: QRectF, scene: Scene, style: Style, deriving: bool = False) -> Layout:
    """With room for every step's words and band, so that the figure stands still. A derivation needs no band."""
    steps, width = steps_of(scene), inner_width(box, style)
    formulas = {scene.formula, *(step.formula for step in steps)}
    bands = [] if deriving else [formula_band(formula, width, style) for formula in formulas]
    if scene.aside != "formula":
        probed = replace(scene, probe=scene.probe or (0.0,) * scene.problem.dimension)
        bands.append(band_of(probed, width, style, waiting=True))
    captions = [tr_scene(each.caption) for each in steps] + [tr_scene(scene.caption)]
    return layout_of(box, captions, max((band.height for band in bands), default=0), style)


def title_of(scene: Scene) -> str:
    """A scene without a title is headed by its case and shape."""
    return one_line(tr_scene(scene.title)) or " · ".join(wording.verdict(scene.analysis))


def paint_title(painter: QPainter, box: QRectF, title: str, style: Style) -> None:
    fitting = _TITLE * box.width() / (drawing.text_width(title, _TITLE * style.text, True) + style.text)
    size = max(int(min(fitting, _TITLE) * style.text), style.text)
    text = drawing.elided(title, size, box.width(), bold=True)
    drawing.draw_text(painter, box.left(), box.center().y(), text, size, style.palette.ink, bold=True)


def paint_top(painter: QPainter, box: QRectF, title: str, corner: str, ink: str, style: Style) -> None:
    """The title, and a few words in `ink` in the right corner."""
    drawing.draw_text(painter, box.right(), box.center().y(), corner, style.text, ink, 1)
    paint_title(painter, box.adjusted(0, 0, -drawing.text_width(corner, style.text) - style.text, 0), title, style)


def paint_caption(painter: QPainter, box: QRectF, caption: str, style: Style) -> None:
    """In lines of about equal length, so that no word is left alone on the last."""
    metrics, narrowed = drawing.metrics(style.text), box
    height = metrics.boundingRect(box, _CENTRED, caption).height()
    if (lines := round(height / metrics.lineSpacing())) > 1:
        spare = max(box.width() - drawing.text_width(caption, style.text) / lines - 5 * style.text, 0)
        narrowed = box.adjusted(spare / 2, 0, -spare / 2, 0)
    painter.setFont(drawing.font(style.text))
    painter.setPen(drawing.colour(style.palette.ink))
    fits = metrics.boundingRect(narrowed, _CENTRED, caption).height() <= height
    painter.drawText(narrowed if fits else box, _CENTRED | Qt.AlignmentFlag.AlignVCenter, caption)
