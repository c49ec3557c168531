"""A scene as a slide: title, figure, band and caption. The presenter and a deck's pages share this layout."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPainter

from gdgui import drawing, wording
from gdgui.canvas.figure import paint_figure
from gdgui.i18n import tr, tr_scene
from gdgui.lecture.band import band_of, formula_band, paint_at
from gdgui.lecture.steps import at_step, steps_of
from gdgui.notation import indexed, one_line, probability
from gdgui.scene import Scene
from gdgui.style import Palette, Style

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


def concluded(scene: Scene) -> Scene:
    return replace(at_step(scene, len(steps_of(scene))), aside=scene.aside)


def question_of(scene: Scene) -> Scene:
    """What is known, without what follows from it."""
    analysis = scene.analysis
    title, caption = tr("What are μ and Σ?"), tr("Estimate them from the picture.")
    known = {"points", "contours"} if analysis.is_given else {"points"}
    if len(analysis.members) > 1:
        title = tr("Which class wins where?")
        priors = ", ".join(f"P({indexed('ω', each.index)}) = {probability(each.prior)}" for each in analysis.members)
        caption = tr("Sketch the regions under case {case}, with {priors}.", case=analysis.case, priors=priors)
        known |= {"means"} if analysis.is_given else set()
    typed = analysis.is_given and len(analysis.members) == 2
    return replace(
        scene,
        layers=frozenset(known | {"grid"} | scene.layers & {"legend"}),
        shading=None,
        curves="joint",
        compare=False,
        title=title,
        caption=caption,
        formula="",
        aside="losses" if scene.problem.losses else "model" if typed else "formula",
    )


def paint_slide(painter: QPainter, box: QRectF, scene: Scene, style: Style, hide_answers: bool = False) -> None:
    """A page of a deck. Paper has no steps, so it shows the last one, with both the formula and the numbers."""
    ended = concluded(scene)
    shown = question_of(replace(ended, viewpoint=scene.viewpoint)) if hide_answers else ended
    width, caption = inner_width(box, style), tr_scene(shown.caption)
    bands = [formula_band(shown.formula, width, style)]
    if shown.aside != "formula" and (shown.probe or shown.aside in ("priors", "losses", "model", "error")):
        bands.append(band_of(shown, width, style))
    layout = layout_of(box, [caption], sum(band.height for band in bands), style)
    painter.save()
    if not style.transparent:
        painter.fillRect(box, drawing.colour(style.palette.paper))
    paint_figure(painter, layout.figure, shown, style)
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    paint_title(painter, layout.title, title_of(shown), style)
    top = layout.band.top()
    for band in bands:
        paint_at(painter, band, layout.band.left(), top)
        top += band.height
    paint_caption(painter, layout.caption, caption, style)
    painter.restore()
