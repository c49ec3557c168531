"""The spotlight: while it is the tool, a view is dimmed except around the pointer."""

from collections.abc import Callable

from PySide6.QtCore import QEvent, QObject, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QMouseEvent, QPainter, QPaintEvent, QRadialGradient, QRegion
from PySide6.QtWidgets import QWidget

from gdgui.session.editing import Editing

_RADIUS = 0.17  # of the view's shorter side
_CLEAR = 0.93  # of the radius; from there the light fades
_SHADE = QColor(0, 0, 0, 140)


class Spotlight(QWidget):
    """A shade over the whole of `surface`, which lets all input through. It shows only while `is_wanted`."""

    def __init__(self, surface: QWidget, editing: Editing, is_wanted: Callable[[], bool] = lambda: True) -> None:
        super().__init__(surface)
        self._surface, self._editing, self._is_wanted = surface, editing, is_wanted
        self._centre: QPointF | None = None  # where the pointer last was
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        surface.setMouseTracking(True)
        surface.installEventFilter(self)
        editing.changed.connect(self._follow_tool)
        self.hide()
        self._follow_tool()

    def lit(self) -> QRectF:
        """The square around the light. It is in the middle until the pointer has moved."""
        radius = _RADIUS * min(self.width(), self.height())
        corner = (QRectF(self.rect()).center() if self._centre is None else self._centre) - QPointF(radius, radius)
        return QRectF(corner.x(), corner.y(), 2 * radius, 2 * radius)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if isinstance(event, QMouseEvent):
            if self.isHidden():
                self._centre = event.position()
            else:
                before, self._centre = self.lit(), event.position()
                self.update(before.united(self.lit()).toAlignedRect())
        elif event.type() == QEvent.Type.Resize:
            self.resize(self._surface.size())
        return False

    def paintEvent(self, event: QPaintEvent) -> None:
        lit = self.lit()
        glow = QRadialGradient(lit.center(), lit.width() / 2)
        glow.setStops([(_CLEAR, QColor(0, 0, 0, 0)), (1, _SHADE)])
        with QPainter(self) as painter:
            painter.fillRect(lit.toRect(), glow)
            painter.setClipRegion(QRegion(self.rect()).subtracted(lit.toRect()))  # A plain fill is far quicker.
            painter.fillRect(self.rect(), _SHADE)

    def _follow_tool(self) -> None:
        is_on = self._editing.tool == "spotlight" and self._is_wanted()
        if self.isHidden() == is_on or self.size() != self._surface.size():
            self.resize(self._surface.size())
            self.setVisible(is_on)
