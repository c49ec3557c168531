"""Where the parts of a slide stand. The presenter, a deck's pages and every other export share this."""

from collections.abc import Callable
from dataclasses import dataclass, field, replace

from PySide6.QtCore import QRectF

from gdgui.base.i18n import tr_scene
from gdgui.explain.charts import CHARTS
from gdgui.explain.slide_steps import at_step, steps_of
from gdgui.model.scene import Markup, Scene
from gdgui.render import drawing
from gdgui.render.slides.band import formula_band, numbers_band
from gdgui.render.slides.conditions import conditions_line, needs_sweep_line
from gdgui.render.style import Style
from gdgui.render.text import text_block
from gdgui.render.typesetting import Setting

_WIDE = 1.5  # width over height from which words and controls stand beside the figure

# In text sizes.
_MARGIN, _TITLE_ROW, _GUTTER = 1.0, 2.2, 0.6
_NARROWEST_COLUMN, _COLUMN_GAP, _BAND_GAP = 15, 1.0, 0.3
_AXES_WIDTH, _AXES_HEIGHT = 4.2, 3.8  # about what a figure needs around its frame
_TABLE_ROW, _TABLE_MARGIN, _UPRIGHT_TABLE = 1.65, 0.6, 10.5
_MOST_CONDITIONS = 6
_LONGEST_LINE = 46  # of a slide of text
# Shares of the height.
CAPTION_SHARE = 0.25
_BAND_SHARE, _LEAST_FIGURE_SHARE, _LEAST_CHART_SHARE = 0.45, 0.25, 0.5
# The figure's share of the width, from least to most. In between, it has the shape of its view.
_BESIDE_COLUMN, _BESIDE_CHART, _BESIDE_DERIVATION = (0.48, 0.62), (0.44, 0.52), (0.35, 0.42)
_BESIDE_SHORT_FORMULA = 0.76
_CHART_SHARE = 0.46  # of the width, above a band
_WORTH_A_COLUMN = 1.1  # on a screen that is not wide, a column must enlarge the picture by this factor


@dataclass(frozen=True)
class Layout:
    """The rectangles of a slide's parts. That of a missing part is empty."""

    title: QRectF
    caption: QRectF
    figure: QRectF = field(default_factory=QRectF)
    text: QRectF = field(default_factory=QRectF)
    chart: QRectF = field(default_factory=QRectF)
    derivation: QRectF = field(default_factory=QRectF)
    formula: QRectF = field(default_factory=QRectF)
    numbers: QRectF = field(default_factory=QRectF)  # or sliders
    conditions: QRectF = field(default_factory=QRectF)  # what the steps sweep, and what a talk has changed
    column: bool = False  # the last three are set from the left; below the figure or a chart they are centred
    turns: bool = False  # the formula and the numbers have one place, and take turns in it

    @property
    def band(self) -> QRectF:
        """The area outside the figure and the chart that changes with an edit."""
        return self.numbers.united(self.conditions)

    @property
    def message(self) -> QRectF:
        """The place of a passing message, which hides the title and no data."""
        return self.title


@dataclass(frozen=True)
class Heights:
    """The heights that the parts around the figure need."""

    formula: float = 0.0
    numbers: float = 0.0
    conditions: float = 0.0
    turns: bool = False
    spare: float = 0.0  # width that formulas leave empty


Measure = Callable[[float, bool], Heights]  # for a width, and whether that is of a column


def inner_width(box: QRectF, style: Style) -> float:
    return box.width() - 2 * _MARGIN * style.text


def caption_block(caption: str, markup: Markup, width: float, height: float, style: Style) -> Setting:
    return text_block(caption, style.text, width, height, style, align=0.5, markup=markup)


def steady_layout(box: QRectF, scene: Scene, style: Style, deriving: bool | None = None) -> Layout:
    """A layout with room for every step's words and numbers, so that the figure stands still.

    `deriving` is whether the derivation is on show; by default, whether it is the scene's aside.
    """
    steps, room = steps_of(scene), CAPTION_SHARE * box.height()
    captions = {tr_scene(each.caption) for each in steps} | {tr_scene(scene.caption)}
    words = max(caption_block(each, scene.markup, inner_width(box, style), room, style).height for each in captions)
    formulas = {scene.formula, *(step.formula for step in steps)}
    probed = replace(scene, probe=scene.probe or (0.0,) * scene.problem.dimension)
    deriving = scene.aside == "derivation" if deriving is None else deriving

    def measure(width: float, column: bool) -> Heights:
        bands = [formula_band(each, width, style, column) for each in formulas if not deriving]
        formula, spare = max((band.height for band in bands), default=0), min((band.spare for band in bands), default=0)
        if scene.text:
            return Heights(formula)
        turns = not column and scene.aside not in CHARTS
        numbers = numbers_band(probed, width, style, column, waiting=True).height
        lines = (1 + column) * needs_sweep_line(scene, turns)
        conditions = max(lines * drawing.LEADING * style.text, _changes_height(scene, width, turns, style))
        return Heights(formula, numbers, conditions, turns, spare)

    return layout_of(box, scene, style, words, measure, _BESIDE_DERIVATION if deriving else None)


def _changes_height(scene: Scene, width: float, turns: bool, style: Style) -> float:
    """The height of the longest statement, at any step, of what was changed while presenting."""
    positions = range(len(scene.steps) + 1) if scene.prepared else ()
    lines = {conditions_line(scene, position, at_step(scene, position), turns) for position in positions}
    room = _MOST_CONDITIONS * style.text
    return max(
        (text_block(line, style.text, width, room, style, bold=True).height for line in lines if line), default=0
    )


def layout_of(
    box: QRectF,
    scene: Scene,
    style: Style,
    caption_height: float,
    measure: Measure,
    beside_derivation: tuple[float, float] | None = None,
) -> Layout:
    """`beside_derivation` is the figure's least and most share of the width, if a derivation stands beside it."""
    size, width, left = style.text, inner_width(box, style), box.left() + _MARGIN * style.text
    title = QRectF(left, box.top() + 0.2 * size, width, _TITLE_ROW * size)
    caption = QRectF(left, box.bottom() - 0.6 * size - caption_height, width, caption_height)
    top, bottom = round(title.bottom() - 0.3 * size), round(caption.top() - 0.4 * size * bool(caption_height))
    whole = Layout(title, caption, QRectF(box.left(), top, box.width(), bottom - top))
    is_wide = box.width() >= _WIDE * box.height()
    if scene.text:
        return _with_text(_with_band(whole, box, measure, style), scene, style)
    if beside_derivation:
        shares = beside_derivation if is_wide else (beside_derivation[0],) * 2
        return _with_derivation(_with_band(whole, box, measure, style), scene, shares, style)
    if is_wide and not scene.compare and (beside := _with_column(whole, scene, measure, style)):
        return beside
    below = _with_chart(_with_band(whole, box, measure, style), scene, style)
    if not is_wide and _gains_by_column(whole, below, scene, style):
        return _with_column(whole, scene, measure, style, may_shrink=False) or below
    return below


def _gains_by_column(whole: Layout, below: Layout, scene: Scene, style: Style) -> bool:
    """Whether the view would be drawn clearly larger beside a column than above a band."""
    if scene.compare or scene.aside in CHARTS or (view := _view_size(scene)) is None:
        return False
    figure, _ = _split(whole.figure, scene, _BESIDE_COLUMN, style)
    return _is_clearly_larger(figure, below.figure, view, style)


def _is_clearly_larger(one: QRectF, other: QRectF, view: tuple[float, float], style: Style) -> bool:
    """Whether a view of this size is drawn clearly larger in `one` figure than in the `other`."""

    def scale(figure: QRectF) -> float:
        width, height = figure.width() - _AXES_WIDTH * style.text, figure.height() - _AXES_HEIGHT * style.text
        return min(width / view[0], height / view[1])

    return scale(one) > _WORTH_A_COLUMN * scale(other)


def _view_size(scene: Scene) -> tuple[float, float] | None:
    """The size of the widest view in any step. Only a flat picture with equal scales has a shape of its own."""
    if scene.problem.dimension != 2 or not scene.viewpoint.equal_scales:
        return None
    if scene.landscape or any(step.landscape not in (None, "flat") for step in scene.steps):
        return None
    views = [scene.viewpoint.view, *(step.view for step in scene.steps if len(step.view) == 4)]
    sizes = [(x1 - x0, y1 - y0) for x0, x1, y0, y1 in views]
    return max(sizes, key=lambda size: size[0] / size[1])


def _split(body: QRectF, scene: Scene, shares: tuple[float, float], style: Style) -> tuple[QRectF, QRectF]:
    """The figure, and what it leaves on its right."""
    least, width = (share * body.width() for share in shares)
    if view := _view_size(scene):
        filled = (body.height() - _AXES_HEIGHT * style.text) * view[0] / view[1] + _AXES_WIDTH * style.text
        width = min(max(filled, least), width)
    figure = QRectF(body.left(), body.top(), round(width), body.height())
    return figure, body.adjusted(figure.width(), 0, 0, 0)


def _table_height(scene: Scene, style: Style) -> float | None:
    """The height of the scene's chart, if that is a wide table."""
    rows = CHARTS[scene.aside].rows
    return (rows(scene) * _TABLE_ROW + _TABLE_MARGIN) * style.text if rows else None


def _stacked(left: float, top: float, width: float, heights: list[float], gap: float) -> list[QRectF]:
    boxes = []
    for height in heights:
        boxes.append(QRectF(left, top, width, height) if height else QRectF())
        top += height + gap * bool(height)
    return boxes


def _total(heights: list[float], gap: float) -> float:
    return sum(height + gap for height in heights if height) - gap * any(heights)


def _with_column(
    layout: Layout, scene: Scene, measure: Measure, style: Style, may_shrink: bool = True
) -> Layout | None:
    """The layout with a column beside the figure, or None if it would be empty or has no room."""
    size, has_chart = style.text, scene.aside in CHARTS
    shares = _BESIDE_CHART if has_chart and not CHARTS[scene.aside].rows else _BESIDE_COLUMN
    figure, rest = _split(layout.figure, scene, shares, style)
    column = rest.adjusted(_GUTTER * size, 0.8 * size, -_MARGIN * size, -0.4 * size)
    if column.width() < _NARROWEST_COLUMN * size:
        return None
    needs, gap = measure(column.width(), not has_chart), (_BAND_GAP if has_chart else _COLUMN_GAP) * size
    if not (has_chart or needs.numbers or needs.conditions) and needs.spare > size:  # a short formula gives up room
        most = min((figure.width() + needs.spare - size) / layout.figure.width(), _BESIDE_SHORT_FORMULA)
        figure, rest = _split(layout.figure, scene, (shares[0], most), style)
        column.setLeft(rest.left() + _GUTTER * size)
        needs = measure(column.width(), True)
    heights = [needs.formula, 0.0, needs.numbers, needs.conditions]
    if has_chart:
        heights[1] = max(column.height() - _total(heights, gap) - gap, _LEAST_CHART_SHARE * column.height())
        if CHARTS[scene.aside].rows:
            heights[1] = min(heights[1], _UPRIGHT_TABLE * size)
    total = _total(heights, gap)
    if not total or (total > column.height() and not may_shrink):
        return None
    scale = min(column.height() / total, 1)
    # The parts stand a little above the middle, level with the middle of the figure's frame.
    top = column.top() + max((column.height() - total - _AXES_HEIGHT * size / 2) / 2, 0)
    boxes = _stacked(column.left(), top, column.width(), [scale * each for each in heights], scale * gap)
    formula, chart, numbers, conditions = boxes
    if has_chart:  # a chart has margins of its own
        chart = QRectF(QRectF(rest.left(), chart.top(), rest.width(), chart.height()).toRect())
    return replace(
        layout,
        figure=figure,
        chart=chart,
        formula=formula,
        numbers=numbers,
        conditions=conditions,
        column=not has_chart,
    )


def _with_band(layout: Layout, box: QRectF, measure: Measure, style: Style) -> Layout:
    """The layout with a band below the figure. A band that needs more than its share of the height shrinks."""
    body, left, width, gap = layout.figure, layout.title.left(), layout.title.width(), _BAND_GAP * style.text
    needs = measure(width, False)
    heights = [0.0, max(needs.formula, needs.numbers)] if needs.turns else [needs.formula, needs.numbers]
    heights.append(needs.conditions)
    total = _total(heights, gap)
    height = min(total, _BAND_SHARE * box.height(), body.height() - _LEAST_FIGURE_SHARE * box.height())
    scale, top = height / (total or 1), body.bottom() - height
    formula, numbers, conditions = _stacked(left, top, width, [scale * each for each in heights], scale * gap)
    return replace(
        layout,
        figure=body.adjusted(0, 0, 0, -round(height + 0.15 * style.text)),
        formula=numbers if needs.turns else formula,
        numbers=numbers,
        conditions=conditions,
        turns=needs.turns,
    )


def _with_chart(layout: Layout, scene: Scene, style: Style) -> Layout:
    """Above a band, the scene's chart stands beside the figure. A wide table stands under it, unless that cramps it."""
    if scene.aside not in CHARTS:
        return layout
    body = layout.figure
    left = body.adjusted(0, 0, -round(_CHART_SHARE * body.width()), 0)
    if height := _table_height(scene, style):
        above, view = body.adjusted(0, 0, 0, -round(min(height, body.height() / 2))), _view_size(scene)
        if scene.compare or not view or not _is_clearly_larger(left, above, view, style):
            return replace(layout, figure=above, chart=body.adjusted(0, above.height(), 0, 0))
    return replace(layout, figure=left, chart=body.adjusted(left.width(), 0, 0, 0))


def _with_derivation(layout: Layout, scene: Scene, shares: tuple[float, float], style: Style) -> Layout:
    figure, rest = _split(layout.figure, scene, shares, style)
    return replace(layout, figure=figure, derivation=rest.adjusted(0, 0.8 * style.text, -_MARGIN * style.text, 0))


def _with_text(layout: Layout, scene: Scene, style: Style) -> Layout:
    size, body = style.text, layout.figure
    inset = _MARGIN * size if scene.image else max((body.width() - _LONGEST_LINE * size) / 2, 2 * _MARGIN * size)
    return replace(layout, figure=QRectF(), text=body.adjusted(inset, size, -inset, -0.5 * size))
