"""The boundaries of the rivals, each in its own dashes beside those of the Gaussians."""

from collections.abc import Callable
from functools import cache, partial
from typing import Any, ClassVar, TypeVar
from weakref import WeakKeyDictionary

from PySide6.QtGui import QPen

from gdengine.classifier import DecisionRule
from gdengine.core.types import Floats
from gdengine.geometry.lines import intervals
from gdengine.rivals import Fit, Learner, can_learn
from gdgui.explain.rivals import named, why_not
from gdgui.model.rivals import RIVALS, Rival
from gdgui.model.scene import Scene
from gdgui.render import drawing
from gdgui.render.figure.item import LayerItem, P, Sketch, Stack
from gdgui.render.figure.layers.curves import add_thresholds
from gdgui.render.figure.layers.regions import add_curves
from gdgui.render.figure.plot import Plot
from gdgui.render.waiting import computed

F = TypeVar("F", bound=Fit)

_MOST_POINTS_DRAFTED = 5000  # The boundary of more may run everywhere, so that even its draft is slow.

# For each rule that is not quadratic, its boundaries as last traced in full, and the frame that they are for.
_traced: WeakKeyDictionary[DecisionRule, tuple[object, list[Floats]]] = WeakKeyDictionary()


def _curves(plot: Plot, rule: DecisionRule, draft: bool) -> list[Floats]:
    return [arc.points for arc in plot.partition_of(rule, draft).arcs]


def _trace(plot: Plot, rule: DecisionRule) -> None:
    _traced[rule] = plot.frame, _curves(plot, rule, draft=False)


class RivalItem(LayerItem[P]):
    """Draws a rival's fit. One that is too slow for a frame is made in the background.

    Meanwhile the last fit stays on show, except in a gesture, which it would seem to ignore.
    """

    _last: tuple[object, Any] = None, None  # the scene, features and classes of the last fit, and that fit

    def inputs(self, plot: P) -> object:
        return plot.analysis

    def add_fit(self, plot: P, sketch: Sketch, learner: Learner[F], add: Callable[[P, Sketch, F], None]) -> None:
        subject = plot.scene.key, plot.scene.problem.projection, plot.analysis.active
        is_ready = plot.style.export or learner.is_quick(plot.analysis)
        if is_ready:
            self._last = subject, learner.fitted(plot.analysis)
        elif plot.style.draft or self._last[0] != subject:
            self._last = None, None
        if fit := self._last[1]:
            add(plot, sketch, fit)
        if not is_ready:
            sketch.deferred = partial(learner.fitted, plot.analysis)

    def clear(self) -> None:
        super().clear()
        self._last = None, None


class RivalBoundaries(RivalItem[P]):
    """A rival's boundaries in one or two features. `for_each_rival` makes a subclass for each rival."""

    rival: ClassVar[Rival]

    @classmethod
    def is_on(cls, scene: Scene) -> bool:
        return super().is_on(scene) and scene.problem.dimension in cls.rival.dimensions

    @classmethod
    def remark(cls, scene: Scene, foreseen: bool) -> str:
        analysis = scene.analysis
        shown = not analysis.is_given if foreseen else can_learn(analysis) and not why_not(cls.rival, analysis)
        return named(cls.rival, cls.rival.legend, analysis) if shown else ""

    def build(self, plot: P, sketch: Sketch) -> None:
        if not why_not(self.rival, plot.analysis):
            self.add_fit(plot, sketch, self.rival.learner, self._add_rule)

    def _add_rule(self, plot: P, sketch: Sketch, fit: Fit) -> None:
        pen = drawing.pen(plot.style.palette.ink, plot.style.width(self.rival.width), self.rival.dashes)
        self.add_boundaries(plot, sketch, fit.rule, pen)

    def add_boundaries(self, plot: P, sketch: Sketch, rule: DecisionRule, pen: QPen) -> None:
        if plot.dimension == 1:
            stretches = computed(lambda: intervals(rule, *plot.frame.view[:2], draft=not plot.style.export))
            add_thresholds(plot, sketch, [start for start, _, _ in stretches[1:]], pen)
        elif plot.style.export or rule.is_quadratic:
            add_curves(plot, sketch, computed(lambda: _curves(plot, rule, draft=not plot.style.export)), pen)
        else:
            add_curves(plot, sketch, self._curves_so_far(plot, sketch, rule), pen)

    @staticmethod
    def _curves_so_far(plot: Plot, sketch: Sketch, rule: DecisionRule) -> list[Floats]:
        """A draft, until the boundaries have been traced in full in the background."""
        frame, curves = _traced.get(rule, (None, []))
        if frame == plot.frame:
            return curves
        if not plot.style.draft:
            sketch.deferred = partial(_trace, plot, rule)
        return _curves(plot, rule, draft=True) if plot.point_count <= _MOST_POINTS_DRAFTED else []


@cache
def for_each_rival(kind: type[RivalBoundaries]) -> Stack:
    return tuple(type(kind.__name__, (kind,), {"rival": rival, "layer": rival.name}) for rival in RIVALS)
