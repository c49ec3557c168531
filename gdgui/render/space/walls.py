"""The box: its three far walls with their grid, ticks and titles."""

from functools import lru_cache

import numpy as np
from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPainter

from gdengine.basics import Floats
from gdengine.space.box import Box
from gdgui.base.notation import axis_title
from gdgui.render import drawing
from gdgui.render.figure.frame import label_of, multiples, round_step
from gdgui.render.space.lines import draw_segments
from gdgui.render.space.plot import Camera, SpacePlot
from gdgui.render.style import mixed

_SQUARE = np.array([(-1, -1), (1, -1), (1, 1), (-1, 1)])
_SHADES = (0.022, 0.035, 0.055)  # of each wall, the floor last

Ticks = list[tuple[float, str]]
Label = tuple[QRectF, str]


def inside_ticks(room: QRectF, box: Box, size: float) -> QRectF:
    """What remains of `room` beside the labels."""
    widths = [
        max(drawing.text_width(label_of(end, (high - low) / 4), size) for end in (low, high))
        for low, high in zip(box.low, box.high, strict=True)
    ]
    left, right = max(*widths, 1.2 * size) + 2.2 * size, max(*widths[:2], 1.2 * size) + 0.5 * size
    return room.adjusted(left, 0.6 * size, -right, -2.2 * size)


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


def _beside(at: Floats, outward: Floats, gap: float, text: str, size: float, upright: bool = False) -> QRectF:
    """The place of a text that keeps `gap` clear of the line through `at`."""
    half = np.array([drawing.text_width(text, size) / 2 + 0.3 * size, 0.55 * size])[:: -1 if upright else 1]
    reach = np.minimum(np.maximum(outward * 2, -1), 1) * half
    x, y = (at + outward * gap + reach - half).tolist()
    return QRectF(x, y, *(2 * half).tolist())


@lru_cache(maxsize=4)
def _labels(camera: Camera, titles: tuple[str, ...], size: float) -> tuple[list[Label], list[Label]]:
    """Titles and ticks: along the two near edges of the floor, and up the leftmost edge."""
    far, named, ticks = _far_corner(camera), [], []
    leftmost = min((far * (-1, 1, 0), far * (1, -1, 0)), key=lambda corner: corner @ camera.eye[0])
    for axis, middle in enumerate((far * (0, -1, 1), far * (-1, 0, 1), leftmost)):
        along, centre, title = camera.projection[axis], camera.pixels(middle), titles[axis]
        if (length := np.linalg.norm(along)) * camera.box.half[axis] < size:  # seen end on
            continue
        outward = np.array([along[1], -along[0]]) / length
        outward *= np.sign(outward @ (centre - camera.middle)) or 1
        marks = _ticks(camera, axis, size)
        own = [(_beside(centre + at * along, outward, 0.3 * size, text, size), text) for at, text in marks]
        gap = 0.4 * size + abs(outward[0]) * max(place.width() for place, _ in own) + abs(outward[1]) * 1.2 * size
        named.append((_beside(centre, outward, gap, title, size, upright=axis == 2 and len(title) > 2), title))
        ticks += own
    return named, ticks


def paint_ticks(painter: QPainter, plot: SpacePlot) -> None:
    """Titles move into the pane if they must. Ticks that have no room are left out."""
    size, palette, pane = plot.style.text, plot.style.palette, plot.frame.box
    names = tuple(drawing.elided(axis_title(plot.scene.problem, k), size, pane.width() / 3) for k in range(3))
    titles, ticks = _labels(plot.camera, names, size)
    for place, text in titles:
        place = place.translated(
            max(pane.left() - place.left(), 0) + min(pane.right() - place.right(), 0),
            max(pane.top() - place.top(), 0) + min(pane.bottom() - place.bottom(), 0),
        )
        _write(painter, plot, place, text, palette.ink, turned=len(text) > 2 and place.height() > place.width())
    for place, text in ticks:
        if pane.contains(place) and plot.is_free(place):
            _write(painter, plot, place, text, palette.muted)


def _write(painter: QPainter, plot: SpacePlot, place: QRectF, text: str, ink: str, turned: bool = False) -> None:
    plot.taken.append(place)
    painter.save()
    painter.translate(place.center())
    painter.rotate(-90 * turned)
    drawing.draw_text(painter, 0, 0, text, plot.style.text, ink, 0.5)
    painter.restore()
