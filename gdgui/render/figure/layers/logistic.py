"""The boundaries of logistic regression, dash-dotted beside those of the Gaussians."""

from functools import partial

from PySide6.QtGui import QPen

from gdengine.classifier import DecisionRule
from gdengine.geometry.lines import intervals
from gdengine.logistic import has_logistic, logistic_is_quick, logistic_of
from gdgui.base.i18n import tr
from gdgui.model.scene import Scene
from gdgui.render import drawing
from gdgui.render.figure.item import LayerItem, P, Sketch
from gdgui.render.figure.layers.curves import add_thresholds
from gdgui.render.figure.layers.regions import add_curves
from gdgui.render.figure.plot import Plot

_DASH_DOT = (6, 1.8, 1.2, 1.8)


class LogisticItem(LayerItem[P]):
    """Each number of features has its subclass."""

    layer = "logistic"

    @staticmethod
    def remark(scene: Scene, foreseen: bool) -> str:
        shown = not scene.analysis.is_given if foreseen else has_logistic(scene.analysis)
        return tr("dash-dotted: logistic regression") if shown else ""

    def inputs(self, plot: P) -> object:
        return plot.analysis

    def build(self, plot: P, sketch: Sketch) -> None:
        if not (plot.style.export or logistic_is_quick(plot.analysis)):
            sketch.deferred = partial(logistic_of, plot.analysis)
        elif logistic := logistic_of(plot.analysis):
            pen = drawing.pen(plot.style.palette.ink, plot.style.width(2), _DASH_DOT)
            self.add_boundaries(plot, sketch, logistic.rule, pen)

    def add_boundaries(self, plot: P, sketch: Sketch, rule: DecisionRule, pen: QPen) -> None:
        raise NotImplementedError


class LogisticThresholds(LogisticItem[Plot]):
    def add_boundaries(self, plot: Plot, sketch: Sketch, rule: DecisionRule, pen: QPen) -> None:
        add_thresholds(plot, sketch, [start for start, _, _ in intervals(rule, *plot.frame.view[:2])[1:]], pen)


class LogisticBoundaries(LogisticItem[Plot]):
    def add_boundaries(self, plot: Plot, sketch: Sketch, rule: DecisionRule, pen: QPen) -> None:
        add_curves(plot, sketch, [arc.points for arc in plot.partition_of(rule, draft=not plot.style.export).arcs], pen)
