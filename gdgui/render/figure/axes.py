"""pyqtgraph's plot in the app's style. It does not depend on scenes, so charts use it too."""

import math

import numpy as np
from pyqtgraph import AxisItem, PlotItem, ViewBox
from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPainter, QPainterPath

from gdgui.render import drawing
from gdgui.render.figure.failures import holding_failures
from gdgui.render.figure.frame import Frame
from gdgui.render.figure.shapes import Segments, Shape, Text, lettered, paint_all, text_in
from gdgui.render.figure.ticks import Tick, ticks_of, widest
from gdgui.render.style import Style

# In text sizes.
_SIDE_LABELS = 1.8  # the least room for the labels of the vertical axis
_SIDE_TITLE, _BOTTOM = 2.2, 3.1  # the room beside those labels, and under the frame, with a title of one line
_SIDE_OFFSET, _BOTTOM_OFFSET = 0.45, 1.0  # from the frame to the labels' ends, and to their middle line
_CLEAR_OF_FRAME = 0.3  # between the frame and an axis's bounds; less than both offsets
_SIDE_TITLE_GAP, _BOTTOM_TITLE_GAP = 0.7, 1.65  # to the title: from those labels, and from the frame
_TICK_MARK = 0.3
_TWO_LINE_FRAME = 8  # beside a frame this large, a long title gets a second line before it shrinks

_TICK_TOLERANCE = 1e-9  # of an axis's length; a tick at its very end may be rounded to beyond it
_SMALLEST_FRAME = 8  # pixels


class FramedViewBox(ViewBox):
    """A view box that shows exactly the range that it is given, inside a thin frame."""

    whitened: Frame | None = None  # It replaces the frame of the range, which stays in the features.
    _overhang = 4  # pixels, enough for the frame's pen

    def __init__(self) -> None:
        super().__init__(enableMenu=False, enableMouse=False, defaultPadding=0)
        self.disableAutoRange()
        self.background.hide()
        self.borderRect.hide()  # it would be clipped to its inner half

    def frame(self) -> Frame:
        if self.whitened:
            return self.whitened
        (x0, x1), (y0, y1) = self.viewRange()
        corner = self.scenePos()
        return Frame(corner.x(), corner.y(), self.width(), self.height(), (x0, x1, y0, y1))

    def shape(self) -> QPainterPath:
        path = QPainterPath()
        path.addRect(self.rect())
        return path

    def boundingRect(self) -> QRectF:
        return QRectF(self.rect()).adjusted(-self._overhang, -self._overhang, self._overhang, self._overhang)

    @holding_failures
    def paint(self, painter: QPainter, *unused: object) -> None:
        drawing.renew_clip(painter)
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setPen(self.border)
        painter.setBrush(Qt.BrushStyle.NoBrush)
        painter.drawRect(self.rect().adjusted(-0.5, -0.5, 0.5, 0.5))


class Axis(AxisItem):
    """Round ticks that stay apart far from the origin, and a plain-text title that wraps and shrinks."""

    picture: list[Shape] | None  # pyqtgraph empties it on any change
    _figure_style, _overhang = Style(), 0.0

    def __init__(self, orientation: str) -> None:
        super().__init__(orientation, maxTickLength=0)
        self.enableAutoSIPrefix(False)
        self.setPen(None)
        self.setStyle(autoExpandTextSpace=False, autoReduceTextSpace=False)
        self.title = self.note = ""  # the note stands at the right end of a horizontal axis
        self.names: tuple[str, ...] = ()  # the user's names that may occur in the title
        self.chosen_ticks: tuple[Tick, ...] | None = None  # they replace the round ticks
        self.chosen_range: tuple[float, float] | None = None  # it replaces the view box's

    def set_look(self, style: Style, overhang: float) -> None:
        """A label is left out if it would reach more than `overhang` text sizes beyond the axis's ends."""
        self.prepareGeometryChange()
        self._figure_style, self._overhang, self.picture = style, overhang, None

    def set_texts(self, title: str, note: str = "", ticks: tuple[Tick, ...] | None = None) -> None:
        if (title, note, ticks) != (self.title, self.note, self.chosen_ticks):
            self.title, self.note, self.chosen_ticks, self.picture = title, note, ticks, None
            self.update()

    def set_range(self, chosen: tuple[float, float] | None) -> None:
        if chosen != self.chosen_range:
            self.chosen_range, self.picture = chosen, None
            self.update()

    @property
    def _ends(self) -> tuple[float, float]:
        low, high = self.chosen_range or self.range
        return low, high

    @property
    def _is_horizontal(self) -> bool:
        return bool(self.orientation == "bottom")

    def ticks(self) -> tuple[Tick, ...]:
        if self.chosen_ticks is not None:
            return self.chosen_ticks
        length = self.width() if self._is_horizontal else self.height()
        return ticks_of(*self._ends, length, self._figure_style.text, horizontal=self._is_horizontal)

    def boundingRect(self) -> QRectF:
        """The bounds stay clear of the frame, or each repaint inside the frame would repaint the axis."""
        gap, beyond = _CLEAR_OF_FRAME * self._figure_style.text, self._overhang * self._figure_style.text
        margins = (-beyond, gap, beyond, 0) if self._is_horizontal else (0, -beyond, -gap, beyond)
        return QRectF(self.rect()).adjusted(*margins)

    def least_thickness(self) -> int:
        return round(self._figure_style.text * (_BOTTOM if self._is_horizontal else _SIDE_LABELS + _SIDE_TITLE))

    def needed_thickness(self) -> int:
        """The room for the ticks and title. It grows in whole letters, so the frame stays still during a zoom."""
        size = self._figure_style.text
        wraps = drawing.text_width(self.title, size) > self._title_length()
        frame = self.linkedView().height() if self._is_horizontal else self.linkedView().width()
        extra = drawing.LEADING * (wraps and frame >= _TWO_LINE_FRAME * size)
        if not self._is_horizontal:
            extra += max(math.ceil(widest(self.ticks(), size) / size - _SIDE_LABELS), 0)
        return self.least_thickness() + round(extra * size)

    def _note_width(self) -> float:
        size = self._figure_style.text
        return min(drawing.text_width(self.note, size) + 1, self.width() / 2) if self.note else 0.0

    def _title_length(self) -> float:
        if not self._is_horizontal:
            return float(self.height())
        return float(self.width() - self._note_width() - self._figure_style.text * bool(self.note))

    def _titles(self) -> list[Text]:
        size, palette, length = self._figure_style.text, self._figure_style.palette, self._title_length()
        line = drawing.LEADING * size
        if not self._is_horizontal:
            right = self.width() - max(widest(self.ticks(), size), _SIDE_LABELS * size) - _SIDE_TITLE_GAP * size
            if len(self.title) <= 2:  # a bare symbol reads better unrotated
                return [Text(right - line / 2, length / 2, self.title, size, palette.ink, 0.5)]
            depth = line if drawing.text_width(self.title, size) <= length else max(min(2 * line, right), line)
            return text_in(QRectF(right - depth, 0, depth, length), self.title, size, palette.ink, turned=True)
        top = _BOTTOM_TITLE_GAP * size
        depth = line + self.height() - self.least_thickness() + 0.5  # the thickness was rounded
        width = min(drawing.text_width(self.title, size), length)
        left = min((self.width() - width) / 2, length - width)
        note = QRectF(self.width() - self._note_width(), top, self._note_width(), depth)
        return [
            *text_in(QRectF(left, top, width, depth), self.title, size, palette.ink),
            *text_in(note, self.note, size, palette.muted),
        ]

    @holding_failures
    def paint(self, painter: QPainter, *unused: object) -> None:
        """`picture` is a list of shapes here. A QPicture would be replayed at the screen's resolution in a file."""
        if self.picture is None:
            style = self._figure_style
            self.picture = [*lettered(self._tick_labels(), style), *lettered(self._titles(), style, self.names)]
        paint_all(painter, self.picture)

    def _tick_labels(self) -> list[Shape]:
        """Labels are placed here, as `AxisItem.generateDrawSpecs` would take a tenth of a frame while panning."""
        size, ink, (low, high) = self._figure_style.text, self._figure_style.palette.muted, self._ends
        width, height, labels = self.width(), self.height(), list[Shape]()
        for value, text in self.ticks():
            share = (value - low) / (high - low)
            if not -_TICK_TOLERANCE <= share <= 1 + _TICK_TOLERANCE:
                continue
            if not self._is_horizontal:
                labels.append(Text(width - 1 - _SIDE_OFFSET * size, (1 - share) * height, text, size, ink, 1))
            elif min(share, 1 - share) * width + self._overhang * size >= drawing.text_width(text, size) / 2:
                labels.append(Text(share * width, 1 + _BOTTOM_OFFSET * size, text, size, ink, 0.5))
            if self.chosen_range:  # No grid line leads to this label.
                labels.append(self._tick_mark(share))
        return labels

    def _tick_mark(self, share: float) -> Shape:
        """It lies in the gap beside the bounds, which is painted only with the whole figure."""
        style, width = self._figure_style, self.width()
        x, y, length = share * width, (1 - share) * self.height(), _TICK_MARK * style.text
        ends = (x, 0, x, length) if self._is_horizontal else (width - length, y, width, y)
        return Segments(np.array([ends]), drawing.pen(style.palette.muted, style.hairline))


class StyledPlot(PlotItem):
    """A `FramedViewBox` with an `Axis` under it and one at its left, and none of pyqtgraph's menus or buttons."""

    def __init__(self, view_box: FramedViewBox | None = None) -> None:
        bottom, left = Axis("bottom"), Axis("left")
        axes = {"bottom": bottom, "left": left}
        super().__init__(viewBox=view_box or FramedViewBox(), axisItems=axes, enableMenu=False)
        self.bottom_axis, self.left_axis = bottom, left
        self.hideButtons()
        self.layout.setContentsMargins(0, 0, 0, 0)
        for unused in ("top", "right"):
            self.getAxis(unused).unlinkFromView()
        self.destroyed.connect(self.ctrlMenu.deleteLater)  # it has no parent

    def set_look(self, style: Style, overhang: float = 0.8) -> None:
        self.vb.setBorder(drawing.pen(style.palette.muted, min(style.unit, style.hairline), alpha=0.55))
        self.bottom_axis.set_look(style, overhang)
        self.left_axis.set_look(style, 1)

    def place(self, inner: QRectF, left: float, bottom: float) -> None:
        """Put the view box at `inner`, with `left` and `bottom` pixels for the axes. A `left` of 0 hides its axis."""
        width, height = max(inner.width(), _SMALLEST_FRAME), max(inner.height(), _SMALLEST_FRAME)
        if self.left_axis.fixedWidth != left:
            self.showAxis("left", left > 0)
            self.left_axis.setWidth(left)
        if self.bottom_axis.fixedHeight != bottom:
            self.bottom_axis.setHeight(bottom)
        self.setGeometry(QRectF(inner.left() - left, inner.top(), width + left, height + bottom))
        self.layout.activate()
