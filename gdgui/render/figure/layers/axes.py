"""The frame, its ticks and titles, and the grid."""

from functools import lru_cache

from PySide6.QtCore import QLineF, QRectF, Qt
from PySide6.QtGui import QPainter

from gdgui.base.notation import axis_title
from gdgui.explain import wording
from gdgui.model.scene import Scene
from gdgui.render import drawing
from gdgui.render.figure.frame import Frame, label_of, multiples, round_step
from gdgui.render.figure.layers import curves
from gdgui.render.figure.plot import Plot
from gdgui.render.style import Style

Ticks = tuple[tuple[float, str], ...]


@lru_cache(maxsize=32)
def _ticks(low: float, high: float, pixels: float, size: float, across: bool) -> Ticks:
    """Round values whose labels keep clear of each other."""
    step = round_step((high - low) / pixels * 3.2 * size)
    while True:
        ticks = tuple((value, label_of(value, step)) for value in multiples(step, low, high))
        widest = max((drawing.text_width(text, size) for _, text in ticks), default=0)
        if not across or len(ticks) < 2 or step * pixels / (high - low) > widest + size:
            return ticks
        step = round_step(step * 1.1)


def _side_ticks(frame: Frame, scene: Scene, size: float) -> Ticks:
    if scene.problem.dimension > 1:
        return _ticks(*frame.view[2:], frame.height, size, False)
    ticks = _ticks(*frame.view[2:], min(frame.height, 26 * size), size, False)
    floor, ceiling = curves.heights(scene)[0], 1.001 if scene.curves == "posterior" else frame.view[3]
    return tuple(tick for tick in ticks if floor <= tick[0] <= ceiling)


def frame_within(pane: QRectF, scene: Scene, style: Style) -> Frame:
    """The frame that leaves room in `pane` for the labels."""
    size, viewpoint = style.text, scene.viewpoint

    def frame(labels: float) -> Frame:
        margins = (labels + 2.2 * size, 0.8 * size, -0.9 * size, -3.1 * size)
        inner = QRectF(pane.toRect().adjusted(*(round(margin) for margin in margins)))
        if scene.problem.dimension == 1:
            return curves.frame_of(inner, scene, style)
        return Frame.holding(inner, viewpoint.view, viewpoint.equal_scales)

    usual = (2.3 if scene.problem.dimension == 1 else 1.8) * size
    widest = max((drawing.text_width(text, size) for _, text in _side_ticks(frame(usual), scene, size)), default=0)
    # Growing in whole letters keeps the frame from trembling while the user zooms.
    return frame(usual + size * max(-((usual - widest) // size), 0))


def paint_grid(painter: QPainter, plot: Plot) -> None:
    frame, style = plot.frame, plot.style
    x0, x1, y0, y1 = frame.view
    across, up = frame.grid_steps(style.unit)
    right, bottom = frame.left + frame.width, frame.top + frame.height
    columns = [frame.x_pixel(x) for x in multiples(across, x0, x1)]
    heights = (
        multiples(up, y0, y1) if plot.dimension > 1 else [y for y, _ in _side_ticks(frame, plot.scene, style.text)]
    )
    lines = [QLineF(x, frame.top, x, bottom) for x in columns]
    lines += [QLineF(frame.left, y, right, y) for y in map(frame.y_pixel, heights)]
    zeros = [QLineF(x, frame.top, x, bottom) for x in [frame.x_pixel(0)] if x0 < 0 < x1]
    zeros += [QLineF(frame.left, y, right, y) for y in [frame.y_pixel(0)] if y0 < 0 < y1 and plot.dimension > 1]
    painter.setRenderHint(QPainter.RenderHint.Antialiasing, style.export)
    for some, alpha in ((lines, 0.07), (zeros, 0.16)):
        painter.setPen(drawing.pen(style.palette.ink, 0.8 * style.unit if style.export else 1, alpha=alpha))
        painter.drawLines(some)
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)


def paint_axes(painter: QPainter, plot: Plot) -> None:
    frame, style, problem = plot.frame, plot.style, plot.scene.problem
    size, palette, bottom = style.text, style.palette, frame.top + frame.height
    painter.setBrush(Qt.BrushStyle.NoBrush)
    painter.setPen(drawing.pen(palette.muted, style.unit, alpha=0.55))
    painter.drawRect(frame.box.adjusted(-0.5, -0.5, 0.5, 0.5))
    for value, text in _ticks(*frame.view[:2], frame.width, size, True):
        x = frame.x_pixel(value)
        overhang = abs(x - frame.box.center().x()) + (drawing.text_width(text, size) - frame.width) / 2
        if overhang < (0.3 if plot.scene.compare else 0.8) * size:
            drawing.draw_text(painter, x, bottom + size, text, size, palette.muted, 0.5)

    summary, below = wording.features_summary(problem) if plot.side_axis else "", bottom + 2.25 * size
    room = frame.width - (drawing.text_width(summary, size) + size if summary else 0)
    title = drawing.elided(axis_title(problem, 0), size, room)
    middle = frame.left + min(frame.width / 2, room - drawing.text_width(title, size) / 2)
    drawing.draw_text(painter, middle, below, title, size, palette.ink, 0.5)
    if summary:
        drawing.draw_text(painter, frame.left + frame.width, below, summary, size, palette.muted, 1)
    if plot.side_axis:
        _paint_side_axis(painter, plot)


def _paint_side_axis(painter: QPainter, plot: Plot) -> None:
    frame, size = plot.frame, plot.style.text
    title = axis_title(plot.scene.problem, 1) if plot.dimension > 1 else curves.title(plot.scene)
    ticks, muted = _side_ticks(frame, plot.scene, size), plot.style.palette.muted
    for value, text in ticks:
        drawing.draw_text(painter, frame.left - 0.45 * size, frame.y_pixel(value), text, size, muted, 1)
    widest = max((drawing.text_width(text, size) for _, text in ticks), default=0)
    painter.save()
    painter.translate(frame.left - max(widest, 1.8 * size) - 1.3 * size, frame.top + frame.height / 2)
    if len(title) > 2:
        painter.rotate(-90)
    drawing.draw_text(painter, 0, 0, drawing.elided(title, size, frame.height), size, plot.style.palette.ink, 0.5)
    painter.restore()
