"""The base of the canvas and of the views that turn: a figure on screen that follows the document."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from pyqtgraph import GraphicsView
from PySide6.QtCore import QEvent, QObject, QRectF, Qt, Signal
from PySide6.QtGui import QMouseEvent, QNativeGestureEvent, QPainter, QPaintEvent, QRegion, QWheelEvent

from gdengine.error import first_line_is_quick
from gdgui.explain import rivals, wording
from gdgui.explain.description import describe_scene
from gdgui.render import drawing
from gdgui.render.figure.axes import FramedViewBox
from gdgui.render.figure.failures import raising_failures
from gdgui.render.figure.figure import Figure
from gdgui.render.figure.layers import regions
from gdgui.render.figure.plot import Plot
from gdgui.render.style import Style
from gdgui.session.background import Background
from gdgui.session.editing import Editing
from gdgui.ui.canvas.spotlight import Spotlight
from gdgui.ui.canvas.view_box import NOTCH, PER_NOTCH
from gdgui.ui.widgets.accessible import FocusRing, Role, describe_with, description_changed
from gdgui.ui.widgets.layout import timer

_REFINE_DELAY = 150  # milliseconds after the last turn of the wheel until the picture is refined
ARROWS: dict[int, tuple[int, int]] = {
    Qt.Key.Key_Left: (-1, 0),
    Qt.Key.Key_Right: (1, 0),
    Qt.Key.Key_Up: (0, 1),
    Qt.Key.Key_Down: (0, -1),
}


class _InputFilter(QObject):
    """Reports presses, wheel turns and pinches. Overriding `viewportEvent` would let a failed paint crash PySide."""

    def __init__(self, view: "FigureView") -> None:
        super().__init__(view)
        self._view = view

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if isinstance(event, QNativeGestureEvent) and event.gestureType() == Qt.NativeGestureType.ZoomNativeGesture:
            self._view.touched.emit()
            self._view.pinch(2 ** event.value(), event)
            return True
        if event.type() in (QEvent.Type.MouseButtonPress, QEvent.Type.Wheel):
            self._view.touched.emit()
        return False


class FigureView(GraphicsView):
    """Subclasses handle the mouse themselves, since Qt's scene would drop moves and round them to whole pixels."""

    touched = Signal()  # a press, a turn of the wheel or a pinch is about to be handled

    def __init__(self, editing: Editing, make_view_box: Callable[[], FramedViewBox] = FramedViewBox) -> None:
        super().__init__(background=None)
        self.editing, self.figure = editing, Figure(make_view_box)
        self._description = Background(self, self._tell_change)
        describe_with(self, self.in_words, Role.Graphic)
        FocusRing(self)
        editing.settled.connect(self._tell_change)
        self.scene().setItemIndexMethod(self.scene().ItemIndexMethod.NoIndex)
        self.setCentralItem(self.figure)
        self.settling = timer(self, self.redraw, _REFINE_DELAY)
        self._errors = Background(self, self.redraw)
        self._deferred = Background(self, self.redraw)
        self._tracing = Background(self, self.redraw)
        # Items are rebuilt just before they are painted, which must not ask for another paint.
        self.setViewportUpdateMode(self.ViewportUpdateMode.NoViewportUpdate)
        self.setCacheMode(self.CacheModeFlag.CacheNone)
        self.setInteractive(False)
        self.setAcceptDrops(False)  # the window takes files
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.PreventContextMenu)
        self.viewport().installEventFilter(_InputFilter(self))
        self.viewport().setAcceptDrops(False)
        self.viewport().setAutoFillBackground(False)
        self.viewport().setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        self.spotlight = Spotlight(self.viewport(), editing)

    def in_words(self) -> str:
        """The figure for a screen reader. An error that is slow joins it later, and not during a drag."""
        scene = self.editing.scene
        if not scene.compare and not rivals.shown(scene) and first_line_is_quick(scene.analysis):
            return describe_scene(scene)
        is_settled = not self.editing.document.in_gesture
        whole = self._description.get(scene, partial(describe_scene, scene)) if is_settled else None
        return whole or describe_scene(scene, ready=False)

    def _tell_change(self) -> None:
        self._description.cancel()
        description_changed(self)

    def figure_style(self) -> Style:
        raise NotImplementedError

    def zoom(self, factor: float) -> None:
        """Zoom about the centre. A factor over 1 moves closer."""
        raise NotImplementedError

    def wheelEvent(self, event: QWheelEvent) -> None:
        self.zoom(PER_NOTCH ** (event.angleDelta().y() / NOTCH))

    def pinch(self, factor: float, event: QNativeGestureEvent) -> None:
        self.zoom(factor)

    def style_to_paint(self) -> Style:
        """The style, kept as a draft until boundaries that losses make non-quadratic have been traced."""
        style, scene = self.figure_style(), self.editing.scene
        bent = len(scene.analysis.members) > 2 and scene.analysis.classifier.shifts is None
        if style.draft or scene.problem.dimension != 2 or not bent:
            self._tracing.cancel()
            return style
        plots = self.plots(style)
        key = scene.problem, *(plot.frame for plot in plots)
        return replace(style, draft=not self._tracing.get(key, lambda: [plot.partition for plot in plots]))

    def plots(self, style: Style | None = None) -> list[Plot]:
        """The panes, laid out for the scene as it is now."""
        return self.figure.arrange(QRectF(self.rect()), self.editing.scene, style or self.figure_style())

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        self.mousePressEvent(event)

    def redraw(self) -> None:
        self.viewport().update()

    def paintEvent(self, event: QPaintEvent) -> None:
        errors = self._error_summaries(self.plots(self.style_to_paint()))
        self.figure.prepare(errors)
        if self._is_deferred_done():
            for item in self.figure.unfinished():
                item.clear()
            self.figure.prepare(errors)
            self._is_deferred_done()  # An item may have deferred its next piece of work.
        with raising_failures():
            super().paintEvent(event)

    def drawBackground(self, painter: QPainter, exposed: QRectF) -> None:
        bare = QRegion(exposed.toAlignedRect())
        for plot in filter(regions.cover_the_frame, self.figure.plots):
            bare -= QRegion(plot.frame.box.toRect().adjusted(1, 1, -1, -1))  # Its edge may split a device pixel.
        for part in bare:  # type: ignore[attr-defined]
            painter.fillRect(part, drawing.colour(self.editing.palette.paper))

    def _is_deferred_done(self) -> bool:
        """Whether the work that items have deferred has succeeded. It is started if need be."""
        works = tuple(self.figure.unfinished().values())
        if not works:
            self._deferred.cancel()
        return bool(works and self._deferred.get(works, lambda: [work() for work in works]))

    def _error_summaries(self, plots: list[Plot]) -> list[str]:
        """The errors of the compared cases. Slow ones are computed in the background, and show as dots meanwhile."""
        analyses = [plot.analysis for plot in plots] if self.editing.scene.compare else []
        if all(map(first_line_is_quick, analyses)):
            self._errors.cancel()
            return [wording.error_summary(each) for each in analyses]
        found = self._errors.get(self.editing.scene.problem, lambda: [wording.error_summary(each) for each in analyses])
        return found or [self._errors.failure or wording.error_summary(each, ready=False) for each in analyses]
