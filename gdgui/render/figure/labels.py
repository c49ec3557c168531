"""Label placement: a pass over what the layers ask for, after they are built and before anything is painted."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from typing import Protocol

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainterPath

from gdengine.basics import Floats
from gdgui.render import drawing
from gdgui.render.figure.shapes import Plate, Shape, Text
from gdgui.render.style import Style

_SIDES = ((1, -1), (1, 1), (-1, -1), (-1, 1), (1, 0), (-1, 0), (0, -1), (0, 1))  # right and down, by preference
_NAME_SIZE = 1.5  # of a region's name, in text sizes


@dataclass
class Placement:
    """The state of the pass: where labels may go, and those placed so far."""

    box: QRectF
    style: Style
    taken: list[QRectF]  # no label covers these
    lines: list[QPainterPath]  # nor these, if it can help it
    shapes: list[Shape] = field(default_factory=list)

    def is_free(self, place: QRectF) -> bool:
        return self.box.contains(place) and not any(place.intersects(other) for other in self.taken)

    def is_crossed(self, place: QRectF) -> bool:
        return any(line.intersects(place) for line in self.lines)

    def put(self, place: QRectF, *shapes: Shape) -> None:
        self.taken.append(place)
        self.shapes += shapes


class Request(Protocol):
    def place(self, placement: Placement) -> None: ...


@dataclass(frozen=True)
class Label:
    """Text beside a pixel, on the first side that is free and, if one is, clear of lines."""

    at: Floats
    text: str
    ink: str
    gap: float = 9  # in the style's units; with 0 the text goes on the pixel itself if there is room
    bold: bool = False
    plate: bool = True
    movable: bool = True  # otherwise it goes on the pixel or nowhere

    def place(self, placement: Placement) -> None:
        style = placement.style
        if not placement.box.contains(*self.at.tolist()):
            return
        free = filter(placement.is_free, self._places(style))
        if (place := next(free, None)) is None:
            return
        if self.gap and placement.is_crossed(place):
            place = next((other for other in free if not placement.is_crossed(other)), place)
        plate = [Plate(place, drawing.colour(style.palette.paper, 0.72), style.text / 3)] if self.plate else []
        centre = place.center()
        placement.put(place, *plate, Text(centre.x(), centre.y(), self.text, style.text, self.ink, 0.5, self.bold))

    def _places(self, style: Style) -> Iterable[QRectF]:
        (x, y), size, gap = self.at.tolist(), style.text, self.gap * style.unit
        width, height = drawing.text_width(self.text, size, self.bold) + 0.35 * size, 1.25 * size
        centred = QRectF(x - width / 2, y - height / 2, width, height)
        if not gap:
            yield centred
        for distance in (gap, gap + height) if self.movable else ():
            for right, down in _SIDES:
                reach = distance * (0.6 if right and down else 1)
                yield centred.translated(right * (reach + width / 2), down * (reach + height / 2))


@dataclass(frozen=True)
class RegionName:
    """A large name, written at the first of `spots` where it fits within `room` pixels, stepping aside from others."""

    spots: Sequence[Sequence[float]]
    room: float
    text: str
    ink: str
    plate: float = 0.0  # the opacity of its ground

    def place(self, placement: Placement) -> None:
        style = placement.style
        size = _NAME_SIZE * style.text
        if drawing.text_width(self.text, size, True) > 2 * self.room:
            size = style.text
        width = drawing.text_width(self.text, size, True)
        slack = self.room - width / 2
        if slack < -0.25 * size:
            return
        shifts = [(0.0, 0.0)]
        shifts += [(a * step, b * step) for step in (slack / 2, slack) for a, b in ((0, 1), (1, 0), (-1, 0), (0, -1))]
        places = (
            QRectF(x + right - width / 2, y + down - 0.65 * size, width, 1.3 * size)
            for x, y in self.spots
            for right, down in shifts
        )
        if place := next(filter(placement.is_free, places), None):
            ground = Plate(place.adjusted(-2, 0, 2, 0), drawing.colour(style.palette.paper, self.plate), size / 4)
            text = Text(place.left(), place.center().y(), self.text, size, self.ink, bold=True)
            placement.put(place, *([ground] if self.plate else []), text)
