"""The legend: each class, and what contours, dashes and shades mean. It wraps and shrinks, and leaves nothing out."""

from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

from PySide6.QtCore import QRectF

from gdengine.core.types import CASES
from gdengine.problem import Problem
from gdgui.base.notation import isolated, one_line
from gdgui.base.symbols import class_name, class_title, figure_name
from gdgui.explain.origin import label_column
from gdgui.model.ink import is_flat
from gdgui.model.layers import LAYERS
from gdgui.model.scene import Look, Scene
from gdgui.render import drawing
from gdgui.render.figure.item import Stack
from gdgui.render.figure.shapes import Plate, Shape, Text, lettered
from gdgui.render.style import Style

# In text sizes.
_LINE, _MARKER, _GAP = 1.45, 1.15, 1.1
_MARGINS, _ABOVE, _INSET, _PADDING = 5.5, 0.4, 0.5, 0.4  # beside and above its band; outside and inside its plate
_FRAME_MARGIN = 0.5  # the frames' own margin, into which the legend may reach
_COLUMN = 12  # the greatest width of the legend as a column
_SHARE, _COLUMN_SHARE = 0.3, 0.4  # at most: of the figure's height as a band, and of its width as a column
_MARKER_RADIUS = 4.6 / 13
_DEFAULT_STYLE = Style()


class Entry(NamedTuple):
    look: Look | None  # of a class; a remark has none
    text: str
    name: str = ""  # the user's part of the text


class _Line(NamedTuple):
    x: float
    y: float
    text: str
    entry: Entry
    first: bool  # it is its entry's first line


def entries_of(scene: Scene, stack: Stack, foreseen: bool = False, style: Style = _DEFAULT_STYLE) -> tuple[Entry, ...]:
    """The entries that apply now or, if `foreseen`, all that editing the points could bring up."""
    if "legend" not in scene.layers or style.legend == "none" or not (foreseen or scene.analysis.members):
        return ()
    problem, stack = scene.problem, stack if style.remarks else ()
    classes = range(len(scene.looks)) if foreseen else scene.analysis.active
    named = (Entry(scene.looks[k], _class_text(problem, k), problem.classes[k].name) for k in classes)
    column = label_column(scene.origin)
    heading = [Entry(None, f"{isolated(column)}:", column)] if column else []
    remarks = {kind.layer: text for kind in stack if kind.is_on(scene) and (text := kind.remark(scene, foreseen))}
    return (*heading, *named, *(Entry(None, remarks[layer]) for layer in (*LAYERS, None) if layer in remarks))


def _class_text(problem: Problem, index: int) -> str:
    """Where no R₁ or μ₁ in the picture ties a class to the formulas' subscripts, the legend does."""
    return class_title(problem, index) if figure_name(problem, index) else one_line(class_name(problem, index))


@dataclass(frozen=True)
class Legend:
    lines: tuple[_Line, ...]
    size: float
    width: float
    height: float

    def shapes(self, left: float, top: float, style: Style) -> list[Shape]:
        size, palette, shapes = self.size, style.palette, list[Shape]()
        for line in self.lines:
            x, y, look = left + line.x, top + line.y, line.entry.look
            if look and line.first:
                shapes.append(drawing.Markers([[x - (_MARKER - 0.42) * size, y]], look, _MARKER_RADIUS * size, style))
            text = Text(x, y, line.text, size, palette.ink if look else palette.muted)
            shapes += lettered([text], style, (line.entry.name,))
        return shapes

    def shapes_around(self, frames: list[QRectF], box: QRectF, style: Style) -> list[Shape]:
        """The legend above or beside the frames, in the room that `legend_around` has left in `box`."""
        if style.legend == "beside":
            return self.shapes(frames[-1].right() + 2 * _PADDING * style.text, frames[0].top(), style)
        left = max(frames[0].left(), box.left() + style.text)
        return self.shapes(min(left, box.right() - self.width - style.text / 2), box.top() + _ABOVE * style.text, style)

    def bounds(self, frames: list[QRectF], box: QRectF, style: Style) -> QRectF:
        """The bounds of `shapes_around`. They are clear of the frames, so a drag does not repaint the legend."""
        if style.legend == "beside":
            return box.adjusted(frames[-1].right() + _PADDING * style.text - box.left(), 0, 0, 0)
        return QRectF(box.left(), box.top(), box.width(), frames[0].top() - box.top() - style.text / 4)

    def corner_of(self, frame: QRectF, style: Style) -> QRectF:
        """The box of the legend's plate, in the corner that the style names."""
        inset, padding = _INSET * self.size, _PADDING * self.size
        width, height = self.width + 2 * padding, self.height + padding
        left = frame.left() + inset if style.legend.endswith("left") else frame.right() - inset - width
        top = frame.top() + inset if style.legend.startswith("upper") else frame.bottom() - inset - height
        return QRectF(left, top, width, height)

    def shapes_on(self, plate: QRectF, style: Style) -> list[Shape]:
        padding = _PADDING * self.size
        background = Plate(plate, drawing.colour(style.palette.paper, 0.9), self.size / 3)
        return [background, *self.shapes(plate.left() + padding, plate.top() + padding / 2, style)]


def legend_around(box: QRectF, scene: Scene, stack: Stack, style: Style) -> tuple[Legend | None, QRectF]:
    """The legend above or beside the panes, and the room left for them. Above, editing the points keeps that room."""
    size, entries = style.text, entries_of(scene, stack, style=style)
    foreseen = entries_of(scene, stack, foreseen=True, style=style)
    if style.legend == "beside":
        room = min(_COLUMN * size, _COLUMN_SHARE * box.width()), box.height() - 2 * size
        legend = legend_within(entries, size, *room, column=True)
        return legend, box.adjusted(0, 0, -round(legend.width + _PADDING * size * bool(entries)), 0)
    if style.legend != "above" and is_flat(scene):  # the pane draws it in a corner
        return None, box
    room = box.width() - _MARGINS * size, _SHARE * box.height()
    largest = legend_within(foreseen, size, *room)
    band = max(round(largest.height + (_ABOVE - _FRAME_MARGIN) * size), 0)
    return legend_within(entries, largest.size, *room), box.adjusted(0, band, 0, 0)


def legend_inside(frame: QRectF, scene: Scene, stack: Stack, style: Style) -> Legend | None:
    """A pane's legend, if the style puts it in a corner. When comparing, only the pane on that side has one."""
    if not style.legend.endswith(("left", "right")) or not (entries := entries_of(scene, stack, style=style)):
        return None
    if scene.compare and scene.problem.case != (CASES[0] if style.legend.endswith("left") else CASES[-1]):
        return None
    width = min(_COLUMN * style.text, frame.width() - 2 * (_INSET + _PADDING) * style.text)
    return legend_within(entries, style.text, width, 0.6 * frame.height(), column=True)


@lru_cache(maxsize=16)
def legend_within(entries: tuple[Entry, ...], size: float, width: float, height: float, column: bool = False) -> Legend:
    """The legend at the largest text size, up to `size`, that fits. In a `column`, each entry starts a line."""
    for trial in drawing.smaller_sizes(size):
        legend = _flowed(entries, trial, width, column)
        if legend.height <= height:
            break
    return legend


def _flowed(entries: tuple[Entry, ...], size: float, room: float, column: bool) -> Legend:
    """Entries follow one another like words. One that is longer than a line has lines of its own."""
    lines: list[_Line] = []
    x, y, widest = 0.0, _LINE * size / 2, 0.0
    for entry in entries:
        indent = _MARKER * size * bool(entry.look)
        parts = drawing.wrapped(entry.text, size, room - indent)
        width = indent + max(drawing.text_width(part, size) for part in parts)
        if x and (column or x + width > room or len(parts) > 1):
            x, y = 0.0, y + _LINE * size
        for row, part in enumerate(parts):
            y += drawing.LEADING * size * bool(row)
            lines.append(_Line(x + indent, y, part, entry, first=not row))
        widest = max(widest, x + width)
        x += width + _GAP * size if len(parts) == 1 else max(room, 1)
    return Legend(tuple(lines), size, widest, y + _LINE * size / 2 if lines else 0.0)
