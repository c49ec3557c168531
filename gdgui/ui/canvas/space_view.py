"""The view of three features on screen: it turns and zooms."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import replace
from importlib import import_module

from PySide6.QtCore import QEvent, QPointF, QRectF, Qt, QTimer
from PySide6.QtGui import QKeyEvent, QMouseEvent, QNativeGestureEvent, QPainter, QPaintEvent, QWheelEvent
from PySide6.QtWidgets import QWidget

from gdgui.base.i18n import tr
from gdgui.render import drawing
from gdgui.render.figure.figure import paint_figure
from gdgui.render.space.flat import paint_space
from gdgui.render.space.opengl import renderer
from gdgui.render.style import Style
from gdgui.session.editing import Editing
from gdgui.ui.canvas.navigation import PER_NOTCH, zoomed_centrally
from gdgui.ui.canvas.widget import ARROWS, SETTLE

_DEGREES_A_PIXEL = 0.4
_KEY_PIXELS, _FINE_KEY_PIXELS = 12.5, 2.5


def warming_up() -> Iterator[object]:
    """Do the slow part of making the first view, a piece at a time."""
    for name in ("OpenGL.GL", "pyqtgraph", "pyqtgraph.opengl"):
        with suppress(Exception):  # `renderer` decides whether OpenGL can be used
            import_module(name)
        yield name
    renderer()


class SpaceView(QWidget):
    """An ordinary widget even with OpenGL: a QOpenGLWidget would slow the whole window for good."""

    def __init__(self, editing: Editing, figure_style: Callable[[], Style]) -> None:
        super().__init__()
        self.editing, self._figure_style = editing, figure_style
        self.renderer = renderer()
        self._held: QPointF | None = None
        self._settling = QTimer(self, singleShot=True, interval=SETTLE)
        self._settling.timeout.connect(self.update)
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.PreventContextMenu)
        self.setCursor(Qt.CursorShape.OpenHandCursor)
        self.setAccessibleName(tr("View of three features"))
        self.setAccessibleDescription(tr("Drag or press the arrow keys to turn it, and scroll to zoom."))
        editing.changed.connect(self.update)

    def paintEvent(self, event: QPaintEvent) -> None:
        scene, box, style = self.editing.scene, QRectF(self.rect()), self._figure_style()
        style = replace(style, draft=style.draft or self._settling.isActive())
        with QPainter(self) as painter:
            if self.renderer is None or scene.compare:
                paint_figure(painter, box, scene, style)
            else:
                painter.fillRect(box, drawing.colour(style.palette.paper))
                paint_space(painter, box, scene, style, self.renderer.fill)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._held = event.position()
        self.setCursor(Qt.CursorShape.ClosedHandCursor)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if self._held is not None:
            moved, self._held = event.position() - self._held, event.position()
            self._turn(moved.x(), moved.y())

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        if not event.buttons():
            self._held = None
            self.setCursor(Qt.CursorShape.OpenHandCursor)

    def wheelEvent(self, event: QWheelEvent) -> None:
        self._zoom(PER_NOTCH ** (event.angleDelta().y() / 120))

    def event(self, event: QEvent) -> bool:
        if isinstance(event, QNativeGestureEvent) and event.gestureType() == Qt.NativeGestureType.ZoomNativeGesture:
            self._zoom(2 ** event.value())
            return True
        return super().event(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() not in ARROWS:
            event.ignore()
            return
        across, up = ARROWS[event.key()]
        pixels = _FINE_KEY_PIXELS if event.modifiers() & Qt.KeyboardModifier.ShiftModifier else _KEY_PIXELS
        self._turn(across * pixels, -up * pixels)

    def _turn(self, right: float, down: float) -> None:
        """The near side follows the hand."""
        viewpoint = self.editing.scene.viewpoint
        azimuth, elevation, zoom = viewpoint.camera
        azimuth = (azimuth - right * _DEGREES_A_PIXEL + 180) % 360 - 180
        elevation = min(max(elevation + down * _DEGREES_A_PIXEL, -90.0), 90.0)
        self._settling.start()
        self.editing.document.look_from(replace(viewpoint, camera=(azimuth, elevation, zoom)))

    def _zoom(self, factor: float) -> None:
        self._settling.start()
        self.editing.document.look_from(zoomed_centrally(self.editing.scene, factor))
