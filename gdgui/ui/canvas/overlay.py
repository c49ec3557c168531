"""What only the screen shows on top of a figure: the first hint, the selection and the handles."""

import numpy as np
from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPainter

from gdgui.base.i18n import tr
from gdgui.base.symbols import class_name
from gdgui.render import drawing
from gdgui.render.figure.layers.points import rings_at
from gdgui.render.figure.plot import Plot
from gdgui.session.editing import Editing
from gdgui.ui.canvas.tools.grabs import handle_pixels, has_handles


def paint_overlay(painter: QPainter, plot: Plot, editing: Editing, handles: bool) -> None:
    problem = plot.scene.problem
    if not plot.analysis.members and not plot.scene.compare and problem.projection.editable:
        other = 1 if editing.current == 0 else 0
        names = {"name": class_name(problem, editing.current), "key": other + 1}
        hint = tr("Click to add points of {name}. Press {key} for the other class.", **names)
        if editing.tool not in ("point", "spray"):
            hint = tr("Press P, then click to add points.")
        elif len(problem.classes) != 2:
            hint = tr("Click to add points of {name}.", **names)
        _paint_hint(painter, plot, hint)
    if editing.selection:
        chosen = [
            plot.to_pixels(plot.analysis.coordinates.project(problem.classes[index].points.values[rows]), index)
            for index, rows in editing.selection.items()
        ]
        for rings in rings_at(plot, np.concatenate(chosen), editing.palette.accent):
            rings.paint(painter)
    if handles and has_handles(plot):
        _paint_handles(painter, plot)


def _paint_hint(painter: QPainter, plot: Plot, text: str) -> None:
    size, box, palette = 1.15 * plot.style.text, plot.frame.box, plot.style.palette
    flags = Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextWordWrap
    area = QRectF(box.left() + size, box.top() + size, box.width() - 2 * size, 3 * size)
    needed = drawing.metrics(size).boundingRect(area, flags, text)
    drawing.draw_plate(painter, needed.adjusted(-12, -7, 12, 7), drawing.colour(palette.surface), 8)
    painter.setFont(drawing.font(size))
    painter.setPen(drawing.colour(palette.ink))
    painter.drawText(area, flags | Qt.TextFlag.TextDontClip, text)


def _paint_handles(painter: QPainter, plot: Plot) -> None:
    half = 3.2 * plot.style.unit
    painter.setBrush(drawing.colour(plot.style.palette.paper))
    for position in range(len(plot.analysis.members)):
        painter.setPen(drawing.pen(plot.colour(position), 1.5 * plot.style.unit))
        pixels = handle_pixels(plot, position)
        for x, y in pixels[plot.frame.shows(pixels)].tolist():
            painter.drawRoundedRect(QRectF(x - half, y - half, 2 * half, 2 * half), 1.5, 1.5)
