"""The legend: each class, and what contours, dashes and shades mean. It wraps and shrinks, and leaves nothing out."""

from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

from gdgui.base.notation import class_title
from gdgui.model.layers import LAYERS
from gdgui.model.scene import Look, Scene
from gdgui.render import drawing
from gdgui.render.figure.item import Stack
from gdgui.render.figure.shapes import Markers, Shape, Text
from gdgui.render.style import Style

# In text sizes.
_LINE, _MARKER, _GAP = 1.45, 1.15, 1.1
_MARKER_RADIUS = 4.6 / 13


class Entry(NamedTuple):
    look: Look | None  # of a class; a remark has none
    text: str


class _Line(NamedTuple):
    x: float
    y: float
    text: str
    entry: Entry
    first: bool  # of its entry


def entries_of(scene: Scene, stack: Stack, foreseen: bool = False) -> tuple[Entry, ...]:
    """Those that apply or, if `foreseen`, all that editing the points may call for."""
    if "legend" not in scene.layers or not (foreseen or scene.analysis.members):
        return ()
    classes = range(len(scene.looks)) if foreseen else scene.analysis.active
    named = (Entry(scene.looks[index], class_title(scene.problem, index)) for index in classes)
    remarks = {kind.layer: text for kind in stack if kind.is_on(scene) and (text := kind.remark(scene, foreseen))}
    return (*named, *(Entry(None, remarks[layer]) for layer in (*LAYERS, None) if layer in remarks))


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
                shapes.append(Markers([[x - (_MARKER - 0.42) * size, y]], look, _MARKER_RADIUS * size, style))
            shapes.append(Text(x, y, line.text, size, palette.ink if look else palette.muted))
        return shapes


@lru_cache(maxsize=16)
def legend_within(entries: tuple[Entry, ...], size: float, width: float, height: float) -> Legend:
    """At the largest text size, up to `size`, at which it fits."""
    for trial in drawing.smaller_sizes(size):
        legend = _flowed(entries, trial, width)
        if legend.height <= height:
            break
    return legend


def _flowed(entries: tuple[Entry, ...], size: float, room: float) -> Legend:
    """Entries follow one another like words. One that is longer than a line has lines of its own."""
    lines: list[_Line] = []
    x, y, widest = 0.0, _LINE * size / 2, 0.0
    for entry in entries:
        indent = _MARKER * size * bool(entry.look)
        parts = drawing.wrapped(entry.text, size, room - indent)
        width = indent + max(drawing.text_width(part, size) for part in parts)
        if x and (x + width > room or len(parts) > 1):
            x, y = 0.0, y + _LINE * size
        for row, part in enumerate(parts):
            y += drawing.LEADING * size * bool(row)
            lines.append(_Line(x + indent, y, part, entry, first=not row))
        widest = max(widest, x + width)
        x += width + _GAP * size if len(parts) == 1 else max(room, 1)
    return Legend(tuple(lines), size, widest, y + _LINE * size / 2 if lines else 0.0)
