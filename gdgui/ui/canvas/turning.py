"""What the tools do in a view that turns: labels can be dragged, and the ink tools say why they do not work."""

from collections.abc import Callable

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtGui import QMouseEvent

from gdengine.core.types import Floats
from gdgui.base.i18n import tr
from gdgui.model.ink import INK_TOOLS, why_no_ink
from gdgui.model.scene import Scene
from gdgui.ui.canvas.figure_view import FigureView
from gdgui.ui.canvas.tools import TOOLS
from gdgui.ui.canvas.tools.base import pixel_of
from gdgui.ui.canvas.tools.labels import label_at, moving_label, reset_label


class LabelMover(QObject):
    """An event filter. It keeps a gesture that begins on a label from turning the view."""

    def __init__(self, view: FigureView) -> None:
        super().__init__(view)
        self._view, self._editing = view, view.editing
        self._move: Callable[[Scene, Floats], Scene] | None = None
        self.is_covered: Callable[[], bool] = lambda: False  # whether something else under the pointer goes first
        view.viewport().installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if not isinstance(event, QMouseEvent):
            return False
        pixel, move = pixel_of(event), self._move
        if move is None:
            return event.type() == QEvent.Type.MouseButtonPress and self._press(pixel, event.button())
        if not event.buttons():
            self._move = None
            self._editing.document.commit()
        elif self._editing.document.in_gesture:  # Esc ends the gesture before the release.
            self._editing.preview(lambda scene: move(scene, pixel))
        return True

    def _press(self, pixel: Floats, button: Qt.MouseButton) -> bool:
        editing, figure = self._editing, self._view.figure
        if editing.tool in INK_TOOLS and button == Qt.MouseButton.LeftButton and (reason := why_no_ink(editing.scene)):
            editing.said.emit(reason)
            return False
        if TOOLS[editing.tool].annotates:
            return False
        panes = [pane for pane in (*figure.space_panes, *figure.landscape_panes) if pane.isVisible()]
        for pane, plot in zip(panes, figure.plots, strict=False):
            label = label_at(pane.layers.placed, pixel)
            if label and button == Qt.MouseButton.LeftButton and not self.is_covered():
                self._view.touched.emit()
                editing.document.begin(tr("Move Label"))
                self._move = moving_label(label, plot, pixel)
                return True
            if button == Qt.MouseButton.RightButton and reset_label(editing, label):
                return True
        return False
