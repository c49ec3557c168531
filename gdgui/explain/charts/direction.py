"""Fisher's criterion J(w) against the angle of w."""

import math
from dataclasses import replace

import numpy as np

from gdengine.direction import Directions, directions_of
from gdgui.base.i18n import mark, tr
from gdgui.base.notation import number
from gdgui.explain.charts.chart import SERIES, ChartKind, Drag, Graph, Progress, Scale, Series, Spot
from gdgui.model import edits
from gdgui.model.scene import Look, Scene

_HALF_TURN = 180  # degrees, after which J repeats
_HEADROOM = 1.1
_TICKS = tuple((float(angle), f"{angle}°") for angle in range(0, _HALF_TURN + 1, 45))


def _why_not(scene: Scene) -> str | None:
    return None if directions_of(scene.analysis) else tr("J(w) needs two features and at least two classes.")


def _compute(scene: Scene, progress: Progress) -> Directions:
    directions = directions_of(scene.analysis)
    assert directions
    return directions


def _describe(scene: Scene, directions: Directions) -> Graph:
    curve, best = directions.curve, directions.best
    top = _HEADROOM * float(curve.scores[np.isfinite(curve.scores)].max(initial=0)) or 1.0

    def spot(name: str, degrees: float, score: float, look: Look | None = None) -> Spot:
        value = "∞" if math.isinf(score) else number(score, 3)
        return Spot(degrees, min(score, top), name, f"{number(round(degrees, 1))}°, J = {value}", look)

    degrees = math.degrees(best.angle) if scene.direction is None else scene.direction
    in_use = best if scene.direction is None else directions.at(math.radians(degrees))
    return Graph(
        Scale(tr("angle of w"), 0, _HALF_TURN, _TICKS),
        Scale("J(w)", 0, top),
        (Series(np.degrees(curve.angles), np.minimum(curve.scores, top)),),
        (
            spot(tr("This w"), degrees if 0 <= degrees <= _HALF_TURN else degrees % _HALF_TURN, in_use.score),
            spot(tr("Fisher’s best"), math.degrees(best.angle), best.score, SERIES[2]),
        ),
    )


def _dragged(scene: Scene, degrees: float) -> Scene:
    return replace(edits.with_layer(scene, "direction", True), direction=float(round(degrees)))


DIRECTION = ChartKind(
    mark("J(w) against the angle"),
    _why_not,
    _compute,
    _describe,
    is_quick=lambda scene: True,
    drag=Drag(mark("Turn Direction"), _dragged),
)
