"""Scenes as pages, and pages as the bytes of a file.

Building a page computes its slow numbers and needs no fonts, so any thread may do it.
Only the window's thread may paint one.
"""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, replace
from functools import partial
from typing import TypeVar

from PySide6.QtCore import QRectF
from PySide6.QtGui import QImage, QPainter

from gdengine.core.types import CASES
from gdengine.problem.analysis import Analysis
from gdgui.base.errors import UserError
from gdgui.base.i18n import tr, tr_scene
from gdgui.base.notation import axes_key, one_line
from gdgui.explain import rivals, wording
from gdgui.explain.charts import chart_of, why_no_chart
from gdgui.explain.charts.chart import Chart
from gdgui.explain.error.notes import misfit_text
from gdgui.explain.model import boundary_equation, pair_title
from gdgui.explain.slide_steps import at_step, concluded, conditions_of, has_plain_conditions
from gdgui.export import devices
from gdgui.export.devices import Page
from gdgui.export.spec import Spec
from gdgui.model import edits
from gdgui.model.scene import Aside, Scene
from gdgui.render import drawing
from gdgui.render.charts.rendering import render_chart
from gdgui.render.figure.rendering import render_figure
from gdgui.render.slides import paper, slide
from gdgui.render.slides.prose import set_prose
from gdgui.render.style import DARK, LIGHT, Palette, Style
from gdgui.render.text import check_math, text_block

# It is called with the number of steps done and their total. It may raise `Cancelled`.
Progress = Callable[[int, int], None]
Item = TypeVar("Item")

_GREY = Palette("#ffffff", "#f6f6f6", "#dfdfdf", "#111111", "#555555", "#333333", "#eeeeee", "#111111")
_MARGIN, _LINE_GAP = 0.9, 0.3  # beside and above each line over a figure, in text sizes
_LINES_SHARE = 0.4  # of the height, at most
NOTES_SHARE, _NOTES_TEXT = 0.3, 0.75  # of a slide's height, and of its text size


def no_progress(done: int, total: int) -> None:
    """The `Progress` of work that has no progress bar."""


def counted(items: Sequence[Item], progress: Progress) -> Iterator[Item]:
    for done, item in enumerate(items):
        progress(done, len(items))
        yield item


def standing_at(progress: Progress, done: int, total: int) -> Progress:
    """A `Progress` for the work within one step. The bar stays, but events are handled and Cancel works."""
    return lambda *_: progress(done, total)


def palette_of(spec: Spec) -> Palette:
    return _GREY if spec.grey else DARK if spec.dark else LIGHT


def style_of(spec: Spec) -> Style:
    return Style(
        palette_of(spec),
        export=True,
        transparent=spec.transparent,
        grey=spec.grey,
        legend=spec.legend,
        remarks=spec.remarks,
        serif=spec.serif,
    )


@dataclass(frozen=True)
class _Page:
    spec: Spec
    paint: Callable[[QPainter, QRectF, Style], object]
    analyses: list[Analysis]  # While they are held, their numbers are not computed again.

    def __call__(self, painter: QPainter, box: QRectF) -> None:
        """Fonts come in whole sizes, so all is painted at the screen's text size, under a scaled painter."""
        style = style_of(self.spec)
        scale = self.spec.text / style.text
        painter.scale(scale, scale)
        self.paint(painter, QRectF(0, 0, box.width() / scale, box.height() / scale), style)


def figure_analyses(scene: Scene) -> list[Analysis]:
    """The analyses that the figure shows. The errors in the headings of compared cases are computed here."""
    compared = [edits.with_problem(scene, case=case).analysis for case in CASES if scene.compare]
    for analysis in compared:
        wording.error_summary(analysis)
    for rival in rivals.shown(scene):
        if not rivals.why_not(rival, scene.analysis):
            rival.learner.fitted(scene.analysis)
    return [scene.analysis, *compared]


def _verdict_lines(scene: Scene) -> list[str]:
    """The verdict, and the chosen pair's equation if its boundary has one. Compared cases have their own headings."""
    analysis, pair = scene.analysis, scene.member_pair
    if scene.compare or not analysis.members:
        return list(filter(None, [wording.repeats_summary(analysis)]))
    lines = [" · ".join(wording.verdict(analysis) + wording.error_parts(analysis)), *rivals.summaries(scene)]
    if pair and analysis.classifier.shifts is not None and scene.problem.dimension < 3:  # A 3D figure has its own.
        equation = boundary_equation(analysis, *pair)
        lines.append(
            f"{pair_title(analysis, *pair)}: {equation}" if equation and len(analysis.members) > 2 else equation
        )
        lines.append(axes_key(scene.problem) if equation else "")
    return list(filter(None, lines))


def _no_figure() -> UserError:
    return UserError(tr("A slide of text has no figure."))


def figure_page(scene: Scene, spec: Spec, heading: str = "", on_the_way: tuple[Scene, float] | None = None) -> Page:
    """The scene before its steps. A verdict states any priors and losses but the usual, unless `heading` does.

    A slide of text has no figure, so it comes whole, or raises UserError for a formula that cannot be set.
    """
    if scene.text:
        if heading:  # a frame of a sweep
            raise _no_figure()
        slide.check_formulas(scene)
        return slide_page(scene, spec)
    lines = [heading] if heading else []
    if spec.verdict:
        lines += _verdict_lines(scene)
        if not (heading or has_plain_conditions(scene)):
            lines.append(conditions_of(scene))
        # In a sweep it would come and go, and resize the figure.
        if not (heading or scene.compare) and (misfit := misfit_text(scene.analysis)):
            lines.append(misfit)

    def paint(painter: QPainter, box: QRectF, style: Style) -> None:
        if lines:
            drawing.fill_paper(painter, box, style)
        margin, gap, top = _MARGIN * style.text, _LINE_GAP * style.text, 0.0
        for number, line in enumerate(lines):
            room = _LINES_SHARE * box.height() / len(lines)
            block = text_block(line, style.text, box.width() - 2 * margin, room, style, bold=number == 0)
            top += gap if number else 2 * gap
            block.paint_at(painter, margin, top)
            top += block.height
        render_figure(painter, box.adjusted(0, round(top), 0, 0), scene, style, on_the_way)

    return _Page(spec, paint, figure_analyses(scene))


def chart_page(scene: Scene, spec: Spec, name: Aside) -> Page:
    """One of `CHARTS` alone, for the scene before its steps. Raises UserError if the scene has no such chart."""
    if scene.text:
        raise _no_figure()
    if reason := why_no_chart(scene, name):
        raise UserError(reason)
    return page_of_chart(chart_of(scene, name), spec)


def page_of_chart(chart: Chart, spec: Spec) -> Page:
    def paint(painter: QPainter, box: QRectF, style: Style) -> None:
        drawing.fill_paper(painter, box, style)
        render_chart(painter, box.adjusted(0, 0, 0, -_LINE_GAP * style.text), chart, style)

    return _Page(spec, paint, [])


def step_page(scene: Scene, position: int, spec: Spec, corner: str = "", shown: Scene | None = None) -> Page:
    """The slide as it is presented after `position` steps, or at `shown`, a frame of the sweep to that step.

    For a file, call `check_formulas` first.
    """
    shown = shown or at_step(scene, position)
    analyses, chart = _slide_numbers(scene, shown)

    def paint(painter: QPainter, box: QRectF, style: Style) -> None:
        slide.paint_slide(painter, box, scene, position, style, corner, chart, shown=shown)

    return _Page(spec, paint, analyses)


def _slide_numbers(scene: Scene, shown: Scene) -> tuple[list[Analysis], Chart | None]:
    """Compute all that is slow on the slide of `scene`, at the step where it is `shown`."""
    if scene.text:
        return [], None
    analyses = [scene.analysis, *figure_analyses(shown)]
    return analyses, slide.slow_numbers(scene, shown).chart


def slide_page(scene: Scene, spec: Spec, corner: str = "", is_question: bool = False) -> Page:
    """The slide after its last step. For a file, call `check_formulas` first."""
    analyses, chart = _slide_numbers(scene, concluded(scene))
    conditions = "" if is_question else paper.conditions_line(scene)  # A question's caption states them.

    def paint(painter: QPainter, box: QRectF, style: Style) -> None:
        paper.paint_page(painter, box, scene, style, corner, conditions, chart)

    return _Page(spec, paint, analyses)


def with_notes(slide_alone: Page, scene: Scene, spec: Spec) -> Page:
    """The slide above the speaker's notes, for a page that is higher than `spec` by NOTES_SHARE."""
    notes = tr_scene(scene.notes)
    if scene.math:
        check_math(notes)

    def paint_notes(painter: QPainter, box: QRectF, style: Style) -> None:
        if not style.transparent:
            painter.fillRect(box, drawing.colour(style.palette.surface))
        room = box.adjusted(2 * style.text, style.text, -2 * style.text, -style.text)
        small = replace(style, text=round(_NOTES_TEXT * style.text))
        set_prose(notes, scene.markup, room.width(), room.height(), small).paint_at(painter, room.left(), room.top())

    def paint(painter: QPainter, box: QRectF) -> None:
        width, height = spec.points
        devices.paint_page(painter, QRectF(0, 0, width, height), spec.points, slide_alone)
        painter.translate(0, height)
        _Page(spec, paint_notes, [])(painter, QRectF(0, 0, width, NOTES_SHARE * height))

    return paint


@contextmanager
def naming_scene(number: int) -> Iterator[None]:
    """A UserError from within says which scene it is about."""
    try:
        yield
    except UserError as error:
        raise UserError(tr("Scene {number}: {fault}", number=number, fault=error)) from None


def check_formulas(scene: Scene, number: int) -> None:
    """Raise UserError, naming the scene by its `number`, if its slide has a formula that cannot be set."""
    with naming_scene(number):
        slide.check_formulas(scene)


def page_image(page: Page, spec: Spec) -> QImage:
    spec.check(pixels=True)
    return devices.image_of(spec.points, page, spec.dpi)


def page_bytes(page: Page, spec: Spec, suffix: str, title: str = "") -> bytes:
    """The page as a file of the type `suffix`: ".png", ".svg", ".tex" or ".pdf"."""
    return painted_page(page, spec, suffix, title)()


def painted_page(page: Page, spec: Spec, suffix: str, title: str = "") -> Callable[[], bytes]:
    """Paint the page, and return a call that encodes it. That may take seconds, and any thread may do it."""
    if suffix == ".png":
        return partial(devices.png_bytes, page_image(page, spec))
    spec.check()
    if suffix == ".tex":
        from gdgui.export.tikz.picture import recorded_source
        from gdgui.export.tikz.recording import Recording

        recording = Recording(spec.points, page)
        return lambda: recorded_source(spec.points, recording).encode()
    if suffix == ".svg":
        content = devices.svg_bytes(spec.points, page, one_line(title))
    else:
        content = devices.pdf_bytes(spec.points, [page], one_line(title))
    return lambda: content
