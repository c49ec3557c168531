"""A chart of the current scene, which can be clicked and dragged. Its slow numbers come from the background."""

from dataclasses import replace
from functools import partial

from PySide6.QtCore import QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QMouseEvent, QPainter, QPaintEvent

from gdgui.base.i18n import tr
from gdgui.base.notation import percent
from gdgui.explain.charts import CHARTS
from gdgui.explain.charts.chart import Chart, Gallery, Tile
from gdgui.explain.charts.kinds import message
from gdgui.explain.speech import chart_in_words
from gdgui.model import edits
from gdgui.model.scene import Aside, Scene
from gdgui.render import drawing
from gdgui.render.charts.rendering import render_chart, tile_cells
from gdgui.render.figure.frame import Frame
from gdgui.render.slides.slide import chart_style
from gdgui.render.style import Style
from gdgui.session.editing import Editing
from gdgui.ui.widgets.accessible import Role, description_changed, make_readable
from gdgui.ui.widgets.layout import timer
from gdgui.ui.widgets.panel import Panel

_PROGRESS_INTERVAL = 200  # milliseconds
_STALE_OPACITY = 0.35
_DRAG_MARGIN = 8  # pixels around a graph's frame in which a press counts


class ChartView(Panel):
    """While new numbers are on their way, the last chart of the same scene stays, faded."""

    touched = Signal()  # a press is about to be handled

    def __init__(self, editing: Editing, name: Aside | None = None, text: float = 12) -> None:
        super().__init__(editing)
        self.name, self._style = name, Style(text=text)
        self.chart: Chart | None = None
        self.frame: Frame | None = None  # the graph's frame, as last painted
        self.share_done = 0.0  # the progress of the background work, which sets it
        self._subject: object = None  # the chart's name and the scene's key
        self._dragging = self._is_stale = False
        self._progress_timer = timer(self, self._show_progress, _PROGRESS_INTERVAL, repeats=True)
        make_readable(self, self.in_words, Role.Chart)
        self.setMouseTracking(True)
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)

    def in_words(self) -> str:
        return chart_in_words(self.chart) if self.chart and not self.waiting else tr("Computing…")

    def show_chart(self, name: Aside | None, slide_style: Style) -> None:
        """Show this chart in a slide's style, or hide the view if `name` is None."""
        self.name, self._style = name, chart_style(slide_style, name)
        self.setVisible(name is not None)
        self.sync()

    @property
    def waiting(self) -> bool:
        return self.background.busy

    def inputs(self, scene: Scene) -> object:
        shown = scene.problem, scene.looks, scene.compare, scene.direction, scene.false_alarm
        return self.name, self._style, scene.key, shown

    def refresh(self, scene: Scene) -> None:
        if self.name is None:
            return
        self.setAccessibleName(tr(CHARTS[self.name].title))
        subject = self.name, scene.key
        fresh = self._chart(scene, self.name)
        self.chart, self._is_stale = fresh or (self.chart if subject == self._subject else None), fresh is None
        self._subject = subject
        if self.waiting:
            self._progress_timer.start()
        elif not self.editing.document.in_gesture:
            description_changed(self)
        self.update()

    def _chart(self, scene: Scene, name: Aside) -> Chart | None:
        kind = CHARTS[name]
        if reason := kind.why_not(scene):
            return message(reason)
        compute = partial(kind.compute, scene, partial(setattr, self, "share_done"))
        if kind.is_quick(scene):
            return kind.describe(scene, compute())
        numbers = self.background.get((name, kind.inputs(scene)), compute)
        if self.background.failure:
            return message(self.background.failure)
        if numbers is None:
            self.share_done = 0.0
            return kind.draft(scene)
        return kind.describe(scene, numbers)

    def _show_progress(self) -> None:
        if not self.waiting:
            self._progress_timer.stop()
        elif self.chart is None:
            self.update()

    def _screen_style(self) -> Style:
        return replace(self._style, palette=self.editing.palette, pixel_ratio=self.devicePixelRatioF())

    def paintEvent(self, event: QPaintEvent) -> None:
        box, style = QRectF(self.rect()), self._screen_style()
        done = f" {percent(round(self.share_done, 2))}" if self.share_done else ""
        with QPainter(self) as painter:
            painter.fillRect(box, drawing.colour(style.palette.paper))
            self.frame = render_chart(painter, box, self.chart or message(tr("Computing…") + done), style)
            if self._is_stale and self.chart:
                painter.fillRect(box, drawing.colour(style.palette.paper, 1 - _STALE_OPACITY))

    def _tile_at(self, at: QPointF) -> Tile | None:
        if not isinstance(self.chart, Gallery) or self.waiting:
            return None
        cells = zip(tile_cells(QRectF(self.rect()), self.chart, self._screen_style()), self.chart.tiles, strict=True)
        return next((tile for cell, tile in cells if cell.contains(at)), None)

    def _can_drag(self, at: QPointF) -> bool:
        if not (self.name and CHARTS[self.name].drag and self.frame):
            return False
        return self.frame.box.adjusted(-_DRAG_MARGIN, -_DRAG_MARGIN, _DRAG_MARGIN, _DRAG_MARGIN).contains(at)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if event.button() != Qt.MouseButton.LeftButton:
            return
        self.touched.emit()
        if tile := self._tile_at(event.position()):
            projection = tile.scene.problem.projection
            self.editing.edit(tr("Change Features"), lambda scene: edits.with_projection(scene, projection))
        elif self.name and (drag := CHARTS[self.name].drag) and self._can_drag(event.position()):
            self.editing.document.begin(tr(drag.undo_name))
            self._dragging = True
            self._drag(event.position())

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        at, shapes = event.position(), Qt.CursorShape
        if self._dragging:
            self._drag(at)
        elif self._tile_at(at):
            self.setCursor(shapes.PointingHandCursor)
        else:
            self.setCursor(shapes.SizeHorCursor if self._can_drag(at) else shapes.ArrowCursor)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        if self._dragging and event.button() == Qt.MouseButton.LeftButton:
            self._dragging = False
            self.editing.document.commit()

    def _drag(self, at: QPointF) -> None:
        drag = CHARTS[self.name].drag if self.name else None
        if drag and self.frame and self.editing.document.in_gesture:  # Esc may have ended the gesture.
            low, high, _, _ = self.frame.view
            value = min(max(float(self.frame.to_data(at.toTuple())[0]), low), high)
            self.editing.preview(lambda scene: drag.moved(scene, value))
