"""Decision regions, their names and their boundaries, in the plane."""

import math

import numpy as np
from PySide6.QtCore import QLineF, QRectF, Qt
from PySide6.QtGui import QPainter, QPainterPath

from gdengine.basics import REJECT, Floats
from gdengine.geometry.conic import whole_conic
from gdgui.base.i18n import tr
from gdgui.base.notation import indexed
from gdgui.render import drawing
from gdgui.render.figure.plot import Plot
from gdgui.render.style import mixed

_TINT = 0.15
_NAME_SIZE = 1.5
# Degrees and spacing of the hatching, by marker. None is level or upright, like the grid.
_HATCHES = ((45, 9), (135, 9), (20, 7), (110, 12), (45, 5), (135, 5), (70, 7), (160, 12), (160, 5), (110, 5))


def fill_region(painter: QPainter, plot: Plot, path: QPainterPath, position: int) -> None:
    style = plot.style
    if not style.grey or position == REJECT:
        ink, tint = plot.colour(position), 2 * _TINT if position == REJECT else _TINT
        fill = drawing.colour(ink, tint) if style.transparent else drawing.colour(mixed(style.palette.paper, ink, tint))
        painter.fillPath(path, fill)
        return
    degrees, spacing = _HATCHES[plot.look(position).marker]
    centre, reach = plot.frame.box.center(), math.hypot(plot.frame.width, plot.frame.height) / 2
    painter.save()
    painter.setClipPath(path, Qt.ClipOperation.IntersectClip)
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.setPen(drawing.pen("#b4b4b4", 0.7 * style.unit))
    along = np.array([math.cos(math.radians(degrees)), -math.sin(math.radians(degrees))])
    for offset in np.arange(-reach, reach, spacing * style.unit):
        middle = np.array([centre.x() - offset * along[1], centre.y() + offset * along[0]])
        painter.drawLine(QLineF(*(middle - reach * along), *(middle + reach * along)))
    painter.restore()


def paint_tints(painter: QPainter, plot: Plot) -> None:
    # A shading colours the plane in its own way; the error's needs the regions to be read against.
    if plot.scene.shading not in (None, "error"):
        return
    # Smoothing an edge that a boundary will cover would triple the cost of the fill.
    painter.setRenderHint(QPainter.RenderHint.Antialiasing, plot.style.export or "boundaries" not in plot.scene.layers)
    for position, rings in plot.partition.regions.items():
        path = QPainterPath()
        for ring in rings:
            path.addPolygon(drawing.polygon(plot.frame.to_pixels(ring)))
        fill_region(painter, plot, path, position)
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)


def region_name(plot: Plot, position: int) -> str:
    return tr("reject") if position == REJECT else indexed("R", plot.analysis.active[position])


def write_name(painter: QPainter, plot: Plot, position: int, x: float, y: float, room: float) -> None:
    """Write a region's name if it fits within `room` pixels, stepping aside from other labels."""
    style, name = plot.style, region_name(plot, position)
    size = _NAME_SIZE * style.text
    if drawing.text_width(name, size, True) > 2 * room:
        size = style.text
    width = drawing.text_width(name, size, True)
    slack = room - width / 2
    if slack < -0.25 * size:
        return
    box = QRectF(x - width / 2, y - 0.65 * size, width, 1.3 * size)
    shifts = [(0.0, 0.0), *((a * s, b * s) for s in (slack / 2, slack) for a, b in ((0, 1), (1, 0), (-1, 0), (0, -1)))]
    places = (box.translated(*shift) for shift in shifts)
    free = next((place for place in places if plot.is_free(place) and plot.frame.box.contains(place)), None)
    if free:
        plot.taken.append(free)
        if style.grey or plot.dimension == 3:
            paper = drawing.colour(style.palette.paper, 1 if style.grey else 0.8)
            drawing.draw_plate(painter, free.adjusted(-2, 0, 2, 0), paper, size / 4)
        ink = style.text_colour(plot.look(position))
        drawing.draw_text(painter, free.left(), free.center().y(), name, size, ink, bold=True)


def paint_names(painter: QPainter, plot: Plot) -> None:
    for position, x, y, room in plot.partition.anchors:
        write_name(painter, plot, position, plot.frame.x_pixel(x), plot.frame.y_pixel(y), room / plot.sharpness)


def stroke(painter: QPainter, plot: Plot, lines: list[Floats]) -> None:
    for line in lines:
        pixels = plot.frame.to_pixels(line)
        painter.drawPolyline(drawing.polygon(pixels))
        plot.avoid(pixels)


def paint_boundaries(painter: QPainter, plot: Plot) -> None:
    painter.setPen(drawing.pen(plot.style.palette.ink, plot.style.width(2.2)))
    stroke(painter, plot, [arc.points for arc in plot.partition.arcs])


def paint_conic(painter: QPainter, plot: Plot) -> None:
    if pair := plot.scene.member_pair:
        frame = plot.frame
        painter.setPen(drawing.pen(plot.style.palette.ink, plot.style.width(1.4), drawing.DASHED, 0.8))
        stroke(painter, plot, whole_conic(plot.analysis.classifier, *pair, frame.view, (frame.width, frame.height)))
