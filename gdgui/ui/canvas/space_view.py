"""The view of three features on screen: it turns and zooms."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from importlib import import_module

from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QKeyEvent, QMouseEvent

from gdgui.base.i18n import tr
from gdgui.render.figure.space.opengl import import_libraries, renderer
from gdgui.render.style import Style
from gdgui.session.editing import Editing
from gdgui.ui.canvas.figure_view import ARROWS, FigureView
from gdgui.ui.canvas.turning import LabelMover

_DEGREES_A_PIXEL = 0.4
_KEY_PIXELS, _FINE_KEY_PIXELS = 12.5, 2.5
_FARTHEST, _CLOSEST = 0.2, 8.0  # the camera's zoom


def warming_up() -> Iterator[object]:
    """Load the libraries that the first view needs, a piece at a time."""
    import_libraries()
    yield True
    yield renderer()
    import_module("contourpy")  # for a landscape's silhouettes


class SpaceView(FigureView):
    """It paints OpenGL's offscreen image, since a QOpenGLWidget would slow the whole window from then on."""

    lowest_elevation = -90.0  # degrees

    def __init__(self, editing: Editing, canvas_style: Callable[[], Style]) -> None:
        super().__init__(editing)
        self._canvas_style = canvas_style
        self.opengl = renderer() is not None
        self._held: QPointF | None = None
        self._has_turned = False  # since the press
        self.viewport().setCursor(Qt.CursorShape.OpenHandCursor)
        self.setAccessibleName(tr("View of three features"))
        self.label_mover = LabelMover(self)
        editing.changed.connect(self.redraw)

    @property
    def is_turning(self) -> bool:
        return self._held is not None

    def figure_style(self) -> Style:
        style = self._canvas_style()
        return replace(style, draft=style.draft or self.settling.isActive() or self._has_turned, opengl=self.opengl)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._held = event.position()
        self.viewport().setCursor(Qt.CursorShape.ClosedHandCursor)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if self._held is not None:
            moved, self._held = event.position() - self._held, event.position()
            self._has_turned = True
            self._turn(moved.x(), moved.y())

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        if not event.buttons():
            self._held, self._has_turned = None, False
            self.settling.start()
            self.viewport().setCursor(Qt.CursorShape.OpenHandCursor)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() not in ARROWS:
            event.ignore()
            return
        across, up = ARROWS[event.key()]
        pixels = _FINE_KEY_PIXELS if event.modifiers() & Qt.KeyboardModifier.ShiftModifier else _KEY_PIXELS
        self._turn(across * pixels, -up * pixels)

    def _turn(self, right: float, down: float) -> None:
        """Turn the view so that its near side follows the pointer."""
        azimuth, elevation, zoom = self.editing.scene.viewpoint.camera
        elevation = max(elevation, self.lowest_elevation)
        azimuth = (azimuth - right * _DEGREES_A_PIXEL + 180) % 360 - 180
        elevation = min(max(elevation + down * _DEGREES_A_PIXEL, self.lowest_elevation), 90.0)
        self._move_camera(azimuth, elevation, zoom)

    def zoom(self, factor: float) -> None:
        azimuth, elevation, zoom = self.editing.scene.viewpoint.camera
        self._move_camera(azimuth, elevation, min(max(zoom * factor, _FARTHEST), _CLOSEST))

    def _move_camera(self, azimuth: float, elevation: float, zoom: float) -> None:
        self.settling.start()
        self.editing.document.look_from(replace(self.editing.scene.viewpoint, camera=(azimuth, elevation, zoom)))
