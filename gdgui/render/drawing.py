"""Small pieces of QPainter work that figures and panels share."""

import math
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from functools import lru_cache
from operator import add
from typing import Literal, NamedTuple, TypeVar

import numpy as np
import shiboken6
from numpy.typing import ArrayLike
from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import (
    QColor,
    QFont,
    QFontMetricsF,
    QGlyphRun,
    QImage,
    QPaintEngine,
    QPainter,
    QPainterPath,
    QPen,
    QPolygonF,
    QTextLayout,
    QTransform,
)

from gdengine.core.types import Floats
from gdgui.model.scene import Look
from gdgui.render.style import FONT, Style, mixed

_Word = TypeVar("_Word")
Dashes = tuple[float, ...]
Finish = Literal["solid", "hollow", "faded"]  # how a marker is filled
# In a figure each pattern has one meaning. Each rival has one in `model.rivals`, and all other lines are solid.
DASHED: Dashes = (7, 3)  # the truth
DOTTED: Dashes = (1, 2)  # a class's own estimate, where the model uses another
_CUT_AT = 40.0  # the radius at which a sector is cut; Qt would make a coarse polygon of a smaller circle
_FADING = 0.62  # of the way to the paper's colour
BASELINE = 0.36  # below the middle of a line, in text sizes
LEADING = 1.2  # from one line of wrapped text to the next, in text sizes


@lru_cache(maxsize=512)
def colour(name: str, alpha: float = 1.0) -> QColor:
    result = QColor(name)
    result.setAlphaF(alpha)
    return result


@lru_cache(maxsize=512)
def pen(name: str, width: float, dashes: Dashes = (), alpha: float = 1.0) -> QPen:
    result = QPen(colour(name, alpha), width, c=Qt.PenCapStyle.FlatCap, j=Qt.PenJoinStyle.BevelJoin)
    if dashes:
        result.setDashPattern(list(dashes))
    return result


def fill_paper(painter: QPainter, box: QRectF, style: Style) -> None:
    if not style.transparent:
        painter.fillRect(box, colour(style.palette.paper))


def guide_pen(name: str, style: Style) -> QPen:
    """The pen of a line that only leads the eye from one mark to another."""
    return pen(name, style.hairline, alpha=0.6)


@lru_cache(maxsize=128)
def font(size: float, bold: bool = False, italic: bool = False) -> QFont:
    """The font has no hinting, so that text has the same width on every device."""
    result = QFont(FONT)
    result.setPixelSize(max(round(size), 1))
    result.setWeight(QFont.Weight.DemiBold if bold else QFont.Weight.Normal)
    result.setItalic(italic)  # Qt slants the upright letters, which keep their widths.
    result.setHintingPreference(QFont.HintingPreference.PreferNoHinting)
    result.setFeature(QFont.Tag("calt"), 0)  # Inter's alternate signs and brackets cannot be copied from a PDF
    return result


@lru_cache(maxsize=128)
def metrics(size: float, bold: bool = False) -> QFontMetricsF:
    return QFontMetricsF(font(size, bold))


@lru_cache(maxsize=4096)
def text_width(text: str, size: float, bold: bool = False) -> float:
    return metrics(size, bold).horizontalAdvance(text)


def elided(text: str, size: float, width: float, bold: bool = False) -> str:
    if text_width(text, size, bold) <= width:
        return text
    return metrics(size, bold).elidedText(text, Qt.TextElideMode.ElideRight, width)


def filled_lines(
    words: Iterable[_Word], joined: Callable[[_Word, _Word], _Word], fits: Callable[[_Word], bool]
) -> list[_Word]:
    """Each word is `joined` to the line before it while the result `fits`, and otherwise starts a line."""
    lines: list[_Word] = []
    for word in words:
        if lines and fits(longer := joined(lines[-1], word)):
            lines[-1] = longer
        else:
            lines.append(word)
    return lines


def wrapped(text: str, size: float, width: float, bold: bool = False) -> list[str]:
    """The text in lines of at most `width`. A word is broken only if it is longer than a line."""

    def fits(line: str) -> bool:
        return text_width(line, size, bold) <= width

    lines = []
    for paragraph in text.splitlines():
        words = filter(None, paragraph.split(" "))
        parts = (part for word in words for part in ([word] if fits(word) else filled_lines(word, add, fits)))
        lines += filled_lines(parts, "{} {}".format, fits)
    return lines


def smaller_sizes(size: float) -> list[float]:
    """`size`, then every smaller one that a font comes in."""
    return [size, *range(round(size) - 1, 0, -1)]


def fitted(text: str, size: float, width: float, height: float, bold: bool = False) -> tuple[list[str], float]:
    """The whole text in lines, and the largest size up to `size` at which they fit. Lines are `LEADING` sizes apart."""
    for trial in smaller_sizes(size):
        lines = wrapped(text, trial, width, bold)
        if len(lines) * LEADING * trial <= height + 1e-6:
            break
    return lines, trial


class TextLine(NamedTuple):
    """One line of text. `align` is as for `draw_text`."""

    text: str
    size: float
    ink: str
    align: float = 0.0
    bold: bool = False
    names: tuple[str, ...] = ()  # the user's names that may occur in the text
    italic: bool = False

    @property
    def width(self) -> float:
        return text_width(self.text, self.size, self.bold)


class Typesetter:
    """A mixin for a painter that sets text by itself, in a font of its own."""

    def set_line(self, x: float, y: float, line: TextLine) -> None:
        """Set the line where `draw_text` would put it."""
        raise NotImplementedError


def draw_text(
    painter: QPainter,
    x: float,
    y: float,
    text: str,
    size: float,
    ink: str,
    align: float = 0.0,
    bold: bool = False,
    italic: bool = False,
) -> None:
    """Draw one line centred on `y`. `align` is 0 to start at `x`, 0.5 to be centred on it and 1 to end there."""
    if isinstance(painter, Typesetter):
        painter.set_line(x, y, TextLine(text, size, ink, align, bold, italic=italic))
        return
    left, baseline = x - align * text_width(text, size, bold), y + BASELINE * size
    painter.setPen(colour(ink))
    if painter.paintEngine().type() == QPaintEngine.Type.Raster:
        runs, ascent = glyphs_of(text, size, bold, italic)
        for run in runs:
            painter.drawGlyphRun(QPointF(left, baseline - ascent), run)
    else:  # A document needs the text itself, so that it can be searched and copied.
        painter.setFont(font(size, bold, italic))
        painter.drawText(QPointF(left, baseline), text)


@lru_cache(maxsize=1024)
def glyphs_of(text: str, size: float, bold: bool, italic: bool) -> tuple[list[QGlyphRun], float]:
    """A line's glyphs and its ascent. `QPainter.drawText` spends two thirds of its time on finding them again."""
    layout = QTextLayout(text, font(size, bold, italic))
    layout.beginLayout()
    line = layout.createLine()
    layout.endLayout()
    return layout.glyphRuns(), line.ascent()


def draw_plate(painter: QPainter, box: QRectF, fill: QColor, radius: float) -> None:
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(fill)
    painter.drawRoundedRect(box, radius, radius)


@contextmanager
def restoring(painter: QPainter) -> Iterator[None]:
    """Save the painter's state and restore it, also if the painting is cancelled."""
    painter.save()
    try:
        yield
    finally:
        painter.restore()


def renew_clip(painter: QPainter) -> None:
    """Qt's SVG writer keeps an inner clip after it has been restored, unless the outer one is set anew."""
    if painter.hasClipping() and painter.paintEngine().type() == QPaintEngine.Type.SVG:
        painter.setClipPath(painter.clipPath())


def polygon(points: Floats) -> QPolygonF:
    """(n, 2) → QPolygonF, through its memory: a Python loop over the points would cost more than painting them."""
    result = QPolygonF()
    result.resize(len(points))
    if len(points):
        memory = shiboken6.VoidPtr(result.data(), len(points) * 16, True)  # type: ignore[arg-type, call-arg]
        np.frombuffer(memory, np.float64).reshape(-1, 2)[:] = points  # type: ignore[call-overload]
    return result


def _star(corners: int, outer: float, inner: float = 0.0, turn: float = 0.0) -> list[tuple[float, float]]:
    radii = [outer, inner] * corners if inner else [outer] * corners
    angles = (turn + 2 * math.pi * k / len(radii) for k in range(len(radii)))
    return [(radius * math.sin(angle), -radius * math.cos(angle)) for radius, angle in zip(radii, angles, strict=True)]


# The markers that follow the circle. Their radii make them look about equally large.
_OUTLINES = (
    _star(3, 1.38),
    _star(4, 1.25, turn=math.pi / 4),
    _star(4, 1.32),
    _star(3, 1.38, turn=math.pi),
    _star(5, 1.45, 0.72),
    _star(4, 1.5, 0.62, math.pi / 4),
    _star(3, 1.38, turn=math.pi / 2),
    _star(5, 1.15),
    _star(3, 1.38, turn=-math.pi / 2),
)


class Sector(NamedTuple):
    """One of the equal parts of a marker that coincident points of several classes share."""

    part: int = 0
    parts: int = 1


WHOLE = Sector()


def sector_middle(part: ArrayLike, parts: ArrayLike) -> Floats:
    """A sector's direction, in radians clockwise from the right. The last faces right, so two read left to right."""
    return np.asarray(2 * np.pi * np.add(part, 1) / np.asarray(parts))


@lru_cache(maxsize=1024)
def marker_path(marker: int, radius: float, sector: Sector = WHOLE) -> QPainterPath:
    path = QPainterPath()
    if sector != WHOLE:
        angles = sector_middle(*sector) + np.linspace(-np.pi, np.pi, 5) / sector.parts
        path.addPolygon(polygon(3 * _CUT_AT * np.array([(0, 0), *np.column_stack([np.cos(angles), np.sin(angles)])])))
        path = marker_path(marker, _CUT_AT).intersected(path)
        path.closeSubpath()
        return QTransform.fromScale(radius / _CUT_AT, radius / _CUT_AT).map(path)
    if marker == 0:
        path.addEllipse(QPointF(), 1, 1)
    else:
        path.addPolygon(polygon(np.array(_OUTLINES[marker - 1])))
        path.closeSubpath()
    return QTransform.fromScale(radius, radius).map(path)


def marker_colour(look: Look, style: Style, finish: Finish) -> str:
    return mixed(style.colour(look), style.palette.paper, _FADING * (finish == "faded"))


@dataclass(frozen=True)
class Markers:
    """A class's marker at each centre, as vectors."""

    centres: list[list[float]]
    look: Look
    radius: float
    style: Style
    finish: Finish = "solid"
    sector: Sector = WHOLE

    def paint(self, painter: QPainter) -> None:
        style, radius, hollow = self.style, self.radius, self.finish == "hollow"
        ink, paper = marker_colour(self.look, style, self.finish), style.palette.paper
        marker = self.look.marker if self.sector == WHOLE or style.grey else 0  # sectors of discs fit together best
        path = marker_path(marker, 0.8 * radius if hollow else radius, self.sector)
        rim = pen(ink, min(radius / 3.5, 2 * style.unit)) if hollow else pen(paper, min(radius / 5, 1.3 * style.unit))
        painter.setPen(rim)
        painter.setBrush(colour(paper if hollow else ink))
        for x, y in self.centres:
            painter.drawPath(path.translated(x, y))


def marker_reach(radius: float) -> int:
    """Whole units from a marker image's corner to its central pixel."""
    return math.ceil(radius * 1.6)


@lru_cache(maxsize=1024)
def marker_image(
    look: Look, radius: float, style: Style, ratio: float, finish: Finish = "solid", sector: Sector = WHOLE
) -> QImage:
    """A marker as an image. It is an odd number of units wide, so that its centre is that of a pixel."""
    side = 2 * marker_reach(radius) + 1
    image = QImage(math.ceil(side * ratio), math.ceil(side * ratio), QImage.Format.Format_ARGB32_Premultiplied)
    image.setDevicePixelRatio(ratio)
    image.fill(0)
    with QPainter(image) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        Markers([[side / 2, side / 2]], look, radius, style, finish, sector).paint(painter)
    return image
