"""Shows the glossary's line for the term under the pointer.

Panels and figures paint their text in many ways. So that none has to keep the places of its words, the widget is
painted once more when a tooltip is due, on a device that only notes the text.
"""

from typing import NamedTuple

from PySide6.QtCore import QEvent, QMargins, QObject, QPoint, QPointF, QRect, QRectF
from PySide6.QtGui import QFont, QFontMetricsF, QHelpEvent, QPaintDevice, QPaintEngine, QTextItem
from PySide6.QtWidgets import QToolTip, QWidget

from gdgui.explain.glossary import Term, term_at
from gdgui.ui.widgets.layout import tip

_TOUCHING = 2  # pixels; runs of text that are farther apart on a line are separate words
_REACH = QMargins(24, 10, 24, 10)  # The tooltip goes when the pointer moves farther than this.


class Run(NamedTuple):
    """Text in one font and script, on one line."""

    text: str
    box: QRectF
    font: QFont

    def place_at(self, x: float) -> int:
        metrics = QFontMetricsF(self.font)
        ends = (self.box.left() + metrics.horizontalAdvance(self.text[: k + 1]) for k in range(len(self.text)))
        return next((place for place, end in enumerate(ends) if x < end), len(self.text) - 1)


class _TextEngine(QPaintEngine):
    def __init__(self) -> None:
        super().__init__(QPaintEngine.PaintEngineFeature.AllFeatures)
        self.runs: list[Run] = []

    def drawTextItem(self, start: QPointF | QPoint, item: QTextItem) -> None:  # type: ignore[override]
        box = QRectF(start.x(), start.y() - item.ascent(), item.width(), item.ascent() + item.descent())
        self.runs.append(Run(item.text(), self.painter().combinedTransform().mapRect(box), QFont(item.font())))

    def type(self) -> QPaintEngine.Type:
        return QPaintEngine.Type.User

    def _ignore(self, *arguments: object) -> bool:
        return True

    begin = end = updateState = drawPath = drawPolygon = drawPixmap = drawImage = _ignore  # type: ignore[assignment]


class _TextDevice(QPaintDevice):
    def __init__(self, widget: QWidget) -> None:
        super().__init__()
        self.engine, self._widget = _TextEngine(), widget

    def paintEngine(self) -> QPaintEngine:
        return self.engine

    def metric(self, which: QPaintDevice.PaintDeviceMetric) -> int:
        return self._widget.metric(which)


def runs_of(widget: QWidget) -> list[Run]:
    """The text that the widget itself shows, in the order of painting."""
    device, region = _TextDevice(widget), widget.visibleRegion()
    # A graphics view has another method of this name.
    QWidget.render(widget, device, region.boundingRect().topLeft(), region, QWidget.RenderFlag(0))
    return [run for run in device.engine.runs if run.text]


def _joint(before: Run, after: Run) -> str:
    """The space that a gap or a line break stands for."""
    is_touching = abs(after.box.left() - before.box.right()) < _TOUCHING
    return "" if is_touching or before.text.endswith("-") else " "


def term_under(widget: QWidget, point: QPoint) -> Term | None:
    runs, text, place = runs_of(widget), "", None
    for number, run in enumerate(runs):
        text += _joint(runs[number - 1], run) if number else ""
        if run.box.contains(point):
            place = len(text) + run.place_at(point.x())
        text += run.text
    return None if place is None else term_at(text, place)


class TermTips(QObject):
    """Answers the window's requests for a tooltip that no control has answered."""

    def __init__(self, window: QWidget) -> None:
        super().__init__(window)
        self._window = window
        window.installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if not isinstance(event, QHelpEvent) or event.type() != QEvent.Type.ToolTip:
            return False
        widget = self._window.childAt(event.pos())
        if widget is None:
            return False
        point = widget.mapFrom(self._window, event.pos())
        term = term_under(widget, point)
        if term:
            near = QRect(point, point).marginsAdded(_REACH)
            QToolTip.showText(event.globalPos(), tip(term.line), widget, near)
        return term is not None
