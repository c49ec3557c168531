"""The box: its three far walls with their grid, ticks and titles."""

from functools import lru_cache

import numpy as np
from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPainter

from gdengine.basics import Floats
from gdengine.space.box import Box
from gdgui import drawing
from gdgui.canvas.frame import label_of, multiples, round_step
from gdgui.notation import axis_title
from gdgui.space.lines import draw_segments
from gdgui.space.plot import Camera, SpacePlot
from gdgui.style import mixed

_SQUARE = np.array([(-1, -1), (1, -1), (1, 1), (-1, 1)])
_SHADES = (0.022, 0.035, 0.055)  # of each wall, the floor last

Ticks = list[tuple[float, str]]
Label = tuple[QRectF, str, bool]  # and whether it is a title


def inside_ticks(room: QRectF, box: Box, size: float) -> QRectF:
    """What remains of `room` beside the labels."""
    widths = [
        max(drawing.text_width(label_of(end, (high - low) / 4), size) for end in (low, high))
        for low, high in zip(box.low, box.high, strict=True)
    ]
    left, right = max(*widths, 1.6 * size) + size, max(*widths[:2], 1.2 * size) + 0.5 * size
    return room.adjusted(left, 0.6 * size, -right, -1.8 * size)


def _ticks(camera: Camera, axis: int, size: float) -> Ticks:
    """Local positions and labels. They do not depend on the azimuth, so they stay while the box turns."""
    box = camera.box
    low, high, unit = box.low[axis], box.high[axis], float(box.scale[axis])
    step = round_step(max(unit / camera.size * 3 * size, (high - low) / 8))
    while (high - low) / step < 2:  # a single tick gives no scale
        step = round_step(step / 2.6)
    values = multiples(step, low - 1e-6 * step, high + 1e-6 * step)
    return [((value - box.centre[axis]) / unit, label_of(value, step)) for value in values]


def _far_corner(camera: Camera) -> Floats:
    return np.where(camera.towards < 0, 1, -1) * camera.box.half


@lru_cache(maxsize=4)
def _walls(camera: Camera, size: float) -> tuple[Floats, Floats]:
    """In pixels: the corners of each wall, and the ends of each grid line."""
    far, lines = _far_corner(camera), []
    walls = np.array([np.insert(_SQUARE, axis, 1, axis=1) * far for axis in range(3)])
    for axis in range(3):
        for position, _ in _ticks(camera, axis, size):
            for along in (axis - 1, axis - 2):
                ends = np.array([far, far])
                ends[:, axis], ends[1, along] = position, -far[along]
                lines.append(ends)
    return camera.pixels(walls), camera.pixels(np.reshape(lines, (-1, 2, 3)))


def paint_walls(painter: QPainter, plot: SpacePlot) -> None:
    style, palette = plot.style, plot.style.palette
    walls, lines = _walls(plot.camera, style.text)
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)  # the outlines cover the edges
    for wall, shade in zip(walls, _SHADES, strict=True):
        solid = drawing.colour(mixed(palette.paper, palette.ink, shade))
        painter.setBrush(drawing.colour(palette.ink, shade) if style.transparent else solid)
        painter.drawPolygon(drawing.polygon(wall))
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    width = 0.8 * style.unit if style.export else 1
    draw_segments(painter, lines, drawing.pen(palette.ink, width, alpha=0.1))
    draw_segments(painter, walls[:, [0, 1, 1, 2, 2, 3]], drawing.pen(palette.muted, width, alpha=0.6))
    draw_segments(painter, walls[1:, [3, 0]], drawing.pen(palette.muted, width, alpha=0.3))


def _beside(at: Floats, outward: Floats, gap: float, text: str, size: float) -> QRectF:
    """The place of a text that keeps `gap` clear of the line through `at`."""
    half = np.array([drawing.text_width(text, size) / 2 + 0.3 * size, 0.55 * size])
    reach = np.minimum(np.maximum(outward * 2, -1), 1) * half
    x, y = (at + outward * gap + reach - half).tolist()
    return QRectF(x, y, *(2 * half).tolist())


@lru_cache(maxsize=4)
def _labels(camera: Camera, titles: tuple[str, ...], size: float) -> list[Label]:
    """Along the two near edges of the floor, and up the leftmost edge. Ticks that would collide are left out."""
    far, named, ticks = _far_corner(camera), [], []
    upright = min((far * (-1, 1, 0), far * (1, -1, 0)), key=lambda corner: corner @ camera.eye[0])
    for axis, middle in enumerate((far * (0, -1, 1), far * (-1, 0, 1), upright)):
        along, centre = camera.projection[axis], camera.pixels(middle)
        if (length := np.linalg.norm(along)) * camera.box.half[axis] < size:
            continue
        outward = np.array([along[1], -along[0]]) / length
        outward *= np.sign(outward @ (centre - camera.middle)) or 1
        marks = _ticks(camera, axis, size)
        own = [(_beside(centre + at * along, outward, 0.3 * size, text, size), text) for at, text in marks]
        ticks += own
        if axis == 2:  # above its edge, where a long name has room
            place = _beside(centre - np.abs(along) * camera.box.half[2], np.array([0, -1]), size, titles[2], size)
        else:
            widest = max((place.width() for place, _ in own), default=0)
            gap = 0.6 * size + abs(outward[0]) * widest + abs(outward[1]) * 1.1 * size
            place = _beside(centre, outward, gap, titles[axis], size)
        named.append((place, titles[axis], True))
    for place, text in ticks:
        if not any(place.intersects(other) for other, _, _ in named):
            named.append((place, text, False))
    return named


def paint_ticks(painter: QPainter, plot: SpacePlot) -> None:
    size, palette, pane = plot.style.text, plot.style.palette, plot.frame.box
    titles = tuple(drawing.elided(axis_title(plot.scene.problem, k), size, pane.width() / 3) for k in range(3))
    for place, text, is_title in _labels(plot.camera, titles, size):
        if is_title:
            place = place.translated(max(pane.left() - place.left(), 0) + min(pane.right() - place.right(), 0), 0)
        if pane.adjusted(-1, -1, 1, 1).contains(place) and plot.is_free(place):
            plot.taken.append(place)
            ink = palette.ink if is_title else palette.muted
            drawing.draw_text(painter, place.center().x(), place.center().y(), text, size, ink, 0.5)
