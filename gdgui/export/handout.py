"""A scene's figure and its derivation, on A4 pages of two columns."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import partial

from PySide6.QtCore import QLineF, QRectF
from PySide6.QtGui import QPainter

from gdengine.problem.analysis import Analysis
from gdgui.base.i18n import tr, tr_scene
from gdgui.explain import rivals
from gdgui.explain.derivation.outline import derive, subtitle_of, title_of
from gdgui.explain.derivation.steps import Step
from gdgui.explain.error.notes import misfit_text
from gdgui.explain.questions import coordinates_of, probe_of
from gdgui.explain.slide_steps import concluded, conditions_of, steps_change_conditions, steps_change_data
from gdgui.explain.wording import error_parts
from gdgui.export.devices import Page
from gdgui.export.pages import Progress, counted, figure_analyses, no_progress
from gdgui.export.spec import Spec
from gdgui.model.scene import Scene
from gdgui.render import drawing
from gdgui.render.derivation_page import prepare, set_step
from gdgui.render.figure.rendering import render_figure
from gdgui.render.slides.paper import paint_page
from gdgui.render.slides.slide import check_formulas
from gdgui.render.style import Style
from gdgui.render.text import check_math, text_block
from gdgui.render.typesetting import Setting, height_of, paint_stacked

A4 = (595.0, 842.0)
PAPER = Spec(21.0, 29.7)
_STYLE = Style(export=True)
# Pages are laid out in the units of the screen, where text is 13 high, and scaled so that it is 9.6 points.
_SCALE = 9.6 / _STYLE.text
_WIDTH, _HEIGHT = (side / _SCALE for side in A4)
_MARGIN, _GUTTER = 58.0, 32.0
_BODY = QRectF(_MARGIN, _MARGIN, _WIDTH - 2 * _MARGIN, _HEIGHT - 2 * _MARGIN - 10)
_COLUMN = (_BODY.width() - _GUTTER) / 2
_HEAD = QRectF(_BODY.left(), _BODY.top() - 6, _BODY.width(), 534)  # the title, the lines below it and the figure
_TITLE, _MOST_TEXT, _GAP = 1.8, 4.5, 0.5  # in text sizes; no text above the figure is higher than `_MOST_TEXT`
_MOST_EMPTY = 0.2  # of a column, left so that a step stays whole

Column = list[Setting]


@dataclass(frozen=True)
class Handout:
    scene: Scene
    title: str
    lines: tuple[str, ...]  # between the title and the figure
    steps: tuple[Step, ...]
    task: str = ""  # the author's own words, below the title
    footer: str = ""
    analyses: tuple[Analysis, ...] = ()  # While they are held, the figure's numbers are not computed again.


def handout_of(scene: Scene, after_steps: bool = False) -> Handout:
    """The handout of the scene before its steps, or after them."""
    if scene.text:
        check_formulas(scene)
        return Handout(scene, tr_scene(scene.title), lines=(), steps=())
    scene = concluded(scene) if after_steps else scene
    conditions, task = conditions_of(scene), tr_scene(scene.caption)
    if after_steps:
        conditions = tr("After the last step: {conditions}", conditions=conditions)
    elif steps_change_conditions(scene) or steps_change_data(scene):
        conditions = tr("Before the first step: {conditions}", conditions=conditions)
    if scene.math:
        check_math(title_of(scene))
        check_math(task)
    data = "; ".join([*coordinates_of(scene), *probe_of(scene)])
    # The derivation's error takes the estimates for the truth, so the headline error and any misfit come before it.
    verdict = " · ".join([subtitle_of(scene), *error_parts(scene.analysis)])
    lines = data, verdict, *rivals.summaries(scene), conditions, misfit_text(scene.analysis)
    return Handout(scene, title_of(scene), lines, derive(scene), task, analyses=tuple(figure_analyses(scene)))


def _picture_page(scene: Scene, footer: str) -> Page:
    """A slide with a picture, at the top of a page that leaves room for notes."""

    def paint(painter: QPainter, box: QRectF) -> None:
        painter.fillRect(box, drawing.colour(_STYLE.palette.paper))
        painter.scale(_SCALE, _SCALE)
        paint_page(painter, _HEAD, scene, _STYLE)
        _paint_footer(painter, footer)

    return paint


def formulas_of(steps: Iterable[Step]) -> Iterator[object]:
    """Typeset the steps' formulas one at a time. This is the slow part of `pages_of`."""
    return (formula for step in steps for formula in prepare(step, _STYLE))


def pages_of(handout: Handout, progress: Progress = no_progress) -> list[Page]:
    if handout.scene.text:
        return [_picture_page(handout.scene, handout.footer)]
    settings = []
    for done, step in enumerate(counted(handout.steps, progress)):
        for _ in formulas_of([step]):
            progress(done, len(handout.steps))
        settings.append((*_task_heading(step), *set_step(step, done + 1, _COLUMN, _STYLE)))
    columns = _columns(settings)
    spreads = [columns[start : start + 2] for start in range(0, len(columns), 2)]
    return [partial(_paint_page, handout, spread, number, len(spreads)) for number, spread in enumerate(spreads)]


def _task_heading(step: Step) -> Iterator[Setting]:
    """The words of the homework's part that begins with this step, on a band."""
    if not step.task:
        return
    size, palette = _STYLE.text, _STYLE.palette
    lines = drawing.wrapped(step.task, size, _COLUMN - 1.2 * size, bold=True)
    band = QRectF(0, size, _COLUMN, (len(lines) * drawing.LEADING + 0.8) * size)
    setting = Setting(_STYLE, band.bottom())
    setting.plate(band, palette.ink, 0.07)
    for row, words in enumerate(lines):
        setting.text(
            0.6 * size, band.top() + (0.4 + (row + 0.5) * drawing.LEADING) * size, words, palette.ink, bold=True
        )
    yield setting


def _top(page: int) -> float:
    return _BODY.top() if page else _HEAD.bottom() + 8


def _columns(steps: list[tuple[Setting, ...]]) -> list[Column]:
    """A step starts a new column rather than be split, unless that would leave much of the old one empty.

    The columns of the last page are about equally long.
    """
    columns: list[Column] = [[]]

    def room() -> float:
        return _BODY.bottom() - _top((len(columns) - 1) // 2) - height_of(columns[-1])

    for number, settings in enumerate(steps):
        height, rest = height_of(settings), sum(map(height_of, steps[number:]))
        is_last_left_column = len(columns) > 1 and len(columns) % 2 == 1 and rest < _BODY.height()
        is_past_half = rest - height / 2 < height_of(columns[-1])
        if (is_last_left_column and is_past_half) or room() < min(height, _MOST_EMPTY * _BODY.height()):
            columns.append([])
        for setting in settings:
            if setting.height > room():
                columns.append([])
            columns[-1].append(setting)
    return columns


def _paint_head(painter: QPainter, handout: Handout) -> None:
    size, scene = _STYLE.text, handout.scene
    set_text = partial(text_block, width=_HEAD.width(), height=_MOST_TEXT * size, style=_STYLE)
    blocks = [set_text(handout.title, _TITLE * size, bold=True, markup=scene.markup)]
    if handout.task:
        blocks.append(set_text(handout.task, size, height=2 * _MOST_TEXT * size, markup=scene.markup))
    blocks += [set_text(line, size, ink=_STYLE.palette.muted) for line in handout.lines if line]
    figure = QRectF(_HEAD)
    for block in blocks:
        block.paint_at(painter, figure.left(), figure.top())
        figure.setTop(round(figure.top() + block.height + _GAP * size))
    render_figure(painter, figure, scene, _STYLE)


def _paint_page(handout: Handout, columns: list[Column], page: int, pages: int, painter: QPainter, box: QRectF) -> None:
    palette, size = _STYLE.palette, _STYLE.text
    painter.fillRect(box, drawing.colour(palette.paper))
    painter.scale(_SCALE, _SCALE)
    if page == 0:
        _paint_head(painter, handout)
    for number, column in enumerate(columns):
        paint_stacked(painter, column, _BODY.left() + number * (_COLUMN + _GUTTER), _top(page))
    middle = _BODY.center().x()
    if len(columns) > 1:
        painter.setPen(drawing.pen(palette.rule, 0.8))
        painter.drawLine(QLineF(middle, _top(page) + size, middle, _BODY.bottom()))
    _paint_footer(painter, " · ".join(filter(None, (handout.footer, f"{page + 1} / {pages}"))))


def _paint_footer(painter: QPainter, footer: str) -> None:
    size, ink = 0.9 * _STYLE.text, _STYLE.palette.muted
    drawing.draw_text(painter, _BODY.center().x(), _BODY.bottom() + 28, footer, size, ink, 0.5)
