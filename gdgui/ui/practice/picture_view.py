"""The picture of an attempt. It has a document of its own, and no tools: it can only be moved, turned and zoomed."""

from dataclasses import replace

import numpy as np
from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QKeyEvent, QMouseEvent, QPainter
from PySide6.QtWidgets import QStackedWidget

from gdgui.base.i18n import tr
from gdgui.explain.practice.picture import Picture
from gdgui.model.scene import Viewpoint
from gdgui.model.validity import is_drawable
from gdgui.render.figure.answers import answer_shapes
from gdgui.render.figure.failures import holding_failures
from gdgui.render.figure.shapes import paint_all
from gdgui.render.style import Palette, Style
from gdgui.session.document import Document
from gdgui.session.editing import Editing
from gdgui.ui.canvas.figure_view import ARROWS, FigureView
from gdgui.ui.canvas.space_view import SpaceView
from gdgui.ui.canvas.view_box import PER_NOTCH

_KEY_PIXELS = 60  # that an arrow pans
_ZOOM_KEYS: dict[int, float] = {
    Qt.Key.Key_Plus: PER_NOTCH,
    Qt.Key.Key_Equal: PER_NOTCH,
    Qt.Key.Key_Minus: 1 / PER_NOTCH,
}


class _FlatView(FigureView):
    """One or two features."""

    def __init__(self, owner: "PictureView") -> None:
        super().__init__(owner.editing)
        self._owner = owner
        self._held = QPointF()
        self.viewport().setCursor(Qt.CursorShape.OpenHandCursor)
        self.setAccessibleName(tr("Picture"))
        self.editing.changed.connect(self.redraw)

    def figure_style(self) -> Style:
        return self._owner.figure_style()

    @holding_failures
    def drawForeground(self, painter: QPainter, exposed: QRectF) -> None:
        paint_all(painter, [answer_shapes(self.figure.plots[0], self.figure.panes[0].layers, self._owner.picture)])

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._held = event.position()

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if event.buttons():
            moved, self._held = event.position() - self._held, event.position()
            self._pan(moved.x(), moved.y())

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        event.accept()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in ARROWS:
            across, up = ARROWS[event.key()]
            self._pan(-across * _KEY_PIXELS, up * _KEY_PIXELS)
        else:
            event.ignore()

    def _pan(self, right: float, down: float) -> None:
        shift = np.array([-right, down]) / self.plots()[0].frame.scale
        self._look_at(self._ranges + shift[:, np.newaxis])

    def zoom(self, factor: float) -> None:
        centre = self._ranges.mean(axis=1, keepdims=True)
        self._look_at(centre + (self._ranges - centre) / factor)

    @property
    def _ranges(self) -> np.ndarray:
        return np.reshape(self.editing.scene.viewpoint.view, (2, 2))

    def _look_at(self, ranges: np.ndarray) -> None:
        x0, x1, y0, y1 = ranges.ravel().tolist()
        viewpoint = replace(self.editing.scene.viewpoint, view=(x0, x1, y0, y1))
        if is_drawable(viewpoint):
            self.editing.document.look_from(viewpoint)


class _TurningView(SpaceView):
    """Three features."""

    def __init__(self, owner: "PictureView") -> None:
        super().__init__(owner.editing, owner.figure_style)
        self._owner = owner

    @holding_failures
    def drawForeground(self, painter: QPainter, exposed: QRectF) -> None:
        layers = self.figure.space_panes[0].layers
        paint_all(painter, [answer_shapes(self.figure.plots[0], layers, self._owner.picture)])


class PictureView(QStackedWidget):
    picture: Picture

    def __init__(self, palette: Palette) -> None:
        super().__init__()
        self.editing = Editing(Document(), palette)
        self.editing.setParent(self)
        self._views: dict[bool, _FlatView | _TurningView] = {}  # by whether it shows three features
        self._home = Viewpoint()
        self.setMinimumSize(240, 200)

    @property
    def view(self) -> _FlatView | _TurningView:
        is_spatial = self.editing.scene.problem.dimension == 3
        if is_spatial not in self._views:
            self._views[is_spatial] = _TurningView(self) if is_spatial else _FlatView(self)
            self.addWidget(self._views[is_spatial])
        return self._views[is_spatial]

    def figure_style(self) -> Style:
        text = 13 if min(self.width(), self.height()) < 700 else 15
        return Style(self.editing.palette, text, pixel_ratio=self.devicePixelRatioF(), notes=False)

    def show_picture(self, picture: Picture, home: Viewpoint) -> None:
        """The student's own view stays for as long as `home` does."""
        viewpoint = self.editing.scene.viewpoint if home == self._home else home
        self.picture, self._home = picture, home
        self.editing.document.reset((replace(picture.scene, viewpoint=viewpoint),))
        self.setCurrentWidget(self.view)
        self.setFocusProxy(self.view)

    def go_home(self) -> None:
        self.editing.document.look_from(self._home)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in _ZOOM_KEYS:
            self.view.zoom(_ZOOM_KEYS[event.key()])
        else:
            event.ignore()
