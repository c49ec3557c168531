"""Scenes as pages, and pages as the bytes of a file."""

from collections.abc import Callable, Iterator, Sequence

from PySide6.QtCore import QRectF
from PySide6.QtGui import QImage, QPainter

from gdgui.base.i18n import tr
from gdgui.base.notation import one_line
from gdgui.explain import wording
from gdgui.export import devices
from gdgui.export.devices import Page
from gdgui.export.spec import Spec
from gdgui.model.scene import Deck, Scene
from gdgui.render import drawing
from gdgui.render.figure.rendering import render_figure
from gdgui.render.style import DARK, LIGHT, Palette, Style

# Told how many steps are done, and of how many. It may raise `Cancelled`.
Progress = Callable[[int, int], None]

_GREY = Palette("#ffffff", "#f6f6f6", "#dfdfdf", "#111111", "#555555", "#333333", "#eeeeee", "#111111")
_LINE = 1.5  # in text heights


def no_progress(done: int, total: int) -> None:
    """For work that nobody watches."""


def palette_of(spec: Spec) -> Palette:
    return _GREY if spec.grey else DARK if spec.dark else LIGHT


def _page(spec: Spec, paint: Callable[[QPainter, QRectF, Style], object]) -> Page:
    """Fonts come in whole sizes, so all is painted at the screen's text size, under a scaled painter."""
    style = Style(palette_of(spec), export=True, transparent=spec.transparent, grey=spec.grey)
    scale = spec.text / style.text

    def page(painter: QPainter, box: QRectF) -> None:
        painter.scale(scale, scale)
        paint(painter, QRectF(0, 0, box.width() / scale, box.height() / scale), style)

    return page


def verdict_lines(scene: Scene) -> list[str]:
    """The verdict, and the chosen pair's equation if its boundary has one. Compared cases have their own headings."""
    from gdgui.explain.model import boundary_equation, pair_title

    analysis, pair = scene.analysis, scene.member_pair
    if scene.compare or not analysis.members:
        return []
    parts = wording.verdict(analysis) + ([wording.error_summary(analysis)] if pair else [])
    lines = ["  ·  ".join(parts)]
    if pair and analysis.classifier.shifts is not None and scene.problem.dimension < 3:  # space shows its own
        equation = boundary_equation(analysis, *pair)
        lines.append(
            f"{pair_title(analysis, *pair)}:  {equation}" if equation and len(analysis.members) > 2 else equation
        )
    return lines


def _paint_lines(painter: QPainter, box: QRectF, lines: Sequence[str], style: Style) -> None:
    """The first is bold. A line too long for the box shrinks, since half an equation would be a wrong one."""
    size = style.text
    for k, line in enumerate(lines):
        shrink = min((box.width() - 1.8 * size) / max(drawing.text_width(line, size, k == 0), 1), 1)
        painter.save()
        painter.translate(0.9 * size, (k + 0.85) * _LINE * size)
        painter.scale(shrink, shrink)
        drawing.draw_text(painter, 0, 0, line, size, style.palette.ink, bold=k == 0)
        painter.restore()


def figure_page(scene: Scene, spec: Spec, heading: str = "") -> Page:
    lines = ([heading] if heading else []) + (verdict_lines(scene) if spec.verdict else [])

    def paint(painter: QPainter, box: QRectF, style: Style) -> None:
        top = round((len(lines) + 0.1) * _LINE * style.text) if lines else 0
        if lines and not style.transparent:
            painter.fillRect(box, drawing.colour(style.palette.paper))
        render_figure(painter, box.adjusted(0, top, 0, 0), scene, style)
        _paint_lines(painter, box, lines, style)

    return _page(spec, paint)


def slide_page(scene: Scene, spec: Spec, questions: bool = False, corner: str = "") -> Page:
    from gdgui.explain.questions import question_of
    from gdgui.render.slides.paper import paint_page

    shown = question_of(scene) if questions else scene
    return _page(spec, lambda painter, box, style: paint_page(painter, box, shown, style, corner))


def slide_pages(deck: Deck, spec: Spec, questions: bool = False) -> list[Page]:
    """Numbered. A question is asked once, and names the scene that answers it."""
    from gdgui.explain.questions import distinct_questions

    places, pages = distinct_questions(deck) if questions else range(len(deck)), []
    for number, index in enumerate(places, 1):
        source = tr("Scene {number}", number=index + 1) + "  ·  " if questions else ""
        pages.append(slide_page(deck[index], spec, questions, f"{source}{number}/{len(places)}"))
    return pages


def page_image(page: Page, spec: Spec) -> QImage:
    spec.check(pixels=True)
    return devices.image_of(spec.points, page, spec.dpi)


def page_bytes(page: Page, spec: Spec, suffix: str, title: str = "") -> bytes:
    """`suffix` is ".png", ".svg" or ".pdf"."""
    if suffix == ".png":
        return devices.png_bytes(page_image(page, spec))
    spec.check()
    if suffix == ".svg":
        return devices.svg_bytes(spec.points, page, one_line(title))
    return devices.pdf_bytes(spec.points, [page], one_line(title))


def pages_pdf(pages: Sequence[Page], spec: Spec, title: str = "", progress: Progress = no_progress) -> bytes:
    def counted() -> Iterator[Page]:
        for done, page in enumerate(pages):
            progress(done, len(pages))
            yield page

    spec.check()
    return devices.pdf_bytes(spec.points, counted(), title)
