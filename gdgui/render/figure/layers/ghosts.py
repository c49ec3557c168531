"""Faint boundaries of the earlier draws of samples, under the current model and priors."""

import math
from dataclasses import replace
from functools import cache, lru_cache

import numpy as np

from gdengine.classifier import Classifier
from gdengine.core.points import Points
from gdengine.core.types import Floats, View, lazy
from gdengine.geometry import partition
from gdengine.geometry.lines import intervals
from gdengine.problem import Draw, Problem
from gdengine.problem.analysis import Analysis
from gdengine.problem.sampling import MOST_DRAWS, with_samples
from gdgui.base.i18n import tr
from gdgui.model.layers import has_ghosts
from gdgui.model.scene import Scene
from gdgui.render import drawing
from gdgui.render.figure.item import LayerItem, Sketch
from gdgui.render.figure.layers.curves import vertical_lines
from gdgui.render.figure.placement import FAINT
from gdgui.render.figure.plot import Plot
from gdgui.render.figure.shapes import Polylines

_KEPT = 6 * MOST_DRAWS  # three cases side by side, on two screens
_WORK_PER_FRAME = 4.5  # in boundaries of one pair of classes
_POINTS_PER_BOUNDARY = 4000  # drawing and fitting this many points takes about as long as tracing one boundary
_TILE_PIXELS = 4000  # at least as fine as the screen

_no_points = cache(Points.none)  # points compare by identity


class _Ghost:
    """One draw's boundaries within a tile of the plane."""

    def __init__(self, problem: Problem, draw: Draw, tile: View) -> None:
        self._problem, self._draw, self._tile = problem, draw, tile
        classes = len(problem.classes)
        self.work = math.comb(classes, 2) + classes * draw.count / _POINTS_PER_BOUNDARY

    @property
    def is_traced(self) -> bool:
        return "boundaries" in vars(self)

    @lazy
    def boundaries(self) -> list[Floats]:
        """Curves (n, 2) or, with one feature, a single array of thresholds."""
        rule = _rule(self._problem, self._draw)
        if rule.dimension == 1:
            return [np.array([start for start, _, _ in intervals(rule, *self._tile[:2])[1:]])]
        return [arc.points for arc in partition(rule, self._tile, (_TILE_PIXELS, _TILE_PIXELS), draft=True).arcs]


_ghost = lru_cache(maxsize=_KEPT)(_Ghost)


def _rule(problem: Problem, draw: Draw) -> Classifier:
    """The draw's classifier. It bypasses `analyse`, whose small cache is for the scenes on show."""
    return Analysis(with_samples(problem, draw.count, draw.seed)).classifier


def _without_draws(problem: Problem) -> Problem:
    """The problem without what a draw replaces, so that drawing again or moving a point finds the ghosts cached."""
    classes = tuple(
        replace(each, points=_no_points(len(problem.features))) if each.given else each for each in problem.classes
    )
    return replace(problem, classes=classes, draws=(), test=None, held=None, kept_criterion=None)


def _tile(low: float, high: float) -> tuple[float, float]:
    """A range around this one that stays the same through small pans and zooms."""
    step = 2.0 ** math.ceil(math.log2((high - low) / 2))
    return math.floor(low / step) * step, math.ceil(high / step) * step


class Ghosts(LayerItem[Plot]):
    layer = "ghosts"

    @classmethod
    def is_on(cls, scene: Scene) -> bool:
        return super().is_on(scene) and has_ghosts(scene.analysis)

    @staticmethod
    def remark(scene: Scene, foreseen: bool) -> str:
        return tr("faint: earlier draws")

    def inputs(self, plot: Plot) -> object:
        return _without_draws(plot.scene.problem), plot.scene.problem.draws

    def build(self, plot: Plot, sketch: Sketch) -> None:
        """On screen, only a few new ghosts are traced in a frame, the latest first, and the rest are deferred."""
        problem, view, style = plot.scene.problem, plot.frame.view, plot.style
        base, tile = _without_draws(problem), (*_tile(*view[:2]), *(_tile(*view[2:]) if plot.dimension > 1 else (0, 1)))
        allowance, lines, waiting = math.inf if style.export else _WORK_PER_FRAME, [], []
        for ghost in (_ghost(base, draw, tile) for draw in reversed(problem.draws[:-1])):
            allowance -= 0 if ghost.is_traced else ghost.work
            if ghost.is_traced or allowance >= 0:
                lines += ghost.boundaries
            else:
                waiting.append(ghost)
        if waiting:
            sketch.deferred = lambda: [ghost.boundaries for ghost in waiting]
        pen = drawing.pen(style.palette.ink, style.hairline, alpha=0.3)
        if plot.dimension == 1:
            sketch.add(*(vertical_lines(plot, thresholds, pen) for thresholds in lines))
        else:
            curves = [plot.frame.to_pixels(line) for line in lines]
            sketch.add(Polylines(curves, pen))
            sketch.avoid(*curves, cost=FAINT)
