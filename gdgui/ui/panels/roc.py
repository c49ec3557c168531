"""The ROC curve of two classes, with the point at which the classifier works."""

from pyqtgraph import GraphicsView, PlotCurveItem, ScatterPlotItem, TextItem
from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QResizeEvent

from gdengine.error import errors_of
from gdengine.error.roc import Roc
from gdgui.base.i18n import tr
from gdgui.base.notation import indexed, probability
from gdgui.model.scene import Scene
from gdgui.render import drawing
from gdgui.render.figure.axes import StyledPlot
from gdgui.render.figure.ticks import ticks_every
from gdgui.render.style import Style
from gdgui.session.editing import Editing
from gdgui.ui.widgets.layout import column, label
from gdgui.ui.widgets.panel import Panel

_TEXT, _HEIGHT = 12, 250  # pixels


class RocChart(GraphicsView):
    """A square plot of the hit rate over the false-alarm rate."""

    def __init__(self) -> None:
        self.plot = StyledPlot()
        super().__init__(background=None)
        self.diagonal, self.curve = PlotCurveItem([0, 1], [0, 1], antialias=True), PlotCurveItem(antialias=True)
        self.operating_point, self.figures = ScatterPlotItem(size=10), TextItem(anchor=(1, 1))
        self.figures.setFont(drawing.font(_TEXT))
        self.figures.setPos(0.98, 0.02)
        self.addItem(self.plot)
        for item in (self.diagonal, self.curve, self.operating_point, self.figures):
            self.plot.addItem(item)
        self.plot.setRange(xRange=(0, 1), yRange=(0, 1), padding=0)
        self.plot.vb.setFlag(self.plot.GraphicsItemFlag.ItemClipsChildrenToShape, False)  # a good curve hugs the frame
        self.setInteractive(False)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setFixedHeight(_HEIGHT)

    def show_curve(self, curve: Roc | None, first: str, second: str, style: Style, failure: str | None) -> None:
        palette, ticks = style.palette, ticks_every(0.5, 0, 1)
        self.setBackground(palette.paper)
        self.plot.set_look(style)
        self.plot.bottom_axis.set_texts(tr("false alarm {rate}", rate=f"P({first} | {second})"), ticks=ticks)
        self.plot.left_axis.set_texts(tr("hit {rate}", rate=f"P({first} | {first})"), ticks=ticks)
        self._place()
        self.diagonal.setPen(palette.rule)
        self.curve.setVisible(curve is not None)
        self.operating_point.setVisible(curve is not None)
        if curve is None:
            self.figures.setText(failure or "…", palette.muted)
            self.figures.setTextWidth(0.9 * self.plot.vb.width() if failure else -1)
            return
        self.curve.setData(curve.false_alarm, curve.hit)
        self.curve.setPen(palette.accent, width=2)
        self.operating_point.setData(pos=[curve.operating_point], pen=palette.paper, brush=palette.ink)
        point = ", ".join(probability(rate) for rate in curve.operating_point)
        self.figures.setTextWidth(-1)
        self.figures.setText(f"● ({point})\n" + tr("area {area}", area=probability(curve.area, 4)), palette.ink)

    def resizeEvent(self, event: QResizeEvent | None) -> None:
        super().resizeEvent(event)
        self._place()

    def _place(self) -> None:
        left, bottom = self.plot.left_axis.least_thickness(), self.plot.bottom_axis.least_thickness()
        side = min(self.width() - left - _TEXT, self.height() - bottom - _TEXT)
        self.plot.place(QRectF(left, _TEXT, side, side), left, bottom)


class RocPlot(Panel):
    def __init__(self, editing: Editing) -> None:
        super().__init__(editing)
        self.curve: Roc | None = None
        self.chart: RocChart | None = None  # made when first shown
        self._refusal = label(tr("An ROC curve needs exactly two classes."), "muted", wrap=True)
        self._column = column(self, self._refusal)
        self.setAccessibleName(tr("ROC curve"))

    def inputs(self, scene: Scene) -> object:
        return scene.problem

    def refresh(self, scene: Scene) -> None:
        errors, active = errors_of(scene.analysis), scene.analysis.active
        if self.chart is None:
            self.chart = RocChart()
            self._column.addWidget(self.chart)
        two = len(active) == 2
        self.curve = self.background.get(scene.problem, lambda: errors.roc) if two else None
        self._refusal.setVisible(not two)
        self.chart.setVisible(two)
        if two:
            first, second = (indexed("ω", index) for index in active)
            self.chart.show_curve(
                self.curve, first, second, Style(self.editing.palette, _TEXT), self.background.failure
            )
