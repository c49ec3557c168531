"""The boundaries of the rivals, each in its own dashes beside those of the Gaussians."""

from functools import cache, partial
from typing import ClassVar

from PySide6.QtGui import QPen

from gdengine.classifier import DecisionRule
from gdengine.geometry.lines import intervals
from gdengine.rivals import can_learn
from gdgui.explain.rivals import named
from gdgui.model.rivals import RIVALS, Rival
from gdgui.model.scene import Scene
from gdgui.render import drawing
from gdgui.render.figure.item import LayerItem, P, Sketch, Stack
from gdgui.render.figure.layers.curves import add_thresholds
from gdgui.render.figure.layers.regions import add_curves


class RivalBoundaries(LayerItem[P]):
    """A rival's boundaries in one or two features. `for_each_rival` makes a subclass for each rival."""

    rival: ClassVar[Rival]

    @classmethod
    def remark(cls, scene: Scene, foreseen: bool) -> str:
        shown = not scene.analysis.is_given if foreseen else can_learn(scene.analysis)
        return named(cls.rival, cls.rival.legend, scene.analysis) if shown else ""

    def inputs(self, plot: P) -> object:
        return plot.analysis

    def build(self, plot: P, sketch: Sketch) -> None:
        learner = self.rival.learner
        if not (plot.style.export or learner.is_quick(plot.analysis)):
            sketch.deferred = partial(learner.fitted, plot.analysis)
        elif fit := learner.fitted(plot.analysis):
            pen = drawing.pen(plot.style.palette.ink, plot.style.width(2), self.rival.dashes)
            self.add_boundaries(plot, sketch, fit.rule, pen)

    def add_boundaries(self, plot: P, sketch: Sketch, rule: DecisionRule, pen: QPen) -> None:
        if plot.dimension == 1:
            add_thresholds(plot, sketch, [start for start, _, _ in intervals(rule, *plot.frame.view[:2])[1:]], pen)
        else:
            arcs = plot.partition_of(rule, draft=not plot.style.export).arcs
            add_curves(plot, sketch, [arc.points for arc in arcs], pen)


@cache
def for_each_rival(kind: type[RivalBoundaries]) -> Stack:
    return tuple(type(kind.__name__, (kind,), {"rival": rival, "layer": rival.name}) for rival in RIVALS)
