"""The box: its three far walls with their grid, ticks and titles."""

from dataclasses import dataclass
from functools import lru_cache
from typing import ClassVar

import numpy as np
from PySide6.QtCore import QRectF

from gdengine.core.types import Floats
from gdengine.space.box import Box
from gdgui.render import drawing
from gdgui.render.figure.item import LayerItem, Sketch
from gdgui.render.figure.placement import Placement, box_around
from gdgui.render.figure.shapes import Aliased, Area, Segments, Text, path_of, text_in
from gdgui.render.figure.space.plot import Camera, SpacePlot
from gdgui.render.figure.ticks import Tick, label_of, round_step, ticks_every
from gdgui.render.style import mixed

_SQUARE = np.array([(-1, -1), (1, -1), (1, 1), (-1, 1)])
_WALLS = np.array([np.insert(_SQUARE, axis, 1, axis=1) for axis in range(3)])  # corners, as factors of the far one
_SHADES = (0.022, 0.035, 0.055)  # of each wall, the floor last

_TITLE_SHARE, _TITLE_LINES = 1 / 3, 3  # of the pane's width; a title that needs more lines shrinks


@dataclass(frozen=True)
class _TickLabel:
    """A tick's label, which is left out if it has no room."""

    box: QRectF
    text: str

    def place(self, placement: Placement) -> None:
        if placement.is_free(self.box):
            style, centre = placement.style, self.box.center()
            placement.put(self.box, Text(centre.x(), centre.y(), self.text, style.text, style.palette.muted, 0.5))


@dataclass(frozen=True)
class _Title:
    """An axis's title, which is moved into the pane if it sticks out."""

    box: QRectF
    text: str
    turned: bool

    def place(self, placement: Placement) -> None:
        pane, box, style = placement.box, self.box, placement.style
        box = box.translated(
            max(pane.left() - box.left(), 0) + min(pane.right() - box.right(), 0),
            max(pane.top() - box.top(), 0) + min(pane.bottom() - box.bottom(), 0),
        )
        placement.put(box, *text_in(box, self.text, style.text, style.palette.ink, turned=self.turned))


def inside_ticks(room: QRectF, box: Box, size: float) -> QRectF:
    """What remains of `room` beside the labels. Only their lengths count, so the box is still as digits change."""
    widths = [_label_length(*box.span(axis)) * drawing.text_width("0", size) for axis in range(3)]
    left, right = max(*widths, 1.2 * size) + 2.2 * size, max(*widths[:2], 1.2 * size) + 0.5 * size
    return room.adjusted(left, 0.6 * size, -right, -2.2 * size)


@lru_cache(maxsize=16)
def _label_length(low: float, high: float) -> int:
    return max(len(label_of(end, (high - low) / 4)) for end in (low, high))


def _tick_steps(camera: Camera, size: float) -> tuple[float, ...]:
    """The step along each axis. It does not depend on the azimuth, so the ticks stay while the box turns."""
    steps = []
    for axis, unit in enumerate(camera.box.scale.tolist()):
        low, high = camera.box.span(axis)
        step = round_step(max(unit / camera.size * 3 * size, (high - low) / 8))
        while (high - low) / step < 2:  # a single tick gives no scale
            step = round_step(step / 2.6)
        steps.append(step)
    return tuple(steps)


@lru_cache(maxsize=16)
def _ticks(box: Box, axis: int, step: float) -> list[Tick]:
    """Local positions and labels."""
    low, high = box.span(axis)
    ticks = ticks_every(step, low - 1e-6 * step, high + 1e-6 * step)
    return [Tick((tick.value - float(box.centre[axis])) / float(box.scale[axis]), tick.text) for tick in ticks]


def _far_corner(camera: Camera) -> Floats:
    return np.where(camera.towards < 0, 1, -1) * camera.box.half


@lru_cache(maxsize=4)
def _grid_lines(box: Box, steps: tuple[float, ...], far: tuple[float, ...]) -> Floats:
    """(n, 2, 3): the local ends of each line on the walls that meet at the corner `far`."""
    lines = []
    for axis, step in enumerate(steps):
        positions = [tick.value for tick in _ticks(box, axis, step)]
        for along in (axis - 1, axis - 2):
            ends = np.full((len(positions), 2, 3), far)
            ends[:, :, axis], ends[:, 1, along] = np.array(positions)[:, None], -far[along]
            lines.append(ends)
    return np.concatenate(lines)


def _beside(at: complex, outward: complex, gap: float, width: float, height: float) -> QRectF:
    """A box of that size that keeps `gap` clear of the line through `at`."""
    x, y = min(max(2 * outward.real, -1), 1), min(max(2 * outward.imag, -1), 1)
    centre = at + outward * gap + complex(x * width, y * height) / 2
    return box_around(centre.real, centre.imag, width / 2, height / 2)


def _extent(text: str, size: float, longest: float) -> tuple[float, float]:
    """The length and the depth of a text's box."""
    lines = drawing.wrapped(text, size, longest)
    length = max(drawing.text_width(line, size) for line in lines)
    return length + 0.6 * size, min(len(lines), _TITLE_LINES) * drawing.LEADING * size


def _labels(plot: SpacePlot, far: Floats, steps: tuple[float, ...]) -> list[_Title | _TickLabel]:
    """The titles, then the tick labels, along the floor's two near edges and up the leftmost edge."""
    camera, box, size = plot.camera, plot.camera.box, plot.style.text
    titles, ticks = [], []
    leftmost = min((far * (-1, 1, 0), far * (1, -1, 0)), key=lambda corner: corner @ camera.eye[0])
    for axis, middle in enumerate((far * (0, -1, 1), far * (-1, 0, 1), leftmost)):
        along, centre = complex(*camera.projection[axis]), complex(*camera.pixels(middle))  # pixels, as x + iy
        if abs(along) * box.half[axis] < size:  # seen end on
            continue
        outward = -1j * along / abs(along)
        if ((centre - complex(*camera.middle)) / outward).real < 0:
            outward = -outward
        widest = 0.0
        for at, text in _ticks(box, axis, steps[axis]):
            width = drawing.text_width(text, size) + 0.6 * size
            ticks.append(_TickLabel(_beside(centre + at * along, outward, 0.3 * size, width, 1.1 * size), text))
            widest = max(widest, width)
        title = plot.axis_titles[axis]
        turned = axis == 2 and len(title) > 2
        longest = 2 * _TITLE_SHARE * plot.frame.height if turned else _TITLE_SHARE * plot.frame.width
        extent = _extent(title, size, longest)
        gap = 0.4 * size + abs(outward.real) * widest + abs(outward.imag) * 1.2 * size
        centre += along * float((sum(box.span(axis)) / 2 - box.centre[axis]) / box.scale[axis])
        titles.append(_Title(_beside(centre, outward, gap, *(extent[::-1] if turned else extent)), title, turned))
    return [*titles, *ticks]


class Walls(LayerItem[SpacePlot]):
    layer: ClassVar[str | None] = "grid"
    needs_classes = False
    filled = True

    def inputs(self, plot: SpacePlot) -> object:
        return plot.camera, plot.axis_titles, "grid" in plot.scene.layers

    def build(self, plot: SpacePlot, sketch: Sketch) -> None:
        style, palette, camera = plot.style, plot.style.palette, plot.camera
        far, steps = _far_corner(camera), _tick_steps(camera, style.text)
        walls = camera.pixels(_WALLS * far)
        lines = camera.pixels(_grid_lines(camera.box, steps, tuple(far.tolist())))
        for wall, shade in zip(walls, _SHADES, strict=True) if self.filled else ():
            solid = drawing.colour(mixed(palette.paper, palette.ink, shade))
            fill = drawing.colour(palette.ink, shade) if style.transparent else solid
            sketch.add(Aliased(Area(path_of([wall]), fill)))  # the outlines cover the edges
        width = 0.8 * style.unit if style.export else 1
        sketch.add(
            Segments(lines if "grid" in plot.scene.layers else lines[:0], drawing.pen(palette.ink, width, alpha=0.1)),
            Segments(walls[:, [0, 1, 1, 2, 2, 3]], drawing.pen(palette.muted, width, alpha=0.6)),
            Segments(walls[:, [3, 0]], drawing.pen(palette.muted, width, alpha=0.3)),
        )
        sketch.ask(*_labels(plot, far, steps))
